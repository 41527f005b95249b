"""Decides whether what was found is a random table, which die it takes, and each row's roll on that die."""

import re
from fractions import Fraction
from itertools import accumulate
from math import lcm

from dicepress.exchange.importers import roll_keys
from dicepress.exchange.importers.found_tables import FoundRow, FoundTable, ImportReport
from dicepress.exchange.importers.line_shapes import are_sentences
from dicepress.model.table_rows import die_of
from dicepress.problems import ContentError, Problems, Text, mistake

_NAME_IT = "If it is rolled on, name the die in its heading, as in 'Weather (2d6)', or give --die."
_SCALES = re.compile(
    r"\b(levels?|lvl|age|rank|tier|years?|days?|turns?|rounds?|page|score|skill|xp|hp)\b", re.IGNORECASE
)
_STEPS = re.compile(r"\b(set-?up|steps|sequence|contents|how to|procedure|instructions|in order)\b", re.IGNORECASE)


class NotRandom(Exception):
    """Why something that looks like a table is being passed over."""


def _named_dice(found: FoundTable) -> tuple[list[str], list[str]]:
    """The dice that the table is said to take, and those that are merely mentioned near it, nearest first."""
    *outer, heading = found.preamble.headings
    lead = found.preamble.lines[::-1]
    told = [re.findall(r"\b(?:roll|throw|die|dice)\b.{0,30}|^.{0,20}$|.{0,30}:$", line, re.I) for line in lead[:2]]
    said = [heading, *(words for each in told for words in each)]
    if not outer:
        said, outer = said[1:], [heading]
    head = found.head or ""
    over = [die] if (die := roll_keys.whole_die(head)) else roll_keys.dice_in(head)[:1]
    return (
        over or [die for text in said for die in roll_keys.dice_in(text)][:5],
        [die for text in (*lead, *outer[::-1]) for die in roll_keys.dice_in(text)][:5],
    )


def _faces(die: str) -> range | list[int]:
    """The results of a die that turned up in prose, if a table could be rolled on it."""
    try:
        return [] if re.search(r"\d\dd|\dd\d{3}", die) else die_of(die).faces
    except ContentError:
        return []


def _check_list(found: FoundTable, said: list[str], alone: bool) -> None:
    """Passes over a list among prose that is more likely steps or belongings than results."""
    count, texts = len(found.rows), [row.cells[0] for row in found.rows]
    if said:
        if not alone and 2 * count <= len(_faces(said[0])):
            raise NotRandom(f"its {count} items are too few for the {said[0]} above it. {_NAME_IT}")
        return
    usual = count in (*roll_keys.USUAL_SIDES, 36, 50)
    if alone:
        likely = (usual and count > 3) or not (found.markdown and found.preamble.lines)
    else:
        likely = usual and found.kind == "numbered" and count >= (6 if are_sentences(texts) else 4)
    if not likely or any(map(_STEPS.search, (found.preamble.headings[-1], *found.preamble.lines[-1:]))):
        raise NotRandom(f"it is a list, and no die is named. {_NAME_IT}")


def keyed(found: FoundTable, title: str, report: ImportReport, alone: bool, given: str) -> tuple[str, list[FoundRow]]:
    said, near = _named_dice(found)
    head = roll_keys.unmarked(found.head or "")
    rows = _zeros_read(_digits_read(found.rows), [*said, given])
    spans = [span for row in rows if (span := roll_keys.span_of(row.key))]
    ends = [end for span in spans for end in span if end is not None] or [0]
    meant = [_as_meant(die, min(ends)) for die in said or filter(None, [given, *near])]
    fitting = [die for die in meant if (faces := _faces(die)) and (faces[0], faces[-1]) == (min(ends), max(ends))]
    evident, ranged = roll_keys.die_for(spans), any(low != high for low, high in spans)
    forced = given if alone or not evident else ""
    if head and not roll_keys.heads_rolls(head) and not roll_keys.dice_in(head) and not (alone and given):
        if not (fitting or said or (ranged and evident in ("d100", "d66", "2d6", "3d6"))) or (
            _SCALES.search(head) and not (said and head.lower() == "score")
        ):
            raise NotRandom(f"its first column is '{head}', not a roll. If it is one, head it with the die.")
        if said and not fitting and not ranged:
            raise NotRandom(f"its first column, '{head}', does not run as {said[0]} does. If it should, mend it.")
    if found.kind == "numbered" and not (fitting or ranged or (alone and given)) and len(spans) == len(rows):
        _check_list(found, said, alone)
    _check_keys(rows)
    if die := next(iter(fitting), meant[0] if said else forced):
        return die, rows
    if not evident and not alone and head.lower() in ("range", "total", "result", "number"):
        raise NotRandom(f"its first column, '{head}', fits no usual die. {_NAME_IT}")
    if not evident:
        reach = "its open ends do not show one" if any(None in span for span in spans) else ""
        reach = reach or f"no usual one runs from {min(ends)} to {max(ends)}"
        raise mistake(rows[0].key, f"'{title}' names no die, and {reach}. {_NAME_IT}")
    report.notes.add(found.where, f"'{title}' names no die; its rows are those of {evident}.")
    return evident, rows


def _as_meant(die: str, lowest: int) -> str:
    """A named die as its rows show it to be read: from 0, as digits, or as a plain die of 66 sides."""
    if lowest == 0 and die in ("d10", "d100"):
        return f"{die}-1"
    if lowest == 11 and (digits := re.fullmatch(r"d([348])\1|d[46]8|d[34]6", die)):
        return f"d{digits[0][1]}*10+d{digits[0][2]}"
    return roll_keys.plain_die(int(die[1:])) if lowest == 1 and re.fullmatch("d66+", die) else die


def _digits_read(rows: list[FoundRow]) -> list[FoundRow]:
    """A d66 table may be keyed by its two dice: `1-1`, `1-2` and so on."""
    if len(rows) != 36 or not all(re.fullmatch(r"[1-6] ?[-–,./] ?[1-6]", row.key) for row in rows):
        return rows
    return [FoundRow(Text(key[0] + key[-1], key.where), cells) for key, cells in rows]


def _zeros_read(rows: list[FoundRow], dice: list[str]) -> list[FoundRow]:
    """Noughts are the bottom of the scale in the first row, and the top in the last."""
    rows = list(rows)
    first, last = (roll_keys.bare_key(row.key) for row in (rows[0], rows[-1]))
    if re.match(r"00+(?!\d)", first) and len(rows) > 1 and not re.match(r"9\d", roll_keys.bare_key(rows[1].key)):
        rows[0] = rows[0]._replace(key=Text(re.sub("^0+", "0", first), rows[0].key.where))
    if re.fullmatch(r"([1-9]\W+)?0", last) and "d10" in dice and re.match(r"1(?!\d)", first):
        rows[-1] = rows[-1]._replace(key=Text(f"{last[:-1]}10", rows[-1].key.where))
    return rows


def _check_keys(rows: list[FoundRow]) -> None:
    problems = Problems()
    small = sum(len(row.key) < 5 for row in rows) > 0 and len(rows) < 1000
    for key, cells in rows:
        if roll_keys.is_date(key) or (small and re.fullmatch(r"(3[6-9]|4\d)\d{3}", key)):
            remedy = "Format the column as text and retype the range, such as 1-3."
            problems.add(key, f"'{key}' is a date: the spreadsheet has turned a range into one. {remedy}")
        elif not key:
            problems.add(key, f"the row '{' '.join(cells).strip()[:60]}' has no roll. Give it one, or delete it.")
        elif not roll_keys.span_of(key):
            problems.add(
                key, f"'{key}' is not a roll. Write a number or a range (3, 3-6, <=1, 10+), or delete the row."
            )
    problems.stop_if_any()


def bare(found: FoundTable, title: str, report: ImportReport, alone: bool, given: str) -> tuple[str, list[FoundRow]]:
    said, near = _named_dice(found)
    count, listed = len(found.rows), len(found.rows[0].cells) == 1
    said += [die for column in found.columns if listed for die in roll_keys.dice_in(column)]
    die = next((die for die in said or filter(None, [given, *near]) if len(_faces(die)) == count), "")
    die = die or (given if alone and not said else "")
    if not die and not listed:
        raise NotRandom("no column is headed with a die, 'Roll' or 'Weight', so it is not a random table.")
    if not die:
        _check_list(found, said, alone)
        die = said[0] if said else roll_keys.plain_die(count)
        first = found.rows[0].cells[0][:40]
        report.notes.add(found.where, f"'{title}' names no die; its {count} results, from '{first}' on, make {die}.")
    faces = die_of(Text(die, found.where)).faces
    if len(faces) != count:
        remedy = "Add or remove lines, or start each with its roll."
        raise mistake(found.where, f"{die} has {len(faces)} results, but '{title}' lists {count}. {remedy}")
    return die, [
        FoundRow(Text(str(face), row.key.where), row.cells) for face, row in zip(faces, found.rows, strict=True)
    ]


def weighted(found: FoundTable, title: str, report: ImportReport) -> tuple[str, list[FoundRow]]:
    problems, weights = Problems(), []
    for key, _ in found.rows:
        number = re.fullmatch(r"(\d{1,6}(?:[.,]\d{1,2})?|0[.,]\d{1,4}) ?%?", roll_keys.unmarked(key))
        weights.append(Fraction(number[1].replace(",", ".")) if number else Fraction(0))
        if not weights[-1]:
            problems.add(key, f"'{key}' is not a weight. Write a plain number above 0, or delete the row.")
    problems.stop_if_any()
    if "%" in f"{found.head}{found.rows[0].key}" and sum(weights) != 100:
        raise mistake(found.where, f"the percentages of '{title}' add up to {float(sum(weights)):g}. Make them 100.")
    scale = lcm(*(weight.denominator for weight in weights))
    whole = [int(weight * scale) for weight in weights]
    die = roll_keys.plain_die(sum(whole))
    report.notes.add(found.where, f"'{title}' has weights; they make ranges on {die}.")
    return die, [
        FoundRow(Text(roll_keys.key_of(end - weight + 1, end), row.key.where), row.cells)
        for row, weight, end in zip(found.rows, whole, accumulate(whole), strict=True)
    ]
