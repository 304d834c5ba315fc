title: When self-training climbs
about: >
  The gain in normal accuracy from structured self-training, on the 250 test questions of geo-clarke, from starts of different quality.
  No start has noise added: each is another reading of the paper. "random" takes as many examples as the measures do, by lot.

seeds: 5
every: {command: selftrain, config: paper, data: geo-clarke, args: [--forms-only]}
runs:
  - {name: lexical-combined, set: {confidence: combined, learner: structured, weights.distance: 0}}
  - {name: lexical-bigram, set: {confidence: bigram, learner: structured, weights.distance: 0}}
  - {name: lexical-unigram, set: {confidence: unigram, learner: structured, weights.distance: 0}}
  - {name: lexical-proportion, set: {confidence: proportion, learner: structured, weights.distance: 0}}
  - {name: lexical-score, set: {confidence: score, learner: structured, weights.distance: 0}}
  - {name: lexical-all, set: {confidence: all, learner: structured, weights.distance: 0}}
  - {name: lexical-random, set: {confidence: random, learner: structured, weights.distance: 0}}
  - {name: paper-combined, set: {confidence: combined, learner: structured}}
  - {name: paper-bigram, set: {confidence: bigram, learner: structured}}
  - {name: paper-unigram, set: {confidence: unigram, learner: structured}}
  - {name: paper-proportion, set: {confidence: proportion, learner: structured}}
  - {name: paper-score, set: {confidence: score, learner: structured}}
  - {name: paper-all, set: {confidence: all, learner: structured}}
  - {name: paper-random, set: {confidence: random, learner: structured}}
  - {name: linked-combined, set: {confidence: combined, learner: structured, distance.free_links: false, distance.nearness: 0}}
  - {name: linked-bigram, set: {confidence: bigram, learner: structured, distance.free_links: false, distance.nearness: 0}}
  - {name: linked-unigram, set: {confidence: unigram, learner: structured, distance.free_links: false, distance.nearness: 0}}
  - {name: linked-proportion, set: {confidence: proportion, learner: structured, distance.free_links: false, distance.nearness: 0}}
  - {name: linked-score, set: {confidence: score, learner: structured, distance.free_links: false, distance.nearness: 0}}
  - {name: linked-all, set: {confidence: all, learner: structured, distance.free_links: false, distance.nearness: 0}}
  - {name: linked-random, set: {confidence: random, learner: structured, distance.free_links: false, distance.nearness: 0}}
  - {name: tuned-combined, config: paper-tuned, set: {confidence: combined, learner: structured}}
  - {name: tuned-bigram, config: paper-tuned, set: {confidence: bigram, learner: structured}}
  - {name: tuned-unigram, config: paper-tuned, set: {confidence: unigram, learner: structured}}
  - {name: tuned-proportion, config: paper-tuned, set: {confidence: proportion, learner: structured}}
  - {name: tuned-score, config: paper-tuned, set: {confidence: score, learner: structured}}
  - {name: tuned-all, config: paper-tuned, set: {confidence: all, learner: structured}}
  - {name: tuned-random, config: paper-tuned, set: {confidence: random, learner: structured}}
  - {name: untrained, data: geo-dev, set: {select: 0}}

label: start
plot: Gain from self-training
columns:
  - {title: initial accuracy, measure: initial.normal}
  - {title: Combined, measure: test.normal - initial.normal}
  - {title: Bigram, measure: test.normal - initial.normal}
  - {title: Unigram, measure: test.normal - initial.normal}
  - {title: Proportion, measure: test.normal - initial.normal}
  - {title: Pred. Score, measure: test.normal - initial.normal}
  - {title: All, measure: test.normal - initial.normal}
  - {title: random, measure: test.normal - initial.normal}
rows:
  - {label: "paper, no initial weight on distance", runs: [lexical-combined, lexical-combined, lexical-bigram, lexical-unigram, lexical-proportion, lexical-score, lexical-all, lexical-random]}
  - {label: "paper", runs: [paper-combined, paper-combined, paper-bigram, paper-unigram, paper-proportion, paper-score, paper-all, paper-random]}
  - {label: "paper, unsaid links cost a step, distance as -d/n", runs: [linked-combined, linked-combined, linked-bigram, linked-unigram, linked-proportion, linked-score, linked-all, linked-random]}
  - {label: "paper-tuned", runs: [tuned-combined, tuned-combined, tuned-bigram, tuned-unigram, tuned-proportion, tuned-score, tuned-all, tuned-random]}

more:
  - caption: Precision of the initial model's most confident parses, under paper, on the 423 development questions
    label: share
    plot: Precision of the parses selected
    columns: [{title: parses selected}, {title: Combined}, {title: Bigram}, {title: Unigram}, {title: Proportion}, {title: Pred. Score}]
    rows:
      - label: 10%
        run: untrained
        real_data: true
        measures: [precision.combined.10.n, precision.combined.10.normal, precision.bigram.10.normal,
          precision.unigram.10.normal, precision.proportion.10.normal, precision.score.10.normal]
      - label: 30%
        run: untrained
        measures: [precision.combined.30.n, precision.combined.30.normal, precision.bigram.30.normal,
          precision.unigram.30.normal, precision.proportion.30.normal, precision.score.30.normal]
      - label: 50%
        run: untrained
        measures: [precision.combined.50.n, precision.combined.50.normal, precision.bigram.50.normal,
          precision.unigram.50.normal, precision.proportion.50.normal, precision.score.50.normal]
      - label: 70%
        run: untrained
        measures: [precision.combined.70.n, precision.combined.70.normal, precision.bigram.70.normal,
          precision.unigram.70.normal, precision.proportion.70.normal, precision.score.70.normal]
      - label: 85%
        run: untrained
        measures: [precision.combined.85.n, precision.combined.85.normal, precision.bigram.85.normal,
          precision.unigram.85.normal, precision.proportion.85.normal, precision.score.85.normal]
      - label: 100%
        run: untrained
        measures: [precision.combined.100.n, precision.combined.100.normal, precision.bigram.100.normal,
          precision.unigram.100.normal, precision.proportion.100.normal, precision.score.100.normal]

claims:
  - text: From the start of paper, choosing examples by confidence beats choosing them by lot
    measure: test.normal
    tests: [{text: Combined against random, of: paper-combined, above: paper-random}]
  - text: From that start, self-training climbs even with no choice
    measure: test.normal
    tests: [{text: All Examples against the initial model, of: paper-all, above: paper-all initial.normal}]
  - text: It climbs from the start of paper-tuned too
    measure: test.normal
    tests: [{text: Combined against the initial model, of: tuned-combined, above: tuned-combined initial.normal}]
