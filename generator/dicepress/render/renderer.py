"""Any record or prose as HTML, in one colour and language, for one kind of page."""

from collections.abc import Container, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any
from xml.etree.ElementTree import Element

from markupsafe import Markup, escape

from dicepress.blocks.figure import PHOTOGRAPHS, Figure
from dicepress.blocks.odds import Odds
from dicepress.blocks.roster import Roster
from dicepress.blocks.table import Table
from dicepress.blocks.tally import Tally
from dicepress.cache import digest
from dicepress.evaluation.records import Block, Cited, Prose, Ruled, See
from dicepress.layout.galley import Style
from dicepress.layout.photographs import Photograph
from dicepress.leagues.records import Bracket
from dicepress.loading.files import shown
from dicepress.render import brackets, charts, colours, grids, marks
from dicepress.render.kept_blocks import KeptBlocks
from dicepress.render.look import Look, blame, text
from dicepress.render.prose_html import ProseTree
from dicepress.render.svg import Drawing
from dicepress.render.theme import PageFormat
from dicepress.words import FIELD, Words

_TALLEST_BRACKET = 0.8
"""The share of a page that one drawing of a bracket may take, which leaves room for headings."""


@dataclass(frozen=True)
class Renderer:
    look: Look
    page: PageFormat
    words: Words
    accent: str
    styles: Sequence[str] = ()
    """The style sheets that its pages have besides base.css."""
    holds: Container[str] = ()
    """The anchors in the publication, which references can give pages for."""
    css: str = ""
    brief: bool = False
    """Rules print their briefs."""
    line: float = 0
    """The height of lines that are to be written on, if not the usual."""
    fillable: bool = False
    """Tallies can be filled in on screen."""
    kept: KeptBlocks | None = None
    accent_replaces: tuple[str, ...] = ()
    """Spots that were drawn in one of these colours take the accent instead."""
    _names: dict[str, Any] = field(default_factory=dict, init=False, compare=False)

    def at(self, points: float) -> "Renderer":
        return replace(self, page=replace(self.page, points=points, smallest=min(points, self.page.smallest)))

    def html(self, template: str, **data: object) -> Markup:
        """Every template sees the names that docs/templates.md lists, besides its own data."""
        if not self._names:
            self._names.update(
                page=self.page,
                accent=self.accent,
                pale=colours.tint(self.accent, self.look.theme.pale),
                language=self.words.language,
                fonts=self.look.fonts.names,
                bleed=self.look.pages.bleed,
                for_shop=bool(self.look.settings.safe),
                page_colour=self.look.theme.page_colour if self.look.inks == "colour" else None,
                **{it.__name__: it for it in (self.word, self.inline, self.prose, self.grid, self.show)},
                **{it.__name__: it for it in (self.drawing, self.chart, self.bracket, self.picture)},
            )
        return self.look.render(template, self._names | data, self.words)

    def long_list(self, template: str, **data: object) -> Markup:
        """As `html`, for plain data that is slow to render and that few edits change."""
        key = digest(self.look.key, self.words.digest, self.accent, self.page, template, data)
        return Markup(self.look.cache.recall(key, str, lambda: self.html(template, **data)))

    @cached_property
    def style(self) -> Style:
        html = self.html("part.html", styles=["galley.css", "base.css", *self.styles], css=Markup(self.css), body="")
        smallest_table = min(1, self.page.smallest / self.page.points)
        return Style(str(html), self.look.fonts.for_layout, smallest_table, self.look.inks != "colour")

    def word(self, key: str, **fields: object) -> Markup:
        """Some of Dicepress's own words. A field may be HTML."""
        return Markup(FIELD.sub(lambda found: escape(fields[found[1]]), escape(self.words.phrases[key])))

    def tree(self, prose: Prose, ending: str = "") -> ProseTree:
        return ProseTree(prose, self._cite, self.words, inline=False, ending=ending)

    def inline(self, prose: Prose) -> Markup:
        return ProseTree(prose, self._cite, self.words, inline=True).one_line()

    def prose(self, prose: Prose, ending: str = "") -> Markup:
        if not prose and not ending:
            return Markup()
        tree = self.tree(prose, ending)
        return self.elements(tree, list(tree.root))

    def elements(self, tree: ProseTree, elements: Sequence[Element], subhead: str = "") -> Markup:
        """`subhead` is the tag of an article's main headings."""
        return self.html("blocks/prose.html", tree=tree, elements=elements, subhead=subhead)

    def show(self, block: object, body: Markup | None = None, columns: int = 1, resumed: bool = False) -> Markup:
        """A block. `body` stands in for its prose, and `columns` says how much of the page it will have.

        If `resumed`, it is a later length of a long block.
        """
        if not isinstance(block, Block):
            return Markup()  # A page break means nothing inside a box.
        kind = type(block).__name__.lower()
        return self.html(
            f"blocks/{block.template}",
            block=block,
            anchor=marks.anchor(block.game, block.id) if block.id else "",
            blame=blame(block.where, f"{kind} '{name}'" if (name := block.id or block.title) else "this text"),
            origin=marks.origin_of(block),
            matter=marks.words_of(block, self.brief),
            body=body,
            resumed=resumed,
            measure=self.page.measure / columns,
        )

    def _cite(self, piece: Cited | See | Ruled, in_brackets: bool) -> Markup:
        if isinstance(piece, Cited) and piece.anchor:
            return self.html("blocks/citation.html", kind="indexed", piece=piece)
        if isinstance(piece, Cited) and not piece.changed:
            return text(piece.text, self.words)
        anchor = ""
        if not isinstance(piece, Cited):
            anchor = (marks.ruling_anchor if isinstance(piece, Ruled) else marks.anchor)(piece.game, piece.id)
        if isinstance(piece, See) and anchor not in self.holds:
            anchor = marks.anchor(piece.game, piece.id.partition("-")[0])  # A row is found in its table.
        kind, target = type(piece).__name__.lower(), anchor if anchor and anchor in self.holds else ""
        wording = self.inline(Prose((piece.wording,))) if isinstance(piece, See) and piece.wording else ""
        data = {"kind": kind, "piece": piece, "target": target, "in_brackets": in_brackets, "wording": wording}
        return self.html("blocks/citation.html", **data)

    def grid(self, matter: Table | Odds | Tally | Roster | grids.Grid) -> Markup:
        line = self.line or self.look.pages.pencil_line
        if isinstance(matter, Table):
            matter = grids.table_grid(matter, self.inline, self.words)
        elif isinstance(matter, Odds):
            matter = grids.odds_grid(matter)
        elif isinstance(matter, Tally):
            matter = grids.tally_grid(matter, line, self.fillable)
        elif isinstance(matter, Roster):
            matter = grids.roster_grid(matter, self.words, 0 if matter.players else matter.lines, line)
        return self.html("blocks/grid.html", table=matter)

    def drawing(self, figure: Figure) -> Drawing | Photograph:
        if figure.file.suffix.lower() in PHOTOGRAPHS:
            return self.look.picture(figure.file, self.words)
        source = self.look.templates.render_file(figure.file, {**figure.data, "accent": self.accent})
        return self.look.drawing(source, shown(figure.file), marks.anchor(figure.game, figure.id), self.words)

    def chart(self, odds: Odds, measure: float) -> Drawing:
        chart = charts.chart(odds, measure, self.look.fonts.label_width, self.words)
        source = self.html("chart.svg", chart=chart, odds=odds)
        return self.look.drawing(str(source), odds.where.file, "chart", self.words, "sans")

    def bracket(self, block: Bracket, measure: float) -> list[Drawing]:
        page = self.page
        height = _TALLEST_BRACKET * (page.height - page.top - page.bottom) / (page.points * 25.4 / 72)
        drawn = brackets.sections(block, measure, height, self.look.fonts.label_width)
        return [
            self.look.drawing(
                str(self.html("bracket.svg", section=it)), block.where.file, "bracket", self.words, "sans"
            )
            for it in drawn
        ]

    def picture(self, tree: ProseTree, element: Element) -> Drawing | Photograph:
        return self.look.picture(tree.picture_file(element), self.words)
