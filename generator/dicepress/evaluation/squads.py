"""Teams as typed to teams with their columns filled in and added up, and held to their roster's limits."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache, partial
from typing import Any

from dicepress import model
from dicepress.chances.formats import usual
from dicepress.evaluation.context import GameContext
from dicepress.evaluation.evaluator import Bindings
from dicepress.model.scalars import typed
from dicepress.problems import Place, Problems, Text, mistake, nearest, suggest
from dicepress.resolver import Record, Value

MAX_LINES = 500
Columns = Mapping[Text, model.Column]


@dataclass
class Line:
    """A player, or the facts about a whole team: each value, and how it is printed."""

    where: Place
    values: dict[str, Value] = field(default_factory=dict)
    printed: dict[str, str] = field(default_factory=dict)

    def put(self, name: str, value: Value, text: str) -> None:
        self.values[str(name)], self.printed[str(name)] = value, str(text)


class Squad:
    """One team, worked out. Mistakes in what was typed are raised; `breaches` lists the limits that it breaks."""

    def __init__(self, game: GameContext, name: Text, team: model.Team) -> None:
        if team.roster not in game.game.rosters:
            raise mistake(
                team.roster,
                f"there is no roster '{team.roster}'. {suggest(team.roster, game.game.rosters)}",
                subject=team.roster,
            )
        self.game, self.team, self.roster = game, team, game.game.rosters[team.roster]
        if len(team.players) > MAX_LINES:
            raise mistake(name, f"a team may list at most {MAX_LINES} players. Split it.")
        problems = Problems()
        self._rows = cache(partial(rows_by_key, game))
        called = " ".join(team.name.split())  # A pasted no-break space would make it another name.
        self.facts = Line(name.where, {"name": called, "roster": str(team.roster)}, {"name": called})
        self._read(self.facts, team.fields, self.roster.fields, problems)
        self.players = [self._player(typed, problems) for typed in team.players]
        problems.stop_if_any()
        for lines, columns in ((self.players, self.roster.columns), ([self.facts], self.roster.fields)):
            for column_id, column in columns.items():
                names = self.names() if column.derive else {}
                for line in lines if column.derive else ():
                    answer = game.evaluator.answer(column.derive, {**names, "player": Record(line.values)})
                    line.put(column_id, answer.value, answer.text)

    @property
    def record(self) -> Record:
        return Record({**self.facts.values, "players": tuple(Record(player.values) for player in self.players)})

    def names(self) -> Bindings:
        team = self.record
        return {"team": team, "players": team["players"]}

    def _player(self, typed: Mapping[Text, Text], problems: Problems) -> Line:
        line = Line(next((key.where for key in typed), self.facts.where))
        if self.roster.positions:
            rows, found = self._rows(self.roster.positions), None
            with problems.gathering():
                found = _choose(
                    typed.get(Text("position")) or Text("", line.where), list(rows), "position", self.roster.positions
                )
            if found is None:
                return line
            cells = {name: value for name, value in rows[found].items() if value not in ("", "—", "–", "-")}
            for name, value in {**cells, "position": found}.items():
                line.put(name, value, usual(value, self.game.words))
        self._read(line, typed, self.roster.columns, problems)
        return line

    def _read(self, line: Line, typed: Mapping[Text, Text], columns: Columns, problems: Problems) -> None:
        misspelt = set()
        for name in typed.keys() - columns.keys() - ({"position"} if "position" in line.values else set()):
            misspelt.add(nearest(name, columns))
            hint = suggest(name, columns)
            squeezed = ":" in name and not typed[name]
            remedy = "Put a space after the colon." if squeezed else "Quote any text that holds a comma."
            problems.add(name, f"unknown key '{name}'. {hint} {'' if typed[name] else remedy}".rstrip())
        for name, column in columns.items():
            text = typed.get(name) or None
            if text is None and name in misspelt:
                continue
            with problems.gathering():
                if column.derive and text is not None:
                    raise mistake(text, f"'{name}' is worked out for you. Remove it.")
                if name in line.values and text is not None and name != "position":
                    if self._value(name, column, text) != line.values[name]:
                        raise mistake(text, f"'{name}' is {line.printed[name]} for this position. Remove it.")
                elif name not in line.values and not column.derive:
                    text = text or column.default or Text("", line.where)
                    value = self._value(name, column, text)
                    line.put(name, value, text if _is_signed(text) else usual(value, self.game.words))

    def _value(self, name: str, column: model.Column, text: Text) -> Value:
        if column.choices:
            return typed(_choose(text, choices_of(self._rows, column.choices), name))
        if not is_number(column):
            return " ".join(text.split())
        value = typed(text)
        # "60.000" is sixty thousand in much of Europe and sixty elsewhere.
        if type(value) is not int or "." in text:
            fault = f"'{text}' is not a whole number" if text else f"'{name}' is missing"
            raise mistake(
                text,
                f"{fault}. Write '{name}: ' and a number in digits, such as 12 or 60000.",
                "no_number",
                column.label,
            )
        return value

    def breaches(self) -> Problems:
        problems, names, evaluator = Problems(), self.names(), self.game.evaluator
        for limit in self.roster.limits:
            if limit.require:
                if not evaluator.evaluate(limit.require, names):
                    problems.add(self.facts.where, self.game.line(limit.message, names))
                continue
            each = [(line.where, {**names, "player": Record(line.values)}) for line in self.players]
            tested = [(it, evaluator.evaluate(limit.each or limit.count, it[1])) for it in each]
            found = [it for it, passes in tested if bool(passes) == bool(limit.count)]
            if limit.at_least and len(found) < count_of(self.game, limit.at_least, names):
                problems.add(self.facts.where, self.game.line(limit.message, names))
            if limit.each or limit.at_most:
                most = count_of(self.game, limit.at_most, names) if limit.count else 0
                for where, bound in found[most : most + 1] if limit.count else found:
                    problems.add(where, self.game.line(limit.message, bound))
        return problems


def rows_by_key(game: GameContext, table: Text) -> dict[str, Record]:
    rows = game.evaluator.listed(Text(f"rows({table})", table.where))
    return {usual(row["key"]): row for row in rows if isinstance(row, Record)}


def choices_of(rows: Callable[[Text], Iterable[str]], given: Any) -> list[str]:
    """`given` is a list of choices, or the id of the table whose `rows` name them."""
    return list(rows(given) if isinstance(given, Text) else map(str, given or ()))


def _is_signed(text: str) -> bool:
    return bool(re.fullmatch(r"[+0]\d+", text))


def is_number(column: model.Column) -> bool:
    return column.number or column.total or (column.default is not None and type(typed(column.default)) is int)


def _choose(text: Text, choices: list[str], name: str, table: str = "") -> str:
    for choice in choices:
        if choice.casefold().split() == text.casefold().split() or typed(choice) == typed(text):
            return choice
    listed = f", which takes them from the table '{table}'" if table else ""
    fault = f"there is no {name} '{text}' on this roster{listed}" if text else f"'{name}' is missing"
    raise mistake(text, f"{fault}. {suggest(text, choices)}", subject=table)


def count_of(game: GameContext, text: Text, bindings: Bindings) -> int:
    count = game.evaluator.evaluate(text, bindings)
    if not isinstance(count, int) or count < 0:
        raise mistake(text, f"a count belongs here, but this gives '{usual(count)}'. Make it a whole number.")
    return count
