"""The paginator sees only heights, so these give it galleys of plain lines."""

from itertools import pairwise
from random import Random

import pytest

from dicepress.layout.columns import Costs
from dicepress.layout.flow import Item, SetItem
from dicepress.layout.galley import BlankPage, Break, Fragment, Galley, Slice
from dicepress.layout.judging import Rules
from dicepress.layout.paginator import paginate
from dicepress.layout.placing import place
from dicepress.layout.spots import SpotShape

LINE, ROOM = 15, 600


def block(role, lines, columns=2, cut=Break.LINE, height=LINE, new_page=False):
    breaks = [Break.STRANDING if min(at, lines - at) < 2 else cut for at in range(lines)]
    slices = [Slice(at * height, (at + 1) * height, breaks[at], b"") for at in range(lines)]
    head = [Slice(0, LINE, Break.STRANDING, b"")] * (cut == Break.ROW)
    for each in slices[1:] if head else ():
        each.reminders = (0,)
    galley = Galley(columns, 400 / columns, slices, 0, 12, b"", head, {}, b"", False, 0)
    return SetItem(Item(Fragment(""), role, new_page), galley)


def chapter(seed):
    dice, items = Random(seed), []
    for _ in range(8):
        items.append(block("title", 1, 1, height=30))
        for _ in range(dice.randint(1, 4)):
            items.append(block("text", dice.randint(3, 40)))
            if dice.random() < 0.4:
                items.append(block("exhibit", 1, dice.choice([1, 2]), height=dice.randint(40, 160)))
            if dice.random() < 0.1:
                items.append(block("exhibit", dice.randint(15, 90), 1, Break.ROW))
    return items


def pages_of(items, pictures=(), **rules):
    blank = BlankPage(420, ROOM, (0, 0, 420, ROOM), 20, 12, block("text", 0).galley, {})
    whole = 0, len(items)
    shapes = tuple(SpotShape(at, it.width / it.height, whole, whole) for at, it in enumerate(pictures))
    plans = paginate(items, Rules(ROOM, spots=shapes, widths=(420, 200), **rules))
    return [place(plan, items, blank, 0, "runs on", pictures) for plan in plans]


def spots(count):
    """Upright and low ones by turns."""
    return [block("text", 1, 1, height=[300, 130][at % 2]).galley for at in range(count)]


def page_of(pages, item, at=0):
    pieces = ((number, it) for number, page in enumerate(pages) for it in page.pieces if not it.reminder)
    return next(number for number, it in pieces if it.galley is item.galley and it.start <= at < it.stop)


@pytest.mark.parametrize("seed", range(20))
def test_every_slice_is_placed_once_on_its_page_and_clear_of_the_rest(seed):
    items, placed, pictures = chapter(seed), [], spots(seed % 2 * 8)
    for page in pages_of(items, pictures, starts_on_left=False, costs=Costs(spot=-30)):
        areas = []
        for piece in page.pieces:
            slices = (piece.galley.reminders if piece.reminder else piece.galley.slices)[piece.start : piece.stop]
            right, bottom = piece.x + piece.galley.width * piece.scale, piece.y + slices[-1].bottom * piece.scale
            areas.append((piece.x, piece.y + slices[0].top, right, bottom))
            placed += [] if piece.reminder else map(id, slices)
        assert all(top >= -0.01 and bottom <= ROOM + 0.01 for _, top, _, bottom in areas)
        for at, (left, top, right, bottom) in enumerate(areas):
            assert not any(
                left < x1 and x0 < right and top < y1 - 0.01 and y0 < bottom - 0.01 for x0, y0, x1, y1 in areas[:at]
            )
    used = {id(it.slices[0]) for it in pictures} & set(placed)
    assert bool(used) == bool(pictures)
    assert sorted(placed) == sorted([*used, *(id(each) for item in items for each in item.galley.slices)])


@pytest.mark.parametrize("seed", range(12))
def test_pages_are_full_and_no_title_or_line_is_stranded(seed):
    items = chapter(seed)
    pages = pages_of(items, starts_on_left=False)
    assert sum(page.spare for page in pages[:-1]) < 0.05 * ROOM * (len(pages) - 1)
    for above, below in pairwise(items):
        assert above.item.role != "title" or page_of(pages, above) == page_of(pages, below)
    for item in items:
        for at, each in enumerate(item.galley.slices[1:], 1):
            assert each.before != Break.STRANDING or page_of(pages, item, at - 1) == page_of(pages, item, at)


def test_a_long_table_repeats_its_head_on_each_later_page():
    pages = pages_of([block("exhibit", 100, 1, Break.ROW)])
    assert [page.pieces[0].reminder for page in pages] == [False, True, True]


def test_an_exhibit_waits_for_the_next_page_while_the_text_fills_this_one():
    items = [block("text", 50), block("exhibit", 1, 1, height=300), block("text", 26), block("text", 20)]
    pages = pages_of(items, starts_on_left=True)
    assert [page_of(pages, item) for item in items] == [0, 1, 0, 1]


def test_it_does_not_wait_past_the_title_of_the_next_section():
    items = [block("text", 50), block("exhibit", 1, 1, height=300), block("title", 1, 1), block("text", 20)]
    assert [page_of(pages_of(items), item) for item in items] == [0, 1, 1, 1]


def test_a_page_break_is_kept():
    items = [block("text", 4), block("text", 4, new_page=True)]
    assert [page_of(pages_of(items), item) for item in items] == [0, 1]


def test_a_spot_fills_the_room_that_keeps_a_section_from_starting_at_the_foot():
    items = [block("text", 60), block("title", 1, 1, height=30), block("text", 70)]
    first, second = pages_of(items, pictures := spots(2))
    assert page_of([first, second], items[1]) == 1 and first.spare < 1
    assert any(piece.galley is picture for piece in first.pieces for picture in pictures)


def test_an_exhibit_never_comes_between_the_halves_of_a_paragraph():
    items = [block("text", 50), block("exhibit", 1, 1, height=300), block("text", 60)]
    pages = pages_of(items, starts_on_left=True)
    assert page_of(pages, items[1]) <= page_of(pages, items[2])


def test_an_exhibit_is_not_left_overleaf_if_a_spot_can_prevent_it():
    items = [block("text", 44), block("text", 14), block("exhibit", 1, 1, height=250), block("title", 1, 1)]
    items.append(block("text", 20))
    pages = pages_of(items, spots(1), starts_on_left=False)
    assert page_of(pages, items[1]) == page_of(pages, items[2])
