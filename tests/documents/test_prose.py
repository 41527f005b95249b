import re
from html import unescape

import pytest
from PIL import Image

from dicepress.documents.compositor import Compositor
from dicepress.documents.page import book_page
from dicepress.documents.plan import Settings
from dicepress.evaluation.records import Cited, Prose
from dicepress.problems import ContentError, Place
from dicepress.resolved import open_project

MEASURE = book_page(Settings()).measure


@pytest.fixture(scope="module")
def compositor(puddleball):
    return Compositor(open_project(puddleball), Settings())


def shown(html):
    return unescape(re.sub("<[^>]*>", "", str(html)))


def test_marks_carry_across_emphasis_and_citations(compositor):
    prose = Prose(('"**Go**" for ', Cited("2"), "-", Cited("4"), " at -", Cited("1"), ", *Ada*'s way"))
    assert shown(compositor.prose(prose, MEASURE)) == "“Go” for 2–4 at −1, Ada’s way"


@pytest.mark.parametrize(
    "typed",
    ["<script>alert(1)</script>", "<div>\nx\n</div>", "a <img src=x onerror=y> b"],
)
def test_html_stays_text(compositor, typed):
    for html in (compositor.prose(Prose((typed,)), MEASURE), compositor.inline(Prose((typed,)))):
        assert set(re.findall(r"<(\w+|!)", html)) <= {"p"}
        assert shown(html) == typed


def test_a_cited_name_is_not_markdown(compositor):
    assert compositor.inline(Prose((Cited("*<b>* [a](http://b)"),))) == "*&lt;b&gt;* [a](http://b)"


@pytest.mark.parametrize("typed", ["1. Run", "# 3", "> 5", "+ 1", "* note", "`a < b`"])
def test_a_cell_is_never_a_list_or_heading(compositor, typed):
    assert shown(compositor.inline(Prose((typed,)))) == typed.strip("`")


@pytest.mark.parametrize(
    ("address", "linked"),
    [
        ("https://example.org/a?b=1&c=2", True),
        ("mailto:a@example.org", True),
        ("javascript:alert(1)", False),
        ("file:///x", False),
        ("#a", False),
        ("../a.html", False),
    ],
)
def test_only_web_and_mail_addresses_are_links(compositor, address, linked):
    html = compositor.prose(Prose((f"[here]({address})",)), MEASURE)
    assert shown(html) == "here"
    assert list(map(unescape, re.findall('href="([^"]*)"', html))) == [address] * linked


def test_a_table_row_with_a_cell_too_many_is_refused(compositor):
    assert shown(compositor.prose(Prose(("| | b |\n|-|-|\n| 1 | 2 |",)), MEASURE)) == "b12"
    with pytest.raises(ContentError, match=r"the row '1 \| 2 \| 3' has more cells"):
        compositor.prose(Prose(("a | b\n--|--\n1 | 2 | 3",)), MEASURE)


def test_only_the_projects_own_pictures_are_shown(compositor):
    with pytest.raises(ContentError, match=r"a.md:3:1: the picture 'elsewhere.png' is not in the project"):
        compositor.prose(Prose(("![x](elsewhere.png)",), Place("a.md", 3, 1)), MEASURE)


def test_a_scan_in_sixteen_bits_keeps_its_grey(game_with, printed):
    folder = game_with({"more.yaml": "rules: {pond: {title: Pond, text: '![A scan](scan.png)'}}"})
    Image.new("I;16", (600, 300), 100 * 256).save(folder / "scan.png")
    book = printed(folder, "rulebook")
    assert book.pdf[book.page_of("A scan") - 1].render(0.5).to_pil().convert("L").histogram()[100] > 1500


def test_a_pale_accent_is_deepened(compositor):
    assert (compositor.ink("#1f4e79"), compositor.ink("#ffff00")) == ("#1f4e79", "#989800")


@pytest.mark.parametrize("mono", [False, True])
def test_a_picture_is_printed_with_its_caption_and_is_grey_in_mono(game_with, printed, mono):
    folder = game_with({"more.yaml": "rules: {pond: {title: Pond, text: '![The pond at dusk](pond.png)'}}"})
    Image.new("RGB", (600, 300), (255, 0, 0)).save(folder / "pond.png")
    book = printed(folder, "rulebook", mono=mono)
    page = book.pdf[book.page_of("The pond at dusk") - 1].render(0.5).to_pil().convert("RGB")
    colours = {colour for count, colour in page.getcolors(100_000) if count > 1500}
    assert ((76, 76, 76) if mono else (255, 0, 0)) in colours
