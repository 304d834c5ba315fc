# How a query is put in German words; en.yaml explains the keys. Nothing is
# inflected, so these are notes more than sentences.
prepositions: [in, an, auf, bei, von, für, aus, zu, mit, durch, unter]
question_words: {wo: in}
thousands: ""
ordinals: []

templates:
  definite: "{1}"
  indefinite: "{1}"
  named: "{1} {2}"
  numbered: "{1} {2}"
  first_rows: "{1} (die ersten {2})"
  some_number: "{1} (die ersten {2})"
  each: dieses
  rows: Zeilen von ({1})
  cell: Spalte {1}
  nothing: nichts
  and: "{1} und {2}"
  or: "{1} oder {2}"
  bracketed: ({1})
  of: "{1} von {2}"
  owned: "{1} von {2}"
  different: "{1} (ohne Wiederholung)"
  together: "{1}, dazu {2}"

  value: mit {1} {2}
  value_not: ohne {1} {2}
  bare_value: "{2}"
  bare_value_not: nicht {2}
  called: namens {1}
  called_not: außer {1}
  flag: ({1})
  flag_not: (nicht {1})
  filled: mit {1}
  filled_not: ohne {1}
  among: "unter: {1}"
  among_not: außer {1}
  belonging: von {1}
  belonging_not: nicht von {1}
  having: mit {1}
  having_not: ohne {1}
  role: mit {2} {1}
  role_not: ohne {2} {1}
  in_role: als {2} von {1}
  in_role_not: nicht als {2} von {1}
  preposition: "{2} {1}"
  preposition_not: nicht {2} {1}
  holding: zu {1} ({2})
  holding_not: nicht zu {1} ({2})
  symmetric: verbunden ({2}) mit {1}
  symmetric_not: nicht verbunden ({2}) mit {1}
  where: "wenn gilt: {1}"
  statement: "{1} ist {2}"
  statement_not: "{1} ist nicht {2}"
  exist: es gibt {1}
  exist_not: es gibt nicht {1}
  whether: "ob gilt: {1}"

  equal: "{1}"
  unequal: ungleich {1}
  less: unter {1}
  at_most: höchstens {1}
  greater: über {1}
  at_least: mindestens {1}
  between: zwischen {1} und {2}
  equal_date: in {1}
  equal_day: am {1}
  unequal_date: nicht in {1}
  less_date: vor {1}
  at_most_date: bis {1}
  greater_date: nach {1}
  at_least_date: ab {1}
  equal_count: genau {1}
  unequal_count: nicht genau {1}
  less_count: weniger als {1}
  at_most_count: höchstens {1}
  greater_count: mehr als {1}
  at_least_count: mindestens {1}
  containing: mit „{1}“ darin
  starting: mit „{1}“ am Anfang
  ending: mit „{1}“ am Ende
  spelled: „{1}“
  one_of: "unter: {1}"
  known: bekannt

  count: Anzahl von {1}
  sum: Summe von {1}
  average: Durchschnitt von {1}
  min: Tiefstwert an {1}
  max: Höchstwert an {1}
  median: Median von {1}
  min_date: frühester Wert von {1}
  max_date: spätester Wert von {1}
  plus: "{1} plus {2}"
  minus: "{1} minus {2}"
  times: "{1} mal {2}"
  divide: "{1} geteilt durch {2}"
  year: Jahr
  quarter: Quartal
  month: Monat
  day: Tag
  month_of_year: Monat im Jahr
  weekday: Wochentag
  hour: Stunde

  by: "{1} je {2}"
  for: "{1}, für {2}"
  beside: "{1}, mit {2}"
  for_each: "je {1}: {2}"
  best: "{1} mit {2}"
  best_among: "{1} mit {2}, unter: {3}"
  superlative: "{2} {1}"
  most: größter Anzahl an {1}
  fewest: kleinster Anzahl an {1}
  related: "{1} ({2})"
  nth: "{1} ({2})"
  ordinal: Platz {1}
  ascending: "{1}, aufsteigend nach {2}"
  descending: "{1}, absteigend nach {2}"
  descending_date: "{1}, absteigend nach {2}"
  descending_text: "{1}, absteigend nach {2}"
  then: "{1}, dann aufsteigend nach {2}"
  then_descending: "{1}, dann absteigend nach {2}"
  limited: "{1} (die ersten {2})"
