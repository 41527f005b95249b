"""What the headings of a spreadsheet of teams mean on a roster, and what its cells do."""

import re
from collections.abc import Sequence
from typing import Literal, NamedTuple

from dicepress import model
from dicepress.evaluation.squads import is_number
from dicepress.problems import Text, mistake, nearest
from dicepress.prose import letters
from dicepress.resolver import YesNo, read_text

_TEAM = ("team", "teams", "teamname", "club", "clubname", "side", "squad")
_PLAYER = ("player", "players", "playername", "playersname", "fullname", "character")
_TICKS = dict.fromkeys(["y", "x", "true", "1", "✓", "✔"], True) | dict.fromkeys(["n", "false", "0"], False)
_SHORTEST_ABBREVIATION = 3


class Meaning(NamedTuple):
    kind: Literal["column", "field", "team", "roster"]
    key: str = ""


NAME = Meaning("column", "name")


def columns_of(roster: model.Roster) -> dict[Meaning, model.Column]:
    position = {Meaning("column", "position"): model.Column(label=Text("Position"))} if roster.positions else {}
    return {
        **position,
        **{Meaning("column", str(key)): it for key, it in roster.columns.items()},
        **{Meaning("field", str(key)): it for key, it in roster.fields.items()},
    }


def meanings(headings: Sequence[str], roster: model.Roster) -> list[Meaning | None]:
    """A heading may be a label or a key, or be longer or shorter than one: CHA and Charisma both stand for CHAR."""
    columns = columns_of(roster)
    # Where two have one name, what is typed comes before what is worked out, and a player before his team.
    ordered = sorted(columns, key=lambda it: bool(columns[it].derive))
    names = [(letters(name), it) for it in ordered for name in (columns[it].label, it.key)]
    own = list(names)
    names += [*((name, Meaning("team")) for name in _TEAM), ("roster", Meaning("roster"))]
    names += [(name, NAME) for name in _PLAYER if "name" in roster.columns]
    found: list[Meaning | None] = []
    for word in (letters(re.sub(r"(?<=\S) *\(.*\)$", "", it)) or letters(it) for it in headings):
        exact = [it for name, it in names if word and name == word]
        found.append(next((it for it in exact if it not in found), exact[0] if exact else None))
    for at, word in enumerate(map(letters, headings)):
        alike = {it for name, it in own if it not in found and _abbreviates(word, name)}
        if not found[at] and len(alike) == 1:
            found[at] = alike.pop()
    return found


def _abbreviates(one: str, other: str) -> bool:
    short, long = sorted((one, other), key=len)
    return len(short) >= _SHORTEST_ABBREVIATION and long.startswith(short)


def misspelling(heading: str, roster: model.Roster, found: Sequence[Meaning | None]) -> str | None:
    """The label that an unknown heading is a slip for, of those that the sheet lacks."""
    lacking = [str(it.label) for meaning, it in columns_of(roster).items() if meaning not in found and not it.derive]
    lacking += ["Team"] * (Meaning("team") not in found)
    near = nearest(heading, lacking)
    return near if near and abs(len(near) - len(heading)) <= 1 and near[0].lower() == heading[0].lower() else None


def is_needed(meaning: Meaning, roster: model.Roster) -> bool:
    """Whether every player must have this filled in. A position may fill in anything but his name."""
    column = columns_of(roster)[meaning]
    if meaning.kind != "column" or column.derive or column.default is not None:
        return False
    return meaning == NAME or (not roster.positions and bool(is_number(column) or column.choices))


def as_typed(cell: Text, column: model.Column) -> Text:
    """A cell as the roster's YAML would have it. It is blank if it only holds a dash."""
    text = "" if cell in ("-", "–", "—") and (column.choices or is_number(column)) else " ".join(cell.split())
    if isinstance(column.choices, list) and text.casefold() in _TICKS:
        answers = [str(it) for it in column.choices if isinstance(read_text(str(it), is_flag=True), YesNo)]
        if len(answers) == len(column.choices):
            text = next((it for it in answers if bool(read_text(it, is_flag=True)) == _TICKS[text.casefold()]), text)
    elif text and is_number(column) and not column.choices:
        text = re.sub(r"\d", lambda digit: str(int(digit[0])), text)  # Japanese keyboards type wide digits.
        text = re.sub(r"[.,]00?$", "", text)
        if not re.fullmatch(r"[-+−–]?(\d{1,3}([, ]\d{3})+|\d+)", text):
            raise mistake(cell, f"{column.label} is '{cell}', which is not a whole number. Type digits, as in 12.")
    return Text(text, cell.where)
