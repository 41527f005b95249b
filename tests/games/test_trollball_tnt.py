"""What Trollball and Tunnels & Trolls put on their sheets, and what they give a league."""

import json
import re

import pytest

# Rulings that a rule's full text gives, and its brief does not repeat.
LEFT_OUT = {
    "trollball": {"line_up", "plain_rolls"},
    "tnt": {"level_gaps", "tongue_rolls"},
}


def cited(text):
    return set(re.findall(r"{{ (?:ruling|mark) (\w+) }}", text))


@pytest.mark.parametrize("name", LEFT_OUT)
def test_a_sheet_marks_the_rulings_behind_its_rules(desk_of, name):
    game = desk_of(name).game
    rules = [game.rules[it] for box in game.sheet for it in box.show if it in game.rules]
    in_book = set().union(*(cited(rule.text) for rule in rules))
    on_sheet = set().union(*(cited(rule.brief or rule.text) for rule in rules))
    assert in_book - on_sheet == LEFT_OUT[name]


def test_trollballs_sheet_has_what_the_first_round_needs(desk_of):
    game = desk_of("trollball").game
    assert {"stock", "stock_skills", "armours", "weapons"} <= {it for box in game.sheet for it in box.show}
    assert "loose ball, the nearest first" in game.rules["round_order"].brief
    assert "between the stakes" in game.rules["winning"].brief


@pytest.mark.parametrize(
    ("name", "teams", "harsh", "side"),
    [
        ("trollball", "gravel_gnashers, mossback_maulers", "temper: 20, giant_patience: 1", ("sides", 0, "players")),
        ("tnt", "lantern_company, second_sons", "fair_percent: 200", ("delvers",)),
    ],
)
def test_the_expelled_and_the_fallen_are_replaced_in_a_league(make_project, cli, name, teams, harsh, side):
    folder = make_project(
        {
            "dicepress.yaml": f"format: 1\ngames: [{name}]",
            "house-rules/harsh.yaml": f"game: {name}\nvalues: {{{harsh}}}",
            "leagues/cup.yaml": f"game: {name}\ntitle: The Cup\nteams: [{teams}]\nmeet: twice\nseed: 1",
        }
    )
    season = json.loads(cli("league", "cup", "--project", folder, "--json").stdout)
    stand_ins = []
    for round in season["rounds"]:
        replayed = cli("match", name, "--project", folder, "--code", round["matches"][0]["code"], "--json")
        players = json.loads(replayed.stdout)["matches"][0]["setup"]
        for key in side:
            players = players[key]
        stand_ins.append(any(player["name"].startswith("Stand-in") for player in players))
    assert stand_ins == [False, True]
