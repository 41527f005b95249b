"""Chooses where every column and page of a chapter ends, so that the chapter as a whole is least bad.

A page is a stack of bands: one for each run of items that are set in the same number of columns. The search goes page
by page. It tries the likely endings of a page from each of the best few ways of getting there, and keeps the best few
again. The badness of a page is its empty room, squared, plus the cost of its breaks.
"""

from bisect import bisect_right
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate, islice, pairwise
from typing import NamedTuple, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from dicepress.layout.columns import NEVER, Balance, Band, Costs, Step, steps_of
from dicepress.layout.flow import SetItem
from dicepress.layout.galley import Break

T = TypeVar("T")

_WAYS_KEPT, _WAYS_KEPT_TO_FIT = 4, 8
"""More are kept when the pages are counted, since only some ways will keep to that number."""
_ENDINGS_TRIED = 5
_MOST_ALIKE = 2
_MOST_WAITING = 3
_EMPTY_PAGE = 1000
_ALWAYS_SHOWS = 0.1
"""Makes even a line or two of empty room cost something."""
_SHORT_FOOT = 35
"""The cost of columns whose gaps cannot stretch so far that they reach the foot of the page."""
_EACH_PAGE = 20
_EXHIBIT_OVERLEAF = 50
"""The cost of each exhibit that the reader must turn a page to find."""
_WAITING, _INTERRUPTED = 5, 15
"""The costs of an exhibit that waits for the next page, and of a text that it then interrupts."""
_RUNS_OVER, _FEW_LINES, _FEW = 2, 16, 5
"""The cost of an item that runs over a page, and the further cost if it has fewer lines than this on one side."""
_LOW = 0.2
"""A section that starts this near the foot of a page costs more."""
_THIN_BAND, _THIN = 10, 0.1
"""The cost of columns that start this near the foot of a page."""
_LOPSIDED, _LOPSIDED_SHARE = 45, 0.33
"""The cost of columns that leave more than this share of their room empty, as a box with nothing beside it does."""
_CUT_SHORT, _SHORT_PAGE = 500, 0.75
"""The cost of splitting an item on a page that is no fuller than this."""
_SCRAP, _SCRAP_SHARE = 220, 0.25
"""The cost of a last page that holds next to nothing. It falls to nothing for one that is this full."""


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


Column = list[tuple[int, int, int]]
"""Each item in it, with the first of its slices and the one after the last."""


class PagePlan(Struct, frozen=True, array_like=True):
    bands: list[list[Column]]
    used: float
    """Its height, less the holes under short columns."""
    breaks: float
    """The cost of its breaks."""


class _Position(NamedTuple):
    step: int
    waiting: tuple[int, ...] = ()
    """Items that were passed over, and will start the next page."""


class _Ending(NamedTuple):
    position: _Position
    cost: float
    bands: list[tuple[Band, Balance]]
    used: float
    breaks: float


@dataclass(slots=True)
class _Way:
    """Some pages that lead to a position."""

    cost: float
    page: _Ending | None = None
    before: "_Way | None" = None

    def plans(self) -> list[PagePlan]:
        plans, way = [], self
        while way.page and way.before:
            plans.append(PagePlan([_columns(*each) for each in way.page.bands], way.page.used, way.page.breaks))
            way = way.before
        return plans[::-1]


def paginate(items: Sequence[SetItem], rules: Rules) -> list[PagePlan]:
    """Every galley must have at least one slice."""
    plans, most = _search(items, rules), rules.most_pages
    if most and len(plans) > most and sum(plan.used for plan in plans) < most * rules.room:
        # The search may have dropped the only ways that keep to so few pages, because their breaks cost too much.
        crowded = _search(items, replace(rules, costs=Costs(table=0, over_page=0, title=0)))
        return [replace(plan, breaks=NEVER) for plan in crowded] if len(crowded) <= most else plans
    return plans


def _search(items: Sequence[SetItem], rules: Rules) -> list[PagePlan]:
    chapter = _Chapter(items, rules)
    ways, finished, number = {_Position(0): _Way(0)}, list[tuple[float, _Way]](), 0
    while ways and items:
        reached: dict[_Position, _Way] = {}
        for position, way in ways.items():
            for ending in chapter.endings(position, number):
                cost = way.cost + ending.cost
                if ending.position not in reached or cost < reached[ending.position].cost:
                    reached[ending.position] = _Way(cost, ending, way)
        number += 1
        if done := reached.pop(_Position(len(chapter.steps)), None):
            finished.append((done.cost + NEVER / 2 * (number > (rules.most_pages or number)), done))
        least = min((cost for cost, _ in finished), default=float("inf"))
        ways = {
            position: reached[position] for position in chapter.promising(reached) if reached[position].cost < least
        }
    return min(finished, key=lambda each: each[0])[1].plans() if finished else []


def _columns(band: Band, balance: Balance) -> list[Column]:
    columns = []
    for start, stop in pairwise(balance.cuts):
        spans: dict[int, tuple[int, int, int]] = {}
        for step in band.steps[start:stop]:
            spans[step.item] = step.item, spans[step.item][1] if step.item in spans else step.slice, step.slice + 1
        columns.append(list(spans.values()))
    return columns


def _short_columns(bands: list[tuple[Band, Balance]], room: float) -> float:
    """The share of the columns at the foot of a page that cannot be stretched to reach it."""
    *above, (last, balance) = bands
    room -= sum(band.steps[0].gap + band.steps[0].stretch for band, _ in bands[1:])
    room -= sum(max(its.height, min(band.reaches(its))) for band, its in above)
    return sum(reach < room for reach in last.reaches(balance)) / last.columns


class _Chapter:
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

    def promising(self, reached: dict[_Position, _Way]) -> list[_Position]:
        """The cheapest few, and the one that has got furthest, which may save a page."""

        def progress(position: _Position) -> float:
            return self.depths[position.step] - sum(self._depth(item) for item in position.waiting)

        cheapest = sorted(reached, key=lambda it: reached[it].cost - _EACH_PAGE * progress(it) / self.rules.room)
        cheapest = list(self._varied(cheapest, lambda position: position))
        sound = [it for it in cheapest if reached[it].cost < reached[cheapest[0]].cost + NEVER / 2]
        kept = _WAYS_KEPT_TO_FIT if self.rules.most_pages else _WAYS_KEPT
        return list(dict.fromkeys([*cheapest[:kept], *sorted(sound, key=progress)[-1:]]))

    def _varied(self, choices: Iterable[T], position_of: Callable[[T], _Position]) -> Iterator[T]:
        """Only the first few that end in any one item. The rest would differ from those by a line or so."""
        seen = Counter[object]()
        for choice in choices:
            step, waiting = position_of(choice)
            seen[kind := (bisect_right(self.starts, step), waiting)] += 1
            if seen[kind] <= _MOST_ALIKE:
                yield choice

    def _depth(self, item: int) -> float:
        return self.depths[self.starts[item + 1]] - self.depths[self.starts[item]]

    def endings(self, position: _Position, number: int) -> list[_Ending]:
        """The likely ways to end a page that starts at a position."""
        room = self.rules.room - (self.rules.heads[number] if number < len(self.rules.heads) else 0)
        found = []
        for passed in self._passings(position, room):
            found += self._endings(position, passed, room, number, NEVER)
        return found or self._endings(position, (), room, number, float("inf")) or [self._overfull(position)]

    def _passings(self, position: _Position, room: float) -> Iterator[tuple[int, ...]]:
        """Which items to pass over: none, or the exhibits that lie across the foot of the page or just above it."""
        yield ()
        room -= sum(map(self._depth, position.waiting))
        start, near = self.depths[position.step], []
        last = min(bisect_right(self.depths, start + room) - 1, len(self.steps) - 1)
        for item in range(self.steps[last].item, -1, -1):
            if self.starts[item] <= position.step or self.depths[self.starts[item + 1]] < start + room * 0.75:
                break
            near += [item] if self._may_wait(item) else []
        for item in near[:2]:
            for count in range(1, _MOST_WAITING + 1):
                following = item + count
                if not self._may_wait(following - 1):
                    break
                if following < len(self.items) and self._may_overtake(following):
                    yield tuple(range(item, following))

    def _may_wait(self, item: int) -> bool:
        floats = item < len(self.items) and self.roles[item] in ("exhibit", "aside")
        stays = floats and (self.steps_of[item][0].cost >= NEVER or self.items[item].item.new_page)
        return floats and not stays and self._depth(item) < self.rules.room * 0.9

    def _may_overtake(self, item: int) -> bool:
        return self.roles[item] not in ("title", "closing") and not self.items[item].item.new_page

    def _bands(self, position: _Position, passed: tuple[int, ...], room: float) -> tuple[list[Band], Step | None]:
        """Somewhat more than a page of steps in their bands, and the step that must start a page after them, if any."""
        taken = [step for item in position.waiting for step in self.steps_of[item]]
        limit = self.depths[position.step] + room * 1.15 - sum(map(self._depth, position.waiting))
        limit, barrier = limit + sum(map(self._depth, passed)), None
        for at in range(position.step, min(bisect_right(self.depths, limit) + 1, len(self.steps))):
            step = self.steps[at]
            if step.slice == 0 and taken:
                overtakes = passed and step.item > passed[0]
                if self.items[step.item].item.new_page or (overtakes and not self._may_overtake(step.item)):
                    barrier = step
                    break
            if at == position.step and taken:
                step = step._replace(gap=self.steps_of[step.item][0].gap)  # It resumes below what was waiting.
            if step.item not in passed:
                taken.append(step)
        runs: list[list[Step]] = []
        for step in taken:
            if not runs or self.columns[runs[-1][0].item] != self.columns[step.item]:
                runs.append([])
            runs[-1].append(step)
        return [Band(run, self.columns[run[0].item], self.rules.room) for run in runs], barrier

    def _endings(
        self, start: _Position, passed: tuple[int, ...], room: float, number: int, worst: float
    ) -> list[_Ending]:
        """Those that make no break that costs `worst` or more."""
        bands, _ = self._bands(start, passed, room)
        above: list[tuple[Band, Balance]] = []
        tried: list[tuple[float, int, int, float, _Position]] = []
        top = 0.0
        for at, band in enumerate(bands):
            top += band.steps[0].gap if at else 0
            for stop in range(1, len(band.steps) + 1):
                depth = top + band.height(0, stop) / band.columns
                if depth > room * 1.05:
                    break
                position = self._after(band.steps[stop - 1], start, passed)
                if position and (cost := self._break_cost(position)) < worst:
                    last = self._ends_run(position)
                    rough = cost - NEVER if last else cost + _EMPTY_PAGE * (1 - depth / room) ** 2
                    tried.append((rough, at, stop, top, position))
            balance = band.balance(len(band.steps), room - top)
            if balance is None or balance.cost >= worst:
                break
            above.append((band, balance))
            top += balance.height
        sound = (
            self._judge([*above[:at], (bands[at], balance)], position, top, room, number)
            for _, at, stop, top, position in sorted(tried)
            if (balance := bands[at].balance(stop, room - top)) and balance.cost < worst
        )
        return list(islice(self._varied(sound, lambda ending: ending.position), _ENDINGS_TRIED))

    def _after(self, step: Step, start: _Position, passed: tuple[int, ...]) -> _Position | None:
        """The position after a page that ends with this step, or None if it makes no sense to end there."""
        following = self.starts[step.item] + step.slice + 1
        if step.item in start.waiting:
            return _Position(start.step) if following == self.starts[start.waiting[-1] + 1] and not passed else None
        return _Position(following, passed) if not passed or step.item > passed[0] else None

    def _break_cost(self, position: _Position) -> float:
        if self._ends_run(position) or position.step == len(self.steps):
            return _WAITING * len(position.waiting)
        step = self.steps[position.step]
        cost = step.cost
        if step.slice:
            shorter_half = min(step.slice, len(self.steps_of[step.item]) - step.slice)
            cost += _RUNS_OVER + _FEW_LINES * (shorter_half < _FEW)
            in_table = self.items[step.item].galley.slices[step.slice].before == Break.ROW
            if (in_table or step.reopening) and self._depth(step.item) < self.rules.room * 0.97:
                cost += self.rules.costs.over_page
        if position.waiting:
            # What waits will come between the two halves of anything that is split here.
            interruption = NEVER if step.reopening else _INTERRUPTED if step.slice else 0
            return max(cost, 0) + interruption + _WAITING * len(position.waiting)
        return cost

    def _ends_run(self, position: _Position) -> bool:
        """Whether nothing more could go on the page that ends here."""
        if position.waiting or position.step == len(self.steps):
            return not position.waiting
        step = self.steps[position.step]
        return step.slice == 0 and self.items[step.item].item.new_page

    def _judge(
        self, bands: list[tuple[Band, Balance]], position: _Position, top: float, room: float, number: int
    ) -> _Ending:
        """`top` is where the last band starts."""
        height, holes = top + bands[-1][1].height, sum(balance.hole for _, balance in bands)
        breaks = self._break_cost(position) + sum(balance.cost for _, balance in bands)
        cost = _EACH_PAGE + breaks + _LOPSIDED * sum(it.hole > it.height * _LOPSIDED_SHARE for _, it in bands)
        if self._ends_run(position) and not self.rules.fill_last_page:
            cost += _EMPTY_PAGE * (holes / room) ** 2 / 2 + _SCRAP * max(0, 1 - height / room / _SCRAP_SHARE) * (
                number > 0
            )
        else:
            # A hole in the middle of a page shows more than the same room at its foot.
            empty = (room - height + 1.5 * holes) / room
            cost += _EMPTY_PAGE * empty * (empty + _ALWAYS_SHOWS)
        if not self._ends_run(position):
            runs_on = position.step < len(self.steps) and self.steps[position.step].slice > 0
            cost += _SHORT_FOOT * _short_columns(bands, room)
            cost += _CUT_SHORT * (runs_on and height < room * _SHORT_PAGE)
            cost += _THIN_BAND * (bands[-1][0].columns > 1 and bands[-1][1].height < room * _THIN)
            cost += self.rules.costs.low_title * self._starts_section_low(bands, height, room)
            if self.rules.starts_on_left is not None and number % 2 == self.rules.starts_on_left:
                cost += _EXHIBIT_OVERLEAF * self._exhibits_left(position)
        return _Ending(position, cost, bands, height - holes, breaks)

    def _starts_section_low(self, bands: list[tuple[Band, Balance]], height: float, room: float) -> bool:
        below = 0.0
        for band, balance in reversed(bands):
            for at in range(balance.cuts[-1] - 1, -1, -1) if band.columns == 1 else ():
                if self.roles[band.steps[at].item] == "title":
                    return below + band.height(at, balance.cuts[-1]) < room * _LOW
            below += balance.height
        return False

    def _exhibits_left(self, position: _Position) -> int:
        """How many exhibits are still to come, or to be finished, whose text is behind."""
        count = sum(self.roles[item] == "exhibit" for item in position.waiting)
        if position.step < len(self.steps):
            item = self.steps[position.step].item
            while item < len(self.items) and self.roles[item] == "exhibit":
                count, item = count + 1, item + 1
        return count

    def _overfull(self, position: _Position) -> _Ending:
        """A page with one step that is too tall for the room under its head, or with one item that was waiting."""
        steps = self.steps_of[position.waiting[0]] if position.waiting else [self.steps[position.step]]
        band = Band(steps, 1, self.rules.room)
        after = _Position(position.step + (not position.waiting), position.waiting[1:])
        return _Ending(after, 4 * NEVER, [(band, Balance((0, len(steps)), 0, 0, 0))], band.height(0, len(steps)), NEVER)
