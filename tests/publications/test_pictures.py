"""Pictures in a column, across the page, as plates and on covers."""

from io import BytesIO

import pikepdf
import pytest
from PIL import Image, ImageChops

from dicepress import ContentError
from printed_files import MM, Printed
from tagged_files import tags_of

RED = (255, 0, 0)
WORDS = "The ferryman owes seven favours to every lantern on this bank. " * 6


def picture(size, kind="PNG", colour=RED):
    Image.new("RGB", size, colour).save(saved := BytesIO(), kind)
    return saved.getvalue()


def red_box(page):
    """In millimetres from the top left."""
    unlike = ImageChops.difference(image := page.picture(), Image.new("RGB", image.size, RED)).convert("L")
    box = unlike.point(lambda level: 255 * (level < 3)).getbbox()
    return box and tuple(round(side / MM) for side in box)


def images_in(pdf):
    return [it for it in pdf.objects.objects if isinstance(it, pikepdf.Stream) and it.get("/Subtype") == "/Image"]


@pytest.fixture
def book(make_project):
    def make(markdown, keys="", **pictures):
        text = f"# One\n\n## A\n\n{WORDS}\n\n{markdown}\n\n{WORDS}\n\n## B\n\n{WORDS}"
        game = f"format: 1\ntitle: G\naccent: '#123456'\nbook: [{{file: a.md}}]\n{keys}"
        files = {f"g/{name.replace('_', '.')}": data for name, data in pictures.items()}
        return make_project({"dicepress.yaml": "format: 1", "g/game.yaml": game, "g/a.md": text, **files})

    return make


@pytest.mark.parametrize(
    ("size", "placing", "width"),
    [((900, 300), "", 120), ((900, 300), "{.column}", 58), ((900, 800), "", 58), ((900, 800), "{: .wide}", 120)],
)
def test_a_picture_goes_where_its_shape_or_its_class_says(book, printed, size, placing, width):
    pdf = printed(book(f'![A red sky](a.png "Dusk"){placing}', a_png=picture(size)), "g/rulebook")
    left, _, right, _ = red_box(pdf.page_with("Dusk"))
    assert right - left == pytest.approx(width, abs=1)
    assert [it.says("/Alt") for it in tags_of(pdf).all("Figure")] == ["A red sky"] and "A red sky" not in pdf


def test_a_plate_and_a_cover_fill_the_bleed_and_the_text_runs_on_past_the_plate(book, built):
    folder = book("![](a.jpg){.plate}", "cover: a.jpg\ncover_words: false", a_jpg=picture((3000, 4000), "JPEG"))
    pdf = Printed(built(folder, "g/rulebook", print_shop=True)["g/rulebook-print-shop.pdf"])
    text = pdf.page_of("ferryman")
    assert red_box(pdf[0]) == red_box(pdf[text]) == (0, 0, 154, 216)
    assert pdf[0].text == pdf[text].text == "" and pdf[text - 1].text.count("seven") == 18
    [image] = images_in(pdf)
    assert image.Width == pytest.approx(163 / 25.4 * 300, rel=0.02)


@pytest.mark.parametrize(("size", "placing"), [((1200, 200), ""), ((100, 1500), ""), ((750, 1000), " .uncropped")])
def test_a_plate_of_another_shape_is_shown_whole(book, printed, size, placing):
    pdf = printed(book(f"![Dusk](a.png){{.plate{placing}}}", a_png=picture(size)), "g/rulebook")
    left, top, right, bottom = red_box(pdf.page_with("Dusk"))
    assert (right - left) / (bottom - top) == pytest.approx(size[0] / size[1], rel=0.1) and left >= 14


def test_a_figure_may_be_a_photograph_and_a_plate_that_is_referred_to(book, built):
    figure = "figures: {sky: {title: Sky, file: a.png, plate: true, text: At dusk.}}"
    files = built(book("See {{ see sky }}.\n\n{{ show sky }}", figure, a_png=picture((700, 1000))))
    pdf = Printed(files["g/rulebook.pdf"])
    assert f"Sky (p. {pdf.page_of('At dusk.')})" in pdf.text.replace("\xa0", " ")
    assert red_box(pdf.page_with("At dusk.")) == (0, 0, 148, 210)
    assert '<img src="data:image/png;base64,' in files["g/index.html"].read_text("utf-8")


def test_a_picture_that_is_saved_again_is_printed_again(book, printed):
    for colour in (RED, (0, 0, 255)):
        pdf = printed(book("![Dusk](a.png)", a_png=picture((300, 300), colour=colour)), "g/rulebook")
        assert colour in pdf.page_with("Dusk").colours(100)


def test_the_zine_theme_prints_a_photograph_in_black_dots(book, printed):
    pdf = printed(book("![](a.jpg)", a_jpg=picture((300, 300), "JPEG")), "g/rulebook", theme="zine")
    [image] = images_in(pdf)
    assert image.BitsPerComponent == 1 and len(set(image.read_bytes())) > 2


@pytest.mark.parametrize(
    "html",
    [
        '<img src="red sky.png">',
        "<p style='height: 9mm; background: url(red%20sky.png)'></p>",
        '<img src="a.svg" width=90>',
    ],
)
def test_a_template_names_a_picture_by_its_file(book, make_project, printed, html):
    svg = '<svg viewBox="0 0 9 9"><rect width="9" height="9" fill="red"/></svg>'
    make_project(
        {"templates/back-cover.html": html, "templates/red sky.png": picture((90, 90)), "templates/a.svg": svg}
    )
    assert RED in printed(book("Type url(b.png) or `<img src='c.png'>`."), "g/rulebook")[-1].colours(100)


@pytest.mark.parametrize(
    ("name", "message"), [("b.png", "there is no file 'b.png'"), ("../g/a.png", ".* lies outside")]
)
def test_a_template_sees_only_the_pictures_beside_it(book, make_project, printed, name, message):
    make_project({"templates/back-cover.html": f'\n<img src="{name}">'})
    with pytest.raises(ContentError, match=rf"back-cover\.html:2:11: {message}"):
        printed(book("", a_png=picture((9, 9))), "g/rulebook")


def test_check_finds_a_photograph_that_was_cut_short(book, cli):
    Image.effect_noise((200, 200), 50).save(saved := BytesIO(), "JPEG")
    assert "a.jpg: this picture is damaged" in cli("check", book("![](a.jpg)", a_jpg=saved.getvalue()[:3000])).stderr
