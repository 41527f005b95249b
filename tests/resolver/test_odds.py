from fractions import Fraction

import icepool
import pytest

from dicepress.problems import ContentError
from dicepress.resolver import TooHard

BY_HAND = "total = 0\nwhile True:\n  a = d6\n  b = d6\n  total += a + b\n  if a != b: return total"


@pytest.mark.parametrize("text", ["2d6daro", "p()"])
def test_doubles_roll_over_with_no_cut_off(ask, text):
    odds = ask(text, p=BY_HAND).odds()
    assert odds.outcomes[5] == Fraction(73, 648)
    assert odds.at_least(10) == Fraction(214919, 839808)
    assert sum(odds.outcomes.values()) == 1
    assert odds.open_end == max(odds.outcomes)
    assert odds.mean() == ask(text, p=BY_HAND).mean() == Fraction(42, 5)
    with pytest.raises(ContentError, match="or more"):
        odds.at_least(500)


def test_far_tails_are_exact(ask):
    assert ask("d6! > 600").odds().chance() == Fraction(1, 6**100)


@pytest.mark.parametrize(
    ("text", "mean"),
    [
        ("3d6! * 2 - d4!", Fraction(126, 5) - Fraction(10, 3)),
        ("max(5, d6!)", Fraction(25, 6) + Fraction(51, 30)),
        ("waiting().tries", 6),
        ("waiting().purse", 6 * -2),
        ("waiting().drift", 3),
        ("nested()", 24),
    ],
)
def test_means_of_endless_totals(ask, text, mean):
    waiting = """
        tries, purse, drift = 0, 0, 0
        while True:
          tries += 1
          purse -= d3
          drift += d4 - 2
          if d6 == 6: return {tries: tries, purse: purse, drift: drift}
    """
    nested = "n = 0\nwhile True:\n  n += waiting().tries\n  if d4 == 1: return n"
    assert ask(text, waiting=waiting, nested=nested).mean() == mean


def test_opposed_exploding_dice(ask):
    # Level: 5 faces in 36 at once, or both explode and start again.
    assert ask("d6! == d6!").odds().chance() == Fraction(5, 35)
    assert ask("p()", p="a = d6! + 1\nb = d6! + 1\nreturn a > b").odds().chance() == Fraction(15, 35)
    deep = 2 @ icepool.d6.explode(depth=20) + 1 > icepool.d8.explode(depth=20) + icepool.d4
    assert abs(ask("2d6! + 1 > d8! + d4").odds().chance() - deep.probability(True)) < 1e-15


@pytest.mark.parametrize("text", ["[d6!] == [d6!]", "count([d6!], d6!)", "d6! % 2", "{total: d6!}", "-d6!"])
def test_what_a_cap_cannot_settle_is_refused(ask, text, monkeypatch):
    monkeypatch.setattr("dicepress.resolver.limits.LARGEST_CAP", 64)
    with pytest.raises(TooHard):
        ask(text).odds()


def test_a_walk_that_goes_back_and_forth(ask):
    ruin = "purse = 3\nwhile 0 < purse < 10:\n  purse += 1 if d3 == 1 else -1\nreturn purse"
    assert ask("p()", p=ruin).odds().outcomes[10] == Fraction(2**3 - 1, 2**10 - 1)


def test_the_share_that_never_ends(ask):
    expression = ask("p()", p="trap = d4\nwhile trap == 1 or trap == 2:\n  if d6 > 7 - trap: break\nreturn 1")
    odds = expression.odds()
    assert (odds.outcomes, odds.never) == ({1: Fraction(3, 4)}, Fraction(1, 4))
    with pytest.raises(ContentError, match="no mean"):
        expression.mean()


def test_a_roll_before_continue_is_still_there_after_the_loop(ask):
    steps = "n, last = 0, 0\nwhile n < 2:\n  n += d2\n  last = d2\n  continue\nreturn last"
    assert ask("p()", p=steps).odds().outcomes == {1: Fraction(1, 2), 2: Fraction(1, 2)}


def test_the_last_roll_of_a_loop_does_not_multiply_its_states(ask, monkeypatch):
    monkeypatch.setattr("dicepress.resolver.limits.EXACT_STEPS", 500_000)
    steps = "last = 0\nhp = 30\nwhile hp > 0:\n  last = d100\n  hp -= 1 + (last > 50)\nreturn last"
    odds = ask("p()", p=steps).odds().outcomes
    one_left = Fraction(2, 3) + Fraction(-1, 2) ** 29 / 3  # Only then does a low roll end it.
    assert odds[1] == one_left / 100 and odds[100] == (2 - one_left) / 100


def test_steps_that_are_never_reached_ask_for_nothing(ask):
    endless = "while True:\n  if d2 == 1: return 7\n  while True:\n    if d2 == 1: return 8\n  if d2 == 1: break\n"
    odds = ask("p()", p=f"total = 0\n{endless}while d2 == 1: total += d2\nreturn total").odds()
    assert odds.outcomes == {7: Fraction(1, 2), 8: Fraction(1, 2)}


def test_a_default_holds_only_where_it_is_left_alone(ask):
    check = ("bonus_dice=0, edge=False", "if edge: bonus_dice += 1\nreturn (1 + bonus_dice)d2")
    means = [ask(f"check({given})", check=check).mean() for given in ("", "0, True", "2", "edge=0", "edge=1")]
    assert means == [Fraction(3, 2), 3, Fraction(9, 2), Fraction(3, 2), 3]
    assert ask("check() + check(1) + check(edge=True)", check=check).mean() == Fraction(15, 2)


def test_a_fight_between_rolled_sides_shares_its_rounds(ask, monkeypatch):
    monkeypatch.setattr("dicepress.resolver.limits.EXACT_STEPS", 1_500_000)
    steps = "while ours > 0 and theirs > 0:\n  lead = 5d20 - 5d20\n  ours -= lead < 0\n  theirs -= lead > 0\n"
    fight = ask("fight(2d6, 2d6)", fight=("ours, theirs", f"{steps}  ours = max(ours, 0)\nreturn ours > 0"))
    assert fight.odds().chance() == Fraction(1, 2)


def test_true_and_one_stay_apart(ask):
    odds = ask("p()", p="x = d3 > 2\nif d2 == 1: x = 1\ny = d2\nreturn x").odds()
    assert [(repr(value), share * 6) for value, share in odds.outcomes.items()] == [("False", 2), ("True", 1), ("1", 3)]
    with pytest.raises(ContentError, match="True or False"):
        odds.chance()


PASSES = {
    "two totals": """
        ours, theirs = 0, 0
        for skill in throwers: ours += max(0, d20 + skill - 5)
        for skill in catchers: theirs += max(0, d20 + skill - 5)
        return ours > theirs
    """,
    "one loop": """
        ours, theirs = 0, 0
        for a, b in zip(throwers, catchers):
          throw = d20 + a
          catch = d20 + b
          if throw >= 5: ours += throw - 5
          if catch >= 5: theirs += catch - 5
        return ours > theirs
    """,
    "while": """
        lead, n = 0, 0
        while n < len(throwers):
          lead = lead + max(0, d20 + throwers[n] - 5) - max(0, d20 + catchers[n] - 5)
          n += 1
        return lead > 0
    """,
    "lists of rolls": """
        throws = []
        catches = []
        for skill in throwers: throws += [d20 + skill]
        for skill in catchers: catches += [d20 + skill]
        return sum([t - 5 for t in throws if t >= 5]) > sum([max(0, c - 5) for c in catches])
    """,
    "a helper's list": "return sum(margins(throwers)) > sum(margins(catchers))",
    "flat": "\n".join(f"{side[0]}{n} = d20 + {side}[{n}]" for side in ("throwers", "catchers") for n in range(6))
    + "\nreturn "
    + " > ".join(" + ".join(f"max(0, {side}{n} - 5)" for n in range(6)) for side in "tc"),
    "flat with tests": "ours = 0\ntheirs = 0\n"
    + "".join(
        f"face = d20 + {side}[{n}]\nif face >= 5: {total} += face - 5\n"
        for n in range(6)
        for side, total in (("throwers", "ours"), ("catchers", "theirs"))
    )
    + "return ours > theirs",
}


@pytest.mark.parametrize("phrasing", PASSES)
def test_a_pass_of_six_against_six_however_it_is_phrased(ask, phrasing, monkeypatch):
    monkeypatch.setattr("dicepress.resolver.limits.EXACT_STEPS", 3_000_000)
    throwers, catchers = [7, 5, 4, 3, 2, 0], [6, 5, 5, 2, 1, -1]
    margins = ("skills", "found = []\nfor skill in skills: found += [max(0, d20 + skill - 5)]\nreturn found")
    expression = ask(f"p({throwers}, {catchers})", p=("throwers, catchers", PASSES[phrasing]), margins=margins)
    ours, theirs = (sum((icepool.d20 + skill - 5).clip(0) for skill in side) for side in (throwers, catchers))
    assert expression.odds().chance() == (ours > theirs).probability(True)


def test_a_pool_is_counted_exactly_where_it_is_rolled(ask):
    successes = ask('len([f for f in faces("20d10") if f >= 7])').odds()
    assert successes.outcomes[20] == Fraction(2, 5) ** 20
    assert successes.mean() == 8


def test_an_estimate_says_so_and_repeats(ask, monkeypatch):
    monkeypatch.setattr("dicepress.resolver.limits.SAMPLES", 5000)
    expression = ask("d6! % 2 == 0")
    estimate = expression.estimate(seed=4)
    assert estimate == expression.estimate(seed=4) != expression.estimate(seed=5)
    assert estimate.samples == 5000
    assert abs(estimate.chance() - Fraction(2, 5)) < 0.025
    assert ask("d6").odds().samples is None
