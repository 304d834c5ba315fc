# Drafted by "semparse domain init". Edit it freely, then run "semparse domain check".
# Each type and field is called by its name, or by its "words" if it has any.
# Adjectives go under "more" and "less":
#   price: {column: Unit Price, words: [price, cost], more: expensive, less: cheap}
# Other names of an entity, and words that no table defines, go under its type:
#   aliases: {Acme Corporation: [acme]}
#   flags: {bargain: {where: price < 5}}

version: 1
name: staff
tables: .
types:
  staff:
    table: staff
    name: name
    words: [staff, employee, worker, row, line, record, entry, person, people, who]
    numbers:
      c4: {column: c4, is: level}
    texts:
      c2: c2
      c3: c3
    columns:
      name: name
