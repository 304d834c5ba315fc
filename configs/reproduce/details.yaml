title: "Goldwasser et al.: choices that touch only some systems"
about: >
  Normal accuracy on the 250 test questions of geo-clarke, under paper and with one setting changed. Self-training is with
  Combined unless another measure is named.

seeds: 10
every: {command: selftrain, config: paper, data: geo-clarke, args: [--forms-only]}
runs:
  - {name: score, set: {confidence: score, learner: structured}}
  - {name: raw-score, set: {confidence: score, learner: structured, raw_score: true}}
  - {name: proportion, set: {confidence: proportion, learner: structured}}
  - {name: signed, set: {confidence: proportion, learner: structured, signed_proportion: true}}
  - {name: all, set: {confidence: all, learner: structured}}
  - {name: all-by-unigram, set: {confidence: all, learner: structured, choose_by: unigram}}
  - {name: binary, set: {confidence: combined, learner: binary}}
  - {name: bias, set: {confidence: combined, learner: binary, bias: true}}
  - {name: both-labels, set: {confidence: combined, learner: binary, keep_both_labels: true}}
  - {name: more-negatives, set: {confidence: combined, learner: binary, reject: 0.15}}
  - {name: unlimited, set: {confidence: combined, learner: binary, iterations: 1000}}
  - {name: binary-response, command: response, set: {learner: binary}}
  - {name: no-label-bias, command: response, set: {learner: binary, no_label_bias: true}}
  - {name: latest, command: response, set: {learner: binary, feedback: latest}}
  - {name: response, command: response, set: {learner: structured}}
  - {name: all-right, command: response, set: {learner: structured, feedback: all}}
  - {name: supervised, command: supervised}
  - {name: aligned-once, command: supervised, set: {iterations: 1}}

label: system and change
columns:
  - {title: unchanged, measure: test.normal}
  - {title: changed, measure: test.normal}
  - {title: "iterations, unchanged", measure: iterations}
  - {title: "iterations, changed", measure: iterations}
rows:
  - {label: "Structured, Pred. Score: raw_score", runs: [score, raw-score, score, raw-score]}
  - {label: "Structured, Proportion: signed_proportion", runs: [proportion, signed, proportion, signed]}
  - {label: "Structured, All Examples: choose_by unigram", runs: [all, all-by-unigram, all, all-by-unigram]}
  - {label: "Binary: bias", runs: [binary, bias, binary, bias]}
  - {label: "Binary: keep_both_labels", runs: [binary, both-labels, binary, both-labels]}
  - {label: "Binary: reject 0.15", runs: [binary, more-negatives, binary, more-negatives]}
  - {label: "Binary: iterations 1000", runs: [binary, unlimited, binary, unlimited]}
  - {label: "Response-based, binary: no_label_bias", runs: [binary-response, no-label-bias, binary-response, no-label-bias]}
  - {label: "Response-based, binary: feedback latest", runs: [binary-response, latest, binary-response, latest]}
  - {label: "Response-based, structured: feedback all", runs: [response, all-right, response, all-right]}
  - {label: "Supervised: iterations 1", runs: [supervised, aligned-once, supervised, aligned-once]}
