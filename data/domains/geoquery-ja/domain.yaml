# Geoquery in romanised Japanese: the same types and tables, with other words. The aliases are
# those of the states, and of the cities and rivers in the training questions.
version: 1
name: geoquery-ja
extends: ../geoquery
language: ja

types:
  country:
    aliases:
      usa: [amerika, beikoku, kuni]
  state:
    aliases: {
      alabama: arabama, alaska: arasuka, arkansas: aakansaa, california: karifuorunia, colorado: kororado,
      connecticut: konechikatto, delaware: derauea, florida: furorida, georgia: joojaa, hawaii: hawai, idaho: aidahou,
      illinois: irinoi, iowa: aiowa, kansas: kanzasu, kentucky: kentakkii, louisiana: ruijiana, maine: meen,
      maryland: meriirando, massachusetts: masachuusettsu, michigan: mishigan, minnesota: minesota,
      mississippi: mishishippi, missouri: mizuuri, nebraska: neburasuka, nevada: nebada, new hampshire: nyuu hanpushaa,
      new jersey: nyuu jaajii, new mexico: nyuu mekishiko, new york: nyuu yooku, north carolina: noosu karoraina,
      north dakota: noosu dakota, ohio: ohaio, oklahoma: okurahoma, pennsylvania: penshirubania,
      rhode island: roodoairando, south carolina: sausu karoraina, south dakota: sausu dakota, tennessee: teneshii,
      texas: tekisasu, utah: yuutaa, vermont: baamonto, virginia: baajinia, washington: washinton,
      west virginia: uesuto baajinia, wisconsin: uisukonshin, wyoming: waiomingu
    }
  city:
    aliases: {
      austin: ausuchin, boston: bosuton, columbus: koronbaasu, dover: doobaa, kalamazoo: karamazuu,
      portland: porutorando, riverside: ribaasaido, salem: saremu, seattle: shiatoru
    }
  river:
    aliases: {
      arkansas: aakansaa, colorado: kororado, mississippi: mishishippi, missouri: mizuuri, ohio: ohaio
    }

words:
  country: []
  state: shuu
  city: [toshi, daitoshi]
  capital: [shuto, chuto]
  river: kawa
  place: [chiten, kaibatsu]
  mountain: yama
  lake: mizuumi
  major: [ookina, okina]
  loc_1: doko
  loc_2: []
  traverse_1: [nagarete, nagareru]
  next_to_1: rinsetsu
  capital_1: []
  high_point_1: []
  low_point_1: []
  population_1: [jinkou, nannin]
  area_1: chiiki
  density_1: [mitsudo, jinkou no mitsudo]
  size: {words: okisa, more: ookii, less: chiisai}
  len: {words: nagasa, more: nagai, less: mijikai}
  elevation_1: {words: takasa, more: takai, less: hikui}
