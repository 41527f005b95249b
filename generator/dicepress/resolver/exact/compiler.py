"""Compiles the parts of a planned procedure that roll no dice, for values that are used as keys of states."""

from collections.abc import Callable
from typing import Any

from dicepress.resolver.exact.distributions import certain, reduced
from dicepress.resolver.exact.flow import ITEMS, Packed, Python, Unchecked, Wait, always_jumps, live, replaced
from dicepress.resolver.exact.pools import unseen
from dicepress.resolver.exact.pools.readings import Sealed
from dicepress.resolver.exact.pools.steps import compared, distinct
from dicepress.resolver.exact.unbounded import extreme
from dicepress.resolver.runtime.compiler import Compiler
from dicepress.resolver.runtime.context import Context
from dicepress.resolver.runtime.errors import FAULTS, unset
from dicepress.resolver.runtime.functions import FUNCTIONS, how_many
from dicepress.resolver.syntax import tree
from dicepress.resolver.syntax.tree import Block, Constant, Name, Node, function_call
from dicepress.resolver.values import BOOL_KEYS, BoolKey, Fault, Record, as_key

_UNSET = object()
_SUMMARIES: dict[str, Callable[[tuple[int, ...]], int]] = {"sum": sum, "max": max, "min": min}


def _assigned(context: Context, value: Any, variable: str) -> Any:
    if value is _UNSET:
        raise Fault(unset(variable))
    return value


def _attempted(work_out: Callable[[], Any]) -> Any:
    try:
        return work_out()
    except FAULTS:
        return _UNSET


def _simplest(context: Context, value: Any, need: str) -> Any:
    """Cuts a list of whole numbers, texts or truths down to what is needed of it, so that more states merge."""
    if type(value) is not tuple or len(value) < 2:
        return value
    context.spend(10 + 3 * len(value))
    kinds = {*map(type, value)}
    if unseen.Unseen in kinds:
        hidden = [each for each in value if type(each) is unseen.Unseen]
        return (*_simplest(context, tuple([each for each in value if type(each) is not unseen.Unseen]), ITEMS), *hidden)
    if kinds == {int} and need != ITEMS:
        return (_SUMMARIES[need](value),)
    return tuple(sorted(value)) if kinds in ({int}, {str}, {BoolKey}) else value


def _records(context: Context, fields: tuple[str, ...], weights: dict[Any, int]) -> dict[Record, int]:
    context.spend(len(weights) * 4)
    return {context.listed(Record(zip(fields, values, strict=True))): weight for values, weight in weights.items()}


_GLOBALS: dict[str, Any] = {"BOOL_KEYS": BOOL_KEYS, "as_key": as_key, "records": _records, "reduced": reduced}
_GLOBALS |= {f"f{it.__name__}": it for it in (_assigned, _attempted, _simplest)}
_GLOBALS |= {f"f_unseen_{it.__name__}": it for it in (unseen.deal, unseen.faces, unseen.mapped, unseen.shuffle)}
_GLOBALS |= {
    "f_certain": lambda _, value: certain(value),
    "f_compared": compared,
    "f_distinct": distinct,
    "f_how_many": lambda _, n: how_many(n),
    "f_joined": unseen.joined,
    "f_max": extreme(FUNCTIONS["max"], max),
    "f_min": extreme(FUNCTIONS["min"], min),
    "f_sealed": Sealed.paid_for,
}


class ExactCompiler(Compiler):
    """Its code uses BOOL_KEYS for True and False, or states that differ only in True and 1 would be merged."""

    def __init__(self) -> None:
        super().__init__()
        self.globals |= _GLOBALS

    def body_of(self, routine: tree.Routine) -> Block:
        """The body, made sure to end in a `return` and to have a value in every variable."""
        steps = routine.body.children
        # A variable may go into a state before it has a value, so it gets a stand-in that cannot be used.
        if doubtful := live(steps).difference(routine.inputs):

            def guarded(node: Node) -> Node | None:
                if isinstance(node, Name) and node.name in doubtful:
                    return function_call("assigned", node, Constant(node.name), at=node.at)
                return None

            stand_ins = [tree.Assign(each, Constant(_UNSET)) for each in sorted(doubtful)]
            steps = (*stand_ins, *replaced(routine.body, guarded).children)
        return Block(steps if always_jumps(steps) else [*steps, tree.Return(Constant(None))])

    def constant(self, value: object) -> str:
        return super().constant(as_key(value))

    def statement(self, node: Node, indent: str) -> list[str]:
        match node:
            case Wait():
                states, key = f"S{node.stage}", self.value(node.state)
                return [f"{self.mark(node)}{indent}{states}[key] = {states}.get(key := {key}, 0) + {node.weight}"]
            case Python():
                return [self.mark(node) + indent + "\n".join(node.lines).replace("\n", "\n" + indent)]
        return super().statement(node, indent)

    def test(self, node: Node) -> str:
        if isinstance(node, tree.Logic):
            return f"({self.test(node.left)} {node.operator} {self.test(node.right)})"
        return super().value(node)

    def value(self, node: Node) -> str:
        if type(node) is Name:
            return self.variable(node.name)
        match node:
            case Constant():
                return self.constant(node.value)
            case Unchecked():
                return f"({self.value(node.left)} {node.operator} {self.value(node.right)})"
            case Packed():
                return f"({''.join([self.value(child) + ', ' for child in node.children])})"
            case tree.Comparison() | tree.Not() | tree.FunctionCall(name="any" | "all"):
                return f"BOOL_KEYS[{self.test(node)}]"
            case tree.FunctionCall(name="numbered", children=[numbering, state]):
                return f"{self.value(numbering)}({self.value(state)})"
            case tree.FunctionCall(name="attempted", children=[part]):
                return f"f_attempted(lambda: {self.value(part)})"
            case tree.FunctionCall(name="tally"):
                return self.unless_whole(self.value(node.children[0]), "tally")
            case tree.FunctionCall(name="lookup" | "rows"):
                return f"as_key(c.scanned({super().value(node)}))"
        return super().value(node)
