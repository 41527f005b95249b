"""Adds imported tables to a game in a file of their own, leaving everything that is there as it was."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from dicepress.exchange.saving import add_file
from dicepress.exchange.scaffold import is_unused, new_empty_game
from dicepress.exchange.yaml_output import as_yaml, table_ids
from dicepress.loading import load_project
from dicepress.model import LoadedGame, Project, Table
from dicepress.model.table_rows import read_table
from dicepress.problems import ContentError, UsageError


class Added(NamedTuple):
    file: Path | None
    """None if the game had every table already."""
    ids: dict[str, Table]
    repeated: list[Table]


def add_tables(tables: Sequence[Table], folder: Path, name: str, game: str | None = None) -> Added:
    """Writes `name.yaml`, or the next free name, in the project's game. A new or empty folder becomes a game."""
    if is_unused(folder):
        new_empty_game(folder)
    project = load_project(folder)
    loaded = _own_game(project, game)
    held = set(map(_substance, loaded.original.tables.values()))
    fresh = [table for table in tables if _substance(table) not in held]
    repeated = [table for table in tables if _substance(table) in held]
    if not fresh:
        return Added(None, {}, repeated)
    ids = table_ids(fresh, {*loaded.game.blocks(), *loaded.game.values, *loaded.game.procedures, *loaded.game.rulings})
    path = add_file(project.folder, loaded.folder, name, as_yaml(fresh, ids))
    try:
        load_project(folder)
    except ContentError:
        path.unlink()
        raise
    return Added(path, dict(zip(ids, fresh, strict=True)), repeated)


def _own_game(project: Project, name: str | None) -> LoadedGame:
    own = [game for game in project.games.values() if game.folder.is_relative_to(project.folder)]
    if name is not None:
        if (chosen := project.game(name)) in own:
            return chosen
        raise UsageError(
            f"'{name}' is a bundled game. Copy it into the project with 'dicepress new DIR --from {name}'."
        )
    if not own:
        raise UsageError("The project has no game of its own. Name a new folder inside it with --into.")
    if len(own) > 1:
        raise UsageError(f"Say which game the tables are for with --game: {', '.join(game.id for game in own)}.")
    return own[0]


def _substance(table: Table) -> object:
    """What a table says, however its YAML spells it."""
    parsed = read_table(table.title, table)
    rows = tuple((row.low, row.high, row.cells) for row in parsed.rows)
    return table.title, table.text, parsed.die, parsed.labels, rows
