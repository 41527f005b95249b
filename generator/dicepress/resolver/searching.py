"""Finds random numbers that give a wanted outcome, for a worked example. The search is seeded."""

import sys
from collections.abc import Callable
from itertools import count, cycle
from math import floor
from random import Random
from typing import Any

from dicepress.resolver import limits
from dicepress.resolver.runtime.context import Context
from dicepress.resolver.runtime.errors import SOURCE_MAP

Numbers = Callable[[], float]
_CANDIDATES = 12


def find_numbers(
    context: Context, is_wanted: Callable[[], bool], steps: int, loaded: bool = False
) -> list[float] | None:
    """The numbers that one of the first few wanted runs drew, or None if there is no such run within so many steps.

    `is_wanted` makes one run in the context, and says whether its outcome is the wanted one.
    """
    fair, strengths = Random(0).random, cycle((0.6, 0.85, 0.99))
    found: list[list[float]] = []

    def record() -> float:
        context.steps_left -= 20
        drawn.append(numbers())
        return drawn[-1]

    context.random = record
    while steps > 0 and len(found) < _CANDIDATES:
        numbers = _loaded(fair, next(strengths)) if loaded else fair
        drawn, context.steps_left = list[float](), limits.STEPS
        if is_wanted():
            found.append(drawn)
        steps -= limits.STEPS - context.steps_left + 200
    # Take a run that is shorter than most, but not the shortest, which is often a freak that is over at once.
    return sorted(found, key=len)[len(found) // 3] if found else None


def _loaded(fair: Numbers, strength: float) -> Numbers:
    """For one run, dice that lean high, low or to one face, differently at each place where they are rolled."""
    leanings: dict[tuple[Any, ...], float | None] = {}
    rolled = count()

    def loaded() -> float:
        # The place of a roll is the line that each compiled procedure on the stack has reached.
        place, frame = [], sys._getframe()
        while frame.f_back and frame.f_code is not find_numbers.__code__:
            if SOURCE_MAP in frame.f_globals:
                place.append((frame.f_code.co_filename, frame.f_lineno))
            frame = frame.f_back
        if (key := tuple(place)) not in leanings:
            leanings[key] = (0.0, 1 - 1e-9, fair(), None)[floor(fair() * 4)]
        leaning = leanings[key]
        # Loaded dice can keep a loop going for ever, so they turn fair in the end.
        return leaning if leaning is not None and fair() < strength and next(rolled) < 300 else fair()

    return loaded
