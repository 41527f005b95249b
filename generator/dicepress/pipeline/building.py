"""Building a project: check the content, print what has changed, and deliver it all together."""

import logging
import os
from asyncio import Semaphore
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import product
from pathlib import Path
from typing import NamedTuple, TypeVar, get_args

from dicepress.cache import code_version, digest, digest_files
from dicepress.editions import keep_editions
from dicepress.layout.typesetter import together
from dicepress.model import Project
from dicepress.pipeline.choices import Choices, Ending, Finishing
from dicepress.pipeline.coarse_pictures import coarse_pictures, warnings_of
from dicepress.pipeline.files import as_pdf, for_paper
from dicepress.pipeline.output import Output
from dicepress.pipeline.selection import FRONT_PAGE, TEST_SHEET, Order, select
from dicepress.pipeline.session import Session
from dicepress.pipeline.shop_files import Made, shop_files, shop_names
from dicepress.problems import ContentError, Place, Problem, UsageError
from dicepress.publications import guide, web_pages
from dicepress.publications.catalogue import Recipe, catalogue, may_print_balances
from dicepress.publications.printing import Printing, Publication
from dicepress.publications.reading_edition import reading_edition
from dicepress.publications.shop_edition import ShopOrder, shop_edition
from dicepress.publications.single_pages import test_sheet
from dicepress.render.look import Look
from dicepress.render.shops import Shops, read_shops
from dicepress.render.theme import booklet_sheet
from dicepress.resolved.article_citations import keep_cited_teams

T = TypeVar("T")
Files = dict[str, bytes]
"""By their names in the output folder."""


class Built(NamedTuple):
    paths: list[Path]
    notes: list[str]
    """About files of the user's that were left alone, and matches of a league that have been replaced."""
    advice: list[str]
    """On how to print them."""


def source_name(project: Project, out: Path) -> str:
    """Tells apart the projects that are built into one folder, wherever the two are moved together."""
    try:
        return Path(os.path.relpath(project.folder.resolve(), out.resolve())).as_posix()
    except ValueError:  # They are on different drives.
        return project.folder.resolve().as_posix()


def build(
    session: Session,
    project: Project,
    out: Path,
    only: Sequence[str] = (),
    choices: Choices | None = None,
    preview: Callable[[], bool] | None = None,
) -> Built:
    """Brings the project's files in `out` up to date. A mistake raises ContentError and leaves every file as it was.

    `only` takes the names of files, such as `compendium` or `GAME/rulebook`, and games' ids. A `preview` is
    interrupted as soon as that function is true. It records no choices, and writes nothing in the project.
    """
    choices, output = choices or Choices(), Output(out)
    settings, finishing = choices.settings(project.manifest), choices.finishing(project.manifest)
    proofing = bool(only) and not any(may_print_balances(project, name) for name in only)
    printing = session.printing(session.resolve(project, proofing=proofing), settings)
    shops, recipes = read_shops(printing.look.templates), catalogue(printing.project, finishing.duplex)
    finishing = replace(finishing, shop=shops.id_of(finishing.shop))
    maker = _Maker(printing, finishing, shops, recipes, Semaphore(4 * session.workers.count))
    orders, with_front_page = select(recipes, project.fanzines, only, finishing, shops.shops)
    made = session.run(maker.files(orders, output if with_front_page else None), project, preview)
    if finishing.spine and len(made.advice) != 1:
        raise UsageError("A spine's width is for one book at one shop. Choose them, as with --only NAME --shop mixam.")
    with_codes = [name.partition("/")[0] for name in orders if name.endswith("/handouts")]
    any_game = bool(orders.keys() & project.fanzines)  # A fanzine can report a match of any game.
    keep_editions(printing.project, None if any_game else with_codes, preview=bool(preview))
    leagues = [it for name, it in printing.project.leagues.items() if any_game or _is_ordered(name, orders)]
    keep_cited_teams(printing.project, orders.keys() & project.fanzines, bool(preview))
    for league in leagues:
        league.keep_editions(bool(preview))
    versions = {f"{name}.pdf": [f"{name}{ending}.pdf" for ending in get_args(Ending)] for name in orders}
    for name, shop in product(orders, shops.shops):
        versions[f"{name}.pdf"] += shop_names(name, shop)
    for name in (f"leagues/{it}" for it in project.leagues if f"leagues/{it}" in orders):
        # When a season changes, the handouts of rounds that it no longer has must go.
        versions[f"{name}.pdf"] += [it for it in output.current() if it.startswith(f"{name}/")]
    delivery = output.deliver(
        made.files.items(),
        source=source_name(project, out),
        complete=not only,
        settings=None if preview or only else choices.asked(),
        versions=versions,
    )
    books = [name for name in orders if any(f"{name}-booklet" in path.as_posix() for path in delivery.paths)]
    books = [name for name in books if name != TEST_SHEET] or books
    advice = finishing.advice(delivery.paths, map(maker.booklet_paper, books), printing.look.pages.bleed)
    for warning in () if preview else warnings_of(made.coarse, printing.looks.pictures, project):
        logging.getLogger("dicepress").warning("%s", warning)
    withdrawn = [line for league in leagues if not preview for line in league.note_as_printed()]
    return Built(delivery.paths, [*delivery.notes, *withdrawn], [*advice, *made.advice])


def _is_ordered(league: str, orders: dict[str, Order]) -> bool:
    return any(name.split("/")[:2] == ["leagues", league] for name in orders)


@dataclass
class _Maker:
    printing: Printing
    finishing: Finishing
    shops: Shops
    recipes: dict[str, Recipe]
    in_hand: Semaphore
    """A few publications at a time keep the workers busy. More would only take memory."""

    async def files(self, orders: dict[str, Order], site: Output | None) -> Made:
        """With the front page and reading editions too, if their `site` is given."""
        made = Made()
        for each in await together(self._publication(name, order) for name, order in orders.items()):
            made.add(each)
        made.files |= await self._web_pages(made.files, site) if site else {}
        return made

    def _look(self, name: str) -> Look:
        return guide.look_of(self.printing.project, self.printing.looks, name)

    def booklet_paper(self, name: str) -> str:
        look = self._look(name)
        page = look.page("test_sheet" if name == TEST_SHEET else "book")
        return booklet_sheet(look.pages, page.width, page.height)[0]

    async def _inputs(self, name: str) -> str:
        """Checks all that a publication prints, and gives a digest of that."""
        printing, project = self.printing, self.printing.project
        manifest, recipe = project.loaded.manifest, self.recipes.get(name)
        if recipe and recipe.inputs:
            return digest(recipe.inputs())
        if recipe and recipe.game:
            return digest(await printing.checked(recipe.game), manifest.editor)
        games = await together(map(printing.checked, project.games))
        if name in project.loaded.fanzines or name == FRONT_PAGE:
            project.check()
        else:
            project.introduction()
            project.spots()
        issue = project.loaded.fanzines.get(name)
        return digest(
            games, manifest, project.words.digest, issue, issue and project.loaded.leagues, digest_files(project.named)
        )

    async def _recalled(self, key: str, kind: type[T], make: Callable[[], Awaitable[T]]) -> T:
        """As `Cache.recall`, for work that has to be waited for."""
        made = self.printing.cache.get(key, kind)
        if made is None:
            self.printing.cache.put(key, made := await make())
        return made

    async def _make(self, name: str, order: Order) -> Made:
        printing, finishing, look = self.printing, self.finishing, self._look(name)
        made, kind = Made(), ""
        if order.plain or order.extra:
            async with self.in_hand:
                publication = await (self._test_sheet() if name == TEST_SHEET else self.recipes[name].make(printing))
            if not publication.pages:
                return made
            pdf, kind = as_pdf(publication, look), publication.kind
            for ending in order.endings(kind, finishing):
                made.files[file := f"{name}{ending}.pdf"] = for_paper(pdf, publication, ending, look, finishing)
                if ending == "-print-shop":
                    pages = publication.padded(4).pages
                    made.coarse += coarse_pictures(file, pages, look.pictures, self.shops.fewest_dots)
        for shop in order.all_shops(kind, finishing):
            wanted = ShopOrder(self.shops, shop, name in printing.project.loaded.fanzines, finishing.spine)
            async with self.in_hand:
                edition = await shop_edition(printing, look, self.recipes[name].make, wanted)
            made.add(shop_files(name, shop, edition, self.shops.fewest_dots))
        return made

    async def _publication(self, name: str, order: Order) -> Made:
        try:
            inputs = self.printing.project.words.digest if name == TEST_SHEET else await self._inputs(name)
            key = digest(self._look(name).key, name, order, self.finishing, inputs)
            return await self._recalled(key, Made, partial(self._make, name, order))
        except ContentError as error:
            # A mistake that lies in no rule or table is reported under the name of its PDF.
            pdf = Place(f"{name}.pdf")
            placed = (it if it.where.file else Problem(pdf, it.message, it.kind, it.subject) for it in error.problems)
            raise ContentError(*placed) from None

    async def _test_sheet(self) -> Publication:
        finishing, look = self.finishing, self.printing.look
        setting = finishing.printer_setting(look.pages.papers[look.settings.paper].name, self.printing.project.words)
        return await test_sheet(self.printing, setting, finishing.flip, finishing.duplex, finishing.reverse_backs)

    async def _web_pages(self, pdfs: Files, site: Output) -> Files:
        printing, project = self.printing, self.printing.project
        # Links go to where each file will really be put, as a file of the user's may have its usual name.
        places = site.places([*pdfs, *(f"{game}/index.html" for game in project.games)])
        editions = {game: places[f"{game}/index.html"] for game in project.games}

        async def make() -> Files:
            listed = [web_pages.Listed(name, places[name], *self._thumbnail(pdf)) for name, pdf in pdfs.items()]
            pages = {"index.html": web_pages.front_page(printing, listed, editions, self.finishing.flip)}
            for game in project.games.values():
                pages[f"{game.id}/index.html"] = reading_edition(printing, game)
            return {name: html.encode() for name, html in pages.items()}

        inputs = await self._inputs(FRONT_PAGE)
        return await self._recalled(digest(printing.look.key, inputs, places, editions, *pdfs.values()), Files, make)

    def _thumbnail(self, pdf: bytes) -> tuple[str, int, bytes]:
        from dicepress.pdf.raster import thumbnail

        key = digest(code_version("pdf"), "thumbnail", pdf)
        return self.printing.cache.recall(key, tuple[str, int, bytes], partial(thumbnail, pdf))
