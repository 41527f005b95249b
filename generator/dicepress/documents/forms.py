"""Roster forms and score sheets. Blank ones can be filled in on screen; filled ones are plain print."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache
from math import inf

from markupsafe import Markup

from dicepress.blocks.roster import Roster
from dicepress.blocks.tally import Tally
from dicepress.documents import marks
from dicepress.documents.compositor import Compositor
from dicepress.documents.cuts import even_columns
from dicepress.documents.flow import Flow, body, side_by_side
from dicepress.documents.metrics import LABEL, SANS, depth
from dicepress.documents.page import Measure, Page, sheet_page
from dicepress.documents.plan import Part, Publication, Settings
from dicepress.documents.sheet import STYLES, masthead, notes_box
from dicepress.documents.slugs import Frame, Slug, framed, height, joined
from dicepress.documents.tables import PENCIL, box, roster_grid
from dicepress.documents.typography import text
from dicepress.evaluation.records import Block, ScoreSheet
from dicepress.resolved import ResolvedGame

_LINE_HEIGHTS = (3.0, 2.7, 2.4, PENCIL, 1.9)
_MOST_SPARE_LINES = 24


def _pages(settings: Settings, width: float, ample: float = 0) -> list[Page]:
    """The pages that a grid so many rem wide would suit, best first: upright or not, in usual or smaller type."""
    pages = [
        replace(page, points=points, smallest=page.smallest - 1, columns=min(page.columns, 2))
        for page in (sheet_page(settings), sheet_page(settings, landscape=True))
        for points in (page.points, page.smallest)
    ]
    pages.sort(key=lambda page: (page.measure.width < ample, -page.points))
    return [page for page in pages if page.measure.width >= width] or [max(pages, key=lambda page: page.measure.width)]


def _fields(fields: Sequence[tuple[str, Markup]], measure: Measure) -> list[Slug]:
    """Labelled boxes, in even rows."""
    rows = -(-len(fields) // max(2, int(measure.width // 12.5)))
    slugs = []
    for number in range(rows):
        row = fields[len(fields) * number // rows : len(fields) * (number + 1) // rows]
        room = measure.width / len(row) - 1
        cell = Markup('<td><small>{}</small><div class="value">{}</div></td>')
        cells = "".join(cell.format(text(label), value) for label, value in row)
        tall = max(
            depth(text(label), LABEL, room) + max(depth(value, SANS.scaled(1.2), room), 1.8) for label, value in row
        )
        slugs.append(Slug(f'<table class="blanks"><tr>{cells}</tr></table>', tall + 0.6, 5))
    return framed(Frame('<div class="block">', "</div>", 0.8), slugs)


def _parts(
    compositor: Compositor, game: ResolvedGame, field: str, pages: Sequence[Page], fill: Callable[[Page, float], Flow]
) -> list[Part]:
    """On the first of the pages that takes the fewest sheets, with the tallest lines that take no more."""
    page = min(pages, key=lambda page: len(fill(page, _LINE_HEIGHTS[-1]).leaves()))
    leaves = fill(page, _LINE_HEIGHTS[-1]).leaves()
    lines = _LINE_HEIGHTS if len(leaves) == 1 else [line for line in _LINE_HEIGHTS if line <= PENCIL]
    leaves = next(trial for line in lines if len(trial := fill(page, line).leaves()) <= len(leaves))
    if (spare := page.measure.height - leaves[-1].used - 1.5) > 4.5:
        leaves[-1].html.append(notes_box(spare, field and f"{field}--notes"))
    accent, language = compositor.accent(game.id), game.game.language
    bodies = [body(leaves[start : start + 4]) for start in range(0, len(leaves), 4)]
    return [Part(compositor.document(html, page, accent, STYLES, language)) for html in bodies]


def _beside(compositor: Compositor, blocks: list[Block], measure: Measure) -> tuple[list[Block], list[Slug]]:
    """The blocks that must flow on, and the others as a row of short columns."""
    best: tuple[float, list[Block], list[Slug]] = inf, blocks, []
    for count in range(1, min(len(blocks), int(measure.width // 14)) + 1):
        column = measure.column(count)
        wide = [block for block in blocks if compositor.is_wide(block, column)]
        slugs = [slug for block in blocks if block not in wide for slug in compositor.slugs(block, column, True)]
        if slugs and (columns := even_columns(slugs, [measure.height * 0.6] * count, 0)):
            row = Slug(side_by_side([joined(each) for each in columns]), max(map(height, columns)))
            tall = row.height + sum(height(compositor.slugs(block, measure, True)) for block in wide)
            best = min(best, (tall, wide, [row]), key=lambda option: option[0])
    return best[1:]


def _roster(compositor: Compositor, game: ResolvedGame, roster: Roster, lines: int, filled: bool) -> list[Part]:
    field = "" if filled else roster.id
    samples = [player for team in game.teams() if _alike(team, roster) for player in team.players]
    fields = [(it.label, text(it.value) if filled else box(f"{field}-{it.id}")) for it in roster.fields]
    if not filled and all(it.id != "name" for it in roster.fields):
        fields.insert(0, ("Name", box(f"{field}-name")))
    aside = text(game.game.title + (", with house rules" if game.loaded.changes else ""))
    section = Frame(f'<section class="block"{marks.blame(roster.where, marks.name_of(roster))}>', "</section>", 0.7)
    beside = [replace(block, wide=None) for block in roster.beside]

    @cache
    def fill(page: Page, line: float) -> Flow:
        flow, measure = Flow(compositor, page, brief=True), page.measure
        head = masthead(compositor, measure, roster.title, roster.form_title if filled else "", aside)
        words = compositor.prose_slugs(roster.text, measure) + compositor.notes([roster.note], measure)
        grid = roster_grid(roster, field, lines, line, samples).slugs(measure)
        flow.across(framed(section, [head, *words, *_fields(fields, measure), *grid]))
        wide, row = _beside(compositor, beside, measure)
        flow.add(wide)
        flow.across(row)
        return flow

    grid = roster_grid(roster, field, lines, samples=samples)
    return _parts(compositor, game, field, _pages(compositor.settings, grid.least(), grid.comfortable() * 1.05), fill)


def _alike(team: Roster, form: Roster) -> bool:
    return [column.id for column in team.columns] == [column.id for column in form.columns]


def _score_sheet(compositor: Compositor, game: ResolvedGame, sheet: ScoreSheet) -> list[Part]:
    boxes = max((len(block.columns) for block in sheet.blocks if isinstance(block, Tally)), default=0)
    fields = [(label, box(f"score-sheet-{number}")) for number, label in enumerate(sheet.fields, 1)]
    blocks = [replace(block, wide=True if isinstance(block, Tally) else None) for block in sheet.blocks]

    @cache
    def fill(page: Page, line: float) -> Flow:
        compositor.write_on(line, fillable=True)
        flow = Flow(compositor, page, brief=True)
        flow.heading(masthead(compositor, page.measure, "Score sheet", "", text(game.game.title)))
        flow.across(_fields(fields, page.measure))
        flow.add(blocks)
        return flow

    return _parts(compositor, game, "score-sheet", _pages(compositor.settings, 5 + boxes * 2), fill)


def blank_forms(game: ResolvedGame, settings: Settings) -> Publication:
    compositor = Compositor(game.project.loaded, settings)
    parts = [part for form in game.forms() for part in _roster(compositor, game, form, form.lines, filled=False)]
    if sheet := game.score_sheet():
        parts += _score_sheet(compositor, game, sheet)
    made = compositor.publication(f"{game.id}/roster", f"{game.game.title}: forms", tuple(parts), game.id, "sheets")
    return replace(made, fillable=True)


def teams(game: ResolvedGame, settings: Settings) -> Publication:
    """Each on its roster's form, with the form's spare lines for recruits."""
    compositor, parts = Compositor(game.project.loaded, settings), []
    forms = {form.id: form for form in game.forms()}
    for team, typed in zip(game.teams(), game.game.teams.values(), strict=True):
        form = forms[typed.roster]
        lines = max(len(team.players), min(form.lines, _MOST_SPARE_LINES))
        parts += _roster(compositor, game, replace(team, beside=form.beside), lines, filled=True)
    return compositor.publication(f"{game.id}/teams", f"{game.game.title}: teams", tuple(parts), game.id, "sheets")
