# How a query is put in plain words. In a template, {1}, {2} and {3} stand for its parts.
english_plurals: true
prepositions: [in, at, on, by, for, from, to, with, of, through, near, under, inside]
# The preposition for a link that such a word names.
question_words: {where: in}
thousands: ","
# The superlatives of those adjectives of domain.yaml that suit a measure better than highest and lowest.
superlatives: {large: largest, big: largest, small: smallest, long: greatest, short: shortest}
ordinals: [first, second, third, fourth, fifth, sixth, seventh, eighth, ninth, tenth]

templates:
  # Things. {1} is a noun.
  definite: the {1}
  indefinite: any {1}
  named: the {1} {2}
  numbered: "{1} {2}"
  first_rows: the first {2} {1}
  some_number: the {2} {1}
  each: it
  rows: the rows of ({1})
  cell: column {1}
  nothing: nothing
  and: "{1} and {2}"
  or: "{1} or {2}"
  bracketed: ({1})
  of: "{1} of {2}"
  owned: "{2} {1}"
  different: different {1}
  together: "{1}, and {2}"

  # Clauses after a noun. Each has its opposite.
  value: with {1} {2}
  value_not: whose {1} is not {2}
  bare_value: "{2}"
  bare_value_not: not {2}
  called: called {1}
  called_not: other than {1}
  flag: that are {1}
  flag_not: that are not {1}
  filled: with a known {1}
  filled_not: with no {1}
  among: among {1}
  among_not: other than {1}
  belonging: of {1}
  belonging_not: not of {1}
  having: with {1}
  having_not: with no {1}
  role: whose {2} is {1}
  role_not: whose {2} is not {1}
  in_role: that are the {2} of {1}
  in_role_not: that are not the {2} of {1}
  preposition: "{2} {1}"
  preposition_not: not {2} {1}
  holding: with {1} {2} them
  holding_not: without {1} {2} them
  symmetric: that {2} {1}
  symmetric_not: that do not {2} {1}
  where: where {1}
  statement: "{1} is {2}"
  statement_not: "{1} is not {2}"
  exist: there are {1}
  exist_not: there are no {1}
  whether: whether {1}

  # What a value is.
  equal: "{1}"
  unequal: other than {1}
  less: under {1}
  at_most: at most {1}
  greater: over {1}
  at_least: at least {1}
  between: between {1} and {2}
  equal_date: in {1}
  equal_day: on {1}
  unequal_date: not in {1}
  less_date: before {1}
  at_most_date: up to {1}
  greater_date: after {1}
  at_least_date: from {1} on
  equal_count: exactly {1}
  unequal_count: other than {1}
  less_count: fewer than {1}
  at_most_count: at most {1}
  greater_count: more than {1}
  at_least_count: at least {1}
  containing: containing "{1}"
  starting: starting with "{1}"
  ending: ending in "{1}"
  spelled: '"{1}"'
  one_of: among {1}
  known: known

  # Values that are worked out.
  count: number of {1}
  sum: total {1}
  average: average {1}
  min: lowest {1}
  max: highest {1}
  median: median {1}
  min_date: earliest {1}
  max_date: latest {1}
  plus: "{1} plus {2}"
  minus: "{1} minus {2}"
  times: "{1} times {2}"
  divide: "{1} divided by {2}"
  year: year
  quarter: quarter
  month: month
  day: day
  month_of_year: month of the year
  weekday: weekday
  hour: hour

  # Groups and order.
  by: "{1} by {2}"
  for: "{1}, for {2}"
  beside: "{1}, with {2}"
  for_each: "for each {1}, {2}"
  best: "{1} with the {2}"
  best_among: "{1} with the {2} among {3}"
  superlative: "{2} {1}"
  most: most {1}
  fewest: fewest {1}
  related: "{1} that {2} it"
  nth: "{2} {1}"
  ordinal: "no. {1}"
  ascending: "{1}, sorted by {2}"
  descending: "{1}, sorted by {2}, highest first"
  descending_date: "{1}, sorted by {2}, latest first"
  descending_text: "{1}, sorted by {2}, in reverse"
  then: "{1}, then by {2}"
  then_descending: "{1}, then by {2} in reverse"
  limited: "{1} (the first {2})"
