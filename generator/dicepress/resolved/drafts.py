"""The records that a preview's draft takes on trust from before an edit. The full check makes them all again."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from dicepress.evaluation.context import GameContext, Needs

Made = dict[tuple[str, str], tuple[Any, Needs]]
"""By its kind and id, each of a game's records, with what it was made from."""


class EarlierRecords(NamedTuple):
    game: str
    made: Made
    retyped: set[str]
    """The ids of the blocks and rulings that were edited."""
    redefined: set[str]
    """The values, tables and procedures that may now give other results."""

    def take(self, kind: str, name: str, may_lag: bool) -> tuple[Any, Needs] | None:
        """The earlier record, unless it mentions something that has changed. One that `may_lag` is then marked."""
        record, needs = self.made.get((kind, name), (None, Needs()))
        if record is None or needs.flawed or needs.games - {self.game} or needs.names & self.retyped:
            return None
        outdated = {(self.game, name)} if needs.names & self.redefined else set()
        if outdated and not may_lag:
            return None
        taken = Needs(pending=True, outdated=outdated)
        taken.add(needs)
        return record, taken


def earlier_records(now: GameContext, before: GameContext, made: Made) -> EarlierRecords | None:
    """None if the edit was to something that records depend on without naming it, such as the order of the rulings."""

    def unnamed(it: GameContext) -> object:
        return it.words.digest, it.loaded.changes, it.game.match, it.game.rosters, list(it.game.rulings)

    if unnamed(now) != unnamed(before):
        return None
    retyped = differing(now.entries, before.entries) | differing(now.game.rulings, before.game.rulings)
    return EarlierRecords(now.id, made, retyped, now.evaluator.logic.changed_since(before.evaluator.logic))


def outdated_balances(now: GameContext, draft: Made) -> EarlierRecords:
    """All that is taken over from a draft of the same game, once there is time to work out its odds."""
    balances = (("block", str(name)) for name in now.game.section("balances"))
    made = {key: draft[key] for key in balances if key in draft and draft[key][1].outdated}
    return EarlierRecords(now.id, made, set(), set())


def differing(now: Mapping[Any, object], before: Mapping[Any, object]) -> set[str]:
    """The ids of the entries that were added, edited or taken out."""
    return {str(name) for name in {*now, *before} if now.get(name) != before.get(name)}
