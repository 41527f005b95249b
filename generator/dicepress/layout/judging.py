"""How bad a page is: its empty room, its breaks, and whatever would make a reader lose the way.

For scale, leaving a tenth of a page empty costs 20.
"""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate
from math import inf
from typing import NamedTuple

from msgspec import Struct

from dicepress.layout.columns import FULL_ENOUGH, LOOSE, NEVER, Costs, steps_of
from dicepress.layout.flow import SetItem
from dicepress.layout.galley import Break
from dicepress.layout.spots import Bands, SpotShape

EACH_PAGE = 20
_EMPTY_PAGE = 1000
_ALWAYS_SHOWS = 0.1
"""Makes even a line or two of empty room cost something."""
_GLARING = 0.13
"""Empty room past this share of a page is more than its gaps can take up."""
_SHORT_HOLE = 0.12
"""A page that is not full enough, even when it is stretched, costs as if it had a further hole of this size."""
_SHORT_FOOT = 45
"""The cost of columns whose gaps cannot stretch so far that they reach the foot of the page."""
_WAITING = 5
_RUNS_OVER, _FEW_LINES, _FEW = 4, 24, 5
"""The cost of an item that runs over a page, and the further cost if it has fewer lines than this on one side."""
_LOW = 0.27
"""A section that starts this near the foot of a page costs more."""
_THIN_BAND, _SLIVER, _THIN = 10, 110, 0.2
"""The cost of columns that start this near the foot of a page, and their cost if they end in the middle of an item."""
_STRAY, _STRAY_SHARE = 80, 0.12
"""The cost of carrying no more than this share of a page over to the next, at the end of a section."""
_LOPSIDED, _LOPSIDED_SHARE = 45, 0.33
"""The cost of columns that leave more than this share of their room empty, as a box with nothing beside it does."""
_CUT_SHORT, _SHORT_PAGE = 500, 0.75
"""The cost of splitting an item on a page that is no fuller than this."""
_SCRAP, _SCRAP_SHARE = 220, 0.25
"""The cost of a last page that holds next to nothing. It falls to nothing for one that is this full."""
_BARE_END = 900
"""Stands for `_EMPTY_PAGE` on a last page that a spot could fill."""


class Rules(Struct, frozen=True):
    """What a publication asks of its pages."""

    room: float
    """The height of a page."""
    heads: tuple[float, ...] = ()
    """How much of the first few pages is taken by something else."""
    costs: Costs = Costs()
    starts_on_left: bool | None = None
    """None unless the pages face each other."""
    most_pages: int | None = None
    """Keeping to so many pages comes before all else but the breaks that are never made."""
    fill_last_page: bool = False
    spots: tuple[SpotShape, ...] = ()
    widths: tuple[float, ...] = ()
    """For spots: the width of the page, and then of each of two columns."""


class Position(NamedTuple):
    step: int
    waiting: tuple[int, ...] = ()
    """Items that were passed over, and will start the next page."""


class Judge:
    """Knows the steps of one part."""

    def __init__(self, items: Sequence[SetItem], rules: Rules) -> None:
        self.items, self.rules = items, rules
        self.steps_of = steps_of(items, rules.room, rules.costs)
        self.steps = [step for own in self.steps_of for step in own]
        self.starts = list(accumulate(map(len, self.steps_of), initial=0))
        self.roles = [each.item.role for each in items]
        self.columns = [each.galley.columns for each in items]
        depths = ((step.gap + step.height) / self.columns[step.item] for step in self.steps)
        self.depths = list(accumulate(depths, initial=0.0))
        """How far each step would lie from the start, if every column were full."""
        wide_titles = (at for at, role in enumerate(self.roles) if role == "title" and self.columns[at] == 1)
        self._titles = [self.starts[at] for at in wide_titles]
        self._break_costs: dict[Position, float] = {}

    def depth(self, item: int) -> float:
        return self.depths[self.starts[item + 1]] - self.depths[self.starts[item]]

    def item_at(self, position: Position) -> int:
        return bisect_right(self.starts, position.step) - 1

    def ends_run(self, position: Position) -> bool:
        """Whether nothing more could go on the page that ends here."""
        if position.waiting or position.step == len(self.steps):
            return not position.waiting
        step = self.steps[position.step]
        return step.slice == 0 and self.items[step.item].item.new_page

    def _splits_item(self, position: Position) -> bool:
        return position.step < len(self.steps) and self.steps[position.step].slice > 0

    def break_cost(self, position: Position) -> float:
        if position not in self._break_costs:
            self._break_costs[position] = self._break_cost(position)
        return self._break_costs[position]

    def _break_cost(self, position: Position) -> float:
        if self.ends_run(position) or position.step == len(self.steps):
            return _WAITING * len(position.waiting)
        step, costs = self.steps[position.step], self.rules.costs
        cost, kind = step.cost, self.items[step.item].galley.slices[step.slice].before
        if step.slice:
            shorter_half = min(step.slice, len(self.steps_of[step.item]) - step.slice)
            cost += _RUNS_OVER + _FEW_LINES * (shorter_half < _FEW)
            if (kind == Break.ROW or step.reopening) and self.depth(step.item) < self.rules.room * 0.97:
                cost += costs.over_page
        if not position.waiting:
            return cost
        # What waits will come between the two halves of anything that is split here.
        if step.slice:
            cost += NEVER if step.reopening or kind == Break.LINE else costs.interrupted
        return max(cost, 0) + _WAITING * len(position.waiting)

    def confusion(self, position: Position, number: int, section: float | None, columns: float | None) -> float:
        """The cost to a reader of ending a page here, before the end of a run.

        `section` is how much of the page lies under its last title, and `columns` the height of its last band, if that
        is in columns. Either is None if it starts at the top of the page.
        """
        rules, cost = self.rules, 0.0
        goes_on = position.step < len(self.steps) and self.roles[self.steps[position.step].item] != "title"
        if section is not None and section < rules.room * _LOW and goes_on:
            cost += rules.costs.low_title * (1.6 - section / (rules.room * _LOW))
        if columns is not None and columns < rules.room * _THIN:
            cost += _SLIVER if self._splits_item(position) else _THIN_BAND * (columns < rules.room * _THIN / 2)
        if goes_on and not position.waiting and self._rest_of_section(position) < rules.room * _STRAY_SHARE:
            cost += _STRAY
        if rules.starts_on_left is not None and number % 2 == rules.starts_on_left:
            cost += rules.costs.overleaf * self._exhibits_left(position)
        return cost

    def _rest_of_section(self, position: Position) -> float:
        """How much is left before the next title that goes across the page. Infinite if there is none."""
        at = bisect_right(self._titles, position.step)
        return self.depths[self._titles[at]] - self.depths[position.step] if at < len(self._titles) else inf

    def _exhibits_left(self, position: Position) -> int:
        """How many exhibits are still to come, or to be finished, whose text is behind."""
        count, item = sum(self.roles[item] == "exhibit" for item in position.waiting), self.item_at(position)
        if self._splits_item(position) and self.roles[item] == "text":
            item += self.starts[item + 1] - position.step < _FEW * 2  # Its last few lines do not stand for the text.
        while item < len(self.items) and self.roles[item] in ("exhibit", "aside"):
            count, item = count + (self.roles[item] == "exhibit"), item + 1
        return count

    def emptiness(self, share: float) -> float:
        return _EMPTY_PAGE * share * (share + _ALWAYS_SHOWS) + self.rules.costs.hole * max(share - _GLARING, 0)

    def shape(self, bands: Bands, position: Position, room: float, number: int, could_fill: bool) -> float:
        """The cost of a page's empty room and uneven feet. With `could_fill`, there is a spot at hand."""
        height, holes = height_of(bands), sum(balance.hole for _, balance in bands)
        cost = float(_LOPSIDED * sum(it.hole > it.height * _LOPSIDED_SHARE for _, it in bands))
        if self.ends_run(position) and not self.rules.fill_last_page:
            if position.step == len(self.steps) and self.rules.starts_on_left and number % 2 == 0:
                cost += self.rules.costs.odd_pages
            text = height - sum(it.height for band, it in bands if band.steps[0].item < 0)
            cost += _SCRAP * max(0, 1 - text / room / _SCRAP_SHARE) * (number > 0)
            return cost + _EMPTY_PAGE * (holes / room) ** 2 / 2 + could_fill * _BARE_END * (1 - height / room) ** 2
        # A hole in the middle of a page shows more than the same room at its foot.
        cost += self.emptiness((room - height + 1.5 * holes) / room)
        if not self.ends_run(position):
            reaches = _reaches(bands)
            cost += _SHORT_FOOT * sum(reach < room for reach in reaches) / len(reaches)
            loosened = height + max(min(reaches) - height, 0) * LOOSE
            cost += self.rules.costs.hole * _SHORT_HOLE * (loosened < room * FULL_ENOUGH)
            cost += _CUT_SHORT * (self._splits_item(position) and height < room * _SHORT_PAGE)
        return cost


def height_of(bands: Bands) -> float:
    return sum(balance.height + band.steps[0].gap for band, balance in bands) - bands[0][0].steps[0].gap


def _reaches(bands: Bands) -> list[float]:
    """How far down the page each of its last columns can be stretched."""
    *above, (last, balance) = bands
    top = sum(band.steps[0].gap + band.steps[0].stretch for band, _ in bands[1:])
    top += sum(max(its.height, min(band.reaches(its))) for band, its in above)
    return [top + reach for reach in last.reaches(balance)]
