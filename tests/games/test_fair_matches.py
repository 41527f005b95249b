"""What Goat-ball, the goblin teams and Talent have in common: even chances, distinct names and options that matter."""

from collections import Counter
from math import sqrt

import pytest

from dicepress.matches.setup import BadOption, MatchSetup

TEAMS = {
    "goat-ball": ("ibexes", "marmots"),
    "goblins": ("moon_lickers", "web_wasters"),
    "talent": ("ropewalk", "ropewalk"),
}


@pytest.mark.parametrize(
    ("game", "options", "teams"),
    [
        ("goat-ball", {}, ["ibexes"] * 2),
        ("goblins", {}, ["moon_lickers"] * 2),
        ("goblins", {}, ["web_wasters"] * 2),
        ("talent", {}, ["gannets"] * 2),
        ("talent", {"occasion": "feud"}, []),
    ],
)
def test_twin_sides_win_equally(desk_of, game, options, teams):
    fixture = MatchSetup(desk_of(game), options, teams)
    wins = Counter(it.winner for it in map(fixture.outcomes(), range(600)))
    assert wins["home"] + wins["away"] > 300
    assert abs(wins["home"] - wins["away"]) < 3 * sqrt(wins["home"] + wins["away"])


@pytest.mark.parametrize("given", [0, 1, 2])
@pytest.mark.parametrize("game", TEAMS)
def test_no_two_players_or_sides_share_a_name(desk_of, game, given):
    fixture = MatchSetup(desk_of(game), teams=[TEAMS[game][0]] * given)
    for seed in range(30):
        setup = fixture.quick(seed)[0]
        sides = setup["sides"] if "sides" in setup else (setup["home"], setup["away"])
        names = [it["name"] for side in sides for it in (side, *side["players"])]
        assert len(set(names)) == len(names) >= 10


@pytest.mark.parametrize(
    ("game", "given", "fixed", "refused"),
    [
        ("goat-ball", 0, {}, set()),
        ("goat-ball", 2, {}, {"sides"}),
        ("goat-ball", 1, {"pace": "quick"}, {"home_tactic", "away_tactic", "zones", "blood"}),
        ("goblins", 0, {}, set()),
        ("goblins", 1, {}, {"home_list"}),
        ("goblins", 2, {}, {"home_list", "away_list"}),
        ("goblins", 0, {"home_list": "common", "away_list": "common"}, {"thumpers", "shamans"}),
        ("goblins", 0, {"home_list": "forest", "away_list": "common"}, {"thumpers"}),
        ("talent", 0, {}, set()),
        ("talent", 2, {}, {"sides"}),
    ],
)
def test_each_choice_changes_the_match_or_is_refused(desk_of, game, given, fixed, refused):
    desk, found = desk_of(game), set()

    def differs(options):
        fixture = MatchSetup(desk, fixed | options, TEAMS[game][:given])
        return any(fixture.quick(seed) != plain.quick(seed) for seed in range(20))

    plain = MatchSetup(desk, fixed, TEAMS[game][:given])
    for name, option in desk.game.match.options.items():
        for choice in option.choices[1:] if name not in fixed else ():
            try:
                assert differs({name: choice}), f"{name}={choice}"
            except BadOption:
                found.add(name)
    assert found == refused


def test_goblins_rolled_on_any_list_bring_what_an_option_needs(desk_of):
    fixture = MatchSetup(desk_of("goblins"), {"thumpers": "block", "shamans": "ours"}, ["gutter_gits"])
    aways = [fixture.quick(seed)[0]["sides"][1] for seed in range(20)]
    assert {(team["list"], team["wizard"]) for team in aways} == {("Night Goblins", "yes")}


def test_only_a_trial_has_a_favoured_side(desk_of):
    with pytest.raises(BadOption, match="Only a trial"):
        MatchSetup(desk_of("talent"), {"occasion": "feud", "favoured": "home"})
