"""Tunnels & Trolls and Talent against figures worked out without the resolver."""

from fractions import Fraction
from pathlib import Path

import pytest


def figures(game):
    lines = Path(__file__).with_name(f"{game}_odds.txt").read_text("utf-8").splitlines()[1:]
    assert len(lines) > 100
    return [pytest.param(game, *line.split(" => "), id=line.split(" => ")[0]) for line in lines]


@pytest.mark.parametrize(("game", "question", "figure"), figures("tnt") + figures("talent"))
def test_the_odds_are_exact_and_right(desk_of, game, question, figure):
    answer = desk_of(game).evaluator.answer(question)
    assert not answer.samples
    if "." in figure:
        assert float(answer.value) == pytest.approx(float(figure), rel=1e-9, abs=0)
    else:
        assert answer.value == Fraction(figure)
