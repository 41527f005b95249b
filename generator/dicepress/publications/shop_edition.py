"""A book as one print shop wants it: laid out within that shop's margins, with its cover apart from its pages."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace

from msgspec import structs

from dicepress.layout.flow import Page, outer_height
from dicepress.layout.units import PIXELS_PER_MM, POINTS_PER_MM
from dicepress.problems import Place, Text, UsageError, mistake, place_of
from dicepress.publications import bound
from dicepress.publications.printing import Printing, Publication, Titles
from dicepress.render.look import Look, blame
from dicepress.render.renderer import Renderer
from dicepress.render.shops import Shop, Shops
from dicepress.render.theme import SafeArea

_TALLEST_LETTERS = 1.15
"""The room that a line of type needs, as a multiple of its size."""


@dataclass(frozen=True)
class ShopEdition:
    shop: Shop
    look: Look
    interior: Publication
    cover: Publication
    """Its pages are the back, the front and any spine, which lies on its side."""
    spine: float
    """In millimetres, as the next two are. A stapled book has none."""
    size: tuple[float, float]
    bleed: float
    spine_reads_upwards: bool


@dataclass(frozen=True)
class ShopOrder:
    shops: Shops
    shop_id: str
    is_fanzine: bool
    spine: float | None
    """The width that the shop has quoted, if it has. The book is then glued, however thin."""

    @property
    def shop(self) -> Shop:
        return self.shops.shops[Text(self.shop_id)]


async def shop_edition(
    printing: Printing, look: Look, make: Callable[[Printing], Awaitable[Publication]], order: ShopOrder
) -> ShopEdition:
    """`make` lays the book out, and `look` is the one that it usually has."""
    shop, page = order.shop, look.page("book")
    size = page.width, page.height
    safe = await _with_head_and_foot(SafeArea(shop.bleed_for(size), shop.safe, 0, 0, 0), printing, look)
    # A thicker book needs a wider gutter, and that in turn makes it thicker.
    pages = 0
    while safe.spine < shop.gutter_for(pages) or not pages:
        safe = safe._replace(spine=shop.gutter_for(pages))
        book = await make(replace(printing, looks=printing.looks.within(safe), chapters={}))
        if not book.titles:
            raise UsageError(f"Only books and fanzines go to {shop.name}, and '{book.title}' is neither.")
        inside = _between_the_covers(book)
        pages, stapled = _bound(order, 1 + len(inside))
    titles = book.titles
    assert titles
    styles = list(dict.fromkeys([*bound.STYLES, *titles.renderer.styles, "shop.css"]))
    renderer = replace(titles.renderer, page=titles.renderer.look.page("book"), styles=styles)
    inside = [await _title_page(printing, renderer, titles, book.author), *inside]
    inside += [Page(inside[0].blank)] * (pages - len(inside))
    spine = 0 if stapled else order.spine or shop.spine.width(pages)
    cover = [book.pages[-1], book.pages[0]]
    if spine:
        cover.append(await _spine(printing, renderer, titles, book.author, spine, _spine_points(order, spine, pages)))
    interior = replace(book, pages=_clear_of_the_spine(inside, renderer), back_cover=0, elsewhere=book.anchors())
    upwards = book.language.partition("-")[0] in order.shops.spines_read_upwards
    return ShopEdition(shop, renderer.look, interior, replace(interior, pages=cover), spine, size, safe.bleed, upwards)


async def _with_head_and_foot(safe: SafeArea, printing: Printing, look: Look) -> SafeArea:
    """Measures the theme's running head and page number."""
    look = replace(look, settings=replace(look.settings, safe=safe))
    renderer = Renderer(look, look.page("book"), printing.project.words, "#000000", bound.STYLES)
    margins, style = bound.margins(renderer, {}, "H"), renderer.style
    assert margins.left_head
    head, foot = await printing.typesetter.galleys(style, [margins.left_head, margins.left_foot])
    rem = (await printing.typesetter.blank_page(style)).rem
    return safe._replace(head=outer_height(head) / rem, foot=outer_height(foot) / rem)


def _between_the_covers(book: Publication) -> list[Page]:
    inside = list(book.pages[1:-1])
    while inside and not inside[-1].pieces:
        inside.pop()
    return inside


def _bound(order: ShopOrder, pages: int) -> tuple[int, bool]:
    """How many pages there are with the blank ones that the binding needs, and whether they are stapled."""
    shop = order.shop
    stapled = not order.spine and shop.staples(pages, by_choice=order.is_fanzine)
    binding = shop.stapled if stapled else shop.glued
    if (rounded := binding.rounded(max(pages, binding.least))) > binding.most:
        fault = f"this book has {rounded} pages, and {shop.name} binds at most {binding.most}."
        raise mistake(Place(), f"{fault} Choose a larger --page, or make two books of it.")
    return rounded, stapled


def _clear_of_the_spine(pages: list[Page], renderer: Renderer) -> list[Page]:
    """Plates and other pages with no number are usually centred. Here they keep away from the spine like the rest."""
    gutter, left = renderer.page.gutter * PIXELS_PER_MM, pages[0].blank.area[0]
    # A fanzine's pull-out has other margins, and so a gutter of its own.
    return [
        structs.replace(page, shift=-gutter if at % 2 else gutter) if page.blank.area[0] == left else page
        for at, page in enumerate(pages)
    ]


async def _title_page(printing: Printing, renderer: Renderer, titles: Titles, author: str) -> Page:
    """It takes the cover's place as page 1, so every other page keeps its number and its side."""
    data = {"kicker": titles.kicker, "title": titles.title, "size": renderer.look.theme.title_sizes["opener"]}
    data |= {"author": author * (author not in titles.kicker), "blame": blame(place_of(titles.title), "the title page")}
    for subtitle in titles.subtitle, "":  # The cover has the subtitle too, so a very long one can be left out.
        html = renderer.html("title-page.html", subtitle=subtitle, **data)
        if len(pages := (await bound.single(printing.typesetter, renderer, html)).pages()) == 1:
            return pages[0]
    raise mistake(titles.title, "the title and author do not fit on the title page. Shorten them.")


def _spine_points(order: ShopOrder, width: float, pages: int) -> list[float]:
    """The sizes of type that a spine has room for, from the largest."""
    spine, (smallest, largest) = order.shop.spine, order.shops.spine_points
    largest = min(largest, (width - 2 * spine.safe) * POINTS_PER_MM / _TALLEST_LETTERS)
    sizes = [round(it, 1) for it in (largest, (largest + smallest) / 2, smallest)]
    return sizes if largest >= smallest and pages >= spine.least_pages_for_words else []


async def _spine(
    printing: Printing, renderer: Renderer, titles: Titles, author: str, width: float, sizes: list[float]
) -> Page:
    """With its title and author if they fit on one line, or else its title, or else no words."""
    lying = replace(renderer.page, width=renderer.page.height, top=0, side=renderer.page.top)
    renderer, height = replace(renderer, page=lying), width * PIXELS_PER_MM
    tries = [(titles.title, more, size) for more in ([author] * bool(author), []) for size in sizes]
    for title, more, points in (*tries, ("", [], 0)):
        html = renderer.html("spine.html", title=title, more=more, points=points, width=round(width, 3))
        part = await bound.single(printing.typesetter, renderer, html)
        if all(it.galley.height < height * 1.5 for it in part.items):
            break
    page = part.pages()[0]
    return structs.replace(page, blank=structs.replace(page.blank, height=height))
