# Geoquery in Spanish: the same types and tables, with other words. The corpus keeps the English names.
version: 1
name: geoquery-es
extends: ../geoquery
language: es

types:
  country:
    aliases:
      usa: [el pais]

words:
  country: []
  state: estado
  city: ciudad
  capital: capital
  river: rio
  place: [punto, elevacion]
  mountain: montana
  lake: lago
  major: [mayor, grande]
  loc_1: donde
  loc_2: en
  traverse_1: [corre, cruza]
  next_to_1: [bordea, rodea]
  capital_1: []
  high_point_1: []
  low_point_1: []
  population_1: {words: [poblacion, personas], more: poblado}
  area_1: area
  density_1: [densidad, densidad de poblacion]
  size: {words: tamano, more: grande, less: pequeno}
  len: {words: longitud, more: largo, less: corto}
  elevation_1: {words: elevacion, more: alto, less: bajo}
