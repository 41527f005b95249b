import json
import re
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from dicepress import bundled
from dicepress.cli.options import Json
from dicepress.problems import ContentError, Problems, UsageError, suggest

if TYPE_CHECKING:
    from dicepress.exchange.adding import Added
    from dicepress.model import Table


def import_tables(
    file: Annotated[Path, typer.Argument(help="Markdown, text, CSV, xlsx, or Foundry or Datasworn JSON or YAML.")],
    into: Annotated[
        Path | None, typer.Option(metavar="PROJECT", help="Add them to this project, or start one here.")
    ] = None,
    game: Annotated[
        str | None, typer.Option("--game", metavar="GAME", help="With --into: the game, if several.")
    ] = None,
    die: Annotated[str, typer.Option("--die", metavar="DICE", help="For tables that name no die or a wrong one.")] = "",
    language: Annotated[str, typer.Option(metavar="CODE", help="Of a file that is not Unicode, such as pl.")] = "",
    roster: Annotated[str, typer.Option(metavar="GAME.ROSTER", help="Read teams on this roster, and not tables.")] = "",
    as_json: Json = False,
) -> None:
    """Read the random tables or teams in a file, check them, and print them as YAML or add them to a project."""
    from dicepress.exchange.importers import read_tables
    from dicepress.exchange.yaml_output import as_yaml, table_ids
    from dicepress.model.table_rows import die_of

    if game and not into:
        raise UsageError("--game says where --into puts the tables. Give both.")
    if not re.fullmatch(r"([a-zA-Z]{2,3}([-_]\w+)*)?", language):
        raise UsageError(f"--language {language}: write a language code such as pl or pt-BR.")
    if roster:
        if die or game:
            raise UsageError("--die and --game are for tables. With --roster, leave them out.")
        return _import_teams(file, roster, into, language, as_json)
    try:
        die = die and die_of(die).notation
    except ContentError as error:
        raise UsageError(f"--die {die}: {error}") from None
    report = read_tables(file, die, language)
    for remark in sorted({*report.skipped, *report.notes}):
        print(remark, file=sys.stderr)
    if into:
        from dicepress.exchange.adding import add_tables

        print(_summary(add_tables(report.tables, into, file.stem, game)), file=sys.stderr if as_json else sys.stdout)
    if as_json:
        problems = {"skipped": _listed(report.skipped), "faults": _listed(report.faults)}
        print(json.dumps({"tables": list(map(_as_data, report.tables)), **problems}, indent=2))
    elif not into:
        # Whatever the console's encoding, YAML sent to a file must lose no letter.
        sys.stdout.flush()
        sys.stdout.buffer.write(as_yaml(report.tables, table_ids(report.tables)).encode())
    report.faults.stop_if_any()


def _import_teams(file: Path, roster: str, into: Path | None, language: str, as_json: bool) -> None:
    from dicepress.exchange.scaffold import is_unused, new_project_with
    from dicepress.exchange.team_files import add_teams, not_yet_in, teams_as_yaml
    from dicepress.loading.files import shown
    from dicepress.matches.edition import as_data
    from dicepress.resolved import ResolvedProject, open_project
    from dicepress.resolved.fielding import checked_sheet

    name, _, roster = roster.partition(".")
    is_new = into is not None and is_unused(into)
    project = ResolvedProject(open_project(bundled.CONTENT if is_new else into))
    folder = project.loaded.folder
    if name not in project.games and (bundled.CONTENT / name / "game.yaml").is_file():
        project = ResolvedProject(open_project(bundled.CONTENT, only=name))
    game = project.game(name).game
    if roster and roster not in game.rosters:
        raise UsageError(f"{game.title} has no roster '{roster}'. {suggest(roster, game.rosters)}")
    teams = checked_sheet(project.game(name), file, roster, language)
    if as_json:
        print(json.dumps({"game": name, "teams": as_data(teams)}, indent=2))
    elif not into:
        sys.stdout.buffer.write(teams_as_yaml(name, teams).encode())
    if into:
        fresh = not_yet_in(game, teams)
        lines = [f"'{team.name}' is in the game already." for key, team in teams.items() if key not in fresh]
        if is_new:
            new_project_with(into, name)
        if fresh:
            lines.append(f"Wrote {shown(add_teams(into if is_new else folder, name, fresh, file.stem))}:")
            lines += [f"  {key}: {team.name}, {len(team.players)} players" for key, team in fresh.items()]
        print(*lines, sep="\n", file=sys.stderr if as_json else sys.stdout)


def _listed(problems: Problems) -> list[dict[str, object]]:
    return [{"line": where.line, "reason": reason} for where, reason in problems]


def _as_data(table: "Table") -> dict[str, object]:
    from dicepress.model.table_rows import read_table
    from dicepress.prose import plain_text

    rows = [
        {"low": low, "high": high, "text": " | ".join(map(plain_text, cells)), "cells": cells}
        for _, low, high, cells in read_table(table.title, table).rows
    ]
    return {**{key: getattr(table, key) for key in ("title", "die", "columns", "text", "modified")}, "rows": rows}


def _summary(added: "Added") -> str:
    from dicepress.loading.files import shown

    lines = [f"'{table.title}' is in the game already." for table in added.repeated]
    if added.file:
        lines.append(f"Wrote {shown(added.file)}:")
        lines += [f"  {name}: {table.die}, {len(table.rows)} rows" for name, table in added.ids.items()]
    return "\n".join(lines)
