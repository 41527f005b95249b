import re

import pytest

from dicepress.problems import ContentError, Place
from dicepress.render.svg import drawing, drawing_budget


def svg(body):
    return f'<svg viewBox="0 0 200 70">\n{body}\n</svg>'


def drawn(body, inks="colour", budget=None):
    return drawing(svg(body), "a.svg", "a", inks, "Some Sans", budget)


def tower(level, first='<g id="a0"><rect width="1" height="1"/></g>', last='<use href="#a9"/>'):
    """Nine definitions, each of which draws the one before it ten times."""
    return f"<defs>{first}{''.join(level(f'a{n + 1}', f'a{n}') for n in range(9))}</defs>{last}"


def painted(tag, attribute, more=""):
    shape = f'<path d="M0 0h1v1z" {attribute}/>'
    return tower(
        lambda own, inner: f'<{tag} id="{own}" {more}>{shape.replace("ID", inner) * 10}</{tag}>',
        f'<{tag} id="a0"/>',
        shape.replace("ID", "a9"),
    )


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("<script>alert(1)</script>", "cannot hold <script>"),
        ("<foreignObject/>", "cannot hold <foreignObject>"),
        ("<style>a {}</style>", "cannot hold <style>"),
        ('<image href="pond.png"/>', "cannot hold <image>"),
        ('<rect onclick="x()"/>', "cannot run scripts"),
        ('<use xlink:href="other.svg#a"/>', "outside itself"),
        ('<rect style="fill: URL(other.svg#a)"/>', "outside itself"),
        ("<text>Tom & Jerry</text>", "not well-formed"),
        ('<g id="b"><use href="#c"/></g><g id="c"><use href="#b"/></g>', "inside itself"),
        ('<pattern id="p"><rect fill="url(#p)"/></pattern><rect fill="url(#p)"/>', "inside itself"),
        ('<linearGradient id="g" href="#g"/><rect fill="url(#g)"/>', "inside itself"),
        ('<clipPath id="c" clip-path="url(#c)"/><rect clip-path="url(#c)"/>', "inside itself"),
        ("".join(f'<use id="u{n}" href="#u{n + 1}"/>' for n in range(200)), "more than 100 deep"),
    ],
    ids=lambda value: value[:30],
)
def test_a_drawing_holds_only_shapes_and_lettering(body, message):
    with pytest.raises(ContentError, match=rf"a.svg:2:\d+: .*{message}"):
        drawn(body)


def test_a_drawing_needs_a_view_box():
    with pytest.raises(ContentError, match=r"a.svg:1:1: .*Add a viewBox"):
        drawing("<svg/>", "a.svg", "a", "colour", "Some Sans")


def test_a_drawing_as_a_program_saves_it_gives_its_size_and_letters():
    saved = """<?xml version="1.0" encoding="UTF-8" standalone="no"?>
        <svg width="200mm" height="70mm" viewBox="0 0 200 70" id="svg1" inkscape:version="1.3"
             xmlns:inkscape="urn:inkscape" xmlns:sodipodi="urn:sodipodi" xmlns="http://www.w3.org/2000/svg">
<sodipodi:namedview id="view"><inkscape:page/></sodipodi:namedview><metadata>Draft</metadata>
<text style="font-size:12px;-inkscape-font-specification:'A'" transform="scale(.5)">⚄ &lt;</text></svg>"""
    result = drawing(saved, "a.svg", "a", "colour", "Some Sans")
    assert (result.width, result.height, result.smallest) == (200, 70, 6)
    assert result.attributes == ' font-family="Some Sans" viewBox="0 0 200 70"'
    assert result.inner == '<text transform="scale(.5)" font-size="12px">⚄ &lt;</text>'
    assert result.letters == dict.fromkeys("⚄<", Place("a.svg", 5, 1))


def test_in_black_alone_no_shape_line_or_letter_vanishes():
    inner = drawn('<rect fill="#ddd"/><path stroke="#ddd" fill="navy"/><text fill="#ccc">A</text>', "black").inner
    assert '<rect fill="#fff" stroke="#000"' in inner
    assert '<path stroke="#000" fill="#000">' in inner and '<text fill="#000">' in inner


def test_ids_are_its_own_and_mono_is_grey():
    inner = drawn("""<mask id="m"/><rect mask="url('#m')" fill="red" stroke="#ff000080"/>""", inks="grey").inner
    assert inner == '<mask id="a-m"></mask><rect mask="url(#a-m)" fill="#4c4c4c" stroke="#4c4c4c80"></rect>'


def test_a_large_hatched_hex_map_passes_but_not_a_great_many():
    hatch = '<pattern id="p" width="2" height="2" patternUnits="userSpaceOnUse"><path d="M0 0l2 2"/></pattern>'
    cell = '<path id="hex" d="M0 0l4 2v4l-4 2l-4-2v-4z" fill="url(#p)" stroke-dasharray="1 1"/>'
    body = f"<defs>{hatch}{cell}</defs>" + '<use href="#hex"/><text>0101</text>' * 1500
    budget = drawing_budget()
    assert drawn(body, budget=budget).inner.count("<use") == 1500
    with pytest.raises(ContentError, match="with the project's other files, it takes more than 100,000 shapes"):
        for _ in range(20):
            drawn(body, budget=budget)


EXCESSES = [
    tower(lambda own, inner: f'<g id="{own}">' + f'<use href="#{inner}"/>' * 10 + "</g>"),
    tower(lambda own, inner: f'<symbol ID="{own}">' + f'<use HREF="#{inner}"/>' * 10 + "</symbol>"),
    painted("pattern", 'fill="url(#ID)"', 'width="1" height="1"'),
    painted("marker", 'style="marker-end: url(#ID)"'),
    painted("mask", 'mask="#ID"'),
    painted("clipPath", 'clip-path="url(#ID)"'),
    f'<marker id="m">{"<rect/>" * 500}</marker><g marker-mid="url(#m)"><path d="M0 0{"h1" * 500}"/></g>',
    '<path d="M0 0H1e9" stroke="black" stroke-dasharray="0.001"/>',
    '<pattern id="p" width="1e-5" height="1e-5"><rect/></pattern><rect width="9" height="9" fill="url(#p)"/>',
    '<linearGradient id="g" x2="1e-9" spreadMethod="repeat"><stop/><stop/></linearGradient><rect fill="url(#g)"/>',
    f'<path d="M0 0{"h1v1" * 1_000_000}"/>',
    f'<polyline points="{"1,2 " * 200_000}"/>',
    f'<g d="M0 0{"h1" * 10_000}">{"<path/>" * 1000}</g>',
    f'<text rotate="1">{"a" * 100_000}</text>',
    f"<text>{'a ' * 50_000}</text>",
    "<g/>" * 1_000_000,
]
DRAW_EACH = """
from pathlib import Path
from dicepress.problems import ContentError
from dicepress.render.svg import drawing
for path in sorted(Path(sys.argv[1]).glob("*.svg")):
    try:
        print(path.name, "passed", drawing(path.read_text(), path.name, "a", "colour", "Some Sans").width, flush=True)
    except ContentError as error:
        print(error, flush=True)
"""


def test_excess_is_refused_within_a_cap_on_memory_and_time(make_project, capped):
    folder = make_project({f"{number:02}.svg": svg(body) for number, body in enumerate(EXCESSES)})
    refusal = "the drawing is too intricate: it takes more than 30,000 shapes, counting every copy"
    expected = [f"{n:02}.svg:1:1: {refusal}. Simplify it, or save it as a PNG." for n in range(len(EXCESSES))]
    assert capped(DRAW_EACH, folder) == expected


def test_for_the_photocopier_each_grey_is_black_dotted_or_white():
    sky = '<linearGradient id="g"><stop stop-color="#9cf"/><stop stop-color="#fed"/></linearGradient>'
    inner = drawn(f'<rect fill="url(#g)"/><rect fill="#3a7a40"/><rect fill="navy"/>{sky}', inks="black").inner
    screen, shapes = inner.split("</defs>")
    white, dotted, black = re.findall(r'fill="([^"]*)"', shapes)
    assert (white, black) == ("#fff", "#000") and f'<pattern id="{dotted[5:-1]}"' in screen
