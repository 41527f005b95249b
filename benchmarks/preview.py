"""From saving an edit to seeing its page in `dicepress serve`, beside Chromium printing the same book.

Run it as `python benchmarks/preview.py`, with Chromium on the PATH. `--long` adds two books of 1,000 pages.
"""

import shutil
import subprocess
import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from books import copies, markdown_game, new_paragraph, new_sentence, new_value, one_document
from playwright.sync_api import Browser, Page, sync_playwright

# Each of these feeds a game's odds or its simulated matches.
VALUES = {"trollball": "giant_skill", "goblins": "penalty_number", "goat-ball": "fall_dc", "talent": "fair_pitch"}
VALUES["tnt"] = "warrior_armour"
MARKDOWN = {
    "A paragraph": "Mark this.",
    "A heading and a link": "## Ferry {}\n\nAs under [the first rule](#rule-00).",
    "A random table": "| d4 | Fare {} |\n|-|-|\n| 1-3 | A penny |\n| 4 | A song |",
    "A chapter": "# Interlude {}\n\nMark this.",
}
GAMES_IN_1000_PAGES, TOPICS_IN_1000_PAGES = 62, 410
Edits = dict[str, list[Callable[[], tuple[Path, str]]]]
"""For each kind, several that each give a file and its new text."""
_LONG = 1_200_000
_REMEMBER = "window.before = new Set([...document.querySelectorAll('#pages img')].map(image => image.dataset.id))"
_CHANGED_PAGE_IN_VIEW = """[...document.querySelectorAll('#pages img')].some(image => {
    if (before.has(image.dataset.id) || !image.complete || !image.currentSrc.includes(image.dataset.id)) return false;
    const box = image.getBoundingClientRect();
    return box.bottom > 0 && box.top < innerHeight;
})"""


def chromium_prints(chromium: str, html: Path) -> float:
    """Seconds for Chromium's own command to print the book. It leaves the page references blank."""
    command = [chromium, "--headless", "--no-sandbox", "--no-pdf-header-footer", "--print-to-pdf=book.pdf", html.name]
    start = time.perf_counter()
    subprocess.run(command, cwd=html.parent, check=True, capture_output=True)
    return time.perf_counter() - start


def appears(page: Page, path: Path, text: str) -> float:
    """Seconds from saving a file to a redrawn page in view."""
    page.evaluate(_REMEMBER)
    start = time.perf_counter()
    path.write_text(text, "utf-8")
    page.wait_for_function(_CHANGED_PAGE_IN_VIEW, timeout=_LONG, polling=10)
    return time.perf_counter() - start


def usual_edits(folder: Path) -> Edits:
    return {
        "A sentence": [partial(new_sentence, folder, game) for game in VALUES],
        "A value": [partial(new_value, folder, *it) for it in VALUES.items()],
    }


def timed_edits(browser: Browser, folder: Path, edits: Edits, report: Callable[[str, list[float]], None]) -> None:
    command = [
        sys.executable,
        "-m",
        "dicepress",
        "serve",
        "--no-browser",
        "--port",
        "0",
        "--out",
        folder.with_suffix(".out"),
    ]
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as server:

        def edit(change: Callable[[], tuple[Path, str]]) -> float:
            while (line := server.stderr.readline()) != "Built compendium.\n":
                if not line.startswith("Built"):
                    sys.exit(f"The preview stopped: {line}")
            page.wait_for_function("!state.busy", timeout=_LONG)
            time.sleep(0.5)  # The browser is still fetching the last edit's pages.
            return appears(page, *change())

        try:
            page = browser.new_page()
            page.goto(server.stdout.readline().split()[1] + "preview#compendium")
            for what, changes in edits.items():
                times = list(map(edit, changes))
                report(f"{what}, in {page.evaluate('pages.children.length'):,} pages", times)
            page.close()
        finally:
            server.terminate()


def main() -> None:
    chromium = shutil.which("chromium") or sys.exit("Chromium is not on the PATH.")
    with TemporaryDirectory() as scratch, sync_playwright() as driver:
        ours, html = copies(Path(scratch, "ours"), 5), Path(scratch, "book.html")
        html.write_text(one_document(ours, ours.with_suffix(".out")), "utf-8")
        printing = median(chromium_prints(chromium, html) for _ in range(3))
        print(f"Chromium prints the compendium in {printing:.2f} s. The goal is 1/8 of that.")

        def report(what: str, times: list[float]) -> None:
            each = ", ".join(f"{it:.2f}" for it in times)
            print(f"{what}: {median(times):.2f} s, or 1/{printing / median(times):.1f} (median of {each})", flush=True)

        browser = driver.chromium.launch(executable_path=chromium)
        timed_edits(browser, ours, usual_edits(ours), report)
        if "--long" in sys.argv:
            many = copies(Path(scratch, "many"), GAMES_IN_1000_PAGES)
            timed_edits(browser, many, usual_edits(many), report)
            one = markdown_game(Path(scratch, "one"), TOPICS_IN_1000_PAGES)
            edits = {
                f"{kind} in one Markdown file": [
                    partial(new_paragraph, one, topic, added.format(topic))
                    for topic in range(30 + 10 * number, TOPICS_IN_1000_PAGES, 70)
                ]
                for number, (kind, added) in enumerate(MARKDOWN.items())
            }
            timed_edits(browser, one, edits, report)


if __name__ == "__main__":
    main()
