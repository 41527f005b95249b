"""A build session that shows how far it has got, and the report of what it wrote."""

import sys
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from dicepress.pipeline.session import Progress, Session

_SECONDS_BETWEEN_LINES = 5


@contextmanager
def session_in(out: Path) -> Iterator["Session"]:
    """A worker loads WeasyPrint while this process loads the rest of Dicepress."""
    from dicepress.layout.tasks import warm_up
    from dicepress.pipeline.workers import Workers

    with Workers() as workers, _showing_progress() as progress:
        workers.warm_up(warm_up)
        from dicepress.pipeline.session import Session

        with Session(out, workers, progress) as session:
            yield session


def tell_of(written: Iterable[object], notes: Iterable[str]) -> None:
    """The paths of files, and any advice on printing them, go to stdout. Notes go to stderr."""
    print(*written, sep="\n")
    sys.stderr.writelines(f"{note}\n" for note in notes)


@contextmanager
def _showing_progress() -> Iterator[Callable[["Progress"], None]]:
    """A bar on a terminal; elsewhere, a line every few seconds. Both go to stderr."""
    if not sys.stderr.isatty():
        yield _lines()
        return
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TextColumn, TimeElapsedColumn

    columns = BarColumn(), TimeElapsedColumn(), TextColumn("{task.description}", markup=False)
    with Progress(*columns, console=Console(stderr=True), transient=True, refresh_per_second=4) as bar:
        task = bar.add_task("", total=None)
        yield lambda now: bar.update(task, completed=now.done, total=now.total or None, description=str(now))


def _lines() -> Callable[["Progress"], None]:
    due = 0.0

    def show(now: "Progress") -> None:
        nonlocal due
        if time.monotonic() >= due:
            due = time.monotonic() + _SECONDS_BETWEEN_LINES
            print(now, file=sys.stderr)

    return show
