"""A laid-out block as a screen reader meets it: a tree of headings, paragraphs, lists, tables, links and figures.

HTML's elements have their usual meanings, and any other lines of text are a paragraph. A table holds data if it has a
`th`, and else only arranges things. The CSS property `--tag` says otherwise: see docs/accessibility.md.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any
from xml.etree.ElementTree import Element

from weasyprint.formatting_structure import boxes

from dicepress.layout.engine.lines import ending_of
from dicepress.layout.engine.slicing import is_reminder
from dicepress.layout.pdf_syntax import text_string

_HEADINGS = ("H1", "H2", "H3", "H4", "H5", "H6")
_OF_ELEMENTS = {"ul": "L", "ol": "L", "li": "LI", "blockquote": "BlockQuote", "code": "Code", "figcaption": "Caption"}
_OF_ELEMENTS |= {it.lower(): it for it in _HEADINGS}
_INLINE = ("Link", "Code", "Span")
_HOLD_TEXT = ("P", "H", "Lbl", "Caption", *_INLINE)
_CELLS = ("TD", "TH")
_BELOW_BOOKMARKS = 10
"""Headings that have no bookmark rank below those that have."""


@dataclass(eq=False)
class Leaf:
    """A run of text on one line, a picture, or a see-through box."""

    parent: "Node"
    place: int
    """Among its parent's children."""
    ending: str = ""
    """`space` if a word ends with it and no space is drawn, or `hyphen` if the layout broke a word there."""
    marks: list[int] = field(default_factory=list)
    """The stretches of the galley's ink that draw it."""


@dataclass(eq=False)
class Node:
    """One of PDF's structure elements."""

    tag: str
    entries: str = ""
    """Any more of its PDF dictionary."""
    children: list["Node | Leaf"] = field(default_factory=list)
    parent: "Node | None" = None
    rank: int = 0
    """Of a heading: the lower, the more important."""
    group: str = ""
    """The tag of an element that it shares with its neighbours, which may be in other galleys."""
    placed: int | None = None
    """Its number among those with something that only the binder can write: an annotation, or an area on the page."""
    columns: range = range(0)
    """Of a cell: those that it spans."""
    rows: int = 1
    scope: str = ""

    def add(self, tag: str, entries: str = "") -> "Node":
        self.children.append(node := Node(tag, entries, parent=self))
        return node

    def and_ancestors(self) -> Iterator["Node"]:
        node: Node | None = self
        while node:
            yield node
            node = node.parent


class Structure:
    """Make this before the galley is drawn."""

    def __init__(self, galley: Any = None, style_for: Any = None) -> None:
        """With no galley, there is nothing to be read."""
        self.root = Node("")
        self.language = str(galley.style["lang"] or "") if galley else ""
        self.margin = ""
        """`Header` or `Footer`, if that is what the galley is."""
        self.leaves: dict[object, Leaf] = {}
        """Text by its box, and anything else by its element."""
        self.marks: list[Leaf] = []
        """What each stretch of marked ink draws."""
        self.placed: list[Node] = []
        self.figures: list[Any] = []
        self._nodes: dict[Element, Node] = {}
        self._style_for, self._last_text = style_for, (Leaf(self.root, 0), "")
        if galley:
            self._children(galley, self.root)

    def place(self, element: Element, tag: str) -> int:
        """Notes that a link, field or figure has a place on the page, and gives its number among those that have."""
        node = self._nodes.get(element)
        if node is None or node.tag != tag:
            node = self._nodes[element] = _body(node or self.root).add(tag)
        if node.placed is None:
            node.placed = len(self.placed)
            self.placed.append(node)
        return node.placed

    def _asked(self, element: Element) -> str:
        """Its own `--tag`, which is not inherited."""
        style = self._style_for(element)
        asked = style["__tag"] if "__tag" in getattr(style, "cascaded", ()) else ()
        return next((str(token.value) for token in asked if token.type == "ident"), "")

    def _children(self, box: Any, parent: Node) -> None:
        if _has_lines(box) and parent.tag not in _HOLD_TEXT and not (parent.tag in _CELLS and _is_cell(box)):
            parent = _body(parent).add("P")
        elif isinstance(box, boxes.TableRowBox) and all(_has_lines(it) or not it.children for it in box.children):
            parent = parent if parent.tag in _HOLD_TEXT else _body(parent).add("P")
        for child in box.children:
            self._walk(getattr(child, "_box", child), parent, box.element)
        if isinstance(box, boxes.LineBox):
            self._end_word()

    def _walk(self, box: Any, parent: Node, outer: Element) -> None:
        if isinstance(box, boxes.TextBox):
            self._text(box, parent)
            return
        if box.is_leader:
            self._end_word()
            return
        if box.element is not outer:
            asked = self._asked(box.element)
            self.margin = asked if asked in ("Header", "Footer") else self.margin
            if asked in ("Artifact", "Header", "Footer") or is_reminder(box):
                return
            parent = self._nodes.get(box.element) or self._enter(box, parent, asked)
        elif box.element_tag.endswith("::marker") and parent.tag != "Lbl":
            parent = _label(parent)
        if isinstance(box, boxes.ReplacedBox) or box.element.get("role") == "img":
            self._picture(box, parent)
            return
        if box.style["opacity"] < 1 and not isinstance(box, boxes.LineBox) and box.element not in self.leaves:
            self._leaf(box.element, parent if parent.tag in _HOLD_TEXT else _body(parent).add("P"))
        if isinstance(box, boxes.TableBox) and self._holds_data(box):
            self._table(box, _body(parent))
        else:
            self._children(box, parent)

    def _enter(self, box: Any, parent: Node, asked: str) -> Node:
        """The node that takes an element's contents: a new one, if the element means something."""
        element = box.element
        tag = asked or _OF_ELEMENTS.get(element.tag, "")
        if box.is_input():
            self._nodes[element] = _body(parent).add("Form")
            return parent
        if tag == "Lbl":
            node = _label(parent)
        elif tag == "LI" and parent.tag == "L":
            node = parent.add("LI").add("LBody")
        elif tag in ("TOCI", "Index") and parent is self.root:
            node = parent.add("TOCI" if tag == "TOCI" else "P")
            node.group = "TOC" if tag == "TOCI" else tag
        elif tag == "L":
            node = _body(parent).add(tag, f"/A<</O/List/ListNumbering/{'Decimal' if element.tag == 'ol' else 'Disc'}>>")
        elif tag in _HEADINGS:
            node = _body(parent).add("H")
            node.rank = _rank(int(tag[1]), box)
        elif tag in ("P", "BlockQuote", "Caption", "Code"):
            node = _body(parent).add(tag)
        elif box.link or (element.get("lang") and parent.tag in _HOLD_TEXT):
            node = _body(parent).add("Link" if box.link else "Span")
        else:
            return parent
        node.entries += f"/Lang{text_string(element.get('lang'))}" if element.get("lang") else ""
        self._nodes[element] = node
        return node

    def _leaf(self, key: object, parent: Node) -> Leaf:
        leaf = self.leaves[key] = Leaf(parent, len(parent.children))
        parent.children.append(leaf)
        return leaf

    def _text(self, box: Any, parent: Node) -> None:
        if not box.text.strip():  # WeasyPrint draws nothing for it.
            self._end_word()
            return
        leaf, ending = self._leaf(box, parent), ending_of(box)
        leaf.ending = ending if ending == "hyphen" else ""
        self._last_text = leaf, ending

    def _end_word(self) -> None:
        leaf, ending = self._last_text
        leaf.ending = leaf.ending if ending else "space"

    def _picture(self, box: Any, parent: Node) -> None:
        """One that has no description is decoration."""
        if words := (box.element.get("alt") or box.element.get("aria-label", "")).strip():
            node = self._nodes[box.element] = _body(parent).add("Figure", f"/Alt{text_string(words)}")
            self._leaf(box.element, node)
            self.figures.append(box)

    def _holds_data(self, table: Any) -> bool:
        asked = self._asked(table.element)
        cells = (cell for group in table.children for row in group.children for cell in row.children)
        return asked == "Table" or (not asked and any(cell.element_tag == "th" for cell in cells))

    def _table(self, box: Any, parent: Node) -> None:
        """A folded table is read as it was before it was folded: down each fold in turn, under one head."""
        rows = [row for group in box.children for row in group.children]
        heads = [row for row in rows if row.children and all(cell.element_tag == "th" for cell in row.children)]
        heads = heads if len(heads) == 1 else [row for at, row in enumerate(heads) if row is rows[at]]
        folds, last = int(box.element.get("data-folds", 1)), parent.children[-1] if parent.children else None
        table = last if isinstance(last, Node) and "data-resumed" in box.element.attrib else parent.add("Table")
        width = max((cell.grid_x + cell.colspan for row in rows for cell in row.children), default=0) // folds
        body = [row for row in rows if row not in heads]
        for fold in range(folds):
            for row in body if table.children else heads + body:
                cells = [cell for cell in row.children if cell.grid_x // width == fold]
                if not fold or any(cell.children for cell in cells):
                    line = table.add("TR")
                    for cell in cells:
                        self._cell(cell, line, cell.grid_x % width, row in heads)

    def _cell(self, box: Any, line: Node, column: int, in_head: bool) -> None:
        cell = line.add("TH" if box.element_tag == "th" or self._asked(box.element) == "TH" else "TD")
        cell.columns, cell.rows = range(column, column + box.colspan), box.rowspan
        cell.scope = "Column" if in_head or box.element.get("scope") == "col" else "Row"
        self._children(box, cell)
        if cell.children and isinstance(last := cell.children[-1], Leaf):
            last.ending = ""  # A space would say nothing, and cells are many.


def _has_lines(box: Any) -> bool:
    return any(isinstance(child, boxes.LineBox) for child in box.children[:2])


def _is_cell(box: Any) -> bool:
    return isinstance(box, boxes.TableCellBox)


def _body(parent: Node) -> Node:
    """A list may hold nothing but items."""
    return parent.add("LI").add("LBody") if parent.tag == "L" else parent


def _label(parent: Node) -> Node:
    """A bullet or number goes at the start of its list's item, wherever it stands in the HTML."""
    item = next((it for it in parent.and_ancestors() if it.tag == "LI"), None)
    if item is None or len(item.children) > 1:
        return parent
    item.children.insert(0, label := Node("Lbl", parent=item))
    return label


def _rank(level: int, box: Any) -> int:
    """Markdown's headings all print alike, so their `data-depth` says how many # signs they were typed with."""
    if box.style["bookmark_level"] != "none":
        return int(box.style["bookmark_level"])
    return 1 if level == 1 else _BELOW_BOOKMARKS + level + int(box.element.get("data-depth", 0))
