"""Blocks as Markdown, with every citation worked out. A random table comes out in the form that `import` reads."""

import re
from base64 import b64encode
from collections.abc import Sequence

from dicepress.blocks.example import Example
from dicepress.blocks.figure import Figure
from dicepress.blocks.odds import Odds
from dicepress.blocks.roster import Roster
from dicepress.blocks.table import Row, Table
from dicepress.blocks.tally import Tally
from dicepress.documents.compositor import Compositor
from dicepress.documents.plan import Settings
from dicepress.evaluation.records import Block, Cited, Prose, Ruled, See
from dicepress.exchange.markup import escaped, portable
from dicepress.resolved import ResolvedGame

Grid = list[list[str]]


def prose_markdown(game: ResolvedGame, prose: Prose) -> str:
    pieces = []
    for piece in prose.pieces:
        if isinstance(piece, str):
            pieces.append(piece)
        elif isinstance(piece, Cited):
            pieces.append(escaped(piece.text))
        elif isinstance(piece, See):
            pieces.append(escaped(piece.title))
        elif isinstance(piece, Ruled):
            choice = f"_{prose_markdown(game, piece.text)}_ " if piece.text else ""
            pieces.append(f"{choice}(editor's ruling)")
        elif isinstance(piece, Block):
            pieces.append(f"\n\n{_sections(game, piece, '###')}\n\n")
    return re.sub(r"\n{3,}", "\n\n", "".join(pieces)).strip()


def block_markdown(game: ResolvedGame, block: Block) -> str:
    return portable(_sections(game, block, "##")).replace("\0", "<br>")


def _sections(game: ResolvedGame, block: Block, hashes: str) -> str:
    parts = [f"{hashes} {escaped(block.title)}", prose_markdown(game, block.text)]
    if isinstance(block, Example):
        parts += ["\n".join(f"- {escaped(line, True)}" for line in block.lines), prose_markdown(game, block.after)]
    elif isinstance(block, Figure):
        drawn = Compositor(game.project.loaded, Settings()).drawing(block).html(24)
        parts.append(f"![{escaped(block.title)}](data:image/svg+xml;base64,{b64encode(drawn.encode()).decode()})")
    elif isinstance(block, Roster):
        parts.append("\n".join(f"- **{escaped(each.label)}:** {escaped(each.value)}" for each in block.fields))
    if grid := grid_of(game, block):
        parts.append(_pipe_table(grid))
    parts += [f"*{escaped(note)}*" for note in notes_of(block)]
    return "\n\n".join(filter(None, parts))


def notes_of(block: Block) -> list[str]:
    """What print says in small type, or with a mark."""
    notes = list(block.notes) if isinstance(block, Odds) else [getattr(block, "note", "")]
    whose = {"host": "From the host game.", "editor": "The editor's own.", "house": "A house rule."}
    notes.append(whose.get(block.origin or "", "Changed by a house rule." if block.changed else ""))
    return list(filter(None, notes))


def grid_of(game: ResolvedGame, block: Block) -> Grid:
    """A tabular block's headings and rows, as Markdown cells."""
    if isinstance(block, Table):
        head = [die_heading(game, block) if block.die else block.key, *block.columns]
        rows = [[escaped(_key(row)), *(prose_markdown(game, cell) for cell in row.cells)] for row in block.rows]
        return [list(map(escaped, head)), *rows]
    plain: Sequence[Sequence[str]] = []
    if isinstance(block, Odds):
        heads = [f"{block.column_label}: {column}" if block.column_label else column for column in block.columns]
        figures = ([key, *(cell.text for cell in cells)] for key, cells in zip(block.rows, block.cells, strict=True))
        plain = [[block.row_label, *heads], *figures]
    elif isinstance(block, Tally):
        plain = [["", *block.columns], *([row, *[""] * len(block.columns)] for row in block.rows)]
    elif isinstance(block, Roster):
        blanks = [[""] * len(block.columns)] * block.lines
        totals = [[each.value for each in block.columns]] if any(each.value for each in block.columns) else []
        plain = [[each.label for each in block.columns], *(block.players or blanks), *totals]
    return [list(map(escaped, row)) for row in plain]


def die_heading(game: ResolvedGame, table: Table) -> str:
    modified = next(
        entry.modified for name, entry in game.project.games[table.game].game.tables.items() if name == table.id
    )
    return f"{table.die} + modifier" if modified else table.die


def _key(row: Row) -> str:
    """No spreadsheet takes an en dash for a date, or a true minus sign for a formula."""
    low, high = (None if end is None else str(end).replace("-", "−") for end in (row.low, row.high))
    if low is None or high is None:
        return row.key if low == high else f"≤{high}" if low is None else f"{low}+"
    return low if low == high else f"{low} to {high}" if low[0] == "−" else f"{low}–{high}"


def _pipe_table(grid: Grid) -> str:
    # A line break is held as NUL until the rest has been made safe for HTML.
    cells = [[re.sub(r"\s*\n\s*", _line_end, cell).replace("|", "\\|") for cell in row] for row in grid]
    widths = [min(max(3, *map(len, column)), 40) for column in zip(*cells, strict=True)]
    cells.insert(1, ["-" * width for width in widths])
    lines = (" | ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)) for row in cells)
    return "\n".join(f"| {line} |" for line in lines)


def _line_end(space: re.Match[str]) -> str:
    return "\0" if space[0].startswith("  ") or space[0].count("\n") > 1 else " "
