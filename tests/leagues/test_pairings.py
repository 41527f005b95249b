"""Pairings and standings, for every number of teams from 2 to 64, under random results."""

from collections import Counter
from itertools import combinations
from random import Random

import pytest

from dicepress.leagues.pairing import BYE, swiss
from dicepress.leagues.schedule import Schedule
from dicepress.leagues.standings import Outcome, Standings
from dicepress.model.league import League

SIZES = range(2, 65)


def league_of(**keys):
    return League.model_validate({"game": "g", "title": "T", "teams": [], **keys})


def season(count, seed=0, **keys):
    """The finished schedule, and its results as (round, home, away, home score, away score)."""
    dice, results = Random(f"{count} {seed}"), []

    def decide(number, home, away):
        score = tuple(dice.sample(range(4), 2) if keys.get("kind") == "knockout" else dice.choices(range(3), k=2))
        results.append((number, home, away, *score))
        return Outcome(None if score[0] == score[1] else int(score[1] > score[0]), score)

    return Schedule(league_of(**keys), [f"Team {n}" for n in range(count)]).run(decide), results


def has_everyone_once_a_round(schedule):
    teams = [sorted([*it.byes, *(team for pair in it.pairs for team in pair)]) for it in schedule.rounds]
    return teams and all(it == list(range(schedule.count)) for it in teams)


def home_leads(results):
    leads = Counter(home for _, home, *_ in results)
    leads.subtract(away for _, _, away, *_ in results)
    return set(leads.values())


@pytest.mark.parametrize("meet", ["once", "twice"])
def test_a_round_robin_has_every_pair_and_is_even_at_home(meet):
    for count in SIZES:
        schedule, results = season(count, meet=meet)
        pairs = sorted(
            (home, away) if meet == "twice" else tuple(sorted((home, away))) for _, home, away, *_ in results
        )
        assert pairs == [(a, b) for a in range(count) for b in range(count) if (a != b if meet == "twice" else a < b)]
        assert has_everyone_once_a_round(schedule)
        assert all(len(it.byes) == count % 2 for it in schedule.rounds)
        assert home_leads(results) <= ({0} if count % 2 or meet == "twice" else {-1, 1})


def test_a_knockout_leaves_one_team_unbeaten():
    for count in SIZES:
        schedule, results = season(count, kind="knockout")
        lost_in = {away if ours > theirs else home: number for number, home, away, ours, theirs in results}
        assert len(results) == len(lost_in) == count - 1
        assert all(number <= lost_in.get(team, 99) for number, *pair, _, _ in results for team in pair)
        assert sorted(schedule.rounds[0].byes) == list(range(2**schedule.length - count))
        assert not any(it.byes for it in schedule.rounds[1:])
        order = [lost_in.get(row.team, 99) for place in schedule.standings.places() for row in place]
        assert order == sorted(order, reverse=True) and len(schedule.standings.places()[0]) == 1
        by_form = Schedule(schedule.league, range(count)).run(lambda _, home, away: Outcome(int(away < home), None))
        assert sorted(by_form.rounds[-1].pairs[0]) == [0, 1]


@pytest.mark.parametrize("long", [False, True])
def test_a_swiss_league_repeats_no_match_and_no_bye(long):
    for count in SIZES:
        schedule, results = season(count, kind="swiss", rounds=min(count // 2 + 1, count - 1) if long else None)
        assert has_everyone_once_a_round(schedule) and len(schedule.rounds) == schedule.length
        assert len({frozenset(it[1:3]) for it in results}) == len(results)
        byes = [team for it in schedule.rounds for team in it.byes]
        assert len(set(byes)) == len(byes) == count % 2 * schedule.length
        assert long or home_leads(results) <= {-2, -1, 0, 1, 2}


@pytest.mark.parametrize("count", [4, 5, 6])
def test_a_small_swiss_league_looks_ahead_until_all_have_met(count):
    for seed in range(40):
        _, results = season(count, seed, kind="swiss", rounds=count - 1 + count % 2)
        assert {frozenset(it[1:3]) for it in results} == set(map(frozenset, combinations(range(count), 2)))


def test_swiss_pairing_has_as_few_rematches_as_trying_every_way():
    def fewest(teams, met):
        if not teams:
            return 0
        return min(((teams[0], it) in met) + fewest([t for t in teams[1:] if t != it], met) for it in teams[1:])

    dice, forced = Random(1), 0
    for _ in range(300):
        order = list(range(dice.randint(2, 10)))
        everyone, share = [*order, *[BYE] * (len(order) % 2)], dice.uniform(0.4, 0.85)
        met = {it for pair in combinations(everyone, 2) if dice.random() < share for it in (pair, pair[::-1])}
        pairs = swiss(order, met)
        assert sorted(team for pair in pairs for team in pair) == sorted(everyone)
        rematches = sum(pair in met for pair in pairs)
        assert rematches == fewest(everyone, met)
        forced += bool(rematches)
    assert 30 < forced < 270


def test_swiss_pairs_neighbours_in_the_table_and_rests_the_last():
    assert swiss([4, 2, 0, 1, 3], {(4, 2), (2, 4)}) == [(BYE, 3), (4, 0), (2, 1)]


@pytest.mark.parametrize("kind", ["round-robin", "swiss"])
def test_standings_agree_with_a_count_of_the_results(kind):
    for count in SIZES:
        keys = {"points": {"win": 2, "draw": 0.5, "loss": -1}, "tie_breaks": ["wins", "conceded", "difference"]}
        schedule, results = season(count, kind=kind, **keys)
        scores = [[] for _ in range(count)]
        for _, home, away, ours, theirs in results:
            scores[home].append((ours, theirs))
            scores[away].append((theirs, ours))
        merits = []
        for own in scores:
            won, drawn, lost = (sum((a > b) - (a < b) == sign for a, b in own) for sign in (1, 0, -1))
            byes = schedule.length - len(own) if kind == "swiss" else 0
            conceded = sum(b for _, b in own)
            merits.append((2 * (won + byes) + drawn / 2 - lost, won, -conceded, sum(a for a, _ in own) - conceded))
        expected = [[t for t in range(count) if merits[t] == it] for it in sorted(set(merits), reverse=True)]
        assert [[row.team for row in place] for place in schedule.standings.places()] == expected
        assert [(row.points, row.played) for row in schedule.standings.teams] == [
            (merit[0], len(own)) for merit, own in zip(merits, scores, strict=True)
        ]


@pytest.mark.parametrize(
    ("rules", "places"),
    [
        (["difference"], [[0, 1], [2], [3]]),
        (["Head to head"], [[0], [1], [2], [3]]),
        (["opponents"], [[1], [0, 2], [3]]),
        (["opponents", "conceded"], [[1], [0], [2], [3]]),
        (["scored"], [[1], [2], [0], [3]]),
        ([], [[0, 1, 2], [3]]),
    ],
)
def test_tie_breaks_apply_in_the_order_chosen(rules, places):
    """Teams 0 and 1 are level on head-to-head points, and then their own match parts them."""
    standings = Standings(league_of(tie_breaks=rules), "ABCD")
    for winner, loser, score in [(0, 1, (3, 2)), (1, 2, (9, 7)), (2, 3, (1, 0))]:
        standings.add(1, winner, loser, Outcome(0, score))
    found = [[row.team for row in place] for place in standings.places()]
    assert found == places
