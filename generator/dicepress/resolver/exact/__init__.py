"""Exact odds, as fractions. A question passes through these modules in order:

    rephrasing          rephrases steps that take dice and cards by position (with `hidden_loops`, `positions`,
                        `dealing` and `idioms`). `spotting` tells which lists are pools
    pruning             drops whatever the answer does not depend on, a list's order included (with `loop_order`)
    pools               leaves the items of a list unseen, and answers all that is asked of it in one roll
    rewriting           rephrases what is left, so that it has fewer cases (with `differences`)
    loops               replaces each loop that rolls dice by one roll of the loop's outcome
    stages              compiles the rest to code that follows every outcome of every roll
    solver              runs that code within a budget, and remembers its results
    questions           reads the odds or the mean from the result

`planning` drives all but the last two.
`random_functions`, `chains` and `distributions` do the arithmetic of dice and loops.
"""
