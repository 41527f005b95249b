import csv
import io
import json

import pypdfium2
import pytest
from openpyxl import load_workbook
from PIL import Image, ImageOps

from dicepress import bundled
from dicepress.exchange.importing import read_tables
from dicepress.prose import plain_text
from dicepress.publish import Pool
from dicepress.publish.export import SUFFIXES, export
from dicepress.resolved import ResolvedProject, one_line, open_project

STARTER = bundled.TEMPLATES / "starter"
AWKWARD = r"""
format: 1
title: Awkward
tables:
  awkward:
    title: Mishaps (d8) & "more"
    die: 2d6
    modified: true
    text: Roll when it goes wrong, and add your luck.
    columns: [Mishap, Number, Weight]
    rows:
      <=-3: ["=SUM(A1:A2)", 1-3, "-1"]
      -2--1: ["@cmd", 3/4, "+2"]
      0: ["'=quoted", "010", ""]
      1-3: ["a | b, c; d", '2\*3', "<b>x</b> &amp;"]
      4-11: ['\{{ x }} [[/r d6]]', "Őrs “Жора” −2", "one  \ntwo"]
      12+: ["**Bold** move", "-", "- x"]
  digits: {title: Digits, die: d66, rows: {11-36: Low, 41-66: High}}
  plain: {title: Plain, weights: {Most: 60, Few: 6}}
  tens: {title: Tens, die: d2 x 10, rows: {10: Ten, 20: Twenty}}
  blast: {title: Blast, die: d6!, rows: {1-5: Pop, 7+: Bang}}
"""


@pytest.fixture
def awkward(make_project):
    return ResolvedProject(open_project(make_project({"game.yaml": AWKWARD}))).game("project")


def words(markdown):
    return " ".join(plain_text(markdown).replace("(editor's ruling)", "").split())


def assert_round_trip(game, form, folder):
    assert game.random_tables()
    for table in game.random_tables():
        if form == "foundry" and "aro" in table.die:
            continue
        path = folder / f"exported{SUFFIXES[form]}"
        path.write_bytes(export(game, table.id, form))
        (back,) = read_tables(path).tables
        die = table.die.lower().removeprefix("1d").removeprefix("d").replace("%", "100")
        assert (back.title, back.die.lower().removeprefix("d")) == (table.title, die)
        assert tuple(map(plain_text, back.columns)) == table.columns
        assert [(row.low, row.high, list(map(words, row.cells))) for row in back.rows] == [
            (row.low, row.high, list(map(one_line, row.cells))) for row in table.rows
        ]
        assert words(back.text).startswith(one_line(table.text)[:20])


@pytest.mark.parametrize("form", ["md", "csv", "xlsx", "foundry"])
def test_awkward_tables_come_back_unchanged(awkward, tmp_path, form):
    assert_round_trip(awkward, form, tmp_path)


@pytest.mark.parametrize("form", ["md", "csv", "foundry"])
@pytest.mark.parametrize("game", [path.parent.name for path in bundled.CONTENT.glob("*/game.yaml")])
def test_the_bundled_tables_come_back_unchanged(desk_of, tmp_path, game, form):
    assert_round_trip(desk_of(game), form, tmp_path)


def test_a_spreadsheet_meets_no_formula_and_no_date(awkward):
    rows = list(csv.reader(io.StringIO(export(awkward, "awkward", "csv").decode("utf-8-sig"))))
    assert [row[0] for row in rows[-6:]] == ["≤−3", "−2 to −1", "0", "1–3", "4–11", "12+"]
    assert rows[-6][1:] == ["'=SUM(A1:A2)", "'1-3", "'-1"]
    assert not [cell for row in rows for cell in row if cell.startswith(("=", "+", "-", "@"))]
    sheet = load_workbook(io.BytesIO(export(awkward, "awkward", "xlsx"))).active
    cells = [cell for row in sheet.iter_rows() for cell in row if cell.value]
    assert {cell.data_type for cell in cells} == {"s"} and "=SUM(A1:A2)" in [cell.value for cell in cells]


def test_foundry_gets_its_own_formulas_and_no_html_from_text(awkward):
    tables = {name: json.loads(export(awkward, name, "foundry")) for name in awkward.game.tables}
    assert [table["formula"] for table in tables.values()] == ["2d6", "1d6*10+1d6", "1d66", "1d2 * 10", "1d6x"]
    assert "<strong>x</strong> &amp;" in tables["awkward"]["results"][3]["description"]


def test_markdown_has_the_figures_worked_out(cli):
    text = cli("export", "turnip-toss", "throwing", "first_throw", "spread", "--project", STARTER).stdout
    assert "## Throwing" in text and "roll 2d6" in text and "1 in 36" in text and "{{" not in text
    assert "- Ada rolls" in text and "16.7%" in text


def test_pictures_are_cut_to_size():
    game = ResolvedProject(open_project(STARTER)).game("turnip-toss")
    with Pool(1) as pool:
        (page,) = pypdfium2.PdfDocument(export(game, "wind", "pdf", width=60, pool=pool))
        picture = Image.open(io.BytesIO(export(game, "green", "png", pool=pool)))
    assert page.get_width() == pytest.approx(60 / 25.4 * 72, abs=0.1) and page.get_height() < 120
    assert "At your back" in page.get_textpage().get_text_bounded()
    _, top, _, bottom = ImageOps.invert(picture.convert("L")).getbbox()
    assert picture.width == pytest.approx(85 / 25.4 * 300, abs=2) and top < 40 and 5 < picture.height - bottom < 40


def test_the_command_replaces_nothing_unasked(cli, tmp_path):
    mine = tmp_path / "wind.csv"
    mine.write_text("mine")
    arguments = ("export", "turnip-toss", "wind", "--project", STARTER, "--out", mine)
    assert cli(*arguments).exit_code == 2 and mine.read_text() == "mine"
    assert cli(*arguments, "--force").exit_code == 0 and "Still" in mine.read_text("utf-8")


def test_every_block_that_suits_a_format(cli, tmp_path):
    assert cli("export", "turnip-toss", "--project", STARTER, "--format", "foundry", "--out", tmp_path).exit_code == 0
    assert {path.stem for path in tmp_path.iterdir()} == {"wind", "splats", "prizes", "names"}
    assert cli("export", "turnip-toss", "throwing", "--project", STARTER, "--format", "csv").exit_code == 2
    assert "Did you mean 'wind'" in cli("export", "turnip-toss", "wnd", "--project", STARTER).stderr
