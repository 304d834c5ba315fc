title: Units and classes against GENIA's annotated terms
about: >
  On GENIA's first 500 abstracts, which are also those that chose the default settings. USP (Poon and Domingos 2009)
  is not run here. CPU seconds are those of the whole command.

seeds: 3
every:
  command: fragments sample
  data: genia
  docs: 500
  then: {eval: [fragments, eval]}
runs:
  - {name: paper, config: paper, set: {sweeps: 100}}
  # About the 300,000 moves of Titov and Klementiev (2011).
  - {name: global, config: paper, set: {sweeps: 20, moves.local: 0, moves.split_merge: 1, moves.compose: 1, moves.realign: 0.2}}
  - {name: default, config: default}
  - {name: prior, config: default, args: [--sweeps, 0]}

label: system
columns:
  - {title: units P, measure: eval.systems.model.precision}
  - {title: units R, measure: eval.systems.model.recall}
  - {title: units F1, measure: eval.systems.model.f1}
  - {title: classes AMI, measure: eval.systems.model.ami}
  - {title: CPU s, measure: cpu_seconds}
rows:
  - label: Join every nn and amod edge
    run: prior
    measures: [eval.systems.join_nn_and_amod.precision, eval.systems.join_nn_and_amod.recall, eval.systems.join_nn_and_amod.f1, "-", "-"]
  - {label: Every word its own class, run: prior, measures: ["-", "-", "-", eval.systems.every_word_alone.ami, "-"]}
  - {label: "paper, 100 sweeps", run: paper}
  - {label: Titov and Klementiev's moves, run: global}
  - {label: "default's prior, unsampled", run: prior}
  - {label: default, run: default}

claims:
  - text: The default finds better units than the edge rule, its own prior and the paper's sampler
    measure: eval.systems.model.f1
    tests:
      - {of: default, above: prior eval.systems.join_nn_and_amod.f1}
      - {of: default, above: prior}
      - {of: default, above: paper}
  - text: The default finds better classes than every word alone and the paper's sampler
    measure: eval.systems.model.ami
    tests:
      - {of: default, above: prior eval.systems.every_word_alone.ami}
      - {of: default, above: paper}
  - text: The local sampler finds better units than the global moves
    measure: eval.systems.model.f1
    tests: [{of: paper, above: global}]
  - text: The local sampler finds better classes than the global moves
    measure: eval.systems.model.ami
    tests: [{of: paper, above: global}]
