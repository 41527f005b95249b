"""A whole game: its manifest, and the sections that its files add up to."""

from collections.abc import Mapping
from typing import Annotated, Any, ClassVar, Self

from pydantic import Field, model_validator

from dicepress.model.base import (
    BLANK,
    FORMAT,
    Colour,
    GameId,
    Id,
    Language,
    Markdown,
    Model,
    Origin,
    PlainText,
    Script,
    Tree,
    WordList,
)
from dicepress.model.design import Design
from dicepress.model.entries import Block, Rule, Table
from dicepress.model.frames import CharacterSheet, Deck
from dicepress.model.match_section import USUAL_MATCHES, Match, Strip
from dicepress.model.rosters import Roster, Team
from dicepress.problems import Text


class Procedure(Model):
    inputs: Script = BLANK
    """Such as `skill, bonus=0`."""
    steps: Script
    about: PlainText = BLANK


class Claim(Model):
    text: PlainText
    """What the figure is."""
    figure: Script = BLANK
    case: dict[Id, PlainText] | None = None
    """Instead of `figure`: the win rate of matches under these options and values, as in a row of a balance table."""
    stated: PlainText = BLANK
    """Such as `1 in 360`, `35.5%`, `4/36` or `26.5`. It must be right to the precision given."""
    above: Script = BLANK
    """Instead of `stated`: a figure, such as `50%` or `mean(toss())`, that this one is greater than."""
    below: Script = BLANK
    beats: dict[Id, PlainText] | None = None
    """Instead of `stated`: another case, whose win rate is lower."""
    winner: PlainText = Text("home")
    """Whose wins are counted in `case` and `beats`."""
    count: Annotated[int, Field(ge=10, le=20_000)] = USUAL_MATCHES
    """How many matches are simulated for each."""
    origin: Origin = "source"
    printed: bool = True
    """False if it is only a check, with nothing to tell a reader."""


class Ruling(Model):
    question: Markdown
    choice: Markdown = BLANK
    readings: dict[PlainText, Markdown] = {}
    """Instead of `choice`: makes the ruling a switch that procedures read by its id."""
    default: PlainText = BLANK
    """The reading in force; the first, if left out."""
    why: Markdown
    title: PlainText = BLANK
    """A few words for it under odds tables."""


class Section(Model):
    title: PlainText
    show: WordList
    """Ids of rules, tables, odds, examples, figures, tallies, balances and teams, in order."""


class BookEntry(Model):
    """A chapter, or the Markdown files that give several."""

    title: PlainText = BLANK
    """With `file`, it makes all of that one chapter."""
    show: WordList = ()
    """Ids of rules, tables, odds, examples, figures, tallies, balances and teams, in order."""
    file: PlainText = BLANK
    """A Markdown file, a folder of them, or a pattern such as `rules/*.md`."""
    after: dict[Id, WordList] = {}
    """Figures or other blocks to print after the text under a heading of the file, by that heading's id."""
    new_page: bool | None = None
    """Each of its chapters starts a page. Left out, only the long chapters of a long book do."""
    columns: Annotated[int, Field(ge=1, le=2)] | None = None
    spots: WordList = ()
    """Pictures that suit it, for any room that is left on its pages."""
    keep_together: bool = False
    """None of its blocks is split between columns or pages, unless it is taller than a page."""
    chapters: Annotated[int, Field(ge=1, le=6)] | None = None
    """Headings with up to this many # start a chapter. Left out, it is told from the file."""
    dice: dict[Id, Script] = {}
    """The die of a table whose file does not name it, or `none` for one that is not rolled on."""
    chances: bool = True
    """False leaves the column of chances out of the file's random tables."""
    citations: bool = True
    """False prints the file's {{ braces }} as they stand."""
    page_breaks: bool = True
    """False passes over the breaks that were typed for another layout, such as \\page."""

    @model_validator(mode="after")
    def _has_content(self) -> Self:
        if not self.file and not (self.title and "show" in self.model_fields_set):
            raise ValueError("a chapter needs a 'title' and a list to 'show', or else a Markdown 'file'. Add them.")
        return self


class Sheet(Model):
    title: PlainText
    sections: Annotated[tuple[Section, ...], Field(min_length=1)]


class ScoreSheet(Model):
    fields: WordList = ()
    """Headings of the blanks at the top."""
    show: WordList


class Sections(Model):
    """What any of a game's files may hold. Each module in `blocks` adds its own section to these."""

    values: dict[Id, Tree] = {}
    """Named numbers, dice and text."""
    rules: dict[Id, Rule] = {}
    tables: dict[Id, Table] = {}
    procedures: dict[Id, Procedure] = {}
    claims: dict[Id, Claim] = {}
    rulings: dict[Id, Ruling] = {}
    rosters: dict[Id, Roster] = {}
    teams: dict[Id, Team] = {}
    strips: dict[Id, Strip] = {}
    cards: dict[Id, Deck] = {}
    character_sheets: dict[Id, CharacterSheet] = {}
    glossary: dict[PlainText, Markdown] = {}
    match: Match | None = None
    book: tuple[BookEntry, ...] = ()
    """The rulebook's order. What it leaves out follows at the end."""
    sheet: tuple[Section, ...] = ()
    """The referee sheet's order. Left out, the sheet has every brief."""
    sheets: dict[Id, Sheet] = {}
    """Further sheets, such as one for the players. Each prints as sheet-ID.pdf."""
    score_sheet: ScoreSheet | None = None


class Game(Sections, Design):
    block_sections: ClassVar[tuple[str, ...]] = ()

    format: Annotated[int, Field(ge=1, le=FORMAT)]
    """The version of the file format."""
    id: GameId | None = None
    """Its name in commands; the folder's name, if left out."""
    title: PlainText
    tagline: Markdown = BLANK
    host: PlainText = BLANK
    """The game whose rules this one builds on."""
    credit: Markdown = BLANK
    rights: Markdown = BLANK
    language: Language = Text("en")
    """Left out, it is the project's."""
    words: dict[PlainText, PlainText] = {}
    """Other wordings for the words that Dicepress prints."""
    accent: Colour = Text("#9b1c16")
    facts: dict[PlainText, Markdown] = {}
    """`Label: figure` pairs for the opening page."""
    opener: PlainText = BLANK
    """A wide picture, to go over the title on the opening page."""
    spots: WordList = ()
    """Pictures for any room that is left on the pages of its books."""

    @property
    def has_markdown(self) -> bool:
        """Its book is, at least in part, an author's own Markdown."""
        return any(entry.file for entry in self.book)

    def in_match(self) -> list[Text]:
        """The blocks that handouts show. These may need a match in order to be worked out."""
        panels = (*self.match.players, *self.match.referee, *self.match.state) if self.match else ()
        return [panel.show for panel in panels if panel.show]

    def shown_ids(self) -> list[Text]:
        """The blocks that the book, the sheet, the forms and the match list."""
        further = (section for sheet in self.sheets.values() for section in sheet.sections)
        lists = (*self.book, *self.sheet, *further, *self.rosters.values(), self.score_sheet)
        return [
            *(name.part(0, name.find("/")) if "/" in name else name for it in lists if it for name in it.show),
            *self.in_match(),
        ]

    def section(self, name: str) -> Mapping[Text, Any]:
        """The entries under a key such as `odds`, by id."""
        entries: Mapping[Text, Any] = getattr(self, name)
        return entries

    def blocks(self) -> dict[Text, Block | Team]:
        """Everything that can be shown by id."""
        return {name: block for section in self.block_sections for name, block in self.section(section).items()}
