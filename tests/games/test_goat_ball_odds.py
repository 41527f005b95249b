"""Goat-ball's procedures against figures that were computed independently of the resolver."""

from fractions import Fraction
from random import Random

import pytest

from dicepress import bundled
from dicepress.resolved import ResolvedProject, open_project

CHANCES = [
    ("effort(-1) < 0", "1/4"),
    ("effort(0) < 0", "1/5"),
    ("effort(2) < 0", "1/10"),
    ("effort(3) < 0", "1/20"),
    ("effort(4) < 0", "0"),
    ("effort(5) < 0", "0"),
    ("opening_catch([2, 2, 2, 2], [2, 2, 2, 2]).side == 'home'", "1/2"),
    ("opening_catch([2, 2, 2, 2, 2], [2, 2, 2, 2]).side == 'home'", "5/9"),
    ("opening_catch([5], [0]).side == 'home'", "8/11"),
    ("hot_throw(crew(), crew(0)) == 'hit'", "513/800"),
    ("hot_throw(crew(), crew(1)) == 'hit'", "1631160963/2560000000"),
    ("hot_throw(crew(), crew(2)) == 'hit'", "7592642649/12800000000"),
    ("hot_throw(crew(), crew(3)) == 'hit'", "48588786279/102400000000"),
    ("hot_throw(crew(), crew(4)) == 'hit'", "640883213721/2048000000000"),
    ("knock_off()", "19/40"),
    ("knock_off(defended=True)", "247/800"),
    ("mob(1)", "19/40"),
    ("mob(1, True)", "247/800"),
    ("mob(2)", "1159/1600"),
    ("mob(2, True)", "334191/640000"),
    ("mob(3)", "54739/64000"),
    ("mob(3, True)", "342887623/512000000"),
    ("mob(4)", "2365519/2560000"),
    ("mob(4, True)", "316080855519/409600000000"),
    ("quick_sums(crew(), crew()) == 'level'", "30714983/1280000000"),
    ("quick_sums(crew(4, 6), crew()) == 'level'", "119480531/5120000000"),
    ("quick_sums([0, 0], [0, 0]) == 'level'", "267/8000"),
    ("quick_sums(crew(), crew(3)) == 'level'", "1013733/64000000"),
]
MEANS = [
    ("max(0, effort(-1))", "21/4"),
    ("max(0, effort(0))", "6"),
    ("max(0, effort(2))", "153/20"),
    ("max(0, effort(3))", "171/20"),
    ("max(0, effort(4))", "19/2"),
    ("max(0, effort(5))", "21/2"),
]
HIGHER_LEVEL_LOWER = [
    ("pass_totals(crew(1), crew(0))", "1 0 0"),
    ("pass_totals(crew(1), crew(1))", "19/40 1/20 19/40"),
    ("pass_totals(crew(1), crew(2))", "57/400 19/800 667/800"),
    ("pass_totals(crew(1), crew(3))", "969/32000 57/8000 30803/32000"),
    ("pass_totals(crew(1), crew(4))", "969/200000 969/640000 3179651/3200000"),
    ("pass_totals(crew(2), crew(0))", "1 0 0"),
    ("pass_totals(crew(2), crew(1))", "667/800 19/800 57/400"),
    ("pass_totals(crew(2), crew(2))", "7733/16000 267/8000 7733/16000"),
    ("pass_totals(crew(2), crew(3))", "647653/3200000 14269/640000 1240501/1600000"),
    ("pass_totals(crew(2), crew(4))", "1042701/16000000 78413/8000000 14800473/16000000"),
    ("pass_totals(crew(3), crew(0))", "1 0 0"),
    ("pass_totals(crew(3), crew(1))", "30803/32000 57/8000 969/32000"),
    ("pass_totals(crew(3), crew(2))", "1240501/1600000 14269/640000 647653/3200000"),
    ("pass_totals(crew(3), crew(3))", "15559499/32000000 440501/16000000 15559499/32000000"),
    ("pass_totals(crew(3), crew(4))", "59869/250000 2632089/128000000 94714983/128000000"),
    ("pass_totals(crew(4), crew(0))", "1 0 0"),
    ("pass_totals(crew(4), crew(1))", "3179651/3200000 969/640000 969/200000"),
    ("pass_totals(crew(4), crew(2))", "14800473/16000000 78413/8000000 1042701/16000000"),
    ("pass_totals(crew(4), crew(3))", "94714983/128000000 2632089/128000000 59869/250000"),
    ("pass_totals(crew(4), crew(4))", "1249285017/2560000000 30714983/1280000000 1249285017/2560000000"),
    ("pass_totals(crew(4, 7), crew(4))", "690460009/1024000000 2197337/102400000 311566621/1024000000"),
    (
        "pass_totals(crew(), crew(), True)",
        "65766807223557/81920000000000 724373109067/40960000000000 14704446558309/81920000000000",
    ),
    ("aim(-2, 0).contest", "867/1600 99/2000 3269/8000"),
    ("aim(0, 0).contest", "513/800 1/20 247/800"),
    ("aim(2, 0).contest", "5891/8000 81/2000 357/1600"),
    ("aim(5, 0).contest", "169/200 9/320 203/1600"),
]
COMPLETE_LEVEL_TURNOVER = [
    ("even_pass(2, 2, 0)", "1543/4000 3/125 2361/4000"),
    ("even_pass(4, 4, 0)", "1168754641/3200000000 27741883/1600000000 1975761593/3200000000"),
    ("even_pass(4, 4, 2)", "2202187089/5120000000 261028743/12800000000 14067007069/25600000000"),
    ("even_pass(4, 2, 2)", "23058069/32000000 712551/64000000 17171311/64000000"),
]
UNEVEN_CATCHES = [
    ("opening_catch([3, 3, 3, 3], [2, 2, 2, 2]).side == 'home'", 0.6095633846107859),
    ("opening_catch([7, 0, 0, 0], [2, 2, 2, 2]).side == 'home'", 0.5537553032004214),
]
SIZE_WINS_PASSES = [
    (2, "175533723/7997440000", "3712136320000/41133402423"),
    (3, "1719574416613223397/135719084933120000000", "1400494015396644857830400000/8918572138573010944132701"),
    (4, 0.007422372607882139, 268.54968862642295),
    (5, 0.004386786818314637, 454.51037219729716),
    (6, 0.002610414834109747, 763.3803398167736),
]


@pytest.fixture
def ask(desk_of):
    return lambda text, *changes: desk_of("goat-ball", *changes).rules.expression(text)


def game_length(rules, arguments=""):
    wins = rules.expression(f"possession({arguments}).won").odds().chance()
    return wins, rules.expression(f"possession({arguments}).passes").mean() / wins


@pytest.mark.parametrize(("question", "chance"), CHANCES)
def test_chances(ask, question, chance):
    assert ask(question).odds().chance() == Fraction(chance)


@pytest.mark.parametrize(("question", "mean"), MEANS)
def test_mean_margins(ask, question, mean):
    assert ask(question).mean() == Fraction(mean)


@pytest.mark.parametrize(("question", "shares"), HIGHER_LEVEL_LOWER)
def test_totals_and_contests(ask, question, shares):
    found = ask(question).odds().outcomes
    assert [found.get(name, 0) for name in ("higher", "level", "lower")] == [Fraction(it) for it in shares.split()]


@pytest.mark.parametrize(("question", "shares"), COMPLETE_LEVEL_TURNOVER)
def test_passes_with_falls(ask, question, shares):
    found = ask(question).odds().outcomes
    assert [found[name] for name in ("complete", "level", "turnover")] == [Fraction(it) for it in shares.split()]


@pytest.mark.parametrize(("question", "chance"), UNEVEN_CATCHES)
def test_uneven_opening_catches(ask, question, chance):
    assert float(ask(question).odds().chance()) == pytest.approx(chance, rel=1e-9)


@pytest.mark.parametrize(("size", "wins", "passes"), SIZE_WINS_PASSES)
def test_length_of_a_game(desk_of, size, wins, passes):
    exact = isinstance(wins, str)
    expected = (Fraction(wins), Fraction(passes)) if exact else pytest.approx((wins, passes), rel=1e-9)
    assert game_length(desk_of("goat-ball").rules, size) == expected


def test_length_when_every_defender_shoves(desk_of):
    found = game_length(desk_of("goat-ball").rules, "shovers=4")
    assert found == pytest.approx((1.179272544169064e-07, 9176865.761418948), rel=1e-9, abs=0)


def test_the_example_house_rule_shortens_the_game():
    house = bundled.CONTENT / "examples/sudden-goat-ball.yaml"
    desk = ResolvedProject(open_project(bundled.CONTENT / "goat-ball", house=[house])).game("goat-ball")
    assert game_length(desk.rules) == (Fraction(513, 12800), Fraction(10240000000000, 213627737907))


def test_quick_resolution_of_two_a_side(ask):
    wins = Fraction(7961, 16000)
    assert ask("quick_game([0, 0], [0, 0])").odds().outcomes == {"home": wins, "away": wins, "draw": Fraction(39, 8000)}


@pytest.mark.parametrize(("sides", "chance"), [("crew(4, 6), crew()", 0.596063), ("crew(), crew(3)", 0.836331)])
def test_quick_resolution_of_full_sides_by_sampling(ask, sides, chance):
    play, source = ask(f"quick_game({sides})").sampler(), Random(1)
    assert sum(play(source) == "home" for _ in range(20_000)) / 20_000 == pytest.approx(chance, abs=0.012)


@pytest.mark.parametrize(("reading", "winner"), [("paired", "home"), ("struck", "away")])
def test_the_two_tie_breaks_can_differ(ask, reading, winner):
    game = ask("quick_game([0, 0, 0], [0, 0, 0])", f"goat-ball.tie_break={reading}")
    assert game.run(dice=[15, 15, 2, 15, 9, 8]).value == winner


@pytest.mark.parametrize(
    ("change", "question", "chance"),
    [
        ("level_totals=throwers", "even_pass(1, 1) == 'complete'", "21/40"),
        ("level_totals=interceptors", "even_pass(1, 1) == 'turnover'", "21/40"),
        ("level_shot=hit", "aim().hit", "553/800"),
        ("shoving=single", "mob(4)", "19/40"),
        ("after_a_hit=hot", "stump_jump(0)", "4/5"),
        ("after_a_hit=hot", "spear_hit(3, 8) == 0", "1/3"),
        ("after_a_hit=hot", "thunder_scrum([5], [[5], [5]]) == 0", "287/800"),
    ],
)
def test_readings_and_variants(ask, change, question, chance):
    assert ask(question, f"goat-ball.{change}").odds().chance() == Fraction(chance)


def test_equal_initiative_lets_the_nimbler_declare_later(ask):
    orders = ask("initiative([3, 0])").odds().outcomes
    assert orders[1, 0] == Fraction(sum(a + 3 >= b for a in range(20) for b in range(20)), 400)
