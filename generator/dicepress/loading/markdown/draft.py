"""A Markdown file on its way to being chapters. Every change to it keeps each line where it was."""

import re
from collections.abc import Callable

from dicepress.loading.markdown.fences import as_a_box
from dicepress.loading.markdown.ruled_tables import with_bars
from dicepress.problems import Place, Problems, Text
from dicepress.prose import blank_comments
from dicepress.prose.dice_buttons import without_dice_buttons
from dicepress.prose.openings import split_front_matter

EXTRA_LINE = "\x04"
"""A line end that was not in the file. It becomes a real one only at the last, so that lines can still be counted."""
BREAK = f"{EXTRA_LINE}{{{{ break }}}}{EXTRA_LINE}"
BOX = "> [!-]"
"""The first line of a box that has no title."""

_BRACE = r'{{ "\{" }}'
"""A citation that prints a brace. Unlike a backslash, it works in code too."""
_HIDDEN = re.compile("\x02(\\d+)\x03")
_FENCED = re.compile(
    r"(?ms)^[ \t>]*+(?P<fence>`{3,}+(?=[^`\n]*$)|~{3,}+)(?P<language>[^\n]*)"
    r"(?P<code>.*?)(?:\n[ \t>]*+(?P=fence)[`~]*|\Z)"
)
_QUERIES = ("dataview", "dataviewjs", "query", "base", "table-of-contents")
_CODE_OR_ESCAPE = re.compile(r"\\[\\`{\[<]|(?<!`)(`{1,9}+)(?!`)[^\n]*?(?<!`)\1(?!`)")
_BREAK_COMMENT = re.compile(r"(?im)^<!-- *(?:page[ -]?break|new[ -]?page) *-->")


class Draft:
    """Code is hidden behind numbered marks, so that nothing in it is taken for a heading, a link or a tag."""

    def __init__(self, source: Text, notes: Problems, whole: "Draft | None" = None) -> None:
        """If the source is an excerpt, it starts with all that the `whole` file's draft has learnt."""
        self.file, self.notes, self._first_line = source.where.file, notes, source.where.line
        front, body = split_front_matter(source)
        self.front: dict[str, Text] = whole.front if whole and source.where.line > 1 else front
        self.is_homebrewery: bool = bool(whole and whole.is_homebrewery)
        self.addresses: dict[str, str] = {**whole.addresses} if whole else {}
        """Those that are defined apart from their links, by their labels."""
        self.footnotes: dict[str, str] = {**whole.footnotes} if whole else {}
        self._hidden: list[str] = [*whole._hidden] if whole else []
        text = "\n" * (body.where.line - self._first_line) + re.sub("[\x02-\x04]", "", body)
        self.text = blank_comments(_BREAK_COMMENT.sub(r"\\page", text))
        self.text = without_dice_buttons(with_bars(_FENCED.sub(self._hide_fenced, self.text)))
        self.text = _CODE_OR_ESCAPE.sub(lambda found: self.hide(found[0]), self.text)

    def _hide_fenced(self, found: re.Match[str]) -> str:
        language, blank = found["language"].strip(), "\n" * found[0].count("\n")
        # Homebrewery saves a brew's settings in the first two, and used the empty one to end a column.
        if language == "metadata" or (language == "css" and self._is_brew(found.start())) or not found["code"].strip():
            return blank
        if language in _QUERIES:
            self.notes.add(self.place_of(found), "a list that Obsidian works out is left out.")
            return blank
        if found.start("fence") == found.start() and (box := as_a_box(language, found["code"])):
            return box
        return re.sub(r"(?m)^([ \t>]*)(.*)", lambda line: line[1] + self.hide(line[2]), found[0])

    def _is_brew(self, offset: int) -> bool:
        """Whether nothing but settings stands before this."""
        return bool(re.fullmatch(r"(?s)\s*(?:```metadata\n[^`]*```\s*)?", self.text[:offset]))

    def hide(self, text: str) -> str:
        """A mark that stands for text which is to be left just as it is, braces and all."""
        self._hidden.append(re.sub(r"\{(?=\{)", lambda brace: _BRACE, text))
        return f"\x02{len(self._hidden) - 1}\x03"

    def restored(self, text: str) -> str:
        text = text.replace(EXTRA_LINE, "\n")
        while _HIDDEN.search(text):
            text = _HIDDEN.sub(lambda mark: self._hidden[int(mark[1])], text)
        return text

    def change(self, pattern: str | re.Pattern[str], new: str | Callable[[re.Match[str]], str] = "") -> None:
        """Like `re.sub`, but whatever takes a match's place is given just as many lines."""

        def swap(found: re.Match[str]) -> str:
            lines = (found.expand(new) if isinstance(new, str) else new(found)).split("\n")
            ends = found[0].count("\n")
            kept = [*lines[:ends], EXTRA_LINE.join(lines[ends:])]
            return "\n".join(kept) + "\n" * (ends + 1 - len(kept))

        self.text = re.sub(pattern, swap, self.text)

    def place(self, line: int) -> Place:
        """Of the start of a line, counted from 0."""
        return Place(self.file, self._first_line + line, 1)

    def place_of(self, found: re.Match[str]) -> Place:
        return self.place(found.string.count("\n", 0, found.start()))

    def leave_out(self, pattern: str | re.Pattern[str], what: str) -> None:
        """Takes out words that are for a website only, and notes each place."""

        def note(found: re.Match[str]) -> str:
            self.notes.add(self.place_of(found), f"{what} is left out.")
            return ""

        self.change(pattern, note)
