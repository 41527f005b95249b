"""A style's CSS, parsed once, and the laying out of HTML under it, with no access to any file or server."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from copy import deepcopy
from functools import lru_cache, partial
from typing import Any
from xml.etree.ElementTree import Element

from weasyprint import CSS, HTML
from weasyprint.css.counters import CounterStyle
from weasyprint.css.targets import TargetCollector
from weasyprint.formatting_structure.build import build_formatting_structure
from weasyprint.html import UA_COUNTER_STYLE, UA_STYLESHEET
from weasyprint.layout import LayoutContext, layout_document
from weasyprint.logger import LOGGER
from weasyprint.urls import URLFetcher

from dicepress.layout.engine.cascade import Cascade
from dicepress.layout.engine.fonts import Fonts
from dicepress.layout.engine.photographs import image_at
from dicepress.layout.font_files import FontSet
from dicepress.layout.galley import Style

# The first comes of printing a block twice, and links go to the first. The second is reported by preflight.
_HARMLESS = ("Anchor defined twice", ".notdef glyph rendered")
_ONLY_DATA = URLFetcher(allowed_protocols={"data"}, allow_redirects=False)


@contextmanager
def listening() -> Iterator[list[logging.LogRecord]]:
    """Gathers WeasyPrint's warnings, which are its only sign of bad CSS or a picture that it cannot read."""
    records: list[logging.LogRecord] = []

    def keep(record: logging.LogRecord) -> bool:
        if not str(record.msg).startswith(_HARMLESS):
            records.append(record)
        return False

    LOGGER.setLevel(logging.WARNING)
    LOGGER.addFilter(keep)
    try:
        yield records
    finally:
        LOGGER.removeFilter(keep)


class Boxes:
    """A document's boxes, styled but not yet laid out, so that their widths can still be chosen."""

    def __init__(self, html: Any, cascade: Cascade, counters: Any) -> None:
        self._html, self.style_for, targets = html, cascade, TargetCollector()
        cascade.apply(html.etree_element, targets)
        images = partial(image_at, cache={}, url_fetcher=_ONLY_DATA)
        self._context = context = LayoutContext(cascade, images, cascade.font_config, counters, targets)
        self.root = build_formatting_structure(
            html.etree_element, cascade, context.get_image_from_uri, None, targets, counters, context.footnotes
        )

    def lay_out(self) -> Any:
        """The first page's box."""
        page, *_ = layout_document(self._html, self.root, self._context)
        return page


class ParsedStyle:
    def __init__(self, style: Style) -> None:
        self.style = style
        self._html = HTML(string=style.html, url_fetcher=_ONLY_DATA)
        self._shell = self._html.etree_element
        self._texts = []
        for parent in self._shell.iter():
            for sheet in parent.findall("style"):
                self._texts += [sheet.text or ""] if sheet.get("media", "all") in ("all", "print") else []
                parent.remove(sheet)
        self.fonts = _fonts(style.fonts, tuple(text for text in self._texts if "@font-face" in text))

    def boxes(self, elements: list[Element], css: str) -> Boxes:
        """The document with these elements at the end of its body, and further CSS."""
        root = deepcopy(self._shell)
        body = root.find("body")
        assert body is not None
        body.extend(elements)
        self._html.etree_element = root
        return Boxes(self._html, *_cascade((*self._texts, css), self.fonts))


def forget_parsed() -> None:
    """A style sheet reports its faults only the first time that it is used."""
    _parse.cache_clear()
    _cascade.cache_clear()


@lru_cache(maxsize=8)
def _fonts(files: FontSet, font_faces: tuple[str, ...]) -> Fonts:
    """One set for each choice of `@font-face` rules, so that no page is set in a font that another one loaded."""
    return Fonts(files)


@lru_cache(maxsize=32)
def _cascade(texts: tuple[str, ...], fonts: Fonts) -> tuple[Cascade, Any]:
    """With the counter styles that the CSS can use."""
    parsed = [_parse(text, fonts) for text in texts]
    counters = CounterStyle(UA_COUNTER_STYLE)
    for _, its_counters in parsed:
        counters.update(its_counters)
    return Cascade([(UA_STYLESHEET, "user agent"), *((sheet, "author") for sheet, _ in parsed)], fonts), counters


@lru_cache(maxsize=128)
def _parse(text: str, fonts: Fonts) -> tuple[Any, Any]:
    counters = CounterStyle()
    return CSS(string=text, font_config=fonts, counter_style=counters, url_fetcher=_ONLY_DATA), counters
