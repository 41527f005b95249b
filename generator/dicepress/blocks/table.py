"""Random tables and look-up tables."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, ClassVar

from dicepress import model
from dicepress.blocks.kind import BlockKind
from dicepress.chances.formats import percent
from dicepress.evaluation import records
from dicepress.evaluation.cited_prose import one_line
from dicepress.evaluation.context import GameContext
from dicepress.evaluation.records import Cited, Prose
from dicepress.model.table_rows import ParsedTable, die_of
from dicepress.problems import Place, Text, mistake, suggest
from dicepress.prose import plain_text

_SHORT_CELL, _LONGEST_NAME = 16, 40
"""In letters."""


@dataclass(frozen=True)
class Row:
    key: str
    cells: tuple[Prose, ...]
    where: Place
    low: int | None = None
    high: int | None = None
    chance: str = ""
    """Empty if every row is as likely as the next."""
    changed: bool = False
    name: str = ""
    """Its key; or, if that is a number and names follow, its first cell. Only a row that is an entry has one."""
    id: str = ""


@dataclass(frozen=True, kw_only=True)
class Table(records.Block):
    template: ClassVar[str] = "table.html"

    die: str
    """Empty for a look-up table."""
    key: str
    """The heading over the rows' keys."""
    columns: tuple[str, ...]
    rows: tuple[Row, ...]
    style: str | None = None
    short: tuple[bool, ...] = ()
    """For entries: whether each column holds only a figure or a word or two."""

    @property
    def as_entries(self) -> bool:
        return self.style in ("entries", "stats")

    def cells_of(self, row: Row, short: bool) -> list[tuple[str, Prose]]:
        """The filled cells of an entry's short or long columns, with their headings. A lone long one needs none."""
        cells = list(zip(self.columns, row.cells, self.short, strict=True))[row.name != row.key :]
        own = [(label, cell) for label, cell, is_short in cells if is_short == short]
        labelled = short or len(own) > 1
        return [(label * labelled, cell) for label, cell in own if cell]

    def only(self, row: Row) -> "Table":
        """One row of a table of entries, as a block of its own."""
        alone = replace(self, id=row.id, title=row.name, titled=False, rows=(row,), text=Prose(), index=())
        return replace(alone, die="", new_page=False, where=row.where)


def resolve(game: GameContext, name: Text, table: model.Table) -> Table:
    parsed = game.evaluator.tables[name]
    changed = {change.row for change in game.loaded.changes if (change.section, change.id) == ("tables", name)}
    chances = _chances(game, parsed) if table.chances else [""] * len(parsed.rows)
    rows = tuple(
        Row(plain_text(str(key)), tuple(map(game.prose, cells)), key.where, low, high, chance, key in changed)
        for (key, low, high, cells), chance in zip(parsed.rows, chances, strict=True)
    )
    made = Table(
        **game.heading(name, table, "source"),
        die=str(parsed.die),
        key=game.line(table.key) or str(parsed.die),
        columns=tuple(map(game.line, parsed.labels)) if table.columns else (game.words("result"),),
        rows=rows,
        style=table.style,
    )
    return _as_entries(made) if made.as_entries else made


def _chances(game: GameContext, table: ParsedTable) -> list[str]:
    chances = [die_of(table.die).chance(row.low, row.high) if table.die else 0 for row in table.rows]
    if len(set(chances)) <= 1:
        return [""] * len(chances)
    places = 0 if all(chance * 100 % 1 == 0 for chance in chances) else 1
    return [percent(chance, places, game.words) if chance else "—" for chance in chances]


def _as_entries(table: Table) -> Table:
    columns = [[one_line(row.cells[at]) for row in table.rows] for at in range(len(table.columns))]
    numbered = all(row.low is not None or row.high is not None for row in table.rows)
    named = numbered and len(columns) > 1 and all(0 < len(name) <= _LONGEST_NAME for name in columns[0])
    rows = (
        replace(row, name=name if named else row.key, id=row_id(table.id, row.key))
        for row, name in zip(table.rows, columns[0], strict=True)
    )
    short = tuple(max(map(len, cells), default=0) <= _SHORT_CELL for cells in columns)
    return replace(table, rows=tuple(rows), style=table.style if table.as_entries else "stats", short=short)


def plain_table(heading: dict[str, Any], lines: Sequence[Sequence[str]]) -> Table:
    """One that Dicepress fills itself. `heading` has the fields that all blocks share; the first line is the heads."""
    (key, *columns), *body = lines
    where = heading["where"]
    rows = tuple(Row(first, tuple(Prose((Cited(it),), where) for it in cells), where) for first, *cells in body)
    return Table(**heading, die="", key=key, columns=tuple(columns), rows=rows)


def row_id(table: str, key: str) -> str:
    return f"{table}-{key.encode().hex()}"


def one_row(table: records.Block, name: Text) -> Table:
    """The row that `TABLE/NAME` means."""
    if not isinstance(table, Table):
        raise mistake(name, f"'{table.id}' is not a table, so it has no row '{name}'. Take out the stroke and name.")
    entries = table if table.as_entries else _as_entries(table)
    for row in entries.rows:
        if name.casefold() in (row.name.casefold(), row.key.casefold()):
            return entries.only(row)
    raise mistake(name, f"table '{table.id}' has no row '{name}'. {suggest(name, [it.name for it in entries.rows])}")


def _in_book(game: GameContext, name: Text) -> bool:
    """Random tables have a booklet of their own."""
    return not game.evaluator.tables[name].die


KIND = BlockKind("tables", model.Table, resolve, order=20, in_book=_in_book)
