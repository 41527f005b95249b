"""Themes, page sizes, covers and credits."""

import re

import pikepdf
import pytest

from dicepress import ContentError
from dicepress.problems import UsageError
from printed_files import MM, Printed

PROJECT = {"dicepress.yaml": "format: 1"}
RULES = "rules: {r: {title: Kicking, text: Kick the ball., brief: Kick.}}\n"


def game(keys="", title="G"):
    return f"format: 1\ntitle: {title}\n{keys}\n{RULES}"


def size_of(page):
    return round(page.width / MM), round(page.height / MM)


@pytest.mark.parametrize(
    ("page", "size"), [("A6", (105, 148)), ("6 x 9 in", (152, 229)), ("140x210mm", (140, 210)), ("Letter", (216, 279))]
)
def test_a_book_its_booklet_and_its_print_shop_file_follow_the_page(make_project, built, page, size):
    files = built(
        make_project({**PROJECT, "g/game.yaml": game(f"page: {page}")}), "g/rulebook", booklet=True, print_shop=True
    )
    book, booklet, shop = (Printed(files[f"g/rulebook{it}.pdf"]) for it in ("", "-booklet", "-print-shop"))
    assert size_of(book[0]) == size and book.narrowest_margin() > 4.5
    assert size_of(booklet[0]) == pytest.approx((2 * size[0], size[1]), abs=1)
    assert size_of(shop[0]) == (size[0] + 6, size[1] + 6)


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ("page: 6x9", "there is no page size '6x9'"),
        ("page: 6x9mm", "a page cannot be 6 × 9 mm"),
        ("theme: zien", "there is no theme 'zien'.*'zine'"),
        ("theme: ..", "there is no theme"),
        ("cover: front.jpg", "there is no file 'front.jpg'"),
    ],
)
def test_a_mistake_in_the_design_is_told_at_its_line(make_project, printed, cli, keys, message):
    with pytest.raises(ContentError, match=rf"game\.yaml:3:\d+: {message}") as raised:
        printed(folder := make_project({**PROJECT, "g/game.yaml": game(keys)}), "g/rulebook")
    assert cli("check", folder).stderr == f"{raised.value}\n"


def test_options_override_the_game(make_project, printed):
    folder = make_project({**PROJECT, "g/game.yaml": game("page: a6\ntheme: zine")})
    book = printed(folder, "g/rulebook", page="a5", theme="legible")
    assert size_of(book[0]) == (148, 210) and book[-1].text.endswith("Set in Atkinson Hyperlegible.")
    with pytest.raises(UsageError, match="There is no page size"):
        printed(folder, "g/rulebook", page="a55")


def test_a_compendium_has_one_page_size_and_theme_and_each_rulebook_its_own(make_project, printed):
    games = {"a/game.yaml": game("page: a6\ntheme: zine", "A"), "b/game.yaml": game("fonts: {text: Anton}", "B")}
    folder = make_project({"dicepress.yaml": "format: 1\npage: 6x9in", **games})
    compendium = printed(folder, "compendium")
    assert set(map(size_of, compendium)) == {(152, 229)}
    assert "Anton-Regular" in compendium.fonts() and "IBMPlexMono" not in " ".join(compendium.fonts())
    assert [size_of(printed(folder, f"{name}/rulebook")[0]) for name in "ab"] == [(105, 148), (152, 229)]


@pytest.mark.parametrize("name", ["rulebook", "referee-sheet"])
def test_the_zine_theme_has_no_tints(puddleball, printed, name):
    pdf = printed(puddleball, name, theme="zine").objects
    ink = b"\n".join(it.read_bytes() for it in pdf.objects if isinstance(it, pikepdf.Stream))
    colours = re.findall(rb"(?mi)^([\d. ]+) r?g$", ink)
    assert set(colours) == {b"0", b"1"}


def test_the_legible_theme_prints_every_kind_of_block(puddleball, printed):
    book = printed(puddleball, "rulebook", theme="legible")
    assert "Nobody may kick twice" in book and "Spectral" not in " ".join(book.fonts())


def test_a_theme_may_be_a_folder_with_a_page_colour_that_builds_on_another(make_project, built):
    theme = {
        "g/mine/theme.yaml": 'based_on: legible\npage_colour: "#f8f0e0"',
        "g/mine/base.css": '{% include "bundled/base.css" %} h2::after { content: " again" }',
    }
    files = built(make_project({**PROJECT, "g/game.yaml": game("theme: mine"), **theme}), "g/rulebook", print_shop=True)
    book = Printed(files["g/rulebook-print-shop.pdf"])
    assert "Kicking again" in book and "Set in Atkinson Hyperlegible." in book
    assert len(book) % 4 == 0 and {page.picture().getpixel((1, 1)) for page in book} == {(0xF8, 0xF0, 0xE0)}


def test_a_compendium_takes_no_one_games_cover(make_project, printed):
    cover = '<svg viewBox="0 0 7 10"><rect width="7" height="10" fill="#00f"/></svg>'
    files = {
        f"{name}/{file}": text
        for name in "ab"
        for file, text in (("game.yaml", game("cover: c.svg")), ("c.svg", cover))
    }
    folder = make_project(PROJECT | files)
    assert [(0, 0, 255) in printed(folder, it)[0].colours(1000) for it in ("a/rulebook", "compendium")] == [True, False]


def test_a_colour_for_the_body_covers_the_margins_too(typeset):
    assert typeset("<p>Text", css="body { background: #f8f0e0 }")[0].picture().getpixel((1, 1)) == (0xF8, 0xF0, 0xE0)


def test_a_book_with_an_author_has_none_of_our_dice(make_project, printed):
    def curves(keys):
        book = printed(make_project({**PROJECT, "g/game.yaml": game(keys)}), "g/rulebook")
        return book, sum(
            page.Contents.read_bytes().count(b" c\n") for page in book.objects.pages if "/Contents" in page
        )

    (_, with_dice), (book, without) = curves(""), curves("author: Ada Quill")
    assert with_dice > 100 and without == 0
    assert "ada quill" in book[0].text.casefold() and book.objects.docinfo.Author == "Ada Quill"


def test_sheets_and_handouts_carry_the_credit_and_rights(mudball, printed):
    folder = mudball(
        ("title:", f"author: Ada\ncredit: By the Mud Club.\nrights: {'Copy it freely. ' * 60}Amen.\ntitle:")
    )
    for name in ("referee-sheet", "handouts"):
        pdf = printed(folder, name)
        assert all("By Ada · By the Mud Club." in page and "Amen." in page for page in pdf)
        assert pdf.narrowest_margin() > 4.5
