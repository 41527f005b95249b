"""The bundled games' own procedures, and some mechanics of other games, beside the benchmark's icepool spellings."""

from fractions import Fraction
from random import Random

import odds as benchmark
import pytest

from dicepress.resolver import Rules


@pytest.mark.parametrize("question", benchmark.QUESTIONS, ids=lambda question: question.title)
def test_equal_fractions(question, desk_of):
    rules = desk_of(question.game).rules if question.game else Rules(procedures=benchmark.OTHER_GAMES)
    assert benchmark.by_dicepress(question, rules) == benchmark.by_icepool(question)


@pytest.mark.parametrize(
    ("game", "text"),
    [
        ("trollball", "crowd_barrage() >= 10"),
        ("goblins", "big_stik(7) == 'stunned'"),
        ("goat-ball", "even_pass(3, 3, 0) == 'complete'"),
        ("talent", "at_bat(0, 0).outcome == 'playable'"),
        ("tnt", "duel(3, 16, 15, 6, 35).winner == 'delver'"),
    ],
)
def test_the_sampler_agrees_with_the_exact_odds(desk_of, game, text):
    expression, source, runs = desk_of(game).rules.expression(text), Random(1), 4000
    chance, sample = expression.odds().chance(), expression.sampler()
    seen = Fraction(sum(sample(source) for _ in range(runs)), runs)
    assert (seen - chance) ** 2 < 4**2 * chance * (1 - chance) / runs
