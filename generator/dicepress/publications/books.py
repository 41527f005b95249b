"""The compendium and the rulebooks. A game's chapter is the same in both, so it is laid out once."""

import asyncio
from collections.abc import Awaitable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from markupsafe import Markup
from msgspec import structs

from dicepress.layout.flow import Item, Page
from dicepress.layout.parts import SetPart
from dicepress.layout.typesetter import together
from dicepress.problems import ContentError
from dicepress.publications import bound
from dicepress.publications.bound import Entry
from dicepress.publications.chapter import KeptChapter, chapter_of
from dicepress.publications.index import index
from dicepress.publications.printing import Printing, Publication, Titles, page_numbers
from dicepress.render import art, marks
from dicepress.render.items import across
from dicepress.render.look import blame, text
from dicepress.render.renderer import Renderer
from dicepress.resolved import ResolvedGame

_GAMES_ON_COVERS = 6
_CHAPTERS_AT_A_TIME = 3


class _Book(NamedTuple):
    """These are fields of its Publication."""

    pages: list[Page]
    back_cover: int
    elsewhere: dict[str, int]


async def rulebook(printing: Printing, game: ResolvedGame) -> Publication:
    made = await chapter_of(printing, game, ())
    renderer, title = printing.renderer("book", game, bound.STYLES), game.game.title
    front = bound.contents(renderer, [*made.chapter.entries, Entry(renderer.words("index"), "index")])
    front += bound.key_to_marks(renderer, made.chapter.marks, game.game.host)
    tagline, typesetter = Markup(made.chapter.tagline), printing.typesetter
    cover = bound.cover(typesetter, renderer, renderer.words("rulebook"), title, tagline)
    back = bound.back_cover(typesetter, renderer, title, [tagline], game.spots())
    book = await _book(printing, renderer, title, (cover, back), front, [(game, made)])
    titles = Titles(renderer, renderer.words("rulebook"), title, tagline)
    return printing.publication(game, "rulebook", kind="book", titles=titles, **book._asdict())


async def compendium(printing: Printing, games: Sequence[ResolvedGame]) -> Publication:
    printing = replace(printing, in_one_book=True)
    manifest, names = printing.project.loaded.manifest, [game.id for game in games]
    chapters = list(zip(games, await together(chapter_of(printing, game, names) for game in games), strict=True))
    introduction = printing.project.introduction()
    holds = marks.anchors([introduction]).union(*(made.chapter.anchors for _, made in chapters))
    renderer = printing.renderer("book", None, bound.STYLES, holds)
    words, entries = renderer.words, []
    for game, made in chapters:
        entries.append(Entry(game.game.title, marks.anchor(game.id, "chapter-0"), printing.look.ink(game.game.accent)))
        entries += [entry for entry in made.chapter.entries if len(games) == 1 or not entry.minor]
    front = bound.contents(renderer, [*entries, Entry(words("index"), "index", renderer.accent)])
    if introduction:
        marked = blame(introduction.where, "the introduction")
        head = bound.section(renderer, words("introduction"), "introduction", introduction.where, level=1)
        front.append(structs.replace(head, spots=art.spots(renderer, printing.project.spots()[:1])))
        front.append(
            across(renderer.html("passage.html", kind="block", blame=marked, body=renderer.prose(introduction)))
        )
    front += bound.key_to_marks(renderer, set().union(*(made.chapter.marks for _, made in chapters)))
    few = chapters if len(chapters) <= _GAMES_ON_COVERS else []
    titles = " · ".join(game.game.title.replace(" ", "\u00a0") for game, _ in few)
    blurbs = [
        renderer.html("blurb.html", title=game.game.title, tagline=Markup(it.chapter.tagline)) for game, it in few
    ]
    kicker = words("edited_by", editor=manifest.editor) if manifest.editor else words("compendium_kicker")
    cover = bound.cover(printing.typesetter, renderer, kicker, manifest.title, text(manifest.subtitle, words), titles)
    back = bound.back_cover(printing.typesetter, renderer, manifest.title, blurbs, printing.project.spots()[-1:])
    pages, back_pages, lost = await _book(printing, renderer, manifest.title, (cover, back), front, chapters)
    author, said = printing.author(None), Titles(renderer, kicker, manifest.title, text(manifest.subtitle, words))
    return Publication(
        str(manifest.title), pages, words.language, "book", back_pages, author=author, titles=said, elsewhere=lost
    )


async def _book(
    printing: Printing,
    renderer: Renderer,
    title: str,
    covers: tuple[Awaitable[SetPart], Awaitable[SetPart]],
    front: list[Item],
    chapters: Sequence[tuple[ResolvedGame, KeptChapter]],
) -> _Book:
    typesetter, in_hand, draft = printing.typesetter, asyncio.Semaphore(_CHAPTERS_AT_A_TIME), printing.project.pending

    async def in_turn(chapter: KeptChapter) -> list[SetPart]:
        async with in_hand:
            return await chapter.parts(typesetter)

    imprint = [item for _, it in chapters for item in it.chapter.imprint]
    opening = asyncio.ensure_future(bound.front_matter(typesetter, renderer, front, imprint, title))
    cover, back = map(asyncio.ensure_future, covers)
    jobs = [asyncio.ensure_future(in_turn(it)) for _, it in chapters]
    pages: list[Page] = []
    with suppress(ContentError):  # It is raised below, together with any others.
        pages += [*(await cover).pages(0), *await opening]
        for job in jobs:
            # The first chapters are made into pages while the workers lay out the later ones.
            for part in await job:
                pages += part.pages(len(pages), draft=draft)
    every: list[Awaitable[object]] = [back, cover, opening, *jobs]
    await together(every)
    key, numbers = (title, *(game.id for game, _ in chapters)), page_numbers(pages)
    style, listed, indexed = printing.indexes.get(key, (None, None, {}))
    if not draft or style != renderer.style:
        terms = ((game.game.title, *term) for game, kept in chapters for term in kept.chapter.terms)
        listed, indexed = await typesetter.set_part(index(renderer, terms, numbers, title)), numbers
        printing.indexes[key] = renderer.style, listed, indexed
    pages += listed.pages(len(pages), draft=draft)
    back_pages, lost = back.result().pages(), {name: indexed[name] for name in indexed.keys() - numbers.keys()}
    return _Book(bound.closed(pages, back_pages), len(back_pages), lost)
