"""Remembers which of a league's matches were last printed, to tell of any whose handouts no longer hold."""

from collections.abc import Collection, Mapping
from contextlib import suppress

import msgspec

from dicepress.editions.store import Store
from dicepress.evaluation.context import GameContext


def withdrawn(game: GameContext, league: str, printed: Mapping[str, str], played: Collection[str]) -> dict[str, str]:
    """Notes these fixtures, each with its code, as printed. Gives those of last time that are gone or have changed.

    A fixture that has since been `played` for real is not among them.
    """
    path, before = Store(game).own / f"league-{league}.json", dict[str, str]()
    with suppress(OSError, msgspec.DecodeError):
        before = msgspec.json.decode(path.read_bytes(), type=dict[str, str])
    if before != printed and not path.is_symlink():
        with suppress(OSError):
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(msgspec.json.format(msgspec.json.encode(printed), indent=1) + b"\n")
    return {fixture: code for fixture, code in before.items() if printed.get(fixture) != code and fixture not in played}
