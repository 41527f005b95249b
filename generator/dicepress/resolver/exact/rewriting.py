"""Keeps growing lists short and moves rolls to where they are used, so that there are fewer states to follow.

These rewritings take sums and comparisons to be of numbers, and may work out early what a test would have skipped. If
that is ever wrong the rewritten procedure fails, and the question is asked again without them.
"""

from collections.abc import Sequence

from dicepress.resolver.exact import flow
from dicepress.resolver.exact.differences import by_difference
from dicepress.resolver.exact.flow import Names, is_name, live, new_name, replaced, with_blocks, with_head, writes
from dicepress.resolver.syntax import tree
from dicepress.resolver.syntax.tree import Arithmetic, Assign, Block, Constant, For, ListOf, Name, Node, calls

_FURTHEST_MOVE = 30
"""How many statements a roll is moved past, and how deep an expression that may make."""


def kept_short(body: Block) -> Block:
    """A list that a loop adds to, and that is only totalled or counted, becomes running totals.

    Those can grow without end, as when each ten adds a die to the pool, and a list cannot. For the same reason, a list
    of which only the highest or lowest few are read is cut down to them as it grows.
    """
    loops = [step for step in tree.all_statements(body.children) if isinstance(step, tree.Loop)]
    # A loop whose variable is not the author's has been made to go through a pool.
    loops = [loop for loop in loops if loop.random or "$" in (flow.variable_set(loop) or "")]
    grown = {flow.variable_set(step) for step in tree.all_statements(loops) if flow.appended(step)}

    def rewrite(steps: Sequence[Node]) -> list[Node]:
        made = list(steps)
        for n, step in reversed(list(enumerate(steps))):
            if isinstance(step, Assign) and step.name in grown and (step.random or isinstance(step.value, ListOf)):
                # The list must be this block's own: first set here, and mentioned nowhere but in what follows.
                mentions = sum(later.reads.count(step.name) for later in made[n + 1 :])
                if mentions >= body.reads.count(step.name) and step.name not in step.reads:
                    rest = _written_in(step.name, made[n + 1 :], body)
                    made[n:] = _as_summaries(step, rest) or made[n:]
        return [with_blocks(step, rewrite) for step in made]

    return Block(rewrite(body.children)) if grown else body


def _list_totalled(node: Node) -> Node | None:
    """The list that this adds up over, if its value for two lists joined is the sum of its values for each."""
    if not calls(node, "sum", "len", "count"):
        return None
    argument = node.children[0]
    while isinstance(argument, tree.Comprehension):
        argument = argument.children[0].children[0]
    return argument


def _written_in(variable: str, steps: list[Node], whole: Block) -> list[Node]:
    """The steps with the first list that is made from the variable, as in `hits = […]`, written in where it is read."""
    for n, step in enumerate(steps):
        is_list = isinstance(step, Assign) and (calls(step.value, "sorted") or type(step.value) is tree.Comprehension)
        if isinstance(step, Assign) and is_list and variable in step.reads and not (step.random or step.risky):
            rest = Block(steps[n + 1 :])
            is_own = step.name == variable or whole.reads.count(step.name) == rest.reads.count(step.name) < 5
            if is_own and step.depth < 12 and writes(rest.children).isdisjoint([step.name, *step.reads]):
                return [*steps[:n], *replaced(rest, flow.swapping({step.name: step.value})).children]
    return steps


def end_read(node: Node) -> tuple[Node, str, Node] | None:
    """A list, the function that keeps all that this expression reads of it, and how many that is."""
    match node:
        case tree.FunctionCall(name="keep_highest" | "keep_lowest", children=[of, count]):
            return of, node.name, count
        case tree.Slice(children=[tree.FunctionCall(name="sorted") as of, start, stop]):
            is_from_end = (tree.whole_constant(stop) or 0) < 0
            from_top = repr((of.keywords, of.children[1:])) == repr(((None, "reverse"), (Constant(True),)))
            if (from_top or len(of.children) == 1) and repr(start) == repr(Constant(None)) and not is_from_end:
                return of.children[0], "keep_highest" if from_top else "keep_lowest", stop
            is_last_few = (tree.whole_constant(start) or 0) < 0
            if is_last_few and len(of.children) == 1 and repr(stop) == repr(Constant(None)):
                return of.children[0], "keep_highest", Constant(-start.labels[-1])
    return None


def _adds_by_chance(loop: Node, updates: list[Node]) -> bool:
    """Is it a loop in which the dice decide how many are added? A fixed number is better left to `pools`."""
    if not isinstance(loop, tree.Loop):
        return False
    steps, inner = loop.body.children, tree.all_statements(loop.body.children)
    if isinstance(loop, For):
        return any(step in updates for step in steps) and any(it in updates and it not in steps for it in inner)
    counting = [step for step in inner if flow.variable_set(step) in loop.head.reads]
    is_steady = all(it in steps and (it in updates or (it.reads == it.labels and not it.random)) for it in counting)
    return loop.head.random or not counting or not is_steady


def _as_summaries(first: Assign, rest: list[Node]) -> list[Node]:
    """The steps with a variable for each total or best few of the list, if nothing else is read of it."""
    variable, region, changed = first.name, Block([first, *rest]), writes([first, *rest])
    updates = {step: flow.appended(step) for step in tree.all_statements(rest) if flow.variable_set(step) == variable}
    summaries, in_place = dict[str, tuple[str, Node]](), dict[Node, Node]()
    """By its text, each summary's variable and expression; and what stands in for each reading of the list."""
    for node in region.walk():
        end = end_read(node)
        if is_name(end[0] if end else _list_totalled(node), variable):
            summary = tree.function_call(end[1], end[0], end[2], at=node.at) if end else node
            name = Name(summaries.setdefault(repr(summary), (new_name(), summary))[0])
            in_place[node] = replaced(node, flow.swapping({variable: name})) if end else name
    read = [summary for _, summary in summaries.values()]
    if (
        not read
        or any(it.random or it.risky or changed.intersection(it.reads) != {variable} for it in read)
        or any(flow.has_free_locals(it) or it.reads.count(variable) > 1 for it in read)
        or not all(updates.values())
        or region.reads.count(variable) != len(in_place) + len(updates)
        or (any(map(end_read, read)) and not any(_adds_by_chance(it, [*updates]) for it in tree.all_statements(rest)))
    ):
        return []

    def adding(more: Node) -> list[Node]:
        if isinstance(more, ListOf) and not more.children:
            return []
        held, is_one = Name(new_name()), isinstance(more, ListOf) and len(more.children) == 1
        new = ListOf([held]) if is_one else held
        added: list[Node] = [Assign(held.name, more.children[0] if is_one else more)]
        for name, summary in summaries.values():
            best = with_head(summary, Arithmetic("+", Name(name), new))
            total = Arithmetic("+", Name(name), replaced(summary, flow.swapping({variable: new})))
            added.append(Assign(name, best if end_read(summary) else total))
        return added

    def rewrite(body: Sequence[Node]) -> list[Node]:
        parts = [adding(more) if (more := updates.get(step)) else [with_blocks(step, rewrite)] for step in body]
        return [step for part in parts for step in part]

    after = replaced(Block(rewrite(rest)), in_place.get)
    empty = [Assign(name, ListOf() if end_read(summary) else Constant(0)) for name, summary in summaries.values()]
    return [*empty, *adding(first.value), *after.children]


def rolled_late(body: Sequence[Node], exits: flow.Exits) -> list[Node]:
    """Moves each roll that is used once to where it is used, so that it is summed or tested before it meets others."""
    at_jumps = exits.at_break | exits.at_continue
    made, live_before = by_difference(list(body), exits.at_end | at_jumps), [exits.at_end]
    for n in reversed(range(len(made))):
        if isinstance(made[n], tree.If) and made[n].random:
            made[n] = with_blocks(made[n], lambda inner: rolled_late(inner, exits._replace(at_end=live_before[0])))
        live_before.insert(0, live([made[n]], live_before[0], *exits[1:]))
    for n in reversed(range(len(made))):
        if not isinstance(roll := made[n], Assign) or not roll.random or roll.name in at_jumps:
            continue
        if user := _only_user(roll, n, made, live_before):
            made[user] = with_head(made[user], replaced(made[user].children[0], flow.swapping({roll.name: roll.value})))
            live_before[n + 1 : user + 1] = [each.union(roll.reads) for each in live_before[n + 1 : user + 1]]
            del made[n], live_before[n]
    return made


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
