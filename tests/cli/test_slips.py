"""The slips that people make at the command line and in naming their files."""

from pathlib import Path

import pytest

import dicepress

GAME = (Path(__file__).parents[1] / "fixtures/mudball/game.yaml").read_text("utf-8")
PROJECT = {"dicepress.yaml": "format: 1\n", "mudball/game.yaml": GAME}
HOUSE = "game: mudball\nvalues:\n  goal: 11\n  rounds: 2\n"
TEAM = (Path(__file__).parents[2] / "docs/matches.md").read_text("utf-8").split("```yaml\n")[1].partition("```")[0]
ISSUE = "masthead: Mud\nnumber: 1\narticles:\n  - {title: Mud, file: mud.md}\n"


@pytest.fixture
def inside(make_project, monkeypatch):
    def enter(files, folder="."):
        monkeypatch.chdir(make_project(PROJECT | files) / folder)

    return enter


@pytest.mark.parametrize(
    ("name", "text", "remedy"),
    [
        ("house-rules/short.yaml.txt", HOUSE, "Rename it 'short.yaml'"),
        ("house-rules/short", HOUSE, "Rename it 'short.yaml'"),
        ("short.txt", HOUSE, "Rename it 'short.yaml'"),
        ("mudball/more.yam", "values:\n  mud: 3\n", "Rename it 'more.yaml'"),
        ("House Rules/short.yaml", HOUSE, "Rename the folder 'house-rules'"),
        ("team/short.yaml", HOUSE, "Rename the folder 'teams'"),
        ("fanzine/one.yaml", ISSUE, "Rename the folder 'fanzines'"),
        ("other/game.yaml.txt", "format: 1\ntitle: Other\n", "Rename it 'game.yaml'"),
    ],
)
def test_a_misplaced_file_is_not_passed_over(cli, inside, name, text, remedy):
    inside({name: text})
    [line] = cli("check").stderr.splitlines()
    assert line.startswith(f"{name}:1:1: ")
    assert remedy in line


def test_spare_files_and_notes_are_left_alone(cli, inside):
    inside({"examples/short.yaml": HOUSE, "notes.txt": "Buy dice.\n", "LICENSE": "Free.\n", "short.txt": HOUSE})
    assert cli("check", "--house", "short.txt").exit_code == 0


def test_the_project_is_found_from_a_folder_in_it(cli, inside):
    inside({"house-rules/short.yaml": HOUSE}, "house-rules")
    assert cli("odds", "chance(shot(1)) | fraction").stdout == "1/6\n"


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["build", "mudball/rulebook"], "write --only mudball/rulebook"),
        (["check", "spare/short.yaml"], "--house spare/short.yaml"),
        (["check", "--house", "spare/short"], "Did you mean 'short.yaml'?"),
        (["check", "--house", "spare"], "That is a folder"),
        (["match", "tnt"], "add it to 'games' in dicepress.yaml"),
        (["match", "mudball", "--team", "short"], "its file's whole name"),
        (["roll", "wether"], "Did you mean 'weather'?"),
    ],
)
def test_a_slip_in_a_command_gets_its_remedy(cli, inside, arguments, words):
    inside({"spare/short.yaml": HOUSE})
    assert words in cli(*arguments).stderr


@pytest.mark.parametrize("change", [["--house", "spare/short.yaml"], ["--set", "mudball.goal=11"]])
def test_a_change_to_another_game_is_refused(cli, inside, change):
    inside({"spare/short.yaml": HOUSE, "other/game.yaml": GAME})
    result = cli("match", "other", "--json", *change)
    assert result.exit_code == 2
    assert "is for the game 'mudball', not 'other'" in result.stderr


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("goal:11", "3:3: a key ends with a colon and a space. Write 'goal: '."),
        ("goal = 11", "3:3: a key ends with a colon and a space. Write 'goal: '."),
        ("goal: 11\n   side: 3", "4:4: this line is indented too far. Start it with 2 spaces instead of 3."),
    ],
)
def test_a_slip_in_a_key_is_blamed_on_its_own_line(cli, inside, typed, message):
    inside({"house-rules/short.yaml": HOUSE.replace("goal: 11", typed)})
    assert cli("check").stderr.startswith(f"house-rules/short.yaml:{message}")


def test_a_misspelt_column_is_one_mistake(cli, make_project, monkeypatch):
    monkeypatch.chdir(make_project({"good.yaml": TEAM, "bad.yaml": TEAM.replace("str: 11", "STR: 11")}))
    assert "Otters" in cli("match", "talent", "--json", "--team", "good.yaml").stdout
    [line] = cli("match", "talent", "--json", "--team", "bad.yaml").stderr.splitlines()
    assert line.endswith("unknown key 'STR'. Did you mean 'str'?")


def test_pasted_spaces_do_not_change_a_team(cli, tmp_path):
    played = []
    for space in " \xa0":
        (tmp_path / "team.yaml").write_text(TEAM.replace("The Otters", f"The{space}Otters"), "utf-8")
        played.append(cli("match", "talent", "--json", "--seed", 1, "--team", tmp_path / "team.yaml").stdout)
    assert played[0] == played[1] != ""


def test_what_list_shows_can_be_given_back(cli, inside):
    inside({})
    listed = [
        line.split(" ", 1)[1] for line in cli("match", "mudball", "--list").stdout.splitlines() if "--set" in line
    ]
    assert any(setting.startswith("mudball.goal=") for setting in listed)
    changes = [word for setting in listed for word in ("--set", setting.partition("|")[0])]
    play = ("match", "mudball", "--json", "--seed", "1")
    assert cli(*play, *changes).stdout == cli(*play).stdout


FIGURE = "figures:\n  plan: {title: Plan, file: plan.svg}\n"


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"fanzines/mud.md": "Mud.\n\nGood 漢字\u00ad"}, "fanzines/mud.md:3:6: no font has the character '漢'"),
        ({"fanzines/mud.md": "![Mud](a.jpg)", "fanzines/a.jpg": "?"}, "fanzines/a.jpg: this picture is damaged"),
        ({"fanzines/mud.md": "![Mud](a.jpg)", "fanzines/A.JPEG": "?"}, "Did you mean 'A.JPEG'?"),
        ({"fanzines/1.yaml": ISSUE + "fonts: {text: [a.ttf]}", "fanzines/a.ttf": "?"}, "this font cannot be read"),
        ({"fanzines/mud.md": "| A | B |\n|-|-|\n| 1 | 2 | lost |"}, "the row '| 1 | 2 | lost |' has more cells"),
        ({"fanzines/mud.md": "Mud.\n\n{show weather}"}, "mud.md:3:1: a citation takes two braces"),
        ({"fanzines/mud.md": b"Mud \x81\xff"}, "mud.md:1:1: this is not text in a known encoding"),
        ({"fanzines/1.yaml": ISSUE.replace("mud.md", "fanzines/mud.md")}, "Did you mean 'mud.md'?"),
        ({"fanzines/1.yaml": ISSUE + "fonts: {text: Arial}"}, "the font 'Arial' does not come with"),
        ({"mudball/plan.yaml": FIGURE, "mudball/plan.svg": "<svg>\n{{ nothing }}</svg>"}, "mudball/plan.svg:2"),
        ({"mudball/plan.yaml": FIGURE, "mudball/plan.svg": '<svg viewBox="0 0 9 9"><g></svg>'}, "mudball/plan.svg:1"),
    ],
)
def test_check_finds_what_would_stop_the_press(cli, inside, files, message):
    inside({"fanzines/1.yaml": ISSUE, "fanzines/mud.md": "Mud."} | files)
    [line] = cli("check").stderr.splitlines()
    assert message in line
    with pytest.raises(dicepress.ContentError):
        dicepress.load().check()


def test_check_passes_letters_that_print(cli, inside):
    inside({"fanzines/1.yaml": ISSUE, "fanzines/mud.md": "Żółć, Ω, Я, ½, a\u2011b\u202fc\u00ad [it](https://a.jp/泥)"})
    assert cli("check").exit_code == 0


@pytest.mark.parametrize(
    ("row", "words"),
    [
        ("{cost: 30k}", "'30k' is no number"),
        ("{cost: 30.000}", "Write 30000 or 30."),
        ("{cost: 30,000}", "the comma splits 30,000"),
        ("{Cost: 30000}", "Did you mean 'cost'?"),
        ("30000", "has 1 cell(s)"),
    ],
)
def test_a_slip_in_a_price_is_blamed_on_the_house_rule_alone(cli, tmp_path, row, words):
    house = tmp_path / "cheap.yaml"
    house.write_text(f"game: goblins\ntables:\n  common_list:\n    rows:\n      Goblin: {row}\n", "utf-8")
    lines = cli("match", "goblins", "--json", "--house", house).stderr.splitlines()
    assert words in lines[0]
    assert all(line.startswith(f"{house}:5:") for line in lines)
