"""Runs a league round by round. It serves for the real season and for simulated ones, whose results differ."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from dicepress.leagues.pairing import BYE, Pair, bracket, round_robin, swiss
from dicepress.leagues.standings import Outcome, Standings, bye_points
from dicepress.model.league import League

Decide = Callable[[int, int, int], Outcome | None]
"""Gives the outcome of a round's match between a home and an away team, or None if it has not been played."""


class Round(NamedTuple):
    number: int
    pairs: Sequence[Pair]
    """Those that are known so far."""
    byes: Sequence[int]


def round_count(league: League, teams: int) -> int:
    if league.kind == "round-robin":
        return len(round_robin(teams)) * (2 if league.meet == "twice" else 1)
    return league.rounds or (teams - 1).bit_length()


class Schedule:
    def __init__(self, league: League, names: Sequence[str], fixed: Mapping[int, Sequence[Pair]] = {}) -> None:
        """`fixed` has, for some rounds of a Swiss league, pairs that must meet in them."""
        self.league, self.count, self.fixed = league, len(names), fixed
        self.length = round_count(league, self.count)
        self.standings = Standings(league, names)
        self.rounds: list[Round] = []
        self.draw: list[list[int | None]] = [list(bracket(self.count))]
        """In a knockout, who is on each line of the bracket in each round, if that is known. The winner comes last."""
        self.finished = True
        """Every match so far has a result."""

    def run(self, decide: Decide) -> "Schedule":
        for number in range(1, self.length + 1):
            if self.league.kind == "swiss" and not self.finished:
                break
            pairs = self._pairs(number)
            byes = [max(pair) for pair in pairs if BYE in pair]
            self.rounds.append(Round(number, [pair for pair in pairs if BYE not in pair], byes))
            through, played = set(byes), False
            for home, away in self.rounds[-1].pairs:
                if outcome := decide(number, home, away):
                    self.standings.add(number, home, away, outcome)
                    through.add(away if outcome.winner else home)
                played, self.finished = played or bool(outcome), self.finished and bool(outcome)
            for team in byes if played else ():
                self.standings.add_bye(team)
            if self.league.kind == "knockout":
                self.draw.append([next((it for it in tie if it in through), None) for tie in self._ties()])
        return self

    def out_of_the_running(self) -> set[int]:
        """The teams that are knocked out, or cannot catch the leader even with the best of every round left."""
        points, rows = self.league.points, self.standings.teams
        if self.league.kind == "knockout":
            return {row.team for row in rows if row.out_in}
        takings = points.win, points.draw, points.loss, bye_points(self.league)
        left = [self.length - row.played - row.byes for row in rows]
        assured = max(row.points + left[row.team] * min(takings) for row in rows)
        return {row.team for row in rows if round(row.points + left[row.team] * max(takings) - assured, 6) < 0}

    def _pairs(self, number: int) -> Sequence[Pair]:
        if self.league.kind == "knockout":
            # Who is at home depends on nothing but the two teams and the round, so no other result can change it.
            known = [sorted((one, other)) for one, other in self._ties() if one is not None and other is not None]
            return [(first, second) if number % 2 else (second, first) for first, second in known]
        if self.league.kind == "swiss":
            return self._swiss(number)
        leg, at = divmod(number - 1, len(round_robin(self.count)))
        pairs = [(away, home) if leg else (home, away) for home, away in round_robin(self.count)[at]]
        return [*pairs, (at, BYE)] if self.count % 2 else pairs

    def _ties(self) -> list[tuple[int | None, int | None]]:
        return list(zip(self.draw[-1][::2], self.draw[-1][1::2], strict=True))

    def _swiss(self, number: int) -> list[Pair]:
        fixed = self.fixed.get(number, ())
        taken = {team for pair in fixed for team in pair}
        if len(taken) < self.count - 1:
            # A result typed for a match of the usual pairing must leave the rest of the round as it is.
            usual = self._paired(number, set())
            if all(pair in usual or pair[::-1] in usual for pair in fixed):
                return usual
        return [*fixed, *self._paired(number, taken)]

    def _paired(self, number: int, without: set[int]) -> list[Pair]:
        order = [row.team for place in self.standings.places() for row in place if row.team not in without]
        if number == 1:  # The top half meets the bottom half.
            half = len(order) // 2
            order = [
                *(team for pair in zip(order[:half], order[half:], strict=False) for team in pair),
                *order[2 * half :],
            ]
        earlier = [pair for it in self.rounds for pair in (*it.pairs, *((team, BYE) for team in it.byes))]
        met = {*earlier, *(pair[::-1] for pair in earlier)}
        lead, last = [0] * self.count, [0] * self.count
        for home, away in (pair for pair in earlier if BYE not in pair):
            lead[home], lead[away], last[home], last[away] = lead[home] + 1, lead[away] - 1, 1, -1
        # Two teams that are both overdue at home, or both overdue away, are kept apart if they can be.
        overdue = [team for team in order if abs(lead[team]) > 1]
        unwanted = met | {(one, other) for one in overdue for other in overdue if lead[one] * lead[other] > 0}
        # Until half the teams have been met, there is always a way to pair the next round.
        look_ahead = self.count // 2 <= number < self.length and not without
        if look_ahead or not unwanted.isdisjoint(pairs := swiss(order, unwanted)):
            pairs = swiss(order, met, look_ahead)
        # At home is the team that has been there less, then the one that was away last. Failing that, they take turns.
        return [
            (one, other) if (lead[one], last[one], at % 2) <= (lead[other], last[other], 0) else (other, one)
            for at, (one, other) in enumerate(pairs)
        ]
