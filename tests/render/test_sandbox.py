from pathlib import Path

import jinja2
import pytest
from markupsafe import Markup

from dicepress.problems import ContentError
from dicepress.render import sandbox
from dicepress.render.sandbox import Templates

TABLE = """{% from "cells.html" import cell %}<table>{% for row in rows %}<tr class="{{ loop.cycle('a', 'b') }}">
{% for text in row.cells %}{{ cell(text, loop.first) }}{% endfor %}</tr>{% endfor %}</table>"""
CELLS = (
    """{% macro cell(text, first) %}<td{% if first %} class="roll"{% endif %}>{{ text | shout }}</td>{% endmacro %}"""
)


@pytest.fixture
def templates_with(make_project, tmp_path, monkeypatch):
    """Templates for a project of these files. Those under `shipped/` stand for the bundled ones."""
    monkeypatch.setattr(sandbox, "user_cache_path", lambda name, appauthor: tmp_path / "cache" / name)

    def make(files, shout=str.upper):
        root = make_project({"shipped/table.html": TABLE, "shipped/cells.html": CELLS, "own/notes.txt": "x"} | files)
        monkeypatch.setattr(sandbox, "TEMPLATES", root / "shipped")
        monkeypatch.chdir(root / "own")
        inner = {"inner": lambda name, **data: Markup(templates.render(name, data))}
        templates = Templates(root / "own", [root / "own/theme", root / "shipped"], {"shout": shout}, inner)
        return templates

    return make


@pytest.fixture
def small_budget(monkeypatch):
    monkeypatch.setattr(sandbox, "MOST_STEPS", 100_000)
    monkeypatch.setattr(sandbox, "MOST_STEPS_TOGETHER", 300_000)
    monkeypatch.setattr(sandbox, "ORDINARY_STEPS", 1_000)


def rows(count):
    return {"rows": [{"cells": [str(number), "A pedlar with a lame mule", "12%"]} for number in range(count)]}


def test_each_folder_can_build_on_the_next(templates_with):
    files = {"own/templates/a.css": 'own {% include "bundled/a.css" %}', "shipped/a.css": "{{ sign }}"}
    templates = templates_with(files | {"own/theme/a.css": 'theme {% include "bundled/a.css" %}'})
    assert templates.render("a.css", {"sign": "<"}) == "own theme &lt;"
    assert templates.render("bundled/a.css", {"sign": "<"}) == "theme &lt;"
    assert [text.split()[0] for _, text in templates.read_all("a.css")] == ["own", "theme", "{{"]


def test_a_bundled_template_uses_a_projects_macros(templates_with):
    templates = templates_with({"own/templates/cells.html": "{% macro cell(a, b) %}[{{ a }}]{% endmacro %}"})
    assert "[0][A pedlar with a lame mule][12%]" in templates.render("table.html", rows(1))


@pytest.mark.parametrize("file", ["templates/a.html", "theme/a.html", "a.svg"])
@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("{{ titel }}", "'titel' is undefined"),
        ("{% if %}", "not valid Jinja"),
        ("{{ 1 / 0 }}", "division by zero"),
        ("{{ title.__class__.__mro__ }}", "unsafe"),
        ("{{ path.read_text() }}", "unsafe"),
        ("{{ title.center(9) }}", "the method 'center' cannot be used"),
        ("{{ title | random }}", "No filter named 'random'"),
        ("{% include '../notes.txt' %}", "outside templates/"),
        ("{% import 'bundled/../own/notes.txt' as notes %}", "outside templates/"),
        (r"{% extends '..\\notes.txt' %}", "outside templates/"),
        ("{% include 'C:notes.txt' %}", "outside templates/"),
        ("{% include 'notes.txt' %}", "there is no file 'notes.txt'"),
        ("{% macro m() %}{{ m() }}{% endmacro %}{{ m() }}", "recursion"),
        ("{% for a in range(9999) %}{% for b in range(9999) %}{% endfor %}{% endfor %}", "100,000 steps"),
    ],
)
def test_a_mistake_is_reported_at_its_line(templates_with, small_budget, file, line, message):
    templates = templates_with({f"own/{file}": f"<svg>\n{line}\n</svg>"})
    data = {"title": "T", "path": Path("notes.txt")}
    with pytest.raises(ContentError) as raised:
        templates.render_file(Path(file), data) if file == "a.svg" else templates.render("a.html", data)
    assert str(raised.value).startswith(f"{Path(file)}:2:1: ")
    assert message in str(raised.value)


def test_a_template_cannot_be_a_link_out_of_its_folder(templates_with):
    templates = templates_with({"own/templates/b.html": ""})
    Path("templates/a.html").symlink_to("../notes.txt")
    Path("theme").symlink_to("../shipped")
    for name in ("a.html", "table.html"):
        with pytest.raises(ContentError, match=rf"{name}:1:1: this is a link to a file outside"):
            templates.render(name, {})


@pytest.mark.parametrize(
    "source",
    [
        "{{ rows | map(attribute='cells') | map('first') | select('ne', '1') | join(', ') }}",
        "{{ '%5.1f and %s' % (2.55, '<') }} {{ '{:*>6} {a[0]}'.format(1, a=[2]) }} {{ '%03d' | format(7) }}",
        "{% set n = namespace(sum=0) %}{% for i in range(9) if i is odd %}{% set n.sum = n.sum + i ** 2 %}"
        "{{ loop.index }}/{{ loop.length }} {% else %}none{% endfor %}{{ n.sum }}",
        "{% for row in [[1, [2]], 3] recursive %}{{ loop(row) if row is iterable else row }}{% endfor %}",
        "{% macro box() %}<{{ caller(2) }}>{% endmacro %}{% call(n) box() %}{{ 'ab'[:1] * n ~ '<' }}{% endcall %}",
        "{% for k, v in dict(b=1, a=2).items() | sort %}{{ k.upper() }}{{ {'a': 5}.get(k, v) }}{% endfor %}",
        "{{ [3, 1, 3] | unique | batch(3, 0) | list }} {{ 2.567 | round(2) }} {{ [[1], [2]] | sum(start=[]) }}",
        "{% filter replace('a', '<') %}banana{% endfilter %}{{ ' a b '.strip().split() | tojson }} {{ 1 in {1: 2} }}",
        "{% set comma = joiner() %}{% for a in 'xy' %}{% set b = 1 %}{{ comma() }}{{ 1 < 2 <= 2 }}{% endfor %}",
        "{% include 'absent' ignore missing %}{% include ['absent', 'cells.html'] %}{{ absent | default('-') }}",
    ],
)
def test_metering_changes_no_result(templates_with, source):
    plain = jinja2.Environment(autoescape=True, loader=jinja2.DictLoader({"cells.html": ""}))
    expected = plain.from_string(source).render(rows(3))
    assert templates_with({"own/templates/a.html": source}).render("a.html", rows(3)) == expected


def test_bundled_templates_have_no_limit_unless_a_projects_includes_them(templates_with, small_budget):
    files = {"shipped/page.html": "{{ inner('table.html', rows=rows) }}"}
    templates = templates_with(files | {"own/templates/a.html": "{% include 'table.html' %}"})
    assert templates.render("page.html", rows(2000)).count("<tr") == 2000
    with pytest.raises(ContentError, match=r"^templates.a.html:1:1: .*100,000 steps"):
        templates.render("a.html", rows(2000))


def test_rendering_through_the_program_opens_no_new_budget(templates_with, small_budget):
    files = {"own/templates/a.html": "{% for i in range(9999) %}{{ inner('b.html') }}{% endfor %}"}
    with pytest.raises(ContentError, match="it takes more than 100,000 steps"):
        templates_with(files | {"shipped/b.html": ""}).render("a.html", {})


def test_a_projects_template_stays_in_the_sandbox_when_a_bundled_one_extends_it(templates_with):
    files = {"shipped/a.html": "{% extends 'b.html' %}"}
    templates = templates_with(files | {"own/templates/b.html": "{{ [1] | map(attribute='__class__') | join }}"})
    with pytest.raises(ContentError, match="unsafe"):
        templates.render("a.html", {})


def test_figures_share_a_budget(templates_with, small_budget):
    templates = templates_with({"own/a.svg": "{% for i in range(count) %}{% endfor %}"})
    for _ in range(1000):
        templates.render_file(Path("a.svg"), {"count": 10})
    with pytest.raises(ContentError, match=r"a.svg:1:1: .*with the project's other files, .* 300,000 steps"):
        for _ in range(10):
            templates.render_file(Path("a.svg"), {"count": 5000})


def test_an_overridden_table_has_room_for_ten_thousand_rows(templates_with):
    templates = templates_with({"own/templates/table.html": "{% include 'bundled/table.html' %}"})
    assert templates.render("table.html", rows(10_000)).count("A PEDLAR") == 10_000


def test_an_overridden_table_of_a_page_never_runs_out(templates_with, monkeypatch):
    # With no more to share than one page needs, only the allowance that each page brings can keep the book going.
    monkeypatch.setattr(sandbox, "MOST_STEPS_TOGETHER", 2 * sandbox.ORDINARY_STEPS)
    templates = templates_with({"own/templates/table.html": TABLE})
    assert all(templates.render("table.html", rows(60)).count("<tr") == 60 for _ in range(50))


def test_compiled_templates_are_kept_but_never_stale(templates_with, tmp_path):
    files = {"shipped/a.html": "{{ 'Word' | shout }}", "own/templates/b.html": "own"}
    assert templates_with(files).render("a.html", {}) + templates_with(files).render("b.html", {}) == "WORDown"
    (kept,) = (tmp_path / "cache/dicepress/templates").iterdir()
    assert templates_with(files, shout=str.lower).render("a.html", {}) == "word"
    assert templates_with({"shipped/a.html": "new"}).render("a.html", {}) == "new"
    kept.write_bytes(kept.read_bytes()[:20])
    assert templates_with(files).render("a.html", {}) == "WORD"


LONG = "{% set a = 'ж' * 100000 %}{% set n = range(100000) | list %}"
NESTED = "{% set s = namespace(v=(1,)) %}{% for i in range(60) %}{% set s.v = (s.v, s.v) %}{% endfor %}"
EXCESSES = [
    LONG + "{{ a | replace('ж', a) | length }}",
    LONG + "{{ a.replace('', a) }}",
    LONG + "{{ n | join(a) }}",
    LONG + "{{ a.join(a) }}",
    LONG + "{{ n | map('string') | map('replace', '', a) | list }}",
    LONG + "{{ [a] * 100000 }}",
    LONG + "{{ ([namespace(v=a)] * 50000) | join(attribute='v') }}",
    LONG + "{{ ([cycler(a)] * 50000) | join(attribute='current') }}",
    LONG + "{{ ('{0}' * 50000).format(a) }}",
    LONG + "{{ ('%(a)s' * 50000) % {'a': a} }}",
    LONG + "{{ (a * 200) | list }}",
    LONG + "{{ (a * 20).rfind(a ~ 'b' ~ a) }}",
    LONG + "{{ a | wordwrap(1, wrapstring=a) }}",
    LONG + "{{ ('<>' * 1000000) | striptags }}",
    LONG + "{{ n | batch(1) | sum(start=[]) }}",
    LONG + "{% for i in n %}{% if n | sort | length %}{% endif %}{% endfor %}",
    LONG + "{% for i in n %}{% if -1 in n %}{% endif %}{% endfor %}",
    LONG + "{% for i in n %}{% if n[1:] %}{% endif %}{% endfor %}",
    LONG + "{% for i in n %}{% for j in n if false %}{% endfor %}{% endfor %}",
    LONG + "{% for i in n %}{% if cycler(*n) %}{% endif %}{% endfor %}",
    LONG + "{% set b %}{% for i in n %}{{ a }}{% endfor %}{% endset %}",
    LONG + "{% set b %}{% for i in n %}" + "x" * 100_000 + "{% endfor %}{% endset %}",
    LONG + "{% for i in n %}{% include i | string ignore missing %}{% endfor %}",
    NESTED + "{{ s.v }}",
    NESTED + "{{ {s.v: 1} | length }}",
    NESTED + "{{ {}[s.v] }}",
    "{{ 5 | round(-900000000) }}",
    "{{ [1] | batch(10 ** 9, 0) | list }}",
    "{{ [1] | slice(10 ** 9) | list }}",
    "{{ [[1]] | tojson(10 ** 9) }}",
    "{{ 'a\\nb' | indent(10 ** 10) }}",
    "{{ 'a' * 10 ** 10 }}",
    "{{ 9 ** (9 ** 9) }}",
    "{{ '%9999999999d' % 1 }}",
    "{{ '%(a)9999999999d' | format(a=1) }}",
    "{{ '%*d' % (10 ** 10, 1) }}",
    "{{ '%9999999999d' is odd }}",
    "{{ '{:9999999999}'.format(1) }}",
    "{{ '{:{}}'.format(1, 10 ** 10) }}",
    "{{ range(0, 10 ** 5 * (2 ** 61 - 1), 2 ** 61 - 1) | unique | list }}",
    "{% set s = namespace(v=9) %}{% for i in range(60) %}{% set s.v = s.v * s.v %}{% endfor %}",
    "{% set s = namespace(v='ab') %}{% for i in range(60) %}{% set s.v = s.v ~ s.v %}{% endfor %}",
    "{% macro m(n) %}{% if n %}{{ m(n - 1) }}{{ m(n - 1) }}{% endif %}{% endmacro %}{{ m(60) }}",
    "{{ 1 }}" * 500_000,
    "{{ " + "(" * 5000 + "1" + ")" * 5000 + " }}",
    "{% for i in [1] %}" * 30 + "{% endfor %}" * 30,
    "".join(f"{{% set v{number} = 1 %}}" for number in range(2000)) + "{% include 'a' %}" * 2000,
]
RENDER_EACH = """
from pathlib import Path
from dicepress.problems import ContentError
from dicepress.render.sandbox import Templates
for path in sorted(Path(sys.argv[1]).glob("*.svg")):
    try:
        print(path.name, "passed", len(Templates(path.parent, [], {}, {}).render_file(path, {})), flush=True)
    except ContentError as error:
        print(error, flush=True)
"""


def test_excess_is_refused_within_a_cap_on_memory_and_time(make_project, capped):
    folder = make_project({f"{number:02}.svg": source for number, source in enumerate(EXCESSES)})
    lines = capped(RENDER_EACH, folder)
    assert len(lines) == len(EXCESSES)
    for number, line in enumerate(lines):
        assert f"{number:02}.svg:1:1: " in line
        assert line.endswith(("Make it do less.", "Make it simpler."))
