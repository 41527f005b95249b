"""Blank grids to write in."""

from dataclasses import dataclass
from typing import ClassVar

from dicepress import model
from dicepress.blocks.kind import BlockKind, shown_nowhere
from dicepress.chances.formats import usual
from dicepress.evaluation import records
from dicepress.evaluation.context import GameContext
from dicepress.evaluation.evaluator import NOTHING, Bindings
from dicepress.model.base import BLANK, Markdown, Tree
from dicepress.problems import Text, mistake

MAX_TALLY = 200


class TallyEntry(model.Block):
    """A blank grid to write in."""

    rows: Tree
    """A list of headings, a count, or an expression that gives either."""
    columns: Tree
    text: Markdown = BLANK


@dataclass(frozen=True, kw_only=True)
class Tally(records.Block):
    template: ClassVar[str] = "tally.html"

    rows: tuple[str, ...]
    columns: tuple[str, ...]


def resolve(game: GameContext, name: Text, tally: TallyEntry, bindings: Bindings = NOTHING) -> Tally:
    def headings(typed: object) -> tuple[str, ...]:
        if isinstance(typed, list) and all(isinstance(label, str) for label in typed):
            return tuple(game.line(label, bindings) for label in typed)
        given = game.evaluator.evaluate(typed, bindings) if isinstance(typed, str) else None
        if isinstance(given, int) and given <= MAX_TALLY:
            given = tuple(range(1, given + 1))
        if not isinstance(given, tuple) or not 0 < len(given) <= MAX_TALLY:
            raise mistake(
                name, f"a tally's rows and columns are each a list of headings, or a count up to {MAX_TALLY}."
            )
        return tuple(usual(it, game.words) for it in given)

    heading = game.heading(name, tally, bindings=bindings)
    return Tally(**heading, rows=headings(tally.rows), columns=headings(tally.columns))


KIND = BlockKind("tallies", TallyEntry, resolve, order=40, in_book=shown_nowhere, in_match=resolve)
