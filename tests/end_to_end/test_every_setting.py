"""The whole bundled build passes preflight on either paper, in black, and in large print."""

import os
import shutil
from itertools import product

import pytest

from dicepress import bundled
from printed_files import Printed

GAMES = ("trollball", "goblins", "goat-ball", "talent", "tnt")
NAMES = ("rulebook", "referee-sheet", "roster", "tables", "handouts")


@pytest.mark.parametrize(
    ("settings", "width"), [({}, 842), ({"paper": "letter", "mono": True}, 792), ({"large": True}, 842)], ids=str
)
def test_everything_prints(built, settings, width):
    files = built(bundled.CONTENT, **settings)
    if not settings and (kept := os.environ.get("KEEP_BUNDLED_BUILD_IN")):  # For CI to check with veraPDF.
        shutil.copytree(files["compendium.pdf"].parent, kept)
    wanted = ["compendium", "fanzine-1", "fanzine-1-booklet", *map("/".join, product(GAMES, NAMES))]
    assert {f"{name}.pdf" for name in wanted} <= set(files)
    for game in GAMES:
        sheet = Printed(files[f"{game}/referee-sheet.pdf"])
        assert round(sheet[0].width) == width
        assert "large" in settings or len(sheet) <= 2
    if "large" not in settings:
        zine = Printed(files["fanzine-1.pdf"])
        assert len(zine) in (16, 20, 24)
        assert "Notes" not in zine[len(zine) - 2]
        assert "Pull out and keep" in zine[len(zine) // 2 - 2]
