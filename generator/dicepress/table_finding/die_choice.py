"""Decides whether what was found is a random table, which die it takes, and each row's roll on that die.

Each of the three functions gives the die and the rows, or raises NotRandom. `given` is the user's `--die`.
"""

import re
from fractions import Fraction
from itertools import accumulate
from math import lcm

from dicepress.model.table_rows import die_of
from dicepress.problems import ContentError, Problems, Text, mistake
from dicepress.table_finding import rolls
from dicepress.table_finding.found import FoundRow, FoundTable, NotRandom

_NAME_IT = "If it is rolled on, name the die in its heading, as in 'Weather (2d6)', or give --die."
_SCALES = re.compile(r"(?i)\b(levels?|lvl|age|rank|tier|years?|days?|turns?|rounds?|steps?|page|skill|xp|hp)\b")
_STEPS = re.compile(r"(?i)\b(set-?up|steps|sequence|contents|how to|procedure|instructions|in order)\b")
_GEAR = re.compile(r"(?i)\b(items?|weapons?|armou?r|gear|equipment|objects?)\b")
_STARTS_WITH_A_LINK = re.compile(r"[*_]*(?:\[[^\[\]]*\]\(|\[\[(?!/))")
_LONG_LIST = 20
"""Nobody numbers so many steps or principles, so a numbered list of this length is for rolling on."""


def _named_dice(found: FoundTable) -> tuple[list[str], list[str]]:
    """The dice in the table's head or else its heading, and those that the prose just above tells one to roll."""
    if die := rolls.whole_die(found.head) or next(iter(rolls.dice_in(found.head)), ""):
        return [die], []
    heading = found.headings[-1]
    lines = [line for line in found.above[-1 if found.kind == "bare" else -2 :] if line.where >= heading.where]
    told = [die for line in reversed(lines) for die in rolls.dice_to_roll(line)][:5]
    # The first heading is the file's name, which may be about anything in the file.
    return rolls.dice_in(heading)[:5] if found.headings[1:] and not found.beside_a_table else [], told


def _faces(die: str) -> range | list[int]:
    """The results of a die that turned up in prose, if a table could be rolled on it."""
    try:
        return [] if re.search(r"\d\dd|\dd\d{3}", die) else die_of(die).faces
    except ContentError:
        return []


def keyed(found: FoundTable, notes: Problems, given: str) -> tuple[str, list[FoundRow]]:
    own, told = _named_dice(found)
    outer = [die for heading in found.headings[-1 - found.beside_a_table :: -1] for die in rolls.dice_in(heading)]
    rows = _respelt(found.rows, [*own, *told, *outer, given])
    keys = [row.key for row in rows]
    least, most = rolls.reach(keys)
    named = [_as_meant(die, least) for die in own + told]
    offered = [_as_meant(die, least) for die in [given, *([] if own else outer[:5])] if die]
    fitting = [die for die in named + offered if (faces := _faces(die)) and (faces[0], faces[-1]) == (least, most)]
    if not (found.alone and given):
        _check_is_rolled(found, keys, own, told, bool(fitting or (given and rolls.has_open_end(keys))))
    _check_keys(rows)
    evident = rolls.die_for(keys)
    if die := next(iter(fitting + named), given if found.alone or not evident else ""):
        return die, rows
    if not evident:
        reach = f"no usual one runs from {least} to {most}"
        reach = "its open ends do not show one" if rolls.has_open_end(keys) else reach
        raise mistake(keys[0], f"'{found.title}' names no die, and {reach}. {_NAME_IT}")
    notes.add(found.where, f"'{found.title}' names no die; its rows are those of {evident}.", kind="unnamed_die")
    return evident, rows


def _check_is_rolled(found: FoundTable, keys: list[Text], own: list[str], told: list[str], fits: bool) -> None:
    """Numbers down the side are not enough: something must show that they are rolls."""
    head, heading, evident = rolls.unmarked(found.head), found.headings[-1], rolls.die_for(keys)
    ranged = any(low != high for low, high in rolls.spans_of(keys))
    shown = fits or (ranged and (own or told or evident in rolls.ONLY_DICE))
    if head and not rolls.COUNTS.fullmatch(head):
        if not (rolls.heads_rolls(head) or rolls.dice_in(head) or (shown and not _SCALES.search(head))):
            raise NotRandom(f"its first column is '{head}', not a roll. If it is one, head it with the die.")
    elif found.kind == "table":
        if not (shown or own or told or found.alone or evident in rolls.USUAL_DICE or (evident and ranged)):
            raise NotRandom(f"its numbers are those of no usual die. {_NAME_IT}")
    elif not (shown or rolls.ORDER_TO_ROLL in found.above or (own and 2 * len(keys) > len(_faces(own[0])))):
        counted = len(keys) > 5 and re.match(rf"{len(keys)} |.*\b(random|table|oracle)", heading, re.IGNORECASE)
        usual = evident in rolls.USUAL_DICE and len(keys) > 3 and not found.among_prose
        likely = (found.alone and not own) or usual or counted or len(keys) >= _LONG_LIST
        if not likely or (_is_menu(found) and not counted) or any(map(_STEPS.search, (heading, *found.above[-1:]))):
            raise NotRandom(_no_die(found, own + told))


def _is_menu(found: FoundTable) -> bool:
    """Whether every item of a list starts with a link, as in a website's sidebar or the contents of a book."""
    return found.markdown and all(_STARTS_WITH_A_LINK.match(row.cells[0]) for row in found.rows)


def _no_die(found: FoundTable, dice: list[str]) -> str:
    reason = f"its {len(found.rows)} items do not match the {dice[0]} above it" if dice else ""
    return f"{reason or 'it is a list, and no die is named'}. {_NAME_IT}"


def _as_meant(die: str, lowest: float) -> str:
    """A named die as its rows show it to be read: from 0, as digits, or as a plain die of 66 sides."""
    if lowest == 0 and die in ("d10", "d100"):
        return f"{die}-1"
    if lowest == 11 and re.fullmatch(r"d([348])\1|d[46]8|d[34]6", die):
        return f"d{die[1]}*10+d{die[2]}"
    return rolls.plain_die(int(die[1:])) if lowest == 1 and re.fullmatch("d66+", die) else die


def _respelt(rows: list[FoundRow], dice: list[str]) -> list[FoundRow]:
    """A d66 may be keyed `1-1`, `1-2`. Noughts are the bottom of the scale in the first row, the top in the last."""
    keys = [str(row.key) for row in rows]
    first, last = rolls.bare_key(keys[0]), rolls.bare_key(keys[-1])
    if len(keys) == 36 and all(re.fullmatch(r"[1-6] ?[-–,./] ?[1-6]", key) for key in keys):
        keys = [key[0] + key[-1] for key in keys]
    elif re.match(r"00+(?!\d)", first) and len(keys) > 1 and not re.match(r"9\d", rolls.bare_key(keys[1])):
        keys[0] = re.sub("^0+", "0", first)
    elif re.fullmatch(r"([1-9]\W+)?0", last) and "d10" in dice and re.match(r"1(?!\d)", first):
        keys[-1] = f"{last[:-1]}10"
    return [FoundRow(Text(key, row.key.where), row.cells) for key, row in zip(keys, rows, strict=True)]


def _check_keys(rows: list[FoundRow]) -> None:
    problems = Problems()
    small = any(len(row.key) < 5 for row in rows) and len(rows) < 1000
    for key, cells in rows:
        # A spreadsheet keeps a date as a count of days, which for this century's dates starts with 36 to 49.
        if rolls.is_date(key) or (small and re.fullmatch(r"(3[6-9]|4\d)\d{3}", key)):
            remedy = "Format the column as text and retype the range, such as 1-3."
            problems.add(key, f"'{key}' is a date: the spreadsheet has turned a range into one. {remedy}")
        elif not key:
            problems.add(key, f"the row '{' '.join(cells).strip()[:60]}' has no roll. Give it one, or delete it.")
        elif not rolls.span_of(key):
            remedy = "Write a number or a range (3, 3-6, <=1, 10+), or delete the row."
            problems.add(key, f"'{key}' is not a roll. {remedy}")
    problems.stop_if_any()


def bare(found: FoundTable, notes: Problems, given: str) -> tuple[str, list[FoundRow]]:
    own, told = _named_dice(found)
    count, listed = len(found.rows), len(found.rows[0].cells) == 1
    heading = found.headings[-1]
    if found.markdown and heading.endswith(")") and found.above and found.above[0].where < heading.where:
        own = []  # The title is a plain line at the end of some prose, as `Bite (d4)` ends a creature's figures.
    # A table of one column may be headed `d6 Names`, and the name of a file that is one list may be `d6 names.txt`.
    near = [*found.columns * listed, *found.headings[:1] * found.alone]
    told += [die for text in near for die in rolls.dice_in(text.split(" ")[0])]
    named = [*own, *told, *filter(None, [given])]
    die = next((die for die in named if len(_faces(die)) == count), "")
    if not die and not listed:
        raise NotRandom("no column is headed with a die, 'Roll' or 'Weight', so it is not a random table.")
    # A line or two too many or too few is a slip. Any other list is only notes, such as those under `Sword (d8)`.
    die = die or next((die for die in own if abs(len(_faces(die)) - count) <= 1 + count // 10), "")
    if not die:
        if named or not found.alone or _is_menu(found) or _STEPS.search(heading):
            raise NotRandom(_no_die(found, named))
        die, first = rolls.plain_die(count), found.rows[0].cells[0][:40]
        notes.add(found.where, f"'{found.title}' names no die; its {count} results, from '{first}' on, make {die}.")
    faces = die_of(Text(die, found.where)).faces
    if len(faces) != count:
        remedy = "Add or remove lines, or start each with its roll."
        raise mistake(found.where, f"{die} has {len(faces)} results, but '{found.title}' lists {count}. {remedy}")
    rows = zip(faces, found.rows, strict=True)
    return die, [FoundRow(Text(str(face), key.where), cells) for face, (key, cells) in rows]


def weighted(found: FoundTable, notes: Problems, given: str) -> tuple[str, list[FoundRow]]:
    if found.markdown and "weight" in found.head.lower() and any(map(_GEAR.search, found.columns)):
        raise NotRandom("it lists what things weigh. If the weights are chances, head them 'Chance'.")
    problems, weights = Problems(), []
    for key, cells in found.rows:
        if re.fullmatch(r"(?i)(total|sum):?", rolls.unmarked(cells[0])):
            problems.add(key, f"the row '{cells[0]}' would be rolled like any other. Delete it.")
        number = re.fullmatch(r"(\d{1,6}(?:[.,]\d{1,2})?|0[.,]\d{1,4}) ?%?", rolls.unmarked(key))
        weights.append(Fraction(number[1].replace(",", ".")) if number else Fraction(0))
        if not weights[-1]:
            problems.add(key, f"'{key}' is not a weight. Write a plain number above 0, or delete the row.")
    problems.stop_if_any()
    if "%" in f"{found.head}{found.rows[0].key}" and (total := sum(weights)) != 100:
        raise mistake(found.where, f"the percentages of '{found.title}' add up to {float(total):g}. Make them 100.")
    scale = lcm(*(weight.denominator for weight in weights))
    whole = [int(weight * scale) for weight in weights]
    die = rolls.plain_die(sum(whole))
    notes.add(found.where, f"'{found.title}' has weights; they make ranges on {die}.")
    return die, [
        FoundRow(Text(rolls.key_of(end - weight + 1, end), row.key.where), row.cells)
        for row, weight, end in zip(found.rows, whole, accumulate(whole), strict=True)
    ]
