import re
from html import unescape

import pytest
from PIL import Image

from dicepress.evaluation.records import Cited, Prose
from dicepress.problems import ContentError, Place


def shown(html):
    return unescape(re.sub("<[^>]*>", "", str(html)))


def test_marks_carry_across_emphasis_and_citations(renderer):
    prose = Prose(('"**Go**" for ', Cited("2"), "-", Cited("4"), " at -", Cited("1"), ", *Ada*'s way"))
    assert shown(renderer.prose(prose)) == "“Go” for 2–4 at −1, Ada’s way"


@pytest.mark.parametrize(
    "typed",
    ["<script>alert(1)</script>", "<div>\nx\n</div>", "a <img src=x onerror=y> b"],
)
def test_html_stays_text(renderer, typed):
    for html in (renderer.prose(Prose((typed,))), renderer.inline(Prose((typed,)))):
        assert set(re.findall(r"<(\w+|!)", html)) <= {"p"}
        assert shown(html) == typed


def test_a_cited_name_is_not_markdown(renderer):
    assert renderer.inline(Prose((Cited("*<b>* [a](http://b)"),))) == "*&lt;b&gt;* [a](http://b)"


@pytest.mark.parametrize("typed", ["1. Run", "# 3", "> 5", "+ 1", "* note", "`a < b`"])
def test_a_cell_is_never_a_list_or_heading(renderer, typed):
    assert shown(renderer.inline(Prose((typed,)))) == typed.strip("`")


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
def test_only_web_and_mail_addresses_are_links(renderer, address, linked):
    html = renderer.prose(Prose((f"[here]({address})",)))
    assert shown(html) == "here"
    assert list(map(unescape, re.findall('href="([^"]*)"', html))) == [address] * linked


def test_a_table_row_with_a_cell_too_many_is_refused(renderer):
    assert shown(renderer.prose(Prose(("| | b |\n|-|-|\n| 1 | 2 |",)))) == "b12"
    with pytest.raises(ContentError, match=r"the row '1 \| 2 \| 3' has more cells"):
        renderer.prose(Prose(("a | b\n--|--\n1 | 2 | 3",)))


def test_only_the_projects_own_pictures_are_shown(renderer):
    with pytest.raises(ContentError, match=r"a.md:3:1: the picture 'elsewhere.png' is not in the project"):
        renderer.prose(Prose(("![x](elsewhere.png)",), Place("a.md", 3, 1)))


def test_a_scan_in_sixteen_bits_keeps_its_grey(puddleball_with, printed):
    folder = puddleball_with({"more.yaml": "rules: {pond: {title: Pond, text: '![A scan](scan.png)'}}"})
    Image.new("I;16", (600, 300), 100 * 256).save(folder / "scan.png")
    assert (100, 100, 100) in printed(folder, "rulebook").page_with("A scan").colours(least=6000)


def test_a_pale_accent_is_deepened(renderer):
    assert (renderer.look.ink("#1f4e79"), renderer.look.ink("#ffff00")) == ("#1f4e79", "#989800")


@pytest.mark.parametrize("mono", [False, True])
def test_a_picture_is_printed_with_its_caption_and_is_grey_in_mono(puddleball_with, printed, mono):
    folder = puddleball_with({"more.yaml": "rules: {pond: {title: Pond, text: '![The pond at dusk](pond.png)'}}"})
    Image.new("RGB", (600, 300), (255, 0, 0)).save(folder / "pond.png")
    colours = printed(folder, "rulebook", mono=mono).page_with("The pond at dusk").colours(least=6000)
    assert ((76, 76, 76) if mono else (255, 0, 0)) in colours
