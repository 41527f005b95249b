"""Runs each form's action in a process of its own, so that it can be cancelled at any moment and holds up no page."""

import asyncio
import sys
import traceback
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import suppress
from functools import cache, partial
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Lock, Thread

from dicepress.layout.tasks import warm_up
from dicepress.pipeline.workers import Workers
from dicepress.problems import ContentError, MachineError, UsageError
from dicepress.web.builder import Request
from dicepress.web.desk.club import Club
from dicepress.web.desk.forms import Answer, Form, Upload, answer_to

Action = Callable[[Club, Form], Answer]

_SECONDS_BETWEEN_REPORTS = 0.25
_MOST_AT_ONCE = 4
_PROGRESS = ".progress"
_clubs: list[Club] = []
"""In a job's process: its one club, which keeps the project that was last read."""


@cache
def _layout_workers() -> Workers:
    return Workers()


def _club(request: Request) -> Club:
    if not _clubs:
        _clubs.append(Club(request))
        _clubs[0].workers = _layout_workers()
    return _clubs[0]


def _get_ready(request: Request, *_imported: object) -> None:
    """Does the slow starting while the form is being filled in."""
    _layout_workers().warm_up(warm_up)
    with suppress(ContentError, UsageError):
        _club(request).project()


def _act(request: Request, action: Action, form: Form, folder: Path) -> Answer:
    def report(done: int, total: int) -> None:
        with suppress(OSError):
            (folder / _PROGRESS).write_text(f"{done} {total}")

    club = _club(request)
    club.progress = report
    try:
        return answer_to(form, partial(action, club, form))
    except Exception as error:
        traceback.print_exception(error)
        return Answer(
            mistakes=[("", f"Dicepress itself failed ({type(error).__name__}). The terminal has the details.")]
        )


class Jobs:
    """One process is kept ready, with the project read and the typesetter loaded."""

    def __init__(self, request: Request, actions: object) -> None:
        """`actions` holds the functions that jobs will run, which the process then imports ahead."""
        self._request, self._actions = request, actions
        self._lock, self._closed = Lock(), False
        self._idle: Workers | None = None
        self._busy: set[Workers] = set()
        self._stopping: list[Thread] = []
        # A job's process is killed with its workers' locks still open. loky's tracker removes them, and need not warn.
        sys.warnoptions.append("ignore:resource_tracker")

    def get_ready(self) -> None:
        with self._lock:
            if not (self._idle or self._busy or self._closed):
                self._idle = Workers(1)
                self._idle.warm_up(partial(_get_ready, self._request, self._actions))

    async def run(
        self, action: Action, values: Mapping[str, str], uploads: Mapping[str, Upload]
    ) -> AsyncIterator[Answer | list[int]]:
        """Gives how much is done of how much, again and again, and then the answer. Leaving early stops the work."""
        if len(self._busy) >= _MOST_AT_ONCE:
            yield Answer(mistakes=[("", "The desk is busy in other tabs. Wait for one of them, or cancel it.")])
            return
        with self._lock:
            process, self._idle = self._idle or Workers(1), None
            self._busy.add(process)
        temporary = TemporaryDirectory(prefix="dicepress-", ignore_cleanup_errors=True)
        folder = Path(temporary.name)
        job = process.submit(_act, self._request, action, Form(values, uploads, folder), folder)
        waiting = asyncio.wrap_future(job)
        try:
            while not (await asyncio.wait([waiting], timeout=_SECONDS_BETWEEN_REPORTS))[0]:
                yield _progress(folder)
        finally:
            self._release(process, temporary, finished=job.done())
            waiting.cancel()
        try:
            yield waiting.result()
        except MachineError as error:
            yield Answer(mistakes=[("", str(error))])

    def _release(self, process: Workers, temporary: TemporaryDirectory[str], finished: bool) -> None:
        def stop() -> None:
            with temporary:  # A cancelled job goes on writing in its folder until its process has gone.
                process.close()

        with self._lock:
            self._busy.discard(process)
            if finished and not self._idle and not self._closed:
                self._idle = process
                temporary.cleanup()
                return
            self._stopping.append(Thread(target=stop))
            self._stopping[-1].start()
        self.get_ready()

    def close(self) -> None:
        with self._lock:
            self._closed, processes = True, [*self._busy, *filter(None, [self._idle])]
        for process in processes:
            process.close()
        for thread in self._stopping:
            thread.join()


def _progress(folder: Path) -> list[int]:
    with suppress(OSError):
        return list(map(int, (folder / _PROGRESS).read_text().split()))
    return []
