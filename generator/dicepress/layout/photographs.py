"""A photograph is laid out by its name and size alone. Its pixels are read only when a PDF is bound."""

import re
from typing import NamedTuple

ADDRESS = re.compile(r"photograph:([0-9a-f]{32}-[a-z]+):(\d+)x(\d+)")


class Photograph(NamedTuple):
    name: str
    """The digest of its file, a hyphen, and the inks that it is printed in."""
    width: int
    height: int

    @property
    def address(self) -> str:
        return f"photograph:{self.name}:{self.width}x{self.height}"


class Pixels(NamedTuple):
    """A photograph as a PDF holds it."""

    width: int
    height: int
    mode: str
    """Pillow's name for its kind of pixel: 1, L or RGB."""
    is_jpeg: bool
    data: bytes
    """A JPEG file, or else its rows of pixels, compressed by zlib."""
    opacity: bytes = b""
    """A byte for each pixel, compressed by zlib. Empty if it is opaque."""
