# The best settings that we know. See docs/configuration.md.

questions:
  parser: default
  lexicon: {first_word: false, wordnet: true, hide_values: false, cryptic: false}
  search: {beam: 24, phrases: 16, assemblies: 24, window: 7}
  readings: 5
  lead: 3
  threshold: 0.8
  ties: all

  confidence: margin
  select: 1
  reject: 0
  least_examples: 0
  filter: 0.9
  smoothing: 1
  choose_by: ""
  choose_initial: false
  iterations: 3
  learn:
    least_strength: 0.2
    favour: 0.7
    slip: 0.05
    tries: 60
    weights: {epochs: 4, rate: 0.12, decay: 0.1, least_groups: 0, least_weight: 0.005}

# Sampling the grammar.

fragments:
  sweeps: -1 # until the last stage has settled
  settle: 0.01
  start_classes: 400
  words: lemma
  tagged: false

  # The stages: classes, units, and classes again.
  recipe:
    enabled: true
    join: {nn: 1, amod: 1, npadvmod: 1, num: 1}
    termhood_slope: 60
    termhood_even: 0.25
    class_sweeps: 7
    unit_sweeps: 3
    unit_moves: {local: 0, word: 0, split_merge: 0, compose: 4, realign: 0}
    first_sharpness: 0.6
    last_sharpness: 4
    merge_to: 100
    inner_classes: true

  # The model.
  classes: {concentration: 1, discount: 0}
  alpha_root: 10
  alpha_arg: 10
  alpha_syn: 1
  d_syn: 0.3
  heads: {concentration: 1, discount: 0.5}
  alpha_trait: 500
  conjunct_bonus: 3
  alpha_edge: 1.0e-10
  roles: 64
  first_arg: {present: 0.05, absent: 1}
  more_args: {present: 0.2, absent: 2}
  grow: 0.3
  smoothing: 0.1
  attach: true

  # The sampler.
  moves: {local: 0, word: 1, split_merge: 0, compose: 0, realign: 0}
  alpha_syn_proposal: 0 # the same as alpha_syn
  prune: true
  own_classes: 4
  neighbours: 5
  extras: 1
  batch: 1024
