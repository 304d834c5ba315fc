# As much Turkish as Geoquery needs, in the corpus's spelling, which has no accents.
# data/languages/en.yaml shows every key.
endings: [dir, tir, dur, tur, ler, lar, den, dan, ten, tan, de, da, te, ta, lu, a, e, i, u, "n", s, "y"]

operators:
  count: [kac tane]
  sum: [toplam]
  average: [ortalama]
  many: [cok]
  few: [az]
  up: [buyuk, yuksek, genis]
  down: [kucuk, alcak]
  or: [veya]
  and: [ve]

classes:
  determiner: [butun, bir]
  genitive: [in, nin, nun, un]
  preposition: [da, de, daki, deki, dan, den, a, e, ya, ye, yi]
  copula: [nedir, nelerdir, hangisidir, kadardir, dir]
  verb: [vardir, sahiptir]
  which: [hangi]
  how: [ne]

stop: [bulunan, isimlerini, kadar, olan, sahip, ver, yasamaktadir]

# "En" and the adjective after it make a superlative.
superlative: {irregular: {en: cok}}
