title: "Rabinovich and Ghahramani, Figure 2: learned units, and the class of \"cells\""
about: >
  The first seed after 100 sweeps of GENIA's first 500 abstracts. By the paper's prose, its larger units are each used
  at least five times, and its class of "cells" has "T cells", "B cells", "antibody" and "antibodies".

seeds: 1
every: {command: fragments sample, config: paper, data: genia, docs: 500}
runs:
  - name: paper
    set: {sweeps: 100}
    then:
      top: [fragments, show, --top, 4]
      cells: [fragments, show, --top, 5, cells]

lists:
  - {title: The commonest units of each size, run: paper, items: top.units, label: text, value: count}
  - {title: The top fragments in the class of "cells", run: paper, items: cells.classes.0.fragments, label: text, value: count}
