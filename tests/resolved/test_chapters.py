import pytest

from dicepress.resolved import ResolvedProject, open_project

TABLES = """
format: 1
title: G
tables:
  loot: {title: Loot, rows: [Coins, "{{ draw gems }}"]}
  gems: {title: Gems, rows: [Opal, "Jet, {{ see flaws }}, {{ see loot }}"]}
  flaws: {title: Flaws, rows: [Crack, Cloud]}
  names: {title: Names, rows: [Ann, Bob]}
"""


@pytest.fixture
def game_with(make_project):
    return lambda more: ResolvedProject(open_project(make_project({"game.yaml": TABLES + more}))).game("project")


@pytest.mark.parametrize(
    ("more", "printed"),
    [
        ("book: [{title: T, show: [loot, names]}]", [["loot", "gems", "flaws", "names"]]),
        ("book: [{title: T, show: [loot]}, {title: U, show: [gems]}]", [["loot"], ["gems", "flaws"]]),
        ('rules: {r: {title: R, text: "{{ see flaws }}", brief: "{{ see names }}"}}', [["r", "flaws"]]),
        ('rules: {r: {title: R, text: "{{ show gems }}"}}', [["r", "flaws", "loot"]]),
        (
            'rules: {r: {title: R, text: "{{ ruling q }}"}}\n'
            'rulings: {q: {question: Q, why: W, choice: "{{ draw names }}"}}',
            [["r", "names"]],
        ),
    ],
)
def test_a_table_that_the_book_refers_to_is_printed_once(game_with, more, printed):
    game = game_with(more)
    assert [[block.id for block in chapter.blocks] for chapter in game.chapters()] == printed
    assert game.has_book


def test_random_tables_alone_make_no_book_and_keep_their_order(game_with):
    game = game_with("")
    assert not game.has_book
    assert [table.id for table in game.random_tables()] == ["loot", "gems", "flaws", "names"]
