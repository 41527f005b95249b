import pytest

from dicepress.problems import ContentError, Place, Problems, Text
from dicepress.table_finding.in_books import markdown_tables


def tables(source, heading):
    above = 2 if source.startswith("Roll") else 0
    return markdown_tables(
        Text(source, Place("rules.md", 10, 1)), [Text(heading, Place("rules.md", 8, 1))], Problems(), above
    )


@pytest.mark.parametrize(
    ("source", "heading"),
    [
        ("| d4 | Result |\n|-|-|\n| 1-3 | *Wet* {{ x }} |\n| 4 | Dry |", "Sky"),
        ("Roll a d4.\n\n1-3. *Wet* {{ x }}\n4. Dry", "Sky"),
        ("\n\n1-3. *Wet* {{ x }}\n4. Dry", "Sky (d4)"),
    ],
)
def test_rows_keep_their_text_and_lines(source, heading):
    (table,) = tables(source, heading)
    assert (table.title, table.die, table.rows) == ("Sky", "d4", {"1-3": ["*Wet* {{ x }}"], "4": ["Dry"]})
    assert [(roll.where.line, cells[0].where.line) for roll, cells in table.rows.items()] == [(12, 12), (13, 13)]


@pytest.mark.parametrize("source", ["1. Draw\n2. Play\n3. Score\n4. Pass", "|Item|Cost|\n|-|-|\n|Rope|1|\n|Lamp|2|"])
def test_what_is_not_rolled_on_gives_nothing(source):
    assert tables(source, "A turn") == []


def test_a_list_is_checked_against_the_die_in_its_heading():
    with pytest.raises(ContentError, match=r"rules\.md:12:1: there is a gap: no row covers 4"):
        tables("1. Wet\n2. Dry\n3. Hot", "Sky (d4)")
