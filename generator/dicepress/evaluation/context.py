"""What prose, blocks and matches may ask of the game and the project that they are part of.

`resolved` has the classes that answer. They are described here so that imports go one way.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal, Protocol, TypeVar

from dicepress import model
from dicepress.cache import Cache
from dicepress.evaluation import records
from dicepress.evaluation.evaluator import Bindings, Evaluator
from dicepress.problems import Text
from dicepress.resolver import Record, Rules
from dicepress.words import Words

T = TypeVar("T")

Room = Literal["line", "inline", "paragraphs", "chapter", "article"]
"""What a place for prose can hold. Each takes more than the one before:

line        plain text
inline      Markdown's emphasis and links, as in a cell; a block that is shown there becomes a reference to it
paragraphs  blocks
chapter     page breaks
article     referee sheets and matches
"""


@dataclass
class Needs:
    """What some records were made from, and what they still lack."""

    games: set[str] = field(default_factory=set)
    files: dict[Path, str] = field(default_factory=dict)
    """Each with where its links led, when that was found to be inside the project."""
    pending: bool = False
    """A figure was left out, because it would take too long."""
    outdated: set[tuple[str, str]] = field(default_factory=set)
    """The game and id of each block that has figures from before an edit."""
    flawed: bool = False
    """A mistake left a hole."""
    names: set[str] = field(default_factory=set)
    """Every word in their YAML, and so every id that they mention."""

    def add(self, other: "Needs") -> None:
        self.games |= other.games
        self.files |= other.files
        self.pending |= other.pending
        self.outdated |= other.outdated
        self.flawed |= other.flawed
        self.names |= other.names


class ProjectContext(Protocol):
    loaded: model.Project
    cache: Cache
    words: Words
    proofing: bool
    making: list[object]
    quick: bool
    with_odds: bool
    needs: Needs

    @property
    def games(self) -> Mapping[str, "GameContext"]: ...
    def game(self, name: str) -> "GameContext": ...
    def variant(self, loaded: model.Project) -> "ProjectContext": ...
    def with_teams(self, game: str, teams: Mapping[Text, model.Team]) -> "GameContext": ...
    def carrying_on(self) -> AbstractContextManager[None]: ...
    def noting(self) -> AbstractContextManager[Needs]: ...
    def named_file(self, name: Text) -> Path: ...
    def cited_match(self, subject: Text) -> records.Handout: ...
    def cited_league(self, name: Text, subject: Text, room: Room) -> Sequence[records.Piece]: ...


class GameContext(Protocol):
    id: str
    project: ProjectContext
    loaded: model.LoadedGame
    game: model.Game
    entries: dict[Text, model.Block | model.Team]
    evaluator: Evaluator
    words: Words

    @property
    def rules(self) -> Rules: ...
    @property
    def as_published(self) -> "GameContext": ...
    def without_house_rules(self, work_out: Callable[["GameContext"], T]) -> T | None: ...
    def prose(self, text: str, bindings: Bindings = ..., room: Room = ...) -> records.Prose: ...
    def line(self, text: str, bindings: Bindings = ...) -> str: ...
    def title(self, typed: Text) -> str: ...
    def heading(
        self,
        name: Text,
        block: model.Block,
        origin: model.Origin | None = ...,
        bindings: Bindings = ...,
        room: Room = ...,
    ) -> dict[str, Any]: ...
    def block(self, name: str, bindings: Bindings = ...) -> records.Block: ...
    def blocks(self, names: Iterable[str]) -> tuple[records.Block, ...]: ...
    def unless_pending(self, work_out: Callable[[], T]) -> T | None: ...
    def reference(self, name: str) -> records.See: ...
    def ruled(self, name: str, with_text: bool = ...) -> records.Ruled: ...
    def sheet(self) -> records.Sheet: ...
    def team(self, name: str) -> Record: ...
    def house_rules(self) -> tuple[records.HouseRules, ...]: ...
    def simulate(
        self, options: Mapping[str, Text], evaluator: Evaluator, count: int, change_ends: bool
    ) -> tuple[dict[str, Any], tuple[str, ...]]: ...
