"""The subcommands, put together for typer."""

import importlib
from typing import Annotated

import typer

_COMMANDS = {
    "build": "build.build",
    "check": "project.check",
    "odds": "dice.odds",
    "roll": "dice.roll",
    "match": "matches.match",
    "cards": "cards.cards",
    "simulate": "matches.simulate",
    "league": "league.league",
    "new": "project.new",
    "import": "importing.import_tables",
    "export": "export.export",
    "serve": "serve.serve",
    "schema": "project.schema",
}


def _version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"dicepress {version('dicepress')}")
        raise typer.Exit


def _overview(
    version: Annotated[
        bool, typer.Option("--version", callback=_version, is_eager=True, help="Print the version.")
    ] = False,
) -> None:
    """Print tabletop rules, written once in YAML, as books, sheets, forms and handouts with verified odds."""


def application(first: str) -> typer.Typer:
    app = typer.Typer(add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False, rich_markup_mode=None)
    app.callback()(_overview)
    # Setting up a command takes time, so the others are left out when one is named.
    for name in [first] if first in _COMMANDS else _COMMANDS:
        module, function = _COMMANDS[name].split(".")
        command = getattr(importlib.import_module(f"dicepress.cli.{module}"), function)
        # An expression may start with a minus sign.
        app.command(name, context_settings={"ignore_unknown_options": name in ("odds", "roll")})(command)
    return app
