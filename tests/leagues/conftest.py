import json

import pytest

GAME = """
format: 1
title: Conkers
rosters:
  side:
    title: Side
    lines: 3
    fields: {coach: Coach}
    columns:
      name: Name
      strength: {label: STR, number: true}
      captain: {label: Captain, choices: [no, yes], default: no}
      double: {label: Double, derive: 2 * player.strength}
    limits:
      - {require: len(players) >= 2, message: A side needs two players.}
      - {each: player.strength < 100, message: "{{ player.name }} is too strong."}
teams:
  own: {roster: side, name: "=1+1", fields: {coach: "@Al"},
        players: [{name: "+Ann", strength: 1}, {name: 3-4, strength: 2}]}
match:
  title: A match of Conkers
  options: {pace: {about: Pace, choices: [slow, dead]}}
  setup: "{sides: teams if len(teams) == 2 else [{name: it, players: [{name: it, strength: 1}]} for it in ['A', 'B']]}"
  play: play(setup, pace)
  heading: "{{ setup.sides[0].name }} v {{ setup.sides[1].name }}"
  players:
    - {text: "Playing: {{ join([it.name for it in setup.sides[0].players + setup.sides[1].players], ', ') }}."}
procedures:
  play:
    inputs: setup, pace
    steps: |
      score = [0, 0]
      for side in [0, 1]:
        for one in setup.sides[side].players:
          if d10 <= one.strength and pace == "slow":
            score[side] += 1
            say "{one.name} scores."
            emit goal(side=side, by=one.name)
      winner = "draw" if score[0] == score[1] else "home" if score[0] > score[1] else "away"
      return {winner: winner, score: score, length: 1, summary: "It ended {score[0]} to {score[1]}."}
"""
TEAMS = ["Ants", "Bees", "Cats", "Dogs", "Eels", "Foxes"]


@pytest.fixture
def club(make_project):
    """A project with a small game, with any `league` keys for its match, six teams in a CSV, and the league `cup`."""

    def make(keys="seed: 1", in_game="", teams=TEAMS, **files):
        rows = [f"{team},{team[:-1]}{n},{3 + n}" for team in teams for n in range(3)]
        return make_project(
            {
                "dicepress.yaml": "format: 1",
                "conkers/game.yaml": GAME.replace("procedures:", f"  league: {{{in_game}}}\nprocedures:"),
                "leagues/club.csv": "\n".join(["Team,Name,STR", *rows]),
                "leagues/cup.yaml": f"game: conkers\ntitle: The Cup\nteams: [club.csv]\n{keys}",
                **files,
            }
        )

    return make


@pytest.fixture
def data(cli):
    """What a command prints with --json."""

    def run(folder, *command):
        done = cli(*(command or ["league", "cup"]), "--project", folder, "--json")
        assert done.exit_code == 0, done.stderr
        return json.loads(done.stdout)

    return run
