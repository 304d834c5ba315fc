# How the default parser's weights are fitted. See docs/parser.md.

# The weights of the first round, which only has to find some right readings.
start:
  pass|<word>: -0.5
  pass|<near>: -1
  pass|<capital>: -1
  pass|<part>: -2
  pass|<adjective>: -2
  pass|<link>: -2
  pass|<column>: -3
  pass|<thing>: -2
  pass|<value>: -4
  pass|<number>: -4
  pass|<name>: -5
  pass|<quoted>: -5
  match|column|guessed|whole: -4
  match|thing|guessed|whole: -4
  outdone|column|yes: -1
  outdone|column|no: -2
  topic: -1
  topic|shape|thing: 1.2
  group|no cue|column|<start>: -1
  group: -0.3
  filled: -2
  absent value: -3
  text part: -1
  unnamed bound: -1
  bare superlative: -0.5
  not: 2
  or: 1
  direction: 1
  query|nodes|3|joined|1: -0.3
  path|longer than the shortest|1: -1
  path|to its own type: -3
rounds: [16, 8, 4, 2, 1]
words_after: 3
search: {beam: 32, phrases: 24, assemblies: 40, window: 11}
likeliest: 4
most_alike: 4
clutter: 0
slack: 2
suites: {geo-dev: 2.5, geo-dev-de: 1.5, jobs-dev: 1.5}
# The confidence leans on everyday questions about real tables, and away from Spider's repeats, whose gold is often wrong.
confidence_suites: {everyday: 4, tables: 2, sheets: 2, examples: 4, analysis: 0.3, spider-syn-tune: 0.5, spider-cryptic: 0.5, jobs-dev: 0.5}
folds: 3
ranking: {epochs: 8, rate: 0.12, decay: 0.01, least_groups: 2, least_weight: 0.06}
layer: {least_groups: 130, rate: 0.03, spread: 0.05, dropout: 0.25}
confidence: {epochs: 8, rate: 0.05, decay: 0.04, least_groups: 10, least_weight: 0.005}
confidence_layer: {least_groups: 90, rate: 0.02, spread: 0.03, dropout: 0.25}
words: {epochs: 4, rate: 0.15, decay: 0.01, least_groups: 3, least_weight: 0.03}
