"""A publication as the bytes of its PDFs. The PDF library is slow to load, so it waits until one has to be made."""

from io import BytesIO

from dicepress.layout.units import PIXELS_PER_MM
from dicepress.pipeline.choices import Ending, Flip
from dicepress.publications.printing import Publication
from dicepress.render.look import Look
from dicepress.render.theme import booklet_sheet


def as_pdf(publication: Publication, look: Look) -> bytes:
    """Its pages in reading order."""
    from dicepress.pdf.binder import About, Binder

    about = About(
        publication.title, publication.language, publication.author, publication.first_page, publication.duplex
    )
    binder = Binder(about, look, publication.anchors())
    binder.extend(publication.pages)
    return binder.finish()


def for_paper(pdf: bytes, publication: Publication, ending: Ending, look: Look, flip: Flip) -> bytes:
    """That PDF, arranged for the file whose name has this ending."""
    if not ending and publication.kind != "pocket":
        return pdf
    import pikepdf

    from dicepress.pdf import imposition
    from dicepress.pdf.binder import saved

    paper, back = look.pages.sizes[look.pages.papers[look.settings.paper].sheet], publication.back_cover
    blank = publication.pages[0].blank
    if publication.kind == "book":
        _, paper = booklet_sheet(look.pages, blank.width / PIXELS_PER_MM, blank.height / PIXELS_PER_MM)
        if (padded := publication.padded(4)) is not publication and publication.pages[-1].blank.drawing.slices:
            pdf = as_pdf(padded, look)  # The pages that are added must have the others' colour.
    sides: dict[str, imposition.Sides] = {"-booklet": "both", "-booklet-fronts": "fronts", "-booklet-backs": "backs"}
    with pikepdf.open(BytesIO(pdf)) as book:
        if ending in sides:
            return saved(imposition.booklet(book, paper, flip, sides[ending], back))
        if ending == "-print-shop":
            multiple = 4 if publication.kind == "book" else 1
            return saved(imposition.for_print_shop(book, multiple, back, look.pages.bleed))
        return saved(imposition.pocket(book, paper, back))
