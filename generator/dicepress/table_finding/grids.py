"""Rows of cells, from a spreadsheet or a Markdown table, to the tables that they hold."""

import re
from dataclasses import replace
from operator import eq

from dicepress.problems import Problems, Text
from dicepress.prose.openings import unstressed
from dicepress.table_finding.found import FoundRow, FoundTable
from dicepress.table_finding.rolls import dice_in, heads_rolls, is_roll, run_on, spans_of, unmarked, whole_die

Cells = list[Text]
"""A row, or a column with its heading first."""

BAR = re.compile(r"(?<!\\)\|")
_WEIGHT = re.compile(r"(weight(s|ing)?|chances?|frequency|probability|likelihood|odds|percent(age)?|%)( ?\(?%\)?)?")
_GOODS = re.compile(r"\b(cost|price|value|damage|gp|lbs?|kg)\b")
_LOW = re.compile(r"(.+[ _])?(min(imum)?|low|from|start|floor)([ _]roll)?")
_HIGH = re.compile(r"(.+[ _])?(max(imum)?|high|to|end|ceiling)([ _]roll)?")


def split_at(line: Text, gaps: str | re.Pattern[str]) -> Cells:
    edges = [0, *(edge for gap in re.finditer(gaps, line) for edge in gap.span()), len(line)]
    cells = [line.part(start, end) for start, end in zip(edges[::2], edges[1::2], strict=True)]
    return [cell.part(len(cell) - len(cell.lstrip()), len(cell.rstrip())) for cell in cells]


def cells_in(line: Text) -> Cells:
    """The cells of a row drawn with bars, with or without the outer two."""
    cells = split_at(line, BAR)
    inner = cells[not cells[0] : len(cells) - (not cells[-1])] or cells[:1]
    return [Text(cell.replace("\\|", "|"), cell.where) for cell in inner]


def is_header(cells: Cells) -> bool:
    """Whether a row is plainly the headings of a random table."""
    filled = [unmarked(cell).lower() for cell in cells if cell]
    return (
        len(filled) > 1
        and not filled[0].endswith(":")
        and (not any(map(is_roll, filled)) or bool(whole_die(filled[0]) and len(filled) > 2))
        and any(heads_rolls(cell) or _WEIGHT.fullmatch(cell) or _LOW.fullmatch(cell) for cell in filled)
    )


def grid_tables(rows: list[Cells], headed: bool, setting: FoundTable) -> list[FoundTable]:
    """Each table in a grid, or each fold of one. `setting` has no rows, and gives them their headings and prose."""
    where, faults = rows[0][0].where, Problems(setting.faults)
    width = len(rows[0]) if headed else max(map(len, rows))
    for cell in (cell for cells in rows for cell in cells[width:] if cell):
        remedy = "Write a bar inside a cell as \\|" if setting.markdown else "Put quotes round a cell with a comma"
        faults.add(cell, f"'{cell}' lies beyond the last heading. {remedy}, or add a heading.")
    rows = [[*cells[:width], *[Text("", cells[-1].where)] * (width - len(cells))] for cells in rows]
    columns = _sideways(rows) or _turned(rows if headed else [[Text("", where)] * width, *rows])
    columns = _ends_joined([column for column in columns if any(column)])
    setting = replace(setting, where=where, faults=faults)
    weights = _weights(columns)
    if groups := _groups(columns, only_headed=bool(weights)):
        return [table for keys, results in groups for table in _tables(keys, results, setting)]
    keys = weights or [Text("", cell.where) for cell in (columns or rows)[0]]
    results = [column for column in columns if column is not weights]
    return _tables([keys], results, replace(setting, kind="weighted" if weights else "bare"))


def _turned(rows: list[Cells]) -> list[Cells]:
    return list(map(list, zip(*rows, strict=True)))


def _sideways(rows: list[Cells]) -> list[Cells]:
    """The columns of a table whose rolls run along the top, and perhaps on along a lower row. Else nothing."""
    top, labelled = rows[0], not is_roll(rows[0][0])
    if len(rows) < 2 or is_roll(rows[1][0]) or not all(map(is_roll, filter(None, top[1:]))) or not run_on(top):
        return []
    # The rolls carry on in a lower row if it has the same label, or starts with a roll as the top one does.
    again = (at for at, row in enumerate(rows) if at and (row[0] == top[0] if labelled else is_roll(row[0])))
    depth = next((at for at in again if len(rows) % at == 0), len(rows))
    headings = [row[0] if labelled else Text("", row[0].where) for row in rows[:depth]]
    return [[name, *(cell for row in rows[at::depth] for cell in row[labelled:])] for at, name in enumerate(headings)]


def _name(column: Cells) -> str:
    return unmarked(column[0]).lower()


def _is_blank(cell: str) -> bool:
    return not cell.strip("-–— ")


def _holds_rolls(column: Cells) -> bool:
    filled = [cell for cell in column[1:] if not _is_blank(cell)]
    return 2 * sum(map(is_roll, filled)) >= len(filled) > 0


def _ends_joined(columns: list[Cells]) -> list[Cells]:
    """Makes one column of ranges from a pair headed `From` and `To`, or the like."""
    lows = next((column for column in columns if _LOW.fullmatch(_name(column)) and _holds_rolls(column)), None)
    highs = next((column for column in columns if _HIGH.fullmatch(_name(column)) and _holds_rolls(column)), None)
    if not lows or not highs or any(heads_rolls(column[0]) and _holds_rolls(column) for column in columns):
        return columns
    joined = [Text(next(iter(dice_in(lows[0])), "Roll"), lows[0].where)]
    for low, high in zip(lows[1:], highs[1:], strict=True):
        key = " to ".join(end.removesuffix(".0") for end in (low, high) if end)
        if key and not low:
            key = f"<={key}"
        elif key and not high and low is lows[-1] and (not lows[1] or any(map(eq, lows, highs))):
            # Elsewhere a single roll is typed twice, or an open end is left blank; so this end is open.
            key = f"{key}+"
        joined.append(Text(key, low.where))
    return [joined, *(column for column in columns if column is not lows and column is not highs)]


def _weights(columns: list[Cells]) -> Cells | None:
    if len(columns) < 2 or any(_GOODS.search(_name(column)) for column in columns):
        return None
    for column in columns:
        numbers = sum(bool(re.fullmatch(r"[\d.,]+ ?%?", cell)) for cell in column[1:])
        if _WEIGHT.fullmatch(_name(column)) and 2 * numbers > len(column) - 1:
            return column
    return None


def _groups(columns: list[Cells], only_headed: bool) -> list[tuple[list[Cells], list[Cells]]]:
    """The columns of rolls, each with the columns of results that it picks from."""
    rolls = [column for column in columns if _holds_rolls(column)]
    likely = sorted((column for column in rolls if heads_rolls(column[0])), key=lambda column: not dice_in(column[0]))
    if not only_headed:
        likely += [column for column in rolls if column is columns[0] or (not column[0] and run_on(column[1:]))]
    if len(columns) < 2 or not likely:
        return []
    first = likely[0]
    groups: list[tuple[list[Cells], list[Cells]]] = [([first], [])]
    for column in (column for column in columns if column is not first):
        keys, results = groups[-1]
        more = first is columns[0] and column is not columns[-1] and _holds_rolls(column)
        if more and not results and _is_another_die(column, first):
            keys.append(column)
        elif more and results and _starts_again(column, keys[0]):
            groups.append(([column], []))
        else:
            results.append(column)
    return groups


def _is_another_die(column: Cells, first: Cells) -> bool:
    """Whether a column shares out the same rolls in other ranges, as `North` and `South` might."""
    own, other = spans_of(column[1:]), spans_of(first[1:])
    ranged = any(low != high for low, high in own)
    return ranged and run_on(column[1:]) and bool(other) and (own[0][0], own[-1][1]) == (other[0][0], other[-1][1])


def _starts_again(column: Cells, keys: Cells) -> bool:
    """Whether a column among the results is rolls, which start a new table or carry on a folded one."""
    if column[0]:
        return _name(column) == _name(keys) or bool(dice_in(column[0]) and heads_rolls(column[0]))
    folded_across = all(run_on(pair) for pair in zip(keys[1:], column[1:], strict=True) if not _is_blank(pair[1]))
    return run_on([keys[-1], column[1]]) or (folded_across and not set(keys[1:]) & set(column[1:]) - {""})


def _tables(dice: list[Cells], results: list[Cells], setting: FoundTable) -> list[FoundTable]:
    """A table for each column of rolls. Where several share the results, each leaves out the rows that it lacks."""
    tables, shared = [], len(dice) > 1
    for cells in list(zip(*dice, *results, strict=True))[1:] if shared else ():
        if all(map(_is_blank, cells[: len(dice)])) and any(cells[len(dice) :]):
            setting.faults.add(cells[0], "this row has no roll in any column. Give it one, or delete the row.")
    for keys in dice:
        head, *rows = [FoundRow(key, tuple(cells)) for key, *cells in zip(keys, *results, strict=True)]
        kept = [row for row in rows if not _is_blank(row.key) or (not shared and not all(map(_is_blank, row.cells)))]
        columns, label = tuple(map(unstressed, head.cells)), unstressed(head.key) if shared else ""
        tables.append(replace(setting, head=head.key, columns=columns, rows=kept, label=label))
    return tables
