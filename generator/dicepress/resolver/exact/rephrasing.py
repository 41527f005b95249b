"""Rephrases steps, before they are pruned, so that they take a pool's items as they come and not by position."""

from collections.abc import Sequence

from dicepress.resolver.exact import dealing, flow, positions
from dicepress.resolver.exact.flow import failing_if_fewer, new_name, with_blocks, writes
from dicepress.resolver.exact.hidden_loops import with_plain_loops
from dicepress.resolver.exact.idioms import as_cancelling
from dicepress.resolver.exact.spotting import has_pools
from dicepress.resolver.syntax import tree
from dicepress.resolver.syntax.tree import Arithmetic, Assign, Block, Constant, For, ListOf, Name, Node, calls

_END = Constant(None)


def rephrased(body: Block, pools: set[str]) -> Block:
    """`pools` are the variables that hold one."""
    steps = tree.all_statements(body.children)
    values = [(step.name, step.value) for step in steps if isinstance(step, Assign)]
    if not (pools or has_pools(body) or any(calls(value, "pick") for _, value in values)):
        return body
    decks = {name for name, value in values if _is_dealt(value)}
    growing = {step.labels[0] for step in steps if flow.appended(step)} & pools
    body = dealing.taken_from_the_top(Block(with_plain_loops(body.children, pools)), decks | growing)
    read_outside = _read_outside_their_loops(body.children)

    def rewrite(block: Sequence[Node]) -> Sequence[Node]:
        made = list[Node]()
        for step in block:
            step = with_blocks(step, rewrite)
            if isinstance(step, For) and step.name not in read_outside:
                simpler = as_cancelling(step) or dealing.dealt_out(step, decks) or positions.by_item(step, pools)
                made += simpler or positions.without_pairs(step, body)
            else:
                made += _joined_again(step, pools) or [step]
        return dealing.from_one_shuffle(made)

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


def _is_dealt(value: Node) -> bool:
    is_part = isinstance(value, tree.Slice) or tree.is_sum(value)
    return _is_dealt(value.children[0]) if is_part else calls(value, "shuffle", "deal")


def _joined_again(step: Node, pools: set[str]) -> list[Node]:
    """`dice[2] = x` becomes `dice = dice[:2] + [x] + dice[3:]`."""
    match step:
        case Assign(value=tree.FunctionCall(name="put", children=[Name(name=name) as dice, new, key])):
            if name in pools and (n := tree.whole_constant(key)) is not None:
                middle, after = Name(new_name()), tree.Slice(dice, Constant(n + 1), _END, step.at)
                joined = Arithmetic("+", tree.Slice(dice, _END, key, step.at), middle)
                check = failing_if_fewer(dice, Constant(max(n + 1, -n)))
                whole = joined if n == -1 else Arithmetic("+", joined, after)
                return [Assign(middle.name, ListOf([new])), check, Assign(name, whole)]
    return []
