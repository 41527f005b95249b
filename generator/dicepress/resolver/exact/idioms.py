"""Rewrites some habits of programmers, which go through a pool item by item, as questions about the whole pool."""

from collections.abc import Collection, Mapping

from dicepress.resolver.exact import flow
from dicepress.resolver.exact.flow import UNORDERED, is_name, live, new_name, variable_set, writes
from dicepress.resolver.syntax import tree
from dicepress.resolver.syntax.tree import Arithmetic, Assign, Block, Comparison, Constant, For, ListOf, Name, Node
from dicepress.resolver.syntax.tree import function_call as call


def as_slice(step: Node, needs: Mapping[str, object]) -> Block | None:
    """A loop of just `dice = without(dice, min(dice))` as a slice, if the order of the rest is not needed."""
    steps = [it for it in step.body.children if type(it) is not tree.Say] if isinstance(step, tree.Loop) else []
    if len(steps) != 1 or not isinstance(drop := steps[0], Assign) or not tree.calls(drop.value, "without"):
        return None
    dice, end = drop.value.children
    is_drop = is_name(dice, drop.name) and tree.calls(end, "min", "max") and repr(end.children) == repr((dice,))
    if not is_drop or needs.get(drop.name) not in UNORDERED or step.random:
        return None
    lowest, size = tree.calls(end, "min"), call("len", dice)
    match step:
        case For(head=tree.FunctionCall(name="range", children=[rounds], risky=False)) if step.name not in needs:
            count = call("max", Constant(0), rounds)
        case tree.While(head=Comparison(operators=[">"], children=[first, kept], risky=False)):
            # Of items that tie, such as True and 1, the last ones stay.
            keep = call("reversed", call("keep_highest" if lowest else "keep_lowest", call("reversed", dice), kept))
            is_until_so_many = repr(first) == repr(size) and drop.name not in kept.reads
            return Block([Assign(drop.name, keep)]) if is_until_so_many else None
        case _:
            return None
    in_order = tree.FunctionCall("sorted", (None, "reverse"), False, [dice, Constant(not lowest)], step.at)
    rest = tree.Slice(in_order, count, Constant(None), step.at)
    return Block([flow.failing_if_fewer(dice, count), Assign(drop.name, rest)])


def counted_after(loop: Node, needed: Collection[str], whole: Block) -> Block | None:
    """A `for` that ends in `counts[key] += 1`, where `counts` is a list, notes its keys and counts them after."""
    if not isinstance(loop, For):
        return None
    match body := [step for step in loop.body.children if type(step) is not tree.Say]:
        case [*first, Assign(name=name, value=tree.FunctionCall(name="put", children=[counts, new, Name() as key]))]:
            is_count = repr(new) == repr(Arithmetic("+", tree.Index(Name(name), key), Constant(1)))
        case _:
            return None
    # Each round must stand alone, or its key could not go into the list unseen.
    is_plain = all(isinstance(step, Assign) for step in body) and name not in (loop.name, *writes(first))
    is_plain = is_plain and writes(first).isdisjoint(live(body))
    if not (is_count and is_plain and name in needed) or Block([loop.head, *body]).reads.count(name) > 2:
        return None
    values = [step.children[0] for step in tree.all_statements(whole.children) if variable_set(step) == name]
    if not any(isinstance(value, (ListOf, tree.Comprehension, Arithmetic)) for value in values):
        return None  # It may well be a record.
    # The checker gives a key that has to be worked out a variable of its own, just before.
    value = first.pop().children[0] if key.name[0] == "$" else key
    keys, places = Name(new_name()), call("range", call("len", call("items", counts)))
    listing = Assign(keys.name, Arithmetic("+", keys, ListOf([value])))
    place, each = tree.Local(new_name(), places, loop.at), tree.Local(new_name(), keys, loop.at)
    is_stray = tree.IfClause(Comparison(("not in",), [each, places]))
    before, more = tree.Index(counts, place), call("count", keys, place)
    total = tree.Conditional(more, Arithmetic("+", before, more), before, loop.at)
    steps = [
        Assign(keys.name, ListOf()),
        loop.with_children([loop.head, Block([*first, listing])]),
        flow.failing_if(tree.Comprehension([tree.ForClause(each, keys, loop.at), is_stray, each])),
        Assign(name, tree.Comprehension([tree.ForClause(place, places, loop.at), total])),
    ]
    return Block(steps)
