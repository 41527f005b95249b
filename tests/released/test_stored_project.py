"""A project as version 0.1.0 stored it, with the words and figures that it printed. Never edit the project's files.

Pages may be laid out anew in any release, so nothing here depends on where a word stands.
"""

import re
from fractions import Fraction
from io import BytesIO
from pathlib import Path

import pikepdf
import pypdfium2
import pytest
import yaml
from fontTools.ttLib import TTFont

import dicepress

HERE = Path(__file__).parent
WORDS = {
    "compendium.pdf": [
        "Edited by Hester Quill", "Fenland Pastimes", "Sports for wet ground", "A race is 21† lengths",
        "An eel swims 2d4 lengths, 5.0 on average", "5 in the middle, from 2 to 8",
        "It darts 18.8% of the time, which is 3/16 or 1 in 5.3", "With a lower bar it darts 63%",
        "A dart need only meet the number", "three eels and a purse of 1,200", "Three stewards pay twice over",
        "a factor of 1.50, and bait gives +1", "number 010 and rings at 1:30", "Stalls never end 25.0% of the time",
        "A steward chalks {{ on the winning tub", "Nobody wades in after midnight", "silent about dead heats",
        "≤4 Weedy −1 16.7%", "5–10 Slack water 0 75.0%", "Flooded for d4 days", "Worm† 14 1", "Shrimp 35 2",
        "Silver swims 7 lengths", "Silver has made 9 lengths", "Bootlace has made 10 lengths", "Halfway at 10 of 21",
        "6 37.5% 62.5%", "8 6.3% 18.8%", "Unbaited 3/16 5.375", "Baited 3/8 6.750", "7 or more", "≈56%", "≈84%",
        "A lantern tempts an eel 37.5%† of the time", "Wisp swims 3 lengths", "The light lasts longer",
        "Herons are shooed away", "A dart must beat the number", "An eel darts: 3/16", "A young eel",
        "Collected by Osbert Reed", "Free to copy among friends", "Wriggling",
    ],
    "eel-racing/rulebook.pdf": ["Eel Racing", "It darts 18.8% of the time"],
    "eel-racing/referee-sheet.pdf": ["Every heat", "Swim 2d4 lengths, and dart on 7", "Nearside", "Lanterns"],
    "eel-racing/roster.pdf": ["Eel stable", "Parish", "Inches", "Snig 410 1", "Steward", "Lengths swum"],
    "eel-racing/teams.pdf": ["Lode Lashers", "Upware", "560", "Silver Snig 37 yes Worm 18 410", "Żmija", "820"],
    "eel-racing/tables.pdf": ["Bells underwater", "A smoked ham 83.3%", "A punt 16.7%"],
    "eel-racing/tables-pocket.pdf": ["Bells underwater", "Weedy"],
    "eel-racing/handouts.pdf": [
        "A race at the fair", "Parson’s Eel v Miller’s Eel", "Coaxing: whistle", "Rival nobbled: no",
        "The prize is A smoked ham", "It ends 21 to 18", "A crowd of 40 cheers", "Tick one off for each heat",
        "9 lengths 3 lengths 5 lengths", "The posts", "Of either eel",
    ],
    "tables.pdf": ["Marsh lights"],
    "fanzine-7.pdf": [
        "The Slippery Gazette", "News from under the water", "Lammas", "How to tickle", "Cold hands win races",
        "Maud Osier", "A tickled eel darts 37.5% of the time", "Measured in still water", "A steady hand",
        "Thumb Sulking", "Patience beats bait", "A tub at dawn", "The sluice gate", "Champions three fairs running",
        "All 21† lengths of it", "The banks were crowded by noon", "Coaxing: tickle", "It ends 21 to 19",
        "Swim 2d4 lengths, and dart on 7", "a tub that holds water", "Ida Sedge", "Next issue, leeches", "42",
    ],
    "fanzine-7-booklet.pdf": ["How to tickle", "Next issue, leeches"],
    "test-sheet-booklet.pdf": ["100 mm"],
}  # fmt: skip


@pytest.fixture(scope="module")
def project(copy_stored, tmp_path_factory):
    return copy_stored(tmp_path_factory.mktemp("stored")) / "fenland"


@pytest.fixture(scope="module")
def built(project):
    """The files that a full build wrote, by name."""
    out = project / "build"
    return {path.relative_to(out).as_posix(): path for path in dicepress.load(project).build(out)}


def squeezed(text):
    """Without white space or hyphens, which depend on where lines break. PDFium reads a hyphen there as U+FFFE."""
    return re.sub(r"[\s\-\u2010\xad\x02\ufffe]", "", text).casefold()


def words_in(path):
    if path.suffix == ".html":
        return squeezed(path.read_text("utf-8"))
    pages = pypdfium2.PdfDocument(path.read_bytes())
    return squeezed("".join(page.get_textpage().get_text_range() for page in pages))


def colours_in(path):
    with pikepdf.open(path) as pdf:
        forms = [it for it in pdf.objects if isinstance(it, pikepdf.Stream) and it.get("/Subtype") == "/Form"]
        painted = [step for it in (*pdf.pages, *forms) for step in pikepdf.parse_content_stream(it, "rg RG g G")]
        return {"#" + "".join(f"{round(part * 255):02x}" for part in [*step.operands] * 3)[:6] for step in painted}


def has_key(tree, path):
    """Whether a path such as `rules.*.title` leads anywhere in some YAML."""
    if not path:
        return True
    if path[0] == "*":
        return any(has_key(entry, path[1:]) for entry in (tree.values() if isinstance(tree, dict) else tree))
    return isinstance(tree, dict) and path[0] in tree and has_key(tree[path[0]], path[1:])


def test_the_project_uses_every_key_of_format_1():
    patterns = {
        "manifest": ["dicepress.yaml"],
        "game": ["eel-racing/*.yaml"],
        "addition": ["house-rules/*.yaml", "teams/*.yaml"],
        "fanzine": ["fanzines/*/*.yaml"],
    }
    trees = [
        {kind: yaml.load(path.read_text("utf-8"), yaml.BaseLoader)}
        for kind in patterns
        for pattern in patterns[kind]
        for path in (HERE / "fenland").glob(pattern)
    ]
    keys = (HERE / "keys.txt").read_text("utf-8").split()
    assert len(keys) == 232
    assert [key for key in keys if not any(has_key(tree, key.split(".")) for tree in trees)] == []


@pytest.mark.parametrize("name", ["fenland", "tollgate"])
def test_it_has_no_mistakes(project, name, cli):
    ran = cli("check", project.parent / name)
    assert ran.exit_code == 0, ran.stderr


def test_its_odds_and_simulations_are_the_same(project):
    games = dicepress.load(project)
    assert games.odds("dart(1)").chance() == Fraction(3, 8)
    assert games.odds("swim()").mean() == Fraction(43, 8)
    assert games.roll("swim()", dice=[4, 4]).value == 10
    winners = games.simulate("eel-racing", 200, seed=3)["winners"]
    assert {row["winner"]: row["wins"] for row in winners} == {"home": 96, "away": 94, "draw": 10}


def test_a_build_writes_the_same_files(built):
    assert set(built) >= {*WORDS, "index.html", "eel-racing/index.html"}


@pytest.mark.parametrize("name", WORDS)
def test_the_same_words_and_figures_are_printed(built, name):
    printed = words_in(built[name])
    assert [words for words in WORDS[name] if squeezed(words) not in printed] == []


def test_what_was_kept_off_the_page_stays_off(built):
    assert squeezed("Unprinted remark") not in words_in(built["fanzine-7.pdf"])
    assert squeezed("Licence") not in words_in(built["eel-racing/teams.pdf"])


def test_the_fanzine_has_its_pictures_and_its_own_font(built):
    with pikepdf.open(built["fanzine-7.pdf"]) as pdf:
        parts = [it for it in pdf.objects if isinstance(it, pikepdf.Stream | pikepdf.Dictionary)]
        pictures = {round(it.Width / it.Height, 2) for it in parts if it.get("/Subtype") == "/Image"}
        # The project's font is a medium weight, which no bundled style uses.
        weights = {
            TTFont(BytesIO(it.FontFile2.read_bytes()))["OS/2"].usWeightClass for it in parts if "/FontFile2" in it
        }
    assert round(160 / 90, 2) in pictures and len(pictures) == 2
    assert 500 in weights


@pytest.mark.parametrize(
    ("template", "name", "words"),
    [
        ("cover.html", "compendium.pdf", "Dykeside"),
        ("back-cover.html", "compendium.pdf", "Printed at the Pumphouse"),
        ("opener.html", "compendium.pdf", "Wellingtons advised"),
        ("chart.svg", "compendium.pdf", "Plumbed"),
        ("pocket-cover.html", "eel-racing/tables-pocket.pdf", "Waistcoat tables"),
        ("masthead.html", "eel-racing/referee-sheet.pdf", "(Guild)"),
        ("front-page.html", "index.html", "Read it in the punt"),
        ("reading-edition.html", "eel-racing/index.html", "Back upstream"),
        ("reading-edition.css", "eel-racing/index.html", "max-width: 41rem"),
    ],
)
def test_an_edited_copy_of_a_template_is_used(project, built, template, name, words):
    assert squeezed(words) in words_in_template(project, template)
    assert squeezed(words) in words_in(built[name])


@pytest.mark.parametrize(
    ("template", "name", "colour"),
    [
        ("accent.css", "compendium.pdf", "#123456"),
        ("part.html", "compendium.pdf", "#0a0b0c"),
        ("base.css", "compendium.pdf", "#110022"),
        ("book.css", "compendium.pdf", "#220033"),
        ("booklet.css", "eel-racing/tables.pdf", "#330044"),
        ("sheet.css", "eel-racing/referee-sheet.pdf", "#440055"),
        ("handout.css", "eel-racing/handouts.pdf", "#550066"),
        ("zine.css", "fanzine-7.pdf", "#660077"),
    ],
)
def test_an_added_style_is_used(project, built, template, name, colour):
    assert colour in words_in_template(project, template)
    in_one_ink = {"#0a0b0c": "#0b0b0b"}
    assert in_one_ink.get(colour, colour) in colours_in(built[name])


def words_in_template(project, template):
    return squeezed((project / "templates" / template).read_text("utf-8"))
