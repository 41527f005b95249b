"""The paginator sees only heights, so these give it galleys of plain lines."""

from itertools import pairwise
from random import Random

import pytest

from dicepress.layout.flow import Item, SetItem
from dicepress.layout.galley import BlankPage, Break, Fragment, Galley, Slice
from dicepress.layout.paginator import Rules, paginate
from dicepress.layout.placing import place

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


def pages_of(items, **rules):
    blank = BlankPage(420, ROOM, (0, 0, 420, ROOM), 20, 12, block("text", 0).galley, {})
    return [place(plan, items, blank, 0, level=True) for plan in paginate(items, Rules(ROOM, **rules))]


def page_of(pages, item, at=0):
    pieces = ((number, it) for number, page in enumerate(pages) for it in page.pieces if not it.reminder)
    return next(number for number, it in pieces if it.galley is item.galley and it.start <= at < it.stop)


@pytest.mark.parametrize("seed", range(20))
def test_every_slice_is_placed_once_on_its_page_and_clear_of_the_rest(seed):
    items, placed = chapter(seed), []
    for page in pages_of(items, starts_on_left=False):
        areas = []
        for piece in page.pieces:
            slices = (piece.galley.reminders if piece.reminder else piece.galley.slices)[piece.start : piece.stop]
            areas.append((piece.x, piece.y + slices[0].top, piece.x + piece.galley.width, piece.y + slices[-1].bottom))
            placed += [] if piece.reminder else map(id, slices)
        assert all(top >= -0.01 and bottom <= ROOM + 0.01 for _, top, _, bottom in areas)
        for at, (left, top, right, bottom) in enumerate(areas):
            assert not any(
                left < x1 and x0 < right and top < y1 - 0.01 and y0 < bottom - 0.01 for x0, y0, x1, y1 in areas[:at]
            )
    assert sorted(placed) == sorted(id(each) for item in items for each in item.galley.slices)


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
