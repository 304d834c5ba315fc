title: What each of our choices does to the second paper's sampler
about: >
  Each row changes paper in one way, and makes 10 sweeps of GENIA's first 500 abstracts. The published figures stand
  beside the row that changes nothing. Mean words are those of a multi-word fragment. The share reused is of uses, as in the caption
  of the paper's Figure 1, and then of distinct fragments, as its prose may mean. "Accepted" is the share of proposals in the last sweep.

seeds: 3
every: {command: fragments sample, config: paper, data: genia, docs: 500, set: {sweeps: 10}, then: {eval: [fragments, eval]}}
runs:
  - {name: start, set: {sweeps: 0}}
  - {name: paper}
  - {name: alone, set: {start_joined: 0}}
  - {name: few-joins, set: {start_joined: 0.1}}
  - {name: shared-classes, set: {start_classes: 400}}
  - {name: lexicalised, set: {weak_base: false}}
  - {name: content, set: {function_words: false}}
  - {name: stems, set: {words: stem, tagged: true}}
  - {name: inexact, set: {accept_all: true}}
  - {name: one-tree, set: {batch: 1}}
  - {name: attach, set: {attach: true}}
  - {name: neighbours, set: {neighbours: 20}}
  - {name: no-extras, set: {extras: 0}}
  - {name: own-classes, set: {own_classes: 1000}}
  - {name: unfolded, set: {unfolded: true}}
  - {name: fixed-order, set: {fixed_order: true}}
  - {name: draws, set: {draws: 20}}
  - {name: split-merge, set: {moves.split_merge: 1}}
  - {name: edge-labels, set: {alpha_edge: 1}}
  - {name: few-classes, set: {classes.concentration: 10}}
  - {name: arguments, set: {alpha_root: 10, alpha_arg: 10}}
  - {name: no-discount, set: {d_syn: 0}}
  - {name: roles, set: {roles: 16}}
  - {name: counts, set: {first_arg.present: 0.2, more_args.present: 1}}
  - {name: grow, set: {grow: 0.5}}

label: change
columns:
  - {title: reused fragments, measure: reused_fragments}
  - {title: share of nodes, measure: node_share}
  - {title: share reused, measure: reused_share}
  - {title: of distinct ones, measure: distinct_reused_share}
  - {title: mean words, measure: mean_size}
  - {title: trivial classes, measure: trivial_classes}
  - {title: accepted, measure: acceptance}
  - {title: units F1, measure: eval.systems.model.f1}
rows:
  - {label: "start, unsampled", run: start}
  - {label: "none", run: paper, published: [710, 0.5, 0.25, ~, ~, 6839]}
  - {label: "start_joined: 0", run: alone}
  - {label: "start_joined: 0.1", run: few-joins}
  - {label: "start_classes: 400", run: shared-classes}
  - {label: "weak_base: false", run: lexicalised}
  - {label: "function_words: false", run: content}
  - {label: "words: stem, tagged: true", run: stems}
  - {label: "accept_all: true (inexact)", run: inexact}
  - {label: "batch: 1", run: one-tree}
  - {label: "attach: true", run: attach}
  - {label: "neighbours: 20", run: neighbours}
  - {label: "extras: 0", run: no-extras}
  - {label: "own_classes: 1000", run: own-classes}
  - {label: "unfolded: true", run: unfolded}
  - {label: "fixed_order: true", run: fixed-order}
  - {label: "draws: 20", run: draws}
  - {label: "moves.split_merge: 1", run: split-merge}
  - {label: "alpha_edge: 1", run: edge-labels}
  - {label: "classes.concentration: 10", run: few-classes}
  - {label: "alpha_root: 10, alpha_arg: 10", run: arguments}
  - {label: "d_syn: 0", run: no-discount}
  - {label: "roles: 16", run: roles}
  - {label: "first_arg.present: 0.2, more_args.present: 1", run: counts}
  - {label: "grow: 0.5", run: grow}
