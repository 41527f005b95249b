"""Photographs with too few dots for the size that they are printed at, and the lines that name them."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple
from unicodedata import normalize
from urllib.parse import unquote

from dicepress.layout.flow import Page
from dicepress.loading.files import shown, typed_lines
from dicepress.model import Project
from dicepress.problems import Place, Problem
from dicepress.render.picture_files import PictureFiles

_CSS_PIXELS_TO_THE_INCH = 96
_WANTED_DOTS = 300


class Coarse(NamedTuple):
    photograph: str
    pixels: int
    inches: float
    """Both are its width."""
    file: str
    page: int
    """Where it is printed largest."""


def coarse_pictures(file: str, pages: Sequence[Page], pictures: PictureFiles, fewest_dots: int) -> list[Coarse]:
    """Those of the PDF that is called `file`."""
    from dicepress.pdf.images import printed_widths

    largest: dict[str, Coarse] = {}
    galleys = ((number, it) for number, page in enumerate(pages, 1) for it in _galleys_resources(page))
    for number, resources in galleys:
        for name, width in printed_widths(resources):
            if (inches := width / _CSS_PIXELS_TO_THE_INCH) > (largest[name].inches if name in largest else 0):
                largest[name] = Coarse(name, pictures.size(pictures.path(name))[0], inches, file, number)
    return [it for it in largest.values() if round(it.pixels / it.inches) < fewest_dots]


def _galleys_resources(page: Page) -> list[bytes]:
    return [it.resources for it in (page.blank.drawing, *(piece.galley for piece in page.pieces)) if it.resources]


def warnings_of(found: Sequence[Coarse], pictures: PictureFiles, project: Project) -> Iterator[str]:
    """One for each picture, about the place where it is printed largest."""
    for picture in {it.photograph: it for it in sorted(found, key=lambda it: it.inches)}.values():
        path, dots = pictures.path(picture.photograph), round(picture.pixels / picture.inches)
        first, *others = _named_at(path, project) or [Place(shown(path))]
        place = picture.file if picture.file.endswith("-cover.pdf") else f"page {picture.page} of {picture.file}"
        message = (
            f"the picture {path.name} has only {dots} dots to the inch on {place}, so it will look blurred. "
            f"Use one that is {round(picture.inches * _WANTED_DOTS):,} pixels wide and not {picture.pixels:,}, "
            "or print it smaller."
        )
        also = f" It is also named at {', '.join(map(str, others[:3]))}." if others else ""
        yield str(Problem(first, message + also))


def _named_at(picture: Path, project: Project) -> list[Place]:
    """Two games may each have a cover.jpg, so only the files nearest to the picture count."""
    places: dict[int, list[Place]] = {}
    for source in project.files:
        nearness = len(set(source.resolve().parents) & set(picture.resolve().parents))
        for number, line in typed_lines(source):
            if column := _column_of(picture.name, unquote(line)):
                places.setdefault(nearness, []).append(Place(shown(source), number, column))
    return places[max(places)] if places else []


def _column_of(name: str, line: str) -> int:
    """Where a line has this file's whole name, counted from 1, or else 0."""
    name, line = normalize("NFC", name), normalize("NFC", line)  # A Mac may store an accent apart from its letter.
    found = re.search(rf"(?<![\w.-]){re.escape(name)}(?!\w)", line, re.IGNORECASE)
    return found.start() + 1 if found else 0
