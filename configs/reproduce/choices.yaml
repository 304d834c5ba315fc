title: "Goldwasser et al.: what each open choice is worth"
about: >
  Normal accuracy on the 250 test questions of geo-clarke, before and after self-training with Combined. Each row changes
  one setting of paper, or each learner's c, but for the last three. "The three departures" are stems, unordered pairs and the model that made
  the parses, as in paper-tuned.

seeds: 10
every: {command: selftrain, config: paper, data: geo-clarke, args: [--forms-only], set: {confidence: combined}}
readings:
  - {name: paper}
  - {name: ties in the search's order, set: {random_ties: false}}
  - {name: an unsaid link costs a step, set: {distance.free_links: false}}
  - {name: no unsaid links, set: {grammar.links: 0}}
  - {name: the root's distance counts, set: {distance.free_root: false}}
  - {name: distance as -d/n, set: {distance.nearness: 0}}
  - {name: no initial weight on distance, set: {weights.distance: 0}}
  - {name: word features, set: {weights.word: 0}}
  - {name: smoothed confidence, set: {smoothing: 1}}
  - {name: ten times the c, set: {c: 0.2, binary_c: 0.3}}
  - {name: a smaller c, set: {c: 0.005, binary_c: 0.01}}
  - {name: weights drawn towards the initial ones, set: {anchor: true}}
  - {name: nodes for every type, set: {grammar.all_types: true}}
  - {name: arguments on either side, set: {grammar.any_side: true}}
  - {name: no pairs as constituents, set: {lexicon.no_pairs: true}}
  - {name: no borrowed adjectives, set: {lexicon.no_borrowing: true}}
  - {name: no symbols for unknown words, set: {lexicon.open: false}}
  - {name: no WordNet, set: {lexicon.wordnet: false}}
  - {name: no trees, set: {distance.no_tree: true}}
  - {name: no initial weight on similarity, set: {weights.similarity: 0}}
  - {name: stems and types for words, set: {decisions.as_written: false}}
  - {name: unordered pairs, set: {decisions.ordered: false}}
  - {name: no root in Bigram, set: {decisions.no_root: true}}
  - {name: signed Proportion, set: {signed_proportion: true}}
  - {name: the model that made the parses, set: {choose_next: false}}
  - {name: select 0.4, set: {select: 0.4}}
  - {name: filter 0.8, set: {filter: 0.8}}
  - {name: the three departures, set: {decisions.ordered: false, decisions.as_written: false, choose_next: false}}
  - {name: paper-tuned, config: paper-tuned}
  - {name: "paper-tuned, distance as 1 - d/n", config: paper-tuned, set: {distance.nearness: 1}}
runs:
  - {name: structured, set: {learner: structured}}
  - {name: binary, set: {learner: binary}}

label: reading
columns:
  - {title: initial, measure: initial.normal}
  - {title: structured, measure: test.normal}
  - {title: binary, measure: test.normal}
rows:
  - {runs: [structured, structured, binary], published: [0.222, 0.664, 0.536]}

claims:
  - text: Structured self-training beats the initial model
    tests: [{text: Combined, of: structured test.normal, above: structured initial.normal}]
  - text: Binary self-training beats the initial model
    tests: [{text: Combined, of: binary test.normal, above: binary initial.normal}]
