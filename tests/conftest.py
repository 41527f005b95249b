import shutil
import subprocess
import sys
from dataclasses import replace
from functools import cache
from pathlib import Path
from textwrap import dedent
from types import SimpleNamespace

import pytest

from dicepress import ContentError, bundled
from dicepress.cli import main
from dicepress.layout.parts import Part
from dicepress.pipeline.building import build
from dicepress.pipeline.choices import Choices
from dicepress.pipeline.files import as_pdf
from dicepress.pipeline.session import Session
from dicepress.pipeline.workers import Workers
from dicepress.publications.printing import Publication
from dicepress.render.items import across
from dicepress.render.theme import Settings
from dicepress.resolved import ResolvedProject, open_project
from printed_files import Printed

FIXTURES = Path(__file__).parent / "fixtures"
CAPS = """
import sys
if sys.platform == "linux":
    import resource
    resource.setrlimit(resource.RLIMIT_AS, (1_000_000_000,) * 2)
    resource.setrlimit(resource.RLIMIT_CPU, (60, 60))
"""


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
        text = (FIXTURES / "mudball/game.yaml").read_text("utf-8")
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
        [game] = ResolvedProject(open_project(folder)).games.values()
        return game

    return make


@pytest.fixture(scope="session")
def puddleball():
    """A game with one of everything that a book, sheet or form can hold."""
    return FIXTURES / "puddleball"


@pytest.fixture
def puddleball_with(puddleball, tmp_path):
    """A copy of it with more files."""

    def make(files):
        folder = shutil.copytree(puddleball, tmp_path / "puddleball", dirs_exist_ok=True)
        for name, content in files.items():
            (folder / name).parent.mkdir(exist_ok=True, parents=True)
            (folder / name).write_text(content, "utf-8")
        return folder

    return make


@pytest.fixture(scope="session")
def workers():
    """Each command starts its own, which takes a second or two. Tests that only need pages share these."""
    with Workers(2) as shared:
        yield shared


@pytest.fixture(scope="session")
def session(workers, tmp_path_factory):
    """Opens a build session on the shared workers. Unless it is given a folder for its cache, it shares that too."""
    shared = tmp_path_factory.mktemp("cache")
    return lambda folder=shared: Session(folder, workers)


@pytest.fixture(scope="session")
def built(session, tmp_path_factory):
    """Builds all of a project, or the publications named, in a new folder. Gives the paths by their names."""

    def make(folder, *only, changes=(), **choices):
        out = tmp_path_factory.mktemp("built")
        with session() as opened:
            paths = build(opened, open_project(folder, changes=changes), out, only, Choices(**choices)).paths
        return {path.relative_to(out).as_posix(): path for path in paths}

    return make


@pytest.fixture(scope="session")
def printed(built):
    """One PDF of a project. A game's publications need no id if the project's folder is the game's."""

    def make(folder, name, **more):
        whole = "/" in name or name.startswith(("compendium", "fanzine", "test-sheet"))
        name = name if whole else f"{folder.name}/{name}"
        return Printed(built(folder, name, **more)[f"{name}.pdf"])

    return make


@pytest.fixture(scope="session")
def typeset(session, puddleball, tmp_path_factory):
    """Prints HTML as a template might give it, on a book's pages. Each piece starts a page."""

    def make(*pieces, css="", keep=slice(None), **about):
        with session() as opened:
            project = open_project(puddleball)
            printing = opened.printing(ResolvedProject(project), Settings())
            style = replace(printing.renderer("book", None), css=css).style
            part = Part(style, [across(html, new_page=True) for html in pieces])
            publication = Publication("A Book", opened.run(opened.typesetter.pages(part), project)[keep], "cy", **about)
        (path := tmp_path_factory.mktemp("typeset") / "book.pdf").write_bytes(as_pdf(publication, printing.look))
        return Printed(path)

    return make


@pytest.fixture(scope="session")
def renderer(session, puddleball):
    """Makes the HTML of a book's blocks and prose."""
    with session(None) as opened:
        return opened.printing(ResolvedProject(open_project(puddleball)), Settings()).renderer("book", None)


@pytest.fixture
def capped():
    """Runs Python in a process that is killed if it takes 1 GB or a minute of CPU, and gives the lines it prints."""

    def run(code, *arguments):
        command = [sys.executable, "-X", "utf8", "-c", CAPS + code, *map(str, arguments)]
        done = subprocess.run(command, capture_output=True, encoding="utf-8")
        assert (done.returncode, done.stderr) == (0, ""), done.stdout
        return done.stdout.splitlines()

    return run
