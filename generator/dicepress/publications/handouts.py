"""A pre-rolled match on paper: a players' copy and a referee's copy, each filling whole sheets. And dice strips."""

from collections.abc import Iterator, Sequence
from dataclasses import fields, replace
from itertools import zip_longest

from msgspec import structs

from dicepress.blocks.table import Table
from dicepress.blocks.tally import Tally
from dicepress.evaluation.records import Block, Handout, Prose, Strip
from dicepress.layout.fitter import Fitter
from dicepress.layout.flow import Item, Page
from dicepress.layout.parts import Margins, Part
from dicepress.layout.typesetter import together
from dicepress.matches.setup import strips
from dicepress.publications.credit_line import with_credit
from dicepress.publications.printing import Printing, Publication
from dicepress.render.items import across, listed_items
from dicepress.render.look import blame
from dicepress.render.match_log import log_items
from dicepress.render.renderer import Renderer
from dicepress.resolved import ResolvedGame

SAMPLE_SEED = 1
_STYLES = ("match.css", "handout.css")


async def sample(printing: Printing, game: ResolvedGame) -> Publication:
    """For the default build: one match, and a sheet of dice strips."""
    copies = await match_copies(printing, game, game.handout(SAMPLE_SEED, {}), True) if game.game.match else ()
    rolled = await strip_pages(printing, game, SAMPLE_SEED) if game.game.strips else []
    return printing.publication(game, "handouts", [*(page for copy in copies for page in copy), *rolled])


async def match_copies(printing: Printing, game: ResolvedGame, handout: Handout, duplex: bool) -> list[list[Page]]:
    """The players' copy, then the referee's."""
    # The players' copy is set from a record that holds no spoiler, so no template can leak one.
    copies = {
        "players": replace(handout, secret_settings=(), summary="", referee=(), log=(), report=()),
        "referee": replace(handout, players=()),
    }
    return await together(_copy(printing, game, copy, whose, duplex) for whose, copy in copies.items())


async def _copy(printing: Printing, game: ResolvedGame, handout: Handout, whose: str, duplex: bool) -> list[Page]:
    usual, typesetter = printing.renderer(whose, game, _STYLES), printing.typesetter
    usual, margins = await with_foot(
        printing, game, usual, usual.words("match_code", code=handout.code), usual.words(f"{whose}_copy")
    )

    def make(points: float, _: int) -> Part:
        renderer = usual.at(points)
        return Part(renderer.style, copy_items(renderer, game, handout, whose), margins)

    fitted = await typesetter.fit(make, usual.page.points, dict(usual.page.fits))
    pages = list(fitted.pages)
    if duplex and len(pages) % 2:
        renderer = usual.at(fitted.size)
        pages += await typesetter.pages(
            Part(renderer.style, [across(renderer.html("notes.html", ruled=True))], margins)
        )
    return numbered(pages)


def copy_items(renderer: Renderer, game: ResolvedGame, handout: Handout, whose: str) -> list[Item]:
    title, copy, columns = handout.heading or handout.title, renderer.words(f"{whose}_copy"), renderer.page.columns
    settings = (it.rpartition(": ") for it in (*handout.settings, *handout.secret_settings))
    head = renderer.html(
        "handout-head.html",
        kicker=handout.title if handout.heading else game.game.title,
        whose=copy,
        secret=whose == "referee",
        title=title,
        bookmark=f"{title} ({handout.code}): {copy}",
        settings=[(about + colon, choice) for about, colon, choice in settings],
        summary=handout.summary,
        blame=blame((game.game.match or game.game).title.where, "the match's heading"),
    )
    blocks = map(_for_a_pencil, (*handout.players, *handout.referee))
    items = [across(head, "heading"), *listed_items(renderer, blocks)]
    if handout.report:
        bar = renderer.html("bar.html", title=renderer.words("how_it_went"), origin="source", blame="")
        items += [across(bar, "title"), *log_items(renderer, handout, columns, with_state=True)]
    return items


def _for_a_pencil(block: Block) -> Block:
    """A table with nothing in its cells is a scoreboard, and wants boxes."""
    cells = (cell for row in block.rows for cell in row.cells) if isinstance(block, Table) else ()
    if (
        not isinstance(block, Table)
        or not block.columns
        or any(getattr(it, "text", it) for cell in cells for it in cell.pieces)
    ):
        return block
    shared = {field.name: getattr(block, field.name) for field in fields(Block)}
    return Tally(**shared, rows=tuple(row.key for row in block.rows), columns=block.columns)


async def with_foot(
    printing: Printing, game: ResolvedGame, renderer: Renderer, left: str, right: str
) -> tuple[Renderer, Margins]:
    above = renderer.html("handout-foot.html", left=left, right=right)
    renderer, foot = await with_credit(printing.typesetter, renderer, game, above)
    return renderer, Margins(foot, foot)


def numbered(pages: Sequence[Page]) -> list[Page]:
    return [structs.replace(page, number=number, last=len(pages)) for number, page in enumerate(pages, 1)]


async def strip_pages(printing: Printing, game: ResolvedGame, seed: int) -> list[Page]:
    """In the largest type at which each set of strips takes one page."""
    usual = printing.renderer("strips", game, _STYLES)
    usual, margins = await with_foot(printing, game, usual, usual.words("seed", seed=seed), usual.words("dice_strips"))
    fitter = Fitter[list[Page]](usual.page.sizes, growth=1)
    for size in fitter:
        part = Part(usual.at(size).style, list(strip_items(usual.at(size), game, seed)), margins)
        sheets = sum(item.new_page for item in part.items)
        set_part = await printing.typesetter.set_part(part)
        fitter.report(set_part.pages(), set_part.load(sheets), set_part.fits(sheets))
    return numbered(fitter.best)


def _sheets(renderer: Renderer, rolled: Sequence[Strip]) -> Iterator[list[Strip]]:
    """A long strip goes on in further columns. Results and columns are shared out evenly."""
    more, columns = Prose((renderer.words("strip_continued"),)), []
    for strip in rolled:
        length = _even_share(len(strip.results), renderer.page.rows)
        for start in range(0, len(strip.results), length):
            columns.append(
                replace(strip, results=strip.results[start : start + length], text=more if start else strip.text)
            )
    across_a_page = _even_share(len(columns), renderer.page.columns)
    return (columns[start : start + across_a_page] for start in range(0, len(columns), across_a_page))


def _even_share(count: int, most: int) -> int:
    """The size of the fewest equal groups, of at most so many, that hold them all."""
    return -(-count // -(-count // most)) if count and most else max(count, 1)


def strip_items(renderer: Renderer, game: ResolvedGame, seed: int) -> Iterator[Item]:
    words = renderer.words
    for number, sheet in enumerate(_sheets(renderer, strips(game, seed))):
        head = renderer.html(
            "handout-head.html",
            kicker=game.game.title,
            whose=words("referee_copy"),
            secret=True,
            title=words("dice_strips"),
            bookmark="" if number else f"{words('dice_strips')}, {words('seed', seed=seed)}",
            settings=[(words("strips_lead"), "")],
            summary="",
            blame=blame(game.game.title.where),
        )
        yield across(head, "heading", new_page=True)
        yield across(renderer.html("strips.html", strips=sheet, rows=list(zip_longest(*(it.results for it in sheet)))))
