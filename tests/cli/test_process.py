import os
import signal
import subprocess
import sys

import pytest

WAITING = """
import os, signal, sys, time
from dicepress import cli

def command(arguments):
    try:
        print("working", flush=True)
        time.sleep(60)
    finally:
        os.kill(os.getpid(), signal.SIGTERM)  # An impatient second signal must not cut the clean-up short.
        print("cleaned up")

cli._dispatch = command
cli.main([])
"""


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such signals")
@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP"])
def test_a_signal_ends_a_command_as_ctrl_c_does(name):
    start = ["-c", f"import signal; signal.signal(signal.{name}, signal.SIG_DFL)\n{WAITING}"]
    with subprocess.Popen([sys.executable, *start], stdout=subprocess.PIPE, stderr=subprocess.STDOUT) as process:
        assert process.stdout.readline() == b"working\n"
        process.send_signal(getattr(signal, name))
        assert (process.stdout.read(), process.wait()) == (b"cleaned up\n", 130)


@pytest.mark.parametrize(
    ("arguments", "stream"), [(['"Дождь −"'], "stdout"), (["d6", "--project", "Дождь −"], "stderr")]
)
def test_redirected_output_is_utf_8_whatever_the_code_page(arguments, stream):
    # Windows gives a redirected stream its code page, as this variable does.
    environment = os.environ | {"PYTHONIOENCODING": "cp1252"}
    command = [sys.executable, "-m", "dicepress", "roll", *arguments]
    done = subprocess.run(command, env=environment, capture_output=True)
    assert "Дождь −" in getattr(done, stream).decode("utf-8")


LOADING = """
import signal
from importlib.machinery import ExtensionFileLoader
from dicepress import cli

class SignalledLoader(ExtensionFileLoader):
    def exec_module(self, module):
        signal.raise_signal(signal.{name})
        print("loaded")

def command(arguments):
    SignalledLoader("library", "library.so").exec_module(None)
    print("carried on")

signal.signal(signal.SIGINT, signal.default_int_handler)
cli._dispatch = command
cli.main([])
"""


@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM"])
def test_a_signal_waits_until_a_compiled_library_has_loaded(name):
    # An exception in the middle of loading pikepdf aborts the process.
    done = subprocess.run([sys.executable, "-c", LOADING.format(name=name)], capture_output=True, text=True)
    assert (done.stdout, done.stderr, done.returncode) == ("loaded\n", "", 130)
