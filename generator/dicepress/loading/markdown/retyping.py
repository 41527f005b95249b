"""Puts words that were retyped in a Markdown file straight into the rule or cell that holds them.

A long file takes seconds to read, and this lets the preview show the edit first. It is only a forecast, since the new
words might change how the lines round them are read, so the real reading always follows.
"""

import re
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from dicepress.cache import digest
from dicepress.loading.sources import Sources
from dicepress.loading.validation import Faults
from dicepress.model import Game, LoadedGame, Project
from dicepress.problems import ContentError, Text

_MARKUP = re.compile(r"(?m)[#|<>{}\[\]\\`]|[-=:!]{3}|^\d[\d–-]*[.):] ")
"""What may make a heading, a link, a box or a table's row. Reading the file changes these, and leaves the rest."""
_CONTEXTS = (60, 20, 5)
"""How many letters on each side of an edit are tried in order to find it."""
_SHOWN = re.compile(r"\{\{ show (\w+)")


class _Edit(NamedTuple):
    line: int
    before: str
    removed: str
    added: str
    after: str

    @property
    def ends_a_rule(self) -> bool:
        """It only adds lines, and the next thing is a heading or the end of the file."""
        return self.before.endswith("\n") and not self.removed.strip() and self.after.lstrip()[:1] in ("#", "")

    def made_in(self, texts: list[Text]) -> list[Text] | None:
        """None unless the plain words round it, on its own lines, are found just once in these."""
        head = _MARKUP.split(self.before)[-1].rpartition("\n")[2]
        tail = _MARKUP.split(self.after)[0].partition("\n")[0]
        for size in _CONTEXTS:
            old, new = (f"{head[-size:]}{it}{tail[:size]}".strip() for it in (self.removed, self.added))
            if old and (found := sum(text.count(old) for text in texts)):
                return [Text(text.replace(old, new), text.where) for text in texts] if found == 1 else None
        return None


def forecast(project: Project) -> Project | None:
    """The project with the latest edit to a book's Markdown, if that is to plain words in one place."""
    sources = Sources(Faults(), project.reusable, {})
    for loaded in project.games.values():
        sources.language = loaded.words.language
        for name, old in loaded.markdown.items():
            source = project.sources[str(name)]
            with suppress(ContentError):
                if (new := sources.text(source.path, source.root)) != old:
                    edited = _with_edit(loaded, str(name), _difference(old, new))
                    return replace(project, games={**project.games, loaded.id: edited}) if edited else None
    return None


def _difference(old: str, new: str) -> _Edit:
    start = _shared_start(old, new)
    end = _shared_start(old[start:][::-1], new[start:][::-1])
    before, after = old[:start], old[len(old) - end :]
    removed, added = old[start : len(old) - end], new[start : len(new) - end]
    return _Edit(before.count("\n") + 1, before[-max(_CONTEXTS) :], removed, added, after[: max(_CONTEXTS)])


def _shared_start(one: str, other: str) -> int:
    """How many letters they start with alike. Letter by letter would be too slow for a whole book."""
    at = 0
    for stride in (4096, 1):
        while at + stride <= len(one) and one[at : at + stride] == other[at : at + stride]:
            at += stride
    return at


def _with_edit(loaded: LoadedGame, file: str, edit: _Edit) -> LoadedGame | None:
    above = (name for name, rule in loaded.game.rules.items() if rule.text.where[:2] < (file, edit.line))
    name = max(above, key=lambda it: loaded.game.rules[it].text.where, default=None)
    if name is None or name.where.file != file or _MARKUP.search(edit.removed + edit.added):
        return None
    game = _in_a_row(loaded.game, name, edit) or _in_the_text(loaded.game, name, edit)
    return replace(loaded, game=game, digest=digest(loaded.digest, file, edit)) if game else None


def _in_the_text(game: Game, name: Text, edit: _Edit) -> Game | None:
    text, gap = game.rules[name].text, edit.before[len(edit.before.rstrip()) :]
    made = [Text(text.rstrip() + gap + edit.added.rstrip(), text.where)] if edit.ends_a_rule else edit.made_in([text])
    if not made:
        return None
    rule = game.rules[name].model_copy(update={"text": made[0]})
    return game.model_copy(update={"rules": {**game.rules, name: rule}})


def _in_a_row(game: Game, rule: Text, edit: _Edit) -> Game | None:
    """Of one of the random tables that stand in a rule."""
    for name in map(Text, _SHOWN.findall(game.rules[rule].text)) if "\n" not in edit.added + edit.removed else ():
        table = game.tables.get(name)
        for key, cells in table.rows.items() if table and isinstance(table.rows, dict) else ():
            if table and key.where[:2] == (rule.where.file, edit.line) and (made := edit.made_in(cells)):
                edited = table.model_copy(update={"rows": {**table.rows, key: made}})
                return game.model_copy(update={"tables": {**game.tables, name: edited}})
    return None
