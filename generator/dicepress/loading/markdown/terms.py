"""What a book's index lists besides its headings: the bold names that open paragraphs, and the names in a catalogue."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from dicepress.loading.markdown.outline import Passage
from dicepress.problems import Text
from dicepress.prose import letters

_NAME = r"[^\W\d_](?:[^\W\d_]|[ '’/-]){1,34}[^\W\d_]"
_OPENING_NAME = re.compile(rf"(?:>? ?#+ |>? ?\*\*_?|\*{{3}})(?P<name>{_NAME})(?=[.:]?_?\*\*|\s*$)")
_CELL_NAME = re.compile(rf"[*_\[]*(?P<name>{_NAME})[*_]*(?:\]\(#[^()]*\))?[*_]*")
_MOST_WORDS, _MOST_USES, _FEWEST_NAMES = 4, 1, 12


def mark_terms(passages: Sequence[Passage], whole_book: Sequence[Passage]) -> None:
    """A name that opens several paragraphs is only a label, such as "Range". One that heads a section is listed."""
    found = [
        (passage, at, name)
        for passage in passages
        for at, line in enumerate(passage.lines)
        if (name := _OPENING_NAME.match(line)) and (not at or passage.lines[at - 1].strip() in ("", "> [!-]"))
    ]
    for passage, _, name in found:
        passage.terms.append(letters(name["name"]))
    uses = Counter([name for it in whole_book for name in (it.letters, *it.terms)])
    for passage, at, name in found:
        words = name["name"]
        if uses[letters(words)] <= _MOST_USES and len(words.split()) <= _MOST_WORDS and not words.isupper():
            passage.lines[at] = _marked(name)


def mark_names(rows: Sequence[list[Text]]) -> None:
    """A long table of names in alphabetical order, each with more to say, is a catalogue, as of spells."""
    names = [(cells, name) for cells in rows if len(cells) > 1 and (name := _CELL_NAME.fullmatch(cells[0]))]
    initials = [name["name"][0].casefold() for _, name in names]
    in_order = sum(one <= other for one, other in pairwise(initials))
    if in_order >= max(_FEWEST_NAMES, 0.85 * len(rows)) and len(set(initials)) > 1:
        for cells, name in names:
            cells[0] = Text(_marked(name), cells[0].where)


def _marked(found: re.Match[str]) -> str:
    start, end = found.span("name")
    return f'{found.string[:start]}{{{{ index "{found["name"]}" }}}}{found.string[end:]}'
