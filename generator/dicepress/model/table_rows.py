"""A table as typed to rows and columns, with every result of its die covered exactly once."""

import math
import re
from bisect import bisect_left, bisect_right
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from itertools import accumulate, pairwise
from typing import Any, NamedTuple

from dicepress.model.entries import Table
from dicepress.model.scalars import parse_range, slug
from dicepress.problems import ContentError, Place, Problems, Text, mistake, place_of, suggest
from dicepress.resolver import Rules, check_dice


class ParsedRow(NamedTuple):
    key: Text
    low: int | None
    high: int | None
    cells: tuple[Text, ...]


@dataclass(frozen=True)
class ParsedTable:
    die: str
    fields: tuple[str, ...]
    labels: tuple[str, ...]
    rows: tuple[ParsedRow, ...]


class Die:
    """The results that a table's die can give, in order. If `endless`, the last stands for itself or more."""

    def __init__(self, notation: str) -> None:
        self.notation = notation
        self.faces: range | list[int]
        self._below: list[Fraction] | None = None
        self.endless = False
        sides = re.fullmatch(r"1?[dD](?:(?!66+$)([1-9]\d{0,11})|\(([1-9]\d{0,11})\))", notation)
        if sides:
            self.faces = range(1, int(sides[1] or sides[2]) + 1)
            return
        check_dice(notation)
        odds = Rules().expression(notation).odds()
        self.faces = [face for face in odds.outcomes if isinstance(face, int)]
        self._below = list(accumulate(odds.outcomes.values(), initial=Fraction(0)))
        self.endless = odds.open_end is not None

    def at_least(self, number: int) -> Fraction:
        if self.endless and number > self.faces[-1]:
            return Rules().expression(f"({self.notation}) >= limit", ["limit"]).odds({"limit": number}).chance()
        below = bisect_left(self.faces, number)
        return 1 - (self._below[below] if self._below else Fraction(below, len(self.faces)))

    def chance(self, low: int | None, high: int | None) -> Fraction:
        return (Fraction(1) if low is None else self.at_least(low)) - (0 if high is None else self.at_least(high + 1))

    def between(self, low: float, high: float) -> range | list[int]:
        return self.faces[bisect_left(self.faces, low) : bisect_right(self.faces, high)]


@lru_cache(maxsize=256)
def _known_die(notation: str) -> Die:
    return Die(notation)


def die_of(notation: str) -> Die:
    try:
        return _known_die(str(notation))
    except ContentError as error:
        raise mistake(notation, error.problems[0].message) from None


def read_table(name: Text, table: Table) -> ParsedTable:
    problems = Problems()
    parsed = parse_table(name, table, problems)
    problems.stop_if_any()
    return parsed


def parse_table(name: Text, table: Table, problems: Problems) -> ParsedTable:
    """The table's rows; faults that leave them readable go to `problems`."""
    if bool(table.rows) == bool(table.weights) or isinstance(table.rows, str):
        raise mistake(name, f"table '{name}' needs either 'rows' or 'weights', with one line for each row.")
    columns = _columns(table.columns)
    die, keyed = _keys(name, table)
    spans = [parse_range(key) for key, _ in keyed]
    ranged = bool(die) or all(spans)
    rows = []
    for (key, typed), span in zip(keyed, spans, strict=True):
        cells = (Text("", key.where),) * len(columns)
        with problems.gathering():
            cells = _cells(key, typed, columns)
        if ranged and span is None:
            problems.add(key, f"'{key}' is not a result of {die}. Write a number or a range: 3, 3-6, <=1 or 10+.")
        elif span and ranged and span[0] is not None and span[1] is not None and span[0] > span[1]:
            problems.add(key, f"the range '{key}' runs backwards. Put the lower number first.")
        else:
            low, high = span if span and ranged else (None, None)
            rows.append(ParsedRow(key, low, high, cells))
    if ranged:
        _check_overlaps(rows, problems)
    if die and len(rows) == len(keyed):
        with problems.gathering():
            _check_cover(rows, die_of(die), table.modified, problems)
    return ParsedTable(die, tuple(columns), tuple(columns.values()), tuple(rows))


def _columns(typed: Any) -> dict[str, str]:
    if not typed:
        return {"result": "Result"}
    labels = [typed] if isinstance(typed, str) else list(typed.values() if isinstance(typed, dict) else typed)
    if not all(isinstance(label, str) for label in labels):
        raise mistake(place_of(typed), "each column needs one plain heading, as in [Result, Damage].")
    if isinstance(typed, dict):
        return {str(field): label for field, label in typed.items()}
    columns: dict[str, str] = {}
    for number, label in enumerate(labels, 1):
        field = slug(label) or "column"
        columns[f"{field}_{number}" if field in columns else field] = label
    return columns


def _keys(name: Text, table: Table) -> tuple[str, list[tuple[Text, Any]]]:
    """The die and each row's key, which a bare list and weights leave to be worked out."""
    if isinstance(table.rows, dict):
        return table.die, list(table.rows.items())
    results = list(table.rows or table.weights)
    weights = list(table.weights.values()) or [1] * len(results)
    total = sum(weights)
    die = table.die or (f"d({total})" if re.fullmatch("66+", str(total)) else f"d{total}")
    faces = die_of(die).faces
    if len(faces) != total:
        raise mistake(
            table.die or name,
            f"{die} has {len(faces)} results, but the rows come to {total}. "
            "Add or remove rows, or give each its range, as in '1-2: text'.",
        )
    keyed = []
    for result, weight, end in zip(results, weights, accumulate(weights), strict=True):
        key = f"{faces[end - weight]}-{faces[end - 1]}" if weight > 1 else str(faces[end - 1])
        keyed.append((Text(key, place_of(result)), result))
    return die, keyed


def _cells(key: Text, typed: Any, columns: dict[str, str]) -> tuple[Text, ...]:
    if isinstance(typed, dict):
        for field in typed:
            if field not in columns:
                hint = suggest(field, columns)
                raise mistake(field, f"there is no column '{field}'. {hint} If the colon is text, quote the row.")
        cells = [typed.get(field, Text("", key.where)) for field in columns]
    else:
        cells = [typed] if isinstance(typed, str) else list(typed)
    if not all(isinstance(cell, str) for cell in cells):
        raise mistake(key, f"a cell of row '{key}' holds a colon, brackets or braces. Put that cell in quotes.")
    if len(cells) != len(columns):
        raise mistake(
            key,
            f"row '{key}' has {len(cells)} cell(s), but the table has {len(columns)} column(s). List them in "
            "'columns', quote any cell that holds a comma, and write \"\" for an empty one.",
        )
    return tuple(cell if isinstance(cell, Text) else Text(cell, Place()) for cell in cells)


def _bounds(row: ParsedRow) -> tuple[float, float]:
    return float("-inf") if row.low is None else row.low, float("inf") if row.high is None else row.high


def _check_overlaps(rows: list[ParsedRow], problems: Problems) -> None:
    widest: ParsedRow | None = None
    for row in sorted(rows, key=_bounds):
        low, high = _bounds(row)
        if widest and low <= _bounds(widest)[1]:
            shared = min(high, _bounds(widest)[1]) if row.low is None else low
            problems.add(
                row.key,
                f"row '{row.key}' overlaps row '{widest.key}' (line {widest.key.where.line}) at {shared}. "
                "Give each result to one row.",
            )
        if not widest or high > _bounds(widest)[1]:
            widest = row


def _check_cover(rows: list[ParsedRow], die: Die, modified: bool, problems: Problems) -> None:
    ordered = sorted(rows, key=_bounds)
    least, most = die.faces[0], float("inf") if die.endless else die.faces[-1]

    def gap(row: ParsedRow, low: float, high: float) -> None:
        missing = die.between(low, high)
        between_rows = modified and math.isfinite(low) and math.isfinite(high)
        if not missing and low <= high and (between_rows or die.faces[-1] < low <= most):
            missing = [int(low)]
        if missing:
            span = f"{missing[0]}-{missing[-1]}" if len(missing) > 1 else str(missing[0])
            span = f"{missing[0]} or more" if die.endless and high == most else span
            problems.add(row.key, f"there is a gap: no row covers {span} on {die.notation}. Add a row or widen one.")

    reaches = list(accumulate((_bounds(row)[1] for row in ordered), max))
    gap(ordered[0], float("-inf"), _bounds(ordered[0])[0] - 1)
    for (_, row), reach in zip(pairwise(ordered), reaches, strict=False):
        gap(row, reach + 1, _bounds(row)[0] - 1)
    if reaches[-1] < most:
        gap(ordered[-1], reaches[-1] + 1, most)
    for row in [] if modified else rows:
        beyond = any(end is not None and not least <= end <= most for end in (row.low, row.high))
        if beyond or not (die.between(*_bounds(row)) or _bounds(row)[0] > die.faces[-1]):
            problems.add(
                row.key,
                f"row '{row.key}' is {'partly ' if die.between(*_bounds(row)) else ''}unreachable on {die.notation}. "
                "Mend the row or the die, or add 'modified: true' if the roll takes modifiers.",
                kind="unreachable_row",
                subject=row.key,
            )
