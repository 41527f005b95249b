"""Every mistake that can be found without a typesetter: in the content, its figures, pictures, fonts and letters."""

import re
import unicodedata
from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress
from pathlib import Path

from dicepress.blocks.figure import Figure
from dicepress.documents.compositor import Compositor
from dicepress.documents.fanzine import fanzine
from dicepress.documents.metrics import SANS, SERIF, letter_widths
from dicepress.documents.page import book_page
from dicepress.documents.plan import Settings, no_font_has
from dicepress.documents.zine_style import text_typeface
from dicepress.evaluation.records import Block
from dicepress.matches.setup import MatchSetup
from dicepress.model import Model, Project
from dicepress.problems import ContentError, Problems, Text
from dicepress.prose import polished
from dicepress.resolved import ResolvedGame, ResolvedProject

_NOT_PRINTED = {"procedures", "file", "cover", "fonts"}
"""Procedures hold comments, so their narration is left to the press."""
_PAST_ASCII = re.compile(r"\]\([^)]*\)|([^\0-\x7f])")


def proofread(project: Project) -> None:
    """Raises them all together."""
    desk, problems = ResolvedProject(project, proofing=True), Problems()
    with problems.gathering():
        desk.check()
    compositor = Compositor(project, Settings())
    for game in desk.games.values():
        _check_letters([game.game, *((it.house.title, it.house.why) for it in game.loaded.changes)], (), problems)
        for figure in (block for block in _drawn(game) if isinstance(block, Figure)):
            with problems.gathering():
                compositor.drawing(figure)
    _check_letters(project.manifest, (), problems)
    own = {letter for font in _check_fonts(desk, problems) for letter in _letters_of(font)}
    for issue in project.fanzines.values():
        _check_letters(issue, own, problems)
    for path in sorted(desk.pictures):
        with problems.gathering():
            compositor.pictures.slug(path, book_page(Settings()).measure)
    for name in () if problems else project.fanzines:
        with problems.gathering():
            fanzine(desk, name, Settings())
    problems.stop_if_any()


def _drawn(game: ResolvedGame) -> Iterator[Block]:
    """The figures and panels that can be worked out. The check of the content has reported the others."""
    for name in game.game.section("figures"):
        with suppress(ContentError):
            if name not in game.game.in_match():
                yield game.block(name)
    if game.game.match:
        with suppress(ContentError):
            handout = MatchSetup(game).handout(0)
            yield from (*handout.players, *handout.referee)


def _check_fonts(desk: ResolvedProject, problems: Problems) -> set[Path]:
    """The fanzines' own font files that can be read."""
    files: set[Path] = set()
    for issue in desk.loaded.fanzines.values():
        for name in (*issue.fonts.text, *issue.fonts.headings):
            with problems.gathering():
                font = desk.font(name)
                text_typeface([font])
                files.update([font] if isinstance(font, Path) else [])
    return files


def _letters_of(font: Path) -> Iterator[str]:
    from fontTools.ttLib import TTFont

    with TTFont(font, fontNumber=0, lazy=True) as loaded:
        yield from map(chr, loaded.getBestCmap())


def _texts(node: object) -> Iterator[Text]:
    if isinstance(node, Text):
        yield node
    elif isinstance(node, Model):
        yield from _texts([value for field, value in node if field not in _NOT_PRINTED])
    elif isinstance(node, Mapping):
        yield from _texts(list(node.items()))
    elif isinstance(node, list | tuple):
        for item in node:
            yield from _texts(item)


def _check_letters(content: object, own: Collection[str], problems: Problems) -> None:
    def is_set(letter: str) -> bool:
        return letter in own or letter in letter_widths(SERIF.font) or letter in letter_widths(SANS.font)

    for text in _texts(content):
        reported = -3
        for found in _PAST_ASCII.finditer(text):
            letter = found[1]
            # Spaces, joiners and accents are the shaper's business, and it can build a letter from its parts.
            if not letter or unicodedata.category(letter)[0] in "ZM" or unicodedata.category(letter) == "Cf":
                continue
            if not is_set(polished(letter)) and not all(map(is_set, unicodedata.normalize("NFD", letter))):
                if found.start() > reported + 2:  # One emoji can be several characters.
                    problems.add(text.part(found.start()), no_font_has(letter))
                reported = found.start()
