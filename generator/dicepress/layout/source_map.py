"""From a piece of HTML back to the rule or table that an author can mend.

Templates mark each block with `data-where="file:line:column"` and `data-name="table 'missiles'"`.
"""

import re
import unicodedata
from collections.abc import Iterator
from functools import cached_property
from xml.etree.ElementTree import Element

from dicepress.problems import Place, Problem

MOST_ELEMENTS, MOST_LETTERS = 40_000, 1_000_000
UNPRINTABLE = "unprintable"
"""The kind of problem whose subject is a character that cannot be printed."""
_WHERE = re.compile(r"""(<[a-zA-Z][^<>]*?) data-where="[^"<>]*\"""")
_LINE = re.compile(r'( data-where="[^"<>]*:)(\d+)(?=:\d+")')


def moved_down(html: str, lines: int) -> str:
    """The same, as if all of it had been typed so many lines further down."""
    return _LINE.sub(lambda found: f"{found[1]}{int(found[2]) + lines}", html)


def without_places(html: str) -> str:
    """Where a block was typed matters only to messages, so a new line in one rule leaves the others as they were."""
    return _WHERE.sub(r"\1", str(html))  # Markup would escape the tags that are put back.


class _Patterns(dict[tuple[str, bool], re.Pattern[str]]):
    """tinyhtml5 files its patterns under the wrong key, so it spends half of its time making them again."""

    def __missing__(self, key: tuple[str, bool]) -> re.Pattern[str]:
        characters, among = key
        self[key] = re.compile(f"[{'' if among else '^'}{re.escape(''.join(characters))}]+")
        return self[key]


_PATTERNS = _Patterns()


def parse_fragment(html: str) -> Element:
    """The HTML, in an element of its own."""
    import tinyhtml5

    tinyhtml5.inputstream.characters_until_regex = _PATTERNS
    parsed: Element = tinyhtml5.parse(f"<!DOCTYPE html><body>{html}", namespace_html_elements=False)[1]
    parsed.tag = "div"
    return parsed


def too_long(html: str) -> Iterator[Problem]:
    """A galley takes about 20 kB of memory for each element, and 300 bytes for each letter."""
    letters = len(re.sub("<[^>]*>", "", html)) if len(html) > MOST_LETTERS else 0
    if letters > MOST_LETTERS or html.count("<") - html.count("</") > MOST_ELEMENTS:
        limit = f"{MOST_ELEMENTS:,} cells, items and shapes, or {MOST_LETTERS:,} letters"
        message = f"there is too much to lay out in one piece: more than {limit}. Split it into several blocks."
        yield SourceMap(parse_fragment(html[:10_000])).problem(None, message)


class SourceMap:
    def __init__(self, root: Element) -> None:
        self.root = root

    @cached_property
    def parents(self) -> dict[Element, Element]:
        return {child: parent for parent in self.root.iter() for child in parent}

    def _ancestry(self, element: Element | None) -> Iterator[Element]:
        while element is not None:
            yield element
            element = self.parents.get(element)

    def _mark(self, element: Element | None, attribute: str) -> str:
        """The nearest such mark round an element, or else the first that there is."""
        marks = (each.get(attribute) for group in (self._ancestry(element), self.root.iter()) for each in group)
        return next(filter(None, marks), "")

    def place(self, element: Element | None) -> Place:
        mark = self._mark(element, "data-where")
        found = re.fullmatch(r"(.*):(\d+):(\d+)", mark)
        return Place(found[1], int(found[2]), int(found[3])) if found else Place(mark)

    def problem(self, element: Element | None, message: str) -> Problem:
        name = self._mark(element, "data-name")
        return Problem(self.place(element), f"in {name}, {message}" if name else message)

    def holding(self, text: str) -> list[Element]:
        """The elements that have this among their own text or attributes."""
        return [each for each in self.root.iter() if text in own_text(each) or text in " ".join(each.attrib.values())]

    def unprintable(self, character: str) -> Iterator[Problem]:
        called = f"U+{ord(character):04X} {unicodedata.name(character, '').lower()}".strip()
        message = f"no font has the character {character!r} ({called}). Replace it, or add a font that has it."
        for element in self.holding(character) or [self.root]:
            yield Problem(self.place(element), message, UNPRINTABLE, character)


def own_text(element: Element) -> str:
    return (element.text or "") + "".join(child.tail or "" for child in element)


def excerpt(text: str) -> str:
    words = " ".join(text.split())
    return f"'{words}'" if len(words) <= 40 else f"'{words[:40].rstrip()}…'"
