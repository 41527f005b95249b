"""Building a project: skip what is as it was, check the content, print the rest, and deliver it all together."""

import json
from collections.abc import Callable, Iterable, Sequence
from contextlib import ExitStack, suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import dicepress.cache
from dicepress import bundled
from dicepress.documents.plan import Settings
from dicepress.problems import ContentError
from dicepress.publish.cache import FOLDER, Cache, digest, digest_folder, program_version
from dicepress.publish.finishing import Finishing
from dicepress.publish.front_page import front_page
from dicepress.publish.odds_ahead import work_out_odds
from dicepress.publish.output import deliver, explaining
from dicepress.publish.pool import Pool
from dicepress.publish.run import Job, Progress, Run
from dicepress.publish.selection import select
from dicepress.publish.tasks import fetch
from dicepress.publish.trial_sheet import TRIAL_SHEET, trial_sheet

if TYPE_CHECKING:
    from dicepress.model import Project
    from dicepress.resolved import ResolvedProject


def build(
    project: "Project",
    out: Path | str = "build",
    *,
    only: Sequence[str] = (),
    settings: Settings = Settings(),  # noqa: B008
    finishing: Finishing = Finishing(),  # noqa: B008
    progress: Callable[[Progress], None] | None = None,
    pool: Pool | None = None,
) -> list[Path]:
    """Brings the project's publications in `out` up to date, and gives their paths.

    `only` takes output names, such as `compendium` or `GAME/rulebook`, and games' ids. A mistake in the content raises
    ContentError and leaves every file as it was.
    """
    from dicepress.documents import catalogue
    from dicepress.editions import keep_editions
    from dicepress.resolved import ResolvedProject

    out = Path(out)
    store = Cache(out.absolute() / FOLDER)
    desk = ResolvedProject(project, dicepress.cache.Cache(store.folder))
    makers = {**catalogue(desk, settings)}
    orders, with_front_page = select(makers, project.fanzines, [only] if isinstance(only, str) else only, finishing)
    makers[TRIAL_SHEET] = partial(trial_sheet, settings.paper, finishing)
    with explaining(out), ExitStack() as stack:
        pool = pool or stack.enter_context(Pool())
        run = Run(store, pool, settings.paper, finishing.flip, progress, project.files)
        ledger = _Ledger(
            run, desk, None if with_front_page else _games(project, orders), _fingerprint(project, settings, finishing)
        )

        def publish(name: str) -> Job:
            publication = makers[name]()
            return run.publish(publication, orders[name].forms(publication.kind, finishing))

        made = run.finish([ledger.job((name, orders[name]), partial(publish, name)) for name in orders])
        if with_front_page:
            made |= run.finish([ledger.job(made, partial(front_page, run, made, desk, settings))])
        keep_editions(desk, _games(project, orders))
        paths = deliver(((name, fetch(store, key)) for name, key in made.items()), out)
        store.prune()
        return paths


def _games(project: "Project", names: Iterable[str]) -> list[str] | None:
    """The games that these publications print, or None if the fanzines must be checked too."""
    owners = dict.fromkeys(name.partition("/")[0] for name in names if name != TRIAL_SHEET)
    if owners.keys() & project.fanzines.keys():
        return None
    return list(owners if owners.keys() <= project.games.keys() else project.games)


def _fingerprint(project: "Project", settings: Settings, finishing: Finishing) -> str:
    """Stands for every input but figures, pictures and fonts, which are known only once the content is checked."""
    templates = [digest_folder(folder) for folder in (bundled.TEMPLATES, project.folder / "templates")]
    return digest(program_version(), project, templates, settings, finishing)


class _Ledger:
    """Notes what each set of inputs gave, so that a build with nothing changed need work nothing out."""

    def __init__(self, run: Run, desk: "ResolvedProject", games: list[str] | None, fingerprint: str) -> None:
        self._run, self._desk, self._games, self._fingerprint = run, desk, games, fingerprint
        self._checked = False

    def job(self, wanted: object, start: Callable[[], Job]) -> Job:
        """The files that were last made from these very inputs, or else a check of the content and a new job."""
        key = digest(self._fingerprint, wanted)
        made = self._recall(key)
        if not made and not self._checked:
            self._check()

        def steps() -> Job:
            if made:
                return made
            fresh = yield from start()
            self._run.store.put(key, json.dumps([fresh, self._inputs()]).encode())
            return fresh

        return steps()

    def _recall(self, key: str) -> dict[str, str]:
        made, inputs = json.loads(self._run.store.get(key) or "[{}, {}]")
        with suppress(ContentError):
            same = all(self._state(Path(path)) == state for path, state in inputs.items())
            if same and all(self._run.store.get(file) is not None for file in made.values()):
                return dict(made)
        return {}

    def _check(self) -> None:
        run, desk = self._run, self._desk
        run.pool.warm()
        if run.progress:
            run.progress(Progress(0, 0, "Checking the rules and odds"))
        run.finish([work_out_odds(run, desk, desk.games if self._games is None else self._games)])
        desk.check(self._games)
        self._checked = True
        self._inputs()  # Read before they are printed, so that one saved during the build counts as changed.

    def _inputs(self) -> dict[str, str]:
        return {str(path.absolute()): self._state(path) for path in self._desk.named}

    def _state(self, path: Path) -> str:
        return digest(str(path.resolve()), self._run.file_digest(path))
