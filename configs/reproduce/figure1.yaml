title: "Rabinovich and Ghahramani, Figure 1: multi-word fragments during sampling"
about: >
  On GENIA's first 500 abstracts, with alpha_syn 100. We have the figure only through the paper's prose, and compare
  with that. The three middle readings each change one setting of paper, and paper-tuned changes all three.
  Lines are means, and bands run from the lowest seed to the highest.

seeds: 3
every: {command: fragments sample, config: paper, data: genia, docs: 500}
readings:
  - {name: paper}
  - {name: no joins at the start, set: {start_joined: 0}}
  - {name: lexicalised base, set: {weak_base: false}}
  - {name: no function words, set: {function_words: false}}
  - {name: paper-tuned, config: paper-tuned}
runs:
  - {name: start, set: {sweeps: 0}}
  - {name: chain, set: {sweeps: 100}}

label: after
columns:
  - {title: multi-word uses, measure: multiword_uses}
  - {title: share of nodes in them, measure: node_share}
  - {title: share reused, measure: reused_share}
  - {title: mean words, measure: mean_size}
rows:
  - {label: "start, unsampled", run: start}
  - {label: 10 sweeps, run: chain, measures: [multiword_uses@10, node_share@10, reused_share@10, mean_size@10], published: [~, 0.5, 0.25]}
  - {label: 100 sweeps, run: chain}
traces:
  - {title: Uses of fragments of two or more words, measure: multiword_uses, runs: [chain]}
  - {title: Share of those uses whose fragment is used twice or more, measure: reused_share, runs: [chain]}

claims:
  - text: The statistics settle by sweep 10, taken as within 10% of those at sweep 100
    tests:
      - {text: multi-word uses, of: chain multiword_uses@10, over: chain multiword_uses, between: [0.9, 1.1]}
      - {text: share reused, of: chain reused_share@10, over: chain reused_share, between: [0.9, 1.1]}
  - text: About half of all nodes are in multi-word compartments
    tests: [{text: after 10 sweeps, of: chain node_share@10, between: [0.4, 0.6]}]
  - text: About a quarter of those fragments are reused, after the paper's 10 sweeps
    tests: [{text: share reused, of: chain reused_share@10, between: [0.2, 0.3]}]
