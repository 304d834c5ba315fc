title: What each idea of the default recipe earns on Geoquery
about: >
  Answer accuracy of self-training with one idea taken out. "geo880" is its 280 test questions. "Thin" is Geoquery's 423
  development questions with every list of the domain's words cut to its first; "bare" is the same without WordNet, as on a
  machine that lacks it; "thin German" is the German translation, cut likewise. The built-in weights were fitted on those 423.

seeds: 1
every: {command: selftrain, data: geo880}
runs:
  - {name: full}
  - {name: thin, data: geo-dev, set: {lexicon.first_word: true}}
  - {name: bare, data: geo-dev, set: {lexicon.first_word: true, lexicon.wordnet: false}}
  - {name: german, data: geo-dev-de, set: {lexicon.first_word: true}}
  - {name: full-surest, set: {select: 0.7}}
  - {name: thin-surest, data: geo-dev, set: {lexicon.first_word: true, select: 0.7}}
  - {name: bare-surest, data: geo-dev, set: {lexicon.first_word: true, lexicon.wordnet: false, select: 0.7}}
  - {name: german-surest, data: geo-dev-de, set: {lexicon.first_word: true, select: 0.7}}
  - {name: full-readings, set: {readings: 1}}
  - {name: thin-readings, data: geo-dev, set: {lexicon.first_word: true, readings: 1}}
  - {name: bare-readings, data: geo-dev, set: {lexicon.first_word: true, lexicon.wordnet: false, readings: 1}}
  - {name: german-readings, data: geo-dev-de, set: {lexicon.first_word: true, readings: 1}}
  - {name: thin-test, set: {lexicon.first_word: true}}

label: system
columns:
  - {title: geo880, measure: test.answer}
  - {title: thin, measure: test.answer}
  - {title: bare, measure: test.answer}
  - {title: thin German, measure: test.answer}
rows:
  - {label: untrained, runs: [full, thin, bare, german], measures: [initial.answer, initial.answer, initial.answer, initial.answer]}
  - {label: "default", runs: [full, thin, bare, german]}
  - {label: "the surest 70% of the questions", runs: [full-surest, thin-surest, bare-surest, german-surest]}
  - {label: "one reading, not reranked", runs: [full-readings, thin-readings, bare-readings, german-readings]}

claims:
  - text: With a thin lexicon, training beats the untrained model
    measure: test.answer
    tests: [{text: answers, of: thin, above: thin initial.answer}]
  - text: It does so on the test questions of geo880 too, which guided no setting
    measure: test.answer
    tests: [{text: answers, of: thin-test, above: thin-test initial.answer}]
  - text: With a thin lexicon and no WordNet, training beats the untrained model
    measure: test.answer
    tests: [{text: answers, of: bare, above: bare initial.answer}]
  - text: With a thin German lexicon, training beats the untrained model
    measure: test.answer
    tests: [{text: answers, of: german, above: german initial.answer}]
