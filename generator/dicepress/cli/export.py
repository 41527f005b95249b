import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from dicepress.cli import options
from dicepress.cli.progress import tell_of
from dicepress.file_names import safe_file_name
from dicepress.problems import UsageError, suggest

if TYPE_CHECKING:
    from dicepress.exchange.exporters import Format
    from dicepress.resolved import ResolvedGame, ResolvedProject

_FORMAT = "Left out: the one that --out ends in, else md."
_OUT = "A file for one block, or a folder. Left out: text is printed, and files go under build/export."


def export(
    game: options.GameArgument,
    ids: Annotated[list[str] | None, typer.Argument(help="Blocks' ids. Left out: all that suit the format.")] = None,
    form: Annotated[
        Literal["md", "png", "pdf", "csv", "xlsx", "foundry"] | None,
        typer.Option("--format", case_sensitive=False, help=_FORMAT),
    ] = None,
    out: Annotated[Path | None, typer.Option("--out", metavar="PATH", help=_OUT)] = None,
    width: Annotated[float | None, typer.Option(metavar="MM", min=40, max=400, help="Of a PDF or PNG.")] = None,
    force: Annotated[bool, typer.Option("--force", help="Replace files that exist under --out.")] = False,
    project: options.ProjectOption = None,
    mono: options.Mono = None,
    changes: options.Changes = None,
    house: options.House = None,
) -> None:
    """Save rules, tables, charts, examples and teams one by one, for a magazine, a spreadsheet or Foundry."""
    from dicepress.exchange.exporters import SUFFIXES, export_teams
    from dicepress.resolved import ResolvedProject, open_project

    opened = ResolvedProject(open_project(project, house or (), changes or ()))
    resolved = opened.game(game)
    form_of_out = next((each for each, suffix in SUFFIXES.items() if out and out.suffix.lower() == suffix), None)
    if out and out.suffix[1:].isalpha() and not form_of_out and not out.is_dir():
        raise UsageError(f"Nothing can be exported as {out.suffix}. Choose from: {', '.join(SUFFIXES.values())}.")
    form = form or form_of_out or "md"
    names = _checked_ids(resolved, ids) if ids else _ids_that_suit(resolved, form)
    if out and form_of_out == form and form in ("csv", "xlsx") and ids and all(it in resolved.game.teams for it in ids):
        return save_as_asked({out: export_teams(resolved, ids, form)}, force)
    if form_of_out and (len(names) != 1 or form_of_out != form):
        raise UsageError(f"{out} can hold one block as {form_of_out}. Name one id, or give --out a folder.")
    contents = _exported(opened, game, names, form, width, mono)
    files = {f"{name}{SUFFIXES[form]}": data for name, data in zip(names, contents, strict=True)}
    if out:
        save_as_asked({out if form_of_out else out / safe_file_name(name): files[name] for name in files}, force)
    elif ids and (form == "md" or (len(ids) == 1 and form in ("csv", "foundry"))):
        sys.stdout.buffer.write(b"\n".join(files.values()))
    else:
        _save_under_build({f"{resolved.id}/{name}": data for name, data in files.items()})


def _checked_ids(game: "ResolvedGame", ids: list[str]) -> list[str]:
    for name in ids:
        if name not in game.entries:
            raise UsageError(
                f"There is no rule, table or other block '{name}' in {game.id}. {suggest(name, game.entries)}"
            )
    return ids


def _ids_that_suit(game: "ResolvedGame", form: "Format") -> list[str]:
    from dicepress.blocks.table import Table
    from dicepress.exchange.exporters import why_unsuited

    names, only_in_matches = [], game.game.in_match()
    for block in (game.block(name) for name in game.entries if name not in only_in_matches):
        if not (reason := why_unsuited(block, form)):
            names.append(str(block.id))
        elif isinstance(block, Table) and block.die:
            print(reason, file=sys.stderr)  # The user will expect every random table.
    if not names:
        raise UsageError("The game has nothing that suits this format. Choose md, png or pdf.")
    return names


def _exported(
    project: "ResolvedProject", game: str, names: list[str], form: "Format", width: float | None, mono: bool | None
) -> list[bytes]:
    from dicepress.pipeline.choices import Choices
    from dicepress.pipeline.exporting import exported
    from dicepress.pipeline.session import Session

    with Session(None) as session:
        settings = Choices(mono=mono).settings(project.loaded.manifest)
        return exported(session, project, game, names, form, settings, width)


def _save_under_build(files: dict[str, bytes]) -> None:
    from dicepress.pipeline.output import Output

    delivery = Output(Path("build", "export")).deliver(files.items(), group="export")
    tell_of(delivery.paths, delivery.notes)


def save_as_asked(files: dict[Path, bytes], force: bool) -> None:
    """A folder of the user's gets no record of what was written, so nothing in it is replaced without --force."""
    from dicepress.pipeline.output import explaining

    for path, data in files.items():
        with explaining(path):
            if not force and path.exists() and path.read_bytes() != data:
                raise UsageError(f"{path} exists, so nothing was written. Choose another name, or give --force.")
    for path, data in files.items():
        with explaining(path):
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(data)
        print(path)
