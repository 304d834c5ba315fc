command: fragments sample
config: paper
args: [text.conllu]
set: {sweeps: 1}
measures: [classes]
