"""Working out a project's odds on all cores, so that the check which follows finds them in the cache."""

from collections.abc import Iterable
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from dicepress.publish.cache import Cache, digest, program_version
from dicepress.publish.run import Job, Run

if TYPE_CHECKING:
    from dicepress.model import Project
    from dicepress.resolved import ResolvedProject


def work_out_odds(run: Run, desk: "ResolvedProject", games: Iterable[str]) -> Job:
    """Only for games that this cache has not met: after an edit, most of the cache still holds."""
    marks = {name: digest(program_version(), "odds", name) for name in games}
    new = [name for name, mark in marks.items() if run.store.get(mark) is None] if run.pool.size > 1 else []
    futures = []
    for name in new:
        alone = replace(desk.loaded, games={name: desk.loaded.games[name]}, fanzines={})
        game = alone.games[name].game
        # A balance plays thousands of matches. Tables of odds go together, since they share their workings.
        batches = [[block] for block in game.section("balances")] + [[*game.section("odds")]]
        futures += [run.submit(f"the odds of {name}", _work_out, alone, name, batch) for batch in batches]
    yield list(futures)
    for future in futures:
        for key, value in future.result().items():
            desk.cache.put(key, value)
    for name in new:
        run.store.put(marks[name], b"")
    return {}


def _work_out(_: Cache, project: "Project", name: str, blocks: list[str]) -> dict[str, Any]:
    from dicepress.resolved.slow_blocks import work_out_blocks

    return work_out_blocks(project, [(name, block) for block in blocks])
