"""Goat-ball's matches, replayed from their events against the rules, and its roster."""

from collections import Counter

import pytest

from dicepress import ContentError, bundled
from dicepress.matches.setup import MatchSetup
from dicepress.resolved import ResolvedProject, open_project


class Umpire:
    """Follows one match by its events alone, under the default readings."""

    def __init__(self, setup):
        self.side = {p["id"]: p["side"] for p in setup["players"]}
        self.off, self.dead, self.score = set(), set(), [0, 0]
        self.ball = self.carrier = None
        self.completed = self.passes = 0
        self.declared, self.margins, self.must_turn_over = {}, [], False

    def up(self, side):
        return {i for i, its in self.side.items() if its == side} - self.off

    def on_catch(self, side, by):
        self.ball, self.carrier = side, by

    def on_round(self, number, side, carrier, completed):
        self.passes += 1
        assert not self.must_turn_over
        assert (number, side, completed) == (self.passes, self.ball, self.completed)
        assert carrier in self.up(side)
        assert self.carrier in (None, carrier)
        assert self.up(1 - side)
        self.carrier, self.declared, self.margins = carrier, {}, []

    def on_declare(self, by, act, target):
        assert by not in self.off
        assert by not in self.declared
        assert act != ("intercept" if self.side[by] == self.ball else "throw")
        if act in ("knock-off", "defend"):
            assert (self.side[target] == self.side[by]) == (act == "defend")
        self.declared[by] = act

    def on_shove(self, by, target, won, zones):
        assert self.declared[by] == "knock-off"
        assert not {by, target} & self.off
        assert not self.must_turn_over
        assert zones[0] == zones[1]

    def on_move(self, by, start, end):
        assert (self.declared[by], abs(start - end)) == ("move", 1)

    def on_block(self, by, target, won):
        assert (self.declared[by], self.declared[target]) == ("block", "move")

    def on_effort(self, by, margin, advantage):
        assert by not in self.off
        assert not self.must_turn_over
        assert self.declared[by] in ("throw", "intercept", "prepare")
        self.margins.append((by, margin))

    def on_out(self, who, cause, by, dead):
        assert who not in self.off
        self.off.add(who)
        self.dead |= {who} if dead else set()
        self.must_turn_over |= who == self.carrier
        if cause == "fall":
            assert dict(self.margins)[who] < 0
        else:
            assert self.side[by] != self.side[who]
            self.score[self.side[by]] += 1

    def on_throw(self, by, target, hot, ours, theirs, outcome):
        totals = Counter()
        for who, margin in self.margins:
            totals[self.side[who] == self.ball] += max(0, margin)
            assert (margin < 0) == (who in self.off)
        assert (by, ours, theirs) == (self.carrier, totals[True], totals[False])
        assert hot == (self.completed >= 3) == (self.side[target] != self.ball)
        dropped = by in self.off or (target in self.off and not hot)
        expected = "complete" if ours > theirs else "level" if ours == theirs else "turnover"
        assert outcome == ("dropped" if dropped else expected)
        self.must_turn_over = outcome in ("dropped", "turnover")
        if outcome == "complete" and not hot:
            self.carrier, self.completed = target, self.completed + 1

    def on_shot(self, by, target, hit):
        assert self.completed >= 3
        assert target in self.up(1 - self.ball)
        self.must_turn_over, self.carrier = not hit, None

    def on_turnover(self, side, carrier, back):
        assert self.up(0)
        assert self.up(1)
        assert (side, set(back)) == (1 - self.ball, self.off - self.dead)
        self.off, self.ball, self.carrier = set(self.dead), side, carrier
        self.completed, self.must_turn_over = 0, False

    def on_quick(self, winner):
        assert self.score[0] == self.score[1]
        self.quick_winner = winner

    def confirm(self, result):
        assert (list(result["score"]), result["length"]) == (self.score, self.passes)
        lead = len(self.up(0)) - len(self.up(1))
        if self.up(0) and self.up(1):
            assert self.passes in (0, 20)
            lead = self.score[0] - self.score[1]
        level = getattr(self, "quick_winner", "draw")
        assert result["winner"] == ("home" if lead > 0 else "away" if lead < 0 else level)
        assert self.passes <= 20


def umpired(fixture, count):
    """How often each kind of event and action came up in so many lawful matches."""
    seen = Counter()
    for seed in range(count):
        setup, result, events = fixture.quick(seed)
        umpire = Umpire(setup)
        for event in map(dict, events):
            kind = event.pop("kind")
            getattr(umpire, f"on_{kind}")(**event)
            seen.update([kind, event.get("act"), event.get("cause"), event.get("dead") and "death"])
        umpire.confirm(result)
    return seen


def test_two_thousand_matches_keep_the_rules(desk_of):
    seen = umpired(MatchSetup(desk_of("goat-ball")), 2000)
    assert {"throw", "intercept", "knock-off", "defend", "hit", "fall", "turnover", "quick"} <= set(seen)
    assert not seen["death"]


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ({"zones": "yes", "home_tactic": "spoiling", "away_tactic": "spoiling"}, {"move", "block"}),
        ({"zones": "reader"}, {"prepare"}),
        ({"blood": "yes"}, {"death"}),
        ({"blood": "harsh", "zones": "yes"}, {"death"}),
        ({"pace": "quick"}, {"quick"}),
        ({"home_tactic": "rough", "away_tactic": "brawl"}, {"shove"}),
        ({"home_tactic": "classic", "sides": "even"}, {"shot"}),
    ],
)
def test_options_keep_the_rules(desk_of, options, expected):
    assert expected <= set(umpired(MatchSetup(desk_of("goat-ball"), options), 60))


@pytest.mark.parametrize("teams", [["ibexes"], ["marmots", "ibexes"]])
def test_given_teams_play(desk_of, teams):
    fixture = MatchSetup(desk_of("goat-ball"), teams=teams)
    assert umpired(fixture, 20)["throw"]
    assert fixture.quick(0)[0]["home"]["name"] == desk_of("goat-ball").team(teams[0])["name"]


@pytest.mark.parametrize(
    ("tactic", "changes", "count", "passes"),
    [
        ("classic", [], 120, 268.55),
        ("classic", ["hits_to_win=1"], 200, 47.93),
        ("rough", [], 400, 12.5),
        ("brawl", [], 400, 12.3),
    ],
)
def test_lengths_without_the_time_limit(desk_of, tactic, changes, count, passes):
    desk = desk_of("goat-ball", *(f"goat-ball.{it}" for it in ["time_limit=0", *changes]))
    fixture = MatchSetup(desk, {"home_tactic": tactic, "away_tactic": tactic, "sides": "even"})
    results = [fixture.quick(seed)[1] for seed in range(count)]
    # A turnover starts the game afresh, so the passes of an abandoned game count towards the next finish.
    finished = sum(result["winner"] != "draw" for result in results)
    found = sum(result["length"] for result in results) / finished
    assert found == pytest.approx(passes, rel=2.5 / finished**0.5)


def test_the_roster_derives_skills(desk_of):
    orrak = desk_of("goat-ball").team("ibexes")["players"][1]
    assert (orrak["athletics"], orrak["acrobatics"], orrak["initiative_bonus"]) == ("+6", "+2", "+2")


@pytest.mark.parametrize(
    ("scores", "culprit", "remedy"),
    [
        ([14], "mine", "List at least 2"),
        ([14] * 7, "name: P6", "Drop one"),
        ([14, -1], "name: P1", "not their modifiers"),
    ],
)
def test_roster_mistakes_are_reported_at_their_line(make_project, scores, culprit, remedy):
    lines = [
        f"      - {{name: P{i}, strength: {it}, dexterity: 9, proficiency: 2, hit_points: 8}}"
        for i, it in enumerate(scores)
    ]
    head = ["game: goat-ball", "title: Mine", "teams:", "  mine:", "    roster: side", "    name: Mine", "    players:"]
    folder = make_project({"mine.yaml": "\n".join(head + lines)})
    with pytest.raises(ContentError) as raised:
        ResolvedProject(open_project(bundled.CONTENT / "goat-ball", house=[folder / "mine.yaml"])).game(
            "goat-ball"
        ).block("mine")
    [(where, message)] = raised.value.problems
    assert culprit in (head + lines)[where.line - 1]
    assert remedy in message


def test_a_game_with_no_time_limit_is_abandoned_in_the_end(desk_of):
    desk = desk_of("goat-ball", "goat-ball.time_limit=0", "goat-ball.nightfall=50", "goat-ball.hot_passes=99")
    result = MatchSetup(desk, {"home_tactic": "classic", "away_tactic": "classic", "sides": "even"}).quick(0)[1]
    assert (result["winner"], result["length"]) == ("draw", 50)
