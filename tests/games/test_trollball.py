"""Trollball's odds against figures worked out independently, and its roster limits."""

from fractions import Fraction
from pathlib import Path

import pytest

from dicepress import ContentError
from dicepress.resolved import ResolvedProject, open_project

# expression: the chance that it is true
CHANCES = {
    "crowd_barrage() == 0": "11605/59049",
    "crowd_barrage() == 1": "32767/944784",
    "crowd_barrage() == 7": "75053679463/1238347284480",
    "crowd_barrage() == 40": "8673853002710551/664832635991501045760",
    "crowd_barrage() == 80": "1/664832635991501045760",
    "crowd_barrage() > 80": "0",
    "crowd_barrage() >= 10": "4650197237057/15850845241344",
    "crowd_barrage() >= 16": "577942831071923/6011579824865280",
    "crowd_barrage(1) == 0": "149083654300537/634033809653760",
    "crowd_barrage(3) == 0": "52990400162415733325/132966527198300209152",
    "crowd_barrage(5) == 0": "1568583711453/2199023255552",
    "crowd_barrage(8) == 0": "1",
    "trollkin_escapes(trollkin_str=10, carrier_str=16, hands=1)": "3/5",
    "trollkin_escapes(10, 16, 2)": "1/5",
    "trollkin_escapes(10, 18, 1)": "11/20",
    "trollkin_escapes(10, 18, 2)": "1/10",
    "trollkin_escapes(10, 17, 1)": "11/20",
    "trollkin_escapes(10, 17, 2)": "3/20",
    "trollkin_escapes(10, 26, 1)": "7/20",
    "trollkin_escapes(10, 26, 2)": "1/20",
    "keeps_hold(10, 17, 1, 3)": "729/8000",
    "keeps_hold(10, 17, 2, 3)": "4913/8000",
    "boot().damage >= 10": "1/6",
    "boot(10).off": "11/12",
    "boot(20).off": "7/12",
    "boot(30).off": "1/6",
    "boot(45).off": "0",
    "giant_kick().landed": "19/20",
    "giant_kick(dodge=30).landed": "133/200",
    "giant_kick(dodge=30, diving=True).landed": "19/50",
    "kicks_to_clear(45) <= 2": "721/1296",
    "punts_lasted(10, '2d6') == 1": "1/6",
    "catches(d20, 50, 40)": "17/100",
    "lob_pass(50, 50, 40)": "67/200",
    "punt_pass(50, 50, 40)": "17/200",
    "dodges(60, True)": "19/20",
    "jumps(40)": "2/5",
    "grabs(60, 25)": "9/20",
    "steals(60, 19, 30, 17, 2).stolen": "63/250",
    "tie_break(20, 20)": "1/2",
}
MEANS = {
    "crowd_barrage()": "55/8",
    "crowd_barrage(1)": "121/24",
    "crowd_barrage(3)": "407/192",
    "crowd_barrage(5)": "55/96",
    "crowd_hits()": "11/6",
    "boot().damage": "7",
    "kicks_to_clear(45)": "5399124277/2176782336",
    "punts_lasted(10, 'd6')": "33495175/10077696",
    "punts_lasted(10, '2d6')": "360625/186624",
    "run_loose().legs": "340171557433111/101559956668416",
}
HITS = (
    "11605/59049 32767/118098 335/1458 6229/39366 3413/39366 89/2430 2281/196830 521/196830 1/2430 23/590490 1/590490"
)


def outcomes(desk, expression):
    return dict(desk.rules.expression(expression).odds().outcomes)


@pytest.mark.parametrize(("expression", "expected"), CHANCES.items())
def test_chances(desk_of, expression, expected):
    assert outcomes(desk_of("trollball"), expression).get(True, 0) == Fraction(expected)


@pytest.mark.parametrize(("expression", "expected"), MEANS.items())
def test_means(desk_of, expression, expected):
    assert sum(value * p for value, p in outcomes(desk_of("trollball"), expression).items()) == Fraction(expected)


def test_the_spread_of_a_barrage(desk_of):
    desk = desk_of("trollball")
    damage = outcomes(desk, "crowd_barrage()")
    assert sum((value - Fraction(55, 8)) ** 2 * p for value, p in damage.items()) == Fraction(6985, 192)
    assert outcomes(desk, "crowd_hits()") == dict(enumerate(map(Fraction, HITS.split())))


@pytest.mark.parametrize(
    ("a", "b", "reading", "in_400"),
    [
        (19, 19, "clamped", (100, 100, 100, 100)),
        (21, 18, "clamped", (169, 49, 91, 91)),
        (26, 19, "clamped", (289, 9, 51, 51)),
        (30, 17, "clamped", (361, 1, 19, 19)),
        (30, 17, "automatic", (400, 0, 0, 0)),
    ],
)
def test_collisions(desk_of, a, b, reading, in_400):
    found = outcomes(desk_of("trollball", f"trollball.table_ends={reading}"), f"fall(collision(a_siz={a}, b_siz={b}))")
    assert tuple(found.get(who, 0) * 400 for who in ("b", "a", "both", "neither")) == in_400


def test_a_one_handed_grip_may_round_down(desk_of):
    assert outcomes(desk_of("trollball", "trollball.halves=down"), "trollkin_escapes(10, 17, 1)")[True] == Fraction(
        3, 5
    )


def test_a_troll_has_two_hands_at_most(desk_of):
    with pytest.raises(ContentError, match="1 hand or 2"):
        outcomes(desk_of("trollball"), "trollkin_escapes(10, 17, 3)")


LINE = "strength: 17, con: 12, siz: 18, armour: 3, attack: 50, throw: 50, kick: 50, dodge: 30, grapple: 50, jump: 40"
SIDE = f"""\
game: trollball
title: Our side
teams:
  ours:
    roster: trollball_side
    name: Ours
    fields: {{sponsor: Gorrum, cult: The Well}}
    players:
      - {{name: Ab, breed: Great, role: Goal, weapon: Maul, {LINE}}}
      - {{name: Bo, role: Field, weapon: Club, {LINE}}}
      - {{name: Cu, role: Field, weapon: Club, {LINE}}}
      - {{name: Da, role: Field, weapon: Club, {LINE}}}
      - {{name: Ek, role: Field, weapon: Club, {LINE}}}
      - {{name: Fu, role: Sub, weapon: Club, {LINE}}}
      - {{name: Go, role: Sub, weapon: Cosh, {LINE}}}
"""


def our_team(make_project, text):
    folder = make_project({"dicepress.yaml": "format: 1\ntitle: Club\ngames: [trollball]\n", "teams/ours.yaml": text})
    return ResolvedProject(open_project(folder)).game("trollball").team("ours")


def test_a_roster_derives_hit_points_and_damage_bonus(make_project):
    first = our_team(make_project, SIDE.replace("siz: 18", "siz: 25"))["players"][0]
    assert (first["hp"], first["bonus"]) == (19, "2d6")


@pytest.mark.parametrize(
    ("old", "new", "message", "line"),
    [
        ("name: Da,", "name: Da, breed: Great,", "only 1 great troll", "name: Da"),
        ("name: Fu, role: Sub", "name: Fu, role: Field", "Only 4 field players", "name: Fu"),
        ("name: Ek, role: Field", "name: Ek, role: Goal", "exactly 1 goalie", "name: Ek"),
        ("weapon: Cosh", "weapon: Axe", "Axe", "name: Go"),
        ("      - {name: Go", "#", "A side has 7 trolls, and this has 6", "ours"),
        ("cult: The Well", "cult: The Well, sponsor_sex: female", "must be male", "ours"),
        (", cult: The Well", "", "leads a cult", "ours"),
    ],
)
def test_an_illegal_side_is_refused_at_its_line(make_project, old, new, message, line):
    with pytest.raises(ContentError) as raised:
        our_team(make_project, SIDE.replace(old, new))
    [(place, said)] = raised.value.problems
    assert message in said
    assert line in Path(place.file).read_text("utf-8").split("\n")[place.line - 1].replace("Ours", "ours")
