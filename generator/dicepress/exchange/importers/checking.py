"""Has the loader check a found table's rows against its die, and puts its words into a game's Markdown."""

import re

from dicepress.exchange.importers import die_choice, roll_keys
from dicepress.exchange.importers.found_tables import FoundRow, FoundTable, ImportedRow, ImportedTable, ImportReport
from dicepress.exchange.importers.imported_text import self_contained, uncited
from dicepress.exchange.importers.roll_keys import Span
from dicepress.model import Table
from dicepress.model.table_rows import die_of, read_table
from dicepress.problems import ContentError, Problems, Text
from dicepress.prose import plain_text
from dicepress.prose.openings import unstressed
from dicepress.prose.writing import escaped

_UNPRINTABLE = re.compile("[\0-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


def title_of(heading: str) -> str:
    return roll_keys.without_die(unstressed(heading))


def checked_table(found: FoundTable, title: str, report: ImportReport, alone: bool, given: str) -> ImportedTable:
    """The checked table. `alone` says that its file holds nothing else; `given` is the die for one that names none."""
    if not found.rows:
        raise die_choice.NotRandom("it has no rows.")
    if found.kind == "weighted":
        die, rows = die_choice.weighted(found, title, report)
    elif found.kind == "bare":
        die, rows = die_choice.bare(found, title, report, alone, given)
    else:
        die, rows = die_choice.keyed(found, title, report, alone, given)
    spans = [roll_keys.span_of(row.key) or (0, 0) for row in rows]
    modified = _is_modified(found, die, spans)
    _check(rows, spans, Text(die, found.where), modified)
    if modified and not roll_keys.takes_modifiers(found.head or ""):
        report.notes.add(found.where, f"'{title}' has rows beyond the reach of {die}, so its roll takes modifiers.")
    return _finished(found, title, die, modified, list(zip(spans, rows, strict=True)))


def _is_modified(found: FoundTable, die: str, spans: list[Span]) -> bool:
    """Whether rows beyond the die's reach are meant. One number too many, with nothing to explain it, is a slip."""
    faces = die_of(Text(die, found.where)).faces
    ends = [end for span in spans for end in span if end is not None]
    if faces[0] <= min(ends) and max(ends) <= faces[-1]:
        return found.modified or roll_keys.takes_modifiers(found.head or "")
    words = (found.head or "", found.preamble.headings[-1], *found.preamble.lines[-2:])
    opened = any(None in span for span in spans)
    return found.modified or opened or min(ends) < 1 or any(map(roll_keys.takes_modifiers, words))


def _check(rows: list[FoundRow], spans: list[Span], die: Text, modified: bool) -> None:
    problems = Problems()
    keyed: dict[Text, str] = {}
    for (key, cells), span in zip(rows, spans, strict=True):
        tidy = Text(roll_keys.key_of(*span), key.where)
        if tidy in keyed:
            line = next(other.where.line for other in keyed if other == tidy)
            problems.add(key, f"row '{tidy}' overlaps the same row on line {line}. Give each result to one row.")
        keyed[tidy] = ""
        if not any(cells):
            problems.add(key, f"row '{tidy}' has no result. Type one, or a dash for none.")
        if bad := _UNPRINTABLE.search("".join(cells)):
            problems.add(key, f"row '{tidy}' holds an invisible control character (U+{ord(bad[0]):04X}). Delete it.")
    try:
        read_table(die, Table(title=die, die=die, rows=keyed, modified=modified))
    except ContentError as error:
        for problem in error.problems:
            if problem.kind == "unreachable_row":
                remedy = f"Mend the row or the die, or name it '{die} + modifier' if the roll takes modifiers."
                problems.add(
                    problem.where, f"row '{problem.subject}' is wholly or partly unreachable on {die}. {remedy}"
                )
            else:
                problems.append(problem)
    problems.stop_if_any()


def _finished(
    found: FoundTable, title: str, die: str, modified: bool, rows: list[tuple[Span, FoundRow]]
) -> ImportedTable:
    def tidy(words: str, block: bool = False) -> str:
        words = _UNPRINTABLE.sub("", words)
        return uncited(self_contained(Text(words, found.where), block)) if found.markdown else escaped(words, block)

    width = max(len(row.cells) for _, row in rows)
    blanks = [""] * width
    labels = [label or ("Detail" if at else "Result") for at, label in enumerate([*found.columns, *blanks][:width])]
    made = [ImportedRow(*span, tuple(map(tidy, [*row.cells, *blanks][:width]))) for span, row in rows]
    text = "\n\n".join(tidy(words, True) for words in [*_paragraphs(found.preamble.lines), *found.after])
    title = plain_text(tidy(title))
    return ImportedTable(title, die, tuple(map(tidy, labels)), tuple(made), text, modified)


def _paragraphs(lines: tuple[Text, ...]) -> list[str]:
    """The prose above a table, less a line that only names the die."""
    paragraphs: list[str] = []
    previous = -1
    for line in lines:
        words = re.sub("^#+ ", "", line.strip())
        if paragraphs and line.where.line == previous + 1:
            paragraphs[-1] += f" {words}"
        elif title_of(words).strip("."):
            paragraphs.append(words)
        previous = line.where.line
    return paragraphs
