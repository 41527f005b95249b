"""`dicepress league`."""

import json
from pathlib import Path
from typing import Annotated

import typer

from dicepress.cli import options
from dicepress.cli.progress import session_in, tell_of


def league(
    name: Annotated[str, typer.Argument(metavar="ID", help="The name of its file in leagues/.", show_default=False)],
    out: options.Out = Path("build"),
    paper: options.Paper = None,
    mono: options.Mono = None,
    large: options.Large = None,
    duplex: options.Duplex = None,
    project: options.ProjectOption = None,
    changes: options.Changes = None,
    house: options.House = None,
    as_json: options.Json = False,
) -> None:
    """Print a league's fixtures, results, table and title odds, and each round's handouts."""
    from dicepress.api import Compendium
    from dicepress.resolved import ResolvedProject, open_project

    opened = ResolvedProject(open_project(project, house or (), changes or ()))
    if as_json:
        return print(json.dumps(Compendium(opened).league(name)))
    from dicepress.pipeline.building import build
    from dicepress.pipeline.choices import Choices

    only = [f"leagues/{opened.league(name).loaded.id}"]
    with session_in(out) as session:
        built = build(session, opened.loaded, out, only, Choices(paper, mono, large, booklet=False, duplex=duplex))
    tell_of([*built.paths, *built.advice], built.notes)
