"""Balance tables: the win rates of simulated matches, under each of several settings."""

from contextlib import suppress
from fractions import Fraction
from typing import Annotated

from pydantic import Field

from dicepress import model
from dicepress.blocks.kind import BlockKind
from dicepress.blocks.odds import Odds, cell_of, chance_answer, notes_on
from dicepress.chances.formats import decimal, estimated
from dicepress.chances.statistics import share_of
from dicepress.evaluation.context import GameContext
from dicepress.evaluation.evaluator import Answer, Evaluator
from dicepress.model.base import BLANK, Id, Markdown, PlainText
from dicepress.model.scalars import typed
from dicepress.problems import ContentError, Text, UsageError, mistake

_TRIAL = 10
_SIDES = ("home", "away", "draw")
_ORDER = {"home": -1, "draw": 1}


class BalanceEntry(model.Block):
    """Win rates of simulated matches."""

    text: Markdown = BLANK
    count: Annotated[int, Field(ge=10, le=20_000)] = 400
    cases: dict[PlainText, dict[Id, PlainText]]
    """`Heading: {option or value: setting}`, one row each."""


def _case(
    game: GameContext, evaluator: Evaluator, label: Text, case: dict[Text, Text], count: int
) -> dict[str, Answer]:
    """One row of a balance table: each winner's share, and under "" the mean length."""
    options = {str(name): str(setting) for name, setting in case.items() if name not in evaluator.values}
    varied = evaluator.varied({name: typed(setting) for name, setting in case.items() if name not in options})
    try:
        summary, uses = game.simulate(options, varied, count)
    except UsageError as error:
        raise mistake(label, str(error)) from None
    uses -= case.keys()
    shares = {it["winner"]: share_of(Fraction(it["wins"], count), count) for it in summary["winners"]}
    row = {winner: chance_answer(share, game.words, uses, 0) for winner, share in shares.items()}
    mean, top = Fraction(summary["length"]["mean"]), summary["length"]["interval"][1]
    return {**row, "": Answer(mean, estimated(decimal(mean), game.words), False, uses, count, top - float(mean))}


def resolve(game: GameContext, name: Text, balance: BalanceEntry) -> Odds:
    count = _TRIAL if game.project.proofing else balance.count
    rows = [_case(game, game.evaluator, label, case, count) for label, case in balance.cases.items()]
    if len({row[""].value for row in rows}) == 1 and not any(row[""].margin for row in rows):
        rows = [{column: row[column] for column in row if column} for row in rows]
    before: list[dict[str, Answer] | None] = [None] * len(rows)
    if game.loaded.changes:
        with suppress(ContentError):
            before = [_case(game.as_published, game.unchanged, *case, count) for case in balance.cases.items()]
    winners = sorted({winner for row in rows for winner in row if winner}, key=lambda it: (_ORDER.get(it, 0), it))
    columns = {
        winner: game.words(f"winner_{winner}") if winner in _SIDES else winner.capitalize() for winner in winners
    }
    if any("" in row for row in rows) and game.game.match:
        columns[""] = game.words("mean_length", unit=game.game.match.unit)
    unseen = chance_answer(share_of(Fraction(0), count), game.words)
    return Odds(
        **game.heading(name, balance),
        style="table",
        row_label="",
        column_label="",
        rows=tuple(map(game.line, balance.cases)),
        columns=tuple(columns.values()),
        cells=tuple(
            tuple(cell_of(row.get(column, unseen), was.get(column, unseen) if was else None) for column in columns)
            for row, was in zip(rows, before, strict=True)
        ),
        notes=notes_on(game, (answer for row in rows for answer in row.values())),
    )


def _check(game: model.Game, name: Text, balance: BalanceEntry) -> None:
    if not game.match:
        raise mistake(name, f"balance '{name}' has no match to simulate. Add a 'match' section.")


KIND = BlockKind("balances", BalanceEntry, resolve, order=70, check=_check, slow=True)
