import pytest
from openpyxl import load_workbook

from dicepress import bundled
from spreadsheets import workbook

CLEAN = "Team,Name,STR,Captain,Coach\nAnts,Zoë,5,yes,Al\nAnts,Bo,4,,\nBees,Cy,3,,\nBees,Di,2,,\n"
AS_KEPT = {
    "title and semicolons": "Our club;;\n\nclub;COACH;strength;Player;captain\n"
    "Ants;Al;5,0;Zoë;Y\n;;4;Bo;\nBees;;3;Cy;\n;;2;Di;\nTotal;;14;;",
    "blocks": "Our club\nAnts\nCoach:,Al\nName,Str.,Capt,Double\nZoë,5,x,10\nBo,4,,8\n\n"
    "Bees\nName,STR\nCy,3\nDi,2\n\nUpdated in May",
    "one heading": "Name,STR,Captain,Coach\nAnts\nZoë,5,TRUE,Al\nBo,4\n\nBees\nCy,3,-\nDi,2",
    "mixed up": "Team\tName\tSTR\tCaptain\tCoach\nAnts\tZoë\t5\tYes\tAl\nBees\tCy\t3\nants \tBo\t4\t\tAl\nBees\tDi\t2",
}


@pytest.fixture
def sides(club, data):
    def play(*teams, **files):
        folder = club(**files)
        given = [it for team in teams for it in ("--team", f"{folder}/{team}" if "." in team else team)]
        return data(folder, "match", "conkers", *given)["matches"][0]["setup"]["sides"]

    return play


@pytest.mark.parametrize("layout", AS_KEPT)
def test_every_layout_gives_the_same_teams(sides, layout):
    expected = sides("a.csv", **{"a.csv": CLEAN})
    assert (expected[0]["coach"], expected[0]["players"][0]["name"], expected[1]["players"][1]["double"]) == (
        "Al",
        "Zoë",
        4,
    )
    assert sides("b.csv", **{"b.csv": AS_KEPT[layout].encode("cp1252")}) == expected


def test_wide_digits_are_digits(sides):
    assert sides("b.csv", **{"b.csv": CLEAN.replace("Bo,4", "Bo,\uff14")}) == sides("a.csv", **{"a.csv": CLEAN})


def test_a_workbook_with_a_sheet_for_each_team_and_picking_by_name(sides):
    ants = [["Name", "STR", "Captain", "Coach"], ["Zoë", 5, True, "Al"], ["Bo", 4.0]]
    book = workbook(
        Notes=[["Subs are due"]], Ants=ants, Bees=[[], [None, "STR", "Name"], [None, 3, "Cy"], [None, 2, "Di"]]
    )
    expected = sides("a.csv", **{"a.csv": CLEAN, "b.xlsx": book})
    assert sides("b.xlsx") == expected
    assert sides("b.xlsx:bees", "a.csv") == expected[::-1]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("Bo,4", "Bo,4O", "3:3: cell C3: STR is '4O'"),
        ("Bo,4", "Bo,", "cell C3: STR is missing"),
        ("Bo,4", ",4", "cell B3: Name is missing"),
        ("Bo,4", "Bo,#REF!", "cell C3: the spreadsheet saved the error"),
        ("Bo,4", "Bo,400", "cell B3: Bo is too strong"),
        ("5,yes", "5,maybe", "cell D2: there is no captain 'maybe'"),
        ("Captain", "Captian", "cell D1: the roster has no 'Captian'. Did you mean 'Captain'?"),
        ("STR", "Age", "cell A1: these headings lack STR"),
        ("Bo,4,,", "Bo,4,,Ed", "cell E3: this team's Coach is 'Al' above"),
        ("Bo,4,,", "Bo,4,,,7", "cell F3: this cell has no heading"),
    ],
)
def test_a_mistake_names_its_cell(club, cli, old, new, message):
    folder = club(**{"a.csv": CLEAN.replace(old, new)})
    done = cli("import", folder / "a.csv", "--roster", "conkers.side", "--into", folder)
    assert done.exit_code == 1 and message in done.stderr and not (folder / "teams").exists()


@pytest.mark.parametrize("ending", ["csv", "xlsx"])
def test_teams_go_in_and_out_again_and_names_stay_text(club, cli, sides, ending):
    folder = club(**{"a.csv": CLEAN})
    assert cli("import", folder / "a.csv", "--roster", "conkers.side", "--into", folder).exit_code == 0
    assert sides("ants", "bees") == sides("a.csv")
    out = folder / f"out.{ending}"
    assert cli("export", "conkers", "own", "ants", "--project", folder, "--out", out).exit_code == 0
    assert sides(out.name) == sides("own", "ants")
    if ending == "csv":
        assert '"\t=1+1","\t+Ann","1","","\t@Al"' in out.read_text("utf-8")
    else:
        assert {it.data_type for row in load_workbook(out).active for it in row if it.value} == {"s"}
    assert "'Ants' is in the game already" in cli("import", out, "--roster", "conkers", "--into", folder).stdout


def test_teams_of_a_bundled_game_bring_it_into_the_project(club, cli):
    folder = club()
    assert cli("export", "talent", "gannets", "--project", bundled.CONTENT, "--out", folder / "a.csv").exit_code == 0
    (folder / "b.csv").write_text((folder / "a.csv").read_text("utf-8").replace("Gannets", "Terns"), "utf-8")
    assert cli("import", folder / "b.csv", "--roster", "talent.side", "--into", folder).exit_code == 0
    assert "Terns" in cli("match", "talent", "--project", folder, "--team", "terns", "--json").stdout
