title: The default parser on Spider
about: >
  The share of right answers, untrained, on unedited drafts. "Spider" is 1,404 questions on 25 databases of Spider's training
  set, on which nothing was fitted or chosen, and "Syn" is the same with synonyms. "Oracle" counts a question if any
  reading that was weighed is right. It and the next three columns are of "Spider". The weights were fitted on the two tuning
  columns' databases, so those are no test. No row is fitted again. The last two rows are quoted, and were scored by the same rules.

seeds: 1
real_data: true
every: {command: eval}
runs:
  - {name: spider, data: spider}
  - {name: syn, data: spider-syn}
  - {name: tune, data: spider-tune}
  - {name: syn-tune, data: spider-syn-tune}
  - {name: plain, data: spider, args: [--no-wordnet]}
  - {name: plain-syn, data: spider-syn, args: [--no-wordnet]}
  - {name: plain-tune, data: spider-tune, args: [--no-wordnet]}
  - {name: plain-syn-tune, data: spider-syn-tune, args: [--no-wordnet]}
  - {name: no-values, data: spider, set: {lexicon.hide_values: true}}
  - {name: no-values-syn, data: spider-syn, set: {lexicon.hide_values: true}}
  - {name: one-reading, data: spider, set: {readings: 1}}
  - {name: one-reading-syn, data: spider-syn, set: {readings: 1}}
  - {name: greedy, data: spider, set: {search.beam: 1}}
  - {name: greedy-syn, data: spider-syn, set: {search.beam: 1}}

label: system
columns:
  - {title: Spider, measure: accuracy}
  - {title: Syn, measure: accuracy}
  - {title: oracle, measure: oracle}
  - {title: sure, measure: sure}
  - {title: right when sure, measure: right_when_sure}
  - {title: calibration gap, measure: calibration_gap}
  - {title: Spider tuning, measure: accuracy}
  - {title: Syn tuning, measure: accuracy}
rows:
  - {label: default, run: spider, runs: ["", syn, "", "", "", "", tune, syn-tune]}
  - {label: no WordNet, run: plain, runs: ["", plain-syn, "", "", "", "", plain-tune, plain-syn-tune]}
  - {label: no look-up of values, run: no-values, runs: ["", no-values-syn], measures: ["", "", "", "-", "-", "-", "-", "-"]}
  - {label: no reranking by results, run: one-reading, runs: ["", one-reading-syn], measures: ["", "", "-", "-", "-", "-", "-", "-"]}
  - {label: a beam of one, run: greedy, runs: ["", greedy-syn], measures: ["", "", "", "-", "-", "-", "-", "-"]}
quoted:
  - [the parser of de01525, "0.30", "0.23"]
  - [a linear prototype, "0.703", "0.571"]
