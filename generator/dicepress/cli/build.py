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
    from dicepress.publish import Progress

_ONLY = "Build just this: a file's name without .pdf, or a game's id. May be repeated."
_SECONDS_BETWEEN_LINES = 5


def build(
    project: options.ProjectArgument = None,
    out: options.Out = Path("build"),
    only: Annotated[list[str] | None, typer.Option("--only", metavar="NAME", help=_ONLY)] = None,
    paper: options.Paper = "a4",
    mono: options.Mono = False,
    large: options.Large = False,
    changes: options.Changes = None,
    house: options.House = None,
    booklet: Annotated[bool, typer.Option("--booklet", help="Also impose each book for folding and stapling.")] = False,
    flip: Annotated[
        Literal["short", "long"],
        typer.Option("--flip", case_sensitive=False, help="The edge on which your printer turns a booklet's sheets."),
    ] = "short",
    no_duplex: Annotated[bool, typer.Option("--no-duplex", help="Write booklets as fronts and backs.")] = False,
    print_shop: Annotated[bool, typer.Option("--print-shop", help="Also write each book with bleed and trim.")] = False,
) -> None:
    """Make the books, sheets, forms and handouts as PDFs."""
    from dicepress import publish
    from dicepress.documents.plan import Settings
    from dicepress.resolved import open_project

    settings = Settings(paper, mono, large)
    finishing = publish.Finishing(booklet, flip, not no_duplex, print_shop)
    loaded = open_project(project, house or (), changes or ())
    with showing_progress() as progress:
        paths = publish.build(loaded, out, only=only or (), settings=settings, finishing=finishing, progress=progress)
    for path in paths:
        print(path)
    for line in finishing.advice(paths, settings):
        print(line)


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
