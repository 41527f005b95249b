"""What `dicepress roll --count` does with its results. It is imported late, since one roll must start quickly."""

import json
import sys
from pathlib import Path
from typing import Any

from dicepress.blocks.generator import Generator
from dicepress.cli.export import save_as_asked
from dicepress.evaluation.cited_prose import one_line
from dicepress.model.scalars import slug
from dicepress.problems import UsageError
from dicepress.resolved import ResolvedProject, open_project
from dicepress.resolver import plain

_LONGEST_NAME = 40


def opened(
    folder: Path | None, house: list[Path] | None, changes: list[str] | None, game: str | None
) -> ResolvedProject:
    return ResolvedProject(open_project(folder, house or (), changes or (), game))


def print_out(rolls: Generator, seed: int, as_json: bool) -> None:
    """One result a line, and nothing else, so that the list can be pasted."""
    rows = [[one_line(cell) for cell in row.cells] for row in rolls.rows]
    lines = [
        "; ".join(f"{label}: {it}" for label, it in zip(rolls.columns, row, strict=True) if it) if row[1:] else row[0]
        for row in rows
    ]
    if as_json:
        return print(json.dumps({"values": plain(tuple(rolls.values)), "lines": lines, "seed": seed}))
    print(*lines, sep="\n")
    print(f"(seed {seed})", file=sys.stderr)


def save(project: ResolvedProject, rolls: Generator, seed: int, out: Path, force: bool, asked: dict[str, Any]) -> None:
    from dicepress.pipeline.choices import Choices
    from dicepress.pipeline.exporting import page_of_rolls
    from dicepress.pipeline.session import Session

    if out.suffix.lower() != ".pdf":
        if out.suffix[1:].isalpha() and not out.is_dir():
            raise UsageError(f"--out makes a PDF, so name a .pdf file or a folder. For text, use: > {out}")
        out /= f"{slug(rolls.title)[:_LONGEST_NAME].replace('_', '-') or 'rolls'}-{len(rolls.rows)}-seed-{seed}.pdf"
    settings = Choices(**asked).settings(project.loaded.manifest)
    with Session(None) as session:
        save_as_asked({out: page_of_rolls(session, project, rolls, seed, settings)}, force)
