"""`dicepress cards`."""

from pathlib import Path
from typing import Annotated

import typer

from dicepress.cli import options
from dicepress.cli.progress import session_in, tell_of


def cards(
    game: options.GameArgument,
    decks: Annotated[list[str] | None, typer.Argument(help="Decks' ids. Left out: all of them.")] = None,
    project: options.ProjectOption = None,
    out: options.Out = Path("build"),
    mono: options.Mono = None,
    changes: options.Changes = None,
    house: options.House = None,
) -> None:
    """Save one PNG a card, with bleed, for a card printer. `build` makes the sheets to print at home."""
    with session_in(out) as session:
        from dicepress.pipeline.card_pictures import save_cards
        from dicepress.pipeline.choices import Choices
        from dicepress.resolved import open_project

        opened = session.resolve(open_project(project, house or (), changes or (), cache=session.cache))
        delivery = save_cards(session, opened, game, decks or (), out, Choices(mono=mono))
    tell_of(delivery.paths, delivery.notes)
