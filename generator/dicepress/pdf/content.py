"""The PDF operators for one page, put together from its pieces, with the page numbers filled in."""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from dicepress.layout.flow import Page, Piece
from dicepress.layout.galley import LAST_PAGE, THIS_PAGE, NumberedLine, Rectangle, Slice
from dicepress.problems import Place, mistake

_MARK = re.compile(rb"^%(move|number) (\d+) (.*)$", re.MULTILINE)


class Numbers(NamedTuple):
    """The page numbers that can be referred to from one page."""

    anchors: Mapping[str, int]
    own: int
    last: int

    def of(self, target: str) -> int:
        number = self.own if target == THIS_PAGE else self.last if target == LAST_PAGE else self.anchors.get(target)
        if number is None:
            remedy = "Include it, or drop the reference."
            raise mistake(Place(), f"there is a reference to '{target}', which is not in this publication. {remedy}")
        return number

    def spare(self, line: NumberedLine) -> list[tuple[float, float]]:
        """Where each of a line's slots starts, and how much of it the number leaves empty."""
        return [(slot.x, slot.width - slot.width_of(self.of(slot.target))) for slot in line.slots]


def _shifted(x: float, line: NumberedLine, spare: list[tuple[float, float]]) -> float:
    """Where a point on a line lies once the line has closed up."""
    shift = 0.0
    for start, room in spare:
        shift += room * (line.align - (start < x - 0.01))
    return x + shift


def slices_of(piece: Piece) -> list[Slice]:
    return (piece.galley.reminders if piece.reminder else piece.galley.slices)[piece.start : piece.stop]


def with_background(page: Page) -> Iterator[Piece]:
    if page.blank.drawing.slices:
        yield Piece(page.blank.drawing, 0, 1, -page.shift, 0)
    yield from page.pieces


def ink_of(piece: Piece, numbers: Numbers) -> bytes:
    """In the galley's own pixels."""
    galley, slices = piece.galley, slices_of(piece)
    ink = [_numbered(each, numbers) if each.numbered else each.ink for each in slices]
    if galley.background and len(slices) == len(galley.slices) and not piece.reminder:
        ink.insert(0, galley.background)
    elif galley.background:
        clip = -galley.width, slices[0].top, 3 * galley.width, slices[-1].bottom - slices[0].top
        ink.insert(0, b"q %f %f %f %f re W n\n%s\nQ" % (*clip, galley.background))
    return b"\n".join(ink)


def _numbered(piece: Slice, numbers: Numbers) -> bytes:
    spares = list(map(numbers.spare, piece.numbered))

    def fill(mark: re.Match[bytes]) -> bytes:
        line = piece.numbered[int(mark[2])]
        if mark[1] == b"number":
            slot = line.slots[int(mark[3])]
            return f"<{''.join(slot.glyphs[int(digit)] for digit in str(numbers.of(slot.target)))}> Tj".encode()
        x, y = map(float, mark[3].split())
        return b"1 0 0 -1 %f %f Tm" % (_shifted(x, line, spares[int(mark[2])]), y)

    return _MARK.sub(fill, piece.ink)


def closed_up(area: Rectangle, piece: Slice, numbers: Numbers) -> Rectangle:
    """Where a link lies once its line has closed up."""
    left, top, right, bottom = area
    for line in piece.numbered:
        if line.area[1] < (top + bottom) / 2 < line.area[3] and line.area[0] < (left + right) / 2 < line.area[2]:
            spare = numbers.spare(line)
            left, right = _shifted(left, line, spare), _shifted(right, line, spare)
    return left, top, right, bottom
