"""Ids for the headings and tables of a game's Markdown files, which an author can guess from the headings."""

import re
from collections.abc import Container
from copy import copy
from functools import lru_cache

from dicepress.loading.markdown.outline import Passage
from dicepress.loading.yaml_tree import Keys
from dicepress.model.scalars import free_id
from dicepress.table_finding.rolls import without_die

_NOT_IDS = ("facts", "words", "glossary", "fonts", "match", "score_sheet", "league")
"""The sets of keys in a game's YAML whose keys name nothing."""


@lru_cache(maxsize=8_000)
def stem(title: str) -> str:
    """A heading without its die, or a remark in brackets at its end."""
    return re.sub(r"\s*\(.*\)$", "", without_die(title)) or title


class Ids:
    """Those typed in YAML come first, then the tables' in order, and then the headings'."""

    def __init__(self, game: Keys) -> None:
        sections = (entries for key, entries in game.items() if isinstance(entries, dict) and key not in _NOT_IDS)
        self.typed = {str(name) for entries in sections for name in entries}
        self._taken: dict[str, Passage | None] = dict.fromkeys(["sheet", *self.typed])
        self._of_tables: dict[str, Passage] = {}
        self._numbers: dict[str, int] = {}
        """For each id that is repeated, the lowest number that may still be free."""

    def only_of(self, passages: Container[Passage]) -> "Ids":
        """A copy in which the ids of all other passages are free again."""
        made = copy(self)
        made._taken = {name: owner for name, owner in self._taken.items() if not owner or owner in passages}
        made._of_tables, made._numbers = {}, {}
        return made

    def next_for(self, passage: Passage, title: str, kind: str) -> str:
        """The id in the heading's `{#braces}`, or else the title's. One that is taken gains the heading above."""
        own = [name[1:] for name in passage.attributes if name[0] == "#"]
        plain = free_id(title, (), kind)
        beside = self._of_tables.get(plain) is passage
        over = f"{stem(passage.above.title)} {title}" if passage.above and not beside else title
        wanted = (
            free_id(it, (), kind) for it in (*own, title, f"{title} section" if beside and kind != "table" else over)
        )
        if name := next((it for it in wanted if it not in self._taken), None):
            return name
        name = free_id(over, (), kind)
        while f"{name}_{self._numbers.setdefault(name, 2)}" in self._taken:
            self._numbers[name] += 1
        return f"{name}_{self._numbers[name]}"

    def for_table(self, passage: Passage, title: str) -> str:
        name = self.next_for(passage, title, "table")
        self._taken[name] = self._of_tables[name] = passage
        return name

    def for_heading(self, passage: Passage) -> str:
        self._taken[name := self.next_for(passage, stem(passage.title) or "opening", "section")] = passage
        return name
