"""One block at a time, for editors who lay out their own pages."""

from typing import Literal, get_args

from dicepress.blocks.odds import Odds
from dicepress.blocks.table import Table
from dicepress.documents.plan import Settings
from dicepress.evaluation.records import Block
from dicepress.problems import UsageError
from dicepress.publish.export.cropped import cropped_pdf, png
from dicepress.publish.export.foundry import foundry_table
from dicepress.publish.export.markdown import block_markdown
from dicepress.publish.export.spreadsheets import csv_table, xlsx_table
from dicepress.publish.pool import Pool
from dicepress.resolved import ResolvedGame

Format = Literal["md", "png", "pdf", "csv", "xlsx", "foundry"]
SUFFIXES: dict[Format, str] = {form: ".json" if form == "foundry" else f".{form}" for form in get_args(Format)}


def suits(block: Block, form: Format) -> bool:
    if form == "foundry":
        return isinstance(block, Table) and bool(block.die)
    return isinstance(block, Table | Odds) or form not in ("csv", "xlsx")


def export(
    game: ResolvedGame,
    name: str,
    form: Format,
    settings: Settings = Settings(),  # noqa: B008
    width: float | None = None,
    pool: Pool | None = None,
) -> bytes:
    """The file for one of a game's blocks. `width` is that of a PDF or PNG, in millimetres."""
    block = game.block(name)
    if not suits(block, form):
        wanted = "a random table" if form == "foundry" else "a table"
        raise UsageError(f"'{name}' is not {wanted}, so it has no {form} form. Choose md, png or pdf.")
    if form in ("pdf", "png"):
        pdf = cropped_pdf(game, block, settings, width, pool)
        return pdf if form == "pdf" else png(pdf)
    if form == "md":
        return (block_markdown(game, block) + "\n").encode()
    assert isinstance(block, Table | Odds)
    if form == "foundry":
        assert isinstance(block, Table)
        return foundry_table(game, block)
    return csv_table(game, block) if form == "csv" else xlsx_table(game, block)
