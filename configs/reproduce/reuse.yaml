title: "Rabinovich and Ghahramani, Table 1, top: reused multi-word fragments"
about: >
  Distinct fragments of two or more words that are used at least twice, after 10 sweeps of GENIA's first 500
  abstracts. Rows are the model's concentration, and columns the proposal's. An exact sampler has the same posterior
  in every column, so the columns differ by mixing alone. The inexact rows accept every proposal. The last two columns
  are for a proposal concentration of 100: the mean words of a multi-word fragment, and the share accepted in the tenth sweep.

seeds: 3
every: {command: fragments sample, config: paper, data: genia, docs: 500, set: {sweeps: 10}}
readings:
  - {name: paper}
  - {name: "paper, inexact", set: {accept_all: true}}
  - {name: paper-tuned, config: paper-tuned}
runs:
  - {name: start, set: {sweeps: 0}}
  - {name: 1e-35/1e-35, set: {alpha_syn: 1e-35, alpha_syn_proposal: 1e-35}}
  - {name: 1e-35/0.1, set: {alpha_syn: 1e-35, alpha_syn_proposal: 0.1}}
  - {name: 1e-35/100, set: {alpha_syn: 1e-35, alpha_syn_proposal: 100}}
  - {name: 0.1/1e-35, set: {alpha_syn: 0.1, alpha_syn_proposal: 1e-35}}
  - {name: 0.1/0.1, set: {alpha_syn: 0.1, alpha_syn_proposal: 0.1}}
  - {name: 0.1/100, set: {alpha_syn: 0.1, alpha_syn_proposal: 100}}
  - {name: 100/1e-35, set: {alpha_syn: 100, alpha_syn_proposal: 1e-35}}
  - {name: 100/0.1, set: {alpha_syn: 100, alpha_syn_proposal: 0.1}}
  - {name: 100/100, set: {alpha_syn: 100, alpha_syn_proposal: 100}}

label: alpha_syn
columns:
  - {title: proposal 1e-35, measure: reused_fragments}
  - {title: proposal 0.1, measure: reused_fragments}
  - {title: proposal 100, measure: reused_fragments}
  - {title: mean words, measure: mean_size}
  - {title: accepted, measure: acceptance}
rows:
  - {label: "start, unsampled", run: start, measures: ["-", "-", reused_fragments, mean_size, "-"]}
  - {label: 1e-35, runs: [1e-35/1e-35, 1e-35/0.1, 1e-35/100, 1e-35/100, 1e-35/100], published: [112, 191, 1362]}
  - {label: 0.1, runs: [0.1/1e-35, 0.1/0.1, 0.1/100, 0.1/100, 0.1/100], published: [93, 164, 656]}
  - {label: 100, runs: [100/1e-35, 100/0.1, 100/100, 100/100, 100/100], published: [116, 219, 710]}

claims:
  - text: A larger proposal concentration raises reuse
    measure: reused_fragments
    tests:
      - {text: "alpha_syn 1e-35, proposal 100 against 1e-35", of: 1e-35/100, above: 1e-35/1e-35}
      - {text: "alpha_syn 0.1, proposal 100 against 1e-35", of: 0.1/100, above: 0.1/1e-35}
      - {text: "alpha_syn 100, proposal 100 against 1e-35", of: 100/100, above: 100/1e-35}
  - text: A proposal concentration of 0.1 already raises it
    measure: reused_fragments
    tests:
      - {text: "alpha_syn 1e-35, proposal 0.1 against 1e-35", of: 1e-35/0.1, above: 1e-35/1e-35}
      - {text: "alpha_syn 0.1, proposal 0.1 against 1e-35", of: 0.1/0.1, above: 0.1/1e-35}
      - {text: "alpha_syn 100, proposal 0.1 against 1e-35", of: 100/0.1, above: 100/1e-35}
  - text: About 710 fragments are reused with both concentrations at 100, taken as within a quarter
    tests: [{text: reused fragments, of: 100/100 reused_fragments, between: [530, 890]}]
