"""Puts a question to the solver, raising the cap on endless totals until the answer is certain."""

import gc
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from fractions import Fraction
from functools import partial
from math import floor, inf
from typing import Any, TypeVar

from dicepress.problems import ContentError, Place, Problem, mistake
from dicepress.resolver import limits
from dicepress.resolver.exact.distributions import Distribution, price
from dicepress.resolver.exact.planning import Planner
from dicepress.resolver.exact.solver import Memory, OverBudget, RandomFunction, Solver
from dicepress.resolver.exact.unbounded import NUMBERS, Unbounded, Undecided, bounds, holds_unbounded
from dicepress.resolver.odds import NO_MEAN, Odds, TooHard, not_a_number, shares
from dicepress.resolver.runtime.context import Definitions, TooBig
from dicepress.resolver.runtime.errors import FAULTS, located
from dicepress.resolver.syntax.tree import Node
from dicepress.resolver.values import Value, as_key, show
from dicepress.resolver.yes_no import YesNo

T = TypeVar("T")

_NONE = Fraction(0)
_RARE = 10_000
"""An open-ended result is listed until the rest is no likelier than 1 in this."""
_FAIRLY_RARE = 20
"""If the budget runs out first, a list whose rest is no likelier than 1 in this is still given."""
_UNSETTLED = (
    "it depends on just how high a total with no upper limit goes",
    "Give the total a limit, as with min(…, 100)",
)
_OF_A_POOL = (
    "a list of dice or cards can fall in too many ways",
    "Ask only for what you need of it, with sum, count, keep_highest, sets, straight, cancel or pair_off",
)
_KEEP_LESS = "Keep a total or a count in place of each roll, and give a loop fewer rounds"


Attempts = Callable[[bool], Iterator[Distribution]]
"""Gives a question's distribution under ever higher caps, with or without the means of its Unbounded numbers."""


class Exact:
    """A game's exact odds. Plans and partial answers are kept from one question to the next."""

    def __init__(self, game: Definitions, count_steps: Callable[[int], None]) -> None:
        self.game, self.count_steps = game, count_steps
        self.planners = Planner(game, rewrites=True), Planner(game, rewrites=False)
        self.memory = Memory()

    def odds(self, asked: Node, names: tuple[str, ...], values: Sequence[Value], where: Place) -> Odds:
        """`asked` is an expression, or a block that returns. `names` and `values` are its variables."""
        odds = self.ask(_odds, asked, names, values, where)
        if odds.open_end is not None and not odds.never:
            with suppress(TooHard):
                return odds._replace(open_mean=self.mean(asked, names, values, where))
        return odds

    def mean(self, asked: Node, names: tuple[str, ...], values: Sequence[Value], where: Place) -> Fraction:
        return self.ask(_mean, asked, names, values, where)

    def ask(
        self,
        read: Callable[[Solver, Attempts, Place], T],
        asked: Node,
        names: tuple[str, ...],
        values: Sequence[Value],
        where: Place,
    ) -> T:
        """If the rewritten plan fails the plain one is tried, and only a mistake that it meets too is reported."""
        failure: ContentError | None = None
        for planner in self.planners:
            solver, was_collecting = Solver(self.game, planner.question, self.memory), gc.isenabled()
            try:
                gc.disable()  # It would search the states for cycles again and again, and they have none.
                function = planner.question(asked, names)
                return read(solver, partial(_attempts, solver, function, as_key(tuple(values))), where)
            except TooBig as error:
                # The dice that lead there may be too unlikely to trouble a simulation.
                failure = TooHard(*located(error, where).problems)
            except FAULTS as error:
                failure = located(error, where)
            except OverBudget as over:
                failure = _too_hard(where, *(_OF_A_POOL if over.of_a_pool else (_grown(over), _KEEP_LESS)))
            except Undecided:
                failure = _too_hard(where, *_UNSETTLED)
            finally:
                if failure or self.memory.steps > limits.REMEMBERED_STEPS:
                    self.memory = Memory()
                if was_collecting:
                    gc.enable()
                self.count_steps(limits.EXACT_STEPS - max(solver.steps_left, 0))
            if isinstance(failure, TooHard):
                break
        # Raised out here, so that no traceback keeps the solver's states in memory while an estimate is made.
        del solver
        assert failure
        raise failure


def _attempts(
    solver: Solver, function: RandomFunction, arguments: tuple[Any, ...], means: bool
) -> Iterator[Distribution]:
    solver.cap, solver.wants_means = 0 if means else 8, means  # A mean often needs no cap at all.
    while solver.cap <= limits.LARGEST_CAP:
        try:
            yield solver.solve(function, arguments)
            enough = 0
        except Undecided as undecided:
            if undecided.short == inf:
                raise
            # The total may have been multiplied on the way, so the shortfall is only a hint.
            enough = min(solver.cap + undecided.short, 8 * solver.cap)
        solver.cap = solver.cap * 2 or 8
        while solver.cap < enough:
            solver.cap *= 2
    raise Undecided


def _odds(solver: Solver, attempts: Attempts, where: Place) -> Odds:
    best = None
    try:
        for weights, total in attempts(False):
            solver.spend(len(weights) * (30 + price(total.bit_length(), total.bit_length())))
            never = Fraction(endless, total) if (endless := total - sum(weights.values())) else _NONE
            if not holds_unbounded(tuple(weights)):
                return Odds(shares(weights, total), never, where=where)
            weights, end = _open_ended(weights, total, where)
            if weights[end] * _FAIRLY_RARE <= total:
                best = Odds(shares(weights, total), never, end, where=where)
            if weights[end] * _RARE <= total:
                break
    except (OverBudget, Undecided):
        if not best:
            raise
    assert best
    return best


def _open_ended(weights: dict[Any, int], total: int, where: Place) -> tuple[dict[Any, int], int]:
    """The weights with everything from some number upwards gathered under that number."""
    if not all(isinstance(value, NUMBERS) for value in weights):
        raise _too_hard(where, "a part of its result has no upper limit", "Ask for that part alone")
    low = min(value.low for value in weights if type(value) is Unbounded)
    if low == -inf:
        raise _too_hard(where, "its result has no lower limit", "Give it one, as with max(…, -100)")
    end = floor(low)
    below = {value: weight for value, weight in weights.items() if type(value) is not Unbounded and value < end}
    rest = sum(weights.values()) - sum(below.values())
    for value in sorted(below, reverse=True):
        if type(value) is not int or (rest + below[value]) * _RARE > total:
            break
        end, rest = value, rest + below.pop(value)
    return {**below, end: rest}, end


def _mean(solver: Solver, attempts: Attempts, where: Place) -> Fraction:
    weights, total = next(attempts(True))
    if sum(weights.values()) < total:
        raise mistake(where, NO_MEAN)
    moment: Any = 0
    for value, weight in weights.items():
        value = int(value.meaning) if type(value) is YesNo else value
        if not isinstance(value, NUMBERS):
            raise mistake(where, not_a_number(value))
        if (mean := bounds(value)[2]) is None:
            raise Undecided
        solver.spend(price(total.bit_length(), mean.denominator.bit_length() * 4))
        moment += mean * weight
    return Fraction(moment, total)


def _grown(over: OverBudget) -> str:
    named = sorted((-size, variable) for variable, size in over.grown.items() if size > 1 and "$" not in variable)
    if not named:
        return "there are too many ways for the dice to fall"
    return show(tuple(f"'{variable}' takes {-size:,} values or more" for size, variable in named[:4]))


def _too_hard(where: Place, reason: str, remedy: str) -> TooHard:
    return TooHard(Problem(where, f"This is too much to work out exactly: {reason}. {remedy}; or simulate it."))
