"""One block at a time, for editors who lay out their own pages and for other programs.

`block_trees` turns a block into the same kind of tree that Markdown is read into, and each format is written from
that. PDF and PNG need pages to be laid out, so the `export` command makes those by another way.
"""

from typing import Literal, get_args

from dicepress.blocks.odds import Odds
from dicepress.blocks.roster import Roster
from dicepress.blocks.table import Table
from dicepress.evaluation.context import GameContext
from dicepress.evaluation.records import Block
from dicepress.exchange.exporters.block_trees import DrawFigure, block_tree
from dicepress.exchange.exporters.foundry import foundry_formula, foundry_table
from dicepress.exchange.exporters.spreadsheets import as_csv, as_xlsx, table_sheet, team_rows, without_controls
from dicepress.problems import UsageError
from dicepress.prose.writing import as_markdown

Format = Literal["md", "png", "pdf", "csv", "xlsx", "foundry"]
SUFFIXES: dict[Format, str] = {form: ".json" if form == "foundry" else f".{form}" for form in get_args(Format)}


def why_unsuited(block: Block, form: Format) -> str:
    """Why a block cannot be exported in a format, or nothing if it can."""
    is_team = isinstance(block, Roster) and block.players
    if form in ("csv", "xlsx") and not (isinstance(block, Table | Odds) or is_team):
        return f"'{block.id}' is not a table or a team, so it has no {form} form. Choose md, png or pdf."
    if form != "foundry":
        return ""
    if not isinstance(block, Table) or not block.die:
        return f"'{block.id}' is not a random table, so it has no {form} form. Choose md, png or pdf."
    if not foundry_formula(block.die):
        return f"Foundry has no formula for {block.die}. Export '{block.id}' as CSV or Markdown."
    return ""


def export_block(game: GameContext, block: Block, form: Format, draw: DrawFigure) -> bytes:
    """The file for a block as Markdown, CSV, xlsx or Foundry JSON. `draw` gives a figure's SVG."""
    if reason := why_unsuited(block, form):
        raise UsageError(reason)
    if form == "md":
        return (without_controls(as_markdown(block_tree(game, block, draw))) + "\n").encode()
    if form == "foundry":
        assert isinstance(block, Table)
        return foundry_table(game, block, draw)
    if isinstance(block, Roster):
        return export_teams(game, [block.id], form)
    rows, head = table_sheet(game, block, draw)
    return as_csv(rows) if form == "csv" else as_xlsx(rows, head)


def export_teams(game: GameContext, ids: list[str], form: Format) -> bytes:
    """Any number of teams in one spreadsheet."""
    return (as_csv if form == "csv" else as_xlsx)(team_rows(game.game, ids))
