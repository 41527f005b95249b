"""Fitting the contents of many frames at once, for cards and character sheets, and putting the frames on sheets."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from msgspec import structs

from dicepress.layout.fitter import Fitter
from dicepress.layout.flow import Page, Piece, outer_height, whole
from dicepress.layout.galley import Fragment, Galley, Style
from dicepress.layout.typesetter import Typesetter, together
from dicepress.layout.units import PIXELS_PER_MM, POINTS_PER_MM
from dicepress.render.renderer import Renderer

IN_HAND = 90
"""How many frames are laid out at a time. More would only take memory."""
_LARGE_PRINT = 1.35
_ENDLESS_MM = 100_000


class Frames:
    """Lays out what goes in frames of one size. The renderer's page is the frame."""

    def __init__(self, typesetter: Typesetter, renderer: Renderer, letters_across: float) -> None:
        """The type is never so large that the frame's shorter side is fewer ems than `letters_across`."""
        page, ems = renderer.page, letters_across / (_LARGE_PRINT if renderer.look.settings.large else 1)
        largest = max(min(page.width, page.height) * POINTS_PER_MM / ems, page.smallest + 1)
        self.sizes = [size for size in page.sizes if size <= largest] or [min(page.sizes)]
        self.room = (page.height - page.top - page.bottom) * PIXELS_PER_MM
        self.at = cache(renderer.at)
        self.renderer, self._typesetter = self.at(max(self.sizes)), typesetter
        self._style = cache(self._endless_style)

    def _endless_style(self, points: float) -> Style:
        """What is too tall for its frame must still be measured."""
        renderer = self.at(points)
        return replace(renderer, page=replace(renderer.page, height=_ENDLESS_MM)).style

    async def galleys(self, pieces: Iterable[str], points: float = 0) -> list[Galley]:
        style = self._style(points or self.renderer.page.points)
        return await self._typesetter.galleys(style, [Fragment(str(html)) for html in pieces])

    async def fit(
        self, rooms: Sequence[float], sizes: Sequence[float], write: Callable[[int, float], "Trial"], growth: float
    ) -> list[Fitter[Galley]]:
        """The largest size at which each frame's contents are no taller than its room, in pixels.

        `write` takes a frame's number and a size. All the frames take each step of the search together.
        """
        fitters = [Fitter[Galley](sizes, growth) for _ in rooms]
        while True:
            by_type: dict[float, dict[int, str]] = defaultdict(dict)
            for number, fitter in enumerate(fitters):
                if (size := next(iter(fitter), None)) is not None:
                    points, html = write(number, size)
                    by_type[points][number] = html
            if not by_type:
                return fitters
            made = await together(self.galleys(trials.values(), points) for points, trials in by_type.items())
            for trials, galleys in zip(by_type.values(), made, strict=True):
                for number, galley in zip(trials, galleys, strict=True):
                    height = outer_height(galley)
                    fitters[number].report(galley, height / max(rooms[number], 1), height <= rooms[number])


class Trial(NamedTuple):
    points: float
    html: str


def resized(renderer: Renderer, width: float, height: float, margins: bool = True) -> Renderer:
    page = replace(renderer.page, width=width, height=height)
    return replace(renderer, page=page if margins else replace(page, top=0, side=0, bottom=0))


def moved(pieces: Iterable[Piece], x: float, y: float) -> list[Piece]:
    """By so many millimetres."""
    return [structs.replace(it, x=it.x + x * PIXELS_PER_MM, y=it.y + y * PIXELS_PER_MM) for it in pieces]


async def marked_page(typesetter: Typesetter, renderer: Renderer, template: str, **data: object) -> Page:
    """A sheet with only its marks for cutting, which a template draws from edge to edge."""
    bare = resized(renderer, renderer.page.width, renderer.page.height, margins=False)
    [marks] = await typesetter.galleys(style := bare.style, [Fragment(str(bare.html(template, **data)))])
    return Page(await typesetter.blank_page(style), (whole(marks, 0, 0),))
