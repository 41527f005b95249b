"""One issue of a fanzine, from cover to cover."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import groupby

from dicepress.evaluation.records import Article, Cited, Issue, PageBreak, Prose, Sheet
from dicepress.layout.fitter import Fitter
from dicepress.layout.flow import Item, Page, Spot
from dicepress.layout.galley import Fragment
from dicepress.layout.parts import Part, SetPart
from dicepress.layout.typesetter import together
from dicepress.layout.units import PIXELS_PER_MM
from dicepress.publications import bound, sheet
from dicepress.publications.articles import RUNNING_HEAD, PullOut, article_matter, bare_article, headline, prose_matter
from dicepress.publications.printing import Printing, Publication, Titles, page_numbers
from dicepress.render import art, marks
from dicepress.render.items import across, in_column, with_breaks
from dicepress.render.kept_blocks import Matter
from dicepress.render.look import blame
from dicepress.render.renderer import Renderer

_STYLES = ("match.css", "league.css", "sheet.css", "zine.css")
_COVER_LINES = 4
_CREDITS = "credits"
Listed = Sequence[tuple[str, Article]]
"""Articles with their anchors."""


async def fanzine(printing: Printing, name: str) -> Publication:
    return await Fanzine(printing, name).publication()


class Fanzine:
    def __init__(self, printing: Printing, name: str) -> None:
        self.printing, self.typesetter = printing, printing.typesetter
        self.zine, self.issue = printing.project.loaded.fanzines[name], printing.project.issue(name)
        self.articles = [(f"article-{number}", article) for number, article in enumerate(self.issue.articles, 1)]
        self.blame = blame(self.zine.masthead.where, "the issue")
        look = printing.looks.of_fanzine(self.zine)
        # Everything in an issue takes the editor's colour, whichever game it comes from.
        holds = marks.anchors(_shown(self.issue))
        plain = Renderer(look, look.page("fanzine"), printing.project.words, look.ink(self.zine.colour), _STYLES, holds)
        css = plain.html("zine-choices.css", slab=str(self.zine.colour))
        accents = tuple(str(it.game.accent) for it in printing.project.loaded.games.values())
        self.renderer, self.words = replace(plain, css=css, accent_replaces=accents), plain.words
        self.dateline = " · ".join(filter(None, [self.words("issue", number=self.zine.number), self.zine.date]))
        self.credits = bare_article(self.words("credits"), self.zine.masthead.where)

    def _on(self, kind: str) -> Renderer:
        return replace(self.renderer, page=self.renderer.look.page(kind))

    async def publication(self) -> Publication:
        back, centre = await together([self._back(), self._centre()])
        inside = await self._fitted(centre, covers=1 + len(back))
        pages = bound.closed([*await self._cover(inside), *inside], back)
        title, language = f"{self.zine.masthead} {self.zine.number}", self.words.language
        editor, titles = (
            str(self.zine.editor),
            Titles(self.renderer, self.dateline, self.zine.masthead, self.zine.tagline),
        )
        return Publication(title, pages, language, "book", len(back), self.zine.first_page, editor, titles=titles)

    async def _fitted(self, centre: list[Page], covers: int) -> list[Page]:
        """A stapled issue has a multiple of four pages, so the size of type is chosen to leave the fewest spare."""
        sizes, usual = self.renderer.page.sizes, self.renderer.page.points
        best = count, _ = await self._inside(usual, centre, covers)
        for target in (count - count % 4, count + -count % 4) if count % 4 else ():
            fitter = Fitter[tuple[int, list[Page]]](sizes, growth=1.5)
            for size in fitter if fitter.expect(usual, (count - 1) / max(target, 1)) <= 1 else ():
                trial = await self._inside(size, centre, covers)
                # Pages come in steps, so it is worth trying a larger size even when none is spare.
                fitter.report(trial, (trial[0] - 1.5) / target, fits=trial[0] <= target)
                best = min(trial, best, key=lambda each: (-each[0] % 4, each[0]))  # The later of equals is larger.
            if best[0] % 4 == 0:
                break
        return best[1]

    async def _inside(self, points: float, centre: list[Page], covers: int) -> tuple[int, list[Page]]:
        """How many pages the issue needs, and the pages between its covers."""
        renderer, listed = self.renderer.at(points), [*self.articles, (_CREDITS, self.credits)]
        front = len(await self._contents(renderer, listed))
        matter = [
            it
            for anchor, article in self.articles
            if not article.centre
            for it in article_matter(renderer, article, anchor)
        ]
        spots = art.spots(renderer, self.issue.spots[bool(front) :])
        for alone in (True, False):
            inside = bound.in_order(
                await self._parts(renderer, [*matter, *self._credits(renderer, alone)], spots), 1 + front
            )
            count = covers + front + len(inside) + len(centre)
            if count % 4 != 1:  # Otherwise the credits may save that one page by running on.
                break
        if centre:
            inside += await self._notes(-count % 4)
            middle = max((count + -count % 4 - len(centre)) // 2 - 1 - front, 0)
            inside[middle:middle] = centre
        return count, [*await self._contents(renderer, _in_page_order(listed, inside)), *inside]

    async def _centre(self) -> list[Page]:
        """What goes in the middle: a spread, or else whole sheets that can be taken off the staples."""
        matter = (
            it
            for anchor, article in self.articles
            if article.centre
            for it in article_matter(self.renderer, article, anchor)
        )
        parts = await self._parts(self.renderer, matter)
        spread = bound.in_order(parts, first=1)
        pages = spread if len(spread) <= 2 else bound.in_order(parts)
        return pages + await self._notes(-len(pages) % (4 if len(pages) > 2 else 2))

    async def _parts(
        self, renderer: Renderer, matter: Iterable[Matter | PullOut], spots: tuple[Spot, ...] = ()
    ) -> list[SetPart]:
        jobs = []
        for _, group in groupby(matter, lambda each: id(each) if isinstance(each, PullOut) else 0):
            run = list(group)
            if isinstance(run[0], PullOut):
                jobs.append(self._pull_out(run[0]))
            else:
                items = with_breaks(each for each in run if isinstance(each, Item | PageBreak))
                jobs.append(self.typesetter.set_part(self._numbered(renderer, items, spots)))
                spots = ()  # Or the next part might print them again.
        return await together(jobs)

    def _numbered(self, renderer: Renderer, items: list[Item], spots: tuple[Spot, ...] = ()) -> Part:
        margins = bound.margins(renderer, {RUNNING_HEAD: self.dateline}, self.zine.masthead)
        return Part(renderer.style, items, margins, spots=spots)

    async def _pull_out(self, pull_out: PullOut) -> SetPart:
        game, renderer = self.printing.project.game(pull_out.sheet.game), self._on("pull_out")
        title = self.words("title_of", game=game.game.title, publication=self.words("referee_sheet"))
        article = pull_out.article or bare_article(title, game.game.title.where)

        def heads(sized: Renderer, sides: int) -> list[Fragment]:
            """The first page carries the headline, and the last the key to the marks."""
            pages = [headline(sized, article, pull_out.anchor, small=True).html, *[""] * (sides - 1)]
            pages[-1] += str(sized.html("passage.html", kind="legend", blame="", body=sheet.legend(sized, game)))
            return list(map(Fragment, pages))

        margins = bound.margins(renderer, {}, "")
        return (await sheet.fitted_sheet(self.typesetter, renderer, game, heads, margins)).part

    async def _contents(self, renderer: Renderer, listed: Listed) -> list[Page]:
        if len(self.articles) <= _COVER_LINES:
            return []
        editor = self.words("edited_by", editor=self.zine.editor) if self.zine.editor else ""
        imprint = Prose((Cited(" · ".join(filter(None, [self.zine.masthead, self.dateline, editor]))),))
        top = headline(renderer, bare_article(self.words("in_this_issue"), self.zine.masthead.where, imprint), "")
        entry = partial(renderer.html, "zine-entry.html")
        entries = [
            across(entry(anchor=anchor, title=it.title, blurb=renderer.inline(it.standfirst))) for anchor, it in listed
        ]
        items = [
            Item(top, "title", running_head=RUNNING_HEAD, spots=art.spots(renderer, self.issue.spots[:1])),
            *entries,
        ]
        return (await self.typesetter.set_part(self._numbered(renderer, items))).pages(first=1)

    async def _notes(self, count: int) -> list[Page]:
        part = Part(self.renderer.style, [across(self.renderer.html("notes.html", ruled=True))])
        return await self.typesetter.pages(part) * count if count else []

    def _credits(self, renderer: Renderer, alone: bool) -> list[Item]:
        writers = dict.fromkeys(article.by for article in self.issue.articles if article.by)
        people = [
            ("credit_editor", self.zine.editor),
            ("credit_words", "; ".join(writers)),
            ("credit_cover", self.zine.cover_credit),
        ]
        games = [
            (it.game.title, it.opening(), it.house_rules()) for it in map(self.printing.project.game, self.issue.games)
        ]
        html = renderer.html("zine-credits.html", people=people, games=games, blame=self.blame)
        top = headline(renderer, replace(self.credits, new_page=alone), _CREDITS)
        return [Item(top, "title", alone, RUNNING_HEAD), in_column(html, renderer.page.columns)]

    def _cover_html(self, listed: Listed, air: int) -> str:
        listed = [it for it in listed if it[1].new_page][:_COVER_LINES] if len(listed) > _COVER_LINES else listed
        return art.with_art(
            self._on("fanzine_cover"),
            "zine-cover.html",
            self.issue.cover,
            masthead=self.zine.masthead,
            tagline=self.zine.tagline,
            dateline=self.dateline,
            number=self.zine.number,
            lines=[(anchor, article.title) for anchor, article in listed],
            air=air,
            blame=self.blame,
        )

    async def _cover(self, inside: Sequence[Page]) -> list[Page]:
        """It is laid out without its picture first, to learn how much room there is for that."""
        renderer, listed = self._on("fanzine_cover"), _in_page_order(self.articles, inside)
        *_, bare = (await bound.single(self.typesetter, renderer, self._cover_html(listed, 0))).pages()
        air = max(int(bare.spare / PIXELS_PER_MM), 0)
        return (await bound.single(self.typesetter, renderer, self._cover_html(listed, air))).pages()

    def covers(self) -> list[object]:
        """All but the articles, rendered and not laid out."""
        return [
            self._cover_html(self.articles, 1),
            *self._credits(self.renderer, True),
            *self._back_items(self.renderer),
        ]

    def _back_items(self, renderer: Renderer) -> list[Matter | PullOut]:
        data = {"masthead": self.zine.masthead, "dateline": self.dateline, "bare": not self.issue.back}
        head = across(renderer.html("zine-back.html", blame=self.blame, **data), "heading")
        return [head, *prose_matter(renderer, self.issue.back, 1)]

    async def _back(self) -> list[Page]:
        usual = self._on("fanzine_back")
        sheets = [it for it in self._back_items(usual) if isinstance(it, PullOut)]

        def make(points: float, _: int) -> Part:
            matter = (it for it in self._back_items(usual.at(points)) if not isinstance(it, PullOut))
            return Part(usual.at(points).style, with_breaks(matter))

        fitted = await self.typesetter.fit(make, usual.page.points, dict(usual.page.fits))
        return [*bound.in_order(await self._parts(usual, sheets)), *fitted.pages]


def _shown(issue: Issue) -> Iterator[Prose]:
    for prose in (*(article.text for article in issue.articles), issue.back):
        yield prose
        for each in (piece for piece in prose.pieces if isinstance(piece, Sheet)):
            yield Prose(tuple(block for section in each.sections for block in section.blocks))


def _in_page_order(listed: Listed, pages: Sequence[Page]) -> Listed:
    numbers = page_numbers(pages)
    return sorted(listed, key=lambda entry: numbers[entry[0]])
