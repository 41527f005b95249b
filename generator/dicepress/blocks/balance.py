"""Balance tables: the win rates of simulated matches, under each of several settings."""

from fractions import Fraction
from itertools import zip_longest
from typing import Annotated

from pydantic import Field

from dicepress import model
from dicepress.blocks.kind import BlockKind
from dicepress.blocks.odds import Odds, cell_of
from dicepress.chances.formats import decimal
from dicepress.chances.statistics import share_of
from dicepress.evaluation.answers import Answer, chance_answer
from dicepress.evaluation.context import GameContext
from dicepress.evaluation.notes import notes_on
from dicepress.evaluation.workings import TABLE_STEPS
from dicepress.model.base import BLANK, Id, Markdown, PlainText
from dicepress.model.scalars import typed
from dicepress.problems import Text, mistake, suggest

_TRIAL = 10
_SIDES = ("home", "away", "draw")
_ORDER = {"home": -1, "draw": 1}


class BalanceEntry(model.Block):
    """Win rates of simulated matches."""

    text: Markdown = BLANK
    count: Annotated[int, Field(ge=10, le=20_000)] = 400
    cases: dict[PlainText, dict[Id, PlainText]]
    """`Heading: {option or value: setting}`, one row each."""


Row = dict[str, Answer]
"""Each winner's share, and under "" the mean length."""


def _row(game: GameContext, case: dict[Text, Text], count: int) -> Row:
    offered = game.game.match.options if game.game.match else {}
    for name in case:
        if name not in offered and name not in game.evaluator.values:
            hint = suggest(name, [*offered, *game.evaluator.values])
            raise mistake(name, f"there is no option, value or switch '{name}'. {hint}", subject=name)
    options = {str(name): setting for name, setting in case.items() if name in offered}
    varied = game.evaluator.varied({name: typed(it) for name, it in case.items() if name not in offered}, case)
    summary, uses = game.simulate(options, varied, count)
    uses = tuple(name for name in uses if name not in case)
    shares = {it["winner"]: share_of(Fraction(it["wins"], count), count) for it in summary["winners"]}
    row = {winner: chance_answer(share, game.words, uses, 0) for winner, share in shares.items()}
    mean, (low, high) = Fraction(summary["length"]["mean"]), map(Fraction, summary["length"]["interval"])
    return {**row, "": Answer(mean, f"≈{decimal(mean)}", "decimal", False, uses, count, (low, high))}


def _rows(game: GameContext, name: Text, balance: BalanceEntry) -> list[Row]:
    """A few trial matches tell how much work the whole would be, so too much is refused before it is begun."""
    workings, rows = game.evaluator.workings, []
    workings.stop_if_over_budget(name)
    with workings.billing(apart=True) as trial:
        for case in balance.cases.values():
            rows.append(_row(game, case, _TRIAL))
            if trial.steps * balance.count // _TRIAL > TABLE_STEPS:
                raise mistake(
                    name, f"the matches of '{name}' are more work than one table may take. Lower its 'count'."
                )
    for figure, steps in trial.figures.items():
        workings.charge(f"{balance.count} of {figure}", steps * balance.count // _TRIAL)
    workings.stop_if_over_budget(name)
    if game.project.proofing:
        return rows
    with workings.billing(apart=True):
        return [_row(game, case, balance.count) for case in balance.cases.values()]


def resolve(game: GameContext, name: Text, balance: BalanceEntry) -> Odds:
    rows = game.unless_pending(lambda: _rows(game, name, balance))
    before = rows and game.without_house_rules(lambda it: it.unless_pending(lambda: _rows(it, name, balance)))
    rows = rows or [{"": Answer(None, game.words("pending"))} for _ in balance.cases]
    winners = sorted({winner for row in rows for winner in row if winner}, key=lambda it: (_ORDER.get(it, 0), it))
    columns = {it: game.words(f"winner_{it}") if it in _SIDES else it.capitalize() for it in winners}
    lengths_vary = len({row[""].value for row in rows}) > 1 or any(row[""].margin for row in rows)
    if game.game.match and (lengths_vary or not winners):
        columns[""] = game.words("mean_length", unit=game.game.match.unit)
    unseen = chance_answer(share_of(Fraction(0), balance.count), game.words)
    return Odds(
        **game.heading(name, balance),
        style="table",
        row_label="",
        column_label="",
        rows=tuple(map(game.line, balance.cases)),
        columns=tuple(columns.values()),
        cells=tuple(
            tuple(cell_of(game.words, row.get(it, unseen), was.get(it, unseen) if was else None) for it in columns)
            for row, was in zip_longest(rows, before or ())
        ),
        notes=notes_on(game, (row[column] for row in rows for column in columns if column in row)),
    )


def _check(game: model.Game, name: Text, balance: BalanceEntry) -> None:
    if not game.match:
        raise mistake(name, f"balance '{name}' has no match to simulate. Add a 'match' section.")


KIND = BlockKind("balances", BalanceEntry, resolve, order=70, check=_check, slow=True, may_lag=True)
