import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

from printed_files import Printed

ROOT = Path(__file__).parents[2]
GAME = """format: 1
title: G
rules: {r: {title: R, text: '{{ show a }}'}}
songs: {a: {title: A, chorus: '{{ 2 | words }} cheers'}, b: {title: B, chorus: La la}}
"""


def test_the_recipe_for_a_kind_of_block_is_true(make_project):
    folder = make_project({"good/game.yaml": GAME, "bad/game.yaml": GAME.replace("chorus: La", "corus: La")})
    for name in ("generator", "templates"):
        shutil.copytree(ROOT / name, folder / name)
    (folder / "content").mkdir()
    recipe = (ROOT / "docs/architecture.md").read_text("utf-8").partition("### A kind of block")[2]
    for code, name in re.findall(r"```\w+\n(\W*([\w/.]+).*?)```", recipe, re.S):
        (folder / name).write_text(code)

    def dicepress(*arguments):
        environment = {**os.environ, "PYTHONPATH": str(folder / "generator")}
        command = [sys.executable, "-m", "dicepress", *arguments]
        done = subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True)
        return done.stdout + done.stderr

    said = dicepress("build", "good", "--only", "good/rulebook")
    assert not Printed(folder / "build/good/rulebook.pdf").lacks("two cheers", "La la"), said
    assert "What everyone sings." in dicepress("schema")
    assert "unknown key 'corus'. Did you mean 'chorus'?" in dicepress("check", "bad")
