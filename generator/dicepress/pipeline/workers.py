"""Worker processes, one for each core, each started when it is first needed."""

import gc
import os
import pickle
import shutil
import signal
import threading
import weakref
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import lru_cache
from math import inf
from multiprocessing.connection import Connection, Pipe
from pathlib import Path
from queue import Empty, LifoQueue
from secrets import token_hex
from tempfile import gettempdir
from typing import Any, Self, TypeVar

from dicepress.problems import MachineError

T = TypeVar("T")

_MOST_WORKERS = 16
_SECONDS_TO_FREE_LOCKS = 0.5
_TASKS_PER_WORKER = 400
"""WeasyPrint leaks a little with each line of text, so a worker is replaced after this many tasks."""


@lru_cache(maxsize=1)
def unpickled(packed: bytes) -> Any:
    """In a worker, for what comes with every task of a run: its rules are then compiled only once."""
    return pickle.loads(packed)


class _Worker:
    """loky, unlike the standard library, does not run the caller's script again in each new process."""

    def __init__(self) -> None:
        from loky import ProcessPoolExecutor

        self.tasks = 0
        self._folder = Path(gettempdir(), f"dicepress-{token_hex(8)}")
        # This also runs as Python ends, in case Ctrl+C came while the workers were being stopped.
        self._remove_folder = weakref.finalize(self, shutil.rmtree, self._folder, ignore_errors=True)
        self._lifeline, self._held = Pipe(duplex=False)
        start = {"initializer": _start, "initargs": (self._lifeline, self._folder)}
        self.process = ProcessPoolExecutor(1, env=dict.fromkeys(("TMPDIR", "TEMP", "TMP"), str(self._folder)), **start)

    def stop(self) -> None:
        # loky's feeding thread may be the one to free its locks. If Python ends just then, a warning is printed.
        feeder = self.process._call_queue._thread
        self.process.shutdown(kill_workers=True)
        if feeder:
            feeder.join(_SECONDS_TO_FREE_LOCKS)
        self._lifeline.close()
        self._held.close()
        self._remove_folder()


def _start(lifeline: Connection, folder: Path) -> None:
    from loky import process_executor

    def follow_parent() -> None:
        """Nothing is ever sent, so this returns only if the parent is killed before it can clear up."""
        lifeline.poll(None)
        shutil.rmtree(folder, ignore_errors=True)
        os._exit(1)

    folder.mkdir(0o700)  # If the parent made it, and was killed before this process began, it would be left.
    threading.Thread(target=follow_parent, daemon=True).start()
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # Layout makes millions of objects and little garbage. Looking for it as often as Python does wastes much time.
    gc.set_threshold(200_000, 2, 2)
    process_executor._MEMORY_LEAK_CHECK_DELAY = inf  # Or loky looks for it once a second.


class Workers:
    """Each has a temporary folder of its own, which goes when it does."""

    def __init__(self, count: int | None = None) -> None:
        cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
        self.count = count or min(cores or 1, _MOST_WORKERS)
        self._threads = ThreadPoolExecutor(self.count)
        self._idle: LifoQueue[_Worker] = LifoQueue()
        self._all: set[_Worker] = set()
        self._lock, self._closed = threading.Lock(), False

    def warm_up(self, task: Callable[[], None], count: int = 1) -> None:
        """Starts so many workers on a task while the caller is busy. The next tasks go to those workers."""
        for _ in range(count):
            worker = self._hire()
            worker.process.submit(task)
            self._idle.put(worker)

    def submit(self, function: Callable[..., T], *arguments: object) -> Future[T]:
        return self._threads.submit(self._run, function, arguments)

    def _hire(self) -> _Worker:
        with self._lock:
            if self._closed:
                raise MachineError("The build was stopped.")
            self._all.add(worker := _Worker())
        return worker

    def _dismiss(self, worker: _Worker) -> None:
        with self._lock:
            if worker in self._all:
                self._all.remove(worker)
                worker.stop()

    def _run(self, function: Callable[..., Any], arguments: tuple[object, ...]) -> Any:
        from loky import BrokenProcessPool

        try:
            worker = self._idle.get_nowait()
        except Empty:
            worker = self._hire()
        worker.tasks += 1
        try:
            return worker.process.submit(function, *arguments).result()
        except BrokenProcessPool:
            worker.tasks = _TASKS_PER_WORKER
            raise MachineError("A worker process was stopped, perhaps for want of memory. Try again.") from None
        finally:
            (self._idle.put if worker.tasks < _TASKS_PER_WORKER else self._dismiss)(worker)

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)
        with self._lock:  # A worker that is being hired just now must be stopped too.
            self._closed, hired = True, list(self._all)
        for worker in hired:
            self._dismiss(worker)
        self._threads.shutdown()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
