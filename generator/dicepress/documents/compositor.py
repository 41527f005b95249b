"""Sets any block or prose as HTML, and wraps the result as a part for the press."""

import re
from collections.abc import Collection, Sequence
from dataclasses import replace
from math import inf
from pathlib import Path
from typing import Literal

from markupsafe import Markup

from dicepress.blocks.example import Example
from dicepress.blocks.figure import Figure
from dicepress.blocks.odds import Odds
from dicepress.blocks.roster import Roster
from dicepress.blocks.rule import Rule
from dicepress.blocks.table import Table
from dicepress.blocks.tally import Tally
from dicepress.documents import marks, tables
from dicepress.documents.breaks import guarded
from dicepress.documents.charts import chart
from dicepress.documents.grid import Grid
from dicepress.documents.metrics import BOLD, DISPLAY, SANS, Face
from dicepress.documents.page import Measure, Page
from dicepress.documents.pictures import Pictures
from dicepress.documents.plan import Furniture, Part, Publication, Settings
from dicepress.documents.prose import PARAGRAPH_GAP, ProseWriter, split, text_face
from dicepress.documents.sandbox import Templates
from dicepress.documents.slugs import Frame, Slug, framed, heading, height, held, joined, lines
from dicepress.documents.svg import Drawing, drawing
from dicepress.documents.typography import text
from dicepress.evaluation.records import Block, Prose
from dicepress.loading.files import shown
from dicepress.model import Project

BLOCK_GAP = 0.7
_BOX_INSET = 1.5
_PALEST = 135
_GRIDS = {"table", "odds", "roster", "tally"}
_ANCHOR = re.compile(r'(?<=<section) id="[^"]*"')


def kept_whole(slugs: list[Slug], title: str, measure: Measure, firmly: bool) -> list[Slug]:
    """A short table or box is never parted, a longer one reluctantly; where it is, its title is given again."""
    share = height(slugs) / measure.height
    if share < 0.3:
        return held(slugs, inf)
    if title:
        words = text(f"{title}, continued")
        reminder = heading("p", words, SANS, measure.width, 0.3, ' class="continued"')
        slugs = slugs[:1] + [replace(slug, reminder=reminder) for slug in slugs[1:]]
    return held(slugs, measure.height * (0.42 if firmly else 0.18) if share < 0.95 else 0)


def _run_on(narration: Sequence[str]) -> Sequence[str]:
    """Many short lines read better as a paragraph."""
    return [" ".join(narration)] if len(narration) > 6 and sum(map(len, narration)) < 36 * len(narration) else narration


class Compositor:
    """One for each publication. `holds` are the anchors in it (see `marks.anchors`), which references link to."""

    def __init__(self, project: Project, settings: Settings, holds: Collection[str] = ()) -> None:
        self.project, self.settings, self.holds = project, settings, holds
        self.templates = Templates(project.folder)
        self.pictures = Pictures(settings.mono)
        self._line, self._fillable = tables.PENCIL, False
        self._placed: set[str] = set()
        self._grids: dict[int, tuple[Block, Grid | None]] = {}

    @property
    def files(self) -> tuple[Path, ...]:
        """For `Publication.files`, once everything is set."""
        return tuple(self.pictures.files)

    def write_on(self, line: float, fillable: bool) -> None:
        """From now on, tallies have lines of this height, and their boxes may be form fields."""
        self._line, self._fillable, self._grids = line, fillable, {}

    def publication(
        self, name: str, title: str, parts: tuple[Part, ...], game: str = "", kind: Literal["book", "sheets"] = "book"
    ) -> Publication:
        manifest = self.project.manifest
        language = self.project.games[game].game.language if game else manifest.language
        return Publication(
            name, title, parts, kind, files=self.files, language=str(language), author=str(manifest.editor)
        )

    def ink(self, colour: str) -> str:
        """Headings are set in it and reversed out of it, so a pale colour is deepened until they can be read."""
        red, green, blue = channels = bytes.fromhex(colour[1:])
        depth = 0 if self.settings.mono else min(1, _PALEST / max(1, 0.3 * red + 0.59 * green + 0.11 * blue))
        return "#" + bytes(round(channel * depth) for channel in channels).hex()

    def accent(self, game: str = "") -> str:
        """A game's colour, or else the project's."""
        known = self.project.games.get(game)
        return self.ink(known.game.accent if known else self.project.manifest.accent)

    def furniture(self, page: Page, accent: str) -> Furniture:
        return Furniture(accent, outer_mm=page.side - 2, size=page.points + 0.5)

    def render(self, template: str, **data: object) -> Markup:
        """Templates also see `mono` and `large`. Give them plain data and HTML, never the compositor or the desk."""
        return Markup(
            self.templates.render(template, {"mono": self.settings.mono, "large": self.settings.large} | data)
        )

    def document(
        self, body: str, page: Page, accent: str, styles: Sequence[str] = (), language: str = "en", css: str = ""
    ) -> str:
        """The HTML of a part. `styles` name templates to add to base.css; `css` is added as it is."""
        return str(
            self.render(
                "part.html",
                body=Markup(guarded(_ANCHOR.sub(self._first_time, body))),
                page=page,
                accent=accent,
                pale=tables.tint(accent, 0.09),
                styles=["base.css", *styles],
                language=language,
                css=Markup(css),
            )
        )

    def _first_time(self, anchor: re.Match[str]) -> str:
        """A block that is shown twice, or runs over two columns, is anchored where it first starts."""
        seen = anchor[0] in self._placed
        self._placed.add(anchor[0])
        return "" if seen else anchor[0]

    def inline(self, prose: Prose) -> Markup:
        return ProseWriter(prose, self.holds, self.pictures).inline()

    def prose(self, prose: Prose, measure: Measure) -> Markup:
        return joined(self.prose_slugs(prose, measure))

    def block(self, block: Block, measure: Measure, brief: bool = False) -> Markup:
        return joined(self.slugs(block, measure, brief))

    def prose_slugs(self, prose: Prose, measure: Measure, face: Face | None = None, end: str = "") -> list[Slug]:
        slugs: list[Slug] = []
        pieces = list(split(prose))
        for piece in pieces:
            if isinstance(piece, Block):
                slugs += self.slugs(piece, measure)
            else:
                run = piece if isinstance(piece, Prose) else replace(prose, pieces=(piece,))
                writer = ProseWriter(run, self.holds, self.pictures, end if piece is pieces[-1] else "")
                slugs += writer.slugs(measure, face or text_face(measure))
        return slugs

    def slugs(self, block: Block, measure: Measure, brief: bool = False) -> list[Slug]:
        """A block, cut wherever a column may end. Without a title it has no heading."""
        kind = block.kind if isinstance(block, Rule) else type(block).__name__.lower()
        boxed = kind in {"box", "missing", "example"}
        inner = measure.inset(_BOX_INSET) if boxed else measure
        body = self._body(block, inner, brief) or [Slug("", 0)]
        plain = kind in {"rule", "lore"}
        slugs = body if self._trailing_tag(block, brief) else self._title(block, inner, plain) + body
        if not plain:
            slugs = kept_whole(slugs, block.title, measure, firmly=self.grid(block) is not None)
        runs_on = plain and not block.title and measure.voice == "sheet"
        classes = f"block {kind}{' boxed' * boxed}{' untitled' * runs_on}"
        id = Markup(' id="{}"').format(marks.anchor(block.game, block.id)) if block.id else ""
        opening = f'<section{id} class="{classes}"{marks.blame(block.where, marks.name_of(block))}>'
        return held(
            framed(
                Frame(
                    opening,
                    "</section>",
                    (0.2 if runs_on else BLOCK_GAP) + boxed * 1.0 + (kind in _GRIDS) * 0.25,
                ),
                slugs,
            ),
            after=0,
        )

    @staticmethod
    def _trailing_tag(block: Block, brief: bool) -> Markup:
        """A rule that has no title is marked after its last word."""
        last = list(split(marks.words_of(block, brief)))[-1:]
        fits = isinstance(block, Rule) and not block.title and last and isinstance(last[0], Prose)
        return marks.origin_tag(block) if fits else Markup()

    def _title(self, block: Block, measure: Measure, plain: bool) -> list[Slug]:
        tag = marks.origin_tag(block)
        if not block.title:
            return [heading("h3", tag, BOLD, measure.width, 0.2)] if tag else []
        title = text(block.title) + tag
        if isinstance(block, Example):
            title = Markup('<small class="label">Example</small> ') + title
        if plain and measure.voice == "book":
            return [heading("h2", title, Face(DISPLAY, 1.25, 1.5), measure.width, 0.55)]
        return [heading("h3", title, Face(BOLD.font, 1.12, 1.3), measure.width, 0.2)]

    def _body(self, block: Block, measure: Measure, brief: bool) -> list[Slug]:
        if isinstance(block, Rule):
            face = SANS if block.kind in {"box", "missing"} else None
            return self.prose_slugs(marks.words_of(block, brief), measure, face, self._trailing_tag(block, brief))
        words = self.prose_slugs(block.text, measure, SANS)
        if isinstance(block, Example):
            steps = [
                slug
                for line in _run_on(block.lines)
                for slug in self._paragraph("step", text(line), measure.inset(1), 0.2)
            ]
            after = self.prose_slugs(block.after, measure, SANS)
            return words + steps + after + self.notes([block.note], measure)
        if isinstance(block, Figure):
            return held([self._drawing(self.drawing(block), measure, block.wide), *words], inf)
        if isinstance(block, Roster):
            words += self._fields(block, measure)
        drawn = []
        if isinstance(block, Odds) and block.style == "lines":
            svg = self.render("chart.svg", chart=chart(block, measure.width), accent=self.accent(block.game))
            drawn = [self._drawing(drawing(str(svg), str(block.where.file), "chart", False), measure, True)]
        grid = self.grid(block)
        notes = block.notes if isinstance(block, Odds) else [block.note] if isinstance(block, Roster) else []
        matter, foot = drawn + (grid.slugs(measure) if grid else []), self.notes(notes, measure)
        hold = inf if height(words) < 12 else 8
        return held(words, hold, hold) + held(matter, after=inf if foot else 0) + foot

    def _paragraph(self, kind: str, html: str, measure: Measure, gap: float = PARAGRAPH_GAP) -> list[Slug]:
        face = SANS.scaled(0.9) if kind == "note" and measure.voice == "book" else SANS
        slugs = framed(Frame(f'<p class="{kind}">', "</p>", gap), lines(html, face, measure.width))
        return held(slugs, inf if len(slugs) < 12 else 0)

    def notes(self, notes: Sequence[str], measure: Measure) -> list[Slug]:
        return self._paragraph("note", text(" ".join(notes).replace("_", " ")), measure) if any(notes) else []

    def _fields(self, roster: Roster, measure: Measure) -> list[Slug]:
        fields = [
            Markup("<b>{}:</b>\u00a0{}").format(text(field.label), text(field.value))
            for field in roster.fields
            if field.value and field.value != roster.title
        ]
        return self._paragraph("fields", Markup(" · ").join(fields), measure) if fields else []

    def grid(self, block: Block) -> Grid | None:
        if id(block) not in self._grids:
            self._grids[id(block)] = block, self._grid(block)
        return self._grids[id(block)][1]

    def _grid(self, block: Block) -> Grid | None:
        if isinstance(block, Table):
            return tables.table_grid(block, self.inline)
        if isinstance(block, Tally):
            return tables.tally_grid(block, f"{block.id}-{len(self._grids)}" if self._fillable else "", self._line)
        if isinstance(block, Roster):
            return tables.roster_grid(block, lines=0 if block.players else block.lines)
        # A chart cannot show what a house rule changed, so its figures then follow it.
        if isinstance(block, Odds) and (block.style != "lines" or any(c.before for row in block.cells for c in row)):
            return tables.odds_grid(block, self.accent(block.game), self.settings.mono)
        return None

    def drawing(self, figure: Figure) -> Drawing:
        source = self.templates.render_file(figure.file, {**figure.data, "accent": self.accent(figure.game)})
        return drawing(source, shown(figure.file), marks.anchor(figure.game, figure.id), self.settings.mono)

    @staticmethod
    def _drawing(drawn: Drawing, measure: Measure, wide: bool | None) -> Slug:
        """A small figure is not blown up to fill a wide measure, unless its lettering needs that."""
        shape = drawn.width / drawn.height
        legible = drawn.width / drawn.smallest * (1 if measure.voice == "sheet" else 0.9) if drawn.smallest else inf
        natural = measure.width if wide else max(18.0, legible)
        width = min(measure.width, natural, max(measure.height * 0.45 * shape, legible), measure.height * 0.8 * shape)
        return Slug(f'<div class="drawing">{drawn.html(width)}</div>', width / shape + 0.6)

    def is_wide(self, block: Block, column: Measure) -> bool:
        """Whether a block should run across the page rather than stand in such a column."""
        grid = self.grid(block)
        if grid and grid.least() * column.smallest / column.points > column.width:
            return True
        if block.wide is not None:
            return block.wide
        if isinstance(block, Odds) and block.style == "lines":
            return True
        if grid:
            return grid.comfortable() > column.width
        return isinstance(block, Example)
