"""Odds as a table with bars, or as JSON."""

import json
import sys
from collections.abc import Iterator
from fractions import Fraction
from typing import TYPE_CHECKING, Any

from dicepress.chances.formats import fraction, mean_text, one_in
from dicepress.chances.statistics import (
    is_numeric,
    mean_of,
    numbers,
    odds_or_estimate,
    sample_mean,
    share_of,
    tabulate,
    tails,
    wilson,
)
from dicepress.resolver import Expression, Odds, Value, meaning, plain
from dicepress.words import ENGLISH

if TYPE_CHECKING:
    from dicepress.evaluation.answers import Answer

_BAR = 40


def report(expression: str, roll: "Expression | Answer", *, as_json: bool) -> str:
    if not isinstance(roll, Expression):
        value = fraction(roll.value) if isinstance(roll.value, Fraction) else plain(roll.value)
        data = {"value": value, "text": roll.in_prose(ENGLISH), "exact": not roll.samples}
        return json.dumps(data) if as_json else roll.in_prose(ENGLISH)
    found = odds_or_estimate(roll, {})
    mean = mean_of(roll, found)
    if as_json:
        return json.dumps(_data(found, mean, meaning(expression)))
    return "\n".join(_lines(found, mean, expression))


def _data(found: Odds, mean: Fraction | None, words: str) -> dict[str, Any]:
    def figure(share: Fraction) -> str:
        return f"{float(share):.6f}" if found.samples else fraction(share)

    def outcome(value: Value, share: Fraction) -> dict[str, Any]:
        return {
            "value": plain(value),
            "probability": figure(share),
            **({"or_more": True} if found.open_end is not None and value == found.open_end else {}),
            **({"interval": wilson(share, found.samples)} if found.samples else {}),
        }

    return {
        "outcomes": [outcome(*entry) for entry in found.outcomes.items()],
        "exact": not found.samples,
        "never_ends": figure(found.never),
        **({"samples": found.samples} if found.samples else {}),
        **({} if mean is None else {"mean": figure(mean)}),
        **({"meaning": words} if words else {}),
    }


def _lines(found: Odds, mean: Fraction | None, expression: str) -> Iterator[str]:
    yield f"{expression}: {words}" if (words := meaning(expression)) else expression
    table = tabulate(found, *tails(found))
    width, most = max(6, *map(len, table)), max(row["Chance"].value for row in table.values())
    block = "█" if "utf" in (sys.stdout.encoding or "").lower() else "#"
    numeric = is_numeric(found)
    yield f"\n{'Result':>{width}}  {'Chance':>8}  {'At least  ' if numeric else ''}{'Odds':<16}"
    for label, row in table.items():
        chance = row["Chance"].value
        at_least = f"{row['At least'].as_percent(2) if 'At least' in row else '':>8}  " if numeric else ""
        odds = "" if found.samples and chance == 1 else "≈" * bool(found.samples) + one_in(chance)
        bar = "" if numeric and " or " in label else block * round(_BAR * chance / most)
        yield f"{label:>{width}}  {row['Chance'].as_percent(2):>8}  {at_least}{odds:<16} {bar}".rstrip()
    if mean is not None and found.samples:
        yield f"\nMean ≈{mean_text(mean)} (±{sample_mean(numbers(found, expression), found.samples).margin:.2g})"
    elif mean is not None:
        yield f"\nMean {mean_text(mean)}" + (f" ({fraction(mean)})" if 1 < mean.denominator < 10**9 else "")
    if found.samples:
        margin = max(share_of(row["Chance"].value, found.samples).margin for row in table.values())
        yield (
            f"\nThese are estimates, as the exact odds are too much work: {found.samples:,} simulated runs, "
            f"with 95% intervals within ±{margin * 100:.2g} points."
        )
