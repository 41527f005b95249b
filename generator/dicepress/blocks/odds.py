"""Odds tables: a figure for each row and column, or every result of one roll."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated, ClassVar, Literal

from dicepress import model
from dicepress.blocks.kind import BlockKind
from dicepress.chances.formats import usual
from dicepress.chances.statistics import Measure, StoredMeasure, odds_or_estimate, tabulate
from dicepress.evaluation import records
from dicepress.evaluation.citations import parse_question
from dicepress.evaluation.context import GameContext
from dicepress.evaluation.evaluator import NOTHING, Answer, Bindings, Evaluator, result_key
from dicepress.model.base import BLANK, Id, Markdown, PlainText, Script, Tree, one_of
from dicepress.model.scalars import typed
from dicepress.problems import ContentError, Text, mistake
from dicepress.resolver import Value
from dicepress.words import Words

MAX_CELLS = 5_000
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
    style: Annotated[Literal["table", "grid", "bars", "lines"], one_of("table", "grid", "bars", "lines")] = "table"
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
    """The readings used, and the sample size and interval of estimates. Always print them."""
    bar_columns: int | None = None
    """Draw bars for only so many leading columns; the others stay figures."""


def resolve(game: GameContext, name: Text, odds: OddsEntry) -> Odds:
    if odds.distribution:
        return _distribution(game, name, odds)
    rows = _axis(game, odds.rows) if odds.rows else [("", NOTHING)]
    if odds.columns:
        columns = [(label, bound, odds.cell) for label, bound in _axis(game, odds.columns)]
    else:
        columns = [(game.line(label), NOTHING, cell) for label, cell in (odds.cells or {Text(""): odds.cell}).items()]
    if len(rows) * len(columns) > MAX_CELLS:
        raise mistake(name, f"this table would have more than {MAX_CELLS:,} cells. Give its axes fewer values.")
    cells, answers = [], []
    for _, across in rows:
        line = []
        for _, down, question in columns:
            answers.append(_ask(game.evaluator, question, {**across, **down}))
            before = None
            if game.loaded.changes:
                with suppress(ContentError):
                    before = _ask(game.unchanged, question, {**across, **down})
            line.append(cell_of(answers[-1], before))
        cells.append(tuple(line))
    return Odds(
        **game.heading(name, odds),
        style=odds.style,
        row_label=game.line(odds.rows.label) if odds.rows else "",
        column_label=game.line(odds.columns.label) if odds.columns else "",
        rows=tuple(label for label, _ in rows),
        columns=tuple(label or game.words("chance" if answers[0].is_chance else "result") for label, _, _ in columns),
        cells=tuple(cells),
        notes=notes_on(game, answers, [axis.name for axis in (odds.rows, odds.columns) if axis]),
    )


def _ask(evaluator: Evaluator, question: Text, bindings: Bindings) -> Answer:
    settings = {name: value for name, value in bindings.items() if name in evaluator.values}
    return evaluator.varied(settings).answer(question, bindings)


def _axis(game: GameContext, axis: Axis) -> list[tuple[str, Bindings]]:
    values = axis.values
    cases: list[tuple[str, Value]]
    if isinstance(values, dict):
        cases = [(game.line(label), _case(game.evaluator, case)) for label, case in values.items()]
    elif isinstance(values, list):
        cases = [(str(item) if isinstance(item, str) else usual(typed(item)), typed(item)) for item in values]
    else:
        cases = [(usual(item), item) for item in game.evaluator.listed(values)]
    if not cases:
        raise mistake(axis.name, f"the axis '{axis.name}' has no values. Give it at least one.")
    bound: list[tuple[str, Bindings]] = [(label, {axis.name: value}) for label, value in cases]
    return [(game.line(axis.each, bindings) if axis.each else label, bindings) for label, bindings in bound]


def _case(evaluator: Evaluator, case: object) -> Value:
    """An expression; or, so that it needs no second pair of quotes, the name of a switch's reading."""
    if not isinstance(case, Text):
        return typed(case)
    is_reading = case not in evaluator.values and any(case in it.readings for it in evaluator.switches.values())
    return typed(case) if is_reading else evaluator.evaluate(case)


def cell_of(answer: Answer, before: Answer | None = None) -> Cell:
    number = answer.value if isinstance(answer.value, int | Fraction) and -1e300 < answer.value < 1e300 else None
    was = before.text if before and before.text != answer.text else ""
    return Cell(answer.text, None if number is None else float(number), answer.is_chance, was)


def notes_on(game: GameContext, answers: Iterable[Answer], varied: Iterable[str] = ()) -> tuple[str, ...]:
    """The readings that the figures rest on, and how far to trust those that are estimates."""
    answers = list(answers)
    used = frozenset().union(*(answer.uses for answer in answers)) - set(varied)
    readings = [
        game.words(
            "reading",
            ruling=game.line(ruling.title) or name.replace("_", " ").capitalize(),
            reading=usual(game.evaluator.values[name]),
            number=game.ruled(name, with_text=False).number,
        )
        for name, ruling in game.evaluator.switches.items()
        if name in used
    ]
    notes = (
        [game.words("readings_used" if readings[1:] else "reading_used", readings="; ".join(readings))]
        if readings
        else []
    )
    if estimates := [answer for answer in answers if answer.samples]:
        kinds = ([answer for answer in estimates if answer.is_chance == kind] for kind in (True, False))
        widest = [max(kind, key=lambda answer: answer.margin).interval(game.words) for kind in kinds if kind]
        trials = min(answer.samples for answer in estimates)
        intervals = game.words("one_and_another", one=widest[0], another=widest[1]) if widest[1:] else widest[0]
        notes.append(game.words("estimates_note", runs=usual(trials), intervals=intervals))
    return tuple(notes)


def chance_answer(share: Measure, words: Words, uses: frozenset[str] = frozenset(), places: int = 1) -> Answer:
    return Answer(share.value, share.as_percent(places, words), True, uses, share.samples, share.margin)


def _spread(evaluator: Evaluator, odds: OddsEntry) -> Grid:
    question = parse_question(odds.distribution)
    evaluator = evaluator.under(question, NOTHING)
    roll, _ = evaluator.expression(question.expression)
    up_to = evaluator.evaluate(odds.up_to) if odds.up_to else None

    def work_out() -> list[tuple[str, str, StoredMeasure]]:
        table = tabulate(odds_or_estimate(roll, NOTHING), up_to, words=evaluator.words)
        return [(row, column, it.stored()) for row, shares in table.items() for column, it in shares.items()]

    key = result_key("distribution", question.expression, roll.fingerprint(), up_to, evaluator.words.phrases)
    stored = evaluator.cache.recall(key, list[tuple[str, str, StoredMeasure]], work_out)
    uses = roll.uses - dict(question.settings).keys()
    return {
        (row, column): chance_answer(Measure.restored(share), evaluator.words, uses) for row, column, share in stored
    }


def _distribution(game: GameContext, name: Text, odds: OddsEntry) -> Odds:
    now, before = _spread(game.evaluator, odds), None
    if len(now) > MAX_CELLS:
        raise mistake(name, f"this table would have more than {MAX_CELLS:,} cells. Gather the tail with 'up_to'.")
    if game.loaded.changes:
        with suppress(ContentError):
            before = _spread(game.unchanged, odds)
    rows, columns = (tuple(dict.fromkeys(labels)) for labels in zip(*now, strict=True))

    def cell(key: tuple[str, str]) -> Cell:
        absent = Answer(None, "—")
        return cell_of(now.get(key, absent), None if before is None else before.get(key, absent))

    return Odds(
        **game.heading(name, odds),
        style=odds.style,
        row_label=game.words("result"),
        column_label="",
        rows=rows,
        columns=columns,
        cells=tuple(tuple(cell((row, column)) for column in columns) for row in rows),
        notes=notes_on(game, now.values()),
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


KIND = BlockKind("odds", OddsEntry, resolve, order=60, check=_check, slow=True)
