"""A project: games, what is laid over them, and the publications that draw on them."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import Field

from dicepress import bundled
from dicepress.model.base import (
    ANY_CASE,
    BLANK,
    FORMAT,
    Colour,
    GameId,
    Id,
    Language,
    Markdown,
    Model,
    PlainText,
    Tree,
    WordList,
)
from dicepress.model.design import Design, Fonts
from dicepress.model.game import Game
from dicepress.model.league import LoadedLeague
from dicepress.model.rosters import Team
from dicepress.problems import Problem, Text, UsageError, suggest
from dicepress.words import Words


class Manifest(Design):
    """`dicepress.yaml`."""

    format: Annotated[int, Field(ge=1, le=FORMAT)]
    title: PlainText = Text("Compendium")
    subtitle: PlainText = BLANK
    editor: PlainText = BLANK
    language: Language = Text("en")
    words: dict[PlainText, PlainText] = {}
    """Other wordings for the words that Dicepress prints, in every game."""
    accent: Colour = Text("#9b1c16")
    introduction: Markdown = BLANK
    spots: WordList = ()
    """Pictures for any room that is left after the introduction. The first is on the back cover too."""
    games: WordList = ()
    """Ids in the compendium's order. One with no folder here is a bundled game."""
    paper: Annotated[Literal["a4", "letter"], ANY_CASE] | None = None
    """The default for --paper. The keys below are the defaults for the options of the same names."""
    mono: bool | None = None
    large: bool | None = None
    booklet: bool | None = None
    flip: Annotated[Literal["short", "long"], ANY_CASE] | None = None
    duplex: bool | None = None
    reverse_backs: bool | None = None
    print_shop: bool | None = None
    shop: PlainText = BLANK


class Addition(Model):
    """House rules or teams, laid over a game whose files stay as they are."""

    game: GameId
    title: PlainText = Text("House rules")
    why: Markdown = BLANK
    values: dict[Id, Tree] = {}
    """New settings of values and switches."""
    rules: dict[Id, Tree] = {}
    tables: dict[Id, Tree] = {}
    procedures: dict[Id, Tree] = {}
    odds: dict[Id, Tree] = {}
    examples: dict[Id, Tree] = {}
    teams: dict[Id, Team] = {}


class Article(Model):
    title: PlainText = BLANK
    """Left out, it is taken from the text's front matter or top heading."""
    by: PlainText = BLANK
    standfirst: Markdown = BLANK
    game: GameId | None = None
    """The game that its citations mean, unless they name another."""
    file: PlainText = BLANK
    """A Markdown file, from the folder of the issue's file."""
    text: Markdown = BLANK
    new_page: bool = True
    centre: bool = False
    """Goes in the middle of the issue, as a pull-out."""
    columns: Annotated[int, Field(ge=1, le=2)] = 2
    spots: WordList | None = None
    """Pictures for any room that is left on its pages. Left out, they are those of its game."""


class Fanzine(Model):
    masthead: PlainText
    number: Annotated[int, Field(ge=0, le=99_999)]
    date: PlainText = BLANK
    tagline: PlainText = BLANK
    editor: PlainText = BLANK
    cover: PlainText = BLANK
    """A picture in the project."""
    cover_credit: PlainText = BLANK
    colour: Colour = Text("#9b1c16")
    fonts: Fonts = Fonts()
    theme: PlainText = BLANK
    page: PlainText = BLANK
    first_page: Annotated[int, Field(ge=1, le=9_999)] = 1
    articles: Annotated[tuple[Article, ...], Field(min_length=1)]
    spots: WordList = ()
    """Pictures for any room that is left on any page. The first is for the page of contents."""
    back: Markdown = BLANK
    """The back cover."""


@dataclass(frozen=True)
class Change:
    """One thing that a house rule altered or added."""

    section: str
    id: str
    row: str
    """The row's key, for a change to one row of a table."""
    before: str
    after: str
    house: Addition


class Reusable(dict[object, Any]):
    """What the loader made on the way, for the next reading to reuse. It is not sent to other processes."""

    def __reduce__(self) -> tuple[Any, ...]:
        return Reusable, ()


@dataclass(frozen=True)
class LoadedGame:
    id: str
    folder: Path
    game: Game
    """As in force, with house rules."""
    original: Game
    digest: str
    """Of its files, house rules, --set and words."""
    words: Words
    changes: tuple[Change, ...] = ()
    additions: tuple[Addition, ...] = ()
    """All that was laid over it, whether or not that changed anything."""
    first_release: bool = False
    """It has the meanings of the first release, so that a match code from then replays its match."""
    notes: tuple[Problem, ...] = ()
    """The id of each table in its Markdown files, and what those files hold that is left out on purpose."""
    markdown: Reusable = field(default_factory=Reusable, compare=False, repr=False)
    """By its name, each of those files as it was read, and its book. The preview reads an edit against these."""


@dataclass(frozen=True)
class Source:
    path: Path
    root: Path
    """The folder that the files it names must lie in."""


def suggest_game(name: str, known: Iterable[str]) -> str:
    """The remedy for naming a game that a project lacks."""
    if name in (path.parent.name for path in bundled.CONTENT.glob("*/game.yaml")):
        return "It comes with Dicepress: add it to 'games' in dicepress.yaml."
    return suggest(name, known)


@dataclass(frozen=True)
class Project:
    folder: Path
    manifest: Manifest
    games: Mapping[str, LoadedGame]
    fanzines: Mapping[str, Fanzine]
    """By output name, such as `fanzine-1`. Every article's `text` holds its file's text."""
    sources: Mapping[str, Source]
    """Every YAML and Markdown file that was read, by the name that places give it."""
    words: Words
    reusable: Reusable = field(default_factory=Reusable, compare=False, repr=False)
    leagues: Mapping[str, LoadedLeague] = field(default_factory=dict)
    """By id, which is the name of the file."""
    notes: tuple[Problem, ...] = ()
    """About YAML files in its top folder that are not read."""

    @property
    def files(self) -> tuple[Path, ...]:
        return tuple(source.path for source in self.sources.values())

    def game(self, name: str) -> LoadedGame:
        if name not in self.games:
            raise UsageError(f"There is no game '{name}' in this project. {suggest_game(name, self.games)}")
        return self.games[name]
