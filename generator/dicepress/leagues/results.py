"""The results that were typed into a league's file, checked and found by their fixtures."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from dicepress.leagues.pairing import Pair
from dicepress.leagues.schedule import Round, round_count
from dicepress.leagues.standings import Outcome
from dicepress.model.league import LoadedLeague, Result, same_name
from dicepress.problems import Problems, Text, mistake, suggest


class Typed(NamedTuple):
    result: Result
    pair: Pair
    outcome: Outcome | None
    """None if it only fixes a Swiss pairing."""


class TypedResults:
    def __init__(self, loaded: LoadedLeague) -> None:
        self.loaded, self.league = loaded, loaded.league
        self._numbers = {str(key): team for team, (key, _) in loaded.teams.items()}
        self._numbers |= {same_name(name): team for team, name in enumerate(loaded.names)}
        self._unused: dict[frozenset[int], list[Typed]] = defaultdict(list)
        self.fixed: dict[int, list[Pair]] = defaultdict(list)
        """The pairs of each round of a Swiss league."""
        problems = Problems()
        for result in self.league.results:
            with problems.gathering():
                typed = self._checked(result)
                self._unused[frozenset(typed.pair)].append(typed)
        problems.stop_if_any()

    def team(self, name: Text, among: Sequence[int] = ()) -> int:
        names = [self.loaded.names[it] for it in among] or self.loaded.names
        team = self._numbers.get(same_name(name))
        if team is None or (among and team not in among):
            raise mistake(
                name, f"there is no team '{name}' in this {'match' if among else 'league'}. {suggest(name, names)}"
            )
        return team

    def _checked(self, result: Result) -> Typed:
        pair, kind = (self.team(result.home), self.team(result.away)), self.league.kind
        if pair[0] == pair[1]:
            raise mistake(result.away, "a team cannot play itself. Correct one of the names.")
        if result.round and result.round > (last := round_count(self.league, len(self.loaded.names))):
            raise mistake(result.home, f"this league's last round is {last}. Correct 'round'.")
        if kind == "swiss":
            if not result.round:
                raise mistake(result.home, "a result in a Swiss league needs its round. Add 'round: …'.")
            if busy := [it for other in self.fixed[result.round] for it in other if it in pair]:
                fault = f"{self.loaded.names[busy[0]]} already has a match in round {result.round}. Correct one."
                raise mistake(result.home, fault)
            self.fixed[result.round].append(pair)
        if not (result.score or result.winner):
            if result.casualties or result.leaders:
                raise mistake(result.home, "this match has no result yet. Add a 'score', such as 3-1.")
            return Typed(result, pair, None)
        winner = self._winner(result, pair)
        if winner is None and kind == "knockout":
            raise mistake(
                result.home,
                "a knockout match needs a winner. Add 'winner:' and the team that went through.",
                "no_winner",
            )
        return Typed(result, pair, Outcome(winner, result.score))

    def _winner(self, result: Result, pair: Pair) -> int | None:
        if not result.winner:
            return by_score(result.score or (0, 0))
        if same_name(result.winner) not in self._numbers and result.winner.lower() in LABELS:
            return LABELS[result.winner.lower()]
        return pair.index(self.team(result.winner, pair))

    def entry(self, round_number: int, home: int, away: int) -> Typed | None:
        """Uses up what was typed for a fixture. Where teams meet only once, it may be either way round."""
        waiting = self._unused[frozenset((home, away))]
        for typed in waiting:
            as_listed = typed.pair == (home, away)
            if typed.result.round == round_number or (
                not typed.result.round and (as_listed or self.league.meet == "once")
            ):
                waiting.remove(typed)
                return typed
        return None

    def take(self, round_number: int, home: int, away: int) -> tuple[Result, Outcome] | None:
        """The result for a fixture, with the home side's score first."""
        typed = self.entry(round_number, home, away)
        if not typed or not typed.outcome:
            return None
        return typed.result, typed.outcome if typed.pair == (home, away) else typed.outcome.reversed()

    def refuse_unused(self, rounds: Sequence[Round]) -> None:
        problems, names = Problems(), self.loaded.names
        for result, pair, _ in (typed for waiting in self._unused.values() for typed in waiting):
            both = f"{names[pair[0]]} and {names[pair[1]]}"
            meetings = [it.number for it in rounds if pair in it.pairs or pair[::-1] in it.pairs]
            if self.league.kind == "swiss":
                fault = f"round {result.round} cannot be paired until round {len(rounds)} is complete. Add its results."
            elif not meetings:
                fault = f"{both} do not meet, on the results so far. Correct this result or an earlier one."
            elif result.round and result.round not in meetings:
                fault = f"{both} meet in round {' and '.join(map(str, meetings))}. Correct 'round', or leave it out."
            else:
                fault = f"this match between {both} already has a result. Remove one, or check who was at home."
            problems.add(result.home, fault)
        problems.stop_if_any()


LABELS = {"home": 0, "away": 1, "draw": None}


def by_score(score: tuple[int, int]) -> int | None:
    return None if score[0] == score[1] else int(score[1] > score[0])
