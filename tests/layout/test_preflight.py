import pytest

from dicepress import ContentError

BLOCK = """<div data-where="game.yaml:12:3" data-name="table 'missiles'" style="{style}">{body}</div>"""
PARAGRAPHS = "".join(f"<p>Paragraph {number} of the rule.</p>" for number in range(60))
WIDE = "<table><tr>" + "<td>Strength&nbsp;bonus</td>" * 14 + "</tr></table>"
NARROW = '<table style="table-layout: fixed; width: 100%"><tr><td style="width: 1cm">Unbreakableword<td>next</table>'
SVG = '<svg width="200" height="40" viewBox="0 0 100 20"><text x="{}" y="12" font-size="8" {}>Goal line</text></svg>'
FAINT = SVG.format(0, "").replace("<text", '<g opacity=".5" transform="translate({} 0)"><g opacity=".5"><text')
FAINT = FAINT.replace("</text>", "</text></g></g>")


@pytest.mark.parametrize(
    ("style", "body", "fault"),
    [
        ("height: 3cm; overflow: hidden", PARAGRAPHS, "runs past the end of its frame"),
        ("height: 1cm", "<p>one<p>two<p>three<p>four", "runs past the end of its box"),
        ("height: 5cm; columns: 2", PARAGRAPHS, "runs past"),
        ("max-lines: 2; continue: discard", "word " * 200, "text would be lost from 'word word"),
        ("position: absolute; top: 30cm", "Far below", "'Far below' runs past the end of the page"),
        ("transform: translate(13cm)", "Pushed aside", "runs past the side of the page"),
        ("", '<svg width="900" height="20"></svg>', "a picture is too wide"),
        ("", SVG.format(80, ""), "the label 'Goal line' runs off the drawing"),
        ("", SVG.format(10, 'text-anchor="end"'), "the label 'Goal line' runs off the drawing"),
        ("", FAINT.format(70), "the label 'Goal line' runs off the drawing"),
        ("opacity: .5", '<a id="a" class="page" href="#a"></a>', "cannot lie in a see-through box"),
        ("", "<div>" * 400 + "Deep", "the typesetter failed"),
    ],
)
def test_a_fault_stops_the_press_and_names_its_block(refused, style, body, fault):
    (line,) = refused("<p>Before</p>" + BLOCK.format(style=style, body=body))
    assert line.startswith("game.yaml:12:3: in table 'missiles', ")
    assert fault in line


@pytest.mark.parametrize(
    "body",
    [
        '<p style="text-transform: uppercase">Straße, soft\xadhyphen</p><p hidden>unseen</p>',
        '<p lang="en" style="hyphens: auto; width: 2cm">Extraordinarily incomprehensible</p>',
        "<table><thead><tr><th>Roll<th>Result</thead>" + "<tr><td>1<td>Miss" * 90 + "</table>",
        f"<table><tr><td>One tall cell<td>{PARAGRAPHS}</table>",
        '<p style="position: absolute; left: -1cm">In the margin</p><ul><li>Listed</ul>',
        '<h1 style="font-size: 60pt; line-height: .9; margin: 0">Tight</h1>',
        "Őrs Dvořák, Жора and Ωμέγα → 3 × 4",
        SVG.format(95, 'text-anchor="end"'),
        WIDE,
        NARROW,
        f'<div style="columns: 3"><p>{"long" * 12}<p>two<p>three</div>',
        '<p id="twice">One<p id="twice">Two',
    ],
)
def test_sound_pages_pass(typeset, body):
    assert typeset(body).narrowest_margin() > 3


@pytest.mark.parametrize("link", ['<a href="#nowhere">see</a>', '<a class="page" href="#nowhere"></a>'])
def test_a_reference_that_leads_nowhere_is_a_mistake(puddleball_with, printed, link):
    with pytest.raises(ContentError, match=r"rulebook\.pdf: .*reference to 'nowhere', which is not in this"):
        printed(puddleball_with({"templates/back-cover.html": f"<p>{link}"}), "rulebook")


@pytest.mark.parametrize("css", ["colour: red", "--ink: 3px; color: var(--ink)"])
def test_bad_css_fails_every_time_though_it_is_parsed_once(refused, css):
    for body in ("One", "Two"):
        (line,) = refused(f"<p>{body}", css=f"p {{ {css} }}")
        assert "the typesetter reports: Ignored `colo" in line


def test_all_the_faults_come_together(refused):
    lines = refused(
        *(
            f'<p data-where="a.yaml:{line}:1">{text}'
            for line, text in ((1, "漢"), (2, SVG.format(5, "").replace("Goal", "字")))
        )
    )
    assert [line[:11] for line in lines] == ["a.yaml:1:1:", "a.yaml:2:1:"]


@pytest.mark.parametrize("character", ["漢", "ก", "ༀ"])
@pytest.mark.parametrize(
    ("yaml", "place"),
    [
        ("rules:\n  a:\n    # {0}\n    title: A\n    text: |\n      One line,\n      then {0}.", "9:12"),
        ("rules: {{a: {{title: A, text: B}}}}\nbook: [{{title: {0}, show: [a]}}]", "4:16"),
        ("rules: {{a: {{title: A, text: '{{{{ sign }}}}'}}}}\nvalues: {{sign: {0}}}", "4:16"),
    ],
)
def test_a_missing_glyph_is_traced_to_where_it_was_typed(make_project, printed, yaml, place, character):
    with pytest.raises(ContentError) as raised:
        printed(make_project({"game.yaml": "format: 1\ntitle: G\n" + yaml.format(character)}), "rulebook")
    [problem] = raised.value.problems
    assert f"game.yaml:{place}: no font has the character '{character}'" in str(problem)
