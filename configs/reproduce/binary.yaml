title: Why binary self-training does not climb
about: >
  Self-training with Combined under paper, on geo-clarke. "Anchored" draws the weights towards the initial ones, and not towards
  zero. Its control starts distance at 0.15 and not at 1, which keeps the start and takes away the weight that anchoring saves.
  "As printed" takes the measures and line 12 to the letter. The weights are those of the chosen model. "Positives right" is the
  accuracy of all the parses that were taken as right.

seeds: 10
every: {command: selftrain, config: paper, data: geo-clarke, args: [--forms-only], set: {confidence: combined}}
runs:
  - {name: structured, set: {learner: structured}}
  - {name: binary, set: {learner: binary}}
  - {name: no-negatives, set: {learner: binary, reject: 0}}
  - {name: anchored, set: {learner: binary, anchor: true}}
  - {name: control, set: {learner: binary, anchor: true, weights.distance: 0.15}}
  - name: printed
    set: {learner: binary, decisions.ordered: true, decisions.as_written: true, decisions.no_root: true, signed_proportion: true, choose_next: true}
  - {name: dev-binary, data: geo-dev, set: {learner: binary}}
  - {name: dev-anchored, data: geo-dev, set: {learner: binary, anchor: true}}
  - {name: dev-control, data: geo-dev, set: {learner: binary, anchor: true, weights.distance: 0.15}}
  - name: dev-printed
    data: geo-dev
    set: {learner: binary, decisions.ordered: true, decisions.as_written: true, decisions.no_root: true, signed_proportion: true, choose_next: true}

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
  - {label: "binary, as printed", run: printed}
  - {label: "development questions: binary", run: dev-binary}
  - {label: "development questions: anchored", run: dev-anchored}
  - {label: "development questions: anchored control", run: dev-control}
  - {label: "development questions: as printed", run: dev-printed}

claims:
  - text: The binary learner leaves distance no more weight than a single pair of symbols, and the structured one leaves it more
    tests:
      - {text: binary, of: binary weights.distance, over: binary weights.pair, between: [-1.25, 1.25]}
      - {text: structured, of: structured weights.distance, above: structured weights.pair}
  - text: Binary self-training climbs if distance keeps its weight
    measure: test.normal
    tests:
      - {text: anchored against the initial model, of: anchored, above: anchored initial.normal}
      - {text: anchored against plain, of: anchored, above: binary}
      - {text: anchored against its control, of: anchored, above: control}
      - {text: the same on the development questions, of: dev-anchored, above: dev-control}
  - text: It climbs with the paper's formulas as printed
    measure: test.normal
    tests:
      - {text: against the initial model, of: printed, above: printed initial.normal}
      - {text: the same on the development questions, of: dev-printed, above: dev-printed initial.normal}
  - text: Its negative examples are what keeps it from converging
    measure: iterations
    tests: [{text: iterations with them against without, of: binary, above: no-negatives}]
