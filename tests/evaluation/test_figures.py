"""Nothing is rounded to certain or impossible, and an estimate says how far it can be trusted."""

import re

import pytest

from dicepress import ContentError
from dicepress.resolver import limits

CARDS = """
procedures:
  cards:
    steps: |
      deck = shuffle(range(52))
      return deck[0] % 13 + deck[1] % 13
"""


@pytest.fixture
def few_runs(monkeypatch):
    monkeypatch.setattr(limits, "SAMPLES", 4000)
    monkeypatch.setattr(limits, "EXACT_STEPS", 0)


@pytest.mark.parametrize(
    ("question", "printed"),
    [
        ("1 - chance(3d6 == 18)", "0.995"), ("chance(4d6 == 4) + chance(4d6 == 24)", "0.002"),
        ("chance(4d6 < 24) * 100", "99.9"), ("chance(5d6 < 30) * 100", "99.99"),
        ("1 - chance(20d6 == 20)", ">0.999999"), ("chance(20d6 == 20) * 1", "<0.000001"),
        ("chance(4d6 == 24) | decimal(2)", "<0.01"), ("chance(4d6 < 24) | decimal", ">0.9"),
        ("chance(4d6 < 24) | decimal(0)", "<1"), ("chance(4d6 < 24) * 100 | decimal(0)", ">99"),
        ("chance(4d6 == 24) | signed(1)", "<+0.1"), ("chance(4d6 < 24) | words", "0.999"),
        ("chance(4d6 < 24) | fraction", "1295/1296"), ("chance(4d6 < 24) | one_in", "nearly always"),
        ("chance(d6 < 6) | one_in(0)", "1 in 1.2"), ("chance(5d6 == 5) - chance(4d6 == 4) | percent(0)", ">−1%"),
        ("mean(4d6 == 24)", "<0.1"), ("mean(4d6 < 24)", ">0.9"), ("1 / 1296", "0.001"),
        ("chance(d6 < 7) | decimal(2)", "1.00"), ("chance(d6 > 6) | one_in", "never"), ("0.3 | decimal(0)", "0"),
        ("chance(d100 == 1) * 0.97 | percent", "1.0%"), ("mean(d100) / 52", "0.97"),
    ],
)  # fmt: skip
def test_only_the_certain_and_the_impossible_look_so(game_from, question, printed):
    assert game_from("").line(f"{{{{ {question} }}}}") == printed


@pytest.mark.parametrize(
    ("figure", "stated", "holds"),
    [
        ("chance(4d6 == 24)", "0%", False), ("chance(4d6 < 24)", "100%", False), ("chance(4d6 == 24)", "0.00", False),
        ("1 - chance(4d6 == 24)", "1", False), ("chance(4d6 < 24)", "1 in 1", False), ("1 / 1296", "0%", False),
        ("chance(4d6 < 24) * 100", "100", False), ("chance(d6 == 1)", "<1%", False),
        ("chance(4d6 == 24)", "0.1%", True), ("chance(4d6 == 24)", "<0.1%", True), ("chance(4d6 < 24)", ">99%", True),
        ("chance(d6 < 7)", "100%", True), ("chance(d6 > 6)", "0%", True), ("mean(d4) / 2", "1", True),
    ],
)  # fmt: skip
def test_a_claim_of_certainty_must_be_exact(game_from, figure, stated, holds):
    game = game_from(f'claims: {{c: {{text: C, figure: "{figure}", stated: "{stated}"}}}}')
    if holds:
        assert game.claims()[0].stated == stated
    else:
        with pytest.raises(ContentError, match="is false"):
            game.claims()


def figures_in(text):
    return [float(number.replace(",", "")) for number in re.findall(r"\d[\d,]*(?:\.\d+)?", text)]


@pytest.mark.parametrize(
    ("question", "truth", "margin"),
    [
        ("chance(d4 == 1)", 25, 1.3), ("chance(d4 == 1) | decimal(3)", 0.25, 0.013),
        ("chance(d4 == 1) * 1000 | signed(0)", 250, 13), ("1 / chance(d4 == 1) | decimal(2)", 4, 0.2),
        ("mean(d6) + mean(d6 * 10)", 38.5, 0.6), ("median(d999)", 500, 15), ("mean(d6) | decimal(2)", 3.5, 0.05),
    ],
)  # fmt: skip
def test_an_interval_is_in_the_unit_of_its_figure(game_from, few_runs, question, truth, margin):
    printed = game_from("").line(f"{{{{ {question} }}}}")
    estimate, interval, *_ = figures_in(printed)
    assert printed.startswith("≈") and ("points" in printed) == ("%" in printed.partition("(")[0])
    assert interval == pytest.approx(margin, rel=0.3)
    assert estimate == pytest.approx(truth, abs=2 * margin)


def test_one_in_so_many_has_a_range(game_from, few_runs):
    game = game_from("odds: {o: {title: O, cells: {A: chance(d50 == 1) | one_in}}}")
    printed = game.line("{{ chance(d50 == 1) | one_in }}")
    found = re.fullmatch(r"≈1 in (\d+) \(1 in (\d+) to 1 in (\d+) at 95%, from 4,000 trials\)", printed)
    estimate, low, high = map(int, found.groups())
    assert 30 < low < min(estimate, 50) and max(estimate, 50) < high < 75
    assert game.block("o").cells[0][0].text == f"≈1 in {estimate} (1 in {low} to 1 in {high})"
    assert game.block("o").notes[-1] == "Brackets hold 95% intervals."


@pytest.mark.parametrize("style", ["", "| decimal(2)", "| fraction", "| words", "| one_in", "| times", "* 100"])
def test_a_sample_proves_nothing_certain_or_impossible(game_from, few_runs, style):
    game = game_from("")
    assert game.line(f"{{{{ chance(20d6 == 20) {style} }}}}").startswith("none seen (")
    assert game.line(f"{{{{ chance(20d6 > 20) {style} }}}}").startswith("every run (")


def test_extremes_of_a_sample_are_only_bounds(game_from, few_runs):
    game = game_from("odds: {o: {title: O, cells: {A: lowest(2d6)}}}")
    assert game.line("{{ highest(2d6) }}") == "12 or more (as seen in 4,000 trials)"
    assert game.line("{{ highest(2d6) - lowest(2d6) }}") == "≈10 (as seen in 4,000 trials)"
    assert game.block("o").cells[0][0].text == "2 or less"
    assert "rarer results may lie beyond" in game.block("o").notes[0]


def test_a_median_past_the_exact_budget_is_answered(game_from):
    assert re.match("≈?12( |$)", game_from(CARDS).line("{{ median(cards()) }}"))


def test_a_rolled_cell_is_a_number(game_from):
    game = game_from('tables: {loot: {title: L, columns: [Gold], rows: ["{{ roll d4 }}", 4, "**{{ roll d2 }}**", 1]}}')
    assert game.line("{{ chance(draw(loot).gold == 4) | fraction }} {{ mean(draw(loot).gold) | fraction }}") == (
        "5/16 9/4"
    )
