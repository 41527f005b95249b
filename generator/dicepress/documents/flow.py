"""Fills pages with blocks: narrow ones in balanced columns, wide ones across.

CSS columns would do this, but WeasyPrint lays them out several times over and can lose text in them. Choosing the
breaks here also lets any page end a part, so an edit sets only a few pages again. Should a height be misjudged, the
page runs on to another and nothing is lost.
"""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial

from markupsafe import Markup

from dicepress.blocks.rule import Rule
from dicepress.documents.compositor import Compositor
from dicepress.documents.makeup import Band, Leaf, body, in_columns, make_up, side_by_side
from dicepress.documents.page import Page
from dicepress.documents.prose import split
from dicepress.documents.slugs import Slug, height
from dicepress.evaluation.records import Block, Prose

__all__ = ["Flow", "Leaf", "body", "in_columns", "side_by_side"]

_PAGES_IN_A_PART = 4


class Flow:
    def __init__(self, compositor: Compositor, page: Page, columns: int | None = None, brief: bool = False) -> None:
        self.compositor, self.brief = compositor, brief
        self.measure = page.measure
        self.columns = min(2, page.columns if columns is None else min(columns, page.columns))
        self.column = self.measure.column(self.columns)
        self._bands: list[Band] = []

    def heading(self, slug: Slug, fresh: bool = False) -> None:
        """Something across the page that stays with what follows it. With `fresh` it starts a page."""
        self._bands.append(Band([slug], heading=True, fresh=fresh))

    def page_break(self) -> None:
        self._bands.append(Band([], fresh=True))

    def across(self, slugs: list[Slug], floats: bool = False) -> None:
        self._bands.append(Band(slugs, floats=floats, closes=not floats))

    def narrow(self, slugs: list[Slug], across: list[Slug] | None = None) -> None:
        """Slugs set to `column`. `across` is the same matter set to `measure`."""
        if not self._bands or self._bands[-1].columns == 1:
            self._bands.append(Band([], self.columns))
        band = self._bands[-1]
        if slugs:
            band.across[len(band.slugs)] = across or []
        band.slugs += slugs

    def add(self, matter: Iterable[Block | Prose]) -> None:
        for item in matter:
            for piece in _pieces(item, self.brief):
                if self.columns == 1 or (isinstance(piece, Block) and self.compositor.is_wide(piece, self.column)):
                    self._bands.append(self._wide(piece))
                else:
                    slugs = self._set(piece, False)
                    self.narrow(slugs, self._set(piece, True) if height(slugs) < self.measure.height else None)

    def _wide(self, piece: Block | Prose) -> Band:
        if isinstance(piece, Rule | Prose):
            return Band(self._set(piece, True))
        snug = partial(self.compositor.slugs, piece, replace(self.measure, snug=True), self.brief)
        return Band(self._set(piece, True), floats=True, snug=snug)

    def _set(self, piece: Block | Prose, wide: bool) -> list[Slug]:
        measure = self.measure if wide else self.column
        if isinstance(piece, Prose):
            return self.compositor.prose_slugs(piece, measure)
        return self.compositor.slugs(piece, measure, self.brief)

    def leaves(self) -> list[Leaf]:
        """If only a scrap would reach the last page, and it costs no page, the last section starts there."""
        leaves = make_up(self._bands, self.measure)
        last = max((at for at, band in enumerate(self._bands) if band.heading), default=0)
        while last and self._bands[last - 1].heading:
            last -= 1
        if last and leaves[-1].used < self.measure.height * 0.25:
            moved = make_up(
                [replace(it, fresh=it.fresh or at == last) for at, it in enumerate(self._bands)], self.measure
            )
            if len(moved) == len(leaves) and moved[-2:][0].used > self.measure.height * 0.4:
                return moved
        return leaves

    def bodies(self) -> list[Markup]:
        """The pages, a few to each part. A part starts where a section does, so that edits seldom move its edges."""
        groups: list[list[Leaf]] = []
        for leaf in self.leaves():
            if not groups or len(groups[-1]) >= _PAGES_IN_A_PART or (leaf.opens and len(groups[-1]) > 1):
                groups.append([])
            leaf.loosen(self.measure.height)
            groups[-1].append(leaf)
        return [body(group) for group in groups]


def _pieces(item: Block | Prose, brief: bool) -> Iterator[Block | Prose]:
    """A plain rule is cut where it shows another block, which may want the whole width."""
    if isinstance(item, Prose):
        for piece in split(item):
            if isinstance(piece, Block):
                yield from _pieces(piece, brief)
            else:
                yield piece if isinstance(piece, Prose) else replace(item, pieces=(piece,))
    elif isinstance(item, Rule) and item.kind in {"rule", "lore"} and not (brief and item.brief):
        pieces = list(_pieces(item.text, brief))
        if len(pieces) < 2 or not isinstance(pieces[0], Prose):
            yield item
            return
        yield replace(item, text=pieces[0])
        for later in pieces[1:]:
            yield replace(item, title="", text=later, origin=None, changed=False) if isinstance(later, Prose) else later
    else:
        yield item
