# How a logical form is put in plain words. {word} is a symbol's first word, and
# {1}, {2} and {3} are its arguments. A phrase names things; a clause narrows a
# noun that stands before it.
plurals: [[ay, ays], [ey, eys], [oy, oys], [y, ies], [ss, sses], [us, uses], [s, s], [x, xes], [ch, ches], [sh, shes], [person, people], ["", s]]
prepositions: [in, at, on, by, for, from, to, with, of, through, near, under, inside]

templates:
  things: those
  one: one
  all: anything
  each: it
  constant: the {word} {1}
  is: that are {1}
  adjective: that are {word}
  and: "{1} and {2}"
  union: "{1}, or {2}"
  exclude: "{1}, except {2}"
  not: other than {1}

  forward: the {word} of {1}
  backward: whose {word} is {1}
  forward_preposition: with {1} {word} them
  backward_preposition: "{word} {1}"
  symmetric: that {word} {1}

  attribute: the {word} of {1}
  selector: whose {word} is {1}
  greater: more than {1}
  less: less than {1}
  at_least: at least {1}
  at_most: at most {1}
  greater_date: after {1}
  less_date: before {1}
  at_least_date: "{1} or later"
  at_most_date: "{1} or earlier"
  between: between {1} and {2}
  unit: "{1} a {2}"

  count: the number of {1}
  sum: the total of {1}
  average: the average of {1}
  max: the greatest of {1}
  min: the least of {1}
  largest: the {2} with the greatest {word} among {1}
  smallest: the {2} with the least {word} among {1}
  largest_date: the {2} with the latest {word} among {1}
  smallest_date: the {2} with the earliest {word} among {1}
  most: of {1}, the one with the most {2}
  fewest: of {1}, the one with the fewest {2}
  largest_by: of {1}, the one for which {2} is greatest
  smallest_by: of {1}, the one for which {2} is least
  having: of {1}, those for which {2} is {3}
  top: "{2} (the top {1})"
  nth: "{2} (number {1} in that order)"
