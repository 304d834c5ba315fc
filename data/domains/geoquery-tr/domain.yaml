# Geoquery in Turkish: the same types and tables, with other words. The corpus keeps the English names.
version: 1
name: geoquery-tr
extends: ../geoquery
language: tr

types:
  country:
    aliases:
      usa: [birlesik devletler, ulkedeki]

words:
  country: []
  state: eyalet
  city: [sehir, sehre]
  capital: baskent
  river: [nehir, nehri]
  place: [nokta, yukselti]
  mountain: dag
  lake: gol
  major: baslica
  loc_1: nerededir
  loc_2: []
  traverse_1: [gecer, icinden]
  next_to_1: [sinir, komsu]
  capital_1: []
  high_point_1: []
  low_point_1: []
  population_1: {words: [nufus, insan], more: kalabalik}
  area_1: [yuzolcumu, alan]
  density_1: [yogunlugu, nufus yogunlugu]
  size: {words: buyuklugu, more: [buyuk, genis], less: kucuk}
  len: {words: uzunlugu, more: uzun, less: kisa}
  elevation_1: {words: yukselti, more: yuksek, less: alcak}
