"""Every mistake that can be found without laying out a page: in content, Markdown, pictures, fonts and letters."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial

from markupsafe import Markup

from dicepress.layout.flow import Item
from dicepress.layout.source_map import SourceMap, parse_fragment
from dicepress.layout.typesetter import together
from dicepress.model import Project
from dicepress.pipeline.choices import Choices
from dicepress.pipeline.session import Session
from dicepress.pipeline.unprintable import with_exact_places
from dicepress.problems import ContentError, Problems
from dicepress.publications import cards, character_sheets
from dicepress.publications.articles import article_matter
from dicepress.publications.book_sections import book_sections
from dicepress.publications.bound import STYLES, back_cover_html, cover_html
from dicepress.publications.chapter import write_chapter
from dicepress.publications.fanzine import Fanzine
from dicepress.publications.handouts import SAMPLE_SEED, copy_items, strip_items
from dicepress.publications.league import season_items
from dicepress.publications.printing import Printing
from dicepress.publications.sheet import sheet_items
from dicepress.render import photographs
from dicepress.render.renderer import Renderer
from dicepress.render.shops import read_shops
from dicepress.resolved import ResolvedGame, ResolvedProject
from dicepress.resolved.league_blocks import LeagueBlocks

Rendering = Callable[[], Iterable[object]]
"""Makes some items, or pieces of HTML."""
_GAMES_WORTH_WORKERS = 3
_ADDRESS = re.compile(r' (?:href|src|data-where)="[^"]*"')


def proofread(project: Project) -> None:
    """Renders all that a build would print, and raises all the mistakes together."""
    with Session(None) as session:
        resolved, problems = ResolvedProject(project, session.cache, proofing=True), Problems()
        printing = session.printing(resolved, Choices().settings(project.manifest))
        if len(project.games) >= _GAMES_WORTH_WORKERS:
            with suppress(ContentError):  # The whole check tells them again, with the rest.
                session.run(together(map(printing.checked, project.games)), project)
        with problems.gathering():
            resolved.check()
        with problems.gathering():
            _render_all(printing, problems)
        with problems.gathering():
            read_shops(printing.look.templates).id_of(project.manifest.shop)
        for path in printing.looks.pictures.measured:
            with problems.gathering():
                photographs.check_whole(path)
    if problems:
        raise with_exact_places(ContentError(*problems), project)


def _render_all(printing: Printing, problems: Problems) -> None:
    project, known = printing.project, printing.look.fonts.characters()
    renderer, manifest = printing.renderer("book", None), project.loaded.manifest
    _try(lambda: [manifest.title, manifest.subtitle, manifest.editor], known, problems)
    _try(lambda: [cover_html(renderer, "", "", Markup(), "", 0)], known, problems)
    _try(lambda: [renderer.prose(project.introduction())], known, problems)
    for game in project.games.values():
        with problems.gathering():
            own = printing.renderer("book", game)
            letters = own.look.fonts.characters()
            for render in _renderings(own, game):
                _try(render, letters, problems)
            _try(partial(cards.proofs, printing, game), letters, problems)
            _try(partial(character_sheets.proofs, printing, game), letters, problems)
    for league in project.leagues.values():
        with problems.gathering():
            on_paper = printing.renderer("league", project.game(league.game.id))
            _try(partial(season_items, on_paper, LeagueBlocks(league)), on_paper.look.fonts.characters(), problems)
    for name in project.loaded.fanzines:
        with problems.gathering():
            zine = Fanzine(printing, name)
            letters = zine.renderer.look.fonts.characters()
            for anchor, article in zine.articles:
                _try(partial(article_matter, zine.renderer, article, anchor), letters, problems)
            _try(zine.covers, letters, problems)


def _renderings(renderer: Renderer, game: ResolvedGame) -> Iterator[Rendering]:
    """Each block alone, so that one mistake does not hide the next; then the pages that have more than blocks."""
    for name in game.entries.keys() - game.game.in_match():
        yield partial(lambda name: [renderer.show(game.block(name))], name)
    yield lambda: [cover_html(renderer, "", game.game.title, renderer.inline(game.opening().tagline), "", 0)]
    yield lambda: [replace(renderer, styles=STYLES).style]
    yield lambda: [back_cover_html(renderer, game.game.title, [])]
    yield lambda: [item for part in write_chapter(renderer, game, book_sections(game)).parts for item in part.items]
    for sheet in ("", *game.game.sheets):
        yield partial(lambda name: sheet_items(replace(renderer, brief=True), game.sheet(name)), sheet)
    yield lambda: strip_items(renderer, game, SAMPLE_SEED)
    if game.game.match:
        yield lambda: copy_items(renderer, game, game.handout(SAMPLE_SEED, {}), "referee")


def _try(render: Rendering, known: frozenset[int], problems: Problems) -> None:
    """Notes its mistakes, and each of its letters that is not among those `known` to the fonts."""
    with problems.gathering():
        for each in render():
            html = each.fragment.html if isinstance(each, Item) else each if isinstance(each, str) else ""
            for letter in sorted(set(_ADDRESS.sub("", html))):
                if not _can_print(letter, known):
                    problems += SourceMap(parse_fragment(html)).unprintable(letter)


def _can_print(letter: str, known: frozenset[int]) -> bool:
    """Spaces, joiners and accents need no glyph, and a letter can be built from its parts."""
    kind, parts = unicodedata.category(letter), unicodedata.normalize("NFD", letter)
    return ord(letter) in known or kind[0] in "ZM" or kind in ("Cf", "Cc") or known.issuperset(map(ord, parts))
