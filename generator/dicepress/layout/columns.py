"""Galleys as one run of steps, and the best way to share some of those steps among columns."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from itertools import accumulate, pairwise
from math import inf
from typing import NamedTuple

from dicepress.layout.flow import SetItem
from dicepress.layout.galley import Break, Galley

NEVER = 10_000.0
"""The cost of a break that is made only when there is no other."""
FULL_ENOUGH = 0.9
"""The share of a page that its gaps are stretched to fill, if they can be."""
LOOSE = 0.7
"""The share of their stretch that gaps take on a page whose foot they cannot reach."""
_CUTS_TRIED = 4
_CUT_SENTENCE = 16
"""The cost of ending a column in mid-sentence above something else, which the eye would go on to."""
_TIGHTEST = 0.55
"""The share of its margins that a block always keeps."""
_BETWEEN_ITEMS, _ABOVE_TITLE = 3, 4
"""How much the gap above an item may grow, as a multiple of itself."""
_INSIDE = {Break.PARAGRAPH: 0.3, Break.LINE: 0.055}
"""How much the gaps inside an item may grow, in lines."""


class Costs(NamedTuple):
    """How bad each kind of break is. For scale: leaving a tenth of a page empty costs 20."""

    block: float = 0
    paragraph: float = 2
    line: float = 5
    row: float = 2
    """In a table that is taller than a page."""
    table: float = 40
    """In a table that would fit a page whole."""
    over_page: float = 200
    """Added if such a table or box is split over two pages, and not only two columns."""
    title: float = -14
    """Before a section's title."""
    low_title: float = 130
    """Added if a section starts near the foot of a page."""
    interrupted: float = 80
    """Between two paragraphs of a text, if an exhibit that has waited for the next page then comes between them."""
    overleaf: float = 170
    """For each exhibit that the reader must turn a page to find."""
    hole: float = 3000
    """For each page's worth of room that shows as a hole."""
    spot: float = 0
    """Of printing a spot picture. Below zero, room is made for them."""
    odd_pages: float = 0
    """If it starts on a left-hand page, and what follows it then cannot."""
    tolerated: float = inf
    """If all the breaks cost more than this, the type is made a little smaller."""


class Step(NamedTuple):
    """One slice of a galley, as the paginator sees it."""

    item: int
    slice: int
    height: float
    gap: float
    """The space above it, which is dropped at the top of a column."""
    stretch: float
    """How much that space may grow."""
    reopening: float
    """The height of what is repeated above it, at the top of a column."""
    cost: float
    """Of a break before it."""
    in_sentence: bool = False


def follows_heading(items: Sequence[SetItem], number: int) -> bool:
    return number > 0 and items[number - 1].item.role in ("heading", "title")


def least_gap(items: Sequence[SetItem], number: int) -> float:
    """The space above an item when the page is crowded."""
    gap = max(items[number - 1].galley.space_after if number else 0, items[number].galley.space_before)
    return gap if follows_heading(items, number) else gap * _TIGHTEST


def stretch_above(items: Sequence[SetItem], number: int) -> float:
    if follows_heading(items, number):
        return 0
    if items[number].item.resumes:
        line = items[number].galley.slices[0]
        return (line.bottom - line.top) * _INSIDE[Break.PARAGRAPH]
    return least_gap(items, number) * (_ABOVE_TITLE if items[number].item.role == "title" else _BETWEEN_ITEMS)


def stretch_inside(galley: Galley, at: int) -> float:
    """Above one of its slices. Lines cannot be moved apart on a background that is drawn in one piece."""
    line = min(it.bottom - it.top for it in galley.slices[at - 1 : at + 1])
    return 0 if galley.background else line * _INSIDE.get(galley.slices[at].before, 0)


def steps_of(items: Sequence[SetItem], room: float, costs: Costs) -> list[list[Step]]:
    """The steps of each item. `room` is the height of a page."""
    steps = []
    for number, (item, galley, _) in enumerate(items):
        in_table = costs.table if galley.height < room * 0.95 else costs.row
        floats = item.role in ("exhibit", "aside")
        inside = {
            Break.BLOCK: costs.block,
            Break.PARAGRAPH: in_table if floats else costs.paragraph,
            Break.LINE: in_table if floats else costs.line,
            Break.ROW: in_table,
            Break.KEPT: NEVER,
            Break.STRANDING: 2 * NEVER,
        }
        first, *rest = galley.slices
        cost = costs.title if item.role == "title" else costs.block
        cost = 2 * NEVER if follows_heading(items, number) else cost
        own = [
            Step(number, 0, first.bottom - first.top, least_gap(items, number), stretch_above(items, number), 0, cost)
        ]
        for at, (before, each) in enumerate(zip(galley.slices, rest, strict=False), 1):
            reopening = sum(galley.reminders[it].bottom - galley.reminders[it].top for it in each.reminders)
            gap, stretch = each.top - before.bottom, stretch_inside(galley, at)
            cost, in_sentence = inside[each.before], each.before == Break.LINE
            own.append(Step(number, at, each.bottom - each.top, gap, stretch, reopening, cost, in_sentence))
        steps.append(own)
    return steps


class Balance(NamedTuple):
    cuts: tuple[int, ...]
    """Where each column starts, and where the last one ends."""
    height: float
    hole: float
    """The room left under the shorter columns, as a height across the page."""
    cost: float


_Cuts = tuple[tuple[int, ...], tuple[float, ...], float]
"""Where some columns end, their heights, and the cost of those breaks."""


class Band:
    """Steps that follow one another in the same number of columns."""

    def __init__(self, steps: list[Step], columns: int, page_height: float) -> None:
        self.steps, self.columns = steps, columns
        self.bottoms = list(accumulate([step.gap + step.height for step in steps], initial=0.0))
        self._page_height = page_height

    def height(self, start: int, stop: int) -> float:
        """Of one column with these steps in it."""
        if start == stop:
            return 0
        first = self.steps[start]
        return self.bottoms[stop] - self.bottoms[start] - first.gap + first.reopening

    def reaches(self, balance: Balance) -> list[float]:
        """How tall each column can be, with its gaps stretched."""
        return [
            self.height(start, stop) + sum(step.stretch for step in self.steps[start + 1 : stop])
            for start, stop in pairwise(balance.cuts)
        ]

    def balance(self, stop: int, room: float) -> Balance | None:
        """The best way to set the steps up to `stop` in columns no taller than `room`, if there is one."""
        if self.columns == 1:
            return Balance((0, stop), height, 0, 0) if (height := self.height(0, stop)) <= room else None
        best, least, weight = None, inf, 150 / self._page_height
        for cuts, heights, cost in self._ways(0, stop, self.columns, room):
            tallest = max(heights)
            hole = tallest - sum(heights) / self.columns
            # Of two ways that are much alike, the one with the longer first column reads better.
            if (badness := cost + weight * (tallest + hole - 0.05 * heights[0])) < least:
                best, least = ((0, *cuts), tallest, hole, cost), badness
        return Balance(*best) if best else None

    def _ways(self, start: int, stop: int, columns: int, room: float) -> list[_Cuts]:
        """The likeliest sets of places for so many columns to end."""
        if columns == 1 or start == stop:
            height = self.height(start, stop)
            return [((stop,) * columns, (height,), 0)] if height <= room else []
        bottoms, steps, top = self.bottoms, self.steps, self.bottoms[start + 1] - self.height(start, start + 1)
        even = top + (bottoms[stop] - top) / columns
        last = min(stop, bisect_right(bottoms, top + room) - 1)
        # The later columns must hold the rest, though each of them sheds a gap at its top.
        first = max(start + 1, bisect_left(bottoms, bottoms[stop] - (columns - 1) * room * 1.1))
        weight = 300 / self._page_height
        extra = _CUT_SENTENCE * (stop == len(steps))
        costs = (
            (it, steps[it].cost + extra * steps[it].in_sentence if it < stop else 0) for it in range(first, last + 1)
        )
        ranked = sorted([(abs(bottoms[cut] - even) * weight + cost, cut, cost) for cut, cost in costs])
        return [
            ((cut, *cuts), (bottoms[cut] - top, *heights), cost + more)
            for _, cut, cost in ranked[:_CUTS_TRIED]
            for cuts, heights, more in self._ways(cut, stop, columns - 1, room)
        ]
