# Geoquery in German: the same types and tables, with other words. The German
# names of states and cities are read from the data set's own list.
version: 1
name: geoquery-de
extends: ../geoquery
language: de

words:
  country: land
  state: staat
  city: stadt
  capital: hauptstadt
  river: fluss
  place: punkt
  mountain: berg
  lake: see
  major: groß
  loc_1: in
  traverse_1: durch
  next_to_1: grenzen
  capital_1: hauptstadt
  high_point_1: höhepunkt
  low_point_1: tiefpunkt
  population_1: {words: einwohner, more: bevölkerungsreich}
  area_1: fläche
  density_1: {words: bevölkerungsdichte, more: dicht, less: dünn}
  size: {words: größe, more: groß, less: klein}
  len: {words: länge, more: lang, less: kurz}
  elevation_1: {words: höhe, more: hoch, less: niedrig}
