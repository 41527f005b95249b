"""Finds random numbers that give a wanted outcome, for a worked example. The search is seeded."""

import sys
from collections.abc import Callable, Iterator
from functools import partial
from itertools import count, cycle, repeat
from math import floor
from random import Random
from typing import Any

from dicepress.resolver import limits
from dicepress.resolver.runtime.context import Context
from dicepress.resolver.runtime.errors import SOURCE_MAP

Numbers = Callable[[], float]
_CANDIDATES = 12


class Search:
    """`is_wanted` makes one run in the context, and says whether its outcome is the wanted one."""

    def __init__(self, context: Context, is_wanted: Callable[[], bool]) -> None:
        self.context, self.is_wanted = context, is_wanted

    def briefly(self, rolls_dice: bool) -> list[float] | None:
        return self.run(repeat(Random(0).random), limits.STEPS // 10 if rolls_dice else 1)

    def at_length(self) -> list[float] | None:
        """With fair dice for longer, and then with loaded ones."""
        loaded = map(partial(_loaded, Random(0).random), cycle((0.6, 0.85, 0.99)))
        return self.run(repeat(Random(0).random), limits.STEPS // 2) or self.run(loaded, limits.STEPS)

    def run(self, numbers_for_each_run: Iterator[Numbers], steps: int) -> list[float] | None:
        """The numbers that one of the first few wanted runs drew."""
        context, found, drawn = self.context, list[list[float]](), list[float]()

        def record() -> float:
            context.steps_left -= 20
            drawn.append(numbers())
            return drawn[-1]

        context.random = record
        while steps > 0 and len(found) < _CANDIDATES:
            numbers, drawn, context.steps_left = next(numbers_for_each_run), [], limits.STEPS
            if self.is_wanted():
                found.append(drawn)
            steps -= limits.STEPS - context.steps_left + 200
        # Shorter than most, but not the freak that is over at once.
        return sorted(found, key=len)[len(found) // 3] if found else None


def _loaded(fair: Numbers, strength: float) -> Numbers:
    """For one run, dice that lean high, low or to one face, differently at each place where they are rolled."""
    leanings: dict[tuple[Any, ...], float | None] = {}
    rolled = count()

    def loaded() -> float:
        # The place of a roll is the line that each compiled procedure on the stack has reached.
        place, frame = [], sys._getframe()
        while frame.f_back and frame.f_code is not Search.run.__code__:
            if SOURCE_MAP in frame.f_globals:
                place.append((frame.f_code.co_filename, frame.f_lineno))
            frame = frame.f_back
        if (key := tuple(place)) not in leanings:
            leanings[key] = (0.0, 1 - 1e-9, fair(), None)[floor(fair() * 4)]
        leaning = leanings[key]
        # Loaded dice can keep a loop going for ever, so they turn fair in the end.
        return leaning if leaning is not None and fair() < strength and next(rolled) < 300 else fair()

    return loaded
