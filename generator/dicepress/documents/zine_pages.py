"""A fanzine's inside pages: articles and all that they pull in, the contents, and the credits."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple

from dicepress.blocks.rule import Rule
from dicepress.documents import marks
from dicepress.documents.compositor import Compositor
from dicepress.documents.flow import Flow, Leaf
from dicepress.documents.match_log import log_slugs
from dicepress.documents.metrics import DISPLAY, LABEL, SANS, Face, depth, width
from dicepress.documents.page import Page
from dicepress.documents.prose import split
from dicepress.documents.slugs import Slug
from dicepress.documents.typography import text
from dicepress.documents.zine_prose import ArticleWriter
from dicepress.documents.zine_sheet import pull_out
from dicepress.documents.zine_style import Typeface
from dicepress.evaluation.records import Article, Block, Cited, Handout, PageBreak, Prose, Sheet
from dicepress.problems import Place, mistake
from dicepress.resolved import ResolvedProject


class SetPage(NamedTuple):
    page: Page
    leaf: Leaf


@dataclass(frozen=True)
class Typefaces:
    body: Typeface
    headings: Typeface


class Pages:
    """Takes articles in turn, and gives the pages that they fill."""

    def __init__(
        self, desk: ResolvedProject, compositor: Compositor, page: Page, faces: Typefaces, flow: Flow | None = None
    ) -> None:
        self.desk, self.compositor, self.page, self.faces = desk, compositor, page, faces
        self._done: list[SetPage] = []
        self._flow = flow or Flow(compositor, page)

    def finished(self) -> list[SetPage]:
        """The pages so far. Whatever comes next starts a new one."""
        self._done += [SetPage(self.page, leaf) for leaf in self._flow.leaves()]
        self._flow = Flow(self.compositor, self.page)
        return list(self._done)

    def add(self, article: Article, anchor: str) -> None:
        first, prose = next(split(article.text), None), article.text
        if isinstance(first, Sheet):
            self._sheet(first, article, anchor)
            prose = replace(prose, pieces=prose.pieces[prose.pieces.index(first) + 1 :])
        else:
            self._flow.heading(self._headline(article, anchor, self.page), fresh=article.new_page)
        self.pour(prose, article.columns)

    def pour(self, prose: Prose, columns: int) -> None:
        for number, piece in enumerate(split(prose)):
            flow = self._flow
            flow.columns = min(columns, self.page.columns)
            flow.column = flow.measure.column(flow.columns)
            if isinstance(piece, Prose):
                ArticleWriter(piece, flow, self.faces.body, self.faces.headings).pour(opens=not number)
            elif isinstance(piece, PageBreak):
                flow.page_break()
            elif isinstance(piece, Sheet):
                title = f"{self.compositor.project.game(piece.game).game.title}: referee sheet"
                self._sheet(piece, bare_article(title, prose.where), "")
            elif isinstance(piece, Handout):
                self._match(piece)
            else:
                flow.add([_clipping(piece)])

    def _headline(self, article: Article, anchor: str, page: Page, small: bool = False) -> Slug:
        room, headings = page.measure.width, self.faces.headings
        largest = 2.0 if small or not article.new_page else 3.3
        words = width(article.title, headings.face)
        longest = max((width(word, headings.face) for word in article.title.split()), default=1)
        size = (room - 2.2) / words if (room - 2.2) / words > largest * 0.75 else 1.7 * room / words
        size = max(1.4, min(size, largest, (room - 2.2) / longest))
        standfirst, by = self.compositor.inline(article.standfirst), text(_byline(article.by))
        html = self.compositor.render(
            "zine-headline.html",
            anchor=anchor,
            blame=marks.blame(article.where, f"article '{article.title}'"),
            title=text(article.title),
            size=round(size, 2),
            standfirst=standfirst,
            by=by,
            small=small,
            runs_on=not article.new_page,
        )
        tall = depth(text(article.title), headings.sized(size), room - 1.8) + 2.3 + 0.9 * (not article.new_page)
        stand = SANS if small else replace(self.faces.body.sized(1.25), line=1.55)
        tall += depth(f"<i>{standfirst}</i>", stand, room) + 0.5 if standfirst else 0
        return Slug(html, tall + (depth(by, LABEL, room) + 1.1 if by else 0))

    def _match(self, handout: Handout) -> None:
        flow, room = self._flow, self._flow.measure.width
        title, summary = text(handout.heading or handout.title), text(handout.summary)
        note = text(" · ".join([f"Match {handout.code}", *handout.settings, *handout.secret_settings]))
        tall = depth(title, self.faces.headings.sized(1.6), room - 2) + depth(note, SANS.scaled(0.9), room - 2)
        tall += depth(summary, Face(DISPLAY, 1.1, 1.4), room - 2) + 3.2
        flow.heading(Slug(self.compositor.render("zine-match.html", title=title, summary=summary, note=note), tall))
        flow.add(handout.referee)
        flow.narrow(log_slugs(handout, flow.column.width, SANS))

    def _sheet(self, sheet: Sheet, article: Article, anchor: str) -> None:
        self.finished()
        game = self.desk.game(sheet.game)
        if not sheet.sections:
            raise mistake(article.where, f"{game.game.title} has nothing for a referee sheet. Give a rule a 'brief'.")
        page, leaves = pull_out(self.compositor, game, self.page, partial(self._headline, article, anchor, small=True))
        self._done += [SetPage(page, leaf) for leaf in leaves]

    def contents(self, listed: Sequence[tuple[str, Article]], imprint: str) -> None:
        """`listed` has each article with its anchor."""
        flow, room = self._flow, self.page.measure.width - 4.6
        top = replace(bare_article("In this issue", listed[0][1].where), standfirst=Prose((Cited(imprint),)))
        flow.heading(self._headline(top, "", self.page))
        entries = [(anchor, text(it.title), self.compositor.inline(it.standfirst)) for anchor, it in listed]
        titles, blurbs = self.faces.headings.sized(1.6), SANS.scaled(1.1)
        depths = [
            max(depth(it, titles, room) + depth(blurb, blurbs, room) * bool(blurb), 2.2) for _, it, blurb in entries
        ]
        air = min(max((self.page.measure.height - 10 - sum(depths)) / len(entries), 0.6), 2.6)
        flow.across(
            [
                Slug(
                    self.compositor.render(
                        "zine-entry.html", anchor=anchor, title=title, blurb=blurb, air=round(air, 2)
                    ),
                    tall + air + 0.1,
                )
                for (anchor, title, blurb), tall in zip(entries, depths, strict=True)
            ]
        )


def bare_article(title: str, where: Place, text: Prose = Prose()) -> Article:  # noqa: B008
    return Article(title, "", Prose(), text, True, 2, where)


def _byline(by: str) -> str:
    return by if not by or by.lower().startswith("by ") else f"By {by}"


def _clipping(block: Block) -> Block:
    """A rule is boxed, so that no reader takes it for the writer's own words."""
    shows_others = any(isinstance(piece, Block) for piece in block.text.pieces)
    if isinstance(block, Rule) and block.kind in {"rule", "lore"} and not shows_others:
        return replace(block, kind="box")
    return block
