"""`dicepress new`, `check` and `schema`: the commands that help to write a project, and make no PDF."""

from pathlib import Path
from typing import Annotated

import typer

from dicepress.cli.options import Changes, House, ProjectArgument


def new(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="Where to put it.", show_default=False)],
    game: Annotated[str | None, typer.Option("--from", metavar="GAME", help="Start from a bundled game.")] = None,
) -> None:
    """Start a project with a small working game in it. Nothing is ever overwritten."""
    from dicepress.exchange.scaffold import new_project

    for path in new_project(folder, game):
        print(path)
    name = f'"{folder}"' if " " in str(folder) else folder
    print(f"\nNext: 'dicepress build {name}' prints it; 'dicepress serve {name}' shows the pages as you edit.")


def check(project: ProjectArgument = None, changes: Changes = None, house: House = None) -> None:
    """Report every mistake in a project, and recompute its claims."""
    from dicepress import bundled
    from dicepress.pipeline.proofreading import proofread
    from dicepress.resolved import open_project

    opened = open_project(project, house or (), changes or ())
    proofread(opened)
    for name, game in opened.games.items():
        sections = ("rules", "tables", "procedures", "examples", "claims", "teams")
        counts = {section: len(getattr(game.game, section)) for section in sections}
        print(f"{name}: " + ", ".join(f"{n} {what[:-1] if n == 1 else what}" for what, n in counts.items() if n))
        for note in game.notes:
            print(f"  {note}")
    print(*opened.notes, "No mistakes found.", sep="\n")
    if project is None and not house and opened.folder == bundled.CONTENT:
        print("This folder is no project, so those are the bundled games. Name a project, or a file with --house.")


def schema() -> None:
    """Print the JSON Schema with which editors complete and check a project's YAML."""
    from dicepress.exchange.schema import schema_text

    print(schema_text(), end="")
