title: "Rabinovich and Ghahramani, Figure 1: multi-word fragments during sampling"
about: >
  On GENIA's first 500 abstracts, with alpha_syn 100. We have the figure only through the paper's prose, and compare
  with that. Lines are means, and bands run from the lowest seed to the highest.

every: {command: fragments sample, config: paper, data: genia, docs: 500}
runs:
  - {name: paper, set: {sweeps: 100}}

label: after
columns:
  - {title: multi-word uses, measure: multiword_uses}
  - {title: share of nodes in them, measure: node_share}
  - {title: share reused, measure: reused_share}
rows:
  - {label: 10 sweeps, run: paper, measures: [multiword_uses@10, node_share@10, reused_share@10], published: [~, 0.5, 0.25]}
  - {label: 100 sweeps, run: paper}
traces:
  - {title: Uses of fragments of two or more words, measure: multiword_uses, runs: [paper]}
  - {title: Share of those uses whose fragment is used twice or more, measure: reused_share, runs: [paper]}

claims:
  - text: The statistics settle by sweep 10, taken as within 10% of those at sweep 100
    tests:
      - {text: multi-word uses, of: paper multiword_uses@10, over: paper multiword_uses, between: [0.9, 1.1]}
      - {text: share reused, of: paper reused_share@10, over: paper reused_share, between: [0.9, 1.1]}
  - text: About half of all nodes are in multi-word compartments
    tests: [{text: after 10 sweeps, of: paper node_share@10, between: [0.4, 0.6]}]
  - text: About a quarter of those fragments are reused, after the paper's 10 sweeps
    tests: [{text: share reused, of: paper reused_share@10, between: [0.2, 0.3]}]
  - text: About a quarter are reused after 100 sweeps
    tests: [{text: share reused, of: paper reused_share, between: [0.2, 0.3]}]
