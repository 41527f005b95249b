"""Finds dice that give a wanted outcome, for a worked example."""

import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from itertools import count, cycle, repeat
from math import floor
from random import Random
from typing import TYPE_CHECKING, Any

from dicepress.problems import mistake
from dicepress.resolver import limits
from dicepress.resolver.odds import TooHard
from dicepress.resolver.runtime import Context, Run
from dicepress.resolver.tree import Node, assign, block
from dicepress.resolver.values import Value, show

if TYPE_CHECKING:
    from dicepress.resolver.rules import Bindings, Expression

Chance = Callable[[], float]
_CANDIDATES = 12


def find(expression: "Expression", want: str, bindings: "Bindings") -> Run:
    test = expression.rules.expression(want, ["result", *bindings])
    if test.random:
        raise mistake(want, "The wanted outcome cannot roll dice. Compare 'result' with something fixed.")

    def wanted(result: Value) -> bool:
        verdict = test.evaluate({**bindings, "result": result})
        if not isinstance(verdict, bool):
            raise mistake(want, "The wanted outcome must be true or false, such as: result == 7.")
        return verdict

    search = partial(_search, expression, expression.arguments(bindings), wanted)
    found = search(repeat(Random(0).random), limits.STEPS // 10 if expression.random else 1)
    if not found:
        possible = _require_possible(expression, test, bindings)
        loaded = map(partial(_leaning, Random(0).random), cycle((0.6, 0.85, 0.99)))
        found = search(repeat(Random(0).random), limits.STEPS // 2) or search(loaded, limits.STEPS)
        if not found:
            reason = "can happen, but is too rare to find" if possible else "was not found, and may be impossible"
            raise mistake(want, f"This outcome {reason}. Give the example's dice instead.")
    # Shorter than most, but not the freak that is over at once.
    chosen = sorted(found, key=len)[len(found) // 3]
    return expression.run(bindings, source=_Replay(chosen))


def _require_possible(expression: "Expression", test: "Expression", bindings: "Bindings") -> bool:
    """Raises if the outcome cannot occur. Gives False if that is too hard to tell."""
    names = tuple(bindings)
    question = block([assign("result", expression.tree), Node("return", None, [test.tree])])
    with suppress(TooHard):
        if expression.rules.exact.odds(
            (question, names, [*map(expression.rules.scope.admit, bindings.values())], test.where)
        ).chance():
            return True
        advice = "Change it, or the inputs."
        with suppress(TooHard):
            if 0 < len(outcomes := expression.odds(bindings).outcomes) <= 8:
                advice += f" The result can be: {'; '.join(map(show, outcomes))[:300]}."
        raise mistake(test.where, f"This outcome cannot occur. {advice}")
    return False


def _search(
    question: "Expression", given: list[Value], wanted: Callable[[Value], bool], chances: Iterator[Chance], steps: int
) -> list[list[float]]:
    """The random numbers behind the first few runs that give the outcome."""
    context, found, drawn = Context(question.rules.fast), list[list[float]](), list[float]()

    def record() -> float:
        context.fuel -= 20
        drawn.append(chance())
        return drawn[-1]

    context.random = record
    while steps > 0 and len(found) < _CANDIDATES:
        chance, drawn, context.fuel = next(chances), [], limits.STEPS
        if wanted(question.within(context, given)):
            found.append(drawn)
        steps -= limits.STEPS - context.fuel + 200
    return found


class _Replay(Random):
    def __init__(self, numbers: list[float]) -> None:
        self.numbers = iter(numbers)

    def random(self) -> float:
        return next(self.numbers)


def _leaning(chance: Chance, strength: float) -> Chance:
    """For one run, dice that lean high, low or to one face, differently at each place where they are rolled."""
    leanings: dict[tuple[Any, ...], float | None] = {}
    rolled = count()

    def loaded() -> float:
        place, frame = [], sys._getframe()
        while frame.f_back and frame.f_code is not _search.__code__:
            if "PROGRAM" in frame.f_globals:
                place.append((frame.f_code.co_filename, frame.f_lineno))
            frame = frame.f_back
        if (key := tuple(place)) not in leanings:
            leanings[key] = (0.0, 1 - 1e-9, chance(), None)[floor(chance() * 4)]
        leaning = leanings[key]
        # Loaded dice can keep a loop going for ever, so they turn fair in the end.
        return leaning if leaning is not None and chance() < strength and next(rolled) < 300 else chance()

    return loaded
