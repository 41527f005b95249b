import re
from itertools import pairwise

import pytest

from printed_files import Printed
from tagged_files import tags_of

LONG_WORDS = "Extraordinarily uncooperative referees misunderstand well-known international regulations. "


def outline(document):
    return [f"{it.name} {it.text}" for it in document.all(r"H\d")]


@pytest.fixture(scope="module")
def rulebook(printed, puddleball):
    return printed(puddleball, "rulebook")


def test_a_book_names_itself_and_claims_the_standard(typeset):
    pdf = typeset("<p>Hello", author="Őrs & <Co>").objects
    said = pdf.open_metadata()
    assert (said["dc:title"], said["dc:creator"], said["pdfuaid:part"]) == ("A Book", ["Őrs & <Co>"], "1")
    assert pdf.Root.MarkInfo.Marked and pdf.pages[0].Tabs == "/S"


@pytest.mark.parametrize("name", ["rulebook", "referee-sheet", "roster", "tables"])
def test_all_ink_is_tagged_or_an_artifact_and_no_heading_level_is_skipped(printed, puddleball, name):
    levels = [int(it.name[1]) for it in tags_of(printed(puddleball, name)).all(r"H\d")]
    assert levels[0] == 1 and all(later <= earlier + 1 for earlier, later in pairwise(levels))


def test_a_paragraph_over_pages_is_one_element_of_whole_words(typeset):
    book = typeset(f'<p lang="en" style="width: 14em">{LONG_WORDS * 30}')
    [paragraph] = tags_of(book).all("P")
    assert any("\ufffe" in line for line in book[0].lines) and len(paragraph.pages) == len(book) > 1
    assert (paragraph.text, paragraph.says("/Lang")) == ((LONG_WORDS * 30).strip(), "en")


def test_some_of_a_paragraphs_pages_can_be_bound_without_the_rest(typeset):
    document = tags_of(typeset(f"<p>First. {LONG_WORDS * 150} Last.", keep=slice(1, 2)))
    assert "referees" in document.text and "First" not in document.text and "Last" not in document.text


def test_words_are_parted_by_spaces_whatever_their_type(typeset):
    html = "<p><b>One</b> <i>two</i><br>th<b>re</b>e&nbsp;<small>Four Five</small> <u>six</u> 1–<b>2</b>"
    assert tags_of(typeset(html)).text == "One two three Four Five six 1–2"


def test_small_capitals_that_are_only_shrunken_capitals_are_read_as_capitals(printed, make_project):
    game = "format: 1\ntitle: G\ntables: {a: {title: A, columns: [Größte Tat Sagt], rows: [STAG, stag]}}"
    css = '{% include "bundled/base.css" %} th { font-variant-caps: small-caps !important }'
    project = make_project({"game.yaml": game, "templates/base.css": css})
    [table] = tags_of(printed(project, "tables", theme="zine")).all("Table")
    assert [row[1] for row in table.rows()] == ["GRÖSSTE TAT SAGT", "STAG", "stag"]


def test_headings_are_renumbered_so_that_none_is_skipped(typeset):
    book = typeset("<h3>A</h3><h6>B</h6><h4>C</h4><h5></h5>", "<h1>D</h1><h4>E</h4><h4>F</h4><h2>G</h2>")
    assert outline(tags_of(book)) == ["H1 A", "H2 B", "H2 C", "H1 D", "H2 E", "H2 F", "H2 G"]


def test_markdown_keeps_its_headings_and_lists(printed, make_project):
    text = "Go.\n\n## Far\n\nA.\n\n##### Near\n\nB.\n\n## Wide\n\n3. Run\n   - [x] fast\n4. Hide\n"
    rule = "title: G\nrules:\n  a:\n    title: Moving\n    text: |\n" + re.sub("(?m)^", "      ", text)
    document = tags_of(printed(make_project({"game.yaml": f"format: 1\n{rule}"}), "rulebook"))
    moving, far, near, wide = (int(it.name[1]) for it in document.all(r"H\d") if it.text in f"Moving {text}".split())
    assert (far, near, wide) == (moving + 1, moving + 2, moving + 1)
    outer, inner = document.all("L")
    assert [[(it.name, it.text) for it in item.tags] for item in outer.tags] == [
        [("Lbl", "3."), ("LBody", "Run fast")],
        [("Lbl", "4."), ("LBody", "Hide")],
    ]
    assert [it.says("/Alt") for it in inner.all("Figure")] == ["ticked"]


@pytest.mark.parametrize(
    ("count", "words"), [(20, "Rat"), (400, "Rat"), (90, "A rat that is far too long to be folded")]
)
def test_a_table_is_read_as_it_was_written_however_it_is_cut_or_folded(printed, make_project, count, words):
    rows = "".join(f"      - {words} {at}\n" for at in range(1, count + 1))
    game = f"format: 1\ntitle: G\ntables:\n  a:\n    title: Beasts\n    die: d{count}\n    rows:\n{rows}"
    book = printed(make_project({"game.yaml": game}), "tables")
    document = tags_of(book)
    [table] = document.all("Table")
    assert book.text.count(f"d{count} ") > 1 and "continued" not in document.text
    assert [row[:2] for row in table.rows()[1:]] == [[str(at), f"{words} {at}"] for at in range(1, count + 1)]
    head, *body = ([cell.says("/Scope") for cell in row.tags] for row in table.tags)
    assert set(head) == {"/Column"} and {tuple(row[:2]) for row in body} == {("/Row", "")}


def test_a_table_is_made_regular_and_one_that_only_arranges_is_not_a_table(typeset):
    data = "<table><tr><th><th colspan=3>Odds<tr><th>Roll<th>Hit<th><th>Miss<tr><th>1<td>2<td><td>3<tr><th>4</table>"
    document = tags_of(typeset(f"{data}<table><tr><td>Owls<td>2–1<td>Bats</table>"))
    [table] = document.all("Table")
    assert table.rows() == [["", "Odds"], ["Roll", "Hit", "Miss"], ["1", "2", "3"], ["4", "", ""]]
    assert table.all("TH")[0].says("/ColSpan") == "2"
    assert [it.text for it in document.all("P")] == ["Owls 2–1 Bats"]


def test_a_table_that_waits_for_the_next_page_is_read_where_it_was_written(printed, make_project):
    rules = "".join(f"  r{at}: {{title: Rule {at}, text: {LONG_WORDS * 3}}}\n" for at in range(12))
    rows = ", ".join(f"A beast with a long name and number {at}" for at in range(24))
    tables = "".join(f"  t{at}: {{title: Table {at}, wide: yes, rows: [{rows}]}}\n" for at in range(0, 12, 3))
    order = [name for at in range(12) for name in [f"r{at}", f"t{at}"][: 1 if at % 3 else 2]]
    game = f"format: 1\ntitle: G\nrules:\n{rules}tables:\n{tables}book: [{{title: All, show: [{', '.join(order)}]}}]"
    book = printed(make_project({"game.yaml": game}), "rulebook")
    read = [it for it in tags_of(book).all(r"H\d") if re.fullmatch(r"(Rule|Table) \d+", it.text)]
    assert [it.text[0].lower() + it.text.split()[1] for it in read] == order
    assert any(min(later.pages) < min(earlier.pages) for earlier, later in pairwise(read))


def test_running_heads_and_folios_are_not_read(rulebook):
    inside = rulebook.objects.pages[3].Contents.read_bytes()
    assert b"/Subtype /Footer" in inside and not [it for it in tags_of(rulebook).all("P") if it.text == "4"]


def test_the_contents_say_where_each_link_leads(rulebook):
    entries = tags_of(rulebook).all("TOC")[0].tags
    assert len(entries) > 1
    for entry in entries:
        title, page = entry.all("Link")
        assert [it.Contents for it in title.annotations + page.annotations] == [
            title.text,
            f"{title.text}, {page.text}",
        ]


def test_links_and_fields_have_elements_and_names(typeset):
    links = (
        '<p style="width: 6em"><a href="https://example.org/">The <i>whole</i> long story</a> <a href="ftp://a">no</a>'
    )
    document = tags_of(typeset(f'{links}<p>Name <input name="a" title="Your name"> <input name="age">'))
    [link] = document.all("Link")
    assert link.text == "The whole long story" and [it.Contents for it in link.annotations] == [link.text] * 2
    assert [[it.TU for it in form.annotations] for form in document.all("Form")] == [["Your name"], ["age"]]


def test_see_through_words_are_still_in_the_tree(typeset):
    document = tags_of(typeset('<h1 style="opacity: .5">Faint</h1><p>Plain'))
    assert [(it.name, it.pages) for it in document.tags[0].tags] == [("H1", {1}), ("P", {1})]


def test_every_picture_is_described_by_the_best_words_that_there_are(printed, make_project):
    svg = '<svg viewBox="0 0 90 20">{}<rect width="9" height="9"/></svg>'
    game = """format: 1
title: G
rules:
  a: {title: A, text: "![A {goat}](titled.svg)\\n\\n![](titled.svg)\\n\\n![](bare.svg \\"Dusk\\")\\n\\n![](bare.svg)"}
figures:
  b: {title: The pitch, file: labelled.svg}
odds:
  c: {title: C, style: lines, rows: {name: need, label: Need, values: "[2, 4]"}, cells: {Hit: chance(d4 >= need)}}
"""
    files = {"titled": "<title>A goat</title><desc>It eats.</desc>", "bare": "", "labelled": '<text y="15">Goal</text>'}
    project = make_project({"game.yaml": game} | {f"{it}.svg": svg.format(files[it]) for it in files})
    assert {it.says("/Alt") for it in tags_of(printed(project, "rulebook")).all("Figure")} == {
        *("A {goat}", "A goat. It eats.", "Dusk", "Picture with no description", "The pitch. Its labels: Goal"),
        "Line chart, with Need along the foot. Hit: 75.0% at 2; 25.0% at 4.",
    }


def test_a_booklet_claims_nothing_and_a_print_shops_file_keeps_its_tags(built, puddleball, rulebook):
    files = built(puddleball, "puddleball/rulebook", booklet=True, print_shop=True)
    booklet, for_shop = (Printed(files[f"puddleball/rulebook-{it}.pdf"]) for it in ("booklet", "print-shop"))
    assert not {"/StructTreeRoot", "/MarkInfo", "/Metadata"} & set(booklet.objects.Root.keys())
    assert outline(tags_of(for_shop))[:9] == outline(tags_of(rulebook))[:9] and not tags_of(for_shop).all("Link")
