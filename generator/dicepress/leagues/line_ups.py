"""A league's teams as they take the field, and what a match says of their players."""

from collections.abc import Collection, Iterator, Mapping
from random import Random
from typing import NamedTuple

from dicepress import model
from dicepress.evaluation.context import GameContext
from dicepress.evaluation.evaluator import Bindings
from dicepress.evaluation.squads import Squad
from dicepress.matches.codes import hashed
from dicepress.model.league import LoadedLeague, same_name
from dicepress.problems import ContentError, Text, mistake, suggest
from dicepress.resolver import Record, Value, show

Changes = tuple[tuple[int, dict[str, str] | None], ...]
"""For each absent player, his place on the roster, and the columns of his stand-in, or None if he has none."""


class Mention(NamedTuple):
    """One entry of a game's `leaders` or `casualties`."""

    side: int
    place: int | None
    """On the roster as it was entered. None for a stand-in, or for someone who is not on it."""
    name: str
    entry: Record


def rolled(game: GameContext, script: Text, bindings: Bindings, seed: str) -> Value:
    expression, needed = game.evaluator.expression(script, bindings)
    return expression.sampler(needed)(Random(hashed(f"{seed} {script}")))


def whole_number(entry: Record, key: str, default: int | None, script: Text) -> int:
    number = entry.get(key, default)
    if not isinstance(number, int):
        raise mistake(script, f"each entry's '{key}' must be a whole number, but one is {show(entry)[:60]}. Mend it.")
    return int(number)


class LineUps:
    def __init__(self, game: GameContext, loaded: LoadedLeague) -> None:
        assert game.game.match
        self.game, self.loaded, self.stand_in = game, loaded, game.game.match.league.stand_in

    def players(self, team: int) -> list[str]:
        typed = self.loaded.teams[team][1].players if team in self.loaded.teams else ()
        return [" ".join(it.get(Text("name"), f"#{at + 1}").split()) for at, it in enumerate(typed)]

    def place_of(self, team: int, name: Text) -> int | None:
        """Of a player that someone has typed. None if the team has no roster."""
        players = self.players(team)
        if players and same_name(name) not in map(same_name, players):
            raise mistake(name, f"{self.loaded.names[team]} has no player '{name}'. {suggest(name, players)}")
        return list(map(same_name, players)).index(same_name(name)) if players else None

    def team(self, team: int, changes: Changes) -> tuple[Text, model.Team]:
        key, entered = self.loaded.teams[team]
        players = dict(enumerate(entered.players))
        for place, columns in changes:
            if columns is None:
                del players[place]
            else:
                players[place] = {Text(name, key.where): Text(text, key.where) for name, text in columns.items()}
        # With other players it is kept under another id, so that it is not taken for an earlier version of the team.
        return Text(f"{key}_line_up", key.where) if changes else key, entered.model_copy(
            update={"players": tuple(players.values())}
        )

    def without(self, team: int, absent: Collection[int]) -> Changes:
        """Each has a stand-in, unless the game has no rule for those and the side can do without."""
        changes: dict[int, dict[str, str] | None] = {place: self._stand_in(team, place) for place in sorted(absent)}
        for place in changes if not self.stand_in else ():
            if len(self.players(team)) > 1 + list(changes.values()).count(None):
                fewer = {**changes, place: None}
                changes[place] = changes[place] if self._faults(team, tuple(fewer.items())) else None
        if changes and (faults := self._faults(team, tuple(changes.items()))):
            fault = f"with its stand-ins, {self.loaded.names[team]} is not a legal team: {faults}"
            raise mistake(self.stand_in or self.loaded.names[team], fault)
        return tuple(changes.items())

    def _faults(self, team: int, changes: Changes) -> str:
        try:
            Squad(self.game, *self.team(team, changes)).breaches().stop_if_any()
        except ContentError as error:
            return error.problems[0].message
        return ""

    def _stand_in(self, team: int, place: int) -> dict[str, str]:
        key, entered = self.loaded.teams[team]
        columns = {str(name): str(text) for name, text in entered.players[place].items()}
        if "name" in self.game.game.rosters[entered.roster].columns:
            columns["name"] = self.game.words("stand_in_for", player=self.players(team)[place])
        if not self.stand_in:
            return columns
        squad = Squad(self.game, key, entered)
        bindings = {**squad.names(), "player": Record(squad.players[place].values)}
        differences = rolled(self.game, self.stand_in, bindings, f"{self.loaded.league.seed} {entered.name} {place}")
        if not isinstance(differences, Record):
            raise mistake(self.stand_in, "this must give a record of columns, such as {strength: 8}. Mend it.")
        return columns | {name: str(it) if type(it) is int else show(it) for name, it in differences.items()}

    def mentions(self, listed: Value, script: Text, sides: Mapping[int, tuple[int, Changes]]) -> Iterator[Mention]:
        """`sides` has the team and line-up of each side of the match that is in the league."""
        if not isinstance(listed, tuple) or not all(isinstance(it, Record) and "player" in it for it in listed):
            raise mistake(script, 'this must give a list of records, each like {side: 0, player: "Ada"}. Mend it.')
        for entry in (it for it in listed if isinstance(it, Record)):
            side, player = whole_number(entry, "side", 0 if len(sides) == 1 else None, script), entry["player"]
            if side not in (0, 1):
                raise mistake(script, f"'side' is 0 for home and 1 for away, but here it is {side}. Mend it.")
            if side not in sides:
                continue
            team, changed = sides[side][0], dict(sides[side][1])
            fielded: list[tuple[int | None, str]] = [
                (None, columns.get("name", name)) if (columns := changed.get(place)) else (place, name)
                for place, name in enumerate(self.players(team))
                if changed.get(place, True) is not None
            ]
            if isinstance(player, int) and not 0 <= player < len(fielded):
                raise mistake(script, f"there is no player {player} in a side of {len(fielded)}. Count from 0.")
            named = (it for it in fielded if it[1] == player)
            place, name = fielded[player] if isinstance(player, int) else next(named, (None, show(player)))
            yield Mention(side, place, name, entry)
