import csv
import io
import json

import pypdfium2
import pytest
from markdown_it import MarkdownIt
from openpyxl import load_workbook
from PIL import Image, ImageOps

import imported_rows
from dicepress import bundled
from dicepress.exchange.exporters import SUFFIXES, export_block
from dicepress.exchange.exporters.foundry import foundry_formula
from dicepress.exchange.importers import read_tables
from dicepress.prose import plain_text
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
      1-3: ["a | b, c; d", '2\*3', '<b>x</b> \<i>y\</i> \&amp;']
      4-11: ['\{{ x }} [[/r d6]]', "Őrs “Жора” −2", "one  \ntwo"]
      12+: ["**Bold** move", "-", "- x"]
  digits: {title: Digits, die: d66, rows: {11-36: Low, 41-66: High}}
  plain: {title: Plain, weights: {Most: 60, Few: 6}}
  tens: {title: Tens, die: d2 x 10, rows: {10: Ten, 20: Twenty}}
  blast: {title: Blast, die: d6!, rows: {1-5: Pop, 7+: Bang}}
  best: {title: Best, die: "max(d6, d8)", rows: {1-4: Poor, 5-8: Good}}
"""


@pytest.fixture
def awkward(make_project):
    return ResolvedProject(open_project(make_project({"game.yaml": AWKWARD}))).game("project")


def export(game, name, form):
    return export_block(game, game.block(name), form, draw=None)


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
        assert [(low, high, list(map(words, cells))) for low, high, *cells in imported_rows.rows(back)] == [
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
    assert [row[0] for row in rows[-6:]] == ["≤−3", "\t−2 to −1", "0", "1–3", "4–11", "\t12+"]
    assert rows[-6][1:] == ["\t=SUM(A1:A2)", "\t1-3", "\t-1"]
    assert not [cell for row in rows for cell in row if cell.startswith(("=", "+", "-", "@"))]
    sheet = load_workbook(io.BytesIO(export(awkward, "awkward", "xlsx"))).active
    cells = [cell for row in sheet.iter_rows() for cell in row if cell.value]
    assert {cell.data_type for cell in cells} == {"s"} and "=SUM(A1:A2)" in [cell.value for cell in cells]


def test_a_terminal_gets_no_orders_from_text(cli, make_project):
    rules = "# Omens\nA red \x1b[31msky.\n"
    folder = make_project({"game.yaml": "format: 1\ntitle: G\nbook: [{file: r.md}]", "r.md": rules})
    printed = cli("export", "project", "omens", "--project", folder).stdout
    assert "31msky" in printed and "\x1b" not in printed


def test_foundry_gets_its_own_formulas_and_no_html_from_text(awkward):
    tables = {name: json.loads(export(awkward, name, "foundry")) for name in awkward.game.tables}
    assert [table["formula"] for table in tables.values()] == [
        "2d6",
        "1d6 * 10 + 1d6",
        "1d66",
        "1d2 * 10",
        "1d6x",
        "max(1d6, 1d8)",
    ]
    assert "<strong>x</strong> &lt;i&gt;y&lt;/i&gt; &amp;amp;" in tables["awkward"]["results"][3]["description"]


@pytest.mark.parametrize(
    ("die", "formula"),
    [
        ("max(d6, d8)", "max(1d6, 1d8)"),
        ("min(2d6, d12) + 1", "min(2d6, 1d12) + 1"),
        ("2d66", "2d6 * 10 + 2d6"),
        ("d666", "1d6 * 100 + 1d6 * 10 + 1d6"),
        ("100 - d66", "100 - (1d6 * 10 + 1d6)"),
        ("d66 x 2", "(1d6 * 10 + 1d6) * 2"),
        ("d660", "1d660"),
        ("d(66)", "1d66"),
        ("D% - (d4 - 1)", "1d100 - (1d4 - 1)"),
        ("4dF", "4df"),
        ("4d6dl1", "4d6dl1"),
        ("2d20kh", "2d20kh1"),
        ("2d6! + 1", "2d6x + 1"),
        ("(d4)d6", "(1d4)d6"),
        ("-d6", "0 - 1d6"),
        ("round_up(d6 / 2)", "ceil(1d6 / 2)"),
        ("round_nearest(d6 x 1.5)", "round(1d6 * (3 / 2))"),
        ("(d6 + 1) // 2", "floor((1d6 + 1) / 2)"),
        ("2d6daro", ""),
        ("1 + 3d6taro", ""),
        ("1000d2", ""),
    ],
)
def test_foundry_formulas_roll_the_same_dice(die, formula):
    assert foundry_formula(die) == formula


def test_dice_that_foundry_cannot_roll_are_refused_by_name_and_passed_over_in_bulk(cli, make_project, tmp_path):
    folder = make_project({"game.yaml": AWKWARD + "  luck: {title: Luck, die: 2d6daro, rows: {3+: Fine}}"})
    arguments = ("--project", folder, "--format", "foundry", "--out", tmp_path / "out")
    refused = cli("export", "project", "luck", *arguments)
    assert refused.exit_code == 2 and "Foundry has no formula for 2d6daro" in refused.stderr
    ran = cli("export", "project", *arguments)
    assert ran.exit_code == 0 and "2d6daro" in ran.stderr and len(list((tmp_path / "out").glob("*.json"))) == 6


def test_what_a_spreadsheet_would_change_is_kept_as_text(make_project, tmp_path):
    changed = ["+1", "3.10", "(5)", "Mar 3", "3 марта", "=1+1", "50%", "TRUE", "1e3", "$5", "1:30", "5-", "1" * 17]
    safe = ["7", "Rain", "2d6 rats", "1–3", "Lose 2 turns in the mud", "a;=b"]
    game = {"format": 1, "title": "G", "tables": {"t": {"title": "T", "rows": changed + safe}}}
    folder = make_project({"game.yaml": json.dumps(game)})
    path = tmp_path / "t.csv"
    path.write_bytes(export(ResolvedProject(open_project(folder)).game("project"), "t", "csv"))
    lines = path.read_text("utf-8-sig").splitlines()[2:]
    assert [line.partition(",")[2] for line in lines] == [f'"\t{it}"' for it in changed] + [f'"{it}"' for it in safe]
    assert [plain_text(cells[0]) for cells in read_tables(path).tables[0].rows.values()] == changed + safe


def test_exported_markdown_shows_on_github_as_it_prints(cli, make_project):
    text = (
        "STR*2 + DEX*{{ side }} <!-- {{ secret }} --> <script>\n\n[Editor]: Nonsense!\n\n"
        "1. [[Orcs|Kick]]\n  - `{{ name }}`\n\n{{ show t }}"
    )
    game = {
        "format": 1,
        "title": "G",
        "values": {"side": 3, "name": "a*b"},
        "rules": {"r": {"title": "R", "text": text}},
    }
    game["tables"] = {"t": {"title": "T", "rows": ["a|b<br>c", "{{ name }}*2"]}}
    exported = cli("export", "project", "r", "--project", make_project({"game.yaml": json.dumps(game)})).stdout
    assert MarkdownIt().enable("table").render(exported).replace("\n", "") == (
        "<h2>R</h2><p>STR*2 + DEX*3  &lt;script&gt;</p><p>[Editor]: Nonsense!</p>"
        "<ol><li>Kick<ul><li><code>a*b</code></li></ul></li></ol><h3>T</h3>"
        "<table><thead><tr><th>d2</th><th>Result</th></tr></thead>"
        "<tbody><tr><td>1</td><td>a|b<br>c</td></tr><tr><td>2</td><td>a*b*2</td></tr></tbody></table>"
    )


def test_markdown_has_the_figures_worked_out(cli):
    text = cli("export", "turnip-toss", "throwing", "first_throw", "spread", "--project", STARTER).stdout
    assert "## Throwing" in text and "roll 2d6" in text and "1 in 36" in text and "{{" not in text
    assert "- Ada lands it in the far barrel (11+2 = 13" in text and "16.7%" in text


def test_pictures_are_cut_to_size(cli, tmp_path):
    cli("export", "turnip-toss", "wind", "--project", STARTER, "--width", "60", "--out", tmp_path / "wind.pdf")
    cli("export", "turnip-toss", "green", "--project", STARTER, "--out", tmp_path / "green.png")
    (page,) = pypdfium2.PdfDocument((tmp_path / "wind.pdf").read_bytes())
    picture = Image.open(io.BytesIO((tmp_path / "green.png").read_bytes()))
    assert page.get_width() == pytest.approx(60 / 25.4 * 72, abs=0.1) and page.get_height() < 120
    assert "At your back" in page.get_textpage().get_text_bounded()
    _, top, _, bottom = ImageOps.invert(picture.convert("L")).getbbox()
    assert picture.width == pytest.approx(85 / 25.4 * 300, abs=2) and top < 40 and 5 < picture.height - bottom < 60


def test_the_command_replaces_nothing_unasked(cli, tmp_path):
    mine = tmp_path / "wind.csv"
    mine.write_text("mine")
    arguments = ("export", "turnip-toss", "wind", "--project", STARTER, "--out", mine)
    assert cli(*arguments).exit_code == 2 and mine.read_text() == "mine"
    assert cli(*arguments, "--force").exit_code == 0 and "Still" in mine.read_text("utf-8")


def test_under_build_only_its_own_unchanged_files_are_replaced(cli, make_project, tmp_path, monkeypatch):
    arguments = ("export", "project", "--project", make_project({"game.yaml": AWKWARD}), "--format", "csv")
    monkeypatch.chdir(tmp_path)
    folder = tmp_path / "build/export/project"
    folder.mkdir(parents=True)
    (folder / "tens.csv").write_text("mine")
    assert cli(*arguments).exit_code == 0
    (folder / "plain.csv").write_text("edited")
    arguments[3].joinpath("game.yaml").write_text(AWKWARD.replace("Bang", "Boom"), "utf-8")
    assert "Kept" in cli(*arguments).stderr
    assert [(folder / name).read_text() for name in ("tens.csv", "plain.csv")] == ["mine", "edited"]
    assert "Boom" in (folder / "blast.csv").read_text("utf-8") and (folder / "plain.new.csv").exists()


def test_every_block_that_suits_a_format(cli, tmp_path):
    assert cli("export", "turnip-toss", "--project", STARTER, "--format", "foundry", "--out", tmp_path).exit_code == 0
    assert {path.stem for path in tmp_path.iterdir()} == {"wind", "splats", "prizes", "names"}
    assert cli("export", "turnip-toss", "throwing", "--project", STARTER, "--format", "csv").exit_code == 2
    assert "Did you mean 'wind'" in cli("export", "turnip-toss", "wnd", "--project", STARTER).stderr
