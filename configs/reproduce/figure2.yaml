title: "Rabinovich and Ghahramani, Figure 2: learned units, and the class of \"cells\""
about: >
  The first seed after 100 sweeps of GENIA's first 500 abstracts. By the paper's prose, its larger units are each used
  at least five times, and its class of "cells" has "T cells", "B cells", "antibody" and "antibodies".

seeds: 1
every: {command: fragments sample, config: paper, data: genia, docs: 500}
readings:
  - {name: paper}
  - {name: paper-tuned, config: paper-tuned}
runs:
  - {name: start, set: {sweeps: 0}}
  - name: chain
    set: {sweeps: 100}
    then:
      top: [fragments, show, --top, 2]
      cells: [fragments, show, --top, 5, cells]

label: after
columns:
  - {title: reused fragments, measure: reused_fragments}
  - {title: mean words, measure: mean_size}
rows:
  - {label: "start, unsampled", run: start}
  - {label: 100 sweeps, run: chain}

lists:
  - {title: The commonest units of each size, run: chain, items: top.units, label: text, value: count}
  - {title: The top fragments in the class of "cells", run: chain, items: cells.classes.0.fragments, label: text, value: count}
