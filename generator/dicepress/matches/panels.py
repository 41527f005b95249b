"""The pieces of a handout, filled from one match."""

from collections.abc import Iterable
from dataclasses import replace
from fractions import Fraction
from itertools import zip_longest
from typing import Any

from dicepress import model
from dicepress.blocks.odds import Cell, Odds
from dicepress.blocks.rule import Rule
from dicepress.blocks.table import plain_table
from dicepress.chances.formats import usual
from dicepress.evaluation import records
from dicepress.evaluation.context import GameContext
from dicepress.evaluation.evaluator import Bindings
from dicepress.problems import mistake
from dicepress.resolver import Record


def panels(game: GameContext, wanted: Iterable[model.Panel], bindings: Bindings) -> tuple[records.Block, ...]:
    made = []
    with game.evaluator.workings.with_own_budget():
        for panel in wanted:
            with game.project.carrying_on():
                if not panel.when or game.evaluator.evaluate(panel.when, bindings):
                    made += _panel(game, panel, bindings)
    return tuple(made)


def _panel(game: GameContext, panel: model.Panel, bindings: Bindings) -> list[records.Block]:
    where = (panel.title or panel.text or panel.rows or panel.chart or panel.show).where
    title, text = game.line(panel.title, bindings), game.prose(panel.text, bindings, "paragraphs")
    heading: dict[str, Any] = {
        "game": game.id,
        "id": "",
        "title": title,
        "where": where,
        "text": text,
        "wide": panel.wide,
    }
    made: list[records.Block] = []
    if panel.rows:
        made += _table(game, panel, bindings, heading)
    if panel.chart:
        made.append(_chart(game, panel, bindings, heading))
    if not (panel.rows or panel.chart) and (text or not panel.show):
        made.append(Rule(**heading))
    if panel.show:
        block = game.block(panel.show, bindings)
        wide = block.wide if panel.wide is None else panel.wide
        made.append(replace(block, title=block.title if made else title or block.title, wide=wide))
    return made


def _table(game: GameContext, panel: model.Panel, bindings: Bindings, heading: dict[str, Any]) -> list[records.Block]:
    rows = game.evaluator.listed(panel.rows, bindings)
    if panel.cells:
        lines = [[game.line(label, bindings) for label in panel.cells]]
        for row in rows:
            lines.append([game.evaluator.answer(cell, {**bindings, "row": row}).text for cell in panel.cells.values()])
    else:
        lines = [[usual(it, game.words) for it in row] if isinstance(row, tuple) else [] for row in rows]
        if not all(line and len(line) == len(lines[0]) for line in lines):
            raise mistake(panel.rows, "each row must be a list as long as the first. Or name the columns in 'cells'.")
    return [plain_table(heading, lines)] if lines[1:] else []


def _chart(game: GameContext, panel: model.Panel, bindings: Bindings, heading: dict[str, Any]) -> Odds:
    names, lines = [], []
    for series in game.evaluator.listed(panel.chart, bindings):
        points = series.get("points") if isinstance(series, Record) else None
        numbers = [it for it in points if isinstance(it, int | Fraction)] if isinstance(points, tuple) else None
        if not isinstance(series, Record) or numbers is None or tuple(numbers) != points:
            raise mistake(panel.chart, 'a chart is a list of series, each like {name: "Home", points: [3, 2, 0]}.')
        names.append(usual(series.get("name", "")))
        lines.append([Cell(usual(number, game.words), float(number)) for number in numbers])
    cells = tuple(zip_longest(*lines, fillvalue=Cell("")))
    unit = game.game.match.unit if game.game.match else ""
    rows = tuple(map(str, range(len(cells))))
    return Odds(
        **heading,
        style="lines",
        row_label=unit.capitalize(),
        column_label="",
        rows=rows,
        columns=tuple(names),
        cells=cells,
    )
