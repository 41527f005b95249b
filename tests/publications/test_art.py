"""Openers and spot pictures, on real pages. Each picture is a plain field of a colour that nothing else has."""

import pytest

from printed_files import MM

RED, GREEN, BLUE = (255, 0, 0), (0, 255, 0), (0, 0, 255)
TEXT = "The ball is kicked along the field until somebody stops it. " * 12


def picture(colour, width=40, height=30):
    field = f'<rect width="{width}" height="{height}" fill="{colour}"/>'
    return f'<svg viewBox="0 0 {width} {height}"><title>A field</title>{field}</svg>'


FILES = {
    "dicepress.yaml": "format: 1\ngames: [tag]\n",
    "tag/red.svg": picture("#ff0000", 30, 10),
    "tag/green.svg": picture("#00ff00"),
    "tag/blue.svg": picture("#0000ff"),
    "tag/game.yaml": f"""
        format: 1
        title: Tag
        accent: "#0000ff"
        opener: red.svg
        book:
          - {{title: Running, show: [running]}}
          - {{title: Hiding, new_page: true, show: [hiding], spots: [green.svg]}}
          - {{title: Seeking, new_page: true, show: [seeking]}}
        rules:
          running: {{title: Run, text: {TEXT}}}
          hiding: {{title: Hide, text: {TEXT * 2}}}
          seeking: {{title: Seek, text: {TEXT * 2}}}
    """,
}


def pages_with(colour, pdf):
    return [number for number, page in enumerate(pdf, 1) if colour in page.colours(2000)]


def test_the_opener_heads_the_game_and_a_chapters_spot_is_printed_once_beside_it(make_project, printed):
    book = printed(make_project(FILES), "tag/rulebook")
    assert pages_with(RED, book) == [book.page_of("Run The ball")]
    assert pages_with(GREEN, book) == [book.page_of("Hide The ball"), len(book)]  # The last is the back cover.
    page = book.page_with("Hide The ball")
    pixels = page.picture().load()
    rows = [y for y in range(int(page.height)) if any(pixels[x, y] == GREEN for x in range(0, int(page.width), 5))]
    lowest_letter = min(it.box[1] for it in page.letters() if it.box[1] > 17 * MM)
    assert page.height - lowest_letter < rows[0] < rows[-1] < page.height - 16 * MM


def test_a_fanzine_fills_its_holes_with_its_games_spots_in_its_own_colour(make_project, printed):
    issue = f"""
        masthead: Zine
        number: 1
        colour: "#007700"
        articles:
          - {{title: One, game: tag, text: {TEXT}}}
          - {{title: Two, game: tag, text: {TEXT}, spots: []}}
    """
    game = FILES["tag/game.yaml"].replace("green.svg", "blue.svg")
    zine = printed(make_project({**FILES, "tag/game.yaml": game, "fanzines/one.yaml": issue}), "fanzine-1")
    assert not pages_with(BLUE, zine)
    assert [(0, 119, 0) in zine[it].colours(20_000) for it in (1, 2)] == [True, False]


@pytest.mark.parametrize("has_spots", [True, False])
def test_a_hole_under_a_sheets_column_gets_a_spot_or_else_room_for_notes(make_project, printed, has_spots):
    rows = ", ".join(f"Result number {number} is a long one" for number in range(30))
    game = f"""
        format: 1
        title: Tag
        spots: [{"green.svg" * has_spots}]
        sheet: [{{title: A, show: [a]}}, {{title: B, show: [b]}}, {{title: C, show: [c]}}]
        rules: {{b: {{title: B, text: Run.}}}}
        tables: {{a: {{title: A, rows: [{rows}]}}, c: {{title: C, rows: [{rows}]}}}}
    """
    [page] = printed(make_project({**FILES, "tag/game.yaml": game}), "tag/referee-sheet")
    assert (GREEN in page.colours(2000)) == has_spots
    assert has_spots or page.width / 3 < page.box("Notes")[0] < page.width / 2


@pytest.mark.parametrize("name", ["red.svg", "green.svg"])
def test_a_missing_picture_is_a_mistake_where_it_is_named(make_project, mistakes, name):
    [(place, message)] = mistakes(make_project({path: it for path, it in FILES.items() if name not in path}))
    assert place.startswith(name) and name in message


def test_a_project_that_draws_on_a_bundled_game_has_its_art_and_full_pages_in_any_type(make_project, printed):
    files = {
        "dicepress.yaml": "format: 1\ngames: [talent]\nfonts: {text: Atkinson Hyperlegible}\n",
        "templates/base.css": '{% include "bundled/base.css" %} body { line-height: 1.6 }',
    }
    book = printed(make_project(files), "talent/rulebook")
    first, index = book.page_of("What you need"), book.page_of("Index", after=3)
    assert "Your first game" in book[first - 1] and "Worship" not in book[first - 1]
    top, bottom = round(16 * MM), round(book[0].height - 17 * MM)
    for page in book[first - 1 : index - 2]:
        assert (
            page.picture().convert("L").crop((0, bottom - (bottom - top) * 0.12, page.width, bottom)).getextrema()[0]
            < 200
        )
