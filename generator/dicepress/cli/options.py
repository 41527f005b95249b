"""Arguments and options that several commands share."""

from pathlib import Path
from typing import Annotated, Literal

import typer

_WHERE = "The project's folder. Left out: the current one if it is a project, else the bundled games."

ProjectArgument = Annotated[Path | None, typer.Argument(help=_WHERE, show_default=False)]
ProjectOption = Annotated[Path | None, typer.Option("--project", metavar="DIR", help=_WHERE)]
Expr = Annotated[
    list[str], typer.Argument(metavar="EXPR", help='Dice such as 3d6, or a call such as "attack(skill=12)".')
]
GameArgument = Annotated[str, typer.Argument(help="The game's id.", show_default=False)]
GameOption = Annotated[str | None, typer.Option("--game", metavar="GAME", help="The game whose rules to use.")]
Changes = Annotated[
    list[str] | None, typer.Option("--set", metavar="GAME.VALUE=X", help="Change a value or switch. May be repeated.")
]
House = Annotated[
    list[Path] | None, typer.Option("--house", metavar="FILE", help="A file of house rules or teams. May be repeated.")
]
Json = Annotated[bool, typer.Option("--json", help="Print JSON.")]
Seed = Annotated[int | None, typer.Option("--seed", metavar="N", min=0, help="The same seed gives the same dice.")]
Out = Annotated[Path, typer.Option("--out", metavar="DIR", help="Where to write.")]
Paper = Annotated[
    Literal["a4", "letter"] | None,
    typer.Option("--paper", case_sensitive=False, help="a4: A4 sheets, A5 books. letter: Letter and half-letter."),
]
Theme = Annotated[
    str | None, typer.Option("--theme", metavar="NAME", help="classic, zine, legible, or a folder of the project.")
]
Page = Annotated[
    str | None,
    typer.Option("--page", metavar="SIZE", help="Of books: a4, a5, a6, letter, half-letter, 6x9in and so on."),
]
Mono = Annotated[bool | None, typer.Option("--mono/--no-mono", help="Black only, and light on ink.")]
Large = Annotated[bool | None, typer.Option("--large/--no-large", help="Large print.")]
Duplex = Annotated[bool | None, typer.Option("--duplex/--no-duplex", help="Whether your printer prints both sides.")]
MatchOptions = Annotated[
    list[str] | None, typer.Option("--option", metavar="NAME=CHOICE", help="A tactic or variant. May be repeated.")
]
Teams = Annotated[
    list[str] | None,
    typer.Option(
        "--team", metavar="ID|FILE", help="A team to play: an id, a file, or FILE:NAME. Give it twice for both sides."
    ),
]
