title: "Goldwasser et al., Table 3: Combined beside its two parts"
about: Accuracy of self-training on the 250 test questions of geo-clarke. As in the paper, Unigram chooses the model of binary Proportion.

seeds: 20
every: {command: selftrain, config: paper, data: geo-clarke, args: [--forms-only]}
readings:
  - {name: paper}
  - {name: paper-tuned, config: paper-tuned}
runs:
  - {name: proportion, set: {confidence: proportion, learner: structured}}
  - {name: bigram, set: {confidence: bigram, learner: structured}}
  - {name: combined, set: {confidence: combined, learner: structured}}
  - {name: all, set: {confidence: all, learner: structured}}
  - {name: binary-proportion, set: {confidence: proportion, learner: binary, choose_by: unigram}}
  - {name: binary-bigram, set: {confidence: bigram, learner: binary}}
  - {name: binary-combined, set: {confidence: combined, learner: binary}}

label: system
columns:
  - {title: normal, measure: test.normal, interval: true}
  - {title: exact, measure: test.exact}
rows:
  - {label: "Structured: Proportion", run: proportion, published: [0.6]}
  - {label: "Structured: Bigram", run: bigram, published: [0.644]}
  - {label: "Structured: Combined", run: combined, published: [0.664]}
  - {label: "Binary: Proportion", run: binary-proportion, published: [0.504]}
  - {label: "Binary: Bigram", run: binary-bigram, published: [0.532]}
  - {label: "Binary: Combined", run: binary-combined, published: [0.536]}

claims:
  - text: Combined beats its two parts
    measure: test.normal
    tests:
      - {text: "against Proportion, structured", of: combined, above: proportion}
      - {text: "against Bigram, structured", of: combined, above: bigram}
      - {text: "against Proportion, binary", of: binary-combined, above: binary-proportion}
      - {text: "against Bigram, binary", of: binary-combined, above: binary-bigram}
  - text: Combined alone beats All Examples
    measure: test.normal
    tests:
      - {text: Combined against All Examples, of: combined, above: all}
      - {text: All Examples against Proportion, of: all, above: proportion}
      - {text: All Examples against Bigram, of: all, above: bigram}
