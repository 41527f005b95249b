from collections import Counter
from itertools import product
from math import prod
from pathlib import Path

import pytest

from dicepress.resolved import ResolvedProject, open_project

HURT = """casualties: "[{side: 0, player: 0, misses: 2}] if d2 == 1 else [{side: 1, player: 1, dead: True}]" """
GOALS = """leaders: {Goals: "[{side: e.side, player: e.by} for e in events]"}"""


def matches(season):
    return [match for each in season["rounds"] for match in each["matches"]]


def upset(match, more=""):
    score = "0-9" if match["winner"] == match["home"] else "9-0"
    return f"\nresults:\n  - {{round: 1, home: {match['home']}, away: {match['away']}, score: {score}{more}}}"


def league_in(folder):
    return ResolvedProject(open_project(folder)).league("cup")


def test_every_code_reprints_its_match_after_the_league_and_the_rules_have_gone(club, data):
    folder = club(in_game=HURT)
    season = data(folder)
    assert list(season["standings"][0]) == ["team", "played", "won", "drawn", "lost", "points"]
    assert len({it["code"] for it in matches(season)}) == 15
    assert not data(folder, "match", "conkers", "--code", matches(season)[-1]["code"])["earlier_rules"]
    for path in (folder / "leagues").iterdir():
        path.unlink()
    (game := folder / "conkers/game.yaml").write_text(game.read_text().replace("d10 <=", "d20 <="))
    line_ups = set()
    for match in matches(season):
        [again] = data(folder, "match", "conkers", "--code", match["code"])["matches"]
        assert again["result"]["score"] == match["score"]
        assert [side["name"] for side in again["setup"]["sides"]] == [match["home"], match["away"]]
        line_ups |= {(len(it["players"]), "Stand-in for" in str(it["players"])) for it in again["setup"]["sides"]}
    assert line_ups == {(3, False), (2, False), (2, True)}


def test_a_typed_score_changes_no_other_match_even_with_injuries(club, data):
    first, *rest = matches(data(club(in_game=HURT)))
    typed, *after = matches(data(club("seed: 1" + upset(first), HURT)))
    assert after == rest
    assert typed["code"] is None and typed["winner"] != first["winner"] and max(typed["score"]) == 9


def test_typed_casualties_keep_players_out_for_as_long_as_they_say(club, data):
    first = matches(data(club()))[0]
    hurt = ", casualties: [{team: ants, player: ant0, misses: 2}, {team: Ants, player: Ant2, dead: yes}]"
    folder = club("seed: 1" + upset(first, hurt), 'stand_in: "{strength: player.strength - 1}"')
    league = league_in(folder)
    ours = [it.line_ups[it.pair.index(0)] for it in league.fixtures if 0 in it.pair]
    assert [[place for place, _ in it] for it in ours] == [[], [0, 2], [0, 2], [2], [2]]
    assert ours[-1] == ((2, {"name": "Stand-in for Ant2", "strength": "4"}),)


def test_leaders_add_up_to_the_scores(club):
    league = league_in(club(in_game=f"{GOALS}, {HURT}"))
    goals = Counter()
    for _, team, total in league.leaders()["Goals"]:
        goals[team] += total
    assert goals == {league.names[row.team]: row.scored for *_, row in league.standings()} and goals.total() > 20


def test_an_upset_in_a_knockout_replaces_only_that_teams_matches_and_says_so(club, data):
    before = matches(data(folder := club("seed: 1\nkind: knockout")))
    assert len(before) == 5 and all(it["winner"] and it["score"][0] != it["score"][1] for it in before)
    assert league_in(folder).note_as_printed() == []
    after = matches(data(club("seed: 1\nkind: knockout" + upset(before[0]))))
    gone = [it for it in before[1:] if it not in after]
    assert before[1] == after[1] and before[0]["winner"] in gone[0].values()
    assert all((it["home"], it["away"]) not in [(new["home"], new["away"]) for new in after] for it in gone)
    notice = league_in(folder).note_as_printed()
    assert [line.split("(")[1][:-1] for line in notice[1:]] == [it["code"] for it in gone]


def test_a_game_that_is_always_drawn_still_has_a_cup_winner_and_shares_a_league(club):
    cup = league_in(club("seed: 1\nkind: knockout\noptions: {pace: dead}"))
    assert all(it.by_lot for it in cup.fixtures) and [place for place, *_ in cup.standings()] == [1, 2, 3, 3, 5, 5]
    assert {row[:2] for row in league_in(club("seed: 1\noptions: {pace: dead}")).standings()} == {(1, True)}
    by_lot = league_in(club("seed: 1\noptions: {pace: dead}\ntie_breaks: [lots]"))
    assert [place for place, *_ in by_lot.standings()] == [1, 2, 3, 4, 5, 6]


def test_a_swiss_match_that_is_listed_stays_as_printed(club, data):
    before = data(club("seed: 1\nkind: swiss"))["rounds"]
    keys = "seed: 1\nkind: swiss" + upset(before[0]["matches"][0])
    after = data(club(keys))["rounds"]
    assert after[0]["matches"][1:] == before[0]["matches"][1:]
    lost = next(it for it in before[1]["matches"] if it not in after[1]["matches"])
    kept = data(club(keys + f"\n  - {{round: 2, home: {lost['home']}, away: {lost['away']}}}"))["rounds"]
    assert lost in kept[1]["matches"] and len(kept[1]["matches"]) == 3


def test_without_a_seed_only_typed_results_count(club, data):
    season = data(club("results: [{home: foxes, away: Ants, score: '3:1'}, {home: Cats, away: Dogs, winner: Dogs}]"))
    assert [it for it in matches(season) if it["winner"] or it["score"] or it["code"]] == [
        {"home": "Ants", "away": "Foxes", "score": [1, 3], "winner": "Foxes", "code": None},
        {"home": "Dogs", "away": "Cats", "score": None, "winner": "Dogs", "code": None},
    ]
    assert [(it["team"], it["points"]) for it in season["standings"][:3]] == [("Foxes", 3), ("Dogs", 3), ("Bees", 0)]


def test_through_rolls_the_same_matches_and_no_later_ones(club, data):
    whole, part = data(club(in_game=HURT))["rounds"], data(club("seed: 1\nthrough: 2", HURT))["rounds"]
    assert part[:2] == whole[:2] and not any(it["score"] for each in part[2:] for it in each["matches"])


def test_sides_that_play_alone_are_compared(club, data):
    folder = club(in_game="solo: '10 * result.score[0]'")
    (game := folder / "conkers/game.yaml").write_text(
        game.read_text().replace("teams if len(teams) == 2", "teams + teams if len(teams) == 1")
    )
    match = matches(data(folder))[0]
    again = [data(folder, "match", "conkers", "--code", match[it])["matches"][0] for it in ("code", "away_code")]
    assert [it["setup"]["sides"][0]["name"] for it in again] == [match["home"], match["away"]]
    assert [10 * it["result"]["score"][0] for it in again] == match["score"]


def test_title_odds_cover_the_exact_chance_and_follow_the_results(club):
    def goals(chances):
        rolls = product([0, 1], repeat=len(chances))
        return [(sum(it), prod(p if hit else 1 - p for p, hit in zip(chances, it, strict=True))) for it in rolls]

    both = [(a - b, p * q) for a, p in goals([0.6, 0.6]) for b, q in goals([0.4, 0.3])]
    exact = sum(p for lead, p in both if lead > 0) / sum(p for lead, p in both if lead)
    sheet = {"leagues/club.csv": "Team,Name,STR\nAnts,A,6\nAnts,B,6\nBees,C,4\nBees,D,3"}
    [ants, bees], trials = league_in(club("kind: knockout\ntrials: 2000", **sheet)).odds(from_start=True)
    assert (
        ants.low < exact < ants.high < ants.low + 0.15
        and ants.share + bees.share == pytest.approx(1)
        and trials == 2000
    )
    ahead = "meet: twice\ntrials: 2000\nresults: [{home: Ants, away: Bees, score: 0-9}]"
    assert [it.share for it in league_in(club(ahead, **sheet)).odds(from_start=False)[0]] == [0, 1]


@pytest.mark.parametrize(
    ("keys", "place", "remedy"),
    [
        ("results: [{home: Antz, away: Bees, score: 1-0}]", "Antz", "Did you mean 'Ants'?"),
        ("results: [{home: Ants, away: Bees, score: won}]", "won", "like 3-1"),
        ("results: [{home: Ants, away: Bees, winner: Cats}]", "Cats", "in this match"),
        ("results: [{round: 1, home: Ants, away: Bees, score: 1-0}]", "Ants", "meet in round 4"),
        ("results: [{home: Ants, away: Bees, score: 1-0}, {home: Bees, away: Ants, score: 1-0}]", "Bees", "already"),
        ("kind: knockout\nresults: [{home: Dogs, away: Eels, score: 1-1}]", "Dogs", "needs a winner"),
        ("kind: knockout\nresults: [{home: Ants, away: Bees, score: 1-0}]", "Ants", "do not meet"),
        ("kind: swiss\nresults: [{home: Ants, away: Bees, score: 1-0}]", "Ants", "needs its round"),
        ("kind: swiss\nresults: [{round: 2, home: Ants, away: Bees, score: 1-0}]", "Ants", "until round 1"),
        ("kind: swiss\nrounds: 6", "The Cup", "after 5 rounds"),
        ("tie_breaks: [diference]", "diference", "Did you mean 'difference'?"),
        ("options: {pace: quick}", "pace", "slow, dead"),
    ],
)
def test_mistakes_in_a_league(club, mistakes, keys, place, remedy):
    [(text, message)] = mistakes(club(keys))
    assert text.startswith(place) and remedy in message


def test_a_games_league_keys_are_checked_even_with_no_season(club, mistakes):
    [(text, message)] = mistakes(club("", 'casualties: "[it for it in evnts]"'))
    assert text.startswith("evnts") and "Nothing is called 'evnts'" in message


def test_a_game_that_makes_its_own_sides_and_labels_needs_only_names(make_project, data):
    game = (Path(__file__).parents[1] / "fixtures/coracles/game.yaml").read_text("utf-8")
    league = "game: project\ntitle: T\nseed: 1\nteams: [{name: A}, {name: B}, {name: C}]"
    folder = make_project({"game.yaml": game, "leagues/cup.yaml": league})
    for match in (played := matches(data(folder))):
        home, away = match["score"]
        assert match["winner"] == (None if home == away else match["home"] if home > away else match["away"])
    assert len(played) == 3 and f"League match: {played[0]['home']} v" in league_in(folder).handouts(1)[0].settings[0]


def test_a_leagues_bundled_game_need_not_be_listed_and_its_codes_reprint(make_project, data):
    league = "game: talent\ntitle: The Cup\nteams: [gannets, ropewalk]\nseed: 1"
    folder = make_project({"dicepress.yaml": "format: 1", "leagues/cup.yaml": league})
    [played] = data(folder)["rounds"][0]["matches"]
    [again] = data(folder, "match", "talent", "--code", played["code"])["matches"]
    assert again["result"]["score"] == played["score"]
