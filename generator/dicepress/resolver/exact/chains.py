"""Solves loops as absorbing Markov chains, in whole numbers and with no limit on the number of rounds.

The states are put in an order in which most moves lead forwards. Each move that leads back is replaced by the moves
out of the state that it leads to, which is Gaussian elimination. One pass forwards then carries all the probability.
"""

from collections import Counter, defaultdict
from collections.abc import Callable
from fractions import Fraction
from heapq import heappop, heappush
from itertools import filterfalse
from math import gcd, inf, lcm
from operator import add, sub
from typing import Any

from dicepress.resolver import limits
from dicepress.resolver.exact.distributions import Distribution, Numbering, price, reduced
from dicepress.resolver.exact.solver import OverBudget, Solver
from dicepress.resolver.exact.unbounded import Unbounded, bounds, holds_unbounded
from dicepress.resolver.values import size_of

State = tuple[Any, ...]
"""First 0 if the loop goes on, or else the number of the way out; then its variables; then its tallies."""
Step = Callable[..., Distribution]
Names = tuple[str, ...]
Rounds = dict[State, tuple[list[tuple[State, tuple[Any, ...], int]], int]]
"""For each state less its tallies: where a round leads, what it adds and its weight; and the total weight."""
Capped = tuple[tuple[Any, ...], list[tuple[int, Any]]]
"""The tallies after a round, and each excess that the cap has cut off."""
Row = tuple[int, dict[int, int], int]
"""A state's place in the order, the weights of its moves, and the total of those that leave it. A move to itself only
delays the others, so it counts for nothing."""


class Graph:
    """Every state that can be reached from a start. `step` takes the parts of a state, and gives numbered states.

    `names` are those of the variables in a state, for the message if there are too many.
    """

    def __init__(self, solver: Solver, numbering: Numbering, start: State, step: Step, names: Names = ()) -> None:
        self.solver, self.start, self.states = solver, numbering[start], numbering.in_order
        self.moves: dict[int, tuple[dict[int, int], int]] = {}
        """For each state that goes on, the weights of the states that it leads to, and their total."""
        self.judged = 1, solver.steps_left
        """How many states that go on had been found when the work was last judged, and the steps then left."""
        try:
            self.explore(step)
        except OverBudget as over:
            over.note(names, [self.states[n] for n in self.moves])
            raise

    def explore(self, step: Step) -> None:
        solver, states, moves, found, seen = self.solver, self.states, self.moves, [self.start], {self.start}
        trial, is_seen = 32, seen.__contains__
        for n in found:
            if (state := states[n])[0]:
                continue
            weights, _ = moves[n] = step(*state)
            if not seen.issuperset(weights):
                found += filterfalse(is_seen, weights)
                seen.update(weights)
                if len(found) > limits.STATES // 2:
                    solver.exhausted()
            if len(moves) == trial:
                self.judge(found)
                trial *= 2
            if len(moves) % 64 == 1:  # Big states cost more, but measuring every one would be slow.
                numbers = [solver.made(part) for part in state if type(part) in (int, Fraction)]
                each = 5 + (size_of(state) >> 4) + 80 * (Fraction in map(type, numbers))
            solver.steps_left -= 60 + each * len(weights)
            if solver.steps_left < 0:
                solver.exhausted()

    def judge(self, found: list[int]) -> None:
        """Gives up if the states that are waiting, and those that they will lead to, are clearly too many.

        It is called each time that the states followed have doubled, and goes by what the later half led to.
        """
        followed, (known, steps_left) = len(self.moves), self.judged
        waiting, lately = sum([not self.states[n][0] for n in found]) - followed, followed // 2 or 1
        self.judged = followed + waiting, self.solver.steps_left
        # A chain always spreads quickly at first, which says little about its size.
        coming = waiting + (waiting * (followed + waiting - known) // lately if followed > 512 else 0)
        if followed > 32:  # The first states also pay for rolls that all the others share.
            self.solver.foresee((steps_left - self.solver.steps_left) * coming // lately)
        if coming > limits.STATES:
            self.solver.exhausted()

    def ordered(self) -> list[int]:
        """The states that go on, so that only the moves that close a cycle lead backwards."""
        finished, moves, unseen = [], self.moves, self.moves.keys() - {self.start}
        is_unseen = unseen.__contains__
        path = [(self.start, filter(is_unseen, moves[self.start][0]))]
        while path:
            for n in path[-1][1]:
                unseen.remove(n)
                path.append((n, filter(is_unseen, moves[n][0])))
                break
            else:
                finished.append(path.pop()[0])
        return finished[::-1]

    def cycles(self) -> dict[State, int]:
        """A label for each state that goes on, shared by those that can reach each other."""
        predecessors: dict[int, list[int]] = defaultdict(list)
        for n, (targets, _) in self.moves.items():
            for target in targets:
                predecessors[target].append(n)
        labels: dict[int, int] = {}
        for first in self.ordered():
            waiting = [first]
            while waiting:
                if (n := waiting.pop()) not in labels:
                    labels[n] = first
                    waiting += predecessors[n]
        return {self.states[n]: label for n, label in labels.items()}

    def absorbed(self) -> Distribution:
        """Where a walk from the first state ends."""
        rows: dict[int, Row] = {}
        earlier = rows.keys()
        for n in self.ordered():
            moves, total = self.moves[n]
            if not earlier.isdisjoint(moves):
                moves, total = _forwards(self.solver, rows, dict(moves), total)
            rows[n] = len(rows), moves, total - moves.get(n, 0)
        masses, total = _carried(self.solver, rows, self.start)
        return reduced(self.solver, {self.states[n]: mass for n, mass in masses.items() if mass}, total)


def _graph(solver: Solver, start: State, step: Step, names: Names = ()) -> Graph:
    """The graph of a `step` that gives the states themselves."""
    numbering = Numbering()

    def numbered(*state: Any) -> Distribution:
        weights, total = step(*state)
        return Distribution(dict(zip(map(numbering.__getitem__, weights), weights.values(), strict=True)), total)

    return Graph(solver, numbering, start, numbered, names)


def _forwards(solver: Solver, rows: dict[int, Row], moves: dict[int, int], total: int) -> Distribution:
    """Replaces each move back to an earlier state by the moves out of that state."""
    back = sorted((rows[n][0], n) for n in moves if n in rows)
    while back:
        _, earlier = heappop(back)
        share, (_, onward, out_of) = moves.pop(earlier), rows[earlier]
        if not out_of:
            continue
        solver.spend(20 + (len(moves) + len(onward) + 4) * (3 + price(total.bit_length(), out_of.bit_length())))
        common = gcd(share, out_of)
        share, scale = share // common, out_of // common
        if scale > 1:
            moves, total = {n: weight * scale for n, weight in moves.items()}, total * scale
        for n, weight in onward.items():
            if n != earlier:
                if n in rows and n not in moves:
                    heappush(back, (rows[n][0], n))
                moves[n] = moves.get(n, 0) + share * weight
    return reduced(solver, moves, total)


def _carried(solver: Solver, rows: dict[int, Row], start: int) -> tuple[dict[int, int], int]:
    """Passes the mass forwards over one common denominator, which grows whenever a division would not be exact."""
    ahead = Counter([out_of for _, _, out_of in rows.values() if 0 < out_of < 1 << 128])
    # Growing is free at the start, so if many divisors come many times each, make room for much of that at once.
    growths = min([len(ahead), *ahead.values()]) * 2 // 3
    solver.spend(price(bits := 128 * len(ahead) * growths, bits >> 6))
    total = lcm(*ahead) ** growths if growths else 1
    masses = {start: total}
    for n, (_, moves, out_of) in rows.items():
        share, rest = divmod(masses.get(n, 0), out_of) if out_of else (0, 0)
        if rest:
            # Growing touches every mass, so make room at once for the small divisors that are still to come.
            growth = lcm(out_of // gcd(rest, out_of), *[divisor for divisor, times in ahead.items() if times > growths])
            each = 3 + price(total.bit_length(), growth.bit_length())
            solver.spend(len(ahead) * (2 + len(ahead) // 100) + len(masses) * each)
            masses = {state: mass * growth for state, mass in masses.items()}
            share, total, growths = masses[n] // out_of, total * growth, growths + 1
        if share.bit_length() > 200:  # Smaller ones cost little beside finding the moves, which has been paid for.
            solver.spend((len(moves) + 2) * (2 + price(total.bit_length(), out_of.bit_length())))
        for onward, weight in moves.items():
            masses[onward] = masses[onward] + share * weight if onward in masses else share * weight
        masses.pop(n, None)
    return masses, total


def loop_outcomes(solver: Solver, start: State, tallies: int, step: Step, names: Names = ()) -> Distribution:
    """The outcome of a loop. `step` gives one round from a state, with what it adds to each tally."""
    if not tallies:
        return _graph(solver, start, step).absorbed()
    # First the chain is explored without its tallies, to learn which of them can grow without end.
    rounds: Rounds = {}

    def untallied(*state: Any) -> Distribution:
        weights, total = step(*state)
        solver.spend(len(weights) * (8 + 12 * tallies))
        rounds[state] = [(onward[:-tallies], onward[-tallies:], weight) for onward, weight in weights.items()], total
        return Distribution({onward: 1 for onward, _, _ in rounds[state][0] if not onward[0]}, 1)

    labels = _graph(solver, start, untallied, names).cycles()
    moves = [
        (labels[state] == labels[onward], added)
        for state, (outcomes, _) in rounds.items()
        for onward, added, _ in outcomes
        if not onward[0]
    ]
    directions = [_direction([(cyclic, added[n]) for cyclic, added in moves]) for n in range(tallies)]
    return _Tallied(solver, rounds, directions).solved(start)


def _direction(moves: list[tuple[bool, Any]]) -> int | None:
    """1 or -1 for a tally that can rise or fall without end, 0 for one that can do both, None if it is bounded."""
    if not any(cyclic and (type(added) is Unbounded or added) for cyclic, added in moves):
        return None
    lows, highs, _ = zip(*(bounds(added) for _, added in moves), strict=True)
    return 1 if min(lows) >= 0 else -1 if max(highs) <= 0 else 0


class _Tallied:
    """The chain over variables and tallies together, with each endless tally held at the cap.

    For means, what a move adds beyond the cap is sent, as if it were probability, into a copy of the chain: one copy
    for each tally, numbered in a state's last place. What comes out of a copy is that tally's expected excess.
    """

    def __init__(self, solver: Solver, rounds: Rounds, directions: list[int | None]) -> None:
        self.solver, self.rounds, self.directions = solver, rounds, directions
        self.cap, self.means = solver.ask_for_cap() if any(each is not None for each in directions) else (0, False)
        self.unknown: set[int] = set()
        """The tallies whose means cannot be known."""
        self._sums: dict[tuple[Any, ...], Capped] = {}
        self._held: dict[tuple[Any, ...], Capped] = {}

    def held(self, n: int, value: Any) -> Any:
        """The value of tally n, or an Unbounded if it has reached the cap."""
        direction = self.directions[n]
        if direction is None:
            return value
        if direction == 0:
            return Unbounded(-inf, inf, 0 if self.means else None)
        low = value * direction if type(value) is not Unbounded else value.low if direction > 0 else -value.high
        if low < self.cap and type(value) is not Unbounded:
            return value
        edge = min(low, self.cap) * direction
        mean = edge if self.means and abs(edge) < inf else 0 if self.means else None
        return Unbounded(edge, inf, mean) if direction > 0 else Unbounded(-inf, edge, mean)

    def sum(self, tallies: tuple[Any, ...], added: tuple[Any, ...]) -> Capped:
        self.solver.spend(100 * len(added))
        full = tuple(map(add, tallies, added))
        self._sums[tallies, added] = found = self._held.get(full) or self.capped(full)
        return found

    def capped(self, full: tuple[Any, ...]) -> Capped:
        """Holds each tally at the cap, and notes by how much that lowers its mean."""
        held = tuple([self.held(n, value) for n, value in enumerate(self.solver.made(full))])
        excesses = []
        for n, (value, kept) in enumerate(zip(full, held, strict=True)):
            if self.means and value is not kept:
                if bounds(value)[2] is None:
                    self.unknown.add(n)
                elif excess := sub(bounds(value)[2], bounds(kept)[2]):
                    excesses.append((n, excess))
        return self._held.setdefault(full, (held, excesses))

    def step(self, _: int, untallied: State, tallies: tuple[Any, ...], copy: int) -> Distribution:
        outcomes, total = self.rounds[untallied]
        self.solver.spend(len(outcomes) * 14)
        moves: dict[State, Any] = defaultdict(int)
        for onward, added, weight in outcomes:
            held, excesses = self._sums.get((tallies, added)) or self.sum(tallies, added)
            moves[onward[0], onward, held, copy] += weight
            for n, excess in excesses if not copy else ():
                moves[onward[0], onward, held, n + 1] += weight * excess
        if not self.means:
            return Distribution(moves, total)
        scale = lcm(*(weight.denominator for weight in moves.values()))
        return Distribution({key: int(weight * scale) for key, weight in moves.items()}, total * scale)

    def solved(self, start: State) -> Distribution:
        ends, total = _graph(self.solver, (0, start, (0,) * len(self.directions), 0), self.step).absorbed()
        weights: dict[State, int] = {}
        # Unbounded tallies go first, so that whatever reads them learns early if the cap is too low.
        in_order = sorted(ends.items(), key=lambda end: not holds_unbounded(end[0][2]))
        for (way, untallied, tallies, copy), weight in in_order:
            if copy:
                continue
            final = list(tallies)
            for n, value in enumerate(tallies):
                if self.means and type(value) is Unbounded:
                    self.solver.spend(100 + 3 * price(total.bit_length(), total.bit_length()))
                    excess = Fraction(ends.get((way, untallied, tallies, n + 1), 0), weight)
                    final[n] = Unbounded(value.low, value.high, None if n in self.unknown else value.mean + excess)
            weights[*untallied, *final] = weights.get((*untallied, *final), 0) + weight
        return Distribution(weights, total)
