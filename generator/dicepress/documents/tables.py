"""The grid that each kind of tabular block comes to."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace

from markupsafe import Markup

from dicepress.blocks.odds import Cell, Odds
from dicepress.blocks.roster import Entry, Roster
from dicepress.blocks.table import Table
from dicepress.blocks.tally import Tally
from dicepress.documents import marks
from dicepress.documents.grid import Grid, GridRow
from dicepress.documents.metrics import SANS, width
from dicepress.documents.typography import text
from dicepress.evaluation.records import Prose

_BAR_ROOM = 7.0
PENCIL = 2.1
"""The height of a line to be written on, in rem."""


def _head(words: str) -> Markup:
    """Dice keep their small d among the small capitals."""
    tied = re.sub(r"(?<=[A-Z]{2}) (?=\d+$)", "\u00a0", words)
    return Markup(re.sub(r"\b(\d*d[\d%]+)", r'<span class="die">\1</span>', str(text(tied))))


def table_grid(table: Table, inline: Callable[[Prose], Markup]) -> Grid:
    chances = any(row.chance for row in table.rows)
    heads = [_head(table.key or table.die), *map(_head, table.columns), *[Markup("Chance")] * chances]
    rows = [
        GridRow(
            [
                marks.changed(text(row.key)) if row.changed else text(row.key),
                *map(inline, row.cells),
                *[text(row.chance)] * chances,
            ],
            marks.blame(row.where),
        )
        for row in table.rows
    ]
    return Grid(heads, rows, "random" * chances)


def without_even_chances(table: Table) -> Table:
    """Where room is short and every row is as likely as the next, it is better spent on words."""
    if len({row.chance for row in table.rows}) > 1:
        return table
    return replace(table, rows=tuple(replace(row, chance="") for row in table.rows))


def _figure(cell: Cell) -> Markup:
    figure = text(cell.text.replace("≈ ", "≈"))
    if not cell.before:
        return figure
    return marks.changed(figure) + Markup('<br><i class="was">was {}</i>').format(text(cell.before))


def odds_grid(odds: Odds, accent: str, mono: bool) -> Grid:
    heads = [_head(odds.row_label), *map(_head, odds.columns)]
    over = _head(odds.column_label) if odds.columns else ""
    figures = [[text(key), *map(_figure, cells)] for key, cells in zip(odds.rows, odds.cells, strict=True)]
    if odds.style == "bars":
        return _bars(odds, heads, over, figures)
    if odds.style != "grid":
        return Grid(heads, [GridRow(row) for row in figures], over=over, even=bool(over))
    numbers = [cell.number for cells in odds.cells for cell in cells if cell.number is not None] or [0]
    low, high = min(numbers), max(numbers)

    def shade(cell: Cell) -> str:
        share = 0 if cell.number is None or high == low else (cell.number - low) / (high - low)
        if mono:
            return ' style="font-weight:700"' if share >= 0.5 else ""
        return f' style="background:{tint(accent, 0.03 + 0.42 * share)}"'

    rows = [GridRow(row, styles=["", *map(shade, cells)]) for row, cells in zip(figures, odds.cells, strict=True)]
    return Grid(heads, rows, "shaded", over, even=True)


def tint(colour: str, strength: float) -> str:
    channels = (int(colour[start : start + 2], 16) for start in (1, 3, 5))
    return "#" + "".join(f"{round(255 - (255 - channel) * strength):02x}" for channel in channels)


def _bars(odds: Odds, heads: list[Markup], over: str, figures: list[list[Markup]]) -> Grid:
    """Each barred column is followed by one that holds its bars. Only chances share a scale."""
    barred = min(len(odds.columns), len(odds.columns) if odds.bar_columns is None else odds.bar_columns)
    every = [cell for cells in odds.cells for cell in cells[:barred]]
    room = [0.0] * len(heads)
    for column in reversed(range(barred)):
        cells = [cells[column] for cells in odds.cells]
        peers = [cell for cell in every if cell.is_chance] if any(cell.is_chance for cell in cells) else cells
        numbers = [0, *(cell.number or 0 for cell in peers)]
        low, span = min(numbers), (max(numbers) - min(numbers)) or 1
        for row, cell in zip(figures, cells, strict=True):
            number = cell.number or 0
            bar = Markup('<span class="bar" style="margin-left:{:.1%};width:{:.1%}"></span>')
            row.insert(
                column + 2, bar.format((min(number, 0) - low) / span, abs(number) / span) if number else Markup()
            )
        heads.insert(column + 2, Markup())
        room.insert(column + 2, max(_BAR_ROOM / barred, 2.5))
    return Grid(heads, [GridRow(row) for row in figures], "bars", over, room)


def box(name: str) -> Markup:
    """A blank that can be filled in on screen."""
    return Markup('<input name="{}">').format(name)


def tally_grid(tally: Tally, field: str = "", line: float = PENCIL) -> Grid:
    """With `field`, the boxes are form fields whose names begin so."""
    rows = [
        GridRow([text(key), *(box(f"{field}-{row}-{n}") if field else Markup() for n, _ in enumerate(tally.columns))])
        for row, key in enumerate(tally.rows or ("",))
    ]
    heads = [Markup(), *map(_head, tally.columns)]
    key = 3.0 if any(tally.rows) else 6.0 if tally.rows else 0.0
    return Grid(heads, rows, "ruled", room=[key] + [1.0] * len(tally.columns), row_height=line, even=True)


def _room(entry: Entry, samples: Sequence[str]) -> float:
    """To write in: what the author asks for, or else somewhat more than such entries take in type."""
    if entry.width:
        return max(entry.width * 0.5, 1.7)
    if any(samples):
        return min(max(1.7, *(width(sample, SANS) * 1.3 for sample in samples)), 11)
    return 1.7 if entry.number else 6.0


def roster_grid(
    roster: Roster, field: str = "", lines: int = 0, line: float = PENCIL, samples: Sequence[Sequence[str]] = ()
) -> Grid:
    """The players, then blank lines up to `lines`, then the totals. `samples` are players of other such teams."""
    heads = [_head(column.label) for column in roster.columns]
    rows = [GridRow([text(cell) for cell in player]) for player in roster.players]
    for number in range(len(rows) + 1, lines + 1):
        rows.append(GridRow([box(f"{field}-{number}-{c.id}") if field else Markup() for c in roster.columns]))
    if any(column.totalled for column in roster.columns) and max(lines, len(roster.players)) > 1:
        cells = [
            (box(f"{field}-total-{column.id}") if field else text(column.value)) if column.totalled else Markup()
            for column in roster.columns
        ]
        rows.append(GridRow([cells[0] or Markup("Total"), *cells[1:]], total=True))
    if not lines:
        return Grid(heads, rows)
    room = [_room(column, [player[at] for player in samples]) for at, column in enumerate(roster.columns)]
    return Grid(heads, rows, "ruled", room=room, row_height=line)
