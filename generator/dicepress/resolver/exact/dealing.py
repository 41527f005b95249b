"""Rephrases the ways of taking cards from a deck as cutting them off the top of one shuffle."""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from dicepress.resolver.exact import flow
from dicepress.resolver.exact.flow import new_name, replaced, variable_set, writes
from dicepress.resolver.syntax import tree
from dicepress.resolver.syntax.tree import Assign, Block, Constant, For, Name, Node, calls, function_call


class _Pile(NamedTuple):
    """What is left of a deck. `cards` is a variable with the rest of its shuffle, from which `dealt` were cut."""

    cards: str
    dealt: list[Node]
    removed: tuple[Node, ...] = ()


class _Dealer:
    """Follows which variables hold a deck less its hands. To deal from such a pile is to go on with the shuffle."""

    def __init__(self) -> None:
        self.made: list[Node] = []
        self.piles: dict[str, _Pile] = {}
        self.hands: dict[str, tuple[Node, ...] | None] = {}
        """The cuts that each variable is made of. One that holds a single card is noted as "[name]"."""
        self.went_on = False

    def hand(self, node: Node) -> tuple[Node, ...] | None:
        """The cuts that a list is made of, if it holds nothing else."""
        if isinstance(node, tree.ListOf):
            parts = [self.hands.get(f"[{it.name}]") if isinstance(it, Name) else None for it in node.children]
        elif isinstance(node, tree.Arithmetic) and node.operator == "+":
            parts = [*map(self.hand, node.children)]
        else:
            return self.hands.get(node.name) if isinstance(node, Name) else None
        return None if None in parts else tuple([cut for part in parts for cut in part or ()])

    def pile(self, node: Node) -> _Pile | None:
        if calls(node, "cancel", "without"):
            deck, other = node.children
            pile, hand = self.pile(deck), self.hand(other if node.name == "cancel" else tree.ListOf([other]))
            return pile._replace(removed=pile.removed + hand) if pile and hand else None
        return self.piles.get(node.name) if isinstance(node, (Name, tree.GameValue)) else None

    def cut(self, draw: Node) -> Node | None:
        """The variable that takes the place of a `pick` or a `deal`."""
        if not calls(draw, "pick", "deal") or any(part.random for part in draw.children):
            return None if draw.random else draw
        (deck, *count), hand = draw.children, Name(new_name())
        pile = self.pile(deck)
        if pile and len(pile.removed) == len(pile.dealt) and {*pile.removed} == {*pile.dealt}:
            self.went_on = True
        elif isinstance(deck, (Name, tree.GameValue)):
            pile = self.piles[deck.name] = _Pile(new_name(), [])
            self.made.append(Assign(pile.cards, function_call("shuffle", deck, at=draw.at)))
        else:
            return draw
        cards, size = Name(pile.cards), function_call("how_many", *count) if count else Constant(1)
        top = tree.Slice(cards, Constant(None), size, draw.at) if count else tree.item(cards, 0)
        self.made += [flow.failing_if_fewer(cards, size)] if count else []
        self.made += [Assign(hand.name, top), flow.less(pile.cards, size)]
        pile.dealt.append(top)
        self.hands[hand.name if count else f"[{hand.name}]"] = (top,)
        return hand

    def follow(self, step: Node) -> None:
        if isinstance(step, (Assign, tree.Return)):
            step = replaced(step, self.cut)
        self.made.append(step)
        name, value = (step.name, step.value) if isinstance(step, Assign) else ("", step)
        pile, hands = self.pile(value), {name: self.hand(value), f"[{name}]": self.hand(tree.ListOf([value]))}
        for changed in writes([step]):
            self.piles.pop(changed, None)
            self.hands |= dict.fromkeys([changed, f"[{changed}]"])
        self.piles |= {name: pile} if pile else {}
        self.hands |= hands


def from_one_shuffle(steps: Sequence[Node]) -> Sequence[Node]:
    """A deal from what earlier deals have left, such as `deal(cancel(deck, mine), 5)`, goes on with their shuffle."""
    dealer = _Dealer()
    for step in steps:
        dealer.follow(step)
    return dealer.made if dealer.went_on else steps


def dealt_out(loop: For, decks: set[str]) -> list[Node]:
    """Writes out each round of a short loop that deals cards or rolls hands, so that they can stay unseen."""
    body, steps, items = loop.body.children, tree.all_statements(loop.body.children), flow.items_of(loop.head)
    if len(steps) > 8 or any(isinstance(step, (tree.Break, tree.Continue, tree.Loop)) for step in steps):
        return []
    added = [more for more in map(flow.appended, body) if isinstance(more, (tree.ListOf, tree.Slice))]
    cuts = any(type(it) is tree.Slice and loop.name in it.reads and decks & {*it.reads} for it in loop.walk())
    if not (added or cuts) or loop.name in writes(body) or not all(isinstance(item, Constant) for item in items):
        return []
    rounds = [replaced(step, flow.swapping({loop.name: item})) for item in items for step in body]
    has_hands = any(calls(item, "faces", "deal") for more in added for item in more.children)
    return rounds if has_hands or decks.intersection(loop.body.reads) or from_one_shuffle(rounds) is not rounds else []


def taken_from_the_top(body: Block, pools: Collection[str]) -> Block:
    """Where a pool is read as `pool[n]`, and n counts up from 0, each item is taken off as n passes it."""
    for node in body.walk() if pools else ():
        match node:
            case tree.Index(of=Name(name=pool), key=Name(name=n)) if pool in pools:
                if made := _with_items_taken(body.children, Name(pool), Name(n)):
                    return made
    return body


def _with_items_taken(body: Sequence[Node], pool: Name, n: Name) -> Block | None:
    """None unless the pool and n are each set once, outside any `if` or loop, and after that are only added to.

    The items from n onwards wait in a list of their own. The pool has those before, and gets the rest back at the end.
    """
    changes = [step for step in tree.all_statements(body) if variable_set(step) in (pool.name, n.name)]
    starts, moves = changes[:2], [step for step in changes[2:] if variable_set(step) == n.name]
    outermost = {step.name for step in starts if isinstance(step, Assign) and step in body}
    if outermost != {pool.name, n.name} or repr(Assign(n.name, Constant(0))) not in map(repr, starts) or not moves:
        return None
    if not all(map(flow.appended, changes[2:])) or not all(map(flow.counts_up, moves)):
        return None
    rest, item, size = Name(new_name()), tree.Index(pool, n), function_call("len", pool)
    left = function_call("len", rest)
    swaps = {
        repr(item): tree.item(rest, 0),
        repr(tree.Comparison(("<",), [n, size])): tree.Comparison((">",), [left, Constant(0)]),
        repr(size): flow.joined([size, left]),
    }
    strays = list[Node]()

    def change(node: Node) -> Node | None:
        if pool.name not in node.reads:
            return node
        if node in changes[2:] and (more := flow.appended(node)) and variable_set(node) == pool.name:
            return Assign(rest.name, flow.joined([rest, replaced(more, change)]))
        strays.extend([node] if isinstance(node, Name) else [])
        return swaps.get(repr(node)) if node.depth < 4 else None

    def with_takes(steps: Sequence[Node]) -> Iterator[Node]:
        for step in steps:
            yield flow.with_blocks(step, with_takes)
            if step in moves:
                count = step.children[0].children[1]
                yield from [flow.failing_if_fewer(rest, count)] if len(changes) > len(moves) + 2 else []
                yield Assign(pool.name, flow.joined([pool, tree.Slice(rest, Constant(None), count, step.at)]))
                yield flow.less(rest.name, count)

    first, second = map(body.index, starts)
    last = max(at for at, step in enumerate(body) if n.name in writes([step]) or repr(item) in repr(step))
    middle = with_takes([replaced(step, change) for step in body[second + 1 : last + 1]])
    if strays or pool.name in Block(body[first + 1 : second + 1]).reads:
        return None
    before = [
        Assign(rest.name, it.children[0]) if it in starts and variable_set(it) == pool.name else it
        for it in body[: second + 1]
    ]
    whole = Assign(pool.name, flow.joined([pool, rest]))
    return Block([*before, Assign(pool.name, tree.ListOf()), *middle, whole, *body[last + 1 :]])
