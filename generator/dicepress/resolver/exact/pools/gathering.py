"""Has a sweep keep the very items of a list, for the questions that cannot be answered face by face."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache, partial
from itertools import chain
from typing import Any

from dicepress.resolver import limits
from dicepress.resolver.exact.pools.flows import Batch, Flow, Flows, Reading, Stream, View, are_distinct
from dicepress.resolver.exact.solver import Solver
from dicepress.resolver.exact.unbounded import Unbounded, Undecided
from dicepress.resolver.runtime import functions
from dicepress.resolver.values import Fault, sort_key

Pool = Flow | Reading
"""A list that is made during the sweep, or else after it."""
_ANY_COUNT = 1_000_003
"""More items than a list can hold. A prime gives the sums good hashes."""


class Gatherer(Flows):
    steps_to_read = 0
    """What it costs to make the answers from one end of the sweep."""

    def in_step(self, *pools: Pool) -> list[Flow] | None:
        """The pools, if each of them can be followed face by face."""
        flows = [pool for pool in pools if isinstance(pool, Flow)]
        can_be_swept = len(flows) == len(pools) and not all(map(is_known, flows))
        return flows if can_be_swept and all(map(self.align, flows)) else None

    def after_sweep(self, function: Callable[..., Any], *readings: Reading) -> Reading:
        """A reading that applies a function to some others, once the sweep is over."""
        self.steps_to_read += 10
        return lambda *ends: map(cache(function), *[each(*ends) for each in readings])

    def bag(self, pool: Pool) -> Reading:
        """The items in any order. How many there are of each value is a digit of the sum, so bags join by adding."""
        if not isinstance(pool, View):
            return self.after_sweep(_tidied, self.as_they_come(pool)) if isinstance(pool, Stream) else pool
        if is_known(pool):
            return self.in_turn(pool)
        _require_distinct(self.solver, pool.values())
        values, base = _tidied(tuple(pool.values())), pool.most_items() + 1
        self.expect(pool.cases(in_order=False), len(values))
        units = {value: base**n for n, value in enumerate(values)}
        counts = self.digit(pool.mapped(lambda batch: tuple(map(units.get, batch))), 0, base ** len(values) - 1)
        return self.after_sweep(_counting_out([(value,) for value in values], base), counts)

    def as_they_come(self, stream: Stream) -> Reading:
        """The items, with equal ones together. Each value gets its digit when the sweep first meets it."""
        units: dict[Any, int] = {}
        digits = self.late_digits

        def counted(batch: Batch) -> Batch:
            for item in batch:
                if item not in units:
                    units[item] = self.unit * _ANY_COUNT ** len(digits)
                    digits.append((units, item))
            return tuple(map(units.__getitem__, batch))

        def reading(_: object, sums: list[int]) -> Iterable[Batch]:
            _require_distinct(self.solver, units)
            own = [(value,) if owner is units else () for owner, value in digits]
            return map(cache(_counting_out(own, _ANY_COUNT)), [each // self.unit for each in sums])

        self.added.append((self.stream(counted, stream), 1))
        self.steps_to_read += 30
        return reading

    def best_few(self, flow: Flow, descending: bool, count: int) -> Reading:
        """The first few of the sorted list, when its items come in no order. The best so far are a state."""
        met: dict[Any, None] = {}

        def of_batch(batch: Batch) -> Batch:
            met.update(dict.fromkeys(batch))
            return functions.sorted_(self.solver, batch, None, descending)[:count]

        def step(best: Batch, batch: Batch) -> tuple[Batch, Batch]:
            return tuple(sorted(best + batch, reverse=descending)[:count]), ()

        def reading(*ends: Any) -> Iterable[Batch]:
            _require_distinct(self.solver, met)
            return best(*ends)

        best = self.last_state(self.stream(step, self.stream(of_batch, flow), start=()))
        return reading

    def sorted(self, descending: bool, found: Batch) -> Batch:
        if {*map(type, found)} == {int}:
            return tuple(sorted(found, reverse=descending))
        _require_distinct(self.solver, found := functions.sorted_(self.solver, found, None, descending))
        return found

    def in_turn(self, view: View) -> Reading:
        """The items in the order of the list."""
        if is_known(view):
            return lambda _, sums: [view.known_items()] * len(sums)
        self.expect(view.cases(in_order=True), 2 * len(view.parts))
        choices = {key: [*dict.fromkeys(table.values())] for key, table in view.tables.items()}
        readings = list[Reading]()
        for place, table in view.parts:
            batches = choices[id(table)]
            numbers = {batch: (n,) for n, batch in enumerate(batches)}
            chosen = self.digit(View([(place, table)]).mapped(numbers.__getitem__), 0, len(batches) - 1)
            readings.append(partial(_looked_up, batches, chosen))
        return lambda *ends: map(tuple, map(chain, *[each(*ends) for each in readings]))

    def expect(self, cases: int, size: int) -> None:
        """Gives up at once if one list alone can turn out in more ways than can be followed."""
        self.steps_to_read += 3 * size
        if cases > limits.STATES or cases * (60 + 7 * size) > limits.EXACT_STEPS:
            self.solver.exhausted()


def _looked_up(batches: list[Batch], chosen: Reading, *ends: Any) -> Iterable[Batch]:
    return map(batches.__getitem__, chosen(*ends))


def _counting_out(values: Sequence[Batch], base: int) -> Callable[[int], Batch]:
    """The way from a number, whose digits say how many there are of each value, to those items."""
    if len(values) < 2:
        return lambda count: values[0] * count if count else ()
    half = len(values) // 2
    unit, low, high = base**half, *(cache(_counting_out(part, base)) for part in (values[:half], values[half:]))
    return lambda number: low(number % unit) + high(number // unit)


def is_known(pool: Pool) -> bool:
    """Is it a list with no unseen items?"""
    return isinstance(pool, View) and not any(place for place, _ in pool.parts)


def _require_distinct(solver: Solver, values: Batch | dict[Any, Any]) -> None:
    solver.spend(4 * len(values))
    if not are_distinct(dict.fromkeys(values)):
        raise Fault("The order of this list matters after all.")


def _tidied(found: Batch) -> Batch:
    """The same items always in the same order, if they have one."""
    try:
        return tuple(sorted(found))
    except (TypeError, Undecided):
        return tuple(sorted(found, key=lambda item: (9, item.low) if type(item) is Unbounded else sort_key(item)))
