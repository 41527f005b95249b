"""Has a sweep keep the very items of a list, for the questions that cannot be answered face by face."""

from collections.abc import Callable, Collection
from functools import cache
from itertools import chain
from typing import Any

from dicepress.resolver import limits
from dicepress.resolver.exact.pools.flows import Batch, Flow, Flows, Stream, StreamStates, View, are_distinct
from dicepress.resolver.exact.solver import Solver
from dicepress.resolver.exact.unbounded import Unbounded, Undecided
from dicepress.resolver.runtime import functions
from dicepress.resolver.values import Fault, sort_key

Reading = Callable[[StreamStates, int], Any]
"""An answer, from the states and the sum with which a sweep has ended."""
Pool = Flow | Reading
"""A list that is made during the sweep, or else after it."""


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
        self.steps_to_read += 20
        remembered = cache(function)
        return lambda states, sums: remembered(*[each(states, sums) for each in readings])

    def gathered(self, flow: Flow, tidy: Callable[[Batch], Batch]) -> Reading:
        """The items so far are a state, which `tidy` puts into one form."""
        met: dict[Any, None] = {}

        def step(found: Batch, batch: Batch) -> tuple[Batch, Batch]:
            if not all(map(met.__contains__, batch)):
                met.update(dict.fromkeys(batch))
                _require_distinct(self.solver, met)
            return tidy(found + batch) if batch else found, ()

        slot = self.stream(step, flow, start=()).slot
        return lambda states, _: states[slot]

    def sorted(self, found: Batch, descending: bool) -> Batch:
        _require_distinct(self.solver, found := functions.sorted_(self.solver, found, None, descending))
        return found

    def bag(self, pool: Pool) -> Reading:
        """The items in any order."""
        if not isinstance(pool, View):
            return self.gathered(pool, _tidied) if isinstance(pool, Stream) else pool
        if is_known(pool):
            return self.in_turn(pool)
        _require_distinct(self.solver, pool.values())
        values, base = _tidied(tuple(pool.values())), pool.most_items() + 1
        self.expect(pool.bags(), len(values))
        # How many there are of each value is one digit of a number, so bags are joined by adding.
        units = {value: base**n for n, value in enumerate(values)}
        counts = self.digit(pool.mapped(lambda batch: tuple(map(units.get, batch))), 0, base ** len(values) - 1)

        def counted_out(number: int) -> Batch:
            found = list[Any]()
            for value in values:
                number, count = divmod(number, base)
                found += [value] * count
            return tuple(found)

        return self.after_sweep(counted_out, counts)

    def in_turn(self, view: View) -> Reading:
        """The items in the order of the list."""
        readings = list[Reading]()
        choices = {key: [*dict.fromkeys(table.values())] for key, table in view.tables.items()}
        self.expect(view.sequences(), len(view.parts))
        for place, table in view.parts:
            batches = choices[id(table)]
            numbers = {batch: (n,) for n, batch in enumerate(batches)}
            chosen = place and self.digit(View([(place, table)]).mapped(numbers.__getitem__), 0, len(batches) - 1)
            readings.append(lambda *end, chosen=chosen, batches=batches: batches[chosen(*end) if chosen else 0])
        return lambda states, sums: tuple(chain(*[each(states, sums) for each in readings]))

    def expect(self, cases: int, size: int) -> None:
        """Gives up at once if one list alone can turn out in more ways than can be followed."""
        self.steps_to_read += 6 * size
        if cases > limits.STATES or cases * (60 + 14 * size) > limits.EXACT_STEPS:
            self.solver.exhausted()


def is_known(pool: Pool) -> bool:
    """Is it a list with no unseen items?"""
    return isinstance(pool, View) and not any(place for place, _ in pool.parts)


def _require_distinct(solver: Solver, values: Collection[Any]) -> None:
    solver.spend(4 * len(values))
    if not are_distinct(dict.fromkeys(values)):
        raise Fault("The order of this list matters after all.")


def _tidied(found: Batch) -> Batch:
    """The same items always in the same order, if they have one."""
    try:
        return tuple(sorted(found))
    except (TypeError, Undecided):
        return tuple(sorted(found, key=lambda item: (9, item.low) if type(item) is Unbounded else sort_key(item)))
