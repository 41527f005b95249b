"""Answers questions about unseen lists, all in one sweep.

A question is a recipe: a tuple of a method of Reader and then its arguments. A recipe for a list gives a View, a Stream
or, when the list cannot be made face by face, a Reading, which makes it from whole lists once the sweep is over.
"""

from collections import Counter
from functools import partial
from itertools import chain
from math import inf
from operator import itemgetter
from typing import Any

from dicepress.resolver.exact.distributions import Distribution, afford, certain, reduced, summed
from dicepress.resolver.exact.pools import steps
from dicepress.resolver.exact.pools.flows import Batch, Flow, Reading, Stream, UnseenItem, View
from dicepress.resolver.exact.pools.gathering import Gatherer, Pool, is_known
from dicepress.resolver.exact.pools.sweep import Sweep
from dicepress.resolver.exact.pools.unseen import Unseen
from dicepress.resolver.exact.solver import OverBudget, Solver
from dicepress.resolver.runtime import functions
from dicepress.resolver.runtime.context import Code, Context
from dicepress.resolver.runtime.operations import items, whole

Recipe = tuple[Any, ...]


class Sealed(tuple[Any, ...]):
    """A whole recipe. It pays by its length, since `size_of` would take so deep a tuple for a huge one."""

    @classmethod
    def paid_for(cls, context: Context, recipe: Recipe) -> "Sealed":
        parts = [recipe]
        for part in parts:
            context.spend(4 + len(part))
            parts += [inner for inner in part if type(inner) is tuple]
        return cls(recipe)


def read(solver: Solver, *recipes: Recipe) -> Distribution:
    """The answers to all the recipes, as a tuple; or the answer itself if there is only one."""
    try:
        return _answers(solver, recipes)
    except OverBudget as over:
        over.of_a_pool = True
        raise


def _answers(solver: Solver, recipes: tuple[Recipe, ...]) -> Distribution:
    reader = Reader(solver)
    if len(recipes) == 1 and recipes[0][0] is Reader.total:
        view = reader.made(recipes[0][1])
        if isinstance(view, View) and not any(place and place.unseen.deck for place, _ in view.parts):
            return _total_of_dice(solver, view)
    readings = reader.all_of(recipes)
    if reader.refused:
        # Cards can be gone through by rank or by suit, but not both. It is best to take whichever has most values.
        views = sorted([*reader.refused, *reader.aligned], key=lambda view: -len(view.values()))
        reader = Reader(solver, {recipe: made for recipe, made in reader.known.items() if isinstance(made, View)})
        for view in views:
            reader.align(view)
        readings = reader.all_of(recipes)
    ends, total = Sweep(reader).outcomes()
    states = [each for each, sums in ends.items() for _ in sums]
    afford(solver, len(states), 10 * len(readings) + reader.steps_to_read)
    columns = [each(states, [*chain(*ends.values())]) for each in readings]
    answers = zip(*columns, strict=True) if columns[1:] else columns[0]
    weights: dict[Any, int] = {}
    for weight, answer in zip(chain(*map(dict.values, ends.values())), answers, strict=True):
        weights[answer] = weights.get(answer, 0) + weight
    return reduced(solver, weights, total)


def _total_of_dice(solver: Solver, view: View) -> Distribution:
    """Dice are independent, so a plain total needs no sweep."""
    values: dict[UnseenItem | None, tuple[int, ...]] = {}
    for place, table in view.parts:
        values[place] = (*values.get(place, ()), id(table))
    result = certain(0)
    for (unseen, tables), count in Counter((place and place.unseen, ids) for place, ids in values.items()).items():
        weights = Counter[Any]()
        for value, weight in (unseen.weights if unseen else {None: 1}).items():
            weights[functions.sum_(solver, tuple(chain(*(view.tables[key][value] for key in tables))))] += weight
        die = Distribution(weights, weights.total())
        while count:
            result = summed(solver, result, die) if count & 1 else result
            die, count = summed(solver, die, die) if count > 1 else die, count >> 1
    return result


class Reader(Gatherer):
    def __init__(self, solver: Solver, known: dict[Recipe, Any] | None = None) -> None:
        super().__init__(solver)
        self.known = known or {}

    def made(self, recipe: Recipe) -> Any:
        if recipe not in self.known:
            self.solver.spend(300)
            self.known[recipe] = recipe[0](self, *recipe[1:])
        return self.known[recipe]

    def all_of(self, recipes: tuple[Recipe, ...]) -> list[Reading]:
        """Folds go first, since they need the faces in their own order; and last comes what is to stay unseen."""
        kept = [recipe for recipe in recipes if recipe[0] is Reader.kept_unseen]
        longest = max(kept, key=lambda recipe: len(self.made(recipe[1]).parts), default=None)
        for recipe in sorted(recipes, key=lambda recipe: (recipe is longest, recipe[0] is not Reader.fold)):
            if recipe in kept and recipe is not longest:
                # Two lists cannot both hold unseen cards of one deck: looking at one would change the other.
                self.known[recipe] = self.made((Reader.unordered if recipe[2] else Reader.as_it_is, recipe[1]))
            self.made(recipe)
        return [self.known[recipe] for recipe in recipes]

    # Lists

    def source(self, name: str, given: Any) -> View:
        self.solver.spend(20 * len(items(self.solver, given)))
        return View(
            (UnseenItem(name, n, item), item.itself) if type(item) is Unseen else (None, {None: (item,)})
            for n, item in enumerate(given)
        )

    def part(self, pool: Recipe, start: Any, stop: Any) -> View:
        """A slice of a list that has one item for each part."""
        return View(self.made(pool).parts[start and whole(start) : stop and whole(stop)])

    def one(self, pool: Recipe, position: Any) -> View:
        return View([self.made(pool).parts[position]])

    def join(self, *recipes: Recipe) -> Pool:
        pools: list[Pool] = [*map(self.made, recipes)]
        first, second = pools
        if isinstance(first, View) and isinstance(second, View):
            return View(first.parts + second.parts)
        if isinstance(first, Flow) and isinstance(second, Flow):
            return self.stream(tuple.__add__, first, second, keeps_faces=True)
        return self.after_sweep(tuple.__add__, *map(self.bag, pools))

    def each(self, code: Code, arguments: tuple[Any, ...], is_filter: bool, recipe: Recipe) -> Pool:
        """A list that has some items for each item of another."""
        pool, change = self.made(recipe), lambda batch: code(self.solver, batch, *arguments)
        if isinstance(pool, View):
            self.solver.spend(30 * sum(map(len, pool.tables.values())))
            return pool.mapped(change)
        return (
            self.stream(change, pool, keeps_faces=is_filter)
            if isinstance(pool, Stream)
            else self.after_sweep(change, pool)
        )

    def by_face(self, code: Code, arguments: tuple[Any, ...], is_filter: bool, *recipes: Recipe) -> Pool:
        """A list that has some items for each face, depending on how many of that face are in some others."""
        pools, change = [*map(self.made, recipes)], lambda *batches: code(self.solver, *batches, *arguments)
        if flows := self.batches_for(recipes):
            return self.stream(change, *flows, keeps_faces=is_filter)
        return self.after_sweep(change, *map(self.bag, pools))

    def so_far(self, recipe: Recipe, highest: bool, most: float) -> Pool:
        """Marks a list whose items are only compared with the item in hand. See `batches_for`."""
        pool: Pool = self.made(recipe)
        return pool

    def batches_for(self, recipes: tuple[Recipe, ...]) -> list[Flow] | None:
        """The lists face by face, with a stand-in for each of which only the items so far matter."""
        flows = self.in_step(*map(self.made, recipes)) or []
        for n, (method, _, *how) in enumerate(recipes[: len(flows)]):
            if method is Reader.so_far:
                if not (self.keep_whole() and self.can_go(bool(how[0]))):
                    return None
                step = partial(steps.so_far, inf if how[0] else -inf, how[1])
                flows[n] = self.stream(step, flows[n], start=0, keeps_faces=True)
        return flows

    def pairs(self, descending: bool, *recipes: Recipe) -> Pool:
        """Two sorted lists side by side, with a stand-in for each pair that only shows which is higher."""
        pools = [*map(self.made, recipes)]
        if (flows := self.in_step(*pools)) and self.can_go(descending):
            return self.stream(partial(steps.paired, descending), self.stream(steps.sizes, *flows), start=0)
        return self.after_sweep(
            partial(steps.compared, self.solver), *(self.in_order(it, descending) for it in recipes)
        )

    def ranked(self, recipe: Recipe, descending: bool, start: Any, stop: Any) -> Pool:
        """The items of a slice of the sorted list."""
        pool, start, stop = self.made(recipe), start and whole(start), stop and whole(stop)
        size = pool.size() if isinstance(pool, View) else pool.size if isinstance(pool, Stream) else None
        ends = steps.counted_from_an_end(size, descending, start, stop)
        if isinstance(pool, Flow) and ends and self.in_step(pool):
            for highest, skip, until in ends:
                if self.can_go(highest):
                    enough = self.stream(itemgetter(slice(until)), pool, keeps_faces=True) if until < inf else pool
                    made = self.stream(partial(steps.kept, skip, until), enough, start=0, keeps_faces=True)
                    made.end, made.size = until, None if size is None else until - skip
                    return made
        if isinstance(pool, Flow) and ends and ends[0][2] < inf and not is_known(pool):
            descending, start, stop = ends[0]
            reading = self.best_few(pool, descending, stop)
        else:
            reading = self.bag(pool)
        return self.after_sweep(lambda found: self.sorted(descending, found)[start:stop], reading)

    # Answers

    def unordered(self, recipe: Recipe) -> Reading:
        return self.bag(self.made(recipe))

    def as_it_is(self, recipe: Recipe) -> Reading:
        return self.in_turn(self.made(recipe))

    def in_order(self, recipe: Recipe, descending: bool) -> Reading:
        pool = self.made(recipe)
        if isinstance(pool, Stream) and self.align(pool):
            # No sorting is needed, and none would be possible if there were two Unbounded numbers.
            return self.after_sweep(
                lambda found: found[:: 1 if bool(self.descending) == descending else -1], self.as_they_come(pool)
            )
        return self.after_sweep(partial(self.sorted, descending), self.bag(pool))

    def total(self, recipe: Recipe) -> Reading:
        pool = self.made(recipe)
        if not isinstance(pool, Flow) or is_known(pool):
            return self.after_sweep(partial(functions.sum_, self.solver), self.bag(pool))
        if isinstance(pool, View):
            pool = pool.mapped(lambda batch: (sum(batch),))
            if all(type(value) is int for value in pool.values()):
                ranges = {key: (min(table.values())[0], max(table.values())[0]) for key, table in pool.tables.items()}
                return self.digit(pool, *map(sum, zip(*(ranges[id(table)] for _, table in pool.parts), strict=True)))
        whole_part = self.stream(steps.whole_part, pool, start=0)
        digit = self.digit(whole_part, -steps.SMALL << 24, steps.SMALL << 24)
        return self.after_sweep(lambda rest, whole: self.solver.made(rest + whole), self.last_state(whole_part), digit)

    def straight(self, recipe: Recipe) -> Reading:
        pool = self.made(recipe)
        if not (flows := self.in_step(pool)) or not self.keep_whole():
            return self.after_sweep(partial(functions.straight, self.solver), self.bag(pool))
        return self.last_state(self.stream(steps.run, *flows, start=(0, 0, 0)), 0)

    def fold(self, code: Code, start: Batch, arguments: Batch, descending: bool | None, *recipes: Recipe) -> Reading:
        """The variables after a loop over the first list, which may count its item in the others.

        `descending` is None if the order does not matter, or if the list comes in the right one: it is known, or pairs.
        """
        first, *others = pools = [*map(self.made, recipes)]
        whole_list = self.made((Reader.as_it_is, recipes[0])) if is_known(first) and descending is None else None
        if whole_list:
            descending = steps.direction(first.known_items())
        any_order = descending is None and not whole_list
        flows = [first] if any_order and not others and isinstance(first, Flow) else self.in_step(*pools)
        is_in_order = flows and (any_order or (descending is not None and self.can_go(descending)))
        if is_in_order and (flows := self.batches_for(recipes) if others else flows):
            made = self.stream(
                lambda now, *batches: (code(self.solver, *batches, *now, *arguments), ()), *flows, start=start
            )
            return self.last_state(made)
        whole_list = whole_list or (self.bag(first) if descending is None else self.in_order(recipes[0], descending))
        return self.after_sweep(
            lambda *lists: code(self.solver, *lists, *start, *arguments), whole_list, *map(self.bag, others)
        )

    def kept_unseen(self, recipe: Recipe, any_order: bool, variable: str) -> Reading:
        """The list with just those items seen that other answers depend on, and its decks less all the cards seen.

        `variable` only keeps apart the recipes of two variables that hold the same items.
        """
        parts, looked_at = self.made(recipe).parts, {place: None for view in self.views for place, _ in view.parts}
        hidden = [place.unseen if place and place not in looked_at else None for place, _ in parts]
        showing = View(part for part, unseen in zip(parts, hidden, strict=True) if not unseen)
        shown = self.bag(showing) if any_order else self.in_turn(showing)
        source = next((place.source for place, _ in parts if place), None)
        gone = {
            deck: self.bag(View((place, deck.itself) for place in looked_at if place and place.owner == (source, deck)))
            for deck in dict.fromkeys(hidden)
            if deck and deck.deck
        }
        self.steps_to_read += 4 * len(parts) + sum(100 + 10 * len(deck.weights) for deck in gone)

        def rebuilt(seen: Batch, *dealt: Batch) -> Batch:
            known, left = iter(seen), {deck: deck.without(cards) for deck, cards in zip(gone, dealt, strict=True)}
            return tuple([left.get(unseen, unseen) if unseen else next(known) for unseen in hidden])

        return self.after_sweep(rebuilt, shown, *gone.values())
