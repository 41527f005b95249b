"""Line charts. Each line has its own dashes and marker as well as its colour, so that a photocopy can be read."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from math import ceil, floor, isfinite, log10

from dicepress.blocks.odds import Odds
from dicepress.prose import polished
from dicepress.words import Words

Ruler = Callable[[str], float]
"""Gives the width of a label."""

UNIT = 10
"""Drawing units in a rem, and so the size of the lettering."""
_BOLD = 1.08
"""Room for a label to be set in bold."""
_MOST_SPOKEN = 16
_DASHES = ("none", "5 2.5", "1.2 2.2", "7 2 1.5 2", "none", "3 3")
_MARKERS = (
    "m-2.2 0a2.2 2.2 0 1 0 4.4 0a2.2 2.2 0 1 0 -4.4 0z",
    "m-2 -2h4v4h-4z",
    "m0 -2.8l2.6 4.6h-5.2z",
    "m0 -2.8l2.8 2.8l-2.8 2.8l-2.8 -2.8z",
    "m0 2.8l2.6 -4.6h-5.2z",
)


@dataclass(frozen=True)
class Label:
    text: str
    x: float
    y: float
    anchor: str = "middle"


@dataclass(frozen=True)
class Line:
    path: str
    markers: str
    dashes: str
    accented: bool
    hollow: bool


@dataclass(frozen=True)
class Chart:
    width: float
    height: float
    left: float
    right: float
    base: float
    levels: Sequence[float]
    lines: Sequence[Line]
    labels: Sequence[Label]
    titles: Sequence[Label]
    spoken: Sequence[tuple[str, Sequence[tuple[str, str]]]]
    """For those who cannot see it: each line's name, and its figures with their rows."""


def _ticks(low: float, high: float) -> list[float]:
    high = high if high > low else low + 1
    size = 10.0 ** floor(log10((high - low) / 5))
    step = next(size * times for times in (1, 2, 2.5, 5, 10) if (high - low) / (size * times) <= 5.001)
    return [step * number for number in range(floor(low / step + 1e-9), ceil(high / step - 1e-9) + 1)]


def _legend(odds: Odds, room: float, length: Ruler) -> tuple[list[Label], list[Label]]:
    """The heading, then each line's name, in as many rows as they need; and the further rows of any long name.

    A sample of the line goes before its name.
    """
    labels, further = list[Label](), list[Label]()
    x, y = 0.0, 10.0
    for number, name in enumerate([odds.column_label, *odds.columns]):
        sample = 25 if number else 0
        if x and x + sample + length(name) > room:
            x, y = 0, y + 12
        first, *rest = wrap(name, room - sample, length)
        labels.append(Label(first, x + sample, y, "start"))
        further += [Label(row, sample, y + 12 * at, "start") for at, row in enumerate(rest, 1)]
        x, y = x + (sample + length(name) + 9 if name else 0), y + 12 * len(rest)
    return labels, further


def wrap(name: str, room: float, ruler: Ruler) -> list[str]:
    """A label as rows that fit. It breaks between words if it can."""
    if len(name) < 2 or ruler(name) <= room + 1e-6:
        return [name]
    fits = next((end for end in range(len(name) - 1, 1, -1) if ruler(name[:end]) <= room), 1)
    end = name.rfind(" ", 1, fits + 1)
    end = end if end > 0 else fits
    return [name[:end], *wrap(name[end:].strip(), room, ruler)]


def _positions(rows: Sequence[str], words: Words) -> list[float]:
    """From 0 to 1: to scale if the rows are rising numbers, else evenly."""
    try:
        numbers = [float(words.as_typed(row.rstrip("%").strip()).replace("−", "-").replace(",", "")) for row in rows]
    except ValueError:
        numbers = []
    if not numbers or sorted(set(numbers)) != numbers or not all(map(isfinite, numbers)):
        numbers = [float(number) for number in range(len(rows))]
    return [(number - numbers[0]) / ((numbers[-1] - numbers[0]) or 1) for number in numbers]


def _row_labels(rows: Sequence[str], xs: Sequence[float], y: float, length: Ruler) -> list[Label]:
    """Every label, or every second or third, so that none touch."""
    for stride in range(1, len(rows) + 1):
        labels = [Label(row, x, y) for row, x in zip(rows[::stride], xs[::stride], strict=True)]
        if all(b.x - a.x > (length(a.text) + length(b.text)) / 2 + 4 for a, b in pairwise(labels)):
            return labels
    return []


def _line(number: int, points: Sequence[tuple[float, float]], name: Label) -> Line:
    path = "".join(f"{'L' if at else 'M'}{x:.1f} {y:.1f}" for at, (x, y) in enumerate(points))
    marked = [*points[:: ceil(len(points) / 24) or 1], (name.x - 13.5, name.y - 3)]
    markers = "".join(f"M{x:.1f} {y:.1f}{_MARKERS[number % len(_MARKERS)]}" for x, y in marked)
    path += f"M{name.x - 24:.1f} {name.y - 3:.1f}h21"
    return Line(path, markers, _DASHES[number % len(_DASHES)], number % 2 == 0, number % 4 in (1, 2))


def _spoken(odds: Odds, column: int) -> list[tuple[str, str]]:
    """Of a long line, only some evenly spaced figures, with its last, its highest and its lowest."""
    cells = [row[column] for row in odds.cells]
    by_size = sorted(range(len(cells)), key=lambda at: cells[at].number or 0)
    chosen = {*range(0, len(cells), ceil(len(cells) / _MOST_SPOKEN) or 1), len(cells) - 1, *by_size[:1], *by_size[-1:]}
    return [(odds.rows[at], cell.text) for at, cell in enumerate(cells) if at in chosen]


def chart(odds: Odds, rem: float, ems: Ruler, words: Words) -> Chart:
    """The odds as lines, `rem` wide."""

    def length(label: str) -> float:
        return ems(label) * UNIT * _BOLD

    across, positions = rem * UNIT, _positions(odds.rows, words)
    rows, columns = (tuple(polished(it, words) for it in each) for each in (odds.rows, odds.columns))
    odds = replace(odds, rows=rows, columns=columns, column_label=polished(odds.column_label, words))
    cells = [cell for row in odds.cells for cell in row if cell.number is not None]
    numbers = [0.0, *(cell.number or 0 for cell in cells)]
    ticks = _ticks(min(numbers), max(numbers))
    chances = bool(cells) and all(cell.is_chance for cell in cells)
    scale = [
        polished(words.figure(f"{round(tick * 100, 8):g}%" if chances else f"{round(tick, 8):,.10g}")) for tick in ticks
    ]
    legend, further = _legend(odds, across, length)
    ends = [length(row) / 2 for row in (odds.rows[:1] + odds.rows[-1:])] or [0]
    left, right = max(max(map(length, scale)) + 5, ends[0]), across - max(ends[-1], 4)
    top = max(label.y for label in (*legend, *further)) + 13
    base = top + min(max(across * 0.36, 85), 130)

    def level(number: float) -> float:
        return base - (base - top) * (number - ticks[0]) / (ticks[-1] - ticks[0])

    xs = [left + 6 + (right - left - 8) * position for position in positions]
    lines = []
    for column, name in enumerate(legend[1:]):
        figures = [(x, row[column].number) for x, row in zip(xs, odds.cells, strict=True)]
        lines.append(_line(column, [(x, level(number)) for x, number in figures if number is not None], name))
    labels = [Label(figure, left - 4, level(tick) + 3, "end") for figure, tick in zip(scale, ticks, strict=True)]
    labels += _row_labels(odds.rows, xs, base + 12, length) + legend[1:] + further
    titles = [legend[0], Label(polished(odds.row_label, words), (left + right) / 2, base + 24)]
    height = base + (28 if odds.row_label else 16)
    spoken = [(name, _spoken(odds, at)) for at, name in enumerate(columns)]
    return Chart(across, height, left, right, base, [level(tick) for tick in ticks], lines, labels, titles, spoken)
