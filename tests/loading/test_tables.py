from fractions import Fraction

import pytest

from dicepress import ContentError
from dicepress.loading.yaml_tree import parse_yaml
from dicepress.model import Table
from dicepress.model.scalars import parse_range, typed
from dicepress.model.table_rows import die_of, read_table
from dicepress.problems import Text


def table(text):
    return read_table(Text("t"), Table.model_validate(parse_yaml(f"title: T\n{text}", "f")))


@pytest.mark.parametrize(
    ("key", "span"),
    [
        ("3", (3, 3)), ("01–05", (1, 5)), ("96-00", (96, 100)), ("00", (100, 100)), ("<=1", (None, 1)),
        ("10+", (10, None)), ("-3--1", (-3, -1)), ("−2", (-2, -2)), ("2 or less", (None, 2)), (">6", (7, None)),
        ("1,000-2,999", (1000, 2999)), ("3-Jan", None), ("Boots", None),
    ],
)  # fmt: skip
def test_ranges(key, span):
    assert parse_range(key) == span


def test_what_procedures_see():
    seen = typed(["no", "010", "+1", "1:30", "60,000", "1.5", "true", "2d6"])
    assert seen == ("no", 10, 1, "1:30", 60_000, Fraction(3, 2), True, "2d6")


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("die: d6\nrows: {1-2: a, 4-6: b}", "no row covers 3 "),
        ("die: d6\nrows: {2-6: a}", "no row covers 1 "),
        ("die: 2d6\nrows: {2-10: a}", "no row covers 11-12"),
        ("die: d6!\nrows: {1-5: a, 7-11: b}", "or more"),
        ("die: d6\nrows: {1-3: a, 3-6: b}", "overlaps row '1-3' .line 3. at 3"),
        ("die: 2d6\nrows: {1: a, 2-12: b}", "'1' is unreachable"),
        ("die: d6\nrows: {1-3: a, 4-7: b}", "partly unreachable"),
        ("die: d66\nrows: {11-16: a, 17-20: b, 21-66: c}", "'17-20' is unreachable"),
        ("die: d6\nmodified: true\nrows: {1-6: a, 8+: b}", "no row covers 7"),
        ("die: d6\nrows: {6-1: a}", "backwards"),
        ("die: d6\nrows: {one: a}", "not a result"),
        ("die: d6\nrows: [a, b]", "6 results, but the rows come to 2"),
        ("columns: [A, B]\nrows: {x: [a, b, c]}", "3 cell"),
        ("die: 2d\nrows: {1: a}", "f:2:6"),
    ],
)
def test_faulty_tables(text, fault):
    with pytest.raises(ContentError, match=fault):
        table(text)


def test_lists_and_weights_get_their_ranges():
    assert [row.key for row in table("weights: {a: 3, b: 1}").rows] == ["1-3", "4"]
    assert [row.key for row in table(f"die: d66\nrows: {list(range(36))}").rows][5:7] == ["16", "21"]


def test_sixty_six_rows_are_not_read_as_two_digits():
    assert die_of(table(f"rows: {list(range(66))}").die).chance(7, 7) == Fraction(1, 66)


def test_chances_of_rows():
    assert die_of("2d6").chance(None, 4) == Fraction(1, 6)
    assert die_of("d6!").chance(7, None) == Fraction(1, 6)
    assert die_of("d6!").chance(121, None) == Fraction(1, 6**20)
