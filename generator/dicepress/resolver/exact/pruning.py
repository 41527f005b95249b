"""Drops whatever the asked result does not depend on, down to single fields of records.

It goes backwards through a procedure, keeping track of how much of each variable is still needed.
"""

from collections.abc import Iterable, Sequence
from itertools import repeat
from typing import TypeAlias

from dicepress.resolver.exact import flow
from dicepress.resolver.exact.flow import ALL, ITEMS, TRUTH, UNORDERED, Names, is_while_true, simplest, variable_set
from dicepress.resolver.exact.idioms import as_slice, counted_after
from dicepress.resolver.exact.loop_order import ignores_order
from dicepress.resolver.exact.rephrasing import rephrased
from dicepress.resolver.exact.rewriting import kept_short
from dicepress.resolver.exact.solver import OverBudget
from dicepress.resolver.exact.spotting import is_pool, pools_in
from dicepress.resolver.runtime.context import Definitions
from dicepress.resolver.runtime.costs import cost
from dicepress.resolver.syntax import tree
from dicepress.resolver.syntax.tree import Block, Constant, FunctionCall, Name, Node, ProcedureCall, Routine, calls

Need: TypeAlias = str | tuple[tuple[str, "Need"], ...]
"""How much of a value matters: ALL; NOTHING; certain parts; or, of a list, only its "sum", "max", "min" or ITEMS."""
Needs: TypeAlias = dict[str, Need]
NOTHING: Need = ()

_NONE = Constant(None)
_MOST_NODES = 200_000


class PrunedRoutine(Routine):
    """A procedure cut down to one need of its result, with what it then needs of its inputs."""

    def __init__(self, whole: Routine, need: Need, body: Block, input_needs: Needs) -> None:
        super().__init__(whole.name, whole.inputs, body)
        self.need, self.input_needs = need, input_needs


class Pruner:
    def __init__(self, game: Definitions, rewrites: bool) -> None:
        self.game, self.rewrites = game, rewrites
        self.nodes_seen = 0
        self._routines: dict[tuple[Routine, Need, Names, Names], PrunedRoutine] = {}

    def routine(self, whole: Routine, need: Need, defaults: dict[str, Node], pools: Names) -> PrunedRoutine:
        """The `defaults` that a call leaves in place are written into the procedure, unless it changes them.

        `pools` are the inputs for which the call gives a pool.
        """
        if (key := (whole, need, frozenset(defaults), pools)) not in self._routines:
            fixed = {name: it for name, it in defaults.items() if name not in flow.writes(whole.body.children)}
            body = Block(flow.replaced(whole.body, flow.swapping(fixed)).children) if fixed else whole.body
            self._routines[key] = PrunedRoutine(whole, need, *self.body(body, need, pools))
        return self._routines[key]

    def body(self, body: Block, need: Need, inputs: Names = frozenset()) -> tuple[Block, Needs]:
        """`inputs` are those that hold a pool."""
        pools = pools_in(body, inputs)
        body = kept_short(rephrased(body, pools)) if self.rewrites else body
        return _Pass(self, body, need, pools).block(body, {}, {}, {})


class _Pass:
    """Goes backwards through one procedure, of whose result `result` is needed."""

    def __init__(self, pruner: Pruner, whole: Block, result: Need, pools: set[str]) -> None:
        self.pruner, self.whole, self.result, self.pools = pruner, whole, result, pools
        self.loop_needs: dict[Node, Needs] = {}

    def block(self, body: Block, after: Needs, at_break: Needs, at_continue: Needs) -> tuple[Block, Needs]:
        """What is left of the block, and what is needed before it."""
        kept, needs = list[Node](), dict(after)
        for node in reversed(body.children):
            if self.pruner.rewrites and (better := as_slice(node, needs) or counted_after(node, needs, self.whole)):
                taken, needs = self.block(better, needs, at_break, at_continue)
                kept += reversed(taken.children)
                continue
            match node:
                case tree.Assign() | tree.Evaluate():
                    kept += self.assignment(node, needs)
                case tree.If() if (known := _known(node.head)) is not None:
                    taken, needs = self.block(node.then if known else node.otherwise, needs, at_break, at_continue)
                    kept += reversed(taken.children)
                case tree.If():
                    (then, first), (otherwise, second) = (
                        self.block(it, needs, at_break, at_continue) for it in node.blocks
                    )
                    if then.children or otherwise.children or node.head.risky:
                        needs = _merged(first, second)
                        kept.append(node.with_children([self.value(node.head, TRUTH, needs), then, otherwise]))
                case tree.Return() | tree.Fail():
                    needs, need = {}, self.result if isinstance(node, tree.Return) else ALL
                    kept = [node.with_children([simplest(self.value(node.value, need, needs), need)])]
                case tree.Jump():
                    kept, needs = [node], dict(at_break if isinstance(node, tree.Break) else at_continue)
                case tree.Loop():
                    loop, before = self.loop(node, needs)
                    if loop.risky or loop.body.children or variable_set(node) in needs:
                        needs = before
                        kept = [loop] if _never_falls_through(loop) else [*kept, loop]
        return Block(reversed(kept)), needs

    def assignment(self, node: tree.Assign | tree.Evaluate, needs: Needs) -> list[Node]:
        value, variable = node.value, variable_set(node) or ""
        need = needs.get(variable, NOTHING)
        if calls(value, "put") and not isinstance(need, str) and not value.risky:
            field = _part_named(value.children[2])
            if field is not None and not field.isdigit() and field not in dict(need):
                return []
        needs.pop(variable, None)
        if not need and not value.risky:
            return []
        made = self.value(value, need, needs)
        return [node.with_children([simplest(made, need)]) if need else tree.Evaluate(made, node.at)]

    def loop(self, node: tree.Loop, after: Needs) -> tuple[tree.Loop, Needs]:
        """Goes round until a round needs nothing new."""
        # Starting from what the last visit found keeps nested loops from taking exponential time.
        before = _merged(self.loop_needs.get(node, {}), {} if is_while_true(node) else after)
        while True:
            body, inside = self.block(node.body, before, after, before)
            inside.pop(variable_set(node) or "", None)
            test = self.value(node.head, TRUTH, inside) if isinstance(node, tree.While) else None
            grown = _merged(before, inside)
            if grown == before:
                self.loop_needs[node] = before
                head = test or self.items(node.with_children([node.head, body]), grown)
                return node.with_children([head, body]), grown
            before = grown

    def items(self, loop: tree.Loop, needs: Needs) -> Node:
        """The list that a `for` goes through. `needs` are those between one round and the next."""
        assert isinstance(loop, tree.For)
        unordered = [name for name, need in needs.items() if need in UNORDERED]
        is_in_order = not self.pruner.rewrites or calls(loop.head, "range", "zip", "enumerate")
        need = ALL if is_in_order or not ignores_order(loop, self.whole, needs, unordered) else ITEMS
        return simplest(self.value(loop.head, need, needs), need)

    def value(self, node: Node, need: Need, needs: Needs) -> Node:
        """The expression cut down to the need. What that needs in turn is added to `needs`."""
        self.pruner.nodes_seen += 1
        if self.pruner.nodes_seen > _MOST_NODES:
            raise OverBudget
        if not need and not node.risky:
            return _NONE
        match node:
            case Name():
                needs[node.name] = _either(needs.get(node.name, NOTHING), _shallow(need))
                return node
            case Constant():
                return node
            case ProcedureCall():
                return self.call(node, ALL if need == TRUTH else _shallow(need), needs)
            case tree.Conditional() if (known := _known(node.test)) is not None:
                return self.value(node.then if known else node.otherwise, need, needs)
            case FunctionCall(name="roll", children=[Constant(value=text)]) if type(text) is str:
                return self.value(self.pruner.game.notation(text), need, needs)
        need = need or ALL
        made = node.with_children(map(self.value, node.children, needs_of_children(node, need), repeat(needs)))
        if isinstance(made, tree.RecordOf) and self.pruner.rewrites and _NONE in made.children:
            kept = {n: value for n, value in enumerate(made.children) if value is not _NONE}
            return tree.RecordOf(tuple([made.fields[n] for n in kept]), kept.values(), made.at)
        return _narrowed(made, need) if isinstance(made, FunctionCall) else made

    def call(self, node: ProcedureCall, need: Need, needs: Needs) -> Node:
        arguments = [*zip(node.keywords, node.children, strict=True)]
        typed = [(name, it) for name, it in arguments if isinstance(it, Constant) and isinstance(it.value, int)]
        defaults: dict[str, Node] = {name: it for name, it in typed if repr(it) == repr(node.routine.inputs[name])}
        pools = frozenset([name for name, it in arguments if (self.pools or it.random) and is_pool(it, self.pools)])
        routine = self.pruner.routine(node.routine, need, defaults, pools)
        given = {name: self.value(it, routine.input_needs.get(name, NOTHING), needs) for name, it in arguments}
        if self.pruner.rewrites and (inlined := _inlined(routine.body.children, given)):
            return inlined
        return ProcedureCall(routine, tuple(routine.inputs), [given[name] for name in routine.inputs], node.at)


def _either(a: Need, b: Need) -> Need:
    """The least that meets both needs."""
    if not a or not b or a == b:
        return a or b
    if isinstance(a, str) or isinstance(b, str):
        return ITEMS if {a, b} <= {*UNORDERED, TRUTH} else ALL
    return tuple(sorted(_merged(dict(a), dict(b)).items()))


def _merged(a: Needs, b: Needs) -> Needs:
    return {**a, **{key: _either(a.get(key, NOTHING), need) for key, need in b.items()}}


def _shallow(need: Need, depth: int = 3) -> Need:
    """Bounds the nesting, or `x = x.next` in a loop would deepen it for ever."""
    if isinstance(need, str) or not need:
        return need
    return tuple((key, _shallow(inner, depth - 1)) for key, inner in need) if depth else ALL


def _part_named(key: Node) -> str | None:
    """The field, or the position from the start, that a key stands for if it is constant."""
    if isinstance(key, Constant) and (type(key.value) is str or (type(key.value) is int and key.value >= 0)):
        return str(key.value)
    return None


def _never_falls_through(loop: tree.Loop) -> bool:
    """Is it a `while True` with no way to a `break`? What is needed only after it is then not needed before it."""
    return is_while_true(loop) and "after it" not in flow.live([loop], frozenset(["after it"]))


def _known(test: Node) -> bool | None:
    """The answer to a test of a game's switch or of a default, which no dice can change."""
    match test:
        case Constant():
            return bool(test.value)
        case tree.Comparison(operators=["==" | "!=" as operator], children=[Constant(value=a), Constant(value=b)]):
            return bool(a == b) == (operator == "==")
    return None


def _inlined(steps: Sequence[Node], given: dict[str, Node]) -> Node | None:
    """A short formula with the arguments written into it, if that repeats no work."""
    if not 0 < len(steps) < 5 or not isinstance(first := steps[0], (tree.Assign, tree.Return)):
        return None
    if any(it.random or it.risky for it in (*steps, *given.values())) or not given.keys() >= {*first.reads}:
        return None

    def change(node: Node) -> Node | None:
        if isinstance(node, tree.Field):
            return flow.field_of(node, flow.replaced(node.of, change))
        return given[node.name] if type(node) is Name else None

    made = flow.replaced(first.value, change)
    is_short = made.depth < 12 and cost(made) <= min(sum(map(cost, [first, *given.values()])), 80)
    if not is_short or any(type(it) is tree.Comprehension for it in made.walk()):
        return None
    return _inlined(steps[1:], given | {first.name: made}) if isinstance(first, tree.Assign) else made


def needs_of_children(node: Node, need: Need) -> Sequence[Need]:
    """What is needed of each child, in order. The list may be longer than there are children."""
    rest: list[Need] = [ALL] * len(node.children)
    match node:
        case tree.Arithmetic():
            return [need, need] if node.operator == "+" and need in UNORDERED else rest
        case tree.Comparison():
            return [ALL, ITEMS] if node.is_membership else rest
        case tree.Field():
            return [((node.name, ALL if need == TRUTH else need),)]
        case FunctionCall(name="simplest"):
            return [node.children[1].labels[0], ALL]
        case FunctionCall(name="pair_off"):
            return [ITEMS, ITEMS]
        case FunctionCall(name="cancel"):
            return [ITEMS if need in UNORDERED else ALL, ITEMS]
        case ProcedureCall(routine=PrunedRoutine() as routine):
            return [routine.input_needs.get(name, ALL) for name in node.keywords]
        case tree.Not() | tree.IfClause() | tree.If() | tree.While():
            return [TRUTH, *rest]
        case tree.Logic() if need == TRUTH:
            return [TRUTH, TRUTH]
        case FunctionCall():
            return [_need_of_first_argument(node, need), *rest]
        case tree.Index() if (part := _part_named(node.key)) is not None:
            return [((part, need),), ALL]
        case tree.Conditional():
            return [TRUTH, need, need]
        case tree.ListOf() | tree.RecordOf() if not isinstance(need, str):
            parts: Iterable[str | None] = node.fields if isinstance(node, tree.RecordOf) else map(str, range(len(rest)))
            return [need if part is None else dict(need).get(part, NOTHING) for part in parts]
        case tree.Comprehension() | tree.ForClause() if need in UNORDERED:
            return [ITEMS, *rest]
    return rest


def _need_of_first_argument(call: FunctionCall, need: Need) -> Need:
    only_parts, arguments = not isinstance(need, str), call.children
    match call.name:
        case "quietly":
            return need
        case "unpack" if only_parts:
            return need
        case "put" if only_parts and (part := _part_named(arguments[2])) is not None:
            # To change `team.captain.hp` there must still be a captain.
            return _either(need, ((part, ALL),)) if len(arguments) > 3 else need
        case "sum" | "max" | "min" if len(arguments) == 1:
            return call.name
        case "count" | "len" | "any" | "all" | "pick" | "shuffle" | "deal":
            return ITEMS
        case "keep_highest" | "keep_lowest" | "sets" | "straight" | "unique":
            return ITEMS
        case "without" | "reversed" | "sorted" if need in UNORDERED:
            return ITEMS
        case "sorted" if not {None, "by"} & {*call.keywords[1:]}:  # With `by`, ties keep their order.
            return ITEMS
    return ALL


def _narrowed(call: FunctionCall, need: Need) -> Node:
    """Tells a random function how little is wanted of it, in a last argument that only its exact version takes."""
    first, *others = call.children
    if call.name == "quietly":
        return first
    if call.name == "draw" and not isinstance(need, str) and not call.risky:
        return call.with_children([first, *(others or [Constant(0)]), Constant(tuple(dict(need)))])
    return call
