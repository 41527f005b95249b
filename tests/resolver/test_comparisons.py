"""A comparison that can never hold is a mistake at its line. Mixed data is not."""

from random import Random

import pytest

from dicepress.problems import ContentError, Place, Text
from dicepress.resolver import Procedure, Row, Rules, Table

VALUES = {"rim": "live", "hurt": "2d6", "bands": [2, 6], "kit": {"name": "Boots", "cost": 4}, "sudden": "no"}
CHOICES = {
    "rim": ["live", "dead"],
    "tactic": ["steady", "wild"],
    "bribe": ["no", "yes"],
    "zones": [2, 3],
    "club.size": [1, 2, "huge"],
}
TABLES = {
    "gear": Table(
        "d3",
        (
            Row(1, 1, 1, {"name": "Axe", "cost": 4, "harm": "d6", "gold": "d4"}, {"gold": ("", "d4", "")}),
            Row(2, 2, 2, {"name": "Net", "cost": "—", "harm": 2, "gold": 4}),
            Row(3, 3, 3, {"name": "Fist", "cost": "free", "harm": 1, "gold": 0}),
        ),
    )
}
BOUND = {"tactic": "steady", "bribe": "no", "zones": 2, "player": {"name": "Grun", "size": 1, "shirt": "7", "foe": 0}}


def rules(first_release=False, **procedures):
    typed = {}
    for name, source in procedures.items():
        inputs, steps = ("", source) if isinstance(source, str) else source
        typed[name] = Procedure(inputs, Text(steps, Place(name, 1, 1)))
    return Rules(VALUES, TABLES, typed, first_release, CHOICES)


def attempts(question, **procedures):
    """A narrated run, a sample and the exact odds, each from rules that have been asked nothing else."""
    for attempt in (
        lambda it: it.run(BOUND, seed=1),
        lambda it: it.sampler(BOUND)(Random(1)),
        lambda it: it.odds(BOUND),
    ):
        expression = rules(**procedures).expression(Text(question, Place("question", 1, 1)), BOUND)
        yield lambda attempt=attempt, expression=expression: attempt(expression)


@pytest.mark.parametrize(
    ("steps", "words"),
    [
        (
            'x = 0\nreturn rim == "Live"',
            "'rim' is never the text 'Live', so this comparison can never hold. Did you mean 'live'?",
        ),
        ('x = 0\nreturn "gone" != rim', "'rim' is never the text 'gone'"),
        ('x = 0\nreturn rim in ["live", "Dead"]', "Did you mean 'dead'?"),
        ('x = 0\nreturn rim not in ["out"]', "'rim' is never"),
        ("x = 0\nreturn rim == True", "'rim' is never True or False"),
        ("x = d6\nreturn rim == x", "'rim' is never a number. Compare it with one of: live, dead."),
        ('state = {rule: rim}\nreturn state.rule == "lives"', "'rim' is never"),
        ('x = rim if d6 > 3 else "none"\nreturn x == "None"', "'rim' is never"),
        ("x = 0\nif rim: return 1", "'rim' counts as true whatever is chosen"),
        ("x = 0\nreturn not rim", "'rim' counts as true"),
        (
            'x = d6\nreturn x == "4"',
            "This compares a number with text, which are never equal. '4' is text. A number has",
        ),
        ("x = 0\nreturn hurt == 7", "'2d6' is text. To roll it, write roll(…)."),
        ('x = faces("2d6")\nreturn x == 6', "a list with a number"),
        ("x = draw(gear)\nreturn x != 2", "a record with a number"),
        ('x = draw(gear)\nreturn x == "Axe"', "a record with text"),
        ("x = draw(gear)\nreturn x.name == 1", "text with a number"),
        ('x = draw(gear)\nreturn x.gold == "4"', "a number with text"),
        ('x = 0\nreturn "2" in bands', "text with a number"),
        ('x = faces("3d6")\nreturn count(x, "6")', "text with a number"),
        ('x = 0\nreturn d6 in [1, "2"]', "a number with text"),
        ('x = "{d6}"\nreturn x == 6', "text with a number"),
        ('x = d6 > 3\nreturn x == "hit"', "True or False with text"),
        ("x = 0\nreturn [r for r in rows(gear) if r.name == kit.cost]", "text with a number"),
        ('x = 0\nreturn q() == "six"', "a number with text"),
    ],
)
def test_found_without_running(steps, words):
    procedures = {"p": steps, "q": "return d6 + 1"}
    [problem] = rules(**procedures).check()
    assert problem.where[:2] == ("p", 2)
    assert words in problem.message
    for attempt in attempts("p()", **procedures):
        with pytest.raises(ContentError, match=r"^p:2:"):
            attempt()
    assert rules(first_release=True, **procedures).check() == []


@pytest.mark.parametrize(
    ("question", "test", "words"),
    [
        ("p(rim)", 'x == "Live"', "'rim' is never"),
        ("p(tactic)", 'x == "Wild"', "Did you mean 'wild'?"),
        ("p(tactic)", 'x in ["wild", "reckless"]', "'tactic' is never the text 'reckless'"),
        ("p(tactic)", "x == rim", "is never"),
        ("p(bribe)", 'x == "maybe"', "'bribe' is never"),
        ("p(zones)", "x == 4", "'zones' is never 4"),
        ("p(zones)", 'x == "2"', "Write it without quotes."),
        ("p('Live')", "x == rim", "'rim' is never"),
        ("p({plan: tactic})", 'x.plan != "stedy"', "Did you mean 'steady'?"),
        ("p(d6)", 'x == "six"', "a number with text"),
        ("p('four')", "x == 4", "text with a number"),
        ("p([d6])", "x == 4", "a list with a number"),
        ("p(player)", "x.shirt == 7", "'7' is text"),
        ("p(player)", 'x.size == "small"', "a number with text"),
    ],
)
def test_found_from_what_a_question_passes(question, test, words):
    procedures = {"p": ("given", "return inner(given)"), "inner": ("x", f"y = d2\nreturn {test}")}
    assert rules(**procedures).check() == []
    for attempt in attempts(question, **procedures):
        with pytest.raises(ContentError, match=r"^inner:2:") as caught:
            attempt()
        assert words in str(caught.value)


def test_an_option_is_followed_through_a_long_match():
    steps = "state = {plan: plan, turn: 0}\n" + "state.turn += d2\nstate = step(state)\n" * 40 + "return state"
    procedures = {"play": ("plan", steps), "step": ("state", 'if state.plan == "Wild": state.turn += 1\nreturn state')}
    with pytest.raises(ContentError, match=r"^step:1:15: 'tactic' is never"):
        next(attempts("play(tactic)", **procedures))()


@pytest.mark.parametrize(
    ("question", "steps"),
    [
        ("p(0)", 'return [rim == "dead", rim in ["live", "dead"], "li" in rim, rim in {live: 1}, rim == None]'),
        ("p(tactic)", 'return [x == "wild", x == lower("WILD"), x == "{x}"]'),
        ("p(bribe)", 'return [x == "yes", x == True, x == 0, not x, sudden == "yes", sudden != False]'),
        ("p(zones)", "return [x == 3, x == d6, x + 2 == 5, x in range(9)]"),
        ("p(zones)", "full = 11\nreturn [x == full, x == kit.cost]"),
        ("p(tactic)", 'if d2 == 1: x = "tired"\nreturn x == "tired"'),
        ("p(tactic) + other()", 'return x == "reckless"'),
        ("p(0)", 'row = draw(gear)\nreturn [row.cost == 4, row.cost == "—", row.harm == 2, row.harm == "d6"]'),
        ("p(0)", 'return [row for row in rows(gear) if row.cost in [4, "—", "free"]]'),
        ("p(4)", 'return [x == "—", x == "free", x == ""]'),
        ("p('free')", "return x == 4"),
        ("p(3)", 'if x == "all": return 10\nreturn x'),
        ("p('all')", 'return 10 if x == "all" else 0 if x == 0 else 1'),
        ("p(0)", "found = 0\nif d2 == 1: found = draw(gear)\nreturn [found == 0, found == None, d6 != None]"),
        ("p(0)", 'team = [{ball: "none"}]\nteam[x].ball = d6\nreturn [team[0].ball == 3, team[0].ball == "none"]'),
        ("p(0)", 'a, b = either()\nreturn [a == 1, b == "hit", get(kit, "luck", "none") == "none"]'),
        ("p(player)", 'return [x.size == "huge", x.foe == {name: "Grun"}]'),
        ("p(0)", 'return [pick([1, "a"]) == 1, [] == faces("2d6"), {a: 1} == kit, 1.5 == d6]'),
    ],
)
def test_what_can_hold_is_left_alone(question, steps):
    procedures = {
        "p": ("x", steps),
        "other": "return 0",
        "unused": 'return p("reckless")',
        "either": 'return d6, "hit"',
    }
    if "other" not in question:
        del procedures["unused"]
    assert rules(**procedures).check() == []
    for attempt in attempts(question, **procedures):
        attempt()


def test_one_result_does_not_fix_the_kind_of_a_wanted_outcome():
    expression = rules(p='return "miss" if d6 < 6 else 3').expression("p()")
    assert [expression.find(want).value for want in ("result == 3", 'result == "miss"')] == [3, "miss"]


def test_a_verdict_does_not_depend_on_earlier_questions():
    game = rules(p=("x", 'return x == "wild"'))
    assert game.expression("p('wild')").evaluate() is True
    with pytest.raises(ContentError, match="'rim' is never"):
        game.expression("p(rim)").evaluate()
    assert game.expression("p('calm')").evaluate() is False
