"""Booklets of random tables, and the pocket version that folds from one sheet."""

from collections.abc import Sequence
from dataclasses import replace

from markupsafe import Markup

from dicepress.blocks.table import Table
from dicepress.documents import marks
from dicepress.documents.backmatter import credit
from dicepress.documents.flow import Leaf, body
from dicepress.documents.page import pocket_page
from dicepress.documents.plan import Fit, Part, Publication, Settings
from dicepress.documents.tables import without_even_chances
from dicepress.documents.typography import text
from dicepress.documents.volume import Entry, Volume, display_size
from dicepress.resolved import ResolvedGame, ResolvedProject

_POCKET_PAGES = 7
_POCKET_ROWS = 400


def _paired(volume: Volume, tables: Sequence[Table]) -> list[Table]:
    """Narrow tables first, so that they stand side by side."""
    column = volume.measure.column(volume.page.columns)
    return sorted(tables, key=lambda table: volume.compositor.is_wide(table, column))


def _booklet(
    games: Sequence[ResolvedGame], settings: Settings, name: str, title: str, game_id: str = ""
) -> Publication:
    every = [table for game in games for table in game.random_tables()]
    volume = Volume(games[0].project.loaded, settings, marks.anchors(every))
    volume.styles += ("booklet.css",)
    entries, parts = [], []
    for game in games:
        flow, opening = volume.flow(), marks.anchor(game.id, "chapter-0")
        flow.heading(volume.opener(game, opening, "Random tables", facts=False))
        tables = _paired(volume, game.random_tables())
        flow.add(tables)
        parts += volume.parts(flow, game.id, "Random tables")
        entries += [Entry(str(game.game.title), opening, volume.compositor.accent(game.id))] * (not game_id)
        entries += [Entry(table.title, marks.anchor(game.id, table.id)) for table in tables]
    front = volume.flow()
    volume.contents(front, entries, columns=len(entries) > 22)
    volume.key(front, marks.used(every))
    for game in games:
        front.across(credit(volume, game, "Credit and rights" if game_id else f"{game.game.title}: credit and rights"))
    line = text(f"{len(every)} {'table' if len(every) == 1 else 'tables'}, with the chance of every row")
    cover = volume.cover(game_id, "Random tables", title, line)
    whole = (cover, *volume.parts(front, game_id), *parts, volume.back_cover(game_id, title, [line]))
    return volume.publication(name, f"{title}: random tables", whole, game_id)


def game_tables(game: ResolvedGame, settings: Settings) -> Publication:
    return _booklet([game], settings, f"{game.id}/tables", str(game.game.title), game.id)


def all_tables(desk: ResolvedProject, settings: Settings) -> Publication:
    games = [game for game in desk.games.values() if game.random_tables()]
    return _booklet(games, settings, "tables", str(desk.loaded.manifest.title))


def _pocketful(volume: Volume, tables: Sequence[Table]) -> tuple[int, list[Leaf]]:
    """How many of the tables fit, taking them in order and passing over any that would not, and their pages."""
    kept: list[Table] = []
    leaves: list[Leaf] = []
    for table in (replace(without_even_chances(it), wide=None) for it in tables):
        if sum(len(it.rows) for it in (*kept, table)) > _POCKET_ROWS:
            continue
        flow = volume.flow()
        flow.add(_paired(volume, [*kept, table]))
        if len(trial := flow.leaves()) <= _POCKET_PAGES and max(leaf.used for leaf in trial) <= volume.measure.height:
            kept, leaves = [*kept, table], trial
    return len(kept), leaves


def pocket(game: ResolvedGame, settings: Settings) -> Publication:
    """A cover and seven pages: in the largest type that holds every table, or else with as many as will fit."""
    tables, title, usual = game.random_tables(), str(game.game.title), pocket_page(settings)
    for more in (1.5, 0.75, 0):
        page = replace(usual, points=usual.points + more)
        volume = Volume(game.project.loaded, settings, (), page)
        count, leaves = _pocketful(volume, tables)
        if count == len(tables):
            break
    room = volume.measure.width
    cover = volume.compositor.render(
        "pocket-cover.html",
        title=title,
        size=display_size(title, room, room / 6, 3),
        dice=volume.dice(game.id, title).pair(room / 3.4),
        count=count,
        of=len(tables),
        marks=marks.legend(marks.used(tables)),
    )
    notes = Markup('<div class="leaf"><h3>Notes</h3></div>') * (_POCKET_PAGES - len(leaves))
    html = volume.document(Markup('<div class="leaf">{}</div>').format(cover) + body(leaves) + notes, game.id)
    part = Part(html, fit=Fit(_POCKET_PAGES + 1, page.smallest, page.points))
    made = volume.publication(f"{game.id}/tables-pocket", f"{title}: pocket tables", (part,), game.id)
    return replace(made, kind="pocket")
