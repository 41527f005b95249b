"""One fixture of a league, played by the game's own match."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from dicepress.evaluation.context import GameContext
from dicepress.leagues.line_ups import Changes, LineUps, rolled
from dicepress.leagues.results import LABELS, by_score
from dicepress.leagues.standings import Outcome
from dicepress.matches.setup import BadOption, MatchSetup
from dicepress.model.league import LoadedLeague
from dicepress.problems import Problems, mistake
from dicepress.resolver import Value, show


class Attempt(NamedTuple):
    """One playing of a fixture."""

    outcome: Outcome
    seen: Sequence[dict[str, Value]]
    """What the game's `league` keys see of each of its matches: one, or one for each side if they play alone."""


def check_league_keys(game: GameContext) -> None:
    """Finds the mistakes in a match's `league` keys that need no season to show them."""
    if not game.game.match:
        return
    keys, seen = game.game.match.league, [*game.game.match.options, "setup", "result", "events"]
    for script in filter(None, (*keys.leaders.values(), keys.casualties, keys.solo, keys.stand_in)):
        with game.project.carrying_on():
            game.evaluator.check(script, ["player", "players", "team"] if script is keys.stand_in else seen)


class Matches:
    """Sets up a league's matches."""

    def __init__(self, game: GameContext, loaded: LoadedLeague) -> None:
        assert game.game.match
        self.loaded, self.match, self.line_ups = loaded, game.game.match, LineUps(game, loaded)
        self.takes_teams = self.match.takes_teams
        self.game = game.project.with_teams(game.id, dict(loaded.teams.values()))
        """With every team as it was entered."""

    @property
    def can_be_rolled(self) -> bool:
        return not self.takes_teams or len(self.loaded.teams) == len(self.loaded.names)

    def check(self) -> None:
        problems = Problems()
        for team, name in enumerate(self.loaded.names):
            with problems.gathering():
                if team in self.loaded.teams:
                    self.game.team(self.loaded.teams[team][0])
                elif self.takes_teams and self.loaded.league.seed is not None:
                    raise mistake(
                        name,
                        f"{name} has no roster, so its matches cannot be rolled. Give it one, or remove 'seed'.",
                        "no_roster",
                    )
        problems.stop_if_any()
        if self.can_be_rolled:
            self.setups((0, 1))

    def setups(self, pair: Sequence[int], changes: Sequence[Changes] = ((), ())) -> list[MatchSetup]:
        """One match, or one for each side if they play alone."""
        game, options = self.game, self.loaded.league.options
        teams = dict(self.line_ups.team(*it) for it in zip(pair, changes, strict=True) if self.takes_teams)
        if teams and any(changes):
            game = game.project.with_teams(game.id, teams)
        sides = [list(teams)[side : side + 1] for side in (0, 1)] if self.match.league.solo else [list(teams)]
        try:
            return [MatchSetup(game, {str(key): it for key, it in options.items()}, ids) for ids in sides]
        except BadOption as error:
            raise mistake(next(key for key in options if key == error.option), str(error)) from None

    def attempt(self, pair: Sequence[int], setups: Sequence[MatchSetup], seeds: Sequence[int]) -> Attempt:
        solo, seen = self.match.league.solo, []
        for setup, seed in zip(setups, seeds, strict=True):
            made, result, events = setup.quick(seed)
            seen.append({**setup.options, "setup": made, "result": result, "events": events})
        if solo:
            score = self._score([rolled(self.game, solo, it, str(seed)) for it, seed in zip(seen, seeds, strict=True)])
            return Attempt(Outcome(by_score(score), score), seen)
        return Attempt(self._outcome(pair, show(result["winner"]), result["score"]), seen)

    def trial(self, pair: Sequence[int]) -> Callable[[int], Outcome]:
        """Gives the outcome between two teams at full strength for any seed, as quickly as can be."""
        setups = self.setups(pair)
        if self.match.league.solo:
            return lambda seed: self.attempt(pair, setups, (seed, seed + 1)).outcome
        play = setups[0].outcomes()
        return lambda seed: self._outcome(pair, (played := play(seed)).winner, played.score)

    def _score(self, numbers: Value | list[Value]) -> tuple[int, int]:
        match numbers:
            case [int(home), int(away), *_]:
                return int(home), int(away)
        fault = "a league needs a whole number for each of two sides' scores, such as [2, 1]"
        remedy = "If a side plays alone, say what it scores with 'solo', under 'league'."
        raise mistake(self.match.league.solo or self.match.play, f"{fault}. {remedy}")

    def _outcome(self, pair: Sequence[int], label: str, numbers: Value) -> Outcome:
        score = self._score(numbers)
        names = [str(self.loaded.names[team]) for team in pair]
        if label.lower() in LABELS:
            return Outcome(LABELS[label.lower()], score)
        return Outcome(names.index(label) if label in names else by_score(score), score)
