"""Goes through the faces of some pools in order, and counts the ways for so many dice or cards to show each.

Ways that lead to the same state merge, so the work grows with the number of states and not with the number of rolls.
"""

from collections import defaultdict
from collections.abc import Iterable
from functools import partial
from math import comb, perm
from operator import add
from typing import NamedTuple

from dicepress.resolver import limits
from dicepress.resolver.exact.distributions import Numbering, price
from dicepress.resolver.exact.pools.flows import Batch, Flows, ItemsByValue, StreamStates, UnseenItem
from dicepress.resolver.exact.pools.unseen import Unseen

Sums = dict[int, int]
"""The weight of each sum. One sum holds all the totals, as the digits of one number."""
Cases = dict[int, dict[int, Sums]]
"""The sums, by which dice are left and then by the number of the state."""
Split = tuple[tuple[int, ...], int, int]
"""How many of each group show each of a face's values, which dice are then left, and in how many ways."""
Shape = tuple[tuple[int, int, int], ...]
"""For each of a face's values: the number of its kind, its weight, and how many of that kind may still be left."""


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

    def count(self, left: int) -> int:
        """How many of them are left."""
        count = 0
        for size, unit, _ in self.groups:
            count += left // unit % (size + 1)
        return count


class _Face:
    """One step of the sweep."""

    def __init__(self, views: int) -> None:
        self.known: list[Batch] = [()] * views
        self.shown: list[tuple[int, int]] = []
        """The values that show it: the number of their kind, and their weight."""
        self.batches: list[tuple[Batch, ...]] = []
        """For each of those and each group of its kind, what one die puts in each view."""
        self.given: dict[tuple[int, ...], tuple[int, int]] = {}
        """What `Sweep.given` has found."""


class Sweep:
    def __init__(self, flows: Flows) -> None:
        self.flows, self.solver, self.views = flows, flows.solver, list(flows.views)
        self.kinds = self.find_kinds()
        self.ahead = [sum(kind.unseen.weights.values()) for kind in self.kinds]
        """For each kind, the weight of the values that are still to come."""
        plain = [stream for stream in flows.streams if not stream.is_stateful]
        stateful = [stream for stream in flows.streams if stream.is_stateful]
        # The batches of a face are kept in a list, so each stream is noted with the positions of its inputs there.
        stateless, units = [*self.views, *plain], dict(flows.added)
        self.plain = [(it.step, [*map(stateless.index, it.inputs)]) for it in plain]
        self.added = [(n, units[flow]) for n, flow in enumerate(stateless) if flow in units]
        passed = [*{flow: None for stream in stateful for flow in stream.inputs if flow not in stateful}]
        self.passed = [*map(stateless.index, passed)]
        """The lists that are the same in every state, and that states depend on."""
        self.stateful = [(it, [*map([*passed, *stateful].index, it.inputs)], units.get(it, 0)) for it in stateful]
        self.first = [stream for stream in stateful if any(flow in passed for flow in stream.inputs)]
        """Once these streams have all ended, nothing reaches the others."""
        self.may_end = not self.added and all(stream.end is not None for stream in self.first)
        self.inputs, self.states = Numbering(), Numbering()
        self.steps: dict[int, dict[int, tuple[int, int, bool]]] = defaultdict(dict)
        self.splits: dict[Shape, dict[int, list[Split]]] = defaultdict(dict)

    def find_kinds(self) -> list[_Kind]:
        tables = defaultdict[UnseenItem, list[list[ItemsByValue]]](lambda: [[] for _ in self.views])
        for n, view in enumerate(self.views):
            self.solver.spend(40 * len(view.parts))
            for place, table in view.parts:
                if place:
                    tables[place][n].append(table)
        alike = defaultdict[object, list[UnseenItem]](list)
        contents = Numbering()
        numbers = {key: contents[(*table.values(),)] for view in self.views for key, table in view.tables.items()}
        for place, each in tables.items():
            shown = (tuple([numbers[id(table)] for table in in_view]) for in_view in each)
            alike[place.unseen, place.unseen.deck and place.source, *shown].append(place)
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
            for item in view.known_items():
                item = face_of[item] if n in aligned else item
                (ordered[item] if n in aligned else loose[0]).known[n] += (item,)

        for number, (unseen, groups) in enumerate(self.kinds):
            self.solver.spend(len(unseen.weights) * len(groups) * (40 + 20 * len(self.views)))
            by_group = [self.batches(unseen, group, aligned) for group in groups]
            merged: dict[tuple[tuple[Batch, ...], ...], int] = {}
            for batches, weight in zip(zip(*by_group, strict=True), unseen.weights.values(), strict=True):
                merged[batches] = merged.get(batches, 0) + weight
            for batches, weight in merged.items():
                items = [item for group in batches for n in aligned for item in group[n]]
                loose += [] if items else [new()]
                face = ordered[items[0]] if items else loose[-1]
                face.shown.append((number, weight))
                face.batches += batches
        faces = [*loose, *[*ordered.values()][:: -1 if self.flows.descending else 1]]
        return [face for face in faces if face.shown or any(face.known)]

    def batches(self, unseen: Unseen, group: _Group, aligned: list[int]) -> Iterable[tuple[Batch, ...]]:
        """What each value of a die or card puts into each view. In an aligned view, an item becomes its face."""
        columns, face_of = [], self.flows.faces.__getitem__
        for n, tables in enumerate(group.tables):
            found: list[Batch] = [()] * len(unseen.weights)
            for table in tables:
                found = [*map(add, found, map(table.__getitem__, unseen.weights))]
            columns.append([tuple(map(face_of, batch)) for batch in found] if n in aligned else found)
        return zip(*columns, strict=True)

    def shape(self, face: _Face) -> Shape:
        """Takes the face's values off those that are to come."""
        found = []
        for number, weight in face.shown:
            self.ahead[number] = ahead = self.ahead[number] - weight
            unseen, groups = self.kinds[number]
            size = sum([group.size for group in groups])
            found.append((number, weight, min(ahead, size) if unseen.deck or not ahead else size))
        return tuple(found)

    def split(self, shape: Shape, left: int) -> list[Split]:
        found: list[Split] = [((), left, 1)]
        for number, weight, room in shape:
            unseen, groups = kind = self.kinds[number]
            for n, (size, unit, _) in enumerate(groups):
                before, found = found, []
                for counts, rest, ways in before:
                    have, copies = rest // unit % (size + 1), weight - sum(counts[len(counts) - n :])
                    for k in range(max(have - room, 0), (min(have, copies) if unseen.deck else have) + 1):
                        more = comb(have, k) * (perm(copies, k) if unseen.deck else weight**k)
                        found.append(((*counts, k), rest - k * unit, ways * more))
                    if len(found) > limits.STATES:
                        self.solver.exhausted()
                self.solver.spend(len(found) * (25 + price(size * 8, size * 8)))
            if groups[1:] and kind.count(left) > room:
                found = [split for split in found if kind.count(split[1]) <= room]
        return found

    def given(self, face: _Face, counts: tuple[int, ...]) -> tuple[int, int]:
        """For so many dice showing a face: the number of what states are given, and what is added in any state."""
        self.solver.spend(40 + 15 * (len(self.views) + len(self.plain)) + 3 * sum(counts))
        found, added = face.known, 0
        for count, batches in zip(counts, face.batches, strict=False):
            if count:
                found = [known + batch * count for known, batch in zip(found, batches, strict=False)]
        found = [*found]
        for step, inputs in self.plain:
            found.append(step(*map(found.__getitem__, inputs)))
        for n, unit in self.added:
            added += sum(found[n]) * unit
        face.given[counts] = made = self.inputs[tuple(map(found.__getitem__, self.passed))], added
        return made

    def step(self, state: int, given: int) -> tuple[int, int, bool]:
        """The next state, what is added to the sum, and whether no later face can change either."""
        self.solver.spend(40 + 30 * len(self.stateful))
        states, found, added = [*self.states.in_order[state]], [*self.inputs.in_order[given]], 0
        for stream, inputs, unit in self.stateful:
            batches = map(found.__getitem__, inputs) if inputs[1:] else (found[inputs[0]],)
            if stream.start is None:
                batch = stream.step(*batches)
            else:
                states[stream.slot], batch = stream.step(states[stream.slot], *batches)
            found.append(batch)
            if unit:
                added += sum(batch) * unit
        is_over = self.may_end
        for stream in self.first:
            is_over = is_over and states[stream.slot] == stream.end
        self.steps[state][given] = made = self.states[tuple(states)], added, is_over
        return made

    def ways_ahead(self, left: int) -> int:
        """The ways for the dice that are left to show the values that are to come."""
        ways = 1
        for kind, weight in zip(self.kinds, self.ahead, strict=True):
            ways *= perm(weight, kind.count(left)) if kind.unseen.deck else weight ** kind.count(left)
        return ways

    def outcomes(self) -> tuple[dict[StreamStates, Sums], int]:
        """How the sweep may end, and what the weights are out of."""
        faces, everything = self.faces(), sum(size * unit for kind in self.kinds for size, unit, _ in kind.groups)
        total = self.ways_ahead(everything)
        each = 4 + price(total.bit_length(), total.bit_length() >> 2)
        last_known = max((n for n, face in enumerate(faces) if any(face.known)), default=0)
        waiting: Cases = {everything: {self.states[tuple(self.flows.start)]: {self.flows.base: 1}}}
        over: dict[int, Sums] = {}
        costs = [0, 0, 0]
        for n, face in enumerate(faces):
            before, to_come = self.solver.steps_left, len(faces) - n
            # Faces seldom get cheaper, and if they have been getting dearer that will go on for a while.
            rise = max(0, min(costs[-1] - costs[-2], costs[-2] - costs[-3]))
            self.solver.foresee(to_come * (min(costs[-2:]) + rise * min(n, to_come)))
            splits = self.paid_splits(self.shape(face), waiting, each, 2 * before // to_come)
            following: Cases = defaultdict(dict, {0: over} if n >= last_known else {})
            self.advance(face, splits, waiting, following, over)
            waiting = {left: states for left, states in sorted(following.items()) if states is not over}
            costs.append(before - self.solver.steps_left)
        ends: dict[StreamStates, Sums] = {}
        for state, sums in (over if faces else waiting[0]).items():
            merged = ends.setdefault(tuple([read(self.states.in_order[state]) for read in self.flows.read]), sums)
            for key, weight in sums.items() if merged is not sums else ():
                merged[key] = merged.get(key, 0) + weight
        return ends, total

    def paid_splits(self, shape: Shape, waiting: Cases, each: int, most: int) -> dict[int, list[Split]]:
        """The splits for whatever is left. Following them costs `each` for a sum, and may cost `most` in all."""
        splits, held, work = self.splits[shape], 0, 0
        each += len(self.flows.late_digits) // 3  # Long sums are slower to add and to look up.
        for n, (left, states) in enumerate(waiting.items()):
            if left not in splits:
                before, splits[left] = self.solver.steps_left, self.split(shape, left)
                # Those to come have more dice left, and so mostly more splits.
                if (before - self.solver.steps_left) * (len(waiting) - n) > 3 * most:
                    self.solver.exhausted()
            held += (sums := sum(map(len, states.values())))
            work += 20 + len(splits[left]) * (12 * len(states) + each * sums)
            if held > limits.STATES or work > most:
                self.solver.exhausted()
        self.solver.spend(work)
        return splits

    def advance(
        self, face: _Face, splits: dict[int, list[Split]], waiting: Cases, following: Cases, over: dict[int, Sums]
    ) -> None:
        """Takes each case past a face in each way. Most of the time of a sweep is spent here."""
        known, later = face.given, dict[int, int]()
        for left, states in waiting.items():
            for state, sums in states.items():
                steps, ending, pairs = self.steps[state], dict[tuple[int, int], int](), sums.items()
                for counts, rest, ways in splits[left]:
                    given, added = known.get(counts) or self.given(face, counts)
                    onward, more, is_over = steps.get(given) or self.step(state, given)
                    added += more
                    if is_over:
                        ways *= later.get(rest) or later.setdefault(rest, self.ways_ahead(rest))
                        ending[onward, added] = ending.get((onward, added), 0) + ways
                        continue
                    target = following[rest].get(onward)
                    if target is None:
                        if ways == 1 and not added:
                            following[rest][onward] = sums.copy()
                            continue
                        target = following[rest][onward] = {}
                    for key, weight in pairs:
                        key += added
                        target[key] = target.get(key, 0) + weight * ways
                for (onward, added), ways in ending.items():
                    target = over.setdefault(onward, {})
                    for key, weight in pairs:
                        key += added
                        target[key] = target.get(key, 0) + weight * ways
