"""A game's referee sheet on a fanzine's pages, as a pull-out."""

from collections.abc import Callable
from dataclasses import replace

from dicepress.documents.compositor import Compositor
from dicepress.documents.flow import Leaf, side_by_side
from dicepress.documents.metrics import SANS, depth
from dicepress.documents.page import Page, sheet_page
from dicepress.documents.sheet import SheetPlan, SheetSetter
from dicepress.documents.slugs import Slug, joined
from dicepress.resolved import ResolvedGame

_MOST_PAGES = 40


class _PullOut(SheetSetter):
    headline: Callable[[Page], Slug]

    def head(self, page: Page, side: int, sides: int) -> Slug:
        """The first page carries the headline, and the last the key to the marks."""
        heads = [self.headline(page)] if side == 0 else []
        if side == sides - 1 and self.legend:
            heads.append(
                Slug(f'<p class="legend">{self.legend}</p>', depth(self.legend, SANS, page.measure.width) + 0.6)
            )
        return Slug("".join(head.html for head in heads), sum(head.height for head in heads))

    def attempt(self, points: float, sides: int, firmest: float) -> SheetPlan | None:
        """An odd page would be left bare, and is better spent on larger type."""
        return None if sides > 1 and sides % 2 else super().attempt(points, sides, firmest)


def pull_out(
    compositor: Compositor, game: ResolvedGame, page: Page, headline: Callable[[Page], Slug]
) -> tuple[Page, list[Leaf]]:
    page = replace(page, voice="sheet", smallest=sheet_page(compositor.settings).smallest)
    sheet = _PullOut(compositor, game, page if compositor.settings.large else replace(page, top=9, side=10, bottom=13))
    sheet.headline = headline
    plan = sheet.plan(_MOST_PAGES)
    return plan.page, [
        Leaf([sheet.head(plan.page, number, len(plan.sides)).html, side_by_side([joined(column) for column in side])])
        for number, side in enumerate(plan.sides)
    ]
