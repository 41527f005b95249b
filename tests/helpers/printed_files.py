"""What a build wrote, read back with other programs. Lengths are points from the bottom left of a page."""

import math
import subprocess
from functools import cached_property
from io import BytesIO
from typing import NamedTuple

import pikepdf
import pypdfium2
from PIL import Image

MM = 72 / 25.4


class Letter(NamedTuple):
    text: str
    box: tuple[float, float, float, float]
    size: float
    upright: bool


class Page:
    def __init__(self, page):
        self._page, self._text = page, page.get_textpage()
        self.width, self.height = page.get_size()
        self.lines = [line.strip() for line in self._text.get_text_range().splitlines()]
        # PDFium joins a word that is hyphenated at the end of a line, and leaves this character in it.
        self.text = " ".join(" ".join(self.lines).split()).replace("\ufffe", "")

    def __contains__(self, words):
        return words in self.text

    def box(self, words):
        """Round the first place where they stand."""
        start, count = self._text.search(words, match_case=True).get_next()
        boxes = [self._text.get_charbox(index, loose=True) for index in range(start, start + count)]
        return tuple(pick(box[side] for box in boxes) for side, pick in enumerate((min, min, max, max)))

    def letters(self):
        for index in range(self._text.count_chars()):
            if text := self._text.get_text_range(index, 1).strip():
                pypdfium2.raw.FPDFText_GetMatrix(self._text, index, matrix := pypdfium2.raw.FS_MATRIX())
                size = pypdfium2.raw.FPDFText_GetFontSize(self._text, index) * math.hypot(matrix.a, matrix.b)
                yield Letter(text, self._text.get_charbox(index), size, matrix.a > 0)

    def picture(self, scale=1):
        return self._page.render(scale, may_draw_forms=False).to_pil().convert("RGB")

    def colours(self, least=1):
        """Those that cover at least so many square points."""
        return {colour for count, colour in self.picture().getcolors(1 << 24) if count >= least}

    def ink(self, box, picture=None):
        """How many square points of black there are in a box, on this page or in another picture of it."""
        picture = picture or self.picture(3)
        scale, (left, bottom, right, top) = picture.width / self.width, box
        area = [round(scale * side) for side in (left, self.height - top, right, self.height - bottom)]
        return sum(picture.convert("L").crop(area).histogram()[:128]) / scale**2


class Printed:
    """A PDF. It is a list of its pages."""

    def __init__(self, path):
        self.path, self._data = path, path.read_bytes()
        self._pages = [Page(page) for page in pypdfium2.PdfDocument(self._data)]
        self.texts = [page.text for page in self._pages]
        self.text = " ".join(self.texts)

    def __getitem__(self, index):
        return self._pages[index]

    def __len__(self):
        return len(self._pages)

    def __contains__(self, words):
        return words in self.text

    def page_of(self, words, after=0):
        return next(number for number, page in enumerate(self, 1) if words in page and number > after)

    def page_with(self, words, after=0):
        return self[self.page_of(words, after) - 1]

    def lacks(self, *phrases):
        return [words for words in phrases if words.casefold() not in self.text.casefold()]

    def smallest_letter(self):
        return min(letter.size for page in self for letter in page.letters())

    def narrowest_margin(self):
        """In millimetres, between any letter and the edge of its page."""
        boxes = ((page, *letter.box) for page in self for letter in page.letters())
        return min(min(x0, y0, page.width - x1, page.height - y1) for page, x0, y0, x1, y1 in boxes) / MM

    @cached_property
    def objects(self):
        return pikepdf.open(BytesIO(self._data))

    def fonts(self):
        """The name of each that is embedded."""
        descriptors = (it for it in self.objects.objects if isinstance(it, pikepdf.Dictionary) and "/FontName" in it)
        return sorted(str(it.FontName).partition("+")[2] for it in descriptors)

    def by_poppler(self, number=1):
        """A picture of a page. Unlike PDFium here, Poppler draws what was typed into fields."""
        command = ["pdftoppm", "-r", "216", "-png", "-singlefile", "-f", str(number), "-"]
        return Image.open(BytesIO(subprocess.run(command, input=self._data, capture_output=True, check=True).stdout))


def files_in(folder):
    """The bytes of each file by its name, leaving out Dicepress's cache and records."""
    names = (path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file())
    return {name: (folder / name).read_bytes() for name in names if not name.startswith(".dicepress")}
