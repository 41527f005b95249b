"""What the reading edition's script needs in order to roll on a game's tables.

It is given the odds of each die and roll, as the resolver finds them, so it knows no dice notation of its own.
"""

import re
from collections.abc import Iterable
from contextlib import suppress
from itertools import accumulate
from typing import Any

from dicepress.blocks.generator import Generator
from dicepress.blocks.table import Table
from dicepress.chances.formats import wording
from dicepress.evaluation.citations import Citation, drawn_from, split_prose
from dicepress.evaluation.records import Block
from dicepress.model.table_rows import die_of
from dicepress.problems import ContentError
from dicepress.prose.typography import polished
from dicepress.render import marks
from dicepress.resolved import ResolvedGame, one_line
from dicepress.resolver import TooHard, show

_MOST_OUTCOMES, _MOST_STEPS = 2_000, 20_000_000
"""A roll with more results, or any after so much work, is left to the reader."""

Roll = int | tuple[list[Any], list[float]] | None
"""The sides of one die; or results, each with the chance of it or an earlier one; or None, if it cannot be rolled."""


def rolling_data(game: ResolvedGame, blocks: Iterable[Block]) -> dict[str, Any]:
    """For the game's random tables, and those of its generators among `blocks` that are headed with a die."""
    rolls = _Rolls(game)
    tables = {table.id: rolls.table(table) for table in game.random_tables()}
    for block in blocks:
        if isinstance(block, Generator) and block.game == game.id and block.key == f"d{len(block.rows)}":
            rows = [(at, at, [[rolls.text(one_line(it))] for it in row.cells]) for at, row in enumerate(block.rows, 1)]
            tables[block.id] = rolls.heading(block, block.key) | {"die": len(rows), "rows": rows}
    return {"tables": tables, "rolls": rolls.found}


class _Rolls:
    def __init__(self, game: ResolvedGame) -> None:
        self.game, self._last_step = game, game.rules.steps_taken + _MOST_STEPS
        self.found: dict[str, tuple[str, Roll]] = {}
        """By what is typed in a cell: how that is printed, and how it is rolled."""

    def text(self, plain: str) -> str:
        return polished(plain, self.game.words)

    def heading(self, table: Table, die: str) -> dict[str, Any]:
        return {
            "anchor": marks.anchor(table.game, table.id),
            "title": self.text(table.title),
            "dice": self.text(die),
            "labels": list(map(self.text, table.columns)),
        }

    def table(self, table: Table) -> dict[str, Any]:
        """Each row is its lowest and highest roll, and its cells. A cell is a list of texts, rolls and draws."""
        parsed, resolved = self.game.evaluator.tables[table.id], self.game.rules.tables[table.id]
        rows = []
        for row, typed, compiled in zip(table.rows, parsed.rows, resolved.rows, strict=True):
            cells = [
                self._parts(source, compiled.rolled[field]) if field in compiled.rolled else [self.text(one_line(cell))]
                for field, source, cell in zip(parsed.fields, typed.cells, row.cells, strict=True)
            ]
            rows.append((row.low, row.high, cells))
        modified = next(it.modified for name, it in self.game.game.tables.items() if name == table.id)
        die = die_of(table.die)
        top = die.faces[-1] if die.endless else None
        return self.heading(table, table.die) | {"die": _die(table), "top": top, "rows": rows, "modified": modified}

    def _parts(self, source: str, texts: tuple[str, ...]) -> list[object]:
        """`texts` has the cell's words at every second place, with its values filled in."""
        cited = (it for it in split_prose(source) if isinstance(it, Citation) and it.verb in ("roll", "draw"))
        parts: list[object] = [self.text(texts[0])]
        for citation, after in zip(cited, texts[2::2], strict=True):
            if citation.verb == "roll":
                part = {"roll": self._note(citation.subject)}
            else:
                table, count = drawn_from(citation.subject)
                part = {"draw": table} | ({"different": self._note(count)} if count else {})
            parts += [part, self.text(after)]
        return parts

    def _note(self, typed: str) -> str:
        if typed not in self.found:
            self.found[typed] = self.text(self.game.evaluator.dice_as_printed(typed)), self._roll(typed)
        return typed

    def _roll(self, typed: str) -> Roll:
        words, rules = self.game.words, self.game.rules
        if sides := re.fullmatch(r"1?d(?!66+$)([1-9]\d{2,11})", typed):
            return int(sides[1])
        with suppress(ContentError, TooHard):
            odds = rules.expression(typed).odds() if rules.steps_taken < self._last_step else None
            if odds and not odds.never and len(odds.outcomes) <= _MOST_OUTCOMES:
                texts = [self.text(show(value, wording=wording(words))) for value in odds.outcomes]
                texts[-1] = texts[-1] if odds.open_end is None else words("or_more", number=texts[-1])
                return texts, list(map(float, accumulate(odds.outcomes.values())))
        return None


def _die(table: Table) -> Roll:
    die = die_of(table.die)
    if isinstance(die.faces, range):
        return len(die.faces)
    # A die with no upper limit may have rows beyond the results that are listed for it.
    beyond = sorted(row.low for row in table.rows if die.endless and row.low and row.low > die.faces[-1])
    faces = [*die.faces, *beyond]
    return faces, [*(float(1 - die.at_least(face)) for face in faces[1:]), 1.0]
