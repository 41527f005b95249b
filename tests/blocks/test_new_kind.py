import os
import shutil
import subprocess
import sys
from pathlib import Path

import dicepress
from dicepress import bundled

MODULE = """
from dataclasses import dataclass
from typing import ClassVar

from dicepress import model
from dicepress.blocks.kind import BlockKind
from dicepress.evaluation.records import Block
from dicepress.model.base import Markdown


class SongEntry(model.Block):
    chorus: Markdown
    "What everyone sings."


@dataclass(frozen=True, kw_only=True)
class Song(Block):
    template: ClassVar[str] = "song.html"
    chorus: str


def resolve(game, name, song):
    return Song(**game.heading(name, song), chorus=game.line(song.chorus))


KIND = BlockKind("songs", SongEntry, resolve)
"""
PROGRAM = """
from pathlib import Path
from dicepress import ContentError
from dicepress.exchange.schema import json_schema
from dicepress.resolved import ResolvedProject, open_project

[[rule, song]] = [it.blocks for it in ResolvedProject(open_project(Path("good"))).only_game.chapters()]
chorus = json_schema()["$defs"]["SongEntry"]["properties"]["chorus"]
print(rule.text.pieces[0].chorus, song.template, chorus["description"])
try:
    open_project(Path("bad"))
except ContentError as error:
    print(error.problems[0].message)
"""


def test_one_module_makes_a_kind_of_block(make_project):
    game = "format: 1\ntitle: G\nrules: {r: {title: R, text: '{{ show a }}'}}\n"
    songs = "songs: {a: {title: A, chorus: '{{ 2 | words }} cheers'}, b: {title: B, chorus: La}}"
    folder = make_project(
        {"good/game.yaml": game + songs, "bad/game.yaml": game + songs.replace("chorus: La", "corus: La")}
    )
    package = shutil.copytree(Path(dicepress.__file__).parent, folder / "generator/dicepress")
    shutil.copytree(bundled.TEMPLATES / "words", folder / "templates/words")
    (folder / "content").mkdir()
    (package / "blocks/song.py").write_text(MODULE)
    environment = {**os.environ, "PYTHONPATH": str(package.parent)}
    ran = subprocess.run([sys.executable, "-c", PROGRAM], cwd=folder, env=environment, capture_output=True, text=True)
    assert ran.stdout.splitlines() == [
        "two cheers song.html What everyone sings.",
        "unknown key 'corus'. Did you mean 'chorus'?",
    ], ran.stderr
