"""The table, from the results so far."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from typing import NamedTuple

from dicepress.matches.codes import hashed
from dicepress.model.league import League

_USUAL_TIE_BREAKS = ("difference", "scored", "head-to-head", "wins")


class Outcome(NamedTuple):
    winner: int | None
    """0 for home, 1 for away, and None for a draw."""
    score: tuple[int, int] | None
    """None for a walkover."""

    def reversed(self) -> "Outcome":
        return Outcome(None if self.winner is None else 1 - self.winner, self.score and (self.score[1], self.score[0]))


@dataclass(slots=True)
class Standing:
    team: int
    won: int = 0
    drawn: int = 0
    lost: int = 0
    byes: int = 0
    scored: int = 0
    conceded: int = 0
    points: float = 0
    out_in: int = 0
    """The round of a knockout that it lost in, if any."""
    against: list[tuple[int, float]] = field(default_factory=list)
    """Each opponent, and the points taken from that match."""

    @property
    def played(self) -> int:
        return self.won + self.drawn + self.lost


def tie_breaks(league: League) -> Sequence[str]:
    if league.tie_breaks is not None:
        return league.tie_breaks
    return ("opponents", *_USUAL_TIE_BREAKS) if league.kind == "swiss" else _USUAL_TIE_BREAKS


def bye_points(league: League) -> float:
    return league.points.win * (league.kind == "swiss") if league.points.bye is None else league.points.bye


class Standings:
    def __init__(self, league: League, names: Sequence[str]) -> None:
        self.league, self.names = league, names
        self.teams = [Standing(team) for team in range(len(names))]

    def add(self, round_number: int, home: int, away: int, outcome: Outcome) -> None:
        points, (winner, score) = self.league.points, outcome
        for side, (row, other) in enumerate(((self.teams[home], away), (self.teams[away], home))):
            if winner is None:
                row.drawn, taken = row.drawn + 1, points.draw
            elif winner == side:
                row.won, taken = row.won + 1, points.win
            else:
                row.lost, taken = row.lost + 1, points.loss
                row.out_in = round_number if self.league.kind == "knockout" else 0
            row.points += taken
            row.against.append((other, taken))
            if score:
                row.scored, row.conceded = row.scored + score[side], row.conceded + score[1 - side]

    def add_bye(self, team: int) -> None:
        self.teams[team].byes += 1
        self.teams[team].points += bye_points(self.league)

    def opponents_points(self, row: Standing) -> float:
        return sum(self.teams[other].points for other, _ in row.against)

    def places(self) -> list[list[Standing]]:
        """From the top, the teams in each place. Those level on every tie-break share one, in the order entered."""
        if self.league.kind == "knockout":
            return _ranked(self.teams, lambda row: row.out_in or len(self.teams))
        rules = tie_breaks(self.league)
        return [it for level in _ranked(self.teams, lambda row: row.points) for it in self._parted(level, rules)]

    def _parted(self, level: list[Standing], rules: Sequence[str]) -> list[list[Standing]]:
        if len(level) == 1 or not rules:
            return [level]
        groups = _ranked(level, lambda row: self._merit(rules[0], row, level))
        # Those who are still level compare their matches with each other again, without the rest.
        again = rules[0] == "head-to-head" and len(groups) > 1
        return [it for group in groups for it in self._parted(group, rules if again else rules[1:])]

    def _merit(self, rule: str, row: Standing, level: list[Standing]) -> float:
        match rule:
            case "head-to-head":
                rivals = {it.team for it in level}
                return sum(taken for other, taken in row.against if other in rivals)
            case "opponents":
                return self.opponents_points(row)
            case "lots":
                return hashed(f"lots {self.league.seed} {self.names[row.team]}")
        difference = row.scored - row.conceded
        return {"difference": difference, "scored": row.scored, "conceded": -row.conceded, "wins": row.won}[rule]


def _ranked(rows: list[Standing], merit: Callable[[Standing], float]) -> list[list[Standing]]:
    # Rounding makes tenths of a point add up alike in any order.
    merits = {row.team: -round(merit(row), 6) for row in rows}
    ordered = sorted(rows, key=lambda row: merits[row.team])
    return [list(group) for _, group in groupby(ordered, lambda row: merits[row.team])]
