"""Odds tables: a figure for each row and column, or every result of one roll."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from typing import Annotated, ClassVar, Literal, NamedTuple

from dicepress import model
from dicepress.blocks.kind import BlockKind
from dicepress.chances.formats import usual
from dicepress.chances.statistics import Measure, tabulate
from dicepress.evaluation import records
from dicepress.evaluation.answers import Answer, chance_answer
from dicepress.evaluation.citations import parse_question
from dicepress.evaluation.context import GameContext
from dicepress.evaluation.evaluator import NOTHING, Bindings, Evaluator
from dicepress.evaluation.notes import Readings, estimate_notes, has_own_interval, readings_of
from dicepress.evaluation.workings import TABLE_STEPS
from dicepress.model.base import ANY_CASE, BLANK, Id, Markdown, PlainText, Script, Tree
from dicepress.model.scalars import typed
from dicepress.problems import Text, mistake, place_of
from dicepress.resolver import TooHard, Value
from dicepress.words import Words

MAX_CELLS = 5_000
_FULL_ESTIMATES = 8
"""A table of up to so many cells gives each estimate all of the usual runs."""
_LEAST_SHARE = 0.05
Grid = dict[tuple[str, str], Answer]


class Axis(model.Model):
    name: Id
    """What cells call it. The name of a value or switch overrides that value."""
    label: PlainText = BLANK
    values: Tree
    """A list, an expression that gives one, or `Label: expression` pairs."""
    each: Markdown = BLANK
    """How to head each row or column."""


class OddsEntry(model.Block):
    text: Markdown = BLANK
    style: Annotated[Literal["table", "grid", "bars", "lines"], ANY_CASE] = "table"
    rows: Axis | None = None
    columns: Axis | None = None
    cell: Script = BLANK
    """The figure in each cell, such as `chance(attack(skill))`."""
    cells: dict[PlainText, Script] = {}
    """Instead of `columns` and `cell`: `Heading: figure` pairs."""
    distribution: Script = BLANK
    """Instead of a grid: every result of this roll, with its chance."""
    up_to: Script = BLANK
    """In a distribution: gather results from here up into one row."""


@dataclass(frozen=True)
class Cell:
    text: str
    """An estimate begins with `≈`, or says that it was seen in no run or in every one."""
    number: float | None = None
    """For shading and charts. A chance lies between 0 and 1."""
    is_chance: bool = False
    before: str = ""
    """What it was without house rules, if that differs."""


@dataclass(frozen=True, kw_only=True)
class Odds(records.Block):
    """A grid of computed figures. Bars and lines run along the rows; lines have one series a column."""

    template: ClassVar[str] = "odds.html"

    style: Literal["table", "grid", "bars", "lines"]
    row_label: str
    column_label: str
    rows: tuple[str, ...]
    columns: tuple[str, ...]
    cells: tuple[tuple[Cell, ...], ...]
    notes: tuple[str, ...] = ()
    """The sample size and interval of estimates. Always print them."""
    readings: Readings = Readings()
    bar_columns: int | None = None
    """Draw bars for only so many leading columns; the others stay figures."""

    @property
    def prefers_wide(self) -> bool:
        return self.style == "lines"

    @property
    def all_notes(self) -> tuple[str, ...]:
        """For where there is no list of rulings for a mark to point to."""
        return tuple(filter(None, (self.readings.sentence, *self.notes)))

    @property
    def has_changed_cells(self) -> bool:
        return any(cell.before for row in self.cells for cell in row)


class _Case(NamedTuple):
    """A row or column: its heading, and the value that its axis takes there."""

    label: str
    bindings: Bindings = NOTHING
    typed_at: Mapping[Text, Text] = {}


def resolve(game: GameContext, name: Text, odds: OddsEntry) -> Odds:
    if odds.distribution:
        return _distribution(game, name, odds)
    rows = _axis(game, odds.rows) if odds.rows else [_Case("")]
    if odds.columns:
        columns = [(case, odds.cell) for case in _axis(game, odds.columns)]
    else:
        columns = [(_Case(game.line(label)), cell) for label, cell in (odds.cells or {Text(""): odds.cell}).items()]
    if len(rows) * len(columns) > MAX_CELLS:
        raise mistake(name, f"this table would have more than {MAX_CELLS:,} cells. Give its axes fewer values.")
    found = list(_answers(game, name, [(row, *column) for row in rows for column in columns]))
    answers, cells = [now for now, _ in found], [cell_of(game.words, *pair) for pair in found]
    return Odds(
        **game.heading(name, odds),
        style=odds.style,
        row_label=game.line(odds.rows.label) if odds.rows else "",
        column_label=game.line(odds.columns.label) if odds.columns else "",
        rows=tuple(row.label for row in rows),
        columns=tuple(it.label or game.words("chance" if answers[0].is_chance else "result") for it, _ in columns),
        cells=tuple(tuple(cells[start : start + len(columns)]) for start in range(0, len(cells), len(columns))),
        notes=tuple(estimate_notes(answers, game.words)),
        readings=readings_of(game, answers, [axis.name for axis in (odds.rows, odds.columns) if axis]),
    )


def _answers(
    game: GameContext, name: Text, cells: list[tuple[_Case, _Case, Text]]
) -> Iterator[tuple[Answer, Answer | None]]:
    """Each cell's answer, and what it was without house rules. The cells of a large table share its simulated runs."""
    share, spent = min(1, max(_FULL_ESTIMATES / len(cells), _LEAST_SHARE)), [0]

    def ask(row: _Case, column: _Case, question: Text, version: GameContext) -> Answer | None:
        bindings, evaluator = {**row.bindings, **column.bindings}, version.evaluator
        settings = {key: value for key, value in bindings.items() if key in evaluator.values}
        varied = evaluator.varied(settings, {**row.typed_at, **column.typed_at})
        return game.unless_pending(lambda: varied.answer(question, bindings, share))

    with game.evaluator.workings.billing() as bill:
        for cell in cells:
            now = ask(*cell, game)
            before = game.without_house_rules(partial(ask, *cell)) if now else None
            spent.append(bill.steps)
            if _is_too_much(spent, len(cells)):
                raise mistake(name, f"the cells of '{name}' are more work than one table may take. Give it fewer.")
            yield now or Answer(None, game.words("pending")), before


def _is_too_much(spent: list[int], cells: int) -> bool:
    """From the steps spent after each cell so far. A table that is clearly heading past its budget is stopped early."""
    done = len(spent) - 1
    # The first cells often pay for what the later ones share, so only the later half sets the pace.
    pace = (spent[done] - spent[done // 2]) / (done - done // 2)
    heading_past = done > 3 and spent[done] > TABLE_STEPS / 20 and pace * (cells - done) > 2 * TABLE_STEPS
    return heading_past or spent[done] > TABLE_STEPS


def _axis(game: GameContext, axis: Axis) -> list[_Case]:
    values = axis.values
    cases: list[tuple[str, Value, object]]
    if isinstance(values, dict):
        cases = [(game.line(label), _value(game.evaluator, case), case) for label, case in values.items()]
    elif isinstance(values, list):
        cases = [(_as_typed(item, game.words), typed(item), item) for item in values]
    else:
        cases = [(usual(item, game.words), item, values) for item in game.evaluator.listed(values)]
    if not cases:
        raise mistake(axis.name, f"the axis '{axis.name}' has no values. Give it at least one.")
    if len(cases) > MAX_CELLS:
        raise mistake(axis.name, f"this table would have more than {MAX_CELLS:,} cells. Give its axes fewer values.")
    return [
        _Case(
            game.line(axis.each, {axis.name: value}) if axis.each else label,
            {axis.name: value},
            {axis.name: Text("", place_of(source))},
        )
        for label, value, source in cases
    ]


def _as_typed(item: object, words: Words) -> str:
    if not isinstance(item, str):
        return usual(typed(item), words)
    return words.figure(item) if type(typed(item)) in (int, Fraction) else str(item)


def _value(evaluator: Evaluator, case: object) -> Value:
    """An expression; or, so that it needs no second pair of quotes, the name of a switch's reading."""
    if not isinstance(case, Text):
        return typed(case)
    is_reading = case not in evaluator.values and any(case in it for it in evaluator.logic.readings.values())
    return typed(case) if is_reading else evaluator.evaluate(case)


def cell_of(words: Words, answer: Answer, before: Answer | None = None) -> Cell:
    number = answer.value if isinstance(answer.value, int | Fraction) and -1e300 < answer.value < 1e300 else None
    was = before.text if before and before.text != answer.text else ""
    text = f"{answer.text} ({answer.interval_text(words)})" if has_own_interval(answer) else answer.text
    return Cell(text, None if number is None else float(number), answer.is_chance, was)


def _spread(evaluator: Evaluator, odds: OddsEntry) -> Grid:
    def work_out() -> tuple[tuple[str, str, Answer], ...]:
        question = parse_question(odds.distribution)
        varied = evaluator.under(question, NOTHING)
        roll, _ = varied.expression(question.expression)
        up_to = varied.evaluate(odds.up_to) if odds.up_to else None

        def tabulated() -> tuple[tuple[str, str, Measure], ...]:
            try:
                table = tabulate(roll.odds(), up_to, words=varied.words)
            except TooHard:
                table = tabulate(roll.estimate(), up_to, words=varied.words)
            if sum(map(len, table.values())) > MAX_CELLS:
                fault = f"this table would have more than {MAX_CELLS:,} cells. Gather the tail with 'up_to'."
                raise mistake(odds.distribution, fault)
            return tuple((row, column, it) for row, shares in table.items() for column, it in shares.items())

        inputs = "distribution", str(question.expression), roll.fingerprint(), up_to, varied.words.digest
        shares = varied.recall_odds(inputs, roll.uses, tabulated)
        uses = tuple(sorted(roll.uses - dict(question.settings).keys()))
        return tuple((row, column, chance_answer(Measure(*it), varied.words, uses)) for row, column, it in shares)

    evaluator.workings.stop_if_over_budget(odds.distribution)
    found = evaluator.recall(("distribution", odds.distribution, odds.up_to), work_out)
    return {(row, column): Answer(*answer) for row, column, answer in found}


def _distribution(game: GameContext, name: Text, odds: OddsEntry) -> Odds:
    def spread(version: GameContext) -> Grid | None:
        return game.unless_pending(lambda: _spread(version.evaluator, odds))

    now = spread(game)
    before = game.without_house_rules(spread) if now else None
    grid = now or {(game.words("pending"), game.words("chance")): Answer(None, game.words("pending"))}
    rows, columns = (tuple(dict.fromkeys(labels)) for labels in zip(*grid, strict=True))

    def cell(key: tuple[str, str]) -> Cell:
        absent = Answer(None, "—")
        return cell_of(game.words, grid.get(key, absent), None if before is None else before.get(key, absent))

    return Odds(
        **game.heading(name, odds),
        style=odds.style if now else "table",
        row_label=game.words("result"),
        column_label="",
        rows=rows,
        columns=columns,
        cells=tuple(tuple(cell((row, column)) for column in columns) for row in rows),
        notes=tuple(estimate_notes(grid.values(), game.words)),
        readings=readings_of(game, grid.values()),
        bar_columns=1,
    )


def _check(game: model.Game, name: Text, odds: OddsEntry) -> None:
    given = {key for key in ("distribution", "rows", "columns", "cell", "cells") if getattr(odds, key)}
    if given not in ({"distribution"}, {"rows", "columns", "cell"}, {"rows", "cell"}, {"rows", "cells"}, {"cells"}):
        raise mistake(
            name,
            f"odds '{name}' must have a 'distribution', or 'rows' with 'columns' and 'cell', or 'rows' with 'cells'. "
            f"It has {', '.join(sorted(given)) or 'none of these'}.",
        )


KIND = BlockKind("odds", OddsEntry, resolve, order=60, check=_check, slow=True, may_lag=True)
