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
        self.made += [Assign(hand.name, top), _less(pile.cards, size)]
        pile.dealt.append(top)
        self.hands[hand.name if count else f"[{hand.name}]"] = (top,)
        return hand

    def follow(self, step: Node) -> None:
        if isinstance(step, (Assign, tree.Return)):
            step = replaced(step, self.cut)
        self.made.append(step)
        name, value = (step.name, step.value) if isinstance(step, Assign) else flow.cancelling(step) or ("", step)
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


def _less(deck: str, count: Node) -> Node:
    return Assign(deck, tree.Slice(Name(deck), count, Constant(None), count.at))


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


def dealt_from_the_top(body: Block, decks: Collection[str]) -> Block:
    """Where a deck is only read as `deck[n]`, and n counts up from 0, each card is taken off as n passes it."""
    for card in body.walk() if decks else ():
        match card:
            case tree.Index(of=Name(name=deck), key=Name(name=n)) if deck in decks:
                if made := _with_cards_taken(body, card, deck, n):
                    return made
    return body


def _with_cards_taken(body: Block, card: Node, deck: str, n: str) -> Block | None:
    """None unless the deck and n are each set once, outside any `if` or loop, and after that n is only added to."""
    changes = [step for step in tree.all_statements(body.children) if variable_set(step) in (deck, n)]
    starts, moves = changes[:2], changes[2:]
    outermost = {step.name for step in starts if isinstance(step, Assign) and step in body.children}
    if outermost != {deck, n} or repr(Assign(n, Constant(0))) not in map(repr, starts) or not moves:
        return None
    if any(variable_set(move) != n or (tree.whole_constant(flow.appended(move) or move) or 0) < 1 for move in moves):
        return None
    start = body.children.index(starts[1]) + 1
    cards = [
        node for node in Block(body.children[start:]).walk() if type(node) is tree.Index and repr(node) == repr(card)
    ]
    if len(cards) != body.reads.count(deck):
        return None

    def with_takes(steps: Sequence[Node]) -> Iterator[Node]:
        for step in steps:
            yield flow.with_blocks(step, with_takes)
            if step in moves:
                yield _less(deck, step.children[0].children[1])

    top = tree.item(card.children[0], 0)
    return Block(replaced(step, lambda node: top if node in cards else None) for step in with_takes(body.children))
