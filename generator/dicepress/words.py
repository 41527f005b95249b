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

    A project's `own` words come before the bundled ones, pt-BR falls back on pt, and every language on English.
    """

    def __init__(self, language: str = "en", own: Translations | None = None) -> None:
        self.language, self._own = str(language), own or {}

    @cached_property
    def phrases(self) -> Mapping[str, str]:
        """Every key with its wording."""
        parts = self.language.lower().split("-")
        phrases: dict[str, str] = {}
        for language in ["en", *("-".join(parts[: end + 1]) for end in range(len(parts)))]:
            phrases |= {**bundled_words(language), **self._own.get(language, {})}
        return phrases

    @cached_property
    def digest(self) -> str:
        """It belongs in the cache key of anything that holds words."""
        return sha256(repr(self.phrases).encode()).hexdigest()

    def __call__(self, key: str, /, **fields: object) -> str:
        return FIELD.sub(lambda field: str(fields[field[1]]), self.phrases[key])


ENGLISH = Words()
