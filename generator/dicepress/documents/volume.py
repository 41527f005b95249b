"""What every bound publication shares: covers, headings, contents, the key to the marks, and pages with folios."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from math import inf

from markupsafe import Markup

from dicepress.documents import marks
from dicepress.documents.compositor import Compositor
from dicepress.documents.flow import Flow
from dicepress.documents.metrics import BOLD, DISPLAY, SANS, SERIF, Face, depth, width
from dicepress.documents.ornament import Dice
from dicepress.documents.page import MM, Page, book_page
from dicepress.documents.plan import Part, Settings
from dicepress.documents.slugs import Frame, Slug, framed, heading, held, lines
from dicepress.documents.typography import text
from dicepress.model import Project
from dicepress.problems import Place
from dicepress.resolved import ResolvedGame

NOWHERE = Place()
ITALIC = Face("Spectral-Italic", 1.25, 1.6)


@dataclass(frozen=True)
class Entry:
    """A line of the contents."""

    title: str
    anchor: str
    colour: str = ""
    """Only a chapter's line has one."""
    minor: bool = False
    """The contents of several games leave it out."""


def display_size(title: str, room: float, largest: float, rows: int) -> float:
    """The largest size, in rem, at which a title takes so many rows with no word broken."""
    size = largest
    while size > 1.2:
        face = Face(DISPLAY, size, 1)
        if depth(text(title), face, room) <= rows and all(width(word, face) < room for word in title.split()):
            break
        size *= 0.95
    return round(size, 2)


class Volume:
    def __init__(self, project: Project, settings: Settings, holds: Collection[str], page: Page | None = None) -> None:
        self.compositor = Compositor(project, settings, holds)
        self.page = page or book_page(settings)
        self.measure = self.page.measure
        self.styles: tuple[str, ...] = ("book.css",)
        self.publication = self.compositor.publication

    def flow(self, columns: int | None = None) -> Flow:
        return Flow(self.compositor, self.page, columns)

    def document(self, body: str, game: str) -> str:
        project = self.compositor.project
        language = project.games[game].game.language if game else project.manifest.language
        return self.compositor.document(body, self.page, self.compositor.accent(game), self.styles, language)

    def parts(self, flow: Flow, game: str = "", left_head: str = "") -> list[Part]:
        furniture = self.compositor.furniture(self.page, self.compositor.accent(game))
        return [
            Part(
                self.document(body, game),
                furniture=replace(furniture, head_on_first_page=number > 0, left_head=left_head),
            )
            for number, body in enumerate(flow.bodies())
        ]

    def dice(self, game: str, seed: str) -> Dice:
        return Dice(self.compositor.accent(game), self.compositor.settings.mono, seed)

    def cover(
        self, game: str, kicker: str, title: str, subtitle: Markup, foot: str = "", where: Place = NOWHERE
    ) -> Part:
        page, room = self.page, self.measure.width
        size = display_size(title, room, room / 6.2, 2 if len(title) < 30 else 3)
        words = depth(text(title), Face(DISPLAY, size, size), room) + depth(subtitle, ITALIC.scaled(1.2), room * 0.85)
        words += 9 + depth(text(foot), BOLD, room)
        heap = max(min(page.height * 0.5, page.height - page.top - words * page.points / MM - page.width * 0.14), 10)
        body = self.compositor.render(
            "cover.html",
            kicker=kicker,
            title=title,
            size=size,
            subtitle=subtitle,
            foot=foot,
            page=page,
            blame=marks.blame(where, "the cover"),
            heap=self.dice(game, kicker + title).heap(page.width, heap),
        )
        return Part(self.document(body, game), bleeds=True)

    def back_cover(self, game: str, title: str, words: Sequence[Markup]) -> Part:
        dice = self.dice(game, title).pair(self.measure.width / 7)
        body = self.compositor.render("back-cover.html", title=title, words=words, dice=dice)
        return Part(self.document(body, game), start="last")

    def section(self, title: str, anchor: str, where: Place = NOWHERE, level: int = 2) -> Slug:
        attributes = Markup(' class="section level-{}" id="{}" data-head="{}"').format(level, anchor, text(title))
        face = Face(DISPLAY, 2, 2.3)
        return heading("h1", text(title), face, self.measure.width, 1.5, attributes + marks.blame(where, "a heading"))

    def opener(self, game: ResolvedGame, anchor: str, kicker: str, facts: bool = True) -> Slug:
        """The head of a game's first page."""
        opening, title, room = game.opening(), str(game.game.title), self.measure.width
        figures = [(self.compositor.inline(figure), text(label)) for label, figure in opening.facts if facts]
        across = len(figures) if len(figures) <= (5 if room > 33 else 4) else 3
        rows = [figures[start : start + across] for start in range(0, len(figures), across or 1)]
        cell = room / (across or 1) - 0.7
        large = min([1.9, *(cell / max(1, width(figure.striptags(), Face(DISPLAY))) for figure, _ in figures)])
        figure_face, label_face = Face(DISPLAY, max(large, 1.1), 2.1), replace(BOLD, small_caps=True)
        size, tagline = (
            display_size(title, room - 7, 4.4, 1 if len(title) < 20 else 2),
            self.compositor.inline(opening.tagline),
        )
        tall = depth(text(kicker), label_face, room - 7) + depth(text(title), Face(DISPLAY, size, size * 1.1), room - 7)
        tall = max(tall, 4.2) + 0.4 + (depth(tagline, ITALIC, room) if tagline else 0) + 0.8 + 1.3
        for row in rows:
            tall += 0.9 + max(
                depth(figure, figure_face, cell) + depth(label, label_face, cell) for figure, label in row
            )
        html = self.compositor.render(
            "opener.html",
            anchor=anchor,
            kicker=kicker,
            title=title,
            size=size,
            tagline=tagline,
            facts=rows,
            fact_size=round(figure_face.size, 2),
            dice=self.dice(game.id, title).pair(3.8),
            blame=marks.blame(game.game.title.where, "the opening"),
        )
        return Slug(html, tall, inf)

    def contents(self, flow: Flow, entries: Sequence[Entry], columns: bool) -> None:
        flow.heading(self.section("Contents", "contents", level=1))
        room = (flow.column if columns else flow.measure).width - 2.4
        table = Frame('<table class="contents"><col><col style="width:2.4rem">', "</table>", 0.8)
        slugs: list[Slug] = []
        for entry in entries:
            title = text(entry.title)
            link = Markup('<td><a href="#{0}">{1}</a></td><td class="r"><a class="page" href="#{0}"></a></td>')
            row = link.format(entry.anchor, title)
            if entry.colour:
                slugs = held(slugs, after=0)
                opening = f'<tr class="chapter" style="color:{entry.colour}">'
                slugs.append(Slug(f"{opening}{row}</tr>", depth(title, Face(DISPLAY, 1.25, 1.5), room) + 0.8, inf))
            else:
                slugs.append(Slug(f"<tr>{row}</tr>", depth(title, SERIF, room) + 0.11, 14))
        (flow.narrow if columns and flow.columns > 1 else flow.across)(framed(table, slugs))

    def key(self, flow: Flow, used: Collection[str], hosts: str = "") -> None:
        """Explains the marks that are `used`: see `marks.used`."""
        meanings = {
            "source": (Markup("No mark"), "The source’s own rule or table."),
            "host": (marks.tag("host"), f"From the game that this one builds on{f': {hosts}' if hosts else ''}."),
            "editor": (marks.tag("editor"), "The editor’s addition. It is not in the source."),
            "ruling": (
                Markup('<i>Italics</i>\u00a0<small class="mark">R1</small>'),
                "The editor’s ruling, where the source is silent or unclear. The reasons follow each game’s rules.",
            ),
            "missing": (marks.tag("missing"), "The source lacks this, and nothing has been invented in its place."),
            "house": (marks.tag("house"), "Added by a house rule."),
            "changed": (marks.changed("12"), "Changed by a house rule. Tables of odds also give the figure as it was."),
            "estimate": (Markup("≈"), "An estimate, from simulation. All other odds are exact."),
        }
        rows = [meaning for mark, meaning in meanings.items() if mark in used]
        if len(rows) < 2:
            return
        room = self.measure.width - 7
        table = Frame('<table class="marks sans"><col style="width:5.6rem"><col>', "</table>")
        slugs = [
            Slug(f"<tr><td>{mark}</td><td>{text(words)}</td></tr>", depth(text(words), SANS, room) + 0.3)
            for mark, words in rows
        ]
        box = Frame('<section class="block boxed box">', "</section>", 1.9)
        flow.across(held(framed(box, [Slug("<h3>Whose rule is it?</h3>", 1.5), *framed(table, slugs)]), inf))

    def paragraph(self, html: str, room: float, kind: str = "sans", face: Face = SANS, gap: float = 0.4) -> list[Slug]:
        return framed(
            Frame(f'<p class="{kind}" style="padding-bottom:{gap}rem">', "</p>", gap), lines(html, face, room)
        )

    def lead(self, words: str) -> Slug:
        """A line under a section's heading."""
        return heading("p", text(words), replace(ITALIC, size=1, line=1.3), self.measure.width, 0.7, ' class="lead"')
