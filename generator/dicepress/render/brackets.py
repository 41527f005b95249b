"""A knockout's bracket as drawings that fit the page. A large one is cut into sections, and then its last rounds."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from dicepress.leagues.records import Bracket, Side
from dicepress.render.charts import UNIT, Ruler, wrap

_SCORE, _GAP, _HEAD = 2.0 * UNIT, 1.2 * UNIT, 1.8 * UNIT
_PITCH, _PITCH_TO_WRITE = 1.5 * UNIT, 1.9 * UNIT
_NARROWEST, _WIDEST = 7 * UNIT, 20 * UNIT
_WRAPPED = 8.4 * UNIT
"""A name that needs more room than this goes on two lines, rather than push a round off the drawing."""
_BOLD = 1.07
_SMALLEST = 0.85
"""How far the lettering shrinks before a name goes on two lines."""


class Line(NamedTuple):
    """One team's line in one round."""

    x: float
    y: float
    side: Side | None
    rows: Sequence[str]
    """Its name, on one row or more."""


class Section(NamedTuple):
    width: float
    height: float
    column: float
    size: float
    headings: Sequence[tuple[float, str]]
    lines: Sequence[Line]
    joins: str
    """An SVG path."""


def sections(bracket: Bracket, width: float, height: float, ruler: Ruler) -> Iterator[Section]:
    """The room is in rems, and `ruler` gives a text's width in ems."""
    names = {side.name for lines in bracket.rounds for side in lines if side}
    longest = max(map(ruler, names)) * _BOLD * UNIT
    wanted = min(max(longest * _SMALLEST, _NARROWEST), _WRAPPED) + _SCORE
    across = max(1, int((width * UNIT + _GAP) / (wanted + _GAP)))
    count = len(bracket.rounds)
    column = min((width * UNIT + _GAP) / min(across, count) - _GAP, _WIDEST + _SCORE)
    size = max(_SMALLEST, min(1, (column - _SCORE) / longest))
    wrapped = {name: wrap(name, (column - _SCORE) / (size * _BOLD * UNIT), ruler) for name in names}
    blank = any(side and not side.name for lines in bracket.rounds for side in lines)
    pitch = (_PITCH_TO_WRITE if blank else _PITCH) + (max(map(len, wrapped.values())) - 1) * size * UNIT
    most = max(1, min(across, int((height * UNIT - _HEAD) / pitch).bit_length() - 1))
    first = 0
    while first < count:
        left = count - first
        # The final is not left by itself, if that can be helped.
        deep = most - 1 if left == most + 1 and most > 2 else min(most, left)
        for part in range(len(bracket.rounds[first]) >> deep):
            rounds = [bracket.rounds[first + at][part << (deep - at) : (part + 1) << (deep - at)] for at in range(deep)]
            lines, joins = _placed(rounds, column, pitch, wrapped)
            headings = [(at * (column + _GAP), bracket.headings[first + at]) for at in range(deep)]
            yield Section(width * UNIT, _HEAD + pitch * 2**deep + 2, column, size * UNIT, headings, lines, joins)
        first += deep


def _placed(
    rounds: Sequence[Sequence[Side | None]], column: float, pitch: float, wrapped: dict[str, list[str]]
) -> tuple[list[Line], str]:
    lines, joins = [], []
    for at, sides in enumerate(rounds):
        x, apart = at * (column + _GAP), pitch * 2**at
        for number, side in enumerate(sides):
            y = _HEAD + (pitch + apart) / 2 + number * apart
            lines.append(Line(round(x, 2), round(y, 2), side, wrapped[side.name] if side else ()))
            joins.append(f"M{x - _GAP * bool(at):.2f} {y:.2f}H{x + column:.2f}" + f"v{apart:.2f}" * (1 - number % 2))
    return lines, "".join(joins)
