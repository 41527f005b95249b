"""Tells which expressions and variables are, most likely, pools: lists of things that were rolled or dealt.

A record that holds one counts too, and so does each of its fields. A wrong guess costs work, but changes no result.
"""

from collections.abc import Container, Iterable
from functools import lru_cache

from dicepress.resolver.exact import flow
from dicepress.resolver.syntax import tree
from dicepress.resolver.syntax.tree import Assign, Block, ListOf, Node, all_statements, calls

SOURCES = ("faces", "shuffle", "deal")
"""The functions that roll or deal a list."""
LIST_FUNCTIONS = ("sorted", "reversed", "without", "keep_highest", "keep_lowest", "cancel", "unique", "sets")
"""The functions that make one list from another."""
_RESULT = "$result"
"""Stands, among the variables, for what a procedure returns."""


def is_pool(node: Node, pools: Container[str]) -> bool:
    """`pools` are the variables that hold one."""
    match node := flow.unwrapped(node):
        case tree.Name():
            return node.name in pools
        case tree.ProcedureCall():
            given = zip(node.keywords, node.children, strict=True)
            return _gives_pool(node.routine, frozenset([name for name, each in given if is_pool(each, pools)]))
        case tree.Arithmetic(operator="+"):
            return is_pool(node.left, pools) or is_pool(node.right, pools)
        case tree.RecordOf():
            return any(is_pool(each, pools) for each in node.children)
        case tree.Slice() | tree.Comprehension() | tree.ForClause() | tree.Field():
            return is_pool(node.children[0], pools)
        case tree.FunctionCall(name=name):
            return name in SOURCES or (name in LIST_FUNCTIONS and is_pool(node.children[0], pools))
    return isinstance(node, ListOf) and node.random


def pools_in(body: Block, inputs: Iterable[str] = ()) -> set[str]:
    """The variables that hold a pool, given the inputs that do."""
    pools, sure = set(inputs), set(inputs)
    for step in all_statements(body.children) if pools or body.random else ():
        if isinstance(step, Assign) or (isinstance(step, tree.Return) and not isinstance(step.value, tree.Field)):
            name = step.name if isinstance(step, Assign) else _RESULT
            if is_pool(step.value, sure):
                sure.add(name)
            # A list that is added to may well get dice. That is too little reason to follow a whole record.
            is_likely = items_appended(step) or (type(step.value) is not tree.RecordOf and is_pool(step.value, pools))
            if name in sure or is_likely:
                pools.add(name)
    return pools


def has_pools(node: Node) -> bool:
    """Is a pool made anywhere in it?"""
    if not node.random or isinstance(node, ListOf) or calls(node, *SOURCES):
        return node.random
    if isinstance(node, tree.Loop) and any(map(items_appended, all_statements(node.body.children))):
        return True
    return (isinstance(node, tree.ProcedureCall) and _gives_pool(node.routine, frozenset())) or any(
        map(has_pools, node.children)
    )


def items_appended(step: Node) -> ListOf | None:
    """The list in `x += […]`."""
    more = flow.appended(step)
    return more if isinstance(more, ListOf) else None


@lru_cache(maxsize=1024)  # Or procedures that each call the next a few times would take exponential time.
def _gives_pool(routine: tree.Routine, inputs: frozenset[str]) -> bool:
    """`inputs` are those that are given one."""
    return _RESULT in pools_in(routine.body, inputs)
