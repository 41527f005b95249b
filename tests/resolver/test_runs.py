"""Given dice, found dice, and the two things that printed match codes rest on."""

import pytest

from dicepress.problems import ContentError, Place, Text
from dicepress.resolver import Procedure, Row, Rules, Table

DUEL = """
    ours, theirs = 12, 12
    while ours > 0 and theirs > 0:
      margin = score(5) - score(3)
      if margin > 0: theirs -= margin
      else: ours += margin // 4
    return {won: ours > 0, left: ours}
"""


def wanted(text):
    return Text(text, Place("example.yaml", 7, 3))


def test_given_dice(ask):
    run = ask("2d6daro + dF + d66").run(dice=[5, 5, 6, 3, -1, 2, 4])
    assert (run.value, run.dice) == (42, (5, 5, 6, 3, -1, 2, 4))


@pytest.mark.parametrize(
    ("dice", "words"),
    [([5, 5], "Too few dice: after the 2 given, a d6"), ([1, 2, 3], "Too many"), ([1, 7], "number 2 is a d6")],
)
def test_wrong_dice_are_an_error_at_the_example(ask, dice, words):
    with pytest.raises(ContentError, match=rf"^ask\.yaml:3:1: .*{words}"):
        ask("p()", p="return 2d6daro").run(dice=dice)


@pytest.mark.parametrize(
    ("text", "want", "test"),
    [
        ("2d6daro", "result >= 20", lambda value: value >= 20),
        ("20d6", "result == 119", lambda value: value == 119),
        ("duel()", "not result.won", lambda value: not value["won"]),
    ],
)
def test_a_wanted_outcome_is_found_however_rare(ask, text, want, test, monkeypatch):
    monkeypatch.setattr("dicepress.resolver.limits.STEPS", 3_000_000)
    expression = ask(text, duel=DUEL, score=("dice", "return (dice)d6"))
    run = expression.find(wanted(want))
    assert test(run.value)
    assert run == expression.run(dice=run.dice) == expression.find(want)


@pytest.mark.parametrize(
    ("want", "words"),
    [("result == 5", "cannot occur.* 1; 2; 3; 4"), ("result", "true or false"), ("result > d6", "cannot roll")],
)
def test_an_outcome_that_cannot_be_found(ask, want, words):
    with pytest.raises(ContentError, match=rf"^example\.yaml:7:3: .*{words}"):
        ask("d4").find(wanted(want))


def test_the_dice_stream_is_pinned(ask):
    run = ask("[3d6, d%, 2dF, d66, 2d2!, 4d6kh3, pick(['a', 'b', 'c']), shuffle([1, 2, 3]), draw(loot).text]").run(
        seed=1
    )
    assert run.dice == (1, 6, 5, 26, 0, 0, 4, 5, 1, 1, 6, 3, 5, 1, 2, 3, 1, 6)
    assert run.value == (12, 26, 0, 45, 2, 14, "b", (3, 1, 2), "gold")


STEPS = """
    hits = []
    for n, row in enumerate(rows(kin)):
      hits += [{who: row.key, score: roll(damage) * 1.5 + 4d6kh3 - bonus}]
    while d6 == 6: hits[0].score += draw(loot).worth
    emit end(best=max([hit.score for hit in hits if hit.who != "{n:+}"]))
    return hits[0:1] if not hits[1].score < 9 else None
"""


def test_the_fingerprint_is_pinned(ask):
    assert ask("p()", p=STEPS).fingerprint() == "57fb06df6d7f7b43768ff63b0b762d019814b343cc321d0faec1fe9eb17b4325"


CELLS = {"gold": ("", "d4 + rate", ""), "gem": ("a ", "quietly(cut())", " gem")}
STORED = {
    "values": {"sudden": "no", "rate": 1.5, "kit": {"boots": "Yes", "bands": [2, True]}, "which": "hoard"},
    "tables": {"hoard": Table("max(d1, 1)", (Row(1, None, "1+", {"gold": "d4", "gem": "", "ok": "no"}, CELLS),))},
    "procedures": {
        "cut": Procedure("", 'return pick(["rough", "no"])'),
        "test": Procedure(
            "n, by=[rate * f for f in kit.bands]", 'if not n: fail "{rate}"\nreturn -n if sudden else by'
        ),
        "swap": Procedure("xs", "a, (b, c) = xs\nxs[rate].hp, a = a, b\nwhile a:\n  if b: continue\n  break\ntest(c)"),
    },
}


@pytest.mark.parametrize(
    ("question", "digest"),
    [
        ("draw(hoard).gold", "f060bc78e210fe5a91a14ce4"),
        ("rows(which)", "2285131439f5bf2c61226ee2"),
        ('test(d6) or kit.boots == "yes"', "8ad18d743d206fcae93359da"),
        ("swap([[x, y] for x, y in zip([1], [2]) if x])[:1]", "1c45060ea79ad29a0cab31ea"),
    ],
)
@pytest.mark.parametrize("first_release", [False, True])
def test_fingerprints_are_those_of_the_first_release(question, digest, first_release):
    assert Rules(**STORED, first_release=first_release).expression(question).fingerprint()[:24] == digest


def test_the_fingerprint_follows_logic_and_nothing_else(make_rules):
    def of(steps, **changes):
        usual = make_rules(p=steps, words='return "{damage}"')
        return Rules(usual.values | changes, usual.tables, usual.procedures).expression("p()").fingerprint()

    steps = "x = d6 + bonus\nreturn x"
    narrated = '# A note.\nheading "Go"\ny = 1D6+bonus\n\nif y > 3: say "{[words() for n in [y]]}"\nreturn (y)'
    assert of(steps) == of(narrated) == of(narrated, damage="d4")
    assert len({of(steps), of(steps, bonus=3), of(steps.replace("d6", "d8")), of(steps.replace("+", "-"))}) == 4


def test_a_default_is_used_only_by_calls_that_leave_its_input_out(ask):
    assert [ask(call, p=("n=bonus", "return n")).uses for call in ("p()", "p(1)")] == [{"p", "bonus"}, {"p"}]


def test_uses_reaches_through_calls_and_narration(ask):
    expression = ask("p()", p='say "{bonus}"\nreturn q()', q="return draw(loot)", unused="return damage")
    assert expression.uses == {"p", "q", "bonus", "loot"}
