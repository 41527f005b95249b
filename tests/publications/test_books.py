import re

import pytest
from PIL import ImageChops, ImageStat

from printed_files import MM, Printed

SETTINGS = {"usual": {}, "mono": {"paper": "letter", "mono": True}, "large": {"paper": "letter", "large": True}}
RULES = ["A side has 5 players", "Nobody may kick twice running.", "The kick goes 11 yards.", "60 yards", "Жора"]
OUTPUTS = {
    "compendium": RULES,
    "rulebook": RULES,
    "referee-sheet": ["2d6 yards; it needs 9.", "Hailstones", "60 yards", "Misses", "Away"],
    "roster": ["Village side", "Parish", "Score sheet", "Referee"],
    "teams": ["The Otters", "Nether Wallow", "Őrs Dvořák", "1,545"],
    "tables": ["Hailstones −2 2.8%", "Frogs", "By A. Author."],
    "tables-pocket": ["Hailstones", "Frogs"],
}


@pytest.mark.parametrize("settings", SETTINGS)
@pytest.mark.parametrize("name", OUTPUTS)
def test_every_output_holds_its_text_on_the_page(printed, puddleball, name, settings):
    made = printed(puddleball, name, **SETTINGS[settings])
    assert made.lacks(*OUTPUTS[name]) == []
    assert made.narrowest_margin() > 4


@pytest.mark.parametrize(("settings", "size"), [("usual", (148, 210)), ("mono", (140, 216)), ("large", (216, 279))])
def test_books_are_half_a_sheet_and_large_print_a_whole_one(printed, puddleball, settings, size):
    book = printed(puddleball, "rulebook", **SETTINGS[settings])
    assert {(round(page.width / MM), round(page.height / MM)) for page in book} == {size}


def test_large_print_has_no_small_text(printed, puddleball):
    assert printed(puddleball, "rulebook", **SETTINGS["large"]).smallest_letter() > 13.4


@pytest.mark.parametrize("name", OUTPUTS)
def test_mono_has_no_colour_and_little_ink(printed, puddleball, name):
    for page in printed(puddleball, name, **SETTINGS["mono"]):
        red, green, blue = page.picture(0.6).split()
        assert ImageChops.difference(red, blue).getbbox() is None
        assert ImageStat.Stat(green).mean[0] > 255 * 0.9


@pytest.mark.parametrize("settings", ["usual", "large"])
@pytest.mark.parametrize("name", ["rulebook", "compendium"])
def test_contents_references_and_index_give_the_pages_where_things_landed(printed, puddleball, name, settings):
    book = printed(puddleball, name, **SETTINGS[settings])
    contents, index = book.texts[1], book.page_with("Captain")
    for title in ("Before Play", "In Play", "Rulings"):
        assert re.search(rf"{title} (\d+)", contents)[1] == str(book.page_of(title, after=2))
    sides, mud = book.page_of("A side has"), book.page_of("Mud gives")
    assert sides < mud
    assert f"Read Mud (p. {mud}) first" in book
    assert f"(see Weather, p. {book.page_of('Hailstones')})" in book
    assert f"Captain {sides}, {mud} " in index
    assert f"Sides, the {sides} " in index
    assert f"Bladder {book.page_of('The ball.')} " in index


def test_bookmarks_follow_the_book(printed, puddleball):
    with printed(puddleball, "rulebook").objects.open_outline() as outline:
        assert [item.title for item in outline.root] == ["Contents", "Puddleball", "Index"]
        sections = [item.title for item in outline.root[1].children]
    assert sections[:4] == ["Before Play", "In Play", "Hard Going", "Rulings"]


def test_page_numbers_keep_to_the_outside_and_the_back_cover_is_on_the_left(printed, puddleball):
    book = printed(puddleball, "rulebook")
    assert len(book) % 2 == 0
    assert "Alegreya Sans" in book[-1]
    for number in range(2, book.page_of("Captain") + 1):
        page = book[number - 1]
        lowest = min(letter.box[1] for letter in page.letters())
        folio = [letter for letter in page.letters() if letter.box[1] < lowest + 3]
        assert "".join(letter.text for letter in folio) == str(number)
        assert (folio[0].box[0] > page.width / 2) == (number % 2 == 1)


def test_origins_are_marked_and_explained(printed, puddleball):
    book = printed(puddleball, "rulebook")
    assert book.lacks("mud host", "geese editor", "the trophy missing", "dogs count towards the side. r1") == []
    assert book.lacks("builds on: any d20 game", "a kick that scores: 5/18 (stated as 10/36)", "house") == ["house"]


def test_house_rules_are_marked_and_listed_with_the_odds_before_and_after(printed, puddleball):
    book = printed(puddleball, "rulebook", changes=["puddleball.kick=3d6"])
    assert book.lacks("A kick goes 3d6†", "Kick 2d6 3d6", "74%† was 28%", "Changed by a house rule") == []
    assert "was 27.8%" in book, "a line chart is followed by its figures"


def test_a_game_of_one_rule_prints_what_it_has(make_project, built):
    files = built(
        make_project({"game.yaml": "format: 1\nid: tag\ntitle: Tag\nrules: {a: {title: A, text: Run away.}}"})
    )
    pdfs = ["compendium.pdf", "tag/rulebook.pdf", "tag/referee-sheet.pdf"]
    assert list(files) == [*pdfs, "index.html", "tag/index.html"]
    assert all("Run away." in Printed(files[name]) for name in pdfs)
