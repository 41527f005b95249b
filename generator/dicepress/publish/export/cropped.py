"""A block set as the books set it, on a page cut to its size."""

from contextlib import closing
from dataclasses import replace
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from dicepress.documents.compositor import Compositor
from dicepress.documents.page import MM, book_page
from dicepress.documents.plan import Part, Publication, Settings
from dicepress.documents.slugs import height, joined
from dicepress.evaluation.records import Block
from dicepress.problems import UsageError
from dicepress.publish.pool import Pool
from dicepress.publish.ready_made import write
from dicepress.resolved import ResolvedGame

NARROW_MM, WIDE_MM = 85, 130
DPI = 300
_MARGIN_MM = 1
_TALLEST_MM = 1000
"""A longer block runs on to further pages."""
_MOST_PIXELS = 80_000_000


def cropped_pdf(game: ResolvedGame, block: Block, settings: Settings, width: float | None, pool: Pool | None) -> bytes:
    project = game.project.loaded
    compositor = Compositor(project, settings)
    page = replace(book_page(settings), width=NARROW_MM, top=_MARGIN_MM, side=_MARGIN_MM, bottom=_MARGIN_MM)
    page = replace(page, width=width or (WIDE_MM if compositor.is_wide(block, page.measure) else NARROW_MM))
    slugs = compositor.slugs(block, page.measure)
    page = replace(page, height=min(height(slugs) * page.points / MM * 1.5 + 40, _TALLEST_MM))
    html = compositor.document(joined(slugs), page, compositor.accent(block.game), language=game.game.language)
    publication = Publication("block", block.title, (Part(html),), "sheets", files=compositor.files)
    with TemporaryDirectory() as folder:
        (path,) = write([publication], Path(folder), sources=project.files, pool=pool)
        return _cut_to_ink(path.read_bytes())


def _cut_to_ink(data: bytes) -> bytes:
    import pikepdf
    import pypdfium2
    from PIL import ImageOps

    with pikepdf.open(BytesIO(data)) as pdf, closing(pypdfium2.PdfDocument(data)) as pages:
        for page, drawn in zip(pdf.pages, pages, strict=True):
            across, down = drawn.get_size()
            ink = ImageOps.invert(drawn.render(grayscale=True).to_pil().convert("L")).getbbox()
            bottom = max(down - (ink[3] if ink else down) - _MARGIN_MM * MM, 0)
            for box in ("/MediaBox", "/CropBox", "/TrimBox", "/BleedBox"):
                page[box] = [0, round(bottom, 2), round(across, 2), round(down, 2)]
        pdf.save(saved := BytesIO(), deterministic_id=True)
    return saved.getvalue()


def png(pdf: bytes) -> bytes:
    """A PDF's pages, one under another, at print resolution."""
    import pypdfium2
    from PIL import Image

    with closing(pypdfium2.PdfDocument(pdf)) as pages:
        if sum(page.get_width() * page.get_height() for page in pages) * (DPI / 72) ** 2 > _MOST_PIXELS:
            raise UsageError("This is too long for one picture. Export it as a PDF.")
        strips = [page.render(scale=DPI / 72).to_pil() for page in pages]
    whole, top = Image.new("RGB", (strips[0].width, sum(strip.height for strip in strips))), 0
    for strip in strips:
        whole.paste(strip, (0, top))
        top += strip.height
    whole.save(saved := BytesIO(), "PNG", dpi=(DPI, DPI))
    return saved.getvalue()
