# How a logical form is put in German words; en.yaml explains the keys. Nothing
# is inflected, so these are notes more than sentences.
plurals: []
prepositions: [in, an, auf, bei, von, für, aus, zu, mit, durch, unter]

templates:
  things: alles
  one: das
  all: irgendetwas
  each: dieses
  constant: "{word} {1}"
  is: "unter: {1}"
  adjective: ({word})
  and: "{1} und {2}"
  union: "{1} oder {2}"
  exclude: "{1}, außer {2}"
  not: außer {1}

  forward: "{word} von {1}"
  backward: mit {word} {1}
  forward_preposition: zu {1} ({word})
  backward_preposition: "{word} {1}"
  symmetric: verbunden ({word}) mit {1}

  attribute: "{word} von {1}"
  selector: mit {word} {1}
  greater: über {1}
  less: unter {1}
  at_least: mindestens {1}
  at_most: höchstens {1}
  greater_date: nach {1}
  less_date: vor {1}
  at_least_date: ab {1}
  at_most_date: bis {1}
  between: zwischen {1} und {2}
  unit: "{1} pro {2}"

  count: Anzahl von {1}
  sum: Summe von {1}
  average: Durchschnitt von {1}
  max: Höchstwert von {1}
  min: Tiefstwert von {1}
  largest: "{2} mit dem Höchstwert an {word} unter {1}"
  smallest: "{2} mit dem Tiefstwert an {word} unter {1}"
  largest_date: das späteste nach {word} unter {1}
  smallest_date: das früheste nach {word} unter {1}
  most: von {1} das mit der größten Anzahl an {2}
  fewest: von {1} das mit der kleinsten Anzahl an {2}
  largest_by: von {1} das, für das {2} am größten ist
  smallest_by: von {1} das, für das {2} am kleinsten ist
  having: von {1} die, für die {2} {3} ist
  top: "{2} (die ersten {1})"
  nth: "{2} (Platz {1})"
