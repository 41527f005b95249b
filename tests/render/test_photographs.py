import zlib
from io import BytesIO

import pytest
from PIL import ExifTags, Image, ImageCms, ImageOps

from dicepress.problems import ContentError
from dicepress.render.photographs import check_whole, for_print, measure


def saved(path, image, **options):
    image.save(path, **options)
    return path


def result(path, mono=False, across=1000):
    """`across` is in pixels, at the resolution of line art."""
    pixels = for_print(path, "grey" if mono else "colour", across * 96 / 600)
    size = pixels.width, pixels.height
    if pixels.is_jpeg:
        image = Image.open(BytesIO(pixels.data))
    else:
        image = Image.frombytes(pixels.mode, size, zlib.decompress(pixels.data))
    if pixels.opacity:
        image.putalpha(Image.frombytes("L", size, zlib.decompress(pixels.opacity)))
    return image


@pytest.mark.parametrize("orientation", range(1, 9))
@pytest.mark.parametrize("name", ["a.jpg", "a.png", "a.webp"])
def test_a_photograph_is_turned_upright_and_scaled_down(tmp_path, name, orientation):
    image, exif = Image.new("RGB", (400, 200), "white"), Image.Exif()
    image.paste("black", (0, 0, 200, 100))
    exif[ExifTags.Base.Orientation] = orientation
    path = saved(tmp_path / name, image, exif=exif)
    with Image.open(path) as stored:
        upright = ImageOps.exif_transpose(stored)
    small = result(path, across=100 if name == "a.png" else 200)
    assert measure(path) == upright.size
    assert small.size == (100, 100 * upright.height // upright.width)
    dark = [[level < 128 for level in each.convert("L").resize((2, 2)).tobytes()] for each in (small, upright)]
    assert dark[0] == dark[1]


def test_a_jpeg_that_needs_no_change_loses_only_the_cameras_notes(tmp_path):
    image, exif = Image.merge("RGB", [Image.effect_noise((64, 64), 50) for _ in range(3)]), Image.Exif()
    exif[ExifTags.Base.ImageDescription] = "12 Harbour Row"
    plain = saved(tmp_path / "plain.jpg", image)
    assert for_print(plain, "colour", 64).data == plain.read_bytes()
    assert for_print(saved(tmp_path / "noted.jpg", image, exif=exif), "colour", 64).data == plain.read_bytes()


@pytest.mark.parametrize(
    ("name", "mode", "colour", "plain", "mono"),
    [
        ("a.png", "I;16", 32768, (128, 128, 128, 255), (128, 128, 128, 255)),
        ("a.jpg", "CMYK", (0, 255, 255, 0), (255, 0, 0, 255), (76, 76, 76, 255)),
        ("a.png", "RGBA", (255, 0, 0, 128), (255, 0, 0, 128), (76, 76, 76, 128)),
        ("a.gif", "RGB", (255, 0, 0), (255, 0, 0, 255), (76, 76, 76, 255)),
        ("a.png", "1", 1, (255, 255, 255, 255), (255, 255, 255, 255)),
    ],
)
def test_every_kind_of_colour_keeps_its_look(tmp_path, name, mode, colour, plain, mono):
    path = saved(tmp_path / name, Image.new(mode, (20, 300), colour))
    assert result(path).convert("RGBA").getpixel((5, 299)) == pytest.approx(plain, abs=2)
    assert result(path, mono=True).convert("RGBA").getpixel((5, 299)) == pytest.approx(mono, abs=2)


def test_colours_follow_the_pictures_own_profile(tmp_path):
    profile = bytearray(ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes())
    red, blue = profile.index(b"rXYZ"), profile.index(b"bXYZ")
    profile[red], profile[blue] = ord("b"), ord("r")
    swapped = bytes(profile).replace("sRGB".encode("utf-16-be"), "Swap".encode("utf-16-be"))
    path = saved(tmp_path / "a.jpg", Image.new("RGB", (20, 20), "red"), icc_profile=swapped)
    assert result(path).getpixel((5, 5)) == pytest.approx((0, 0, 255), abs=20)


def test_a_palettes_clear_colour_stays_clear(tmp_path):
    path = saved(tmp_path / "a.png", Image.new("P", (9, 9), 0), transparency=0)
    assert result(path, mono=True).getchannel("A").getextrema() == (0, 0)


@pytest.mark.parametrize("kept", [0, 30, 2000])
@pytest.mark.parametrize("name", ["a.jpg", "a.png", "a.gif", "a.webp"])
def test_a_file_cut_short_is_named(tmp_path, name, kept):
    path = saved(tmp_path / name, Image.effect_noise((200, 200), 50))
    path.write_bytes(path.read_bytes()[:kept])
    with pytest.raises(ContentError, match=rf"{name}: this picture is damaged"):
        check_whole(path)


PREPARE_EACH = """
from pathlib import Path
from dicepress.problems import ContentError
from dicepress.render.photographs import for_print
for path in sys.argv[1:]:
    try:
        print(for_print(Path(path), "grey", 320).width)
    except ContentError as error:
        print(error)
"""


def test_pictures_stay_within_a_cap_on_memory_and_time(tmp_path, capped):
    sizes = [(13_000, 13_000), (14_000, 14_000), (1, 40_000)]
    refused = [saved(tmp_path / f"{size[0]}.png", Image.new("1", size)) for size in sizes]
    largest = saved(tmp_path / "largest.png", Image.new("RGBA", (10_000, 6_000)), compress_level=1)
    limit = "this picture is larger than the limit of 60 million pixels, and 30,000 along a side. Scale it down."
    assert capped(PREPARE_EACH, *refused, largest) == [*(f"{path}: {limit}" for path in refused), "2000"]
