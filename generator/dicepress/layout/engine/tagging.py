"""A galley's structure written as PDF objects, with gaps for the numbers that are known only when it is bound."""

from collections.abc import Iterator
from itertools import accumulate

from dicepress.layout.engine.structure import Leaf, Node, Structure
from dicepress.layout.galley import Slice, Tags
from dicepress.layout.pdf_syntax import text_string


def tags_of(structure: Structure, slices: list[Slice]) -> Tags:
    """Once it has been drawn."""
    _prune(structure.root)
    nodes = list(_below(structure.root))
    tops = [it for it in nodes if it.parent is structure.root]
    headings = [it for it in nodes if it.tag == "H"]
    writer = _Writer(structure, nodes, tops, headings, slices)
    return Tags(
        "\n".join(map(writer.element, nodes)),
        len(nodes),
        [(writer.numbers[it], it.group) for it in tops],
        [writer.numbers[leaf.parent] for leaf in structure.marks],
        [it.rank for it in headings],
        [writer.numbers[it] for it in structure.placed],
    )


def _below(node: Node) -> Iterator[Node]:
    for child in node.children:
        if isinstance(child, Node):
            yield child
            yield from _below(child)


def _prune(node: Node) -> bool:
    """Takes out whatever has nothing to be read. False if nothing is left."""
    if node.tag == "Table":
        return _square_up(node)
    node.children = [it for it in node.children if (it.marks if isinstance(it, Leaf) else _prune(it))]
    if node.placed is None and node.tag == "Link":
        node.tag = "Span"
    return bool(node.children) or node.placed is not None


def _square_up(table: Node) -> bool:
    """Gives every row the same columns, leaving out those with nothing to read, such as one of bars."""
    rows = [
        (row, [it for it in row.children if isinstance(it, Node)]) for row in table.children if isinstance(row, Node)
    ]
    filled = [cell for _, cells in rows for cell in cells if _prune(cell)]
    kept = {cell.columns[0] for cell in filled if len(cell.columns) == 1}
    kept |= {cell.columns[0] for cell in filled if kept.isdisjoint(cell.columns)}
    reach = dict.fromkeys(sorted(kept), 0)
    """How many rows of each column have their cell."""
    for number, (row, cells) in enumerate(rows):
        row.children = []
        for cell in cells:
            if columns := kept.intersection(cell.columns):
                cell.tag, cell.rows = cell.tag if cell.children else "TD", min(cell.rows, len(rows) - number)
                said = f"/Scope/{cell.scope}" * (cell.tag == "TH")
                said += f"/ColSpan {len(columns)}" * (len(columns) > 1) + f"/RowSpan {cell.rows}" * (cell.rows > 1)
                cell.entries = f"/A<</O/Table{said}>>" if said else ""
                row.children.append(cell)
                reach |= dict.fromkeys(columns, number + cell.rows)
        row.children += [Node("TD", parent=row) for rows_done in reach.values() if rows_done <= number]
    return bool(filled)


class _Writer:
    """The gaps are numbered in the order that `Tags.elements` gives."""

    def __init__(
        self, structure: Structure, nodes: list[Node], tops: list[Node], headings: list[Node], slices: list[Slice]
    ) -> None:
        self._language = f"/Lang{text_string(structure.language)}" if structure.language else ""
        self._slice_of = [at for at, each in enumerate(slices) for _ in range(each.marks)]
        self.numbers = {node: at for at, node in enumerate(nodes)}
        counts = len(nodes), len(tops), len(structure.marks), len(slices), len(headings)
        first_top, self._first_mark, self._first_page, first_level, self._first_placed = accumulate(counts)
        self._parents = {node: first_top + at for at, node in enumerate(tops)}
        self._levels = {node: first_level + at for at, node in enumerate(headings)}

    def element(self, node: Node) -> str:
        tag, entries = f"H{{{self._levels[node]}}}" if node.tag == "H" else node.tag, node.entries
        parent = self._parents[node] if node in self._parents else self.numbers[node.parent or node]
        if node in self._parents and "/Lang" not in entries:
            entries += self._language
        pages = [self._page(mark) for it in node.children if isinstance(it, Leaf) for mark in it.marks]
        children = [each for it in node.children for each in self._references(it, pages)]
        placed = "" if node.placed is None else f"{{{self._first_placed + node.placed}}}"
        if node.tag == "Figure":
            entries, placed = entries + placed, ""
        page = f"/Pg {{{pages[0]}}} 0 R" if pages else ""
        return f"<</S/{tag}/P {{{parent}}} 0 R{page}/K[{' '.join(children)}{placed}]{entries}>>"

    def _page(self, mark: int) -> int:
        return self._first_page + self._slice_of[mark]

    def _references(self, child: Node | Leaf, pages: list[int]) -> Iterator[str]:
        """A mark that is not in the same slice as its element's first may come to lie on another page."""
        if isinstance(child, Node):
            yield f"{{{self.numbers[child]}}} 0 R"
            return
        for mark in child.marks:
            number, page = f"{{{self._first_mark + mark}}}", self._page(mark)
            yield number if page == pages[0] else f"<</Type/MCR/Pg {{{page}}} 0 R/MCID {number}>>"
