from functools import cache
from pathlib import Path
from textwrap import dedent
from types import SimpleNamespace

import pytest

from dicepress import ContentError, bundled
from dicepress.cli import main
from dicepress.resolved import ResolvedProject, open_project


@pytest.fixture(scope="session", autouse=True)
def _own_user_data(tmp_path_factory):
    """Keeps the editions that tests print codes under out of the developer's own folder."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_DATA_HOME", str(tmp_path_factory.mktemp("user-data")))
        yield


@cache
def _desk_of(game, *changes):
    return ResolvedProject(open_project(bundled.CONTENT / game, changes=changes)).game(game)


@pytest.fixture(scope="session")
def desk_of():
    """A bundled game, with any `GAME.VALUE=X` changes."""
    return _desk_of


@pytest.fixture
def make_project(tmp_path):
    """Writes {path: text or bytes} and gives the folder."""

    def make(files):
        folder = tmp_path / "project"
        for name, content in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(content if isinstance(content, bytes) else dedent(content).encode())
        return folder

    return make


@pytest.fixture
def cli(capsys):
    """Runs the real command in this process."""

    def run(*arguments):
        capsys.readouterr()
        with pytest.raises(SystemExit) as stopped:
            main([str(argument) for argument in arguments])
        out, err = capsys.readouterr()
        return SimpleNamespace(exit_code=stopped.value.code or 0, stdout=out, stderr=err)

    return run


@pytest.fixture
def mudball(make_project):
    """A small game of the tests' own, with `(old, new)` edits to its text and any further files."""

    def make(*edits, **files):
        text = (Path(__file__).parent / "fixtures/mudball/game.yaml").read_text("utf-8")
        for old, new in edits:
            assert old in text
            text = text.replace(old, new, 1)
        others = {f"mudball/{name}.yaml": content for name, content in files.items()}
        return make_project({"mudball/game.yaml": text, **others}) / "mudball"

    return make


@pytest.fixture
def mistakes():
    """Every mistake in a project, as (the text from its place to the end of that line, message)."""

    def find(folder, **more):
        with pytest.raises(ContentError) as raised:
            ResolvedProject(open_project(folder, **more)).check()
        return [
            (Path(file).read_text("utf-8").split("\n")[line - 1][column - 1 :], message)
            for (file, line, column, _), message in raised.value.problems
        ]

    return find


@pytest.fixture
def game_from(make_project):
    """A game from the YAML that follows its title, with any further files."""

    def make(text, **files):
        folder = make_project({"game.yaml": "format: 1\ntitle: G\n" + dedent(text), **files})
        return ResolvedProject(open_project(folder)).only_game

    return make
