"""Puts a question to the solver, raising the cap on endless totals until the answer is certain."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from fractions import Fraction
from math import floor, inf
from typing import Any, TypeVar

from dicepress.problems import Place, Problem, mistake
from dicepress.resolver import limits
from dicepress.resolver.exact.planning import Planner
from dicepress.resolver.exact.solver import Answer, OverBudget, Solver
from dicepress.resolver.exact.spreads import Spread, price
from dicepress.resolver.exact.unbounded import NUMBERS, Open, Undecided, bounds, holds_open
from dicepress.resolver.faults import FAULTS, located
from dicepress.resolver.odds import NO_MEAN, Odds, TooHard, not_a_number, shares
from dicepress.resolver.runtime import TooBig
from dicepress.resolver.scope import Scope
from dicepress.resolver.tree import Node
from dicepress.resolver.values import Value, marked, show
from dicepress.resolver.yes_no import YesNo

T = TypeVar("T")
Question = tuple[Node, tuple[str, ...], Sequence[Value], Place]
"""What is asked, the names and values of its variables, and where it was typed."""

_RARE = 10_000
"""An open-ended result is listed until the rest is no likelier than 1 in this."""
_FAIRLY_RARE = 20
"""Or 1 in this, if the budget allows no better."""
_UNSETTLED = "it depends on just how high a total with no upper limit goes"


class Exact:
    def __init__(self, scope: Scope) -> None:
        self.scope = scope
        self.planners = Planner(scope, bold=True), Planner(scope, bold=False)
        self.answers: dict[Any, Answer] = {}
        self.remembered = 0

    def odds(self, question: Question) -> Odds:
        odds = self.ask(question, _odds)
        if odds.open_end is not None and not odds.never:
            with suppress(TooHard):
                return odds._replace(open_mean=self.mean(question))
        return odds

    def mean(self, question: Question) -> Fraction:
        return self.ask(question, _mean)

    def ask(self, question: Question, read: Callable[[Solver, Question], T]) -> T:
        where, failure = question[-1], None
        for planner in self.planners:
            if self.remembered > limits.EXACT_STEPS:
                self.answers, self.remembered = {}, 0
            c = Solver(planner, self.answers)
            try:
                return read(c, question)
            except TooBig as error:
                # The dice that lead there may be too unlikely to trouble a simulation.
                raise TooHard(*located(error, where).problems) from None
            except FAULTS as error:
                failure = located(error, where)
            except OverBudget as over:
                raise _too_hard(where, _grown(over)) from None
            except Undecided:
                raise _too_hard(where, _UNSETTLED) from None
            finally:
                self.remembered += c.new_steps
                self.scope.steps += limits.EXACT_STEPS - max(c.fuel, 0)
        assert failure
        raise failure


def _attempts(c: Solver, question: Question, means: bool) -> Iterator[Spread]:
    """The result under ever higher caps. A mean often needs no cap at all."""
    kernel, given = c.program.question(*question[:2]), marked(tuple(question[2]))
    c.cap, c.means = 0 if means else 8, means
    while c.cap <= limits.LARGEST_CAP:
        try:
            yield c.solve(kernel, given)
            enough = 0
        except Undecided as undecided:
            if undecided.short == inf:
                raise
            # The total may have been multiplied on the way, so the shortfall is only a hint.
            enough = min(c.cap + undecided.short, 8 * c.cap)
        c.cap = c.cap * 2 or 8
        while c.cap < enough:
            c.cap *= 2
    raise Undecided


def _odds(c: Solver, question: Question) -> Odds:
    where, best = question[-1], None
    try:
        for weights, total in _attempts(c, question, means=False):
            c.spend(len(weights) * (30 + price(total.bit_length(), total.bit_length())))
            never = Fraction(total - sum(weights.values()), total)
            if not holds_open(tuple(weights)):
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
        raise _too_hard(where, "a part of its result has no upper limit, so ask for that part alone")
    low = min(value.low for value in weights if type(value) is Open)
    if low == -inf:
        raise _too_hard(where, "its result has no lower limit")
    end = floor(low)
    below = {value: weight for value, weight in weights.items() if type(value) is not Open and value < end}
    rest = sum(weights.values()) - sum(below.values())
    for value in sorted(below, reverse=True):
        if type(value) is not int or (rest + below[value]) * _RARE > total:
            break
        end, rest = value, rest + below.pop(value)
    return {**below, end: rest}, end


def _mean(c: Solver, question: Question) -> Fraction:
    where, (weights, total) = question[-1], next(_attempts(c, question, means=True))
    if sum(weights.values()) < total:
        raise mistake(where, NO_MEAN)
    moment: Any = 0
    for value, weight in weights.items():
        value = int(value.meaning) if type(value) is YesNo else value
        if not isinstance(value, NUMBERS):
            raise mistake(where, not_a_number(value))
        if (mean := bounds(value)[2]) is None:
            raise Undecided
        c.spend(price(total.bit_length(), mean.denominator.bit_length() * 4))
        moment += mean * weight
    return Fraction(moment, total)


def _grown(over: OverBudget) -> str:
    named = sorted((-size, variable) for variable, size in over.grown.items() if size > 1 and "$" not in variable)
    if not named:
        return "there are too many ways for the dice to fall"
    return show(tuple(f"'{variable}' takes {-size:,} values or more" for size, variable in named[:4]))


def _too_hard(where: Place, reason: str) -> TooHard:
    return TooHard(Problem(where, f"This is too much to work out exactly: {reason}. Simplify it, or simulate it."))
