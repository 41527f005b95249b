"""Each team's chance of the title.

To play out thousands of seasons in full would take hours. So trial matches give each team a strength, and the seasons
are played by those strengths. The trials leave them uncertain, so each batch of seasons is played twice with the same
dice: with the strengths shifted by a likely error, and shifted the other way. The difference widens the interval.
"""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import cache
from itertools import count
from math import exp, sqrt
from random import Random
from statistics import fmean
from typing import NamedTuple

from dicepress.chances.statistics import wilson
from dicepress.leagues.pairing import Pair, round_robin
from dicepress.leagues.playing import Matches
from dicepress.leagues.schedule import Schedule, round_count
from dicepress.leagues.standings import Outcome
from dicepress.matches.codes import SEEDS, hashed
from dicepress.model.league import LoadedLeague

Trial = tuple[Pair, Outcome]
Known = Mapping[tuple[int, Pair], Outcome]
"""The results so far, by round and teams."""

_FEWEST_TRIALS, _MOST_TRIALS, _TRIAL_STEPS = 600, 6000, 400_000_000
_BATCHES, _MOST_IN_A_BATCH, _SIMULATED_MATCHES = 30, 100, 200_000
_FEWEST_TELLING, _WORTH_OF_FEW = 20, 100
"""Fewer titles than this cannot show how much batches differ, so the interval is then that of so few seasons."""
_PULL_TO_AVERAGE = 0.1
"""Keeps the strength of a team that wins every trial finite."""


class Chance(NamedTuple):
    share: float
    low: float
    high: float


def play_trials(matches: Matches, wanted: int | None) -> list[Trial]:
    """Whole rounds of a round robin, home and away, between the teams as entered. A quick game gets more of them."""
    rules, rounds, trials = matches.game.rules, round_robin(len(matches.loaded.names)), list[Trial]()
    players, spent = cache(matches.trial), 0
    for number in count():
        for pair in rounds[number // 2 % len(rounds)]:
            pair = (pair[1], pair[0]) if number % 2 else pair
            play, before = players(pair), rules.steps_taken
            trials.append((pair, play(hashed(f"trial {len(trials)}") % SEEDS)))
            spent += rules.steps_taken - before
        enough = wanted or (_FEWEST_TRIALS if spent > _TRIAL_STEPS else _MOST_TRIALS)
        if len(trials) >= enough and number % 2 and number >= 3:
            break
    return trials


def _logistic(lead: float) -> float:
    return 1 / (1 + exp(-max(-30, min(30, lead))))


class _Strengths:
    """The home side wins with the chance logistic(lead - margin), and the away side with logistic(-lead - margin).

    The lead is the difference in strength, plus any advantage of being at home. The margin leaves room for draws.
    """

    def __init__(self, teams: int, trials: Sequence[Trial]) -> None:
        self.of, self.doubt = [0.0] * teams, [0.0] * teams
        self.at_home = self.margin = 0.0
        self.played = Counter(pair for pair, _ in trials)
        self.taken: dict[Pair, float] = defaultdict(float)
        self.outcomes: dict[int | None, list[Outcome]] = defaultdict(list)
        for pair, outcome in trials:
            self.taken[pair] += 0.5 if outcome.winner is None else 1 - outcome.winner
            self.outcomes[outcome.winner].append(outcome)
        for side in 0, 1:
            self.outcomes[side] = self.outcomes[side] or [it.reversed() for it in self.outcomes[1 - side]]
        own = [[pair for pair in self.played if team in pair] for team in range(teams)]
        for _ in range(30):
            self._improve(own, len(self.outcomes[None]) / len(trials))

    def _chances(self, pair: Pair, of: Sequence[float]) -> tuple[float, float]:
        lead = of[pair[0]] - of[pair[1]] + self.at_home
        return _logistic(lead - self.margin), _logistic(-lead - self.margin)

    def _surplus(self, pairs: Sequence[Pair], team: int | None) -> tuple[float, float]:
        """How many more wins a team (or the home side) had than expected, and how fast strength raises that."""
        surplus = slope = 0.0
        for pair in pairs:
            home, away = self._chances(pair, self.of)
            surplus += (self.taken[pair] - self.played[pair] * (1 + home - away) / 2) * (-1 if team == pair[1] else 1)
            slope += self.played[pair] * (home * (1 - home) + away * (1 - away)) / 2
        return surplus, slope + _PULL_TO_AVERAGE

    def _improve(self, own: Sequence[Sequence[Pair]], draws: float) -> None:
        """One step of Newton's method for each unknown, none so long as to overshoot."""
        for team, pairs in enumerate(own):
            surplus, slope = self._surplus(pairs, team)
            self.of[team] += max(-1, min(1, (surplus - _PULL_TO_AVERAGE * self.of[team]) / slope))
            self.doubt[team] = sqrt((1 - draws) / slope)
        surplus, slope = self._surplus(list(self.played), None)
        self.at_home += max(-1, min(1, (surplus - _PULL_TO_AVERAGE * self.at_home) / slope))
        if draws:
            surplus = sum(
                times * (draws - 1 + sum(self._chances(pair, self.of))) for pair, times in self.played.items()
            )
            self.margin = max(0, self.margin + max(-1, min(1, surplus / (2 * slope))))

    def outcome(self, pair: Pair, of: Sequence[float], dice: Random, decisive: bool) -> Outcome:
        """Its score is that of some trial match with the same winner."""
        home, away = self._chances(pair, of)
        roll = dice.random() * (home + away if decisive or not self.outcomes[None] else 1)
        winner = 0 if roll < home else 1 if roll <= home + away else None
        alike = self.outcomes[winner]
        return alike[int(dice.random() * len(alike))] if alike else Outcome(winner if decisive else None, None)


def title_odds(
    loaded: LoadedLeague, trials: Sequence[Trial], known: Known, fixed: Mapping[int, Sequence[Pair]]
) -> list[Chance]:
    """Teams that end level on every tie-break each get a share of that season."""
    league, teams, errors = loaded.league, len(loaded.names), Random(0)
    strengths, knockout = _Strengths(teams, trials), league.kind == "knockout"
    length = teams if knockout else round_count(league, teams) * teams // (1 if league.kind == "swiss" else 2)
    seasons = max(5, min(_MOST_IN_A_BATCH, _SIMULATED_MATCHES // (2 * length * _BATCHES)))

    def shares(batch: int, of: Sequence[float]) -> list[float]:
        titles, dice = [0.0] * teams, Random(f"batch {batch}")

        def decide(number: int, home: int, away: int) -> Outcome:
            return known.get((number, (home, away))) or strengths.outcome((home, away), of, dice, knockout)

        for _ in range(seasons):
            first = Schedule(league, loaded.names, fixed).run(decide).standings.places()[0]
            for row in first:
                titles[row.team] += 1 / len(first)
        return [it / seasons for it in titles]

    batches = []
    for batch in range(_BATCHES):
        shifts = [errors.gauss(0, it) for it in strengths.doubt]
        varied = ([it + way * shift for it, shift in zip(strengths.of, shifts, strict=True)] for way in (1, -1))
        batches.append([shares(batch, it) for it in varied])
    return [_chance([(up[team], down[team]) for up, down in batches], seasons * _BATCHES) for team in range(teams)]


def _chance(shares: Sequence[tuple[float, float]], seasons: int) -> Chance:
    """From a team's share of the titles in both playings of each batch. The interval is that of an equal sample."""
    share = min(1.0, round(fmean(map(fmean, shares)), 9))
    luck, doubt = share * (1 - share), fmean(((up - down) / 2) ** 2 for up, down in shares)
    worth = max(1, round(luck / (doubt + luck / seasons))) if luck else seasons
    if min(share, 1 - share) * seasons < _FEWEST_TELLING:
        worth = min(worth, _WORTH_OF_FEW)
    return Chance(share, *wilson(Fraction(share), worth))
