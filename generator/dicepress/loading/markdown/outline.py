"""Cuts a file at its headings, and decides which of them are chapters."""

import re
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise
from pathlib import PurePath

from dicepress.loading.markdown.draft import EXTRA_LINE, Draft
from dicepress.model import Table
from dicepress.problems import Text
from dicepress.prose import letters, plain_text

_HASHED = re.compile(r" {0,3}(#{1,6})(?:\s+(.*?))??(?:\s+#+)?\s*")
_UNDERLINE = re.compile(r" {0,3}(=+|--+)\s*")
_NOT_A_PARAGRAPH = re.compile(r"\s*(?:[>|#\x02]|[-*+] |\d+[.)] |!\[|([-*_ ])\1\1)|.*\x04|    ")
_ATTRIBUTES = re.compile(r"\s*(?<!\{)\{:?\s*((?:#[^\s{}]++\s*|\.[\w-]+\s*|[\w-]+=\S+?\s*|-\s*)+)\}$")
_ANCHOR = re.compile(r"<#([^<>\n]+)>")
_SENTENCE = re.compile(r".{60,}\.[*_)\s]*")
"""Dashes under one are meant as a dividing line, though Markdown would make a heading of it."""


@dataclass(eq=False)
class Passage:
    """A heading, and the lines from there to the next heading."""

    draft: Draft
    title: Text
    hashes: int
    start: int
    """Where its lines start in the file, counted from 0."""
    lines: list[str] = field(default_factory=list)
    attributes: list[str] = field(default_factory=list)
    """Such as `#id` and `.keep`."""
    anchors: list[str] = field(default_factory=list)
    """Names that links may use for it, besides those made from its title."""
    level: int = 0
    """0 for a chapter, 1 for a section, and so on."""
    id: str = ""
    above: "Passage | None" = field(default=None, repr=False)
    """The heading that it stands under."""
    is_printed: bool = True
    tables: dict[Text, Table] = field(default_factory=dict)
    """By their ids, the random tables that have been taken out of its lines."""
    tried: list[str] = field(default_factory=list)
    """The id that was meant for each of its tables and lists, whether or not that proved to be a random table."""
    terms: list[str] = field(default_factory=list)
    """The letters of each bold name that opens a paragraph of it."""

    @cached_property
    def letters(self) -> str:
        """Of its title, once that is settled."""
        return letters(self.title)

    @property
    def headings(self) -> list[Text]:
        """From its chapter's down to its own."""
        return [*(self.above.headings if self.above else ()), self.title]

    @property
    def is_empty(self) -> bool:
        return not any(map(str.strip, self.lines))

    @property
    def is_a_rule(self) -> bool:
        return bool(self.title) or not self.is_empty


def passages(draft: Draft) -> list[Passage]:
    """The first is whatever stands above the first heading."""
    found, lines = [Passage(draft, Text("", draft.place(0)), 0, 0)], draft.text.split("\n")
    waiting: list[str] = []
    for number, line in enumerate(lines):
        last, names, line = found[-1], _ANCHOR.findall(line), _ANCHOR.sub("", line)
        waiting += names
        own, _, rest = line.lstrip(EXTRA_LINE).partition(EXTRA_LINE)
        if hashed := _HASHED.fullmatch(own):
            if (passage := _headed(draft, hashed[2] or "", len(hashed[1]), number)).title:
                found.append(passage)
                passage.start, passage.lines = number, [rest]
            else:
                last.lines.append((hashed[2] or "") + EXTRA_LINE + rest)
        elif (ruled := _UNDERLINE.fullmatch(line)) and _stands_alone(last):
            if "-" in line and _SENTENCE.fullmatch(last.lines[-1]):
                last.lines.append(EXTRA_LINE + line)
            else:
                found.append(_headed(draft, last.lines.pop().strip(), 1 if "=" in ruled[1] else 2, number - 1))
                found[-1].start, found[-1].lines = number, [""]
        else:
            last.lines.append(line)
        # An anchor on a line of its own belongs to what follows it.
        if line.strip(f" \t{EXTRA_LINE}"):
            found[-1].anchors += waiting
            waiting = []
    for passage in found:
        passage.lines = _real_lines(passage.lines)
    return found


def _real_lines(lines: list[str]) -> list[str]:
    """With the extra line ends made real. Spare empty lines make up for them, so that later lines keep their places."""
    real: list[str] = []
    for number, line in enumerate(lines):
        *before, last = line.split(EXTRA_LINE)
        for part in before:
            real += [part] if part.strip() or (real and real[-1].strip()) else []
        real += [last] if last.strip() or len(real) <= number or real[-1].strip() else []
    return real


def _stands_alone(passage: Passage) -> bool:
    """Whether its last line is a paragraph of one line."""
    before, last = ["", "", *passage.lines][-2:]
    return bool(last.strip()) and not before.strip(f" \t{EXTRA_LINE}") and not _NOT_A_PARAGRAPH.match(last)


def _headed(draft: Draft, typed: str, hashes: int, line: int) -> Passage:
    marked = _ATTRIBUTES.search(typed)
    words = draft.restored(typed[: marked.start()] if marked else typed)
    only_a_picture = re.fullmatch(r"!\[[^\]]*\]\([^)]*\)", words)
    title = "" if only_a_picture else " ".join(plain_text(Text(words, draft.place(line))).split())
    attributes = marked[1].split() if marked else []
    anchors = [name[1:] for name in attributes if name[0] == "#"]
    return Passage(draft, Text(title, draft.place(line)), hashes, line, [], attributes, anchors)


def with_levels(found: list[Passage], title: Text, whole_book: bool, chapters: int | None) -> list[Passage]:
    """Gives each passage its level. The file is one chapter, unless it is a `whole_book` or has several top headings.

    `title` is the name that the YAML gives to that one chapter, and `chapters` the hashes that it says start one.
    """
    opening, *headed = found
    top = min((it.hashes for it in headed), default=0)
    opens = bool(headed) and headed[0].hashes == top
    alone = opens and sum(it.hashes == top for it in headed) == 1
    if title and not chapters:
        chapters = 0
    elif not chapters:
        named = opening.draft.front.get("title") and top > 1
        chapters = (
            _chapter_hashes(headed, top) if whole_book else top if opens and not named and (alone or top == 1) else 0
        )
    opening.title = title or (opening.title if chapters or whole_book else _own_title(opening.draft))
    if headed and opening.title and opens and letters(headed[0].title) == letters(opening.title):
        headed[0].hashes, opening.title = 0, Text("", opening.title.where)
    if headed and not opening.title and not headed[0].hashes > chapters and (opening.is_empty or not whole_book):
        # The chapter starts with its heading, even if the file has a picture or a motto above that.
        if not opening.is_empty:
            headed[0].lines, headed[0].start = opening.lines + headed[0].lines, 0
        found = headed
    above: list[int] = []
    for passage in headed:
        above = [] if passage.hashes <= chapters else [*(it for it in above if it < passage.hashes), passage.hashes]
        passage.level = len(above)
    for before, passage in pairwise(found):
        over: Passage | None = before
        while over and over.level >= passage.level:
            over = over.above
        passage.above = over
    return found


def _chapter_hashes(headed: list[Passage], top: int) -> int:
    """Those of the top headings; or of the next, if the first top heading stands over nearly all the book."""
    later = next((at for at, it in enumerate(headed) if at and it.hashes == top), len(headed))
    under = [it.hashes for it in headed[1:later]]
    is_title = headed and headed[0].hashes == top and len(under) > 4 * (len(headed) - later - 1)
    return min(under) if is_title and under.count(min(under, default=0)) > 1 else top


def _own_title(draft: Draft) -> Text:
    """From the front matter, or else from the file's name, less any number that puts the files in order."""
    if typed := draft.front.get("title"):
        return Text(" ".join(typed.split()).strip("\"'"), typed.where)
    name = re.sub(r"^\d+[-_. ]+(?=\D)", "", PurePath(draft.file).stem)
    name = name if " " in name else re.sub("[-_]+", " ", name)
    return Text(name[:1].upper() + name[1:], draft.place(0))
