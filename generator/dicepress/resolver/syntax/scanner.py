"""Cuts source text into tokens, one at a time, so that quoted text can hold expressions."""

import re
from collections.abc import Iterator

from dicepress.problems import ContentError, mistake
from dicepress.resolver import limits
from dicepress.resolver.syntax.tree import Spot, place

_TOKEN = re.compile(
    r"""[^\S\n]*+(?>(?:(?:\\\r?\n|\#[^\n]*)[^\S\n]*+)*)
    (?: (?P<word>[0-9]*+(?:[dD]%(?![\w(])|\.[0-9]+) | \w+(?:!(?!=(?!=))[!\w]*)?)
      | (?P<line>(?>(?:\n[^\S\n]*+(?:\#[^\n]*)?)+))
      | (?P<sign>//=?|\*\*|[-+*/%<>=!]=|.)
      | (?P<end>\Z) )""",
    re.VERBOSE,
)
_KINDS = {number: kind for kind, number in _TOKEN.groupindex.items()}
_LINE = _TOKEN.groupindex["line"]
_TYPESET = {"×": "*", "−": "-", "–": "-", "÷": "/", "≥": ">=", "≤": "<=", "≠": "!="}


class UnexpectedToken(ContentError):
    """The text is not shaped like the language at all, as opposed to breaking one of its rules."""


class Scanner:
    """Holds the current token. Its `kind` is "word", "sign", "line" (a break and the next indent) or "end"."""

    def __init__(self, source: str, *, lines: bool) -> None:
        self.source = source
        self.brackets = 0 if lines else 1
        """Inside brackets a line break is only a space."""
        self.kind = self.token = ""
        self.start = self.end = self.previous_end = 0
        if len(source) > limits.SOURCE:
            raise self.error(f"This is over {limits.SOURCE:,} characters long. Split it into several procedures.")
        self.advance()

    def advance(self) -> str:
        """Moves on, and gives the token left behind."""
        passed = self.token
        self.previous_end = end = self.end
        while True:
            found = _TOKEN.match(self.source, end)
            assert found  # The pattern matches any text.
            group = found.lastindex or 0
            token, end = found[group], found.end()
            if group != _LINE or not (self.brackets or end == len(self.source)):
                break
        self.kind, self.start, self.end = _KINDS[group], end - len(token), end
        self.token = _TYPESET[token] if token in _TYPESET else token  # noqa: SIM401 (This is quicker than `get`.)
        return passed

    def resume(self, offset: int) -> None:
        self.end = offset
        self.advance()

    def accept(self, token: str) -> bool:
        if self.token != token:
            return False
        self.advance()
        return True

    def expect(self, token: str) -> None:
        if not self.accept(token):
            raise self.unexpected(f"'{token}'")

    def open(self) -> Spot:
        at = self.spot
        self.brackets += 1
        self.advance()
        return at

    def close(self, bracket: str, opened: Spot) -> None:
        if self.kind == "end":
            raise self.error(f"This bracket is never closed. Add '{bracket}'.", opened)
        self.brackets -= 1
        self.expect(bracket)

    def entries(self, closing: str) -> Iterator[None]:
        """Reads brackets and the commas in them. It yields at each entry, which the caller reads."""
        opened = self.open()
        while self.token != closing and self.kind != "end":
            yield
            if not self.accept(","):
                break
        self.close(closing, opened)

    def followed_by(self, pattern: re.Pattern[str]) -> bool:
        return pattern.match(self.source, self.end) is not None

    @property
    def spot(self) -> Spot:
        return self.source, self.start

    @property
    def follows_directly(self) -> bool:
        """Is there no space between this token and the one before?"""
        return self.start == self.previous_end

    def error(self, message: str, at: Spot | None = None) -> ContentError:
        return mistake(place(at or self.spot), message)

    def unexpected(self, wanted: str) -> ContentError:
        found = f"'{self.token[:40]}'" if self.kind in ("word", "sign") else "the end of the line"
        hint = _HINTS.get(self.token, "")
        return UnexpectedToken(*self.error(f"Expected {wanted} here, but found {found}. {hint}".strip()).problems)


_HINTS = {
    "=": "To compare two things, write '=='.",
    "**": "There are no powers: multiply instead.",
    "^": "There are no powers: multiply instead.",
    "&": "Write 'and'.",
    "|": "Write 'or'.",
    "!": "Write 'not'; or, to explode dice, put '!' straight after them.",
    **dict.fromkeys("“”‘’", 'Use straight quotes: ".'),
}
