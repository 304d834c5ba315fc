# The weights that rank terms, as semparse fragments fit-terms wrote them.
min_score: 0.23
word:
    adjective: -0.8
    bias: -3.39
    digit: -1.33
    distinct_after: 0.22
    family_weirdness: 0.24
    free: 0.86
    keyness: 0.63
    lower_case_uses: 0.32
    near_names: -1.34
    never_lower_case: -0.63
    numbered: -1.99
    object: 0.49
    repetition: -1.36
    takes_of: -2.45
    weirdness: 0.13
phrase:
    before_noun: -1.92
    before_of: -0.9
    bias: -3.05
    distinct_after: 0.77
    extra_words: -0.5
    first_compounds: 0.76
    first_graded: -2.42
    first_recurs: 0.89
    has_of: -1.26
    keyness: 0.32
    learned_unit: 0.48
    lower_case_uses: 0.99
    numbered: -1.94
    repetition: -0.94
    spread: 0.37
    uses_with_of: 0.49
word_revision:
    bias: -0.07
    conjuncts: 0.76
    heads_phrases: -0.27
    same_class: 0.69
phrase_revision:
    bias: -0.12
    same_class: 0.86
    same_first: 0.53
