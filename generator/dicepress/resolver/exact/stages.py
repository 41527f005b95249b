"""A procedure without random loops, compiled to one function that follows every way through it.

The function has a stage for each roll, and a dict of the states that are waiting for it: the roll's arguments and the
variables that still matter, with their weight. Equal states merge, which is why this beats trying every face.

In the code, `S1`, `S2` … are those dicts and `S0` holds the results. `share` is the weight of the state being followed,
`weight` that of one outcome of its roll, and `total` is what all weights are out of.
"""

from collections.abc import Sequence
from typing import NamedTuple

from dicepress.resolver.exact.flow import Names, Packed, Python, Roll, Wait, always_jumps, is_name, live, writes
from dicepress.resolver.exact.solver import RandomFunction, Stage
from dicepress.resolver.runtime.compiler import Compiler
from dicepress.resolver.runtime.costs import cost
from dicepress.resolver.syntax import tree
from dicepress.resolver.syntax.tree import Assign, Block, Constant, Name, Node
from dicepress.resolver.values import as_key

_RETURNED = "$returned"
"""The variable that tells the code after a loop that a `return` inside the loop has been dealt with."""


class _RollStep(NamedTuple):
    variable: str
    roll: Roll
    kept: tuple[str, ...]
    """The variables that are needed after it, other than inputs that never change."""
    following: list[Node]


def staged(compiler: Compiler, inputs: tuple[str, ...], body: list[Node]) -> RandomFunction:
    """Each roll in the body must be the whole value of an assignment."""
    return _Writer(compiler, inputs, body).compiled()


def passed_on(inputs: tuple[str, ...], body: list[Node]) -> RandomFunction | None:
    """A body that only hands its inputs and some constants to one roll needs no compiling."""
    match body:
        case [Assign(name=name, value=Roll() as roll), tree.Return(value=result)] if is_name(result, name):
            if all(isinstance(it, Constant) or (isinstance(it, Name) and it.name in inputs) for it in roll.children):
                constants = tuple([as_key(it.value) if isinstance(it, Constant) else None for it in roll.children])
                places = [
                    len(constants) + inputs.index(it.reads[0]) if it.reads else n for n, it in enumerate(roll.children)
                ]
                return lambda solver, *given: solver.solve(
                    roll.function, tuple(map((constants + given).__getitem__, places))
                )
    return None


def _fields_returned(body: list[Node]) -> tree.Keywords:
    results = [step.value for step in tree.all_statements(body) if isinstance(step, tree.Return)]
    shapes = {result.fields if isinstance(result, tree.RecordOf) else () for result in results}
    return () if len(shapes) != 1 or None in (fields := shapes.pop()) else fields


class _Writer:
    def __init__(self, compiler: Compiler, inputs: tuple[str, ...], body: list[Node]) -> None:
        self.compiler, self.inputs, self.body = compiler, inputs, body
        self.unchanging = frozenset(inputs) - writes(body)
        self.rolls = dict(reversed(self.find_rolls(body, (), frozenset())))
        self.numbers = {step: n for n, step in enumerate(self.rolls, 1)}
        self.after_roll: dict[Node, Block] = {}
        """What is done for each outcome of a roll, as far as the next roll."""
        self.fields = _fields_returned(body)
        """If it always returns such a record, results are gathered as tuples, which are quicker to make and hash."""
        results = f"records(c, {compiler.constant(self.fields)}, S0)" if self.fields else "S0"
        self.ending = f"return reduced(c, {results}, total)"
        self.awaited: set[Node] = set()
        """The rolls that can follow another. A single state reaches any other roll, so that needs no dict."""

    def find_rolls(self, body: Sequence[Node], following: Sequence[Node], after: Names) -> list[tuple[Node, _RollStep]]:
        """Each statement that rolls, last first."""
        found: list[tuple[Node, _RollStep]] = []
        for n in reversed(range(len(body))):
            step = body[n]
            if step.random:
                rest = [*body[n + 1 :], *following]
                if isinstance(step, Assign) and isinstance(step.value, Roll):
                    kept = tuple(sorted(after - self.unchanging - {step.name}))
                    found.append((step, _RollStep(step.name, step.value, kept, rest)))
                for branch in reversed(step.children[1:]):
                    found += self.find_rolls(branch.children, rest, after)
            after = live([step], after) if n else after
        return found

    def compiled(self) -> RandomFunction:
        for step, found in self.rolls.items():
            weight = "share * weight" if step in self.awaited else "weight"
            self.after_roll[step] = self.until_a_roll(found.following, weight)
        first = self.until_a_roll(self.body, "")
        later = [step for step in self.rolls if step in self.awaited]
        waiting = [*(f"S{self.numbers[step]}" for step in later), "S0"]
        lines = [f" c.steps_left -= {cost(first)}"]
        if later:
            # A loop of one round lets `continue` end this part, just as it ends the following of one outcome.
            lines += [f" total = 1; {'; '.join(each + ' = {}' for each in waiting)}", " for _ in 1,:"]
        lines += self.compiler.block(first, "  " if later else " ")
        for n, step in enumerate(later):
            arguments = ", ".join([self.stage(step), "total", *waiting[n:]])
            lines += [
                f" if {waiting[n]}:",
                f"{self.compiler.mark(step)}  rolls, total = c.rolls({arguments})",
                f"  for ({', '.join(['_', *self.saved(step).values()])},), share, outcomes in rolls:",
                *self.for_each_outcome(step, "   "),
            ]
        return self.compiler.define(self.inputs, [*lines, *[f" {self.ending}"] * bool(later)])

    def stage(self, step: Node) -> str:
        found = self.rolls[step]
        return self.compiler.constant(Stage(found.roll.function, found.kept, 3 + cost(self.after_roll[step]) // 3))

    def saved(self, step: Node) -> dict[str, str]:
        """Where each kept variable waits. One that an outcome may change is copied afresh for the next."""
        changed, variable = writes(self.after_roll[step].children), self.compiler.variable
        return {variable(each): variable(each) + "_" * (each in changed) for each in self.rolls[step].kept}

    def for_each_outcome(self, step: Node, indent: str) -> list[str]:
        return [
            f"{indent}for {self.compiler.variable(self.rolls[step].variable)}, weight in outcomes:",
            *(f"{indent} {each} = {copy}" for each, copy in self.saved(step).items() if each != copy),
            *self.compiler.block(self.after_roll[step], indent + " "),
        ]

    def first_roll(self, step: Node) -> Node:
        variable, roll, _, following = self.rolls[step]
        arguments = self.compiler.value(Packed(roll.children))
        if isinstance(following[0], tree.Return) and is_name(following[0].value, variable):
            return Python([f"return c.solve({self.compiler.constant(roll.function)}, {arguments})"], step.at)
        saved = self.saved(step)
        lines = [f"outcomes, total = c.roll({self.stage(step)}, {arguments}, ({''.join(it + ', ' for it in saved)}))"]
        lines += [f"{copy} = {each}" for each, copy in saved.items() if each != copy]
        lines += [*["S0 = {}"] * (not self.awaited), *self.for_each_outcome(step, "")]
        return Python([*lines, "continue" if self.awaited else self.ending], step.at)

    def until_a_roll(self, body: Sequence[Node], weight: str, in_loop: bool = False) -> Block:
        """The statements with each roll and each `return` turned into a Wait. Before any roll, `weight` is empty."""
        made, onward = list[Node](), tree.Break() if in_loop else tree.Continue()
        for step in body:
            match step:
                case Assign() if step in self.rolls:
                    if not weight and step not in self.awaited:
                        return Block([*made, self.first_roll(step)])
                    self.awaited.add(step)
                    state = Packed([Packed(step.value.children), *map(Name, self.rolls[step].kept)])
                    return Block([*made, Wait(self.numbers[step], weight or "1", state, step.at), onward])
                case tree.Return() if not weight:
                    made.append(step.with_children([tree.function_call("certain", step.value)]))
                case tree.Return():
                    result = Packed(step.value.children) if self.fields else step.value
                    made += [Wait(0, weight, result, step.at), *[Assign(_RETURNED, Constant(1))] * in_loop, onward]
                case tree.If():
                    branches = [self.until_a_roll(branch.children, weight, in_loop) for branch in step.blocks]
                    made.append(step.with_children([step.head, *branches]))
                case tree.Loop() if any(isinstance(inner, tree.Return) for inner in tree.all_statements([step])):
                    loop = step.with_children([step.head, self.until_a_roll(step.body.children, weight, True)])
                    if_returned = tree.If(Name(_RETURNED), Block([onward]), Block())
                    made += [Assign(_RETURNED, Constant(0)), loop, if_returned] if weight else [loop]
                case _:
                    made.append(step)
            if always_jumps(made[-1:]):
                break
        return Block(made)
