"""Trollball's matches keep the rules, say what happened and play like the game described."""

import re
from collections import Counter

import pytest

from dicepress.matches.setup import MatchSetup, match_seeds
from trollball_referee import WIDTH, Referee

NAME = r"(?P<who>(?:Old )?[A-Z][a-z]+(?: II)?)"
STATEMENTS = {
    rf"{NAME} sprints (?P<figure>\d+) ft\.": "{who} sprints {figure} ft",
    rf"{NAME} (?:tries to )?(?P<how>lob|punt)s? (?P<figure>\d+) ft .*": "{who} {how}s {figure} ft",
    rf"{NAME}.* into the red zone, (?P<figure>\d+) ft out\.": "{who} red zone {figure} ft out",
    rf"{NAME}.* to (?P<figure>\d+) ft out\.": "{who} {figure} ft out",
    rf"{NAME}.* through the red zone to the line\.": "{who} red zone 0 ft out",
    rf"{NAME}.* (?:to the|along the end) line\.": "{who} 0 ft out",
    rf"{NAME} (?:has|comes on, with|takes over in goal, with) (?P<figure>\d+) hit point.*": "{who} has {figure}",
    rf"{NAME} is (?P<figure>\d+) ft from the sideline\.": "{who} is {figure} ft",
    rf"GOAL! {NAME} .*: (?P<figure>\d+–\d+)\.": "{who} scores {figure}",
}


def stated(played):
    """The places, distances and totals in a log, in the referee's words."""
    trolls = {troll["name"] for troll in played.result["cast"]}
    for line in (line for _, lines in played.log for line in lines):
        for pattern, words in STATEMENTS.items():
            if found := re.fullmatch(pattern, line):
                yield words.format(**found.groupdict() | ({} if found["who"] in trolls else {"who": "The ball"}))
                break


def refereed(fixture, count, **rules):
    """Counts of what happened in so many matches, each checked against the rules and against its log."""
    seen = Counter()
    for seed in match_seeds(1, count):
        played = fixture.play(seed)
        result, cast = played.result, played.result["cast"]
        assert Counter(troll["side"] for troll in cast) == {0: 7, 1: 7}
        assert max(Counter(troll["side"] for troll in cast if troll["breed"] == "Great").values()) == 1
        assert len({troll["name"] for troll in cast}) == 14
        referee = Referee(cast, **rules)
        for event in played.events:
            fields = dict(event)
            getattr(referee, fields.pop("kind"))(**fields)
            seen.update([event["kind"], event.get("what"), (event["kind"], event.get("how"))])
        referee.end_round()
        assert list(stated(played)) == referee.told
        home, away = referee.score
        assert (list(result["score"]), referee.rounds) == ([home, away], 20)
        assert result["winner"] == ["home", "away"][referee.champion if home == away else away > home]
        dead = sum(event["kind"] == "dead_ball" for event in played.events)
        seen.update({"with a goal": home + away > 0, "with a dead ball": dead > 0, "with several": dead > 1})
    return seen


def test_matches_keep_the_rules_and_play_like_the_game_described(desk_of):
    seen = refereed(MatchSetup(desk_of("trollball")), 120)
    each = {what: times / 120 for what, times in seen.items()}
    assert 1.6 < each["goal"] < 3 and each["with a goal"] > 0.85
    assert seen["goal", "carry"] > 0.7 * seen["goal"] and seen["goal", "fluke"] < 0.08 * seen["goal"]
    assert seen["goal", "lob"] > 0.05 * seen["goal"]
    assert 2.3 < each["dead_ball"] < 4 and each["with a dead ball"] > 0.88 and each["with several"] > 0.7
    assert min(each["sprint"], each["block"], each["barrage"]) > 3
    wanted = "send catch save grab swat steal hold blow haul foul giant on risen throw_off state"
    assert [kind for kind in wanted.split() if seen[kind] < 4] == []


@pytest.mark.parametrize("start", [(20, 45), (76, 3), (140, 88)])
def test_a_run_is_the_same_at_either_end(desk_of, start):
    def ran(start, goal):
        return desk_of("trollball").evaluator.evaluate(f"[towards({start}, {goal}, feet) for feet in range(99)]")

    mirrored = ran([153 - start[0], start[1]], [0, 40])
    assert ran(list(start), [153, 40]) == tuple((153 - east, south) for east, south in mirrored)


@pytest.mark.parametrize(
    "options",
    [
        {"home_tactic": "ground", "away_tactic": "air"},
        {"home_tactic": "brawl", "away_tactic": "brawl"},
        {"surface": "rough", "favoured": "away"},
    ],
)
def test_options_keep_the_rules(desk_of, options):
    assert refereed(MatchSetup(desk_of("trollball"), options), 15)["goal"] > 0


def test_a_favoured_side_wins_more_often(desk_of):
    match = MatchSetup(desk_of("trollball"), {"favoured": "away"})
    assert sum(result.winner == "away" for result in map(match.outcomes(), match_seeds(1, 150))) > 90


@pytest.mark.parametrize(
    ("changes", "rules"),
    [
        (["zone_shape=band", "scoring=line"], {"shape": "band", "mouth": WIDTH}),
        (["zone_shape=box", "crowd_reach=either", "table_ends=automatic"], {"shape": "box", "pelted_at_home": True}),
    ],
)
def test_other_readings_keep_the_rules(desk_of, changes, rules):
    desk = desk_of("trollball", *(f"trollball.{change}" for change in changes))
    assert refereed(MatchSetup(desk), 15, **rules)["barrage"] > 0


@pytest.mark.parametrize(
    "teams", [["gravel_gnashers"], ["gravel_gnashers", "mossback_maulers"], ["mossback_maulers", "mossback_maulers"]]
)
def test_ready_made_sides_play(desk_of, teams):
    desk = desk_of("trollball")
    fixture = MatchSetup(desk, teams=teams)
    assert refereed(fixture, 10)["goal"] > 0
    home, away = (side["name"] for side in fixture.play(1).setup["sides"])
    assert home == desk.team(teams[0])["name"] != away
