"""The fonts of a style: their files, and which of them supply the letters that others lack."""

from io import BytesIO

from msgspec import Struct


class OwnFont(Struct, frozen=True):
    path: str
    digest: str
    family: str
    """What CSS calls it, whatever its own name is."""


class FontSet(Struct, frozen=True):
    bundled: tuple[str, ...]
    """Files that CSS names by their own families."""
    own: tuple[OwnFont, ...]
    preferences: tuple[tuple[str, ...], ...]
    """Each is a family, and then those to try in turn for a letter that it lacks."""


def plain_font(data: bytes) -> bytes:
    """A WOFF file unpacked, or empty if it is damaged. Any other font as it is."""
    if not data.startswith(b"wOF"):
        return data
    from fontTools.ttLib import TTFont

    try:
        with TTFont(BytesIO(data), recalcTimestamp=False) as font:
            font.flavor = None
            font.save(plain := BytesIO())
    except Exception:  # A damaged font can fail anywhere in its parser.
        return b""
    return plain.getvalue()
