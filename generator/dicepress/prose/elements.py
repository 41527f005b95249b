"""What the rest of the program asks of Markdown: its tree, its plain words and its pictures."""

import re
from functools import lru_cache
from unicodedata import normalize
from xml.etree.ElementTree import Element, SubElement

from dicepress.problems import ContentError, mistake
from dicepress.prose.mark_limits import INLINE_MARK
from dicepress.prose.typography import CLOSE, OPEN, polish
from dicepress.words import ENGLISH, Words

_BLOCK_MARK = re.compile(r"\n|^(?:[-+#>\s]|\d+[.)])")


@lru_cache(maxsize=8_000)
def parse(source: str, inline: bool = False, words: Words = ENGLISH) -> Element:
    """Markdown as a tree, whose text is plain, unescaped and polished. The tree is shared, so never change it.

    Blocks are p, h1 to h6, ul, ol (start), li, blockquote, pre, hr and table (thead, tbody, tr, th and td with align).
    The text of an item or a quotation is always in a p. Inside blocks stand a (href), img (src, alt, title), strong,
    em, code, s, mark, sup, sub, br and span. The classes are "callout" on a blockquote, "task" or "task done" on an
    li, and "footnote" on a p. A newline outside pre is only a space.

    Give it a text whole, with OPEN, a number and CLOSE for each citation, so that footnotes and links find their
    definitions. With `inline`, only paragraphs are known, so that a cell may begin with `-`, `#`, `>` or `1.`.
    Raises ContentError if words would be lost, with no place unless the source is a `Text`.
    """
    root = parse_as_typed("—" if inline and source.strip() == "-" else source, inline)
    polish(root, words)
    return root


def parse_as_typed(source: str, inline: bool = False) -> Element:
    """The same tree as `parse` gives, but a new one, with its quotes and dashes as they were typed."""
    text = source.rstrip()
    if INLINE_MARK.search(text) or ("\n" in text if inline else _BLOCK_MARK.search(text)):
        from dicepress.prose.conversion import read_markdown

        try:
            return read_markdown(source, inline)
        except ContentError as error:
            raise mistake(source, error.problems[0].message) from None
    root = Element("div")
    if text:
        SubElement(root, "p").text = text.lstrip()
    return root


def plain_text(source: str) -> str:
    """The words of a cell or a line, without their Markdown marks and unpolished, so that they can be compared."""
    if not INLINE_MARK.search(source):
        return source
    return "\n\n".join(map(words_of, parse_as_typed(source, inline=True)))


def plain_pieces(pieces: list[str]) -> list[str]:
    """`plain_text` for the pieces between citations, which are read as a whole since emphasis may span a citation."""
    joined = "".join(f"{piece}{OPEN}{number}{CLOSE}" for number, piece in enumerate(pieces[:-1])) + pieces[-1]
    plain, found = plain_text(joined), []
    for number in range(len(pieces) - 1):
        # A citation in a link's address is not among the words.
        before, cited, after = plain.partition(f"{OPEN}{number}{CLOSE}")
        found.append(before if cited else "")
        plain = after if cited else plain
    return [*found, plain]


def words_of(element: Element) -> str:
    """The text inside an element. A line break is a newline, and a picture is its description."""
    own = "\n" if element.tag == "br" else element.get("alt", element.text or "")
    return own + "".join(words_of(child) + (child.tail or "") for child in element)


def pictures(source: str) -> list[tuple[str, int]]:
    """Each picture's address, as its `src` has it, and the offset in the source at which it is given."""
    found, done = [], 0
    for picture in parse_as_typed(source).iter("img") if "![" in source else ():
        address = picture.get("src", "")
        typed = source.find(address, done)
        done = typed if typed >= 0 else done
        line = source.rfind("\n", 0, done) + 1
        found.append((address, max(line, source.rfind("![", line, done))))
    return found


def letters(words: str) -> str:
    """What is left to compare of a title, a link or a heading: no capitals, spaces or punctuation."""
    return re.sub(r"[\W_]", "", normalize("NFKC", words).casefold())
