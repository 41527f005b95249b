"""Rewrites some habits of programmers, which go through a pool item by item, as questions about the whole pool."""

from collections.abc import Collection, Mapping

from dicepress.resolver.exact import flow
from dicepress.resolver.exact.flow import ITEMS, UNORDERED, is_name, live, new_name, variable_set, writes
from dicepress.resolver.syntax import tree
from dicepress.resolver.syntax.tree import Arithmetic, Assign, Block, Comparison, Constant, For, If, ListOf, Name, Node
from dicepress.resolver.syntax.tree import function_call as call


def as_slice(loop: Node, needs: Mapping[str, object]) -> Block | None:
    """A loop that takes the lowest, or highest, from a list in each round, as slices of the sorted list.

    The order of what is left must not be needed.
    """
    if not isinstance(loop, tree.Loop) or not (found := _taking_an_end(loop)):
        return None
    dice, lowest, each_round = found
    if needs.get(dice.name, ITEMS) not in UNORDERED:
        return None
    match loop:
        case For(head=tree.FunctionCall(name="range", children=[rounds], risky=False, random=False)):
            if loop.name in {*needs, *each_round.reads}:
                return None
            count = call("max", Constant(0), rounds)
        case tree.While(head=Comparison(operators=[">"], children=[size, kept], risky=False, random=False)):
            if repr(size) != repr(call("len", dice)) or writes([loop]).intersection(kept.reads):
                return None
            count = call("max", Constant(0), Arithmetic("-", size, kept))
        case _:
            return None
    taken, in_order = Name(new_name()), Name(new_name())
    by_rank = tree.FunctionCall("sorted", (None, "reverse"), False, [dice, Constant(not lowest)], loop.at)
    steps = [Assign(taken.name, count), flow.failing_if_fewer(dice, taken), Assign(in_order.name, by_rank)]
    ends = each_round.with_children([tree.Slice(in_order, Constant(None), taken, loop.at), each_round.body])
    return Block([*steps, ends, Assign(dice.name, tree.Slice(in_order, taken, Constant(None), loop.at))])


def _taking_an_end(loop: tree.Loop) -> tuple[Name, bool, For] | None:
    """For a loop with `dice = without(dice, min(dice))`: the list; whether it is `min`; and a loop of the other steps.

    Those may read nothing of the list but its `min`, before it is taken. The new loop's variable stands for that.
    """
    steps = [step for step in loop.body.children if type(step) is not tree.Say]
    n = next((n for n, it in enumerate(steps) if isinstance(it, Assign) and tree.calls(it.value, "without")), None)
    if n is None or flow.jumps_out(steps):
        return None
    dice, end = steps[n].children[0].children
    setting = [step for step in tree.all_statements(steps) if is_name(end, variable_set(step) or "")]
    end = (
        setting[0].children[0] if len(setting) == 1 and type(setting[0]) is Assign and setting[0] in steps[:n] else end
    )
    if not isinstance(dice, Name) or dice.name != variable_set(steps[n]) or not tree.calls(end, "min", "max"):
        return None
    each = Name(new_name())
    before = [flow.replaced(step, lambda it: each if repr(it) == repr(end) else None) for step in steps[:n]]
    others = Block([*before, *steps[n + 1 :]])
    if repr(end.children) != repr((dice,)) or dice.name in {*others.reads, *writes(others.children)}:
        return None
    return dice, end.name == "min", For(each.name, ListOf(), others, loop.at)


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


def as_cancelling(loop: For) -> list[Node]:
    """`for x in theirs: ours = without(ours, x)` is `cancel`. Under `if x in ours:`, either branch may do more."""
    hit, miss, tested = loop.body.children, tuple[Node, ...](), tuple[Node, ...]()
    match hit:
        case [If(head=Comparison(operators=["in"], children=tested)) as test]:
            hit, miss = test.then.children, test.otherwise.children
    drops = [step for step in hit if isinstance(step, Assign) and tree.calls(step.value, "without")]
    if len(drops) != 1 or (name := drops[0].name) == loop.name:
        return []
    if not all(map(is_name, [*drops[0].value.children, *tested], [name, loop.name, loop.name, name])):
        return []
    bodies = [Block([it for it in steps if it not in drops and type(it) is not tree.Say]) for steps in (hit, miss)]
    if not any(body.children for body in bodies):
        return [Assign(name, call("cancel", Name(name), loop.head, at=loop.at))]
    if not tested or flow.jumps_out(loop.body.children):
        return []
    # The two branches become loops of their own, so neither may depend on the other or on the list.
    changed = [writes(body.children) for body in bodies]
    used = [names.union(body.reads) for names, body in zip(changed, bodies, strict=True)]
    if changed[0] & used[1] or changed[1] & used[0] or name in used[0] | used[1] or loop.name in changed[0]:
        return []
    theirs = Name(new_name())
    missed = call("cancel", theirs, Name(name), at=loop.at)
    matched = call("reversed", call("cancel", call("reversed", theirs), missed))
    loops = [loop.with_children([items, body]) for items, body in zip((matched, missed), bodies, strict=True)]
    return [Assign(theirs.name, loop.head), *loops, Assign(name, call("cancel", Name(name), theirs, at=loop.at))]
