"""A pre-rolled match on paper: a players' copy and a referee's copy, each filling whole sheets."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import fields, replace
from math import inf
from pathlib import Path

from markupsafe import Markup

from dicepress.blocks.table import Table
from dicepress.blocks.tally import Tally
from dicepress.documents import marks
from dicepress.documents.compositor import Compositor
from dicepress.documents.flow import Flow, Leaf, body
from dicepress.documents.match_log import log_slugs
from dicepress.documents.metrics import DISPLAY, LABEL, SANS, SERIF, Face, depth, width
from dicepress.documents.page import Page, sheet_page
from dicepress.documents.pictures import Pictures
from dicepress.documents.plan import Fit, Part, Publication, Settings
from dicepress.documents.sandbox import Templates
from dicepress.documents.slugs import Slug
from dicepress.documents.strips import strips_part
from dicepress.documents.typography import text
from dicepress.evaluation.records import Block, Handout
from dicepress.matches.setup import MatchSetup, match_seeds
from dicepress.resolved import ResolvedGame, plain_text

SAMPLE_SEED = 1
PLAYERS, REFEREE = "Players’ copy", "Referee’s copy"

# Each is a number of pages and a type size, in order of preference.
_PLAYERS_FITS = ((1, 11), (1, 10), (1, 9), (2, 10), (2, 9), (4, 9))
_REFEREE_FITS = ((1, 10), (1, 9.25), (2, 10), (2, 9.25), (2, 8.5), (4, 9.5), (4, 8.5), (4, 8), (4, 7.5))
_USUAL_POINTS = 9.5
_WRITING_LINE_MM = 9
_RESULT = Face(DISPLAY, 1.35, 1.7)


def handouts(desk: ResolvedGame, settings: Settings) -> Publication:
    """A sample for the default build: one match, and a sheet of dice strips."""
    setter = HandoutSetter(desk, settings)
    parts = setter.copies(MatchSetup(desk).handout(match_seeds(SAMPLE_SEED, 1)[0])) if desk.game.match else []
    parts += [setter.strips(SAMPLE_SEED)] if desk.game.strips else []
    title = f"{desk.game.title}: handouts"
    return Publication(
        f"{desk.id}/handouts", title, tuple(parts), "sheets", files=setter.files, language=desk.game.language
    )


class HandoutSetter:
    """Sets any number of one game's handouts, and keeps nothing from one to the next but templates and pictures."""

    def __init__(self, desk: ResolvedGame, settings: Settings, duplex: bool = True) -> None:
        self.desk, self.settings, self.duplex = desk, settings, duplex
        self.page = replace(sheet_page(settings), top=13, side=13, bottom=18)
        self._templates = Templates(desk.project.loaded.folder)
        self._pictures = Pictures(settings.mono)

    @property
    def files(self) -> tuple[Path, ...]:
        return tuple(self._pictures.files)

    def _compositor(self) -> Compositor:
        compositor = Compositor(self.desk.project.loaded, self.settings)
        compositor.templates, compositor.pictures = self._templates, self._pictures
        return compositor

    def strips(self, seed: int) -> Part:
        return strips_part(self._compositor(), self.desk, self.page, seed)

    def copies(self, handout: Handout) -> list[Part]:
        """The players' copy, then the referee's."""
        compositor = self._compositor()
        # The players' copy is set from a record that holds no spoiler, so no template can leak one.
        before = replace(handout, secret_settings=(), summary="", referee=(), log=())
        return [
            self._copy(compositor, before, PLAYERS, _PLAYERS_FITS),
            self._copy(compositor, replace(handout, players=()), REFEREE, _REFEREE_FITS),
        ]

    def _copy(self, compositor: Compositor, handout: Handout, whose: str, fits: Sequence[tuple[int, float]]) -> Part:
        page, leaves = self._fitted(lambda page: self._leaves(compositor, handout, whose, page), fits)
        overfull = any(leaf.used > page.measure.height for leaf in leaves)
        if self.duplex and len(leaves) % 2 and not overfull:
            lines = int((page.height - page.top - page.bottom) / _WRITING_LINE_MM) - 2
            leaves.append(Leaf([compositor.render("notes.html", lines=lines, spacing=_WRITING_LINE_MM)]))
        where = (self.desk.game.match or self.desk.game).title.where
        foot = compositor.render("handout-foot.css", left=f"Match {handout.code}", right=whose)
        html = compositor.document(
            Markup("<main{}>{}</main>").format(marks.blame(where), body(leaves)),
            page,
            compositor.accent(handout.game),
            ["match.css", "handout.css"],
            self.desk.game.language,
            foot,
        )
        return Part(html, "recto", fit=None if overfull else Fit(len(leaves), page.points - 1, page.points))

    def _fitted(self, fill: Callable[[Page], list[Leaf]], fits: Sequence[tuple[int, float]]) -> tuple[Page, list[Leaf]]:
        """Large print, and a copy that nothing will fit, take the pages that they need."""
        if self.settings.large:
            return self.page, fill(self.page)
        tried: dict[float, tuple[Page, list[Leaf]]] = {}
        for pages, points in (*fits, (inf, _USUAL_POINTS)):
            if points not in tried:
                if any(_guess(*trial, points) > pages * 1.15 for trial in tried.values()):
                    continue
                page = replace(self.page, points=points, smallest=min(points, 8))
                tried[points] = page, fill(page)
            if len(tried[points][1]) <= pages:
                break
        return tried[points]

    def _leaves(self, compositor: Compositor, handout: Handout, whose: str, page: Page) -> list[Leaf]:
        flow = Flow(compositor, page)
        flow.heading(self._head(compositor, handout, whose, flow.measure.width))
        flow.add(map(_for_a_pencil, (*handout.players, *handout.referee)))
        if handout.log:
            flow.heading(Slug('<h2 class="reversed">How it went</h2>', 2.3))
            flow.narrow(log_slugs(handout, flow.column.width, SERIF))
        return flow.leaves()

    def _head(self, compositor: Compositor, handout: Handout, whose: str, room: float) -> Slug:
        title = text(handout.heading or handout.title)
        kicker = text(handout.title if handout.heading else self.desk.game.title)
        size = max(1.7, min(2.7, 0.98 * room / width(handout.heading or handout.title, Face(DISPLAY))))
        settings = Markup(" · ").join(_settings(handout))
        summary = text(handout.summary)
        html = compositor.render(
            "handout-head.html",
            kicker=kicker,
            whose=whose,
            secret=whose == REFEREE,
            title=title,
            size=round(size, 2),
            code=handout.code,
            settings=settings,
            summary=summary,
        )
        tall = depth(kicker, LABEL.scaled(1.1), room * 0.6) + depth(title, Face(DISPLAY, size, size * 1.15), room) + 2.4
        tall += depth(settings, SANS, room) + 0.4 if settings else 0
        return Slug(html, tall + (depth(summary, _RESULT, room - 2) + 2.3 if summary else 0))


def _guess(page: Page, leaves: list[Leaf], points: float) -> float:
    """How many pages the same text would take at another size: room goes nearly as the square of it."""
    return sum(leaf.used for leaf in leaves) / page.measure.height * (points / page.points) ** 2


def _for_a_pencil(block: Block) -> Block:
    """A table with nothing in its cells is a scoreboard, and wants boxes."""
    if not isinstance(block, Table) or not block.columns:
        return block
    if any(plain_text(cell) for row in block.rows for cell in row.cells):
        return block
    shared = {field.name: getattr(block, field.name) for field in fields(Block)}
    return Tally(**shared, rows=tuple(row.key for row in block.rows), columns=block.columns)


def _settings(handout: Handout) -> Iterator[Markup]:
    for setting in (*handout.settings, *handout.secret_settings):
        about, colon, choice = setting.rpartition(": ")
        yield Markup("{}<b>{}</b>").format(text(about + colon), text(choice))
