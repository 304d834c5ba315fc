version: 1
types:
  keeper:
    table: keepers
    key: name
    name: name
    words: [keeper, who]
    numbers:
      salary: {words: [salary, earn]}
    dates:
      hired: {more: new, less: old}
    links:
      manager: {column: manager, to: keeper, implicit: false}
  house:
    table: houses
    key: name
    name: name
    numbers:
      area: {more: large, less: small}
      built: {year: true}
  animal:
    table: animals
    key: name
    name: name
    numbers:
      weight: {more: heavy, less: light, unit: kg}
    texts:
      species: species
    links:
      house: house
      keeper: keeper
    flags:
      tame: tame
