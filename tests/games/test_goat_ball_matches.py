"""Goat-ball's matches, replayed from their events against the rules, and its roster."""

import re
from collections import Counter

import pytest

from dicepress import ContentError, bundled
from dicepress.matches.setup import MatchSetup
from dicepress.resolved import ResolvedProject, open_project


class Umpire:
    """Follows one match by its events alone, under the default readings."""

    def __init__(self, setup):
        self.side = {p["id"]: p["side"] for end in ("home", "away") for p in setup[end]["players"]}
        self.off, self.dead, self.score = set(), set(), [0, 0]
        self.ball = self.carrier = self.quick_winner = None
        self.held, self.passes, self.must_turn_over = [], 0, False

    def up(self, side):
        return {i for i, its in self.side.items() if its == side} - self.off

    def on_catch(self, side, by, zones):
        self.ball, self.carrier, self.held, self.zones = side, by, [by], list(zones)

    def on_round(self, number, side, carrier, completed):
        assert self.passes < 20 or self.score[0] == self.score[1]
        self.passes += 1
        assert not self.must_turn_over
        assert (number, side, completed) == (self.passes, self.ball, len(self.held) - 1)
        assert carrier in self.up(side)
        assert self.carrier in (None, carrier)
        assert self.up(1 - side)
        self.carrier, self.declared, self.fallen, self.standing = carrier, {}, set(), self.up(side)

    def on_declare(self, actions):
        self.declared = {it["by"]: it["act"] for it in actions}
        assert len(self.declared) == len(actions)
        assert not self.off & self.declared.keys()

    def on_shove(self, by, target, won):
        assert self.declared[by] == "knock-off"
        assert self.side[by] != self.side[target]
        assert not {by, target} & self.off
        assert not self.must_turn_over
        assert self.zones[by] == self.zones[target]

    def on_move(self, by, start, end):
        assert (self.declared[by], self.zones[by], abs(start - end)) == ("move", start, 1)
        self.zones[by] = end

    def on_block(self, by, target, won):
        assert (self.declared[by], self.declared[target]) == ("block", "move")

    def on_out(self, who, cause, by, dead):
        assert who not in self.off
        self.off.add(who)
        self.dead |= {who} if dead else set()
        self.fallen |= {who} if cause == "fall" else set()
        self.must_turn_over |= who == self.carrier
        if cause == "hit":
            self.score[self.side[by]] += 1

    def on_throw(self, by, target, hot, leaps, players, margins, ours, theirs, outcome):
        assert not {target, *players} & (self.off - self.fallen)
        assert not self.declared.keys() & set(players)
        assert {who for who, margin in zip(players, margins, strict=True) if margin < 0} == self.fallen
        totals = Counter()
        for who, margin in zip(players, margins, strict=True):
            totals[self.side[who] == self.ball] += max(0, margin)
        assert (by, ours, theirs) == (self.carrier, totals[True], totals[False])
        assert hot == (len(self.held) == 4) == (self.side[target] != self.ball)
        assert leaps == (target in self.held)
        if leaps:
            assert self.standing <= set(self.held)
            assert target in players
        expected = "complete" if ours > theirs else "level" if ours == theirs else "turnover"
        assert outcome == ("dropped" if {by, target} & self.off else expected)
        self.must_turn_over, self.target = outcome in ("dropped", "turnover"), target
        if outcome == "complete" and not hot:
            self.carrier = target
            self.held.append(target)

    def on_shot(self, by, target, hit):
        assert (len(self.held), by, target) == (4, self.carrier, self.target)
        self.must_turn_over, self.carrier = not hit, None

    def on_turnover(self, side, carrier, stolen):
        assert self.up(0)
        assert self.up(1)
        assert side == 1 - self.ball
        self.off, self.ball, self.carrier = set(self.dead), side, carrier
        self.held, self.must_turn_over = [carrier], False

    def on_state(self, number, game):
        assert (number, game["ball"], list(game["score"])) == (self.passes, self.ball, self.score)
        assert (list(game["held"]), list(game["zones"])) == (self.held, self.zones)
        assert [set(side) for side in game["up"]] == [self.up(0), self.up(1)]
        assert {i for i, left in enumerate(game["hit_points"]) if not left} == self.dead
        assert self.carrier in (None, game["carrier"])
        self.carrier = game["carrier"]

    def on_quick(self, winner):
        assert self.score[0] == self.score[1]
        assert self.passes in (0, 60)
        self.quick_winner = winner

    def confirm(self, result):
        assert (list(result["score"]), result["length"]) == (self.score, self.passes)
        lead = len(self.up(0)) - len(self.up(1))
        if self.up(0) and self.up(1):
            assert self.passes == 0 or 20 <= self.passes <= 60
            lead = self.score[0] - self.score[1]
        assert result["winner"] == ("home" if lead > 0 else "away" if lead < 0 else self.quick_winner or "draw")


def umpired(fixture, count):
    """How often each kind of event and action came up in so many lawful matches."""
    seen = Counter()
    for seed in range(count):
        setup, result, events = fixture.quick(seed)
        umpire = Umpire(setup)
        for event in map(dict, events):
            kind = event.pop("kind")
            getattr(umpire, f"on_{kind}")(**event)
            seen.update([kind, event.get("cause"), event.get("dead") and "death", event.get("leaps") and "leap"])
            seen.update(it["act"] for it in event.get("actions", ()))
        umpire.confirm(result)
        last_out = [it["cause"] for it in events if it["kind"] == "out"][-1:]
        on_time = umpire.up(0) and umpire.up(1) and not umpire.quick_winner
        seen["decided by a hot ball"] += bool(on_time or (last_out == ["hit"] and not umpire.quick_winner))
    return seen


def test_matches_keep_the_rules_and_hot_balls_decide_them(desk_of):
    seen = umpired(MatchSetup(desk_of("goat-ball")), 200)
    assert {"throw", "knock-off", "defend", "hit", "fall", "leap", "turnover", "state"} <= set(seen)
    assert seen["decided by a hot ball"] > 0.9 * 200
    assert seen["leap"] < 0.02 * seen["throw"]
    assert not seen["death"]


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ({"zones": "yes", "home_tactic": "spoiling", "away_tactic": "spoiling"}, {"move", "block"}),
        ({"zones": "reader"}, {"shot"}),
        ({"blood": "yes"}, {"death"}),
        ({"blood": "harsh", "zones": "yes"}, {"death"}),
        ({"pace": "quick"}, {"quick"}),
        ({"home_tactic": "rough", "away_tactic": "brawl"}, {"shove"}),
        ({"home_tactic": "classic", "sides": "even"}, {"shot"}),
    ],
)
def test_options_keep_the_rules(desk_of, options, expected):
    assert expected <= set(umpired(MatchSetup(desk_of("goat-ball"), options), 40))


def test_a_side_of_two_heats_the_ball_by_leaping(desk_of):
    seen = umpired(MatchSetup(desk_of("goat-ball", "goat-ball.team_size=2")), 40)
    assert seen["leap"] >= 2 * 20 and seen["hit"] >= 20


def test_the_log_adds_up(desk_of):
    fixture, throws = MatchSetup(desk_of("goat-ball")), 0
    for seed in range(30):
        played = fixture.play(seed)
        text = " ".join(line for _, lines in played.log for line in lines)
        pattern = r"(?:throws to|aims at) \w+ \(([^)]*) against ([^)]*)\)[^(]*\(margins (\d+) to (\d+)\)"
        for *checks, ours, theirs in re.findall(pattern, text):
            totals = [sum(max(0, int(it) - 5) for it in re.findall(r"-?\d+", side)) for side in checks]
            assert totals == [int(ours), int(theirs)]
            throws += 1
        tallies = [(0, 0), *(tuple(map(int, it)) for it in re.findall(r"(\d+)–(\d+) in hot hits", text))]
        assert (tallies[-1], len(tallies) - 1) == (played.result["score"], text.count("HIT!"))
    assert throws > 400


@pytest.mark.parametrize(("second_target", "outcome"), [("no", "turnover"), ("yes", "hit")])
def test_a_hot_throw_at_a_fallen_target_fails_unless_a_house_rule_saves_it(desk_of, second_target, outcome):
    desk = desk_of("goat-ball", f"goat-ball.second_target={second_target}")
    dice = [20, 1, 6] + [20, 20, 1] * (outcome == "hit")
    assert desk.rules.expression("hot_throw([5], [0, 0])").run(dice=dice).value == outcome
    fixture = MatchSetup(desk, {"home_tactic": "classic", "away_tactic": "classic"})
    logs = (lines for seed in range(60) for _, lines in fixture.play(seed).log)
    assert any("turns on" in line for lines in logs for line in lines) == (outcome == "hit")


def test_the_books_cure_for_brawling_is_the_example_house_rule():
    house = bundled.CONTENT / "examples/no-brawling.yaml"
    desk = ResolvedProject(open_project(bundled.CONTENT / "goat-ball", house=[house])).game("goat-ball")
    fixture = MatchSetup(desk, {"home_tactic": "brawl", "sides": "even"})
    assert 30 < sum(it.winner == "away" for it in map(fixture.outcomes(), range(100))) < 70


@pytest.mark.parametrize(("changes", "count", "passes"), [([], 60, 268.55), (["hits_to_win=1"], 200, 47.93)])
def test_lengths_without_the_time_limit(desk_of, changes, count, passes):
    desk = desk_of("goat-ball", *(f"goat-ball.{it}" for it in ["time_limit=0", *changes]))
    fixture = MatchSetup(desk, {"home_tactic": "classic", "away_tactic": "classic", "sides": "even"})
    results = list(map(fixture.outcomes(), range(count)))
    # A turnover starts the game afresh, so the passes of an abandoned game count towards the next finish.
    finished = sum(result.winner != "draw" for result in results)
    found = sum(result.length for result in results) / finished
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
