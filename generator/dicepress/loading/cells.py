"""CSV and xlsx, as spreadsheets save them, as rows of text."""

import csv
import re
import unicodedata
import warnings
from collections.abc import Callable, Iterator
from datetime import date, time, timedelta
from io import BytesIO
from itertools import islice
from pathlib import Path
from typing import Any
from zipfile import ZipFile

from dicepress.loading.files import read_bytes, shown
from dicepress.problems import ContentError, Place, Problems, Text, mistake
from dicepress.table_finding.grids import Cells

MAX_UNPACKED_BYTES = 50_000_000
MAX_CELLS = 1_000_000
_GUARDED = re.compile(r"'*(?:\s*[-+=@]|[\t\r]|0\d|\d+ ?[-/:] ?\w+(?:[-/]\d+)?$)")
"""What a spreadsheet would take for a formula, a date or a number. People put an apostrophe before it in CSV."""
_BROKEN = re.compile(r"#(?:REF!|NAME\?|VALUE!|DIV/0!|N/A|NUM!|NULL!)")
_UNSAVED = "#UNSAVED!"
"""Stands for a formula whose result the workbook does not hold."""


def csv_rows(text: Text, fitness: Callable[[list[Cells]], tuple[int, int]]) -> tuple[list[Cells], str]:
    """The rows, and their separator: the one that the file declares, or else the one whose rows are the fittest."""
    lines = text.split("\n")
    marks = ",;\t|"
    if declared := re.fullmatch(r'"?sep=(.)"?\s*', lines[0]):
        lines[0], marks = "", declared[1]
    mark = max(marks, key=lambda mark: fitness(list(islice(_records(lines, mark, text.where), 200))))
    return list(_records(lines, mark, text.where)), mark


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


def xlsx_sheets(path: Path, notes: Problems) -> dict[str, list[Cells]]:
    """The rows of each sheet, by its title."""
    try:
        return _sheets(read_bytes(path), shown(path), notes)
    except ContentError:
        raise
    except Exception:  # openpyxl passes on whatever its zip and XML readers raise.
        remedy = "Open it in a spreadsheet and save it again as .xlsx, without a password."
        raise mistake(Place(shown(path), 1, 1), f"this is not a workbook that can be read. {remedy}") from None


def is_unnamed(title: str) -> bool:
    """Whether a sheet still has the title that the spreadsheet gave it."""
    return bool(re.fullmatch(r"(sheet|tabelle|feuil|hoja|foglio|blad|planilha) ?\d*", title, re.IGNORECASE))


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


def broken_cells(rows: list[Cells]) -> Problems:
    faults = Problems()
    for cell in (cell for cells in rows for cell in cells):
        if cell == _UNSAVED:
            faults.add(cell, "this formula has no saved result. Open the workbook in a spreadsheet and save it.")
        elif _BROKEN.fullmatch(cell):
            faults.add(cell, f"the spreadsheet saved the error {cell} here. Format the cell as text and retype it.")
    return faults
