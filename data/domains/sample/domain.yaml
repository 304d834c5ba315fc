# A small geography of Europe. The tables and questions are model-written: the
# facts are real, the figures rounded, and the lists far from complete.
version: 1
name: sample
ignore: [europe, european, km, kilometre, metre]

types:
  country:
    table: countries
    key: name
    name: name
    aliases:
      Czechia: [czech republic]
      Netherlands: [holland]
      United Kingdom: [uk, britain]
    numbers:
      population: population
      area: area_km2
      size: area_km2
    texts:
      currency: currency
    links:
      next_to: {table: borders, on: country, column: neighbour, to: country, symmetric: true, implicit: false}
    flags:
      landlocked: landlocked

  city:
    table: cities
    key: name
    name: name
    numbers:
      population: population
      size: population
    links:
      loc: {column: country, to: country}
    kinds:
      capital: capital

  river:
    table: rivers
    key: name
    name: name
    numbers:
      length: {column: length_km, more: long, less: short, max: longest, min: shortest}
    links:
      traverse: {column: country, to: country}

  mountain:
    table: mountains
    key: name
    name: name
    numbers:
      height: {column: height_m, more: high, less: low, max: highest, min: lowest}
    links:
      loc: {column: country, to: country}

words:
  population: {words: [population, people]}
  size: {words: [size], more: large, less: small}
  currency_1: currency
  next_to_1: [border, neighbour]
  loc_1: where
  loc_2: []
  traverse_1: through
