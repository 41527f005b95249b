"""Writes out as a `for` whatever else goes through a pool in order: a comprehension, `index`, or a `while` that counts.

The rest of the solver then has one form of loop to deal with.
"""

from collections.abc import Callable, Container, Sequence
from functools import partial

from dicepress.resolver.exact import flow
from dicepress.resolver.exact.flow import new_name, replaced, with_blocks, writes
from dicepress.resolver.exact.positions import offset
from dicepress.resolver.exact.spotting import is_pool
from dicepress.resolver.syntax import tree
from dicepress.resolver.syntax.tree import Assign, Block, Comparison, Constant, For, If, ListOf, Name, Node, calls
from dicepress.resolver.syntax.tree import function_call as call


def with_plain_loops(body: Sequence[Node], pools: Container[str]) -> list[Node]:
    made = list[Node]()
    for step in body:
        step = with_blocks(step, partial(with_plain_loops, pools=pools))
        if isinstance(step, tree.While):
            step = _counted(step, made, pools) or step
        elif isinstance(step, (Assign, tree.Return, If, For)):
            step = flow.with_head(step, replaced(step.children[0], partial(_moved, before=made, pools=pools)))
        made.append(step)
    return [_by_position(step, pools) or step for step in made]


def _by_position(loop: Node, pools: Container[str]) -> Node | None:
    """A loop over a `zip` of one pool with itself, as in `zip(dice, dice[1:])`, or with lists that are no pools."""
    if not isinstance(loop, For) or not calls(loop.head, "zip") or loop.head.random:
        return None
    lists = [each if is_pool(each, pools) else call("items", each) for each in loop.head.children]
    place = Name(new_name())
    items = [_item_at(each, place) for each in lists]
    own = [item.of for item in items if is_pool(item.of, pools)]
    if len({*map(repr, own)}) != 1 or type(own[0]) is not Name or writes([loop]).intersection(loop.head.reads):
        return None
    size = call("min", ListOf([call("len", each) for each in lists]))
    return For(place.name, call("range", size), Block([Assign(loop.name, ListOf(items)), *loop.body.children]), loop.at)


def _item_at(items: Node, place: Node) -> tree.Index:
    """The item of `dice[1:]` at i is `dice[i + 1]`."""
    match items:
        case tree.Slice(children=[whole, Constant(value=None | int() as start), _]) if (start or 0) >= 0:
            return tree.Index(whole, flow.joined([place, Constant(start or 0)]), items.at)
    return tree.Index(items, place, items.at)


def _moved(node: Node, before: list[Node], pools: Container[str]) -> Node | None:
    """The variable in which a loop, added to `before`, leaves the expression's value."""
    match node:
        case tree.FunctionCall(name="index", children=[items, Constant() | Name() as wanted]) if is_pool(items, pools):
            place, found, each = (Name(new_name()) for _ in range(3))
            stop = Block([Assign(found.name, Constant(1)), tree.Break()])
            onward = Block([Assign(place.name, flow.joined([place, Constant(1)]))])
            search = For(each.name, items, Block([If(Comparison(("==",), [each, wanted]), stop, onward)]), node.at)
            before += [Assign(place.name, Constant(0)), Assign(found.name, Constant(0)), search]
            before.append(flow.failing_if(tree.Not(found)))
            return place
        case tree.Comprehension() if _goes_in_order(node, pools):
            made = Name(new_name())
            before += [Assign(made.name, ListOf()), *_steps(node.children, made)]
            return made
        # The other parts of these may be skipped, so they stay where they are.
        case tree.Comprehension() | tree.Conditional() | tree.Logic():
            return flow.with_head(node, replaced(node.children[0], partial(_moved, before=before, pools=pools)))
    return None


def _goes_in_order(node: tree.Comprehension, pools: Container[str]) -> bool:
    """Does it go through pools side by side, or by position?"""
    first, *rest = node.children
    items = first.children[0]
    if calls(items, "zip", "enumerate"):
        return any(is_pool(each, pools) for each in items.children)
    parts = [it for it in Block(rest).walk() if isinstance(it, (tree.Index, tree.Slice)) and is_pool(it.of, pools)]
    return calls(items, "range") and any(flow.has_free_locals(key) for it in parts for key in it.children[1:])


def _steps(parts: Sequence[Node], made: Name) -> list[Node]:
    """A comprehension's clauses and item as statements that add to a list."""
    first, *rest = parts
    match first:
        case tree.IfClause():
            return [If(first.value, Block(_steps(rest, made)), Block(), first.at)]
        case tree.ForClause(target=local, items=items):
            each = Name(new_name())
            inner = _steps([replaced(part, flow.giving(local, each)) for part in rest], made)
            if type(items) is ListOf and len(items.children) == 1:
                return [Assign(each.name, items.children[0]), *inner]
            return [For(each.name, items, Block(inner), first.at)]
    return [Assign(made.name, flow.joined([made, ListOf([first])]))]


def _counted(loop: tree.While, before: Sequence[Node], pools: Container[str]) -> Node | None:
    """`while i < stop:`, where each round adds to i, as a `for` that leaves out the positions that i passes over."""
    test, body = loop.head, loop.body
    while isinstance(test, tree.Logic) and test.operator == "and":
        body = Block([If(test.right, body, Block([tree.Break()]), loop.at)])
        test = test.left
    if not (isinstance(test, Comparison) and test.operators == ("<",) and len(test.children[0].reads) == 1):
        return None
    (left, stop), i, place = test.children, Name(test.reads[0]), Name(new_name())
    last_set = next((step for step in reversed(before) if i.name in writes([step])), None)
    start = tree.whole_constant(last_set.value) if isinstance(last_set, Assign) else None
    moves = [step for step in tree.all_statements([loop]) if flow.variable_set(step) == i.name]
    if start is None or (ahead := offset(left, i)) is None or not all(map(flow.counts_up, moves)):
        return None

    def by_place(node: Node) -> Node | None:
        is_item = isinstance(node, tree.Index) and is_pool(node.of, pools)
        return replaced(node, flow.swapping({i.name: place})) if is_item else None

    rounds = _until_a_move(body, moves, partial(replaced, change=by_place))
    if not rounds or place.name not in rounds.reads or stop.random or writes([loop]).intersection(stop.reads):
        return None
    if [repr(flow.appended(move)) for move in moves] != [repr(Constant(1))]:
        rounds = Block([If(Comparison(("==",), [i, place]), rounds, Block())])
    last = tree.Arithmetic("-", stop, Constant(ahead)) if ahead else stop
    return For(place.name, call("range", Constant(start), last, at=loop.at), rounds, loop.at)


def _until_a_move(body: Block, moves: list[Node], change: Callable[[Node], Node]) -> Block | None:
    """The block, changed as far as the first of the moves on each path. None if a round may end with no move."""
    steps = body.children
    for n, step in enumerate(steps):
        if step in moves or isinstance(step, (tree.Break, tree.Return)):
            return Block([*map(change, steps[: n + 1]), *steps[n + 1 :]])
        if any(it in moves or isinstance(it, tree.Continue) for it in tree.all_statements([step])):
            if not isinstance(step, If):
                return None
            then, otherwise = (_until_a_move(block, moves, change) for block in step.blocks)
            if not (then and otherwise):
                return None
            return Block([*map(change, steps[:n]), If(change(step.head), then, otherwise, step.at), *steps[n + 1 :]])
    return None
