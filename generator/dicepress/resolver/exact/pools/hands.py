"""Writes out what is done with a short list of hands, hand by hand. A sweep can follow lists, but no list of lists."""

from collections.abc import Callable

from dicepress.resolver.exact import flow
from dicepress.resolver.exact.flow import replaced, unwrapped, writes
from dicepress.resolver.syntax import tree
from dicepress.resolver.syntax.tree import Assign, Constant, ForClause, ListOf, Node, calls


def opened(node: Node, is_hand: Callable[[Node], bool]) -> Node:
    """`[max(hand) for hand in [a, b]]` becomes `[max(a), max(b)]`, and `[a, b][0]` or `{x: a}.x` becomes `a`."""
    match node := node.with_children([opened(child, is_hand) for child in node.children]):
        case tree.FunctionCall(name="len", children=[of]) if not of.random:
            return node.with_children([_as_long(of)])
        case tree.Field(of=tree.RecordOf() as record) if not record.random:
            return flow.field_of(node, record)
        case tree.Index(of=of, key=Constant(value=int(n))) if any(map(is_hand, items := flow.items_of(of))):
            return items[n] if -len(items) <= n < len(items) else node
        case tree.Comprehension(children=[ForClause(target=each, items=of), *rest]) if items := flow.items_of(of):
            if any(map(is_hand, [*items, rest[-1]])) and not isinstance(rest[0], tree.IfClause):
                parts = [[replaced(part, flow.giving(each, item)) for part in rest] for item in items]
                made = flow.joined(map(node.with_children, parts)) if rest[1:] else ListOf(it for [it] in parts)
                return made if len(made.reads) < 200 else node
    return node


def _as_long(items: Node) -> Node:
    """A list of the same length that is not sorted, so that its length needs no look at its items."""
    if calls(inner := unwrapped(items), "sorted", "reversed"):
        return _as_long(inner.children[0])
    return flow.with_head(inner, _as_long(inner.of)) if isinstance(inner, tree.Slice) else items


def each_round(loop: tree.For, hands: list[Node]) -> list[Node]:
    """The rounds of a loop over these hands, one after another; or none, if it rolls dice or may skip any steps."""
    steps = tree.all_statements(loop.body.children)
    is_long = len(hands) * len(steps) > 100 or sum(isinstance(step, tree.Loop) for step in steps) > 1
    if is_long or loop.random or any(isinstance(step, (tree.Break, tree.Continue)) for step in steps):
        return []
    rounds = [(Assign(loop.name, tree.item(loop.head, n)), *loop.body.children) for n in range(len(hands))]
    return [step for each in rounds for step in each] if writes([loop]).isdisjoint(loop.head.reads) else []
