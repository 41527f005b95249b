"""How likely each outcome is."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Any, NamedTuple

from dicepress.problems import ContentError, Place, mistake
from dicepress.resolver.values import BoolKey, Value, describe, freeze, sort_key
from dicepress.resolver.yes_no import YesNo


class TooHard(ContentError):
    """The exact answer is beyond the work budget. An estimate is still possible."""


class Odds(NamedTuple):
    outcomes: dict[Value, Fraction]
    """In order. Where True or False occurs beside an equal number, its key is a `BoolKey`, which stays apart."""
    never: Fraction = Fraction(0)
    """The share of runs that never end."""
    open_end: int | None = None
    """The outcome that stands for "this or more"."""
    samples: int | None = None
    """How many runs were simulated. None means that the odds are exact."""
    open_mean: Fraction | None = None
    """The mean of an open-ended result, where it is known."""
    where: Place = Place()

    def chance(self) -> Fraction:
        for value in self.outcomes:
            if not isinstance(value, (bool, BoolKey, YesNo)):
                raise mistake(self.where, f"A chance needs True or False, not {describe(value)}. Add a comparison.")
        return sum((share for value, share in self.outcomes.items() if value), Fraction(0))

    def at_least(self, n: int | Fraction) -> Fraction:
        if self.open_end is not None and n > self.open_end:
            raise mistake(self.where, f"These odds stop at '{self.open_end} or more'. Ask for '… >= {n}' instead.")
        return sum((share for value, share in self._numbers() if value >= n), Fraction(0))

    def mean(self) -> Fraction:
        if self.never:
            raise mistake(self.where, NO_MEAN)
        if self.open_end is None:
            return sum((value * share for value, share in self._numbers()), Fraction(0))
        if self.open_mean is None:
            raise TooHard(*mistake(self.where, "The exact mean of this open-ended result is out of reach.").problems)
        return self.open_mean

    def _numbers(self) -> list[tuple[Any, Fraction]]:
        for value in self.outcomes:
            if not isinstance(value, (int, Fraction, YesNo)):
                raise mistake(self.where, not_a_number(value))
        return [(int(it.meaning) if type(it) is YesNo else it, share) for it, share in self.outcomes.items()]


NO_MEAN = "This may never end, so it has no mean. Give the loop a way out, such as a stand-off."


def not_a_number(value: Value) -> str:
    return f"A number is needed here, but this can give {describe(value)}. Ask for a field or a comparison."


def shares(weights: Mapping[Any, int], total: int) -> dict[Value, Fraction]:
    """Weights, whose keys were made with `as_key`, as outcomes in order."""
    if (kinds := {*map(type, weights)}) == {int}:
        return {value: Fraction(weights[value], total) for value in sorted(weights)}
    if kinds == {BoolKey}:
        return {bool(value): Fraction(weights[value], total) for value in sorted(weights)}
    values = sorted(weights, key=sort_key)
    keys = [freeze(value) for value in values]
    if len(set(keys)) < len(keys):
        keys = values
    return {key: Fraction(weights[value], total) for key, value in zip(keys, values, strict=True)}
