import sys
from pathlib import Path
from typing import Annotated, Literal

import typer

from dicepress.cli import options
from dicepress.problems import UsageError, suggest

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
    mono: options.Mono = False,
    changes: options.Changes = None,
    house: options.House = None,
) -> None:
    """Save rules, tables, charts and examples one by one, for a magazine, a spreadsheet or Foundry."""
    from dicepress.documents.plan import Settings
    from dicepress.publish import Pool
    from dicepress.publish.export import SUFFIXES, export, suits
    from dicepress.resolved import ResolvedProject, open_project

    desk = ResolvedProject(open_project(project, house or (), changes or ())).game(game)
    named = next((each for each, suffix in SUFFIXES.items() if out and out.suffix.lower() == suffix), None)
    if out and out.suffix[1:].isalpha() and not named and not out.is_dir():
        raise UsageError(f"Nothing can be exported as {out.suffix}. Choose from: {', '.join(SUFFIXES.values())}.")
    form = form or named or "md"
    for name in ids or ():
        if name not in desk.entries:
            raise UsageError(
                f"There is no rule, table or other block '{name}' in {game}. {suggest(name, desk.entries)}"
            )
    panels = desk.game.in_match()
    names = ids or [str(name) for name in desk.entries if name not in panels and suits(desk.block(name), form)]
    if named and (len(names) != 1 or named != form):
        raise UsageError(f"{out} can hold one block as {named}. Name one id, or give --out a folder.")
    with Pool() as pool:
        files = {name: export(desk, name, form, Settings(mono=mono), width, pool) for name in names}
    if not out and ids and (form == "md" or (len(ids) == 1 and form in ("csv", "foundry"))):
        sys.stdout.buffer.write(b"\n".join(files.values()))
        return
    folder = out or Path("build", "export", desk.id)
    _save({folder if named else folder / f"{name}{SUFFIXES[form]}": files[name] for name in names}, force or not out)


def _save(files: dict[Path, bytes], replace: bool) -> None:
    if not files:
        raise UsageError("The game has nothing that suits this format. Choose md, png or pdf.")
    for path, data in files.items():
        if not replace and path.exists() and path.read_bytes() != data:
            raise UsageError(f"{path} exists, so nothing was written. Choose another name, or give --force.")
    for path, data in files.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)
        print(path)
