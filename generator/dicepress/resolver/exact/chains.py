"""Solves loops as absorbing Markov chains, in whole numbers and with no limit on the number of rounds.

The states are put in an order in which most moves lead forwards. Each move that leads back is replaced by the moves
out of the state that it leads to, which is Gaussian elimination. One pass forwards then carries all the probability.
"""

from collections import Counter, defaultdict
from collections.abc import Callable
from fractions import Fraction
from functools import partial
from heapq import heappop, heappush
from math import gcd, inf, lcm, prod
from operator import add, sub
from typing import Any

from dicepress.resolver import limits
from dicepress.resolver.exact.distributions import Distribution, Numbering, price, reduced
from dicepress.resolver.exact.solver import OverBudget, Solver
from dicepress.resolver.exact.unbounded import Unbounded, bounds, holds_unbounded
from dicepress.resolver.values import size_of

State = tuple[Any, ...]
"""First 0 if the loop goes on, or else the number of the way out; then its tallies; then its variables."""
Step = Callable[..., Distribution]
"""One round. It takes the function that numbers states, and then the parts of a state; and gives numbered states."""
Names = tuple[str, ...]
Rounds = dict[State, tuple[list[tuple[State, tuple[Any, ...], int]], int]]
"""For each state less its tallies: where a round leads, what it adds and its weight; and the total weight."""
Capped = tuple[tuple[Any, ...], list[tuple[int, Any]]]
"""The tallies after a round, and each excess that the cap has cut off."""
Row = tuple[int, dict[int, int], int]
"""A state's place in the order, the weights of its moves, and their total. A move to itself only delays the others,
so it is left out."""

_FEW_BITS = 600
"""Sums on numbers of this length cost little beside finding the moves, which has been paid for."""


class Graph:
    """Every state that can be reached from a start.

    `names` are those of the variables in a state, for the message if there are too many.
    """

    def __init__(self, solver: Solver, start: State, step: Step, names: Names = ()) -> None:
        numbering = Numbering()
        self.solver, self.start, self.states = solver, numbering[start], numbering.in_order
        self.moves: dict[int, tuple[dict[int, int], int]] = {}
        """For each state that goes on, the weights of the states that it leads to, and their total."""
        self.judged = 1, solver.steps_left
        """How many states that go on had been found when the work was last judged, and the steps then left."""
        try:
            self.explore(partial(step, numbering.__getitem__))
        except OverBudget as over:
            over.note(names, [self.states[n] for n in self.moves])
            raise

    def explore(self, step: Callable[..., Distribution]) -> None:
        """Each round adds the new states that it leads to, so this goes on until there are no more."""
        solver, states, moves, most = self.solver, self.states, self.moves, limits.STATES // 2
        next_check = 1
        for n, state in enumerate(states):
            if state[0]:
                continue
            weights, _ = moves[n] = step(*state)
            if len(moves) == next_check:  # Big states cost more, but measuring every one would be slow.
                kinds = {type(solver.made(part) if type(part) in (int, Fraction) else part) for part in state}
                each = 5 + (size_of(state) >> 4) + 80 * (Fraction in kinds)
                if next_check > 1 and next_check.bit_count() == 1:
                    self.judge()
                next_check = 32 if next_check == 1 else (next_check // 64 + 1) * 64
            solver.steps_left -= 60 + each * len(weights)
            if solver.steps_left < 0 or len(states) > most:
                solver.exhausted()

    def judge(self) -> None:
        """Gives up if the states that are waiting, and those that they will lead to, are clearly too many.

        It is called each time that the states followed have doubled, and goes by what the later half led to.
        """
        followed, (known, steps_left) = len(self.moves), self.judged
        waiting, lately = sum([not state[0] for state in self.states]) - followed, followed // 2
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
        """Where a walk from the first state ends. This uses up the moves."""
        rows: dict[int, Row] = {}
        earlier = rows.keys()
        for n in self.ordered():
            moves, total = self.moves[n]
            if not earlier.isdisjoint(moves):
                moves, total = _forwards(self.solver, rows, moves, total)
            rows[n] = len(rows), moves, total - moves.pop(n, 0)
        masses, total = _carried(self.solver, rows, len(self.states))
        return reduced(self.solver, {self.states[n]: mass for n, mass in enumerate(masses) if mass}, total)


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
            if n in rows and n not in moves:
                heappush(back, (rows[n][0], n))
            moves[n] = moves.get(n, 0) + share * weight
    return reduced(solver, moves, total)


def _carried(solver: Solver, rows: dict[int, Row], states: int) -> tuple[list[int], int]:
    """Passes the mass forwards over one common denominator, which grows whenever a division would not be exact."""
    divisors = [out_of for _, _, out_of in rows.values() if out_of]
    if sum(map(int.bit_length, divisors)) < _FEW_BITS:
        ahead, growths, total = dict[int, int](), 0, prod(divisors)  # This is sure to be enough.
    else:
        ahead = Counter([divisor for divisor in divisors if divisor < 1 << 128])
        # Growing is free at the start, so if many divisors come many times each, make room for much of that at once.
        growths = min([len(ahead), *ahead.values()])
        solver.spend(price(bits := 128 * len(ahead) * growths, bits >> 6))
        total = lcm(*ahead) ** growths if growths else 1
    masses = [total] + [0] * (states - 1)
    for n, (_, moves, out_of) in rows.items():
        share, rest = divmod(masses[n], out_of) if out_of else (0, 0)
        if rest:
            # Growing touches every mass, so make room at once for the small divisors that are still to come.
            growth = lcm(out_of // gcd(rest, out_of), *[divisor for divisor, times in ahead.items() if times > growths])
            each = 3 + price(total.bit_length(), growth.bit_length())
            solver.spend(len(ahead) * (2 + len(ahead) // 100) + states // 16 + (states - masses.count(0)) * each)
            masses = [mass and mass * growth for mass in masses]
            share, total, growths = masses[n] // out_of, total * growth, growths + 1
        if share.bit_length() > _FEW_BITS:
            solver.spend((len(moves) + 2) * (2 + price(total.bit_length(), out_of.bit_length())))
        for onward, weight in moves.items():
            masses[onward] += share * weight
        masses[n] = 0
    return masses, total


def loop_outcomes(solver: Solver, start: State, tallies: int, step: Step, names: Names = ()) -> Distribution:
    """The outcome of a loop. If it has tallies, `step` gives the states themselves, with what it adds to each."""
    if not tallies:
        return Graph(solver, start, step, names).absorbed()
    # First the chain is explored without its tallies, to learn which of them can grow without end.
    rounds: Rounds = {}

    def untallied(number: Callable[[State], int], *state: Any) -> Distribution:
        weights, total = step(number, *state)
        solver.spend(len(weights) * (8 + 12 * tallies))
        rounds[state] = [((to[0], *to[1 + tallies :]), to[1 : 1 + tallies], n) for to, n in weights.items()], total
        return Distribution({number(onward): 1 for onward, _, _ in rounds[state][0] if not onward[0]}, 1)

    labels = Graph(solver, start, untallied, names).cycles()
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

    def capped(self, full: tuple[Any, ...]) -> Capped:
        """Holds each tally at the cap, and notes by how much that lowers its mean."""
        self.solver.spend(100 * len(full))
        held = tuple([self.held(n, value) for n, value in enumerate(self.solver.made(full))])
        excesses = []
        for n, (value, kept) in enumerate(zip(full, held, strict=True)):
            if self.means and value is not kept:
                if bounds(value)[2] is None:
                    self.unknown.add(n)
                elif excess := sub(bounds(value)[2], bounds(kept)[2]):
                    excesses.append((n, excess))
        return self._held.setdefault(full, (held, excesses))

    def step(self, number: Callable[[State], int], _: int, untallied: State, tallies: State, copy: int) -> Distribution:
        outcomes, total = self.rounds[untallied]
        self.solver.spend(len(outcomes) * (12 + 4 * len(tallies)))
        moves: dict[int, Any] = {}
        for onward, added, weight in outcomes:
            full = tuple(map(add, tallies, added))
            held, excesses = self._held.get(full) or self.capped(full)
            to = number((onward[0], onward, held, copy))
            moves[to] = moves.get(to, 0) + weight
            for n, excess in excesses if not copy else ():
                to = number((onward[0], onward, held, n + 1))
                moves[to] = moves.get(to, 0) + weight * excess
        if not self.means:
            return Distribution(moves, total)
        scale = lcm(*(weight.denominator for weight in moves.values()))
        return Distribution({key: int(weight * scale) for key, weight in moves.items()}, total * scale)

    def solved(self, start: State) -> Distribution:
        ends, total = Graph(self.solver, (0, start, (0,) * len(self.directions), 0), self.step).absorbed()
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
            end = way, *final, *untallied[1:]
            weights[end] = weights.get(end, 0) + weight
        return Distribution(weights, total)
