import re
from collections import Counter
from math import sqrt

import pytest

from dicepress import ContentError, UsageError
from dicepress.matches.setup import MatchSetup, match_seeds
from dicepress.resolved import ResolvedProject, open_project
from dicepress.resolver import plain

SCORES = "str: 10, dex: 10, con: 10, int: 10, wis: 10, char: 10"
SIDE = f"""\
game: talent
title: Our side
teams:
  ours:
    roster: side
    name: Ours
    players:
      - {{name: Ada, role: Champion, {SCORES}}}
"""


def desk_with(make_project, team, *changes):
    folder = make_project({"dicepress.yaml": "format: 1\ntitle: Club\ngames: [talent]\n", "teams/ours.yaml": team})
    return ResolvedProject(open_project(folder, changes=changes)).game("talent")


class Referee:
    """Follows a match's events with its own copy of the rules."""

    def __init__(self, setup):
        self.setup, self.score, self.first = setup, [0, 0], None
        self.champions, self.done = [0, 0], [set(), set()]
        self.out = [set(), set()]

    def round(self, number, first):
        assert max(self.score) <= self.setup["rounds"] // 2
        assert number == sum(self.score) + 1
        assert self.first in (None, first)
        self.first, self.plays = first, []

    def play(self, side, batter, pitcher, attackers, defenders):
        assert side == (self.first + len(self.plays)) % 2
        assert [outcome for _, outcome, _ in self.plays] in ([], ["playable"])
        for team, acting, field, job in ((side, batter, attackers, "bat"), (1 - side, pitcher, defenders, "pitch")):
            fit = set(range(len(self.setup["sides"][team]["players"]))) - self.out[team]
            assert sorted(field) == sorted(fit or {self.champions[team]})
            assert acting in field
            assert (acting == self.champions[team]) == (self.champions[team] in field)
            if acting == self.champions[team]:
                self.done[team].add(job)
        self.field = {side: attackers, 1 - side: defenders}
        self.out, self.count = [set(), set()], Counter()

    def pitch(self, grade, hit, bruised):
        assert self.count["hit"] == 0
        assert max(self.count["foul"], self.count["miss"]) < 3
        self.count["bruise"] += bruised
        if grade == "dangerous":
            assert bruised != hit
        if grade == "fair" and hit:
            assert not bruised
        self.count["foul" if grade in ("foul", "fumble") else "hit" if hit else "miss"] += 1

    def outcome(self, side, batter, pitcher, outcome, distance, edge, bruises, fouls):
        assert (batter, pitcher) == (self.field[side][0], self.field[1 - side][0])
        assert (bruises, fouls) == (self.count["bruise"], self.count["foul"])
        ending, needed = {"playable": ("hit", 1), "pitcher forfeits": ("foul", 3), "batter forfeits": ("miss", 3)}[
            outcome
        ]
        assert self.count[ending] == needed
        assert outcome == "playable" or distance == 0
        strength = 2 * self.setup["stronger"] * (-1 if side else 1)
        assert edge == len(self.field[side]) - len(self.field[1 - side]) + strength
        self.plays.append((side, outcome, distance))

    def hurt(self, side, player):
        assert self.plays[-1][1] == "playable"
        assert player in self.field[side]
        self.out[side].add(player)

    def verdict(self, winner, forfeit):
        side, outcome, distance = self.plays[-1]
        assert forfeit == (outcome != "playable")
        if forfeit:
            assert winner == (side if outcome == "pitcher forfeits" else 1 - side)
        else:
            (_, _, mark), _ = self.plays
            assert winner == (-1 if mark == distance else side if distance > mark else 1 - side)
        if winner >= 0:
            self.score[winner] += 1
            self.first = 1 - self.first

    def state(self, number, score, first, sides):
        assert (number, score, first) == (sum(self.score), self.score, self.first)
        for side, told in enumerate(sides):
            assert (told["champion"], set(told["hurt"])) == (self.champions[side], self.out[side])
            assert (told["batted"], told["pitched"]) == ("bat" in self.done[side], "pitch" in self.done[side])

    def change(self, side, old, new):
        assert old == self.champions[side] != new
        assert self.done[side] == {"bat", "pitch"}
        self.champions[side], self.done[side] = new, set()


def followed(fixture, count):
    seen = Counter()
    for seed in match_seeds(1, count):
        setup, result, events = map(plain, fixture.quick(seed))
        referee = Referee(setup)
        for event in events:
            seen[event["kind"]] += 1
            getattr(referee, event.pop("kind"))(**event)
        assert result["score"] == referee.score
        assert result["score"][result["winner"] == "away"] == setup["rounds"] // 2 + 1
        seen[f"best of {setup['rounds']}"] += 1
        seen["unequal"] += len({len(side["players"]) for side in setup["sides"]}) - 1
    return seen


def test_matches_keep_the_rules(desk_of):
    seen = followed(MatchSetup(desk_of("talent")), 200)
    assert min(seen[it] for it in ("hurt", "change", "state", "unequal", "best of 3", "best of 5", "best of 7")) > 40


def test_the_log_adds_up(desk_of):
    fixture, runs = MatchSetup(desk_of("talent")), 0
    for seed in range(40):
        played = fixture.play(seed)
        text = " ".join(line for _, lines in played.log for line in lines)
        distances = [it["distance"] for it in played.events if it.get("outcome") == "playable"]
        assert list(map(int, re.findall(r"distance (\d+)", text))) == distances
        allowed = r"score is (\d+)(?:, with an edge of (.\d+))?\.[^.]*?(?:off (\d+) rolls?)?\."
        rolled = r"[^.]*? needing (-?\d+): (.*?)\): distance (\d+)"
        for score, edge, fewer, needs, dice, distance in re.findall(allowed + rolled, text):
            faces = list(map(int, dice.split(", ")))
            assert len(faces) == int(score) + int(edge or 0) - int(fewer or 0)
            assert sum(face >= int(needs) for face in faces) == int(distance)
            runs += 1
    assert runs > 150


@pytest.mark.parametrize("side", ["home", "away"])
def test_the_favoured_side_stands_trial_and_wins_more(desk_of, side):
    fixture = MatchSetup(desk_of("talent"), {"favoured": side}, ["gannets", "gannets"])
    matches = [fixture.quick(seed) for seed in range(200)]
    assert {setup["occasion"] for setup, _, _ in matches} == {"trial"}
    assert sum(result["winner"] == side for _, result, _ in matches) > 105


@pytest.mark.parametrize(
    ("options", "teams", "expected"),
    [
        ({"best_of": 9, "sides": "equal"}, [], {"best of 9": 60, "unequal": 0}),
        ({"occasion": "friendly", "sides": "unequal"}, [], {"best of 3": 60, "unequal": 60}),
        ({"occasion": "trial", "scrums": "mass", "home_swing": "str"}, [], {"best of 7": 60}),
        ({"best_of": 3, "scrums": "brawl", "away_swing": "mixed"}, [], {"best of 3": 60}),
        ({"occasion": "feud", "home_swing": "dex"}, ["gannets"], {"best of 5": 60, "unequal": 60}),
        ({}, ["gannets", "ropewalk"], {"unequal": 0}),
    ],
)
def test_every_option_keeps_the_rules(desk_of, options, teams, expected):
    seen = followed(MatchSetup(desk_of("talent"), options, teams), 60)
    assert {key: seen[key] for key in expected} == expected


def test_hatred_hurts_more(desk_of):
    calm, bitter = (followed(MatchSetup(desk_of("talent"), {"hatred": it}), 150) for it in ("none", "bitter"))
    assert (bitter["hurt"] / bitter["play"]) / (calm["hurt"] / calm["play"]) == pytest.approx(20 / 12, rel=0.15)


def test_a_side_of_one_plays_on_when_hurt(make_project):
    assert followed(MatchSetup(desk_with(make_project, SIDE), {"hatred": "bitter"}, ["ours", "ours"]), 60)["hurt"]


@pytest.mark.parametrize(
    ("beat", "shares"),
    [
        ("meet", {"first": 0.428904, "second": 0.437666, "tie": 0.133430, "forfeit": 0.355350}),
        ("exceed", {"first": 0.438716, "second": 0.437066, "tie": 0.124218, "forfeit": 0.465034}),
    ],
)
def test_rounds_in_matches_fall_as_the_exact_odds_say(make_project, beat, shares):
    desk = desk_with(make_project, SIDE, "talent.hurt_on=0", f"talent.beat={beat}")
    options = {"occasion": "friendly", "best_of": 9, "home_swing": "dex", "away_swing": "dex"}
    fixture, seen = MatchSetup(desk, options, ["ours", "ours"]), Counter()
    for seed in match_seeds(2, 700):
        for event in fixture.quick(seed)[2]:
            if event["kind"] == "round":
                first = event["first"]
                seen["rounds"] += 1
            elif event["kind"] == "verdict":
                seen[{first: "first", 1 - first: "second", -1: "tie"}[event["winner"]]] += 1
                seen["forfeit"] += event["forfeit"]
    for name, share in shares.items():
        assert seen[name] / seen["rounds"] == pytest.approx(share, abs=3.5 * sqrt(share * (1 - share) / seen["rounds"]))


def test_a_harder_fair_pitch_reaches_the_at_bat(desk_of):
    # Against a batter who misses only on a 1, three fouls come first about 0.55 ** 3 of the time.
    question = "chance(at_bat(0, 30, 30).outcome == 'pitcher forfeits')"
    assert 0.55**3 < desk_of("talent", "talent.fair_pitch=12").evaluator.answer(question).value < 0.19


@pytest.mark.parametrize(
    ("player", "complaint"),
    [
        (f"role: Champion, {SCORES}", "exactly one champion"),
        (f"trade: Harpooner, {SCORES}", "the law forbids"),
        (SCORES.replace("dex: 10", "dex: +1"), "not their modifiers"),
    ],
)
def test_an_illegal_player_is_named_at_her_line(make_project, player, complaint):
    with pytest.raises(ContentError) as raised:
        desk_with(make_project, SIDE + f"      - {{name: Bo, {player}}}\n").team("ours")
    [(where, message)] = raised.value.problems
    assert where.line == 9
    assert complaint in message


def test_only_a_trial_has_a_favoured_side(desk_of):
    with pytest.raises(UsageError, match="Only a trial"):
        MatchSetup(desk_of("talent"), {"occasion": "feud", "favoured": "home"})
