"""A finished PDF rearranged for paper: as a booklet, as a pocket book, or for a print shop."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from pikepdf import Array, Dictionary, Matrix, Name, Page, Pdf

from dicepress.layout.units import POINTS_PER_MM

Flip = Literal["short", "long"]
Sides = Literal["both", "fronts", "backs"]
Paper = tuple[float, float]
"""The width and height of an upright sheet, in millimetres."""

_POCKET = ((4, 3, 2, 1), (5, 6, 7, 0))
"""The pages in the panels of a pocket book. The top row stands on its head."""


class _Panel(NamedTuple):
    page: Page | None
    x: float
    y: float
    width: float
    height: float
    turn: int = 0
    towards: float = 0.5
    """Where a narrower page lies: 0 is at the left of the panel, 1 at the right."""


def booklet(book: Pdf, paper: Paper, flip: Flip, sides: Sides, back_cover: int) -> Pdf:
    """Two pages a side, to be folded together and stapled. The last `back_cover` pages stay last."""
    pages = _padded(book, 4, back_cover)
    width, height = _landscape(paper)
    if min(_size(book.pages[0])) > 0.6 * width:  # Large print must not shrink, so it takes a sheet twice the size.
        width, height = 2 * height, width
    imposed = Pdf.new()
    for side in range(len(pages) // 2):
        back = side % 2 == 1
        if sides == ("fronts" if back else "backs"):
            continue
        left, right = (pages[side], pages[-1 - side]) if back else (pages[-1 - side], pages[side])
        turn = 180 if back and flip == "long" else 0
        if turn:
            left, right = right, left
        half = width / 2
        panels = [_Panel(left, 0, 0, half, height, turn, towards=1), _Panel(right, half, 0, half, height, turn, 0)]
        _add_sheet(imposed, (width, height), panels)
    duplex = f"/DuplexFlip{flip.title()}Edge" if sides == "both" else "/Simplex"
    return _titled(imposed, book, Name(duplex))


def pocket(book: Pdf, paper: Paper, back_cover: int) -> Pdf:
    """Eight pages on one side of a sheet, with a dashed line where it is slit. More pages make more sheets."""
    pages = _padded(book, 8, back_cover)
    width, height = _landscape(paper)
    across, up = width / 4, height / 2
    slit = b"q .5 G .4 w [3 3] 0 d %f %f m %f %f l S Q" % (across, up, 3 * across, up)
    imposed = Pdf.new()
    for first in range(0, len(pages), 8):
        panels = [
            _Panel(pages[first + index], column * across, up * (1 - row), across, up, 180 * (1 - row))
            for row, indices in enumerate(_POCKET)
            for column, index in enumerate(indices)
        ]
        _add_sheet(imposed, (width, height), panels, slit)
    return _titled(imposed, book, Name.Simplex)


def for_print_shop(book: Pdf, multiple: int, back_cover: int, bleed_mm: float) -> Pdf:
    """The same pages in reading order, padded for binding, with room for bleed and nothing to click."""
    for index, page in enumerate(_padded(book, multiple, back_cover)):
        if page is None:
            blank = Dictionary(Type=Name.Page, MediaBox=[0, 0, *_size(book.pages[0])], Resources=Dictionary())
            book.pages.insert(index, Page(book.make_indirect(blank)))
    bleed = bleed_mm * POINTS_PER_MM
    for page in book.pages:
        width, height = _size(page)
        page.TrimBox = Array([0, 0, width, height])
        page.MediaBox = Array([-bleed, -bleed, width + bleed, height + bleed])
        page.BleedBox = Array([-bleed, -bleed, width + bleed, height + bleed])
        if Name.Annots in page:
            del page.Annots
    if Name.AcroForm in book.Root:
        del book.Root.AcroForm
    return book


def _padded(book: Pdf, multiple: int, back_cover: int) -> list[Page | None]:
    pages: list[Page | None] = list(book.pages)
    end = len(pages) - back_cover
    return [*pages[:end], *[None] * (-len(pages) % multiple), *pages[end:]]


def _landscape(paper: Paper) -> tuple[float, float]:
    return paper[1] * POINTS_PER_MM, paper[0] * POINTS_PER_MM


def _size(page: Page) -> tuple[float, float]:
    return float(page.mediabox[2]), float(page.mediabox[3])


def _add_sheet(imposed: Pdf, size: tuple[float, float], panels: Sequence[_Panel], marks: bytes = b"") -> None:
    forms, content = Dictionary(), []
    for number, panel in enumerate(panels):
        if panel.page is not None and Name.Contents in panel.page:
            forms[f"/Page{number}"] = imposed.copy_foreign(panel.page.as_form_xobject())
            content.append(b"q %s cm /Page%d Do Q" % (_placing(panel.page, panel).encode(), number))
    sheet = Dictionary(Type=Name.Page, MediaBox=[0, 0, *size], Resources=Dictionary(XObject=forms))
    sheet.Contents = imposed.make_stream(b"\n".join([*content, marks]))
    imposed.pages.append(Page(imposed.make_indirect(sheet)))


def _placing(page: Page, panel: _Panel) -> Matrix:
    """Turns a wide page on its side, and shrinks one that is larger than its panel."""
    width, height = _size(page)
    narrow, tall = sorted((width, height))
    scale = min(1, panel.width / narrow, panel.height / tall)
    x = panel.x + narrow * scale / 2 + (panel.width - narrow * scale) * panel.towards
    matrix = Matrix().translated(x, panel.y + panel.height / 2).rotated(panel.turn + (90 if width > height else 0))
    return matrix.scaled(scale, scale).translated(-width / 2, -height / 2)


def _titled(imposed: Pdf, book: Pdf, duplex: Name) -> Pdf:
    imposed.trailer.Info = imposed.copy_foreign(book.docinfo)
    imposed.Root.ViewerPreferences = Dictionary(Duplex=duplex, PrintScaling=Name("/None"))
    return imposed
