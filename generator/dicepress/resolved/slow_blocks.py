"""Odds and balance tables worked out in other processes, so that the parent finds their figures in its cache."""

from collections.abc import Iterable
from contextlib import suppress

from dicepress import model
from dicepress.cache import Cache
from dicepress.problems import ContentError
from dicepress.resolved.resolved_project import ResolvedProject


class _RecordingCache(Cache):
    def __init__(self) -> None:
        super().__init__()
        self.entries: dict[str, object] = {}

    def put(self, key: str, value: object) -> None:
        super().put(key, value)
        self.entries[key] = value


def work_out_blocks(loaded: model.Project, blocks: Iterable[tuple[str, str]]) -> dict[str, object]:
    """The cache entries that these (game, block) pairs need, for the parent to `put`."""
    project = ResolvedProject(loaded, cache := _RecordingCache())
    for game, block in blocks:
        with suppress(ContentError):  # The parent's check will report it.
            project.game(game).block(block)
    return cache.entries
