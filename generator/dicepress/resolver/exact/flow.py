"""The nodes that only the exact solver uses; which variables a piece of a procedure needs; and tools to rewrite it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial, reduce
from itertools import count
from typing import NamedTuple, TypeVar

from dicepress.resolver.exact.solver import RandomFunction
from dicepress.resolver.syntax import tree
from dicepress.resolver.syntax.tree import NOWHERE, Assign, Block, Compound, Constant, For, If, Name, Node, Spot

Names = frozenset[str]
N = TypeVar("N", bound=Node)
_NUMBERS = count()
_MOST_ITEMS = 26
"""The longest list, or loop, that is written out item by item."""

# How much of a value may be needed. `pruning` works it out.
ALL = "all"
ITEMS = "items"
"""Which items a list holds, but not their order."""
UNORDERED = (ITEMS, "sum", "max", "min")
TRUTH = "truth"
"""Only whether it counts as true, which for a list is whether it has any items."""


class Roll(tree.Group):
    """One outcome of a random function of the children."""

    random = True

    def __init__(self, function: RandomFunction, risky: bool, arguments: Iterable[Node], at: Spot) -> None:
        self.function, self.risky = function, risky
        self._hold((function, risky), tuple(arguments), at)


class Packed(tree.Group):
    """A plain tuple that the author never sees, so its size needs no check."""


class Unchecked(tree.Arithmetic):
    """A sum of numbers in a round of a loop. It needs no check on its size, since `chains` watches the states."""


class Exit(Node):
    """Leaves a loop by one of its numbered ways out."""

    def __init__(self, way: int) -> None:
        self.way, self.labels = way, (way,)


class Python(tree.Jump):
    """Lines of finished code."""

    def __init__(self, lines: list[str], at: Spot) -> None:
        self.lines, self.at = lines, at


class Wait(Node):
    """Adds a weight, given as code, to a state that waits for a later stage. Stage 0 gathers the results."""

    def __init__(self, stage: int, weight: str, state: Node, at: Spot = NOWHERE) -> None:
        self.stage, self.weight, self.state = stage, weight, state
        self._hold((stage, weight), (state,), at)


def roll_for(node: Node, function: RandomFunction, arguments: Iterable[Node]) -> Roll:
    """A roll that stands in for a node."""
    return Roll(function, node.risky, arguments, node.at)


def new_name() -> str:
    """A variable's name that neither an author nor the checker can have used."""
    return f"${next(_NUMBERS)}$"


def is_name(node: Node | None, name: str) -> bool:
    return isinstance(node, Name) and node.name == name


def simplest(value: Node, need: object) -> Node:
    """Marks a list whose order is not needed. When it is run, it is cut down to the need, so that more states merge."""
    if need not in UNORDERED or tree.calls(value, "simplest"):
        return value
    return tree.function_call("simplest", value, Constant(need), at=value.at)


def unwrapped(value: Node) -> Node:
    return unwrapped(value.children[0]) if tree.calls(value, "simplest") else value


def items_of(node: Node) -> list[Node]:
    """The items of a short list, if each can be named without running anything."""
    node = unwrapped(node)
    ends = [n for n in map(tree.whole_constant, node.children) if n is not None]
    if tree.calls(node, "range") and len(ends) == len(node.children) < 3 and not any(node.keywords):
        return [] if range(*ends)[_MOST_ITEMS:] else [*map(Constant, range(*ends))]
    lists = [unwrapped(term) if sign > 0 else node for sign, term in terms(node)]
    items = [item for each in lists for item in each.children]
    is_plain = all(type(each) is tree.ListOf for each in lists) and not (node.random or node.risky)
    return items if is_plain and len(items) <= _MOST_ITEMS else []


def field_of(field: tree.Field, record: Node) -> Node:
    """That field of another record. If the record is written out, it need not be made."""
    if type(record) is tree.RecordOf and field.name in record.fields and None not in record.fields and not record.risky:
        return record.children[record.fields.index(field.name)]
    return field.with_children([record])


def appended(step: Node) -> Node | None:
    """The `more` of `x += more`."""
    if isinstance(step, Assign) and isinstance(value := unwrapped(step.value), tree.Arithmetic):
        return value.right if value.operator == "+" and is_name(value.left, step.name) else None
    return None


def less(variable: str, count: Node) -> Node:
    """A step that takes so many items off the front of a list."""
    return Assign(variable, tree.Slice(Name(variable), count, Constant(None), count.at))


def counts_up(step: Node) -> bool:
    """Is it the likes of `n += 1`?"""
    return (tree.whole_constant(appended(step) or step) or 0) > 0


def terms(node: Node, sign: int = 1) -> list[tuple[int, Node]]:
    """The parts of a sum, each with its sign."""
    if not tree.is_sum(node):
        return [(sign, node)]
    return terms(node.left, sign) + terms(node.right, sign if node.operator == "+" else -sign)


def joined(parts: Iterable[Node]) -> Node:
    return reduce(partial(tree.Arithmetic, "+"), parts)


def failing_if(test: Node) -> Node:
    """Stops a rewritten plan where it would differ from the steps as written. The plain plan then takes over."""
    return If(test, Block([tree.Fail(Constant(""))]), Block())


def failing_if_fewer(items: Node, count: Node) -> Node:
    return failing_if(tree.Comparison(("<",), [tree.function_call("len", items), count]))


def variable_set(step: Node) -> str | None:
    return step.name if isinstance(step, (Assign, For)) else None


def writes(body: Sequence[Node]) -> Names:
    return frozenset([step.name for step in tree.all_statements(body) if isinstance(step, (Assign, For))])


def has_free_locals(node: Node) -> bool:
    """Does it read the variable of a comprehension that it is only a part of?"""
    parts = [*node.walk()]
    bound = {part.target.labels for part in parts if isinstance(part, tree.ForClause)}
    return any(isinstance(part, tree.Local) and part.labels not in bound for part in parts)


def is_while_true(loop: Node) -> bool:
    return isinstance(loop, tree.While) and isinstance(loop.head, Constant) and bool(loop.head.value)


def live(
    body: Sequence[Node], after: Names = frozenset(), at_break: Names = frozenset(), at_continue: Names = frozenset()
) -> Names:
    """The variables whose present values may yet be read. The other inputs are those that the exits need."""
    for node in reversed(body):
        match node:
            case Assign():
                after = after - {node.name}
            case tree.Break():
                after = at_break
            case tree.Jump():
                after = at_continue if type(node) is tree.Continue else frozenset()
            case If():
                then, otherwise = (live(block.children, after, at_break, at_continue) for block in node.blocks)
                after = then | otherwise
            case tree.Loop():
                inside = live(node.body.children, frozenset(), after) - {variable_set(node)}
                after = inside if is_while_true(node) else inside | after
        if node.children:
            after = after.union(node.children[0].reads)
    return after


class Exits(NamedTuple):
    """The variables that are needed after each way out of a block."""

    at_end: Names = frozenset()
    at_break: Names = frozenset()
    at_continue: Names = frozenset()

    def live(self, body: Sequence[Node]) -> Names:
        return live(body, *self)

    def inside(self, step: Node) -> "Exits":
        """Those of a statement's blocks, if these are the statement's own."""
        if not isinstance(step, tree.Loop):
            return self
        again = self.live([with_head(step, Block()) if isinstance(step, For) else step])
        return Exits(again, self.at_end, again)


def always_jumps(body: Sequence[Node]) -> bool:
    """Is it sure never to reach its end?"""
    return any(
        isinstance(node, tree.Jump) or (isinstance(node, If) and all(always_jumps(it.children) for it in node.blocks))
        for node in body
    )


def jumps_out(body: Sequence[Node]) -> list[Node]:
    """The statements that may leave some steps early. A `break` or `continue` of an inner loop does not."""
    found = list[Node]()
    for step in body:
        inner = (
            [jump for block in step.blocks for jump in jumps_out(block.children)] if isinstance(step, Compound) else []
        )
        found += [step] if isinstance(step, tree.Jump) else [it for it in inner if it.children or isinstance(step, If)]
    return found


def replaced(node: Node, change: Callable[[Node], Node | None]) -> Node:
    """The tree with each outermost part for which `change` gives a node swapped for that node."""
    if made := change(node):
        return made
    return node.with_children([replaced(child, change) for child in node.children]) if node.children else node


def swapping(values: Mapping[str, Node]) -> Callable[[Node], Node | None]:
    """A change that puts these values in place of their variables."""
    return lambda node: values.get(node.name) if type(node) is Name else None if values.keys() & node.reads else node


def giving(local: Node, value: Node) -> Callable[[Node], Node | None]:
    """A change that puts a value in place of a comprehension's variable."""
    return lambda node: value if type(node) is tree.Local and node.labels == local.labels else None


def with_blocks(step: N, change: Callable[[Sequence[Node]], Iterable[Node]]) -> N:
    """The statement with each of its blocks changed, if it has any."""
    if not isinstance(step, Compound):
        return step
    return step.with_children([step.head, *(Block(change(block.children)) for block in step.blocks)])


def with_head(step: N, head: Node) -> N:
    """The statement with another first child: the value that it assigns or returns, its test, or its list."""
    return step.with_children([head, *step.children[1:]])
