"""The words that Dicepress itself puts on a page, in a game's language."""

import re
from collections.abc import Mapping
from functools import cache, cached_property
from hashlib import sha256

from dicepress import bundled

FIELD = re.compile(r"\{(\w+)\}")

Translations = Mapping[str, Mapping[str, str]]
"""For each language, in small letters, the contents of its `words/LANGUAGE.yaml`."""


@cache
def bundled_words(language: str) -> Mapping[str, str]:
    import yaml

    for path in (bundled.TEMPLATES / "words").glob("*.yaml"):
        if path.stem.lower() == language:
            return dict(yaml.load(path.read_text("utf-8"), getattr(yaml, "CBaseLoader", yaml.BaseLoader)))
    return {}


class Words:
    """Called as `words("or_more", number=7)`.

    The `chosen` words of a game or project come first, then the project's `own` files, then the bundled ones. pt-BR
    falls back on pt, and every language on English.
    """

    def __init__(
        self, language: str = "en", own: Translations | None = None, chosen: Mapping[str, str] | None = None
    ) -> None:
        self.language, self._own, self._chosen = str(language), own or {}, chosen or {}

    @cached_property
    def phrases(self) -> Mapping[str, str]:
        """Every key with its wording."""
        parts = self.language.lower().split("-")
        phrases: dict[str, str] = {}
        for language in ["en", *("-".join(parts[: end + 1]) for end in range(len(parts)))]:
            phrases |= {**bundled_words(language), **self._own.get(language, {})}
        return {**phrases, **self._chosen}

    @cached_property
    def digest(self) -> str:
        """It belongs in the cache key of anything that holds words."""
        return sha256(repr((self.language, self.phrases)).encode()).hexdigest()

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Words) and self.digest == other.digest

    def __hash__(self) -> int:
        return hash(self.digest)

    def __call__(self, key: str, /, **fields: object) -> str:
        return FIELD.sub(lambda field: str(fields[field[1]]), self.phrases[key])

    def figure(self, english: str) -> str:
        """A figure such as `1,234.5%`, with this language's marks."""
        return english.translate(self._marks)

    def as_typed(self, figure: str) -> str:
        """Undoes `figure` for a plain number. Any other text stays as it is."""
        english = figure.translate({ord(mark): typed for typed, mark in self._marks.items() if len(mark) == 1})
        return english if re.fullmatch(r"[+−-]?[\d,.]+", english) else figure

    @cached_property
    def _marks(self) -> dict[int, str]:
        return str.maketrans({".": self("decimal_mark"), ",": self("thousands_mark"), "%": self("percent_sign")})


ENGLISH = Words()
