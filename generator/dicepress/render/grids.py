"""The rows and columns that each kind of tabular block comes to. blocks/grid.html prints them."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from html import unescape

from markupsafe import Markup

from dicepress.blocks import odds
from dicepress.blocks.roster import Roster
from dicepress.blocks.table import Table
from dicepress.blocks.tally import Tally
from dicepress.evaluation.records import Prose
from dicepress.problems import Place
from dicepress.render.look import text_filter
from dicepress.words import Words

_NO_LETTERS = r"[\W\d_½¼¾⅓⅔]*"
_FIGURE = re.compile(rf"{_NO_LETTERS}(?:[dDwW][\d%]{_NO_LETTERS})*(?:\s?[a-zA-Z\d]{{1,2}})?|\d+ \w+ [\d,.]+")
_LONGEST_FIGURE = 22
_MOST_FOLDED_COLUMNS = 2
_SQUARE_CELL = 24
"""A d66 with a longer result than this, in letters, is never tried as a square."""
_THOUSANDS = re.compile(r"\d+([,.\s]\d{3})+")
_TAG = re.compile(r"<[^>]*>")
_DICE = re.compile(r"\b(\d*d[\d%]+)")


@dataclass(slots=True)
class Cell:
    html: Markup | str = ""
    """Plain text, unless it is Markup."""
    changed: bool = False
    was: str = ""
    shade: float | None = None
    """From 0 for the lowest figure in its table to 1 for the highest."""
    bar: tuple[float, float] | None = None
    """Where its bar starts and how long it is, as shares of the cell."""
    blank: tuple[str, str] | None = None
    """The name and label of a form field."""

    @property
    def words(self) -> str:
        return unescape(_TAG.sub("", self.html)) if isinstance(self.html, Markup) else self.html


@dataclass
class Row:
    cells: list[Cell]
    where: Place = field(default_factory=Place)
    total: bool = False


@dataclass
class Column:
    head: Markup | str = ""
    """Plain text, unless it is Markup."""
    holds: str = ""
    """words, figures, sums (which are set to the right) or bars. Left out, it is told from the cells."""
    letters: int = 0
    """How many letters there must be room to write."""
    starts_fold: bool = False

    @property
    def head_pieces(self) -> list[Markup]:
        """Every second piece is dice, which keep their small d among the small capitals."""
        if isinstance(self.head, Markup):
            return [self.head]
        return list(map(Markup, _DICE.split(text_filter(re.sub(r"(?<=[A-Z]{2}) (?=\d+$)", "\u00a0", self.head)))))


@dataclass
class Grid:
    columns: list[Column]
    rows: list[Row]
    kind: str = ""
    """Its CSS class."""
    over: str = ""
    """A heading over all the columns but the first."""
    keyed: bool = True
    """The first column names the rows."""
    even: bool = False
    """All columns but the first are alike."""
    line: float = 0
    """The height of a row that is to be written in, in rem."""
    fold: int = 0
    """If short rows may be folded into several columns: how many must stay together."""
    otherwise: "Grid | None" = None
    """What is printed instead if a cell would have to wrap."""

    def __post_init__(self) -> None:
        for number, column in enumerate(self.columns):
            if not column.holds:
                column.holds = "figures" if self.even and number else self._holds(number)

    def _holds(self, number: int) -> str:
        cells = {row.cells[number].words.rstrip("†") for row in self.rows} - {""}
        figures = [cell for cell in cells if len(cell) <= _LONGEST_FIGURE and _FIGURE.fullmatch(cell)]
        if not cells or len(figures) < len(cells):
            return "words"
        chances = self.kind == "random" and number == len(self.columns) - 1
        return "sums" if number and (chances or any(map(_THOUSANDS.fullmatch, cells))) else "figures"


def typed_grid(columns: list[Column], rows: list[Row]) -> Grid:
    """A table in prose. A list, with no headings or typed in pairs of columns such as item and price, is set as one."""
    grid = Grid(columns, rows, keyed=False)
    kinds = [(str(column.head), column.holds) for column in columns]
    paired = len(kinds) > 2 and kinds[0] != kinds[1] and kinds == kinds[:2] * (len(kinds) // 2)
    grid.fold = int(len(columns) <= _MOST_FOLDED_COLUMNS and not any(head for head, _ in kinds))
    for number, column in enumerate(columns) if paired or grid.fold else ():
        column.starts_fold = number > 0 and number % 2 == 0
        if number % 2 and all(row.cells[number].words.isdigit() or not row.cells[number].words for row in rows):
            column.holds = "sums"
    return grid


def plain_grid(heads: Sequence[str], rows: Sequence[Sequence[str]], keyed: bool = True) -> Grid:
    return Grid(list(map(Column, heads)), [Row([Cell(cell) for cell in row]) for row in rows], keyed=keyed)


def table_grid(table: Table, inline: Callable[[Prose], Markup], words: Words) -> Grid:
    chances = any(row.chance for row in table.rows)
    heads = [table.key or table.die, *table.columns, *[words("chance")] * chances]
    rows = [
        Row(
            [Cell(row.key, row.changed), *(Cell(inline(it)) for it in row.cells)] + [Cell(row.chance)] * chances,
            row.where,
        )
        for row in table.rows
    ]
    short = table.style is None and len(table.columns) <= _MOST_FOLDED_COLUMNS
    columns = [Column(head) for head in heads]
    listed = Grid(columns, rows, "random" * chances, fold=(6 if _is_d66(table) else 1) * short)
    if short and _is_d66(table) and len(heads) == 2 and max(len(it.cells[1].words) for it in rows) <= _SQUARE_CELL:
        return _square(listed, words)
    return listed


def _square(listed: Grid, words: Words) -> Grid:
    """A d66 as six rows of six."""
    (die, label), rows = (str(column.head) for column in listed.columns), listed.rows
    cells = [replace(row.cells[1], changed=row.cells[0].changed) for row in rows]
    lines = [Row([Cell(str(at + 1)), *cells[at * 6 : at * 6 + 6]], rows[at * 6].where) for at in range(6)]
    over = " ".join([words("label", label=label)] * (label not in ("", words("result"))) + [words("two_dice")])
    columns = [Column(die), *(Column(str(face)) for face in range(1, 7))]
    return Grid(columns, lines, "square whole", over, even=True, otherwise=listed)


def _is_d66(table: Table) -> bool:
    """With a row for each roll."""
    rolls = [tens * 10 + units for tens in range(1, 7) for units in range(1, 7)]
    return bool(table.die) and [row.low for row in table.rows] == [row.high for row in table.rows] == rolls


def odds_grid(block: odds.Odds) -> Grid:
    numbers = [cell.number for cells in block.cells for cell in cells if cell.number is not None] or [0]
    low, span = min(numbers), max(numbers) - min(numbers)

    def figure(cell: odds.Cell) -> Cell:
        share = 0 if cell.number is None or not span else (cell.number - low) / span
        return Cell(cell.text, bool(cell.before), cell.before, share if block.style == "grid" else None)

    columns = [Column(block.row_label)]
    for number, head in enumerate(block.columns):
        columns.append(Column(head, "figures" * all(cells[number].number is not None for cells in block.cells)))
    rows = [Row([Cell(key), *map(figure, cells)]) for key, cells in zip(block.rows, block.cells, strict=True)]
    if block.style == "bars":
        _add_bars(block, columns, rows)
    over, kind = block.column_label if block.columns else "", {"grid": "shaded", "bars": "bars"}.get(block.style, "")
    return Grid(columns, rows, kind, over, even=kind == "shaded" or bool(over and not kind))


def _add_bars(block: odds.Odds, columns: list[Column], rows: list[Row]) -> None:
    """Each barred column is followed by one that holds its bars. Only chances share a scale."""
    barred = len(block.columns[: block.bar_columns])
    chances = [cell for cells in block.cells for cell in cells[:barred] if cell.is_chance]
    for number in reversed(range(barred)):
        cells = [cells[number] for cells in block.cells]
        numbers = [0, *(cell.number or 0 for cell in (chances if any(it.is_chance for it in cells) else cells))]
        low, span = min(numbers), (max(numbers) - min(numbers)) or 1
        for row, size in zip(rows, (cell.number or 0 for cell in cells), strict=True):
            row.cells.insert(number + 2, Cell(bar=((min(size, 0) - low) / span, abs(size) / span) if size else None))
        columns.insert(number + 2, Column(holds="bars"))


def tally_grid(tally: Tally, line: float, fillable: bool) -> Grid:
    def cell(row: int, key: str, column: int, head: str) -> Cell:
        label = ", ".join(filter(None, (tally.title, key, head)))
        return Cell(blank=(f"{tally.id}-{row}-{column}", label) if fillable else None)

    rows = [
        Row([Cell(key), *(cell(row, key, *column) for column in enumerate(tally.columns))])
        for row, key in enumerate(tally.rows or ("",))
    ]
    key = Column(letters=5 if any(tally.rows) else 12 if tally.rows else 0)
    return Grid([key, *(Column(head, letters=2) for head in tally.columns)], rows, "ruled", even=True, line=line)


def roster_grid(
    roster: Roster,
    words: Words,
    lines: int = 0,
    line: float = 0,
    fillable: bool = False,
    samples: Sequence[Roster] = (),
) -> Grid:
    """The players, then blank lines up to `lines`, then the totals. `samples` show how long entries run."""

    def blank(row: str, number: int) -> Cell:
        entry = roster.columns[number]
        return Cell(blank=(f"{roster.id}-{row}-{entry.id}", f"{entry.label}, {row}") if fillable else None)

    rows = [Row([Cell(cell) for cell in player]) for player in roster.players]
    numbers = range(len(roster.columns))
    rows += [Row([blank(str(row), number) for number in numbers]) for row in range(len(rows) + 1, lines + 1)]
    if any(entry.totalled for entry in roster.columns) and max(lines, len(roster.players)) > 1:
        cells = [
            (blank(words("total"), number) if fillable else Cell(entry.value)) if entry.totalled else Cell()
            for number, entry in enumerate(roster.columns)
        ]
        rows.append(Row([cells[0] if roster.columns[0].totalled else Cell(words("total")), *cells[1:]], total=True))
    columns = [Column(it.label, "figures" * (it.number and not roster.players)) for it in roster.columns]
    for number, entry in enumerate(roster.columns) if lines else ():
        longest = max((len(player[number]) for team in samples for player in team.players), default=0)
        columns[number].letters = max(3, entry.width or min(longest, 20) or (3 if entry.number else 12))
    return Grid(columns, rows, "ruled" * bool(lines), line=line if lines else 0)
