# Words of biology and medicine, which are added to english.yaml.

plurals:
  diagnoses: diagnosis
  fungi: fungus
  loci: locus
  metastases: metastasis
  nuclei: nucleus
  stimuli: stimulus

# Plurals that also end longer words, such as "retroviruses".
plural_endings:
  viruses: virus
