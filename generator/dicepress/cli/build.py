"""`dicepress build`."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from dicepress.cli import options

if TYPE_CHECKING:
    from dicepress.pipeline.session import Progress, Session

_ONLY = "Build just this: a file's name without .pdf, or a game's id. May be repeated."
_SECONDS_BETWEEN_LINES = 5


def build(
    project: options.ProjectArgument = None,
    out: options.Out = Path("build"),
    only: Annotated[list[str] | None, typer.Option("--only", metavar="NAME", help=_ONLY)] = None,
    paper: options.Paper = None,
    mono: options.Mono = None,
    large: options.Large = None,
    changes: options.Changes = None,
    house: options.House = None,
    booklet: Annotated[bool | None, typer.Option(help="Also impose each book for folding and stapling.")] = None,
    flip: Annotated[
        Literal["short", "long"] | None,
        typer.Option("--flip", case_sensitive=False, help="The edge on which your printer turns a booklet's sheets."),
    ] = None,
    duplex: options.Duplex = None,
    print_shop: Annotated[bool | None, typer.Option(help="Also write each book with bleed and trim.")] = None,
) -> None:
    """Make the books, sheets, forms and handouts as PDFs."""
    with session_in(out) as session:
        from dicepress.pipeline import building
        from dicepress.pipeline.choices import Choices
        from dicepress.resolved import open_project

        loaded = open_project(project, house or (), changes or (), cache=session.cache)
        choices = Choices(paper, mono, large, booklet, flip, duplex, print_shop)
        built = building.build(session, loaded, out, only or (), choices)
    print(*built.paths, *built.advice, sep="\n")
    for note in built.notes:
        print(note, file=sys.stderr)


@contextmanager
def session_in(out: Path) -> Iterator["Session"]:
    """A worker loads WeasyPrint while this process loads the rest of Dicepress."""
    from dicepress.layout.tasks import warm_up
    from dicepress.pipeline.workers import Workers

    with Workers() as workers, showing_progress() as progress:
        workers.warm_up(warm_up)
        from dicepress.pipeline.session import Session

        with Session(out, workers, progress) as session:
            yield session


@contextmanager
def showing_progress() -> Iterator[Callable[["Progress"], None]]:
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
