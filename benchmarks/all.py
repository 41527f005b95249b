"""Runs every benchmark, one after another: python benchmarks/all.py. docs/speed.md explains the figures."""

import subprocess
import sys
from pathlib import Path

RUNS = (
    ["odds.py"],
    ["printing.py", "book", "everything", "rows", "handouts", "cards", "games", "photographs"],
    ["simulation.py"],
    ["preview.py", "--long"],
    ["desk.py"],
    ["pages.py"],
)

if __name__ == "__main__":
    for script, *cases in RUNS:
        subprocess.run([sys.executable, Path(__file__).with_name(script), *cases], check=True)
