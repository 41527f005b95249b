"""Tables as CSV and xlsx, in which ranges stay ranges and text never becomes a formula."""

import csv
import re
from io import BytesIO, StringIO

from dicepress.blocks.odds import Odds
from dicepress.blocks.table import Table
from dicepress.exchange.sheets import RISKY
from dicepress.prose import plain_text
from dicepress.publish.export.markdown import Grid, grid_of, notes_of, prose_markdown
from dicepress.resolved import ResolvedGame


def _sheet(game: ResolvedGame, block: Table | Odds) -> tuple[Grid, int]:
    """The rows as plain text, under the title and any text, and which row holds the headings."""
    lines = [[block.title]]
    for paragraph in filter(None, prose_markdown(game, block.text).split("\n\n")):
        lines += [[], [" ".join(plain_text(paragraph).split())]]
    grid = [[plain_text(cell) for cell in row] for row in grid_of(game, block)]
    notes = [[], *([note] for note in notes_of(block))] if isinstance(block, Odds) else []
    return [[*row, *[""] * (len(grid[0]) - len(row))] for row in (*lines, *grid, *notes)], len(lines)


def csv_table(game: ResolvedGame, block: Table | Odds) -> bytes:
    text = StringIO()
    csv.writer(text).writerows(
        [f"'{cell}" if RISKY.match(cell) else cell for cell in row] for row in _sheet(game, block)[0]
    )
    # Without the mark, Excel reads UTF-8 as Windows-1252.
    return text.getvalue().encode("utf-8-sig")


def xlsx_table(game: ResolvedGame, block: Table | Odds) -> bytes:
    from openpyxl import Workbook
    from openpyxl.styles import Alignment, Font
    from openpyxl.utils import get_column_letter

    rows, head = _sheet(game, block)
    book = Workbook()
    sheet = book.worksheets[0]
    for line, row in enumerate(rows):
        for column, text in enumerate(row, 1):
            cell = sheet.cell(line + 1, column, re.sub("[\0-\x08\x0b-\x1f]", "", text) or None)
            cell.data_type, cell.number_format = "s" if text else "n", "@"
            cell.font = Font(bold=line in (0, head))
            cell.alignment = Alignment(vertical="top", wrap_text=line >= head and all(row[1:]))
    for column, texts in enumerate(zip(*rows[head:], strict=True), 1):
        sheet.column_dimensions[get_column_letter(column)].width = min(max(map(len, texts)) + 3, 60)
    book.save(saved := BytesIO())
    return saved.getvalue()
