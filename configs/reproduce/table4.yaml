title: "Goldwasser et al., Table 4: choosing a model by its mean confidence"
about: >
  Normal accuracy of binary self-training on the 250 test questions of geo-clarke: at the best iteration, at the one
  that mean confidence chooses, and at the last. The rows "by Unigram" are the paper's figures in parentheses.

seeds: 20
every: {command: selftrain, config: paper, data: geo-clarke, args: [--forms-only], set: {learner: binary}}
readings:
  - {name: paper}
  - {name: paper-tuned, config: paper-tuned}
runs:
  - {name: score, set: {confidence: score}}
  - {name: score-by-unigram, set: {confidence: score, choose_by: unigram}}
  - {name: unigram, set: {confidence: unigram}}
  - {name: bigram, set: {confidence: bigram}}
  - {name: proportion, set: {confidence: proportion}}
  - {name: proportion-by-unigram, set: {confidence: proportion, choose_by: unigram}}
  - {name: combined, set: {confidence: combined}}

label: confidence
columns:
  - {title: best, measure: test.normal@best}
  - {title: chosen, measure: test.normal, interval: true}
  - {title: last, measure: last.normal, interval: true}
rows:
  - {label: Pred. Score, run: score, published: [0.164, 0.128, 0.134]}
  - {label: "Pred. Score, by Unigram", run: score-by-unigram, measures: ["-", "", "-"], published: [~, 0.164]}
  - {label: Unigram, run: unigram, published: [0.52, 0.52, 0.4]}
  - {label: Bigram, run: bigram, published: [0.532, 0.532, 0.472]}
  - {label: Proportion, run: proportion, published: [0.504, 0.27, 0.44]}
  - {label: "Proportion, by Unigram", run: proportion-by-unigram, measures: ["-", "", "-"], published: [~, 0.504]}
  - {label: Combined, run: combined, published: [0.536, 0.536, 0.328]}

claims:
  - text: Mean confidence picks a better model than the last iteration does
    measure: test.normal
    tests:
      - {text: "Pred. Score, by Unigram", of: score-by-unigram, above: score-by-unigram last.normal}
      - {text: Unigram, of: unigram, above: unigram last.normal}
      - {text: Bigram, of: bigram, above: bigram last.normal}
      - {text: "Proportion, by Unigram", of: proportion-by-unigram, above: proportion-by-unigram last.normal}
      - {text: Combined, of: combined, above: combined last.normal}
