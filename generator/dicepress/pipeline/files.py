"""A publication as the bytes of its PDFs. The PDF library is slow to load, so it waits until one has to be made."""

from collections.abc import Callable
from functools import partial
from io import BytesIO
from typing import TYPE_CHECKING

from dicepress.layout.units import PIXELS_PER_MM
from dicepress.pipeline.choices import Ending, Finishing
from dicepress.publications.printing import Publication
from dicepress.publications.shop_edition import ShopEdition
from dicepress.render.look import Look
from dicepress.render.theme import booklet_sheet

if TYPE_CHECKING:
    from pikepdf import Pdf


def as_pdf(publication: Publication, look: Look, with_navigation: bool = True) -> bytes:
    """Its pages in reading order."""
    from dicepress.pdf.binder import About, Binder

    about = About(
        publication.title, publication.language, publication.author, publication.first_page, publication.duplex
    )
    binder = Binder(about, look, publication.anchors(), with_navigation=with_navigation)
    binder.extend(publication.pages)
    return binder.finish()


def for_paper(pdf: bytes, publication: Publication, ending: Ending, look: Look, finishing: Finishing) -> bytes:
    """That PDF, arranged for the file whose name has this ending."""
    if not ending and publication.kind != "pocket":
        return pdf
    from dicepress.pdf import imposition

    padded = publication.padded(4) if publication.kind == "book" else publication
    if ending == "-print-shop":
        return _with_bleed(padded, look, look.pages.bleed)
    paper, back = look.pages.sizes[look.pages.papers[look.settings.paper].sheet], publication.back_cover
    if not ending:
        return _arranged(pdf, partial(imposition.pocket, paper=paper, back_cover=back))
    blank = publication.pages[0].blank
    if publication.kind == "book":
        _, paper = booklet_sheet(look.pages, blank.width / PIXELS_PER_MM, blank.height / PIXELS_PER_MM)
    if padded is not publication and publication.pages[-1].blank.drawing.slices:
        pdf = as_pdf(padded, look)  # The pages that are added must have the others' colour.
    backs: imposition.Sides = "backs reversed" if finishing.reverse_backs else "backs"
    sides: imposition.Sides = "both" if ending == "-booklet" else "fronts" if ending == "-booklet-fronts" else backs
    creep = min(look.pages.creep, look.pages.most_creep / max(1, len(padded.pages) / 4 - 1))
    return _arranged(pdf, lambda book: imposition.booklet(book, paper, finishing.flip, sides, back, creep))


def for_shop(edition: ShopEdition) -> tuple[bytes, bytes]:
    """Its interior and its cover."""
    from dicepress.pdf.imposition import cover_spread

    spread = partial(cover_spread, bleed_mm=edition.bleed, upwards=edition.spine_reads_upwards)
    cover = as_pdf(edition.cover, edition.look, with_navigation=False)
    return _with_bleed(edition.interior, edition.look, edition.bleed), _arranged(cover, spread)


def _with_bleed(publication: Publication, look: Look, bleed: float) -> bytes:
    """Shops want nothing to click or fill in."""
    from dicepress.pdf.imposition import with_bleed

    return _arranged(as_pdf(publication, look, with_navigation=False), partial(with_bleed, bleed_mm=bleed))


def _arranged(pdf: bytes, arrange: Callable[["Pdf"], "Pdf"]) -> bytes:
    import pikepdf

    from dicepress.pdf.binder import saved

    with pikepdf.open(BytesIO(pdf)) as opened:
        return saved(arrange(opened))
