"""The marks inside a paragraph or a cell: what Python-Markdown lacks of GitHub's and Obsidian's, or reads otherwise.

Python-Markdown tries its patterns from the highest priority down. It swaps each match for a placeholder that starts
with STX and ends with ETX, so later patterns meet those two characters where code, links and escapes were.
"""

import re
from collections.abc import Callable
from html import unescape
from string import punctuation
from xml.etree.ElementTree import Element

from markdown import Markdown
from markdown.inlinepatterns import InlineProcessor
from markdown.util import ETX, STX, AtomicString

from dicepress.prose.typography import CJK, CLOSE, OPEN

_TAGS = {"b": "strong", "i": "em", "del": "s", "strike": "s", "kbd": "code", "u": "span", "ins": "span"}
_TAGS |= {"small": "span"} | {tag: tag for tag in ("strong", "em", "s", "code", "mark", "sup", "sub", "span")}
_PICTURE_FILE = re.compile(r"(?i)\.(png|jpe?g|webp|gif|svg|heic|bmp|avif)$")

_ENTITY = r"&(?:#[0-9]{1,7}|#[xX][0-9a-fA-F]{1,6}|\w{2,31});"
_LINE_BREAK = r"(?:(?<! ) {2,}+|\\)\n|(?<! ) *+(?i:<br ?/?>) *\n?"
_FOOTNOTE_MARK = r"\[\^(?P<label>[^\[\]\s]+)\]"
# [[Page]], [[Page|words]] and ![[picture.png]], but not Foundry's [[/r d6]].
_WIKI_LINK = r"(?P<embed>!?)\[\[(?!/)(?P<page>[^\[\]|\n]+)(?:\|(?P<alias>[^\[\]\n]*))?\]\](?!\()"
# [words](address "title"), where the words may hold one pair of brackets and the address one of parentheses.
_LINK = (
    r"\[(?P<words>(?>(?:[^\[\]]++|\[[^\[\]]*+\])*))\]"
    r"""\(\s*+(?:<(?P<spaced>[^<>\n]*+)>|(?P<address>(?>(?:[^()\s]++|\([^()]*+\)| ++(?!["')]))*)))"""
    r"""(?:\s++(?:"(?P<title>[^"]*+)"|'(?P<single>[^']*+)'))?\s*+\)"""
)
# ![words](file){.plate}, as Pandoc has it, or {: .plate}, as Jekyll does.
_PLACING = r"(?: ?(?P<placing>\{:? *(?:\.|\w+=)[^{}\n]*\}))?"
_PLACINGS = ("column", "wide", "plate", "uncropped", "no-caption")
# [words][label], or [label] alone.
_REFERENCE = r"\[(?P<words>[^\[\]]*)\](?:\[(?P<label>[^\[\]]*)\])?"
_ADDRESS_IN_ANGLES = r"<(?P<address>(?:https?://|mailto:)[^\s<>]+|[\w.+-]++@[\w-]++\.[\w.-]+)>"
# The punctuation that follows an address belongs to the sentence.
_BARE_ADDRESS = (
    rf"(?<![\w/])(?P<address>(?:https?://|www\.)(?:[^\s<>()\"{STX}]|\([^\s(){STX}]*\))*"
    rf"(?:[^\W_]|\([^\s(){STX}]*\))/?)"
)
_TAG_PAIR = rf"(?i)<(?P<tag>{'|'.join(_TAGS)})(?: [\w-]+=[^<>]*)?>(?P<words>(?:(?!<\1[ >]).)*?)</\1>"
# Obsidian ends a paragraph with ^a1b2c3 when something links to it.
_BLOCK_ID = r"(?<=\s)\^(?=[a-z]*[\d-])(?=\d*[a-z])[a-z0-9-]{6,}$"
# An asterisk between two terms multiplies. The first branch passes over un*believ*able and *Ada*s.
_ARITHMETIC = (
    rf"(?<![\d)*A-Z{CLOSE}])\*[^\W\d_]{{2,}}\*(?![\d(*A-Z{OPEN}])"
    rf"|(?P<stars>(?:(?<=[^\W_])|(?<=[)\]{CLOSE}]))\*(?=[^\W_]|[({OPEN}])|(?<=\d)\*\*(?=\d))"
)
# **Range:**12 and **Range: **12. CommonMark does not let bold end there, but people who type that mean it to.
_BOLD_LABEL = rf"(?<![^\s(])\*\*(?P<words>\w[^*]*(?:[:.](?=\*\*[\w{OPEN}{STX}])|[:.!?] ))\*\*(?!\*)"

# **「重要」**な. Chinese and Japanese have no spaces to show where bold starts and ends.
_BOLD_IN_CJK = rf"(?<!\*)\*\*(?P<words>{CJK}(?:[^*]*{CJK})?)\*\*(?!\*)"

_Maker = Callable[[re.Match[str]], Element | str | None]


class _Pattern(InlineProcessor):
    """Swaps a match for what `make` gives, or leaves it as text if that is None."""

    def __init__(self, pattern: str, make: _Maker) -> None:
        super().__init__(pattern)
        self.make = make

    def handleMatch(self, m: re.Match[str], data: str) -> tuple[Element | str | None, int, int]:  # type: ignore[override]
        return self.make(m), m.start(), m.end()


class InlineMarks:
    """Adds the patterns to a parser. Each notes in `unprinted` the words that it leaves out on purpose."""

    def __init__(self, parser: Markdown) -> None:
        self.parser = parser
        self.unprinted: list[str] = []
        self.footnotes: set[str] = set()
        """The labels that the text defines."""
        self.restored = parser.inlinePatterns["escape"].unescape
        """Gives text with the words of its placeholders put back."""
        parser.ESCAPED_CHARS = list(punctuation)
        links = ("link", "image_link", "reference", "image_reference", "short_reference", "short_image_ref")
        for name in (*links, "autolink", "automail", "html", "entity", "linebreak"):
            parser.inlinePatterns.deregister(name)
        patterns: list[tuple[str, _Maker]] = [
            (_ENTITY, self._entity),
            (_LINE_BREAK, self._line_break),
            (_FOOTNOTE_MARK, self._footnote_mark),
            (_WIKI_LINK, self._wiki_link),
            (f"!{_LINK}{_PLACING}", self._link),
            (_LINK, self._link),
            (f"!{_REFERENCE}{_PLACING}", self._reference),
            (_REFERENCE, self._reference),
            (_ADDRESS_IN_ANGLES, self._address),
            *[(_TAG_PAIR, self._tag)] * 3,  # Only later patterns are tried inside a match, and tags may nest.
            (_BARE_ADDRESS, self._address),
            (_BLOCK_ID, self._block_id),
            (_ARITHMETIC, lambda found: found["stars"] and _literal(found["stars"])),
            (_BOLD_IN_CJK, lambda found: _element("strong", found["words"])),
            (_BOLD_LABEL, lambda found: _element("strong", found["words"])),
        ]
        for number, (pattern, make) in enumerate(patterns):
            # Below code (190) and escapes (180), and above emphasis (60).
            parser.inlinePatterns.register(_Pattern(pattern, make), f"dicepress{number}", 170 - number)

    def _leave_out(self, *texts: str | None) -> None:
        self.unprinted += [self.restored(text) for text in texts if text]

    def _entity(self, found: re.Match[str]) -> str | None:
        letters = unescape(found[0])
        if letters.endswith(";") and len(letters) > 1:
            return None
        self._leave_out(found[0])
        return _literal(letters)

    def _line_break(self, found: re.Match[str]) -> Element:
        self._leave_out(found[0])
        return Element("br")

    def _block_id(self, found: re.Match[str]) -> str:
        self._leave_out(found[0])
        return ""

    def _footnote_mark(self, found: re.Match[str]) -> Element | None:
        if found["label"] not in self.footnotes:
            return None
        self._leave_out(found[0])
        return Element("sup", label=found["label"])

    def _wiki_link(self, found: re.Match[str]) -> Element:
        page, alias = self.restored(found["page"]).strip(), found["alias"] or ""
        if found["embed"] and _PICTURE_FILE.search(page):
            return self._picture(page, f"|{alias}" if alias[:1].isdigit() else alias, "")
        self._leave_out(alias and page, "^")
        return _element("span", alias or " > ".join(filter(None, found["page"].split("#"))))

    def _link(self, found: re.Match[str]) -> Element | None:
        if " " in (found["address"] or "") and not re.search(r"\S\.[a-zA-Z]\w{1,4}$", found["address"]):
            return None  # A file's name may have spaces, but [Sword](two handed) is only words.
        address, title = found["spaced"] or found["address"] or "", found["title"] or found["single"] or ""
        return self._linked(found, self.restored(address), self.restored(title))

    def _reference(self, found: re.Match[str]) -> Element | None:
        label = " ".join(self.restored(found["label"] or found["words"]).lower().split())
        if label not in self.parser.references:
            return None
        self._leave_out(found["label"])
        address, title = self.parser.references[label]
        return self._linked(found, address, title or "")

    def _linked(self, found: re.Match[str], address: str, title: str) -> Element:
        if found[0].startswith("!"):
            picture = self._picture(address, found["words"], title)
            self._leave_out(found["placing"])
            if classes := [it for it in re.findall(r"\.([\w-]+)", (found["placing"] or "").lower()) if it in _PLACINGS]:
                picture.set("class", " ".join(classes))
            return picture
        self._leave_out(address, title)
        if re.fullmatch(r"(?i)(https?://|mailto:)\S+", address):
            return _element("a", found["words"], href=address)
        return _element("span", found["words"])

    def _picture(self, address: str, description: str, title: str) -> Element:
        """Obsidian gives a width after a bar. The page decides the size here."""
        self._leave_out(description)
        words = re.sub(r"\|\d+(x\d+)?$", "", description).lstrip("|")
        words = re.sub(r"(?<![\w*])([*_]{1,3})(?=\S)([^*_]+)\1(?!\w)", r"\2", words)
        return Element("img", {"src": address, "alt": self.restored(words)} | ({"title": title} if title else {}))

    def _address(self, found: re.Match[str]) -> Element:
        typed = self.restored(found["address"])
        scheme = "http://" if typed.startswith("www.") else "" if ":" in typed else "mailto:"
        return _element("a", AtomicString(typed), href=scheme + typed)

    def _tag(self, found: re.Match[str]) -> Element:
        self._leave_out(
            found.string[found.start() : found.start("words")], found.string[found.end("words") : found.end()]
        )
        return _element(_TAGS[found["tag"].lower()], found["words"])


def _element(tag: str, text: str, **attributes: str) -> Element:
    element = Element(tag, attributes)
    element.text = text
    return element


def _literal(text: str) -> str:
    """Text in Python-Markdown's code for escaped characters, which no pattern takes for a mark."""
    return "".join(f"{STX}{ord(letter)}{ETX}" for letter in text)
