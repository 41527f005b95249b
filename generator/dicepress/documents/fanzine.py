"""One issue of a fanzine, from cover to cover."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from markupsafe import Markup

from dicepress.documents import marks
from dicepress.documents.compositor import Compositor
from dicepress.documents.flow import Flow, Leaf, body
from dicepress.documents.metrics import depth, width
from dicepress.documents.page import Page, book_page
from dicepress.documents.plan import Fit, Part, Publication, Settings
from dicepress.documents.slugs import Slug
from dicepress.documents.typography import text
from dicepress.documents.zine_pages import Pages, SetPage, Typefaces, bare_article
from dicepress.documents.zine_style import heading_typeface, lettering_on, text_typeface
from dicepress.evaluation.cited_prose import Piece
from dicepress.evaluation.records import Article, Cited, Issue, Prose, Sheet
from dicepress.resolved import ResolvedProject

_POINTS, _LARGE_POINTS = (9, 9.25, 8.75, 9.5), (16, 16.5, 17, 17.5)
"""The text sizes that copy-fitting may use, in order of preference."""
_BACK_POINTS, _LARGE_BACK_POINTS = (11, 10, 9, 8.5), (16, 15, 14)
_COVER_LINES = 4
_WRITING_LINE_MM = 8
_CREDITS = "credits"


class _OneColour(Compositor):
    """Everything in an issue takes the editor's colour, whichever game it comes from."""

    colour = "#000000"

    def accent(self, game: str = "") -> str:
        return self.ink(self.colour)


def fanzine(desk: ResolvedProject, name: str, settings: Settings) -> Publication:
    return _Zine(desk, name, settings).publication()


class _Zine:
    def __init__(self, desk: ResolvedProject, name: str, settings: Settings) -> None:
        self.desk, self.name, self.zine, self.issue = desk, name, desk.loaded.fanzines[name], desk.issue(name)
        self.compositor = _OneColour(desk.loaded, settings, marks.anchors(_shown(self.issue)))
        self.compositor.colour = self.zine.colour
        self.faces = Typefaces(text_typeface(self.issue.text_fonts), heading_typeface(self.issue.heading_fonts))
        self.page = book_page(settings)
        self.articles = [(f"article-{number}", article) for number, article in enumerate(self.issue.articles, 1)]
        self.dateline = " · ".join(filter(None, [f"Issue {self.zine.number}", self.zine.date]))
        slab = str(self.zine.colour)  # Undeepened: its lettering turns black instead.
        own = self.compositor.render(
            "zine-choices.css",
            text_font=self.faces.body.family,
            own_bold=self.faces.body.own_bold,
            heading_font=self.faces.headings.family,
            accent=self.compositor.accent(),
            slab=slab,
            lettering=lettering_on(slab),
        )
        self.css = self.faces.body.css + self.faces.headings.css + str(own)

    def publication(self) -> Publication:
        back = self._back()
        inside = self._fitted(covers=1 + len(back))
        parts = [self._cover(inside), *map(self._inside_part, inside)]
        parts.append(Part(self._document(body(leaf for _, leaf in back), back[0].page), "last", fit=_fit(back)))
        fonts: tuple[Path, ...] = (*self.faces.body.files, *self.faces.headings.files)
        return Publication(
            self.name,
            f"{self.zine.masthead} {self.zine.number}",
            tuple(parts),
            first_page=self.zine.first_page,
            files=(*self.compositor.files, *fonts),
            language=self.desk.loaded.manifest.language,
            author=str(self.zine.editor),
        )

    def _document(self, html: str, page: Page) -> str:
        blamed = Markup("<main{}>{}</main>").format(marks.blame(self.zine.masthead.where), Markup(html))
        language, accent = self.desk.loaded.manifest.language, self.compositor.accent()
        return self.compositor.document(
            blamed, page, accent, ["match.css", "sheet.css", "zine.css"], language, self.css
        )

    def _inside_part(self, page: SetPage) -> Part:
        """A page is a part, so that one whose height was misjudged can be set a little smaller by itself."""
        opens = page.leaf.html[0].startswith('<header class="headline')
        furniture = replace(
            self.compositor.furniture(replace(self.page, side=page.page.side), self.compositor.accent()),
            left_head=str(self.zine.masthead),
            head_on_first_page=page.page.top >= self.page.top and not opens,
        )
        html = Markup('<div data-head="{}"></div>').format(text(self.dateline)) + body([page.leaf])
        return Part(self._document(html, page.page), furniture=furniture, fit=_fit([page]))

    def _fitted(self, covers: int) -> list[SetPage]:
        """A stapled issue has a multiple of four pages, so the size of type is chosen to leave the fewest spare."""
        sizes = _LARGE_POINTS if self.compositor.settings.large else _POINTS
        centre = self._centre()
        trials = []
        for page in (replace(self.page, points=points) for points in sizes):
            trials.append(self._inside(page, True, centre, covers))
            if trials[-1][0] == 3:  # One page over, which the credits may save by running on.
                trials.append(self._inside(page, False, centre, covers))
            if not trials[-1][0]:
                break
        return min(trials, key=lambda trial: trial[0])[1]

    def _centre(self) -> list[SetPage]:
        """What goes in the middle: a spread, or else whole sheets that can be taken off the staples."""
        pages = Pages(self.desk, self.compositor, self.page, self.faces)
        for anchor, article in self.articles:
            if article.centre:
                pages.add(article, anchor)
        centre = pages.finished()
        return centre + self._notes(-len(centre) % (4 if len(centre) > 2 else 2))

    def _inside(self, page: Page, credits_alone: bool, centre: list[SetPage], covers: int) -> tuple[int, list[SetPage]]:
        """How many pages are spare, and the pages between the covers."""
        pages = Pages(self.desk, self.compositor, page, self.faces)
        for anchor, article in self.articles:
            if not article.centre:
                pages.add(article, anchor)
        credits = replace(self._credits(), new_page=credits_alone)
        pages.add(credits, _CREDITS)
        inside = pages.finished()
        listed = [*self.articles, (_CREDITS, credits)]
        front = len(self._contents(listed, page))
        total = covers + front + len(inside) + len(centre)
        spare = -total % 4
        if centre:
            inside += self._notes(spare)
            middle = max((total + spare - len(centre)) // 2 - 1 - front, 0)
            inside[middle:middle] = centre
        return spare, self._contents(_in_page_order(listed, inside), page) + inside

    def _contents(self, listed: Sequence[tuple[str, Article]], page: Page) -> list[SetPage]:
        if len(self.articles) <= _COVER_LINES:
            return []
        pages = Pages(self.desk, self.compositor, page, self.faces)
        editor = f"Edited by {self.zine.editor}" * bool(self.zine.editor)
        pages.contents(listed, " · ".join(filter(None, [self.zine.masthead, self.dateline, editor])))
        return pages.finished()

    def _notes(self, count: int) -> list[SetPage]:
        lines = int((self.page.height - self.page.top - self.page.bottom) / _WRITING_LINE_MM) - 2
        html = self.compositor.render("notes.html", lines=lines, spacing=_WRITING_LINE_MM)
        return [SetPage(self.page, Leaf([html]))] * count

    def _credits(self) -> Article:
        zine, pieces = self.zine, list[Piece]()
        writers = dict.fromkeys(article.by for article in self.issue.articles if article.by)
        people = {"Editor": zine.editor, "Words": "; ".join(writers), "Cover": zine.cover_credit}
        for role, names in people.items():
            pieces += [f"**{role}:** ", Cited(names), "\n\n"] if names else []
        pictures = []
        for game in map(self.desk.game, self.issue.games):
            opening = game.opening()
            pictures += [*opening.credit.pictures, *opening.rights.pictures]
            pieces += ["## ", Cited(game.game.title), "\n\n", *opening.credit.pieces, "\n\n**Rights:** "]
            pieces += [*(opening.rights.pieces or ["None are stated."]), "\n\n"]
            for house in game.house_rules():
                pieces += ["**House rules in force,** marked †: ", Cited(house.title), ".\n\n"]
        pieces += ["---\n\n" if pieces else "", str(self.compositor.render("zine-colophon.md"))]
        prose = Prose(tuple(pieces), zine.masthead.where, tuple(pictures))
        return bare_article("Credits", zine.masthead.where, prose)

    def _cover(self, inside: list[SetPage]) -> Part:
        zine, headings = self.zine, self.faces.headings
        page = replace(self.page, top=11, side=11, bottom=11)
        room = page.measure.width - 2.4
        listed = _in_page_order(self.articles, inside)
        listed = [it for it in listed if it[1].new_page][:_COVER_LINES] if len(listed) > _COVER_LINES else listed
        words = width(zine.masthead, headings.face)
        longest = max(width(word, headings.face) for word in zine.masthead.split() or "x")
        size = min(room / words if room / words > room / 9 else 1.6 * room / words, room / longest, room / 4.5) * 0.98
        used = depth(text(zine.masthead), headings.sized(size), room) + 5.6
        used += sum(depth(text(article.title), headings.sized(1.4), room - 4) + 0.75 for _, article in listed)
        spare = replace(page.measure, height=max(page.measure.height - used, 8))
        art = self.compositor.pictures.slug(self.issue.cover, spare, 1) if self.issue.cover else None
        html = self.compositor.render(
            "zine-cover.html",
            masthead=zine.masthead,
            size=round(size, 2),
            tagline=zine.tagline,
            dateline=self.dateline,
            number=zine.number,
            art=Markup(art.html) if art else "",
            air=round(max(spare.height - (art.height if art else 0), 0), 2),
            lines=[(anchor, article.title) for anchor, article in listed],
        )
        return Part(self._document(html, page), fit=Fit(1, page.points / 2, page.points))

    def _back(self) -> list[SetPage]:
        sizes = _LARGE_BACK_POINTS if self.compositor.settings.large else _BACK_POINTS
        return min((self._back_on(replace(self.page, points=points)) for points in sizes), key=len)

    def _back_on(self, page: Page) -> list[SetPage]:
        flow = Flow(self.compositor, page, columns=1)
        masthead = text(self.zine.masthead)
        html = self.compositor.render(
            "zine-back.html", masthead=masthead, dateline=self.dateline, bare=not self.issue.back
        )
        flow.heading(Slug(html, depth(masthead, self.faces.headings.sized(2.2), flow.measure.width - 2) + 5))
        pages = Pages(self.desk, self.compositor, page, self.faces, flow)
        pages.pour(self.issue.back, columns=1)
        return pages.finished()


def _fit(pages: Sequence[SetPage]) -> Fit | None:
    page = pages[0].page
    if any(leaf.used > page.measure.height for _, leaf in pages):
        return None
    return Fit(len(pages), page.smallest if page.voice == "sheet" else page.points - 1.5, page.points)


def _shown(issue: Issue) -> Iterator[Prose]:
    for prose in (*(article.text for article in issue.articles), issue.back):
        yield prose
        for sheet in (piece for piece in prose.pieces if isinstance(piece, Sheet)):
            yield Prose(tuple(block for section in sheet.sections for block in section.blocks))


def _in_page_order(listed: Sequence[tuple[str, Article]], pages: Sequence[SetPage]) -> list[tuple[str, Article]]:
    html = "".join(piece for page in pages for piece in page.leaf.html)
    return sorted(listed, key=lambda entry: html.index(f' id="{entry[0]}"'))
