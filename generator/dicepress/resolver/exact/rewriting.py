"""Rephrases a procedure so that its odds are quick to find, however its author put it.

These rewritings take sums and comparisons to be of numbers, and may work out early what a test would have skipped. If
that is ever wrong the rewritten procedure fails, and the question is asked again without them.
"""

from collections.abc import Sequence

from dicepress.resolver.exact import flow
from dicepress.resolver.exact.differences import by_difference
from dicepress.resolver.exact.flow import Names, is_name, live, new_name, replaced, with_blocks, with_head, writes
from dicepress.resolver.syntax import tree
from dicepress.resolver.syntax.dice import PLAIN
from dicepress.resolver.syntax.tree import Arithmetic, Assign, Block, Constant, For, ListOf, Name, Node, calls

_FURTHEST_MOVE = 30
"""How many statements a roll is moved past, and how deep an expression that may make."""


def counted_as_rolled(body: Block) -> Block:
    """Lists of rolls that are only ever totalled or counted become running totals, and pools are rolled die by die."""
    steps = [
        it for it in tree.all_statements(body.children) if it.children and not isinstance(it, (tree.Say, tree.Emit))
    ]
    if not any(calls(node, "sum", "len", "count", "faces") for step in steps for node in step.children[0].walk()):
        return body

    def rewrite(steps: Sequence[Node]) -> list[Node]:
        made = [each for step in steps for each in _pools_first(step)]
        for n in reversed(range(len(made))):
            step = made[n]
            if isinstance(step, Assign) and (step.random or isinstance(step.value, ListOf)):
                # The list must be this block's own: first set here, and mentioned nowhere but in what follows.
                mentions = sum(later.reads.count(step.name) for later in made[n + 1 :])
                if mentions >= body.reads.count(step.name) and step.name not in step.reads:
                    made[n:] = _as_totals(step, made[n + 1 :])
        return [with_blocks(_die_by_die(step), rewrite) for step in made]

    return Block(rewrite(body.children))


def _list_totalled(node: Node) -> Node | None:
    """The list that this adds up over, if its value for two lists joined is the sum of its values for each."""
    if not calls(node, "sum", "len", "count"):
        return None
    argument = node.children[0]
    return argument.children[0].children[0] if isinstance(argument, tree.Comprehension) else argument


def _pools_first(step: Node) -> list[Node]:
    """Gives each `faces(…)` that the statement totals a variable of its own, which `_as_totals` can then replace."""
    pools: list[Node] = []

    def change(node: Node) -> Node | None:
        if (pool := _list_totalled(node)) is None or not calls(pool, "faces"):
            return None
        pools.append(Assign(name := new_name(), pool))
        return replaced(node, lambda part: Name(name) if part is pool else None)

    if not step.random or isinstance(step, tree.While):
        return [step]
    step = with_head(step, replaced(step.children[0], change))
    return [*pools, step]


def _as_totals(first: Assign, rest: list[Node]) -> list[Node]:
    """The steps with a running total for each way in which the list is added up, if it is only added to and up."""
    variable, region, changed = first.name, Block([first, *rest]), writes([first, *rest])
    totals = {node: new_name() for node in region.walk() if is_name(_list_totalled(node), variable)}
    updates = {step: _appended(step) for step in tree.all_statements(rest) if flow.variable_set(step) == variable}
    if (
        not totals
        or any(total.random or total.risky or changed.intersection(total.reads) != {variable} for total in totals)
        or not all(updates.values())
        or region.reads.count(variable) != len(totals) + len(updates)
    ):
        return [first, *rest]

    def adding(more: Node) -> list[Node]:
        each = new_name()
        one, added = ListOf([Name(each)]), list[Node]()
        for node, total in totals.items():
            of_one = replaced(node, lambda it: one if is_name(it, variable) else None)
            added.append(Assign(total, Arithmetic("+", Name(total), of_one)))
        if isinstance(more, ListOf) and len(more.children) < 2:
            return [Assign(each, more.children[0]), *added] if more.children else []
        return [For(each, more, Block(added), more.at)]

    def rewrite(body: Sequence[Node]) -> list[Node]:
        parts = [adding(more) if (more := updates.get(step)) else [with_blocks(step, rewrite)] for step in body]
        return [step for part in parts for step in part]

    after = replaced(Block(rewrite(rest)), lambda node: Name(totals[node]) if node in totals else None)
    return [*(Assign(total, Constant(0)) for total in totals.values()), *adding(first.value), *after.children]


def _appended(step: Node) -> Node | None:
    """The `more` of `x += more`."""
    match step:
        case Assign(value=Arithmetic(operator="+", left=left, right=more)) if is_name(left, step.name):
            return more
    return None


def _die_by_die(step: Node) -> Node:
    """`for face in faces("9d6")` becomes nine rounds that each roll one die."""
    if not isinstance(step, For) or not calls(pool := step.head, "faces"):
        return step
    sides = new_name()
    die = Assign(step.name, tree.Dice(PLAIN, Constant(1), Name(sides), pool.at))
    each_die = tree.function_call("sides", pool.children[0], at=pool.at)
    return For(sides, each_die, Block([die, *step.body.children]), step.at)


def rolled_late(body: Sequence[Node], after: Names = frozenset()) -> list[Node]:
    """Moves each roll that is used once to where it is used, so that it is summed or tested before it meets others."""
    made = by_difference(list(body), after)
    live_before = [after]
    for n in reversed(range(len(made))):
        if isinstance(made[n], tree.If) and made[n].random:
            made[n] = with_blocks(made[n], lambda inner: rolled_late(inner, live_before[0]))
        live_before.insert(0, live([made[n]], live_before[0]))
    for n in reversed(range(len(made))):
        roll = made[n]
        if isinstance(roll, Assign) and roll.random and (user := _only_user(roll, n, made, live_before)):
            made[user] = _substituted(made[user], roll)
            live_before[n + 1 : user + 1] = [each.union(roll.reads) for each in live_before[n + 1 : user + 1]]
            del made[n], live_before[n]
    return made


def _substituted(user: Node, roll: Assign) -> Node:
    return with_head(user, replaced(user.children[0], lambda node: roll.value if is_name(node, roll.name) else None))


def _only_user(roll: Assign, position: int, steps: list[Node], live_before: list[Names]) -> int | None:
    """The position of the one statement that reads the roll, if the roll can safely be made there."""
    for later in range(position + 1, min(len(steps), position + _FURTHEST_MOVE)):
        step = steps[later]
        if roll.name in step.reads:
            head = step.children[0]
            once = step.reads.count(roll.name) == head.reads.count(roll.name) == 1 and not isinstance(step, tree.Loop)
            last = roll.name not in live_before[later + 1] or flow.variable_set(step) == roll.name
            repeated = any(isinstance(node, tree.Comprehension) and roll.name in node.reads for node in head.walk())
            return later if once and last and not repeated and head.depth + roll.depth < _FURTHEST_MOVE else None
        if writes([step]).intersection([roll.name, *roll.reads]) or (roll.risky and not isinstance(step, Assign)):
            break
    return None
