title: What each idea of the default recipe earns
about: >
  Answer accuracy of self-training with one idea taken out: on the 280 test questions of geo880, and on Geoquery's 423
  development questions with the lexicon cut to the first word of each symbol, where learning has more to do.

seeds: 3
every: {command: selftrain, data: geo880}
runs:
  - {name: full}
  - {name: thin, data: geo-dev, set: {lexicon.first_word: true}}
  - {name: full-induce, set: {induce.words: false}}
  - {name: thin-induce, data: geo-dev, set: {lexicon.first_word: true, induce.words: false}}
  - {name: full-anchor, set: {anchor: false}}
  - {name: thin-anchor, data: geo-dev, set: {lexicon.first_word: true, anchor: false}}
  - {name: full-checks, set: {checks.empty: 0, checks.vacuous: 0}}
  - {name: thin-checks, data: geo-dev, set: {lexicon.first_word: true, checks.empty: 0, checks.vacuous: 0}}
  - {name: full-readings, set: {readings: 1}}
  - {name: thin-readings, data: geo-dev, set: {lexicon.first_word: true, readings: 1}}
  - {name: full-wordnet, set: {lexicon.wordnet: false}}
  - {name: thin-wordnet, data: geo-dev, set: {lexicon.first_word: true, lexicon.wordnet: false}}
  - {name: full-bigram, set: {confidence: bigram}}
  - {name: thin-bigram, data: geo-dev, set: {lexicon.first_word: true, confidence: bigram}}

label: system
columns:
  - {title: geo880, measure: test.answer, interval: true}
  - {title: thin lexicon, measure: test.answer, interval: true}
rows:
  - {label: default, runs: [full, thin]}
  - {label: untrained, runs: [full, thin], measures: [initial.answer, initial.answer]}
  - {label: "no induced words", runs: [full-induce, thin-induce]}
  - {label: "regularised toward zero", runs: [full-anchor, thin-anchor]}
  - {label: "no checks against the database", runs: [full-checks, thin-checks]}
  - {label: "one reading, not reranked", runs: [full-readings, thin-readings]}
  - {label: "no WordNet neighbours", runs: [full-wordnet, thin-wordnet]}
  - {label: "Bigram confidence", runs: [full-bigram, thin-bigram]}

claims:
  - text: With a thin lexicon, training beats the untrained model
    measure: test.answer
    tests: [{text: answers, of: thin, above: thin initial.answer}]
  - text: With the whole lexicon, training beats the untrained model
    measure: test.answer
    tests: [{text: answers, of: full, above: full initial.answer}]
