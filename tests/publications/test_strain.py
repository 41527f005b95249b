"""Content far larger or odder than the pages were designed for."""

import json
import re

import pytest

from dicepress import ContentError

LARGE = {"paper": "letter", "large": True}


def with_table(rows):
    table = "".join(f"      - {row}\n" for row in rows)
    book = "book: [{title: Long, show: [long]}]\n"
    return {"game.yaml": f"format: 1\ntitle: Strain\n{book}tables:\n  long:\n    title: Long\n    rows:\n{table}"}


@pytest.mark.parametrize(("rows", "settings"), [(1, {}), (2, {}), (33, {}), (67, LARGE), (150, {}), (300, {})], ids=str)
def test_a_growing_table_is_printed_whole(make_project, printed, rows, settings):
    folder = make_project(with_table(f"item{n}x{' with some more words' * (n % 3)}" for n in range(rows)))
    book = printed(folder, "rulebook", **settings)
    assert re.findall(r"item(\d+)x", book.text) == list(map(str, range(rows)))
    assert book.narrowest_margin() > 4
    pages = [page for page in book if "item" in page]
    assert all("Long, continued" in page for page in pages[1:])
    assert rows < 150 or len(pages) > 1


def test_a_pocket_book_says_what_it_leaves_out(puddleball_with, printed):
    folder = puddleball_with(
        {"long.yaml": f"tables: {{long: {{title: Long, rows: {[f'item{n}' for n in range(390)]}}}}}"}
    )
    pocket = printed(folder, "tables-pocket", large=True)
    assert len(pocket) == 1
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
def test_long_unbroken_words_stay_on_the_page(puddleball_with, puddleball, printed, name):
    word, game = "Llanfair" + "pwllgwyngyll" * 9, (puddleball / "game.yaml").read_text(encoding="utf-8")
    for old in ("title: Puddleball", "title: Weather", "title: In Play", "title: Kicking", "name: The Otters"):
        game = game.replace(old, f"{old.split()[0]} {word}")
    for old in ("Hailstones", "Жора", "Nether Wallow", "Sky", "Bladder", "Captain"):
        game = game.replace(old, word)
    made = printed(puddleball_with({"game.yaml": game.replace("**A kick**", f"**{word}**")}), name)
    assert word in made.text.replace(" ", "")
    assert made.narrowest_margin() > 4


def test_a_character_that_no_font_has_is_an_error_at_its_line(make_project, printed):
    with pytest.raises(ContentError, match=r"game.yaml:9:\d+: .*龍"):
        printed(make_project(with_table(["Жора", "龍"])), "tables")


def test_a_very_long_table_is_set_in_lengths_and_loses_no_row(make_project, printed):
    book = printed(make_project(with_table(f"item{n}x" for n in range(1100))), "rulebook")
    assert sorted(map(int, re.findall(r"item(\d+)x", book.text))) == list(range(1100))  # Its rows are folded.
    assert "continued, continued" not in book.text


def with_rule(text):
    return {"game.yaml": json.dumps({"format": 1, "title": "Strain", "rules": {"r": {"title": "Long", "text": text}}})}


def test_very_long_prose_and_its_tables_are_set_in_lengths(make_project, printed):
    paragraphs = "".join(f"item{n}x\n\n" for n in range(250))
    rows = "".join(f"| item{n}x | a |\n" for n in range(250, 800))
    book = printed(make_project(with_rule(f"{paragraphs}| One | Two |\n|---|---|\n{rows}")), "rulebook")
    assert re.findall(r"item(\d+)x", book.text) == list(map(str, range(800)))


def test_a_list_too_long_to_lay_out_is_refused_at_its_rule(make_project, printed):
    with pytest.raises(ContentError, match=r"game.yaml:1:\d+: in rule 'r', there is too much to lay out"):
        printed(make_project(with_rule("- a\n" * 14_000)), "rulebook")
