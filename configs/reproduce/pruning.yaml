title: "Rabinovich and Ghahramani, Table 1, bottom: pruning the classes"
about: >
  On GENIA's first 500 abstracts. The paper does not define the vectors behind its similarities, so compare the order
  of the rows and not the values. The inexact rows accept every proposal.
  Mean words are those of a multi-word fragment, and CPU seconds those of the whole command.

seeds: 3
every: {command: fragments sample, config: paper, data: genia, docs: 500}
readings:
  - {name: paper}
  - {name: "paper, inexact", set: {accept_all: true}}
  - {name: paper-tuned, config: paper-tuned}
runs:
  - {name: start, set: {sweeps: 0}}
  - {name: unpruned-10, set: {sweeps: 10, prune: false}}
  - {name: pruned-10, set: {sweeps: 10}}
  - {name: pruned-100, set: {sweeps: 100}}

label: method, sweeps
columns:
  - {title: coherence, measure: coherence}
  - {title: trivial classes, measure: trivial_classes}
  - {title: external similarity, measure: external_similarity}
  - {title: mean words, measure: mean_size}
  - {title: CPU s, measure: cpu_seconds}
rows:
  - {label: "start, unsampled", run: start}
  - {label: "Unpruned, 10", run: unpruned-10, published: [0.167, 9447, 0.430]}
  - {label: "Pruned, 10", run: pruned-10, published: [0.314, 6839, 0.387]}
  - {label: "Pruned, 100", run: pruned-100, published: [0.326, 5192, 0.356]}

claims:
  - text: Pruning is about 40 times faster, taken as within a factor of two
    measure: cpu_seconds
    tests: [{of: unpruned-10, over: pruned-10, between: [20, 80]}]
  - text: Pruning gives more coherent classes
    measure: coherence
    tests: [{of: pruned-10, above: unpruned-10}]
  - text: Pruning gives more distinct classes
    measure: external_similarity
    tests: [{of: unpruned-10, above: pruned-10}]
  - text: Pruning gives fewer trivial classes
    measure: trivial_classes
    tests: [{of: unpruned-10, above: pruned-10}]
  - text: 100 sweeps beat 10
    tests:
      - {text: coherence gained, of: pruned-100 coherence, above: pruned-10 coherence}
      - {text: external similarity lost, of: pruned-10 external_similarity, above: pruned-100 external_similarity}
      - {text: trivial classes lost, of: pruned-10 trivial_classes, above: pruned-100 trivial_classes}
