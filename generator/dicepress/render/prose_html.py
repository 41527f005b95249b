"""Prose as HTML: its Markdown, with the figures, references, rulings and pictures that it cites."""

import re
from collections.abc import Callable, Iterator
from copy import deepcopy
from pathlib import Path
from xml.etree.ElementTree import Element

from markupsafe import Markup, escape

from dicepress.evaluation.records import Block, Cited, Handout, PageBreak, Prose, Ruled, See, Sheet
from dicepress.problems import Text, mistake
from dicepress.prose import CLOSE, OPEN, parse
from dicepress.render.grids import Cell, Column, Grid, Row, typed_grid
from dicepress.words import Words

Inserted = Block | Sheet | Handout | PageBreak
"""What stands between paragraphs."""

_PLACEHOLDER = re.compile(f"{OPEN}(\\d+){CLOSE}")
_LEAD_IN = re.compile(r"(?:[^\s.:!?]+ ){0,2}[^\s.:!?]+")
_ALIGNED = {"center": "figures", "right": "sums", "left": "words"}


class ProseTree:
    """Some prose, parsed. blocks/prose.html walks its elements, and calls back for what lies inside them."""

    def __init__(
        self,
        prose: Prose,
        cite: Callable[[Cited | See | Ruled, bool], Markup],
        words: Words,
        inline: bool,
        ending: str = "",
    ) -> None:
        """`cite` is also told whether the citation stands in brackets. `ending` is HTML to follow the last word."""
        self.prose, source = prose, ""
        self._cited: list[Markup | Inserted] = []
        for piece in prose.pieces:
            if isinstance(piece, str):
                source += piece.replace(OPEN, "").replace(CLOSE, "")
            elif isinstance(piece, Cited | See | Ruled):
                if isinstance(piece, Ruled) and piece.text is None and source.strip(" ")[-1:] not in "\n":
                    source = source.rstrip(" ") + "\u00a0"
                source += self._hold(cite(piece, source.rfind("(") > source.rfind(")")))
            elif inline and isinstance(piece, Block):
                source += self._hold(cite(See(piece.game, piece.id, piece.title), False))
            elif not inline:
                source += f"\n\n{self._hold(piece)}\n\n"
        self.root = parse(Text(source, prose.where) if "\n" in source else source, inline, words)
        if ending:
            self.root = deepcopy(self.root)
            last = [it for it in self.root.iter() if it.tag in ("p", "table", "pre", "hr")][-1:]
            closing = last[0] if last and last[0].tag == "p" and self.inserted(last[0]) is None else Element("p")
            closing.append(mark := Element("span"))
            mark.text = self._hold(Markup(ending))
            self.root.extend([closing] * (closing not in last))

    def _hold(self, cited: Markup | Inserted) -> str:
        self._cited.append(cited)
        return f"{OPEN}{len(self._cited) - 1}{CLOSE}"

    def inserted(self, element: Element) -> Inserted | None:
        """What a paragraph stands for, if it only holds the place of a block or a break."""
        found = _PLACEHOLDER.fullmatch(element.text or "")
        cited = self._cited[int(found[1])] if found else None
        return None if isinstance(cited, Markup) else cited

    def letters(self, plain: str | None) -> Markup:
        html = str(escape(plain or ""))
        return Markup(_PLACEHOLDER.sub(lambda found: str(self._cited[int(found[1])]), html) if OPEN in html else html)

    def inside(self, element: Element) -> Markup:
        """An element's words and inline marks."""
        html = [self.letters(element.text)]
        for child in element:
            if child.tag == "img":
                raise mistake(self.prose.where, "a picture cannot stand here. Give it a paragraph of its own.")
            html += [self._element(child), self.letters(child.tail)]
        return Markup("".join(html))

    def _element(self, element: Element) -> Markup:
        link = Markup(' class="web" href="{}"').format(_PLACEHOLDER.sub("", element.get("href", "")))
        opening = Markup("<{}{}>").format(element.tag, link if element.tag == "a" else "")
        return opening if element.tag == "br" else opening + self.inside(element) + Markup("</{}>").format(element.tag)

    def one_line(self) -> Markup:
        """For a cell or a caption: paragraphs become lines."""
        return self._element(Element("br")).join(map(self.inside, self.root))

    def runs(self, paragraph: Element) -> Iterator[Markup | Element]:
        """A paragraph's pictures, and the words between them. A picture that is a link is only a picture on paper."""
        run = Element("p")
        run.text = paragraph.text
        for child in paragraph:
            picture = child[0] if len(child) == 1 and not child.text and not child[0].tail else child
            if picture.tag != "img":
                run.append(child)
                continue
            yield from filter(None, [self.inside(run).strip()])
            yield picture
            run = Element("p")
            run.text = child.tail
        yield from filter(None, [self.inside(run).strip()])

    def has_headword(self, paragraph: Element) -> bool:
        """Whether its first line is all bold, and so serves as a heading."""
        first, *rest = [*paragraph] or [paragraph]
        own_line = not (first.tail or "").strip() and (not rest or rest[0].tag == "br")
        return first.tag == "strong" and not paragraph.text and own_line

    def picture_file(self, picture: Element) -> Path:
        address = picture.get("src", "")
        if (path := dict(self.prose.pictures).get(address)) is None:
            raise mistake(self.prose.where, f"the picture '{address}' is not in the project. Write ![Caption](file).")
        return path

    def caption(self, picture: Element) -> Markup:
        """Its title, or else its description."""
        wanted = "no-caption" not in picture.get("class", "")
        return self.letters(picture.get("title") or picture.get("alt")) if wanted else Markup()

    def alternative(self, picture: Element) -> str:
        return self.letters(picture.get("alt")).striptags()

    def grid(self, table: Element) -> Grid:
        head, *rows = table.iter("tr")
        columns = [Column(self.inside(cell), _ALIGNED.get(cell.get("align", ""), "")) for cell in head]
        return typed_grid(columns, [Row([Cell(self.inside(cell)) for cell in row]) for row in rows])

    def pick_out_first_words(self) -> None:
        self.root = deepcopy(self.root)
        first = self.root[0] if len(self.root) and self.inserted(self.root[0]) is None else Element("")
        if first.tag == "p" and first.text and (words := _LEAD_IN.match(first.text)):
            lead = Element("strong")
            lead.text, lead.tail, first.text = words[0], first.text[words.end() :], ""
            first.insert(0, lead)
