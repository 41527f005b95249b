"""Pages as the browser knows them. Each is named after what is on it, so only changed ones are drawn again."""

from collections.abc import Sequence, Set
from functools import cached_property
from typing import NamedTuple

from dicepress.cache import digest
from dicepress.layout.flow import Page
from dicepress.layout.galley import Rectangle
from dicepress.pdf.binder import About, Binder
from dicepress.pdf.content import Numbers, slices_of
from dicepress.pdf.raster import for_screen
from dicepress.pdf.searching import find_words
from dicepress.publications.printing import Publication
from dicepress.render.look import Look
from dicepress.web.edits import find_edit, placed

SHARP = "-sharp"
"""After a page's id, it asks for a picture that can be enlarged."""


class Save(NamedTuple):
    """One state of the project's files."""

    number: int
    retyped: Set[str]
    """The anchors of the blocks that were edited in it."""


class _Contents(NamedTuple):
    page: Page
    digest: str
    """Of all that is on it but page numbers."""
    references: list[str]


def _contents(page: Page) -> _Contents:
    pieces = [(it.galley.key, it.start, it.stop, it.x, it.y, it.reminder, it.scale) for it in page.pieces]
    slots = (
        slot for piece in page.pieces for each in slices_of(piece) for line in each.numbered for slot in line.slots
    )
    name = digest(page.blank.drawing.key, page.shift, page.upside_down, pieces)
    return _Contents(page, name, [slot.target for slot in slots])


class Shown:
    """A publication on screen."""

    def __init__(
        self, publication: Publication, look: Look, outdated: Set[str], save: Save, before: "Shown | None"
    ) -> None:
        """`outdated` are the anchors of the blocks that still have their old figures."""
        self._publication, self._look, self._anchors = publication, look, publication.anchors()
        self._outdated, self.save = outdated, save.number
        # A chapter that has not changed gives the very same pages again.
        known = {id(it.page): it for it in before._contents} if before else {}
        self._contents: list[_Contents] = [known.get(id(page)) or _contents(page) for page in publication.pages]
        self.ids: list[str] = [
            digest(it.digest, list(map(self._numbers(at).of, it.references))) for at, it in enumerate(self._contents)
        ]
        self._earlier: tuple[Sequence[Page], list[str]] | None = None
        """The pages and ids from before this save. A draft is not counted, so its edit is not lost."""
        if before:
            self._earlier = before._earlier if before.save == save.number else (before._publication.pages, before.ids)
        self.unchanged = bool(self._earlier and self._earlier[1] == self.ids)
        self.edit = find_edit(publication.pages, self._earlier and self._earlier[0], save.retyped)
        self._pictures: dict[str, bytes] = before._pictures if before else {}
        """Drawn ahead, by the pages' ids."""

    def _numbers(self, at: int) -> Numbers:
        page = self._publication.pages[at]
        return Numbers(self._anchors, page.number or self._publication.first_page + at, page.last)

    def listing(self) -> list[tuple[str, float, float, list[Rectangle]]]:
        """Each page's id and size, and the parts of it that the browser must mark as outdated."""
        return [
            (name, round(page.blank.width), round(page.blank.height), self._outdated_areas(page))
            for name, page in zip(self.ids, self._publication.pages, strict=True)
        ]

    def _outdated_areas(self, page: Page) -> list[Rectangle]:
        return [it.area for it in placed([(0, page)]) if it.holds(self._outdated)] if self._outdated else []

    def _bound(self, start: int, stop: int) -> bytes:
        about = About("", "", first_page=self._publication.first_page + start)
        binder = Binder(about, self._look, self._anchors, tagged=False)
        binder.extend(self._publication.pages[start:stop])
        return binder.finish()

    def picture(self, name: str) -> bytes:
        if name in self._pictures:
            return self._pictures.pop(name)
        at = self.ids.index(name.removesuffix(SHARP))
        return for_screen(self._bound(at, at + 1), sharp=name.endswith(SHARP))

    def draw_edited_page(self) -> None:
        """So that it is ready when the browser asks."""
        if self.edit and self._earlier:
            self._pictures = {self.ids[self.edit.page]: self.picture(self.ids[self.edit.page])}

    @cached_property
    def _whole(self) -> bytes:
        return self._bound(0, len(self.ids))

    def find(self, words: str) -> list[tuple[int, list[Rectangle]]]:
        return find_words(self._whole, words) if self.ids else []
