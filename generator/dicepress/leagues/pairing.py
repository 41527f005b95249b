"""Who meets whom. Teams are numbered from 0, in the order in which they were entered."""

from collections import deque
from collections.abc import Collection, Sequence
from functools import cache

Pair = tuple[int, int]
"""Home, then away."""
BYE = -1
"""The opponent of a team that sits a round out."""


@cache
def round_robin(count: int) -> tuple[tuple[Pair, ...], ...]:
    """Rounds in which each team meets each other once. No team's home and away matches differ by more than one."""
    ring = count - 1 + count % 2
    rounds = []
    for turn in range(ring):
        pairs = [] if count % 2 else [(ring, turn) if turn % 2 else (turn, ring)]
        for step in range(1, ring // 2 + 1):
            ahead, behind = (turn + step) % ring, (turn - step) % ring
            pairs.append((ahead, behind) if step % 2 else (behind, ahead))
        rounds.append(tuple(pairs))
    return tuple(rounds)


def bracket(count: int) -> list[int]:
    """A knockout's draw, from top to bottom. The first two teams can meet only in the final, and the first get byes."""
    lines = [0]
    while len(lines) < count:
        lines = [it for team in lines for it in (team, 2 * len(lines) - 1 - team)]
    return [team if team < count else BYE for team in lines]


def swiss(order: Sequence[int], met: Collection[Pair], look_ahead: bool = False) -> list[Pair]:
    """Pairs each team, from the top of `order`, with the nearest that it has not met. `met` has each pair both ways.

    There are as few rematches as there can be. A bye goes to the lowest team that has not met BYE. With `look_ahead`,
    it avoids pairs that would force a rematch in the next round.
    """
    order = [BYE, *order] if len(order) % 2 else order
    pairs = _without_rematches(order, met)
    for banned in [[], *([pair] for pair in reversed(pairs))] if look_ahead else ():
        trial = _without_rematches(order, {*met, *_both_ways(banned)})
        if 2 * len(trial) == 2 * len(_without_rematches(order, {*met, *_both_ways(trial)})) == len(order):
            return trial
    left = [team for team in order if not any(team in pair for pair in pairs)] if 2 * len(pairs) < len(order) else []
    return [*pairs, *zip(left[::2], left[1::2], strict=True)]


def _both_ways(pairs: Sequence[Pair]) -> set[Pair]:
    return {*pairs, *((away, home) for home, away in pairs)}


def _without_rematches(order: Sequence[int], met: Collection[Pair]) -> list[Pair]:
    """As many pairs as can be made."""
    mate: dict[int, int] = {}
    waiting = list(order)
    while waiting:
        team = waiting.pop(0)
        other = next((it for it in (waiting[::-1] if team == BYE else waiting) if (team, it) not in met), None)
        if other is not None:
            waiting.remove(other)
            mate[team], mate[other] = other, team
    for team in order:
        if team not in mate:
            _Swaps(order, met, mate).find_opponent(team)
    place = {team: at for at, team in enumerate(order)}
    return [(team, mate[team]) for team in order if team in mate and place[team] < place[mate[team]]]


class _Swaps:
    """Edmonds's blossom search, for a chain of swaps that gives two more teams an opponent."""

    def __init__(self, order: Sequence[int], met: Collection[Pair], mate: dict[int, int]) -> None:
        self.order, self.met, self.mate = order, met, mate
        self.reached_from: dict[int, int] = {}
        self.base = {team: team for team in order}
        """A ring of an odd number of teams counts as one team, its base."""

    def find_opponent(self, root: int) -> None:
        order, mate, base = self.order, self.mate, self.base
        queue, queued = deque([root]), {root}
        place = {team: len(order) if team == BYE else at for at, team in enumerate(order)}
        while queue:
            team = queue.popleft()
            for other in sorted(order, key=lambda it: abs(place[it] - place[team])):
                if (team, other) in self.met or base[team] == base[other] or mate.get(team) == other:
                    continue
                if other in queued:
                    ring = [it for it in self._shrink(team, other) if it not in queued]
                    queue += ring
                    queued.update(ring)
                elif other not in self.reached_from:
                    self.reached_from[other] = team
                    if other not in mate:
                        return self._swap_back_from(other)
                    queue.append(mate[other])
                    queued.add(mate[other])

    def _bases_to_root(self, team: int) -> list[int]:
        path = [self.base[team]]
        while path[-1] in self.mate:
            path.append(self.base[self.reached_from[self.mate[path[-1]]]])
        return path

    def _shrink(self, one: int, other: int) -> list[int]:
        """Makes one team of the ring that these two close, and gives its members."""
        above = self._bases_to_root(one)
        top, inside = next(it for it in self._bases_to_root(other) if it in above), set()
        for team, child in ((one, other), (other, one)):
            while self.base[team] != top:
                inside |= {self.base[team], self.base[self.mate[team]]}
                self.reached_from[team], child = child, self.mate[team]
                team = self.reached_from[child]
        members = [team for team in self.order if self.base[team] in inside]
        self.base.update(dict.fromkeys(members, top))
        return members

    def _swap_back_from(self, team: int | None) -> None:
        while team is not None:
            opponent = self.reached_from[team]
            freed = self.mate.get(opponent)
            self.mate[team], self.mate[opponent] = opponent, team
            team = freed
