"""Follows docs/tutorial.md as a reader would: saves each listing and runs each command."""

import json
import re
import shlex
import shutil
from pathlib import Path

import pypdfium2

TUTORIAL = Path(__file__).parents[1] / "docs/tutorial.md"


def test_the_tutorial_works_as_written(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    commands = set()
    for kind, listing in re.findall(r"(?ms)^```(\w+)\n(.*?)^```", TUTORIAL.read_text("utf-8")):
        if kind != "console":
            name, _, content = listing.partition("\n")
            path = Path(name.strip("#<!-> "))
            path.parent.mkdir(exist_ok=True)
            path.write_text(content, "utf-8")
            continue
        for step in listing.split("$ ")[1:]:
            command, *shown = step.splitlines()
            program, *arguments = shlex.split(command)
            if program == "cd":
                monkeypatch.chdir(arguments[0])
                continue
            result = cli(*arguments)
            assert result.exit_code == any(re.match(r"\S+:\d+:\d+: ", line) for line in shown), result.stderr
            assert all(line in result.stdout + result.stderr for line in shown), result
            commands.add(arguments[0])
    assert commands >= {"new", "check", "build", "import", "odds", "roll", "match", "simulate", "export"}
    assert Path("skill.png").read_bytes().startswith(b"\x89PNG")


def test_a_dice_pool_race_needs_no_python(cli, tmp_path):
    game = shutil.copytree(Path(__file__).parent / "fixtures/coracles", tmp_path / "games/coracles")
    odds = json.loads(cli("odds", "stroke(3)", "--game", "coracles", "--project", game, "--json").stdout)
    # Three 1s, then a lost paddle; and three dice of 5 or 6.
    assert [odds["outcomes"][end]["probability"] for end in (0, -1)] == ["1/648", "1/27"]
    races = json.loads(cli("match", "coracles", "--project", game, "--count", 20, "--seed", 1, "--json").stdout)
    assert len(races["matches"]) == 20 and all(max(race["result"]["score"]) >= 12 for race in races["matches"])
    assert cli("build", game, "--only", "coracles/referee-sheet", "--out", tmp_path).exit_code == 0
    (page,) = pypdfium2.PdfDocument(tmp_path / "coracles/referee-sheet.pdf")
    assert "29.6%" in page.get_textpage().get_text_bounded()
