fragments:
    sweeps: 2
    settle: 0.01
    start_classes: 0
    words: form
    tagged: false
    classes:
        concentration: 1000
        discount: 0.5
    alpha_root: 100
    alpha_arg: 1
    alpha_syn: 100
    d_syn: 0.5
    alpha_edge: 1e-10
    roles: 64
    first_arg:
        present: 0.02
        absent: 1
    more_args:
        present: 0.2
        absent: 2
    grow: 0.2
    smoothing: 0.1
    attach: false
    heads:
        concentration: 0
        discount: 0
    alpha_trait: 0
    moves:
        local: 1
        word: 0
        split_merge: 0
        compose: 0
        realign: 0
    alpha_syn_proposal: 0
    prune: true
    own_classes: 4
    neighbours: 5
    extras: 1
    batch: 1024
    recipe:
        enabled: false
        join: {}
        termhood_slope: 0
        termhood_even: 0
        class_sweeps: 0
        unit_sweeps: 0
        unit_moves:
            local: 0
            word: 0
            split_merge: 0
            compose: 0
            realign: 0
        first_sharpness: 0
        last_sharpness: 0
