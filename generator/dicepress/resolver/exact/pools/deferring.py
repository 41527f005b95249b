"""Rewrites a procedure so that unseen lists are only passed around, and all that is asked of each is one roll.

A list that is made from unseen ones is not worked out where it is assigned. Its expression is written in wherever the
variable is read, so that `sum(best)` becomes `sum(sorted(dice)[-3:])`, which has a recipe.

No unseen item may be in two variables at once: looking at it in one would not settle it in the other.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import partial

from dicepress.resolver.exact import flow
from dicepress.resolver.exact.flow import ALL, ITEMS, TRUTH, Exits, Names, Roll, new_name, replaced, unwrapped, writes
from dicepress.resolver.exact.loops import tallies_in
from dicepress.resolver.exact.pools import hands, unseen
from dicepress.resolver.exact.pools.hiding import Hidden, Hider, Planning, only_added_to, queues
from dicepress.resolver.exact.pools.readings import Reader, read
from dicepress.resolver.exact.pools.recipes import Recipes, in_halves, parts_read, recipe
from dicepress.resolver.exact.pruning import Need, needs_of_children
from dicepress.resolver.exact.spotting import has_pools
from dicepress.resolver.runtime.compiler import Compiler
from dicepress.resolver.runtime.costs import cost
from dicepress.resolver.syntax import tree
from dicepress.resolver.syntax.tree import Assign, Block, Constant, For, Name, Node, all_statements, calls

_LARGEST_EXPRESSION = 1500
"""The most that an expression may grow to by having others written into it, as `cost` counts it."""


def deferred(compiler: Compiler, plan: Planning, body: Sequence[Node]) -> list[Node]:
    if not has_pools(Block(body)):
        return list(body)
    steps = Hider(compiler, plan).block(body, Exits())
    procedure = _Procedure(compiler, steps)
    return _Block(procedure, frozenset(), frozenset()).rewritten(steps, Exits()) if procedure.hides else list(body)


class _Procedure:
    """What holds for all the blocks of one procedure."""

    def __init__(self, compiler: Compiler, body: list[Node]) -> None:
        self.compiler = compiler
        steps = [step for step in all_statements(body) if flow.variable_set(step)]
        self.hides = [step.children[0] for step in steps if isinstance(step.children[0], Hidden)]
        self.has_cards = any(calls(each.children[0], "unseen_shuffle", "unseen_deal") for each in self.hides)
        self.set_once = {name for name, count in Counter(map(flow.variable_set, steps)).items() if count == 1}
        self.queues = {name for step in all_statements(body) if isinstance(step, tree.Loop) for name in queues(step)}
        self.ordered = flow.live(body) | {
            step.labels[0] for step in steps if isinstance(step, For) or not calls(step.children[0], "simplest")
        }
        """The variables whose lists' order may matter."""


class _Look:
    """One roll, which answers all the recipes for some sources."""

    def __init__(self, position: int) -> None:
        self.position = position
        """The roll goes before this statement."""
        self.ready = -1
        """The last statement that sets something that the recipes need."""
        self.recipes: dict[str, tuple[str, Node]] = {}
        """By its text, each recipe's variable and the recipe."""

    def steps(self) -> list[Node]:
        names, recipes = zip(*self.recipes.values(), strict=True)
        roll = Roll(read, False, [tree.function_call("sealed", each) for each in recipes], tree.NOWHERE)
        if len(names) == 1:
            return [Assign(names[0], roll)]
        answers = Name(new_name())
        return [Assign(answers.name, roll), *(Assign(name, tree.item(answers, n)) for n, name in enumerate(names))]


class _Block:
    """Rewrites one block. A source is a variable that is given an unseen list once, and never changed.

    The variables in `unseen_at_end` may hold unseen items as the block starts and ends, and those in `unseen_at_jump`
    at a `break` or `continue`. Any other that is still needed there must have had its items looked at.
    """

    def __init__(self, procedure: _Procedure, unseen_at_end: Names, unseen_at_jump: Names) -> None:
        self.procedure, self.unseen_at_end, self.unseen_at_jump = procedure, unseen_at_end, unseen_at_jump
        self.made: list[Node] = []
        self.sources: set[str] = set()
        self.queues: set[str] = set()
        """The sources that a loop takes items off."""
        self.recipes = Recipes(procedure.compiler, self.sources)
        self.put_off: dict[str, Node] = {}
        """The expression of each variable that has not really been assigned."""
        self.constants: dict[str, Node] = {}
        self.last_set: dict[str, int] = {}
        self.looks: dict[str, _Look] = {}

    def rewritten(self, body: Sequence[Node], exits: Exits) -> list[Node]:
        self.take_up(self.unseen_at_end & exits.live(body))
        body = list(body)
        for n, step in enumerate(body):
            if isinstance(step, For) and (rounds := hands.each_round(step, self.hands_in(self.written_in(step.head)))):
                body[n + 1 : n + 1] = rounds
            elif isinstance(step, tree.Compound):
                self.compound(step, exits._replace(at_end=exits.live(body[n + 1 :])))
            elif isinstance(step, Assign):
                self.assignment(step.with_children([self.written_in(_with_new_locals(step.value, {}))]))
            else:
                self.settle(exits.live([step]) if not step.children else (), self.unseen_at_jump)
                self.made.append(self.answered(self.written_in(step), ALL))
        if not flow.always_jumps(body):
            self.settle(exits.at_end, self.unseen_at_end)
        for look in sorted(dict.fromkeys(self.looks.values()), key=lambda look: -look.position):
            self.made[look.position : look.position] = look.steps()
        return self.made

    def take_up(self, variables: Iterable[str]) -> None:
        """Makes a source of each variable that may hold unseen items."""
        for variable in sorted(variables):
            self.add(Assign(source := new_name(), Name(variable)))
            self.sources.add(source)
            self.queues.update([source] if variable in self.procedure.queues else [])
            self.put_off[variable] = flow.simplest(Name(source), ALL if variable in self.procedure.ordered else ITEMS)

    def written_in(self, node: Node) -> Node:
        if self.put_off.keys().isdisjoint(node.reads):
            return node
        return hands.opened(replaced(node, flow.swapping(self.put_off)), self.is_hand)

    def is_hand(self, node: Node) -> bool:
        node = unwrapped(node)
        if isinstance(node, tree.Slice) or calls(node, "sorted"):
            return self.is_hand(node.children[0])
        return self.recipes.is_slice(node)

    def hands_in(self, node: Node) -> list[Node]:
        items = flow.items_of(replaced(node, flow.swapping(self.constants))) if self.recipes.looked_at(node) else []
        return items if all(self.is_hand(item) and self.can_wait(item) for item in items) else []

    def add(self, step: Assign) -> None:
        value = self.constants.get(step.value.name) if isinstance(step.value, Name) else step.value
        self.about_to_set([step.name])
        if value and not unwrapped(value).children and not value.reads and not value.random:
            self.constants[step.name] = value
        self.made.append(step)

    def about_to_set(self, variables: Iterable[str]) -> None:
        """Notes that the next statement sets them. Expressions that have been put off keep the old values."""
        for variable in sorted(variables):
            if any(variable in each.reads for each in self.put_off.values()):
                old = self.constants.get(variable)
                if not old:
                    self.add(Assign((old := Name(new_name())).name, Name(variable)))
                swap = flow.swapping({variable: old})
                self.put_off = {name: replaced(each, swap) for name, each in self.put_off.items()}
            self.constants.pop(variable, None)
        self.last_set |= dict.fromkeys(variables, len(self.made))

    def assignment(self, step: Assign) -> None:
        """All that was put off has already been written into its value."""
        value = step.value
        if isinstance(value, Hidden):
            self.add(Assign(step.name, self.answered(value.value, ALL)))
            self.sources.add(step.name)
        elif items := self.hands_in(value):
            self.put_off[step.name] = tree.ListOf(items, step.at)
        elif self.can_wait(value):
            self.put_off[step.name] = value
        elif isinstance(value, tree.RecordOf) and None not in value.fields and self.recipes.looked_at(value):
            fields = [Name(new_name(), it.at) for it in value.children]
            for field, part in zip(fields, value.children, strict=True):
                self.assignment(Assign(field.name, part))
            self.put_off[step.name] = value.with_children([self.put_off.pop(it.name, it) for it in fields])
        else:
            value = self.answered(value, ALL)
            self.put_off.pop(step.name, None)
            self.add(step.with_children([value]))

    def can_wait(self, value: Node) -> bool:
        """Is it a list with a recipe, or the highest or lowest of one, which other lists may be compared with?"""
        if not self.recipes.looked_at(value) or value.depth > 30 or cost(value) > _LARGEST_EXPRESSION:
            return False
        while isinstance(value := unwrapped(value), tree.Slice) and self.recipes.are_plain(value.children[1:]):
            value = value.of
        is_best = calls(value, "max", "min") and value.keywords.count(None) == 1
        is_card = isinstance(value, tree.Index) and self.procedure.has_cards and self.recipes.pool(tree.ListOf([value]))
        return bool(is_card or self.recipes.pool(value.children[0] if is_best else value))

    def answer_to(self, made: Node) -> Name | None:
        """The variable for a recipe's answer. There is none if its sources are rolled before it can be known."""
        sources = self.recipes.looked_at(made)
        made = replaced(made, flow.swapping(self.constants))
        joined = [*dict.fromkeys(self.looks[source] for source in sources if source in self.looks)]
        look = _Look(min([len(self.made), *(each.position for each in joined)]))
        look.ready = max([self.last_set.get(name, -1) for name in made.reads] + [each.ready for each in joined])
        if look.ready >= look.position:
            return None
        for each in joined:
            look.recipes |= each.recipes
        self.looks = {source: look if each in joined else each for source, each in self.looks.items()}
        self.looks |= dict.fromkeys(sources, look)
        name, _ = look.recipes.setdefault(repr(made), (new_name(), made))
        return Name(name)

    def answered(self, node: Node, need: Need) -> Node:
        """The expression or statement, with the answer to a recipe for each part that looks at unseen items."""
        if not self.recipes.looked_at(node):
            return node
        if calls(node, "simplest") and need in (*flow.UNORDERED, TRUTH):
            return self.answered(node.children[0], need)
        if need == TRUTH and self.recipes.is_slice(node):
            return tree.function_call("len", node, at=node.at)
        match node:
            case tree.Index(of=Name(name=source), key=Constant(value=0)) if source in self.queues - self.looks.keys():
                # This needs no sweep, which would be slow to set up in every round.
                self.last_set[source] = len(self.made)
                self.made.append(Assign(source, Roll(unseen.first_seen, False, [node.of], node.at)))
                return node
        found = None if calls(node, "simplest") else self.recipes.answer(node, need)
        if found and (answer := self.answer_to(found[0])):
            return found[1](answer)
        if simpler := (found and in_halves(node)) or self.recipes.simpler(node):
            return self.answered(simpler, need)
        return node.with_children(map(self.answered, node.children, needs_of_children(node, need)))

    def is_free(self, node: Node, others: Iterable[Node]) -> bool:
        """Is it made of unseen items that nothing else has looked at, or will?"""
        sources = self.recipes.looked_at(node)
        taken = {*self.looks, *(source for other in others for source in self.recipes.looked_at(other))}
        return len({*sources}) == len(sources) and taken.isdisjoint(sources)

    def still_unseen(self, node: Node, need: Need, shared: set[str]) -> Node:
        """The list with as few items seen as may be. The `shared` sources go into other variables too."""
        if calls(node, "simplest"):
            return flow.with_head(node, self.still_unseen(node.children[0], node.children[1].labels[0], shared))
        if isinstance(node, tree.Arithmetic) and self.recipes.looked_at(node) and self.recipes.pool(node):
            sides = [self.still_unseen(side, need, shared) for side in node.children]
            return tree.function_call("joined", *sides, at=node.at)
        if not self.recipes.is_slice(node) or not (pool := self.recipes.pool(node)):
            return self.answered(node, need)
        if shared.isdisjoint(sources := self.recipes.looked_at(node)) and self.looks.keys().isdisjoint(sources):
            return node
        answer = self.answer_to(recipe(Reader.kept_unseen, pool.recipe, need in flow.UNORDERED, new_name()))
        return answer or flow.with_head(node, self.still_unseen(node.children[0], ALL, shared))

    def settle(self, variables: Iterable[str], may_be_unseen: Names, later: Iterable[str] = ()) -> None:
        """Really assigns the variables that were put off. Those in `later` are still to be read as well."""
        names = sorted(self.put_off.keys() & variables)
        held = [self.put_off[name] for name in self.put_off.keys() & {*names, *later}]
        shared = {
            it for it, count in Counter(it for e in held for it in self.recipes.looked_at(e)).items() if count > 1
        }
        for name in names:
            value = self.put_off.pop(name)
            value = self.still_unseen(value, ALL, shared) if name in may_be_unseen else self.answered(value, ALL)
            self.add(Assign(name, value))

    def compound(self, step: tree.Compound, after: Exits) -> None:
        step = self.with_lists_first(step, after.live([step]))
        if isinstance(step, For) and self.recipes.looked_at(self.written_in(step)):
            stops = any(type(it) is not tree.Continue for it in flow.jumps_out(step.body.children))
            # Cards are dear to follow one by one, unless the loop stops after a few. So is a list that the body reads.
            reads_another = self.recipes.looked_at(self.written_in(step.body))
            is_cheap = (stops or not self.procedure.has_cards) and not reads_another
            if (is_cheap and self.item_by_item(step, after)) or self.folded_with_stops(step, after):
                return
            if self.item_by_item(step, after):
                return
        if isinstance(step, tree.If) and self.recipes.looked_at(test := self.written_in(step.head)):
            self.add(Assign(name := new_name(), self.answered(test, TRUTH)))
            step = flow.with_head(step, Name(name))
        before = after.live([step])
        changed, inner = writes([step]), after.inside(step)
        jumps = not isinstance(step, tree.Loop) and any(not it.children for it in all_statements([step]))
        leaving = (after.at_break | after.at_continue) if jumps else frozenset()
        unseen_inside = self.kept_inside(step, before) | (leaving & self.unseen_at_jump).intersection(self.put_off)
        self.settle(before & (changed | leaving | unseen_inside), unseen_inside, before)
        self.put_off = {name: value for name, value in self.put_off.items() if name not in changed}
        self.about_to_set(changed | unseen_inside)
        made = self.answered(self.written_in(step), ALL)
        at_jump = unseen_inside if isinstance(step, tree.Loop) else self.unseen_at_jump
        block = partial(_Block, self.procedure, unseen_inside, at_jump)
        is_plain = not (step.random or unseen_inside)
        self.made.append(made if is_plain else flow.with_blocks(made, lambda body: block().rewritten(body, inner)))
        self.take_up(unseen_inside & after.at_end)

    def with_lists_first(self, step: tree.Compound, before: Names) -> tree.Compound:
        """Puts off the lists that are made inside the statement from lists outside it."""
        changed = set(writes([step]))

        def kept(body: Sequence[Node]) -> list[Node]:
            rest = []
            for inner in body:
                name = inner.name if isinstance(inner, Assign) and changed.isdisjoint(inner.reads) else ""
                if name in self.procedure.set_once - before and self.can_wait(
                    value := self.written_in(_with_new_locals(inner.children[0], {}))
                ):
                    self.put_off[name] = value
                    changed.discard(name)
                else:
                    rest.append(flow.with_blocks(inner, kept))
            return rest

        return flow.with_blocks(step, kept) if self.sources else step

    def kept_inside(self, step: tree.Compound, before: Names) -> Names:
        """The variables that stay unseen inside a statement: lists that it only builds, and decks that it deals."""
        inner = [each for each in all_statements([step]) if isinstance(each, Assign)]
        new = {each.name for each in inner if isinstance(each.value, Hidden)}
        parts, assigned = [*step.walk()], writes([step]) - new
        built = {each.name for each in inner if new.intersection(each.reads) and _is_joined(each.value)}
        built |= {
            each.name for each in inner if isinstance(value := unwrapped(each.value), Name) and value.name in built
        }
        built |= {name for name in assigned & self.put_off.keys() if self.recipes.pool(self.put_off[name])}
        if step.risky:
            # A `while` may add items without end. A list that is cut down to one number stays short only if it is seen.
            built -= {
                it.name for it in inner if calls(it.value, "simplest") and it.value.children[1].labels != (ITEMS,)
            }
        kept = built & only_added_to(step)
        if isinstance(step, tree.Loop):  # A pool that one round rolls afresh is left for the next round to look at.
            kept |= {it.name for it in inner if it.name in built - {*it.reads} and (new | built) & {*it.reads}} & before
        for part in parts:
            if isinstance(part, (tree.Slice, tree.Index)) and isinstance(part.of, Name):
                moves = part.of.name in assigned or not assigned.isdisjoint(part.reads[1:])
                if moves and (
                    (self.procedure.has_cards and part.of.name in built)
                    or self.recipes.is_slice(self.written_in(part.of))
                ):
                    kept.add(part.of.name)
        # A statement's head is in none of its blocks, so nothing could be seen for it.
        kept -= {*step.head.reads}
        return frozenset(kept - self.sources - {it.name for it in parts if isinstance(it, For)})

    def folded_with_stops(self, loop: For, after: Exits) -> bool:
        """A swept loop runs to its end, so one that may stop early notes how it stopped, and does nothing more."""
        how, result = Name(new_name()), Name(new_name())

        def stop(step: Node) -> Node | None:
            if not isinstance(step, (tree.Break, tree.Return)):
                return step if isinstance(step, tree.Loop) else None
            given = [Assign(result.name, value) for value in step.children]
            return tree.If(
                Constant(1), Block([*given, Assign(how.name, Constant(1 + len(given))), tree.Continue()]), Block()
            )

        if (body := replaced(loop.body, stop)) is loop.body:
            return self.folded(loop, after)
        for variable in (how, result):
            self.add(Assign(variable.name, Constant(0)))
        loop = loop.with_children([loop.head, Block([tree.If(how, Block(), Block(body.children))])])
        if not self.folded(loop, after._replace(at_end=after.at_end | {how.name, result.name})):
            return False
        has_returned = tree.Comparison(("==",), [how, Constant(2)])
        self.made.append(tree.If(has_returned, Block([tree.Return(result)]), Block()))
        return True

    def folded(self, loop: For, after: Exits) -> bool:
        """Answers a whole loop by a recipe, if there is one."""
        changed, steps = writes([loop]), all_statements(loop.body.children)
        carried = sorted(changed & after.inside(loop).at_end)
        if any(isinstance(step, tree.Return) for step in steps) or loop.name in {*carried, *writes(steps)}:
            return False
        if not changed.isdisjoint(self.put_off):
            return False
        loop = loop.with_children(map(self.written_in, loop.children))
        if not self.recipes.looked_at(loop):
            return False
        if calls(loop.head, "simplest") and set(carried) <= set(tallies_in(loop.body.children)):
            totals = [self.answer_to(each) for each in self.recipes.totals(loop, carried)]
            values: list[Node] = [
                tree.Arithmetic("+", tree.function_call("tally", Name(it)), total)
                for it, total in zip(carried, totals, strict=False)
                if total
            ]
        else:
            answer = (made := self.recipes.fold(loop, carried)) and self.answer_to(made)
            values = [tree.item(answer, n) for n in range(len(carried))] if answer else []
        if not values or len(values) < len(carried):
            return False
        for step in map(Assign, carried, values):
            self.add(step)
        return True

    def item_by_item(self, loop: For, after: Exits) -> bool:
        """A loop over unseen items that are needed nowhere else looks at each as it comes to it."""
        head, needed = self.written_in(loop.head), after.inside(loop).at_end
        others = [self.put_off[name] for name in self.put_off.keys() & needed]
        cards = self.procedure.has_cards
        # Dice side by side are seen a pair at a time. Cards cannot be, since each changes the odds of the next.
        is_zip = calls(unwrapped(head), "zip", "compared") and not cards
        lists = unwrapped(head).children if is_zip else [head]
        if not all(map(_is_joined, lists)) or not self.recipes.looked_at(head):
            return False
        if not self.is_free(head, others) or not self.recipes.pools(lists):
            return False
        items, each, body = Name(new_name()), Name(new_name()), loop.body
        lists = [self.still_unseen(it, ALL, set()) for it in lists]
        head = tree.function_call("zip", *lists, at=loop.at) if is_zip else lists[0]
        if cards and loop.name not in needed | writes(body.children):
            # Cards that are alike as far as the loop can tell are counted together, so there are fewer decks to follow.
            body, parts = parts_read(body, Name(loop.name))
            code = self.procedure.compiler.function([loop.name], Block([tree.Return(parts)]))
            head = tree.function_call("unseen_mapped", head, Constant(code), at=loop.at)
        self.add(Assign(items.name, head))
        if cards:
            look = Assign(items.name, Roll(unseen.first_seen, False, [items], loop.at))
            steps = [look, Assign(loop.name, tree.item(items, 0)), flow.less(items.name, Constant(1))]
            self.compound(tree.While(False, items, Block([*steps, *body.children]), loop.at), after)
        elif not is_zip and loop.name not in needed and _only_goes_into_a_new_item(loop):
            self.compound(flow.with_head(loop, items), after)
        else:
            look = Assign(loop.name, Roll(unseen.all_seen if is_zip else unseen.seen, False, [each], loop.at))
            self.compound(For(each.name, items, Block([look, *body.children]), loop.at), after)
        return True


def _only_goes_into_a_new_item(loop: For) -> bool:
    """Is the loop's die only used to make one other unseen item, as when it may be rolled again?"""
    hidden = [
        step.value.value for step in loop.body.children if isinstance(step, Assign) and type(step.value) is Hidden
    ]
    uses = [roll for roll in hidden if type(roll) is Roll and any(flow.is_name(it, loop.name) for it in roll.children)]
    return len(uses) == loop.body.reads.count(loop.name) == 1


def _with_new_locals(node: Node, names: dict[str, str]) -> Node:
    """An expression may be written into a comprehension, so its own comprehensions need variables of their own."""
    if isinstance(node, tree.Local):
        return tree.Local(names.setdefault(node.name, new_name()), node.items, node.at)
    children = [_with_new_locals(child, names) for child in node.children]
    if isinstance(node, tree.ForClause):
        return tree.ForClause(_with_new_locals(node.target, names), children[0], node.at)
    return node.with_children(children)


def _is_joined(node: Node) -> bool:
    """Is it only lists and slices of them, joined?"""
    node = unwrapped(node)
    if isinstance(node, tree.Arithmetic):
        return node.operator == "+" and all(map(_is_joined, node.children))
    return _is_joined(node.of) if isinstance(node, tree.Slice) else isinstance(node, (Name, tree.ListOf, Constant))
