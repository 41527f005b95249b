"""Folders of editions. Each file is named after what it holds, so none is ever replaced.

003-NAME.json        an edition; the number says which came first
team-ID-NAME.json    a team, as typed
story-NAME.json      the referee's own words for a match
NAME.svg, NAME.png   what an edition's handouts draw
"""

import json
import logging
import os
import re
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from platformdirs import user_data_path

from dicepress import bundled, model
from dicepress.evaluation.context import GameContext, ProjectContext
from dicepress.matches.codes import name_for
from dicepress.matches.edition import as_data, edition_of, team_name
from dicepress.problems import Text

FOLDER = "editions"
_EDITION = re.compile(r"\d{3,}-(?P<name>[0-9A-Z]{12})\.json")
_TEAM = re.compile(r"team-(?P<id>[a-z][a-z0-9_]*)-(?P<name>[0-9A-Z]{12})\.json")
_STORY = re.compile(r"story-(?P<name>[0-9A-Z]{12})\.json")


def keep_editions(project: ProjectContext, games: Iterable[str] | None = None, preview: bool = False) -> None:
    """Keeps what is needed to reprint the codes on these games' sample handouts and in fanzines: by default, all.

    It writes only when a match's rules have changed. A `preview` writes nothing in the project, which it is watching.
    """
    for name in project.games if games is None else games:
        if project.game(name).game.match:
            Store(project.game(name)).keep(preview=preview)


class Store:
    """The three folders in which one game's editions may be."""

    def __init__(self, game: GameContext) -> None:
        self.game = game
        self.shipped = bundled.CONTENT / game.id / FOLDER
        self.personal = user_data_path("dicepress", appauthor=False) / FOLDER / game.id
        self.is_bundled = _is_installed(game.loaded.folder)
        project = game.project.loaded.folder
        own = project / FOLDER / game.id if self.is_bundled else game.loaded.folder / FOLDER
        usable = not _is_installed(project) and Path(os.path.realpath(own)).is_relative_to(project.resolve())
        self.own = own if usable else self.personal
        """In the project, unless that is part of Dicepress itself or the folder is a link that leads out of it."""

    @property
    def folders(self) -> list[Path]:
        return list(dict.fromkeys([self.own, self.personal, self.shipped]))

    def keep(
        self,
        teams: Iterable[str] = (),
        preview: bool = False,
        story: Mapping[str, str] | None = None,
        others: Sequence[tuple[Text, model.Team]] = (),
    ) -> None:
        """Keeps the edition, teams and story: in the project if it can be written, else with the user's data.

        `teams` are ids in the game, and `others` are teams that it does not hold, such as a league's line-ups.
        """
        told = {f"story-{name_for(story)}.json": _json(story)} if story else {}
        for folder in [self.personal] if preview else [self.own, self.personal]:
            enough = [folder, self.own, *([self.shipped] if self.is_bundled else [])]
            with suppress(OSError):
                for name, data in (self.lacking(enough, teams, others) | told).items():
                    _write(folder / name, data)
                return
        logging.getLogger("dicepress").warning(
            "Nothing can be written in %s, so these codes reprint only while the rules stay as they are.", self.own
        )

    def lacking(
        self, folders: Sequence[Path], teams: Iterable[str], others: Sequence[tuple[Text, model.Team]] = ()
    ) -> dict[str, bytes]:
        """The files to write in the first of these folders, so that between them they hold the edition and teams."""
        edition, files = edition_of(self.game), {}
        if not any(name == edition.name for folder in folders for name, _ in editions_in(folder)):
            number = max((int(path.name.partition("-")[0]) for _, path in editions_in(folders[0])), default=0) + 1
            stored = _json({"game": edition.game, "house": edition.house})
            # The edition comes last, so that it is never there without its files.
            files = {**edition.files, f"{number:03}-{edition.name}.json": stored}
        for key, team in [*((key, self.game.game.teams[Text(key)]) for key in teams), *others]:
            name = f"team-{key}-{team_name(team)}.json"
            if not any((folder / name).is_file() for folder in folders):
                files[name] = _json(as_data(team))
        return files


def editions_in(folder: Path) -> list[tuple[str, Path]]:
    """Each edition's name and file, oldest first."""
    return [(found["name"], folder / found[0]) for found in _named_like(_EDITION, folder)]


def teams_in(folder: Path) -> list[tuple[str, str, Path]]:
    """Each team's id, name and file."""
    return [(found["id"], found["name"], folder / found[0]) for found in _named_like(_TEAM, folder)]


def stories_in(folder: Path) -> list[tuple[str, Path]]:
    """Each story's name and file."""
    return [(found["name"], folder / found[0]) for found in _named_like(_STORY, folder)]


def _named_like(pattern: re.Pattern[str], folder: Path) -> list[re.Match[str]]:
    try:
        return [found for name in sorted(path.name for path in folder.iterdir()) if (found := pattern.fullmatch(name))]
    except OSError:
        return []


def _is_installed(folder: Path) -> bool:
    return any(folder.resolve().is_relative_to(ours) for ours in (bundled.CONTENT, bundled.TEMPLATES))


def _json(data: object) -> bytes:
    return json.dumps(data, ensure_ascii=False, indent=1).encode() + b"\n"


def _write(path: Path, data: bytes) -> None:
    if path.is_file():
        return
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{os.urandom(8).hex()}")
    try:
        draft.write_bytes(data)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
