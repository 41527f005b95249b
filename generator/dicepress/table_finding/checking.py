"""Makes a found table into a game's entry, and checks its rows against its die as the loader would."""

import re

from dicepress.model import Table
from dicepress.model.table_rows import die_of, parse_table
from dicepress.problems import ContentError, Problems, Text, place_of
from dicepress.table_finding import die_choice, rolls
from dicepress.table_finding.found import FoundRow, FoundTable, NotRandom

UNPRINTABLE = re.compile("[\0-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


def checked_table(found: FoundTable, notes: Problems, given: str = "") -> Table:
    """Raises NotRandom, or ContentError. What was worked out and not read goes to `notes`, for the user to check."""
    if not found.rows:
        raise NotRandom(
            "it has no rows." if found.columns else "it has no rows, or is HTML. Paste HTML into a spreadsheet."
        )
    choose = {"bare": die_choice.bare, "weighted": die_choice.weighted}.get(found.kind, die_choice.keyed)
    problems = Problems(found.faults)
    try:
        notation, rows = choose(found, notes, given)
    except ContentError as error:
        raise ContentError(*(problems or error.problems)) from None  # The reader's faults may be the cause.
    die = Text(notation, found.where)
    notes += found.notes
    width = max(len(row.cells) for row in rows)
    labels = [*found.columns, *[""] * width][:width]
    table = Table(
        title=Text(found.title, found.headings[-1].where),
        die=die,
        columns=[Text(label or ("Detail" if at else "Result"), found.where) for at, label in enumerate(labels)],
        rows=_by_roll(rows, width, problems),
        modified=_is_modified(found, die, [row.key for row in rows], notes),
    )
    parse_table(die, table, misfits := Problems())
    for problem in misfits:
        if problem.kind == "unreachable_row":  # The loader's remedy is a key of YAML.
            remedy = f"Mend the row or the die, or name it '{die} + modifier' if the roll takes modifiers."
            problems.add(problem.where, f"row '{problem.subject}' is wholly or partly unreachable on {die}. {remedy}")
        else:
            problems.append(problem)
    if misfits and (evident := rolls.die_for([row.key for row in rows])) not in ("", die):
        offer = f"'{found.title}' names {die}, but its rows run as {evident} does. To take that, give --die {evident}."
        problems.add(place_of(found.head) if found.head else found.where, offer, "other_die", evident)
    problems.stop_if_any()
    return table


def _by_roll(rows: list[FoundRow], width: int, problems: Problems) -> dict[Text, list[Text]]:
    """Each row's cells, under its roll as YAML spells it."""
    keyed: dict[Text, list[Text]] = {}
    lines: dict[str, int] = {}
    has_blanks = any(any(cells) and not all(cells) for _, cells in rows)  # Then a row of them is no slip.
    for key, cells in rows:
        roll = Text(rolls.key_of(*rolls.span_of(key) or (0, 0)), key.where)
        if roll in lines:
            problems.add(key, f"row '{roll}' overlaps the same row on line {lines[roll]}. Give each result to one row.")
        if not any(cells) and not has_blanks:
            problems.add(key, f"row '{roll}' has no result. Type one, or a dash for none.")
        if bad := UNPRINTABLE.search("".join(cells)):
            problems.add(key, f"row '{roll}' holds an invisible control character (U+{ord(bad[0]):04X}). Delete it.")
        padded = [*cells, *[""] * width][:width]
        keyed[roll] = [cell if isinstance(cell, Text) else Text(cell, key.where) for cell in padded]
        lines[roll] = key.where.line
    return keyed


def _is_modified(found: FoundTable, die: Text, keys: list[Text], notes: Problems) -> bool:
    """Whether the roll takes modifiers. One number too many, with nothing to explain it, is a slip."""
    near = (found.headings[-1], *found.above[-2:])
    naming = [found.head, *(line for line in near if die in rolls.dice_in(line) and not rolls.dice_in(found.head))]
    if found.modified or any(map(rolls.takes_modifiers, naming)):
        return True
    faces, (least, most) = die_of(die).faces, rolls.reach(keys)
    beyond = least < faces[0] or faces[-1] < most
    if beyond and (rolls.has_open_end(keys) or least < 1 or any(map(rolls.takes_modifiers, near))):
        notes.add(found.where, f"'{found.title}' has rows beyond the reach of {die}, so its roll takes modifiers.")
        return True
    return False
