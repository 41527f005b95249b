"""What to install when the system lacks Pango.

For ./run, this is also a program: if Pango is missing, it prints the command that installs it and exits with 1.
"""

import ctypes
import os
import shutil
import sys
from ctypes.util import find_library

from dicepress.problems import MachineError

_COMMANDS = {
    "apt-get": ("apt-get update", "apt-get install -y libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0"),
    "dnf": ("dnf install -y pango harfbuzz",),
    "pacman": ("pacman -S --needed --noconfirm pango harfbuzz",),
    "zypper": ("zypper --non-interactive install libpango-1_0-0 libharfbuzz-subset0",),
    "apk": ("apk add pango harfbuzz-subset",),
}
_WITHOUT_A_COMMAND = {
    "win32": "Install MSYS2 from https://www.msys2.org, then in its UCRT64 shell: "
    "pacman -S mingw-w64-ucrt-x86_64-pango",
    "darwin": "Install Homebrew from https://brew.sh, then: brew install pango",
}
_CONDA_FORGE = """Or use conda-forge's Pango, which needs no administrator. Install micromamba (or Miniforge, and type
conda in its place). Then ./run fetches Pango by itself; without ./run, type this in Dicepress's folder:
  micromamba create -n dicepress -c conda-forge python pip pango
  micromamba activate dicepress
  pip install ."""


def install_command() -> str:
    """Empty on a system whose package manager is not known."""
    if sys.platform == "darwin":
        return "brew install pango" if shutil.which("brew") else ""
    if sys.platform == "win32":
        return ""
    steps = next((steps for manager, steps in _COMMANDS.items() if shutil.which(manager)), ())
    return " && ".join(f"sudo {step}" if os.geteuid() else step for step in steps)


def pango_is_missing() -> MachineError:
    remedy = _WITHOUT_A_COMMAND.get(sys.platform, "Install your system's pango and harfbuzz packages.")
    if command := install_command():
        remedy = f"Install it with:\n  {command}"
    problem = "Printing needs the Pango library, which could not be loaded. The check, odds and roll commands do not."
    return MachineError(f"{problem}\n{remedy}\n{_CONDA_FORGE}")


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(f"lib{library}.0.dylib" if sys.platform == "darwin" else f"lib{library}.so.0")
    except OSError:
        return find_library(library) is not None
    return True


if __name__ == "__main__" and not all(map(_loads, ("pango-1.0", "pangoft2-1.0", "harfbuzz-subset"))):
    print(install_command(), end="")
    sys.exit(1)
