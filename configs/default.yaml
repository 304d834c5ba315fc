# The best settings that we know. See docs/configuration.md.

questions:
  lexicon: {first_word: false, wordnet: true, spelling: true, open: false}
  grammar: {modifiers: true, links: 4}
  # The untrained model. docs/questions-method.md says what each feature is.
  weights:
    # Words.
    lexicon: 3
    similarity: 2.8
    spelling: 3
    guess: -1.2
    duty: 3
    phrase: 0.4
    stop_name: -0.5
    prominence: 0.2
    polysemy: -0.05
    inexact: -1.2
    implicit: -2.4
    participle: -1.5
    nominal: 2
    unlikely_noun: -1.3
    preposition: -2.3
    # What goes unsaid.
    unsaid_noun: -0.6
    no_argument: -3.3
    unsaid_measure: -1
    out_of_range: -1.5
    measure_named: 0.5
    exact_count: -0.3
    extreme_value: -0.6
    link: -0.8
    link_named: 0.25
    kindred: 0.3
    detour: -0.7
    grouped_measure: -0.3
    # The root.
    focus: 1.8
    outright: 1.8
    bare_name: -1
    # Attachment.
    gap: -0.5
    spacing: -0.03
    backward: -0.4
    apposition: 0.7
    false_apposition: -1
    restated: -0.6
    stranded: -1
    main_clause: 0.3
    wrong_direction: -0.6
    verb_as_noun: -1
    # Learned.
    word: 0
    pair: 0
    link_word: 0
    article: 0
    order: 0
  readings: 12
  checks: {crossing: 0.6, empty: 0.55, vacuous: 1}
  refuse: true
  threshold: 0.5

  confidence: margin
  select: 0.7
  reject: 0.1
  least_examples: 100
  filter: 0.9
  smoothing: 1
  choose_by: ""
  choose_initial: true
  iterations: 3
  learner: structured
  c: 0.01
  label_c: 0.3
  margin: 0.2
  anchor: true
  induce: {words: true, context: 0.05, frequency: 1, answers: 0.3, wordnet: 3, vague: true, harmless: true}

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
