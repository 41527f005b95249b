"""Random tables and look-up tables."""

from dataclasses import dataclass
from typing import ClassVar

from dicepress import model
from dicepress.blocks.kind import BlockKind
from dicepress.chances.formats import percent
from dicepress.evaluation import records
from dicepress.evaluation.context import GameContext
from dicepress.evaluation.records import Prose
from dicepress.model.table_rows import die_of
from dicepress.problems import Place, Text
from dicepress.prose import plain_text


@dataclass(frozen=True)
class Row:
    key: str
    cells: tuple[Prose, ...]
    where: Place
    low: int | None = None
    high: int | None = None
    chance: str = ""
    changed: bool = False


@dataclass(frozen=True, kw_only=True)
class Table(records.Block):
    template: ClassVar[str] = "table.html"

    die: str
    """Empty for a look-up table."""
    key: str
    """The heading over the rows' keys."""
    columns: tuple[str, ...]
    rows: tuple[Row, ...]


def resolve(game: GameContext, name: Text, table: model.Table) -> Table:
    parsed = game.evaluator.tables[name]
    die = die_of(parsed.die) if parsed.die else None
    changed = {change.row for change in game.loaded.changes if (change.section, change.id) == ("tables", name)}
    rows = tuple(
        Row(
            plain_text(str(row.key)),
            tuple(map(game.prose, row.cells)),
            row.key.where,
            row.low,
            row.high,
            (percent(chance, words=game.words) if (chance := die.chance(row.low, row.high)) else "—") if die else "",
            row.key in changed,
        )
        for row in parsed.rows
    )
    return Table(
        **game.heading(name, table, "source"),
        die=str(parsed.die),
        key=game.line(table.key) or str(parsed.die),
        columns=tuple(map(game.line, parsed.labels)) if table.columns else (game.words("result"),),
        rows=rows,
    )


def _in_book(game: GameContext, name: Text) -> bool:
    """Random tables have a booklet of their own."""
    return not game.evaluator.tables[name].die


KIND = BlockKind("tables", model.Table, resolve, order=20, in_book=_in_book)
