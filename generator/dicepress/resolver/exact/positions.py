"""Rephrases loops that go through a pool by position, so that they take its items as they come."""

from collections.abc import Callable

from dicepress.resolver.exact import flow
from dicepress.resolver.exact.flow import failing_if_fewer, is_name, new_name, replaced, writes
from dicepress.resolver.syntax import tree
from dicepress.resolver.syntax.tree import Arithmetic, Assign, Block, Constant, For, ListOf, Name, Node, calls, item
from dicepress.resolver.syntax.tree import function_call as call

_END = Constant(None)


def _plus(node: Node, n: int) -> Node:
    return Arithmetic("+", node, Constant(n))


def offset(node: Node, base: Node) -> int | None:
    """The n of `base + n`, where n is typed out."""
    if tree.is_sum(node) and (n := tree.whole_constant(node.right)) is not None and repr(node.left) == repr(base):
        return n if node.operator == "+" else -n
    return 0 if repr(node) == repr(base) else None


def by_item(loop: For, pools: set[str]) -> list[Node]:
    """Makes a loop over the items of `for i in range(…)`, if it uses pools only at places such as i and i - 1."""
    if not calls(loop.head, "range") or loop.head.children[2:] or loop.head.random or loop.head.risky:
        return []
    first, stop = (Constant(0), *loop.head.children)[-2:]
    items, i = dict[tuple[str, int], Name](), Name(loop.name)

    def change(node: Node) -> Node | None:
        match node:
            case tree.Index(of=Name(name=pool), key=key) if pool in pools and (n := offset(key, i)) is not None:
                return items.setdefault((pool, n), Name(new_name()))
            case Assign(name=pool, value=tree.FunctionCall(name="put", children=[of, new, key])) if pool in pools:
                if is_name(of, pool) and is_name(key, i.name):
                    return Assign(items.setdefault((pool, 0), Name(new_name())).name, replaced(new, change))
        return None

    body, start = replaced(loop.body, change), tree.whole_constant(first)
    names, offsets = [*dict.fromkeys(name for name, _ in items)], [n for _, n in items]
    if not items or start is None or start + min(offsets) < 0 or {i.name, *names} & writes(body.children):
        return []
    if writes(loop.body.children).intersection(names):
        is_whole = not start and offsets == [0]
        return _rebuilt(loop, Name(names[0]), items[names[0], 0], body, stop) if is_whole else []
    is_narrow = max(offsets) - min(offsets) <= (0 if names[1:] else 3)
    return _in_step(loop, items, body, start, stop) if is_narrow else []


def _in_step(loop: For, items: dict[tuple[str, int], Name], body: Node, start: int, stop: Node) -> list[Node]:
    """The loop for a body in which a variable stands for each of the `items`, which are by pool and offset."""
    names, offsets = [*dict.fromkeys(name for name, _ in items)], [n for _, n in items]
    low, high, i, each = min(offsets), max(offsets), Name(loop.name), Name(new_name())
    steps, parts = list[Node](), list[Node]()
    for pool in map(Name, names):
        end = offset(stop, call("len", pool))
        if end is not None and end + high <= 0:
            last: Node = Constant(end + high or None)
        else:
            steps.append(failing_if_fewer(pool, last := call("max", Constant(0), _plus(stop, high))))
        parts.append(tree.Slice(pool, Constant(start + low), last, loop.at))
    if names[1:]:
        head: Node = call("zip", *parts, at=loop.at)
        taking = [Assign(name.name, item(each, n)) for n, name in enumerate(items.values())]
    else:
        # Each item is passed along a row of variables, and the rounds start once the row is full.
        head, row = parts[0], [items.get((names[0], n)) or Name(new_name()) for n in range(low, high + 1)]
        taking = [Assign(name.name, value) for name, value in zip(row, [*row[1:], each], strict=True)]
        steps += [Assign(name.name, _END) for name in row[1:]]
    counting = [Assign(i.name, _plus(i, 1))] if high > low or i.name in body.reads else []
    if high > low:
        body = Block([tree.If(tree.Comparison((">=",), [i, Constant(start)]), Block(body.children), Block())])
    loop = For(each.name, head, Block([*taking, *counting, *body.children]), loop.at)
    return [*steps, Assign(i.name, Constant(start - 1 - high + low)), *without_pairs(loop, loop.body)]


def _rebuilt(loop: For, pool: Name, face: Name, body: Node, stop: Node) -> list[Node]:
    """A loop that may replace each item of a pool in turn makes a new pool instead."""
    if {pool.name, loop.name} & {*body.reads} or flow.jumps_out(body.children):
        return []
    new = Name(new_name())
    steps = Block([*body.children, Assign(new.name, Arithmetic("+", new, ListOf([face])))])
    check = flow.failing_if(tree.Comparison(("!=",), [call("len", pool), stop]))
    return [check, Assign(new.name, ListOf()), For(face.name, pool, steps, loop.at), Assign(pool.name, new)]


def without_pairs(loop: For, whole: Block) -> list[Node]:
    """Spares a loop the pairs of `enumerate`; and those of `zip`, if it only looks at which of the two is higher."""
    if calls(loop.head, "enumerate") and not loop.head.children[1:]:
        n, each = Name(new_name()), Name(new_name())
        first = [Assign(n.name, _plus(n, 1)), Assign(loop.name, ListOf([n, each]))]
        body = Block([*first, *loop.body.children])
        return [Assign(n.name, Constant(-1)), For(each.name, loop.head.children[0], body, loop.at)]
    # In `for a, b in zip(…)`, a and b are assigned from the pair, after any check of its length.
    steps = loop.body.children
    if not calls(loop.head, "zip") or len(loop.head.children) != 2 or loop.name[0] != "$":
        return [loop]
    start = calls(steps[0].children[0], "unpack")
    names, rest = [*map(flow.variable_set, steps[start : start + 2])], Block(steps[start + 2 :])
    are_taken = all(type(step.children[0]) is tree.Index for step in steps[start : start + 2]) and len(names) == 2
    is_own = all(whole.reads.count(name) == rest.reads.count(name) for name in names)
    is_plain = are_taken and is_own and writes(rest.children).isdisjoint(names)
    if is_plain and _only_compares(rest, lambda it: isinstance(it, Name) and it.name in names):
        return [flow.with_head(loop, call("compared", *loop.head.children, at=loop.at))]
    return [loop]


def _only_compares(node: Node, is_side: Callable[[Node], bool]) -> bool:
    """Are the two sides of a pair only ever compared with each other, and at least once to see which is higher?"""
    parts = [*node.walk()]
    pairs = [it for it in parts if isinstance(it, tree.Comparison) and len(it.children) == 2 and not it.is_membership]
    pairs = [pair for pair in pairs if all(map(is_side, pair.children))]
    return 2 * len(pairs) == sum(map(is_side, parts)) and any(pair.operators[0][0] in "<>" for pair in pairs)
