"""The blocks that only a league prints. Its table, leaders and odds are ordinary tables."""

from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from dicepress.evaluation.records import Block


class Side(NamedTuple):
    name: str
    """Empty while it is not known."""
    score: str = ""
    won: bool = False


class Listing(NamedTuple):
    home: Side
    away: Side
    played: bool = False
    notes: tuple[str, ...] = ()
    """Its code, and how it was decided."""


@dataclass(frozen=True, kw_only=True)
class Fixtures(Block):
    """One round. Its text names the teams that have byes."""

    template: ClassVar[str] = "fixtures.html"

    matches: tuple[Listing, ...]


@dataclass(frozen=True, kw_only=True)
class Bracket(Block):
    template: ClassVar[str] = "bracket.html"

    headings: tuple[str, ...]
    rounds: tuple[tuple[Side | None, ...], ...]
    """The lines of each round, from top to bottom. None is a bye."""
