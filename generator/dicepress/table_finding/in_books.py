"""The random tables in a book's own Markdown. Whatever is in doubt is left to be printed as it stands."""

import re
from collections.abc import Sequence

from dicepress.model import Table
from dicepress.model.scalars import parse_range
from dicepress.model.table_rows import die_of
from dicepress.problems import ContentError, Problem, Problems, Text
from dicepress.table_finding import rolls
from dicepress.table_finding.checking import checked_table
from dicepress.table_finding.found import FoundTable, NotRandom, assembled
from dicepress.table_finding.lines import tables_in_text

_NEARLY_WHOLE = 0.7
"""Rows that span this share of their die are meant to cover it all."""


def markdown_tables(
    source: Text, headings: Sequence[Text], notes: Problems, above: int = 0, die: str = ""
) -> list[Table]:
    """The table in a pipe table or list: none if it is not rolled on, and several if they stand side by side.

    The first `above` lines are the prose over it, and `headings` run down to the nearest; either may name the die, as
    `die` does. A table that is numbered but names no die comes back without one. Cells are Markdown as typed. A gap or
    an overlap raises ContentError, if there is no doubt which die was meant, and otherwise goes to `notes`.
    """
    # The outermost heading is taken for the file's name, of which there is no need here.
    pieces = tables_in_text(source, [Text(""), *headings], markdown=True)
    tables = []
    for found in assembled(it for it in pieces if it.where.line >= source.where.line + above):
        found.among_prose, found.alone = True, bool(die)
        try:
            tables.append(_as_typed(found, die))
        except NotRandom:
            return []
        except ContentError as error:
            faults = [_with_a_books_remedy(it) for it in error.problems]
            if die or _is_meant_to_be_rolled(found):
                raise ContentError(*faults) from None
            if rolls.dice_in(found.head):
                where, fault = faults[0]
                notes.add(where, f"this table is printed as it stands, and cannot be rolled on: {fault}")
            return []
    typed = _words("\n".join(source.split("\n")[above:]))
    kept = _words(" ".join(_all_text(table) for table in tables))
    is_rolled = len(tables) == 1 or all(table.die for table in tables)
    return tables if is_rolled and typed <= kept and "[^" not in source else []  # A footnote needs its whole passage.


def _with_a_books_remedy(problem: Problem) -> Problem:
    """The importer's remedy for a wrong die is an option of its command."""
    if problem.kind != "other_die":
        return problem
    return Problem(problem.where, f"its rows run as {problem.subject} does. If that is meant, head it with that die.")


def _as_typed(found: FoundTable, die: str) -> Table:
    """With its own headings and its own way of writing rolls."""
    if found.kind == "weighted":
        raise NotRandom("its chances are not rolls.")
    table = checked_table(found, notes := Problems(), die)
    head = rolls.unmarked(found.head)
    unnamed = any(note.kind == "unnamed_die" for note in notes)
    if unnamed and found.kind != "table":
        raise NotRandom("it is only a list.")
    if unnamed and (not rolls.heads_rolls(head) or rolls.COUNTS.fullmatch(head)):
        table = table.model_copy(update={"die": ""})
    rows = {}
    for (roll, cells), row in zip(table.rows.items(), found.rows, strict=True):
        typed = rolls.bare_key(row.key)
        rows[Text(typed, roll.where) if parse_range(typed) == parse_range(roll) else roll] = cells
    labels = [*found.columns, *[""] * len(table.columns)][: len(table.columns)]
    fields = ["result", *(f"detail_{number}" if number > 1 else "detail" for number in range(1, len(labels)))]
    columns = table.columns if all(labels) else dict(zip(fields, map(Text, labels), strict=True))
    key = f"{head} ({table.die})" if head and table.die and not rolls.dice_in(head) else head
    return table.model_copy(update={"rows": rows, "columns": columns, "key": Text(key, found.where)})


def _is_meant_to_be_rolled(found: FoundTable) -> bool:
    """Whether its head or its own heading names a die, and its rows are rolls that span nearly all of that die."""
    keys, unheaded = [row.key for row in found.rows], not found.head or rolls.heads_rolls(found.head)
    named = rolls.dice_in(found.head) or (rolls.dice_in(found.headings[-1]) if unheaded else [])
    if not named or found.kind == "bare" or not all(map(rolls.span_of, keys)):
        return False
    if len(keys) - len(set(keys)) > 2:
        return False  # A second die picks among the rows that share a roll.
    try:
        faces, (least, most) = die_of(named[0]).faces, rolls.reach(keys)
    except ContentError:
        return False
    return _NEARLY_WHOLE <= (most - least + 1) / (faces[-1] - faces[0] + 1) <= 1 / _NEARLY_WHOLE


def _all_text(table: Table) -> str:
    labels = table.columns.values() if isinstance(table.columns, dict) else table.columns
    return " ".join([table.key, *labels, *(" ".join([key, *cells]) for key, cells in table.rows.items())])


def _words(text: str) -> set[str]:
    return set(re.findall(r"[^\W\d_]{2,}", text))
