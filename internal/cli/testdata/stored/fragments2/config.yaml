fragments:
    sweeps: 2
    settle: 0.01
    start_classes: 400
    start_joined: 0
    anneal:
        from: 0
        sweeps: 0
    words: lemma
    tagged: false
    function_words: false
    classes:
        concentration: 1
        discount: 0
    alpha_root: 10
    alpha_arg: 10
    alpha_syn: 1
    d_syn: 0.3
    alpha_edge: 1e-10
    roles: 64
    first_arg:
        present: 0.05
        absent: 1
    more_args:
        present: 0.2
        absent: 2
    grow: 0.3
    smoothing: 0.1
    attach: true
    weak_base: false
    heads:
        concentration: 1
        discount: 0.5
    alpha_trait: 500
    conjunct_bonus: 3
    moves:
        local: 0
        word: 1
        split_merge: 0
        compose: 0
        realign: 0
    alpha_syn_proposal: 0
    prune: true
    own_classes: 4
    neighbours: 5
    extras: 1
    batch: 1024
    accept_all: false
    recipe:
        enabled: true
        join:
            amod: 1
            nn: 1
            npadvmod: 1
            num: 1
        termhood_slope: 60
        termhood_even: 0.25
        class_sweeps: 7
        unit_sweeps: 3
        unit_moves:
            local: 0
            word: 0
            split_merge: 0
            compose: 4
            realign: 0
        first_sharpness: 0.6
        last_sharpness: 4
        merge_to: 100
        inner_classes: true
