"""What a sweep through the faces is to follow.

What a list holds of one face is a batch: for the face 5 and the roll [5, 2, 5], it is (5, 5). Batches start at a View,
pass through Streams, and end in a state or in the sum. In `sum(keep_highest(dice, 3))`, `dice` is a View, and a Stream
lets the first three items through to the sum; its state is how many have passed.

Totals need no states. All of them are kept in one whole number, the sum, in which each has a digit of its own base.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable
from itertools import chain, combinations, combinations_with_replacement
from math import comb, inf, prod
from typing import Any, NamedTuple

from dicepress.resolver.exact.pools.unseen import Unseen
from dicepress.resolver.exact.solver import Solver
from dicepress.resolver.exact.unbounded import Unbounded
from dicepress.resolver.values import Record

Batch = tuple[Any, ...]
StreamStates = tuple[Any, ...]
"""The state of each Stream that has one."""
Reading = Callable[[list[StreamStates], list[int]], Iterable[Any]]
"""An answer for each way in which a sweep has ended, given what is read of its states, and its sum."""
ItemsByValue = dict[Any, Batch]
"""For each value of a die or card, the items that it puts into a list."""


class UnseenItem(NamedTuple):
    """One unseen item, by the name of the list that it came in and its position there."""

    source: str
    position: int
    unseen: Unseen

    @property
    def owner(self) -> tuple[Any, ...]:
        """What the cards of one deck have in common. Each die has its own."""
        return (self.source, self.unseen) if self.unseen.deck else self


class View:
    """A list in which each part depends on one unseen item. A known part has no place, and None as its only value."""

    def __init__(self, parts: Iterable[tuple[UnseenItem | None, ItemsByValue]]) -> None:
        self.parts = list(parts)
        self.tables = {id(table): table for _, table in self.parts}

    def known_items(self) -> Batch:
        return tuple(chain(*(table[None] for place, table in self.parts if not place)))

    def values(self) -> dict[Any, None]:
        return {item: None for table in self.tables.values() for batch in table.values() for item in batch}

    def mapped(self, change: Callable[[Batch], Batch]) -> "View":
        batches = {batch: None for table in self.tables.values() for batch in table.values()}
        changed = {batch: change(batch) for batch in batches}
        new = {key: {value: changed[batch] for value, batch in table.items()} for key, table in self.tables.items()}
        return View((place, new[id(table)]) for place, table in self.parts)

    def most_items(self) -> int:
        longest = {key: max(map(len, table.values())) for key, table in self.tables.items()}
        return sum(longest[id(table)] for _, table in self.parts)

    def size(self) -> int | None:
        """How many items it has, if that is sure."""
        return self.most_items() if all(len({*map(len, it.values())}) == 1 for it in self.tables.values()) else None

    def cases(self, in_order: bool) -> int:
        """In at least how many ways it can turn out, with or without regard to its order."""
        alike = Counter((place.unseen, id(table)) for place, table in dict(self.parts).items() if place)
        dice, cards = [1], [1]
        for (unseen, key), count in alike.items():
            copies = Counter[Batch]()
            for value, batch in self.tables[key].items():
                copies[batch[:1]] += unseen.weights[value]
            if unseen.deck:
                cards.append(_hands(copies.values(), count, in_order))
            else:
                dice.append(len(copies) ** min(count, 60) if in_order else comb(len(copies) + count - 1, count))
        return prod(dice) * max(cards) if in_order else max(dice + cards)


def _hands(copies: Collection[int], size: int, in_order: bool) -> int:
    """The different hands from a deck that has so many copies of each card. Past 60 cards, it gives fewer."""
    ways = [1] + [0] * min(size, 60 if in_order else sum(copies) - size, 60)
    for each in copies:
        ways = [
            sum([ways[n - k] * (comb(n, k) if in_order else 1) for k in range(min(n, each) + 1)])
            for n in range(len(ways))
        ]
    return ways[-1]


class Stream:
    """A list that is made batch by batch. With a `start`, `step` also takes a state first, and gives the next first."""

    slot = 0
    """Where its state is among the StreamStates."""
    end: Any = None
    """The state, if there is one, in which it wants no more batches."""
    size: int | None = None
    """How many items it has in all, if that is sure."""

    def __init__(self, step: Callable[..., Any], inputs: Iterable["Flow"], start: Any, keeps_faces: bool) -> None:
        self.step, self.inputs, self.start, self.keeps_faces = step, list(inputs), start, keeps_faces
        self.is_stateful: bool = start is not None or any(type(it) is Stream and it.is_stateful for it in self.inputs)


Flow = View | Stream


class Flows:
    """All the Views and Streams of one sweep, and the order of its faces."""

    def __init__(self, solver: Solver) -> None:
        self.solver = solver
        self.descending: bool | None = None
        self.views: dict[View, None] = {}
        self.streams: list[Stream] = []
        self.start: list[Any] = []
        self.aligned: list[View] = []
        """The views whose items are the faces. Any other's items turn up in no useful order."""
        self.faces: dict[Any, Any] = {}
        """The items of those, lowest first, each with the face that it counts as."""
        self.only_whole = False
        self.refused: list[View] = []
        """The views that could not be aligned with the others."""
        self.added: list[tuple[Flow, int]] = []
        """The lists whose items go into the sum, each with what they are multiplied by."""
        self.unit, self.base = 1, 0
        self.late_digits: list[tuple[object, Any]] = []
        """The digits that the sum gains during the sweep. Each has an owner, and the value that it counts."""
        self.read: list[Callable[[StreamStates], Any]] = []
        """What is read of the states at the end. Ends that differ in nothing else are merged."""

    def stream(self, step: Callable[..., Any], *inputs: Flow, start: Any = None, keeps_faces: bool = False) -> Stream:
        self.views.update({view: None for view in inputs if isinstance(view, View)})
        self.streams.append(made := Stream(step, inputs, start, keeps_faces))
        if start is not None:
            made.slot = len(self.start)
            self.start.append(start)
        return made

    def digit(self, flow: Flow, low: int, high: int) -> Reading:
        """Makes room in the sum for a list's total, which is between these bounds. Gives the way to read it."""
        unit, span = self.unit, high - low + 1
        self.views.update({flow: None} if isinstance(flow, View) else {})
        self.added.append((flow, unit))
        self.unit, self.base = unit * span, self.base - low * unit
        return lambda _, sums: [each // unit % span + low for each in sums]

    def last_state(self, stream: Stream, part: int | None = None) -> Reading:
        """The way to read the state in which a stream ends, or one part of it."""
        slot, place = stream.slot, len(self.read)
        self.read.append(lambda states: states[slot] if part is None else states[slot][part])
        return lambda ends, _: [end[place] for end in ends]

    def can_go(self, descending: bool) -> bool:
        """Will the faces come in this order? The first to ask decides."""
        self.descending = descending if self.descending is None else self.descending
        return self.descending == descending

    def keep_whole(self) -> bool:
        """Are the faces all whole numbers? If so, they will stay so."""
        self.only_whole = all(type(value) is int for value in self.faces)
        return self.only_whole

    def align(self, flow: Flow) -> bool:
        """Tries to have each batch of a list be all its items of one value, with the values in order."""
        if isinstance(flow, Stream):
            return flow.keeps_faces and all(map(self.align, flow.inputs))
        if flow in self.aligned:
            return True
        owned = defaultdict[object, dict[int, ItemsByValue]](dict)
        for place, table in chain(flow.parts, *(view.parts for view in self.aligned)):
            owned[place and place.owner][id(table)] = table
        # A die or card must not be one face in one list and another face in another.
        shared = {tuple(tables): tables.values() for owner, tables in owned.items() if owner}
        pairs = chain(*(combinations_with_replacement(tables, 2) for tables in shared.values()))
        agree = all(len({*a[value], *b[value]}) < 2 for a, b in pairs for value in a)
        agree = agree and not (self.only_whole and any(type(value) is not int for value in flow.values()))
        if not agree or (faces := _in_order({**self.faces, **flow.values()})) is None:
            self.refused.append(flow)
            return False
        self.aligned.append(flow)
        self.faces = faces
        return True


def are_distinct(values: Iterable[Any]) -> bool:
    """False for the likes of True and 1: they tie, so their order decides which of them `max` gives."""
    others = [value for value in values if type(value) is not Unbounded]
    return all(map(_is_plain, others)) or (len(others) <= 400 and not any(a == b for a, b in combinations(others, 2)))


def _is_plain(value: Any) -> bool:
    if type(value) is tuple or type(value) is Record:
        return all(map(_is_plain, value.values() if isinstance(value, Record) else value))
    return type(value) is int or type(value) is str


def _in_order(values: dict[Any, Any]) -> dict[Any, Any] | None:
    """Each value with its face, lowest first. From the first Unbounded up, they are all one face."""
    endless = [value for value in values if type(value) is Unbounded]
    edge = min((value.low for value in endless), default=inf)
    try:
        finite = sorted(value for value in values if type(value) is not Unbounded)
        faces = {value: Unbounded(edge, inf, None) if endless and value >= edge else value for value in finite}
    except TypeError:
        return None
    if edge == -inf or not are_distinct(finite):
        return None
    return faces | {value: Unbounded(edge, inf, None) for value in endless}
