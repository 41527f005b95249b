"""Files that ask too much are refused by the commands themselves, within a cap on memory and time."""

import pytest
from PIL import Image

from printed_files import Printed

RUN_EACH = """
import contextlib
from dicepress.cli import main
for folder in sys.argv[1:]:
    build = ["build", folder, "--out", f"{folder}/build"]
    for command in (["check", folder], build, [*build, "--mono"]):
        with contextlib.redirect_stderr(sys.stdout):
            try:
                main(command)
            except SystemExit as stop:
                assert stop.code == 1
"""
FIGURE = "format: 1\ntitle: T\nfigures: {f: {title: F, file: f.svg}}"
COPIES = "".join(f'<g id="g{level + 1}">' + f'<use href="#g{level}"/>' * 9 + "</g>" for level in range(10))
EXCESSES = [
    '{% set line = "o" * 90000 %}{{ line | replace("o", line) | length }}',
    "{{ 7 | round(-800000000) }}",
    "{% set all = range(90000) | list %}{% for _ in all %}{{ all | sort | first }}{% endfor %}",
    f'<defs><circle id="g0" r="1"/>{COPIES}</defs><use href="#g10"/>',
]


@pytest.mark.parametrize("body", EXCESSES, ids=["replace", "round", "sort", "use"])
def test_a_figure_that_asks_too_much(make_project, capped, body):
    folder = make_project({"game.yaml": FIGURE, "f.svg": f'<svg viewBox="0 0 90 40">{body}</svg>'})
    checked, *built = (line for line in capped(RUN_EACH, folder) if not line.startswith("Working"))
    assert "f.svg:1:1: " in checked and ("Make it do less" in checked or "too intricate" in checked)
    assert built == [checked] * 2


def test_a_small_file_that_holds_a_huge_picture(make_project, capped):
    folder = make_project({"game.yaml": "format: 1\ntitle: T\nrules: {a: {title: A, text: '![Map](map.png)'}}"})
    Image.new("1", (13_000, 13_000)).save(folder / "map.png")
    lines = [line for line in capped(RUN_EACH, folder) if not line.startswith("Working")]
    assert ["map.png: this picture is larger than the limit" in line for line in lines] == [True] * 3


@pytest.mark.parametrize("name", ["Ram" + "bling" * 16, "The " + "Very " * 14 + "Old Voles"], ids=["one", "many"])
def test_a_team_name_of_83_letters_prints_in_large_type(mudball, cli, tmp_path, name):
    assert len(name) == 83
    folder = mudball(("The Herons", name))
    ran = cli("match", "mudball", "--project", folder, "--team", "herons", "--large", "--out", tmp_path / "out")
    assert ran.exit_code == 0, ran.stderr
    both = Printed(tmp_path / ran.stdout.splitlines()[2])
    assert all(name.replace(" ", "") in both.page_with(copy).text.replace(" ", "") for copy in ("Players", "Referee"))
    assert both.narrowest_margin() > 4
