"""The distributions of everything random but procedures themselves: dice, picks, draws, sums and loops."""

from collections.abc import Callable
from functools import partial
from itertools import permutations, product
from math import perm
from typing import Any

from dicepress.resolver.exact import distributions
from dicepress.resolver.exact.chains import Names, State, loop_outcomes
from dicepress.resolver.exact.distributions import Distribution, certain, evenly, summed
from dicepress.resolver.exact.solver import Plan, RandomFunction, Solver
from dicepress.resolver.runtime import functions, operations
from dicepress.resolver.syntax.dice import MATCHING, Style, validate
from dicepress.resolver.values import Record, as_key, size_of


def _throw(solver: Solver, style: Style, count: Any, sides: Any) -> Distribution:
    """One throw of dice that may add and roll again: 0 to roll again or 1 to stop, and what is added."""
    validate(style, operations.whole(count), sides := operations.whole(sides))
    size = MATCHING.get(style.rule, 1)
    totals, out_of = distributions.plain_total(solver, size, sides, 1)
    again = range(size, size * sides + 1, size) if size > 1 else [sides]
    stops = {(1, total): ways - (total in again) for total, ways in totals.items() if ways > (total in again)}
    return Distribution(stops | {(0, total): 1 for total in again}, out_of)


def dice(solver: Solver, style: Style, count: Any, sides: Any) -> Distribution:
    count, sides = operations.whole(count), operations.whole(sides)
    validate(style, count, sides)
    lowest = -1 if style.kind == "fate" else 1
    if not count:
        return certain(0)
    if count > 1 and (style.kind == "digits" or style.rule == "!"):
        first, second = (solver.solve(dice, (style, half, sides)) for half in (count // 2, count - count // 2))
        return summed(solver, first, second)
    if style.kind == "digits":
        return evenly(int("".join(digits)) for digits in product("123456", repeat=len(str(sides))))
    if style.open_ended:
        throw = _throw(solver, style, count, sides)
        ends, total = loop_outcomes(solver, (0,), 1, lambda *_: throw)
        return Distribution({value: weight for (_, value), weight in ends.items()}, total)
    if not style.rule:
        return distributions.plain_total(solver, count, sides, lowest)
    kept, highest = style.kept(count)
    shown = range(lowest, lowest + sides)
    return distributions.kept_total(solver, count, shown[::-1] if highest else shown, kept) if kept else certain(0)


def faces(solver: Solver, text: Any) -> Distribution:
    count, sides = operations.plain_dice(solver, text)
    distributions.afford(solver, sides ** min(count, 20), 20 + 4 * count)
    return evenly(product(range(1, sides + 1), repeat=count))


def pick(solver: Solver, among: Any) -> Distribution:
    solver.spend(size_of(among))
    return evenly(functions.non_empty(solver, among))


def shuffle(solver: Solver, among: Any) -> Distribution:
    return deal(solver, among, len(operations.items(solver, among)))


def deal(solver: Solver, among: Any, count: Any) -> Distribution:
    count = functions.dealt(solver, among, count)
    distributions.afford(solver, perm(len(among), min(count, 20)), 6 + 3 * count)
    return evenly(permutations(among, count))


def roll(solver: Solver, text: Any) -> Distribution:
    if type(text) is not str:
        return certain(operations.number(text))
    tree = solver.notation(text)
    solver.spend(2000 + 300 * len(text))
    return solver.solve(solver.compile(tree), ())


def draw(solver: Solver, table: Any, modifier: Any = 0, wanted: tuple[str, ...] | None = None) -> Distribution:
    """`wanted` names the fields that matter, if not all do."""
    index = solver.game.table(table)
    die, outer, parts = solver.solve(roll, (index.die(),)), solver.drawing, []
    solver.drawing = functions.drawing_on(outer, table)
    try:
        for face, weight in die.weights.items():
            total = solver.made(face + operations.number(modifier))
            position = index.position(total)
            cells = {"roll": total, **as_key(solver.scanned(index.records[position]))}
            solver.spend(60)
            row = certain(Record({key: cells[key] if wanted is None or key in wanted else None for key in cells}))
            for cell, columns in index.table.rows[position].cells_to_roll():
                if wanted is None or any(column in wanted for column in columns):
                    row = _with_cell(solver, row, columns, cell)
            parts.append((weight, row))
    finally:
        solver.drawing = outer
    return distributions.mixed(solver, parts, die.total)


def _with_cell(solver: Solver, rows: Distribution, columns: list[str], cell: tuple[str, ...]) -> Distribution:
    texts = solver.solve(solver.compile(solver.game.cell(cell)), ())
    solver.spend(2000 + 60 * len(rows.weights) * len(texts.weights))
    return distributions.paired(solver, rows, texts, lambda row, text: Record(row | dict.fromkeys(columns, text)))


def draw_different(solver: Solver, table: Any, count: Any) -> Distribution:
    index, rows, lists = solver.game.table(table), solver.solve(draw, (table,)), certain(())
    index.require_different(operations.whole(count))
    for _ in range(count):
        parts = []
        for drawn, weight in lists.weights.items():
            solver.spend(40 * len(rows.weights))
            taken = set(map(index.wording, drawn))
            longer = {(*drawn, row): ways for row, ways in rows.weights.items() if index.wording(row) not in taken}
            # If the die can reach no other row, the rolling never ends.
            parts.append((weight, Distribution(longer, sum(longer.values()) or 1)))
        lists = distributions.mixed(solver, parts, lists.total)
    return lists


BY_NAME: dict[str, RandomFunction] = {
    each.__name__: each for each in (roll, draw, draw_different, faces, pick, shuffle, deal)
}


def sum_of(
    first: RandomFunction, second: RandomFunction, split: int, subtract: bool, solver: Solver, *arguments: Any
) -> Distribution:
    """Two independent results, added or subtracted. The first takes the first `split` arguments."""
    return summed(solver, solver.solve(first, arguments[:split]), solver.solve(second, arguments[split:]), subtract)


def contest(signs: tuple[int, ...], solver: Solver, *arguments: Any) -> Distribution:
    """Open-ended dice against others. Whichever side is behind rolls next, so the gap between them stays bounded."""
    styles, counts, sides = (arguments[n::3] for n in range(3))
    throws = [*map(partial(_throw, solver), styles, counts, sides)]
    sizes = [MATCHING.get(each.rule, 1) for each in styles]

    def step(number: Callable[[State], int], _: int, gap: int, *left: int) -> Distribution:
        """A state holds 0 to go on or 1 to stop, the gap, and how many dice each group has left to roll."""
        n = next((n for n, sign in enumerate(signs) if left[n] and (sign > 0) == (gap <= 0)), None)
        if n is None:
            return certain(number((1, gap, *left)))
        fewer, (weights, total) = [*left[:n], left[n] - sizes[n], *left[n + 1 :]], throws[n]
        moves = {number((0, gap + signs[n] * x, *(fewer if done else left))): w for (done, x), w in weights.items()}
        return Distribution(moves, total)

    ends, total = loop_outcomes(solver, (0, 0, *map(operations.whole, counts)), 0, step)
    # The side that is behind has run out of dice. The other side's remaining dice can only widen the gap.
    parts = []
    for (_, gap, *left), weight in ends.items():
        rest = certain(gap)
        for sign, group in zip(signs, zip(styles, left, sides, strict=True), strict=True):
            rest = summed(solver, rest, solver.solve(dice, group), sign < 0) if group[1] else rest
        parts.append((weight, rest))
    return distributions.mixed(solver, parts, total)


def series(
    solver: Solver, body: RandomFunction, tallies: int, reads_item: bool, among: Any, *fixed: Any
) -> Distribution:
    """A `for` loop that only adds to its tallies: a sum of independent rounds."""
    if not operations.items(solver, among):
        return certain(0 if tallies == 1 else (0,) * tallies)
    if len(among) == 1:
        return solver.solve(body, (*fixed, among[0]) if reads_item else fixed)
    # Items that are never read are blanked, so that halves of equal length are solved only once.
    among, middle = among if reads_item else (None,) * len(among), len(among) // 2
    halves = [
        solver.solve(series, (body, tallies, reads_item, half, *fixed)) for half in (among[:middle], among[middle:])
    ]
    return summed(solver, halves[0], halves[1]) if tallies == 1 else distributions.summed_in_columns(solver, *halves)


def loop(body: Plan, carried: Names, tallies: int, is_quick: bool, solver: Solver, *arguments: Any) -> Distribution:
    """Any other loop, given the variables that it only reads and then those that it carries round.

    Rounds are remembered, since a loop may be entered in many states. With `is_quick` that would not pay.
    """
    fixed, one_round = arguments[: len(arguments) - len(carried)], body.compiled

    def recalled(number: Callable[[State], int], *state: Any) -> Distribution:
        weights, total = found = solver.solve(one_round, (*fixed, tuple, *state))  # `tuple` leaves states unnumbered.
        return found if tallies else Distribution(dict(zip(map(number, weights), weights.values(), strict=True)), total)

    step = partial(one_round, solver, *fixed) if is_quick else recalled
    return loop_outcomes(solver, (0, *arguments[len(fixed) :]), tallies, step, carried)
