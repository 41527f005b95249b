"""Values mean what their author meant, in every mode; and what they meant in the first release, on request."""

import pickle
from fractions import Fraction
from random import Random

import pytest

from dicepress.problems import ContentError
from dicepress.resolver import Procedure, Row, Rules, Table, TooHard, plain, show


def column(*cells):
    """A table of one column, `it`. A tuple is a cell to roll."""
    rows = [
        Row(n, n, n, {"it": "".join(cell)}, {"it": cell}) if isinstance(cell, tuple) else Row(n, n, n, {"it": cell})
        for n, cell in enumerate(cells, 1)
    ]
    return Table(f"d{len(cells)}", tuple(rows))


def in_every_mode(expression, bindings):
    """The one result that a narrated run, a sample and the exact odds agree on."""
    [exact] = expression.odds(bindings).outcomes
    results = [expression.run(bindings).value, expression.sampler(bindings)(Random(0)), exact]
    assert len(set(map(repr, results))) == 1
    return plain(exact)


@pytest.mark.parametrize("no", ["no", "No", "NO", "off", "Off", "false"])
@pytest.mark.parametrize(
    "source", ["flag", "given", "team.players[0].boots", "draw(t).it", "lookup(t, 1).it", "lower(flag)", '"{flag}"']
)
def test_no_is_never_true(no, source):
    steps = f"x = {source}\nif x: return d1 + 100\nreturn [d1 + x, not x, x == False, x != True, any([x]), x or 7]"
    rules = Rules({"flag": no}, {"t": column(no)}, {"p": Procedure("given, team", steps)})
    bindings = {"given": no, "team": {"players": [{"boots": no}]}}
    assert in_every_mode(rules.expression("p(given, team)", bindings), bindings) == [1, True, True, True, False, 7]


@pytest.mark.parametrize(
    ("text", "value"),
    [
        (
            "[a + a, a + b, 3 - a, a - b, -a, 10 * a, a * 1.5, 7 // a, a % 2, sum([a, b, a])]",
            [2, 1, 2, 1, -1, 10, 1.5, 7, 1, 2],
        ),
        ("[a > b, a >= 1, 0 < a, a == True, b == 0, [5, 6][a], (a)d1, count([a, b, a], True)]", [True] * 5 + [6, 1, 2]),
        ('[a == "yes", b == "no", a != "no", a == "Yes", b in ["no"], a == "maybe"]', [True] * 5 + [False]),
        (
            '["{a}, {name}", name + " the Bold", "Dr " + name, len(name), name[:1]]',
            ["yes, No", "No the Bold", "Dr No", 2, "N"],
        ),
        ('[{yes: 1, no: 2}[b], lookup(oracle, b).it, sorted(["Zed", name, "Al"])]', [2, 9, ["Al", "No", "Zed"]]),
        ('["no" + "on", syllables[0] + syllables[1], lookup(t, 1).it + lookup(t, 1).it]', ["noon", "noon", "nono"]),
    ],
)
def test_yes_and_no_are_numbers_in_sums_and_text_among_text(text, value):
    values = {"a": "yes", "b": "no", "name": "No", "syllables": ["no", "on", "ka"]}
    tables = {"t": column("no", "ka"), "oracle": Table(None, (Row(None, None, "No", {"it": 9}),))}
    rules = Rules(values, tables, {"p": Procedure("", f"return [d1, {text}]")})
    assert in_every_mode(rules.expression("p()"), {}) == [1, value]


def test_a_column_of_yes_and_no_has_a_chance_and_a_mean():
    rules = Rules(tables={"t": column("yes", "no", "no", "no")})
    drawn = rules.expression("draw(t).it")
    assert (
        drawn.odds().chance() == drawn.mean() == drawn.odds().mean() == drawn.odds().outcomes["yes"] == Fraction(1, 4)
    )
    assert rules.expression("draw(t).it + draw(t).it == 2").odds().chance() == Fraction(1, 16)
    assert rules.expression("d2! == draw(t).it").odds().chance() == Fraction(1, 8)
    no = pickle.loads(pickle.dumps(drawn.run(dice=[2]).value))
    assert (bool(no), show(no), no + no) == (False, "no", 0)


def test_a_cell_that_is_only_a_roll_is_a_number():
    tables = {
        "loot": column(("", "d4", ""), 4),
        "hoard": column(("", "draw(loot).it", "")),
        "penalty": column(("-", "d2", "")),
        "words": column(("", "d4", " rats")),
    }
    rules = Rules(tables=tables)
    for table in ("loot", "hoard"):
        assert rules.expression(f"draw({table}).it == 4").odds().chance() == Fraction(5, 8)
    assert rules.expression("draw(penalty).it").mean() == Fraction(-3, 2)
    assert rules.expression("[draw(loot).it + 1, draw(words).it]").run(dice=[1, 3, 1, 2]).value == (4, "2 rats")


def test_the_first_release_can_be_replayed():
    steps = 'return [1 if flag else 0, 1 if given else 0, draw(t).it, flag + flag, d1 == "1", 1 if "off" else 0]'
    today = Rules({"flag": "no"}, {"t": column(("", "d1", ""))}, {"p": Procedure("given", steps)})
    first = pickle.loads(pickle.dumps(Rules(today.values, today.tables, today.procedures, first_release=True)))
    expression = first.expression("p(given)", ["given"])
    assert in_every_mode(expression, {"given": today.values["flag"]}) == [1, 1, "1", "nono", False, 1]


FIGHT = """armour = d6
hp, rounds = 6, 0
while hp > 0:
  rounds += 1
  hp -= max(0, d4 - armour)
return {rounds: rounds, dead: hp <= 0}"""


def test_the_share_that_never_ends_needs_nothing_of_the_result(ask):
    assert ask("fight()", fight=FIGHT).never() == Fraction(1, 2)
    assert ask("d6! % 2").never() == 0


@pytest.mark.parametrize("seed", range(3))
def test_an_estimate_counts_the_runs_that_never_end(ask, monkeypatch, seed):
    monkeypatch.setattr("dicepress.resolver.limits.STEPS", 300_000)
    monkeypatch.setattr("dicepress.resolver.limits.SAMPLING_STEPS", 5_000_000)
    expression = ask("fight()", fight=FIGHT)
    with pytest.raises(TooHard):
        expression.odds()
    estimate = expression.estimate(seed=seed)
    assert abs(estimate.never - Fraction(1, 2)) < 0.07
    assert estimate.never + sum(estimate.outcomes.values()) == 1


def test_a_procedure_that_is_only_slow_is_not_said_never_to_end(ask, monkeypatch):
    monkeypatch.setattr("dicepress.resolver.limits.STEPS", 30_000)
    with pytest.raises(ContentError, match=r"^p\.yaml:12:.*still going"):
        ask("p()", p="n = 0\nwhile n < 100_000: n += d2\nreturn n").estimate()


def test_a_procedure_wins_over_a_function_of_its_name(ask):
    mine = {"max": ("a, b", "return 100"), "draw": ("n", "return -n"), "round_up": ("n", "return 7")}
    expression = ask('[max(d1, 2), draw(3), round_up(1), draw(loot, 3).roll > 3, roll("max(d1, 2)")]', **mine)
    assert expression.run(dice=[1, 1, 1]).value == (100, -3, 7, True, 2)
    assert ask('max(d1, 2) + roll("max(d1, 2)")', **mine).mean() == 102


def test_values_tables_and_inputs_may_share_a_functions_name():
    rules = Rules({"sum": 5}, {"len": column(3)}, {"p": Procedure("abs", "return sum([sum, abs(abs), draw(len).it])")})
    assert rules.expression("p(-2)").mean() == 10
