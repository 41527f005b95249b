"""The checks that every galley must pass: no text is lost, and none lies outside the room that it was given."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from math import inf
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element

from weasyprint.anchors import rectangle_aabb
from weasyprint.formatting_structure import boxes

from dicepress.layout.galley import BlankPage, Rectangle
from dicepress.layout.source_map import excerpt, own_text

_SVG = "{http://www.w3.org/2000/svg}svg"
_DRAWN_WHOLE = (_SVG, "object", "select")
_UNPRINTED = dict.fromkeys(map(ord, " \t\n\r\f\xa0\xad\u200b"))
_HANG = 6.0
"""Pixels by which text may pass the side of its column, as hanging bullets and punctuation do."""
_ROUNDING = 1.0
_ASCENT, _DESCENT = 0.65, 0.1
"""How far ordinary letters reach above and below their line, in ems."""


class Room(NamedTuple):
    area: Rectangle
    name: str
    clips: bool = False


class Survey:
    """One walk over a laid-out galley, which notes its text and whatever sticks out."""

    def __init__(self, galley: Any, blank: BlankPage) -> None:
        self.faults: list[tuple[Element, str]] = []
        self.too_wide = False
        """Some text runs past the side of its room."""
        self.diagrams: list[Any] = []
        self.text_bottom = 0.0
        self._text: dict[Element, list[str]] = defaultdict(list)
        left, top, _, _ = blank.area
        self._paper = Room((-left, -top, blank.width - left, blank.height - top), "the page")
        name = "the page" if galley.width > blank.column_width(2) + _ROUNDING else "its column"
        for child in galley.children:
            self._walk(child, (Room((-_HANG, -inf, galley.width + _HANG, inf), name),), None, False)

    def _walk(self, box: Any, rooms: tuple[Room, ...], matrix: Any, placed: bool) -> None:
        box = getattr(box, "_box", box)
        if isinstance(box, boxes.TextBox):
            self._note_text(box, rooms, matrix)
            return
        if not isinstance(box, boxes.InlineBox | boxes.LineBox):
            if box.transformation_matrix:
                matrix = box.transformation_matrix @ matrix if matrix else box.transformation_matrix
            if box.is_absolutely_positioned():
                # It was put there on purpose. A picture may even run off the page, but text must stay on it.
                rooms, placed = (self._paper, *(room for room in rooms if room.clips)), True
            rooms = _rooms_within(box, rooms, matrix)
        if isinstance(box, boxes.ReplacedBox):
            self.diagrams += [box] * (box.element_tag == _SVG and box.style["overflow"] != "visible")
            area = rectangle_aabb(matrix, box.content_box_x(), box.content_box_y(), box.width, box.height)
            self._check(box.element, "", area, () if placed else rooms)
        for child in box.children:
            self._walk(child, rooms, matrix, placed)

    def _note_text(self, box: Any, rooms: tuple[Room, ...], matrix: Any) -> None:
        if not box.text.strip(" \n\u200b"):
            return
        if "::" not in (box.element_tag or ""):
            self._text[box.element].append(box.text)
        if box.style["visibility"] == "visible":
            size = box.style["font_size"]
            top = box.position_y + box.baseline - _ASCENT * size
            area = rectangle_aabb(matrix, box.position_x, top, box.width, (_ASCENT + _DESCENT) * size)
            self.text_bottom = max(self.text_bottom, area[3])
            self._check(box.element, box.text, area, rooms)

    def _check(self, element: Element, text: str, area: Rectangle, rooms: tuple[Room, ...]) -> None:
        for (left, top, right, bottom), name, _ in rooms:
            sideways = area[0] < left - _ROUNDING or area[2] > right + _ROUNDING
            if not (sideways or area[1] < top - _ROUNDING or area[3] > bottom + _ROUNDING):
                continue
            if not text:
                fault = f"a picture is too {'wide' if sideways else 'tall'} for {name}. Make it smaller."
            elif sideways:
                remedy = "Shorten it, break it with a space, or use fewer columns."
                fault, self.too_wide = f"the text {excerpt(text)} runs past the side of {name}. {remedy}", True
            else:
                fault = f"the text {excerpt(text)} runs past the end of {name}. Shorten or split the block."
            self.faults.append((element, fault))
            return

    def losses(self, root: Element, style_for: Any) -> Iterator[tuple[Element, str]]:
        """The elements with text that was given to WeasyPrint, and is in none of its boxes."""
        for element in _displayed(root, style_for):
            given, printed = own_text(element), "".join(self._text.get(element, ()))
            wanted, found = _letters(given), _letters(printed)
            # Hyphens add letters; only a shortfall is a fault.
            if wanted != found and Counter(wanted) - Counter(found):
                yield (
                    element,
                    f"text would be lost from {excerpt(given)}: it finds no room. Shorten or split the block.",
                )


def _rooms_within(box: Any, rooms: tuple[Room, ...], matrix: Any) -> tuple[Room, ...]:
    cell = isinstance(box, boxes.TableCellBox)
    clips = box.style["overflow"] != "visible"
    sized = box.style["height"] != "auto" and isinstance(box, boxes.BlockContainerBox) and not cell
    if not (cell or clips or sized or box.is_column):
        return rooms
    left, top, right, bottom = rectangle_aabb(matrix, *box.hit_area())
    if clips:
        return (*rooms, Room((left, top, right, bottom), "its frame", clips=True))
    if cell:
        return (*rooms, Room((left, -inf, right, inf), "its cell"))
    if box.is_column:
        return (*rooms, Room((left - _HANG, -inf, right + _HANG, inf), "its column"))
    return (*rooms, Room((-inf, -inf, inf, bottom + _HANG), "its box"))


def _letters(text: str) -> str:
    return text.translate(_UNPRINTED).upper().casefold()


def _displayed(element: Element, style_for: Any) -> Iterator[Element]:
    if isinstance(element.tag, str) and element.tag not in _DRAWN_WHOLE:
        style = style_for(element)
        if style["display"] != ("none",) and style["position"][0] != "running()":
            yield element
            for child in element:
                yield from _displayed(child, style_for)
