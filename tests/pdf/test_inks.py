from base64 import b64encode
from io import BytesIO

import pikepdf
import pytest
from PIL import Image, ImageDraw

from printed_files import Printed

GREY = "/DeviceGray"
DRAWING = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 40">
<linearGradient id="fade"><stop stop-color="INK"/><stop offset="1" stop-color="#fff"
 stop-opacity=".5"/></linearGradient>
<pattern id="dots" width="4" height="4" patternUnits="userSpaceOnUse"><circle cx="2" cy="2" r="1" fill="INK"/></pattern>
<rect width="30" height="30" fill="url(#fade)"/><rect x="35" width="30" height="30" fill="url(#dots)" stroke="INK"/>
<g opacity=".5"><circle cx="85" cy="15" r="12" fill="INK"/><text x="55" y="38" font-size="6">Seen through</text></g>
</svg>"""


def picture(colour, kind):
    image = Image.new("RGB", (64, 48), "#fff")
    ImageDraw.Draw(image).ellipse((8, 8, 40, 40), colour)
    image.save(saved := BytesIO(), kind)
    return saved.getvalue()


def project(ink, **more):
    text = "Plain.\n\n![A](a.svg)\n\n![B](b.png)\n\n![C](c.jpg)\n\n> Quoted."
    return {
        "game.yaml": "format: 1\ntitle: G\naccent: '#333333'\nbook: [{file: rules.md}]",
        "rules.md": f"# Rules\n\n{text}",
        "a.svg": DRAWING.replace("INK", ink),
        "b.png": picture(ink, "PNG"),
        "c.jpg": picture(ink, "JPEG"),
        **more,
    }


def colours(pdf):
    """Each colour that is set by an operator, and each colour space that is named, anywhere in a PDF."""
    found = set()

    def visit(thing):
        if isinstance(thing, pikepdf.Dictionary | pikepdf.Stream):
            found.update(str(thing[key]) for key in ("/ColorSpace", "/CS") if isinstance(thing.get(key), pikepdf.Name))
            for inner in (thing[key] for key in thing.keys()):  # noqa: SIM118
                if isinstance(inner, pikepdf.Object) and not inner.is_indirect:
                    visit(inner)

    for thing in pdf.objects.objects:
        visit(thing)
    streams = (it for it in pdf.objects.objects if isinstance(it, pikepdf.Stream) and "/BBox" in it)
    for content in (*pdf.objects.pages, *streams):
        for operands, operator in pikepdf.parse_content_stream(content, "g G rg RG k K cs CS"):
            if str(operator) in ("cs", "CS"):
                found.add(str(operands[0]))
            else:
                found.add(GREY if len(operands) == 1 else tuple(round(255 * it) for it in operands))
    return found - {"/Pattern"}


@pytest.mark.parametrize("black", ["#000000", "#231f20"])
def test_black_is_one_ink_in_text_drawings_and_pictures_that_were_saved_as_rgb(make_project, printed, black):
    assert colours(printed(make_project(project(black)), "rulebook")) == {GREY}


def test_colours_stay_beside_black_text_in_one_ink(make_project, printed):
    css = "{% include 'bundled/book.css' %} blockquote p { color: oklch(62.8% 0.2577 29.23) }"
    book = printed(make_project(project("#0000ff", **{"templates/book.css": css})), "rulebook")
    [red] = colours(book) - {GREY, "/DeviceRGB", (0, 0, 255)}
    assert red == pytest.approx((255, 0, 0), abs=12)
    assert {GREY, "/DeviceRGB", (0, 0, 255)} < colours(book)


def test_mono_has_no_other_ink_whatever_the_pictures_and_css_say(make_project, built):
    css = f"""{{% include "bundled/book.css" %}}
    @page {{ background: #fec }} h1 {{ color: device-cmyk(0 1 1 0) !important }} h2 {{ color: lab(50 60 0) !important }}
    p {{ color: navy; background: linear-gradient(red, transparent) }}
    blockquote {{ opacity: .5; background: url(data:image/png;base64,{b64encode(picture("red", "PNG")).decode()}) }}"""
    folder = make_project(project("#0000ff", **{"templates/book.css": css}))
    for path in built(folder, "project/rulebook", mono=True, booklet=True).values():
        assert colours(Printed(path)) == {GREY}


@pytest.mark.parametrize("name", ["roster", "referee-sheet", "tables-pocket"])
def test_forms_and_sheets_have_no_grey_of_three_colours(printed, puddleball, name):
    found = colours(printed(puddleball, name))
    assert GREY in found
    assert [it for it in found if isinstance(it, tuple) and len(set(it)) == 1] == []
