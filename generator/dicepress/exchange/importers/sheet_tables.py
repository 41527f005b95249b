"""The random tables in CSV and xlsx."""

import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from dicepress.loading.cells import broken_cells, csv_rows, is_unnamed, xlsx_sheets
from dicepress.problems import Place, Problems, Text
from dicepress.table_finding.found import FoundTable
from dicepress.table_finding.grids import Cells, grid_tables, is_header
from dicepress.table_finding.lines import tables_in_text
from dicepress.table_finding.rolls import dice_in, heads_rolls, is_roll

_DETAIL = re.compile(r"\W*(exported|generated|created|date|author|source|version)\b[\w ]{0,9}:", re.IGNORECASE)


def csv_tables(text: Text, name: Text) -> Iterator[FoundTable]:
    rows, mark = csv_rows(text, _fitness)
    yield from _sheet_tables(rows, (name,), mark)


def is_delimited(text: str) -> bool:
    """Whether plain text is really CSV under another name, or cells pasted from a spreadsheet."""
    lines = [line.rstrip() for line in text.split("\n")[:200] if line.strip()]
    patterns = (r"\S *\t", r"^[^\s;]+;\S", r"^(?:[^\s,]*,)+[^\s\d,]")
    return any(2 * sum(bool(re.search(each, line)) for line in lines) > len(lines) for each in patterns)


def _fitness(rows: list[Cells]) -> tuple[int, int]:
    """How well a separator splits a file: into rolls and results, and failing that into even rows."""
    split = [cells for cells in rows if len(cells) > 1]
    even = max(Counter(map(len, split)).values(), default=0)
    return sum(is_roll(cells[0]) for cells in split), even


def xlsx_tables(path: Path, name: Text, notes: Problems) -> Iterator[FoundTable]:
    for title, rows in xlsx_sheets(path, notes).items():
        yield from _sheet_tables(rows, (name,) if is_unnamed(title) else (name, Text(title, name.where)), "")


def _sheet_tables(rows: list[Cells], headings: tuple[Text, ...], mark: str) -> Iterator[FoundTable]:
    """The tables down a sheet, each under its own title and headings."""
    rows = [cells if any(re.search(r"[^-=_:+ ]", cell) for cell in cells) else [] for cells in rows]
    filled = [cells for cells in rows if cells]
    wide = sum(len(_filled(cells)) > 1 for cells in filled)
    if not any(map(is_header, filled)) and not any(map(_is_row, filled)) and wide < len(filled):
        # One column is read as text is. A break inside a cell would pass for the start of another row.
        lines = (_line(cells, mark).replace("\n", " ") if cells else "" for cells in rows)
        text = Text("\n".join(lines), Place(filled[0][0].where.file, 1, 1))
        for table in tables_in_text(text, headings, markdown=False):
            table.faults += broken_cells(filled)
            yield table
        return
    while any(rows):
        start = _start(rows)
        end = _end(rows, start)
        above = [_line(cells, mark) for cells in rows[:start] if cells]
        # Lines like "Author: Me" describe a table, and do not name it.
        titles = [line for line in above[:1] if not re.match(_DETAIL, line)]
        titled = (*headings, *(Text(line.lstrip("# "), line.where) for line in titles))
        grid, faults, rows = [cells for cells in rows[start:end] if cells], broken_cells(rows[:end]), rows[end:]
        after: list[str] = []
        while len(grid) > 2 and _is_remark(grid[-1]) and (_is_row(grid[1]) or not any(rows)) and _is_set_off(grid):
            after.insert(0, _line(grid.pop(), mark))
        headed = not _is_row(grid[0]) and _has_header(grid, titled[-1])
        grid[1:] = [cells for cells in grid[1:] if not headed or cells != grid[0]]
        setting = FoundTable(titled, tuple(above[len(titles) :]), after=tuple(after), faults=faults)
        yield from grid_tables(grid, headed, setting)


def _filled(cells: Cells) -> Cells:
    return [cell for cell in cells if cell]


def _line(cells: Cells, mark: str) -> Text:
    filled = _filled(cells)
    return Text((f"{mark} " if mark in (",", ";") else " ").join(filled), filled[0].where)


def _is_row(cells: Cells) -> bool:
    filled = _filled(cells)
    return len(filled) > 1 and is_roll(filled[0])


def _is_remark(cells: Cells) -> bool:
    """A title or footnote: one cell of words, in the first column."""
    return len(_filled(cells)) == 1 and bool(cells[0]) and not re.match(r"\W*\d(?!\d*[dD]\d)", cells[0])


def _is_set_off(grid: list[Cells]) -> bool:
    """Whether the last line cannot be a row that lacks its roll or weight."""
    return _is_row(grid[1]) or grid[-1][0].where.line > grid[-2][0].where.line + 1


def _start(rows: list[Cells]) -> int:
    """The row of headings, or the first row of a table that has none."""
    wide = [number for number, cells in enumerate(rows) if len(_filled(cells)) > 1]
    for at, number in enumerate(wide):
        if is_header(rows[number]) and not any(is_header(rows[later]) for later in wide[at + 1 : at + 2]):
            return number
        if _is_row(rows[number]):
            before = wide[at - 1] if at else number
            return before if len(_filled(rows[before])) >= len(_filled(rows[number])) else number
    return wide[0] if wide else next(number for number, cells in enumerate(rows) if cells)


def _end(rows: list[Cells], start: int) -> int:
    """Where the next table's title begins: above new headings, or above rolls that start again after a break."""
    first = next((_filled(cells)[0] for cells in rows[start:] if _is_row(cells)), None)
    last = start
    for number in range(start + 1, len(rows)):
        cells = rows[number]
        if not cells or _is_remark(cells):
            continue
        following = next((_filled(later)[0] for later in rows[number + 1 : number + 3] if later), None)
        if cells == rows[start] and is_header(cells):
            fresh = number > last + 1 or following == first
        elif _is_row(cells):
            fresh = last > start and any(rows[last + 1 : number]) and _filled(cells)[0] == first
        else:
            fresh = last > start and is_header(cells) and (number > last + 1 or heads_rolls(_filled(cells)[0]))
        if fresh:
            return last + 1
        last = number
    return len(rows)


def _has_header(grid: list[Cells], title: str) -> bool:
    """Whether the first row, which does not start with a roll, is headings."""
    if is_header(grid[0]) or any(map(_is_row, grid[1:2])):
        return True
    return not any(map(is_roll, _filled(grid[0]))) and f"d{len(grid)}" not in dice_in(title)
