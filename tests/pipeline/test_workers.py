import os
import subprocess
import sys

import pytest

from dicepress import MachineError
from dicepress.layout.pango import pango_is_missing

GAME = "format: 1\ntitle: Tag\nrules: {a: {title: A, text: Run away.}}"


def test_a_worker_that_dies_is_reported_and_replaced(workers):
    with pytest.raises(MachineError, match="was stopped"):
        workers.submit(os._exit, 1).result()
    assert workers.submit(abs, -3).result() == 3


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
