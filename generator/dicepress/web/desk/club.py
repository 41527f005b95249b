"""The project that the desk works on. Until something is saved there may be none, and the bundled games stand in."""

from collections.abc import Callable, Sequence
from pathlib import Path

from dicepress import bundled
from dicepress.cache import Cache
from dicepress.exchange.saving import Changes, check_unchanged, edited, write_whole
from dicepress.exchange.scaffold import writing_in
from dicepress.loading import find_project
from dicepress.loading.files import shown
from dicepress.loading.folders import game_folders, yaml_named
from dicepress.model import FORMAT, Project
from dicepress.pipeline.session import Session
from dicepress.pipeline.workers import Workers
from dicepress.problems import UsageError, place_of
from dicepress.resolved import ResolvedProject, open_project
from dicepress.web.builder import Request

_NEW_FOLDER = "my-club"
_NEW_TITLE = "Our club"


def is_project(folder: Path) -> bool:
    return bool(yaml_named(folder, "dicepress") or yaml_named(folder, "game"))


def find_home(given: Path | None, out: Path) -> Path:
    """The project's folder, or where one will be made: in an empty folder itself, or in a new one inside any other."""

    def is_empty(folder: Path) -> bool:
        return folder.is_dir() and all(it.name[0] == "." or it.resolve() == out.resolve() for it in folder.iterdir())

    if given and is_empty(given):
        return given.absolute()
    if (found := find_project(given)) != bundled.CONTENT:
        return found
    return Path.cwd() if not given and is_empty(Path.cwd()) else Path.cwd() / _NEW_FOLDER


def folder_for(home: Path) -> Path:
    """The folder to read."""
    return home if is_project(home) else bundled.CONTENT


class Club:
    """It keeps what it can from one reading of the project to the next, so only one thread may use it at a time."""

    def __init__(self, request: Request) -> None:
        self.request, self.home = request, request.folder.absolute()
        self.out = request.out / "_desk"
        """Apart from the preview's files, which may be for other paper and are replaced whenever a file is saved."""
        self.progress: Callable[[int, int], None] = lambda done, total: None
        self.workers: Workers | None = None
        self._project: ResolvedProject | None = None

    def load(self, house: Sequence[Path] = ()) -> Project:
        """The project as its files now are, with any further house rules."""
        previous, folder = self._project and self._project.loaded, folder_for(self.home)
        previous = previous if previous and previous.folder == folder else None
        return open_project(folder, [*self.request.house, *house], self.request.changes, previous=previous)

    def project(self, cache: Cache | None = None) -> ResolvedProject:
        self._project = ResolvedProject(self.load(), cache, previous=self._project)
        return self._project

    def session(self, reports: bool = True) -> Session:
        """With `reports`, the workers' tasks are shown as the progress."""
        return Session(self.request.out, self.workers, (lambda now: self.progress(*now)) if reports else None)

    def owns(self, path: Path) -> bool:
        """Whether the desk may write there, wherever links lead."""
        real = path.resolve()
        inside = real.is_relative_to(self.home.resolve()) and not real.is_relative_to(bundled.CONTENT)
        return inside and not path.is_symlink()

    def file_of(self, project: Project, text: str) -> Path | None:
        """The file that some text was read from, if the desk may change it."""
        source = project.sources.get(place_of(text).file)
        return source.path if source and self.owns(source.path) else None

    @property
    def manifest(self) -> Path:
        return yaml_named(self.home, "dicepress") or self.home / "dicepress.yaml"

    def manifest_opening(self) -> Changes:
        """What a new dicepress.yaml must say to leave the project as it was without one."""
        if self.manifest.is_file():
            return {}
        if not is_project(self.home):
            games = self.load().manifest.games or game_folders(bundled.CONTENT)
            return {"format": str(FORMAT), "title": _NEW_TITLE, "games": list(games)}
        loaded = self.load()
        alike = {key: str(getattr(loaded.manifest, key)) for key in ("format", "title", "accent", "language")}
        return alike | {"words": dict(next(iter(loaded.games.values())).game.words) or None}

    def prepare(self, path: Path) -> None:
        """Makes sure that there is a project, and that the path is in it."""
        if not self.owns(path):
            raise UsageError(f"{shown(path)} is a link or lies outside the project, so the desk does not write it.")
        if not is_project(self.home) and path != self.manifest:
            self.save(self.manifest, self.manifest_opening())

    def save(self, path: Path, changes: Changes, version: str = "") -> None:
        """Changes that version of a file, or with no version, makes a new file."""
        with writing_in(self.home):
            check_unchanged(path, version)
            text = edited(path, changes)
            self.prepare(path)
            write_whole(path, text, version)
