"""What every bound publication shares: covers, headings, contents, running heads, and the order of its pages."""

import dataclasses
from collections.abc import Collection, Iterable, Mapping, Sequence
from math import ceil
from pathlib import Path

from markupsafe import Markup
from msgspec import Struct
from msgspec.structs import replace

from dicepress.layout.columns import Costs
from dicepress.layout.fitter import Fitter
from dicepress.layout.flow import Item, Page, Spot
from dicepress.layout.galley import Fragment, Galley
from dicepress.layout.parts import Margins, Part, SetPart
from dicepress.layout.typesetter import Typesetter
from dicepress.layout.units import PIXELS_PER_MM
from dicepress.problems import Place, place_of
from dicepress.render import art, marks, ornament
from dicepress.render.items import across, in_column
from dicepress.render.look import blame
from dicepress.render.renderer import Renderer
from dicepress.resolved import ResolvedGame

STYLES = ("book.css",)
_LONG_CONTENTS, _MOST_TITLES_TOGETHER = 22, 60
_SPILL = 0.3
"""Contents that take less than this share of their last page are set closer, if that saves the page."""
_HEAP_SHARES = (0.5, 0.4, 0.3, 0.2, 0.1, 0.05)
"""How much of the cover the dice may take."""
_NOWHERE, _USUAL_COSTS = Place(), Costs()


class Entry(Struct, frozen=True):
    """A line of the contents."""

    title: str
    anchor: str
    colour: str = ""
    """Only a chapter's line has one."""
    minor: bool = False
    """The contents of several games leave it out."""
    parts: tuple[tuple[str, str], ...] = ()
    """The title and anchor of each of its sections."""


def section(
    renderer: Renderer, title: str, anchor: str, where: Place = _NOWHERE, level: int = 2, **more: object
) -> Item:
    """It may have a `lead`, which is a line under it, the `origin` of all its blocks, and be `minor`."""
    data = {"lead": "", "origin": None, "minor": False, "blame": blame(where, "a heading"), **more}
    html = renderer.html("section.html", title=title, anchor=anchor, level=level, **data)
    return across(html, "title", running_head=str(title))


def opener(renderer: Renderer, game: ResolvedGame, kicker: str, in_full: bool = True) -> Item:
    """The head of a game's first page. Unless `in_full`, it has no picture and no facts."""
    opening, title, sizes = game.opening(), game.game.title, renderer.look.theme.title_sizes
    facts = [(renderer.inline(figure), label) for label, figure in opening.facts if in_full]
    picture = art.vignette(renderer, opening.picture if in_full else None, "opener")
    rows = ceil(len(facts) / max(renderer.page.measure // sizes["fact_width"], 1))
    in_a_row = ceil(len(facts) / rows) if facts else 1
    html = renderer.html(
        "opener.html",
        anchor=marks.anchor(game.id, "chapter-0"),
        kicker=kicker,
        title=title,
        size=sizes["opener"],
        tagline=renderer.inline(opening.tagline),
        facts=[facts[start : start + in_a_row] for start in range(0, len(facts), in_a_row)],
        fact_size=sizes["fact"],
        picture=picture,
        dice="" if picture else ornament.pair(renderer, title, "opener"),
        blame=blame(title.where, "the opening"),
    )
    return across(html, "heading", running_head=str(title))


def credit(renderer: Renderer, game: ResolvedGame, title: str) -> list[Item]:
    """A box, or an imprint if it has no title."""
    opening = game.opening()
    marked = blame((opening.credit or opening.rights).where, "the credit")
    anchor = marks.anchor(game.id, "back-credit")
    html = renderer.html("credit.html", anchor=anchor, blame=marked, title=title, opening=opening)
    return [across(html)] if opening.credit or opening.rights else []


def contents(renderer: Renderer, entries: Sequence[Entry]) -> list[Item]:
    groups: list[list[Entry]] = []
    for entry in entries:
        if entry.colour or not groups:
            groups.append([])
        groups[-1].append(entry)
    columns = renderer.page.columns if len(entries) > _LONG_CONTENTS else 1
    items = [section(renderer, renderer.words("contents"), "contents", level=1)]
    for group in groups:
        # A long list is laid out line by line, so that a changed title does not redo all the others.
        is_long = sum(1 + len(it.parts) for it in group) > _MOST_TITLES_TOGETHER
        has_parts = any(it.parts for it in group)
        for run in [[it] for it in group] if is_long else [group]:
            goes_on = run[-1] is not group[-1]
            html = renderer.long_list("contents.html", entries=run, has_parts=has_parts, goes_on=goes_on)
            items.append(in_column(html, columns, "heading" if goes_on and run[0].colour else "text"))
    return items


def key_to_marks(renderer: Renderer, used: Collection[str], host: str = "") -> list[Item]:
    return [across(renderer.html("key.html", used=used, host=host))] if len(used) > 1 else []


def margins(renderer: Renderer, heads: Mapping[str, str], left_head: str) -> Margins:
    """Page numbers, and running heads. `heads` has the words for right-hand pages, by the items' `running_head`."""

    def head(title: str, side: str) -> Fragment:
        return Fragment(str(renderer.html("running-head.html", title=title, side=side, where=place_of(title))))

    right, left = (Fragment(str(renderer.html("folio.html", side=side))) for side in ("right", "left"))
    right_heads = {name: head(title, "right") for name, title in heads.items()}
    return Margins(right, left, right_heads, head(left_head, "left"), renderer.page.gutter * PIXELS_PER_MM)


def numbered_part(
    renderer: Renderer, items: list[Item], left_head: str, costs: Costs = _USUAL_COSTS, spots: tuple[Spot, ...] = ()
) -> Part:
    heads = {item.running_head: item.running_head for item in items if item.running_head}
    return Part(renderer.style, items, margins(renderer, heads, left_head), costs=costs, spots=spots)


async def single(typesetter: Typesetter, renderer: Renderer, html: str) -> SetPart:
    """Something that has a page to itself, with no page number."""
    return await typesetter.set_part(Part(renderer.style, [across(html)]))


async def front_matter(
    typesetter: Typesetter, renderer: Renderer, items: list[Item], imprint: list[Item], title: str
) -> list[Page]:
    """The pages after the cover. The imprint follows the contents if there is room, and else has the page before."""
    plain = await typesetter.set_part(numbered_part(renderer, items, title))
    *full, last = plain.plans(1)
    if full and last.used < plain.blank.room * _SPILL:
        closer = dataclasses.replace(renderer, styles=(*renderer.styles, "close-contents.css"))
        if len((fitted := await typesetter.set_part(numbered_part(closer, items, title))).plans(1)) == len(full):
            renderer, plain = closer, fitted
    if not imprint:
        return plain.pages(1)
    bare = [replace(item, spots=()) for item in items]  # The imprint takes the room that a spot would have.
    both = await typesetter.set_part(numbered_part(renderer, bare + imprint, title))
    if len(both.plans(1)) == len(plain.plans(1)):
        return _ending_at_the_foot(both.pages(1), both.items[-1].galley)
    alone = await typesetter.set_part(Part(renderer.style, imprint))
    return [*_ending_at_the_foot(alone.pages(), alone.items[-1].galley), *plain.pages(1 + len(alone.pages()))]


def _ending_at_the_foot(pages: list[Page], galley: Galley) -> list[Page]:
    """With their last galley moved down, unless it runs on from the page before."""
    *others, last = pages
    drop = 0 if any(it.galley is galley for page in others for it in page.pieces) else last.spare
    lowered = (replace(it, y=it.y + drop) if it.galley is galley else it for it in last.pieces)
    return [*others, replace(last, pieces=tuple(lowered))]


def cover_html(renderer: Renderer, kicker: str, title: str, subtitle: Markup, foot: str, heap_share: float) -> Markup:
    size, marked = renderer.look.theme.title_sizes["cover"], blame(place_of(title), "the cover")
    words = {"kicker": kicker, "title": title, "subtitle": subtitle, "foot": foot, "size": size, "blame": marked}
    look, heap = renderer.look, ornament.heap(renderer, kicker + title, heap_share)
    data = {"heap": heap, "author": look.author, "with_words": look.cover_words}
    return art.with_art(renderer, "cover.html", look.cover, **words, **data)


def emblem(renderer: Renderer, title: str, purpose: str, spots: Sequence[Path]) -> Markup:
    """The first of a book's spots, or else two dice."""
    return art.vignette(renderer, spots[0], purpose) if spots else ornament.pair(renderer, title, purpose)


def back_cover_html(renderer: Renderer, title: str, lines: Sequence[Markup], spots: Sequence[Path] = ()) -> Markup:
    *others, last = renderer.look.fonts.titles
    colophon = renderer.words("colophon" if others else "colophon_one_font", text=", ".join(others) or last, sans=last)
    data = {"title": title, "words": lines, "author": renderer.look.author, "colophon": colophon}
    return renderer.html("back-cover.html", dice=emblem(renderer, title, "back_cover", spots), **data)


async def cover(
    typesetter: Typesetter, renderer: Renderer, kicker: str, title: str, subtitle: Markup, foot: str = ""
) -> SetPart:
    """The heap of dice is as tall as the words leave room for."""
    fitter = Fitter[SetPart](_HEAP_SHARES if renderer.look.has_dice else _HEAP_SHARES[:1], growth=1)
    for share in fitter:
        part = await single(typesetter, renderer, cover_html(renderer, kicker, title, subtitle, foot, share))
        words = part.blank.area[1] + max((each.galley.text_bottom for each in part.items), default=0)
        fitter.report(part, (share + ornament.OVERSHOOT) / max(1 - words / part.blank.height, 0.01))
    return fitter.best


async def back_cover(
    typesetter: Typesetter, renderer: Renderer, title: str, lines: Sequence[Markup], spots: Sequence[Path]
) -> SetPart:
    return await single(typesetter, renderer, back_cover_html(renderer, title, lines, spots))


def in_order(parts: Iterable[SetPart], first: int = 0) -> list[Page]:
    """The pages of parts that follow `first` other pages. Where each starts decides which of its pages face."""
    pages: list[Page] = []
    for part in parts:
        pages += part.pages(first + len(pages))
    return pages


def closed(pages: list[Page], back: Sequence[Page]) -> list[Page]:
    """With the back cover ending on a left-hand page."""
    return [*pages, *[Page(back[0].blank)] * ((len(pages) + len(back)) % 2), *back]
