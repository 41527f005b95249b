"""Odds and balance tables worked out in other processes, so that the parent finds their figures in its cache."""

import sys
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from dicepress import model
from dicepress.blocks.registry import KINDS
from dicepress.cache import Cache
from dicepress.evaluation.workings import Pending
from dicepress.problems import ContentError
from dicepress.resolved.resolved_game import ResolvedGame
from dicepress.resolved.resolved_project import ResolvedProject


def slow_blocks(project: ResolvedProject, games: Iterable[str] | None = None) -> list[tuple[str, str]]:
    """Each (game, block) of these games, or of all, that needs odds which are not yet in the project's cache."""
    chosen = map(project.game, project.games if games is None else games)
    return [
        (game.id, str(name))
        for game in chosen
        if not game.has_passed
        for kind in KINDS.values()
        for name in (game.game.section(kind.section) if kind.slow else ())
        if not _is_cached(game, name)
    ]


def _is_cached(game: ResolvedGame, name: str) -> bool:
    game.evaluator.workings.waits = False
    try:
        with suppress(ContentError):  # The check will report it.
            game.block(name)
    except Pending:
        return False
    finally:
        game.evaluator.workings.waits = True
    return True


class _RecordingCache(Cache):
    """Reads the parent's file, but leaves the writing to the parent."""

    def __init__(self, folder: Path | None) -> None:
        super().__init__(folder)
        self.entries: dict[str, object] = {}

    def put(self, key: str, value: object) -> None:
        super().put(key, value)
        self.entries[key] = value

    def save(self) -> None:
        pass


def work_out_blocks(
    loaded: model.Project, blocks: Iterable[tuple[str, str]], cache_folder: Path | None = None
) -> dict[str, object]:
    """For a worker: the new cache entries that these (game, block) pairs need, for the parent to `put`.

    Give one call many blocks of a game. They share their workings, and the game's limit on work holds for each call.
    """
    project = ResolvedProject(loaded, cache := _RecordingCache(cache_folder))
    for game, block in blocks:
        with suppress(ContentError):  # The parent's check will report it.
            project.game(game).block(block)
    cache.close(most_bytes=sys.maxsize)
    return cache.entries
