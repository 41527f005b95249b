"""One figure from a roll's odds: exact if the work budget allows, and otherwise simulated, with its interval."""

from collections.abc import Mapping
from fractions import Fraction
from itertools import accumulate
from math import sqrt
from typing import NamedTuple

from dicepress.chances.formats import estimated, percent, usual
from dicepress.problems import ContentError, mistake
from dicepress.resolver import Expression, Odds, TooHard, Value, YesNo, show
from dicepress.words import ENGLISH, Words

_Z = 1.96
_ROWS_ON_A_SCREEN = 60


class Measure(NamedTuple):
    value: Fraction
    samples: int = 0
    """0 if it is exact."""
    margin: float = 0
    """Its 95% interval lies within this much either way."""

    def as_percent(self, places: int = 1, words: Words = ENGLISH) -> str:
        figure = percent(self.value, places, words)
        return estimated(figure, words) if self.samples else figure


def wilson(share: Fraction, samples: int) -> tuple[float, float]:
    """The 95% interval of a share seen in a sample."""
    spread = _Z**2 / samples
    centre = (share + spread / 2) / (1 + spread)
    half = sqrt(spread * share * (1 - share) + spread**2 / 4) / (1 + spread)
    return centre - half if share else 0, centre + half if share < 1 else 1


def share_of(share: Fraction, samples: int | None) -> Measure:
    if not samples:
        return Measure(share)
    return Measure(share, samples, max(abs(end - share) for end in wilson(share, samples)))


def sample_mean(shares: Mapping[Fraction, Fraction], samples: int) -> Measure:
    mean = sum((value * share for value, share in shares.items()), Fraction(0))
    variance = sum((value - mean) ** 2 * share for value, share in shares.items())
    return Measure(mean, samples, _Z * sqrt(variance / max(samples - 1, 1)))


def median(shares: Mapping[Fraction, Fraction], reach: Fraction = Fraction(1, 2)) -> Fraction | None:
    """The lowest value at which the shares, added up, come to `reach`."""
    ordered = sorted(shares)
    below = accumulate(shares[value] for value in ordered)
    return next((value for value, share in zip(ordered, below, strict=True) if share >= reach), None)


def odds_or_estimate(roll: Expression, bindings: Mapping[str, Value]) -> Odds:
    try:
        return roll.odds(bindings)
    except TooHard:
        return roll.estimate(bindings)


def numbers(odds: Odds, text: str) -> dict[Fraction, Fraction]:
    shares: dict[Fraction, Fraction] = {}
    for value, share in odds.outcomes.items():
        value = value.meaning if isinstance(value, YesNo) else value
        if not isinstance(value, int | Fraction):
            raise mistake(text, f"this needs a number, but '{text}' can give {show(value)}. Name a numeric result.")
        shares[Fraction(value)] = shares.get(Fraction(value), Fraction(0)) + share
    return shares


def exact_measure(kind: str, text: str, roll: Expression, bindings: Mapping[str, Value]) -> Measure:
    """Raises TooHard if the figure is past the resolver's budget."""
    if kind in ("mean", "never"):
        return Measure(roll.mean(bindings) if kind == "mean" else roll.never(bindings))
    return measure(kind, text, roll.odds(bindings))


def measure(kind: str, text: str, odds: Odds) -> Measure:
    """The lowest or highest result of a sample is only the most extreme that was seen."""
    if kind == "never":
        return share_of(odds.never, odds.samples)
    if kind == "chance":
        for value in odds.outcomes:
            if not isinstance(value, bool | YesNo):
                raise mistake(text, f"a chance needs a test, but '{text}' can give {show(value)}. Compare it with ==.")
        return share_of(odds.chance(), odds.samples)
    shares, samples = numbers(odds, text), odds.samples or 0
    if kind == "mean":
        if odds.never:
            raise mistake(text, "some runs of this never end, so it has no mean. Ask for a chance.")
        return sample_mean(shares, samples)
    found = median(shares) if kind == "median" else (min if kind == "lowest" else max)(shares, default=None)
    # The number of runs below the true median is binomial, which gives the ranks that its interval lies between.
    spread = Fraction(_Z / 2 / sqrt(samples)) if samples else 0
    ends = [median(shares, Fraction(1, 2) + way * spread) for way in (-1, 1)] if kind == "median" else []
    if found is None or found == odds.open_end or None in ends:
        raise mistake(text, f"'{text}' has no {kind} result: it can go on without limit. Ask for a chance.")
    return Measure(found, samples, float(max((abs(end - found) for end in ends if end is not None), default=0)))


def is_numeric(odds: Odds) -> bool:
    return bool(odds.outcomes) and all(type(value) in (int, Fraction) for value in odds.outcomes)


def mean_of(roll: Expression, found: Odds) -> Fraction | None:
    """None if the roll has none."""
    if not is_numeric(found) or found.never:
        return None
    try:
        return found.mean() if found.open_end is None else roll.mean()
    except ContentError:
        return None


def tails(found: Odds) -> tuple[Value, Value]:
    """Where to gather up the ends of a table that would not fit a screen."""
    if len(found.outcomes) <= _ROWS_ON_A_SCREEN or not is_numeric(found):
        return None, None
    below = accumulate(map(float, found.outcomes.values()))
    middle = [value for value, share in zip(found.outcomes, below, strict=True) if 0.001 < share < 0.999]
    if len(middle) < 3 or next(reversed(found.outcomes.values())) >= 0.001:
        return None, None
    return middle[-1], None if middle[0] == next(iter(found.outcomes)) else middle[0]


def tabulate(
    odds: Odds, up_to: Value = None, down_to: Value = None, words: Words = ENGLISH
) -> dict[str, dict[str, Measure]]:
    """For each result its chance and, for numbers, the chance of at least that. The tails can be gathered up."""
    top = min((end for end in (up_to, odds.open_end) if isinstance(end, int)), default=None)
    shares: dict[str, Fraction] = {}
    for value, share in odds.outcomes.items():
        label = usual(value, words)
        if isinstance(value, int | Fraction) and top is not None and value >= top:
            label = words("or_more", number=usual(top, words))
        elif isinstance(value, int | Fraction) and isinstance(down_to, int) and value <= down_to:
            label = words("or_less", number=usual(down_to, words))
        shares[label] = shares[label] + share if label in shares else share
    table = {label: {words("chance"): share_of(share, odds.samples)} for label, share in shares.items()}
    if is_numeric(odds):
        for label, above in zip(reversed(shares), accumulate(reversed(shares.values())), strict=True):
            table[label][words("at_least")] = share_of(above, odds.samples)
    if odds.never:
        table[words("never_ends")] = {words("chance"): share_of(odds.never, odds.samples)}
    return table
