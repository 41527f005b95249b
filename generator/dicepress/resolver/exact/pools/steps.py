"""What each kind of stream does with one batch."""

from math import inf
from typing import Any

from dicepress.resolver.exact.pools.flows import Batch
from dicepress.resolver.exact.unbounded import Unbounded, Undecided
from dicepress.resolver.runtime import functions
from dicepress.resolver.runtime.context import Context
from dicepress.resolver.runtime.operations import items

SMALL = 1 << 28
"""A batch's total of up to this size goes into the sum. A larger one is kept in a state."""
PAIRS = {"wins": (1, 0), "ties": (0, 0), "losses": (0, 1)}
"""These stand in for two dice of which it only matters which is higher."""
_WIN, _TIE, _LOSS = PAIRS.values()


def counted(context: Context, batch: Batch, *wanted: Any) -> tuple[int]:
    """How many items there are, or how many that are the wanted one."""
    return (functions.count(context, batch, *wanted) if wanted else len(batch),)


def counted_from_an_end(size: int | None, descending: bool, start: Any, stop: Any) -> list[tuple[bool, Any, Any]]:
    """The ways to count a slice from one end of a sorted list: whether that is the top, its start and its stop."""
    if size is not None:
        taken = range(size)[start:stop]
        ends = [(descending, taken.start, taken.stop), (not descending, size - taken.stop, size - taken.start)]
        return sorted(ends, key=lambda end: end[2]) if taken else [(True, 0, 0), (False, 0, 0)]
    if (start or 0) >= 0 and (stop or 0) >= 0:
        return [(descending, start or 0, inf if stop is None else stop)]
    if (start or 0) <= 0 and (stop is None or stop < 0):
        return [(not descending, -(stop or 0), -start if start else inf)]
    return []


def direction(known: Batch) -> bool | None:
    """Whether a list of whole numbers descends; None if it is in no order."""
    if not all(type(item) is int for item in known):
        return None
    return False if sorted(known) == [*known] else True if sorted(known, reverse=True) == [*known] else None


def kept(skip: int, until: Any, passed: int, batch: Batch) -> tuple[int, Batch]:
    """Lets through the items from position `skip` up to `until`. The state is how many have gone by."""
    now = passed + len(batch)
    if now > until:
        now, batch = until, batch[: until - passed]
    return skip if until == inf and now > skip else now, batch[skip - passed :] if passed < skip else batch


def so_far(beyond: float, most: Any, passed: int, batch: Batch) -> tuple[int, Batch]:
    """Stands in for a list, as far as its best few. Items that have gone by are `beyond` any face.

    One item that is worse than any face stands for all that are to come. The state is how many have gone by.
    """
    known = (beyond,) * passed + batch
    return min(len(known), most), known[: min(len(known), most)] or (-beyond,)


def whole_part(rest: Any, batch: Batch) -> tuple[Any, Batch]:
    """Sends a batch's total on to the sum if it is a small whole number, and otherwise adds it to the state."""
    total = sum(batch)
    return (rest, (total,)) if type(total) is int and -SMALL < total < SMALL else (rest + total, ())


def run(state: tuple[int, int, int], batch: Batch) -> tuple[tuple[int, int, int], Batch]:
    """The state holds the longest run, the present run, and the face that it has reached."""
    longest, run, last = state
    if not batch:
        return (longest, 0, 0), ()
    run = run + 1 if batch[0] - last in (1, -1) else 1
    return (run if run > longest else longest, run, batch[0]), ()


def sizes(ours: Batch, theirs: Batch) -> Batch:
    if ours and theirs and type(ours[0]) is Unbounded:
        raise Undecided(inf)
    return len(ours), len(theirs)


def paired(descending: bool, lead: int, sizes: Batch) -> tuple[int, Batch]:
    """`lead` is how many of our dice, or of theirs if it is negative, still wait for a partner.

    The pairs come in the order of the sorted lists: first those of the dice that were waiting.
    """
    ours, theirs = sizes
    ours_first, theirs_first = min(max(lead, 0), theirs), min(max(-lead, 0), ours)
    ties = min(ours - theirs_first, theirs - ours_first)
    wins, losses = (ours_first, theirs_first) if descending else (theirs_first, ours_first)
    return lead + ours - theirs, (_WIN,) * wins + (_LOSS,) * losses + (_TIE,) * ties


def distinct(context: Context, found: Any) -> Batch:
    """Like `unique`, but in no order, so that it can also take records."""
    return tuple(dict.fromkeys(context.scanned(items(context, found))))


def compared(context: Context, ours: Any, theirs: Any) -> Batch:
    """Like `zip`, with a stand-in for each pair."""
    pairs = zip(context.scanned(items(context, ours)), context.scanned(items(context, theirs)), strict=False)
    return tuple([_WIN if a > b else _LOSS if a < b else _TIE for a, b in pairs])
