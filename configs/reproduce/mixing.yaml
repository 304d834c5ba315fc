title: Whether the second paper's chains mix
about: >
  Each sampler runs from two starts: with no edges joined, and with half of them. Chains that have mixed end alike,
  whichever they had. The type-level moves are word, split_merge, compose and realign, made beside the local one.
  Tempering raises the sharpness from 0.7 to 1 over the first half of the run. Mean words are those of a multi-word
  fragment.

seeds: 2
real_data: true
every: {command: fragments sample, config: paper, data: genia}
runs:
  - {name: start-none, docs: 500, set: {sweeps: 0, start_joined: 0}}
  - {name: start-half, docs: 500, set: {sweeps: 0}}
  - {name: 500-local-none, docs: 500, set: {sweeps: 100, start_joined: 0}}
  - {name: 500-local-half, docs: 500, set: {sweeps: 100}}
  - {name: 10-local-none, docs: 10, set: {sweeps: 200, start_joined: 0}}
  - {name: 10-local-half, docs: 10, set: {sweeps: 200}}
  - {name: 10-tempered-none, docs: 10, set: {sweeps: 200, anneal.from: 0.7, anneal.sweeps: 100, start_joined: 0}}
  - {name: 10-tempered-half, docs: 10, set: {sweeps: 200, anneal.from: 0.7, anneal.sweeps: 100}}
  - name: 10-types-none
    docs: 10
    set: {sweeps: 200, moves.word: 1, moves.split_merge: 1, moves.compose: 1, moves.realign: 0.2, start_joined: 0}
  - name: 10-types-half
    docs: 10
    set: {sweeps: 200, moves.word: 1, moves.split_merge: 1, moves.compose: 1, moves.realign: 0.2}
  - {name: 1-local-none, docs: 1, set: {sweeps: 2000, start_joined: 0}}
  - {name: 1-local-half, docs: 1, set: {sweeps: 2000}}
  - name: 1-types-none
    docs: 1
    set: {sweeps: 2000, prune: false, moves.word: 1, moves.split_merge: 1, moves.compose: 1, moves.realign: 0.2, start_joined: 0}
  - name: 1-types-half
    docs: 1
    set: {sweeps: 2000, prune: false, moves.word: 1, moves.split_merge: 1, moves.compose: 1, moves.realign: 0.2}

label: abstracts, sampler, sweeps
columns:
  - {title: "log joint, none", measure: log_joint}
  - {title: "log joint, half", measure: log_joint}
  - {title: "classes, none", measure: classes}
  - {title: "classes, half", measure: classes}
  - {title: "reused, none", measure: reused_fragments}
  - {title: "reused, half", measure: reused_fragments}
  - {title: "mean words, none", measure: mean_size}
  - {title: "mean words, half", measure: mean_size}
rows:
  - label: "500 abstracts: start, unsampled"
    runs: [start-none, start-half, start-none, start-half, start-none, start-half, start-none, start-half]
  - label: "500: local move, 100 sweeps"
    runs: [500-local-none, 500-local-half, 500-local-none, 500-local-half, 500-local-none, 500-local-half, 500-local-none, 500-local-half]
  - label: "10: local move, 200 sweeps"
    runs: [10-local-none, 10-local-half, 10-local-none, 10-local-half, 10-local-none, 10-local-half, 10-local-none, 10-local-half]
  - label: "10: tempered, 200"
    runs: [10-tempered-none, 10-tempered-half, 10-tempered-none, 10-tempered-half, 10-tempered-none, 10-tempered-half, 10-tempered-none, 10-tempered-half]
  - label: "10: type-level moves, 200"
    runs: [10-types-none, 10-types-half, 10-types-none, 10-types-half, 10-types-none, 10-types-half, 10-types-none, 10-types-half]
  - label: "1: local move, 2,000"
    runs: [1-local-none, 1-local-half, 1-local-none, 1-local-half, 1-local-none, 1-local-half, 1-local-none, 1-local-half]
  - label: "1: type-level moves and no pruning, 2,000"
    runs: [1-types-none, 1-types-half, 1-types-none, 1-types-half, 1-types-none, 1-types-half, 1-types-none, 1-types-half]
convergence:
  - 500-local-half
  - 500-local-none 500-local-half
  - 10-local-none 10-local-half
  - 10-tempered-none 10-tempered-half
  - 10-types-none 10-types-half
  - 1-local-none 1-local-half
  - 1-types-none 1-types-half
