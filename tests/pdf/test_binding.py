import pytest

from printed_files import MM, Printed

PLAIN = "a { color: inherit; text-decoration: none; font-variant-numeric: lining-nums tabular-nums }"
FORM = '<input name="p.name" title="Name"><input type="checkbox" name="out"><textarea name="notes"></textarea>'


def reference(anchor):
    return f'<a class="page" href="#{anchor}"></a>'


@pytest.mark.parametrize("first", [1, 8, 98, 998, 9999])
def test_references_give_the_page_where_things_landed(typeset, first):
    contents = f"<p id=here>Crowd {reference('crowd')}; goals {reference('goals')}; here {reference('here')}."
    book = typeset(contents, '<p><b id="crowd">The crowd</b>', '<p id="goals">Goals', first_page=first)
    assert book.texts == [f"Crowd {first + 1}; goals {first + 2}; here {first}.", "The crowd", "Goals"]


@pytest.mark.parametrize("align", ["left", "center", "right"])
def test_a_line_with_references_looks_as_if_the_numbers_had_been_typed(typeset, align):
    line = '<p id="a" style="text-align: {0}">See (p. {1}) and <i>also</i> p. {1}, at last.'
    filled, typed = typeset(*(line.format(align, it) for it in (reference("a"), "<a>7</a>")), css=PLAIN, first_page=7)
    assert filled.text == typed.text
    for words in ("See", "7", ")", "also", "last"):
        assert filled.box(words) == pytest.approx(typed.box(words), abs=0.1)


def test_a_number_after_a_leader_stands_at_the_right_margin(typeset):
    css = "span::after { content: leader(dotted) }"
    [page] = typeset(f'<p id="a"><span>Goals</span>{reference("a")}', css=css, first_page=7)
    assert page.width - page.box("7")[2] == pytest.approx(page.box("Goals")[0], abs=0.5)


def test_a_gradient_moves_with_the_box_that_it_fills(printed, puddleball_with):
    css = '{% include "bundled/book.css" %} .missing { background: linear-gradient(to right, #f00 50%, #00f 50%) }'
    page = printed(puddleball_with({"templates/book.css": css}), "rulebook").page_with("Nobody wrote down")
    areas = {colour: count for count, colour in page.picture(2).getcolors(1 << 24)}
    assert areas[255, 0, 0] > 100 * MM**2
    assert areas[255, 0, 0] == pytest.approx(areas[0, 0, 255], rel=0.25)


def test_links_bookmarks_and_labels_span_the_pages(typeset):
    first = f'<h1>One</h1><p>p. {reference("two")} <a href="#two">Go</a> <a href="https://example.org/">Out</a>'
    css = "h1 { bookmark-level: 1 } h3 { bookmark-level: 3 }"
    book = typeset(first, '<h3 id="two">Two</h3><h1>Three</h1>', css=css, first_page=5, author="Őrs")
    pdf = book.objects
    number, go, out = pdf.pages[0].Annots
    assert number.Dest[0] == go.Dest[0] == pdf.pages[1].obj
    assert float(go.Rect[0]) == pytest.approx(book[0].box("Go")[0], abs=0.5)
    assert out.A.URI == "https://example.org/"
    one, three = pdf.open_outline().root
    assert (one.title, [child.title for child in one.children], three.title) == ("One", ["Two"], "Three")
    assert three.destination[0] == pdf.pages[1].obj
    assert [page.label for page in pdf.pages] == ["5", "6"]
    assert (pdf.docinfo.Title, pdf.docinfo.Author, pdf.Root.Lang) == ("A Book", "Őrs", "cy")
    assert pdf.get_warnings() == []


def test_every_blank_field_of_every_page_can_be_filled_on_its_own(typeset):
    pdf = typeset(FORM, FORM).objects
    fields = list(pdf.Root.AcroForm.Fields)
    assert [field.FT for field in fields] == ["/Tx", "/Btn", "/Tx"] * 2
    assert len({str(field.T) for field in fields}) == 6
    assert [annotation for page in pdf.pages for annotation in page.Annots] == fields


def test_every_letter_that_is_typed_in_a_field_is_drawn_by_poppler(printed, puddleball, tmp_path):
    form = printed(puddleball, "roster")
    field = form.objects.Root.AcroForm.Fields[0]

    def ink(typed):
        field.V = typed
        form.objects.save(tmp_path / "filled.pdf")
        return form[0].ink(list(map(float, field.Rect)), Printed(tmp_path / "filled.pdf").by_poppler())

    assert ink("Łukasz Żółć") > ink("Lukasz Zolc") > ink("ukasz ó") > ink("")
    assert ink("Жора") > ink("ора") > ink("")


def test_each_font_is_embedded_once_with_every_glyph(typeset):
    lines = [f"<p>{word} <b>{word}</b>" for word in ("quick", "brown", "fox", "jumps", "Жора")]
    together = typeset(*lines)
    assert together.fonts() == ["AlegreyaSans-Bold", "Spectral-Regular"]
    for line, page in zip(lines, together, strict=True):
        assert typeset(line)[0].picture().tobytes() == page.picture().tobytes()
