# Geoquery in German: the same types and tables, with other words. The German
# names of states and cities are read from the data set's own list.
version: 1
name: geoquery-de
extends: ../geoquery
language: de

words:
  country: []
  state: staat
  city: stadt
  capital: hauptstadt
  river: fluss
  place: [punkt, erhebung]
  mountain: berg
  lake: see
  major: [wichtig, groß]
  loc_1: wo
  loc_2: []
  traverse_1: durch
  next_to_1: [grenzen, angrenzen, nachbar]
  capital_1: []
  high_point_1: []
  low_point_1: []
  population_1: [bevölkerung, einwohner, leute]
  area_1: fläche
  density_1: {words: [bevölkerungsdichte, dichte]}
  size: {words: größe, more: groß, less: klein}
  len: {words: länge, more: lang, less: kurz}
  elevation_1: {words: höhe, more: hoch, less: [niedrig, tief]}
