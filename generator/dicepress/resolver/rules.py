"""A game's rules, and the questions that can be put to them."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from fractions import Fraction
from functools import cache, cached_property, partial
from math import floor
from random import Random
from types import MappingProxyType
from typing import TYPE_CHECKING, Any

from dicepress.problems import ContentError, Place, Problem, Problems, mistake, place_of
from dicepress.resolver import limits
from dicepress.resolver.checking.scope import Procedure, Scope
from dicepress.resolver.odds import Odds, TooHard, shares
from dicepress.resolver.runtime.compiler import Compiler
from dicepress.resolver.runtime.context import Context, Endless, Narrator, Run
from dicepress.resolver.runtime.errors import FAULTS, located
from dicepress.resolver.runtime.hasty import HastyCompiler, HastyContext
from dicepress.resolver.runtime.tables import Table
from dicepress.resolver.searching import find_numbers
from dicepress.resolver.syntax import tree
from dicepress.resolver.syntax.statements import parse_expression
from dicepress.resolver.values import AS_TYPED, Record, Value, Wording, as_key, show, size_of
from dicepress.resolver.yes_no import YesNo

# These are imported when first used, since many commands need none of them.
if TYPE_CHECKING:
    from dicepress.resolver.checking.comparisons import Comparisons
    from dicepress.resolver.exact.questions import Exact
    from dicepress.resolver.fingerprint import Fingerprints

Bindings = Mapping[str, object]
NONE: Mapping[str, Any] = MappingProxyType({})
_ENOUGH_RUNS = 30
"""The number of simulated runs that is enough to show how long a run usually takes."""


class Rules:
    """A game's values, tables and procedures.

    `choices` lists all that a name can hold: a switch's readings, or the choices of a match's option. Comparing that
    value, or a bound variable of that name, with anything else is a mistake. Choices under any other name, such as a
    roster's column, only show that their kinds may be mixed.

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
        choices: Mapping[str, Iterable[object]] = NONE,
        wording: Wording = AS_TYPED,
    ) -> None:
        self.scope = scope = Scope(values, tables, procedures, first_release, choices)
        self.values, self.tables, self.procedures = scope.values, scope.tables, scope.procedures
        self.first_release, self.choices, self.wording = first_release, scope.choices, wording
        self.fast, self.narrated = Compiler(), Compiler(narrated=True)
        self.steps_taken = 0
        """The work of every run and question so far, counted alike on every machine."""
        self._expressions: dict[object, Expression] = {}

    def __reduce__(self) -> tuple[Any, ...]:
        return Rules, (self.values, self.tables, self.procedures, self.first_release, self.choices, self.wording)

    def count_steps(self, steps: int) -> None:
        self.steps_taken += steps

    @cached_property
    def hasty(self) -> HastyCompiler:
        return HastyCompiler(self.scope)

    @cached_property
    def exact(self) -> "Exact":
        from dicepress.resolver.exact.questions import Exact

        return Exact(self.scope, self.count_steps)

    @cached_property
    def fingerprints(self) -> "Fingerprints":
        from dicepress.resolver.fingerprint import Fingerprints

        return Fingerprints(self.scope)

    @cached_property
    def comparisons(self) -> "Comparisons":
        from dicepress.resolver.checking.comparisons import Comparisons

        return Comparisons(self.scope)

    def check(self) -> list[Problem]:
        """Every mistake in the procedures and tables that can be found without running them."""
        problems = Problems()
        for key in self.scope.with_code():
            with problems.gathering():
                self.scope.checked(key)
        # A procedure that has other mistakes may be the one that passes what a comparison looks for.
        if not problems and not self.first_release:
            problems = self.comparisons.in_game()
        return list(ContentError(*problems).problems)

    def expression(self, text: str, names: Iterable[str] = ()) -> "Expression":
        """`names` are variables that the caller will bind. They hide game values of the same name."""
        key = text, place_of(text), tuple(names)
        if key not in self._expressions:
            self._expressions[key] = Expression(self, parse_expression(text), key[2], key[1])
        return self._expressions[key]


class Expression:
    def __init__(self, rules: Rules, parsed: tree.Node, names: Iterable[str], where: Place) -> None:
        self.rules, self.where = rules, where
        self.tree, self._checked = rules.scope.question(parsed, names)
        self.random = self.tree.random
        self.names = tuple(self._checked.routine.inputs)
        """The bindings that it needs."""
        self._fingerprint = ""
        self._comparisons_pass = rules.first_release or not (self._checked.comparisons or self._checked.mentions)

    @cached_property
    def uses(self) -> frozenset[str]:
        """The names of all the values, tables and procedures that it reaches, narration included."""
        return frozenset(name for _, name in self.rules.scope.reached(self._checked))

    def fingerprint(self) -> str:
        """A digest of all the logic that it reaches. See `fingerprint.py`."""
        self._fingerprint = self._fingerprint or self.rules.fingerprints.of(self.tree)
        return self._fingerprint

    def _arguments(self, bindings: Bindings) -> list[Value]:
        """The value of each name. The first time, comparisons are checked too, now that those values are known."""
        if missing := [name for name in self.names if name not in bindings]:
            raise mistake(self.where, f"'{missing[0]}' has no value here. Give it one.")
        bound = {name: self.rules.scope.admit(bindings[name]) for name in self.names}
        if not self._comparisons_pass:
            self.rules.comparisons.in_question(self._checked, bound).stop_if_any()
            self._comparisons_pass = True
        return list(bound.values())

    def _fast_context(self, events: list[Record] | None = None) -> Context:
        return Context(self.rules.scope, self.rules.fast.expression, events)

    def _result(self, context: Context, arguments: Sequence[Value]) -> Value:
        """The result of one run."""
        allowed = context.steps_left
        try:
            result: Value = context.compile(self.tree)(context, *arguments)
        except FAULTS as error:
            raise located(error, self.where) from None
        finally:
            self.rules.steps_taken += allowed - context.steps_left
        return result

    def evaluate(self, bindings: Bindings = NONE) -> Value:
        if self.random:
            raise mistake(self.where, "This rolls dice, so it has no single value. Ask for its odds or its mean.")
        context, arguments = self._fast_context(), self._arguments(bindings)
        # Exact odds run to thousands of digits. Sums on them get room to match, and fewer steps in return.
        bits = sum(value.denominator.bit_length() for value in arguments if type(value) is Fraction)
        context.biggest <<= 4 * bits
        context.steps_left //= 1 + bits // 100
        return self._result(context, arguments)

    def odds(self, bindings: Bindings = NONE) -> Odds:
        """Exact odds. Raises TooHard if they are beyond the limits."""
        if not self.random:
            return Odds({self.evaluate(bindings): Fraction(1)}, where=self.where)
        return self.rules.exact.odds(self.tree, self.names, self._arguments(bindings), self.where)

    def mean(self, bindings: Bindings = NONE) -> Fraction:
        if not self.random:
            return self.odds(bindings).mean()
        return self.rules.exact.mean(self.tree, self.names, self._arguments(bindings), self.where)

    def never(self, bindings: Bindings = NONE) -> Fraction:
        """The exact share of runs that never end. It ignores the result, so it is often in reach when odds are not."""
        steps = tree.Block([tree.Evaluate(self.tree), tree.Return(tree.Constant(None))])
        return self.rules.exact.odds(steps, self.names, self._arguments(bindings), self.where).never

    def estimate(self, bindings: Bindings = NONE, seed: int = 0, share: float = 1) -> Odds:
        """Odds from a seeded simulation, with this share of the usual runs. A run caught in a loop never ends."""
        context, arguments = self._fast_context(), self._arguments(bindings)
        context.random = Random(seed).random
        code, seen = context.compile(self.tree), Counter[Value]()
        samples = spent = size = endless = longest = 0
        while spent < limits.SAMPLING_STEPS and size < limits.RESULTS_SIZE:
            if samples >= limits.FEWEST_SAMPLES and (
                samples >= share * limits.SAMPLES or spent >= share * limits.SAMPLING_STEPS
            ):
                break
            allowed = _patience(longest, samples - endless) if endless else limits.STEPS
            context.steps_left, context.drawing, samples = allowed, (), samples + 1
            try:
                result = as_key(context.scanned(code(context, *arguments)))
            except FAULTS as error:
                # If no run at all ends, the procedure may only be very slow, so report it as a mistake.
                if not isinstance(error, Endless) or not self.tree.risky or endless + 1 == samples > _ENOUGH_RUNS:
                    raise located(error, self.where) from None
                spent, endless = spent + (allowed if endless else 0), endless + 1
                continue
            size += 0 if result in seen else size_of(result)
            seen[result] += 1
            spent, longest = spent + allowed - context.steps_left, max(longest, allowed - context.steps_left)
        self.rules.steps_taken += spent
        if samples < limits.FEWEST_SAMPLES:
            raise mistake(self.where, "Each run of this takes too long to simulate many. Ask about a smaller case.")
        return Odds(shares(seen, samples), Fraction(endless, samples), samples=samples, where=self.where)

    def sampler(self, bindings: Bindings = NONE, events: list[Record] | None = None) -> Callable[[Random], Value]:
        """A quick way to results without narration. It rolls the same dice as `run`."""
        context, steps, rules = self._fast_context(events), limits.STEPS, self.rules
        code: Callable[[], Value] = partial(context.compile(self.tree), context, *self._arguments(bindings))

        def sample(source: Random) -> Value:
            context.random, context.steps_left = source.random, steps
            try:
                return code()
            except FAULTS as error:
                context.drawing = ()
                raise located(error, self.where) from None
            finally:
                rules.steps_taken += steps - context.steps_left

        return sample

    def hasty_sampler(self, bindings: Bindings, **earlier: "Expression") -> Callable[[Random], Any]:
        """Quicker still than `sampler`, for long runs. The `earlier` expressions are rolled first, and bound by name.

        A record comes as a plain dict. None means that the run must be made again by `sampler`, from the same dice.
        """
        rules, given = self.rules, {name: self.rules.scope.admit(value) for name, value in bindings.items()}
        steps = [*(tree.Assign(name, it.tree) for name, it in earlier.items()), tree.Return(self.tree)]
        context = HastyContext(rules.scope, rules.hasty.expression)
        compiled = cache(lambda: rules.hasty.function(given, tree.Block(steps)))

        def sample(source: Random) -> Any:
            context.random, context.steps_left, context.drawing = source.random, limits.HASTY_STEPS, ()
            with suppress(Exception):
                result = compiled()(context, *given.values())
                rules.steps_taken += limits.HASTY_STEPS - context.steps_left
                return result

        return sample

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
        return self.narrate(_faces_from((source or Random(seed)).random), bindings)

    def narrate(self, choose: Callable[[int, int], int], bindings: Bindings = NONE) -> Run:
        """One narrated run, in which `choose` gives each die's face from its sides and its lowest face."""
        narrator = Narrator(self.rules.scope, self.rules.narrated.expression, choose, self.rules.wording)
        return narrator.finished(self._result(narrator, self._arguments(bindings)))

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

        run = self.narrate(choose, bindings)
        if len(run.dice) < len(dice):
            rolled = len(run.dice)
            raise mistake(self.where, f"Too many dice: {len(dice)} are given but this rolls {rolled}. Remove the rest.")
        return run

    def find(self, want: str, bindings: Bindings = NONE) -> Run:
        """A short, typical run of which `want`, an expression over `result`, is true."""
        test = self.rules.expression(want, ["result", *bindings])
        context, arguments = self._fast_context(), self._arguments(bindings)
        if test.random:
            raise mistake(want, "The wanted outcome cannot roll dice. Compare 'result' with something fixed.")
        # Results may be of several kinds, so comparisons cannot be judged by the first. Impossible ones fail below.
        test._comparisons_pass = True

        def is_wanted() -> bool:
            verdict = test.evaluate({**bindings, "result": self._result(context, arguments)})
            if not isinstance(verdict, (bool, YesNo)):
                raise mistake(want, "The wanted outcome must be true or false, such as: result == 7.")
            return bool(verdict)

        numbers = find_numbers(context, is_wanted, limits.STEPS // 10 if self.random else 1)
        if numbers is None:
            is_possible = self._require_possible(test, bindings)
            numbers = find_numbers(context, is_wanted, limits.STEPS // 2)
            numbers = numbers or find_numbers(context, is_wanted, limits.STEPS, loaded=True)
        if numbers is None:
            reason = "can happen, but is too rare to find" if is_possible else "was not found, and may be impossible"
            raise mistake(want, f"This outcome {reason}. Give the example's dice instead.")
        return self.narrate(_faces_from(iter(numbers).__next__), bindings)

    def _require_possible(self, test: "Expression", bindings: Bindings) -> bool:
        """Raises if the outcome cannot occur. Gives False if that is too hard to tell."""
        steps = tree.Block([tree.Assign("result", self.tree), tree.Return(test.tree)])
        arguments = [*map(self.rules.scope.admit, bindings.values())]
        with suppress(TooHard):
            if self.rules.exact.odds(steps, tuple(bindings), arguments, test.where).chance():
                return True
            advice = "Change it, or the inputs."
            with suppress(TooHard):
                if 0 < len(outcomes := self.odds(bindings).outcomes) <= 8:
                    advice += f" The result can be: {'; '.join(map(show, outcomes))[:300]}."
            raise mistake(test.where, f"This outcome cannot occur. {advice}")
        return False


def _faces_from(random: Callable[[], float]) -> Callable[[int, int], int]:
    """Turns random numbers into faces, just as `Context.faces` does."""
    return lambda sides, lowest: floor(random() * sides) + lowest


def _patience(longest: int, ended: int) -> int:
    """The steps that a simulated run gets, once another has used all of its own and so shown that some never end."""
    least = limits.SAMPLING_STEPS // (limits.FEWEST_SAMPLES if ended < _ENOUGH_RUNS else 5000)
    return min(max(least, 20 * longest), limits.STEPS)
