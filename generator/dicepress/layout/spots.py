"""Spot pictures, which fill room that would otherwise be empty: which one, where and how large."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from dicepress.layout.columns import Balance, Band, Step
from dicepress.layout.flow import SetItem, Spot

Bands = list[tuple[Band, Balance]]

GAP = 0.02
"""The least room above a spot. Like the other sizes here, it is a share of the page's height."""
_SMALLEST_ACROSS, _SMALLEST_UPRIGHT, _TALLEST = 0.14, 0.17, 0.5
_SMALLEST_IN_COLUMN = 0.7
"""A share of the column's width."""
_UPRIGHT = 2
"""A picture can stand in a column unless it is more than this much wider than it is tall."""
_SLACK_IN_COLUMN = 0.03
"""Columns can be cut only between lines, so a spot is given a little less than all their room."""
_EARLY, _LATE, _MOST_LATE = 90, 15, 45
"""The costs of each page by which a spot is before or after the items that it suits."""
_SHARED_SPREAD = 45


class SpotShape(NamedTuple):
    """What the paginator knows of a spot."""

    picture: int
    """Spots that show the same picture have the same number, and only one of them is printed."""
    ratio: float
    """Its width over its height."""
    home: tuple[int, int]
    """The first item that it suits, and the one after the last."""
    reach: tuple[int, int]
    """The same for the items that it may stand among."""

    def heights(self, width: float, room: float, columns: int) -> tuple[float, float]:
        """Its least and greatest, in one of so many columns of that width."""
        most = min(width / self.ratio, room * _TALLEST)
        if columns > 1:
            return most * _SMALLEST_IN_COLUMN, most
        return min(most, room * (_SMALLEST_UPRIGHT if self.ratio < _UPRIGHT else _SMALLEST_ACROSS)), most


def spot_shapes(items: Sequence[SetItem], roaming: Sequence[Spot]) -> list[tuple[Spot, SpotShape]]:
    """The spots that the items bring, and then those that may go anywhere."""
    count, found = len(items), list[tuple[Spot, tuple[int, int], tuple[int, int]]]()
    for at in (at for at, each in enumerate(items) if each.item.spots):
        home = at, next((it for it in range(at + 1, count) if items[it].item.role == "title"), count)
        first = next((it for it in range(at, 0, -1) if items[it].item.new_page), 0)
        last = next((it for it in range(at + 1, count) if items[it].item.new_page), count)
        found += [(spot, home, (first, last)) for spot in items[at].item.spots]
    for at, spot in enumerate(roaming):
        found.append((spot, (count * at // len(roaming), count * (at + 1) // len(roaming)), (0, count)))
    numbers = {spot: number for number, (spot, _, _) in enumerate(found)}
    return [(spot, SpotShape(numbers[spot], spot.ratio, home, reach)) for spot, home, reach in found]


class Offer(NamedTuple):
    """A spot that one page could have."""

    number: int
    cost: float
    columns: int
    """1 if it goes across the foot of the page. Otherwise it ends a band of so many columns."""
    least: float
    most: float

    def leaves(self, empty: float, room: float) -> float | None:
        """How much of a page's empty room would be left, or None if it would not fit."""
        free = empty * self.columns - room * GAP
        return max(free - self.most, 0) / self.columns if free >= self.least else None


class SpotPlan(NamedTuple):
    number: int
    band: int
    """The band whose last column it ends. If there is no such band, it goes across the foot of the page."""
    height: float
    most: float


class Spots:
    """Those of one part. `depths` says how far each item would lie from its start, if every column were full."""

    def __init__(
        self, shapes: Sequence[SpotShape], depths: Sequence[float], widths: Sequence[float], room: float
    ) -> None:
        self._shapes, self._depths, self._widths, self._room = shapes, depths, widths, room

    def offers(self, item: int, depth: float, used: frozenset[int], cost: float, pictured: bool) -> list[Offer]:
        """The best for a column, and the best low and upright ones to go across, for a page that starts in an item.

        `pictured` says that its spread has a picture already.
        """
        best: dict[tuple[int, bool], Offer] = {}
        free = {at: it for at, it in enumerate(self._shapes) if item in range(*it.reach) and it.picture not in used}
        narrowest = min((len(range(*it.reach)) for it in free.values()), default=0)
        for number, shape in free.items():
            # The middle of the text that would stand above it.
            here, (start, end) = depth + self._room * 0.35, (self._depths[it] for it in shape.home)
            early, late = max(start - here, 0) / self._room, max(here - end, 0) / self._room
            price = cost + _EARLY * early + min(_LATE * late, _MOST_LATE) + _SHARED_SPREAD * pictured
            price += _MOST_LATE * (len(range(*shape.reach)) > narrowest)  # It may be needed where the others cannot go.
            upright = shape.ratio < _UPRIGHT
            for columns, width in enumerate(self._widths[: None if upright else 1], 1):
                if (columns, upright) not in best or price < best[columns, upright].cost:
                    best[columns, upright] = Offer(number, price, columns, *shape.heights(width, self._room, columns))
        return list(best.values())


def with_spot(bands: Bands, offer: Offer, spare: float, room: float) -> Iterator[tuple[Bands, SpotPlan]]:
    """Each way to put a spot on a page that has so much room to spare. It is a step that belongs to no item."""

    def step(height: float) -> Step:
        return Step(-1, 0, height, room * GAP, offer.most - height + room * GAP, 0, 0)

    if offer.columns == 1:
        if (height := min(spare - room * GAP, offer.most)) >= offer.least:
            foot = Band([step(height)], 1, room), Balance((0, 1), height, 0, 0)
            yield [*bands, foot], SpotPlan(offer.number, len(bands), height, offer.most)
        return
    for at, (band, balance) in enumerate(bands):
        free, stop = (spare + balance.hole) * band.columns - room * GAP, balance.cuts[-1]
        runs_on = stop < len(band.steps) and band.steps[stop].slice > 0
        if band.columns != offer.columns or free < offer.least or runs_on:
            continue
        height = min(max(free - room * _SLACK_IN_COLUMN, offer.least), offer.most)
        longer = Band([*band.steps[:stop], step(height)], band.columns, room)
        if (again := longer.balance(stop + 1, balance.height + spare)) and again.cuts[-2] <= stop:
            yield [*bands[:at], (longer, again), *bands[at + 1 :]], SpotPlan(offer.number, at, height, offer.most)
