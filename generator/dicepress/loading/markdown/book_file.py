"""One Markdown file of a book, read into passages; and read again, after an edit, only where it has changed."""

from bisect import bisect_left
from collections.abc import Container
from copy import copy
from typing import NamedTuple

from dicepress.loading.markdown.dialects import plain_markdown
from dicepress.loading.markdown.draft import Draft
from dicepress.loading.markdown.html_tags import without_html
from dicepress.loading.markdown.links import inline_definitions, printable_pictures
from dicepress.loading.markdown.outline import Passage, passages, with_levels
from dicepress.model import BookEntry
from dicepress.problems import Problems, Text, mistake
from dicepress.prose import letters

_LONGEST_EXCERPT = 100_000


class Surroundings(NamedTuple):
    """All that the reading of a file depends on, besides its text."""

    entry: BookEntry
    names: Container[str]
    """Those that the game defines in YAML."""
    game_title: str
    alone_in_entry: bool
    alone_in_book: bool


class BookFile:
    def __init__(self, text: Text, around: Surroundings, notes: Problems) -> None:
        self.text, self._around, self._draft = text, around, Draft(text, notes)
        self._found = self._read(self._draft)
        if around.alone_in_entry and not any(it.is_a_rule for it in self._found):
            name = around.entry.file
            raise mistake(name, f"'{name}' has nothing to print. Write in it, or take it out.")
        self._as_typed = list(map(_as_typed, self._found))
        """Later stages change the passages, so these are kept to compare an edit with."""
        self.passages = self._with_levels(self._found)
        self._levels = [it.level for it in self._found]

    def _read(self, draft: Draft) -> list[Passage]:
        entry = self._around.entry
        plain_markdown(draft, self._around.names, entry.citations, entry.page_breaks)
        without_html(draft, entry.page_breaks)
        inline_definitions(draft)
        printable_pictures(draft)
        return passages(draft)

    def _with_levels(self, found: list[Passage]) -> list[Passage]:
        entry, _, game_title, alone_in_entry, alone_in_book = self._around
        whole_book = alone_in_book or any(letters(it.title) == letters(game_title) for it in found[1:2])
        found = with_levels(found, entry.title if alone_in_entry else Text(""), whole_book, entry.chapters)
        for passage in found if entry.title and not alone_in_entry else ():
            passage.level += 1  # The entry's title is the chapter.
        return found

    def edited(self, text: Text) -> "BookFile | None":
        """With new passages in place of those that differ in the text. None if they cannot be read by themselves.

        The other passages are shared, and keep their old line numbers. So the result cannot be edited in its turn.
        """
        old, new = self.text.split("\n"), text.split("\n")
        above = _shared(old, new)
        below = _shared(old[above:][::-1], new[above:][::-1])
        # The edit may have taken a heading away, so the passage before it is read too.
        first = max(bisect_left(self._as_typed, above, key=_start) - 1, 0)
        return self._read_again(old, new, first, bisect_left(self._as_typed, len(old) - below, first + 1, key=_start))

    def _read_again(self, old: list[str], new: list[str], first: int, stop: int) -> "BookFile | None":
        """`first` and `stop` count the passages in the old lines."""
        if first < 2:  # What stands above the first heading may join that heading's passage.
            first, stop = 0, max(stop, 2)
        earlier, typed, later = self._as_typed[:first], self._as_typed[first:stop], self._as_typed[stop:]
        top, end = _start(typed[0]), _start(later[0]) if later else len(old)
        before, after = self._excerpt(old, top, end), self._excerpt(new, top, end + len(new) - len(old))
        if not any(it.is_a_rule for it in after) or list(map(_typed, before)) != list(map(_typed, typed)):
            return None
        earlier, later = list(map(_as_typed, earlier)), list(map(_as_typed, later))
        outline = set(self._with_levels([*earlier, *after, *later]))
        if moved := [at for at, it in (*enumerate(earlier), *enumerate(later, stop)) if it.level != self._levels[at]]:
            return self._read_again(old, new, min(first, moved[0]), max(stop, moved[-1] + 1))
        fresh, gone = [it for it in after if it in outline], set(self._found[first:stop])
        places = [at for at, it in enumerate(self.passages) if it in gone]
        made = copy(self)
        made.passages = [*self.passages[: places[0]], *fresh, *self.passages[places[-1] + 1 :]]
        return made

    def _excerpt(self, lines: list[str], start: int, stop: int) -> list[Passage]:
        """The passages in some lines. None at all, unless those start the file or start with a heading."""
        text = Text("\n".join(lines[start:stop]), self._draft.place(start))
        if len(text) > _LONGEST_EXCERPT:
            return []
        opening, *headed = self._read(Draft(text, Problems(), self._draft))
        return [opening, *headed] if start == 0 else headed if opening.is_empty else []


def _shared(one: list[str], other: list[str]) -> int:
    """How many lines they start with alike."""
    differing = (at for at, (this, that) in enumerate(zip(one, other, strict=False)) if this != that)
    return next(differing, min(len(one), len(other)))


def _start(passage: Passage) -> int:
    """The line of its heading, counted from 0."""
    return passage.title.where.line - 1


def _as_typed(passage: Passage) -> Passage:
    return Passage(passage.draft, passage.title, passage.hashes, passage.start, [*passage.lines])


def _typed(passage: Passage) -> tuple[str, int, str]:
    return passage.title, passage.hashes, passage.draft.restored("\n".join(passage.lines)).strip()
