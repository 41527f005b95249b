"""A quick first sight of an edited publication. The full build always follows, and has the last word."""

from collections.abc import Callable
from pathlib import Path

import dicepress.cache
from dicepress.documents import catalogue
from dicepress.documents.plan import Publication, Settings
from dicepress.model import Project
from dicepress.publish import Finishing, Pool
from dicepress.publish.cache import FOLDER, Cache
from dicepress.publish.output import explaining
from dicepress.publish.run import Run
from dicepress.publish.tasks import fetch
from dicepress.resolved import ResolvedGame, ResolvedProject


class Prover:
    """Checks only what the publication prints, keeps the records of unedited games, and replaces no output."""

    def __init__(self, out: Path, settings: Settings) -> None:
        self._out, self._settings = out, settings
        self._store = Cache(out.absolute() / FOLDER)
        self._games: dict[str, ResolvedGame] = {}

    def prepare(self, project: Project, name: str) -> None:
        """Works out the records before the first edit comes."""
        if not self._games:
            self._compose(project, name)

    def proof(self, project: Project, name: str, pool: Pool, progress: Callable[[object], None]) -> bytes:
        publication = self._compose(project, name)
        run = Run(self._store, pool, self._settings.paper, Finishing().flip, progress, project.files)
        with explaining(self._out):
            return fetch(self._store, run.finish([run.publish(publication, [""])])[f"{name}.pdf"])

    def _compose(self, project: Project, name: str) -> Publication:
        desk = ResolvedProject(project, dicepress.cache.Cache(self._store.folder))
        for game in self._games.values():
            # A figure cited from the edited game stays as it was until the full build replaces the proof.
            if game.loaded == project.games.get(game.id):
                game.project, desk.games[game.id] = desk, game
        self._games = desk.games
        publication = catalogue(desk, self._settings)[name]()
        desk.cache.save()
        return publication
