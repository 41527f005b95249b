"""Blocks as trees of elements, with every citation worked out. A random table has the form that `import` reads."""

import re
from base64 import b64encode
from collections.abc import Callable, Sequence
from xml.etree.ElementTree import Element

from dicepress.blocks.example import Example
from dicepress.blocks.figure import Figure
from dicepress.blocks.odds import Odds
from dicepress.blocks.roster import Roster
from dicepress.blocks.table import Row, Table
from dicepress.blocks.tally import Tally
from dicepress.evaluation.context import GameContext
from dicepress.evaluation.records import Block, Cited, Prose, Ruled, See
from dicepress.problems import Text
from dicepress.prose import CLOSE, OPEN, parse_as_typed

DrawFigure = Callable[[Figure], str]
"""Gives a figure's SVG."""

_PLACEHOLDER = re.compile(f"{OPEN}(\\d+){CLOSE}")


def block_tree(game: GameContext, block: Block, draw: DrawFigure, heading: str = "h2") -> Element:
    root = _element("div", *[_element(heading, block.title)] * bool(block.title), *prose_tree(game, block.text, draw))
    if isinstance(block, Example):
        root.append(_element("ul", *(_element("li", _element("p", line)) for line in block.lines)))
        root.extend(prose_tree(game, block.after, draw))
    elif isinstance(block, Figure):
        address = f"data:image/svg+xml;base64,{b64encode(draw(block).encode()).decode()}"
        root.append(_element("p", Element("img", src=address, alt=block.alt or block.title)))
    elif isinstance(block, Roster):
        lines = (_element("p", _element("strong", f"{each.label}:"), f" {each.value}") for each in block.fields)
        root.append(_element("ul", *(_element("li", line) for line in lines)))
    if rows := table_rows(game, block):
        root.append(_element("table", *rows))
    root.extend([_element("p", _element("em", note)) for note in notes_of(game, block)])
    return root


def prose_tree(game: GameContext, prose: Prose, draw: DrawFigure) -> Element:
    """Prose of several paragraphs, with the blocks that it shows set out in full."""
    shown: dict[str, Block] = {}
    root = _parsed(game, prose, shown)
    blocks: list[Element] = []
    for child in root:
        block = shown.get(child.text or "")
        blocks += block_tree(game, block, draw, "h3") if block and child.tag == "p" else [child]
    root[:] = blocks
    for element in root.iter() if shown else ():
        # Inside code, a block can only be named.
        element.text = element.text and _PLACEHOLDER.sub(lambda found: shown[found[0]].title, element.text)
    return root


def cell_tree(game: GameContext, prose: Prose) -> Element:
    """Prose in a cell, where paragraphs become lines."""
    cell = Element("td")
    for paragraph in _parsed(game, prose, None):
        cell.extend([Element("br"), paragraph] if len(cell) else [paragraph])
        paragraph.tag = "span"
    return cell


def _parsed(game: GameContext, prose: Prose, shown: dict[str, Block] | None) -> Element:
    """Citations go in after the Markdown is read, so that what they print is never taken for marks.

    A block is left as a placeholder, and put in `shown`. In a cell, where `shown` is None, its title is printed.
    """
    words: list[str] = []

    def cited(text: str) -> str:
        words.append(text)
        return f"{OPEN}{len(words) - 1}{CLOSE}"

    def source_of(piece: object) -> str:
        if isinstance(piece, str):
            return piece.replace(OPEN, "").replace(CLOSE, "")
        if isinstance(piece, Ruled):
            choice = " ".join("".join(map(source_of, piece.text.pieces)).split()) if piece.text else ""
            return (choice and f"<em>{choice}</em> ") + cited(game.words("exported_ruling"))
        if isinstance(piece, Block) and shown is not None:
            placeholder = cited(f"{OPEN}{len(words)}{CLOSE}")
            shown[placeholder] = piece
            return f"\n\n{placeholder}\n\n"
        return cited(piece.text if isinstance(piece, Cited) else piece.title if isinstance(piece, See | Block) else "")

    def filled(text: str) -> str:
        return _PLACEHOLDER.sub(lambda found: words[int(found[1])], text)

    root = parse_as_typed(Text("".join(map(source_of, prose.pieces)), prose.where), inline=shown is None)
    for element in root.iter():
        element.text, element.tail = element.text and filled(element.text), element.tail and filled(element.tail)
        element.attrib = {name: filled(value) for name, value in element.items()}
    return root


def notes_of(game: GameContext, block: Block) -> list[str]:
    """What print says in small type, or with a mark."""
    notes = list(block.all_notes) if isinstance(block, Odds) else [getattr(block, "note", "")]
    if block.origin in ("host", "editor", "house"):
        notes.append(game.words(f"exported_from_{block.origin}"))
    elif block.changed:
        notes.append(game.words("exported_as_changed"))
    return list(filter(None, notes))


def table_rows(game: GameContext, block: Block) -> list[Element]:
    """The `tr` elements of a block that is laid out as a table, with the headings first."""
    rows: list[Sequence[str | Element]] = []
    if isinstance(block, Table):
        rows = [(die_heading(game, block) if block.die else block.key, *block.columns)]
        rows += [(_key(row), *(cell_tree(game, cell) for cell in row.cells)) for row in block.rows]
    elif isinstance(block, Odds):
        heads = [f"{block.column_label}: {column}" if block.column_label else column for column in block.columns]
        figures = ([key, *(cell.text for cell in cells)] for key, cells in zip(block.rows, block.cells, strict=True))
        rows = [[block.row_label, *heads], *figures]
    elif isinstance(block, Tally):
        rows = [["", *block.columns], *([row, *[""] * len(block.columns)] for row in block.rows)]
    elif isinstance(block, Roster):
        blanks = [[""] * len(block.columns)] * block.lines
        totals = [[each.value for each in block.columns]] if any(each.value for each in block.columns) else []
        rows = [[each.label for each in block.columns], *(block.players or blanks), *totals]
    return [
        _element("tr", *(_element("td" if number else "th", it) if isinstance(it, str) else it for it in row))
        for number, row in enumerate(rows)
    ]


def die_heading(game: GameContext, table: Table) -> str:
    modified = game.project.games[table.game].game.tables[Text(table.id)].modified
    return game.words("exported_modified_die", die=table.die) if modified else table.die


def _key(row: Row) -> str:
    """A range as `import` reads it, with an en dash, which no spreadsheet takes for a date."""
    low, high = (None if end is None else str(end).replace("-", "−") for end in (row.low, row.high))
    if low is None or high is None:
        return row.key if low == high else f"≤{high}" if low is None else f"{low}+"
    return low if low == high else f"{low} to {high}" if low[0] == "−" else f"{low}–{high}"


def _element(tag: str, *contents: str | Element) -> Element:
    element = Element(tag)
    for content in contents:
        if isinstance(content, Element):
            element.append(content)
        elif len(element):
            element[-1].tail = content
        else:
            element.text = content
    return element
