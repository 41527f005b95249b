"""CSV and xlsx, as spreadsheets save them."""

import csv
import re
import unicodedata
import warnings
from collections import Counter
from collections.abc import Iterator
from datetime import date, time, timedelta
from io import BytesIO
from itertools import islice
from pathlib import Path
from typing import Any
from zipfile import ZipFile

from dicepress.loading.files import read_bytes, shown
from dicepress.problems import ContentError, Place, Problems, Text, mistake
from dicepress.table_finding.found import FoundTable
from dicepress.table_finding.grids import Cells, grid_tables, is_header
from dicepress.table_finding.lines import tables_in_text
from dicepress.table_finding.rolls import dice_in, heads_rolls, is_roll

MAX_UNPACKED_BYTES = 50_000_000
MAX_CELLS = 1_000_000
_GUARDED = re.compile(r"'*(?:\s*[-+=@]|[\t\r]|0\d|\d+ ?[-/:] ?\w+(?:[-/]\d+)?$)")
"""What a spreadsheet would take for a formula, a date or a number. People put an apostrophe before it in CSV."""
_DETAIL = re.compile(r"\W*(exported|generated|created|date|author|source|version)\b[\w ]{0,9}:", re.IGNORECASE)
_BROKEN = re.compile(r"#(?:REF!|NAME\?|VALUE!|DIV/0!|N/A|NUM!|NULL!)")
_UNSAVED = "#UNSAVED!"
"""Stands for a formula whose result the workbook does not hold."""


def csv_tables(text: Text, name: Text) -> Iterator[FoundTable]:
    lines = text.split("\n")
    marks = ",;\t|"
    if declared := re.fullmatch(r'"?sep=(.)"?\s*', lines[0]):
        lines[0], marks = "", declared[1]
    mark = max(marks, key=lambda mark: _fitness(list(islice(_records(lines, mark, text.where), 200))))
    yield from _sheet_tables(list(_records(lines, mark, text.where)), (name,), mark)


def is_delimited(text: str) -> bool:
    """Whether plain text is really CSV under another name, or cells pasted from a spreadsheet."""
    lines = [line.rstrip() for line in text.split("\n")[:200] if line.strip()]
    patterns = (r"\S *\t", r"^[^\s;]+;\S", r"^(?:[^\s,]*,)+[^\s\d,]")
    return any(2 * sum(bool(re.search(each, line)) for line in lines) > len(lines) for each in patterns)


def _records(lines: list[str], mark: str, file: Place) -> Iterator[Cells]:
    start = 0
    while start < len(lines):
        rest = (lines[number] + "\n" for number in range(start, len(lines)))
        reader = csv.reader(rest, delimiter=mark, skipinitialspace=True, strict=True)
        try:
            cells, length = next(reader), reader.line_num
        except csv.Error:
            # Typed by hand, so its quotation marks are part of the text.
            cells, length = lines[start].split(mark), 1
        row, column = [], 0
        for cell in cells:
            column = max(column, lines[start].find(cell, column))
            plain = cell[1:] if cell.startswith("'") and _GUARDED.match(cell[1:]) else cell
            row.append(Text(plain.strip(), Place(file.file, start + 1, column + 1)))
            column += len(cell) + 1
        yield row
        start += length


def _fitness(rows: list[Cells]) -> tuple[int, int]:
    """How well a separator splits a file: into rolls and results, and failing that into even rows."""
    split = [cells for cells in rows if len(cells) > 1]
    even = max(Counter(map(len, split)).values(), default=0)
    return sum(is_roll(cells[0]) for cells in split), even


def xlsx_tables(path: Path, name: Text, notes: Problems) -> Iterator[FoundTable]:
    try:
        sheets = _sheets(read_bytes(path), shown(path), notes)
    except ContentError:
        raise
    except Exception:  # openpyxl passes on whatever its zip and XML readers raise.
        remedy = "Open it in a spreadsheet and save it again as .xlsx, without a password."
        raise mistake(name, f"this is not a workbook that can be read. {remedy}") from None
    for title, rows in sheets.items():
        unnamed = re.fullmatch(r"(sheet|tabelle|feuil|hoja|foglio|blad|planilha) ?\d*", title, re.IGNORECASE)
        yield from _sheet_tables(rows, (name,) if unnamed else (name, Text(title, name.where)), "")


def _sheets(data: bytes, file: str, notes: Problems) -> dict[str, list[Cells]]:
    from openpyxl import load_workbook

    too_large = mistake(Place(file, 1, 1), "the workbook is too large. Copy the tables into a new one.")
    if sum(part.file_size for part in ZipFile(BytesIO(data)).infolist()) > MAX_UNPACKED_BYTES:
        raise too_large
    sheets: dict[str, list[Cells]] = {}
    count = 0
    with warnings.catch_warnings(action="ignore"):
        values, sources = (load_workbook(BytesIO(data), read_only=True, data_only=each) for each in (True, False))
        for sheet in values.worksheets:
            source: Any = sources[sheet.title]
            label = f"{file}[{sheet.title}]" if len(values.worksheets) > 1 else file
            for each in (sheet, source):
                each.reset_dimensions()
            rows = sheets[sheet.title] = []
            for line, pair in enumerate(zip(sheet.iter_rows(), source.iter_rows(), strict=True), 1):
                if (count := count + len(pair[0]) + 1) > MAX_CELLS:
                    raise too_large
                cells = enumerate(zip(*pair, strict=True), 1)
                rows.append([_cell(cell, typed, Place(label, line, at), notes) for at, (cell, typed) in cells])
    return sheets


def _cell(cell: Any, typed: Any, where: Place, notes: Problems) -> Text:
    value = cell.value
    if value is None and typed.data_type == "f" and cell.data_type != "str":
        value = _UNSAVED
    if isinstance(value, date):
        value = f"{value.day}-{value:%b}" + (f"-{value.year}" if "y" in cell.number_format.lower() else "")
        notes.add(where, f"the spreadsheet holds the date {value} here. If that was a range, retype it.")
    elif isinstance(value, time | timedelta):
        value = str(value).removesuffix(":00")
    elif isinstance(value, int | float) and not isinstance(value, bool):
        sign = "+" if cell.number_format.startswith(("+", "\\+", '"+')) and value > 0 else ""
        value = f"{value * 100:.12g}%" if "%" in cell.number_format else f"{sign}{value:.15g}"
    text = "" if value is None else str(value).replace("_x000D_", "").replace("\r\n", "\n")
    return Text(unicodedata.normalize("NFC", text).strip(), where)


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
            table.faults += _errors(filled)
            yield table
        return
    while any(rows):
        start = _start(rows)
        end = _end(rows, start)
        above = [_line(cells, mark) for cells in rows[:start] if cells]
        # Lines like "Author: Me" describe a table, and do not name it.
        titles = [line for line in above[:1] if not re.match(_DETAIL, line)]
        titled = (*headings, *(Text(line.lstrip("# "), line.where) for line in titles))
        grid, faults, rows = [cells for cells in rows[start:end] if cells], _errors(rows[:end]), rows[end:]
        after: list[str] = []
        while len(grid) > 2 and _is_remark(grid[-1]) and (_is_row(grid[1]) or not any(rows)) and _is_set_off(grid):
            after.insert(0, _line(grid.pop(), mark))
        headed = not _is_row(grid[0]) and _has_header(grid, titled[-1])
        grid[1:] = [cells for cells in grid[1:] if not headed or cells != grid[0]]
        setting = FoundTable(titled, tuple(above[len(titles) :]), after=tuple(after), faults=faults)
        yield from grid_tables(grid, headed, setting)


def _errors(rows: list[Cells]) -> Problems:
    faults = Problems()
    for cell in (cell for cells in rows for cell in cells):
        if cell == _UNSAVED:
            faults.add(cell, "this formula has no saved result. Open the workbook in a spreadsheet and save it.")
        elif _BROKEN.fullmatch(cell):
            faults.add(cell, f"the spreadsheet saved the error {cell} here. Format the cell as text and retype it.")
    return faults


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
