"""What a team may be, and the teams built that way."""

from typing import Annotated

from pydantic import Field

from dicepress.model.base import BLANK, Id, Markdown, Model, PlainText, Script, Tree, shorthand
from dicepress.model.entries import Block


class Column(Model):
    label: PlainText
    number: bool = False
    """It must be a whole number."""
    choices: Tree = None
    """A list, or the id of the look-up table whose rows name the choices."""
    default: PlainText | None = None
    """Used when nothing is typed. Without one, text is blank and a number or choice must be given."""
    derive: Script = BLANK
    """Computed from `player`, `players` and `team`, and never typed."""
    total: bool = False
    hidden: bool = False
    """Not printed."""
    width: Annotated[int, Field(ge=1, le=80)] | None = None
    """Room on the blank form, in letters."""


class Limit(Model):
    each: Script = BLANK
    """True of every `player`."""
    count: Script = BLANK
    """Which players to count against `at_most` and `at_least`."""
    at_most: Script = BLANK
    at_least: Script = BLANK
    require: Script = BLANK
    """True of the `team` and its `players`."""
    message: Markdown
    """What is wrong and how to mend it."""


Columns = dict[Id, Annotated[Column, shorthand("label", Column)]]


class Roster(Block):
    text: Markdown = BLANK
    lines: Script
    """How many players the blank form has room for."""
    positions: PlainText = BLANK
    """A look-up table: a player's `position` picks the row that fills in his columns."""
    fields: Columns = {}
    """Facts about the whole team."""
    columns: Columns
    """Facts about each player."""
    limits: tuple[Limit, ...] = ()
    show: tuple[PlainText, ...] = ()
    """Tables and briefs to print under the form."""


class Team(Model):
    roster: PlainText
    name: PlainText
    text: Markdown = BLANK
    fields: dict[PlainText, PlainText] = {}
    players: tuple[dict[PlainText, PlainText], ...]
