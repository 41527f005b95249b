"""A finished PDF rearranged for paper: as a booklet, as a pocket book, or for a print shop."""

from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from pikepdf import Array, Dictionary, Matrix, Name, Page, Pdf, Rectangle

from dicepress.layout.units import POINTS_PER_MM

Flip = Literal["short", "long"]
Sides = Literal["both", "fronts", "backs", "backs reversed"]
Paper = tuple[float, float]
"""The width and height of an upright sheet, in millimetres."""

_Placed = tuple[Page, Matrix, list[float]]
"""A page, where it goes on a sheet, and the part of it that shows, in its own points."""

_OVERLAP = 0.3
"""In points: how far a spine lies over the covers, so that no hairline of paper shows between them."""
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
    shift: float = 0
    """How far it then moves to the right."""


def booklet(book: Pdf, paper: Paper, flip: Flip, sides: Sides, back_cover: int, creep_mm: float = 0) -> Pdf:
    """Two pages a side, to be folded together and stapled. The last `back_cover` pages stay last.

    Inner sheets stick out of the folded booklet, so each sheet's pages move `creep_mm` more towards the fold.
    """
    pages = _padded(book, 4, back_cover)
    width, height = _landscape(paper)
    if min(_size(book.pages[0])) > 0.6 * width:  # Large print must not shrink, so it takes a sheet twice the size.
        width, height = 2 * height, width
    imposed = Pdf.new()
    every = range(len(pages) // 2)
    for side in {"both": every, "fronts": every[::2], "backs": every[1::2], "backs reversed": every[::-2]}[sides]:
        back = side % 2 == 1
        left, right = (pages[side], pages[-1 - side]) if back else (pages[-1 - side], pages[side])
        turn = 180 if back and flip == "long" else 0
        if turn:
            left, right = right, left
        half, creep = width / 2, side // 2 * creep_mm * POINTS_PER_MM
        panels = _Panel(left, 0, 0, half, height, turn, 1, creep), _Panel(right, half, 0, half, height, turn, 0, -creep)
        _add_sheet(imposed, (width, height), _placed(panels))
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
        _add_sheet(imposed, (width, height), _placed(panels), slit)
    return _titled(imposed, book, Name.Simplex)


def with_bleed(pdf: Pdf, bleed_mm: float) -> Pdf:
    """Shows what is drawn past the edges of its pages, and says where a print shop is to cut."""
    bleed = bleed_mm * POINTS_PER_MM
    for page in pdf.pages:
        width, height = _size(page)
        page.TrimBox = Array([0, 0, width, height])
        page.MediaBox = Array([-bleed, -bleed, width + bleed, height + bleed])
        page.BleedBox = Array([-bleed, -bleed, width + bleed, height + bleed])
    pdf.Root.ViewerPreferences.PrintScaling = Name("/None")
    return pdf


def cover_spread(cover: Pdf, bleed_mm: float, upwards: bool) -> Pdf:
    """One sheet from a back, a front and any spine. That lies on its side, and is turned to read down or `upwards`."""
    back, front, *spine = cover.pages
    (width, height), bleed = _size(front), bleed_mm * POINTS_PER_MM
    thick = _size(spine[0])[1] if spine else 0
    turned = Matrix(0, 1, -1, 0, width + thick, 0) if upwards else Matrix(0, -1, 1, 0, width, height)
    # Each bleeds over the cut edges of the sheet, and stops at the folds.
    parts = [
        (back, Matrix(), [-bleed, -bleed, width, height + bleed]),
        (front, Matrix().translated(width + thick, 0), [0, -bleed, width + bleed, height + bleed]),
        *((it, turned, [-bleed, -_OVERLAP, height + bleed, thick + _OVERLAP]) for it in spine),
    ]
    spread = Pdf.new()
    _add_sheet(spread, (2 * width + thick, height), parts)
    return with_bleed(_titled(spread, cover, Name.Simplex), bleed_mm)


def _padded(book: Pdf, multiple: int, back_cover: int) -> list[Page | None]:
    pages: list[Page | None] = list(book.pages)
    end = len(pages) - back_cover
    return [*pages[:end], *[None] * (-len(pages) % multiple), *pages[end:]]


def _landscape(paper: Paper) -> tuple[float, float]:
    return paper[1] * POINTS_PER_MM, paper[0] * POINTS_PER_MM


def _size(page: Page) -> tuple[float, float]:
    return float(page.mediabox[2]), float(page.mediabox[3])


def _add_sheet(imposed: Pdf, size: tuple[float, float], parts: Iterable[_Placed], marks: bytes = b"") -> None:
    forms, content = Dictionary(), []
    for number, (page, placing, shown) in enumerate(parts):
        if Name.Contents in page:
            form = forms[f"/Page{number}"] = imposed.copy_foreign(page.as_form_xobject())
            form.BBox = Array(shown)
            content.append(b"q %s cm /Page%d Do Q" % (placing.encode(), number))
    sheet = Dictionary(Type=Name.Page, MediaBox=[0, 0, *size], Resources=Dictionary(XObject=forms))
    sheet.Contents = imposed.make_stream(b"\n".join([*content, marks]))
    imposed.pages.append(Page(imposed.make_indirect(sheet)))


def _placed(panels: Iterable[_Panel]) -> Iterator[_Placed]:
    """Turns a wide page on its side, shrinks one that is larger than its panel, and cuts off what leaves that."""
    for panel in panels:
        if panel.page is None:
            continue
        width, height = _size(panel.page)
        narrow, tall = sorted((width, height))
        scale = min(1, panel.width / narrow, panel.height / tall)
        x = panel.x + narrow * scale / 2 + (panel.width - narrow * scale) * panel.towards + panel.shift
        matrix = Matrix().translated(x, panel.y + panel.height / 2).rotated(panel.turn + (90 if width > height else 0))
        matrix = matrix.scaled(scale, scale).translated(-width / 2, -height / 2)
        room = matrix.inverse().transform(Rectangle(panel.x, panel.y, panel.x + panel.width, panel.y + panel.height))
        yield panel.page, matrix, [room.llx, room.lly, room.urx, room.ury]


def _titled(imposed: Pdf, book: Pdf, duplex: Name) -> Pdf:
    imposed.trailer.Info = imposed.copy_foreign(book.docinfo)
    imposed.Root.ViewerPreferences = Dictionary(Duplex=duplex, PrintScaling=Name("/None"))
    return imposed
