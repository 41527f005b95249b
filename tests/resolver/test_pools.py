"""The functions for pools and cards, and the same mechanics at full size as different authors would type them."""

import re
from fractions import Fraction
from math import comb
from pathlib import Path

import pytest
import yaml
from icepool import Deck, d6, d10, d12, d20, highest

from dicepress.problems import ContentError
from dicepress.resolver import Procedure, Rules, TooHard, limits

MANUAL = (Path(__file__).parents[2] / "docs" / "procedures.md").read_text(encoding="utf-8")
RANKS = Deck(range(1, 14), times=4)
RECORDS = '[{rank: r, suit: s} for r in range(1, 14) for s in ["C", "D", "H", "S"]]'
TEXTS = '["{r}{s}" for r in range(1, 14) for s in ["C", "D", "H", "S"]]'
HELPERS = {
    "repeats": ("dice", "return len([i for i in range(1, len(dice)) if dice[i] == dice[i - 1]])"),
    "pool": ("n, sides", "dice = []\nfor i in range(n): dice += [d(sides)]\nreturn dice"),
    "hits": ("dice, target", "n = 0\nfor face in dice:\n  if face >= target: n += 1\nreturn n"),
}


def flush():
    return Deck(range(4), times=13).deal(5).largest_count() == 5


def pairs():
    return d20.pool(5).sort_pair(">", d20.pool(5)).size()


def unbeaten():
    return d20.highest(5).map(lambda best: 5 @ (d20 > best))


def repeats():
    return 10 - d10.pool(10).unique().size()


def best_two_with_extra_sixes(size):
    """Two sixes are the best that can be kept, so only a lone six needs its extra die."""
    best = d6.pool(size).highest(2).expand()
    return best.map(lambda low, high: high + (highest(low, d6) if high == 6 else low), star=True)


# " / " starts a new line.
PHRASINGS = {
    "dice = pool(14, 6) / return hits(dice, 5) - count(dice, 1)": lambda: 14 @ d6.map(lambda f: (f >= 5) - (f == 1)),
    """dice = faces("8d10") / n = count(dice, 10) / while n > 0: /   more = faces("{n}d10") /   dice += more
    /   n = count(more, 10) / found = [f for f in dice if f >= 8] / return len(found) >= 5""": lambda: (
        8 @ d10.explode(depth=5).map(lambda total: (total + 2) // 10) >= 5
    ),
    """dice = [] / for i in range(8): /   total = d10 /   if total == 1: total = d10 /   dice += [total]
    / dice = sorted(dice, reverse=True) / best = 0 / for i in range(4): best += dice[i] / return best""": lambda: (
        d10.reroll([1], depth=1).highest(8, 4)
    ),
    'scores = [] / for i in range(6): scores += [sum(sorted(faces("4d6"))[1:])] / return sorted(scores)[-2]': lambda: (
        d6.highest(4, 3).pool(6)[-2]
    ),
    """dice = faces("15d10") / found = [] / for f in range(1, 11): /   n = count(dice, f) /   if n >= 2: found += [n]
    / return sorted(found, reverse=True)""": lambda: d10.pool(15).all_counts(filter=2),
    """ours = faces("8d6") / for f in faces("8d6"): /   if f in ours: ours = without(ours, f)
    / return max(ours) if ours else 0""": lambda: (d6.pool(8) - d6.pool(8)).highest(1).sum(),
    """ours = sorted(faces("5d20"), reverse=True) / theirs = sorted(faces("5d20"), reverse=True) / wins = 0
    / for a, b in zip(ours, theirs): /   if a > b: wins += 1 / return wins""": pairs,
    'return len([1 for a, b in zip(sorted(faces("5d20")), sorted(faces("5d20"))) if a > b])': pairs,
    """dice = [] / for i in range(12): dice += [d10] / return max([count(dice, f) for f in range(1, 11)])""": lambda: (
        d10.pool(12).largest_count()
    ),
    """dice = [] / n = 0 / while n < 10: /   face = d10 /   say "{face}" /   dice += [face] /   n += 1
    / return sum(sorted(dice)[-5:])""": lambda: d10.highest(10, 5),
    """dice = faces("20d10") / for f in range(1, 11): /   if count(dice, f) >= 5: return True
    / return False""": lambda: d10.pool(20).largest_count() >= 5,
    'seen = [0] * 10 / for face in faces("10d10"): seen[face - 1] += 1 / return max(seen)': lambda: d10.pool(
        10
    ).largest_count(),
    'dice = faces("12d10") / for i in range(4): dice = without(dice, min(dice)) / return sum(dice)': lambda: (
        d10.highest(12, 8)
    ),
    'dice = faces("12d10") / while len(dice) > 5: dice = without(dice, max(dice)) / return sum(dice)': lambda: (
        d10.lowest(12, 5)
    ),
    """scores = [] / for i in range(6): /   dice = faces("4d6") /   dice = without(dice, min(dice))
    /   scores += [sum(dice)] / return sum(keep_highest(scores, 3))""": lambda: d6.highest(4, 3).highest(6, 3),
    """seen = [0] * 10 / total = 0 / for i in range(20): /   face = d10 /   total += face /   seen[face - 1] += 1
    / return total""": lambda: 20 @ d10,
    """ours = keep_highest(faces("5d12"), 5) / theirs = keep_highest(faces("5d12"), 5) / for i in range(5):
    /   if ours[i] > theirs[i]: return True /   if ours[i] < theirs[i]: return False / return False""": lambda: (
        d12.pool(5).leximax(">", d12.pool(5))
    ),
    """deck = shuffle(range(1, 5) * 9) / n = 0 / total = 0 / while n < 7: /   total += deck[n] /   n += 1
    / return total""": lambda: Deck(range(1, 5), times=9).deal(7).sum(),
    'dice = faces("12d10") / return count(dice, max(dice))': lambda: (
        d10.pool(12).highest_outcome_and_count().marginals[1]
    ),
    f"hand = shuffle({RECORDS})[:5] / return all([card.suit == hand[0].suit for card in hand])": flush,
    f"suits = [card[-1] for card in shuffle({TEXTS})[:5]] / return count(suits, suits[0]) == 5": flush,
    f"""deck = {RECORDS} / hand = [] / for i in range(5): /   card = pick(deck) /   deck = without(deck, card)
    /   hand += [card] / return sets([card.rank for card in hand])""": lambda: RANKS.deal(5).all_counts(),
    f"""deck = shuffle({RECORDS}) / ours = [] / theirs = [] / for i in range(4): /   ours += [deck[2 * i]]
    /   theirs += [deck[2 * i + 1]] / return max([card.rank for card in ours + theirs])""": lambda: (
        RANKS.deal(8).highest(1).sum()
    ),
    """dice = sorted(faces("10d10")) / pairs = 0 / for i in range(1, len(dice)):
    /   if dice[i] == dice[i - 1]: pairs += 1 / return pairs""": repeats,
    """dice = faces("8d10") / for i in range(len(dice)): /   if dice[i] == 1: dice[i] = d10
    / return sum(keep_highest(dice, 3))""": lambda: d10.reroll([1], depth=1).highest(8, 3),
    """dice = [] / for f in faces("10d10"): /   if f < 3: dice += [d10] /   else: dice += [f]
    / return sum(keep_highest(dice, 5))""": lambda: d10.reroll([1, 2], depth=1).highest(10, 5),
    'dice = sorted(faces("9d10")) / dice[0] = d10 / return sum(sorted(dice)[-3:])': lambda: (
        (d10.pool(9).highest(8) + d10.pool(1)).highest(3).sum()
    ),
    """total = 0 / for i, f in enumerate(sorted(faces("12d10"), reverse=True)): /   if i < 3: total += f
    / return total""": lambda: d10.highest(12, 3),
    'return sorted(faces("8d10"), reverse=True) > keep_highest(faces("7d10"), 7)': lambda: d10.pool(8).leximax(
        ">", d10.pool(7)
    ),
    """deck = range(1, 14) * 4 / mine = deal(deck, 5) / theirs = deal(cancel(deck, mine), 5)
    / return max(mine + theirs)""": lambda: RANKS.deal(10).highest(1).sum(),
    """deck = range(1, 14) * 4 / mine = deal(deck, 4) / for card in mine: deck = without(deck, card)
    / return sum(mine) + sum(deal(deck, 4))""": lambda: RANKS.deal(8).sum(),
    f'hand = sorted(deal({RECORDS}, 5), by="rank") / return hand[-1].rank + hand[-2].rank': lambda: (
        RANKS.deal(5).highest(2).sum()
    ),
    f'best = max(deal({RECORDS}, 6), by="rank") / return best.rank': lambda: RANKS.deal(6).highest(1).sum(),
    f"""ranks = [] / suits = [] / for card in deal({RECORDS}, 5): /   ranks += [card.rank] /   suits += [card.suit]
    / return len(unique(suits)) == 1 and max(ranks) > 0""": flush,
    'return cancel(faces("6d6"), faces("8d6")) == []': lambda: d6.pool(6) <= d6.pool(8),
    """hands = [] / for i in range(4): hands += [faces("6d10")] / wins = 0 / for hand in hands:
    /   if count(hand, 10) > 1: wins += 1 / return wins""": lambda: 4 @ (6 @ (d10 == 10) > 1),
    """hands = [faces("7d10"), faces("8d10")] / return max([sum(keep_highest(hand, 2)) for hand in hands])""": lambda: (
        highest(d10.highest(7, 2), d10.highest(8, 2))
    ),
    """deck = shuffle(range(1, 14) * 4) / hands = [deck[i * 4:i * 4 + 4] for i in range(2)]
    / return max([card for hand in hands for card in hand])""": lambda: RANKS.deal(8).highest(1).sum(),
    """deck = shuffle(range(1, 14) * 4) / for turn in range(4): /   if 1 in deck[:7 + turn]: return True
    / return False""": lambda: RANKS.deal(10).keep_outcomes([1]).size() > 0,
    "deck = shuffle(range(1, 14) * 4) / total = 0 / for n in range(8): total += deck[n] / return total": lambda: (
        RANKS.deal(8).sum()
    ),
    """dice = faces("8d10") / hits = 0 / while len(dice) > 0: /   hits += len([f for f in dice if f >= 8])
    /   dice = faces("{count(dice, 10)}d10") / return hits >= 5""": lambda: (
        8 @ d10.explode(depth=5).map(lambda total: (total + 2) // 10) >= 5
    ),
    """first = faces("20d6") / again = faces("{count(first, 1)}d6")
    / return len([f for f in first + again if f >= 3])""": lambda: 20 @ (d6.reroll([1], depth=1) >= 3),
    """dice = faces("12d6") / ones = count(dice, 1) / dice += faces("{ones}d6")
    / return sum(sorted(dice)[-3:])""": lambda: d6.reroll([1], depth=1).highest(12, 3),
    """dice = faces("12d10") / best = 0 / for f in range(1, 11): /   same = [x for x in dice if x == f]
    /   best = max(best, len(same)) / return best""": lambda: d10.pool(12).largest_count(),
    f"""hand = deal({RECORDS}, 13)
    / return max([len([card for card in hand if card.suit == s]) for s in ["C", "D", "H", "S"]])""": lambda: (
        Deck(range(4), times=13).deal(13).largest_count()
    ),
    """dice = faces("10d10")
    / return any([f in dice and f + 1 in dice and f + 2 in dice for f in range(1, 9)])""": lambda: (
        d10.pool(10).largest_straight() >= 3
    ),
    """dice = faces("6d6") / extra = count(dice, 6) / while extra > 0: /   more = faces("{extra}d6") /   dice += more
    /   extra = count(more, 6) / return sum(keep_highest(dice, 2))""": lambda: best_two_with_extra_sixes(6),
    'dice = sorted(faces("9d20")) / return dice[len(dice) // 2]': lambda: d20.pool(9)[4],
    """total = 0 / for card in deal(range(1, 14) * 4 + ["joker"], 4): /   if card != "joker": total += card + 1
    / return total""": lambda: Deck([0, *range(2, 15)], times=[1, *[4] * 13]).deal(4).sum(),
    f"n = 0 / for card in shuffle({RECORDS}): /   n += 1 /   if card.rank == 1: return n > 9": lambda: (
        RANKS.deal(9).keep_outcomes([1]).size() == 0
    ),
    'return index(shuffle(["ace"] * 4 + ["other"] * 48), "ace") >= 9': lambda: (
        RANKS.deal(9).keep_outcomes([1]).size() == 0
    ),
    """ours = sorted(faces("5d20")) / theirs = sorted(faces("5d20"))
    / return sum([ours[i] > theirs[i] for i in range(5)])""": pairs,
    'return repeats(sorted(faces("10d10")))': repeats,
    'dice = sorted(faces("10d10")) / return len([a for a, b in zip(dice, dice[1:]) if a == b])': repeats,
    """dice = sorted(faces("12d10")) / i = 0 / found = 0 / while i + 1 < len(dice):
    /   if dice[i] == dice[i + 1]: found += 1; i += 2 /   else: i += 1 / return found""": lambda: (
        d10.pool(12) // 2
    ).size(),
    'return len([1 for a, b in zip(faces("8d10"), faces("8d10")) if a > b])': lambda: 8 @ (d10 > d10),
    "cards = shuffle([1, 0, 0, 0] * 13) / return max([sum(cards[n * 13:n * 13 + 13]) for n in range(4)])": lambda: (
        Deck(range(4), times=13).deal(13).largest_count()
    ),
    """dice = faces("6d6") / i = 0 / while i < len(dice): /   if dice[i] == 6: dice += [d6] /   i += 1
    / return sum(keep_highest(dice, 2))""": lambda: best_two_with_extra_sixes(6),
    """waiting = faces("6d6") / dice = [] / while waiting: /   face = waiting[0] /   waiting = waiting[1:]
    /   dice += [face] /   if face == 6: waiting += [d6] / return sum(keep_highest(dice, 2))""": lambda: (
        best_two_with_extra_sixes(6)
    ),
    """fresh = faces("8d10") / hits = 0 / while fresh: /   more = [] /   for face in fresh: /     hits += face >= 8
    /     if face == 10: more += [d10] /   fresh = more / return hits >= 5""": lambda: (
        8 @ d10.explode(depth=5).map(lambda total: (total + 2) // 10) >= 5
    ),
    """dice = faces("12d10") / total = 0 / for i in range(4): /   top = max(dice) /   total += top
    /   dice = without(dice, top) / return total""": lambda: d10.highest(12, 4),
    """theirs = faces("9d6") / left = [] / for face in faces("9d6"):
    /   if face in theirs: theirs = without(theirs, face) /   else: left += [face] / return len(left)""": lambda: (
        d6.pool(9) - d6.pool(9)
    ).size(),
    'theirs = faces("5d20") / return len([a for a in faces("5d20") if all([a > b for b in theirs])])': unbeaten,
    """theirs = faces("5d20") / hits = 0 / for a in faces("5d20"): /   beaten = False /   for b in theirs:
    /     if b >= a: beaten = True; break /   if not beaten: hits += 1 / return hits""": unbeaten,
    """best = 0 / for card in deal(range(1, 14) * 4, 13): /   if card > best: best = card / return best""": lambda: (
        RANKS.deal(13).highest(1).sum()
    ),
    """dice = faces("14d10") / if len(dice) > 3: /   best = keep_highest(dice, 3) /   return sum(best)
    / return 0""": lambda: d10.highest(14, 3),
}


@pytest.mark.parametrize("steps", PHRASINGS, ids=range(len(PHRASINGS)))
def test_exact_however_it_is_phrased(ask, steps, monkeypatch):
    monkeypatch.setattr(limits, "EXACT_STEPS", 6_000_000)
    die, odds = PHRASINGS[steps](), ask("p()", p=re.sub(r"\s+/ ", "\n", steps), **HELPERS).odds()
    assert odds.outcomes == {value: Fraction(ways, die.denominator()) for value, ways in die.items() if ways}


def test_the_best_of_any_number_of_dice(ask):
    steps = "dice = [d2]\nwhile d2 == 1: dice += [d2]\nreturn max(dice)"
    assert ask("p()", p=steps).odds().outcomes == {1: Fraction(1, 3), 2: Fraction(2, 3)}


def test_a_growing_pool_may_be_both_counted_and_kept(ask):
    steps = "dice = [d2]\nwhile d2 == 1: dice += [d2]\nreturn sum(keep_highest(dice, 2)) == 4 and count(dice, 1) < 1"
    assert ask("p()", p=steps).odds().chance() == Fraction(1, 12)


def test_a_helper_may_roll_a_pool_in_each_round(ask, monkeypatch):
    monkeypatch.setattr(limits, "EXACT_STEPS", 1_000_000)
    steps = "best = 0\nfor i in range(2): best = max(best, count(hand(9), 6))\nreturn best"
    odds = ask("p()", p=steps, hand=("n", 'return faces("{n}d6")')).odds()
    assert odds.outcomes[0] == Fraction(5, 6) ** 18


def test_a_pool_may_pass_through_many_helpers_that_each_call_the_next_thrice(ask):
    steps = "if d2 == 1: return h{0}(dice)\nif d2 == 1: return h{0}(faces('2d6'))\nreturn h{0}(dice) + 1"
    helpers = {f"h{n}": ("dice", steps.format(n + 1)) for n in range(12)} | {"h12": ("dice", "return sum(dice)")}
    assert ask("h0(faces('2d6'))", **helpers).odds().mean() == 7 + Fraction(12, 4)


def test_a_helper_that_only_gives_a_number_is_solved_once(ask, monkeypatch):
    monkeypatch.setattr(limits, "EXACT_STEPS", 2_000_000)
    attack = "", 'dice = faces("3d8")\nif hits(dice, 5) == 0: dice = faces("3d8")\nreturn hits(dice, 5)'
    steps = "a = [d8, d8]\nb = [d8, d8]\nt = attack() + attack()\nreturn t + (a[0] * b[1] > a[1] * b[0] + 63)"
    assert ask("p()", p=steps, attack=attack, **HELPERS).odds().outcomes[0] == Fraction(1, 8) ** 4


def test_a_pool_may_be_a_field_of_a_record(ask, monkeypatch):
    monkeypatch.setattr(limits, "EXACT_STEPS", 1_000_000)
    throw = "n", 'dice = [1]\ndice += faces("{n}d10")\nreturn {dice: dice, tens: count(dice, 10)}'
    steps = "ours = throw(12)\nreturn count(ours.dice, 9) + ours.tens + count(throw(8).dice, 1)"
    die = 12 @ (d10 > 8) + 8 @ (d10 == 1) + 1
    odds = ask("p()", p=steps, throw=throw).odds()
    assert odds.outcomes == {value: Fraction(ways, die.denominator()) for value, ways in die.items()}


def test_a_card_that_cannot_be_added_is_a_mistake_if_it_is_added(ask):
    steps = 'total = 0\nfor card in shuffle([1, 2, "joker"]):\n  total += card + 1\n  if total > 2: break\nreturn total'
    with pytest.raises(ContentError, match="cannot add"):
        ask("p()", p=steps).odds()


def test_a_count_inside_a_total_is_of_the_whole_list(ask):
    steps = "dice = []\nfor i in range(2): dice += [d2]\nreturn sum([f for f in dice if f != count(dice, 2)])"
    assert ask("p()", p=steps).odds().outcomes == {0: Fraction(1, 4), 2: Fraction(3, 4)}


def test_a_loop_may_change_what_it_counts_in(ask):
    steps = 'dice = faces("2d2")\nn = 1\nfor f in [1, 2]: n += count([x for x in dice if x != n], f) + 1\nreturn n'
    assert ask("p()", p=steps).odds().outcomes == {3: 1}


def test_the_examples_in_the_manual(ask):
    examples = re.findall(r"\| `([^`]+)` is `([^`]+)` \|", MANUAL)
    assert len(examples) == 6
    for expression, result in examples:
        assert ask(expression).evaluate() == ask(result).evaluate()


def test_the_poker_hand_in_the_manual():
    source = yaml.safe_load(re.search(r"```yaml\n(procedures:\n  poker_hand.*?)```", MANUAL, re.DOTALL)[1])
    rules = Rules(procedures={"poker_hand": Procedure("", source["procedures"]["poker_hand"]["steps"])})
    hands = {name: share * comb(52, 5) for name, share in rules.expression("poker_hand()").odds().outcomes.items()}
    assert [hands[name] for name in ("straight flush", "4-1", "3-2", "flush", "straight")] == [
        40,
        624,
        3744,
        5108,
        10200,
    ]


def test_a_deal_takes_the_first_dice_of_a_shuffle(ask):
    shuffled, dealt = ask("shuffle(range(9))").run(seed=3), ask("deal(range(9), 4)").run(seed=3)
    assert (dealt.value, dealt.dice) == (shuffled.value[:4], shuffled.dice[:4])


def test_the_names_of_a_game_win_over_the_functions(ask):
    steps = "sets = 2\nunique = deal(sets) + straight()\nreturn unique"
    assert ask("p()", p=steps, deal=("n", "return n * d2"), straight="return 1").odds().outcomes.keys() == {3, 5}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("deal([1, 2], 3)", "deals 3 from a list of 2"),
        ('keep_highest(faces("2d6"), -1)', "Ask for 0 or more"),
        ('straight(deal(["a", "b"], 1))', "A number is needed"),
        ("sets(d6)", "A list is needed"),
    ],
)
def test_mistakes_are_the_same_in_odds_and_in_a_run(ask, text, message):
    for answer in (ask(text).odds, ask(text).run):
        with pytest.raises(ContentError, match=message):
            answer()


@pytest.mark.parametrize(
    ("steps", "advice"),
    [
        ('return faces("20d10")', "keep_highest, sets"),
        ('return sorted(faces("30d20"))', "keep_highest, sets"),
        ('return sets(faces("100d100"))', "keep_highest, sets"),
        (f"return deal({RECORDS}, 5)", "keep_highest, sets"),
        ("cards = deal(range(13) * 4, 12)\nreturn [cards[:3], cards[3:6], cards[6:9], cards[9:]]", "keep_highest"),
        ("return shuffle([1] * 4 + [0] * 48)", "keep_highest, sets"),
        ("return 100d100kh50", "Keep a total"),
        ("x = 0\nfor i in range(20): x = x * 7 + d6\nreturn x % 11", "'x' takes .* Keep a total"),
    ],
)
def test_too_large_a_question_is_given_up_early(ask, steps, advice):
    expression = ask("p()", p=steps)
    with pytest.raises(TooHard, match=advice):
        expression.odds()
    assert expression.rules.steps_taken < limits.EXACT_STEPS // 10
