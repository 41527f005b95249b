from io import BytesIO

import pytest
from PIL import Image

import dicepress
from dicepress import ContentError, UsageError
from printed_files import MM, Printed

INCH = 72
ACCENT = 0x20, 0x40, 0x80


def photograph(width, height, colour="#c00"):
    Image.new("RGB", (width, height), colour).save(saved := BytesIO(), "PNG")
    return saved.getvalue()


def book(chapters, keys="", title="Long Road", **files):
    """A game whose chapters each start a page. The second fills its pages."""
    texts = ["Short.", "Fjord jiffy off i j f. " * 260, *["More."] * (chapters - 2)]
    rules = "".join(f"\n  r{n}: {{title: Rule, text: {text}}}" for n, text in enumerate(texts))
    entries = "".join(f"\n  - {{title: Part {n}, new_page: true, show: [r{n}]}}" for n in range(chapters))
    game = f"format: 1\ntitle: {title}\nauthor: Ann Other\naccent: '#204080'\n{keys}\nrules:{rules}\nbook:{entries}\n"
    return {"game.yaml": game, **files}


def shops(changes):
    return {"templates/shops.yaml": f"shops: {{lulu: {changes}}}"}


@pytest.fixture
def for_shop(make_project, built):
    def make(files, shop="lulu", name="project/rulebook", **choices):
        paths = built(make_project(files), f"{name}-{shop}", **choices)
        assert list(paths) == [f"{name}-{shop}-interior.pdf", f"{name}-{shop}-cover.pdf"]
        return map(Printed, paths.values())

    return make


def boxes(pdf):
    [found] = {tuple(tuple(map(float, it)) for it in (p.TrimBox, p.BleedBox, p.MediaBox)) for p in pdf.objects.pages}
    return found


def clearance(interior):
    """In points: from any letter to the cut edges, and to the spine."""
    (_, _, width, height), *_ = boxes(interior)
    letters = [(at % 2, *letter.box) for at, page in enumerate(interior) for letter in page.letters()]
    edges = min(min(x0 if left else width - x1, y0, height - y1) for left, x0, y0, x1, y1 in letters)
    return edges, min(width - x1 if left else x0 for left, x0, _, x1, _ in letters)


def spine_of(cover, page_width):
    return boxes(cover)[0][2] - 2 * page_width


@pytest.mark.parametrize(
    ("shop", "theme", "page", "size", "bleed", "safe"),
    [
        ("lulu", "classic", "6x9in", (432, 648), 9, 36),
        ("lulu", "zine", "a6", (105 * MM, 148 * MM), 9, 36),
        ("lulu", "legible", "a4", (210 * MM, 297 * MM), 9, 36),
        ("mixam", "classic", "a6", (105 * MM, 148 * MM), 3 * MM, 18),
        ("mixam", "zine", "half-letter", (396, 612), 9, 18),
    ],
)
def test_a_thin_book_has_the_shops_bleed_and_margins_and_is_stapled(for_shop, shop, theme, page, size, bleed, safe):
    interior, cover = for_shop(book(3), shop, theme=theme, page=page)
    for pdf, (width, height) in (interior, size), (cover, (2 * size[0], size[1])):
        trim, bled, media = boxes(pdf)
        assert trim == pytest.approx((0, 0, width, height), abs=0.01)
        assert bled == media == pytest.approx((-bleed, -bleed, width + bleed, height + bleed), abs=0.01)
        assert not any("/Annots" in it for it in pdf.objects.pages)
    edges, spine = clearance(interior)
    assert (edges >= safe, spine >= INCH / 2, len(interior) % 4, len(cover)) == (True, True, 0, 1)
    assert interior[0].text.casefold() == "rulebook long road ann other"
    assert "/StructTreeRoot" in interior.objects.Root
    assert "Made with" in cover
    assert "Made with" not in interior
    assert f"Part 2 {interior.page_of('More.')}" in interior[1]


def test_a_thick_book_has_a_wider_gutter_and_its_name_on_a_spine(for_shop):
    files = {"front.png": photograph(20, 30), **shops("{gutters: {61: 25.4}}")}
    interior, cover = for_shop(book(76, "page: 6x9in\ncover: front.png", **files))
    assert clearance(interior)[1] >= INCH
    spine = spine_of(cover, 432)
    assert spine / INCH == pytest.approx(len(interior) / 444 + 0.06, abs=0.0001)
    on_spine = [it for it in cover[0].letters() if 432 < it.box[0] < 432 + spine]
    assert "".join(it.text for it in on_spine) == "LongRoadAnnOther"
    assert on_spine[0].box[1] > on_spine[-1].box[1], "it reads downwards"
    assert all(432 + INCH / 16 < it.box[0] < it.box[2] < 432 + spine - INCH / 16 for it in on_spine)
    image = cover[0].picture()
    across = 1, 9 + 432, round(9 + 432 + spine) - 2, round(9 + 432 + spine) + 2, image.width - 2
    for row in 1, image.height - 2:
        assert [image.getpixel((x, row)) for x in across] == [ACCENT] * 3 + [(204, 0, 0)] * 2


@pytest.mark.parametrize(
    ("title", "spine", "words"),
    [("Road", 4, ""), ("Road", 7, "RoadAnnOther"), ("Road " * 26, 7, "Road" * 26), ("Road " * 40, 7, "")],
    ids=["none", "title and author", "title", "too long"],
)
def test_a_spine_has_only_the_words_that_fit(for_shop, title, spine, words):
    changes = shops("{spine: {least_pages_for_words: 0}}")
    interior, cover = for_shop(book(2, "language: de\npage: 6x9in", title, **changes), spine=spine)
    assert (len(interior), spine_of(cover, 432)) == (32, pytest.approx(spine * MM, abs=0.01))
    on_spine = [it for it in cover[0].letters() if 432 < it.box[0] < 432 + spine * MM]
    assert "".join(it.text for it in sorted(on_spine, key=lambda it: it.box[1])) == words, "in German, upwards"


def test_a_fanzine_is_stapled_with_its_centre_in_the_middle(for_shop):
    articles = "".join(f"\n  - {{title: Piece {n}, text: Words.}}" for n in range(5))
    articles += "\n  - {title: Pin, text: '{{ show g.sheet }}', centre: true}"
    issue = f"masthead: Bleat\nnumber: 1\nback: The end.\narticles:{articles}"
    files = {
        "dicepress.yaml": "format: 1",
        "g/game.yaml": "format: 1\ntitle: G\nrules: {a: {title: A, text: Up.}}",
        "fanzines/one.yaml": issue,
        **shops("{glued: {least: 4}}"),
    }
    interior, cover = for_shop(files, name="fanzine-1")
    assert (len(interior) % 4, interior.page_of("Up.") - len(interior) // 2) == (0, 0)
    assert spine_of(cover, 148 * MM) == pytest.approx(0, abs=0.01)
    assert f"Piece 0 {interior.page_of('Words.')}" in cover
    assert "The end." in cover
    assert min(clearance(interior)) >= INCH / 2


def test_the_command_says_what_to_order_and_names_coarse_pictures(make_project, cli, tmp_path, caplog):
    pictures = {
        "front.png": photograph(600, 900),
        "my map.png": photograph(300, 200, "#00c"),
        "fine.png": photograph(1800, 900),
    }
    text = "# Maps\n\n![Fine](fine.png)\n\nThe map:\n\n![Map](my%20map.png)\n"
    game = "format: 1\ntitle: G\npage: a6\n# was: front.png\ncover: front.png\nbook: [{file: maps.md}]"
    folder = make_project({"game.yaml": game, "maps.md": text, **pictures})
    for _ in "fresh", "cached":
        done = cli("build", folder, "--only", "project/rulebook", "--shop", "Lulu", "--out", tmp_path / "out")
        *paths, advice = done.stdout.splitlines()
        assert [it.rpartition("rulebook")[2] for it in paths] == [".pdf", "-lulu-interior.pdf", "-lulu-cover.pdf"]
        assert "105 × 148 mm (4.13 × 5.83 in), 8 pages, colour, saddle stitched" in advice
        assert "Lulu does not list that size" in advice
        on_map, on_cover = caplog.messages
        caplog.clear()
        assert "maps.md:7:8: the picture my map.png has only " in on_map
        assert (
            "game.yaml:5:8: the picture front.png has only 136 dots to the inch on project/rulebook-lulu-cover"
            in on_cover
        )


def test_the_library_builds_for_shops_and_a_changed_book_loses_its_old_files(make_project, tmp_path, caplog):
    folder = make_project(book(2, "cover: front.png", **{"front.png": photograph(20, 30)}))
    paths = dicepress.load(folder).build(tmp_path / "out", only=["project/rulebook"], shop="mixam", print_shop=True)
    assert [it.stem for it in paths] == [
        f"rulebook{it}" for it in ("", "-print-shop", "-mixam-interior", "-mixam-cover")
    ]
    assert ["front.png has only" in it for it in caplog.messages] == [True]
    dicepress.load(make_project(book(3))).build(tmp_path / "out", only=["project/rulebook"])
    assert [it.exists() for it in paths] == [True, False, False, False]


def test_what_no_shop_can_print_is_refused(make_project, built, cli):
    folder = make_project(book(9, **shops("{stapled: {most: 4}, glued: {least: 4, most: 8}}")))
    with pytest.raises(ContentError, match=r"rulebook.pdf: this book has \d+ pages, and Lulu binds at most 8"):
        built(folder, "project/rulebook-lulu-cover")
    with pytest.raises(UsageError, match=r"There is no print shop 'lulo'. Did you mean 'lulu'"):
        built(folder, shop="lulo")
    with pytest.raises(UsageError, match="A spine cannot be -1 mm"):
        built(folder, shop="lulu", spine=-1)
    with pytest.raises(UsageError, match="for one book at one shop"):
        built(folder, "project/rulebook", spine=5)
    with pytest.raises(UsageError, match="Only books and fanzines go to Lulu"):
        built(folder, "project/referee-sheet-lulu")
    make_project({"dicepress.yaml": "format: 1\nshop: mixum"})
    assert "dicepress.yaml:2:7: there is no print shop 'mixum'. Did you mean 'mixam'?" in cli("check", folder).stderr
