import shutil
from itertools import count
from pathlib import Path

import pypdfium2
import pytest

from dicepress.documents import catalogue
from dicepress.documents.plan import Settings
from dicepress.publish import Pool, write
from dicepress.resolved import ResolvedProject, open_project

PUDDLEBALL = Path(__file__).parent / "puddleball"


class Printed:
    """A PDF as pdfium reads it."""

    def __init__(self, path):
        self.path = path
        self.pdf = pypdfium2.PdfDocument(path.read_bytes())
        self.lines = [page.get_textpage().get_text_range().splitlines() for page in self.pdf]
        self.pages = [" ".join(" ".join(lines).split()) for lines in self.lines]
        self.text = " ".join(self.pages)

    def page_of(self, words, after=0):
        return next(number for number, page in enumerate(self.pages, 1) if words in page and number > after)

    def letters(self):
        """Each letter's size in points, and whether it lies at least 4 mm inside its page."""
        for page in self.pdf:
            (width, height), text, edge = page.get_size(), page.get_textpage(), 4 * 72 / 25.4
            for index in range(text.count_chars()):
                if text.get_text_range(index, 1).strip():
                    left, bottom, right, top = text.get_charbox(index)
                    matrix = pypdfium2.raw.FS_MATRIX()
                    pypdfium2.raw.FPDFText_GetMatrix(text, index, matrix)
                    size = pypdfium2.raw.FPDFText_GetFontSize(text, index) * abs(complex(matrix.a, matrix.b))
                    yield size, min(left, bottom, width - right, height - top) > edge


@pytest.fixture(scope="session")
def puddleball():
    return PUDDLEBALL


@pytest.fixture
def game_with(tmp_path):
    """A copy of the test game with more files."""

    def make(files):
        folder = shutil.copytree(PUDDLEBALL, tmp_path / "puddleball", dirs_exist_ok=True)
        for name, content in files.items():
            (folder / name).parent.mkdir(exist_ok=True)
            (folder / name).write_text(content, encoding="utf-8")
        return folder

    return make


@pytest.fixture(scope="session")
def planned():
    """A project's publications, by the last part of their names."""

    def make(folder, changes=(), **settings):
        makers = catalogue(ResolvedProject(open_project(folder, changes=changes)), Settings(**settings))
        return {name.rpartition("/")[2]: maker for name, maker in reversed(makers.items())}

    return make


@pytest.fixture(scope="session")
def printed(planned, tmp_path_factory):
    out, numbers = tmp_path_factory.mktemp("documents"), count()

    def make(folder, name, changes=(), **settings):
        publication = planned(folder, changes, **settings)[name]()
        (path,) = write([publication], out, pool=pool, paper=settings.get("paper", "a4"))
        return Printed(shutil.copy(path, out / f"{next(numbers)}.pdf"))

    with Pool(1) as pool:
        yield make
