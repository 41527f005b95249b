"""The referee's sheet: a game's briefs in balanced columns, on as few sides and in as large a type as will do."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import accumulate
from math import inf

from markupsafe import Markup

from dicepress.blocks.figure import Figure
from dicepress.blocks.rule import Rule
from dicepress.blocks.table import Table
from dicepress.blocks.tally import Tally
from dicepress.documents import marks
from dicepress.documents.compositor import Compositor
from dicepress.documents.cuts import even_columns
from dicepress.documents.flow import side_by_side
from dicepress.documents.metrics import DISPLAY, LABEL, SANS, Face, depth, width
from dicepress.documents.page import Measure, Page, sheet_page
from dicepress.documents.plan import Fit, Part, Publication, Settings
from dicepress.documents.slugs import Slug, heading, height, held, joined
from dicepress.documents.tables import without_even_chances
from dicepress.documents.typography import text
from dicepress.documents.volume import display_size
from dicepress.evaluation.records import Block, Section
from dicepress.problems import ContentError, Problems, mistake
from dicepress.resolved import ResolvedGame

STYLES = ("sheet.css",)
_GROWTH = 2.75
"""How many points the type may grow by."""
_MISJUDGED = 0.04
"""The share of a column by which its planned height may be short."""
_BETWEEN_BLOCKS = 1.0
_WITHIN_BLOCKS = 2.0
_ANY_TABLE = 1000.0
_SPACE = Slug('<div class="space"></div>', 0.35)


@dataclass(frozen=True)
class SheetPlan:
    page: Page
    sides: list[list[list[Slug]]]


def masthead(compositor: Compositor, measure: Measure, title: str, kind: str, aside: str = "") -> Slug:
    """The head of a sheet or form: a title, what the page is, and a line at the right."""
    label = width(kind, LABEL.scaled(1.1)) + 0.03 * len(kind) + 1.5
    size = display_size(title, max(measure.width * (0.68 if aside else 1) - label, 8), 2.4, 1)
    left = min(width(title, Face(DISPLAY, size)) + label, measure.width * (0.68 if aside else 1))
    rows = depth(text(title), Face(DISPLAY, size, 2.6), max(left - label + 0.5, 6))
    tall = max(rows + 0.2, depth(aside, Face("Spectral-Italic", 1, 1.2), measure.width - left) + 0.3 if aside else 0)
    html = compositor.render("masthead.html", title=title, kind=kind, aside=aside, size=size, left=round(left, 2))
    return Slug(html, tall + 1.15, inf)


def notes_box(rem: float, field: str = "") -> Markup:
    """Room to write in; with `field`, on screen too."""
    area = Markup('<textarea name="{}" style="height:{:.1f}rem"></textarea>').format(field, rem - 2) if field else ""
    return Markup('<div class="notes" style="height:{:.1f}rem"><small>Notes</small>{}</div>').format(rem, area)


def _untitled(block: Block, section: Section) -> bool:
    """A title is noise under a bar that says the same, or over a brief that opens with its own keyword."""
    if len(section.blocks) == 1 or block.title.casefold() == section.title.casefold():
        return isinstance(block, Rule | Figure | Tally) or block.title.casefold() == section.title.casefold()
    return isinstance(block, Rule) and bool(block.brief)


def _slugs(compositor: Compositor, sections: Sequence[tuple[Section, Markup]], column: Measure) -> list[Slug]:
    slugs: list[Slug] = []
    for section, tag in sections:
        attributes = ' class="reversed"' + str(marks.blame(section.where, f"the sheet's section '{section.title}'"))
        slugs.append(
            heading(
                "h2", text(section.title) + tag, Face(LABEL.font, 1.13, 1.3, True), column.width - 1, 0.9, attributes
            )
        )
        for block in section.blocks:
            firm = [replace(slug, hold=slug.hold + _WITHIN_BLOCKS) for slug in compositor.slugs(block, column, True)]
            slugs += held(firm, after=_BETWEEN_BLOCKS)
        slugs = [*held(slugs, after=inf), _SPACE]
    return slugs


def _sections(game: ResolvedGame) -> list[tuple[Section, Markup]]:
    """Each section as it is printed. An origin that all its blocks share is given once, in its bar."""
    sections = []
    for section in game.sheet().sections:
        origins = {block.origin for block in section.blocks if block.origin}
        shared = origins.pop() if len(origins) == 1 else None
        blocks = tuple(
            replace(
                without_even_chances(block) if isinstance(block, Table) else block,
                title="" if _untitled(block, section) else block.title,
                origin=None if shared else block.origin,
            )
            for block in section.blocks
        )
        tag = Markup(" ") + marks.tag(shared) if shared and shared != "source" else Markup()
        sections.append((replace(section, blocks=blocks), tag))
    return sections


class SheetSetter:
    def __init__(self, compositor: Compositor, game: ResolvedGame, page: Page) -> None:
        self.compositor, self.game, self.page = compositor, game, page
        self.sections = _sections(game)
        blocks = [block for section in game.sheet().sections for block in section.blocks]
        used = marks.used(blocks, brief=True) | ({"changed"} if game.loaded.changes else set())
        self.legend = marks.legend(used)
        self._set: dict[float, list[Slug]] = {}

    def head(self, page: Page, side: int, sides: int) -> Slug:
        """The first side carries the tagline, and the last the key to the marks."""
        aside = (
            self.legend if side == sides - 1 and self.legend else self.compositor.inline(self.game.opening().tagline)
        )
        kind = "Referee’s sheet" + (f" · {side + 1} of {sides}" if sides > 1 else "")
        return masthead(self.compositor, page.measure, str(self.game.game.title), kind, aside)

    def slugs(self, page: Page) -> list[Slug]:
        if page.points not in self._set:
            self._set[page.points] = _slugs(self.compositor, self.sections, page.measure.column(page.columns))
        return self._set[page.points]

    def rooms(self, page: Page, sides: int) -> list[float]:
        heads = [self.head(page, side, sides).height for side in range(sides)]
        # The press shrinks the type if a column was misjudged. Near the smallest size it cannot, so leave it room.
        spare = max(0.3, page.measure.height * (_MISJUDGED - (page.points / self.page.smallest - 1)))
        return [page.measure.height - head - spare for head in heads for _ in range(page.columns)]

    def attempt(self, points: float, sides: int, firmest: float) -> SheetPlan | None:
        page = replace(self.page, points=points)
        slugs, rooms, count = self.slugs(page), self.rooms(page, sides), page.columns
        columns = even_columns(slugs, rooms, firmest) if height(slugs) <= sum(rooms) + len(rooms) else None
        return SheetPlan(page, [columns[at : at + count] for at in range(0, len(columns), count)]) if columns else None

    def plan(self, most: int) -> SheetPlan:
        """Whole sections are worth a little smaller type; paragraphs and tables are parted only as a last resort."""
        sizes = [self.page.smallest + step / 4 for step in range(round(_GROWTH * 4) + 1)]
        for sides in range(1, most + 1):
            options = []
            for firmest, worth in ((0, 1.1), (_BETWEEN_BLOCKS, 0.0), (_WITHIN_BLOCKS + 9, -1.1), (_ANY_TABLE, -1.6)):
                fitting = None
                for size in sizes:
                    if (plan := self.attempt(size, sides, firmest)) is None:
                        break
                    fitting = plan
                options += [(fitting.page.points + worth, fitting)] if fitting else []
            if options:
                return max(options, key=lambda option: option[0])[1]
        raise self.overfull(most)

    def side(self, plan: SheetPlan, number: int) -> str:
        """Spare room goes between the sections, and at the very end, or in an empty column, into a box for notes."""
        head, columns = self.head(plan.page, number, len(plan.sides)), []
        for column in plan.sides[number]:
            spare = plan.page.measure.height - head.height - height(column) - 2
            if (column is plan.sides[-1][-1] or not column) and spare > 7:
                columns.append(joined(column) + notes_box(spare + 0.5))
                continue
            share = min(1.0, max(0, spare) / max(1, column.count(_SPACE)))
            wider = Slug(f'<div style="height:{_SPACE.height + share:.2f}rem"></div>', 0)
            inner = column[:-1] if column[-1:] == [_SPACE] else column
            columns.append(joined(wider if slug is _SPACE else slug for slug in inner))
        return f'<div class="leaf">{head.html}{side_by_side(columns)}</div>'

    def overfull(self, sides: int) -> ContentError:
        page = replace(self.page, points=self.page.smallest)
        column, rooms = page.measure.column(page.columns), self.rooms(page, sides)
        blocks = [block for section, _ in self.sections for block in section.blocks]
        tall = sorted(((height(self.compositor.slugs(it, column, True)), it.id) for it in blocks), reverse=True)
        excess = max(height(self.slugs(page)) - sum(rooms) * 0.96, 3)
        enough = next((n for n, total in enumerate(accumulate(size for size, _ in tall), 1) if total >= excess), 0)
        names = ", ".join(f"'{name}' ({size / SANS.line:.0f} lines)" for size, name in tall[: max(enough, 3)])
        return mistake(
            self.sections[0][0].where,
            f"the referee sheet is about {excess / SANS.line:.0f} lines too long for {sides} sides at"
            f" {page.points:g} pt. Cut or shorten blocks under 'sheet'; the longest are {names}.",
        )

    def check_figures(self) -> None:
        problems, column = Problems(), replace(self.page, points=self.page.smallest).measure.column(self.page.columns)
        for block in marks.with_shown((it for section, _ in self.sections for it in section.blocks), brief=True):
            if isinstance(block, Figure):
                drawn = self.compositor.drawing(block)
                if drawn.smallest < (least := drawn.width / column.width):
                    problems.add(
                        block.where,
                        f"on the referee sheet, the lettering of figure '{block.id}' would be under"
                        f" {column.points:g} pt. Give it a font-size of {least + 0.05:.1f} or more, or take it off.",
                    )
        problems.stop_if_any()


def sheet_parts(compositor: Compositor, game: ResolvedGame, page: Page | None = None, most: int = 2) -> list[Part]:
    """A game's sheet on at most so many pages. Large print takes as many as it needs."""
    large = compositor.settings.large
    sheet = SheetSetter(compositor, game, page or sheet_page(compositor.settings, landscape=True))
    if not sheet.sections:
        raise mistake(game.game.title, "this game has nothing for a referee sheet. Give a rule a 'brief'.")
    if page is None and not large:
        sheet.check_figures()
    plan = sheet.plan(most * 5 if large else most)
    body = "".join(sheet.side(plan, number) for number in range(len(plan.sides)))
    html = compositor.document(body, plan.page, compositor.accent(game.id), STYLES, game.game.language)
    return [Part(html, fit=Fit(len(plan.sides), plan.page.smallest, plan.page.points))]


def referee_sheet(game: ResolvedGame, settings: Settings) -> Publication:
    compositor = Compositor(game.project.loaded, settings)
    parts = tuple(sheet_parts(compositor, game))
    name, title = f"{game.id}/referee-sheet", f"{game.game.title}: referee’s sheet"
    return compositor.publication(name, title, parts, game.id, kind="sheets")
