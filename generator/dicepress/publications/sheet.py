"""The referee's sheet: a game's briefs in balanced columns, on as few sides and in as large a type as will do."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import accumulate

from markupsafe import Markup
from msgspec import structs

from dicepress.blocks.figure import Figure
from dicepress.blocks.rule import Rule
from dicepress.blocks.tally import Tally
from dicepress.evaluation.records import Block, Section, Sheet
from dicepress.layout.columns import Costs
from dicepress.layout.flow import Item, Page, whole
from dicepress.layout.galley import Fragment
from dicepress.layout.parts import Margins, Part
from dicepress.layout.typesetter import Fitted, Typesetter
from dicepress.problems import ContentError, Problems, mistake, place_of
from dicepress.publications.credit_line import with_credit
from dicepress.publications.printing import Printing, Publication
from dicepress.render import art, marks
from dicepress.render.items import in_column
from dicepress.render.look import blame
from dicepress.render.renderer import Renderer
from dicepress.render.svg import Drawing
from dicepress.resolved import ResolvedGame

STYLES = ("sheet.css",)
_COSTS = Costs(block=30, paragraph=50, line=70, row=40, table=150, title=0, hole=0, tolerated=0)
"""A referee looks for a section in one place, so it is worth a shorter column to keep it there."""


def masthead(renderer: Renderer, title: str, kind: str, aside: str = "") -> Fragment:
    """The head of a sheet or form: a title, what the page is, and a line at the right."""
    sizes = renderer.look.theme.title_sizes
    left = round(renderer.page.measure * sizes["masthead_share"], 2)
    html = renderer.html("masthead.html", title=title, kind=kind, aside=aside, size=sizes["masthead"], left=left)
    return Fragment(str(renderer.html("passage.html", kind="", blame=blame(place_of(title), "the title"), body=html)))


async def with_notes(typesetter: Typesetter, renderer: Renderer, pages: Sequence[Page], field: str = "") -> list[Page]:
    """Room left on the last page becomes a box to write in; with `field`, on screen too."""
    *others, last = pages
    html = renderer.html("notes-box.html", spare=last.spare / last.blank.rem, field=field)
    if not html.strip():
        return list(pages)
    [box] = await typesetter.galleys(renderer.style, [Fragment(str(html))])
    return [*others, structs.replace(last, pieces=(*last.pieces, whole(box, last.blank.area[0], last.foot)))]


async def _with_notes_in_holes(typesetter: Typesetter, renderer: Renderer, page: Page) -> Page:
    """Only the deepest, since a sheet needs no more than one such box."""
    for left, top, _, bottom in sorted(page.holes, key=lambda hole: hole[1])[:1]:
        if html := renderer.html("notes-box.html", spare=(bottom - top) / page.blank.rem, field="").strip():
            [box] = await typesetter.galleys(renderer.style, [Fragment(str(html), renderer.page.columns)])
            page = structs.replace(page, pieces=(*page.pieces, whole(box, left, top)), foot=max(page.foot, bottom))
    return page


def _untitled(block: Block, section: Section) -> bool:
    """A title is noise under a bar that says the same, or over a brief that opens with its own keyword."""
    if block.title.casefold() == section.title.casefold():
        return True
    if len(section.blocks) == 1:
        return isinstance(block, Rule | Figure | Tally)
    return isinstance(block, Rule) and bool(block.brief)


def _is_only_a_heading(block: Block) -> bool:
    return isinstance(block, Rule) and not block.text and not block.brief


def sheet_items(renderer: Renderer, sheet: Sheet) -> Iterator[Item]:
    """A bar for each section, and one item for each block. An origin that they all share is given once, in the bar."""
    columns = renderer.page.columns
    for section in sheet.sections:
        origins = {block.origin for block in section.blocks if block.origin}
        shared = origins.pop() if len(origins) == 1 else None
        marked = blame(section.where, f"the sheet's section '{section.title}'")
        yield in_column(
            renderer.html("bar.html", title=section.title, origin=shared or "source", blame=marked), columns, "title"
        )
        for block in section.blocks:
            title, origin = "" if _untitled(block, section) else block.title, None if shared else block.origin
            html = renderer.show(replace(block, title=title, origin=origin), columns=columns)
            if not _is_only_a_heading(block):
                yield in_column(html, columns)
            elif title:
                yield in_column(html, columns, "heading")


def _blocks(sheet: Sheet) -> list[Block]:
    return [block for section in sheet.sections for block in section.blocks]


def legend(renderer: Renderer, game: ResolvedGame, name: str = "") -> Markup:
    used = marks.used(_blocks(game.sheet(name)), brief=True) | {"changed" for _ in game.loaded.changes}
    return renderer.html("blocks/legend.html", used=used)


async def fitted_sheet(
    typesetter: Typesetter,
    renderer: Renderer,
    game: ResolvedGame,
    heads: Callable[[Renderer, int], Sequence[Fragment]],
    margins: Margins | None = None,
    name: str = "",
) -> Fitted:
    """`heads` gives what stands at the top of each of so many sides."""
    if not game.sheet(name).sections:
        raise mistake(game.game.title, "this game has nothing for a referee sheet. Give a rule a 'brief'.")

    def make(points: float, sides: int) -> Part:
        sized = replace(renderer.at(points), brief=True)
        return Part(
            sized.style, list(sheet_items(sized, game.sheet(name))), margins, tuple(heads(sized, sides)), _COSTS, True
        )

    sheet = await typesetter.fit(make, renderer.page.points, dict(renderer.page.fits))
    if not (sheet.fits and game.spots() and any(page.holes for page in sheet.pages)):
        return sheet
    part = await typesetter.set_part(structs.replace(sheet.part.part, spots=art.spots(renderer, game.spots())))
    return sheet._replace(part=part, pages=part.pages())


async def referee_sheet(printing: Printing, game: ResolvedGame, name: str = "") -> Publication:
    """Or, by its `name`, one of the game's further sheets."""
    content = game.sheet(name)
    renderer, large = printing.renderer("sheet", game, STYLES), printing.look.settings.large

    def heads(sized: Renderer, sides: int) -> Iterator[Fragment]:
        """The first side carries the tagline, and the last the key to the marks."""
        for side in range(1, sides + 1):
            aside = (legend(sized, game, name) if side == sides else "") or sized.inline(game.opening().tagline)
            kind = content.title or sized.words("referee_sheet")
            kind = sized.words("side_of", sheet=kind, side=side, sides=sides) if sides > 1 else kind
            yield masthead(sized, game.game.title, kind, aside)

    renderer, foot = await with_credit(printing.typesetter, renderer, game)
    sheet = await fitted_sheet(
        printing.typesetter, renderer, game, lambda sized, sides: list(heads(sized, sides)), Margins(foot, foot), name
    )
    if not large and not sheet.fits:
        raise await _overfull(printing.typesetter, renderer, game, content)
    if not large:
        _check_figures(renderer, content, sheet)
    typesetter, sized = printing.typesetter, renderer.at(sheet.size)
    pages = await with_notes(
        typesetter, sized, [await _with_notes_in_holes(typesetter, sized, it) for it in sheet.pages]
    )
    made = printing.publication(game, "referee_sheet", pages)
    return (
        replace(made, title=game.words("title_of", game=game.game.title, publication=content.title)) if name else made
    )


async def _overfull(typesetter: Typesetter, renderer: Renderer, game: ResolvedGame, content: Sheet) -> ContentError:
    sides, sizes = renderer.page.fits[-1]
    sized = replace(renderer.at(min(sizes)), brief=True)
    items, head = list(sheet_items(sized, content)), masthead(sized, game.game.title, "")
    part = await typesetter.set_part(Part(sized.style, items, heads=(head,) * sides, costs=_COSTS))
    lines = [each.galley.height / part.blank.rem for each in part.items if each.item.role == "text"]
    longest = sorted(
        zip(lines, (it.id for it in _blocks(content) if not _is_only_a_heading(it)), strict=False), reverse=True
    )
    excess = max(sum(lines) * (1 - 0.95 / part.load(sides)), 3)
    enough = next((count for count, total in enumerate(accumulate(it for it, _ in longest), 1) if total >= excess), 0)
    names = ", ".join(f"'{name}' ({size:.0f} lines)" for size, name in longest[: max(enough, 3)])
    what, key = ("sheet", "sheets") if content.title else ("referee sheet", "sheet")
    return mistake(
        content.sections[0].where,
        f"the {what} is about {excess:.0f} lines too long for {sides} sides at {min(sizes):g} pt."
        f" Cut or shorten blocks under '{key}'; the longest are {names}.",
    )


def _check_figures(renderer: Renderer, content: Sheet, sheet: Fitted) -> None:
    problems, blank, smallest = Problems(), sheet.part.blank, renderer.page.smallest
    letters_across = blank.column_width(renderer.page.columns) / (blank.rem * smallest / sheet.size)
    for block in marks.with_shown(_blocks(content), brief=True):
        if (
            isinstance(block, Figure)
            and isinstance(drawn := renderer.drawing(block), Drawing)
            and drawn.smallest < drawn.width / letters_across * 0.98
        ):
            problems.add(
                block.where,
                f"on the referee sheet, the lettering of figure '{block.id}' would be under {smallest:g} pt."
                f" Give it a font-size of {drawn.width / letters_across + 0.05:.1f} or more, or take it off.",
            )
    problems.stop_if_any()
