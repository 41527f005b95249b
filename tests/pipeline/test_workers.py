import os
import signal
import subprocess
import sys
import threading
import time
from functools import partial
from importlib.resources import files

import loky
import pytest
from loky.backend.queues import Queue

from dicepress import MachineError
from dicepress.layout.pango import pango_is_missing
from dicepress.pipeline.workers import Workers

GAME = "format: 1\ntitle: Tag\nrules: {a: {title: A, text: Run away.}}"
ZINE = {
    "dicepress.yaml": "format: 1",
    "tag/game.yaml": GAME,
    "fanzines/1.yaml": "masthead: Mud\nnumber: 1\nfonts: {text: a.ttf}\narticles: [{file: a.md}]",
    "fanzines/a.ttf": (files("fontpkg_spectral") / "files/Spectral-Medium.ttf").read_bytes(),
}


def test_a_worker_that_dies_is_reported_and_replaced(workers):
    with pytest.raises(MachineError, match="was stopped"):
        workers.submit(os._exit, 1).result()
    assert workers.submit(abs, -3).result() == 3


def test_a_worker_that_is_starting_as_the_build_stops_is_stopped_too(tmp_path, monkeypatch):
    starting, start = threading.Event(), loky.ProcessPoolExecutor

    def start_slowly(*arguments, **options):
        starting.set()
        time.sleep(0.2)
        return start(*arguments, **options)

    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    monkeypatch.setattr(loky, "ProcessPoolExecutor", start_slowly)
    with Workers(1) as workers:
        workers.submit(abs, -3)
        starting.wait()
    assert list(tmp_path.iterdir()) == []


def test_no_thread_is_left_to_free_a_workers_locks_as_python_ends(monkeypatch):
    feed, fed = Queue._feed, []

    def feed_slowly(*arguments):
        feed(*arguments)
        time.sleep(0.02)
        fed.append(True)

    monkeypatch.setattr(Queue, "_feed", staticmethod(feed_slowly))
    monkeypatch.setattr("dicepress.pipeline.workers._SECONDS_TO_FREE_LOCKS", 60)
    with Workers(1) as workers:
        assert workers.submit(abs, -3).result() == 3
    assert fed


def test_a_script_needs_no_main_guard(make_project):
    script = "import dicepress; print('started'); dicepress.load().build(only='project/referee-sheet')"
    folder = make_project({"game.yaml": GAME, "script.py": script})
    done = subprocess.run([sys.executable, "script.py"], cwd=folder, capture_output=True, text=True)
    assert (done.stdout, done.stderr) == ("started\n", "")
    assert (folder / "build/project/referee-sheet.pdf").is_file()


def test_without_pango_printing_says_what_to_install_and_nothing_else(make_project, tmp_path):
    # This is how WeasyPrint fails.
    (tmp_path / "weasyprint.py").write_text("print('advice'); raise OSError('cannot load library libpango')")
    folder = make_project({"game.yaml": GAME})

    def run(command):
        arguments = [sys.executable, "-m", "dicepress", command, folder]
        return subprocess.run(arguments, cwd=tmp_path, capture_output=True, text=True)

    assert run("check").returncode == 0
    done = run("build")
    assert (done.returncode, done.stdout, done.stderr) == (1, "", f"{pango_is_missing()}\n")


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such signals")
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGKILL"])
def test_a_stopped_build_leaves_no_worker_no_temporary_file_and_the_last_pdf(make_project, rebuild, tmp_path, name):
    folder = make_project(ZINE | {"fanzines/a.md": "# News\n\nShort."})
    [pdf] = rebuild(folder, "fanzine-1", out=folder / "build")
    before, temporary = pdf.read_bytes(), tmp_path / "temporary"
    make_project({"fanzines/a.md": "# News\n\n" + "".join(f"{'Mud and rain. ' * 30}{n}\n\n" for n in range(900))})
    temporary.mkdir()
    command = [sys.executable, "-m", "dicepress", "build", "--only", "fanzine-1"]
    environment = os.environ | {"TMPDIR": str(temporary)}
    heed = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)  # A shell's background jobs ignore it.
    with subprocess.Popen(
        command, cwd=folder, env=environment, stderr=subprocess.PIPE, text=True, preexec_fn=heed
    ) as build:
        while build.poll() is None and not any(temporary.glob("dicepress-*")):
            time.sleep(0.02)
        time.sleep(1)  # So that its workers are under way.
        build.send_signal(getattr(signal, name))
        # The workers share this pipe, so it closes only when they have gone too.
        _, errors = build.communicate(timeout=60)
    assert build.returncode == (-signal.SIGKILL if name == "SIGKILL" else 130), errors
    assert "Traceback" not in errors
    assert list(temporary.iterdir()) == []
    assert pdf.read_bytes() == before


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such signals")
def test_a_stop_while_generated_code_runs_gives_the_same_exit_code(tmp_path):
    (tmp_path / "stopping.py").write_text(
        "import signal\n"
        "from dicepress import cli\n"
        "cli._dispatch = lambda _: exec('signal.raise_signal(signal.SIGTERM)')\n"
        "cli.main([])\n"
    )
    assert subprocess.run([sys.executable, "-m", "stopping"], cwd=tmp_path, check=False).returncode == 130
