import re

import pikepdf
import pytest
from PIL import ImageChops, ImageStat

from dicepress.documents import catalogue
from dicepress.documents.plan import Settings
from dicepress.resolved import ResolvedProject, open_project

SETTINGS = [{}, {"paper": "letter", "mono": True}, {"paper": "letter", "large": True}]
RULES = ["A side has 5 players", "Nobody may kick twice running.", "The kick goes 11 yards.", "60 yards", "Жора"]
OUTPUTS = {
    "compendium": RULES,
    "rulebook": RULES,
    "referee-sheet": ["2d6 yards; it needs 9.", "Hailstones", "60 yards", "Misses", "Away"],
    "roster": ["Village side", "Parish", "Score sheet", "Referee"],
    "teams": ["The Otters", "Nether Wallow", "Őrs Dvořák", "1,545"],
    "tables": ["Hailstones −2 2.8%", "Frogs 25.0%", "By A. Author."],
    "tables-pocket": ["Hailstones", "Frogs"],
}


@pytest.mark.parametrize("settings", SETTINGS, ids=str)
@pytest.mark.parametrize("name", OUTPUTS)
def test_every_output_holds_its_text_on_the_page(printed, puddleball, name, settings):
    made = printed(puddleball, name, **settings)
    assert [words for words in OUTPUTS[name] if words.casefold() not in made.text.casefold()] == []
    assert {inside for _, inside in made.letters()} == {True}


@pytest.mark.parametrize(
    ("settings", "millimetres"), [({}, (148, 210)), (SETTINGS[1], (140, 216)), (SETTINGS[2], (216, 279))]
)
def test_books_are_half_a_sheet_and_large_print_a_whole_one(printed, puddleball, settings, millimetres):
    book = printed(puddleball, "rulebook", **settings)
    assert {tuple(round(side * 25.4 / 72) for side in page.get_size()) for page in book.pdf} == {millimetres}


def test_large_print_has_no_small_text(printed, puddleball):
    assert min(size for size, _ in printed(puddleball, "rulebook", **SETTINGS[2]).letters()) > 13.4


@pytest.mark.parametrize("name", OUTPUTS)
def test_mono_has_no_colour_and_little_ink(printed, puddleball, name):
    for page in printed(puddleball, name, **SETTINGS[1]).pdf:
        red, green, blue = page.render(0.6).to_pil().convert("RGB").split()
        assert ImageChops.difference(red, blue).getbbox() is None
        assert ImageStat.Stat(green).mean[0] > 255 * 0.9


@pytest.mark.parametrize("settings", SETTINGS[::2], ids=str)
@pytest.mark.parametrize("name", ["rulebook", "compendium"])
def test_contents_references_and_index_give_the_pages_where_things_landed(printed, puddleball, name, settings):
    book = printed(puddleball, name, **settings)
    contents, index = book.pages[1], book.pages[book.page_of("Captain") - 1]
    for title, opening in [("Before Play", "A side has"), ("In Play", "A kick goes"), ("Rulings", "May dogs play?")]:
        assert re.search(rf"{title} (\d+)", contents)[1] == str(book.page_of(opening))
    sides, mud = book.page_of("A side has"), book.page_of("Mud gives")
    assert sides < mud
    assert f"Read Mud (p. {mud}) first" in book.text
    assert f"(see Weather, p. {book.page_of('Hailstones')})" in book.text
    assert f"Captain {sides}, {mud} " in index
    assert f"Sides, the {sides} " in index
    assert f"Bladder {book.page_of('The ball.')} " in index


def test_bookmarks_follow_the_book(printed, puddleball):
    with pikepdf.open(printed(puddleball, "rulebook").path) as pdf, pdf.open_outline() as outline:
        assert [item.title for item in outline.root] == ["Contents", "Puddleball", "Index"]
        assert [item.title for item in outline.root[1].children][:4] == [
            "Before Play",
            "In Play",
            "Hard Going",
            "Rulings",
        ]


def test_origins_are_marked_and_explained(printed, puddleball):
    text = printed(puddleball, "rulebook").text.casefold()
    for marked in ["mud host", "geese editor", "the trophy missing", "dogs count towards the side. r1"]:
        assert marked in text
    assert "builds on: any d20 game" in text
    assert "a kick that scores 10/36 5/18" in text
    assert "house" not in text


def test_house_rules_are_marked_and_listed_with_the_odds_before_and_after(printed, puddleball):
    text = printed(puddleball, "rulebook", ["puddleball.kick=3d6"]).text
    assert "A kick goes 3d6†" in text
    assert "Kick 2d6 3d6" in text
    assert re.search(r"74%† was 28%", text)
    assert "was 27.8%" in text, "a line chart is followed by its figures"
    assert "Changed by a house rule" in text


def test_a_chapter_is_the_same_in_the_rulebook_and_the_compendium(planned, puddleball):
    rulebook, compendium = (
        {part.html for part in planned(puddleball)[name]().parts} for name in ("rulebook", "compendium")
    )
    chapter = {html for html in rulebook if isinstance(html, str) and "<section id=" in html}
    assert chapter
    assert chapter <= compendium


def test_a_game_of_one_rule_prints_what_it_has(make_project, printed):
    folder = make_project(
        {"game.yaml": "format: 1\nid: tag\ntitle: Tag\nrules:\n  run: {title: Running, text: Run away.}"}
    )
    names = catalogue(ResolvedProject(open_project(folder)), Settings())
    assert list(names) == ["compendium", "tag/rulebook", "tag/referee-sheet"]
    for name in ("compendium", "rulebook", "referee-sheet"):
        assert "Run away." in printed(folder, name).text
