"""Pools and cards from other games: each as an author would type it, and as the fastest icepool that we found."""

from collections.abc import Callable
from typing import NamedTuple

import icepool
from icepool import Deck, Die, Pool, Vector, d, d6, d8, d10, d12, d20, multiset_function


class Mechanic(NamedTuple):
    title: str
    steps: str
    icepool: Callable


def hunger():
    def die(is_hunger):
        return d10.map(lambda face: Vector([int(face >= 6), int(face == 10), int(is_hunger and face == 10)]))

    pool = 5 @ die(False) + 3 @ die(True)
    return pool.map(lambda hits, tens, wild: (hits + tens // 2 * 2, tens > 1 and wild > 0), star=True)


def cancelled(size):
    @multiset_function
    def left(action, danger):
        return (action - danger).highest(1).sum()

    return left(d6.pool(size), d6.pool(size))


class SetOrStraight(icepool.MultisetEvaluator):
    def initial_state(self, order, outcomes, size):
        if order < 0:
            raise icepool.UnsupportedOrder
        return 0, 0

    def next_state(self, state, order, face, count):
        best, run = state
        run = run + 1 if count else 0
        return max(best, face * count, run * (2 * face - run + 1) // 2 if run > 2 else 0), run

    def final_outcome(self, state, *_):
        return state[0]


def face_to_face():
    @multiset_function
    def hits(ours, theirs):
        return ours.versus_all(">", theirs).size(), theirs.versus_all(">", ours).size()

    ours, theirs = (d20.map(lambda face, skill=skill: face * (face <= skill)) for skill in (13, 11))
    return hits(Pool([ours] * 3 + [0]), Pool([theirs] * 2 + [0]))


def ranks():
    return Deck(range(1, 14), times=4)


def poker():
    @multiset_function
    def shape(hand):
        return hand.all_counts(), hand.largest_straight()

    # A flush has five ranks of one suit, so it is quickest counted apart, and taken from the hands with no pair.
    ways = {(*hand, False): n for hand, n in shape(ranks().deal(5)).items()}
    for hand, n in shape(Deck(range(1, 14)).deal(5)).items():
        ways[*hand, True] = 4 * n
        ways[*hand, False] -= 4 * n
    return Die(ways).map(lambda sizes, run, flush: (sizes, run == 5, flush), star=True)


def two_hands():
    @multiset_function
    def lead(hands):
        return hands[0].highest(1).sum(), hands[1].highest(1).sum()

    return lead(ranks().deal((3, 3))).map(lambda ours, theirs: ours > theirs, star=True)


def pushed():
    return 8 @ d6.reroll([2, 3, 4, 5], depth=1).map(lambda face: Vector([int(face == 6), int(face == 1)]))


MECHANICS = [
    Mechanic(
        "Hunger dice, 5 + 3 d10",
        """hunger = faces("3d10")
dice = faces("5d10") + hunger
tens = count(dice, 10)
hits = len([face for face in dice if face >= 6]) + tens // 2 * 2
return [hits, tens > 1 and 10 in hunger]""",
        hunger,
    ),
    Mechanic(
        "Sets in 10d10, by count",
        """dice = faces("10d10")
return sorted([count(dice, face) for face in range(1, 11) if count(dice, face) > 1], reverse=True)""",
        lambda: d10.pool(10).all_counts(filter=2),
    ),
    Mechanic("Sets in 20d10", 'return sets(faces("20d10"), 2)', lambda: d10.pool(20).all_counts(filter=2)),
    Mechanic(
        "Cancel 5 v 5, by loop",
        """mine = faces("5d6")
for face in faces("5d6"):
  mine = without(mine, face)
return max(mine + [0])""",
        lambda: cancelled(5),
    ),
    Mechanic("Cancel 11 v 11", 'return max(cancel(faces("11d6"), faces("11d6")) + [0])', lambda: cancelled(11)),
    Mechanic(
        "Roll 6 keep 3, by loop",
        """dice = []
for n in range(6):
  dice += [d10!]
return sum(sorted(dice)[-3:]) >= 30""",
        lambda: d10.explode(depth=2).highest(6, 3) >= 30,
    ),
    Mechanic(
        "Roll 10 keep 5",
        """dice = []
for n in range(10):
  dice += [d10!]
return min(sum(keep_highest(dice, 5)), 60)""",
        lambda: d10.explode(depth=5).highest(10, 5).clip(None, 60),
    ),
    Mechanic(
        "Best six of twelve 3d6",
        """scores = []
for n in range(12):
  scores += [3d6]
return sum(sorted(scores, reverse=True)[:6])""",
        lambda: (3 @ d6).highest(12, 6),
    ),
    Mechanic(
        "Set or straight in 7d10",
        """dice = faces("7d10")
best, run = 0, 0
for face in range(1, 11):
  run = run + 1 if face in dice else 0
  best = max(best, face * count(dice, face))
  if run > 2: best = max(best, sum(range(face - run + 1, face + 1)))
return best""",
        lambda: SetOrStraight().evaluate(d10.pool(7)),
    ),
    Mechanic(
        "Face to face, 3 v 2 d20",
        """ours = [face for face in faces("3d20") if face <= 13]
theirs = [face for face in faces("2d20") if face <= 11]
return [len([x for x in ours if x > max(theirs + [0])]), len([x for x in theirs if x > max(ours + [0])])]""",
        face_to_face,
    ),
    Mechanic(
        "Paired off, 5 v 5 d20",
        'return pair_off(faces("5d20"), faces("5d20")).wins',
        lambda: d20.pool(5).sort_pair(">", d20.pool(5)).size(),
    ),
    Mechanic(
        "Best two of mixed dice",
        "return sum(keep_highest([face for face in [d6, d8, d8, d10, d12] if face > 1], 2))",
        lambda: Pool([die.map({1: 0}) for die in (d6, d8, d8, d10, d12)]).highest(2).sum(),
    ),
    Mechanic(
        "Pushed roll, 8d6",
        """dice = []
for face in faces("8d6"):
  if face == 1 or face == 6: dice += [face]
  else: dice += [d6]
return [count(dice, 6), count(dice, 1)]""",
        lambda: pushed().map(tuple, star=False),
    ),
    Mechanic(
        "Widest set in 9d10",
        """dice = faces("9d10")
return max([[count(dice, face), face] for face in dice])""",
        lambda: d10.pool(9).largest_count_and_outcome(),
    ),
    Mechanic("Straight in 12d12", 'return straight(faces("12d12"))', lambda: d(12).pool(12).largest_straight()),
    Mechanic("Two cards", "return sum(shuffle(range(1, 14) * 4)[:2])", lambda: ranks().deal(2).sum()),
    Mechanic(
        "Straight in five cards",
        "return straight(deal(range(1, 14) * 4, 5)) == 5",
        lambda: ranks().deal(5).largest_straight() == 5,
    ),
    Mechanic(
        "Poker hand",
        """hand = deal([{rank: rank, suit: suit} for rank in range(1, 14) for suit in ["C", "D", "H", "S"]], 5)
ranks = [card.rank for card in hand]
return [sets(ranks), straight(ranks) == 5, len(unique([card.suit for card in hand])) == 1]""",
        poker,
    ),
    Mechanic(
        "Two hands, one shuffle",
        """deck = shuffle(range(1, 14) * 4)
return max(deck[:3]) > max(deck[3:6])""",
        two_hands,
    ),
    Mechanic(
        "Honours in 13 cards",
        "return sum([max(0, rank - 9) for rank in deal(range(1, 14) * 4, 13)])",
        lambda: Deck({0: 36, 1: 4, 2: 4, 3: 4, 4: 4}).deal(13).sum(),
    ),
]
