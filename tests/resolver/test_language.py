import pickle
from fractions import Fraction
from random import Random

import pytest

from dicepress.resolver import Line, Procedure, Record, Row, Rules, Table, freeze, plain, show


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("1 + 2 * 3 - -4", 11),
        ("[7 // 2, -7 // 2, 7 % 3, 2 x 3, 2×3 − 1, 60_000, 010]", (3, -4, 1, 6, 5, 60000, 10)),
        ("[0.1 + 0.2 == 0.3, 1.5 * 2, [5, 6][0.5 + 0.5], True + True]", (True, 3, 6, 2)),
        ("1 / 3", Fraction(1, 3)),
        ("[round_up(7 / 2), round_down(-7 / 2), round_nearest(5 / 2), round_nearest(-5 / 2)]", (4, -4, 3, -2)),
        ("[round_nearest(7 / -2), round_up(1.5 / 2), round_nearest(2.49), isqrt(17)]", (-3, 1, 2, 4)),
        ("[1 < 2 < 3, 2 in [1, 2], 'a' not in {a: 1}, 'el' in 'elf', None is None]", (True, True, False, True, True)),
        ("[0 or 5, 2 and 3, not [], 'a' if bonus > 5 else 'b']", (5, 3, True, "b")),
        ("[[1, 2, 3][1:], [1, 2, 3][-1], 'troll'[:2], [0] * 2 + [1]]", ((2, 3), 3, "tr", (0, 0, 1))),
        ("[[0] * -1, [0] * -99999999999999999999]", ((), ())),
        ("{**{hp: 3, for: 1}, hp: 0, 'two words': 2}", {"hp": 0, "for": 1, "two words": 2}),
        ("[{1: 'a'}[1], get({a: 1}, 'b', 7), get({a: 1}, 'a', 7)]", ("a", 7, 1)),
        ("[a * b for a, b in zip([1, 2, 3], [4, 5, 6]) if a != 2]", (4, 18)),
        ("[n for i, (n, m) in enumerate([[1, 2]]) for _ in range(m)]", (1, 1)),
        ("[min(3, 1, 2), max([1, 4]), sum(x for x in [1, 2]), abs(-2), len('ab')]", (1, 4, 3, 2, 2)),
        ("[any([0, 1]), all([0, 1]), reversed([1, 2]), range(5, 0, -2)]", (True, False, (2, 1), (5, 3, 1))),
        ("[r.n for r in sorted([{k: 2, n: 1}, {k: 1, n: 2}, {k: 2, n: 0}], by='k')]", (2, 1, 0)),
        ("[count([1, 2, 1], 1), index([5, 6], 6), without([1, 2, 1], 1), clamp(9, 1, 6)]", (2, 1, (2, 1), 6)),
        ("[lookup(kin, 'elf').luck, lookup(loot, 2).text, rows('ki' + 'n')[1].key]", (2, "2d4 rats", "dwarf")),
        ('"{bonus:+} {12345:,} {[1, 2, 3]} {1.25} {{x}} \\"q\\""', '+2 12,345 1, 2 and 3 1.25 {x} "q"'),
        ('"{plural(1, "pint")}, {plural(2, "pass", "passes")}"', "1 pint, 2 passes"),
        ("capital(join(['aB', 1], '-')) + lower('X')", "AB-1x"),
    ],
)
def test_expressions(ask, text, value):
    assert repr(ask(text).evaluate()) == repr(value)


def test_values_are_never_references(ask):
    steps = """
        a = [{hp: 5}, {hp: 7}]
        b = a
        b[1].hp -= 2
        b[0]["name"] = "Grun"
        hurt(a)
        a, b = b, a
        return [a, b]
    """
    result = ask("p()", p=steps, hurt=("team", "team[0].hp = 0")).evaluate()
    assert plain(result) == [[{"hp": 5, "name": "Grun"}, {"hp": 5}], [{"hp": 5}, {"hp": 7}]]


def test_words_of_statements_and_functions_are_free_as_names(ask):
    assert (
        ask("p()", p="heading = 1; count = 2; x = 3; d = 4\nreturn count([x], 3) x x + heading + d % 3").evaluate() == 5
    )


def test_narration_events_and_defaults(ask):
    strike = ("who, extra=bonus + 1", 'hit = d6 + extra\nsay "{who}: {hit}"\nemit blow(by=who, hit=hit)\nreturn hit')
    steps = 'heading "Round"\nreturn strike("A") + quietly(strike(extra=0, who="B"))'
    run = ask("p()", p=steps, strike=strike).run(dice=[4, 2])
    assert run.value == 9
    assert run.log == (Line("Round", True), Line("A: 7", False))
    assert run.events == ({"kind": "blow", "by": "A", "hit": 7}, {"kind": "blow", "by": "B", "hit": 2})


def test_the_sampler_gives_the_same_events_as_a_run(ask):
    expression, events = ask("p()", p='x = d20\nemit a(x=x)\nsay "{q()}"', q="emit unheard(x=1)"), []
    expression.sampler(events=events)(Random(3))
    assert tuple(events) == expression.run(seed=3).events
    assert len(events) == 1


def test_dice_in_a_target_are_rolled_once(ask):
    assert ask("p()", p="a = [0, 0]\na[d2 - 1] += d6\nreturn a").run(dice=[2, 5]).value == (0, 5)


@pytest.mark.parametrize("steps", ["if True:\r\n\tx = 1 # one\r\n\r\n\treturn x\r\n", "\n  # note\n  return (\n1)  \n"])
def test_layouts_as_people_save_them(steps):
    assert Rules(procedures={"p": Procedure("", steps)}).expression("p()").evaluate() == 1


def test_a_draw_rolls_its_cells(ask):
    assert ask("draw(loot, 1)").run(dice=[2, 3, 4]).value == {"roll": 3, "key": 1, "text": "7 rats", "worth": 0}


def test_two_names_for_one_cell_roll_once():
    cell = ("", "d6", "")
    rules = Rules(tables={"t": Table("d1", (Row(1, 1, 1, {"a": "", "b": ""}, {"a": cell, "b": cell}),))})
    assert [(row["a"], row["b"]) for row in rules.expression("draw(t)").odds().outcomes] == [
        (n, n) for n in range(1, 7)
    ]
    assert rules.expression("draw(t).b").run(dice=[1, 4]).value == 4


def test_bindings_hide_values_and_may_be_huge_fractions(make_rules):
    tiny = Fraction(6**4000 - 1, 6**4002)
    assert make_rules().expression("1 / bonus", ["bonus"]).evaluate({"bonus": tiny}) == 1 / tiny


def test_rules_can_be_sent_to_another_process(make_rules):
    rules = make_rules(p="return bonus")
    assert [each.expression("p()").evaluate() for each in (rules, pickle.loads(pickle.dumps(rules)))] == [2, 2]


def test_records_are_immutable_and_hashable():
    record = freeze({"a": [1, 2.5], "b": None})
    assert {record: 1}[Record({"b": None, "a": (1, Fraction(5, 2))})] == 1
    assert (show(record), plain(record)) == ("a: 1 and 2.5, b: none", {"a": [1, 2.5], "b": None})
    with pytest.raises(TypeError):
        record["a"] = 2
