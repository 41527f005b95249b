"""Files that were meant for a project, but that a slip in a name or a folder would leave unread."""

import os
import re
from collections.abc import Collection, Iterator
from contextlib import suppress
from difflib import get_close_matches
from pathlib import Path

from dicepress.blocks.registry import KINDS, Game
from dicepress.loading.files import read_text, shown
from dicepress.model import Sections
from dicepress.problems import UNREADABLE, ContentError, Place, Problems

EXTRAS = {"house-rules": "game", "teams": "game", "fanzines": "masthead", "leagues": "league"}
"""A project's folders beside its games, and what their files hold."""
OURS = re.compile(r"(?m)^(game|masthead)\s*:")

_YAML = (".yaml", ".yml")
_MISNAMED = re.compile(r"(?i)[^.]+(\.ya?ml)?(\.(txt|rtf|yam|ymal|yalm))?")
_CONTENT = re.compile(r"(?m)^(?:(?:game|masthead|format): *\S|(?:rules|tables|values|teams|procedures): *\n +\w+:)")


def report_strays(root: Path, games: Collection[Path], given: Collection[Path], problems: Problems) -> None:
    """`given` are the files named on the command line, which are read wherever they lie."""
    folders = [path for path in sorted(root.iterdir()) if path.is_dir() and not path.name.startswith(".")]
    read = {path.resolve() for path in given}
    for folder in dict.fromkeys([root, *games, *folders]):
        loaded = folder == root or root in games or folder in games or folder.name in EXTRAS
        for path, text in _content_in(folder, skip_yaml=loaded):
            if path.resolve() not in read and (fault := _fault(path, text, loaded)):
                problems.add(Place(shown(path), 1, 1), fault, UNREADABLE)


def report_ownerless(path: Path, text: str, games: Collection[str], problems: Problems, notes: Problems) -> None:
    """For YAML beside the manifest that names no game. It may be another program's, waiting to be imported."""
    keys, where = set(re.findall(r"(?m)^([\w-]+) *:", text)), Place(shown(path), 1, 1)
    if keys & {*Sections.model_fields, *KINDS} and 2 * len(keys & Game.model_fields.keys()) > len(keys):
        game = next(iter(games)) if len(games) == 1 else "GAME"
        remedy = f"Move it into the game's folder or, for house rules or teams, add the line 'game: {game}'."
        problems.add(where, f"this file is not read, because it belongs to no game. {remedy}", UNREADABLE)
    else:
        notes.add(where, "this file is not read, because it belongs to no game. If it has tables, import it.")


def _content_in(folder: Path, skip_yaml: bool) -> Iterator[tuple[Path, str]]:
    with suppress(OSError):
        for name in sorted(entry.name for entry in os.scandir(folder)):
            if (skip_yaml and name.lower().endswith(_YAML)) or name[0] == "~" or not _MISNAMED.fullmatch(name):
                continue
            with suppress(ContentError):
                if (path := folder / name).is_file() and _CONTENT.search(text := read_text(path)):
                    yield path, text


def _fault(path: Path, text: str, loaded: bool) -> str:
    folder, stem = path.parent.name, path.name.partition(".")[0]
    if loaded:
        return f"this file is not read, because of its ending. Rename it '{stem}.yaml'."
    if stem.lower() == "game":
        return "this game is not read, because of this file's name. Rename it 'game.yaml'."
    # Files in any other folder are spare, such as house rules that are only used with --house.
    near = get_close_matches(folder.lower(), EXTRAS, n=1, cutoff=0.62)
    if near and OURS.search(text):
        return f"this file is not read, because its folder is called '{folder}'. Rename the folder '{near[0]}'."
    return ""
