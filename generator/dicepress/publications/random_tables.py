"""Booklets of random tables, and the pocket version that folds from one sheet."""

from collections.abc import Sequence
from dataclasses import replace

from dicepress.layout.columns import Costs
from dicepress.layout.fitter import Fitter
from dicepress.layout.flow import Page
from dicepress.layout.parts import Part, SetPart
from dicepress.layout.typesetter import together
from dicepress.publications import bound
from dicepress.publications.bound import Entry
from dicepress.publications.printing import Printing, Publication, Titles
from dicepress.render import art, marks
from dicepress.render.items import listed_items
from dicepress.render.look import text
from dicepress.resolved import ResolvedGame

_STYLES = (*bound.STYLES, "booklet.css")
_POCKET_PAGES, _MOST_POCKET_ROWS = 7, 400
_COSTS = Costs(table=12, over_page=800, hole=0, spot=15, tolerated=400)
"""A roll is looked up in one place, so it is worth a short page to keep a table on it."""


async def booklet(printing: Printing, games: Sequence[ResolvedGame], owner: ResolvedGame | None = None) -> Publication:
    """Of one game, the `owner`, or else of the whole project."""
    printing = replace(printing, in_one_book=owner is None)
    every = [table for game in games for table in game.random_tables()]
    holds, manifest = marks.anchors(every), printing.project.loaded.manifest
    renderer, title = printing.renderer("book", owner, _STYLES, holds), owner.game.title if owner else manifest.title
    words, entries, credits, parts = renderer.words, [], [], []
    for game in games:
        own = printing.keeping(printing.renderer("book", game, _STYLES, holds), game, holds)
        items = [bound.opener(own, game, own.words("random_tables"), False), *listed_items(own, game.random_tables())]
        parts.append(bound.numbered_part(own, items, own.words("random_tables"), _COSTS, art.spots(own, game.spots())))
        entries += [] if owner else [Entry(game.game.title, marks.anchor(game.id, "chapter-0"), own.accent)]
        entries += [Entry(table.title, marks.anchor(game.id, table.id)) for table in game.random_tables()]
        whose = words("title_of", game=game.game.title, publication=words("credit_box"))
        credits += bound.credit(renderer, game, words("credit_box") if owner else whose)
    front = [*bound.contents(renderer, entries), *bound.key_to_marks(renderer, marks.used(every)), *credits]
    line, typesetter = (
        text(words("one_table" if len(every) == 1 else "many_tables", count=len(every)), words),
        printing.typesetter,
    )
    back, *inside = await together(
        [
            bound.back_cover(
                typesetter, renderer, title, [line], owner.spots() if owner else printing.project.spots()[-1:]
            ),
            bound.cover(typesetter, renderer, words("random_tables"), title, line),
            *map(typesetter.set_part, [bound.numbered_part(renderer, front, title), *parts]),
        ]
    )
    name = words("title_of", game=title, publication=words("random_tables"))
    pages = bound.closed(bound.in_order(inside), back.pages())
    author, titles = printing.author(owner), Titles(renderer, words("random_tables"), title, line)
    return Publication(name, pages, words.language, "book", len(back.pages()), author=author, titles=titles)


async def pocket(printing: Printing, game: ResolvedGame) -> Publication:
    """A cover and seven pages: in the largest type that holds every table, or else with as many as will fit."""
    tables = [replace(it, wide=None) for it in game.random_tables()]
    usual, typesetter = printing.keeping(printing.renderer("pocket", game, bound.STYLES), game), printing.typesetter
    count, sizes = _POCKET_PAGES, usual.page.sizes
    short = [table for table in tables if len(table.rows) <= _MOST_POCKET_ROWS]
    fitter = Fitter[SetPart](sizes, growth=1.8)
    for size in fitter:
        part = await typesetter.set_part(Part(usual.at(size).style, listed_items(usual.at(size), short), costs=_COSTS))
        fitter.report(part, part.load(count), part.fits(count, tidily=size > min(sizes)))
    renderer, kept = usual.at(fitter.size), fitter.best if fitter.fits else _as_many_as_fit(fitter.best, count)
    html = renderer.html(
        "pocket-cover.html",
        title=game.game.title,
        size=renderer.look.theme.title_sizes["pocket"],
        dice=bound.emblem(renderer, game.game.title, "pocket", game.spots()),
        count=len(kept.items),
        of=len(tables),
        marks=renderer.html("blocks/legend.html", used=marks.used(tables)),
    )
    cover, notes = await together(
        bound.single(typesetter, renderer, it) for it in (html, renderer.html("notes.html", ruled=False))
    )
    pages: list[Page] = [*cover.pages(), *kept.pages(most_pages=count)]
    return printing.publication(game, "pocket_tables", pages + notes.pages() * (count + 1 - len(pages)), kind="pocket")


def _as_many_as_fit(part: SetPart, pages: int) -> SetPart:
    """Chooses the shortest tables first, and keeps them in their order."""
    items, chosen = part.items, list[int]()
    for number in sorted(range(len(items)), key=lambda at: items[at].galley.height / items[at].galley.columns):
        if part.with_items([items[at] for at in sorted([*chosen, number])]).fits(pages):
            chosen.append(number)
    return part.with_items([items[at] for at in sorted(chosen)])
