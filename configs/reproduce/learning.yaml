title: What training adds on Spider
about: >
  Each of the 25 databases of "spider" is drafted, trained on the text of a share of its own questions (56 on average), and scored
  on them all. "Syn" has synonyms for the schema's words. "Cryptic" renames every column that is no key to c1, c2 and so on, before
  the draft. Beside each accuracy is the share of sure answers that are right. A question whose answer was given keeps the mark
  that it had before, so those rows show only what answers teach about other questions.

seeds: 1
real_data: true
every: {command: eval}
runs:
  - {name: plain-none, data: spider}
  - {name: syn-none, data: spider-syn}
  - {name: cryptic-none, data: spider, set: {lexicon.cryptic: true}}
  - {name: plain-quarter, data: spider, args: [--selftrain, "0.25"]}
  - {name: syn-quarter, data: spider-syn, args: [--selftrain, "0.25"]}
  - {name: cryptic-quarter, data: spider, set: {lexicon.cryptic: true}, args: [--selftrain, "0.25"]}
  - {name: plain-all, data: spider, args: [--selftrain, "1"]}
  - {name: syn-all, data: spider-syn, args: [--selftrain, "1"]}
  - {name: cryptic-all, data: spider, set: {lexicon.cryptic: true}, args: [--selftrain, "1"]}
  - {name: plain-three, data: spider, args: [--selftrain, "1", --answers, "3"]}
  - {name: syn-three, data: spider-syn, args: [--selftrain, "1", --answers, "3"]}
  - {name: cryptic-three, data: spider, set: {lexicon.cryptic: true}, args: [--selftrain, "1", --answers, "3"]}
  - {name: plain-ten, data: spider, args: [--selftrain, "1", --answers, "10"]}
  - {name: syn-ten, data: spider-syn, args: [--selftrain, "1", --answers, "10"]}
  - {name: cryptic-ten, data: spider, set: {lexicon.cryptic: true}, args: [--selftrain, "1", --answers, "10"]}
  - {name: plain-offered, data: spider, args: [--selftrain, "1", --answers, "10", --offered]}
  - {name: syn-offered, data: spider-syn, args: [--selftrain, "1", --answers, "10", --offered]}
  - {name: cryptic-offered, data: spider, set: {lexicon.cryptic: true}, args: [--selftrain, "1", --answers, "10", --offered]}

label: trained on
columns:
  - {title: plain, measure: accuracy}
  - {title: "plain, sure", measure: right_when_sure}
  - {title: Syn, measure: accuracy}
  - {title: "Syn, sure", measure: right_when_sure}
  - {title: cryptic, measure: accuracy}
  - {title: "cryptic, sure", measure: right_when_sure}
rows:
  - {label: untrained, runs: [plain-none, plain-none, syn-none, syn-none, cryptic-none, cryptic-none]}
  - {label: a quarter of the questions, runs: [plain-quarter, plain-quarter, syn-quarter, syn-quarter, cryptic-quarter, cryptic-quarter]}
  - {label: all the questions, runs: [plain-all, plain-all, syn-all, syn-all, cryptic-all, cryptic-all]}
  - {label: and 3 random answers, runs: [plain-three, plain-three, syn-three, syn-three, cryptic-three, cryptic-three]}
  - {label: and 10 random answers, runs: [plain-ten, plain-ten, syn-ten, syn-ten, cryptic-ten, cryptic-ten]}
  - {label: and 10 offered answers, runs: [plain-offered, plain-offered, syn-offered, syn-offered, cryptic-offered, cryptic-offered]}

claims:
  - text: Questions alone teach synonyms
    measure: accuracy
    tests: [{text: accuracy, of: syn-all, above: syn-none}]
  - text: Questions alone teach what columns with no names hold
    measure: accuracy
    tests: [{text: accuracy, of: cryptic-all, above: cryptic-none}]
