"""A subject is the record that one card, character sheet or line of a generator is about.

The frame cites it as `row`, `result`, `player` or `character`, whichever reads best.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from dicepress.chances.formats import usual
from dicepress.evaluation.citations import located
from dicepress.evaluation.context import GameContext, Room
from dicepress.evaluation.evaluator import Bindings
from dicepress.evaluation.records import Cited, Prose
from dicepress.model.scalars import typed
from dicepress.model.table_rows import ParsedTable
from dicepress.problems import Place, Text, place_of
from dicepress.resolver import Record, Value
from dicepress.words import Words

NAMES = ("row", "result", "player", "character")
_PLAIN_FIELD = re.compile(rf"(?<!\\)\{{\{{\s*(?:{'|'.join(NAMES)})(?:\.(\w+))?\s*\}}\}}")


@dataclass(frozen=True)
class Subject:
    value: Value
    where: Place
    as_typed: Mapping[str, Any] = field(default_factory=dict)
    """Those of its fields that an author typed. They print as typed, with their Markdown."""
    others: Bindings = field(default_factory=dict)
    """What else its frame can cite, such as its `number`."""
    formatted: Mapping[str, str] = field(default_factory=dict)
    """The fields of a team's player, as its roster prints them."""

    @property
    def fields(self) -> Mapping[str, Value]:
        return self.value if isinstance(self.value, Record) else {"text": self.value}

    @property
    def bindings(self) -> Bindings:
        return {**self.others, **dict.fromkeys(NAMES, self.value)}

    def printed(self, game: GameContext, name: str) -> Prose:
        """One of its fields. Empty if it has none of that name."""
        if isinstance(source := self.as_typed.get(name), Text):
            return game.prose(source)
        return plain(self.formatted.get(name, self.fields.get(name)), self.where, game.words)

    def listed(self, name: str) -> list["Subject"]:
        """The items of a field that holds a list. Anything else is a list of one."""
        if (source := self.as_typed.get(name)) is not None:
            return [typed_subject(it) for it in (source if isinstance(source, list) else [source]) if it != ""]
        value = self.fields.get(name, ())
        return [Subject(it, self.where) for it in (value if isinstance(value, tuple) else [value])]

    def fill(self, game: GameContext, frame: str, room: Room = "inline") -> Prose:
        """Some prose with its citations of this subject worked out."""
        text, done, parts = located(frame), 0, []
        for found in _PLAIN_FIELD.finditer(text):
            if (name := found[1] or "text") in self.fields and (
                found[1] is None or name in self.as_typed or name in self.formatted
            ):
                parts += [game.prose(text.part(done, found.start()), self.bindings, room), self.printed(game, name)]
                done = found.end()
        parts.append(game.prose(text.part(done), self.bindings, room))
        pieces = tuple(piece for part in parts for piece in part.pieces if piece != Cited(""))
        return Prose(pieces, text.where, tuple(picture for part in parts for picture in part.pictures))


def plain(value: Value, where: Place, words: Words) -> Prose:
    return Prose((Cited(usual(value, words)),) if value not in (None, "", ()) else (), where)


def typed_subject(tree: object) -> Subject:
    """One that is typed out where it is used."""
    fields = {str(name): it for name, it in tree.items()} if isinstance(tree, dict) else {"text": tree}
    return Subject(typed(tree), place_of(next(iter(tree), tree) if isinstance(tree, dict) else tree), fields)


def row_as_typed(table: ParsedTable, position: int) -> dict[str, Text]:
    """Its cells under the names that procedures know them by."""
    row = table.rows[position]
    first = {"text": row.cells[0]} if row.cells else {}
    return {"key": row.key, **first, **dict(zip(table.fields, row.cells, strict=True))}


def numbered(game: GameContext, subject: Subject, number: int) -> Subject:
    """Its frame can cite its place in the list as `number`, unless the game has a value of that name."""
    place = {} if "number" in game.evaluator.values else {"number": number}
    return replace(subject, others={**subject.others, **place})
