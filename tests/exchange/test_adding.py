"""`dicepress import`, as a command."""

import json

import pytest

from dicepress.resolved import ResolvedProject, open_project
from printed_files import files_in

GAME = "format: 1\ntitle: Mine\ntables:\n  weather: {title: Old weather, rows: [Wet, Dry]}\n"
TABLE = "Weather\nd6,Result\n<=1,Rain\n2-6,Sun\n"
AWKWARD = ["{{ side }}", "\\{{ x }}", "{{{", "2*3*4", "_a_ b_c", "<b>x</b>", "[a](b)", "![a](b.png)", "# 1", "a: b"]
AWKWARD += ["Troll #3", "no", "010", "60,000", "&amp;", "`x`", "a\\", "{a}", "- x", "@x", "%x", "Őrs Жора", "null"]


@pytest.fixture
def table(tmp_path):
    (tmp_path / "game.csv").write_text(TABLE)
    return tmp_path / "game.csv"


def test_json_writes_nothing(cli, table):
    before = files_in(table.parent)
    (found,) = json.loads(cli("import", table, "--json").stdout)["tables"]
    assert (found["title"], found["die"]) == ("Weather", "d6")
    assert [(row["low"], row["high"], row["text"]) for row in found["rows"]] == [(None, 1, "Rain"), (2, 6, "Sun")]
    assert files_in(table.parent) == before


def test_into_keeps_every_file_and_id_and_adds_a_table_once(cli, make_project, table):
    folder = make_project({"game.yaml": GAME})
    before = files_in(folder)
    assert cli("import", table, "--into", folder).exit_code == 0
    assert "in the game already" in cli("import", table, "--into", folder).stdout
    after = files_in(folder)
    assert before.items() < after.items() and len(after) == 2
    assert cli("check", folder).exit_code == 0
    assert set(open_project(folder).games["project"].game.tables) == {"weather", "weather_2"}


def test_a_fault_writes_nothing(cli, table):
    table.write_text(TABLE.replace("2-6", "3-6"))
    result = cli("import", table, "--into", table.parent / "new")
    assert (result.exit_code, result.stdout) == (1, "") and "game.csv:4:1: there is a gap" in result.stderr
    assert not (table.parent / "new").exists()


def test_into_needs_to_know_the_game(cli, make_project, table):
    folder = make_project({"dicepress.yaml": "format: 1", "a/game.yaml": GAME, "b/game.yaml": GAME})
    assert cli("import", table, "--into", folder).exit_code == 2
    assert cli("import", table, "--into", folder, "--game", "b").exit_code == 0
    assert len(files_in(folder / "b")) == 2


@pytest.mark.parametrize("columns", [1, 2])
def test_text_prints_as_typed(cli, renderer, tmp_path, columns):
    lines = ["\t".join([str(face), *[text] * columns]) for face, text in enumerate(AWKWARD, 1)]
    (tmp_path / "d20 {{ x }}.tsv").write_text("\n".join(lines), "utf-8")
    assert cli("import", tmp_path / "d20 {{ x }}.tsv", "--into", tmp_path / "new").exit_code == 0
    assert cli("check", tmp_path / "new").exit_code == 0
    project = open_project(tmp_path / "new")
    (table,) = ResolvedProject(project).game("new").random_tables()
    assert table.title == "{{ x }}"
    assert [renderer.inline(row.cells[-1]).unescape() for row in table.rows] == AWKWARD


def test_markdown_keeps_emphasis_and_needs_no_other_file(cli, renderer, tmp_path):
    (tmp_path / "t.md").write_text("|d2|X|\n|-|-|\n|1|**A** {{ x }} a\\|b|\n|2|![Map](map.png) &amp; [⏵B](b.md)<br>C|")
    assert cli("import", tmp_path / "t.md", "--into", tmp_path / "new").exit_code == 0
    project = open_project(tmp_path / "new")
    (table,) = ResolvedProject(project).game("new").random_tables()
    printed = [renderer.inline(row.cells[0]).replace("\n", "") for row in table.rows]
    assert printed == ["<strong>A</strong> {{ x }} a|b", "Map &amp; ⏵B<br>C"]
