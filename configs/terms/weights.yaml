# The weights that rank terms, as semparse fragments fit-terms wrote them.
min_score: 0.23
word:
    bias: -3.62
    digit: -1.3
    distinct_after: 0.11
    family_weirdness: 0.25
    free: 0.71
    keyness: 0.51
    lower_case_uses: 0.25
    near_names: -1.42
    never_lower_case: -0.56
    object: 0.8
    takes_of: -2.4
    weirdness: 0.14
phrase:
    before_noun: -1.98
    before_of: -0.97
    bias: -2.96
    distinct_after: 0.83
    extra_words: -0.5
    first_compounds: 0.78
    first_graded: -2.49
    first_recurs: 1.01
    has_of: -1.33
    keyness: 0.34
    learned_unit: 0.45
    lower_case_uses: 0.85
    short_word: -1.76
    spread: 0.31
    uses_with_of: 0.53
