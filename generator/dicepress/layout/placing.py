"""From a page's plan to the exact place of everything on it. Spare room goes into the gaps, to make feet level."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from dicepress.layout.columns import least_gap, stretch_above, stretch_inside
from dicepress.layout.flow import Page, Piece, SetItem
from dicepress.layout.galley import BlankPage, Galley
from dicepress.layout.paginator import Column, PagePlan

_AT_EASE = 0.25
"""The share of their stretch that gaps take on a page that is neither crowded nor stretched."""


@dataclass
class _Row:
    """Slices that move together."""

    item: int
    galley: Galley
    start: int
    stop: int
    gap: float
    stretch: float
    reminder: bool = False

    @property
    def top(self) -> float:
        return (self.galley.reminders if self.reminder else self.galley.slices)[self.start].top

    @property
    def height(self) -> float:
        return (self.galley.reminders if self.reminder else self.galley.slices)[self.stop - 1].bottom - self.top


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

    def pieces(self, x: float, y: float, height: float) -> list[Piece]:
        """Stretched to that height if it can be."""
        share, pieces = _share(height - self.height, self.stretch, True), []
        for row in self.rows:
            y += row.gap + row.stretch * share
            pieces.append(Piece(row.galley, row.start, row.stop, x, y - row.top, row.reminder, row.item))
            y += row.height
        return pieces


def place(plan: PagePlan, items: Sequence[SetItem], blank: BlankPage, top: float, level: bool) -> Page:
    """`top` is where the columns start. With `level`, they reach the foot of the page if the gaps allow."""
    bands = [_stacks(band, items) for band in plan.bands]
    firsts = [band[0][0] for band in plan.bands]
    gaps = [least_gap(items, number) if at else 0 for at, (number, _, _) in enumerate(firsts)]
    heights = [max(stack.height for stack in band) for band in bands]
    gap_stretch = [stretch_above(items, number) if at else 0 for at, (number, _, _) in enumerate(firsts)]
    band_stretch = [_common_stretch(band, height) for band, height in zip(bands, heights, strict=True)]
    slack, stretch = blank.area[3] - top - sum(gaps) - sum(heights), sum(gap_stretch) + sum(band_stretch)
    share = _share(slack, stretch, level)
    pieces, y = [], top
    for at, band in enumerate(bands):
        y, height = y + gaps[at] + gap_stretch[at] * share, heights[at] + band_stretch[at] * share
        for number, stack in enumerate(band):
            pieces += stack.pieces(
                blank.area[0] + number * (blank.column_width(len(band)) + blank.column_gap), y, height
            )
        y += height
    slices = (each for it in pieces if not it.reminder for each in it.galley.slices[it.start : it.stop])
    anchors = tuple(anchor.name for each in slices for anchor in each.anchors)
    return Page(blank, tuple(pieces), y, _running_head(firsts[0], items), anchors)


def _share(slack: float, stretch: float, level: bool) -> float:
    """How much of its stretch each gap takes. A foot that cannot be reached is not worth straining for."""
    needed = max(slack, 0) / stretch if stretch else 0
    return needed if level and needed <= 1.001 else min(needed, _AT_EASE)


def _common_stretch(band: list[_Stack], height: float) -> float:
    """How much taller a band can be with all of its columns that can be level still level."""
    return min(it.height + it.stretch - height for it in band if it.height + it.stretch >= height)


def _stacks(band: list[Column], items: Sequence[SetItem]) -> list[_Stack]:
    (number, start, stop), *others = (span for column in band for span in column)
    _, galley, wide = items[number]
    if wide and not others and (start, stop) == (0, len(galley.slices)) and wide.height <= galley.height:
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
