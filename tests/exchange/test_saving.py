import pytest

from dicepress.exchange.saving import edited, version_of, write_whole
from dicepress.loading.yaml_tree import parse_yaml
from dicepress.problems import UsageError

TYPED = """# Ours
game: tag
values:
    bonus: +1     # signed
    code: 010
    lap: 1:30
    wet: no
    cry: "Go!"
sides: [{name: Ants},   {name: Bees},
        Cats]
why: |
    Two
    lines # and no comment
teams:
- {name: Ada}  # captain
- {name: Bo}   # left in May
# reserves
- {name: Cy}
"""


@pytest.fixture
def file(tmp_path):
    (path := tmp_path / "a.yaml").write_text(TYPED)
    return path


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_only_what_is_changed_changes(file, line_end):
    file.write_bytes(b"\xef\xbb\xbf" + TYPED.replace("\n", line_end).encode())
    assert edited(file, {"values.bonus": "+2"}) == TYPED.replace("+1", "+2").replace("\n", line_end)


def test_comments_outlive_their_entries(file):
    text = edited(file, {"values.bonus": None, "teams": [{"name": "Ada"}, {"name": "Cy"}]})
    assert all(it in text for it in ("# signed", "{name: Ada}  # captain", "# left in May", "# reserves"))
    assert "bonus" not in text and "Bo" not in text


def test_a_file_of_nothing_but_comments_keeps_them(file):
    file.write_text("# To do\n")
    assert edited(file, {"game": "tag"}) == "game: tag\n# To do\n"


@pytest.mark.parametrize(
    "name", ["null", "~", "a: b", "x # y", "[1]", "{{ a }}", "*a", "!b", "'", "3,5", "<<", "é?", "- a"]
)
def test_any_name_stays_text(tmp_path, name):
    changes = {"name": name, "players": [{"name": name}], "list": [name]}
    assert parse_yaml(edited(tmp_path / "new.yaml", changes), "") == changes


def test_a_change_that_an_alias_would_spread_is_refused(file):
    file.write_text("a: &both {x: 1}\nb: *both\n")
    with pytest.raises(UsageError, match="other parts"):
        edited(file, {"a.x": "2"})


def test_an_edit_made_meanwhile_is_never_replaced(file):
    version = version_of(file)
    file.write_text("theirs: 1\n")
    for stale in version, "":
        with pytest.raises(UsageError, match="changed meanwhile"):
            write_whole(file, "ours: 1\n", stale)
    assert [it.read_text() for it in file.parent.iterdir()] == ["theirs: 1\n"]
