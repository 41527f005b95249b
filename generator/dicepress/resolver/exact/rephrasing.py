"""Rephrases loops, before they are pruned, so that they ask no more of a pool than they need to."""

from collections.abc import Callable, Sequence

from dicepress.resolver.exact import flow
from dicepress.resolver.exact.flow import is_name, new_name, replaced, with_blocks, writes
from dicepress.resolver.exact.idioms import dealt_from_the_top, failing_if
from dicepress.resolver.syntax import tree
from dicepress.resolver.syntax.tree import Assign, Block, Constant, For, Name, Node, calls, function_call, item

_MOST_ROUNDS = 26
"""The longest deal that is written out card by card."""


def rephrased(body: Block) -> Block:
    steps = tree.all_statements(body.children)
    if not any(isinstance(step, tree.Loop) for step in steps):
        return body
    values = [(step.name, step.value) for step in steps if isinstance(step, Assign)]
    in_order = {name for name, value in values if _is_made_by(value, "sorted", "keep_highest", "keep_lowest")}
    decks = {name for name, value in values if _is_made_by(value, "shuffle", "deal")}
    body = dealt_from_the_top(body, decks)
    if not any(isinstance(step, For) for step in steps):
        return body
    read_outside = _read_outside_their_loops(body.children)

    def rewrite(block: Sequence[Node]) -> list[Node]:
        made = list[Node]()
        for step in block:
            step = with_blocks(step, rewrite)
            if isinstance(step, For) and step.name not in read_outside:
                made += _dealt_out(step, decks, body) or _by_item(step, in_order | decks, body)
            else:
                made.append(_with_pairs_compared(step, body) if isinstance(step, For) else step)
        return made

    return Block(rewrite(body.children))


def _read_outside_their_loops(body: Sequence[Node]) -> set[str]:
    """The variables that are read anywhere but in a `for` that sets them, or that nested loops both set."""
    found = set[str]()
    for step in body:
        found.update(step.children[0].reads if step.children else ())
        for block in step.children[1:]:
            own = {flow.variable_set(step)} - writes(block.children)
            found |= _read_outside_their_loops(block.children) - own | writes(block.children) & {*step.labels}
    return found


def _is_made_by(value: Node, *functions: str) -> bool:
    return _is_made_by(value.of, *functions) if isinstance(value, tree.Slice) else calls(value, *functions)


def _rounds(loop: For) -> Node | None:
    """The n of `for i in range(n)`, if the loop changes neither."""
    is_range = calls(loop.head, "range") and len(loop.head.children) == 1 and not (loop.head.random or loop.head.risky)
    is_fixed = is_range and writes(loop.body.children).isdisjoint([loop.name, *loop.head.reads])
    return loop.head.children[0] if is_fixed else None


def _dealt_out(loop: For, decks: set[str], whole: Block) -> list[Node]:
    """Writes out each round of a short loop that deals cards into a hand, so that they can go into it unseen."""
    count, body = _rounds(loop), [*loop.body.children]
    steps = tree.all_statements(body)
    if not count or not 0 < (tree.whole_constant(count) or 0) <= _MOST_ROUNDS or len(steps) > 8:
        return []
    if not any(map(flow.appended, body)) or any(isinstance(step, (tree.Jump, tree.Loop)) for step in steps):
        return []
    first = list[Node]()
    for n, step in enumerate(body):
        match step:
            case Assign(name=card, value=tree.FunctionCall(name="pick", children=[Name(name=deck)])):
                # Picking and removing is dealing from a shuffle, if nothing else is done with the deck.
                taken = repr(Assign(deck, function_call("without", Name(deck), Name(card))))
                takes = [k for k in range(n, len(body)) if repr(body[k]) == taken]
                is_once = [flow.variable_set(it) for it in steps].count
                if takes and whole.reads.count(deck) == 2 and is_once(card) == is_once(deck) == 1:
                    first.append(Assign(deck, function_call("shuffle", Name(deck), at=step.at)))
                    body[n] = Assign(card, item(Name(deck, step.at), 0))
                    body[takes[0]] = Assign(deck, tree.Slice(Name(deck), Constant(1), Constant(None), step.at))
    if not first and decks.isdisjoint(loop.body.reads):
        return []
    rounds = [replaced(Block(body), flow.swapping({loop.name: Constant(n)})) for n in range(count.labels[-1])]
    return [*first, *(step for each in rounds for step in each.children)]


def _by_item(loop: For, pools: set[str], whole: Block) -> list[Node]:
    """`for i in range(n)` that only reads `dice[i]` becomes `for die in dice[:n]`; with two lists, a zip."""
    count, items = _rounds(loop), dict[str, str]()
    usable = pools - writes([loop]) if count else set()

    def change(node: Node) -> Node | None:
        if isinstance(node, tree.Index) and is_name(node.key, loop.name) and isinstance(node.of, Name):
            return Name(items.setdefault(node.of.name, new_name())) if node.of.name in usable else None
        return None

    body = Block(replaced(step, change) for step in loop.body.children) if usable else loop.body
    if not count or not items or loop.name in body.reads:
        return [_with_pairs_compared(loop, whole)]
    sizes = [function_call("len", Name(pool)) for pool in items]
    checks = [failing_if(tree.Comparison(("<",), [size, count])) for size in sizes]
    stop = function_call("max", Constant(0), count)
    parts = [tree.Slice(Name(pool), Constant(None), stop, loop.at) for pool in items]
    if len(parts) == 1:
        return [*checks, For(next(iter(items.values())), parts[0], body, loop.at)]
    each = Name(new_name())
    body = Block([*(Assign(name, item(each, n)) for n, name in enumerate(items.values())), *body.children])
    loop = For(each.name, function_call("zip", *parts, at=loop.at), body, loop.at)
    return [*checks, _with_pairs_compared(loop, loop.body)]


def _with_pairs_compared(loop: For, whole: Block) -> Node:
    """In `for a, b in zip(…)`, a and b are assigned from the pair, after any check of its length."""
    names = [
        step.name for step in loop.body.children[:3] if isinstance(step, Assign) and isinstance(step.value, tree.Index)
    ][:2]
    if not calls(loop.head, "zip") or len(loop.head.children) != 2 or loop.name[0] != "$" or len(names) != 2:
        return loop
    start = 1 + calls(loop.body.children[0].children[0], "unpack")
    if [flow.variable_set(step) for step in loop.body.children[start - 1 : start + 1]] != names:
        return loop
    rest = Block(loop.body.children[start + 1 :])
    is_own = all(whole.reads.count(name) == rest.reads.count(name) for name in names)
    if (
        is_own
        and writes(rest.children).isdisjoint(names)
        and only_compares(rest, lambda it: isinstance(it, Name) and it.name in names)
    ):
        return flow.with_head(loop, function_call("compared", *loop.head.children, at=loop.at))
    return loop


def only_compares(node: Node, is_side: Callable[[Node], bool]) -> bool:
    """Are the two sides of a pair only ever compared with each other, and at least once to see which is higher?"""
    parts = [*node.walk()]
    pairs = [it for it in parts if isinstance(it, tree.Comparison) and len(it.children) == 2 and not it.is_membership]
    pairs = [pair for pair in pairs if all(map(is_side, pair.children))]
    return 2 * len(pairs) == sum(map(is_side, parts)) and any(pair.operators[0][0] in "<>" for pair in pairs)
