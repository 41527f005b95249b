"""Takes a question through pruning, rewriting and the removal of loops, to a random function that answers it."""

from collections.abc import Sequence
from functools import partial

from dicepress.resolver.exact import differences, flow, random_functions, rewriting
from dicepress.resolver.exact.compiler import ExactCompiler
from dicepress.resolver.exact.flow import ALL, Names, Roll, live, new_name, replaced, roll_for, with_blocks, with_head
from dicepress.resolver.exact.loops import without_loop
from dicepress.resolver.exact.pools.deferring import deferred
from dicepress.resolver.exact.pruning import PrunedRoutine, Pruner
from dicepress.resolver.exact.solver import Plan, RandomFunction
from dicepress.resolver.exact.stages import passed_on, staged
from dicepress.resolver.runtime.context import Definitions
from dicepress.resolver.syntax import tree
from dicepress.resolver.syntax.tree import Assign, Block, Constant, Dice, Field, Name, Node, ProcedureCall, calls

RollParts = tuple[RandomFunction, Sequence[Node]]
"""A random function and its arguments."""


class Planner:
    """A plan that `rewrites` is far quicker, but may fail where the procedure as written would not."""

    def __init__(self, game: Definitions, *, rewrites: bool) -> None:
        self.rewrites, self.pruner, self.compiler = rewrites, Pruner(game, rewrites), ExactCompiler()
        self._functions: dict[object, RandomFunction] = {}
        self._is_sole = False
        """Does the body in hand roll in just one call or loop, which the question reaches just once?"""

    def question(self, question: Node, names: tuple[str, ...] = ()) -> RandomFunction:
        """An expression, or a block that returns, as a random function of the named variables."""
        if question not in self._functions:
            self.pruner.nodes_seen = 0
            body, _ = self.pruner.body(question if isinstance(question, Block) else Block([tree.Return(question)]), ALL)
            self._functions[question] = self.with_pools(names, body.children, runs_once=True)
        return self._functions[question]

    def with_pools(self, inputs: tuple[str, ...], body: Sequence[Node], runs_once: bool = False) -> RandomFunction:
        """A plan for steps whose lists have not been dealt with yet."""
        steps = deferred(self.compiler, self.with_pools, body) if self.rewrites else list(body)
        return self.plan(inputs, steps, runs_once)

    def plan(self, inputs: tuple[str, ...], body: list[Node], runs_once: bool = False) -> Plan:
        return Plan(partial(self.compiled, inputs, body, runs_once))

    def compiled(self, inputs: tuple[str, ...], body: list[Node], runs_once: bool) -> RandomFunction:
        self._is_sole = runs_once and _rolls_in_one_place(Block(body))
        steps = self.without_loops(differences.as_one_total(body) if self.rewrites else body, frozenset())
        steps = self.roll_by_roll(rewriting.rolled_late(steps, flow.Exits()) if self.rewrites else steps)
        return (self.rewrites and passed_on(inputs, steps)) or staged(self.compiler, inputs, steps)

    def without_loops(self, body: Sequence[Node], after: Names) -> list[Node]:
        """Replaces the loops that roll dice in each round. Other loops are simply run."""
        made: list[Node] = []
        for step in reversed(body):
            new = [step]
            if isinstance(step, tree.If) and step.random:
                new = [with_blocks(step, partial(self.without_loops, after=after))]
            elif isinstance(step, tree.Loop) and (step.random if isinstance(step, tree.While) else step.body.random):
                new, self._is_sole = without_loop(step, after, self.plan, self.rewrites, self._is_sole), False
                new = self.without_loops(new, after)  # What follows a way out has moved with it, and may hold loops.
            made[:0] = new
            after = live(new, after)
        return made

    def roll_by_roll(self, body: Sequence[Node]) -> list[Node]:
        """Gives each roll a statement of its own."""
        made: list[Node] = []
        for step in body:
            if step.random:
                head = step.children[0]
                # These have fewer outcomes than the roll in them, so they are solved once and not for every state.
                narrows = isinstance(head, (tree.Comparison, Field)) or (calls(head, "sorted", "sum", "count") and made)
                head = self.hoisted(head, made, apart=bool(narrows) and not isinstance(step, tree.Return))
                if isinstance(step, Assign) and isinstance(head, Name):
                    step = Assign(step.name, made.pop().children[0])
                else:
                    step = with_blocks(with_head(step, head), self.roll_by_roll)
            made.append(step)
        return made

    def hoisted(self, node: Node, before: list[Node], apart: bool = False) -> Node:
        """The expression with its rolls moved to `before`. `apart` makes the whole of it one roll."""
        if not node.random:
            return node
        node = _with_contest(differences.compared_by_difference(node)) if self.rewrites else node
        if apart or _is_one_roll(node):
            function, arguments = self.roll_parts(node)
            roll = roll_for(node, function, self.all_hoisted(arguments, before))
            before.append(Assign(name := new_name(), roll))
            return Name(name)
        if calls(node, "min", "max") and len(node.children) > 2 and not any(node.keywords):
            # Two at a time, so that only the best so far is remembered.
            best = tree.function_call(node.name, *node.children[:-1], at=node.at)
            node = tree.function_call(node.name, best, node.children[-1], at=node.at)
        return node.with_children(self.all_hoisted(node.children, before))

    def all_hoisted(self, nodes: Sequence[Node], before: list[Node]) -> list[Node]:
        several = sum(node.random for node in nodes) > 1
        return [self.hoisted(node, before, apart=several and not isinstance(node, tree.ForClause)) for node in nodes]

    def roll_parts(self, node: Node) -> RollParts:
        match node if _is_one_roll(node) else None:
            case Dice(style=style):
                return random_functions.dice, [Constant(style), *node.children]
            case Roll(function=function):
                return function, node.children
            case tree.FunctionCall(name=name):
                return random_functions.BY_NAME[name], node.children
            case ProcedureCall() as call:
                return self.procedure(call.routine, None), call.children
            case Field(of=ProcedureCall() as call) as field:
                return self.procedure(call.routine, field), call.children
            case tree.Arithmetic(operator=operator):
                (first, these), (second, those) = map(self.roll_parts, node.children)
                return partial(random_functions.sum_of, first, second, len(these), operator == "-"), [*these, *those]
        inputs = tuple(dict.fromkeys(node.reads))
        return self.plan(inputs, [tree.Return(node)]), [*map(Name, inputs)]

    def procedure(self, routine: tree.Routine, field: Field | None) -> RandomFunction:
        """A procedure; or one that returns just a field of its result, which spares making a record each time."""
        if (key := (routine, bool(field), self._is_sole)) not in self._functions:
            body = self.compiler.body_of(routine)
            steps = (replaced(body, partial(_returning_field, field)) if field else body).children
            self._functions[key] = self.with_pools(tuple(routine.inputs), steps, self._is_sole)
        return self._functions[key]


def _rolls_in_one_place(node: Node) -> bool:
    rolling = [child for child in node.children if child.random]
    if isinstance(node, (tree.Loop, ProcedureCall)):
        return isinstance(node, tree.While) or not rolling
    return len(rolling) == 1 and _rolls_in_one_place(rolling[0])


def _is_one_roll(node: Node) -> bool:
    """Is it a roll in itself, and not just an expression with a roll in it?"""
    match node:
        case ProcedureCall():
            return node.routine.body.random
        case Field(of=ProcedureCall(routine=PrunedRoutine() as routine)):
            return routine.body.random and routine.need == ((node.name, ALL),)
        case tree.Arithmetic(operator="+" | "-"):
            return node.left.random and node.right.random
    return isinstance(node, (Dice, Roll)) or calls(node, *tree.RANDOM_FUNCTIONS)


def _returning_field(field: Field, step: Node) -> Node | None:
    if isinstance(step, tree.Return):
        return tree.Return(flow.field_of(field, step.value))
    return None if isinstance(step, (Block, tree.Compound)) else step


def _with_contest(node: Node) -> Node:
    """Makes one roll of the likes of `d6! - d8!`. Rolled apart, both could pass any cap and hide which is higher."""
    terms = flow.terms(node)
    open_ended = [(sign, term) for sign, term in terms if isinstance(term, Dice) and term.style.open_ended]
    if len({sign for sign, _ in open_ended}) < 2:
        return node
    arguments = [part for _, term in open_ended for part in (Constant(term.style), *term.children)]
    made: Node = roll_for(node, partial(random_functions.contest, tuple(sign for sign, _ in open_ended)), arguments)
    for sign, term in terms:
        if (sign, term) not in open_ended:
            made = tree.Arithmetic("+" if sign > 0 else "-", made, term, node.at)
    return made
