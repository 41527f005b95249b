"""Where a laid-out block may be cut, read from its boxes and from the CSS `break-*`, `orphans` and `widows`."""

from dataclasses import dataclass, field
from typing import Any

from weasyprint.formatting_structure import boxes

from dicepress.layout.galley import Break

_OVERLAP = 1.0
"""Pixels by which two lines may overlap and still be parted."""
_SMALL_BOX = 0.4
"""A box that takes no more than this share of a page can always be moved whole, so it needs no places to cut."""
_SHORT_TABLE = 0.3
"""A table that takes less than this share of a page is kept whole."""
_AVOID = ("avoid", "avoid-page", "avoid-column")


@dataclass
class Cut:
    """The boxes that make one slice."""

    top: float
    bottom: float
    boxes: list[tuple[Any, Any]]
    """Each with the table that it is a row of, if any."""
    before: Break = Break.PARAGRAPH
    holds_next: bool = False
    head: list["Cut"] = field(default_factory=list)
    """The head of the table that it is in."""


def cuts(box: Any, room: float, table: Any = None) -> list[Cut]:
    """The slices of a box from top to bottom. `room` is the height of a page."""
    box = getattr(box, "_box", box)
    top = box.border_box_y()
    bottom, found = top + box.border_height(), []
    if not _is_whole(box, room):
        table = box if isinstance(box, boxes.TableBox) else table
        found = joined([cuts(child, room, table) for child in box.children])
        _hold_together(box, found, room)
    if isinstance(box, boxes.TableCellBox):
        return found  # Every cell is as tall as its row, so a short one would leave no place to cut a long one.
    if not found:
        return _with_own_breaks(box, [Cut(top, bottom, [(box, table)])])
    found[0].top, found[-1].bottom = min(found[0].top, top), max(found[-1].bottom, bottom)
    return _with_own_breaks(box, found)


def _is_whole(box: Any, room: float) -> bool:
    if isinstance(box, boxes.LineBox) or not isinstance(box, boxes.ParentBox):
        return True
    style, height = box.style, box.border_height()
    if isinstance(box, boxes.TableCellBox | boxes.TableRowGroupBox | boxes.TableBox):
        return False
    if style["transform"] or style["opacity"] < 1 or style["overflow"] != "visible":
        return True
    if style["position"] != "static":
        return bool(height <= room + _OVERLAP)
    return bool(height <= room * _SMALL_BOX and (isinstance(box, boxes.TableRowBox) or style["break_inside"] in _AVOID))


def joined(children: list[list[Cut]]) -> list[Cut]:
    """The children's slices in order. Those that lie side by side become one."""
    found: list[Cut] = []
    for cut in sorted((cut for child in children for cut in child), key=lambda cut: cut.top):
        if found and cut.top < found[-1].bottom - _OVERLAP:
            last = found[-1]
            last.bottom, last.holds_next = max(last.bottom, cut.bottom), cut.holds_next
            last.boxes += cut.boxes
        else:
            if found and found[-1].holds_next:
                cut.before = Break.STRANDING
            found.append(cut)
    return found


def _hold_together(box: Any, found: list[Cut], room: float) -> None:
    rows = isinstance(box, boxes.TableRowGroupBox)
    if rows or (box.children and isinstance(box.children[0], boxes.LineBox)):
        for number, cut in enumerate(found[1:], 1):
            alone = number < box.style["orphans"] or len(found) - number < box.style["widows"]
            cut.before = max(cut.before, Break.STRANDING if alone else Break.ROW if rows else Break.LINE)
    if isinstance(box, boxes.TableBox) and box.children and box.children[0].is_header:
        end = box.children[0].position_y + box.children[0].height
        head = [cut for cut in found if cut.bottom <= end + _OVERLAP]
        for cut in found[1 : len(head) + 1]:
            cut.before = Break.STRANDING
        for cut in found[len(head) :]:
            cut.head = head
    short_table = isinstance(box, boxes.TableBox) and box.border_height() < room * _SHORT_TABLE
    one_piece = isinstance(box, boxes.TableRowBox) or box.style["break_inside"] in _AVOID
    if short_table or (one_piece and box.border_height() <= room):
        for cut in found[1:]:
            cut.before = max(cut.before, Break.KEPT)


def _with_own_breaks(box: Any, found: list[Cut]) -> list[Cut]:
    if not isinstance(box, boxes.LineBox):
        if box.style["break_before"] in _AVOID:
            found[0].before = Break.STRANDING
        found[-1].holds_next |= box.style["break_after"] in _AVOID
    return found


def is_reminder(box: Any) -> bool:
    """Whether it is the line that is printed only over a galley's later columns."""
    return "continued" in box.element.get("class", "").split()


def without(box: Any, drawn: set[int]) -> Any:
    """A copy of a box less those, given by their `id`, that slices draw: what is left is backgrounds and borders."""
    children = (getattr(child, "_box", child) for child in box.children)
    return box.copy_with_children([without(child, drawn) for child in children if id(child) not in drawn])
