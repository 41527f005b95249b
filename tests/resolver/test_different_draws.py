from fractions import Fraction

import pytest

from dicepress import ContentError

BAGS = """
tables:
  thing: {title: Things, weights: {a cork: 3, a nail: 2, a plum: 1}}
  twice: {title: Twice, rows: [a cork, a cork, a nail]}
  bag: {title: Bag, rows: ["{{ draw 3 different thing }}", "**Only** {{ draw d2 different thing }}."]}
"""


def test_a_row_draws_several_different_things(game_from):
    game = game_from(BAGS)
    bag = game.rules.expression("draw(bag).text")
    texts = {bag.run(seed=seed).value for seed in range(200)}
    assert {"a cork, a nail and a plum", "Only a cork.", "Only a nail and a cork."} <= texts
    assert all(text.count(thing) <= 1 for text in texts for thing in ("cork", "nail", "plum"))
    assert texts <= bag.odds().outcomes.keys()
    assert game.line("{{ draw d2 different thing }}") == "(d2 different rolls on Things)"


def test_a_repeat_is_rolled_again_so_weights_still_count(game_from):
    rules = game_from(BAGS).rules
    pair = rules.expression("[row.text for row in draw_different(thing, 2)]")
    assert pair.run(dice=[1, 3, 2, 6]).value == ("a cork", "a plum")
    assert pair.odds().outcomes["a cork", "a plum"] == Fraction(3, 6) * Fraction(1, 3)
    assert pair.odds().outcomes["a plum", "a cork"] == Fraction(1, 6) * Fraction(3, 5)


@pytest.mark.parametrize("ask", ["run", "odds"])
def test_rows_that_say_the_same_are_one_thing(game_from, ask):
    with pytest.raises(ContentError, match=r"no 3 different rows to draw\. Ask for 0 to 2"):
        getattr(game_from(BAGS).rules.expression("draw_different(twice, 3)"), ask)()
