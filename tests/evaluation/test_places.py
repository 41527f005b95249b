"""Mistakes that the check must find, at the line where they were typed."""

from textwrap import dedent

import pytest

from dicepress import UsageError
from dicepress.evaluation.records import PageBreak, See
from dicepress.resolved import ResolvedProject, open_project


@pytest.mark.parametrize(
    ("more", "at"),
    [
        ("glossary: {A: \"{{ chance(shot()) with level='Short' }}\"}", "'Short'"),
        ('glossary: {A: "{{ goal with levl=1 }}"}', "levl"),
        ("examples: {e: {title: E, call: \"shot() with level='long'\"}}", "'long'"),
        ("odds: {o: {title: O, distribution: \"shot() with level='long'\"}}", "'long'"),
        ("odds: {o: {title: O, cell: goal, rows: {name: level, values: [short, long]}}}", "long"),
        ("odds: {o: {title: O, cell: goal, rows: {name: level, values: {A: short, B: long}}}}", "long"),
        ("""odds: {o: {title: O, cell: goal, rows: {name: level, values: "['long']"}}}""", "['long']"),
        ("balances: {b: {title: B, cases: {A: {level: long}}}}", "long"),
        ("balances: {b: {title: B, cases: {A: {wind: gale}}}}", "gale"),
        ("balances: {b: {title: B, cases: {A: {wnd: 3}}}}", "wnd"),
        ("game: mudball\nvalues: {level: long}", "level"),
    ],
)
def test_a_reading_or_option_that_does_not_exist(mudball, mistakes, more, at):
    [(text, message)] = mistakes(mudball(more=more))
    assert text.startswith(at)
    assert "Did you mean" in message or "Choose from" in message or "quotes" in message


def test_a_reading_that_does_not_exist_in_a_setting(mudball):
    with pytest.raises(UsageError, match=r"--set mudball\.level=long: 'level' has no reading 'long'"):
        open_project(mudball(), changes=["mudball.level=long"])


@pytest.mark.parametrize(
    ("more", "citation"),
    [
        (place, citation)
        for place, citations in {
            "rules: {r: {title: R, text: 'A %s'}}": ["match mudball 1", "show mudball.sheet"],
            "rules: {r: {title: R, text: A, brief: 'A %s'}}": ["break", "match mudball 1"],
            "tables: {t: {title: T, rows: [B, 'A %s']}}": ["break", "match mudball 1", "show sheet"],
            "glossary: {A: 'A %s'}": ["break", "show sheet"],
            "tallies: {t: {title: T, rows: ['A %s'], columns: 2}}": ["break", "show weather", "match mudball 1"],
        }.items()
        for citation in citations
    ],
)
def test_what_cannot_be_printed_where_it_stands(mudball, mistakes, more, citation):
    [(text, message)] = mistakes(mudball(more=more % f"{{{{ {citation} }}}}"))
    assert "}}" in text
    assert "Take it out" in message or "Refer to it" in message


def test_a_rule_may_hold_a_break_and_a_cell_refers_to_what_it_shows(mudball):
    more = """
    rules: {r: {title: R, text: "A\\n\\n{{ break }}\\n\\nB"}}
    tables: {t: {title: T, rows: [A, "{{ show r }}"]}}
    """
    project = ResolvedProject(open_project(mudball(more=dedent(more))))
    project.check()
    assert PageBreak() in project.game("mudball").block("r").text.pieces
    assert project.game("mudball").block("t").rows[1].cells[0].pieces == (See("mudball", "r", "R"),)


@pytest.mark.parametrize(
    ("broken", "use"),
    [
        ("tables: {kit: {title: Kit, rows: 3}}", "{{ lookup(kit, 'Boots') }} {{ see kit }} {{ die kit }}"),
        ("tables: {kit: {rows: [a, b]}}", "{{ lookup(kit, 1) }} {{ rows('kit') }} {{ show kit }} {{ draw kit }}"),
        ("procedures: {lob: {stepz: return 1}}", "{{ lob() }} {{ lob }}"),
        ("rulings: {q: {choice: C, why: W}}", "{{ ruling q }} {{ q }} {{ goal with q=1 }}"),
    ],
)
def test_references_to_something_broken_are_not_further_mistakes(mudball, mistakes, broken, use):
    found = mistakes(mudball(more=broken, other=f'glossary: {{A: "{use} {{{{ nothing }}}}"}}'))
    assert [text[:7] for text, _ in found[1:]] == ["nothing"]
