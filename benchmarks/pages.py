"""Measures how full the pages of real PDFs are, and prints a Markdown table: python benchmarks/pages.py

A page's fullness is how far down its text area the lowest ink lies. A game's last page, the covers, the contents and
the index are not counted.
"""

import subprocess
import sys
from itertools import pairwise
from pathlib import Path
from statistics import mean
from tempfile import TemporaryDirectory

import pypdfium2
import yaml
from PIL import ImageOps

from dicepress import bundled

FULL_ENOUGH, LEVEL = 0.88, 0.02
OTHER_TYPE = {
    "dicepress.yaml": "format: 1\ngames: [talent]\nfonts: {text: Atkinson Hyperlegible}\n",
    "templates/base.css": '{% include "bundled/base.css" %} body { line-height: 1.6 }',
}


def fullness(page: pypdfium2.PdfPage) -> float:
    margins = yaml.safe_load((bundled.TEMPLATES / "pages.yaml").read_text("utf-8"))["formats"]["book"]
    dots_per_mm = 4
    picture = page.render(dots_per_mm * 25.4 / 72, grayscale=True).to_pil()
    area = picture.crop(
        (0, margins["top"] * dots_per_mm, picture.width, picture.height - margins["bottom"] * dots_per_mm)
    )
    ink = ImageOps.invert(area).getbbox()
    return float(ink[3] / area.height) if ink else 0


def counted_pages(path: Path) -> dict[int, float]:
    """Their fullness, by their numbers."""
    pdf = pypdfium2.PdfDocument(path)
    starts = [(it.get_title(), it.get_dest().get_index()) for it in pdf.get_toc() if it.level == 0]
    games = [range(start, end - 1) for (title, start), (_, end) in pairwise(starts) if title != "Contents"]
    return {index + 1: fullness(pdf[index]) for game in games for index in game}


def report(case: str, path: Path) -> None:
    pages = counted_pages(path)
    short = [number for number, full in pages.items() if full < FULL_ENOUGH]
    spreads = [
        abs(full - pages[number + 1]) for number, full in pages.items() if number % 2 == 0 and number + 1 in pages
    ]
    level = f"{sum(gap <= LEVEL for gap in spreads)} of {len(spreads)}"
    print(
        f"| {case} | {len(pages)} | {min(pages.values()):.0%} | {mean(pages.values()):.0%} | {len(short)} | {level} |"
    )


def build(project: Path, out: Path, name: str, *options: str) -> Path:
    command = [sys.executable, "-m", "dicepress", "build", str(project), "--out", str(out), "--only", name, *options]
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    return out / f"{name}.pdf"


def main(folder: Path) -> None:
    print(f"| Book | Pages counted | Least full | Mean | Under {FULL_ENOUGH:.0%} | Level spreads |")
    print("|---|--:|--:|--:|--:|--:|")
    out, project = folder / "out", folder / "project"
    report("Compendium", build(bundled.CONTENT, out, "compendium"))
    report("Compendium, on Letter", build(bundled.CONTENT, out, "compendium", "--paper", "letter"))
    for name, text in OTHER_TYPE.items():
        (project / name).parent.mkdir(parents=True, exist_ok=True)
        (project / name).write_text(text, "utf-8")
    report("Talent, in another font with a leading of 1.6", build(project, out, "talent/rulebook"))


if __name__ == "__main__":
    with TemporaryDirectory() as temporary:
        main(Path(temporary))
