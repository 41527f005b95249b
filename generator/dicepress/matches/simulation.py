"""Many matches, counted. Counts add up in any order, so the figures do not depend on who played which."""

from collections import Counter
from collections.abc import Callable, Iterable
from fractions import Fraction
from typing import Any

from dicepress.chances.statistics import median, sample_mean, wilson
from dicepress.matches.setup import MatchSetup, Outcome
from dicepress.resolver import Value


def play_matches(match: MatchSetup, seeds: Iterable[int], setup: Value = None) -> Counter[Outcome]:
    """Each from a set-up of its own, unless one is given."""
    return Counter(map(match.outcomes(setup), seeds))


def summarise(outcomes: Counter[Outcome]) -> dict[str, Any]:
    """The figures, as plain data. Intervals are 95%."""
    count = outcomes.total()

    def shares(part: Callable[[Outcome], Any]) -> dict[Any, Fraction]:
        """The share of the matches in which one part of the outcome had each value, commonest first."""
        seen: Counter[Any] = Counter()
        for outcome, times in outcomes.items():
            seen[part(outcome)] += times
        return {value: Fraction(seen[value], count) for value in sorted(seen, key=lambda it: (-seen[it], it))}

    def mean(figures: dict[Any, Fraction]) -> dict[str, Any]:
        value, _, margin = sample_mean(figures, count)
        return {"mean": float(value), "interval": [float(value) - margin, float(value) + margin]}

    def mean_score(side: int) -> dict[str, Any]:
        return mean(shares(lambda it: it.score[side]))

    winners, lengths, scores = shares(lambda it: it.winner), shares(lambda it: it.length), shares(lambda it: it.score)
    return {
        "count": count,
        "winners": [
            {"winner": name, "wins": int(rate * count), "rate": float(rate), "interval": list(wilson(rate, count))}
            for name, rate in winners.items()
        ],
        "length": {**mean(lengths), "median": median(lengths), "shortest": min(lengths), "longest": max(lengths)},
        "scores": {
            "sides": [mean_score(side) for side in range(min(map(len, scores)))],
            "commonest": [{"score": list(it), "matches": int(scores[it] * count)} for it in list(scores)[:5]],
        },
    }
