"""What values mean, from a game's files to the commands."""

import json

import pytest

GAME = """\
format: 1
title: G
values: {sudden_death: no, rain: true}
rulings:
  rim: {title: Rim, question: Q?, readings: {live: L., dead: D.}, why: W.}
tables:
  loot: {title: Loot, die: d2, columns: [Gold, Cursed], rows: {1: ["{{ roll d4 }}", No], 2: [4, Yes]}}
rosters:
  club:
    title: Club
    lines: 5
    columns:
      name: {label: Name}
      boots: {label: Boots, choices: [yes, no], default: no}
      size: {label: Size, choices: [1, 2, huge], default: 1}
teams:
  reds: {roster: club, name: Reds, players: [{name: No}, {name: Al, boots: yes}, {name: Bo, boots: true}]}
match:
  title: M
  unit: rounds
  options:
    bribe: {about: Referee bribed, choices: [no, yes]}
  setup: new(teams)
  play: play(setup, bribe)
  heading: Home v Away
procedures:
  hit:
    steps: return d6 + 100 * sudden_death + (0 if rain else 10)
  new:
    inputs: teams
    steps: "return {players: teams[0].players if teams else []}"
  play:
    inputs: setup, paid
    steps: |
      shod = [p for p in setup.players if p.boots and p.boots == "yes" and p.size != "huge"]
      home = sum([p.boots for p in setup.players]) + len(shod)
      if paid: home += 10
      return {winner: "home", score: [home, 0], length: 1, summary: "{[p.name for p in setup.players]}: {paid}"}
"""


@pytest.fixture
def run(cli, tmp_path, monkeypatch):
    (folder := tmp_path / "g").mkdir()
    monkeypatch.chdir(folder)

    def in_game(*arguments, text=GAME):
        (folder / "game.yaml").write_text(text)
        return cli(*arguments)

    return in_game


@pytest.mark.parametrize(
    ("arguments", "printed"),
    [
        (["mean(hit())"], "3.5"),
        (["mean(hit())", "--set", "g.sudden_death=On"], "103.5"),
        (["mean(hit())", "--set", "g.sudden_death=true", "--set", "g.rain=off"], "113.5"),
        (['mean(hit()) with rain="no"'], "13.5"),
        (["chance(draw(loot).gold == 4)"], "62.5%"),
        (["chance(draw(loot).cursed)"], "50.0%"),
    ],
)
def test_figures(run, arguments, printed):
    assert run("odds", *arguments).stdout.strip() == printed


@pytest.mark.parametrize(("bribe", "score"), [("no", 4), ("yes", 14)])
def test_options_and_roster_cells(run, bribe, score):
    ran = run("match", "g", "--team", "reds", "--option", f"bribe={bribe}", "--json")
    result = json.loads(ran.stdout)["matches"][0]["result"]
    assert (result["score"][0], result["summary"]) == (score, f"No, Al and Bo: {bribe}")


@pytest.mark.parametrize(
    ("test", "words"), [('rim == "Live"', "Did you mean 'live'?"), ('paid == "maybe"', "'bribe' is never")]
)
def test_a_choice_that_does_not_exist_is_reported_at_its_line(run, test, words):
    ran = run("check", text=GAME.replace("if paid:", f"if {test}:"))
    assert ran.exit_code == 1
    assert f"game.yaml:{GAME[: GAME.index('if paid:')].count(chr(10)) + 1}:" in ran.stderr
    assert words in ran.stderr
