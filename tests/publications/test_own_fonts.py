"""Fanzines and games in fonts of their own."""

from io import BytesIO

import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib.tables.TupleVariation import TupleVariation

from dicepress import ContentError


def font(letters, blank="", variable=False, licence=0, family="Bars"):
    """Every letter is an upright bar. In a variable font, it is three times as thick in bold."""
    glyphs = {".notdef": TTGlyphPen(None).glyph()}
    for letter in letters + blank + " ":
        pen = TTGlyphPen(None)
        if letter in letters:
            pen.moveTo((100, 0))
            for corner in ((100, 700), (250, 700), (250, 0)):
                pen.lineTo(corner)
            pen.closePath()
        glyphs[f"u{ord(letter):04X}"] = pen.glyph()
    builder = FontBuilder(1000)
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap({int(name[1:], 16): name for name in list(glyphs)[1:]})
    builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics(dict.fromkeys(glyphs, (650, 100)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": family, "styleName": "Regular", "psName": family.replace(" ", "")})
    builder.setupOS2(fsType=licence, usWinAscent=800, usWinDescent=200)
    builder.setupPost()
    if variable:
        builder.setupFvar([("wght", 400, 400, 700, "Weight")], [])
        thicker = TupleVariation({"wght": (0, 1, 1)}, [(0, 0), (0, 0), (300, 0), (300, 0), *[(0, 0)] * 4])
        builder.setupGvar({f"u{ord(letter):04X}": [thicker] for letter in letters})
    builder.save(saved := BytesIO())
    return saved.getvalue()


@pytest.fixture
def project(make_project):
    def make(text, *fonts, purpose="text"):
        files = {f"{number}.ttf": data for number, data in enumerate(fonts)}
        issue = f"masthead: Mud\nnumber: 1\nfonts: {{{purpose}: {list(files)}}}\narticles: [{{file: a.md}}]"
        files |= {"1.yaml": issue, "a.md": f"# News\n\nTo start.\n\n{text}"}
        game = {"dicepress.yaml": "format: 1", "g/game.yaml": "format: 1\ntitle: G"}
        return make_project(game | {f"fanzines/{name}": content for name, content in files.items()})

    return make


def share_of_ink(page, words):
    left, bottom, right, top = box = page.box(words)
    return page.ink(box) / (right - left) / (top - bottom)


@pytest.mark.parametrize("order", [1, -1])
def test_of_two_regular_fonts_each_supplies_the_letters_that_the_other_lacks(project, printed, order):
    zine = printed(project("HHH ЖЖЖ", *[font("H"), font("ЩЖ")][::order]), "fanzine-1")
    assert zine.fonts().count("Bars") == 2
    page = zine.page_with("HHH")
    assert share_of_ink(page, "ЖЖЖ") == pytest.approx(share_of_ink(page, "HHH"), rel=0.3)
    assert page.ink(page.box("ЖЖЖ"), zine.by_poppler(zine.page_of("HHH"))) > 10


def test_a_variable_font_is_bold_where_the_text_is(project, printed):
    page = printed(project("HHH **KKK**", font("HK", variable=True)), "fanzine-1").page_with("HHH")
    assert share_of_ink(page, "KKK") / share_of_ink(page, "HHH") == pytest.approx(3, rel=0.25)


@pytest.mark.parametrize("purpose", ["text", "headings"])
@pytest.mark.parametrize("licence", [0x2, 0x200])
def test_a_font_that_forbids_embedding_is_refused(project, printed, cli, purpose, licence):
    folder = project("HHH", font("H", licence=licence), purpose=purpose)
    with pytest.raises(ContentError, match=r"0\.ttf: this font's maker forbids") as raised:
        printed(folder, "fanzine-1")
    assert cli("check", folder).stderr == f"{raised.value}\n"


@pytest.mark.parametrize("licence", [0x4, 0x8])
def test_a_font_that_may_be_embedded_for_print_is_used(project, printed, licence):
    assert "Bars" in printed(project("HHH", font("H", licence=licence)), "fanzine-1").fonts()


def test_a_letter_whose_glyph_is_blank_is_a_mistake_at_its_line(project, printed):
    with pytest.raises(ContentError, match=r"a\.md:5:5: no font has the character 'Ж'"):
        printed(project("HHH ЖЖЖ", font("H", blank="Ж")), "fanzine-1")


@pytest.fixture
def game(make_project):
    def make(fonts, **files):
        rules = "rules: {r: {title: R, text: HHH 日本語}}\ntables: {t: {title: T, die: d2, rows: {1: 日本, 2: H}}}"
        text = f"format: 1\ntitle: G\nfonts: {fonts}\nbook: [{{title: S, show: [r, t]}}]\n{rules}"
        return make_project({"game.yaml": text, **{f"{name}.ttf": data for name, data in files.items()}})

    return make


@pytest.mark.parametrize("fonts", ["{text: a.ttf}", "{text: [a.ttf, Spectral]}", "{fallback: a.ttf}"])
def test_a_font_for_another_script_leaves_latin_text_alone(game, printed, fonts):
    book = printed(game(fonts, a=font("H日本語", family="Kanji")), "rulebook")
    page = book.page_with("HHH")
    assert "日本語" in page and "Kanji" in book.fonts() and "Set in Spectral and Alegreya Sans." in book[-1]
    left, _, right, _ = page.box("HHH")
    assert (right - left) / 27 > 0.72  # The bars are 0.65 em wide.


def test_a_games_own_font_sets_its_text_and_is_named_once(game, printed):
    fonts = "{text: b.ttf, headings: b.ttf, sans: b.ttf, fallback: a.ttf}"
    book = printed(game(fonts, a=font("H日本語", family="Kanji"), b=font("H")), "rulebook")
    left, _, right, _ = book.page_with("HHH").box("HHH")
    assert (right - left) / 27 == pytest.approx(0.65, abs=0.02)
    assert "Set in Bars." in book[-1]


def test_an_unknown_font_is_a_mistake_at_its_line(game, cli):
    assert "game.yaml:3:19: the font 'Comic Sans' does not come" in cli("check", game("{headings: Comic Sans}")).stderr


def test_a_template_brings_a_font_by_its_files_name(make_project, printed):
    css = '@font-face { font-family: Mine; src: url("bars.ttf") }\np { font-family: Mine }'
    files = {"game.yaml": "format: 1\ntitle: G\nrules: {r: {title: R, text: HHH}}", "templates/bars.ttf": font("H")}
    assert "Bars" in printed(make_project(files | {"templates/accent.css": css}), "rulebook").fonts()
    with pytest.raises(ContentError, match=r"accent\.css:2:18: the font 'Mime' does not come"):
        printed(
            make_project({"templates/accent.css": css.replace("p { font-family: Mine", "p { font-family: Mime")}),
            "rulebook",
        )
