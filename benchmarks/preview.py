"""From saving an edited rule to seeing its page in `dicepress serve`, beside Chromium printing the same book.

Run it as `python benchmarks/preview.py`, with Chromium on the PATH.
"""

import re
import shutil
import subprocess
import sys
import time
from collections import defaultdict
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import Page, sync_playwright

from dicepress import bundled
from dicepress.documents import catalogue
from dicepress.documents.plan import Settings
from dicepress.resolved import ResolvedProject, open_project

_LONG = 600_000
_REMEMBER = "window.before = new Set([...document.querySelectorAll('#pages img')].map(image => image.src))"
_CHANGED_PAGE_IN_VIEW = """[...document.querySelectorAll('#pages img')].some(image => {
    const box = image.getBoundingClientRect();
    return !before.has(image.src) && image.complete && image.currentSrc === image.src
        && box.bottom > 0 && box.top < innerHeight;
})"""


def chromium_prints(chromium: str, folder: Path) -> float:
    """Seconds for Chromium's own command to print the compendium's HTML, less its page references."""
    book = catalogue(ResolvedProject(open_project(folder)), Settings())["compendium"]()
    parts = [part.html if isinstance(part.html, str) else part.html(defaultdict(int)) for part in book.parts]
    bodies = [re.split(r"<body[^>]*>|</body>", part)[1] for part in parts]
    head = parts[len(parts) // 2].partition("<body")[0]
    pages = "".join(f'<div style="break-before:page">{body}</div>' for body in bodies)
    (folder.parent / "book.html").write_text(f'{head}<body class="book">{pages}', "utf-8")
    command = [chromium, "--headless", "--no-sandbox", "--no-pdf-header-footer", "--print-to-pdf=book.pdf", "book.html"]
    start = time.perf_counter()
    subprocess.run(command, cwd=folder.parent, check=True, capture_output=True)
    return time.perf_counter() - start


def edit_appears(page: Page, folder: Path, game: str) -> float:
    """Seconds from saving one more sentence in the game's longest rule to a redrawn page in view."""
    where = max(open_project(folder).games[game].game.rules.values(), key=lambda rule: len(rule.text)).text.where
    lines = Path(where.file).read_text("utf-8").split("\n")
    line = lines[where.line - 1]
    lines[where.line - 1] = f"{line[: where.column - 1]}Mark this. {line[where.column - 1 :]}"
    page.evaluate(_REMEMBER)
    start = time.perf_counter()
    Path(where.file).write_text("\n".join(lines), "utf-8")
    page.wait_for_function(_CHANGED_PAGE_IN_VIEW, timeout=_LONG, polling=20)
    return time.perf_counter() - start


def main() -> None:
    chromium = shutil.which("chromium") or sys.exit("Chromium is not on the PATH.")
    with TemporaryDirectory() as scratch, sync_playwright() as driver:
        folder = Path(shutil.copytree(bundled.CONTENT, Path(scratch, "project")))
        command = [sys.executable, "-c", "from dicepress.cli import main; main()", "serve", "--port", "0"]
        with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as server:
            assert server.stdout and server.stderr
            try:
                page = driver.chromium.launch(executable_path=chromium).new_page()
                page.goto(server.stdout.readline().split()[1] + "#compendium")
                edits = []
                for game in open_project(folder).games:
                    while (line := server.stderr.readline()) != "Built compendium.\n":
                        if not line.startswith("Built"):
                            sys.exit(f"The preview stopped: {line}")
                    page.wait_for_function("notice.textContent === 'Up to date'", timeout=_LONG)
                    edits.append(edit_appears(page, folder, game))
            finally:
                server.terminate()
        printing = median(chromium_prints(chromium, folder) for _ in range(3))
    print(f"Chromium prints the compendium: {printing:.2f} s")
    print(f"An edited page is on screen: {median(edits):.2f} s (median of {', '.join(f'{it:.2f}' for it in edits)})")
    print(f"Ratio: {median(edits) / printing:.2f} (target: at most 0.50)")


if __name__ == "__main__":
    main()
