"""A publication as the bytes of its PDFs."""

from collections.abc import Iterable
from io import BytesIO
from typing import TYPE_CHECKING

from dicepress.pipeline.choices import Ending
from dicepress.publications.printing import Publication
from dicepress.render.look import Look

if TYPE_CHECKING:
    from dicepress.pdf.imposition import Flip


def bound(publication: Publication, look: Look) -> bytes:
    from dicepress.pdf.binder import About, Binder

    about = About(publication.title, publication.language, publication.author, publication.first_page)
    binder = Binder(about, look.fonts, publication.anchors())
    binder.extend(publication.pages)
    return binder.finish()


def finished(publication: Publication, endings: Iterable[Ending], look: Look, flip: "Flip") -> dict[str, bytes]:
    """The file for each way of putting it on paper."""
    import pikepdf

    from dicepress.pdf import imposition
    from dicepress.pdf.binder import saved

    plain, files, back = bound(publication, look), {}, publication.back_cover
    paper = look.pages.sizes[look.pages.papers[look.settings.paper].sheet]
    sides: dict[str, imposition.Sides] = {"-booklet": "both", "-booklet-fronts": "fronts", "-booklet-backs": "backs"}
    for ending in endings:
        if not ending and publication.kind != "pocket":
            files[""] = plain
            continue
        with pikepdf.open(BytesIO(plain)) as book:
            if ending in sides:
                arranged = imposition.booklet(book, paper, flip, sides[ending], back)
            elif ending:
                arranged = imposition.for_print_shop(
                    book, 4 if publication.kind == "book" else 1, back, look.pages.bleed
                )
            else:
                arranged = imposition.pocket(book, paper, back)
            files[str(ending)] = saved(arranged)
    return files
