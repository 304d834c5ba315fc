# The weights that rank terms, as semparse fragments fit-terms wrote them.
min_score: 0.21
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
    before_noun: -2
    before_of: -0.97
    bias: -2.96
    distinct_after: 0.85
    extra_words: -0.5
    first_compounds: 0.77
    first_graded: -2.49
    first_recurs: 1.03
    has_of: -1.33
    keyness: 0.34
    learned_unit: 0.44
    lower_case_uses: 0.85
    short_word: -1.75
    spread: 0.32
    uses_with_of: 0.53
word_revision:
    bias: -0.28
    conjuncts: 0.88
    first_score: -0.08
phrase_revision:
    bias: -0.43
    first_score: -0.17
    same_first: 0.65
    same_head: 0.7
