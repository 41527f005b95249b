"""What every publication is made with, and what it comes to."""

from collections.abc import Awaitable, Callable, Container, Mapping, Sequence, Set
from dataclasses import dataclass, field, replace
from typing import Any, Literal, NamedTuple

from dicepress.cache import Cache, digest, digest_files
from dicepress.layout.flow import Page
from dicepress.layout.typesetter import Typesetter
from dicepress.render import marks
from dicepress.render.kept_blocks import KeptBlocks
from dicepress.render.look import Look
from dicepress.render.looks import Looks
from dicepress.render.renderer import Renderer
from dicepress.resolved import ResolvedGame, ResolvedProject


class Titles(NamedTuple):
    """What a book's cover says, for a title page and a spine to repeat in its fonts and colour."""

    renderer: Renderer
    kicker: str
    title: str
    subtitle: str


@dataclass(frozen=True)
class Publication:
    title: str
    pages: Sequence[Page]
    language: str
    kind: Literal["book", "sheets", "pocket"] = "sheets"
    """A book can be imposed for stapling; a pocket book is eight small pages folded from one sheet."""
    back_cover: int = 0
    """How many of the last pages must stay last when blank ones are added."""
    first_page: int = 1
    author: str = ""
    duplex: str = ""
    """For cards: PDF's name for how the printer must turn each sheet."""
    titles: Titles | None = None
    elsewhere: Mapping[str, int] = field(default_factory=dict)
    """The page numbers of anchors that are not in it: those of another file, or those that a draft has lost."""

    def padded(self, multiple: int) -> "Publication":
        """With blank pages before its back cover, if it needs any to come to such a multiple."""
        end, blanks = len(self.pages) - self.back_cover, [Page(self.pages[-1].blank)] * (-len(self.pages) % multiple)
        return replace(self, pages=[*self.pages[:end], *blanks, *self.pages[end:]]) if blanks else self

    def anchors(self) -> dict[str, int]:
        return {**page_numbers(self.pages, self.first_page), **self.elsewhere}


def page_numbers(pages: Sequence[Page], first: int = 1) -> dict[str, int]:
    """The number of each anchor's page. Of two with one name, the first counts."""
    return {name: first + at for at in reversed(range(len(pages))) for name in pages[at].anchors}


@dataclass(frozen=True)
class Printing:
    """One version of a project, on its way to paper."""

    project: ResolvedProject
    looks: Looks
    typesetter: Typesetter
    cache: Cache
    checked: Callable[[str], Awaitable[str]]
    """Waits until a game's odds are known and it has passed its check, and gives the digest of all its inputs."""
    chapters: dict[Any, Any] = field(default_factory=dict)
    """Those already set, which the compendium shares with the rulebooks, and the preview with the last edit."""
    indexes: dict[Any, Any] = field(default_factory=dict)
    """The last one of each book, which a draft makes do with."""
    in_one_book: bool = False
    """Every game takes the project's theme and page size, and keeps only its own fonts and colour."""

    @property
    def look(self) -> Look:
        """That of the whole project."""
        return self.looks.of(None)

    def look_of(self, game: ResolvedGame | None) -> Look:
        shared = (self.look.settings.theme, self.look.settings.page) if self.in_one_book else ()
        return self.looks.of(game.game, *shared) if game else self.look

    def renderer(
        self, kind: str, game: ResolvedGame | None, styles: Sequence[str] = (), holds: Container[str] = ()
    ) -> Renderer:
        """For a kind of page in pages.yaml, in a game's look, colour and language, or else the project's."""
        accent = game.game.accent if game else self.project.loaded.manifest.accent
        words, look = game.words if game else self.project.words, self.look_of(game)
        return Renderer(look, look.page(kind), words, look.ink(accent), styles, holds)

    def keeping(self, renderer: Renderer, game: ResolvedGame, anchors: Set[str] = frozenset(), *more: str) -> Renderer:
        """One that caches the HTML of a game's blocks. `anchors`, and `more`, must say all that the renderer holds.

        Ask the game for the blocks first, so that it knows the pictures that they show.
        """
        # Only a block that exists can be referred to. So one that is added, and is held, changes no other's HTML.
        unusual = anchors ^ {marks.anchor(game.id, name) for name in game.entries} if anchors else ["nothing"]
        key = digest(renderer.look.key, game.words.digest, renderer.accent, digest_files(game.needs.files))
        return replace(renderer, kept=KeptBlocks(self.cache, key, digest(sorted(unusual), more)))

    def publication(self, game: ResolvedGame, what: str, pages: Sequence[Page], **more: Any) -> Publication:
        """One of a game's, called after the word whose key is `what`."""
        title = game.words("title_of", game=game.game.title, publication=game.words(what))
        return Publication(title, pages, game.words.language, author=self.author(game), **more)

    def author(self, game: ResolvedGame | None) -> str:
        return str(self.look_of(game).author or self.project.loaded.manifest.editor)
