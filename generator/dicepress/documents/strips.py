"""Dice strips: columns of results rolled in advance, to be cut apart and ticked off."""

from dataclasses import dataclass, replace
from math import ceil, inf

from markupsafe import Markup

from dicepress.documents import marks
from dicepress.documents.compositor import Compositor
from dicepress.documents.metrics import BOLD, SANS, depth, width
from dicepress.documents.page import Page
from dicepress.documents.plan import Fit, Part
from dicepress.documents.typography import text
from dicepress.evaluation.records import Strip
from dicepress.matches.setup import strips
from dicepress.resolved import ResolvedGame

# Lengths in rem, to match templates/handout.css.
_HEAD, _PADDING, _BOX, _ROW_GAP = 8.5, 1.2, 1.5, 0.45
_NARROWEST, _WIDEST, _TALLEST_ROW = 7.5, 17.0, 2.6


@dataclass(frozen=True)
class _Column:
    title: Markup
    note: Markup
    blame: Markup
    results: tuple[Markup, ...]
    width: float

    def top(self) -> float:
        room = self.width - _PADDING
        return depth(self.title, BOLD.scaled(1.15), room) + depth(self.note, SANS, room) * bool(self.note) + 0.9

    def rows(self) -> list[float]:
        return [depth(result, SANS, self.width - _PADDING - _BOX) + _ROW_GAP for result in self.results]


def strips_part(compositor: Compositor, desk: ResolvedGame, page: Page, seed: int) -> Part:
    rolled = strips(desk, seed)
    sizes = [page.points] if compositor.settings.large else [11, 10, 9]
    trials = [replace(page, points=points) for points in sizes]
    page, sheets = min(
        ((each, _sheets(compositor, rolled, each)) for each in trials),
        key=lambda it: (len(it[1]), sum(map(len, it[1]))),
    )
    html = compositor.render("strips.html", game=desk.game.title, seed=seed, sheets=[_set(it, page) for it in sheets])
    foot = compositor.render("handout-foot.css", left=f"Seed {seed}", right="Dice strips")
    document = compositor.document(html, page, compositor.accent(desk.id), ["handout.css"], desk.game.language, foot)
    return Part(document, "recto", fit=Fit(len(sheets), page.points - 2, page.points))


def _sheets(compositor: Compositor, rolled: tuple[Strip, ...], page: Page) -> list[list[_Column]]:
    """The columns on each page, shared out so that the last is not left with one."""
    room = page.measure.width
    columns = [column for strip in rolled for column in _columns(compositor, strip, page)]
    fewest = _packed(columns, room, len(columns))
    even = _packed(columns, room, ceil(len(columns) / len(fewest)))
    return even if len(even) == len(fewest) else fewest


def _packed(columns: list[_Column], room: float, most: int) -> list[list[_Column]]:
    sheets: list[list[_Column]] = []
    for column in columns:
        if not sheets or len(sheets[-1]) == most or sum(each.width for each in sheets[-1]) + column.width > room:
            sheets.append([])
        sheets[-1].append(column)
    return sheets


def _columns(compositor: Compositor, strip: Strip, page: Page) -> list[_Column]:
    """A strip that is longer than the page goes on in further columns."""
    longest = max(width(result, SANS) for result in strip.results) + _PADDING + _BOX + 0.3
    whole = _Column(
        text(strip.title),
        compositor.inline(strip.text),
        marks.blame(strip.where, f"strip '{strip.title}'"),
        tuple(map(text, strip.results)),
        min(max(longest, _NARROWEST), _WIDEST, page.measure.width / 2),
    )
    more = replace(whole, note=Markup("Continued."))
    room, rows = page.measure.height - _HEAD - max(whole.top(), more.top()) - 3, whole.rows()
    share = sum(rows) / ceil(sum(rows) / max(room, 1))
    runs: list[list[Markup]] = []
    used = inf
    for result, row in zip(whole.results, rows, strict=True):
        if used + row > room or used >= share - 0.01:
            runs.append([])
            used = 0
        runs[-1].append(result)
        used += row
    return [replace(more if number else whole, results=tuple(run)) for number, run in enumerate(runs)]


def _set(columns: list[_Column], page: Page) -> dict[str, object]:
    """Widens the columns and opens up their rows to fill the page."""
    spare = min((page.measure.width - sum(column.width for column in columns)) / len(columns), _WIDEST / 2)
    columns = [replace(column, width=column.width + spare) for column in columns]
    top = max(column.top() for column in columns)
    room = page.measure.height - _HEAD - top - 0.5
    air = min((room - sum(column.rows())) / len(column.results) for column in columns)
    air = max(min(air, _TALLEST_ROW - SANS.line - _ROW_GAP), -_ROW_GAP / 2)
    total = sum(column.width for column in columns)
    return {
        "columns": [vars(column) | {"share": round(100 * column.width / total, 2)} for column in columns],
        "share": round(100 * total / page.measure.width, 2),
        "padding": round((air + _ROW_GAP - 0.04) / 2, 3),
    }
