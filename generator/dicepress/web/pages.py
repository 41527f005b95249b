"""Pages as the browser knows them. Each is named after what is on it, so only changed ones are drawn again."""

from collections.abc import Set
from typing import NamedTuple

from dicepress.cache import digest
from dicepress.layout.flow import Page, Piece
from dicepress.layout.galley import Rectangle
from dicepress.pdf.binder import About, Binder
from dicepress.pdf.content import Numbers, slices_of
from dicepress.pdf.raster import for_screen
from dicepress.publications.printing import Publication
from dicepress.render.look import Look


class _Contents(NamedTuple):
    page: Page
    digest: str
    """Of all that is on it but page numbers."""
    references: list[str]
    galleys: frozenset[str]


def _contents(page: Page) -> _Contents:
    pieces = [(it.galley.key, it.start, it.stop, it.x, it.y, it.reminder) for it in page.pieces]
    slots = (
        slot for piece in page.pieces for each in slices_of(piece) for line in each.numbered for slot in line.slots
    )
    name = digest(page.blank.drawing.key, page.shift, page.upside_down, pieces)
    return _Contents(page, name, [slot.target for slot in slots], frozenset(key for key, *_ in pieces))


def _holds(piece: Piece, anchors: Set[str]) -> bool:
    return any(anchor.name in anchors for each in piece.galley.slices for anchor in each.anchors)


def _area(piece: Piece, page: Page) -> Rectangle:
    slices, left = slices_of(piece), piece.x + page.shift
    return left, piece.y + slices[0].top, left + piece.galley.width, piece.y + slices[-1].bottom


class Shown:
    """A publication on screen."""

    def __init__(self, publication: Publication, look: Look, outdated: Set[str], before: "Shown | None") -> None:
        """`outdated` are the anchors of the blocks that still have their old figures."""
        self._publication, self._look, self._anchors = publication, look, publication.anchors()
        # A chapter that has not changed gives the very same pages again.
        known = {id(it.page): it for it in before._contents} if before else {}
        self._contents: list[_Contents] = [known.get(id(page)) or _contents(page) for page in publication.pages]
        self.ids = [
            digest(it.digest, list(map(self._numbers(at).of, it.references))) for at, it in enumerate(self._contents)
        ]
        self._outdated = outdated
        fresh = [at for at, it in enumerate(self._contents) if id(it.page) not in known] if before else []
        old = frozenset().union(*(it.galleys for it in known.values())) if fresh else frozenset()
        self.edited = next((at for at in fresh if not self._contents[at].galleys <= old), None)
        """The first page with a block that has changed."""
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
        pieces = page.pieces if self._outdated else ()
        return [_area(piece, page) for piece in pieces if _holds(piece, self._outdated) and slices_of(piece)]

    def picture(self, name: str) -> bytes:
        if name in self._pictures:
            return self._pictures.pop(name)
        at = self.ids.index(name)
        binder = Binder(About("", "", first_page=self._publication.first_page + at), self._look, self._anchors)
        binder.extend([self._publication.pages[at]], with_navigation=False)
        return for_screen(binder.finish())

    def draw_edited_page(self) -> None:
        """So that it is ready when the browser asks."""
        if self.edited is not None:
            self._pictures = {self.ids[self.edited]: self.picture(self.ids[self.edited])}
