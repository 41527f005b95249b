"""Replaces a loop that rolls dice by one roll of the loop's outcome.

One round of the loop becomes a random function of the loop's variables, and `chains` finds where the rounds end up.

A counter is a variable that the loop only adds to. A tally is a counter that the loop never looks at either, such as
the number of rounds. A round can count a tally from 0, whatever it stands at, so tallies do not multiply the states.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from dicepress.resolver.exact import flow, random_functions
from dicepress.resolver.exact.flow import Exit, Names, Packed, live, new_name, replaced, roll_for, writes
from dicepress.resolver.exact.solver import Plan
from dicepress.resolver.syntax import tree
from dicepress.resolver.syntax.tree import Assign, Block, Break, Constant, Continue, If, Name, Node, all_statements

Planning = Callable[[tuple[str, ...], list[Node]], Plan]
"""Makes a random function of some variables from some steps."""
Ways = dict[int, tuple[list[str], list[Node]]]
"""For each way to leave some steps: the variables that it takes with it, and the steps that follow."""

_CONTINUE, _BREAK = Continue(), Exit(0)


class _Amount(tree.Index):
    """What a roll adds to a tally."""


def without_loop(loop: tree.Loop, after: Names, plan: Planning, rewrites: bool, runs_once: bool) -> list[Node]:
    """Steps that do what the loop does. `after` are the variables that are read after it."""
    if not isinstance(loop, tree.For):
        return _Chain(loop, after, rewrites, plan).steps(runs_once)
    body = loop.body.children
    tallies = [each for each in tallies_in(body) if each != loop.name] if rewrites else []
    needed = live(body)
    carries = writes([loop]).difference(tallies) & (after | needed - {loop.name})
    steps = all_statements(_swap_exits(body, lambda step: _BREAK if isinstance(step, Break) else step))
    if rewrites and not carries and not any(isinstance(step, (Exit, tree.Return)) for step in steps):
        return _independent_rounds(loop, tallies, needed, plan)
    items, position = Name(new_name()), Name(new_name())
    more = tree.Comparison(("<",), [position, tree.function_call("len", items)])
    take = Assign(loop.name, tree.Index(items, position))
    advance = Assign(position.name, tree.Arithmetic("+", position, Constant(1)))
    start = [Assign(items.name, tree.function_call("items", loop.head, at=loop.at)), Assign(position.name, Constant(0))]
    as_while = tree.While(loop.risky, more, Block([take, advance, *body]), loop.at)
    return [*start, *_Chain(as_while, after, rewrites, plan).steps(False)]


def _independent_rounds(loop: tree.For, tallies: list[str], needed: Names, plan: Planning) -> list[Node]:
    """A `for` that only adds to its tallies is a sum of rolls, and needs no chain."""
    done = tree.Return(Name(tallies[0]) if len(tallies) == 1 else Packed(map(Name, tallies)))
    body = [*_zeroed(tallies), *_swap_exits(loop.body.children, lambda _: done), done]
    fixed = sorted(needed.difference(tallies, [loop.name]))
    reads_item = loop.name in needed
    shape = plan((*fixed, *[loop.name] * reads_item), body), len(tallies), reads_item
    total = roll_for(loop, random_functions.series, [*map(Constant, shape), loop.head, *map(Name, fixed)])
    if len(tallies) == 1:
        return _added(tallies, [], [total])
    sums = Name(new_name(), loop.at)
    return _added(tallies, [Assign(sums.name, total)], [tree.item(sums, n) for n in range(len(tallies))])


class _Chain:
    """A `while` loop. Each round returns a way (0 to go round again), the tallies, and then that way's variables."""

    def __init__(self, loop: tree.Loop, after: Names, rewrites: bool, plan: Planning) -> None:
        self.loop, self.after, self.plan = loop, after, plan
        self.counters = _counters([loop]) if rewrites else {}
        self.result = new_name()
        self.tails: list[list[Node]] = [[], [tree.Return(Name(self.result))]]
        """The steps that follow each Exit. The first two are those of a plain `break` and of a plain `return`."""
        plain = self.with_exits(loop.body.children, own=True)
        body = self.with_exchange(plain) if self.counters else plain
        self.has_exchange = body is not plain
        self.tests_last = not (flow.is_while_true(loop) or loop.head.random)
        """A state then holds only what the next round reads, and not also what would be needed if there were none."""
        if self.tests_last:
            again = If(loop.head, Block([_CONTINUE]), Block([_BREAK]), loop.at)
            body = _swap_exits([*body, _CONTINUE], lambda step: again if isinstance(step, Continue) else step)
        elif loop.head.random:
            body.insert(0, If(loop.head, Block(), Block([_BREAK]), loop.at))
        self.body = [replaced(step, _unchecked) for step in body] if rewrites else body
        self.tallies = [each for each in tallies_in(body) if each in self.counters]

    def with_exits(self, body: Sequence[Node], own: bool) -> list[Node]:
        """Turns each `return`, and each `break` that is this loop's own, into an Exit."""
        body = body[: next((n + 1 for n, step in enumerate(body) if isinstance(step, tree.Jump)), None)]
        ending: list[Node] = []
        if body and (isinstance(body[-1], tree.Return) or (own and isinstance(body[-1], Break))):
            if (start := self.tail_start(body)) is not None:
                self.tails.append([step for step in body[start:] if not isinstance(step, Break)])
                body, ending = body[:start], [Exit(len(self.tails) - 1)]
            else:
                *body, last = body
                ending = [Assign(self.result, last.value), Exit(1)] if isinstance(last, tree.Return) else [_BREAK]
        return [
            flow.with_blocks(step, partial(self.with_exits, own=own and not isinstance(step, tree.Loop)))
            for step in body
        ] + ending

    def tail_start(self, body: Sequence[Node]) -> int | None:
        """Where the steps before an exit first read a counter. Moving them after the loop may make it a tally."""
        start = None
        for n, step in reversed(list(enumerate(body))):
            if n < len(body) - 1 and any(isinstance(inner, (Break, Continue)) for inner in all_statements([step])):
                break
            if any(each in self.counters and each != flow.variable_set(step) for each in step.reads):
                start = n
        return start

    def with_exchange(self, body: list[Node]) -> list[Node]:
        """Finds the part of a round that picks its dice by the state and then only adds to it, as a battle's losses do.

        That part becomes one roll, whose odds are found once for each choice of dice, and not once for each state.
        """
        rolls = [n for n, step in enumerate(body) if _rolls(step)]
        for last in rolls[-1:] + rolls[:1]:
            stop = next((n for n in range(last, len(body)) if _may_jump(body[n])), len(body))
            if sum(_rolls(step) and isinstance(step, Assign) for step in all_statements(body[rolls[0] : stop])) > 1:
                early, exchange = _choices_first(body[rolls[0] : stop])
                if tallies := tallies_in(exchange):
                    return [*body[: rolls[0]], *early, *self.as_one_roll(exchange, tallies, body[stop:])]
        return body

    def as_one_roll(self, exchange: list[Node], tallies: list[str], rest: list[Node]) -> list[Node]:
        changed, ways = writes(exchange).difference(tallies), Ways()

        def reading(jump: Node) -> Node:
            """Stands in for a jump by reading whatever is needed where it leads."""
            onward = self.tails[jump.way] if isinstance(jump, Exit) else [self.loop]
            return tree.Return(Packed(map(Name, live(onward, self.after))))

        def leave(way: int, steps: list[Node]) -> Node:
            ways[way] = sorted(changed & live(_swap_exits([*steps, _CONTINUE], reading))), steps
            return tree.Return(_state(way, tallies + ways[way][0]))

        swapped = _swap_exits(exchange, lambda jump: leave(_way_of(jump), [jump]))
        steps = [*_zeroed(tallies), *swapped, leave(-1, rest)]
        inputs = tuple(sorted(live(steps)))
        return _following(roll_for(Block(exchange), self.plan(inputs, steps), map(Name, inputs)), tallies, ways)

    def steps(self, runs_once: bool) -> list[Node]:
        numbering = new_name()
        changed = writes(self.body).difference(self.tallies)
        exits = sorted({step.way for step in all_statements(self.body) if isinstance(step, Exit)})
        ways = {n + 1: (sorted(changed & live(self.tails[n], self.after)), self.tails[n]) for n in exits}

        def one_round(carried: Sequence[str]) -> list[Node]:
            def leave(jump: Node) -> Node:
                way = _way_of(jump)
                state = _state(way, [*self.tallies, *(ways[way][0] if way else carried)])
                return tree.Return(state if self.tallies else tree.function_call("numbered", Name(numbering), state))

            return [*_zeroed(self.tallies), *_swap_exits([*self.body, _CONTINUE], leave)]

        needed = live(one_round(()))
        fixed, carried = sorted(needed - changed - {numbering}), sorted(needed & changed)
        body = self.plan((*fixed, numbering, new_name(), *carried), one_round(carried))
        function = partial(
            random_functions.loop, body, tuple(carried), len(self.tallies), runs_once or self.has_exchange
        )
        steps = _following(roll_for(self.loop, function, map(Name, fixed + carried)), self.tallies, ways)
        return [If(self.loop.head, Block(steps), Block(), self.loop.at)] if self.tests_last else steps


def _rolls(node: Node) -> bool:
    """Does it roll dice, counting those that go into a list unseen?"""
    return node.random or tree.calls(flow.unwrapped(node.value if isinstance(node, Assign) else node), "unseen_faces")


def _unchecked(node: Node) -> Node | None:
    """Spares a round the checks on its differences and its tallies, which can only be numbers."""
    if type(node) is tree.Arithmetic and (node.operator == "-" or isinstance(node.right, _Amount)):
        return flow.Unchecked(node.operator, replaced(node.left, _unchecked), replaced(node.right, _unchecked), node.at)
    return node if node.depth < 2 or isinstance(node, (tree.Loop, tree.Comprehension)) else None


def _way_of(jump: Node) -> int:
    return jump.way + 1 if isinstance(jump, Exit) else 0


def _state(way: int, variables: Iterable[str]) -> Node:
    return Packed([Constant(way), *map(Name, variables)])


def _following(roll: Node, tallies: list[str], ways: Ways) -> list[Node]:
    """Makes a roll that gives a way, what is added to each tally and that way's variables; and goes that way."""
    outcome = Name(new_name(), roll.at)
    rest: list[Node] = [tree.Fail(Constant("This loop has no way out."), roll.at)]
    for n, (way, (variables, steps)) in enumerate(reversed(ways.items())):
        places = enumerate(variables, 1 + len(tallies))
        taken = [*(Assign(each, tree.item(outcome, place)) for place, each in places), *steps]
        test = tree.Comparison(("==",), [tree.item(outcome, 0), Constant(way)])
        rest = [If(test, Block(taken), Block(rest))] if n else taken
    amounts = [_Amount(outcome, Constant(1 + n), roll.at) for n in range(len(tallies))]
    return _added(tallies, [Assign(outcome.name, roll)], amounts) + rest


def _zeroed(tallies: list[str]) -> list[Node]:
    return [Assign(tally, Constant(0)) for tally in tallies]


def _added(tallies: list[str], rolls: list[Node], amounts: Sequence[Node]) -> list[Node]:
    """Makes sure that each tally is a number, makes the rolls, and adds an amount to each tally."""
    checks = [Assign(tally, tree.function_call("tally", Name(tally))) for tally in tallies]
    sums = [tree.Arithmetic("+", Name(tally), more, more.at) for tally, more in zip(tallies, amounts, strict=True)]
    return [*checks, *rolls, *map(Assign, tallies, sums)]


def _adds_to(variable: str, value: Node) -> bool:
    """Is it the variable plus or minus other things that may be numbers?"""
    if not tree.is_sum(value):
        return (isinstance(value, Name) or tree.calls(value, "tally")) and value.reads == (variable,)
    for side in value.children:
        is_text = isinstance(side, Constant) and type(side.value) is str
        if is_text or isinstance(side, (tree.ListOf, tree.Template, tree.Comprehension)):
            return False
    return _adds_to(variable, value.left) or (value.operator == "+" and _adds_to(variable, value.right))


def _counters(body: Sequence[Node]) -> dict[str, int]:
    """The variables that are only ever added to, each with in how many places."""
    found: dict[str, list[bool]] = {}
    for step in all_statements(body):
        if name := flow.variable_set(step):
            adds = isinstance(step, Assign) and step.reads.count(name) == 1 and _adds_to(name, step.value)
            found.setdefault(name, []).append(adds)
    return {variable: len(adds) for variable, adds in found.items() if all(adds)}


def tallies_in(body: Sequence[Node]) -> list[str]:
    reads = Block(body).reads
    return [variable for variable, updates in _counters(body).items() if reads.count(variable) == updates]


def _swap_exits(body: Sequence[Node], swap: Callable[[Node], Node], own: bool = True) -> list[Node]:
    """Swaps each way out of a round. `break` and `continue` in an inner loop are not this loop's own."""
    made = []
    for step in body:
        if isinstance(step, tree.Compound):
            step = flow.with_blocks(step, partial(_swap_exits, swap=swap, own=own and isinstance(step, If)))
        elif isinstance(step, Exit) or (own and isinstance(step, (Break, Continue))):
            step = swap(step)
        made.append(step)
    return made


def _may_jump(step: Node) -> bool:
    return any(isinstance(inner, (tree.Jump, Exit)) for inner in all_statements([step]))


def _is_harmless(node: Node) -> bool:
    """May it be worked out early, even though a test might have skipped it?"""
    divides = isinstance(node, tree.Arithmetic) and node.operator not in ("+", "-", "*")
    return not divides and not isinstance(node, (tree.Call, tree.Field, tree.Index, tree.Slice, tree.Comprehension))


def _choices_first(steps: list[Node]) -> tuple[list[Node], list[Node]]:
    """Parts that only look at counters, as assignments to make beforehand; and the steps without those parts."""
    early, late, changed = dict[str, Node](), list[Node](), set[str]()
    copies: dict[str, Node | None] = {}
    """For a variable that only holds a copy of an early result, that result's name."""
    counters = _counters(steps)

    def moved_early(node: Node) -> Node | None:
        looks = node.children and any(each in counters or each in early for each in node.reads)
        movable = looks and not _rolls(node) and changed.isdisjoint(node.reads)
        if movable and (all(map(_is_harmless, node.walk())) or not any(map(_may_jump, late))):
            early[name := new_name()] = node
            return Name(name)
        # The parts of these may be skipped, so they stay where they are.
        return node if isinstance(node, (tree.Comprehension, tree.Conditional, tree.Logic)) else None

    for step in steps:
        copies.update(dict.fromkeys(writes([step])))
        if isinstance(step, Assign) and step.name not in counters:
            value = replaced(step.value, lambda node: copies.get(node.name) if isinstance(node, Name) else None)
            value = replaced(value, moved_early)
            copies[step.name] = value if isinstance(value, Name) and value.name in early else None
            step = step.with_children([value])
        changed |= writes([step])
        late.append(step)
    return [*map(Assign, early, early.values())], late
