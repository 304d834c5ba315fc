# What "paper" meant in the first release, for resuming its runs. Never change this file.

fragments:
  sweeps: 100
  settle: 0.01
  start_classes: 0
  words: form
  tagged: false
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
  moves: {local: 1, word: 0, split_merge: 0, compose: 0, realign: 0}
  alpha_syn_proposal: 0
  prune: true
  own_classes: 4
  neighbours: 5
  extras: 1
  batch: 1024
