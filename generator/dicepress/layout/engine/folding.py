"""Tables of short rows, folded into several columns so that they fill their width. See `tables` for the attributes."""

from copy import deepcopy
from math import ceil
from xml.etree.ElementTree import Element

from dicepress.layout.engine.tables import Grid

_MOST_FOLDS, _FEWEST_ROWS = 5, 3
_ROW_HEIGHT, _GAP, _TIGHTER = 1.43, 0.45, 0.22
"""In ems: a row of one line, the room between two folds, and the padding that each column gives up."""
_TALL, _TALLEST = 0.6, 0.88
"""As shares of a page: a table that is better across it and in smaller type, and one that must be cut."""
_SMALLER = 0.88
_SHORT_LIST, _WIDE = 12, 30
"""A list of fewer rows is folded only in a column of so many ems. In less, one would fold and its neighbour not."""
_SHORT_TABLE, _ROWS_IN_A_LENGTH = 30, 25


def rearrange(grid: Grid, parent: Element, room: float, across: float, height: float, smallest: float) -> float | None:
    """Changes the table's HTML if it asks to be folded and can be. Gives the width that it then needs.

    `across` is the width that it may take instead of `room`, and `height` is that of a page. Its type may shrink to
    the share `smallest`.
    """
    table, em = grid.element, grid.box.style["font_size"]
    if table.attrib.pop("data-or-next", None) is not None:
        return _choose(grid, parent, room, across)
    if (group := table.attrib.pop("data-fold", None)) is None:
        return None
    count, on_a_page = len(table.findall("tbody/tr")), height / (_ROW_HEIGHT * em)
    if "data-key" not in table.attrib and count < _SHORT_LIST and room < _WIDE * em:
        return None
    folds, wider = (_folds(grid, count, int(group or 1), it) for it in (room, across))
    if count / folds > on_a_page * _TALL and wider > max(folds, 2):
        folds, room = wider, across
    if folds > 1 and count / folds > on_a_page * _TALL:
        scale = max(smallest, _SMALLER)
        folds, on_a_page = _folds(grid, count, int(group or 1), room / scale), on_a_page / scale
        table.set("style", f"font-size:{em * scale}px")
    if folds == 1:
        return None
    lengths = 1 if count / folds <= on_a_page * _TALLEST else count / folds / min(_ROWS_IN_A_LENGTH, on_a_page * _TALL)
    depth = _depth(count, folds * ceil(lengths), int(group or 1))
    rows, place = table.findall("tbody/tr"), list(parent).index(table)
    table.findall("tbody")[0][:] = []
    starts = range(0, count, depth * folds)
    parent[place : place + 1] = [_folded(table, rows[at : at + depth * folds], depth, at > 0) for at in starts]
    return room


def _choose(grid: Grid, parent: Element, room: float, across: float) -> float:
    """Keeps the table if no cell of it need wrap, or else the hidden one that follows it."""
    other, width = parent[list(parent).index(grid.element) + 1], grid.inset + sum(it.most for it in grid.columns)
    parent.remove(other if width <= across else grid.element)
    del other.attrib["hidden"]
    return across if room < width <= across else room


def _depth(count: int, folds: int, group: int) -> int:
    return ceil(count / folds / group) * group


def _folds(grid: Grid, count: int, group: int, room: float) -> int:
    extra = (_GAP - _TIGHTER * len(grid.columns)) * grid.box.style["font_size"]
    fitting = [1]
    for folds in range(2, min(_MOST_FOLDS, count // _FEWEST_ROWS) + 1):
        starts = range(0, count, depth := _depth(count, folds, group))
        if grid.inset + sum(grid.width_of_rows(at, at + depth) + extra for at in starts) <= room:
            fitting.append(len(starts))
    # A short table looks wrong with a ragged foot.
    even = [folds for folds in fitting[1:] if count % folds == 0 and count <= _SHORT_TABLE]
    return max(even or fitting)


def _folded(empty: Element, rows: list[Element], depth: int, resumed: bool) -> Element:
    """The rows run down each fold in turn. If `resumed`, they follow those of the table before."""
    table, folds = deepcopy(empty), ceil(len(rows) / depth)
    table.set("class", f"{table.get('class')} folded tight whole")
    table.attrib.pop("data-key", None)
    table.attrib |= {"data-folds": str(folds)} | ({"data-resumed": ""} if resumed else {})
    for line in (*table.iter("colgroup"), *table.iter("tr")):
        own = list(line)
        for _ in range(1, folds):
            _add_fold(line, deepcopy(own))
    body = table.findall("tbody")[0]
    for number in range(min(depth, len(rows))):
        body.append(line := Element("tr", {"class": "stripe"} if number % 2 else {}))
        for at in range(number, depth * folds, depth):
            cells = list(rows[at]) if at < len(rows) else [Element("td") for _ in rows[0]]
            for cell in cells if at < len(rows) and "data-where" in rows[at].attrib else ():
                cell.set("data-where", rows[at].attrib["data-where"])
            _add_fold(line, cells)
    return table


def _add_fold(line: Element, cells: list[Element]) -> None:
    if len(line):
        cells[0].set("class", f"{cells[0].get('class', '')} fold")
    line.extend(cells)
