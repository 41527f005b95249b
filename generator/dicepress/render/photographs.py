"""Contributors' photographs and scans, made ready to print: upright, no larger than needed, and grey under `mono`."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from struct import error as StructError

from PIL import ExifTags, Image, ImageOps

from dicepress.loading.files import read_bytes, shown
from dicepress.problems import Place, mistake

MOST_BYTES = 30_000_000
MOST_PIXELS = 60_000_000
MOST_WEBP_PIXELS = 20_000_000
"""Lower, because its decoder holds several copies of the picture."""
MOST_PIXELS_ALONG_A_SIDE = 30_000

_MOST_JPEG_PASSES = 100
_ROWS_AT_A_TIME = 128
_TURNED, _SIDEWAYS = range(2, 9), range(5, 9)
"""The Exif orientations of a picture that is not stored upright, and of one whose width is stored as its height."""
_JPEG_NOTES = {"APP1": b"\xff\xe1", "APP13": b"\xff\xed", "COM": b"\xff\xfe"}
"""The segments in which a camera or editor notes such things as where a photograph was taken."""


def measure(path: Path) -> tuple[int, int]:
    """Its width and height in pixels, the right way up. The pixels themselves are not decoded."""
    with _opened(path) as (image, _):
        return (image.height, image.width) if _orientation(image) in _SIDEWAYS else image.size


def prepared(path: Path, mono: bool, most_pixels_across: int) -> tuple[str, bytes]:
    """Its MIME type and bytes: a JPEG for a JPEG, and a PNG for anything else. The camera's notes are left out."""
    with _opened(path) as (image, data):
        orientation, is_jpeg = _orientation(image), image.format in ("JPEG", "MPO")
        scale = min(1, most_pixels_across / (image.height if orientation in _SIDEWAYS else image.width))
        size = max(1, round(image.width * scale)), max(1, round(image.height * scale))
        grey = mono or Image.getmodebase(image.mode) == "L"
        mode = ("L" if grey else "RGB") + ("A" if image.has_transparency_data else "")
        if image.format == "JPEG" and (image.size, image.mode) == (size, mode) and orientation not in _TURNED:
            image.draft(None, (1, 1))
            image.load()  # Decoding it at its smallest shows whether the file is whole.
            return "image/jpeg", _without_notes(image, data)
        image.draft(None, size)  # A JPEG can be decoded at a half, a quarter or an eighth of its size.
        result = _narrowed(image, mode, size[0])
    result = result.resize(size, Image.Resampling.LANCZOS)
    result.getexif()[ExifTags.Base.Orientation] = orientation
    ImageOps.exif_transpose(result, in_place=True)
    saved = BytesIO()
    result.save(saved, "JPEG" if is_jpeg else "PNG", quality=92)
    return "image/jpeg" if is_jpeg else "image/png", saved.getvalue()


@contextmanager
def _opened(path: Path) -> Iterator[tuple[Image.Image, bytes]]:
    where, data = Place(shown(path)), read_bytes(path, MOST_BYTES)
    most = MOST_WEBP_PIXELS if data[8:12] == b"WEBP" else MOST_PIXELS
    try:
        with (
            warnings.catch_warnings(action="ignore"),
            Image.open(BytesIO(data), formats=("PNG", "JPEG", "GIF", "WEBP")) as image,
        ):
            if image.width * image.height > most or max(image.size) > MOST_PIXELS_ALONG_A_SIDE:
                raise Image.DecompressionBombError
            # Each pass of a progressive JPEG goes over the whole picture. Real ones have about ten.
            if image.info.get("progressive") and data.count(b"\xff\xda") > _MOST_JPEG_PASSES:
                raise ValueError
            yield image, data
            image.close()
    except Image.DecompressionBombError:
        limit = f"{most // 1_000_000} million pixels, and {MOST_PIXELS_ALONG_A_SIDE:,} along a side"
        raise mistake(where, f"this picture is larger than the limit of {limit}. Scale it down.") from None
    except (OSError, ValueError, SyntaxError, EOFError, StructError):
        message = "this picture is damaged, or of a kind that cannot be read. Save it as PNG, JPEG or SVG."
        raise mistake(where, message) from None


def _orientation(image: Image.Image) -> object:
    try:
        # The general method reads only the header. A PNG's own would decode the whole picture.
        return Image.Image.getexif(image).get(ExifTags.Base.Orientation)
    except (SyntaxError, ValueError, StructError):  # Damaged notes do not spoil the picture.
        return None


def _narrowed(image: Image.Image, mode: str, width: int) -> Image.Image:
    """Converts and narrows a strip at a time, so that there is never a second copy at full size."""
    result = Image.new(mode, (width, image.height))
    for top in range(0, image.height, _ROWS_AT_A_TIME):
        strip = image.crop((0, top, image.width, min(top + _ROWS_AT_A_TIME, image.height)))
        if strip.mode.startswith("I"):  # Sixteen bits of grey, which converting would clip and not scale.
            strip = strip.point(lambda level: level / 256).convert("L")
        if strip.has_transparency_data:
            strip = strip.convert("RGBA")
        result.paste(strip.convert(mode).resize((width, strip.height), Image.Resampling.LANCZOS), (0, top))
    return result


def _without_notes(image: Image.Image, data: bytes) -> bytes:
    segments = {(name, notes) for name, notes in vars(image)["applist"] if name in _JPEG_NOTES}
    for name, notes in segments:
        data = data.replace(_JPEG_NOTES[name] + (len(notes) + 2).to_bytes(2) + notes, b"")
    return data
