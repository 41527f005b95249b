"""An author's mistakes: where each one is, and how to mend it. Program bugs are ordinary exceptions."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import NamedTuple, Self

UNREADABLE, INDENTATION, UNKNOWN_KEY = CAUSES = "unreadable", "indentation", "unknown_key"
"""The kinds of problem that leave part of a file unread. Others may follow from them, so they are told first."""


class Place(NamedTuple):
    """A spot in a file, counted from 1. Line 0 stands for the whole file, or for a command-line argument."""

    file: str = ""
    line: int = 0
    column: int = 0
    indent: int = 0
    """For a piece of text of several lines: how far its later lines are indented in the file."""

    def within(self, line: int, column: int) -> "Place":
        """The place of a line and column (from 1) of the text that starts here."""
        if not self.line:
            return self
        start = self.column - 1 if line == 1 else self.indent
        return Place(self.file, self.line + line - 1, start + column, self.indent)

    def __str__(self) -> str:
        return f"{self.file}:{self.line}:{self.column}" if self.line else self.file


class Text(str):
    """Text that remembers where it was typed."""

    where: Place

    def __new__(cls, text: str, where: Place = Place()) -> Self:  # noqa: B008
        made = super().__new__(cls, text)
        made.where = where
        return made

    def part(self, start: int, end: int | None = None) -> "Text":
        """A slice that keeps its place."""
        line, column = self.count("\n", 0, start) + 1, start - self.rfind("\n", 0, start)
        return Text(self[start:end], self.where.within(line, column))


def place_of(text: object) -> Place:
    """Where some text, or a list or set of keys from a YAML file, was typed."""
    return getattr(text, "where", Place())


class _Located(NamedTuple):
    where: Place
    message: str
    """What is wrong, then how to mend it."""


class Problem(_Located):
    """Messages are for people. Code that must tell problems apart reads `kind` and `subject`."""

    kind: str
    subject: str
    """The id that was looked for and not found, or that is otherwise at fault. For an unknown key, the nearest."""

    def __new__(cls, where: Place, message: str, kind: str = "", subject: str = "") -> Self:
        made = super().__new__(cls, where, message)
        made.kind, made.subject = kind, str(subject)
        return made

    def __str__(self) -> str:
        return f"{self.where}: {self.message}" if self.where.file else self.message


class ContentError(Exception):
    """Every mistake found so far, each once: first those that may have caused others, and else in file order."""

    def __init__(self, *problems: Problem) -> None:
        self.problems = tuple(sorted(dict.fromkeys(problems), key=lambda it: (it.kind not in CAUSES, it.where)))
        super().__init__(*self.problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


class UsageError(Exception):
    """The request is at fault and the content is not: an unknown game, say."""


class MachineError(Exception):
    """The machine is at fault, and neither the content nor the request: a missing library, a full disk."""


def mistake(where: Place | str, message: str, kind: str = "", subject: str = "") -> ContentError:
    """One mistake, at a place or at the text that was typed there."""
    return ContentError(Problem(where if isinstance(where, Place) else place_of(where), message, kind, subject))


class Problems(list[Problem]):
    """Gathers mistakes, so that one run reports them all."""

    def add(self, where: Place | str, message: str, kind: str = "", subject: str = "") -> None:
        self.extend(mistake(where, message, kind, subject).problems)

    @contextmanager
    def gathering(self) -> Iterator[None]:
        try:
            yield
        except ContentError as error:
            self.extend(error.problems)

    def stop_if_any(self) -> None:
        if self:
            raise ContentError(*self)


def nearest(word: str, choices: Iterable[str]) -> str | None:
    """The choice that `word` is most likely a slip for, if any is close."""
    from difflib import get_close_matches

    known = {choice.lower(): choice for choice in choices}
    return next((known[near] for near in get_close_matches(word[:100].lower(), known, n=1)), None)


def suggest(word: str, choices: Iterable[str]) -> str:
    """A sentence that offers the nearest choice, or else lists them."""
    listed = list({choice.lower(): choice for choice in choices}.values())
    if (near := nearest(word, listed)) is not None:
        return f"Did you mean '{near}'?"
    if not listed:
        return "There are none to choose from."
    return f"Choose from: {', '.join(listed[:12])}{', …' if len(listed) > 12 else '.'}"
