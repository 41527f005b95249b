"""Plays many matches on all cores."""

import pickle
import time
from collections import Counter
from collections.abc import Callable
from typing import Any

from dicepress.matches.setup import MatchSetup, Outcome, match_seeds
from dicepress.matches.simulation import play_matches, summarise
from dicepress.pipeline.workers import Workers, unpickled
from dicepress.problems import UsageError

_TRIAL = 20
_WORTH_WORKERS_SECONDS = 2.0
_BATCH_SECONDS = 0.5


def _play(packed: bytes, seed: int, start: int, stop: int) -> Counter[Outcome]:
    return play_matches(unpickled(packed), match_seeds(seed, stop, start))


def simulate(
    setup: MatchSetup,
    count: int,
    seed: int,
    workers: int | None = None,
    progress: Callable[[int], None] = lambda _: None,
) -> dict[str, Any]:
    """Each match has its own seed, so the result is the same however the work is shared out."""
    if count < 1:
        raise UsageError("Simulate at least one match.")
    setup.quick(seed)  # Only a careful match looks for every kind of mistake.
    outcomes = play_matches(setup, match_seeds(seed, 1))
    began = time.perf_counter()
    outcomes += play_matches(setup, match_seeds(seed, min(count, _TRIAL), 1))
    each = max((time.perf_counter() - began) / _TRIAL, 1e-6)
    size = max(1, int(_BATCH_SECONDS / each))
    batches = [(start, min(start + size, count)) for start in range(_TRIAL, count, size)]
    packed = pickle.dumps(setup)
    with Workers(workers) as pool:
        if pool.count == 1 or (workers is None and each * count < _WORTH_WORKERS_SECONDS):
            played = (play_matches(setup, match_seeds(seed, stop, start)) for start, stop in batches)
        else:
            played = (task.result() for task in [pool.submit(_play, packed, seed, *batch) for batch in batches])
        for batch in played:
            outcomes.update(batch)
            progress(outcomes.total())
    return summarise(outcomes)
