title: The default recipe on each data set
about: >
  Test accuracy with no labels, but for the last two rows. "Untrained" is the same recipe before training. "Surest 70%" is
  the answer accuracy on the questions of which the model is most confident. The test questions of the query and length
  splits include development questions, so each is also given without them.

seeds: 3
every: {command: selftrain}
runs:
  - {name: clarke, data: geo-clarke}
  - {name: geo880, data: geo880}
  - {name: query, data: geo880-query}
  - {name: length, data: geo880-length}
  - {name: german, data: geo880-de}
  - {name: jobs, data: jobs}
  - {name: response, command: response, data: geo880}
  - {name: supervised, command: supervised, data: geo880}

label: data
columns:
  - {title: normal, measure: test.normal}
  - {title: untrained normal, measure: initial.normal}
  - {title: answer, measure: test.answer, interval: true}
  - {title: untrained answer, measure: initial.answer}
  - {title: surest 70%, measure: confident.answer}
rows:
  - {label: geo-clarke, run: clarke, published: [0.664]}
  - {label: geo880, run: geo880}
  - {label: geo880-query, run: query}
  - {label: "geo880-query, untouched 106", run: query, real_data: true, measures: [untouched.normal, "-", untouched.answer, "-", "-"]}
  - {label: geo880-length, run: length}
  - {label: "geo880-length, untouched 146", run: length, real_data: true, measures: [untouched.normal, "-", untouched.answer, "-", "-"]}
  - {label: geo880-de, run: german}
  - {label: jobs, run: jobs}
  - {label: "geo880, response", run: response}
  - {label: "geo880, supervised", run: supervised}
