import json
import subprocess
import sys
from fractions import Fraction

import pytest

import dicepress


def test_odds_of_plain_dice_load_neither_content_nor_typesetter():
    result = subprocess.run(
        [sys.executable, "-X", "importtime", "-m", "dicepress", "odds", "2d6", "--json"], capture_output=True, text=True
    )
    assert {"value": 7, "probability": "1/6"} in json.loads(result.stdout)["outcomes"]
    assert "dicepress.resolver" in result.stderr
    assert not any(heavy in result.stderr for heavy in ("weasyprint", "pydantic", "yaml"))


def test_odds_as_a_table(cli):
    lines = cli("odds", "2d6").stdout.splitlines()
    assert "7 16.67% 58.33% 1 in 6" in [" ".join(line.split()[:6]) for line in lines]
    assert lines[-1] == "Mean 7.00"


def test_an_open_end_is_labelled(cli):
    assert "or more" in cli("odds", "2d6daro").stdout
    outcomes = json.loads(cli("odds", "2d6daro", "--json").stdout)["outcomes"]
    assert outcomes[-1]["or_more"]
    assert sum(Fraction(outcome["probability"]) for outcome in outcomes) == 1


def test_roll_with_given_dice(cli):
    rolled = json.loads(cli("roll", "2d6daro", "--dice", "5,5,6,3", "--json").stdout)
    assert (rolled["value"], rolled["dice"]) == (19, [5, 5, 6, 3])


def test_dice_need_no_quotes(cli):
    assert "Result: 10" in cli("roll", "2d6", "+", "3", "--dice", "3,4").stdout


def test_a_project_answers_calls_tables_and_questions(cli, mudball):
    project = ("--project", mudball())
    assert cli("odds", "chance(shot(1)) | fraction", *project, "--set", "mudball.goal=11").stdout == "1/6\n"
    assert "Result: Frogs!" in cli("roll", "weather", *project, "--dice", "6,2").stdout


@pytest.mark.parametrize(
    ("arguments", "code", "words"),
    [
        (["odds", "2d"], 1, "expression:1:"),
        (["odds", "999999999d999999999"], 1, "expression:1:"),
        (["odds", ""], 1, ""),
        (["odds", "d6", "--jsn"], 2, "no option --jsn"),
        (["export", "tnt", "cliff_chart", "--out", "chart.jpg"], 2, ".png"),
        (["roll", "d6", "--dice", "7"], 1, "7"),
        (["roll", "d6", "--dice", "x"], 2, "whole numbers"),
        (["roll", "d6", "--dice", "1", "--seed", "1"], 2, "not both"),
        (["odds", "d6", "--game", "tlent"], 2, "Did you mean 'talent'?"),
        (["check", "no-such-folder"], 2, "does not exist"),
        (["match", "tnt", "--code", "hello", "--json"], 2, "not a match code"),
        (["match", "tnt", "--option", "x=1", "--json"], 2, "no option"),
    ],
)
def test_refusals(cli, arguments, code, words):
    result = cli(*arguments)
    assert (result.exit_code, result.stdout) == (code, "")
    assert result.stderr
    assert words in result.stderr


def test_the_library(mudball, tmp_path):
    assert dicepress.odds("2d6").outcomes[7] == Fraction(1, 6)
    assert dicepress.roll("4d6kh3", dice=[1, 2, 3, 4]).value == 9
    project = dicepress.load(mudball(), values={"mudball.goal": 12})
    assert project.odds("shot()").chance() == Fraction(1, 36)
    played = project.match("mudball", options={"wind": 3})
    assert project.match("mudball", code=played.code) == played
    assert project.simulate("mudball", 50)["count"] == 50
    assert tmp_path / "out/mudball/referee-sheet.pdf" in project.build(tmp_path / "out", only=["mudball/referee-sheet"])


def test_an_option_of_no_is_false_in_a_match(cli, mudball):
    windy = ("choices: [0, 3]", "choices: [no, yes]"), ("shot(wind if side_up == 0", "shot(20 if wind and side_up == 0")
    folder = mudball(*windy, ("{wind: 0}, Gale: {wind: 3}", "{wind: no}, Gale: {wind: yes}"))

    def home_wins(choice):
        ran = cli("simulate", "mudball", "--project", folder, "--option", f"wind={choice}", "--seed", 1, "--json")
        return next(row["wins"] for row in json.loads(ran.stdout)["winners"] if row["winner"] == "home") / 2000

    # With no wind the sides are alike. Each scores 0 to 3 goals, at 1 in 6 a kick.
    level = sum((ways / 216) ** 2 for ways in (125, 75, 15, 1))
    assert home_wins("no") == pytest.approx((1 - level) / 2, abs=0.03)
    assert home_wins("yes") > 0.98
