"""Whatever is laid out like a table, before its die is settled and its rows are checked."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from dicepress.problems import Place, Problems, Text
from dicepress.prose.openings import unstressed
from dicepress.table_finding.rolls import dice_in, spans_of, without_die


class NotRandom(Exception):
    """Why something that looks like a table is being passed over."""


class FoundRow(NamedTuple):
    key: Text
    """The roll as typed, or the weight. It is empty in a bare list."""
    cells: tuple[str, ...]


@dataclass
class FoundTable:
    headings: tuple[Text, ...]
    """From the file's name down to the nearest heading."""
    above: tuple[Text, ...] = ()
    """The lines of prose that lead up to it."""
    markdown: bool = False
    where: Place = field(default_factory=Place)
    kind: Literal["table", "numbered", "bare", "weighted"] = "table"
    head: str = ""
    """What stands over the rolls, or the file's own field for the die."""
    columns: tuple[str, ...] = ()
    rows: list[FoundRow] = field(default_factory=list)
    after: tuple[str, ...] = ()
    """Paragraphs in or under the table that are not rows."""
    modified: bool = False
    among_prose: bool = False
    """Its file has prose too, so a list may well be steps or advice."""
    alone: bool = False
    """Its file holds nothing else, so whoever imports the file means this."""
    beside_a_table: bool = False
    """It is a list, and the die in its heading belongs to something under that heading that is more like a table."""
    label: str = ""
    """Tells it from the other tables in its grid."""
    title: str = ""
    notes: Problems = field(default_factory=Problems)
    faults: Problems = field(default_factory=Problems)
    """What its reader saw. These and the notes count only if it proves to be a random table."""


def assembled(pieces: Iterable[FoundTable]) -> list[FoundTable]:
    """Whole tables with titles. A table may be folded into columns, or cut into pieces one under another."""
    tables: list[FoundTable] = []
    joined = set()
    for piece in pieces:
        if tables and _carries_on(piece, tables[-1]):
            tables[-1].rows += piece.rows
            joined.add(len(tables) - 1)
            tables[-1].faults += piece.faults
            tables[-1].after += piece.above if piece.above != tables[-1].above else ()
        else:
            tables.append(piece)
    for number in joined:  # The rolls of a folded table may run across the folds.
        tables[number].rows.sort(key=lambda row: spans_of([row.key]))
    kinds = {(table.headings, table.kind) for table in tables}
    for table in tables:
        rivals = {"bare": ("table", "weighted", "numbered"), "numbered": ("table",)}.get(table.kind, ())
        table.beside_a_table = any((table.headings, kind) in kinds for kind in rivals)
    _give_titles(tables)
    return tables


def _carries_on(piece: FoundTable, table: FoundTable) -> bool:
    """Whether a piece has no title or headings of its own, and starts at a roll that the table lacks."""
    titled = piece.headings != table.headings and not re.search(r"\bcont(inued|'?d)?\b", piece.headings[-1], re.I)
    headed = any((piece.head, *piece.columns)) and (piece.head, piece.columns) != (table.head, table.columns)
    if titled or headed or "weighted" in (piece.kind, table.kind):
        return False
    ends = spans_of(row.key for row in (*table.rows[:1], *table.rows[-1:], *piece.rows[:1]))
    if len(ends) < 3 or len(piece.rows[0].cells) != len(table.rows[0].cells):
        return False
    (lowest, _), (_, highest), (start, _) = ends
    taken = start <= highest and any(low <= start <= high for low, high in spans_of(row.key for row in table.rows))
    return start > lowest and not taken


def _give_titles(tables: list[FoundTable]) -> None:
    """Each table's heading; where two share one, with the column or the heading above that tells them apart."""
    sharing = Counter(table.headings for table in tables if table.columns)
    trails = []
    for table in tables:
        trail = [title for heading in table.headings if (title := without_die(unstressed(heading)))] or ["Table"]
        if dice_in(table.head) and dice_in(nearest := unstressed(table.headings[-1]))[:1] != dice_in(table.head)[:1]:
            trail[-1] = nearest or trail[-1]  # Any die in this heading is not the table's, and so is part of its title.
        column = table.columns[0] if len(table.columns) == 1 and sharing[table.headings] > 1 else ""
        label = table.label or ("" if column == "Result" else column)
        trails.append([*trail[:-1], f"{trail[-1]} ({label})" if label else trail[-1]])
    for depth in (1, 2, 3):
        counts = Counter(title for title, _ in {(table.title, table.headings) for table in tables})
        for table, trail in zip(tables, trails, strict=True):
            if depth == 1 or (counts[table.title] > 1 and len(trail) > depth):
                table.title = ": ".join(trail[-depth:])
