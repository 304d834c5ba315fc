# The methods as published. See docs/configuration.md.

# Goldwasser, Reichart, Clarke and Roth (2011).

questions:
  parser: paper
  lexicon: {first_word: false, wordnet: true, open: true}
  grammar: {links: 1}
  distance: {free_links: true, free_root: true, nearness: 1}
  random_ties: true
  # Uniform weights on three features. Pairs of symbols are learned.
  weights: {lexicon: 1, similarity: 1, distance: 1, pair: 0}
  readings: 1
  threshold: 0

  # Section 3.2 counts words, and Bigram takes them in order. Line 12 returns the model trained on the most confident parses.
  decisions: {as_written: true, ordered: true}
  choose_next: true

  # The paper gives none of these numbers. They were chosen on development questions.
  confidence: combined
  select: 0.7
  reject: 0.05
  least_examples: 0
  filter: 0.95
  smoothing: 0
  choose_by: ""
  choose_initial: false
  iterations: 20
  learner: structured
  c: 0.02
  label_c: 0.1
  binary_c: 0.03
  binary_label_c: 0.1
  margin: 1
  anchor: false

# Rabinovich and Ghahramani (2014).

fragments:
  sweeps: 100
  settle: 0.01

  # The paper names no start and removes no words, and it asks for a weak base grammar.
  start_classes: 0 # a class for every word
  start_joined: 0.5
  words: form
  tagged: false
  function_words: true
  weak_base: true

  # The model. The papers give only alpha_syn, alpha_edge and smoothing; the rest are our choices.
  classes: {concentration: 1000, discount: 0.5}
  alpha_root: 100
  alpha_arg: 1
  alpha_syn: 100
  d_syn: 0.5
  alpha_edge: 1.0e-10
  roles: 64
  first_arg: {present: 0.02, absent: 1}
  more_args: {present: 0.2, absent: 2}
  grow: 0.2
  smoothing: 0.1
  attach: false

  # The sampler.
  moves: {local: 1, word: 0, split_merge: 0, compose: 0, realign: 0}
  alpha_syn_proposal: 0 # the same as alpha_syn
  prune: true
  own_classes: 4
  neighbours: 5
  extras: 1
  batch: 1024
  accept_all: false
