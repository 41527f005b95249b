"""What a tree may cost to run, and which checks on its values the compiler can leave out."""

from dicepress.resolver.syntax import tree
from dicepress.resolver.syntax.tree import Arithmetic, Constant, Node, calls, is_sum, whole_constant
from dicepress.resolver.values import Record

INLINE_DICE = 12
"""The most dice in one group that fast code rolls itself, without calling a function."""

_COUNTING = ("len", "count", "index")
_GIVING_WHOLE_NUMBERS = (*_COUNTING, "round_up", "round_down", "round_nearest", "isqrt")
_STEPS: dict[type[Node], int] = {
    tree.FunctionCall: 8,
    tree.ProcedureCall: 6,
    tree.RecordOf: 12,
    tree.ListOf: 6,
    tree.Template: 8,
    tree.Formatted: 6,
    tree.Comprehension: 12,
}


def cost(node: Node) -> int:
    """The steps that going through a node once may take. A loop pays for each of its rounds as it makes them."""
    steps, children = _STEPS.get(type(node), 1), node.children
    if not children:
        return steps
    match node:
        case Arithmetic():
            steps = 6 if node.operator in ("*", "%") else 1
        case tree.If():
            return cost(node.head) + max(cost(node.then), cost(node.otherwise))
        case tree.Say():
            return 0
        case tree.Loop():
            children = (node.head,)
        case tree.Dice():
            # Fast code rolls a few dice itself, so their steps must be counted here.
            steps = 8 + 3 * min(max(whole_constant(node.count) or 0, 2) - 2, INLINE_DICE) * (1 + bool(node.style.rule))
    return steps + sum(map(cost, children))


def is_small(node: Node) -> bool:
    """Is it sure to be a whole number that does not depend on the size of any variable's number?"""
    if isinstance(node, Constant):
        return type(node.value) is int
    if is_sum(node) or isinstance(node, tree.Negative):
        return all(map(is_small, node.children))
    return isinstance(node, (tree.Dice, tree.Comparison, tree.Not)) or calls(node, *_COUNTING)


def cannot_outgrow(node: Arithmetic) -> bool:
    """Adding a small number, however often, never reaches the limit on digits. So the result needs no check."""
    return is_small(node.right) or (node.operator != "//" and is_small(node.left))


def is_scalar(node: Node) -> bool:
    """Is it sure to be no list, record or long text? Those must be paid for when they are compared or stored."""
    match node:
        case Constant(value=value):
            return type(value) not in (tuple, Record) and (type(value) is not str or len(value) < 100)
        case Arithmetic(operator=operator):
            return any(map(is_small, node.children)) if operator == "+" else operator != "*"
    return isinstance(node, tree.Negative) or is_small(node) or calls(node, *_GIVING_WHOLE_NUMBERS)
