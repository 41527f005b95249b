"""Prose as HTML: its Markdown, with the figures, references, rulings and pictures that it cites."""

import re
from collections.abc import Collection, Iterator
from dataclasses import replace
from math import inf
from xml.etree.ElementTree import Element

from markupsafe import Markup, escape

from dicepress.documents import marks
from dicepress.documents.grid import Grid, GridRow
from dicepress.documents.metrics import BOLD, SANS, SERIF, Face
from dicepress.documents.page import Measure
from dicepress.documents.pictures import Pictures
from dicepress.documents.slugs import Frame, Slug, framed, heading, held, lines
from dicepress.documents.typography import text
from dicepress.evaluation.records import Block, Cited, Handout, PageBreak, Prose, Ruled, See, Sheet
from dicepress.problems import Text, mistake
from dicepress.prose import CLOSE, OPEN, parse

PARAGRAPH_GAP = 0.4
_INDENT = 1.0
_NUMBER_INDENT = 1.6
_CITATION = re.compile(f"{OPEN}(\\d+){CLOSE}")
_INLINE = {"strong", "em", "code", "a", "span", "br", "img", "s", "mark", "sup", "sub"}


def split(prose: Prose) -> Iterator[Prose | Block | Sheet | Handout | PageBreak]:
    """The runs of plain prose, and what is shown between them."""
    run: list[str | Cited | See | Ruled] = []
    for piece in (*prose.pieces, None):
        if isinstance(piece, str | Cited | See | Ruled):
            run.append(piece)
            continue
        if any(not isinstance(part, str) or part.strip() for part in run):
            yield replace(prose, pieces=tuple(run))
        run = []
        if piece is not None:
            yield piece


def text_face(measure: Measure) -> Face:
    return SERIF if measure.voice == "book" else SANS


class ProseWriter:
    """Writes one run of prose. `holds` are the anchors of the publication, which references can give pages for."""

    def __init__(self, prose: Prose, holds: Collection[str], pictures: Pictures, end: str = "") -> None:
        self.prose, self.holds, self.pictures = prose, holds, pictures
        self.citations: list[Markup] = []
        self.source = ""
        for piece in prose.pieces:
            if isinstance(piece, str):
                self.source += piece.replace(OPEN, "").replace(CLOSE, "")
            else:
                self.citations.append(self._citation(piece))
                if isinstance(piece, Ruled) and piece.text is None and self.source.strip(" ")[-1:] not in "\n":
                    self.source = self.source.rstrip(" ") + "\u00a0"
                self.source += f"{OPEN}{len(self.citations) - 1}{CLOSE}"
        if end:
            self.source = f"{self.source.rstrip()}{OPEN}{len(self.citations)}{CLOSE}"
            self.citations.append(Markup(end))

    def inline(self) -> Markup:
        """For a cell or a caption: paragraphs become lines."""
        return Markup("<br>".join(map(self._inside, parse(self.source, inline=True))))

    def slugs(self, measure: Measure, face: Face) -> list[Slug]:
        return self._contents(parse(Text(self.source, self.prose.where)), measure, face)

    def _citation(self, piece: object) -> Markup:
        if isinstance(piece, Cited):
            return marks.changed(text(piece.text)) if piece.changed else text(piece.text)
        if isinstance(piece, Ruled):
            return self._ruling(piece)
        if isinstance(piece, See):
            return self._reference(piece.game, piece.id, piece.title)
        if isinstance(piece, Block):
            return self._reference(piece.game, piece.id, piece.title)
        raise mistake(self.prose.where, "a sheet, match or page break belongs in a fanzine's article. Take it out.")

    def _reference(self, game: str, id: str, title: str) -> Markup:
        target = marks.anchor(game, id)
        if target not in self.holds:
            return Markup("<em>{}</em>").format(text(title))
        page = Markup('p.\u00a0<a class="page" href="#{}"></a>').format(target)
        bracketed = self.source.rfind("(") > self.source.rfind(")")
        link = Markup('<a href="#{}"><em>{}</em></a>').format(target, text(title))
        return link + Markup('<span class="folio">{}</span>').format(", " + page if bracketed else " (" + page + ")")

    def _ruling(self, ruled: Ruled) -> Markup:
        target = marks.ruling_anchor(ruled.game, ruled.id)
        mark = Markup('<small class="mark">R{}</small>').format(ruled.number)
        if target in self.holds:
            mark = Markup('<a href="#{}">{}</a>').format(target, mark)
        mark += marks.CHANGED if ruled.changed else ""
        if ruled.text is None:
            return mark
        choice = ProseWriter(ruled.text, self.holds, self.pictures).inline()
        return Markup('<i class="ruling">{}</i>\u00a0{}').format(choice, mark)

    def _letters(self, typed: str | None) -> str:
        return _CITATION.sub(lambda found: self.citations[int(found[1])], str(escape(typed or "")))

    def _inside(self, element: Element) -> str:
        """The inline content of an element."""
        if element.tag == "code":
            return self._letters(element.text)
        html = self._letters(element.text)
        for child in element:
            if child.tag == "br":
                html += "<br>"
            elif child.tag == "a":
                href = escape(_CITATION.sub("", child.get("href", "")))
                html += f'<a class="web" href="{href}">{self._inside(child)}</a>'
            elif child.tag in _INLINE - {"img"}:
                html += f"<{child.tag}>{self._inside(child)}</{child.tag}>"
            elif child.tag == "img":
                raise mistake(self.prose.where, "a picture cannot stand here. Give it a paragraph of its own.")
            html += self._letters(child.tail)
        return html

    def _contents(self, element: Element, measure: Measure, face: Face, gap: float = PARAGRAPH_GAP) -> list[Slug]:
        """Loose text becomes a paragraph; pictures and other blocks stand between paragraphs."""
        slugs: list[Slug] = []
        run = Element("p")
        run.text = element.text
        for child in (*element, None):
            if child is not None and child.tag in _INLINE - {"img"}:
                run.append(child)
                continue
            if html := self._inside(run).strip():
                paragraph = framed(Frame("<p>", "</p>", gap), lines(html, face, measure.width))
                slugs += held(paragraph, after=8 if html.endswith((":", ":</strong>")) else None)
            if child is not None:
                slugs += self._block(child, measure, face, gap)
                run = Element("p")
                run.text = child.tail
        return slugs

    def _block(self, element: Element, measure: Measure, face: Face, gap: float) -> list[Slug]:
        if element.tag in {"ul", "ol"}:
            return self._list(element, measure, face)
        if element.tag == "img":
            return self._picture(element, measure)
        if element.tag == "pre":
            code = self._letters(element.text).replace("\n", "<br>")
            return framed(Frame("<p>", "</p>", gap), lines(code, face, measure.width))
        if element.tag == "hr":
            return [Slug("<hr>", 1.5)]
        if element.tag == "table":
            head, *rows = [tuple(Markup(self._inside(cell)) for cell in row) for row in element.iter("tr")]
            slugs = Grid(head, [GridRow(row) for row in rows]).slugs(measure)
            return framed(Frame('<div class="block">', "</div>", 0.8), slugs)
        if element.tag == "blockquote":
            return framed(Frame("<blockquote>", "</blockquote>"), self._contents(element, measure.inset(1), face))
        if re.fullmatch(r"h\d", element.tag):
            return [heading("h4", self._inside(element), BOLD.scaled(1.15), measure.width, 0.5)]
        return self._contents(element, measure, face, gap)

    def _list(self, element: Element, measure: Measure, face: Face) -> list[Slug]:
        slugs: list[Slug] = []
        ordered = element.tag == "ol"
        inner = measure.inset(_NUMBER_INDENT if ordered else _INDENT)
        for number, item in enumerate(element, int(element.get("start", "1"))):
            body = self._contents(item, inner, face, gap=0.2) or [Slug("", face.line)]
            marker = f'<span class="item">{f"{number}." if ordered else "•"}</span>'
            body[0] = replace(body[0], html=marker + body[0].html)
            slugs += framed(Frame("<li>", "</li>"), held(body, 6, 2.5))
        return framed(Frame(f"<{element.tag}>", f"</{element.tag}>", 0.2), slugs)

    def _picture(self, element: Element, measure: Measure) -> list[Slug]:
        address = element.get("src", "")
        path = dict(self.prose.pictures).get(address)
        if path is None:
            raise mistake(self.prose.where, f"the picture '{address}' is not in the project. Write ![Caption](file).")
        picture = self.pictures.slug(path, measure)
        caption = self._letters(str(Markup(text(element.get("title") or element.get("alt", ""))).unescape()))
        words = framed(Frame('<p class="caption">', "</p>", PARAGRAPH_GAP), lines(caption, SANS, measure.width))
        return held([picture, *(words if caption else ())], inf, 0)
