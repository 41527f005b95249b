"""A game's rules, and the questions that can be put to them."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from fractions import Fraction
from functools import cached_property, partial
from math import floor
from random import Random
from types import MappingProxyType
from typing import TYPE_CHECKING, Any

from dicepress.problems import ContentError, Place, Problem, Problems, mistake, place_of
from dicepress.resolver import limits
from dicepress.resolver.compiler import Program
from dicepress.resolver.faults import FAULTS, located
from dicepress.resolver.odds import Odds, shares
from dicepress.resolver.parser import parse_expression
from dicepress.resolver.runtime import Context, Endless, Narrator, Run
from dicepress.resolver.scope import Procedure, Scope
from dicepress.resolver.tables import Table
from dicepress.resolver.tree import Node, block, const
from dicepress.resolver.values import Record, Value, marked, weigh

if TYPE_CHECKING:
    from dicepress.resolver.exact.questions import Exact
    from dicepress.resolver.reach import Reach

Bindings = Mapping[str, object]
NONE: Mapping[str, Any] = MappingProxyType({})


class Rules:
    """A game's values, tables and procedures.

    `first_release=True` is only for replaying a match code that the first release printed. It restores that release's
    meanings: `no` is ordinary text and so true, a cell that is only a roll is text, and a comparison that can never
    hold is false instead of a mistake. Values, cells and bindings may be given just as for today's meanings.
    Fingerprints are the same under both, so a cache must not hold the results of both under one fingerprint.
    """

    def __init__(
        self,
        values: Bindings = NONE,
        tables: Mapping[str, Table] = NONE,
        procedures: Mapping[str, Procedure] = NONE,
        first_release: bool = False,
    ) -> None:
        self.tables, self.procedures, self.first_release = dict(tables), dict(procedures), first_release
        self.scope = Scope(values, self.tables, self.procedures, first_release)
        self.values = self.scope.values
        self.fast, self.narrated = Program(self.scope), Program(self.scope, narrated=True)
        self._expressions: dict[object, Expression] = {}

    def __reduce__(self) -> tuple[Any, ...]:
        return Rules, (self.values, self.tables, self.procedures, self.first_release)

    @cached_property
    def exact(self) -> "Exact":
        from dicepress.resolver.exact.questions import Exact

        return Exact(self.scope)

    @cached_property
    def reach(self) -> "Reach":
        from dicepress.resolver.reach import Reach

        return Reach(self.scope)

    def check(self) -> list[Problem]:
        """Every mistake in the procedures and tables that can be found without running them."""
        problems = Problems()
        for kind, names in (("procedure", self.procedures), ("table", self.tables)):
            for called in names:
                with problems.gathering():
                    self.scope.checked(kind, called)
        return list(ContentError(*problems).problems)

    def with_values(self, changes: Bindings) -> "Rules":
        return Rules({**self.values, **changes}, self.tables, self.procedures, self.first_release)

    def expression(self, text: str, names: Iterable[str] = ()) -> "Expression":
        """`names` are variables that the caller will bind. They hide game values of the same name."""
        key = text, place_of(text), tuple(names)
        if key not in self._expressions:
            self._expressions[key] = Expression(self, self.scope.expression(parse_expression(text), key[2]), key[1])
        return self._expressions[key]


def _patience(longest: int, ended: int) -> int:
    """The steps that a simulated run gets, once another has used all of its own and so shown that some never end."""
    least = limits.SAMPLING_STEPS // (limits.FEWEST_SAMPLES if ended < 30 else 5000)
    return min(max(least, 20 * longest), limits.STEPS)


class Expression:
    def __init__(self, rules: Rules, tree: Node, where: Place) -> None:
        self.rules, self.tree, self.where = rules, tree, where
        self.random = self.tree.random
        self.names = tuple(dict.fromkeys(self.tree.reads))
        """The bindings that it needs."""
        self._fingerprint = ""
        self._compiled: dict[Program, Callable[..., Any]] = {}

    @cached_property
    def uses(self) -> frozenset[str]:
        return self.rules.reach.uses(self.tree)

    def fingerprint(self) -> str:
        self._fingerprint = self._fingerprint or self.rules.reach.fingerprint(self.tree)
        return self._fingerprint

    def arguments(self, bindings: Bindings) -> list[Value]:
        if missing := [name for name in self.names if name not in bindings]:
            raise mistake(self.where, f"'{missing[0]}' has no value here. Give it one.")
        return [self.rules.scope.admit(bindings[name]) for name in self.names]

    def compiled(self, program: Program) -> Callable[..., Any]:
        if program not in self._compiled:
            self._compiled[program] = program.returning(self.names, self.tree)
        return self._compiled[program]

    def within(self, context: Context, arguments: Sequence[Value]) -> Value:
        """The result of one run."""
        fuel = context.fuel
        try:
            return self.compiled(context.program)(context, *arguments)  # type: ignore[no-any-return]
        except FAULTS as error:
            raise located(error, self.where) from None
        finally:
            self.rules.scope.steps += fuel - context.fuel

    def evaluate(self, bindings: Bindings = NONE) -> Value:
        if self.random:
            raise mistake(self.where, "This rolls dice, so it has no single value. Ask for its odds or its mean.")
        context, arguments = Context(self.rules.fast), self.arguments(bindings)
        # Exact odds run to thousands of digits. Sums on them get room to match, and fewer steps in return.
        bits = sum(value.denominator.bit_length() for value in arguments if isinstance(value, Fraction))
        context.biggest <<= 4 * bits
        context.fuel //= 1 + bits // 100
        return self.within(context, arguments)

    def odds(self, bindings: Bindings = NONE) -> Odds:
        if not self.random:
            return Odds({self.evaluate(bindings): Fraction(1)}, where=self.where)
        return self.rules.exact.odds((self.tree, self.names, self.arguments(bindings), self.where))

    def mean(self, bindings: Bindings = NONE) -> Fraction:
        if not self.random:
            return self.odds(bindings).mean()
        return self.rules.exact.mean((self.tree, self.names, self.arguments(bindings), self.where))

    def never(self, bindings: Bindings = NONE) -> Fraction:
        """The exact share of runs that never end. It ignores the result, so it is often in reach when odds are not."""
        steps = block([Node("do", None, [self.tree], self.tree.at), Node("return", None, [const(None)])])
        return self.rules.exact.odds((steps, self.names, self.arguments(bindings), self.where)).never

    def estimate(self, bindings: Bindings = NONE, seed: int = 0, share: float = 1) -> Odds:
        """Odds from a seeded simulation, with this share of the usual runs. A run caught in a loop never ends."""
        context, arguments = Context(self.rules.fast), self.arguments(bindings)
        context.random = Random(seed).random
        code = self.compiled(context.program)
        seen: Counter[Value] = Counter()
        samples = spent = kept = endless = longest = 0
        while samples < limits.SAMPLES and spent < limits.SAMPLING_STEPS and kept < limits.KEPT:
            used = max(samples / limits.SAMPLES, spent / limits.SAMPLING_STEPS)
            if used >= share and samples >= limits.FEWEST_SAMPLES:
                break
            allowed = _patience(longest, samples - endless) if endless else limits.STEPS
            context.fuel, context.drawing, samples = allowed, (), samples + 1
            try:
                result = marked(context.read(code(context, *arguments)))
            except FAULTS as error:
                if not isinstance(error, Endless) or not self.tree.risky:
                    raise located(error, self.where) from None
                spent, endless = spent + (allowed if endless else 0), endless + 1
                continue
            kept += 0 if result in seen else weigh(result)
            seen[result] += 1
            spent, longest = spent + allowed - context.fuel, max(longest, allowed - context.fuel)
        self.rules.scope.steps += spent
        if samples < limits.FEWEST_SAMPLES:
            raise mistake(self.where, "Each run of this takes too long to simulate many. Ask about a smaller case.")
        return Odds(shares(seen, samples), Fraction(endless, samples), samples=samples, where=self.where)

    def run(
        self,
        bindings: Bindings = NONE,
        *,
        seed: int | None = None,
        dice: Sequence[int] | None = None,
        source: Random | None = None,
    ) -> Run:
        """One narrated run: from the given dice, else from `source`, else from the seed, else by chance."""
        if dice is not None:
            return self._replay(bindings, dice)
        chance = (source or Random(seed)).random
        narrator = Narrator(self.rules.narrated, lambda sides, lowest: floor(chance() * sides) + lowest)
        return narrator.finished(self.within(narrator, self.arguments(bindings)))

    def _replay(self, bindings: Bindings, dice: Sequence[int]) -> Run:
        given = enumerate(dice, 1)

        def choose(sides: int, lowest: int) -> int:
            die = f"a d{sides}" if lowest == 1 else "a Fate die (-1, 0 or 1)"
            position, face = next(given, (0, 0))
            if not position:
                raise mistake(self.where, f"Too few dice: after the {len(dice)} given, {die} is rolled. Add its face.")
            if not lowest <= face < lowest + sides:
                raise mistake(self.where, f"Die number {position} is {die}, which cannot show {face}. Change it.")
            return face

        narrator = Narrator(self.rules.narrated, choose)
        run = narrator.finished(self.within(narrator, self.arguments(bindings)))
        if len(run.dice) < len(dice):
            raise mistake(
                self.where, f"Too many dice: {len(dice)} are given but this rolls {len(run.dice)}. Remove the rest."
            )
        return run

    def find(self, want: str, bindings: Bindings = NONE) -> Run:
        """A short, typical run of which `want`, an expression over `result`, is true."""
        from dicepress.resolver.finding import find

        return find(self, want, bindings)

    def sampler(self, bindings: Bindings = NONE, events: list[Record] | None = None) -> Callable[[Random], Value]:
        """A quick way to results without narration. It rolls the same dice as `run`."""
        context, steps = Context(self.rules.fast, events), limits.STEPS
        code = partial(self.compiled(context.program), context, *self.arguments(bindings))

        def sample(source: Random) -> Value:
            context.random, context.fuel = source.random, steps
            try:
                return code()  # type: ignore[no-any-return]
            except FAULTS as error:
                context.drawing = ()
                raise located(error, self.where) from None
            finally:
                self.rules.scope.steps += steps - context.fuel

        return sample
