"""Photographs as WeasyPrint sees them: rectangles, each drawn as an empty image that the binder fills."""

from typing import Any

import pydyf
from weasyprint import DEFAULT_OPTIONS
from weasyprint.images import RasterImage, get_image_from_uri

from dicepress.cache import digest
from dicepress.layout.photographs import ADDRESS


class _StandIn(RasterImage):  # type: ignore[misc]
    def __init__(self, name: str, width: int, height: int) -> None:
        self.name, self.id, self.width, self.height, self.ratio = name, digest(name), width, height, width / height

    def draw(self, stream: Any, width: float, height: float, style: Any) -> None:
        # Of the numbers given to `add_image` for one image, WeasyPrint passes the largest to `get_x_object`.
        name = stream.add_image(self, True, max(width, height * self.ratio))
        stream.transform(width, 0, 0, -height, 0, height)
        stream.draw_x_object(name)

    def get_x_object(self, interpolate: bool, widest: float) -> Any:
        return pydyf.Stream([], {"Photograph": pydyf.String(self.name), "PrintedWidth": round(widest, 2)})


def image_at(url: str, **details: Any) -> Any:
    """Takes the place of WeasyPrint's function for loading a picture."""
    if found := ADDRESS.fullmatch(url):
        return _StandIn(found[1], int(found[2]), int(found[3]))
    return get_image_from_uri(url=url, options=DEFAULT_OPTIONS, **details)
