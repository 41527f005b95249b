"""Works out distributions within a budget, and remembers them from one question to the next."""

from collections.abc import Callable, Iterable
from functools import cached_property
from itertools import islice
from math import lcm
from typing import Any, NamedTuple, NoReturn

from dicepress.resolver import limits
from dicepress.resolver.exact.distributions import Distribution, afford, price
from dicepress.resolver.exact.unbounded import NUMBERS, Unbounded, Undecided, holds_unbounded
from dicepress.resolver.runtime.context import Context, Definitions
from dicepress.resolver.syntax.tree import Node
from dicepress.resolver.values import BoolKey, Fault, size_of

States = dict[Any, int]
RandomFunction = Callable[..., Distribution]
"""Anything random: given the solver and its arguments, it has a distribution."""
_SCALARS = frozenset([int, BoolKey])
_TRIAL = 100
"""How many states' rolls are solved before the cost of the rest is judged."""


class Plan:
    """A random function that is compiled when it is first needed, since many branches are never taken."""

    def __init__(self, compile: Callable[[], RandomFunction]) -> None:
        self._compile = compile

    @cached_property
    def compiled(self) -> RandomFunction:
        return self._compile()

    def __call__(self, *arguments: Any) -> Distribution:
        return self.compiled(*arguments)


class Stage(NamedTuple):
    """One roll in a procedure, and the variables that are kept while it is made."""

    function: RandomFunction
    kept: tuple[str, ...]
    steps: int
    """What following one outcome of the roll costs."""


class OverBudget(Exception):
    """The question needs more steps or more memory than it may have."""

    def __init__(self) -> None:
        self.of_a_pool = False
        """Was it a list of dice or cards that could fall in too many ways?"""
        self.grown: dict[str, int] = {}
        """How many values each variable had taken when the budget ran out."""

    def note(self, names: tuple[str, ...], states: list[tuple[Any, ...]]) -> None:
        """A state's first item is its way or its roll's arguments. The values of the named variables follow."""
        for name, column in zip(names, [*zip(*states[-20_000:], strict=True)][1:], strict=False):
            self.grown[name] = max(self.grown.get(name, 0), len(set(column)))


class Answer:
    """A remembered distribution, with the steps that it took itself and the other answers that it was built on."""

    __slots__ = ("depends_on_cap", "distribution", "paid_by", "parts", "steps")
    distribution: Distribution

    def __init__(self, paid_by: object) -> None:
        self.steps, self.depends_on_cap, self.paid_by = 0, False, paid_by
        self.parts: list[Answer] = []


class Memory:
    """What is kept from one question to the next."""

    def __init__(self) -> None:
        self.answers: dict[Any, Answer] = {}
        self.steps = 0
        """The work behind it all, which also measures the room that it takes."""


class Solver(Context):
    """One question's work. `compile` here gives a random function.

    A remembered answer costs each question as much as a new one, once. So what is too hard never depends on which
    questions were asked before.
    """

    def __init__(self, game: Definitions, compile: Callable[[Node], RandomFunction], memory: Memory) -> None:
        super().__init__(game, compile)
        self.steps_left, self.memory = limits.EXACT_STEPS, memory
        self.cap = 0
        """A total with no upper limit is followed this far, and is then an Unbounded."""
        self.wants_means = False
        self._identity = object()  # Stands for this solver in answers, which must not keep it alive.
        self._current = Answer(None)

    def exhausted(self) -> NoReturn:
        raise OverBudget

    def foresee(self, steps: int) -> None:
        """Gives up at once if the work to come, going by the work so far, is far more than is left."""
        if steps > 2 * self.steps_left:
            self.exhausted()

    def notation(self, text: str) -> Node:
        # The same price every time, or an answer's cost would depend on what was worked out before it.
        self.spend(100 + 10 * len(text))
        return self.game.notation(text)

    def scanned(self, value: Any) -> Any:
        # Python takes two parts of lists to be equal if they are one object, which for an Unbounded need not be so.
        if type(value) is tuple and _SCALARS.issuperset(map(type, value)):
            self.spend(1 + 2 * len(value))
        elif type(value) is not Unbounded and holds_unbounded(super().scanned(value)):
            raise Undecided
        return value

    def tally(self, value: Any) -> Any:
        if type(value) not in NUMBERS:
            raise Fault("Only a number can be a tally.")
        return value

    def ask_for_cap(self) -> tuple[int, bool]:
        """The cap, and whether means are wanted. The answer in hand is then remembered for those settings only."""
        self._current.depends_on_cap = True
        return self.cap, self.wants_means

    def solve(self, function: RandomFunction, arguments: tuple[Any, ...]) -> Distribution:
        """Calls a random function, or recalls what it gave."""
        key, outer, answers = (function, arguments), self._current, self.memory.answers
        answer = answers.get(key) or answers.get((key, self.cap, self.wants_means))
        if not answer:
            before = self.steps_left
            self._current = answer = Answer(self._identity)
            self.steps_left -= 70 + 4 * len(arguments)
            if self.steps_left < 0:
                self.exhausted()
            try:
                weights, _ = answer.distribution = function(self, *arguments)
            finally:
                self._current = outer
            if len(weights) > 8:  # Keeping it takes memory, which the budget must bound too.
                last = next(reversed(weights))
                self.spend(len(weights) * (8 if type(last) is int else 4 + 4 * size_of(last)))
            answer.steps += before - self.steps_left
            outer.steps -= before - self.steps_left  # The outer answer counts only its own steps.
            self.memory.steps += answer.steps
            answers[(key, self.cap, self.wants_means) if answer.depends_on_cap else key] = answer
        elif answer.paid_by is not self._identity:
            outer.steps -= self._pay(answer)
        outer.parts.append(answer)
        if answer.depends_on_cap:
            outer.depends_on_cap = True
        return answer.distribution

    def _pay(self, answer: Answer) -> int:
        """Pays for an answer and for those of its parts that this question has not paid for yet."""
        answer.paid_by, steps = self._identity, answer.steps
        self.spend(steps)
        for part in answer.parts:
            if part.paid_by is not self._identity:
                steps += self._pay(part)
        return steps

    def roll(self, stage: Stage, arguments: tuple[Any, ...], kept: tuple[Any, ...]) -> tuple[Iterable[Any], int]:
        """The outcomes of a procedure's first roll, and their total."""
        weights, total = self.solve(stage.function, arguments)
        if (count := len(weights)) > 50:
            self.spend(30 + count * (stage.steps + (size_of((arguments, *kept)) >> 3) + (total.bit_length() >> 8)))
        else:
            self.steps_left -= 30 + count * stage.steps
        return weights.items(), total

    def rolls(self, stage: Stage, total: int, states: States, *others: States) -> tuple[Iterable[Any], int]:
        """Each waiting state with its weight and its roll's outcomes, and the new total that the weights are out of.

        The weights in `others`, which wait for later stages, are scaled to that total too.
        """
        function, kept, each = stage
        try:
            distributions, scale, at_first = list[Distribution](), 1, self.steps_left
            for state in states:
                if len(distributions) == _TRIAL:
                    tried, all_told = (len({it[0] for it in islice(states, n)}) for n in (_TRIAL, None))
                    self.foresee((at_first - self.steps_left) * (all_told - tried) // tried)
                distributions.append(distribution := self.solve(function, state[0]))
                if scale % distribution[1]:
                    scale = lcm(scale, distribution[1])
            rolls, branches = [], 0
            for (state, share), (weights, out_of) in zip(states.items(), distributions):  # noqa: B905
                rolls.append((state, share * (scale // out_of), weights.items()))
                branches += len(weights) + 4
            if branches > 200:
                each += size_of(state) >> 3
            if total * scale > 1 << 100:
                each += price(total.bit_length(), scale.bit_length())
            for other in others:
                branches += len(other)
                for state in other:
                    other[state] *= scale
            self.spend(30 + each * branches)
        except OverBudget as over:
            over.note(kept, [*states])
            raise
        return self._watched(rolls, others) if branches > limits.STATES else rolls, total * scale

    def _watched(self, rolls: list[Any], others: tuple[States, ...]) -> Iterable[Any]:
        """The rolls one by one, stopping as soon as they have led to too many states."""
        at_first, followed, branches = sum(map(len, others)), 0, sum(len(roll[2]) for roll in rolls)
        for roll in rolls:
            afford(self, held := sum(map(len, others)), 0)
            if followed > limits.STATES // 10 and held - at_first > 0.9 * followed:
                afford(self, branches // 2, 0)  # Hardly any have merged so far, so it is no use to go on.
            followed += len(roll[2])
            yield roll
