title: "Goldwasser et al., Table 2: self-training beside supervision"
about: >
  Accuracy on the 250 test questions of geo-clarke. "normal" compares forms after rewrites that cannot change their
  meaning; "exact" compares them as printed, as the paper does. As in the paper, Unigram chooses the model of binary Pred. Score.

seeds: 20
every: {command: selftrain, config: paper, data: geo-clarke, args: [--forms-only]}
readings:
  - {name: paper}
  - {name: paper-tuned, config: paper-tuned}
runs:
  - {name: score, set: {confidence: score, learner: structured}}
  - {name: all, set: {confidence: all, learner: structured}}
  - {name: combined, set: {confidence: combined, learner: structured}}
  - {name: binary-score, set: {confidence: score, learner: binary, choose_by: unigram}}
  - {name: binary-combined, set: {confidence: combined, learner: binary}}
  - {name: binary-response, command: response, set: {learner: binary}}
  - {name: response, command: response, set: {learner: structured}}
  - {name: supervised, command: supervised}

label: system
columns:
  - {title: normal, measure: test.normal, interval: true}
  - {title: exact, measure: test.exact}
rows:
  - {label: Initial model, run: combined, measures: [initial.normal, initial.exact], published: [0.222]}
  - {label: "Self-trained, structured: Pred. Score", run: score, published: [0.348]}
  - {label: "Self-trained, structured: All Examples", run: all, published: [0.656]}
  - {label: "Self-trained, structured: Combined", run: combined, published: [0.664]}
  - {label: "Self-trained, binary: Pred. Score", run: binary-score, published: [0.164]}
  - {label: "Self-trained, binary: Combined", run: binary-combined, published: [0.536]}
  - {label: "Response-based, binary", run: binary-response, published: [0.692]}
  - {label: "Response-based, structured", run: response, published: [0.732]}
  - {label: Supervised, run: supervised, published: [0.804]}

claims:
  - text: Structured self-training beats the initial model
    measure: test.normal
    tests:
      - {text: Combined, of: combined, above: combined initial.normal}
  - text: Binary self-training beats the initial model
    measure: test.normal
    tests:
      - {text: Combined, of: binary-combined, above: binary-combined initial.normal}
  - text: The prediction score is a poor guide
    measure: test.normal
    tests:
      - {text: "Combined against Pred. Score, structured", of: combined, above: score}
      - {text: "Combined against Pred. Score, binary", of: binary-combined, above: binary-score}
  - text: Structured learning beats binary
    measure: test.normal
    tests:
      - {text: self-trained with Combined, of: combined, above: binary-combined}
      - {text: response-based, of: response, above: binary-response}
  - text: Binary learning converges faster
    tests:
      - {text: "iterations of Combined, structured against binary", of: combined iterations, above: binary-combined iterations}
      - {text: its CPU seconds, of: combined cpu_seconds, above: binary-combined cpu_seconds}
