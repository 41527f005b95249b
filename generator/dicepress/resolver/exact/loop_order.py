"""Tells which `for` loops give the same result whatever the order of their list."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence

from dicepress.resolver.exact.flow import is_name, jumps_out, live, unwrapped, writes
from dicepress.resolver.runtime.costs import is_small
from dicepress.resolver.syntax import tree
from dicepress.resolver.syntax.tree import Assign, Block, Comparison, Constant, For, If, Node, all_statements

Change = tuple[str, str, int]
"""A variable, the way in which a statement changes it, and how often the statement must read it to do so."""


def ignores_order(loop: For, whole: Block, needed: Collection[str], unordered: Collection[str]) -> bool:
    """Is each variable that outlasts a round changed in just one way, in which the rounds can be swapped?

    `whole` is the procedure. The `needed` variables outlast a round, and of the `unordered` no order is needed.
    """
    changed, stops = writes([loop]), [it for it in jumps_out(loop.body.children) if not isinstance(it, tree.Continue)]
    if loop.body.risky or loop.name in needed:
        return False
    if only_test(loop):
        return True
    if stops and (stops[1:] or not isinstance(stops[0], tree.Return) or changed.intersection(stops[0].reads)):
        return False
    ways, reads = dict[str, set[str]](), Counter(loop.body.reads)
    for variable, way, count in _changes(loop.body.children, whole, unordered):
        ways.setdefault(variable, set()).add(way)
        reads[variable] -= count
    return all(len(ways[it]) == 1 and "" not in ways[it] and not reads[it] for it in changed if it in needed)


def only_test(loop: For) -> Node | None:
    """The test of a loop that does the same for each item that passes it, and nothing for the others."""
    match loop.body.children:
        case [If(head=test, then=then, otherwise=Block(children=[]))] if loop.name not in then.reads:
            return None if test.random or writes(then.children).intersection(test.reads) else test
    return None


def _changes(body: Sequence[Node], whole: Block, unordered: Collection[str]) -> Iterator[Change]:
    for step in body:
        if isinstance(step, Assign):
            yield step.name, *_way(step.name, unwrapped(step.value), whole, step.name in unordered)
        elif isinstance(step, If) and (change := _guarded_change(step)):
            yield change
        elif isinstance(step, tree.Compound):
            yield from [(step.name, "", 0)] if isinstance(step, For) else ()
            for block in step.blocks:
                yield from _changes(block.children, whole, unordered)


def _way(variable: str, value: Node, whole: Block, is_unordered: bool) -> tuple[str, int]:
    """The way is "" unless it is one that can be done in any order."""
    match value:
        case Constant():
            return repr(value), 0
        case tree.FunctionCall(name="min" | "max", keywords=keywords) if len(keywords) > 1 and not any(keywords):
            return value.name * any(is_name(each, variable) for each in value.children), 1
        case tree.FunctionCall(name="put", children=[first, tree.Arithmetic(operator="+" | "-") as new, key]):
            is_count = repr(new.left) == repr(tree.Index(first, key)) and is_small(new.right) and not key.random
            return "count" * (is_count and is_name(first, variable)), 2
    added = list[Node]()
    while tree.is_sum(value):
        added.append(value.right)
        value = value.left
    if not added or not is_name(value, variable):
        return "", 0
    if any(isinstance(each, (tree.ListOf, tree.Comprehension)) for each in added):
        return "join" * is_unordered, 1
    return "add" * (any(map(is_small, added)) or _is_number(variable, whole)), 1


def _guarded_change(step: If) -> Change | None:
    """`if x > best: best = x`, with any other tests joined by `and`."""
    match step.then.children, step.otherwise.children:
        case [Assign(name=variable, value=value)], [] if not step.random:
            tests, value = [step.head], unwrapped(value)
        case _:
            return None
    for test in tests:
        match test:
            case tree.Logic(operator="and"):
                tests += test.children
            case Comparison(operators=[operator], children=sides) if operator[0] in "<>":
                low, high = sides if operator[0] == "<" else sides[::-1]
                for way, old, new in (("max", low, high), ("min", high, low)):
                    if is_name(old, variable) and repr(new) == repr(value):
                        return variable, way, 1
    return None


def _is_number(variable: str, whole: Block) -> bool:
    """Is it only ever given a whole number and then added to? Text that is added to depends on the order."""
    steps = [it for it in all_statements(whole.children) if isinstance(it, (Assign, For)) and it.name == variable]
    for step in steps:
        value = step.children[0]
        while tree.is_sum(value):
            value = value.left
        # `a, b = 0, 0` goes through variables of the checker's own, which are given one value only.
        is_held = isinstance(value, tree.Name) and value.name[0] == "$" and value.name != variable
        if isinstance(step, For) or not (
            is_small(value) or is_name(value, variable) or (is_held and _is_number(value.reads[0], whole))
        ):
            return False
    return variable not in live(whole.children)
