"""Where an edit went: the blocks that were retyped, and the place on the pages that shows it."""

from collections.abc import Iterable, Iterator, Sequence, Set
from typing import NamedTuple

from dicepress.layout.flow import Page, Piece
from dicepress.layout.galley import Galley, Rectangle
from dicepress.model import Project
from dicepress.pdf.content import slices_of
from dicepress.render import marks
from dicepress.resolved.drafts import differing


class Placed(NamedTuple):
    at: int
    """Its page, from 0."""
    page: Page
    piece: Piece

    @property
    def area(self) -> Rectangle:
        piece, slices, left = self.piece, slices_of(self.piece), self.piece.x + self.page.shift
        return left, piece.y + slices[0].top, left + piece.galley.width, piece.y + slices[-1].bottom

    def holds(self, anchors: Set[str]) -> bool:
        return any(anchor.name in anchors for each in self.piece.galley.slices for anchor in each.anchors)


class Edit(NamedTuple):
    page: int
    line: Rectangle
    """The first line that differs, which must come into view."""
    areas: list[tuple[int, Rectangle]]
    """All the blocks that differ, with their pages."""
    scattered: bool = False
    """Several blocks differ although none was retyped, as when a value is changed."""


def retyped(before: Project | None, now: Project) -> set[str]:
    """The anchors of the blocks and rulings whose own source differs."""
    found = set()
    for name, loaded in now.games.items():
        if before and (old := before.games.get(name)) and old is not loaded:
            found |= {marks.anchor(name, key) for key in differing(loaded.game.blocks(), old.game.blocks())}
            found |= {marks.ruling_anchor(name, key) for key in differing(loaded.game.rulings, old.game.rulings)}
    return found


def placed(pages: Iterable[tuple[int, Page]]) -> Iterator[Placed]:
    return (Placed(at, page, it) for at, page in pages for it in page.pieces if not it.reminder and it.stop > it.start)


def find_edit(pages: Sequence[Page], before: Sequence[Page] | None, anchors: Set[str]) -> Edit | None:
    """`before` are the pages from before the edit, if they are known, and `anchors` are those that were retyped."""
    if before is None:
        held = [it for it in placed(enumerate(pages)) if it.holds(anchors)] if anchors else []
        return _edit(held[0], held[0].area, held) if held else None
    # A chapter that has not changed gives the very same pages again.
    kept = set(map(id, pages)) & set(map(id, before))
    now, gone = (list(placed(it for it in enumerate(run) if id(it[1]) not in kept)) for run in (pages, before))
    known = {it.content for it in {piece.galley.key: piece.galley for page in before for piece in page.pieces}.values()}
    new = [it for it in now if it.piece.galley.content not in known]
    # The contents, the index and other blocks may quote a new title, and come before the block that has it.
    start = next((at for at, it in enumerate(now) if it.holds(anchors)), len(now)) if anchors and new else len(now)
    chosen = [it for it in now[start:] if it.piece.galley.content not in known]
    chosen = chosen or [it for it in new if not _lists_pages(it.piece.galley)]
    if not chosen and (gap := _where_order_differs(now, gone)):
        return _edit(gap, gap.area, [gap])
    if not new:
        return None
    scattered = not anchors and len({it.piece.galley.content for it in chosen}) > 1
    return _edit(*_first_new_line(chosen or new, gone), new)._replace(scattered=scattered)


def _edit(first: Placed, line: Rectangle, marked: list[Placed]) -> Edit:
    """Pieces that stand close, such as a rule's paragraphs or a card's heading and text, share one mark."""
    areas: list[tuple[int, Rectangle]] = []
    for it in marked:
        left, top, right, bottom = it.area
        at, above = areas[-1] if areas else (-1, it.area)
        if at == it.at and above[::2] == (left, right) and abs(top - above[3]) < 2 * it.page.blank.rem:
            top = areas.pop()[1][1]
        areas.append((it.at, (left, top, right, bottom)))
    return Edit(first.at, line, areas)


def _lists_pages(galley: Galley) -> bool:
    return 2 * sum(bool(each.numbered) for each in galley.slices) >= len(galley.slices)


def _where_order_differs(now: list[Placed], gone: list[Placed]) -> Placed | None:
    """The block that stands where one was taken out or moved from; or the last, if the end was taken off."""

    def in_order(run: list[Placed]) -> dict[str, Placed]:
        firsts: dict[str, Placed] = {}
        for it in run:
            if not _lists_pages(it.piece.galley):
                firsts.setdefault(it.piece.galley.content, it)
        return firsts

    after, before = in_order(now), in_order(gone)
    differing = (it for (content, it), old in zip(after.items(), before, strict=False) if content != old)
    return next(differing, [*after.values()][-1] if 0 < len(after) < len(before) else None)


def _first_new_line(chosen: list[Placed], gone: list[Placed]) -> tuple[Placed, Rectangle]:
    """In the first of the blocks, which may run over several pages. Its lines above the edit are drawn as before."""
    inks = {each.ink for it in gone for each in slices_of(it.piece)}
    lines = [(it, each) for it in chosen if it.piece.galley is chosen[0].piece.galley for each in slices_of(it.piece)]
    it, line = next((pair for pair in lines if pair[1].ink not in inks), lines[-1])
    return it, (it.area[0], it.piece.y + line.top, it.area[2], it.piece.y + line.bottom)
