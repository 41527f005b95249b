"""Goes through the faces of some pools in order, and counts the ways for so many dice or cards to show each.

Ways that lead to the same state merge, so the work grows with the number of states and not with the number of rolls.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import cache, partial
from itertools import chain
from math import comb, perm, prod
from operator import mul, sub
from typing import Any, NamedTuple

from dicepress.resolver import limits
from dicepress.resolver.exact.distributions import afford, price
from dicepress.resolver.exact.pools.flows import Batch, Flow, Flows, ItemsByValue, StreamStates, UnseenItem
from dicepress.resolver.exact.pools.unseen import Unseen

Sums = dict[int, int]
"""The weight of each sum. One sum holds all the totals, as the digits of one number."""
_Move = tuple[tuple[int, int], int, int, dict[int, Sums]]
"""So many dice showing one face: the number of their batches and what they add to the sum; the ways to roll them; the
ways for the dice that are left to show later faces; and the sums, by state, of all that leave the same dice."""


class _Group(NamedTuple):
    """Dice or cards that are alike in every view. How many of them are left is one digit of the number `left`."""

    size: int
    unit: int
    tables: list[list[ItemsByValue]]
    """For each view."""


class _Kind(NamedTuple):
    """A group of dice, or all the groups that are dealt from one deck."""

    unseen: Unseen
    groups: list[_Group]

    def ways(self, weight: int, left: int) -> int:
        """The ways for all that are left to show some values, which have this weight between them."""
        count = sum([left // unit % (size + 1) for size, unit, _ in self.groups])
        return perm(weight, count) if self.unseen.deck else weight**count


class _Face:
    """One step of the sweep."""

    def __init__(self, views: int) -> None:
        self.known: list[Batch] = [()] * views
        self.shown: list[tuple[int, int, tuple[tuple[Batch, ...], ...]]] = []
        """The values that show it: the number of their kind, their weight, and what each group puts in each view."""


class Sweep:
    def __init__(self, flows: Flows) -> None:
        self.flows, self.solver, self.views = flows, flows.solver, list(flows.views)
        self.kinds = self.find_kinds()
        self.ahead = [sum(kind.unseen.weights.values()) for kind in self.kinds]
        """For each kind, the weight of the values that are still to come."""
        self.plain = [stream for stream in flows.streams if not stream.is_stateful]
        self.stateful = [stream for stream in flows.streams if stream.is_stateful]
        needed = {flow: None for stream in self.stateful for flow in stream.inputs}
        self.passed = [flow for flow in needed if flow not in self.stateful]
        """The lists that are the same in every state, and that states depend on."""
        position, units = [*self.passed, *self.stateful].index, dict(flows.added)
        self.program = [(it, [*map(position, it.inputs)], units.get(it, 0)) for it in self.stateful]
        """Each stream that depends on a state, with the positions of its inputs and its unit in the sum."""
        self.may_end = all(flow in self.stateful for flow in units)
        self.inputs = _Numbered()
        self.states = _Numbered()
        self.steps: dict[int, dict[int, tuple[int, int, bool]]] = defaultdict(dict)
        self.splits = cache(self.split)

    def find_kinds(self) -> list[_Kind]:
        tables = defaultdict[UnseenItem, list[list[ItemsByValue]]](lambda: [[] for _ in self.views])
        for n, view in enumerate(self.views):
            self.solver.spend(40 * len(view.parts))
            for place, table in view.parts:
                if place:
                    tables[place][n].append(table)
        alike = defaultdict[object, list[UnseenItem]](list)
        for place, each in tables.items():
            alike[place.unseen, place.unseen.deck and place.source, *(tuple(map(id, it)) for it in each)].append(place)
        kinds, unit = dict[object, _Kind](), 1
        for first, *others in alike.values():
            group = _Group(len(others) + 1, unit, tables[first])
            kinds.setdefault(first.owner, _Kind(first.unseen, [])).groups.append(group)
            unit *= group.size + 1
        return list(kinds.values())

    def faces(self) -> list[_Face]:
        """The steps in order. First come those of the values that are in no aligned view."""
        face_of, new = self.flows.faces, partial(_Face, len(self.views))
        aligned = [n for n, view in enumerate(self.views) if view in self.flows.aligned]
        loose, ordered = [new()], {face: new() for face in face_of.values()}
        for n, view in enumerate(self.views):
            for item in chain(*(table[None] for place, table in view.parts if not place)):
                item = face_of[item] if n in aligned else item
                (ordered[item] if n in aligned else loose[0]).known[n] += (item,)

        def batch(n: int, tables: list[ItemsByValue], value: Any) -> Batch:
            return tuple([face_of[item] if n in aligned else item for table in tables for item in table[value]])

        for number, (unseen, groups) in enumerate(self.kinds):
            self.solver.spend(len(unseen.weights) * len(groups) * (60 + 40 * len(self.views)))
            merged = Counter[tuple[tuple[Batch, ...], ...]]()
            for value, weight in unseen.weights.items():
                merged[tuple([tuple([batch(*it, value) for it in enumerate(g.tables)]) for g in groups])] += weight
            for batches, weight in merged.items():
                items = [item for group in batches for n in aligned for item in group[n]]
                loose += [] if items else [new()]
                (ordered[items[0]] if items else loose[-1]).shown.append((number, weight, batches))
        faces = [*loose, *[*ordered.values()][:: -1 if self.flows.descending else 1]]
        return [face for face in faces if face.shown or any(face.known)]

    def split(self, shape: tuple[tuple[int, int, bool], ...], left: int) -> list[tuple[tuple[int, ...], int, int]]:
        """How many of each group may show each of a face's values, what is then left, and in how many ways."""
        found: list[tuple[tuple[int, ...], int, int]] = [((), left, 1)]
        for number, weight, is_last in shape:
            unseen, groups = self.kinds[number]
            for n, (size, unit, _) in enumerate(groups):
                before, found = found, []
                for counts, rest, ways in before:
                    have, copies = rest // unit % (size + 1), weight - sum(counts[len(counts) - n :])
                    for k in range(have * is_last, (min(have, copies) if unseen.deck else have) + 1):
                        more = comb(have, k) * (perm(copies, k) if unseen.deck else weight**k)
                        found.append(((*counts, k), rest - k * unit, ways * more))
                    afford(self.solver, len(found), 0)
                self.solver.spend(len(found) * (25 + price(size * 8, size * 8)))
        return found

    def batches(self, face: _Face, counts: tuple[int, ...]) -> tuple[int, int]:
        """The number of the input to the states, and what is added to the sum in every state."""
        self.solver.spend(60 + 20 * (len(self.views) + len(self.plain)) + 3 * sum(counts))
        found: dict[Flow, Batch] = dict(zip(self.views, face.known, strict=True))
        for count, batches in zip(counts, chain(*(groups for _, _, groups in face.shown)), strict=True):
            for view, batch in zip(self.views, batches, strict=True) if count else ():
                found[view] += batch * count
        for stream in self.plain:
            found[stream] = stream.step(*[found[flow] for flow in stream.inputs])
        added = sum([sum(found[flow]) * unit for flow, unit in self.flows.added if flow in found])
        return self.inputs[tuple([found[flow] for flow in self.passed])], added

    def step(self, state: int, given: int) -> tuple[int, int, bool]:
        """The next state, what is added to the sum, and whether no later face can change either."""
        self.solver.spend(50 + 40 * len(self.stateful))
        states, found = [*self.states.in_order[state]], [*self.inputs.in_order[given]]
        ended, added = [False] * len(found), 0
        for stream, positions, unit in self.program:
            first = positions[0]
            batches = [found[n] for n in positions] if len(positions) > 1 else (found[first],)
            has_ended = ended[first] and all(map(ended.__getitem__, positions))
            if stream.start is None:
                batch = stream.step(*batches)
            else:
                states[stream.slot], batch = stream.step(states[stream.slot], *batches)
                has_ended = has_ended or (stream.end is not None and states[stream.slot] == stream.end)
            found.append(batch)
            ended.append(has_ended)
            if unit:
                added += sum(batch) * unit
        is_over = self.may_end and all(ended[len(self.passed) :])
        self.steps[state][given] = made = self.states[tuple(states)], added, is_over
        return made

    def moves(self, face: _Face, lefts: Iterable[int], following: dict[int, dict[int, Sums]]) -> list[list[_Move]]:
        """The moves from each number of dice and cards that may be left."""
        shape = []
        for number, weight, _ in face.shown:
            self.ahead[number] -= weight
            shape.append((number, weight, not self.ahead[number]))
        given, onward, found = cache(partial(self.batches, face)), cache(self.ways_ahead), []
        for left in lefts:
            self.solver.spend(15 * len(splits := self.splits(tuple(shape), left)))
            found.append([(given(n), ways, onward(rest), following[rest]) for n, rest, ways in splits if onward(rest)])
        return found

    def fewest_moves(self, face: _Face, lefts: Iterable[int]) -> int:
        """At least how many moves `moves` would give. It counts dice only, since cards would be slow to count."""
        kinds = [self.kinds[number] for number, weight, _ in face.shown if weight < self.ahead[number]]
        dice = [kind.groups[0] for kind in kinds if not kind.unseen.deck]
        return sum([prod([left // unit % (size + 1) + 1 for size, unit, _ in dice]) for left in lefts])

    def ways_ahead(self, left: int) -> int:
        return prod([kind.ways(weight, left) for kind, weight in zip(self.kinds, self.ahead, strict=True)])

    def outcomes(self) -> tuple[dict[StreamStates, Sums], int]:
        """How the sweep may end, and what the weights are out of."""
        faces, everything = self.faces(), sum(size * unit for kind in self.kinds for size, unit, _ in kind.groups)
        total = self.ways_ahead(everything)
        each = 4 + price(total.bit_length(), total.bit_length() >> 2)
        last_known = max((n for n, face in enumerate(faces) if any(face.known)), default=0)
        waiting = {everything: {self.states[tuple(self.flows.start)]: {self.flows.base: 1}}}
        over: dict[int, Sums] = {}
        left_before = [self.solver.steps_left] * 2
        for n, face in enumerate(faces):
            # The faces to come are rarely much less work than this one or the last two, so give up early if hopeless.
            left_before.append(self.solver.steps_left)
            self.solver.foresee(min(map(sub, left_before[-3:], left_before[-2:])) * (len(faces) - n))
            held = [sum(map(len, states.values())) for states in waiting.values()]
            costs = [10 * len(states) + each * sums for states, sums in zip(waiting.values(), held, strict=True)]
            most = 2 * limits.EXACT_STEPS // (len(faces) - n)
            if sum(held) > limits.STATES or 25 * self.fewest_moves(face, waiting) > most:
                self.solver.exhausted()
            following = defaultdict[int, dict[int, Sums]](dict, {0: over} if n >= last_known else {})
            moves = self.moves(face, waiting, following)
            if (work := sum(map(mul, map(len, moves), costs))) > most:
                self.solver.exhausted()
            self.solver.spend(work)
            for states, each_move in zip(waiting.values(), moves, strict=True):
                self.advance(states, each_move, over)
            waiting = {left: states for left, states in following.items() if states and states is not over}
        ends = over if faces else waiting[0]
        return {self.states.in_order[state]: sums for state, sums in ends.items()}, total

    def advance(self, states: dict[int, Sums], moves: list[_Move], over: dict[int, Sums]) -> None:
        """Makes each move from each state. Most of the time of a sweep is spent here."""
        for state, sums in states.items():
            steps = self.steps[state]
            ending: dict[tuple[int, int], int] = {}
            (first_key, first_weight), *others = sums.items()
            for (given, added), ways, later, following in moves:
                onward, more, is_over = steps.get(given) or self.step(state, given)
                added += more
                if is_over:
                    ending[onward, added] = ending.get((onward, added), 0) + ways * later
                    continue
                target, key = following.get(onward) or following.setdefault(onward, {}), first_key + added
                target[key] = target.get(key, 0) + first_weight * ways
                if others:
                    for key, weight in others:
                        target[key + added] = target.get(key + added, 0) + weight * ways
            for (onward, added), ways in ending.items():
                target = over.setdefault(onward, {})
                for key, weight in sums.items():
                    target[key + added] = target.get(key + added, 0) + weight * ways


class _Numbered(dict[Any, int]):
    """Numbers each key as it is first looked up, since numbers are much quicker to look up in turn."""

    def __init__(self) -> None:
        self.in_order: list[Any] = []

    def __missing__(self, key: Any) -> int:
        self.in_order.append(key)
        return self.setdefault(key, len(self))
