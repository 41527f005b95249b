"""Pictures of a PDF's pages."""

from contextlib import closing
from io import BytesIO
from threading import Lock

import pypdfium2
from PIL import Image

from dicepress.problems import UsageError

_PRINT_DPI, _MOST_PIXELS = 300, 80_000_000
_THUMBNAIL_PIXELS, _THUMBNAIL_COLOURS = 480, 64
_SCREEN_SCALE = 2
PDFIUM = Lock()
"""The library is not safe in threads."""


def _saved(image: Image.Image, **options: object) -> bytes:
    image.save(output := BytesIO(), "PNG", **options)
    return output.getvalue()


def for_screen(pdf: bytes, sharp: bool = False) -> bytes:
    """The first page, as a BMP: compressing it would take longer than sending it to a browser on this machine."""
    with PDFIUM, closing(pypdfium2.PdfDocument(pdf)) as pages:
        pages[0].render(scale=_SCREEN_SCALE * (2 if sharp else 1)).to_pil().save(output := BytesIO(), "BMP")
    return output.getvalue()


def thumbnail(pdf: bytes) -> tuple[str, int, bytes]:
    """The title, the number of pages, and a small PNG of the first."""
    with PDFIUM, closing(pypdfium2.PdfDocument(pdf)) as pages:
        image = pages[0].render(scale=_THUMBNAIL_PIXELS / max(pages[0].get_size())).to_pil()
        small = image.quantize(_THUMBNAIL_COLOURS, Image.Quantize.FASTOCTREE)
        return pages.get_metadata_value("Title"), len(pages), _saved(small)


def each_for_print(pdf: bytes) -> list[bytes]:
    """A PNG of each page."""
    pictures = []
    with PDFIUM, closing(pypdfium2.PdfDocument(pdf)) as pages:
        for page in pages:
            # PDFium rounds a picture's size up, and card printers ask for an exact number of pixels.
            width, height = (round(side * _PRINT_DPI / 72) for side in page.get_size())
            image = page.render(scale=_PRINT_DPI / 72).to_pil().crop((0, 0, width, height))
            pictures.append(_saved(image, dpi=(_PRINT_DPI, _PRINT_DPI), compress_level=3))
    return pictures


def for_print(pdf: bytes) -> bytes:
    """All the pages in one PNG, one under another."""
    with PDFIUM, closing(pypdfium2.PdfDocument(pdf)) as pages:
        if sum(page.get_width() * page.get_height() for page in pages) * (_PRINT_DPI / 72) ** 2 > _MOST_PIXELS:
            raise UsageError("This is too long for one picture. Export it as a PDF.")
        strips = [page.render(scale=_PRINT_DPI / 72).to_pil() for page in pages]
    whole, top = Image.new("RGB", (strips[0].width, sum(strip.height for strip in strips))), 0
    for strip in strips:
        whole.paste(strip, (0, top))
        top += strip.height
    return _saved(whole, dpi=(_PRINT_DPI, _PRINT_DPI))
