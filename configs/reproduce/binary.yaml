title: What binary self-training needs to climb
about: >
  Self-training with Combined under paper, on geo-clarke. "Anchored" draws the weights towards the initial ones, and not towards
  zero. Its control starts distance at 0.15 and not at 1, which keeps the start and takes away the weight that anchoring saves.
  "The three departures" are stems, unordered pairs and the model that made the parses, as in paper-tuned.
  The weights are those of the chosen model. "Positives right" is the accuracy of all the parses that were taken as right.

seeds: 10
every: {command: selftrain, config: paper, data: geo-clarke, args: [--forms-only], set: {confidence: combined}}
runs:
  - {name: structured, set: {learner: structured}}
  - {name: binary, set: {learner: binary}}
  - {name: no-negatives, set: {learner: binary, reject: 0}}
  - {name: anchored, set: {learner: binary, anchor: true}}
  - {name: control, set: {learner: binary, anchor: true, weights.distance: 0.15}}
  - {name: departed, set: {learner: binary, decisions.ordered: false, decisions.as_written: false, choose_next: false}}
  - {name: dev-binary, data: geo-dev, set: {learner: binary}}
  - {name: dev-anchored, data: geo-dev, set: {learner: binary, anchor: true}}
  - {name: dev-control, data: geo-dev, set: {learner: binary, anchor: true, weights.distance: 0.15}}
  - {name: dev-departed, data: geo-dev, set: {learner: binary, decisions.ordered: false, decisions.as_written: false, choose_next: false}}

label: learner
columns:
  - {title: initial, measure: initial.normal}
  - {title: trained, measure: test.normal}
  - {title: best iteration, measure: test.normal@best}
  - {title: weight of distance, measure: weights.distance}
  - {title: largest of a pair, measure: weights.pair}
  - {title: positives right, measure: selected.positive.normal}
  - {title: iterations, measure: iterations}
rows:
  - {label: structured, run: structured}
  - {label: binary, run: binary}
  - {label: "binary, no negative examples", run: no-negatives}
  - {label: "binary, anchored", run: anchored}
  - {label: "binary, anchored control", run: control}
  - {label: "binary, the three departures", run: departed}
  - {label: "development questions: binary", run: dev-binary}
  - {label: "development questions: anchored", run: dev-anchored}
  - {label: "development questions: anchored control", run: dev-control}
  - {label: "development questions: the three departures", run: dev-departed}

claims:
  - text: The binary learner leaves distance no more weight than a single pair of symbols, and the structured one leaves it more
    tests:
      - {text: binary, of: binary weights.distance, over: binary weights.pair, between: [-1.25, 1.25]}
      - {text: structured, of: structured weights.distance, above: structured weights.pair}
  - text: Binary self-training climbs further if distance keeps its weight
    measure: test.normal
    tests:
      - {text: anchored against the initial model, of: anchored, above: anchored initial.normal}
      - {text: anchored against plain, of: anchored, above: binary}
      - {text: anchored against its control, of: anchored, above: control}
      - {text: the same on the development questions, of: dev-anchored, above: dev-control}
  - text: It climbs under paper
    measure: test.normal
    tests:
      - {text: against the initial model, of: binary, above: binary initial.normal}
      - {text: the same on the development questions, of: dev-binary, above: dev-binary initial.normal}
  - text: The three departures cost it accuracy
    measure: test.normal
    tests:
      - {text: paper against them, of: binary, above: departed}
      - {text: the same on the development questions, of: dev-binary, above: dev-departed}
  - text: Its negative examples are what keeps it from converging
    measure: iterations
    tests: [{text: iterations with them against without, of: binary, above: no-negatives}]
