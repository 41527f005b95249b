"""Reads an edit to a Markdown file by itself, so that the preview can show it before a long book is read again.

It is only a forecast, since the edit might change how other passages are read, so the real reading always follows.
"""

from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING

from dicepress import model
from dicepress.blocks.registry import Game
from dicepress.cache import digest
from dicepress.loading.sources import Sources
from dicepress.loading.validation import Faults, validate
from dicepress.model import LoadedGame, Project
from dicepress.problems import ContentError, Text

if TYPE_CHECKING:
    from dicepress.loading.markdown.book import MarkdownBook
    from dicepress.loading.markdown.book_file import BookFile


def forecast(project: Project) -> Project | None:
    """The project with the latest edit to a book's Markdown. None if there is none, or it cannot be read by itself."""
    sources = Sources(Faults(), project.reusable, {})
    for loaded in project.games.values():
        sources.language = loaded.words.language
        for old, book in loaded.markdown.values():
            source = project.sources[old.text.where.file]
            with suppress(ContentError):
                if (text := sources.text(source.path, source.root)) != old.text:
                    if not (new := old.edited(text)) or not (game := _with_edit(loaded, book, old, new)):
                        return None
                    edited = replace(loaded, game=game, digest=digest(loaded.digest, text.encode()))
                    return replace(project, games={**project.games, loaded.id: edited})
    return None


def _with_edit(loaded: LoadedGame, book: "MarkdownBook", old: "BookFile", new: "BookFile") -> model.Game | None:
    game, faults = loaded.game, Faults()
    fresh = validate(Game, {"format": game.format, "title": game.title, **book.entries_with(old, new, faults)}, faults)
    if faults or not fresh:
        return None
    replaced = {name for it in set(old.passages) - set(new.passages) for name in (it.id, *it.tables) if name}
    lost = replaced.difference(fresh.tables, fresh.rules.keys() & game.rules.keys())
    # The YAML may need an id that is lost, and house rules have been laid over the old passages only.
    needed = any(name in repr((book.whole, loaded.additions)) for name in lost)
    if needed or any(replaced & {*it.rules, *it.tables} for it in loaded.additions):
        return None

    def merged(section: str) -> dict[Text, object]:
        gone = replaced.difference(fresh.section(section))
        return {
            name: it for name, it in {**game.section(section), **fresh.section(section)}.items() if name not in gone
        }

    return game.model_copy(update={"book": fresh.book, "rules": merged("rules"), "tables": merged("tables")})
