"""A build session: the cache, the workers, and what can be kept from one version of a project to the next."""

import asyncio
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path
from typing import Any, NamedTuple, Self, TypeVar

from dicepress.cache import FOLDER, Cache
from dicepress.layout.typesetter import Typesetter
from dicepress.model import Project
from dicepress.pipeline.unprintable import with_exact_places
from dicepress.pipeline.workers import Workers
from dicepress.problems import ContentError
from dicepress.publications.printing import Printing
from dicepress.render.looks import Looks
from dicepress.render.theme import Settings
from dicepress.resolved import ResolvedProject
from dicepress.resolved.slow_blocks import slow_blocks, work_out_blocks

T = TypeVar("T")

_FEW_SLOW_BLOCKS = 2
"""So few are worked out sooner here than a worker could read the game."""
_SECONDS_BETWEEN_CHECKS = 0.02


class Progress(NamedTuple):
    done: int
    total: int
    """The workers' tasks so far. It grows as the build finds more."""

    def __str__(self) -> str:
        return f"Working out odds and laying out pages ({self.done} of {self.total})"


class Interrupted(Exception):
    """There is now something more pressing to do."""


class Session:
    def __init__(
        self, out: Path | None, workers: Workers | None = None, progress: Callable[[Progress], None] | None = None
    ) -> None:
        """The cache is kept under `out`, if given. Workers that are passed in are left running."""
        self._closing = ExitStack()
        self.workers = workers or self._closing.enter_context(Workers())
        self.cache = Cache(out.absolute() / FOLDER if out else None)
        self._closing.callback(self.cache.close)
        self.typesetter = Typesetter(self.cache, self.in_worker)
        self._progress, self._done, self._total = progress, 0, 0
        self._project: ResolvedProject | None = None
        self._looks: Looks | None = None
        self._chapters: dict[Any, Any] = {}
        self._indexes: dict[Any, Any] = {}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._closing.close()

    def in_worker(self, function: Callable[..., T], *arguments: object) -> "asyncio.Future[T]":
        def note_done(task: "asyncio.Future[T]") -> None:
            self._done += 1
            if self._progress and not task.cancelled() and not task.exception():
                self._progress(Progress(self._done, self._total))

        self._total += 1
        task = asyncio.wrap_future(self.workers.submit(function, *arguments))
        task.add_done_callback(note_done)
        return task

    def resolve(
        self, loaded: Project, quick: bool = False, proofing: bool = False, with_odds: bool = False
    ) -> ResolvedProject:
        """It takes over what it can from the last one. The options are those of ResolvedProject."""
        self._project = ResolvedProject(loaded, self.cache, proofing, quick, self._project, with_odds)
        return self._project

    def printing(self, project: ResolvedProject, settings: Settings) -> Printing:
        """All that publications are made with. Each game is checked once, when one of them first asks."""
        checks: dict[str, asyncio.Future[str]] = {}

        def checked(game: str) -> Awaitable[str]:
            if game not in checks:
                checks[game] = asyncio.ensure_future(self._check(project, game))
            return checks[game]

        self._looks = Looks(project, settings, self.cache, self._looks)
        return Printing(project, self._looks, self.typesetter, self.cache, checked, self._chapters, self._indexes)

    async def _check(self, project: ResolvedProject, game: str) -> str:
        """Gives the digest of the game's inputs. Workers find its odds first, so the check meets them in the cache."""
        waits = project.with_odds or not project.quick
        slow = slow_blocks(project.game(game)) if waits and self.workers.count > 1 else []
        # A balance plays thousands of matches, unless it is only being tried.
        # Tables of odds go together, since they share their workings.
        balances = [it for it in slow if it in project.game(game).game.section("balances") and not project.proofing]
        if project.quick:
            slow, balances = [it for it in slow if it not in balances], []
        if balances or len(slow) > _FEW_SLOW_BLOCKS:
            self.cache.save()
            batches = filter(None, [*([it] for it in balances), [it for it in slow if it not in balances]])
            tasks = (self.in_worker(work_out_blocks, project, game, batch) for batch in batches)
            for entries in await asyncio.gather(*tasks):
                self.cache.unsaved |= entries
        return project.digest(game)

    def run(self, job: Awaitable[T], project: Project, interrupted: Callable[[], bool] | None = None) -> T:
        """Runs a job to its end, or until `interrupted` is true, when it raises Interrupted."""

        async def watched() -> T:
            task = asyncio.ensure_future(job)
            while interrupted and not (await asyncio.wait([task], timeout=_SECONDS_BETWEEN_CHECKS))[0]:
                if interrupted():
                    raise Interrupted
            return await task

        try:
            return _run_to_end(watched())
        except ContentError as error:
            raise with_exact_places(error, project) from None
        finally:
            self.typesetter.forget_orders()
            self.cache.save()


def _run_to_end(job: Awaitable[T]) -> T:
    def run() -> T:
        # Unlike asyncio.run, this lets Ctrl+C stop a long calculation at once.
        with asyncio.Runner(loop_factory=asyncio.new_event_loop) as runner:
            runner.get_loop().set_exception_handler(lambda *_: None)  # Only the first failure is worth telling.
            return runner.get_loop().run_until_complete(job)

    try:
        asyncio.get_running_loop()
    except RuntimeError:
        pass
    else:
        with ThreadPoolExecutor(1) as thread:  # A notebook has a loop of its own running in this thread.
            return thread.submit(run).result()
    return run()
