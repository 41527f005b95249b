"""Times a simulated match of each bundled game, and prints a Markdown table.

python benchmarks/simulation.py [CHECKOUT]     # another checkout of Dicepress, such as 0.1.0, to time side by side
"""

import os
import subprocess
import sys
from pathlib import Path

from dicepress import bundled

MATCHES = 600


def seconds(checkout: Path, game: str, count: int) -> float:
    command = [sys.executable, "-m", "dicepress", "simulate", game, "--workers", "1", "--count", str(count)]
    before, source = os.times().children_user, {"PYTHONPATH": str(checkout / "generator")}
    subprocess.run(command, cwd=checkout, env=os.environ | source, check=True, capture_output=True)
    return os.times().children_user - before


def milliseconds(checkout: Path, game: str) -> float:
    """For one match, without starting up."""
    return (seconds(checkout, game, MATCHES + 1) - seconds(checkout, game, 1)) / MATCHES * 1000


if __name__ == "__main__":
    checkouts = [Path(it).absolute() for it in (Path(__file__).parents[1], *sys.argv[1:2])]
    print("| Game | CPU ms a match | The other | Ratio |\n|---|--:|--:|--:|")
    for game in sorted(path.parent.name for path in bundled.CONTENT.glob("*/match.yaml")):
        runs = [[milliseconds(it, game) for it in checkouts] for _ in range(2)]
        ours, *other = map(min, zip(*runs, strict=True))
        print(f"| {game} | {ours:.2f} |", *(f"{it:.2f} | {it / ours:.1f}× |" for it in other), flush=True)
