import pytest

from dicepress.pipeline.building import build
from dicepress.pipeline.choices import Choices
from dicepress.resolved import open_project


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out"


@pytest.fixture
def rebuild(session, out):
    """Builds as the command does, with the cache in the output folder."""

    def run(folder, *only, out=out, changes=(), **choices):
        with session(out) as opened:
            return build(opened, open_project(folder, changes=changes), out, only, Choices(**choices)).paths

    return run
