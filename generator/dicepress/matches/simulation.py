"""Many matches, counted. Counts add up in any order, so the figures do not depend on who played which."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any

from dicepress.chances.statistics import median, sample_mean, wilson
from dicepress.matches.setup import MatchSetup
from dicepress.problems import mistake


@dataclass
class MatchStatistics:
    """How many matches had each winner, length and score."""

    winners: Counter[str] = field(default_factory=Counter)
    lengths: Counter[int] = field(default_factory=Counter)
    scores: Counter[tuple[int, ...]] = field(default_factory=Counter)

    def add(self, other: "MatchStatistics") -> None:
        self.winners += other.winners
        self.lengths += other.lengths
        self.scores += other.scores

    @property
    def count(self) -> int:
        return self.winners.total()

    def _shares(self, counts: Iterable[tuple[int, int]]) -> dict[Fraction, Fraction]:
        shares: dict[Fraction, Fraction] = {}
        for value, times in counts:
            shares[Fraction(value)] = shares.get(Fraction(value), Fraction(0)) + Fraction(times, self.count)
        return shares

    def summary(self) -> dict[str, Any]:
        """The figures, as plain data. Intervals are 95%."""

        def mean(counts: Iterable[tuple[int, int]]) -> dict[str, Any]:
            value, _, margin = sample_mean(self._shares(counts), self.count)
            return {"mean": float(value), "interval": [float(value) - margin, float(value) + margin]}

        def ranked(counts: Counter[Any]) -> list[tuple[Any, int]]:
            return sorted(counts.items(), key=lambda entry: (-entry[1], entry[0]))

        sides = min(map(len, self.scores))
        return {
            "count": self.count,
            "winners": [
                {
                    "winner": name,
                    "wins": wins,
                    "rate": wins / self.count,
                    "interval": list(wilson(Fraction(wins, self.count), self.count)),
                }
                for name, wins in ranked(self.winners)
            ],
            "length": {
                **mean(self.lengths.items()),
                "median": int(median(self._shares(self.lengths.items())) or 0),
                "shortest": min(self.lengths),
                "longest": max(self.lengths),
            },
            "scores": {
                "sides": [mean((score[side], times) for score, times in self.scores.items()) for side in range(sides)],
                "commonest": [{"score": list(score), "matches": times} for score, times in ranked(self.scores)[:5]],
            },
        }


def play_matches(match: MatchSetup, seeds: Iterable[int]) -> MatchStatistics:
    statistics = MatchStatistics()
    for seed in seeds:
        result: Any = match.quick(seed, with_events=False)[1]
        if not all(isinstance(points, int) for points in result["score"]):
            raise mistake(match.match.play, "the match's 'score' must be a list of whole numbers, such as [2, 1].")
        statistics.winners[result["winner"]] += 1
        statistics.lengths[result["length"]] += 1
        statistics.scores[result["score"]] += 1
    return statistics
