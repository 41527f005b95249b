"""A competition between teams of one game."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from dicepress.model.base import ANY_CASE, BLANK, GameId, Id, Markdown, Model, PlainText, shorthand
from dicepress.model.rosters import Team
from dicepress.problems import Text

MOST_TEAMS = 64


def _as_words(typed: object) -> object:
    return re.sub(r"[\s_]+", "-", typed.lower()).replace("knock-out", "knockout") if isinstance(typed, str) else typed


def _score(typed: object) -> object:
    both = " ".join(map(str, typed)) if isinstance(typed, list) else str(typed)
    found = re.fullmatch(
        r"(-?\d{1,9})(?:\s*[-–—:,]\s*| )(-?\d{1,9})",
        both.replace("−", "-").replace(" -", ":-", isinstance(typed, list)),
    )
    if not found:
        raise ValueError("a score is two whole numbers, the home side's first. Write it like 3-1.")
    return found.groups()


def _listed(typed: object) -> object:
    return [] if typed == "none" else [typed] if isinstance(typed, str) else typed


TieBreak = Literal["difference", "scored", "conceded", "wins", "head-to-head", "opponents", "lots"]
_Count = Annotated[int, Field(ge=0, le=10**6)]
_Round = Annotated[int, Field(ge=1, le=2 * MOST_TEAMS)]
_Points = Annotated[float, Field(ge=-1000, le=1000)]


class Points(Model):
    win: _Points = 3
    draw: _Points = 1
    loss: _Points = 0
    bye: _Points | None = None
    """Left out, it is a win's in a Swiss league, and otherwise nothing."""


class Entrant(Model):
    team: PlainText = BLANK
    """A team's id, a file of teams, or FILE:NAME."""
    name: PlainText = BLANK
    """Instead of `team`: a side that has no roster."""


class Casualty(Model):
    team: PlainText
    player: PlainText
    misses: _Count = 1
    """How many of the side's matches."""
    dead: bool = False


class Feat(Model):
    team: PlainText
    player: PlainText
    count: _Count = 1


class Result(Model):
    """A match that was really played."""

    round: _Round | None = None
    """Needed only in a Swiss league."""
    home: PlainText
    away: PlainText
    score: Annotated[tuple[int, int], BeforeValidator(_score, json_schema_input_type=str | list[int])] | None = None
    winner: PlainText = BLANK
    """A team's name, where the score does not say who won."""
    casualties: (
        Annotated[
            tuple[Casualty, ...], BeforeValidator(_listed, json_schema_input_type=list[Casualty] | Literal["none"])
        ]
        | None
    ) = None
    """Who was really hurt, or `none`. Left out, those of the pre-rolled match stand."""
    leaders: dict[PlainText, tuple[Feat, ...]] = {}
    """For each heading, such as Goals, what to add to the leading players."""


class League(Model):
    game: GameId
    title: PlainText
    text: Markdown = BLANK
    """Printed under the title, for players too."""
    kind: Annotated[Literal["round-robin", "knockout", "swiss"], BeforeValidator(_as_words)] = "round-robin"
    teams: Annotated[
        tuple[Annotated[Entrant, shorthand("team", Entrant)], ...],
        BeforeValidator(_listed, json_schema_input_type=list[Entrant | str] | str),
    ]
    """Strongest first, where that matters."""
    meet: Annotated[Literal["once", "twice"], ANY_CASE] = "once"
    """In a round robin: `twice` is home and away."""
    rounds: _Round | None = None
    """Of a Swiss league. Left out, it has as many as a knockout would."""
    seed: Annotated[int, Field(ge=0, le=10**30)] | None = None
    """Pre-rolls every match that has no result typed in."""
    through: Annotated[int, Field(ge=0)] | None = None
    """The last round to pre-roll."""
    options: dict[Id, PlainText] = {}
    points: Points = Points()
    tie_breaks: tuple[Annotated[TieBreak, BeforeValidator(_as_words)], ...] | None = None
    """In order, for teams level on points."""
    results: tuple[Result, ...] = ()
    handouts: bool = True
    """Each round's pre-rolled matches are printed."""
    trials: Annotated[int, Field(ge=0, le=100_000)] | None = None
    """How many matches are simulated for the title odds. With 0 there are no odds."""


def league_id(file: str) -> str:
    """From the name of its file, with or without the folder and the ending."""
    stem = re.sub(r"(?i).*[/\\]|\.(ya?ml|pdf)$", "", file)
    return re.sub(r"[^\w-]+", "-", stem.lower()).strip("-") or "league"


def same_name(name: str) -> str:
    """Alike for all the ways of typing one name."""
    return " ".join(name.casefold().translate(str.maketrans("‘’`", "'''")).split())


@dataclass(frozen=True)
class LoadedLeague:
    id: str
    league: League
    names: tuple[Text, ...]
    """Of its teams, as listed. Elsewhere a team is known by its place in this list."""
    teams: Mapping[int, tuple[Text, Team]]
    """The id and roster of each that has one."""
