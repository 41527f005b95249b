"""Photographs, and drawings: SVG templates filled in with a game's values."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import ClassVar

from dicepress import model
from dicepress.blocks.kind import BlockKind, shown_nowhere
from dicepress.evaluation import records
from dicepress.evaluation.citations import parse_question
from dicepress.evaluation.context import GameContext
from dicepress.evaluation.evaluator import NOTHING, Bindings
from dicepress.model.base import BLANK, Id, Markdown, PlainText, Script
from dicepress.problems import Text
from dicepress.resolver import Record, Value

PHOTOGRAPHS = (".png", ".jpg", ".jpeg", ".webp", ".gif")


class FigureEntry(model.Block):
    title: PlainText = BLANK
    file: PlainText
    """A PNG, JPEG or SVG template in the game's folder."""
    data: dict[Id, Script] = {}
    """Named results for the template, besides the game's values."""
    text: Markdown = BLANK
    """The caption."""
    alt: PlainText = BLANK
    """What it shows, for those who cannot see it."""
    plate: bool = False
    """In a book, it has a page to itself."""
    crop: bool = True
    """If not, a plate is shown whole, inside the margins."""


@dataclass(frozen=True, kw_only=True)
class Figure(records.Block):
    template: ClassVar[str] = "figure.html"

    file: Path
    """A photograph, or an SVG template to be rendered in the sandbox with `data`."""
    data: Mapping[str, object]
    alt: str = ""
    plate: bool = False
    crop: bool = True


def _for_template(value: Value) -> object:
    if isinstance(value, Record):
        return {name: _for_template(item) for name, item in value.items()}
    if isinstance(value, tuple):
        return list(map(_for_template, value))
    return value if value is None or isinstance(value, int | str) else float(value)


def resolve(game: GameContext, name: Text, figure: FigureEntry, bindings: Bindings = NOTHING) -> Figure:
    data = {**game.evaluator.values, **bindings}
    game.project.needs.names.update(data)  # Its template may use any of them.
    for key, question in figure.data.items():
        answer = game.evaluator.answer(question, {**bindings, **{it: data[it] for it in figure.data if it in data}})
        data[str(key)] = answer.text if parse_question(question).format else answer.value
    return Figure(
        **game.heading(name, figure, bindings=bindings),
        file=game.project.named_file(figure.file),
        data={key: _for_template(value) for key, value in data.items()},
        alt=str(figure.alt),
        plate=figure.plate,
        crop=figure.crop,
    )


KIND = BlockKind("figures", FigureEntry, resolve, order=30, in_book=shown_nowhere, in_match=resolve)
