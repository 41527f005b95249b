"""Checks a question's exact odds against trying every face in turn."""

import heapq
from collections import defaultdict
from fractions import Fraction
from random import Random

from dicepress.problems import ContentError
from dicepress.resolver import TooHard
from dicepress.resolver.values import as_key, freeze


def enumerated(expression, runs):
    """The likeliest sequences of faces, each through a narrated run. Also the share that was not reached."""
    found, waiting, chance = defaultdict(Fraction), [(1, ())], Random(0)
    while waiting and runs:
        ways, faces = heapq.heappop(waiting)
        faces, given, runs = list(faces), iter(faces), runs - 1

        def choose(sides, lowest, faces=faces, given=given):
            nonlocal ways
            if (face := next(given, None)) is None:
                ways *= sides
                # Always taking the same face first could keep a loop going for ever.
                face = lowest + chance.randrange(sides)
                for other in set(range(lowest, lowest + sides)) - {face}:
                    heapq.heappush(waiting, (ways, (*faces, other)))
                faces.append(face)
            return face

        value = expression.narrate(choose).value
        found[as_key(value)] += Fraction(1, ways)
    return found, 1 - sum(found.values())


def verify(rules, question, runs=250, may_be_too_hard=False):
    """Says how far the program could be checked."""
    listing = "\n\n".join([question, *(f"{name}:\n{source.steps}" for name, source in rules.procedures.items())])
    assert rules.check() == [], listing
    expression = rules.expression(question)
    try:
        found, unseen = enumerated(expression, runs)
    except ContentError:
        return "fails"
    narrated = as_key(expression.run(seed=1).value)
    assert as_key(expression.sampler()(Random(1))) == narrated, listing
    assert as_key(freeze(expression.hasty_sampler({})(Random(1)))) == narrated, listing
    try:
        odds = expression.odds()
    except TooHard:
        assert unseen or may_be_too_hard, listing
        return "too hard"
    exact = {as_key(value): share for value, share in odds.outcomes.items()}
    assert sum(exact.values()) == 1, listing
    if odds.open_end is not None:
        beyond = sum(found.pop(value) for value in list(found) if value >= odds.open_end)
        found[odds.open_end] = beyond
    for value in {*found, *exact}:
        assert found[value] <= exact.get(value, 0) <= found[value] + unseen, listing
    if odds.open_mean is not None:
        listed = sum(value * share for value, share in exact.items())
        assert 0 < odds.mean() - listed < 60 * exact[odds.open_end], listing
    elif odds.open_end is None and all(type(value) is int for value in exact):
        assert expression.mean() == odds.mean(), listing
    return "bounded" if unseen else "equal"
