"""Odds and balance tables worked out in other processes, so that the parent finds their figures in its cache."""

from collections.abc import Iterable
from contextlib import closing, suppress

from dicepress.blocks.registry import KINDS
from dicepress.evaluation.workings import Pending
from dicepress.problems import ContentError
from dicepress.resolved.resolved_game import ResolvedGame
from dicepress.resolved.resolved_project import ResolvedProject


def slow_blocks(game: ResolvedGame) -> list[str]:
    """Those that need odds which are not yet in the cache."""
    slow = (name for kind in KINDS.values() if kind.slow for name in game.game.section(kind.section))
    return [] if game.has_passed else [str(name) for name in slow if not _is_cached(game, name)]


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


def work_out_blocks(project: ResolvedProject, game: str, blocks: Iterable[str]) -> dict[str, bytes]:
    """For a worker's copy of a project: the new cache entries that these blocks need.

    Give one call many blocks. They share their workings, and the game's limit on work holds for each call.
    """
    with closing(project.cache):
        for block in blocks:
            with suppress(ContentError):  # The parent's check will report it.
                project.game(game).block(block)
    return project.cache.unsaved
