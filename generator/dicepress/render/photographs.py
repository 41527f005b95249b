"""Contributors' photographs and scans, made ready to print: upright, no larger than needed, and in the right inks."""

import warnings
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from io import BytesIO
from math import sqrt
from pathlib import Path
from struct import error as StructError

from PIL import ExifTags, Image, ImageChops, ImageCms, ImageOps

from dicepress.layout.photographs import Pixels
from dicepress.loading.files import read_bytes, shown
from dicepress.problems import Place, mistake

MOST_BYTES = 30_000_000
MOST_PIXELS = 60_000_000
MOST_WEBP_PIXELS = 20_000_000
"""Lower, because its decoder holds several copies of the picture."""
MOST_PIXELS_ALONG_A_SIDE = 30_000

_CSS_PIXELS_TO_THE_INCH = 96
_PHOTOGRAPH_DOTS, _LINE_ART_DOTS, _DITHERED_DOTS = 300, 600, 150
"""To the inch."""
_MOST_DOTS = 10_000_000
_LEAST_COLOUR = 5
"""A pixel is grey unless its red or blue is this far from its green, out of 255."""
_LARGE_PNG = 50_000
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


def check_whole(path: Path) -> None:
    with _opened(path) as (image, _):
        _decode_smallest(image)


def _decode_smallest(image: Image.Image) -> None:
    image.draft(None, (1, 1))
    image.load()


def for_print(path: Path, inks: str, printed_width: float) -> Pixels:
    """`printed_width` is in CSS pixels, and `inks` are colour, grey or black. The camera's notes are left out."""
    with _opened(path) as (image, data):
        continuous = _has_continuous_tone(image, data)
        dots = _DITHERED_DOTS if continuous and inks == "black" else _PHOTOGRAPH_DOTS if continuous else _LINE_ART_DOTS
        across = max(1, round(printed_width / _CSS_PIXELS_TO_THE_INCH * dots))
        as_it_is = image.format == "JPEG" and inks != "black" and image.mode == _mode(image, inks)
        if as_it_is and image.width <= across and _orientation(image) not in _TURNED and not _profile(image):
            pixels = Pixels(*image.size, image.mode, True, _without_notes(image, data))
            _decode_smallest(image)
            if image.mode == "L" or _has_colour(image):
                return pixels
            return for_print(path, "grey", printed_width)
        result = _reduced(image, inks, across)
    opacity = result.getchannel("A") if result.has_transparency_data else None
    result = result.convert("RGB" if _has_colour(result) else "L")
    if inks == "black":
        # The dots are of one size, however few pixels the picture has.
        scale = min(across / result.width, sqrt(_MOST_DOTS / result.width / result.height)) if continuous else 1
        size = max(1, round(result.width * scale)), max(1, round(result.height * scale))
        result, opacity = _dithered(result.resize(size), continuous), opacity and opacity.resize(size)
    is_jpeg = continuous and inks != "black"
    data = _saved(result, "JPEG") if is_jpeg else zlib.compress(result.tobytes())
    return Pixels(*result.size, result.mode, is_jpeg, data, zlib.compress(opacity.tobytes()) if opacity else b"")


def for_screen(path: Path, inks: str, across: int) -> tuple[str, bytes]:
    """Its MIME type and bytes."""
    with _opened(path) as (image, data):
        kind = "JPEG" if _has_continuous_tone(image, data) and not image.has_transparency_data else "PNG"
        return f"image/{kind.lower()}", _saved(_reduced(image, inks, across), kind, quality=80)


def _has_continuous_tone(image: Image.Image, data: bytes) -> bool:
    """A photograph or painting makes a large PNG. Line art and maps make small ones, and JPEG would blur them."""
    return image.format in ("JPEG", "MPO", "WEBP") or len(data) > _LARGE_PNG + image.width * image.height / 2


def _has_colour(image: Image.Image) -> bool:
    """Black line art is often saved as RGB, and a press would print that in four inks."""
    if not image.mode.startswith("RGB"):
        return False
    red, green, blue, *_ = image.split()
    return any(any(ImageChops.difference(green, it).histogram()[_LEAST_COLOUR:]) for it in (red, blue))


def _mode(image: Image.Image, inks: str) -> str:
    grey = inks != "colour" or Image.getmodebase(image.mode) == "L"
    return ("L" if grey else "RGB") + ("A" if image.has_transparency_data else "")


def _reduced(image: Image.Image, inks: str, across: int) -> Image.Image:
    """Upright, in sRGB or grey, and no more than so many pixels wide."""
    orientation, mode, profile = _orientation(image), _mode(image, inks), _profile(image)
    scale = min(1, across / (image.height if orientation in _SIDEWAYS else image.width))
    size = max(1, round(image.width * scale)), max(1, round(image.height * scale))
    image.draft(None, size)  # A JPEG can be decoded at a half, a quarter or an eighth of its size.
    result = _narrowed(image, image.mode if profile else mode, size[0]).resize(size, Image.Resampling.LANCZOS)
    with suppress(ImageCms.PyCMSError):  # A damaged profile does not spoil the picture.
        if profile:
            output = "RGBA" if result.mode == "RGBA" else "RGB"
            result = (
                ImageCms.profileToProfile(result, profile, ImageCms.createProfile("sRGB"), outputMode=output) or result
            )
    result = result.convert(mode)
    result.getexif()[ExifTags.Base.Orientation] = orientation
    ImageOps.exif_transpose(result, in_place=True)
    result.info.clear()
    return result


def _profile(image: Image.Image) -> ImageCms.ImageCmsProfile | None:
    """What its colours mean, if they are not sRGB: a phone's are often wider, and a print shop's are inks."""
    with suppress(OSError, ImageCms.PyCMSError):
        if image.mode in ("RGB", "RGBA", "CMYK") and (data := image.info.get("icc_profile")):
            profile = ImageCms.ImageCmsProfile(BytesIO(data))
            return None if "sRGB" in ImageCms.getProfileDescription(profile) else profile
    return None


def _dithered(grey: Image.Image, continuous: bool) -> Image.Image:
    """Black dots, which a photocopier copies truly. Toner spreads, so the middle tones are lightened first."""
    if continuous:
        grey = ImageOps.autocontrast(grey, cutoff=1).point(lambda level: round(255 * (level / 255) ** 0.8))
    return grey.convert("1")


def _saved(image: Image.Image, kind: str, quality: int = 90) -> bytes:
    image.save(saved := BytesIO(), kind, quality=quality)
    return saved.getvalue()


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
