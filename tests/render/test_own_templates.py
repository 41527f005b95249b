import pytest

from dicepress.problems import ContentError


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
        ('<text y="20">⚄</text>', "no font has the character '⚄'"),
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
