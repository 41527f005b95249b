"""Trollball's matches, followed event by event by a referee who has his own copy of the rules."""

from collections import Counter
from math import dist

import pytest

from dicepress.matches.setup import MatchSetup, match_seeds

LENGTH, WIDTH, GOAL, POST = 153, 90, 30, 30
FEET = 1 / 0.3048


class Referee:
    def __init__(self, cast, shape="triangle", mouth=GOAL):
        self.cast, self.shape, self.mouth = cast, shape, mouth
        self.standing = {i for i, troll in enumerate(cast) if troll["role"] != "Sub"}
        self.keepers = {i for i, troll in enumerate(cast) if troll["role"] == "Goal"}
        self.lying, self.dead, self.expelled, self.offenders = set(), set(), set(), set()
        self.down_until, self.pelted, self.warned = {}, set(), set()
        self.score, self.champion, self.holder, self.rounds = [0, 0], None, None, 0

    def side(self, troll):
        return self.cast[troll]["side"]

    def in_zone(self, at, side):
        depth, across = (LENGTH - at[0] if side else at[0]), abs(at[1] - WIDTH / 2)
        half = {"triangle": GOAL * (POST - depth) / (2 * POST), "box": GOAL / 2, "band": WIDTH / 2}[self.shape]
        return depth <= POST and across <= half

    def act(self, round, who, what, feet=0, ball_siz=0):
        assert who in self.standing
        assert round > self.down_until.get(who, 0)
        strength = self.cast[who]["strength"]
        if what in ("carry", "lob", "punt"):
            assert who == self.holder
            metres = {"carry": 15, "lob": max(1, strength - ball_siz), "punt": strength}[what]
            assert feet <= metres * FEET + 2  # places are whole feet
            assert what != "carry" or who not in self.keepers

    def take(self, round, who, how, at):
        assert who in self.standing
        assert who not in self.keepers or self.in_zone(at, self.side(who))
        if how == "grab":
            assert not self.in_zone(at, 1 - self.side(who))
        self.holder = who
        self.warned = {i for i in self.warned if self.side(i) != self.side(who)}

    def ball(self, round, how, side, start, end):
        assert all(0 <= x <= LENGTH and 0 <= y <= WIDTH for x, y in (start, end))
        assert how != "loose" or dist(start, end) <= 12 * FEET + 1

    def goal(self, round, who, side, how, at, score, ball_hp):
        assert (who, side) == (self.holder, self.side(who))
        assert ball_hp > 0
        assert at[0] == (0 if side else LENGTH)
        assert abs(at[1] - WIDTH / 2) <= self.mouth / 2
        self.score[side] += 1
        assert list(score) == self.score
        self.holder = None
        self.down_until.clear()

    def struggle(self, round, who, escaped):
        assert who == self.holder
        assert who in self.standing
        if escaped:
            self.holder = None

    def dead_ball(self, round, at, name):
        self.holder = None

    def floored(self, round, who, by):
        assert self.side(who) != self.side(by)
        self.down_until[who] = round + 1
        if who == self.holder:
            self.holder = None

    def wound(self, round, who, damage, left):
        assert who in self.standing
        assert left + damage <= self.cast[who]["hp"]

    def hurt(self, round, who):
        self.standing.remove(who)
        self.lying.add(who)

    def death(self, round, who):
        self.hurt(round, who)
        self.dead.add(who)

    def off(self, round, who, why):
        assert who in self.standing | self.lying
        for group in (self.standing, self.lying, self.keepers):
            group.discard(who)
        if why == "expelled":
            self.expelled.add(who)

    def risen(self, round, who):
        assert who not in self.lying
        self.dead.remove(who)

    def on(self, round, who, in_goal):
        assert who not in self.standing | self.lying | self.dead | self.expelled
        self.standing.add(who)
        self.down_until.pop(who, None)
        if in_goal:
            self.keepers.add(who)
        assert sum(self.side(i) == self.side(who) for i in self.standing | self.lying) <= 5
        assert sum(self.side(i) == self.side(who) for i in self.keepers) <= 1

    def foul(self, round, who, law):
        assert who in self.standing
        self.offenders.add(who)

    def giant(self, round, who, feet, landed, metres, off):
        assert who in self.offenders & self.standing
        assert (2 <= metres <= 12) if landed else metres == 0
        assert off == (metres * FEET > feet)

    def barrage(self, round, side, there, casts, hits):
        assert (round, side) not in self.pelted
        assert len(hits) <= casts <= 10
        assert all(hit["who"] in there and 1 <= hit["damage"] <= 8 for hit in hits)
        assert all(self.side(i) == side and i not in self.keepers for i in there)
        self.pelted.add((round, side))

    def positions(self, round, playing, fallen, keepers, at, owner):
        self.rounds += 1
        assert (round, set(playing), set(fallen)) == (self.rounds, self.standing, self.lying)
        for i in playing:
            side = self.side(i)
            assert 0 <= at[i][0] <= LENGTH
            assert 0 <= at[i][1] <= WIDTH
            if i in self.keepers:
                assert self.in_zone(at[i], side)
            elif self.in_zone(at[i], 1 - side):
                assert (round, side) in self.pelted
        able = [i for i in playing if i not in self.keepers and round > self.down_until.get(i, 0)]
        trespassers = {i for i in able if owner != self.side(i) and self.in_zone(at[i], 1 - self.side(i))}
        assert not trespassers & self.warned - self.offenders
        self.warned = trespassers

    def throw_off(self, round, champions, side):
        assert self.score[0] == self.score[1]
        assert [self.side(i) for i in champions] == [0, 1]
        self.champion = side


def refereed(fixture, count, **rules):
    """Counts of what happened in so many matches, each checked."""
    seen = Counter()
    for seed in match_seeds(1, count):
        _, result, events = fixture.quick(seed)
        cast = result["cast"]
        assert Counter(troll["side"] for troll in cast) == {0: 7, 1: 7}
        assert max(Counter(troll["side"] for troll in cast if troll["breed"] == "Great").values()) == 1
        assert len({troll["name"] for troll in cast}) == 14
        referee = Referee(cast, **rules)
        for event in events:
            fields = dict(event)
            getattr(referee, fields.pop("kind"))(**fields)
            seen[event["kind"]] += 1
            seen[event.get("what")] += 1
        home, away = referee.score
        assert (list(result["score"]), referee.rounds) == ([home, away], 20)
        assert result["winner"] == ["home", "away"][referee.champion if home == away else away > home]
        seen.update({"with a goal": home + away > 0, result["winner"]: 1})
    return seen


def test_two_thousand_matches_keep_the_rules(desk_of):
    seen = refereed(MatchSetup(desk_of("trollball")), 2000)
    assert seen["with a goal"] > 1600
    assert 920 < seen["home"] < 1080
    wanted = "carry lob punt catch grab steal block blow haul struggle barrage foul giant dead_ball on risen throw_off"
    assert [kind for kind in wanted.split() if seen[kind] < 50] == []


@pytest.mark.parametrize(
    "options",
    [
        {"home_tactic": "ground", "away_tactic": "air"},
        {"home_tactic": "brawl", "away_tactic": "brawl"},
        {"surface": "rough"},
    ],
)
def test_options_keep_the_rules(desk_of, options):
    assert refereed(MatchSetup(desk_of("trollball"), options), 80)["goal"] > 0


@pytest.mark.parametrize(
    ("changes", "rules"),
    [
        (["zone_shape=band", "scoring=line"], {"shape": "band", "mouth": WIDTH}),
        (["zone_shape=box", "crowd_reach=either", "table_ends=automatic"], {"shape": "box"}),
    ],
)
def test_other_readings_keep_the_rules(desk_of, changes, rules):
    desk = desk_of("trollball", *(f"trollball.{change}" for change in changes))
    assert refereed(MatchSetup(desk), 60, **rules)["barrage"] > 0


@pytest.mark.parametrize(
    "teams", [["gravel_gnashers"], ["gravel_gnashers", "mossback_maulers"], ["mossback_maulers", "mossback_maulers"]]
)
def test_ready_made_sides_play(desk_of, teams):
    desk = desk_of("trollball")
    fixture = MatchSetup(desk, teams=teams)
    assert refereed(fixture, 20)["goal"] > 0
    sides = fixture.play(1).setup["sides"]
    assert [side["name"] for side in sides[: len(teams)]] == [desk.team(team)["name"] for team in teams]


def test_the_log_tells_the_match_that_was_checked(desk_of):
    fixture = MatchSetup(desk_of("trollball"))
    for seed in range(10):
        played = fixture.play(seed)
        assert played.events == fixture.quick(seed)[2]
        assert sum(line.startswith("GOAL!") for _, lines in played.log for line in lines) == sum(played.result["score"])
