"""A part is a run of items that starts a new page, such as a chapter, with whatever goes in its margins."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from itertools import groupby

from msgspec import Struct, msgpack
from msgspec.structs import replace

from dicepress.cache import Cache, code_version, digest
from dicepress.layout.columns import Band, Costs, steps_of
from dicepress.layout.flow import Item, Page, SetItem, Spot, outer_height, whole
from dicepress.layout.galley import BlankPage, Fragment, Galley, Style
from dicepress.layout.judging import Rules
from dicepress.layout.paginator import PagePlan, paginate
from dicepress.layout.placing import Ending, place, with_holes_filled
from dicepress.layout.spots import spot_shapes

_BAD_HOLE = 0.04
"""As a share of the page: a hole beside a column that is worth another layout."""
_STUBS = 0.15


class Margins(Struct, frozen=True):
    """Running heads and feet, for right-hand and left-hand pages."""

    right_foot: Fragment
    left_foot: Fragment
    right_heads: dict[str, Fragment] = {}
    """By the `running_head` of the items."""
    left_head: Fragment | None = None
    gutter: float = 0
    """How far each page moves away from the spine."""


class Part(Struct, frozen=True):
    style: Style
    items: list[Item]
    margins: Margins | None = None
    heads: tuple[Fragment, ...] = ()
    """What stands at the top of each page, if it is meant to have just so many."""
    costs: Costs = Costs()
    fill_last_page: bool = False
    spots: tuple[Spot, ...] = ()
    """These suit any of its pages, and are spread through them in order.

    If it has `heads`, they only fill the holes under its columns, and so cannot move a break.
    """

    def fixed_fragments(self) -> list[Fragment]:
        """Those that do not run through its columns."""
        fragments = [*self.heads, *(item.plate for item in self.items if item.plate)]
        spots = (*self.spots, *(spot for item in self.items for spot in item.spots))
        fragments += dict.fromkeys(spot.fragment for spot in spots)
        if not (margins := self.margins):
            return fragments
        running = margins.right_foot, margins.left_foot, margins.left_head, *margins.right_heads.values()
        return [*fragments, *filter(None, running)]


class SetPart:
    """A part whose galleys are laid out, so that it can be made into pages wherever it starts."""

    def __init__(
        self, part: Part, blank: BlankPage, items: list[SetItem], fixed: Mapping[Fragment, Galley], cache: Cache
    ) -> None:
        self.part, self.blank, self.items, self._fixed, self._cache = part, blank, items, fixed, cache
        self._heads = [fixed[head] for head in part.heads]
        self._spots = [] if part.heads else spot_shapes(items, part.spots)
        self._bare: dict[Rules, list[tuple[Page, bool]]] = {}
        """Its pages without their margins, and whether each is a plate, which has none."""
        self._pages: dict[tuple[Rules, bool], list[Page]] = {}
        self._key = digest(code_version("layout"), msgpack.encode(list(map(_shape, items))))

    def with_items(self, items: list[SetItem]) -> "SetPart":
        return SetPart(self.part, self.blank, items, self._fixed, self._cache)

    def _rules(self, first: int | None, most_pages: int | None) -> Rules:
        part, heads = self.part, tuple(map(outer_height, self._heads))
        on_left = None if first is None else first % 2 == 1
        most_pages, spots = len(heads) or most_pages, tuple(shape for _, shape in self._spots)
        widths = self.blank.column_width(1), self.blank.column_width(2)
        return Rules(self.blank.room, heads, part.costs, on_left, most_pages, part.fill_last_page, spots, widths)

    def plans(self, first: int | None = None, most_pages: int | None = None) -> list[PagePlan]:
        rules = self._rules(first, most_pages)
        return self._cache.recall(digest(self._key, rules), list[PagePlan], lambda: paginate(self.items, rules))

    def load(self, pages: int) -> float:
        """The share of so many pages that it needs."""
        room = self.blank.room * pages - sum(map(outer_height, self._heads[:pages]))
        return sum(plan.used for plan in self.plans(most_pages=pages)) / room

    def fits(self, pages: int, tidily: bool = True) -> bool:
        plans = self.plans(most_pages=pages)
        return len(plans) <= pages and (not tidily or sum(plan.breaks for plan in plans) <= self.part.costs.tolerated)

    def pages(self, first: int | None = None, most_pages: int | None = None, draft: bool = False) -> list[Page]:
        """`first` is how many pages go before it, if it is in a book.

        Its breaks depend on which side it starts. A `draft` makes do with those that it had on the other side.
        """
        rules = self._rules(first, most_pages)
        on_left = bool(rules.starts_on_left)
        if draft and rules not in self._bare:
            rules = next(iter(self._bare), rules)
        if rules not in self._bare:
            self._bare[rules] = list(self._with_plates(self.plans(first, most_pages), rules))
        if (rules, on_left) not in self._pages:
            self._pages[rules, on_left] = [
                page if is_plate else self._with_margins(page, at % 2 != on_left)
                for at, (page, is_plate) in enumerate(self._bare[rules])
            ]
        return self._pages[rules, on_left]

    def _with_plates(self, plans: list[PagePlan], rules: Rules) -> Iterator[tuple[Page, bool]]:
        spans = ((span, at) for at, plan in enumerate(plans) for band in plan.bands for it in band for span in it)
        ends_on = {id(self.items[item].item): at for (item, _, _), at in spans}
        plates, at = defaultdict[int, list[Page]](list), -1
        for item in self.part.items:
            at = max(at, ends_on.get(id(item), at))
            if item.plate:
                galley = self._fixed[item.plate]
                anchors = tuple(anchor.name for each in galley.slices for anchor in each.anchors)
                plates[at].append(
                    Page(self.blank, (whole(galley, *self.blank.area[:2]),), self.blank.area[3], "", anchors)
                )
        for_holes = {spot: self._fixed[spot.fragment] for spot in self.part.spots if self.part.heads}
        for at in range(-1, len(plans)):
            yield from [(with_holes_filled(self._page(plans, at, rules), for_holes), False)] if at >= 0 else ()
            yield from ((plate, True) for plate in plates[at])

    def _page(self, plans: list[PagePlan], number: int, rules: Rules) -> Page:
        left, top, _, _ = self.blank.area
        head = self._heads[number : number + 1]
        first_item, first_slice, _ = plans[number + 1].bands[0][0][0] if number + 1 < len(plans) else (0, 0, 0)
        runs_on = number + 1 < len(plans) and (first_slice > 0 or not self.items[first_item].item.new_page)
        start = top + sum(map(outer_height, head))
        ending: Ending = "runs on" if runs_on else "ends level" if rules.fill_last_page else "ends"
        spots = [self._fixed[spot.fragment] for spot, _ in self._spots]
        page = place(plans[number], self.items, self.blank, start, ending, spots)
        page = replace(page, pieces=(*(whole(galley, left, top) for galley in head), *page.pieces))
        page = replace(page, opens_part=number == 0, closes_part=number == len(plans) - 1)
        if head:
            names = (anchor.name for each in head[0].slices for anchor in each.anchors)
            page = replace(page, anchors=(*names, *page.anchors))
        return page

    def _with_margins(self, page: Page, on_left: bool) -> Page:
        if not (margins := self.part.margins):
            return page
        left, top, _, bottom = self.blank.area
        pieces = [whole(self._fixed[margins.left_foot if on_left else margins.right_foot], left, bottom)]
        head = margins.left_head if on_left else margins.right_heads.get(page.running_head)
        if head and page.running_head:
            pieces.insert(0, whole(self._fixed[head], left, top - outer_height(self._fixed[head])))
        return replace(page, pieces=(*page.pieces, *pieces), shift=-margins.gutter if on_left else margins.gutter)


def _shape(each: SetItem) -> object:
    """All that the paginator reads of an item. An edit that leaves every line as tall as it was keeps the breaks."""
    galley = each.galley
    # A new galley may have 0 where the same one from the cache has 0.0.
    runs = galley.slices, galley.reminders
    slices = [[(float(it.top), float(it.bottom), it.before, it.reminders) for it in run] for run in runs]
    around = galley.columns, float(galley.space_before), float(galley.space_after), bool(galley.background)
    return each.item.role, each.item.new_page, each.item.resumes, around, slices


def lopsided_runs(items: list[SetItem], room: float, costs: Costs) -> Iterator[range]:
    """The short runs of items in columns that cannot be balanced."""
    start = 0
    for columns, group in groupby(items, lambda each: each.galley.columns):
        run = list(group)
        short = columns > 1 and sum(each.galley.height for each in run) < room * columns
        if short and badness(run, room, costs)[1] > room * _BAD_HOLE:
            yield range(start, start + len(run))
        start += len(run)


def badness(items: list[SetItem], room: float, costs: Costs) -> tuple[float, float]:
    """The height that some items take on one page, and the holes in that."""
    height = hole = 0.0
    for columns, group in groupby(items, lambda each: each.galley.columns):
        run = list(group)
        band = Band([step for own in steps_of(run, room, costs) for step in own], columns, room)
        balance = band.balance(len(band.steps), room * columns)
        height += balance.height if balance else room
        hole += balance.hole + balance.cost * room / 500 if balance else room
        # A few lines are easier to read across the page than as two stubs of columns.
        stubs = balance and columns > 1 and balance.height < room * _STUBS and len(run) == 1
        hole += room * _BAD_HOLE * bool(stubs)
    return height, hole
