"""Every mistake that can be found without laying out a page: in the content, its Markdown, pictures, fonts and letters."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from dicepress.layout.flow import Item
from dicepress.layout.source_map import UNPRINTABLE, SourceMap, parse_fragment
from dicepress.loading.files import read_text, shown
from dicepress.model import Project
from dicepress.problems import ContentError, Place, Problem, Problems
from dicepress.publications.articles import article_matter
from dicepress.publications.chapter import write_chapter
from dicepress.publications.fanzine import Fanzine
from dicepress.publications.handouts import SAMPLE_SEED, copy_items, strip_items
from dicepress.publications.printing import Printing
from dicepress.publications.sheet import sheet_items
from dicepress.render.renderer import Renderer
from dicepress.resolved import ResolvedGame

_ADDRESS = re.compile(r' (?:href|src|data-where)="[^"]*"')


def proofread(printing: Printing) -> None:
    """Renders all that a build would print, and raises all the mistakes together."""
    project, problems = printing.project, Problems()
    with problems.gathering():
        project.check()
    known = printing.look.fonts.characters()
    renderer, manifest = printing.renderer("book", None), project.loaded.manifest
    _try(
        lambda: [manifest.title, manifest.subtitle, manifest.editor, renderer.prose(project.introduction())],
        known,
        problems,
    )
    for game in project.games.values():
        for render in _renderings(printing.renderer("book", game), game):
            _try(render, known, problems)
    for name in project.loaded.fanzines:
        with problems.gathering():
            zine = Fanzine(printing, name)
            letters = known.union(*(font.characters for font in zine.own_fonts))
            for anchor, article in zine.articles:
                _try(partial(article_matter, zine.renderer, article, anchor), letters, problems)
            _try(zine.covers, letters, problems)
    if problems:
        raise with_exact_places(ContentError(*problems), project.loaded)


def _renderings(renderer: Renderer, game: ResolvedGame) -> Iterator[Callable[[], Iterable[object]]]:
    """Each block alone, so that one mistake does not hide the next; then the pages that have more than blocks."""
    for name in game.entries.keys() - game.game.in_match():
        yield partial(lambda name: [renderer.show(game.block(name))], name)
    yield lambda: write_chapter(renderer, game).part.items
    yield lambda: sheet_items(replace(renderer, brief=True), game)
    yield lambda: strip_items(renderer, game, SAMPLE_SEED)
    if game.game.match:
        yield lambda: copy_items(renderer, game, game.handout(SAMPLE_SEED, {}), "referee")


def _try(render: Callable[[], Iterable[object]], known: frozenset[int], problems: Problems) -> None:
    with problems.gathering():
        for each in render():
            html = each.fragment.html if isinstance(each, Item) else each if isinstance(each, str) else ""
            for letter in {
                it for it in _ADDRESS.sub("", html) if ord(it) not in known and not _needs_no_glyph(it, known)
            }:
                problems += SourceMap(parse_fragment(html)).unprintable(letter)


def _needs_no_glyph(letter: str, known: frozenset[int]) -> bool:
    """Spaces, joiners and accents are the shaper's business, and it can build a letter from its parts."""
    kind = unicodedata.category(letter)
    return (
        kind[0] in "ZM" or kind in ("Cf", "Cc") or all(ord(it) in known for it in unicodedata.normalize("NFD", letter))
    )


def with_exact_places(error: ContentError, project: Project) -> ContentError:
    """A character that cannot be printed is known only by its block. This finds the line where it was typed."""
    exact = sorted(_typed_at(it, project) for it in error.problems if it.kind == UNPRINTABLE)
    first_of_each_line = {(it.where.file, it.where.line): it for it in reversed(exact)}
    return ContentError(*(it for it in error.problems if it.kind != UNPRINTABLE), *first_of_each_line.values())


def _typed_at(problem: Problem, project: Project) -> Problem:
    """It may also have been cited from another file, or be in a drawing."""
    near = [(Path(problem.where.file), problem.where.line)] if problem.where.file else []
    for path, start in [*near, *((source, 1) for source in (*project.files, *project.folder.rglob("*.svg")))]:
        with suppress(ContentError):
            for number, line in enumerate(read_text(path).split("\n"), 1):
                comment = path.suffix in (".yaml", ".yml") and line.lstrip().startswith("#")
                if number >= start and problem.subject in line and not comment:
                    where = Place(shown(path), number, line.index(problem.subject) + 1)
                    return Problem(where, problem.message, problem.kind, problem.subject)
    return problem
