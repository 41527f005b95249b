"""The nodes that only the exact solver uses; which variables a piece of a procedure needs; and tools to rewrite it."""

from collections.abc import Callable, Iterable, Sequence
from itertools import count

from dicepress.resolver.exact.solver import RandomFunction
from dicepress.resolver.syntax import tree
from dicepress.resolver.syntax.tree import NOWHERE, Assign, Block, Compound, Constant, For, If, Name, Node, Spot

Names = frozenset[str]
_NUMBERS = count()


class Roll(tree.Group):
    """One outcome of a random function of the children."""

    random = True

    def __init__(self, function: RandomFunction, risky: bool, arguments: Iterable[Node], at: Spot) -> None:
        self.function, self.risky = function, risky
        self._hold((function, risky), tuple(arguments), at)


class Packed(tree.Group):
    """A plain tuple that the author never sees, so its size needs no check."""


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


def variable_set(step: Node) -> str | None:
    return step.name if isinstance(step, (Assign, For)) else None


def writes(body: Sequence[Node]) -> Names:
    return frozenset([step.name for step in tree.all_statements(body) if isinstance(step, (Assign, For))])


def is_while_true(loop: Node) -> bool:
    return isinstance(loop, tree.While) and isinstance(loop.head, Constant) and bool(loop.head.value)


def live(body: Sequence[Node], after: Names = frozenset(), at_break: Names = frozenset()) -> Names:
    """The variables whose present values may yet be read. `after` and `at_break` are those that the exits need."""
    for node in reversed(body):
        match node:
            case Assign():
                after = after - {node.name}
            case tree.Jump():
                after = at_break if isinstance(node, tree.Break) else frozenset()
            case If():
                after = live(node.then.children, after, at_break) | live(node.otherwise.children, after, at_break)
            case tree.Loop():
                inside = live(node.body.children, frozenset(), after) - {variable_set(node)}
                after = inside if is_while_true(node) else inside | after
        if node.children:
            after = after.union(node.children[0].reads)
    return after


def always_jumps(body: Sequence[Node]) -> bool:
    """Is it sure never to reach its end?"""
    return any(
        isinstance(node, tree.Jump) or (isinstance(node, If) and all(always_jumps(it.children) for it in node.blocks))
        for node in body
    )


def replaced(node: Node, change: Callable[[Node], Node | None]) -> Node:
    """The tree with each outermost part for which `change` gives a node swapped for that node."""
    if made := change(node):
        return made
    return node.with_children([replaced(child, change) for child in node.children]) if node.children else node


def with_blocks(step: Node, change: Callable[[Sequence[Node]], Iterable[Node]]) -> Node:
    """The statement with each of its blocks changed, if it has any."""
    if not isinstance(step, Compound):
        return step
    return step.with_children([step.head, *(Block(change(block.children)) for block in step.blocks)])


def with_head(step: Node, head: Node) -> Node:
    """The statement with another first child: the value that it assigns or returns, its test, or its list."""
    return step.with_children([head, *step.children[1:]])
