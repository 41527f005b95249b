import pikepdf
import pytest

from dicepress.pdf import imposition
from printed_files import MM, Printed

A4 = 210, 297


def numbered(count):
    return [f'<p style="text-align: center">P{number}</p>' for number in range(1, count + 1)]


@pytest.fixture
def saved(tmp_path):
    def save(pdf):
        pdf.save(tmp_path / "imposed.pdf")
        return Printed(tmp_path / "imposed.pdf")

    return save


def panel(page, column, columns, row=0, rows=1):
    """The letters in one panel of a sheet, and whether they are upright."""
    inside = [
        letter
        for letter in page.letters()
        if (letter.box[0] * columns // page.width, (page.height - letter.box[1]) * rows // page.height) == (column, row)
    ]
    return "".join(letter.text for letter in inside), all(letter.upright for letter in inside)


def folded(fronts, backs, flip):
    """The pages as a reader meets them, once the sheets are printed, nested and folded."""
    first_half, second_half = [], []
    for front, back in zip(fronts, backs, strict=True):
        outside, inside = [panel(front, 0, 2), panel(front, 1, 2)], [panel(back, 0, 2), panel(back, 1, 2)]
        if flip == "long":  # The printer turns the back upside down.
            inside = [(words, not upright or not words) for words, upright in reversed(inside)]
        assert all(upright for _, upright in outside + inside)
        first_half += [outside[1][0], inside[0][0]]
        second_half += [outside[0][0], inside[1][0]]
    return first_half + second_half[::-1]


@pytest.mark.parametrize("flip", ["short", "long"])
def test_booklets_of_1_to_40_pages_fold_into_order_with_the_back_cover_last(typeset, saved, flip):
    forty = typeset(*numbered(40)).path
    for count in range(1, 41):
        with pikepdf.open(forty) as book:
            del book.pages[count:]
            sides = saved(imposition.booklet(book, A4, flip, "both", back_cover=int(count > 1)))
        names, blanks = [f"P{n}" for n in range(1, count + 1)], [""] * (-count % 4)
        expected = names + blanks if count == 1 else names[:-1] + blanks + names[-1:]
        assert folded(sides[0::2], sides[1::2], flip) == expected


@pytest.mark.parametrize("flip", ["short", "long"])
def test_a_printer_without_duplex_gets_fronts_and_backs(built, puddleball, flip):
    files = built(puddleball, "puddleball/tables", booklet=True, flip=flip, duplex=False)
    endings = "", "-booklet-fronts", "-booklet-backs"
    book, fronts, backs = (Printed(files[f"puddleball/tables{ending}.pdf"]) for ending in endings)
    *pages, back = (sorted(panel(page, 0, 1)[0]) for page in book)
    assert list(map(sorted, folded(fronts, backs, flip))) == [*pages, *[[]] * (-len(book) % 4), back]


def test_backs_can_start_with_the_last_sheet(built, puddleball):
    usual = built(puddleball, "puddleball/rulebook-booklet", duplex=False)
    turned = built(puddleball, "puddleball/rulebook-booklet", reverse_backs=True)
    (fronts, backs), (same_fronts, reversed_backs) = (
        [Printed(it).texts for it in each.values()] for each in (usual, turned)
    )
    assert (same_fronts, reversed_backs) == (fronts, backs[::-1])
    assert reversed_backs != backs


@pytest.mark.parametrize("flip", ["short", "long"])
def test_each_sheets_pages_creep_towards_the_fold_and_never_cross_it(typeset, saved, flip):
    book = typeset(*["<p style='text-align: center'>I</p>"] * 12, css="@page { background: #f00 }")
    sides = saved(imposition.booklet(book.objects, A4, flip, "both", 0, creep_mm=0.5))
    apart = [abs(a.box[0] - b.box[0]) / MM for a, b in (side.letters() for side in sides)]
    assert apart == pytest.approx([148, 148, 147, 147, 146, 146], abs=0.01)
    lone = saved(
        imposition.booklet(typeset(*numbered(5), css="@page { background: #f00 }").objects, A4, "short", "both", 0, 3)
    )
    image = lone[2].picture(2)
    assert [image.getpixel((image.width // 2 + it, 50)) for it in (-3, 3)] == [(255, 255, 255), (255, 0, 0)]


def test_a_built_booklet_allows_for_creep(printed, puddleball):
    book, booklet = printed(puddleball, "rulebook"), printed(puddleball, "rulebook-booklet")
    third = min(it.box[0] for it in booklet[2].letters() if it.box[0] > booklet[2].width / 2) - booklet[2].width / 2
    assert (min(it.box[0] for it in book[2].letters()) - third) / MM == pytest.approx(0.1, abs=0.01)


@pytest.mark.parametrize(
    ("paper", "large", "sheet"),
    [
        ("a4", False, (297 * MM, 210 * MM)),
        ("a4", True, (420 * MM, 297 * MM)),
        ("letter", False, (792, 612)),
        ("letter", True, (1224, 792)),
    ],
)
def test_a_booklet_fills_its_sheet_at_full_size(printed, puddleball, paper, large, sheet):
    booklet, book = (printed(puddleball, name, paper=paper, large=large) for name in ("tables-booklet", "tables"))
    assert (booklet[0].width, booklet[0].height) == pytest.approx(sheet)
    cover = [side for letter in booklet[0].letters() if letter.box[0] > sheet[0] / 2 for side in letter.box[:2]]
    moved = [side for letter in book[0].letters() for side in (letter.box[0] + sheet[0] / 2, letter.box[1])]
    assert cover == pytest.approx(moved, abs=0.1)
    assert booklet.objects.Root.ViewerPreferences.Duplex == "/DuplexFlipShortEdge"


def test_a_wide_page_is_turned_to_fit_its_booklet(typeset, saved):
    book = typeset('<p style="text-align: right">Wide', css="@page { size: A5 landscape }")
    outside = saved(imposition.booklet(book.objects, A4, "short", "both", 0))[0]
    left, bottom, right, top = outside.box("Wide")
    assert outside.width / 2 < left < right < outside.width
    assert 0 < bottom < top < outside.height
    assert top - bottom > right - left


def test_a_pocket_book_is_eight_pages_on_one_side_of_one_sheet(typeset, saved):
    book = typeset(*numbered(6), "End", css="@page { size: 74.25mm 105mm; margin: 6mm }")
    [sheet] = saved(imposition.pocket(book.objects, A4, back_cover=1))
    assert [panel(sheet, column, 4, 0, 2) for column in range(4)] == [(f"P{n}", False) for n in (5, 4, 3, 2)]
    assert [panel(sheet, column, 4, 1, 2) for column in range(4)] == [(n, True) for n in ("P6", "", "End", "P1")]


def test_the_print_shop_file_has_bleed_trim_and_pages_in_order(printed, puddleball):
    book, shop = printed(puddleball, "rulebook"), printed(puddleball, "rulebook-print-shop")
    assert shop.texts == [*book.texts[:-1], *[""] * (-len(book) % 4), book.texts[-1]]
    cover = shop[0].picture()
    lowest = cover.crop((0, cover.height - 3, cover.width, cover.height - 1))
    assert lowest.convert("L").getextrema()[0] < 128, "the cover's dice run on into the bleed"
    for page in shop.objects.pages:
        assert [float(edge) / MM for edge in page.TrimBox] == pytest.approx([0, 0, 148, 210], abs=0.01)
        assert [float(edge) / MM for edge in page.BleedBox] == pytest.approx([-3, -3, 151, 213], abs=0.01)
        assert "/Annots" not in page


def test_a_pages_colour_runs_on_into_the_bleed(typeset, saved):
    book = typeset("Cover", css="@page { background: #f00 }")
    image = saved(imposition.with_bleed(book.objects, 3))[0].picture()
    assert image.getpixel((1, 1)) == image.getpixel((image.width - 2, image.height - 2)) == (255, 0, 0)


@pytest.mark.parametrize(
    ("flags", "setting"),
    [
        ([], "A4 landscape, at actual size, two-sided, flip on the short edge"),
        (["--flip", "long", "--paper", "letter"], "Letter landscape, at actual size, two-sided, flip on the long edge"),
        (["--no-duplex"], "turn the stack over on its short edge"),
        (["--reverse-backs"], "turn the stack over on its short edge"),
    ],
)
def test_the_test_sheet_and_the_advice_name_the_setting(cli, puddleball, tmp_path, flags, setting):
    *paths, advice = cli("build", puddleball, "--only", "test-sheet", "--out", tmp_path, *flags).stdout.splitlines()
    assert setting in advice
    sheets = [Printed(tmp_path / path) for path in paths]
    assert setting in sheets[0][0]
    one_sided = "turn the stack" in setting
    assert [len(it) for it in sheets] == ([2, 2] if one_sided else [2])
    assert ("-reverse-backs" in sheets[-1]) == one_sided
    assert ("--no-reverse-backs" in sheets[-1]) == ("--reverse-backs" in flags)
