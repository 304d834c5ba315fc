# The methods as published. See docs/configuration.md.

# Goldwasser, Reichart, Clarke and Roth (2011).

questions:

# Rabinovich and Ghahramani (2014).

fragments:
  sweeps: 100
  words: form
  tagged: false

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
  neighbours: 5
  extras: 1
  batch: 128
