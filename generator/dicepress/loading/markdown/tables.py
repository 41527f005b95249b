"""Finds the tables in a passage that are rolled on or looked up by number."""

import re
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from dicepress.loading.markdown.outline import Passage
from dicepress.model import Table
from dicepress.problems import ContentError, Problems, Text, place_of
from dicepress.table_finding.grids import BAR
from dicepress.table_finding.in_books import markdown_tables
from dicepress.table_finding.rolls import KEYED

_UNDER_HEADINGS = re.compile(r"(?=.*\|)[\s|:]*+-[\s|:-]*+")
_ITEM = re.compile(r" {0,3}(?:[-*+]|\d+(?:[-–]\d+)?[.):])\s")
_HOLDS_BARS = re.compile(r"\{\{.*?\}\}|\[\[[^\[\]]*\]\]")
_MOST_PIECES, _MOST_RECALLED = 6, 5_000
_found_before: dict[object, tuple[int, list[Table]]] = {}
"""The tables in some lines, and where those lines started."""


class Candidate(NamedTuple):
    """Some lines of a passage that are laid out as a table or a list."""

    start: int
    stop: int
    above: int
    """Where the paragraph above it starts."""


def candidates(lines: Sequence[str]) -> Iterator[Candidate]:
    at = done = 0
    while at < len(lines):
        line, stop = lines[at], at + 1
        if "|" in line and stop < len(lines) and _UNDER_HEADINGS.fullmatch(lines[stop]) and line.lstrip()[0] != ">":
            while stop < len(lines) and "|" in lines[stop]:
                stop += 1
        elif _ITEM.match(line):
            stop = _end_of_list(lines, at)
        if stop > at + 1:
            filled = [number for number in range(max(done, at - 6), at) if lines[number].strip()]
            yield Candidate(at, stop, filled[-2:][0] if filled else at)
            done = stop
        at = stop


def _end_of_list(lines: Sequence[str], start: int) -> int:
    stop, bullets = start + 1, not KEYED.match(lines[start])
    for number in range(stop, len(lines)):
        line = lines[number]
        restarts = (
            not bullets and number > stop and line[:2] == lines[start][:2] != lines[stop - 1][:2] and line[1:2] in ".)"
        )
        alike = _ITEM.match(line) and bullets == (not KEYED.match(line)) and not restarts
        if line.strip() and not (alike or line.startswith(("  ", "\t")) or (number == stop and line[0].isalpha())):
            break
        stop = number + 1 if line.strip() else stop
    return stop


def tables_at(passage: Passage, waiting: list[Candidate], die: str) -> tuple[Candidate, list[Table]]:
    """Takes the first of those waiting, with any that carry it on, as when a long table is typed in two halves."""
    first, lines, count = waiting[0], passage.lines, 1
    while count < min(len(waiting), _MOST_PIECES) and _follows_closely(lines, waiting[count - 1], waiting[count]):
        count += 1
    failure = None
    for taken in range(count, 0, -1):
        at = first._replace(stop=waiting[taken - 1].stop)
        typed = "\n".join(lines[at.above : at.start] + list(map(_as_a_row, lines[at.start : at.stop])))
        source = Text(passage.draft.restored(typed), passage.draft.place(passage.start + at.above))
        try:
            notes = passage.draft.notes if taken == 1 else Problems()
            tables = _recalled_tables(source, passage.headings, notes, at.start - at.above, die)
        except ContentError as error:
            failure = error
            continue
        if taken == 1 or (len(tables) == 1 and tables[0].die):
            del waiting[:taken]
            return at, tables
    del waiting[0]
    raise failure or ContentError()


def _recalled_tables(source: Text, headings: Sequence[Text], notes: Problems, above: int, die: str) -> list[Table]:
    """As `markdown_tables`, which is slow. After an edit, most tables are as they were, if perhaps on other lines."""
    line = source.where.line
    key = source, source.where.file, *headings, line - headings[-1].where.line, above, die
    if earlier := _found_before.get(key):
        return [_moved(table, line - earlier[0]) for table in earlier[1]]
    count = len(notes)
    tables = markdown_tables(source, headings, notes, above, die)
    if len(_found_before) >= _MOST_RECALLED:
        _found_before.clear()
    if len(notes) == count:
        _found_before[key] = line, tables
    return tables


def _moved(part: Any, lines: int) -> Any:
    """A table, or a part of one, so many lines further down its file."""
    if not lines:
        return part
    if isinstance(part, Table):
        return part.model_copy(update={key: _moved(getattr(part, key), lines) for key in part.model_fields_set})
    if isinstance(part, dict):
        return {_moved(key, lines): _moved(value, lines) for key, value in part.items()}
    if isinstance(part, list):
        return [_moved(item, lines) for item in part]
    where = place_of(part)
    return Text(part, where._replace(line=where.line + lines)) if where.line else part


def _follows_closely(lines: Sequence[str], one: Candidate, other: Candidate) -> bool:
    return "".join(lines[one.stop : other.start]).strip() in ("", "{{ break }}")


def _as_a_row(line: str) -> str:
    """Without page breaks, and with no bar in a citation or a link that could be taken for the edge of a cell."""
    line = line.replace("{{ break }}", "")
    return (
        _HOLDS_BARS.sub(lambda found: BAR.sub(r"\\|", found[0]), line)
        if BAR.search(_HOLDS_BARS.sub("", line))
        else line
    )


def _count_of_cells(line: str) -> int:
    cells = BAR.split(_as_a_row(line).strip())
    return max(1, len(cells) - (not cells[0]) - (not cells[-1]))


def square_tables(passage: Passage) -> None:
    """Gives each table as many headings as its longest row has cells, and only one row of them."""
    lines = passage.lines
    for rule in (at for at in range(1, len(lines)) if "|" in lines[at - 1] and _UNDER_HEADINGS.fullmatch(lines[at])):
        start, stop = rule - 1, rule + 1
        while start and lines[start - 1].startswith("|") and not _UNDER_HEADINGS.fullmatch(lines[start - 1]):
            start -= 1
        while stop < len(lines) and "|" in lines[stop]:
            stop += 1
        if lines[start].lstrip().startswith(">") or any(map(_UNDER_HEADINGS.fullmatch, lines[rule + 1 : stop])):
            continue
        lines.insert(start + 1, lines.pop(rule))
        counts = list(map(_count_of_cells, lines[start:stop]))
        for at, filler in ((0, " |"), (1, "-|")):
            if missing := max(counts) - counts[at]:
                lines[start + at] = f"{lines[start + at].rstrip().removesuffix('|')}|{filler * missing}"
