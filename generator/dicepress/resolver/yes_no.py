"""Yes and no: text that prints as it was typed, and counts as True or False."""

import operator
from collections.abc import Callable, Iterable
from typing import Any, Self

_MEANINGS = {"yes": True, "on": True, "true": True, "no": False, "off": False, "false": False}
LONGEST_WORD = max(map(len, _MEANINGS))


def _numeric(operation: Callable[[Any, Any], Any], on_text: Callable[[str, Any], Any] | None = None) -> Any:
    """An operator of YesNo, which works on 1 or 0 where numbers are meant and is otherwise that of text."""

    def method(self: "YesNo", other: Any) -> Any:
        if isinstance(other, YesNo) and (self.is_flag or other.is_flag):
            return operation(int(self.meaning), int(other.meaning))
        if isinstance(other, str):
            return on_text(self, other) if on_text else NotImplemented
        return operation(int(self.meaning), other)

    return method


class YesNo(str):
    """One of yes, no, on, off, true and false, in any case.

    It is true or false in a test, 1 or 0 beside a number, and text beside other text. Two of them together could be
    either: `home.boots + away.boots` is a sum, but "no" + "on" from a table of syllables is a name. So only a flag,
    which is one that was typed as data and not among other words, makes the pair numbers.
    """

    meaning: bool
    is_flag: bool

    def __new__(cls, text: str, is_flag: bool = False) -> Self:
        made = super().__new__(cls, text)
        made.meaning, made.is_flag = _MEANINGS[text.lower()], is_flag
        return made

    def __bool__(self) -> bool:
        return self.meaning

    def __index__(self) -> int:
        return int(self.meaning)

    def __neg__(self) -> int:
        return -int(self.meaning)

    # As a key it stands for its text, so odds keep "no", "off" and False as separate outcomes.
    __hash__ = str.__hash__
    __eq__, __ne__ = _numeric(operator.eq, str.__eq__), _numeric(operator.ne, str.__ne__)
    __lt__, __le__ = _numeric(operator.lt, str.__lt__), _numeric(operator.le, str.__le__)
    __gt__, __ge__ = _numeric(operator.gt, str.__gt__), _numeric(operator.ge, str.__ge__)
    __add__ = _numeric(operator.add, str.__add__)
    __radd__ = _numeric(lambda me, other: other + me, lambda me, other: str.__add__(other, me))
    __sub__, __rsub__ = _numeric(operator.sub), _numeric(lambda me, other: other - me)
    __floordiv__, __rfloordiv__ = _numeric(operator.floordiv), _numeric(lambda me, other: other // me)


def read_text(text: str, is_flag: bool = False) -> str:
    """A YesNo if the text is one of its words, or else the text itself."""
    return YesNo(text, is_flag) if len(text) <= LONGEST_WORD and text.lower() in _MEANINGS else text


def holds_other_words(items: Iterable[object]) -> bool:
    """Does a list or column hold words besides yes and no? Blanks and dashes are no words."""
    texts = (item for item in items if isinstance(item, str))
    return any(text.lower() not in _MEANINGS and any(map(str.isalpha, text)) for text in texts)
