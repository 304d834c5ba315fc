questions:
    parser: paper
    lexicon:
        first_word: false
        wordnet: true
        open: true
    grammar:
        links: 1
    distance:
        free_links: false
        free_root: false
        nearness: 0
    weights:
        distance: 1
        lexicon: 1
        pair: 0
        similarity: 1
        word: 0
    random_ties: false
    readings: 1
    threshold: 0
    learner: structured
    c: 0.1
    label_c: 1
    binary_c: 0
    binary_label_c: 0
    margin: 1
    anchor: false
    confidence: combined
    select: 0.85
    reject: 0.1
    least_examples: 0
    filter: 0.95
    smoothing: 1
    choose_by: ""
    choose_initial: false
    iterations: 20
