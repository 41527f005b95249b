"""Chooses where every column and page of a chapter ends, so that the chapter as a whole is least bad.

A page is a stack of bands: one for each run of items that are set in the same number of columns. The search goes page
by page. It tries the likely endings of a page from each of the best few ways of getting there, and keeps the best few
again. `judging` says how bad a page is.
"""

from bisect import bisect_right
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice, pairwise
from math import inf
from operator import itemgetter
from typing import NamedTuple, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from dicepress.layout.columns import NEVER, Balance, Band, Costs, Step
from dicepress.layout.flow import SetItem
from dicepress.layout.judging import EACH_PAGE, Judge, Position, Rules, height_of
from dicepress.layout.spots import Bands, Offer, SpotPlan, Spots, with_spot

T = TypeVar("T")

_WAYS_KEPT, _WAYS_KEPT_TO_FIT = 4, 8
"""More are kept when the pages are counted, since only some ways will keep to that number."""
_ENDINGS_TRIED = 5
_MOST_ALIKE = 2
_MOST_WAITING = 3
_FRESH_START = 30
"""What the next page is likely to gain by starting with a title."""
_SELDOM_LESS = 0.4
"""The share of a page that its text nearly always fills, even with a spot."""
_HOPELESS = 200
"""An ending is not worked out if it looks this much worse than another of the same page."""

Column = list[tuple[int, int, int]]
"""Each item in it, with the first of its slices and the one after the last."""


class PagePlan(Struct, frozen=True, array_like=True):
    bands: list[list[Column]]
    used: float
    """Its height, less the holes under short columns."""
    breaks: float
    """The cost of its breaks."""
    spot: SpotPlan | None = None


class _Candidate(NamedTuple):
    """A place where a page might end, before its columns have been balanced."""

    guess: float
    band: int
    stop: int
    """How many of that band's steps it takes."""
    position: Position
    confusion: float
    offer: Offer | None


class _Ending(NamedTuple):
    position: Position
    cost: float
    bands: Bands
    used: float
    breaks: float
    spot: SpotPlan | None = None


@dataclass(slots=True)
class _Way:
    """Some pages that lead to a position."""

    cost: float
    page: _Ending | None = None
    before: "_Way | None" = None
    pictures: frozenset[int] = frozenset()
    """Those of the spots that it has used."""

    def plans(self) -> list[PagePlan]:
        plans, way = [], self
        while (page := way.page) and way.before:
            bands = [columns for each in page.bands if any(columns := _columns(*each))]
            plans.append(PagePlan(bands, page.used, page.breaks, page.spot))
            way = way.before
        return plans[::-1]


class _Page(NamedTuple):
    """One that is to be filled."""

    start: Position
    number: int
    room: float
    offers: list[Offer]
    least: float
    """It is not to end higher than this, unless there is no more to go on it."""
    worst: float
    """No break on it may cost this much."""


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
    ways, finished, number = {Position(0): _Way(0)}, list[tuple[float, _Way]](), 0
    while ways and items:
        reached: dict[Position, _Way] = {}
        for position, way in ways.items():
            for ending in chapter.endings(position, way, number):
                cost = way.cost + ending.cost
                if ending.position not in reached or cost < reached[ending.position].cost:
                    pictures = way.pictures | {rules.spots[ending.spot.number].picture} if ending.spot else way.pictures
                    reached[ending.position] = _Way(cost, ending, way, pictures)
        number += 1
        if done := reached.pop(Position(len(chapter.steps)), None):
            finished.append((done.cost + NEVER / 2 * (number > (rules.most_pages or number)), done))
        least = min((cost for cost, _ in finished), default=inf)
        ways = {it: reached[it] for it in chapter.promising(reached) if reached[it].cost < least}
    return min(finished, key=lambda each: each[0])[1].plans() if finished else []


def _columns(band: Band, balance: Balance) -> list[Column]:
    columns = []
    for start, stop in pairwise(balance.cuts):
        spans: dict[int, tuple[int, int, int]] = {}
        for step in band.steps[start:stop]:
            spans[step.item] = step.item, spans[step.item][1] if step.item in spans else step.slice, step.slice + 1
        columns.append([span for item, span in spans.items() if item >= 0])
    return columns


def _varied(choices: Iterable[T], kind_of: Callable[[T], object]) -> Iterator[T]:
    """Only the first few of each kind."""
    seen = Counter[object]()
    for choice in choices:
        seen[kind := kind_of(choice)] += 1
        if seen[kind] <= _MOST_ALIKE:
            yield choice


class _Chapter(Judge):
    def __init__(self, items: Sequence[SetItem], rules: Rules) -> None:
        super().__init__(items, rules)
        self._spots = Spots(rules.spots, [self.depths[start] for start in self.starts], rules.widths, rules.room)

    def promising(self, reached: dict[Position, _Way]) -> list[Position]:
        """The cheapest few, and the one that has got furthest, which may save a page."""

        def progress(position: Position) -> float:
            return self.depths[position.step] - sum(self.depth(item) for item in position.waiting)

        def prospect(position: Position) -> float:
            fresh = not position.waiting and self.roles[self.item_at(position)] == "title"
            return reached[position].cost - _FRESH_START * fresh - EACH_PAGE * progress(position) / self.rules.room

        cheapest = list(_varied(sorted(reached, key=prospect), self._place_of))
        sound = [it for it in cheapest if reached[it].cost < reached[cheapest[0]].cost + NEVER / 2]
        kept = _WAYS_KEPT_TO_FIT if self.rules.most_pages else _WAYS_KEPT
        return list(dict.fromkeys([*cheapest[:kept], *sorted(sound, key=progress)[-1:]]))

    def _place_of(self, position: Position) -> object:
        """Positions in one item differ only by a line or so."""
        return self.item_at(position), position.waiting

    def endings(self, position: Position, way: _Way, number: int) -> list[_Ending]:
        """The likely ways to end a page that starts at a position."""
        rules = self.rules
        room = rules.room - (rules.heads[number] if number < len(rules.heads) else 0)
        # A book's opening page counts as having a picture.
        pictured = (
            bool(way.page.spot) and number % 2 == rules.starts_on_left if way.page else self.roles[0] == "heading"
        )
        depth = self.depths[position.step] - sum(map(self.depth, position.waiting))
        offers = self._spots.offers(self.item_at(position), depth, way.pictures, rules.costs.spot, pictured)
        found = list[_Ending]()
        # A page seldom ends in its upper part, so that is looked at only if need be. So are breaks that are never made.
        for least, worst in ((room * _SELDOM_LESS, NEVER), (0, NEVER), (0, inf)):
            page = _Page(position, number, room, offers, least, worst)
            for passed in self._passings(position, room) if worst == NEVER else [()]:
                found += self._endings(page, passed, min((it.cost for it in found), default=inf))
            if any(it.cost < self.emptiness(1 - _SELDOM_LESS) or not least for it in found):
                return found
        return [self._overfull(position)]

    def _passings(self, position: Position, room: float) -> Iterator[tuple[int, ...]]:
        """Which items to pass over: none, or the exhibits that lie across the foot of the page or just above it."""
        yield ()
        room -= sum(map(self.depth, position.waiting))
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
        return floats and not stays and self.depth(item) < self.rules.room * 0.9

    def _may_overtake(self, item: int) -> bool:
        return self.roles[item] not in ("title", "closing") and not self.items[item].item.new_page

    def _bands(self, position: Position, passed: tuple[int, ...], room: float) -> list[Band]:
        """Somewhat more than a page of steps, in their bands."""
        taken = [step for item in position.waiting for step in self.steps_of[item]]
        limit = self.depths[position.step] + room * 1.08 - sum(map(self.depth, position.waiting))
        limit += sum(map(self.depth, passed))
        for at in range(position.step, min(bisect_right(self.depths, limit) + 1, len(self.steps))):
            step = self.steps[at]
            if step.slice == 0 and taken:
                overtakes = passed and step.item > passed[0]
                if self.items[step.item].item.new_page or (overtakes and not self._may_overtake(step.item)):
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
        return [Band(run, self.columns[run[0].item], self.rules.room) for run in runs]

    def _endings(self, page: _Page, passed: tuple[int, ...], best: float) -> list[_Ending]:
        """`best` is the least cost of any so far."""
        bands, above, tops = self._bands(page.start, passed, page.room), Bands(), [0.0]
        for band, following in pairwise(bands):
            balance = band.balance(len(band.steps), page.room - tops[-1])
            if balance is None or balance.cost >= page.worst:
                break
            above.append((band, balance))
            tops.append(tops[-1] + balance.height + following.steps[0].gap)

        def sound() -> Iterator[_Ending]:
            least = best
            for it in sorted(self._places(page, passed, bands, tops), key=itemgetter(0)):
                if it.guess > least + _HOPELESS and not self.rules.most_pages:
                    return
                balance = bands[it.band].balance(it.stop, page.room - tops[it.band])
                if balance and balance.cost < page.worst:
                    for ending in self._judged(page, it, [*above[: it.band], (bands[it.band], balance)]):
                        least = min(least, ending.cost)
                        yield ending

        return list(islice(_varied(sound(), lambda it: (self._place_of(it.position), it.spot is None)), _ENDINGS_TRIED))

    def _places(self, page: _Page, passed: tuple[int, ...], bands: list[Band], tops: list[float]) -> list[_Candidate]:
        """Everywhere that the page could end. `tops` is where each band that it reaches would start."""
        found, title, final = list[_Candidate](), None, bands[-1].steps[-1]
        for at, (band, top) in enumerate(zip(bands, tops, strict=False)):
            shed = band.bottoms[1] - band.height(0, 1)
            for stop, step in enumerate(band.steps, 1):
                foot = top + (band.bottoms[stop] - shed) / band.columns
                if foot > page.room * 1.02:
                    break
                if band.columns == 1 and step.slice == 0 and self.roles[step.item] == "title" and (at or stop > 1):
                    title = foot - step.height
                if foot < page.least and step is not final:
                    continue
                position = self._after(step, page.start, passed)
                if position and self.break_cost(position) < page.worst:
                    under = None if title is None else foot - title, foot - top if at and band.columns > 1 else None
                    found += self._candidates(page, position, at, stop, page.room - foot, under)
        return found

    def _candidates(
        self, page: _Page, position: Position, band: int, stop: int, empty: float, under: tuple[float | None, ...]
    ) -> Iterator[_Candidate]:
        """For a page that ends at a position: without a spot, and with each that might fit."""
        if self.ends_run(position):
            yield from (_Candidate(-NEVER, band, stop, position, 0, offer) for offer in (None, *page.offers))
            return
        confusion = self.confusion(position, page.number, *under)
        cost = self.break_cost(position) + confusion
        yield _Candidate(cost + self.emptiness(max(empty, 0) / page.room), band, stop, position, confusion, None)
        if page.offers and (position.step == len(self.steps) or self.steps[position.step].slice == 0):
            for offer in page.offers:
                if (left := offer.leaves(empty, page.room)) is not None:
                    guess = cost + offer.cost + self.emptiness(left / page.room)
                    yield _Candidate(guess, band, stop, position, confusion, offer)

    def _judged(self, page: _Page, end: _Candidate, bands: Bands) -> list[_Ending]:
        """The page as it is, or with its spot in the best place. Empty if there is no place for that."""
        height = height_of(bands)
        used, found = height - sum(balance.hole for _, balance in bands), []
        for filled, spot in (
            with_spot(bands, end.offer, page.room - height, page.room) if end.offer else [(bands, None)]
        ):
            breaks = self.break_cost(end.position) + sum(balance.cost for _, balance in filled)
            cost = EACH_PAGE + breaks + end.confusion + (end.offer.cost if end.offer else 0)
            cost += self.shape(filled, end.position, page.room, page.number, bool(page.offers))
            found.append(_Ending(end.position, cost, filled, used, breaks, spot))
        return sorted(found, key=lambda it: it.cost)[:1]

    def _after(self, step: Step, start: Position, passed: tuple[int, ...]) -> Position | None:
        """The position after a page that ends with this step, or None if it makes no sense to end there."""
        following = self.starts[step.item] + step.slice + 1
        if step.item in start.waiting:
            return Position(start.step) if following == self.starts[start.waiting[-1] + 1] and not passed else None
        return Position(following, passed) if not passed or step.item > passed[0] else None

    def _overfull(self, position: Position) -> _Ending:
        """A page with one step that is too tall for the room under its head, or with one item that was waiting."""
        steps = self.steps_of[position.waiting[0]] if position.waiting else [self.steps[position.step]]
        band = Band(steps, 1, self.rules.room)
        after = Position(position.step + (not position.waiting), position.waiting[1:])
        return _Ending(after, 4 * NEVER, [(band, Balance((0, len(steps)), 0, 0, 0))], band.height(0, len(steps)), NEVER)
