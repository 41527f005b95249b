"""What must hold for the match of every game that comes with Dicepress, and for the starter's."""

from collections import Counter
from functools import cache
from itertools import permutations
from math import sqrt
from random import Random

import pytest

from dicepress import UsageError, bundled
from dicepress.evaluation.records import NAME_STARTS
from dicepress.matches.setup import MatchSetup, Outcome, match_seeds
from dicepress.resolved import ResolvedProject, open_project

PLACES = {path.parent.name: path.parent.parent for path in bundled.CONTENT.glob("*/match.yaml")}
PLACES["turnip-toss"] = bundled.TEMPLATES / "starter"
ONE_SIDED = {"tnt"}
"""A party fights monsters, so no side has a twin."""


@cache
def game_called(name):
    return ResolvedProject(open_project(PLACES[name], only=name)).game(name)


def two_teams(game):
    return [*game.game.teams, *game.game.teams][:2]


def test_the_games_were_found():
    assert len(PLACES) >= 6


@pytest.mark.parametrize("name", sorted(PLACES.keys() - ONE_SIDED))
def test_twin_sides_win_equally(name):
    game = game_called(name)
    match = MatchSetup(game, teams=two_teams(game)[:1] * 2)
    wins = Counter(it.winner for it in map(match.outcomes(), match_seeds(1, 1000)))
    decided = wins["home"] + wins["away"]
    assert decided > 500
    assert abs(wins["home"] - wins["away"]) < 3 * sqrt(decided)


@pytest.mark.parametrize("given", [0, 2])
@pytest.mark.parametrize("name", sorted(PLACES))
def test_a_simulated_match_is_the_one_that_is_printed(name, given, monkeypatch):
    game, seeds = game_called(name), match_seeds(1, 25)
    match = MatchSetup(game, teams=two_teams(game)[: given // 2 if name in ONE_SIDED else given])
    told = [match.play(seed) for seed in seeds]
    assert [match.quick(seed) for seed in seeds] == [(it.setup, it.result, it.events) for it in told]
    monkeypatch.setattr(match, "quick", lambda *_: pytest.fail("Hasty code gave up, and careful code took over."))
    assert list(map(match.outcomes(), seeds)) == [Outcome(*(it.result[key] for key in Outcome._fields)) for it in told]


@pytest.mark.parametrize("given", [0, 1, 2])
@pytest.mark.parametrize("name", ["goat-ball", "goblins", "talent"])
def test_no_two_players_or_sides_share_a_name(name, given):
    game = game_called(name)
    match = MatchSetup(game, teams=two_teams(game)[:1] * given)
    for setup in map(match.set_up, map(Random, range(30))):
        sides = setup["sides"] if "sides" in setup else (setup["home"], setup["away"])
        names = [it["name"] for side in sides for it in (side, *side["players"])]
        assert len(set(names)) == len(names) >= 10


def does_nothing(game, teams, others, option, choices):
    """Whether none of these choices is refused, and none changes what happens in any of 100 matches."""
    try:
        usual = MatchSetup(game, others, teams)
        changed = [MatchSetup(game, {**others, option: choice}, teams) for choice in choices]
    except UsageError:
        return False
    return all(it.quick(seed)[1:] == usual.quick(seed)[1:] for seed in match_seeds(1, 100) for it in changed)


@pytest.mark.parametrize("name", sorted(PLACES))
def test_each_choice_changes_something_or_is_refused(name):
    game = game_called(name)
    choices = [(key, choice) for key, option in game.game.match.options.items() for choice in option.choices[1:]]
    assert choices
    assert [(key, choice) for key, choice in choices if does_nothing(game, [], {}, key, [choice])] == []


@pytest.mark.parametrize("given", [1, 2])
@pytest.mark.parametrize("name", sorted(PLACES))
def test_no_given_team_quietly_switches_an_option_off(name, given):
    game = game_called(name)
    options, teams = game.game.match.options, two_teams(game)[:given]
    assert [key for key, option in options.items() if does_nothing(game, teams, {}, key, option.choices[1:])] == []


@pytest.mark.parametrize("name", sorted(PLACES))
def test_no_choice_quietly_switches_another_option_off(name):
    game = game_called(name)
    options = game.game.match.options
    pairs = [({other: choice}, key) for other, key in permutations(options, 2) for choice in options[other].choices[1:]]
    assert [
        (others, key) for others, key in pairs if does_nothing(game, [], others, key, options[key].choices[1:])
    ] == []


@pytest.mark.parametrize("name", sorted(PLACES))
def test_the_referees_copy_shows_both_sides_and_the_state(name):
    game = game_called(name)
    teams = [] if name in ONE_SIDED else two_teams(game)[:1] * 2
    passages = [it for seed in match_seeds(1, 3) for it in MatchSetup(game, teams=teams).handout(seed).report]
    assert set(NAME_STARTS) <= set("".join(line for it in passages for line in it.lines))
    assert any(it.state for it in passages)
    states = repr([it.state for seed in match_seeds(1, 3) for it in MatchSetup(game).handout(seed).report])
    assert all(repr(mark)[1:-1] in states for mark in NAME_STARTS)


def test_no_house_rule_makes_the_bundled_leagues_illegal_unless_it_does_so_to_the_games_own_teams():
    """Talent's limits are on the size of a side and on its lowest score."""

    def demands(teams):
        scores = [int(it) for team in teams for player in team.players for it in player.values() if it.isdigit()]
        return max(len(team.players) for team in teams), min(scores)

    project = open_project(bundled.CONTENT)
    most, lowest = demands(project.games["talent"].game.teams.values())
    size, score = demands([team for it in project.leagues.values() for _, team in it.teams.values()])
    assert size <= most and score >= lowest
