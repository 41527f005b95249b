"""From a page's plan to the exact place of everything on it. Spare room goes into the gaps, to make feet level."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

from msgspec.structs import replace

from dicepress.layout.columns import FULL_ENOUGH, LOOSE, least_gap, stretch_above, stretch_inside
from dicepress.layout.flow import Page, Piece, SetItem, Spot
from dicepress.layout.galley import BlankPage, Galley, Rectangle
from dicepress.layout.paginator import Column, PagePlan
from dicepress.layout.spots import GAP, SpotPlan

Ending = Literal["runs on", "ends", "ends level"]

_AT_EASE = 0.25
"""The share of their stretch that gaps take on a page that is neither crowded nor stretched."""
_UTMOST = 1.3
"""The most that they take, to reach its foot."""
_HOLE = 0.16
"""The share of a page's height that shows as a hole under a column."""
_ROOM_FOR_NOTES = 0.22
"""If a last page has this much to spare right across it, that is no column's hole."""
_MOST_SHRINK = 0.88
"""The share of its planned height that a spot keeps."""
_ABOVE_SPOT = 2.5
"""How much the gap above a spot may grow, as a multiple of itself."""


@dataclass
class _Row:
    """Slices that move together."""

    item: int | None
    galley: Galley
    start: int
    stop: int
    gap: float
    stretch: float
    reminder: bool = False
    scale: float | None = None
    """Only a spot has one."""

    @property
    def top(self) -> float:
        return (self.galley.reminders if self.reminder else self.galley.slices)[self.start].top

    @property
    def height(self) -> float:
        bottom = (self.galley.reminders if self.reminder else self.galley.slices)[self.stop - 1].bottom
        return (bottom - self.top) * (self.scale or 1)


@dataclass
class _Stack:
    """A column, or a page's bands."""

    rows: list[_Row] = field(default_factory=list)

    @property
    def height(self) -> float:
        return sum(row.gap + row.height for row in self.rows)

    @property
    def stretch(self) -> float:
        return sum(row.stretch for row in self.rows)

    def pieces(self, x: float, y: float, width: float, height: float) -> list[Piece]:
        """Stretched to that height if it can be."""
        share, pieces = _share(height - self.height, self.stretch, True), []
        for row in self.rows:
            y += row.gap + row.stretch * share
            left = x + (width - row.galley.width * row.scale) / 2 if row.scale else x
            scale = row.scale or 1
            pieces.append(
                Piece(row.galley, row.start, row.stop, left, y - row.top * scale, row.reminder, row.item, scale)
            )
            y += row.height
        return pieces


def place(
    plan: PagePlan, items: Sequence[SetItem], blank: BlankPage, top: float, ending: Ending, spots: Sequence[Galley] = ()
) -> Page:
    """`top` is where the columns start. Unless the page ends its run, they reach its foot if the gaps allow."""
    bands = [_stacks(band, items, plan.spot is not None and plan.spot.band == at) for at, band in enumerate(plan.bands)]
    firsts = [band[0][0] for band in plan.bands]
    gaps = [(least_gap(items, it), stretch_above(items, it)) if at else (0, 0) for at, (it, _, _) in enumerate(firsts)]
    if plan.spot:
        _add_spot(plan.spot, spots[plan.spot.number], bands, gaps, blank.area[3] - top)
    heights = [max(stack.height for stack in band) for band in bands]
    band_stretch = [_common_stretch(band, height) for band, height in zip(bands, heights, strict=True)]
    slack = blank.area[3] - top - sum(gap for gap, _ in gaps) - sum(heights)
    all_stretch = sum(stretch for _, stretch in gaps) + sum(band_stretch)
    share = _share(slack, all_stretch, ending != "ends" or bool(plan.spot))
    if ending == "runs on" and all_stretch:
        share = max(share, min((slack - blank.room * (1 - FULL_ENOUGH)) / all_stretch, _UTMOST))
    pieces, holes, y = list[Piece](), list[Rectangle](), top
    for at, (band, (gap, stretch)) in enumerate(zip(bands, gaps, strict=True)):
        start, width, holes = y + gap + stretch * share, blank.column_width(len(band)), []
        y = start + heights[at] + band_stretch[at] * share
        for number, stack in enumerate(band):
            left = blank.area[0] + number * (width + blank.column_gap)
            pieces += stack.pieces(left, start, width, y - start)
            foot = start + stack.height + stack.stretch * _share(y - start - stack.height, stack.stretch, True)
            floor = blank.area[3] if ending == "runs on" or blank.area[3] - y < blank.room * _ROOM_FOR_NOTES else y
            holes += [(left, foot, left + width, floor)] * (floor - foot > blank.room * _HOLE)
    slices = (each for it in pieces if not it.reminder for each in it.galley.slices[it.start : it.stop])
    anchors = tuple(anchor.name for each in slices for anchor in each.anchors)
    return Page(blank, tuple(pieces), y, _running_head(firsts[0], items), anchors, holes=tuple(holes))


def with_holes_filled(page: Page, spots: dict[Spot, Galley]) -> Page:
    """Each hole has whichever of the spots can be the largest there. Those that are used are taken out of `spots`."""
    gap = page.blank.room * GAP * 2
    for hole in page.holes[: len(spots)]:
        left, top, right, bottom = hole
        heights = {it: min(bottom - top - gap, (right - left) / it.ratio, spots[it].height) for it in spots}
        spot = max(spots, key=lambda it: heights[it] ** 2 * it.ratio)
        galley = spots.pop(spot)
        row = _Row(None, galley, 0, len(galley.slices), 0, 0, scale=heights[spot] / galley.height)
        pieces = _Stack([row]).pieces(left, (top + gap + bottom - row.height) / 2, right - left, 0)
        page = replace(page, pieces=(*page.pieces, *pieces), holes=page.holes[1:], foot=max(page.foot, bottom))
    return page


def _add_spot(
    spot: SpotPlan, galley: Galley, bands: list[list[_Stack]], gaps: list[tuple[float, float]], room: float
) -> None:
    """Puts it under the last of its band's columns, or else in a band of its own, and makes it as large as suits."""
    gap = room * GAP
    if spot.band == len(bands):
        # It gives up a little of its height, so that the text above is not crowded.
        ease = sum(stretch for _, stretch in gaps) + sum(min(it.stretch for it in band) for band in bands)
        slack = room - gap - sum(it for it, _ in gaps) - sum(max(it.height for it in band) for band in bands)
        height = min(spot.height, max(spot.height * _MOST_SHRINK, slack - ease * _AT_EASE))
        bands.append([_Stack([_Row(None, galley, 0, len(galley.slices), 0, 0, scale=height / galley.height)])])
        gaps.append((gap, gap * _ABOVE_SPOT))
        return
    *others, last = bands[spot.band]
    gap *= bool(last.rows)
    height = min(max(spot.height, max(it.height for it in others) - last.height - gap), spot.most)
    last.rows.append(
        _Row(None, galley, 0, len(galley.slices), gap, room * GAP * _ABOVE_SPOT, scale=height / galley.height)
    )


def _share(slack: float, stretch: float, level: bool) -> float:
    """How much of its stretch each gap takes. A foot that cannot be reached is not worth the utmost."""
    needed = max(slack, 0) / stretch if stretch else 0
    return needed if level and needed <= _UTMOST else min(needed, LOOSE if level else _AT_EASE)


def _common_stretch(band: list[_Stack], height: float) -> float:
    """How much taller a band can be with all of its columns that can be level still level."""
    return min(it.height + it.stretch - height for it in band if it.height + it.stretch >= height)


def _stacks(band: list[Column], items: Sequence[SetItem], has_spot: bool) -> list[_Stack]:
    (number, start, stop), *others = (span for column in band for span in column)
    _, galley, wide = items[number]
    if wide and not (others or has_spot) and (start, stop) == (0, len(galley.slices)) and wide.height <= galley.height:
        return [_Stack([_Row(number, wide, 0, len(wide.slices), 0, 0)])]
    return [_stack(column, items) for column in band]


def _stack(column: Column, items: Sequence[SetItem]) -> _Stack:
    stack = _Stack()
    for number, start, stop in column:
        galley, slices = items[number].galley, items[number].galley.slices
        if stack.rows:
            stack.rows.append(_Row(number, galley, start, stop, least_gap(items, number), stretch_above(items, number)))
        else:
            stack.rows += [_Row(number, galley, at, at + 1, 0, 0, reminder=True) for at in slices[start].reminders]
            stack.rows.append(_Row(number, galley, start, stop, 0, 0))
        for at in range(start + 1, stop):
            if stretch := stretch_inside(galley, at):
                stack.rows[-1].stop = at
                stack.rows.append(_Row(number, galley, at, stop, slices[at].top - slices[at - 1].bottom, stretch))
    return stack


def _running_head(first: tuple[int, int, int], items: Sequence[SetItem]) -> str:
    number, start, _ = first
    if start == 0 and items[number].item.running_head:
        return ""
    return next((head for at in range(number, -1, -1) if (head := items[at].item.running_head)), "")
