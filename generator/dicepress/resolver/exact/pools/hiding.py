"""Finds where a procedure puts dice or cards into a list, and has them go in unseen.

A helper that takes or gives such a list is written into its caller, so that the list is followed from end to end.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import lru_cache, partial

from dicepress.resolver.exact import flow
from dicepress.resolver.exact.flow import ALL, UNORDERED, Exits, new_name, writes
from dicepress.resolver.exact.pools import unseen
from dicepress.resolver.exact.pruning import Need, PrunedRoutine, needs_of_children
from dicepress.resolver.exact.rewriting import rolled_late
from dicepress.resolver.exact.solver import RandomFunction
from dicepress.resolver.exact.spotting import SOURCES, has_pools, is_pool, items_appended
from dicepress.resolver.runtime.compiler import Compiler
from dicepress.resolver.runtime.costs import cost
from dicepress.resolver.syntax import tree
from dicepress.resolver.syntax.tree import Assign, Block, Constant, For, If, ListOf, Name, Node, all_statements, calls

_MOST_INLINED = 20_000
"""How much may be written into one procedure, as `cost` counts it."""
_MOST_CALLS_WITHIN = 30
"""Each call that is written out is a copy, so helpers that branch into many others are better solved once each."""
Planning = Callable[[tuple[str, ...], Sequence[Node]], RandomFunction]
"""Makes a random function of some variables from some steps."""


class Hidden(tree.Single):
    """A new unseen list. It is always the whole value of an assignment, to a variable of its own."""

    random = True


def only_added_to(step: Node) -> set[str]:
    """The variables that a statement reads only to add to them, or for their length."""
    uses = Counter(inner.labels[0] for inner in all_statements([step]) if flow.appended(inner))
    uses.update(name for part in step.walk() if calls(part, "len") and part.depth == 2 for name in part.reads)
    return {name for name in writes([step]) if step.reads.count(name) == uses[name]}


def queues(loop: Node) -> set[str]:
    """The lists that a loop takes items off, as with `x = x[1:]`."""
    steps = [step for step in all_statements([loop]) if isinstance(step, Assign) and type(step.value) is tree.Slice]
    return {step.name for step in steps if flow.is_name(step.value.children[0], step.name)}


class Hider:
    """Gives each new pool a statement of its own, whose value is Hidden. `pools` are the variables that hold one."""

    def __init__(self, compiler: Compiler, plan: Planning) -> None:
        self.compiler, self.plan = compiler, plan
        self.pools: set[str] = set()
        self.depth = self.inlined = 0
        self.loops: list[tree.Loop] = []

    def block(self, body: Sequence[Node], exits: Exits) -> list[Node]:
        made = list[Node]()
        body = rolled_late(body, exits) if self.loops else body  # So that a die goes straight into its list.
        for n, step in enumerate(body):
            after = exits._replace(at_end=exits.live(body[n + 1 :])) if step.children else exits
            self.statement(step, after, made)
        return made

    def statement(self, step: Node, after: Exits, made: list[Node]) -> None:
        if not step.children:
            made.append(step)
            return
        if isinstance(step, For) and step.head.random:
            step = flow.with_head(step, self.value(step.head, ALL, made))
        if isinstance(step, For) and self.pools.intersection(step.head.reads) and (loops := _one_for_each_list(step)):
            made += self.block(loops, after)
            return
        if isinstance(step, For) and (simpler := self.as_a_list(step, after)):
            step = simpler
        if isinstance(step, tree.While):
            self.pools.update(it.labels[0] for it in all_statements([step]) if items_appended(it))
        if isinstance(step, tree.While) and (has_pools(step.head) or self.pools.intersection(step.head.reads)):
            test = If(step.head, Block(), Block([tree.Break()]), step.at)
            step = step.with_children([Constant(True), Block([test, *step.body.children])])
        more = items_appended(step) if self.loops else None
        # It is no use to hide a die in a list that the loop looks at anyway.
        is_worth_hiding = not more or step.labels[0] in only_added_to(self.loops[-1]) | queues(self.loops[-1])
        if is_worth_hiding or (more and any(map(has_pools, more.children))):
            step = flow.with_head(step, self.value(step.children[0], flow.ITEMS if more else ALL, made))
        if isinstance(step, Assign) and (is_pool(step.value, self.pools) or items_appended(step)):
            self.pools.add(step.name)
        outer = self.depth, self.loops
        self.depth, self.loops = self.depth + 2, [*self.loops, step] if isinstance(step, tree.Loop) else self.loops
        made.append(flow.with_blocks(step, partial(self.block, exits=after.inside(step))))
        self.depth, self.loops = outer

    def held(self, value: Node, made: list[Node]) -> Name:
        made.append(Assign(name := new_name(), value))
        if isinstance(value, Hidden):
            self.pools.add(name)
        return Name(name, value.at)

    def value(self, node: Node, need: Need, made: list[Node]) -> Node:
        """The expression with each new list, and each call that is written out, moved to a statement before it."""
        if not node.random and not self.pools.intersection(node.reads):
            return node
        if isinstance(node, Hidden):
            return self.held(node, made)
        is_rolled = isinstance(node, ListOf) and node.random and not any(calls(it, *SOURCES) for it in node.children)
        if is_rolled and need in UNORDERED and self.pools.isdisjoint(node.reads):
            return self.unseen_items(node, made)
        # Only the first part of these is sure to be worked out.
        is_unsure = isinstance(node, (tree.Comprehension, tree.Conditional, tree.Logic))
        sure = 1 if is_unsure else 2 if isinstance(node, tree.Comparison) else len(node.children)
        parts = [*map(partial(self.value, made=made), node.children[:sure], needs_of_children(node, need))]
        if isinstance(node, (tree.Slice, tree.Index, tree.Call)) and any(is_pool(it, self.pools) for it in parts):
            parts = [self.held(part, made) if part.random and not is_pool(part, self.pools) else part for part in parts]
        node = node.with_children([*parts, *node.children[sure:]])
        if calls(node, *SOURCES):
            return self.held(Hidden(tree.function_call(f"unseen_{node.name}", *node.children, at=node.at)), made)
        if isinstance(node, tree.ProcedureCall) and any(is_pool(it, self.pools) for it in (node, *node.children)):
            return self.written_out(node, made) or node
        return node

    def unseen_items(self, items: Node, made: list[Node]) -> Node:
        whole: Node | None = None
        for item in items.children:
            part = self.held(self.hidden([tree.Return(item)], item, False), made) if item.random else ListOf([item])
            whole = tree.Arithmetic("+", whole, part, items.at) if whole else part
            if whole.depth > 12:
                self.pools.add((whole := self.held(whole, made)).name)
        assert whole
        return whole

    def hidden(self, steps: list[Node], original: Node, is_list: bool) -> Hidden:
        """What some steps return, as an unseen item; or, if that `is_list`, as a list of one."""
        inputs = tuple(sorted(flow.live(steps)))
        function = partial(unseen.rolled, self.plan(inputs, steps), is_list)
        return Hidden(flow.roll_for(original, function, map(Name, inputs)))

    def as_a_list(self, loop: For, after: Exits) -> Node | None:
        """A loop that only adds to one list, in a form that leaves the items unseen."""
        lasting = writes([loop]) & after.inside(loop).at_end
        steps = all_statements(loop.body.children)
        jumps = any(isinstance(step, (tree.Break, tree.Continue, tree.Return)) for step in steps)
        if len(lasting) != 1 or loop.name in lasting or jumps:
            return None
        [name] = lasting
        changes = [step for step in steps if isinstance(step, Assign) and step.name == name]

        def assigned(value: Node) -> Node:
            wrapped = all(calls(change.value, "simplest") for change in changes)
            return Assign(name, flow.simplest(value, flow.ITEMS) if wrapped else value)

        is_only_appended = all(map(items_appended, changes)) and loop.reads.count(name) == len(changes)
        if not is_only_appended or any(isinstance(step, For) and step.name == name for step in steps):
            return None
        if not loop.body.random:
            items = _as_comprehension(loop) if is_pool(loop.head, self.pools) or self.pools & {*loop.reads} else None
            return items and assigned(tree.Arithmetic("+", Name(name), items, loop.at))
        if len(steps) == 1 or self.pools.intersection(loop.body.reads) - writes([loop]):
            return None
        more = self.hidden([Assign(name, ListOf()), *loop.body.children, tree.Return(Name(name))], loop.body, True)
        return loop.with_children([loop.head, Block([assigned(tree.Arithmetic("+", Name(name), more, loop.at))])])

    def written_out(self, call: tree.ProcedureCall, made: list[Node]) -> Node | None:
        """Adds the steps of a procedure under new names, and gives the variable that then holds its result."""
        routine, result = call.routine, new_name()
        assert isinstance(routine, PrunedRoutine)
        if _calls_within(routine) > _MOST_CALLS_WITHIN:
            return None
        body = self.compiler.body_of(routine)
        self.inlined += sum(map(cost, all_statements(body.children)))
        if self.inlined > _MOST_INLINED or self.depth + body.depth > 36 or len(all_statements(body.children)) > 80:
            return None
        if (steps := _with_one_end(body.children, result, [200])) is None:
            return None
        changed, names, first = writes(steps) - {result}, dict[str, Node](), list[Node]()
        for name, argument in zip(routine.inputs, call.children, strict=True):
            if name in changed or argument.children:
                argument = self.held(flow.simplest(argument, routine.input_needs.get(name)), first)
            names[name] = argument
        names = {name: Name(new_name()) for name in changed} | names
        made += self.block([*first, *(_renamed(step, names) for step in steps)], Exits(frozenset([result])))
        return Name(result, call.at)


@lru_cache(maxsize=1024)
def _calls_within(routine: tree.Routine) -> int:
    """How many calls it would hold if each were written out."""
    return sum(1 + _calls_within(it.routine) for it in routine.body.walk() if isinstance(it, tree.ProcedureCall))


def _one_for_each_list(loop: For) -> list[Node]:
    """A loop in which each statement only adds to a list of its own, as one loop for each."""
    loops = [loop.with_children([loop.head, Block([step])]) for step in loop.body.children]
    lists = writes(loop.body.children)
    are_apart = len(lists) == len(loops) > 1 and all(loop.reads.count(name) == 1 for name in lists)
    can_repeat = not (loop.random or loop.risky or loop.name in lists)
    return [*loops] if are_apart and can_repeat and all(map(_as_comprehension, loops)) else []


def _as_comprehension(loop: For) -> Node | None:
    """For a loop that is one `x += [item]`, under any number of tests."""
    each, body = tree.Local(new_name(), loop.head, loop.at), loop.body.children
    clauses = list[Node]()
    while len(body) == 1 and isinstance(body[0], If) and not body[0].otherwise.children:
        clauses, body = [*clauses, tree.IfClause(body[0].head)], body[0].then.children
    if len(body) != 1 or not (items := items_appended(body[0])) or len(items.children) != 1:
        return None
    parts = [_renamed(part, {loop.name: each}) for part in (*clauses, *items.children)]
    return tree.Comprehension([tree.ForClause(each, loop.head, loop.at), *parts], loop.at)


def _with_one_end(body: Sequence[Node], result: str, room: list[int]) -> list[Node] | None:
    """The steps with each `return` turned into an assignment. `room` holds how many more tests may be copied."""
    for n, step in enumerate(body):
        if isinstance(step, tree.Return):
            return [*body[:n], Assign(result, step.value)]
        if any(isinstance(inner, tree.Return) for inner in all_statements([step])):
            room[0] -= 1 + len(body) // 8
            if not isinstance(step, If) or room[0] < 0:
                return None
            then, otherwise = (_with_one_end([*it.children, *body[n + 1 :]], result, room) for it in step.blocks)
            if then is None or otherwise is None:
                return None
            return [*body[:n], step.with_children([step.head, Block(then), Block(otherwise)])]
    return list(body)


def _renamed(node: Node, names: dict[str, Node]) -> Node:
    if isinstance(node, Name):
        return names.get(node.name, node)
    children = [_renamed(child, names) for child in node.children]
    if isinstance(node, (Assign, For)) and node.name in names:
        make: Callable[..., Node] = type(node)
        return make(names[node.name].reads[0], *children, node.at)
    return node.with_children(children)
