questions:
    lexicon:
        first_word: false
        wordnet: true
        spelling: false
        open: true
    grammar:
        modifiers: false
        links: 1
    weights:
        distance: 1
        lexicon: 1
        pair: 0
        similarity: 1
        word: 0
    readings: 1
    checks:
        crossing: 0
        empty: 0
        vacuous: 0
    refuse: false
    threshold: 0
    confidence: combined
    select: 0.85
    reject: 0.1
    least_examples: 0
    filter: 0.95
    smoothing: 1
    choose_by: ""
    choose_initial: false
    iterations: 20
    learner: structured
    c: 0.1
    label_c: 1
    margin: 1
    anchor: false
    induce:
        words: false
        context: 0
        frequency: 0
        answers: 0
        wordnet: 0
        vague: false
        harmless: false
