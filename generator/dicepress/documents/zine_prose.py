"""An article's Markdown, set as a magazine sets it: a lead-in, subheads, pull quotes, and wide pictures across."""

import re
from copy import deepcopy
from dataclasses import replace
from math import inf
from xml.etree.ElementTree import Element

from dicepress.documents.flow import Flow
from dicepress.documents.metrics import SANS, Face
from dicepress.documents.page import Measure
from dicepress.documents.prose import PARAGRAPH_GAP, ProseWriter
from dicepress.documents.slugs import Frame, Slug, framed, heading, height, held, lines
from dicepress.documents.zine_style import Typeface
from dicepress.evaluation.records import Prose
from dicepress.problems import Text
from dicepress.prose import parse

_LEAD_IN = re.compile(r"(?:[^\s.:!?]+ ){0,2}[^\s.:!?]+")
_HEADING = re.compile(r"h\d")
_PULL_QUOTE_LETTERS = 140
_COLUMN_PICTURE = 0.85
"""A picture that is less tall than this, for its width, goes across the page."""


class ArticleWriter(ProseWriter):
    def __init__(self, prose: Prose, flow: Flow, body: Typeface, headings: Typeface) -> None:
        super().__init__(prose, flow.compositor.holds, flow.compositor.pictures)
        self.flow, self.body, self.headings = flow, body, headings
        self.root = deepcopy(parse(Text(self.source, prose.where)))
        self.top_level = min((child.tag for child in self.root if _HEADING.fullmatch(child.tag)), default="")

    def pour(self, opens: bool) -> None:
        """Adds it to the flow. With `opens`, its first words are picked out."""
        flow, face = self.flow, self.body.face
        if opens and len(self.root):
            _lead_in(self.root[0])
        blocks = [(element, self._block(element, flow.column, face, PARAGRAPH_GAP)) for element in self.root]
        if flow.columns == 1:
            flow.across([slug for _, slugs in blocks for slug in slugs])
            return
        waiting: list[Element] = []  # Subheads, which go wherever what they introduce goes.
        for element, narrow in blocks:
            waiting.append(element)
            if not _HEADING.fullmatch(element.tag) or element is self.root[-1]:
                wide = self._is_wide(element, narrow)
                measure = flow.measure if wide else flow.column
                slugs = [slug for it in waiting[:-1] for slug in self._block(it, measure, face, PARAGRAPH_GAP)]
                if wide:
                    flow.across(slugs + self._block(element, measure, face, PARAGRAPH_GAP), floats=not slugs)
                else:
                    flow.narrow(slugs + narrow)
                waiting = []

    def _is_wide(self, element: Element, narrow: list[Slug]) -> bool:
        if element.tag == "table":
            rows = len(list(element.iter("tr")))
            return len(element.findall("thead/tr/th")) > 4 or height(narrow) > 3.2 * rows
        pictures = [child for child in element if child.tag == "img"]
        alone = len(pictures) == len(element) == 1 and not "".join(element.itertext()).strip()
        fills = alone and f"width:{self.flow.column.width:.2f}rem" in narrow[0].html
        return fills and narrow[0].height < self.flow.column.width * _COLUMN_PICTURE

    def _block(self, element: Element, measure: Measure, face: Face, gap: float) -> list[Slug]:
        if element.tag == self.top_level:
            subhead = replace(self.headings.sized(1.35), line=1.5)
            return [heading("h4", self._inside(element), subhead, measure.width, 0.7, ' class="subhead accent"')]
        if element.tag == "blockquote" and _is_pull_quote(element):
            large = replace(self.headings.sized(1.5), line=1.7)
            quote = lines(self._inside(element[0]), large, measure.width)
            return held(framed(Frame('<p class="pull accent">', "</p>", 2.3), quote), inf, 0)
        if element.get("class") == "footnote":
            notes = lines(self._inside(element), SANS, measure.width)
            return framed(Frame('<p class="caption" style="text-align:left">', "</p>", PARAGRAPH_GAP), notes)
        return super()._block(element, measure, face, gap)


def _is_pull_quote(quote: Element) -> bool:
    plain = [child.tag for child in quote] == ["p"] and quote.find(".//img") is None
    return plain and len("".join(quote.itertext())) <= _PULL_QUOTE_LETTERS


def _lead_in(paragraph: Element) -> None:
    if paragraph.tag == "p" and paragraph.text and (words := _LEAD_IN.match(paragraph.text)):
        lead = Element("strong")
        lead.text, lead.tail, paragraph.text = words[0], paragraph.text[words.end() :], ""
        paragraph.insert(0, lead)
