import json
from io import BytesIO

import pytest
from PIL import Image

from dicepress.problems import ContentError
from dicepress.render import picture_files
from printed_files import MM


def figure(body):
    return {"ground.svg": f'<svg viewBox="0 0 200 70">\n{body}\n</svg>'}


def test_a_projects_template_comes_first_and_can_build_on_the_bundled_one(puddleball_with, printed):
    folder = puddleball_with({"templates/back-cover.html": '{% include "bundled/back-cover.html" %}<p>Club copy</p>'})
    assert printed(folder, "rulebook").texts[-1].endswith("Alegreya Sans. Club copy")


def test_larger_type_in_a_projects_styles_loses_nothing(puddleball_with, printed):
    folder = puddleball_with({"templates/book.css": '{% include "bundled/book.css" %} .rule p { line-height: 4rem }'})
    assert "Nobody may kick twice" in printed(folder, "rulebook").text


def test_a_template_cannot_be_a_link_out_of_the_project(puddleball_with, printed, tmp_path):
    folder = puddleball_with({"templates/notes.txt": ""})
    (tmp_path / "private.txt").write_text("private")
    (folder / "templates/cover.html").symlink_to(tmp_path / "private.txt")
    with pytest.raises(ContentError, match=r"cover.html:1:1: this is a link to a file outside"):
        printed(folder, "rulebook")


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("{{ titel }}", "'titel' is undefined"),
        ("{% if %}", "not valid Jinja"),
        ("{{ accent.__class__.__mro__ }}", "unsafe"),
        ("{{ 'a' * 10 ** 10 }}", "Make it do less"),
    ],
)
@pytest.mark.parametrize("file", ["templates/cover.html", "ground.svg"])
def test_a_templates_mistake_is_reported_at_its_line(puddleball_with, printed, file, line, message):
    with pytest.raises(ContentError) as raised:
        printed(puddleball_with({file: f"<svg>\n{line}\n</svg>"}), "rulebook")
    assert f"{file}:2:1: " in str(raised.value)
    assert message in str(raised.value)


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("<script>alert(1)</script>", "cannot hold <script>"),
        ("<text>Tom & Jerry</text>", "not well-formed"),
        ('<text y="20">漢</text>', "no font has the character '漢'"),
    ],
)
def test_a_figure_holds_only_shapes_and_lettering(puddleball_with, printed, body, message):
    with pytest.raises(ContentError, match=rf"ground.svg:2:\d+: .*{message}"):
        printed(puddleball_with(figure(body)), "rulebook")


@pytest.mark.parametrize("name", ["notes.txt", "../notes.txt", "templates/../notes.txt", "bundled/../../README.md"])
@pytest.mark.parametrize("file", ["templates/cover.html", "ground.svg"])
def test_no_file_outside_the_templates_can_be_included(puddleball_with, printed, file, name):
    folder = puddleball_with({file: f'<svg>\n{{% include "{name}" %}}</svg>', "notes.txt": "Private"})
    with pytest.raises(ContentError, match=rf"{file}:2:1: .*(lies outside templates/|there is no file)"):
        printed(folder, "rulebook")


def test_values_stay_text_in_a_figure(puddleball_with, printed):
    folder = puddleball_with(
        figure('<text y="20" font-size="9">{{ motto }}</text>') | {"v.yaml": "values: {motto: <b>R&D}"}
    )
    assert "<b>R&D" in printed(folder, "rulebook").text


def test_a_figure_as_a_drawing_program_saves_it_is_printed(puddleball_with, printed):
    saved = """<?xml version="1.0" encoding="UTF-8" standalone="no"?>
        <!-- Created with Inkscape -->
        <svg width="200mm" height="70mm" viewBox="0 0 200 70" id="svg1" inkscape:version="1.3"
             xmlns:inkscape="urn:inkscape" xmlns:sodipodi="urn:sodipodi" xmlns="http://www.w3.org/2000/svg">
          <sodipodi:namedview id="view"><inkscape:page/></sodipodi:namedview><metadata>Draft</metadata>
          <text xml:space="preserve" style="font-size:12px;font-family:sans-serif;-inkscape-font-specification:'A'"
            x="5" y="30"><tspan sodipodi:role="line">Duck pond</tspan></text>
        </svg>"""
    text = printed(puddleball_with({"ground.svg": saved}), "rulebook").text
    assert "Duck pond" in text
    assert "Draft" not in text


def test_a_template_that_writes_a_million_elements_is_refused(puddleball_with, printed):
    loops = "{% for i in range(1000) %}{% for j in range(1000) %}<p></p>{% endfor %}{% endfor %}"
    with pytest.raises(ContentError, match=r"cover.html:1:1: the template stops here: it takes more than"):
        printed(puddleball_with({"templates/cover.html": loops}), "rulebook")


def test_pictures_are_limited_all_together(make_project, printed, monkeypatch):
    monkeypatch.setattr(picture_files, "MOST_PIXELS_TOGETHER", 150)
    Image.new("L", (10, 10)).save(picture := BytesIO(), "PNG")
    game = 'format: 1\ntitle: G\nrules: {r: {title: R, text: "![A](a.png)\\n\\n![B](b.png)"}}'
    folder = make_project({"game.yaml": game, "a.png": picture.getvalue(), "b.png": picture.getvalue()})
    with pytest.raises(ContentError, match=r"b.png: with this one, the project's pictures have more than 150 pixels"):
        printed(folder, "rulebook")


def test_a_theme_a_page_size_and_a_language_need_no_python_and_fill_their_pages(make_project, printed):
    rules = {
        f"r{n}": {"title": f"Regel {n}", "text": "Der Schiedsrichter entscheidet. " * (5 + n % 17)} for n in range(40)
    }
    files = {
        "dicepress.yaml": "format: 1\ntheme: mine\npage: trade\nlanguage: de",
        "g/game.yaml": json.dumps({"format": 1, "title": "G", "language": "de", "rules": rules}),
        "templates/themes/mine/theme.yaml": "fonts: {text: Alegreya Sans, headings: Alegreya Sans}",
        "templates/themes/mine/base.css": '{% include "bundled/base.css" %} body { line-height: 1.6 }',
        "templates/pages.yaml": "sizes: {trade: [152, 229]}\nformats: {book: {points: 10}}",
        "templates/words/de.yaml": "contents: Inhalt",
    }
    book = printed(make_project(files), "g/rulebook")
    assert (round(book[0].width / MM), round(book[0].height / MM)) == (152, 229)
    assert "Inhalt" in book[1] and not any("Spectral" in font for font in book.fonts())
    full = [page for page in book if "entscheidet" in page][:-1]
    feet = [min(letter.box[1] for letter in page.letters() if letter.text.isalpha()) for page in full]
    assert len(full) > 3 and max(feet) - min(feet) < 5


@pytest.mark.parametrize(
    ("file", "text", "message"),
    [
        ("pages.yaml", "formats: {book: {side: 90}}", "the margins of 'book' leave no room"),
        ("pages.yaml", "formats: {sheet: {fits: {1: []}}}", ""),
        ("pages.yaml", "papers: {a4: {sheet: a44}}", "there is no page size 'a44'"),
        ("pages.yaml", "large_print: {book: {pionts: 3}}", "unknown key 'pionts'"),
        ("theme.yaml", "fonts: {text: Cardo}", "the font 'Cardo' does not come with Dicepress"),
        ("theme.yaml", "font_files: {Cardo: [cardo.ttf]}", ""),
    ],
)
def test_a_mistake_in_page_sizes_or_a_theme_is_told_at_its_line(puddleball_with, printed, file, text, message):
    with pytest.raises(ContentError, match=rf"templates/{file}:1:\d+: {message}"):
        printed(puddleball_with({f"templates/{file}": text}), "rulebook", large=True if "large" in text else None)


@pytest.mark.parametrize("name", ["cover.html", "back-cover.html"])
def test_check_finds_a_mistake_in_a_cover(puddleball_with, cli, name):
    assert f"{name}:1:1: " in cli("check", puddleball_with({f"templates/{name}": "{{ titel }}"})).stderr
