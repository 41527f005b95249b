"""Runs a text through Python-Markdown, and checks that every word came out."""

import re
from collections import Counter
from functools import cache
from html import unescape
from threading import Lock
from xml.etree.ElementTree import Element, SubElement

from markdown import Markdown
from markdown.util import ETX, STX, AtomicString
from pymdownx.betterem import BetterEmExtension
from pymdownx.mark import MarkExtension
from pymdownx.tilde import DeleteSubExtension

from dicepress.problems import mistake
from dicepress.prose.comments import without_comments
from dicepress.prose.inline import InlineMarks
from dicepress.prose.mark_limits import INLINE_MARK, check_marks, excerpt
from dicepress.prose.structure import COMMENT, MAX_DEPTH, BlockReader

_ESCAPED = re.compile(f"{STX}(\\d+){ETX}")
_WORD = re.compile(r"""[^\s\\*_~=`\[\]()<>!#|:"'-]+""")
"""Anything but spaces and the punctuation that marks are made of."""
_TOO_DEEP = "emphasis and links are nested too deeply here. Take some of the marks out."
_IN_USE = Lock()
"""The parser holds the state of the text that it is reading, and the preview reads in several threads."""


@cache
def _marks() -> InlineMarks:
    # Given by name, the extensions would be looked for in every installed package, which is slow.
    extensions = [BetterEmExtension(), DeleteSubExtension(subscript=False), MarkExtension(smart_mark=True)]
    return InlineMarks(Markdown(extensions=extensions))


def read_markdown(source: str, inline: bool) -> Element:
    text = re.sub(r"\r\n?", "\n", source).replace(STX, "").replace(ETX, "")
    text = without_comments(text, lambda comment: "" if inline else COMMENT)
    with _IN_USE:
        marks = _marks()
        marks.parser.reset()
        marks.unprinted = unprinted = list[str]()
        root = _paragraphs(text) if inline else BlockReader(marks.parser, unprinted).read(text)
        marks.footnotes = {note.attrib["label"] for note in root.iter("footnote")}
        _read_marks(root, marks.parser)
    check_nothing_lost(text.replace(COMMENT, ""), root, unprinted)
    _number_footnotes(root)
    return root


def _paragraphs(text: str) -> Element:
    root = Element("div")
    for paragraph in filter(None, map(str.strip, re.split(r"\n[^\S\n]*+\n", text))):
        SubElement(root, "p").text = re.sub(r"\n[ \t]+", "\n", paragraph)
    return root


def _read_marks(root: Element, parser: Markdown) -> None:
    for block in root.iter():
        if block.text and block.tag != "pre" and INLINE_MARK.search(block.text):
            check_marks(block.text)
        elif block.text:
            block.text = AtomicString(block.text)  # Which the parser passes over.
    try:
        parser.treeprocessors["inline"].run(root)
    except RecursionError:
        raise mistake("", _TOO_DEEP) from None
    _tidy(root, 0, linked=False)


def _tidy(element: Element, depth: int, linked: bool) -> None:
    """Turns the parser's escapes into plain characters, and its tags into those that `parse` promises."""
    if depth > 3 * MAX_DEPTH:
        raise mistake("", _TOO_DEEP)
    if element.tag == "code":
        element.text = unescape(element.text or "").replace("\n", " ")
    elif element.tag == "del":
        element.tag = "s"
    elif element.tag == "a" and linked:
        element.tag, element.attrib = "span", {}
    element.text, element.tail = element.text and _plain(element.text), element.tail and _plain(element.tail)
    for name, value in element.items():
        element.set(name, _plain(value))
    for child in element:
        _tidy(child, depth + 1, linked or element.tag == "a")


def _plain(text: str) -> str:
    return _ESCAPED.sub(lambda code: chr(int(code[1])), text) if STX in text else str(text)


def check_nothing_lost(source: str, root: Element, unprinted: list[str]) -> None:
    """Every letter of the source must be in the tree, or among those left out on purpose.

    Letters are counted, and not words, since emphasis may start in the middle of a word.
    """
    addresses = [picture.get(name, "") for picture in root.iter("img") for name in ("src", "title")]
    kept = " ".join([*root.itertext(), *addresses, *map(_plain, unprinted)])
    lost = Counter(source) - Counter(kept)
    if letters := {letter for letter in lost if _WORD.match(letter)}:
        missing = Counter(_WORD.findall(source)) - Counter(_WORD.findall(kept))
        words = " ".join(word for word in missing if letters.intersection(word))
        raise mistake("", f"'{excerpt(words)}' would not be printed. Put a backslash before the marks beside it.")


def _number_footnotes(root: Element) -> None:
    """Numbers go in order of first mention. A note stays where it is written, and starts with its number."""
    numbers: dict[str, int] = {}
    for element in [element for element in root.iter() if element.get("label")]:
        number = str(numbers.setdefault(element.attrib.pop("label"), len(numbers) + 1))
        if element.tag == "sup":
            element.text = number
            continue
        if not len(element) or element[0].tag != "p":
            element.insert(0, Element("p"))
        raised = Element("sup")
        raised.text, raised.tail, element[0].text = number, f"\u00a0{element[0].text or ''}", None
        element[0].insert(0, raised)
        for paragraph in element.findall("p"):
            paragraph.set("class", "footnote")
    # The innermost come first, in case one note was written inside another.
    for parent in reversed(list(root.iter()) if numbers else []):
        parent[:] = [block for child in parent for block in (child if child.tag == "footnote" else [child])]
