import subprocess
import sys

import pytest

CAPS = """
import sys
if sys.platform == "linux":
    import resource
    resource.setrlimit(resource.RLIMIT_AS, (1_000_000_000,) * 2)
    resource.setrlimit(resource.RLIMIT_CPU, (60, 60))
"""


@pytest.fixture
def capped():
    """Runs Python in a process that is killed if it takes 1 GB or a minute of CPU, and gives the lines it prints."""

    def run(code, *arguments):
        command = [sys.executable, "-X", "utf8", "-c", CAPS + code, *map(str, arguments)]
        done = subprocess.run(command, capture_output=True, encoding="utf-8")
        assert (done.returncode, done.stderr) == (0, ""), done.stdout
        return done.stdout.splitlines()

    return run
