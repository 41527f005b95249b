"""Tables and teams as CSV and xlsx, in which every cell shows as typed and never becomes a formula, date or number."""

import csv
import re
from collections.abc import Sequence
from io import BytesIO, StringIO
from xml.etree.ElementTree import Element

from dicepress import model
from dicepress.blocks.odds import Odds
from dicepress.evaluation.context import GameContext
from dicepress.evaluation.records import Block
from dicepress.exchange.exporters.block_trees import DrawFigure, notes_of, prose_tree, table_rows
from dicepress.loading.team_headings import columns_of, meanings
from dicepress.problems import Text
from dicepress.prose import words_of

_FORMULA_OR_TRUTH = re.compile(r"\s*[-+=@#']|(?i:true|false|wahr|falsch|vrai|faux|verdadero|vero|falso|waar|onwaar)$")
_SAFE_FIGURES = re.compile(r"^(?:0|[1-9][0-9]{0,10})$|[–≤≥≈]|(?<![^\W\d])[dD]\d")
"""A plain whole number, or something that is in no date or amount: a range's dash, a comparison, a die."""


def table_sheet(game: GameContext, block: Block, draw: DrawFigure) -> tuple[list[list[str]], int]:
    """The rows as plain text, under the title and any text, and which row holds the headings."""
    lines = [[block.title]]
    for paragraph in filter(None, _paragraphs(prose_tree(game, block.text, draw))):
        lines += [[], [paragraph]]
    grid = [[words_of(cell) for cell in row] for row in table_rows(game, block)]
    notes = [[], *([note] for note in notes_of(game, block))] if isinstance(block, Odds) else []
    return [[*row, *[""] * (len(grid[0]) - len(row))] for row in (*lines, *grid, *notes)], len(lines)


def _paragraphs(parent: Element) -> list[str]:
    """One line for each paragraph, heading, list item or row."""
    if parent.tag == "tr":
        return [" | ".join(map(words_of, parent))]
    if parent.tag not in ("div", "blockquote", "ul", "ol", "li", "table", "thead", "tbody"):
        return [" ".join(words_of(parent).split())]
    lines = []
    for number, child in enumerate(parent, int(parent.get("start", "1"))):
        first, *rest = _paragraphs(child) or [""]
        lines += [{"ol": f"({number}) ", "ul": "• "}.get(parent.tag, "") + first, *rest]
    return lines


def team_rows(game: model.Game, ids: Sequence[str]) -> list[list[str]]:
    """A row for each player, with all that was typed of him and of his team. It can be read back as it is."""
    headings: dict[tuple[str, str], str] = {("team", ""): "Team"}
    lines = []
    for team in (game.teams[Text(key)] for key in ids):
        roster = game.rosters[team.roster]
        facts = {("team", ""): team.name, ("roster", ""): team.roster}
        facts |= {("field", key): text for key, text in team.fields.items()}
        lines += [facts | {("column", key): text for key, text in player.items()} for player in team.players]
        typed = {meaning: it.label for meaning, it in columns_of(roster).items() if not it.derive}
        # The key stands in for a label that would be read back as another column, or that rosters disagree on.
        read_as = meanings(list(typed.values()), roster)
        for (meaning, label), back in zip(typed.items(), read_as, strict=True):
            headings[meaning] = label if back == meaning and headings.get(meaning, label) == label else meaning.key
    headings |= {("roster", ""): "Roster"} if len(game.rosters) > 1 else {}
    return [list(headings.values()), *([str(line.get(key, "")) for key in headings] for line in lines)]


def as_csv(rows: list[list[str]]) -> bytes:
    text = StringIO()
    # Every cell is quoted, since a spreadsheet may also split lines at semicolons and tabs.
    csv.writer(text, quoting=csv.QUOTE_ALL).writerows(
        [_kept_as_text(without_controls(cell)) for cell in row] for row in rows
    )
    # Without the byte order mark, Excel reads UTF-8 as Windows-1252.
    return text.getvalue().encode("utf-8-sig")


def _kept_as_text(cell: str) -> str:
    """CSV cannot say that a cell is text. A tab in front makes a spreadsheet take it so, and does not show.

    Dates and amounts look different in every language, so any figures with no more than three words get one.
    """
    figures = re.search(r"\d", cell) and not _SAFE_FIGURES.search(cell) and len(re.findall(r"[^\W\d]+", cell)) <= 3
    return f"\t{cell}" if figures or _FORMULA_OR_TRUTH.match(cell) else cell


def without_controls(text: str) -> str:
    """They print nothing, a workbook cannot hold them, and a terminal would obey them."""
    return re.sub("[\0-\x08\x0b-\x1f]", "", text)


def as_xlsx(rows: list[list[str]], head: int = 0) -> bytes:
    """`head` says which row holds the headings."""
    from openpyxl import Workbook
    from openpyxl.styles import Alignment, Font
    from openpyxl.utils import get_column_letter

    book = Workbook()
    sheet = book.worksheets[0]
    for line, row in enumerate(rows):
        for column, text in enumerate(row, 1):
            cell = sheet.cell(line + 1, column, without_controls(text) or None)
            cell.data_type, cell.number_format = "s" if text else "n", "@"
            cell.font = Font(bold=line in (0, head))
            cell.alignment = Alignment(vertical="top", wrap_text=line >= head and all(row[1:]))
    for column, texts in enumerate(zip(*rows[head:], strict=True), 1):
        sheet.column_dimensions[get_column_letter(column)].width = min(max(map(len, texts)) + 3, 60)
    book.save(saved := BytesIO())
    return saved.getvalue()
