"""Decks of cards and character sheets: the frames that records are poured into."""

from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from dicepress.model.base import BLANK, Colour, Id, Markdown, Model, Origin, PlainText, Script, Tree, shorthand

_PICTURE_FILES = (".svg", ".png", ".jpg", ".jpeg", ".gif", ".webp")
_LONGEST_HEADING = 30
PART_KINDS = ("across", "down", "fields", "stats", "tracks", "slots", "notes", "portrait", "table", "text")


class Face(Model):
    """One side of a card. Each key can cite the card's `row`."""

    heading: Markdown = BLANK
    subheading: Markdown = BLANK
    picture: Markdown = BLANK
    """A picture's file. On a side that has nothing else, it covers the card."""
    stats: Annotated[dict[PlainText, Markdown], Field(max_length=24)] = {}
    """`Label: figure` pairs."""
    text: Markdown = BLANK
    foot: Markdown = BLANK


def _short_back(typed: object) -> object:
    """A back may be typed as just its picture, its heading or its text."""
    if not isinstance(typed, str):
        return typed
    if typed.lower().endswith(_PICTURE_FILES):
        return {"picture": typed}
    return {"heading" if len(typed) <= _LONGEST_HEADING and "{{" not in typed else "text": typed}


class Deck(Face):
    title: PlainText
    source: Tree = Field(None, alias="from")
    """A table, generator or team; an expression that gives a list; or a list of rows. Left out, there is one card."""
    when: Script = BLANK
    """True of each `row` that is to have a card."""
    copies: Script = BLANK
    """How many of each card."""
    size: PlainText = BLANK
    """poker, bridge, tarot, mini, or a width and height such as 63x88mm."""
    landscape: bool = False
    back: Annotated[Face, BeforeValidator(_short_back, json_schema_input_type=Face | str)] | None = None
    accent: Colour | None = None
    origin: Origin | None = None
    """Whose the cards are. Left out, it is that of their table or generator."""


class Blank(Model):
    """A labelled place on a character sheet."""

    label: PlainText
    derive: Script = BLANK
    """Worked out from the `character`, or in a table from the `item`, and never typed."""
    width: Annotated[float, Field(ge=0.1, le=20)] = 1
    """Its share of the row."""


class Track(Model):
    """Boxes to tick. A character's number under its id is how many are ticked."""

    label: PlainText
    boxes: Script
    """How many there are."""
    limit: Script = BLANK
    """How many of them this `character` has. The rest are faint."""


Blanks = Annotated[dict[Id, Annotated[Blank, shorthand("label", Blank)]], Field(max_length=24)]


class SheetPart(Model):
    title: PlainText = BLANK
    width: Annotated[float, Field(ge=0.1, le=20)] = 1
    """Its share of the row, among parts that stand across."""
    lines: Script = BLANK
    """How many slots, lines of notes or rows it has, or how tall a portrait is."""
    across: Annotated[tuple["SheetPart", ...], Field(max_length=6)] = ()
    """Parts that stand side by side."""
    down: tuple["SheetPart", ...] = ()
    """Parts that stand one under another."""
    fields: Blanks = {}
    """A row of lines to write on."""
    stats: Blanks = {}
    """A row of boxes for figures."""
    tracks: dict[Id, Track] = {}
    slots: Id | None = None
    """Numbered lines, for the character's list of this name."""
    notes: Id | None = None
    """Ruled lines, for the character's text of this name."""
    portrait: Id | None = None
    """A frame, for the character's picture of this name."""
    table: Id | None = None
    """A small table, for the character's list of records of this name."""
    columns: Blanks = {}
    text: Markdown = BLANK
    """A reminder of the rules."""

    @property
    def kind(self) -> str:
        return next(kind for kind in PART_KINDS if getattr(self, kind))

    @model_validator(mode="after")
    def _is_of_one_kind(self) -> Self:
        if sum(bool(getattr(self, kind)) for kind in PART_KINDS) != 1:
            raise ValueError(f"a part of a sheet has just one of: {', '.join(PART_KINDS)}. Start each with '- '.")
        if bool(self.table) != bool(self.columns):
            raise ValueError("'table' goes with 'columns'. Give both.")
        return self


def _per_page(typed: object) -> int:
    if typed not in ("1", "2", "4"):
        raise ValueError("a page holds 1, 2 or 4 character sheets. Choose one of those.")
    return int(str(typed))


PerPage = Annotated[Literal[1, 2, 4], BeforeValidator(_per_page)]


class CharacterSheet(Model):
    title: PlainText
    parts: Annotated[tuple[SheetPart, ...], Field(min_length=1)]
    """From top to bottom, under the title and the character's `name`."""
    characters: tuple[dict[PlainText, Tree], ...] = ()
    """Characters that are typed in."""
    source: Tree = Field(None, alias="from")
    """Further characters: a generator, table or team, or an expression that gives a list."""
    per_page: PerPage = 1
    blanks_per_page: PerPage | None = None
    """For the blank form, if it differs."""
    foot: Markdown = BLANK
