"""Rows of cells, from a spreadsheet or a Markdown table, to the tables that they hold."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from operator import eq

from dicepress.exchange.importers.found_tables import FoundRow, FoundTable, ImportReport, Preamble
from dicepress.exchange.importers.roll_keys import dice_in, heads_rolls, is_roll, span_of, unmarked, whole_die
from dicepress.problems import Text
from dicepress.prose.openings import unstressed

Cells = list[Text]

_WEIGHT = re.compile(r"(weight(s|ing)?|chances?|frequency|probability|likelihood|odds|percent(age)?|%)( ?\(?%\)?)?")
_GOODS = re.compile(r"\b(cost|price|value|damage|gp|lbs?|kg)\b")
_LOW = re.compile(r"(.+[ _])?(min(imum)?|low|from|start|floor)([ _]roll)?")
_HIGH = re.compile(r"(.+[ _])?(max(imum)?|high|to|end|ceiling)([ _]roll)?")


def is_header(cells: Cells) -> bool:
    """Whether a row is plainly the headings of a random table."""
    filled = [unmarked(cell).lower() for cell in cells if cell]
    return (
        len(filled) > 1
        and not filled[0].endswith(":")
        and (not any(map(is_roll, filled)) or bool(whole_die(filled[0]) and len(filled) > 2))
        and any(heads_rolls(cell) or _WEIGHT.fullmatch(cell) or _LOW.fullmatch(cell) for cell in filled)
    )


def grid_tables(
    head: Cells | None, body: list[Cells], preamble: Preamble, report: ImportReport, markdown: bool = False
) -> Iterator[FoundTable]:
    """Each table in a grid: there may be several side by side, or several dice to one column of results."""
    where = (head or body[0])[0].where
    if not body:
        report.skip(where, preamble.headings[-1], "it has headings but no rows.")
        return
    width = len(head) if head else max(map(len, body))
    rows = [_padded(cells, width) for cells in [head or [Text("", where)], *body]]
    spilt = [cell for cells in body for cell in cells[width:] if cell]
    columns = [column for column in map(list, zip(*rows, strict=True)) if any(column)]
    columns = _ends_joined(columns)
    groups = _groups(columns)
    if groups:
        tables = _stacked([_table(key, results, preamble, len(keys) > 1) for keys, results in groups for key in keys])
    elif weights := _weights(columns):
        tables = [_table(weights, [column for column in columns if column is not weights], preamble, False)]
        tables[0].kind = "weighted"
    else:
        unkeyed = [Text("", cells[0].where) for cells in rows]
        tables = [_table(unkeyed, columns, preamble, False)]
        tables[0].kind = "bare"
    if tables[0].kind != "bare":
        for cell in spilt:
            remedy = "Write a bar inside a cell as \\|" if markdown else "Put quotes round a cell that holds a comma"
            report.faults.add(cell, f"'{cell}' lies beyond the last heading. {remedy}, or add a heading.")
    for keys, results in groups:
        _check_every_row_is_used(keys, results, report)
    for table in tables:
        table.where, table.markdown = where, markdown
        yield table


def _padded(cells: Cells, width: int) -> Cells:
    return [*cells[:width], *[Text("", cells[-1].where)] * (width - len(cells))]


def _name(column: Cells) -> str:
    return unmarked(column[0]).lower()


def _holds_rolls(column: Cells) -> bool:
    filled = [cell for cell in column[1:] if not _is_blank(cell)]
    return 2 * sum(map(is_roll, filled)) >= len(filled) > 0


def _is_blank(cell: str) -> bool:
    return not cell.strip("-–— ")


def _ends_joined(columns: list[Cells]) -> list[Cells]:
    """Makes one column of ranges from a pair headed `From` and `To`, or the like."""
    lows = [column for column in columns if _LOW.fullmatch(_name(column)) and _holds_rolls(column)]
    highs = [column for column in columns if _HIGH.fullmatch(_name(column)) and _holds_rolls(column)]
    if not lows or not highs or any(heads_rolls(column[0]) and _holds_rolls(column) for column in columns):
        return columns
    joined = [Text(next(iter(dice_in(lows[0][0])), "Roll"), lows[0][0].where)]
    for low, high in zip(lows[0][1:], highs[0][1:], strict=True):
        key = " to ".join(end.removesuffix(".0") for end in (low, high) if end)
        if key and not low:
            key = f"<={key}"
        elif key and not high and low is lows[0][-1] and (not lows[0][1] or any(map(eq, lows[0], highs[0]))):
            # Elsewhere a single roll is typed twice, or an open end is left blank; so this end is open.
            key = f"{key}+"
        joined.append(Text(key, low.where))
    return [joined, *(column for column in columns if column is not lows[0] and column is not highs[0])]


def _groups(columns: list[Cells]) -> list[tuple[list[Cells], list[Cells]]]:
    """The columns of rolls, each with the columns of results that it picks from."""
    headed = [column for column in columns if heads_rolls(column[0]) and _holds_rolls(column)]
    if len(columns) < 2:
        return []
    first = next((column for column in headed if dice_in(column[0])), headed[0] if headed else columns[0])
    if not headed and (_WEIGHT.fullmatch(_name(first)) or not _holds_rolls(first)):
        ranged = [column for column in columns if not column[0] and _holds_rolls(column) and _ascends(column)]
        if not ranged:
            return []
        first = ranged[0]
    if not headed and _weights(columns):
        return []
    groups: list[tuple[list[Cells], list[Cells]]] = [([first], [])]
    for column in columns:
        keys, results = groups[-1]
        if column is first:
            continue
        more = column is not columns[-1] and first is columns[0] and _holds_rolls(column)
        if more and not results and _ascends(column) and _reach(column) == _reach(first):
            keys.append(column)
        elif more and results and _starts_again(column, keys[0]):
            groups.append(([column], []))
        else:
            results.append(column)
    return groups


def _ends(column: Cells) -> list[tuple[int, int]]:
    spans = filter(None, map(span_of, column[1:]))
    return [(low, high) for low, high in spans if low is not None and high is not None]


def _reach(column: Cells) -> tuple[int, int] | None:
    ends = _ends(column)
    return (ends[0][0], ends[-1][1]) if any(low != high for low, high in ends) else None


def _ascends(column: Cells) -> bool:
    """Whether a column runs like rolls, and not like prices or numbers appearing."""
    ends = _ends(column)
    joins = [after[0] == before[1] + 1 for before, after in pairwise(ends)]
    return 2 * sum(joins) > len(joins) and (not column[0] or _reach(column) is not None)


def _starts_again(column: Cells, key: Cells) -> bool:
    if column[0]:
        return _name(column) == _name(key) or bool(dice_in(column[0]) and heads_rolls(column[0]))
    before, after = _ends(key), _ends(column)
    return bool(before and after) and after[0][0] == before[-1][1] + 1 and _ascends(column)


def _weights(columns: list[Cells]) -> Cells | None:
    if len(columns) < 2 or any(_GOODS.search(_name(column)) for column in columns):
        return None
    for column in columns:
        numbers = sum(bool(re.fullmatch(r"[\d.,]+ ?%?", cell)) for cell in column[1:])
        if _WEIGHT.fullmatch(_name(column)) and 2 * numbers > len(column) - 1:
            return column
    return None


def _table(keys: Cells, results: Sequence[Cells], preamble: Preamble, shared: bool) -> FoundTable:
    rows = [FoundRow(key, tuple(cells)) for key, *cells in zip(keys, *results, strict=True)]
    kept = [row for row in rows[1:] if not _is_blank(row.key) or (not shared and any(row.cells))]
    label = unstressed(keys[0]) if shared else ""
    return FoundTable(preamble, keys[0].where, kept, tuple(map(unstressed, rows[0].cells)), keys[0], label=label)


def _stacked(tables: list[FoundTable]) -> list[FoundTable]:
    """Joins the halves of a table that was set side by side to save room."""
    kept = tables[:1]
    for table in tables[1:]:
        last = kept[-1]
        lowest = [span_of(each.rows[0].key) if each.rows else None for each in (last, table)]
        if (table.head, table.columns) == (last.head, last.columns) and lowest[0] != lowest[1]:
            last.rows += table.rows
            continue
        kept.append(table)
        for each in (last, table):
            each.label = each.label or next(iter(each.columns), "")
    return kept


def _check_every_row_is_used(keys: list[Cells], results: list[Cells], report: ImportReport) -> None:
    if len(keys) > 1:
        for cells in list(zip(*keys, *results, strict=True))[1:]:
            if all(map(_is_blank, cells[: len(keys)])) and any(cells[len(keys) :]):
                report.faults.add(cells[0], "this row has no roll in any column. Give it one, or delete the row.")
