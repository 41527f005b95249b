"""Times printing against its yardsticks, and prints a Markdown table. docs/speed.md explains each case.

python benchmarks/printing.py [book] [everything] [rows] [handouts] [cards] [games] [photographs]
"""

import argparse
import os
import random
import shutil
import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile
from typing import NamedTuple

import pikepdf
from books import copies, markdown_game, new_paragraph, new_sentence, one_document
from PIL import Image

from dicepress import bundled
from dicepress.pipeline.session import Session
from dicepress.resolved import open_project

DICEPRESS = [sys.executable, "-m", "dicepress"]
WEASYPRINT = [sys.executable, "-m", "weasyprint", "--quiet"]


class Cost(NamedTuple):
    wall: float
    cpu: float
    megabytes: float
    crowded: bool = False
    """Other programs took enough of the machine to spoil the wall time."""


def run(*command: object) -> Cost:
    """Memory is the peak for the command and its workers together, where the system has /proc.

    A peak must last for two samples, since a worker that is just starting is counted as a second copy of its parent.
    """
    start, before, peak, last, busy = time.perf_counter(), os.times(), 0, 0, machine_cpu()
    with TemporaryFile("w+") as log:
        process = subprocess.Popen([str(word) for word in command], stdout=log, stderr=log)
        while process.poll() is None:
            now = resident(process.pid)
            peak, last = max(peak, min(now, last)), now
            time.sleep(0.02)
        if process.returncode:
            log.seek(0)
            sys.exit(f"{command} failed:\n{log.read()[-2000:]}")
    after = os.times()
    cpu = after.children_user + after.children_system - before.children_user - before.children_system
    wall = time.perf_counter() - start
    return Cost(wall, cpu, peak / 1e6, crowded=machine_cpu() - busy - cpu > wall / 4)


def machine_cpu() -> float:
    with suppress(OSError):
        return sum(map(int, Path("/proc/stat").read_text().split()[1:4])) / os.sysconf("SC_CLK_TCK")
    return 0


def resident(pid: int) -> int:
    with suppress(OSError):
        own = int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * os.sysconf("SC_PAGESIZE")
        children = (
            child for task in Path(f"/proc/{pid}/task").iterdir() for child in (task / "children").read_text().split()
        )
        return own + sum(resident(int(child)) for child in children)
    return 0


def row(what: str, cost: Cost, note: str = "") -> Cost:
    cpu, memory = (f"{cost.cpu:.1f}", f"{cost.megabytes:.0f}") if cost.cpu else ("", "")
    print(f"| {what} | {cost.wall:.2f}{' (machine busy)' * cost.crowded} | {cpu} | {memory} | {note} |", flush=True)
    return cost


def size_of(path: Path) -> str:
    with pikepdf.open(path) as pdf:
        return f"{len(pdf.pages)} pages, {path.stat().st_size / 1000:.0f} kB"


def middle(costs: list[Cost]) -> Cost:
    return sorted(costs)[len(costs) // 2]


def book(work: Path) -> None:
    project, html = copies(work / "content", 5), work / "plain.html"
    command = [*DICEPRESS, "build", project, "--only", "compendium", "--out"]
    row("Compendium, cold", run(*command, work / "cold"), size_of(work / "cold/compendium.pdf"))
    html.write_text(one_document(project, work / "cold"), "utf-8")
    with Session(work / "odds") as session:
        session.resolve(open_project(project)).check()
    calls, builds, edits = [], [], []
    for number in range(3):
        calls.append(run(*WEASYPRINT, html, work / "plain.pdf"))
        builds.append(run(*command, shutil.copytree(work / "odds", work / f"pages-{number}")))
    plain, pages = middle(calls), middle(builds)
    row("Its HTML in one plain WeasyPrint call", plain, size_of(work / "plain.pdf"))
    row("Compendium, with the odds known", pages, f"{plain.wall / pages.wall:.2f}× the call (goal 2×)")
    for game in open_project(project).games:
        path, text = new_sentence(project, game)
        path.write_text(text, "utf-8")
        edits.append(run(*command, work / "cold"))
    row("One rule edited", middle(edits), f"1/{plain.wall / middle(edits).wall:.1f} of the call (goal 1/8)")


def everything(work: Path) -> None:
    command = [*DICEPRESS, "build", bundled.CONTENT, "--out", work]
    cold = run(*command)
    row("Everything, cold", cold, f"{len(list(work.rglob('*.pdf')))} PDFs")
    again = middle([run(*command) for _ in range(3)])
    row("Everything, no change", again, f"{again.wall / cold.wall:.1%} of cold")


def tenfold(what: str, small: int, measure: Callable[[int], Cost]) -> None:
    less = row(what.format(small), measure(small))
    more = measure(10 * small)
    row(
        what.format(10 * small),
        more,
        f"{more.wall / less.wall:.1f}× the time, {more.megabytes / less.megabytes:.2f}× the memory",
    )


def rows(work: Path) -> None:
    def measure(count: int) -> Cost:
        (project := work / str(count) / "long").mkdir(parents=True)
        lines = "".join(f"      {n}: A troll who owes {n} favours to the ferryman\n" for n in range(1, count + 1))
        table = f"tables:\n  trolls:\n    title: Trolls\n    die: d{count}\n    rows:\n{lines}"
        (project / "game.yaml").write_text(f"format: 1\ntitle: Long\n{table}")
        return run(*DICEPRESS, "build", project, "--only", "long/tables", "--out", project / "build")

    tenfold("A table of {:,} rows", 1000, measure)


def handouts(work: Path) -> None:
    command = [*DICEPRESS, "match", "talent", "--project", bundled.CONTENT, "--seed", 1, "--out"]
    tenfold("{} handouts", 50, lambda count: run(*command, work / str(count), "--count", count))


def cards(work: Path) -> None:
    def measure(count: int) -> Cost:
        (project := work / str(count) / "deck").mkdir(parents=True)
        favours = "He owes a favour to the ferryman. "
        lines = "".join(f"      Troll {n}: [{n}, {favours * (1 + n % 20)}**{n}** in all.]\n" for n in range(count))
        table = f"tables:\n  trolls:\n    title: Trolls\n    key: Troll\n    columns: [Size, Debt]\n    rows:\n{lines}"
        front = 'heading: "{{ row.key }}", stats: {Size: "{{ row.size }}"}, text: "{{ row.debt }}"'
        deck = f"cards:\n  trolls: {{title: Trolls, from: trolls, {front}, back: Troll}}\n"
        (project / "game.yaml").write_text(f"format: 1\ntitle: Deck\n{table}{deck}")
        return run(*DICEPRESS, "build", project, "--only", "deck/cards", "--out", project / "build")

    tenfold("{:,} different cards", 100, measure)


def games(work: Path) -> None:
    def measure(count: int) -> Cost:
        project = copies(work / str(count), count)
        return run(*DICEPRESS, "build", project, "--out", project / "build")

    tenfold("Everything for {} games", 5, measure)


def photographs(work: Path) -> None:
    """Each is 3,000 to 4,000 pixels wide and grainy, so that its file is as large as a phone's."""
    (project := work / "album").mkdir()
    luck, grain = random.Random(1), Image.effect_noise((4000, 4000), 12).convert("RGB")
    for number in range(100):
        width = luck.randrange(3000, 4001)
        size = width, width * 3 // 4 if number % 3 else 4000
        scene = Image.frombytes("RGB", (16, 16), luck.randbytes(768)).resize(size, Image.Resampling.BILINEAR)
        Image.blend(scene, grain.crop((0, 0, *size)), 0.4).save(project / f"{number}.jpg", quality=92)
    markdown_game(project, 100, lambda it: f"![View {it}]({it}.jpg){'{.plate}' * (it % 9 == 0)}")
    with (project / "game.yaml").open("a") as manifest:
        manifest.write("cover: 0.jpg\n")
    command = [*DICEPRESS, "build", project, "--out", work / "build"]
    book, megabytes = work / "build/album/rulebook.pdf", sum(it.stat().st_size for it in project.glob("*.jpg")) / 1e6
    row(f"100 photographs ({megabytes:.0f} MB), everything, cold", run(*command), size_of(book))
    row("The same, no change", run(*command))
    Path.write_text(*new_paragraph(project, 50))
    row("The same, one rule edited", run(*command))


CASES = {case.__name__: case for case in (book, everything, rows, handouts, cards, games, photographs)}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cases", nargs="*", help=f"any of: {', '.join(CASES)}; the first three if left out")
    chosen = parser.parse_args().cases or list(CASES)[:3]
    if unknown := set(chosen) - set(CASES):
        parser.error(f"there is no case {unknown.pop()}")
    print("| Case | Wall s | CPU s | Peak MB | Result |\n|---|--:|--:|--:|---|")
    for name in chosen:
        with TemporaryDirectory() as folder:
            CASES[name](Path(folder))
