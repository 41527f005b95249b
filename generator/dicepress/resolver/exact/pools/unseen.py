"""Dice and cards that are in a list but have not been looked at."""

from collections import Counter
from typing import Any
from weakref import WeakValueDictionary

from dicepress.resolver.exact.distributions import Distribution, afford, certain, mixed, paired
from dicepress.resolver.exact.solver import RandomFunction, Solver
from dicepress.resolver.runtime import functions, operations
from dicepress.resolver.runtime.context import Code, Context
from dicepress.resolver.values import size_of


class Unseen:
    """One item, with the weight of each value that it may have. Equal ones are one object, so states merge.

    A die has `deck` 0, and is independent of all others. Cards of one list that are the same object come from one
    deck, and a weight is how many of that card it has left.
    """

    __slots__ = ("__weakref__", "deck", "itself", "weights")
    weights: dict[Any, int]
    deck: int
    itself: dict[Any, tuple[Any, ...]]
    """Each value as a list of one."""

    def __new__(cls, weights: dict[Any, int], deck: int = 0) -> "Unseen":
        made = _MADE.get(key := (deck, *weights.items()))
        if made is None:
            made = _MADE[key] = object.__new__(cls)
            made.weights, made.deck, made.itself = weights, deck, {value: (value,) for value in weights}
        return made

    def without(self, cards: tuple[Any, ...]) -> "Unseen":
        """A card of this deck once these have been dealt."""
        weights = dict(self.weights)
        for card in cards:
            weights[card] -= 1
            if not weights[card]:
                del weights[card]
        return Unseen(weights, self.deck)


_MADE: "WeakValueDictionary[tuple[Any, ...], Unseen]" = WeakValueDictionary()


def faces(context: Context, dice: Any) -> tuple[Unseen, ...]:
    count, sides = operations.plain_dice(context, dice)
    afford(context, sides, 8)
    context.spend(40 + count)
    return (Unseen(dict.fromkeys(range(1, sides + 1), 1)),) * count


def shuffle(context: Context, list: Any) -> tuple[Unseen, ...]:
    context.spend(100 + 4 * size_of(operations.items(context, list)))
    return (Unseen(dict(Counter(list)), deck=1),) * len(list)


def deal(context: Context, list: Any, n: Any) -> tuple[Unseen, ...]:
    return shuffle(context, list)[: functions.dealt(context, list, n)]


def joined(context: Context, first: Any, second: Any) -> Any:
    """`first + second`, with their decks kept apart even if they hold the same cards."""
    if type(first) is type(second) is tuple and (cards := set(filter(_deck, second))):
        decks = max(map(_deck, first), default=0)
        renumbered = {card: Unseen(card.weights, card.deck + decks) for card in cards}
        second = tuple([renumbered.get(item, item) for item in second])
    made = context.made(first + second)
    context.spend(20 * len(made) if type(made) is tuple else 0)  # It goes into states, and is hashed again and again.
    return made


def _deck(item: Any) -> int:
    return item.deck if type(item) is Unseen else 0


def rolled(function: RandomFunction, is_list: bool, solver: Solver, *arguments: Any) -> Distribution:
    """A list of what the function gives, unseen. If that `is_list` itself, only the lists of one item are hidden.

    One of the arguments may be an unseen die that nothing else will look at.
    """
    if (n := next((n for n, each in enumerate(arguments) if type(each) is Unseen), None)) is None:
        weights, total = solver.solve(function, arguments)
    else:
        die, before, after = seen(solver, arguments[n]), arguments[:n], arguments[n + 1 :]
        parts = [(weight, solver.solve(function, (*before, face, *after))) for face, weight in die.weights.items()]
        weights, total = mixed(solver, parts, die.total)
    solver.spend(8 * len(weights))
    lists = {value: n for value, n in weights.items() if len(value) != 1} if is_list else {}
    items = {value[0]: n for value, n in weights.items() if len(value) == 1} if is_list else weights
    if items:
        lists[(Unseen(items),) if len(items) > 1 else (*items,)] = sum(items.values())
    return Distribution(lists, total)


def seen(solver: Solver, die: Any) -> Distribution:
    return Distribution(die.weights, sum(die.weights.values())) if type(die) is Unseen else certain(die)


def all_seen(solver: Solver, dice: tuple[Any, ...]) -> Distribution:
    found = certain(())
    for die in dice:
        found = paired(solver, found, seen(solver, die), lambda faces, face: (*faces, face))
    return found


def first_seen(solver: Solver, items: tuple[Any, ...]) -> Distribution:
    """The list with its first item seen."""
    if not items:
        return certain(items)
    first, rest = items[0], items[1:]
    weights, total = seen(solver, first)
    solver.spend(len(weights) * (30 + len(rest) + 4 * len(weights)))
    if not _deck(first):
        return Distribution({(value, *rest): weight for value, weight in weights.items()}, total)
    dealt, is_one_deck = {}, set(rest) <= {first}
    for value, weight in weights.items():
        left = first.without((value,))
        after = (left,) * len(rest) if is_one_deck else tuple([left if it is first else it for it in rest])
        dealt[value, *after] = weight
    return Distribution(dealt, total)


def mapped(context: Context, items: Any, change: Code) -> tuple[Any, ...]:
    """The list with each value that an item may have changed."""
    made = {}
    for item in dict.fromkeys(operations.items(context, items)):
        weights = Counter[Any]()
        for value, weight in item.weights.items() if type(item) is Unseen else ():
            weights[change(context, value)] += weight
        made[item] = Unseen(dict(weights), item.deck) if weights else change(context, item)
    return tuple([made[item] for item in items])
