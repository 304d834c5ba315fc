title: Units and classes against GENIA's annotated terms
about: >
  The rows marked "first" sample and score GENIA's first 500 abstracts, on which the default settings were chosen.
  Those marked "last" sample all 1,999 and score the last 500, which chose nothing. Mean words are those of a multi-word
  fragment, and CPU seconds those of the whole command.

seeds: 3
every: {command: fragments sample, data: genia, then: {eval: [fragments, eval]}}
runs:
  - {name: start, docs: 500, config: paper, set: {sweeps: 0}}
  - {name: tuned, docs: 500, config: paper-tuned, set: {sweeps: 100}}
  - {name: paper, docs: 500, config: paper, set: {sweeps: 100}}
  # About the 300,000 moves of Titov and Klementiev (2011).
  - name: global
    docs: 500
    config: paper-tuned
    set: {sweeps: 20, moves.local: 0, moves.split_merge: 1, moves.compose: 1, moves.realign: 0.2}
  - {name: prior, docs: 500, args: [--sweeps, 0]}
  - {name: default, docs: 500}
  - {name: prior-all, args: [--sweeps, 0], then: {eval: [fragments, eval, --last, 500, --kmeans]}}
  - {name: default-all, then: &last {eval: [fragments, eval, --last, 500]}}
  - {name: no-moves, set: {moves.word: 0, recipe.unit_moves.compose: 0}, then: *last}
  - {name: no-bonus, docs: 500, set: {conjunct_bonus: 0}}
  - {name: no-merging, docs: 500, set: {recipe.merge_to: 0}}
  - {name: no-inner, docs: 500, set: {recipe.inner_classes: false}}

label: system
columns:
  - {title: units P, measure: eval.systems.model.precision}
  - {title: units R, measure: eval.systems.model.recall}
  - {title: units F1, measure: eval.systems.model.f1}
  - {title: classes AMI, measure: eval.systems.model.ami}
  - {title: mean words, measure: mean_size}
  - {title: CPU s, measure: cpu_seconds}
rows:
  - label: "first: join every nn and amod edge"
    run: prior
    measures: &edges [eval.systems.join_nn_and_amod.precision, eval.systems.join_nn_and_amod.recall, eval.systems.join_nn_and_amod.f1, "-", "-", "-"]
  - label: "first: every word its own class"
    run: prior
    measures: &words ["-", "-", "-", eval.systems.every_word_alone.ami, "-", "-"]
  - {label: "first: paper's start, unsampled", run: start}
  - {label: "first: paper, 100 sweeps", run: paper}
  - {label: "first: paper-tuned, 100 sweeps", run: tuned}
  - {label: "first: paper-tuned, Titov and Klementiev's moves", run: global}
  - {label: "first: default's prior, unsampled", run: prior}
  - {label: "first: default", run: default}
  - {label: "first: default, with no conjunct bonus", run: no-bonus}
  - {label: "first: default, with no merging", run: no-merging}
  - {label: "first: default, with no inner classes", run: no-inner}
  - {label: "last: join every nn and amod edge", run: prior-all, measures: *edges}
  - {label: "last: every word its own class", run: prior-all, measures: *words}
  - {label: "last: k-means on word vectors", run: prior-all, measures: ["-", "-", "-", eval.systems.k-means.ami, "-", "-"]}
  - {label: "last: default's prior, unsampled", run: prior-all}
  - {label: "last: default", run: default-all}
  - {label: "last: default, with no moves", run: no-moves}

claims:
  - text: On the last 500, default finds better units than both baselines
    measure: eval.systems.model.f1
    tests:
      - {text: F1 against the edge rule, of: default-all, above: prior-all eval.systems.join_nn_and_amod.f1}
      - {text: F1 against its own prior, of: default-all, above: prior-all}
  - text: On the last 500, default finds better classes than both baselines
    measure: eval.systems.model.ami
    tests:
      - {text: AMI against every word alone, of: default-all, above: prior-all eval.systems.every_word_alone.ami}
      - {text: AMI against k-means, of: default-all, above: prior-all eval.systems.k-means.ami}
  - text: On the first 500, default beats paper
    tests:
      - {text: F1, of: default eval.systems.model.f1, above: paper eval.systems.model.f1}
      - {text: AMI, of: default eval.systems.model.ami, above: paper eval.systems.model.ami}
  - text: The paper's local move beats the global moves that it argues against
    tests:
      - {text: F1 under paper-tuned, of: tuned eval.systems.model.f1, above: global eval.systems.model.f1}
      - {text: AMI under paper-tuned, of: tuned eval.systems.model.ami, above: global eval.systems.model.ami}
