"""Works out which side each name in a match is on, even when both sides have a player of one name.

Narration is plain text, so the match is told a second time, from the same dice, with a tag after each name in its
set-up. The tags travel wherever the names go.
"""

import re
from collections.abc import Callable, Collection, Iterator
from itertools import count

from dicepress import model
from dicepress.evaluation.evaluator import Bindings, Evaluator
from dicepress.evaluation.records import NAME_END, NAME_STARTS
from dicepress.problems import mistake
from dicepress.resolver import Record, Value
from dicepress.words import Words

_TAGS = "\ufde0\ufde1"
"""For the home and the away side. Like the next, they are code points that are never text."""
_NUMBERED = "\ufde2"
_ANY_TAG = re.compile(f"[{_TAGS}]")


def untagged(text: str) -> str:
    return _ANY_TAG.sub("", text)


def _with_texts(value: Value, change: Callable[[str, str], str], field: str = "") -> Value:
    """`change` is given each text, and the name of the field that holds it."""
    if isinstance(value, tuple):
        return tuple(_with_texts(item, change, field) for item in value)
    if isinstance(value, Record):
        return Record({key: _with_texts(item, change, key) for key, item in value.items()})
    return change(value, field) if isinstance(value, str) else value


def _names_in(part: Value, bare: bool = True) -> Iterator[str]:
    """Every `name` field, a record's own first, and any text that is in no record."""
    if isinstance(part, str) and bare and part.strip():
        yield part
    elif isinstance(part, tuple):
        for item in part:
            yield from _names_in(item, bare)
    elif isinstance(part, Record):
        for key in sorted(part, key=lambda it: it != "name"):
            yield from _names_in(part[key], key == "name")


def _parts(match: model.Match, evaluator: Evaluator, bindings: Bindings) -> tuple[Value, ...]:
    """The two sides' parts of the set-up, or none if the game does not tell."""
    if match.sides:
        parts = evaluator.listed(match.sides, bindings)
        if len(parts) != 2 or not all(any(_names_in(part)) for part in parts):
            raise mistake(match.sides, "give two parts of the set-up that hold names, like [setup.home, setup.away].")
        return parts
    setup = bindings["setup"] if isinstance(bindings["setup"], Record) else Record()
    found = setup.get("sides", (setup.get("home"), setup.get("away")))
    return found if isinstance(found, tuple) and len(found) == 2 and all(any(_names_in(it)) for it in found) else ()


class Sides:
    """The names in one match's set-up. `bindings` are that set-up and the options."""

    def __init__(self, match: model.Match, evaluator: Evaluator, bindings: Bindings, words: Words) -> None:
        self._match, self._evaluator, self._bindings, self._words = match, evaluator, bindings, words
        self._names = [list(_names_in(part)) for part in _parts(match, evaluator, bindings)] or [[], []]
        home, away = map(set, self._names)
        self.every, self.shared = home | away, home & away
        self.teams = tuple(names[0] for names in self._names if names)
        """The first name of each side, which is its own. Empty if the sides are not known."""
        names = "|".join(map(re.escape, sorted(self.every, key=lambda it: (-len(it), it)))) or "(?!)"
        self._tagged_name = re.compile(rf"(?i:(?P<name>{names}))(?P<tag>[{_TAGS}])(?P<owns>['’]s\b)?")
        self._any_name = re.compile(rf"(?i:{names})[{_TAGS}]|(?<!\w)(?:{names})(?!\w)")

    def tagged_setup(self, names: Collection[str]) -> Value:
        """The set-up, with its side's tag after each of these names."""
        numbers = count()

        def numbered(text: str, _: str) -> str:
            return f"{text}{_NUMBERED}{next(numbers)}" if text in names else text

        setup = _with_texts(self._bindings["setup"], numbered)
        parts = _parts(self._match, self._evaluator, {**self._bindings, "setup": setup})
        side_of = {name: side for side, part in enumerate(parts) for name in _names_in(part)}

        def tagged(text: str, field: str) -> str:
            name, is_numbered, _ = text.partition(_NUMBERED)
            if not is_numbered:
                return text
            # A name outside both parts is a copy, such as a captain's, unless it is some third party's own name.
            side = side_of.get(text, None if field == "name" else self._only_side(name))
            return name if side is None else name + _TAGS[side]

        return _with_texts(setup, tagged)

    def _only_side(self, name: str) -> int | None:
        return None if name in self.shared else int(name in self._names[1])

    def with_tags(self, text: str, names: Collection[str]) -> str:
        """Tags these names by their spelling alone. One that both sides have is left as it is."""

        def tagged(found: re.Match[str]) -> str:
            side = self._only_side(found[0]) if found[0] in names else None
            return found[0] if side is None else found[0] + _TAGS[side]

        return self._any_name.sub(tagged, text)

    def _spoken(self, found: re.Match[str], among: Collection[str]) -> str:
        name = found["name"] + (found["owns"] or "")
        if not any(found["name"].casefold() == it.casefold() for it in self.shared if it in among):
            return name
        return self._words("away_name" if _TAGS.index(found["tag"]) else "home_name", name=name)

    def marked(self, text: str) -> str:
        """For a log: each tagged name between the marks of its side, which is also said if both sides have the name."""

        def mark(found: re.Match[str]) -> str:
            return NAME_STARTS[_TAGS.index(found["tag"])] + self._spoken(found, self.every) + NAME_END

        return untagged(self._tagged_name.sub(mark, text))

    def spoken(self, value: Value, among: Collection[str]) -> Value:
        """For plain text: no tags, but any of these names that both sides have says its side."""

        def without_tags(text: str, _: str) -> str:
            if not _ANY_TAG.search(text):
                return text
            return untagged(self._tagged_name.sub(lambda found: self._spoken(found, among), text))

        return _with_texts(value, without_tags)
