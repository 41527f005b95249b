"""Small publications: the printer's test sheet, a list of rolls, and one block on a page cut to its size."""

from dataclasses import replace

from msgspec import structs

from dicepress.blocks.table import Table
from dicepress.evaluation.cited_prose import one_line
from dicepress.evaluation.records import Block
from dicepress.layout.flow import Item, Page
from dicepress.layout.parts import Part
from dicepress.publications.printing import Printing, Publication
from dicepress.publications.sheet import STYLES, masthead
from dicepress.render.items import across, listed_items
from dicepress.resolved import ResolvedGame

_SHORT_RESULTS = ((6, 3), (18, 2))
"""Results of up to so many letters take so many times the page's usual columns."""
_TALLEST_EXPORT_MM = 1000
"""A longer block runs on to further pages."""


async def test_sheet(printing: Printing, setting: str, flip: str, duplex: bool, reversed_backs: bool) -> Publication:
    """A numbered booklet of a sheet or two, to try the printer's `setting` on before printing a long one."""
    renderer = printing.renderer("test_sheet", None, ["test-sheet.css"])
    count = 4 if duplex else 8  # Only a second sheet can show that the backs came out in the wrong order.
    data = {"count": count, "setting": setting, "other_edge": "long" if flip == "short" else "short", "duplex": duplex}
    data["other_order"] = "--no-duplex --no-reverse-backs" if reversed_backs else "--reverse-backs"
    items = [across(renderer.html("test-sheet.html", number=at + 1, **data), new_page=True) for at in range(count)]
    pages = await printing.typesetter.pages(Part(renderer.style, items))
    return Publication(renderer.words("test_sheet"), pages, renderer.words.language, "book")


async def listing(printing: Printing, game: ResolvedGame | None, block: Table, seed: int) -> Publication:
    """Freshly rolled results on sheets of their own."""
    renderer = printing.renderer("form", game, STYLES)
    head = masthead(renderer, block.title, "", renderer.words("seed", seed=seed))
    longest = max(sum(len(one_line(cell)) for cell in row.cells) for row in block.rows)
    abreast = 1 if len(block.columns) > 1 else next((it for most, it in _SHORT_RESULTS if longest <= most), 1)
    items = [
        Item(head, "heading"),
        *listed_items(renderer, [replace(block, title="")], renderer.page.columns * abreast),
    ]
    return Publication(
        block.title, await printing.typesetter.pages(Part(renderer.style, items)), renderer.words.language
    )


async def cropped(printing: Printing, game: ResolvedGame, block: Block, width: float | None) -> Publication:
    """`width` is in millimetres. Left out, it is the narrower of the usual two that suits the block."""
    usual, (narrow, wide) = printing.renderer("export", game), printing.look_of(game).pages.export_widths
    for choice in [width] if width else [wide] if block.goes_across else [narrow, wide]:
        renderer = replace(usual, page=replace(usual.page, width=choice))
        tall = replace(renderer, page=replace(renderer.page, height=_TALLEST_EXPORT_MM))
        part = await printing.typesetter.set_part(Part(tall.style, [across(renderer.show(block))]))
        if not any(each.galley.cramped for each in part.items):
            break
    return Publication(block.title, list(map(_cut_to_size, part.pages())), game.words.language)


def _cut_to_size(page: Page) -> Page:
    return structs.replace(page, blank=structs.replace(page.blank, height=page.blank.height - page.spare))
