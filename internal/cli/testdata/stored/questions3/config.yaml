questions:
    parser: default
    lexicon:
        first_word: false
        wordnet: true
        cryptic: false
        hide_values: false
    search:
        beam: 32
        phrases: 24
        assemblies: 60
        window: 12
    readings: 8
    lead: 6
    threshold: 0.8
    ties: all
    learn:
        least_strength: 0.15
        slip: 0.05
        tries: 60
        weights:
            epochs: 4
            rate: 0.05
            decay: 0.1
            least_groups: 0
            least_weight: 0.005
    confidence: margin
    select: 1
    reject: 0
    least_examples: 0
    filter: 0.9
    smoothing: 1
    choose_by: ""
    choose_initial: false
    iterations: 3
