import json

import pytest

import dicepress
from dicepress.evaluation.cited_prose import one_line
from printed_files import Printed

GAME = """
format: 1
title: G
values: {crowd: 20}
tables:
  names: {title: Names, rows: [Ada, Bo, "**Cy**", Di, "Ed the {{ roll d2 + 3 }}th"]}
  trades: {title: Trades, die: d4, columns: [Trade, Wage], rows: {1-3: [smith, "+1"], 4: [thief, "010"]}}
procedures:
  stranger:
    steps: |
      name = draw(names).text
      trade = draw(trades).trade
      return {name: name, trade: trade}
"""
STRANGERS = '{title: Strangers, roll: stranger(), count: crowd, each: "{{ result.name }}, {{ result.trade }}"}'


@pytest.fixture
def project(make_project):
    return lambda entry: make_project({"game.yaml": f"{GAME}generators:\n  strangers: {entry}\n"})


@pytest.fixture
def lines(game_from):
    def roll(entry):
        game = game_from(GAME.partition("title: G\n")[2] + f"generators:\n  strangers: {entry}\n")
        return [" | ".join(map(one_line, row.cells)) for row in game.block("strangers").rows]

    return roll


def test_a_generator_repeats_itself_until_it_is_given_a_seed(lines):
    first = lines(STRANGERS)
    assert len(first) == 20
    assert first == lines(STRANGERS) != lines(STRANGERS.replace("{title", "{seed: 2, title"))
    assert first[:3:2] == ["Cy, smith", "Di, smith"]  # Users have printed these, so they must not change.


def test_repeats_are_left_out_by_what_is_printed_or_by_one_field(lines):
    every = lines("{title: S, roll: names, count: 6, unique: true}")
    assert sorted(every) == ["Ada", "Bo", "Cy", "Di", "Ed the 4th", "Ed the 5th"]
    trades = lines("{title: S, roll: stranger, count: 2, unique: result.trade}")
    assert sorted(line.partition(" | ")[2] for line in trades) == ["smith", "thief"]
    assert len(set(lines("{title: S, roll: 3d6, count: 16, unique: yes}"))) == 16


def test_a_drawn_row_prints_as_it_was_typed(lines):
    assert sorted(lines("{title: S, roll: trades, count: 2, unique: true}")) == ["smith | +1", "thief | 010"]


@pytest.mark.parametrize(
    ("entry", "place", "words"),
    [
        (
            "roll: names, count: 7, unique: true",
            "7,",
            "7 different results are wanted, but rolling again and again gives only 6",
        ),
        ("roll: d6, count: 3, unique: true, each: '{{ number }}: {{ result > 3 }}'", "3,", "gives only 2"),
        ("roll: nmes", "nmes", "Did you mean 'names'?"),
        ("roll: d6, count: 99999", "99999", "Ask for 1 to 10,000"),
        ("roll: stranger(), each: '{{ result.nam }}'", "", "Did you mean 'name'?"),
    ],
)
def test_mistakes_are_told_at_their_place(project, mistakes, entry, place, words):
    [(found, message)] = mistakes(project(f"{{title: S, {entry}}}"))
    assert found.startswith(place)
    assert words in message


def test_the_book_prints_a_generator_with_its_markdown(project, printed):
    book = printed(project("{title: Strangers, roll: names, count: 6, unique: true}"), "rulebook")
    assert book.lacks("Strangers", "Ed the 4th", "Cy") == []
    assert "**" not in book


def test_roll_lists_many_results(cli, project):
    dice = cli("roll", "3d6", "--count", 50, "--seed", 4)
    assert len(dice.stdout.split("\n")) == 51
    assert dice.stdout == cli("roll", "3d6", "--count", 50, "--seed", 4).stdout
    assert int(dice.stdout.split()[0]) == dicepress.roll("3d6", seed=4).value
    assert sorted(json.loads(cli("roll", "d6", "--count", 6, "--unique", "--json").stdout)["values"]) == [
        1,
        2,
        3,
        4,
        5,
        6,
    ]
    folder = project(STRANGERS)
    afresh = cli("roll", "strangers", "--count", 3, "--seed", 1, "--project", folder).stdout.splitlines()
    values = dicepress.load(folder).generate("stranger()", count=3, seed=1)
    assert afresh == [f"{it['name']}, {it['trade']}" for it in values]


def test_roll_makes_a_page_and_replaces_no_file(cli, project, tmp_path):
    asked = "roll", "trades", "--count", 150, "--project", project(STRANGERS), "--seed", 3
    (out := tmp_path / "trades.pdf").write_text("mine")
    assert (cli(*asked, "--out", out).exit_code, out.read_text()) == (2, "mine")
    assert cli(*asked, "--out", out, "--force").exit_code == 0
    page = Printed(out)
    assert page.text.count("thief") == cli(*asked).stdout.count("thief") > 0
    assert page.lacks("Trades", "Seed 3", "150") == []
