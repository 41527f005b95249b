"""Balance tables: the win rates of simulated matches, under each of several settings."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import Annotated

from pydantic import Field

from dicepress import model
from dicepress.blocks.kind import BlockKind
from dicepress.blocks.odds import Odds, cell_of
from dicepress.evaluation.answers import Answer
from dicepress.evaluation.cases import WINNER_ORDER, Case, Rates, changes_ends, counterpart, never_seen, rates
from dicepress.evaluation.context import GameContext
from dicepress.evaluation.notes import estimate_notes, readings_of
from dicepress.evaluation.workings import TABLE_STEPS
from dicepress.model.base import BLANK, Id, Markdown, PlainText
from dicepress.model.match_section import USUAL_MATCHES, Option
from dicepress.problems import Text, mistake

_TRIAL, _FEWEST = 10, 200


class BalanceEntry(model.Block):
    """Win rates of simulated matches."""

    text: Markdown = BLANK
    count: Annotated[int, Field(ge=10, le=20_000)] | None = None
    """Matches to a row. Left out, there are enough to be within 3 points, unless that is too much work."""
    cases: dict[PlainText, dict[Id, PlainText]]
    """`Heading: {option or value: setting}`, one row each."""
    baseline: bool = True
    """Starts with a row that changes nothing, unless one of the cases is that already."""


def _cases(game: GameContext, balance: BalanceEntry) -> list[tuple[str, Case]]:
    """Each row's heading and case. Every case states each option that any of them does."""
    offered = game.game.match.options if game.game.match else {}
    usual = {name: offered[name].choices[0] for case in balance.cases.values() for name in case if name in offered}
    cases: list[tuple[str, Case]] = [(game.line(heading), usual | case) for heading, case in balance.cases.items()]
    baseline = _baseline([case for _, case in cases], offered)

    def meaning(case: Case) -> dict[Text, str]:
        return {name: it.casefold() for name, it in case.items() if it != game.game.values.get(name)}

    if balance.baseline and all(meaning(case) != meaning(baseline) for _, case in cases):
        cases.insert(0, (game.words("baseline"), baseline))
    return cases


def _baseline(cases: Sequence[Case], offered: dict[Text, Option]) -> Case:
    """What all the cases share. An option in which they differ is as the other side has it, or else as usual."""
    shared = {name: it for name, it in cases[0].items() if cases[1:] and all(case.get(name) == it for case in cases)}
    baseline = {}
    for name in cases[0].keys() & offered.keys():
        other = Text(counterpart(name))
        theirs = shared.get(other) or offered.get(other, offered[name]).choices[0]
        baseline[name] = theirs if theirs in offered[name].choices else offered[name].choices[0]
    return dict(sorted(baseline.items())) | shared


def _rows(game: GameContext, name: Text, balance: BalanceEntry) -> list[Rates]:
    """A few trial matches tell how much work the whole would be, so too much is refused before it is begun."""
    workings, cases, rows = game.evaluator.workings, [case for _, case in _cases(game, balance)], []
    workings.stop_if_over_budget(name)
    with workings.billing(apart=True) as trial:
        for case in cases:
            rows.append(rates(game, case, _TRIAL))
            if trial.steps * (balance.count or _FEWEST) // _TRIAL > TABLE_STEPS:
                raise mistake(
                    name, f"the matches of '{name}' are more work than one table may take. Lower its 'count'."
                )
    count = balance.count or min(USUAL_MATCHES, TABLE_STEPS * _TRIAL // (trial.steps or 1) // 100 * 100)
    for figure, steps in trial.figures.items():
        workings.charge(f"{count} of {figure}", steps * count // _TRIAL)
    workings.stop_if_over_budget(name)
    if game.project.proofing:
        return rows
    with workings.billing(apart=True):
        return [rates(game, case, count) for case in cases]


def _headings(game: GameContext, cases: Sequence[Case], winners: set[str]) -> dict[str, str]:
    """By winner. Where the sides change ends, wins and losses are those of the side that the rows are about."""
    known = {it: game.words(f"winner_{it}") for it in WINNER_ORDER}
    if all(changes_ends(game, case) for case in cases):
        varied = [name for name in cases[0] if counterpart(name) != name and len({it[name] for it in cases}) > 1]
        ours = "away" if varied and all("away" in name for name in varied) else "home"
        known = {
            ours: game.words("balance_wins"),
            counterpart(ours): game.words("balance_loses"),
            "draw": known["draw"],
        }
    order = dict(zip(known, WINNER_ORDER.values(), strict=True))
    return {it: known.get(it, it.capitalize()) for it in sorted(winners, key=lambda it: (order.get(it, 0), it))}


def resolve(game: GameContext, name: Text, balance: BalanceEntry) -> Odds:
    _check(game.game, name, balance)
    headings, cases = zip(*_cases(game, balance), strict=True)
    rows = game.unless_pending(lambda: _rows(game, name, balance))
    before = rows and game.without_house_rules(lambda it: it.unless_pending(lambda: _rows(it, name, balance)))
    rows = rows or [Rates({}, Answer(None, game.words("pending"))) for _ in cases]
    columns = _headings(game, cases, {winner for row in rows for winner in row.winners})
    lengths_vary = len({row.length.value for row in rows}) > 1 or any(row.length.margin for row in rows)
    if game.game.match and (lengths_vary or not columns):
        columns[""] = game.words("mean_length", unit=game.game.match.unit)

    def answer(row: Rates, column: str) -> Answer:
        return row.winners.get(column) or never_seen(game, row.length.samples) if column else row.length

    swapped = [game.words("balance_ends")] * all(changes_ends(game, case) for case in cases)
    answers = [answer(row, column) for row in rows for column in columns]
    return Odds(
        **game.heading(name, balance),
        style="table",
        row_label="",
        column_label="",
        rows=headings,
        columns=tuple(columns.values()),
        cells=tuple(
            tuple(cell_of(game.words, answer(row, it), was and answer(was, it)) for it in columns)
            for row, was in zip_longest(rows, before if before and len(before) == len(rows) else ())
        ),
        notes=(*swapped, *estimate_notes(answers, game.words)),
        readings=readings_of(game, answers),
    )


def _check(game: model.Game, name: Text, balance: BalanceEntry) -> None:
    if not game.match:
        raise mistake(name, f"balance '{name}' has no match to simulate. Add a 'match' section.")
    if not balance.cases:
        raise mistake(name, f"balance '{name}' has no cases. Give it a row, such as 'Wild: {{tactic: wild}}'.")


KIND = BlockKind("balances", BalanceEntry, resolve, order=70, check=_check, slow=True, may_lag=True)
