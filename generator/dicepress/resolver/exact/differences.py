"""Rewritings that replace two numbers by the gap between them, so that one number is followed and not every pair."""

from collections.abc import Callable

from dicepress.resolver.exact.flow import Names, is_name, new_name, replaced, terms, writes
from dicepress.resolver.syntax import tree
from dicepress.resolver.syntax.tree import Arithmetic, Assign, Block, Comparison, Constant, Name, Node, is_sum

Path = tuple[str, ...]
"""A variable and then any fields: ("home", "score") for `home.score`."""
Pair = tuple[Path, Path]


def _path(node: Node) -> Path | None:
    if isinstance(node, tree.Field):
        return (inner := _path(node.of)) and (*inner, node.name)
    return (node.name,) if isinstance(node, Name) else None


def _operands(node: Node) -> Pair | None:
    """The two variables, or their fields, that this compares or subtracts."""
    subtracts = isinstance(node, Arithmetic) and node.operator == "-"
    if subtracts or (isinstance(node, Comparison) and len(node.children) == 2 and not node.is_membership):
        a, b = map(_path, node.children)
        if a and b and a[0] != b[0]:
            return a, b
    return None


def _implies_numbers(node: Node) -> bool:
    """A test of equality alone may well be one of texts, which have no gap."""
    return not isinstance(node, Comparison) or node.operators[0] not in ("==", "!=")


def _gap(node: Node) -> Node:
    return Arithmetic("-", node.children[0], node.children[1], node.at)


def _using_gap(pair: Pair, gap: str, changed: list[Node]) -> Callable[[Node], Node | None]:
    """A change that turns `a > b` into `gap > 0` and `b - a` into `0 - gap`, and lists the nodes that it changed."""

    def change(node: Node) -> Node | None:
        if (found := _operands(node)) not in (pair, pair[::-1]):
            return None
        changed.append(node)
        if found == pair and isinstance(node, Arithmetic):
            return Name(gap)
        return node.with_children([Name(gap), Constant(0)] if found == pair else [Constant(0), Name(gap)])

    return change


def by_difference(steps: list[Node], after: Names) -> list[Node]:
    """Two results that are only ever compared or subtracted matter only through their difference."""
    rolled: set[str] = set()
    for n, step in enumerate(steps):
        if len(rolled.intersection(step.reads)) > 1:
            for node in step.walk():
                pair = _operands(node)
                if pair and {pair[0][0], pair[1][0]} <= rolled - after and (rest := _from_gap(node, pair, steps[n:])):
                    return [*steps[:n], rest[0], *by_difference(rest[1:], after)]
        if isinstance(step, Assign) and (step.random or rolled.intersection(step.reads)):
            rolled.add(step.name)
    return steps


def _from_gap(first: Node, pair: Pair, steps: list[Node]) -> list[Node] | None:
    """The steps, led by one that works out the gap; or None if they use the pair in any other way."""
    gap, changed, both = new_name(), list[Node](), {pair[0][0], pair[1][0]}
    rest = replaced(Block(steps), _using_gap(pair, gap, changed))
    if not any(map(_implies_numbers, changed)) or both.intersection(rest.reads) or both & writes(steps):
        return None
    return [Assign(gap, _gap(first)), *rest.children]


def as_one_total(steps: list[Node]) -> list[Node]:
    """Two running totals that are only ever compared become one: the lead of the first."""
    totals = {it.name for it in tree.all_statements(steps) if isinstance(it, Assign) and it.name in it.reads}
    for node in Block(steps).walk() if len(totals) > 1 else ():
        if node.depth == 2 and totals.issuperset(node.reads) and (pair := _operands(node)):
            return _with_lead(node, pair, steps)
    return steps


def _with_lead(first: Node, pair: Pair, steps: list[Node]) -> list[Node]:
    lead, both = new_name(), (pair[0][0], pair[1][0])
    compared = _using_gap(pair, lead, [])

    def change(node: Node) -> Node | None:
        if (
            isinstance(node, Assign)
            and node.name in both
            and is_sum(sum_ := node.value)
            and is_name(sum_.left, node.name)
        ):
            operator = "+" if (sum_.operator == "+") == (node.name == both[0]) else "-"
            return Assign(lead, Arithmetic(operator, Name(lead), replaced(sum_.right, change), sum_.at))
        return compared(node)

    # The lead takes over after the last step that still needs either total by itself.
    changed = [replaced(step, change) for step in steps]
    start = max((n + 1 for n, step in enumerate(changed) if {*step.reads, *writes([step])} & {*both}), default=0)
    if lead not in writes(changed[start:]):
        return steps
    return [*steps[:start], Assign(lead, _gap(first)), *changed[start:]]


def compared_by_difference(node: Node) -> Node:
    """`3d6 > 2d8` becomes `3d6 - 2d8 > 0`, since rolls are subtracted much faster than they are paired."""
    if not isinstance(node, Comparison) or node.is_membership or [it.random for it in node.children] != [True, True]:
        return node
    if _implies_numbers(node) or any(isinstance(term, tree.Dice) for _, term in terms(node.children[0])):
        return node.with_children([_gap(node), Constant(0)])
    return node
