# Geoquery: the geography of the United States. Its tables are read from the
# Prolog facts of `geobase`, by internal/questions/geoquery.
version: 1
name: geoquery

types:
  country:
    key: name
    name: name
    aliases:
      usa: [us, united states, america, the country]
    numbers:
      population: population
      area: area
      density: {column: population, per: area}

  state:
    key: name
    name: name
    numbers:
      population: population
      area: area
      density: {column: population, per: area}
      size: {column: area, symbol: size, max: largest, min: smallest}
    links:
      loc: {column: country, to: country}
      next_to: {table: border_state, on: name, column: state, to: state, symmetric: true, implicit: false}
      capital: {column: [capital, name], to: city, implicit: false}
      high_point: {table: highlow, on: state, column: [high, high_elevation], to: place, implicit: false}
      low_point: {table: highlow, on: state, column: [low, low_elevation], to: place, implicit: false}

  city:
    key: [name, state]
    name: name
    qualifier: [code, state]
    numbers:
      population: population
      size: {column: population, symbol: size}
    links:
      loc:
        - {column: state, to: state}
        - {column: country, to: country}
    kinds:
      capital: {table: state, on: [capital, name]}
    flags:
      major: {where: population > 150000}

  river:
    key: name
    name: name
    numbers:
      len: {column: length, symbol: len, max: longest, min: shortest, above: longer}
      size: {column: length, symbol: size}
    links:
      traverse: &flows
        - {table: river_state, on: name, column: state, to: state}
        - {column: country, to: country}
      loc: *flows
    flags:
      major: {where: len > 750}

  # The highest and lowest point of each state, and the mountains. The key has the
  # elevation since a river is the lowest point of several states, at several heights.
  place:
    key: [name, elevation]
    name: name
    numbers:
      elevation: {column: elevation, max: highest, min: lowest, above: higher_2, below: lower_2}
      size: {column: elevation, symbol: size}
    links:
      loc:
        - {table: place_state, on: [name, elevation], column: state, to: state}
        - {column: country, to: country}
    kinds:
      mountain: mountain

  lake:
    key: name
    name: name
    numbers:
      area: area
      size: {column: area, symbol: size}
    links:
      loc:
        - {table: lake_state, on: name, column: state, to: state}
        - {column: country, to: country}
    flags:
      major: {where: area > 750}

words:
  country: []
  state: state
  city: city
  capital: capital
  river: river
  place: [point, elevation]
  mountain: mountain
  lake: lake
  major: [major, big]
  loc_1: where
  loc_2: in
  traverse_1: [through, traverse]
  next_to_1: [border, next, neighbor]
  capital_1: []
  high_point_1: high point
  low_point_1: low point
  population_1: [population, people]
  area_1: area
  density_1: {words: [density, population density], less: sparse}
  size: {words: size, more: [large, big], less: small}
  len: {words: length, more: [long, large, big], less: short}
  elevation_1: {words: elevation, more: high, less: low}
