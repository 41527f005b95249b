"""The widths of a table's columns, and what is done when they do not fit.

This applies to each `<table class="grid">`. It may have these attributes:

- `data-key`: the first column names the rows, so a table that is too wide may be split, with that column repeated.
- `data-even`: all the columns but the first are equally wide.
- `data-fold`: short rows may be folded into several columns. Its value, if any, is how many rows must stay together.
- `data-or-next`: if a cell would have to wrap, the `hidden` table that follows is printed instead.

A `<col>` may have a `min-width`, and a `data-grow` that gives its share of any spare room. A table that is too wide
gains the class `tight`, then smaller type, and then is split or, with no key, gains the class `stacked`.
"""

from collections.abc import Iterator, Sequence
from copy import deepcopy
from math import ceil, sqrt
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element

from weasyprint.css.properties import Dimension
from weasyprint.formatting_structure import boxes

from dicepress.layout.engine.cascade import Altered
from dicepress.layout.engine.lines import Ruler
from dicepress.layout.fitter import Fitter, steps

# All in ems of the table's type.
_LONGEST_WORD = 9.0
"""A longer word is broken rather than let it widen its column."""
_SHORT = 5.0
"""Cells no longer than this are never wrapped."""
_READABLE = 7.7
"""Sentences are hard to read in a narrower column."""
_UNWRAPPED = 0.85
"""The share of its cells that must keep to one line when a table is folded."""
_ROUNDING = 0.04


class Column(NamedTuple):
    """Widths in pixels, padding included."""

    least: float
    comfortable: float
    most: float
    """With no cell wrapped."""
    head: float
    """With the head on one line too."""
    wordiness: float
    grow: float


class Grid:
    """A table's box, measured."""

    def __init__(self, box: Any, inset: float, ruler: Ruler) -> None:
        self.box, self.element, self.inset = box, box.element, inset
        self._cols = [col for group in box.column_groups for col in group.children]
        rows = [(row, group.is_header) for group in box.children for row in group.children]
        rows = [(row, head) for row, head in rows if len(row.children) == len(self._cols)]
        self._measured: list[tuple[float, list[tuple[float, float]], float]] = []
        """For each column: its head's widest word, each cell's widest word and line, and its padding."""
        self.columns = [
            self._measure(col, [(row.children[number], head) for row, head in rows], ruler)
            for number, col in enumerate(self._cols)
        ]
        if "data-even" in self.element.attrib and len(self.columns) > 1:
            self.columns[1:] = [Column(*map(max, zip(*self.columns[1:], strict=True)))] * (len(self.columns) - 1)

    def _measure(self, col: Any, cells: list[tuple[Any, bool]], ruler: Ruler) -> Column:
        em = self.box.style["font_size"]
        heads = [ruler.measure(cell) for cell, head in cells if head] or [(0, 0)]
        body = [ruler.measure(cell) for cell, head in cells if not head] or [(0, 0)]
        longest, mean = max(line for _, line in body), sum(line for _, line in body) / len(body)
        least = min(max(word for word, _ in heads + body), _LONGEST_WORD * em)
        least = max(least, _pixels(col.style["min_width"]), longest if longest <= _SHORT * em else 0)
        # A column of whole paragraphs needs more than its longest word.
        least = max(least, min(mean / 6, _LONGEST_WORD * em))
        head = max(line for _, line in heads)
        most = max(least, longest, min(head, 2 * _SHORT * em) if longest > _SHORT * em else head * 0.6)
        comfortable = max(least, min(most, max(_READABLE * em, mean * 0.85)))
        padding = max((_sides(cell) for cell, _ in cells[-1:]), default=0) + _ROUNDING * em
        self._measured.append((max(word for word, _ in heads), body, padding))
        grow = float(col.element.get("data-grow", 1))
        widths = (width + padding for width in (least, comfortable, most, max(most, min(head, 2 * _SHORT * em))))
        return Column._make((*widths, sqrt(mean * most) + 1, grow))

    def width_of_rows(self, start: int, stop: int) -> float:
        """What some rows need if only the odd cell is to wrap."""
        total, short = 0.0, _SHORT * self.box.style["font_size"]
        for head, body, padding in self._measured:
            words, lines = map(sorted, zip(*body[start:stop], strict=True))
            total += padding + max(head, words[-1], min(lines[-1], short), lines[ceil(len(lines) * _UNWRAPPED) - 1])
        return total

    @property
    def least(self) -> float:
        return self.inset + sum(column.least for column in self.columns)

    @property
    def comfortable(self) -> float:
        folded = "folded" in self.element.get("class").split()  # It was made to fit.
        return self.least if folded else self.inset + sum(column.comfortable for column in self.columns)

    def set_widths(self, room: float) -> None:
        """The folds of a table are equally wide, if that makes no cell wrap."""
        room -= self.inset
        count = 1 + sum("fold" in cell.get("class", "").split() for cell in self.element.iterfind("tbody/tr[1]/td"))
        size = ceil(len(self.columns) / count)
        folds = [self.columns[at : at + size] for at in range(0, len(self.columns), size)]
        if any(sum(column.most for column in fold) > room / count for fold in folds):
            folds = [self.columns]
        widths = [it for fold in folds for it in _share_out(fold, room / len(folds), self.box.style["font_size"])]
        for col, width in zip(self._cols, widths, strict=True):
            col.style = Altered(col.style, width=Dimension(100 * width / sum(widths), "%"))

    def make_narrower(self, room: float, smallest: float, parent: Element) -> bool:
        """Takes the next step towards fitting, by changing its HTML. False if there is no step left."""
        table = self.element
        if "tight" not in table.get("class", "").split():
            table.set("class", f"{table.get('class')} tight")
            return True
        if "data-scale" in table.attrib:
            return False
        room -= self.inset
        groups = _groups(self.columns, room / smallest)
        if len(groups) > 1 and "data-key" not in table.attrib:
            table.set("class", "stacked")
            return True
        fitter = Fitter[None](steps(smallest, 1, 0.02), growth=1)
        for scale in fitter:
            fitter.report(None, scale * max(sum(self.columns[at].least for at in group) for group in groups) / room)
        table.set("data-scale", "")
        table.set("style", f"{table.get('style', '')};font-size:{fitter.size * self.box.style['font_size']}px")
        place = list(parent).index(table)
        parent[place : place + 1] = [_with_columns(table, group) for group in groups]
        return True


def grids(box: Any, ruler: Ruler, inset: float = 0) -> Iterator[Grid]:
    """The tables in a box, each with the room that the boxes round it take."""
    for child in box.children:
        if isinstance(child, boxes.TableBox):
            if "grid" in child.element.get("class", "").split() and child.column_groups:
                yield Grid(child, inset + _sides(child), ruler)
        elif isinstance(child, boxes.BlockBox):
            yield from grids(child, ruler, inset + _sides(child))


def _pixels(length: Any) -> float:
    return float(length.value) if getattr(length, "unit", "") == "px" else 0


def _sides(box: Any) -> float:
    """Its margins, borders and padding, left and right."""
    return sum(
        _pixels(box.style[f"margin_{side}"]) + _pixels(box.style[f"padding_{side}"]) + box.style[f"border_{side}_width"]
        for side in ("left", "right")
    )


def _share_out(columns: Sequence[Column], room: float, em: float) -> list[float]:
    """Short columns get all that they want first. The wordy ones share the rest by how much they have to say."""
    widths = [column.least for column in columns]
    for short in (True, False):
        while (spare := room - sum(widths)) > 0.01:
            wanting = {
                number: column.wordiness
                for number, column in enumerate(columns)
                if widths[number] < column.most - 0.01 and (column.most <= _READABLE * em) == short
            }
            if not wanting:
                break
            for number, weight in wanting.items():
                widths[number] = min(columns[number].most, widths[number] + spare * weight / sum(wanting.values()))
    if sum(column.head for column in columns) <= room:
        widths = [column.head for column in columns]
    spare, shares = max(0, room - sum(widths)), sum(column.grow for column in columns) or 1
    return [width + spare * column.grow / shares for width, column in zip(widths, columns, strict=True)]


def _groups(columns: Sequence[Column], room: float) -> list[list[int]]:
    """The columns of as few tables as will hold them, shared out evenly. Each table has the first column."""
    rest = list(range(1, len(columns)))
    groups = [[0]]
    for count in range(1, len(columns)):
        size = -(-len(rest) // count)
        groups = [[0, *rest[start : start + size]] for start in range(0, len(rest), size)]
        if all(sum(columns[at].least for at in group) <= room for group in groups):
            break
    return groups


def _with_columns(table: Element, numbers: list[int]) -> Element:
    part = deepcopy(table)
    for row in (*part.iter("tr"), *part.iter("colgroup")):
        if len(row) and "colspan" in row[-1].attrib:
            row[-1].set("colspan", str(len(numbers) - 1))
        else:
            row[:] = [row[number] for number in numbers]
    return part
