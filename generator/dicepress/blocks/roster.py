"""Blank forms for a team."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import ClassVar

from dicepress import model
from dicepress.blocks.kind import BlockKind
from dicepress.evaluation import records
from dicepress.evaluation.citations import parse_question
from dicepress.evaluation.context import GameContext
from dicepress.evaluation.squads import MAX_LINES, Columns, count_of, is_number
from dicepress.problems import Text, mistake


@dataclass(frozen=True)
class Entry:
    """A column or field of a roster."""

    id: str
    label: str
    number: bool
    width: int | None
    value: str = ""
    """A field's value, or a column's total."""
    totalled: bool = False


@dataclass(frozen=True, kw_only=True)
class Roster(records.Block):
    """A blank form, or with `players` a filled one whose title is the team's name."""

    template: ClassVar[str] = "roster.html"

    form_title: str
    lines: int
    fields: tuple[Entry, ...]
    columns: tuple[Entry, ...]
    players: tuple[tuple[str, ...], ...] = ()
    beside: tuple[records.Block, ...] = ()
    note: str = ""


def printed_columns(columns: Columns, values: Mapping[str, str]) -> tuple[Entry, ...]:
    return tuple(
        Entry(str(name), str(it.label), is_number(it), it.width, values.get(name, ""), it.total)
        for name, it in columns.items()
        if not it.hidden
    )


def resolve(game: GameContext, name: Text, roster: model.Roster) -> Roster:
    lines = count_of(game, roster.lines, {})
    if not 0 < lines <= MAX_LINES:
        raise mistake(roster.lines, f"a form has from 1 to {MAX_LINES} lines, not {lines}.")
    tests = [text for it in roster.limits for text in (it.each, it.count, it.at_most, it.at_least, it.require)]
    derived = [parse_question(it.derive).expression for it in (*roster.fields.values(), *roster.columns.values())]
    for text in filter(None, tests + derived):
        with game.project.carrying_on():
            game.evaluator.check(text, ("team", "players", "player", *re.findall(r"q\d+_+", text)))
    return Roster(
        **game.heading(name, roster),
        form_title=str(roster.title),
        lines=lines,
        fields=printed_columns(roster.fields, {}),
        columns=printed_columns(roster.columns, {}),
        beside=game.blocks(roster.show),
    )


KIND = BlockKind("rosters", model.Roster, resolve, order=80, in_book=lambda game, name: False)
