"""Turns expressions about unseen lists into the code that makes recipes for them. See `readings`."""

from collections.abc import Callable, Container, Iterable
from enum import Enum
from functools import partial
from math import inf
from typing import Any, NamedTuple

from dicepress.resolver.exact import flow
from dicepress.resolver.exact.flow import ITEMS, TRUTH, Packed, is_name, new_name, replaced, unwrapped, with_head
from dicepress.resolver.exact.loop_order import only_test
from dicepress.resolver.exact.pools.readings import Reader
from dicepress.resolver.exact.pools.steps import PAIRS, counted, direction, distinct
from dicepress.resolver.exact.rewriting import end_read
from dicepress.resolver.exact.spotting import LIST_FUNCTIONS
from dicepress.resolver.runtime import functions
from dicepress.resolver.runtime.compiler import Compiler
from dicepress.resolver.runtime.context import Code
from dicepress.resolver.syntax import tree
from dicepress.resolver.syntax.tree import Block, Constant, ForClause, FunctionCall, ListOf, Name, Node, calls
from dicepress.resolver.syntax.tree import function_call as call

Order = Enum("Order", "PLACED FILTERED UP DOWN LOST")
"""What is known of a list's order. PLACED: each item's position. FILTERED: the order of the items, though some may be
missing. UP and DOWN: that it is sorted. LOST: nothing."""
_SORTED = (Order.UP, Order.DOWN)
_WORKED_OUT_EARLY = (Name, tree.Local, tree.Field, tree.Index, tree.Slice, tree.Comparison, tree.Arithmetic, tree.Call)


class ListRecipe(NamedTuple):
    recipe: Node
    order: Order


def recipe(method: Callable[..., Any], *arguments: Any) -> Node:
    return Packed([Constant(method), *(each if isinstance(each, Node) else Constant(each) for each in arguments)])


class Recipes:
    """`sources` are the variables that hold unseen lists. Each is given one value only."""

    def __init__(self, compiler: Compiler, sources: Container[str]) -> None:
        self.compiler, self.sources = compiler, sources
        self._pools: dict[Node, ListRecipe | None] = {}

    def is_slice(self, node: Node) -> bool:
        """Is it a source, or some of one? That can be worked out without looking at any item."""
        node = unwrapped(node)
        if isinstance(node, tree.Slice):
            return self.is_slice(node.of) and self.are_plain(node.children[1:])
        return isinstance(node, Name) and node.name in self.sources

    def looked_at(self, node: Node) -> list[str]:
        """The sources whose items it may depend on, once for each mention."""
        if not any(name in self.sources for name in node.reads) or (
            calls(node, "len") and self.is_slice(node.children[0])
        ):
            return []
        return [name for child in node.children for name in self.looked_at(child)] if node.children else [*node.reads]

    def are_plain(self, nodes: Iterable[Node]) -> bool:
        """Can they be worked out before the sweep?"""
        return not any(
            node.random or node.risky or self.looked_at(node) or flow.has_free_locals(node) for node in nodes
        )

    def answer(self, node: Node, need: object) -> tuple[Node, Callable[[Node], Node]] | None:
        """A recipe for an expression, and the way to the expression's value from the recipe's answer."""
        match node:
            case FunctionCall(name="sum", children=[of]) if pool := self.pool(of):
                return recipe(Reader.total, pool.recipe), _same
            case FunctionCall(name="len" | "count", children=[of, *wanted]) if found := self.count(of, *wanted):
                return found, _same
            case tree.Comparison(is_membership=True, children=[item, of]) if found := self.count(of, item):
                operator = ">" if node.operators == ("in",) else "=="
                return found, lambda count: tree.Comparison((operator,), [count, Constant(0)], node.at)
            case FunctionCall(name="straight", children=[of]) if pool := self.pool(of):
                return recipe(Reader.straight, pool.recipe), _same
            case tree.Index(of=of, key=key):
                stop = tree.Logic("or", tree.Arithmetic("+", key, Constant(1)), Constant(None))
                one = self.answer(tree.Slice(of, key, stop, node.at), ITEMS)
                return one and (one[0], lambda found: tree.Index(found, Constant(0), node.at))
        if not (pool := self.pool(node)):
            return None
        if need == TRUTH:
            return recipe(Reader.total, recipe(Reader.each, counted, (), False, pool.recipe)), _same
        if need == "sum":
            return recipe(Reader.total, pool.recipe), lambda total: ListOf([total])
        if need in ("max", "min"):
            return recipe(Reader.unordered, recipe(Reader.ranked, pool.recipe, need == "max", 0, 1)), _same
        if need == ITEMS:
            return recipe(Reader.unordered, pool.recipe), _same
        if pool.order in _SORTED:
            return recipe(Reader.in_order, pool.recipe, pool.order is Order.DOWN), _same
        return None if pool.order is Order.LOST else (recipe(Reader.as_it_is, pool.recipe), _same)

    def count(self, of: Node, *wanted: Node) -> Node | None:
        """How many items a list has, or how many that are the wanted one."""
        if wanted and calls(wanted[0], "max", "min") and self.looked_at(wanted[0]) and self.pool(of):
            each = tree.Local(new_name(), of, of.at)
            is_best = tree.IfClause(tree.Comparison(("==",), [each, *wanted]))
            return self.count(tree.Comprehension([ForClause(each, of, of.at), is_best, each]))
        if (pool := self.pool(of)) and self.are_plain(wanted):
            return recipe(Reader.total, recipe(Reader.each, counted, Packed(wanted), False, pool.recipe))
        return None

    def pools(self, nodes: Iterable[Node]) -> list[ListRecipe]:
        found = [*map(self.pool, nodes)]
        return [pool for pool in found if pool] if all(found) else []

    def pool(self, node: Node) -> ListRecipe | None:
        """The recipe for a list, if there is one."""
        if node not in self._pools:
            self._pools[node] = None if node.random or node.risky else self.new_pool(unwrapped(node))
        return self._pools[node]

    def new_pool(self, node: Node) -> ListRecipe | None:
        if not self.looked_at(node):
            return ListRecipe(recipe(Reader.source, "", node), Order.PLACED) if self.are_plain([node]) else None
        match node:
            case Name():
                return ListRecipe(recipe(Reader.source, node.name, node), Order.PLACED)
            case tree.Arithmetic(operator="+") if pools := self.pools(node.children):
                order = max((pool.order for pool in pools), key=lambda order: order.value)
                return ListRecipe(
                    recipe(Reader.join, *(it.recipe for it in pools)), Order.LOST if order in _SORTED else order
                )
            case tree.Slice(children=[of, *ends]) if self.are_plain(ends) and (pool := self.pool(of)):
                if pool.order in _SORTED:
                    return ListRecipe(recipe(Reader.ranked, pool.recipe, pool.order is Order.DOWN, *ends), pool.order)
                return (
                    ListRecipe(recipe(Reader.part, pool.recipe, *ends), pool.order)
                    if pool.order is Order.PLACED
                    else None
                )
            case ListOf(children=[FunctionCall(name="max" | "min" as end, children=[of])]) if pool := self.pool(of):
                return ListRecipe(recipe(Reader.ranked, pool.recipe, end == "max", 0, 1), Order.UP)
            case ListOf(children=[tree.Index(of=of, key=key)]) if self.are_plain([key]) and (pool := self.pool(of)):
                return (
                    ListRecipe(recipe(Reader.one, pool.recipe, key), pool.order) if pool.order is Order.PLACED else None
                )
            case tree.Comprehension():
                return self.comprehension(node)
            case FunctionCall(name="compared") if pools := self.pools(node.children):
                if pools[0].order is pools[1].order and pools[0].order in _SORTED:
                    made = recipe(Reader.pairs, pools[0].order is Order.DOWN, *(it.recipe for it in pools))
                    return ListRecipe(made, Order.LOST)
            case FunctionCall(name="distinct", children=[of]) if pool := self.pool(of):
                return ListRecipe(recipe(Reader.by_face, distinct, (), True, pool.recipe), Order.LOST)
            case FunctionCall(name="without", children=[of, item]):
                return self.pool(call("cancel", of, ListOf([item])))
            case FunctionCall(name=name, children=[of, *_]) if name in LIST_FUNCTIONS and (pool := self.pool(of)):
                return self.function(node, pool)
        return None

    def function(self, node: FunctionCall, pool: ListRecipe) -> ListRecipe | None:
        others, still_sorted = node.children[1:], pool.order if pool.order in _SORTED else Order.LOST
        if node.name == "cancel":
            other = self.pool(others[0])
            made = other and recipe(Reader.by_face, functions.cancel, (), True, pool.recipe, other.recipe)
            return ListRecipe(made, still_sorted) if made else None
        if not self.are_plain(others):
            return None
        match node.name, node.keywords[1:], others:
            case "sorted", [], []:
                return ListRecipe(pool.recipe, Order.UP)
            case "sorted", ["reverse"], [Constant(value=reverse)]:
                return ListRecipe(pool.recipe, Order.DOWN if reverse else Order.UP)
            case "reversed", _, _:
                return ListRecipe(pool.recipe, {Order.UP: Order.DOWN, Order.DOWN: Order.UP}.get(pool.order, Order.LOST))
            case "keep_highest" | "keep_lowest", _, _:
                is_highest = node.name == "keep_highest"
                count = call("how_many", *others, at=node.at) if others else 1
                return ListRecipe(recipe(Reader.ranked, pool.recipe, is_highest, 0, count), _SORTED[is_highest])
            case "unique" | "sets", _, _:
                code, is_filter = functions.FUNCTIONS[node.name], node.name == "unique"
                return ListRecipe(
                    recipe(Reader.by_face, code, Packed(others), is_filter, pool.recipe), _SORTED[not is_filter]
                )
        return ListRecipe(pool.recipe, Order.LOST)

    def comprehension(self, node: Node) -> ListRecipe | None:
        first, *clauses, item = node.children
        assert isinstance(first, ForClause) and isinstance(first.target, tree.Local)
        if not (pool := self.pool(first.items)):
            return None

        def is_each(part: Node) -> bool:
            return isinstance(part, tree.Local) and part.labels == first.target.labels

        lists = {new_name(): pool.recipe}
        rest = [replaced(part, lambda it: self.with_batch(it, is_each, lists)) for part in (*clauses, item)]
        node = node.with_children([first.with_children([Name(next(iter(lists)))]), *rest])
        if not self.are_plain([node]):
            return None
        arguments = [name for name in dict.fromkeys(node.reads) if name not in lists]
        code, is_filter = self.compiler.function([*lists, *arguments], Block([tree.Return(node)])), is_each(item)
        method = Reader.by_face if len(lists) > 1 else Reader.each
        made = recipe(method, code, Packed(map(Name, arguments)), is_filter, *lists.values())
        if pool.order in _SORTED or len(lists) > 1:
            return ListRecipe(made, pool.order if is_filter and pool.order in _SORTED else Order.LOST)
        return ListRecipe(made, Order.FILTERED if clauses and pool.order is Order.PLACED else pool.order)

    def fold(self, loop: tree.For, carried: list[str]) -> Node | None:
        """A recipe for the carried variables after a loop that rolls no dice, and that runs to its end."""
        pool = self.pool(loop.head)
        as_they_come = calls(loop.head, "simplest", "compared") or not self.looked_at(loop.head)
        if not pool or not (as_they_come or pool.order in _SORTED) or not (parts := self.loop(loop, pool, carried)):
            return None
        code, arguments, lists = parts
        descending = None if as_they_come else pool.order is Order.DOWN
        return recipe(Reader.fold, code, Packed(map(Name, carried)), arguments, descending, *lists)

    def totals(self, loop: tree.For, tallies: list[str]) -> list[Node]:
        """For a loop that only adds to some variables, a recipe for what it adds to each."""
        if not (pool := self.pool(loop.head)) or not (parts := self.loop(loop, pool, tallies)):
            return []
        code, arguments, lists = parts
        method = Reader.by_face if lists[1:] else Reader.each
        given = Packed([*[Constant(0)] * len(tallies), *arguments.children])
        added = [recipe(method, partial(_one_of, code, n), given, False, *lists) for n in range(len(tallies))]
        return [recipe(Reader.total, each) for each in added]

    def loop(self, loop: tree.For, pool: ListRecipe, carried: list[str]) -> tuple[Code, Node, list[Node]] | None:
        """A loop as a function of some lists, its carried variables and others. Also those others and lists."""
        lists = {new_name(): pool.recipe}
        body = replaced(loop.body, lambda it: self.with_batch(it, lambda part: is_name(part, loop.name), lists))
        # The other lists are made once, before the sweep, so they must be the same in every round.
        if not self.are_plain([body]) or flow.writes([loop]).intersection(Block([*lists.values()][1:]).reads):
            return None
        loop = loop.with_children([Name(next(iter(lists))), body])
        arguments = sorted(flow.live([loop]).difference(lists, carried))
        steps = Block([loop, tree.Return(Packed(map(Name, carried)))])
        code = self.compiler.function([*lists, *carried, *arguments], steps)
        return code, Packed(map(Name, arguments)), [*lists.values()]

    def simpler(self, node: Node) -> Node | None:
        """For an expression with no recipe, one with the same value that needs less to be seen."""
        match node:
            case tree.Comparison(operators=["==" | "!="], children=[of, ListOf(children=[])]) if self.pool(of):
                return node.with_children([call("len", of), Constant(0)])
            case FunctionCall(name="pair_off") if self.pools(node.children):
                pairs = call("compared", *(call("reversed", call("sorted", each)) for each in node.children))
                return tree.RecordOf(tuple(PAIRS), [call("count", pairs, Constant(it)) for it in PAIRS.values()])
            case tree.Field(of=FunctionCall(name="pair_off") as of) if record := self.simpler(of):
                return flow.field_of(node, record)
            case tree.Comparison(is_membership=True, children=[item, of]) if self.pool(of):
                return None if calls(of, "distinct") else node.with_children([item, call("distinct", of)])
            case tree.Comparison(operators=[operator], is_membership=False):
                return self.by_leftovers(node, operator)
            case tree.Field(name=field, of=FunctionCall(name="max" | "min", children=[of, Constant(value=by)]) as best):
                if by == field and best.keywords[1] and self.pool(of):
                    return call(best.name, _of_each(node, of), at=best.at)
            case tree.Field(of=tree.Index(of=of) as card) | tree.Index(of=tree.Index(of=of) as card, key=Constant()):
                is_placed = (pool := self.pool(of)) and pool.order is Order.PLACED
                if parts := _of_each(node, of) if is_placed else _sorted_parts(node, of):
                    return with_head(card, parts)
            case tree.Comprehension(children=[ForClause(target=each, items=of) as first, *rest]):
                uses = [it for it in Block(rest).walk() if type(it) is tree.Local and it.labels == each.labels]
                fields = [it for it in Block(rest).walk() if type(it) is tree.Field and it.of in uses]
                is_one_field = len({*map(repr, fields)}) == 1 and len(uses) == len(fields)
                if is_one_field and (parts := _sorted_parts(fields[0], of)):
                    rest = [replaced(part, lambda it: it.children[0] if it in fields else None) for part in rest]
                    return node.with_children([with_head(first, parts), *rest])
                less, parts = parts_read(Block(rest), each)
                is_needed_whole = each.labels in [part.children[0].labels for part in parts.children]
                if self.pool(of) and not is_needed_whole and _Lessened not in (type(of), type(node)):
                    return node.with_children([with_head(first, _Lessened([first, parts])), *less.children])
        return None

    def by_leftovers(self, node: Node, operator: str) -> Node | None:
        """Two lists that are sorted alike first differ at the best item that they do not share."""
        orders = {self.order_of(side) for side in node.children}
        if orders != {Order.DOWN} and (orders != {Order.UP} or operator[0] in "<>"):
            return None
        left = [call("cancel", *sides) for sides in (node.children, node.children[::-1])]
        if operator[0] not in "<>":
            return node.with_children([call("len", tree.Arithmetic("+", left[0], left[1])), Constant(0)])
        # The brackets keep the new comparison from being rewritten in turn.
        return node.with_children(ListOf([call("keep_highest", each)]) for each in left)

    def order_of(self, node: Node) -> Order | None:
        numbers = [n for item in node.children if (n := tree.whole_constant(item)) is not None]
        if type(node) is ListOf and len(numbers) == len(node.children) > 1:
            return {False: Order.UP, True: Order.DOWN, None: None}[direction(tuple(numbers))]
        return pool.order if (pool := self.pool(node)) else None

    def with_batch(self, node: Node, is_each: Callable[[Node], bool], lists: dict[str, Node]) -> Node | None:
        """Where a list is asked only about the item in hand, its batch of that face can stand in for it."""

        def batch(made: Node) -> Name:
            name = next((name for name, it in [*lists.items()][1:] if repr(it) == repr(made)), None) or new_name()
            lists[name] = made
            return Name(name)

        if not self.looked_at(node):
            return node
        match node:
            case FunctionCall(name="count", children=[of, item]) if is_each(item) and (pool := self.pool(of)):
                return node.with_children([batch(pool.recipe), item])
            case FunctionCall(name="len", children=[of]) if part := _part_matched(of := unwrapped(of), is_each):
                parts = of.with_children([of.children[0], part[0]])
                return self.with_batch(call("count", parts, part[1]), is_each, lists)
            case tree.Comprehension(children=[ForClause() as first, *_]) if part := _part_matched(node, is_each):
                if repr(part[0]) == repr(first.target) and (pool := self.pool(first.items)):
                    return with_head(node, with_head(first, batch(pool.recipe)))
            case tree.Comparison(is_membership=True, children=[item, of]) if is_each(item) and (pool := self.pool(of)):
                return node.with_children([item, batch(pool.recipe)])
        if (found := _only_beyond(node, is_each)) and (pool := self.pool(found[0])):
            of, *how = found
            first_mention = {of: batch(recipe(Reader.so_far, pool.recipe, *how))}
            return replaced(node, lambda part: first_mention.pop(part, None))
        return None


def _only_beyond(node: Node, is_each: Callable[[Node], bool]) -> tuple[Node, bool, float] | None:
    """A list of which only the items from the one in hand upwards, or downwards, matter here.

    Also whether it is upwards, and how many of them may matter. So `face > max(theirs)` gives `theirs`, True and 1.
    """

    def is_upwards(test: Node, other: Node) -> bool | None:
        """For a test such as `other >= face`, whether it holds for the higher ones."""
        match test:
            case tree.Comparison(operators=[operator], children=[left, right]) if operator[0] in "<>":
                for own, theirs, sign in ((right, left, ">"), (left, right, "<")):
                    if is_each(own) and repr(theirs) == repr(other):
                        return operator[0] == sign
        return None

    inner = unwrapped(node.children[0]) if calls(node, "any", "all", "len", "sum") else None
    match inner.children if isinstance(inner, tree.Comprehension) else (), node:
        case [ForClause() as each, test], FunctionCall(name="any" | "all" | "sum" as name):
            upwards, most = is_upwards(test, each.target), inf if name == "sum" else 1
            return None if upwards is None else (each.items, upwards != (name == "all"), most)
        case [ForClause() as each, tree.IfClause(value=test), _], FunctionCall(name="len"):
            return None if (upwards := is_upwards(test, each.target)) is None else (each.items, upwards, inf)
        case _, tree.Comparison(is_membership=False, children=[left, right]):
            for item, best in ((left, right), (right, left)):
                if is_each(item) and calls(best, "max", "min") and len(best.children) == 1:
                    return best.children[0], best.name == "max", 1
        case _, tree.For(head=FunctionCall(name="simplest")) if only := only_test(node):
            upwards = is_upwards(only, Name(node.name))
            return None if upwards is None else (node.head, upwards, inf)
    return None


class _Lessened(tree.Comprehension):
    """A list that has been cut down already."""


def in_halves(node: Node) -> Node | None:
    """The same value from each half of a joined list alone. That is needed if one was rolled because of the other."""
    if (end := end_read(node)) and (halves := _halves(end[0])) and not calls(halves[0], end[1]):
        best = flow.joined(call(end[1], half, end[2]) for half in halves)
        return replaced(node, lambda part: best if part is end[0] else None)
    if calls(node, "len", "count") and (halves := _halves(node.children[0])):
        return flow.joined(with_head(node, half) for half in halves)
    return flow.joined(halves) if isinstance(node, tree.Comprehension) and (halves := _halves(node)) else None


def _halves(node: Node) -> tuple[Node, Node] | None:
    if isinstance(node := unwrapped(node), (tree.Comprehension, ForClause)) and (halves := _halves(node.children[0])):
        return with_head(node, halves[0]), with_head(node, halves[1])
    return (node.left, node.right) if tree.is_sum(node) else None


def _of_each(part: Node, items: Node) -> Node:
    """The list of one field, or of one position, of each item."""
    each = tree.Local(new_name(), items, part.at)
    return tree.Comprehension([ForClause(each, items, items.at), with_head(part, each)])


def _sorted_parts(part: Node, items: Node) -> Node | None:
    """The same for some of a list that is sorted by that very field, so that the other fields need not be seen."""
    match items := unwrapped(items):
        case tree.Slice(of=of):
            return (inner := _sorted_parts(part, of)) and with_head(items, inner)
        case FunctionCall(name="sorted", keywords=[_, None | "by", *reverse], children=[of, Constant() as by, *rest]):
            if type(part) is tree.Field and by.value == part.name:
                return FunctionCall(
                    "sorted", (None, *["reverse"] * len(reverse)), False, [_of_each(part, of), *rest], by.at
                )
    return None


def parts_read(body: Block, variable: Node) -> tuple[Block, Packed]:
    """The largest expressions that depend on a variable alone; and the body, given those in place of the variable."""
    parts: dict[str, Node] = {}

    def change(node: Node) -> Node | None:
        named = [part for part in node.walk() if isinstance(part, (Name, tree.Local))]
        if not isinstance(node, _WORKED_OUT_EARLY) or node.random or node.risky or not named:
            return None
        if any(type(part) is not type(variable) or part.labels != variable.labels for part in named):
            return None
        parts.setdefault(repr(node), node)
        return call("assigned", tree.item(variable, [*parts].index(repr(node))), Constant(""), at=node.at)

    # A test might have skipped a part, so one that cannot be worked out is a mistake only if it is then read.
    less = Block([replaced(step, change) for step in body.children])
    return less, Packed([call("attempted", part) for part in parts.values()])


def _part_matched(node: Node, is_wanted: Callable[[Node], bool]) -> tuple[Node, Node] | None:
    """For the likes of `[card for card in hand if card.suit == wanted]`, the part of each item and the wanted one."""
    match node.children if isinstance(node, tree.Comprehension) else ():
        case [_, tree.IfClause(value=tree.Comparison(operators=["=="], children=[a, b])), _]:
            return (a, b) if is_wanted(b) else (b, a) if is_wanted(a) else None
    return None


def _one_of(code: Code, n: int, *arguments: Any) -> tuple[Any]:
    return (code(*arguments)[n],)


def _same(node: Node) -> Node:
    return node
