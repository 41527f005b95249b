import pytest


def test_a_blank_form_has_a_field_for_every_blank(printed, puddleball):
    pdf = printed(puddleball, "roster").objects
    names = [str(field.T) for page in pdf.pages for field in page.Annots if field.Subtype == "/Widget"]
    assert len(pdf.pages) == 2
    assert len(pdf.Root.AcroForm.Fields) == len(names) == len(set(names))
    # Name, parish, five players of two columns, a total and notes; date, referee, eight boxes and notes.
    assert len(names) == 14 + 11


def test_each_fields_tooltip_says_what_goes_in_it(printed, puddleball):
    form = printed(puddleball, "roster")
    tips = [str(field.TU) for field in form.objects.Root.AcroForm.Fields]
    players = [f"{column}, {row}" for row in range(1, 6) for column in ("Name", "Cost")]
    scores = [f"Score, {side}, {column}" for side in ("Home", "Away") for column in range(1, 5)]
    assert tips == ["Name", "Parish", *players, "Cost, Total", "Notes", "Date", "Referee", *scores, "Notes"]


@pytest.mark.parametrize("words", ["Őrs Dvořák", "Жора", "1,545"])
def test_a_filled_form_is_plain_print_in_pdfium_and_in_poppler(printed, puddleball, words):
    teams = printed(puddleball, "teams")
    assert teams[0].ink(teams[0].box(words)) > 20
    assert teams[0].ink(teams[0].box(words), teams.by_poppler()) > 20
    assert "/AcroForm" not in teams.objects.Root


@pytest.mark.parametrize("settings", [{}, {"paper": "letter", "large": True}], ids=str)
def test_a_roster_of_fourteen_columns_loses_none(puddleball_with, printed, settings):
    columns = {f"c{n}": f"Heading{n}" for n in range(14)}
    players = [{column: f"Entry{row}x{column}" for column in columns} for row in range(3)]
    folder = puddleball_with(
        {
            "wide.yaml": f"rosters: {{wide: {{title: Wide, lines: 3, columns: {columns}}}}}\n"
            f"teams: {{broad: {{roster: wide, name: Broad, players: {players}}}}}\n"
            "book: [{title: Widest, show: [broad]}]"
        }
    )
    for name in ("rulebook", "teams"):
        made = printed(folder, name, **settings)
        assert {cell for player in players for cell in player.values()} <= set(made.text.split())
        assert made.narrowest_margin() > 4
    assert printed(folder, "roster", **settings).lacks("heading13") == []
