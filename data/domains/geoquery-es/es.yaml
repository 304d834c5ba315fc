# As much Spanish as Geoquery needs. data/languages/en.yaml shows every key.
endings: [s, "n", nd, a, e, o]

operators:
  count: [cuantos, numero]
  sum: [total, combinada]
  average: [promedio]
  many: [mucho]
  few: [poco]
  up: [grande, alto]
  down: [pequeno, bajo]
  not: ["no", sin]
  or: [o]
  and: ["y"]

classes:
  determiner: [el, la, los, las, un, una, todos, todas]
  genitive: [de, del]
  preposition: [en, a, con, por]
  copula: [es, son, esta, estan]
  verb: [es, son, tiene, tienen]
  relative: [donde]
  which: [que, cual, cuales]
  how: [tan]

stop: [dame, hay, nombra, viven]

# "Mas" and the adjective after it make a superlative.
superlative: {irregular: {mas: mucho, menos: poco}}
