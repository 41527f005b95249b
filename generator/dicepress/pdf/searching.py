"""Finds words on a PDF's pages."""

import re
import unicodedata
from contextlib import closing
from itertools import islice

import pypdfium2

from dicepress.layout.galley import Rectangle
from dicepress.layout.units import POINTS_PER_PIXEL
from dicepress.pdf.raster import PDFIUM

MOST_MATCHES = 500
_AS_TYPED = str.maketrans("‘’‚“”„«»‐‑–—−×", '\'\'\'"""""-----x')
_BROKEN_WORD = r"(?:[\x02\ufffe]|-\r\n)?"
"""PDFium gives the hyphen at the end of a line in one of these ways."""


def _folded(text: str) -> str:
    """Letter for letter, without capitals, accents or the printer's own quotes and dashes."""
    return "".join(unicodedata.normalize("NFD", letter.lower())[0] for letter in text).translate(_AS_TYPED)


def find_words(pdf: bytes, words: str) -> list[tuple[int, list[Rectangle]]]:
    """Each match's page, from 0, and its boxes in CSS pixels: one for each line that it is on."""
    wanted = _folded(unicodedata.normalize("NFC", words)).split()
    spelt = ([r"[-\x02\ufffe]" if it == "-" else re.escape(it) for it in word] for word in wanted)
    pattern = re.compile(r"\s+".join(map(_BROKEN_WORD.join, spelt)))
    found: list[tuple[int, list[Rectangle]]] = []
    with PDFIUM, closing(pypdfium2.PdfDocument(pdf)) as pages:
        for at, page in enumerate(pages if wanted else ()):
            text, height = page.get_textpage(), page.get_height()
            for match in islice(pattern.finditer(_folded(text.get_text_range())), MOST_MATCHES - len(found)):
                boxes = map(text.get_rect, range(text.count_rects(match.start(), len(match[0]))))
                found.append((at, [_from_the_top(box, height) for box in boxes]))
    return found


def _from_the_top(box: Rectangle, height: float) -> Rectangle:
    left, bottom, right, top = (side / POINTS_PER_PIXEL for side in box)
    return left, height / POINTS_PER_PIXEL - top, right, height / POINTS_PER_PIXEL - bottom
