"""Blacks and greys written as PDF's grey, which a press prints in black ink alone. In RGB they would take all four."""

from collections.abc import Sequence
from io import BytesIO
from typing import Any

from PIL import Image, ImageCms
from weasyprint.images import RasterImage
from weasyprint.pdf.stream import Stream

_LAB_SPACES = ("lab", "lch", "oklab", "oklch", "xyz-d50", "xyz-d65")
_NEARLY_GREY, _NEARLY_BLACK, _DARK = 0.005, 0.02, 0.25
"""How far apart the red, green and blue of a grey may be, and those of a dark one: drawing programs save #231f20."""


class InkStream(Stream):  # type: ignore[misc]
    """WeasyPrint's stream of operators. Its groups and patterns are streams of this kind too."""

    mono = False
    """Every colour is turned to grey."""

    def clone(self, **changes: Any) -> Any:
        stream = super().clone(**changes)
        stream.__class__, stream.mono = InkStream, self.mono
        return stream

    def _grey(self, colour: Sequence[float]) -> float | None:
        """From 0 for black to 1 for white, or None if it is to keep its colour."""
        red, green, blue = colour
        if self.mono or max(colour) - min(colour) < (_NEARLY_BLACK if max(colour) < _DARK else _NEARLY_GREY):
            return min(1, max(0, 0.299 * red + 0.587 * green + 0.114 * blue))
        return None

    def set_color(self, colour: Any, stroke: bool = False) -> None:
        if colour.space in _LAB_SPACES:
            colour = type(colour)("srgb", _from_lab(*colour.to("lab").coordinates), colour.alpha)
        elif colour.space == "device-cmyk" and self.mono:
            *inks, black = (it or 0 for it in colour.coordinates)
            colour = type(colour)("srgb", [(1 - ink) * (1 - black) for ink in inks], colour.alpha)
        super().set_color(colour, stroke)

    def set_color_rgb(self, red: float, green: float, blue: float, stroke: bool = False) -> None:
        if (grey := self._grey((red, green, blue))) is None:
            super().set_color_rgb(red, green, blue, stroke)
        else:
            self.stream.append(f"{round(grey, 4):g} {'G' if stroke else 'g'}".encode())

    def add_shading(self, kind: int, domain: Any, points: Any, extend: bool, function: Any, space: str = "") -> Any:
        ends = [] if space else [(step, end) for step in function["Functions"] for end in ("C0", "C1")]
        greys = [self._grey(step[end]) for step, end in ends]
        if greys and None not in greys:
            space = "DeviceGray"
            for (step, end), grey in zip(ends, greys, strict=True):
                step[end][:] = [grey]
        return super().add_shading(kind, domain, points, extend, function, space)

    def add_group(self, *area: float) -> Any:
        """A group that names no colour space is blended in the printer's, so its greys stay one ink."""
        group = super().add_group(*area)
        del group.extra["Group"]["CS"]
        return group

    def set_alpha_state(self, *area: float, **kind: str) -> Any:
        mask = super().set_alpha_state(*area, **kind)
        mask.extra["Group"]["CS"] = "/DeviceGray"  # A mask must name one.
        return mask

    def add_image(self, image: Any, *details: Any) -> Any:
        """A picture that a template holds as a `data:` address has its pixels already, unlike a project's own."""
        if self.mono and type(image) is RasterImage:
            with Image.open(BytesIO(image.image_data.data)) as coloured:
                image = RasterImage(coloured.convert("RGBA").convert("LA"), image.id, None)
        return super().add_image(image, *details)


def _from_lab(lightness: float, a: float, b: float) -> list[float]:
    levels = (min(255, max(0, round(it))) for it in (lightness * 2.55, a + 128, b + 128))
    lab = Image.merge("LAB", [Image.new("L", (1, 1), level) for level in levels])
    rgb = ImageCms.profileToProfile(
        lab, ImageCms.createProfile("LAB"), ImageCms.createProfile("sRGB"), outputMode="RGB"
    )
    assert rgb
    return [level / 255 for level in rgb.tobytes()]
