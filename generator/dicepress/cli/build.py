"""`dicepress build`."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from dicepress.cli import options
from dicepress.cli.progress import session_in, tell_of

_ONLY = "Build just this: a file's name without .pdf, or a game's id. May be repeated."
_REVERSE_BACKS = "For a one-sided printer: the file of a booklet's backs starts with the last sheet."
_SHOP = "Also write an interior and a cover of each book, to this print shop's measures."
_SPINE = "The width of the spine, if the shop quotes one of its own."


def build(
    project: options.ProjectArgument = None,
    out: options.Out = Path("build"),
    only: Annotated[list[str] | None, typer.Option("--only", metavar="NAME", help=_ONLY)] = None,
    paper: options.Paper = None,
    theme: options.Theme = None,
    page: options.Page = None,
    mono: options.Mono = None,
    large: options.Large = None,
    changes: options.Changes = None,
    house: options.House = None,
    booklet: Annotated[bool | None, typer.Option(help="Also impose each book for folding and stapling.")] = None,
    flip: Annotated[
        Literal["short", "long"] | None,
        typer.Option("--flip", case_sensitive=False, help="The edge on which your printer turns booklets and cards."),
    ] = None,
    duplex: options.Duplex = None,
    reverse_backs: Annotated[bool | None, typer.Option(help=_REVERSE_BACKS)] = None,
    print_shop: Annotated[bool | None, typer.Option(help="Also write each book as it is, with bleed and trim.")] = None,
    shop: Annotated[str | None, typer.Option("--shop", metavar="lulu|mixam", help=_SHOP)] = None,
    spine: Annotated[float | None, typer.Option("--spine", metavar="MM", help=_SPINE)] = None,
) -> None:
    """Make the books, sheets, forms and handouts as PDFs."""
    with session_in(out) as session:
        from dicepress.pipeline import building
        from dicepress.pipeline.choices import Choices
        from dicepress.resolved import open_project

        loaded = open_project(project, house or (), changes or (), cache=session.cache)
        choices = Choices(
            paper, mono, large, booklet, flip, duplex, print_shop, theme, page, reverse_backs, shop, spine
        )
        built = building.build(session, loaded, out, only or (), choices)
    tell_of([*built.paths, *built.advice], built.notes)
