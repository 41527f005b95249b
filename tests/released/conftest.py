import shutil
from importlib.resources import files
from pathlib import Path

import pytest


@pytest.fixture(scope="session")
def copy_stored():
    """Copies the stored files into a folder, and gives the fanzine the font that it calls its own."""

    def copy(folder):
        shutil.copytree(Path(__file__).parent, folder, dirs_exist_ok=True, ignore=shutil.ignore_patterns("*.py", "__*"))
        font = files("fontpkg_spectral") / "files/Spectral-Medium.ttf"
        (folder / "fenland/fanzines/issue-7/Body.ttf").write_bytes(font.read_bytes())
        return folder

    return copy
