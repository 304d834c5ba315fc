# German: what its grammar words do, and the words of the generic operators.
# Words are written as the tokeniser leaves them: lower case, with no dots on
# vowels. Stems also treat "ae", "oe" and "ue" as "a", "o" and "u".
letters: [[ae, a], [oe, o], [ue, u]]
endings: [e, "n", r, s, m, end]
derivations: [t, d]
compounds: true

# The operators' words. They count toward every domain's lexicon.
operators:
  count: [wie viele, wieviele, anzahl]
  sum: [summe, gesamt, insgesamt]
  average: [durchschnitt, durchschnittlich]
  many: [viel]
  few: [wenig]
  up: [gross, hoch]
  down: [klein, niedrig, gering]
  not: [nicht, kein, ohne, ausser]
  or: [oder]
  and: [und]
  above: [uber]
  below: [unter]
  at_least: [mindestens, zumindest]
  after: [nach]
  before: [vor]
  since: [seit]
  between: [zwischen]

# The words of the other constructions, as written. Only the default parser reads them.
cues:
  each: [pro, je, jeweils, nach, jede, jeden, jeder, jedes]
  distinct: [verschiedene, verschiedenen, unterschiedliche]
  sorted: [sortiert, sortiere, geordnet]
  ascending: [aufsteigend, alphabetisch]
  descending: [absteigend]
  median: [median]
  share: [anteil]
  percentage: [prozent, "%"]
  difference: [differenz, unterschied]
  not: [exklusive, ausgenommen, nie, niemals, weder]
  name: [name, namen, namens, heissen, heisst]
  year: [jahr, jahrlich]
  month: [monat, monatlich]
  unsupported: [warum, heute, gestern, morgen]

follow_ups: [und, aber, was ist mit, welche davon, wie viele davon]

classes:
  determiner: [der, die, das, den, dem, des, ein, eine, einen, einem, einer, eines, alle, aller, allen, all, seine, ihre]
  genitive: [von, vom]
  preposition: [in, im, an, am, auf, aus, bei, mit, zu, zur, zum, fur, fuer, hat, haben, dessen, deren]
  naming: [namens, namen, heissen, heisst, genannt, benannt]
  copula: [ist, sind, war, waren, lautet, lauten]
  verb: [ist, sind, hat, haben]
  relative: [der, die, das, dem, denen, dessen, deren]
  which: [welche, welcher, welches, welchen, welchem, was]
  who: [wer, wen, wem]
  when: [wann]
  how: [wie]
  than: [als]
  range_start: [von]
  range_end: [bis, und]

# Words that add nothing to a query. The classes above are among them.
stop: [
  aber, andere, anderen, auch, befinden, befindet, bitte, du, es, finde, gebe, gib, gibt, ich, is, kannst, koennen, konnen, koenntest, konntest,
  liegen, liegt, liste, man, mir, name, nenne, nennen, sag, sage, sagen, sich, sie, viele, werden, wird, wo, zeig, zeige,
]

spellings: {ueber: uber, "&": und, ">": uber, "<": unter, ">=": mindestens}

comparative: {endings: [er, ere, eren], irregular: {mehr: viel, hoher: hoch, hoeher: hoch, hohere: hoch, hoehere: hoch}}
superlative:
  endings: [ste, sten, ster, stes, stem, stgelegene, stgelegenen]
  irregular: {meist: viel, meiste: viel, meisten: viel}
plurals: [[s, ""]]

decimal: comma
numbers: {"null": 0, eins: 1, zwei: 2, drei: 3, vier: 4, funf: 5, fuenf: 5, sechs: 6, sieben: 7, acht: 8, neun: 9, zehn: 10, zwanzig: 20}
scales: {hundert: 100, tausend: 1000, million: 1000000, millionen: 1000000}
ordinals: {}
months: [januar, februar, marz, april, mai, juni, juli, august, september, oktober, november, dezember]
weekdays: [montag, dienstag, mittwoch, donnerstag, freitag, samstag, sonntag]
decade: er
