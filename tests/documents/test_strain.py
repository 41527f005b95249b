"""Content far larger or odder than the pages were designed for."""

import re

import pytest

from dicepress.blocks.table import Row, Table
from dicepress.documents.compositor import Compositor
from dicepress.documents.flow import Flow
from dicepress.documents.page import book_page
from dicepress.documents.plan import Settings
from dicepress.evaluation.records import Prose
from dicepress.problems import ContentError, Place
from dicepress.resolved import open_project

LARGE = {"paper": "letter", "large": True}


def with_table(rows):
    table = "".join(f"      - {row}\n" for row in rows)
    book = "book: [{title: Long, show: [long]}]\n"
    return {"game.yaml": f"format: 1\ntitle: Strain\n{book}tables:\n  long:\n    title: Long\n    rows:\n{table}"}


def flow_of(project, rows):
    rows = tuple(Row(str(n), (Prose((f"item{n}x",)),), Place()) for n in range(rows))
    flow = Flow(Compositor(project, Settings()), book_page(Settings()))
    flow.add([Table(game="", id="long", title="Long", where=Place(), die="", key="No", columns=("Item",), rows=rows)])
    return flow


def test_each_row_is_placed_once_and_in_order_at_every_length(puddleball):
    project = open_project(puddleball)
    for rows in range(1, 301):
        flow = flow_of(project, rows)
        leaves = flow.leaves()
        assert re.findall(r"item(\d+)x", "".join("".join(it.html) for it in leaves)) == list(map(str, range(rows)))
        assert max(leaf.used for leaf in leaves) <= flow.measure.height


@pytest.mark.parametrize(("rows", "settings"), [(1, {}), (2, {}), (33, {}), (67, LARGE), (150, {}), (300, {})], ids=str)
def test_a_growing_table_is_printed_whole(make_project, printed, rows, settings):
    folder = make_project(with_table(f"item{n}x{' with some more words' * (n % 3)}" for n in range(rows)))
    book = printed(folder, "rulebook", **settings)
    assert re.findall(r"item(\d+)x", book.text) == list(map(str, range(rows)))
    assert {inside for _, inside in book.letters()} == {True}
    assert ("Long, continued" in book.text) == (rows > 2)


def test_ten_thousand_rows_make_many_small_parts(puddleball):
    rows = [body.count("<tr") for body in flow_of(open_project(puddleball), 10_000).bodies()]
    assert sum(rows) > 10_000
    assert max(rows) < 400


def test_a_pocket_book_says_what_it_leaves_out(game_with, printed):
    folder = game_with({"long.yaml": f"tables: {{long: {{title: Long, rows: {[f'item{n}' for n in range(390)]}}}}}"})
    pocket = printed(folder, "tables-pocket", large=True)
    assert len(pocket.pages) == 1
    assert "2 of the 3 tables" in pocket.text
    assert "item" not in pocket.text


@pytest.mark.parametrize("name", ["rulebook", "tables"])
def test_a_cell_taller_than_a_page_runs_on(make_project, printed, name):
    words = [f"word{n}x" for n in range(1300)]
    book = printed(make_project(with_table(["Before", " ".join(words), "Afterwards"])), name)
    assert re.findall(r"word\d+x", book.text) == words
    assert book.page_of("word0x") < book.page_of("word1299x") <= book.page_of("Afterwards")


def test_a_paragraph_longer_than_a_page_runs_on(make_project, printed):
    words = [f"word{n}x" for n in range(1800)]
    text = f"{' '.join(words[:700])} *{' '.join(words[700:])}*"
    folder = make_project({"game.yaml": f"format: 1\ntitle: Long\nrules: {{a: {{title: A, text: {text}}}}}"})
    assert re.findall(r"word\d+x", printed(folder, "rulebook").text) == words


@pytest.mark.parametrize("name", ["rulebook", "referee-sheet", "tables", "tables-pocket", "teams"])
def test_long_unbroken_words_stay_on_the_page(game_with, puddleball, printed, name):
    word, game = "Llanfair" + "pwllgwyngyll" * 9, (puddleball / "game.yaml").read_text(encoding="utf-8")
    for old in ("title: Puddleball", "title: Weather", "title: In Play", "title: Kicking", "name: The Otters"):
        game = game.replace(old, f"{old.split()[0]} {word}")
    for old in ("Hailstones", "Жора", "Nether Wallow", "Sky", "Bladder", "Captain"):
        game = game.replace(old, word)
    made = printed(game_with({"game.yaml": game.replace("**A kick**", f"**{word}**")}), name)
    assert word in made.text.replace(" ", "")
    assert {inside for _, inside in made.letters()} == {True}


def test_a_character_that_no_font_has_is_an_error_at_its_line(make_project, printed):
    with pytest.raises(ContentError, match=r"game.yaml:9:\d+: .*龍"):
        printed(make_project(with_table(["Жора", "龍"])), "tables")
