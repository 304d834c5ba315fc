# As much Japanese as Geoquery needs, in the corpus's romanised spelling.
# data/languages/en.yaml shows every key.
operators:
  count: [ikutsu]
  sum: [zentai]
  average: [heikin]
  many: [ooku]
  few: [sukunai]
  up: [ookii, takai]
  down: [chiisai, hikui]
  not: [nai]

classes:
  genitive: ["no"]
  preposition: [ni, wo, de, ga, wa, to]
  naming: [iu]
  copula: [desu]
  verb: [arimasu, imasu, aru]
  which: [nan, dono, donna, dochira, dore, ikura]

stop: [agete, gurai, ka, kudasai, shimasu, shite, sumimasu, suru, zenbu]

# "Mottomo" and the adjective after it make a superlative.
superlative: {irregular: {mottomo: ooku}}
