"""Times printing against its yardsticks, and prints a Markdown table. docs/speed.md explains each case.

python benchmarks/printing.py [book] [everything] [rows] [handouts] [games]
"""

import argparse
import os
import re
import shutil
import subprocess
import sys
import time
from collections import Counter, defaultdict
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile
from typing import NamedTuple

import pikepdf

from dicepress import bundled, publish
from dicepress.documents import catalogue
from dicepress.documents.plan import Settings
from dicepress.press.engine.fonts import BUNDLED
from dicepress.publish.cache import FOLDER
from dicepress.resolved import ResolvedProject, open_project

DICEPRESS = [sys.executable, "-c", "from dicepress.cli import main; main()"]
WEASYPRINT = [sys.executable, "-m", "weasyprint", "--quiet"]
# What one WeasyPrint call needs in order to do the rest of the press's work.
FURNITURE = """a.page:empty::after { content: target-counter(attr(href), page) }
[data-head] { string-set: head attr(data-head) } .part + .part { break-before: page }
@page { @top-right { content: string(head) } @bottom-right { content: counter(page) } }"""


class Cost(NamedTuple):
    wall: float
    cpu: float
    megabytes: float
    crowded: bool = False
    """Other programs took enough of the machine to spoil the wall time."""


def run(*command: object) -> Cost:
    """Memory is the peak for the command and its workers together, where the system has /proc."""
    start, before, peak, busy = time.perf_counter(), os.times(), 0, machine_cpu()
    with TemporaryFile("w+") as log:
        process = subprocess.Popen([str(word) for word in command], stdout=log, stderr=log)
        while process.poll() is None:
            peak = max(peak, resident(process.pid))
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


def one_document(project: Path) -> str:
    """The compendium's parts as one HTML document, with the style sheets that most of them use."""
    parts = catalogue(ResolvedProject(open_project(project)), Settings())["compendium"]().parts
    texts = [part.html if isinstance(part.html, str) else part.html(defaultdict(lambda: 99)) for part in parts]
    styles = [tuple(re.findall(r"<style>(.*?)</style>", text, re.S)) for text in texts]
    usual = Counter(styles).most_common(1)[0][0]
    shared = dict.fromkeys(style for each in styles for style in each if "@page" not in style and style not in usual)
    faces = [
        f"@font-face {{ font-family: '{'Spectral' if 'Spectral' in font.name else 'Alegreya Sans'}';"
        f" font-weight: {800 if 'Extra' in font.name else 700 if 'Bold' in font.name else 400};"
        f" font-style: {'italic' if 'Italic' in font.name else 'normal'}; src: url({font.as_uri()}) }}"
        for font in BUNDLED
    ]
    bodies = [re.findall(r"<body([^>]*)>(.*)</body>", text, re.S)[0] for text in texts]
    body = "".join(f'<div class="part">{inside}</div>' for _, inside in bodies)
    css = "\n".join([*faces, *shared, *usual, FURNITURE])
    return f'<!DOCTYPE html><html lang="en"><meta charset="utf-8"><style>{css}</style><body{bodies[-2][0]}>{body}'


def edit_a_rule(project: Path, number: int) -> None:
    """Adds a sentence to the first rule of a game, a different game each time."""
    games = list(open_project(project).games.values())
    text = next(iter(games[number % len(games)].game.rules.values())).text
    lines = (path := Path(text.where.file)).read_text("utf-8").split("\n")
    line, column = lines[text.where.line - 1], text.where.column - 1
    lines[text.where.line - 1] = f"{line[:column]}This is edit number {number}. {line[column:]}"
    path.write_text("\n".join(lines), "utf-8")


def middle(costs: list[Cost]) -> Cost:
    return sorted(costs)[len(costs) // 2]


def book(work: Path) -> None:
    project, out = shutil.copytree(bundled.CONTENT, work / "content"), work / "out"
    start = time.perf_counter()
    (html := work / "plain.html").write_text(one_document(project), "utf-8")
    making = row("Compendium as HTML, odds included, on one core", Cost(time.perf_counter() - start, 0, 0))
    cost = run(*WEASYPRINT, html, work / "plain.pdf")
    plain = row("That HTML in one plain WeasyPrint call", cost, size_of(work / "plain.pdf"))
    command = [*DICEPRESS, "build", project, "--only", "compendium", "--out", out]
    cold = run(*command)
    speeds = f"{(making.wall + plain.wall) / cold.wall:.2f}× both steps, {plain.wall / cold.wall:.2f}× the call alone"
    row("Compendium, cold", cold, f"{size_of(out / 'compendium.pdf')}; {speeds} (target 2×)")
    for path in (out / FOLDER).glob("?" * 64):
        if path.stat().st_size > 64:  # The empty entries say that the odds are known.
            path.unlink()
    pages = run(*command)
    row("The same, with the odds already known", pages, f"{plain.wall / pages.wall:.2f}× the call")
    edits = []
    for number in range(3):
        edit_a_rule(project, number)
        edits.append(run(*command))
    edit = middle(edits)
    row("Compendium, one rule edited", edit, f"1/{plain.wall / edit.wall:.1f} of the plain call (target 1/8)")
    warm_edits(project, out, html)


def warm_edits(project: Path, out: Path, html: Path) -> None:
    edits = []
    with publish.Pool() as pool:
        for number in range(3, 7):
            edit_a_rule(project, number)
            start = time.perf_counter()
            publish.build(open_project(project), out, only=["compendium"], pool=pool)
            edits.append(Cost(time.perf_counter() - start, 0, 0))
    edit, note = middle(edits[1:]), ""
    if chromium := shutil.which("chromium"):
        flags = "--headless", "--no-sandbox", "--disable-background-networking", f"--user-data-dir={out / 'browser'}"
        cost = run(chromium, *flags, f"--print-to-pdf={out / 'chromium.pdf'}", html.as_uri())
        row("Compendium, printed by Chromium", Cost(cost.wall, 0, 0), size_of(out / "chromium.pdf"))
        note = f"{edit.wall / cost.wall:.2f} of Chromium (target 0.5)"
    row("One rule edited, workers kept warm", edit, note)


def everything(work: Path) -> None:
    command = [*DICEPRESS, "build", bundled.CONTENT, "--out", work]
    cold = run(*command)
    row("Everything, cold", cold, f"{len(list(work.rglob('*.pdf')))} PDFs")
    again = middle([run(*command) for _ in range(3)])
    row("Everything, no change", again, f"{again.wall / cold.wall:.1%} of cold (target 3%)")


def tenfold(what: str, small: int, measure: Callable[[int], Cost], target: int) -> None:
    less = row(what.format(small), measure(small))
    more = measure(10 * small)
    row(what.format(10 * small), more, f"{more.wall / less.wall:.1f}× the time (target {target}×)")


def rows(work: Path) -> None:
    def measure(count: int) -> Cost:
        (project := work / str(count) / "long").mkdir(parents=True)
        lines = "".join(f"      {n}: A troll who owes {n} favours to the ferryman\n" for n in range(1, count + 1))
        table = f"tables:\n  trolls:\n    title: Trolls\n    die: d{count}\n    rows:\n{lines}"
        (project / "game.yaml").write_text(f"format: 1\ntitle: Long\n{table}")
        return run(*DICEPRESS, "build", project, "--only", "long/tables", "--out", project / "build")

    tenfold("A table of {:,} rows", 1000, measure, 12)


def handouts(work: Path) -> None:
    command = [*DICEPRESS, "match", "talent", "--project", bundled.CONTENT, "--seed", 1, "--out"]
    tenfold("{} handouts", 50, lambda count: run(*command, work / str(count), "--count", count), 10)


def games(work: Path) -> None:
    originals = list(open_project(bundled.CONTENT).games.values())

    def measure(count: int) -> Cost:
        (project := work / str(count)).mkdir()
        (project / "dicepress.yaml").write_text("format: 1\n")
        for number in range(count):
            game = originals[number % len(originals)]
            # Anchors carry the game's id, so the copies share only such pages as their covers.
            shutil.copytree(game.folder, project / (f"{game.id}-{number}" if number >= len(originals) else game.id))
        return run(*DICEPRESS, "build", project, "--out", project / "build")

    tenfold("Everything for {} games", len(originals), measure, 12)


CASES = {case.__name__: case for case in (book, everything, rows, handouts, games)}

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
