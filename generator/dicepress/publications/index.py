"""A book's index."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple
from zlib import crc32

from msgspec.structs import replace

from dicepress.file_names import in_counting_order
from dicepress.layout.parts import Part
from dicepress.publications import bound
from dicepress.render.items import in_column
from dicepress.render.renderer import Renderer
from dicepress.table_finding.rolls import without_die
from dicepress.words import Words

_USUAL_DIGITS = 3
_SHORTEST_LENGTH, _ONE_IN = 5, 25


class _Term(NamedTuple):
    order: str
    """What it is sorted by, which has no article, accents or capitals."""
    singular: str
    """The same without a plural ending. Terms that share this are one entry."""
    printed: str


@lru_cache(maxsize=20_000)
def _filed(term: str, articles: str, plural: str) -> _Term:
    first, _, rest = term.partition(" ")
    if has_article := bool(rest) and first.casefold() in articles.split():
        term = f"{rest}, {first.lower()}"
    letters = unicodedata.normalize("NFD", (rest if has_article else term).casefold())
    bare = "".join(it for it in letters if it.isalnum() or it in " -").strip()
    printed = term if term[1:2].isdigit() else term[:1].upper() + term[1:]
    return _Term(in_counting_order(bare), in_counting_order(bare.removesuffix(plural) or bare), printed)


def index_words(heading: str) -> str:
    """A heading without its die, its number or a remark in brackets."""
    words = re.sub(r"^(?:(?i:chapter|part|step|appendix) \w{1,4}[:.]|\d+(?:\.\d+)+\.?|\d+[.):])\s+", "", heading)
    return without_die(re.sub(r"\s+\([^()]{13,}\)$", "", words))


def without_initials(term: str) -> str:
    """So that "Hit points (HP)" is filed with "Hit points"."""
    return re.sub(r"(?<=\S) \([A-Z]+\)$", "", term)


def asks(title: str, words: Words) -> bool:
    """Whether it is a question in all but its question mark, such as "What a troll can do"."""
    first, _, rest = title.casefold().partition(" ")
    return "?" in title or (bool(rest) and first.partition("'")[0] in words("index_questions").split())


def _initial(term: _Term) -> str:
    return term.order[0].upper() if term.order[:1].isalpha() else "0–9"


def index(renderer: Renderer, terms: Iterable[tuple[str, str, str]], numbers: Mapping[str, int], book: str) -> Part:
    """`terms` are each a game's title, some words and an anchor. `numbers` gives the anchors' pages."""
    first: dict[str, _Term] = {}
    pages: dict[_Term, dict[str, dict[int, str]]] = {}
    articles, plural = renderer.words("index_articles"), renderer.words("index_plural")
    for game, words, anchor in terms:
        if anchor in numbers:
            term = _filed(words, articles, plural)
            term = first.setdefault(term.singular, term)
            pages.setdefault(term, {}).setdefault(game, {}).setdefault(numbers[anchor], anchor)
    digits = max(_USUAL_DIGITS, len(str(max(numbers.values(), default=0))))
    items = [bound.section(renderer, renderer.words("index"), "index", level=1)]
    for initial, group in groupby(sorted(pages), _initial):
        for number, length in enumerate(_in_lengths(group)):
            entries = [
                (term.printed, [(game, [its[page] for page in sorted(its)]) for game, its in pages[term].items()])
                for term in length
            ]
            html = renderer.long_list(
                "index-letter.html", initial=initial * (not number), entries=entries, digits=digits
            )
            items.append(replace(in_column(html, renderer.page.columns + 1), resumes=number > 0))
    return bound.numbered_part(renderer, items, book)


def _in_lengths(terms: Iterable[_Term]) -> list[list[_Term]]:
    """Each is laid out by itself. A term's own letters say whether it may start one, so a new term changes few."""
    lengths: list[list[_Term]] = [[]]
    for term in terms:
        if len(lengths[-1]) >= _SHORTEST_LENGTH and crc32(term.order.encode()) % _ONE_IN == 0:
            lengths.append([])
        lengths[-1].append(term)
    return lengths
