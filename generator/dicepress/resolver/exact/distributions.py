"""Distributions as whole-number weights, and the arithmetic of independent rolls."""

from collections import Counter
from collections.abc import Callable, Iterable
from fractions import Fraction
from itertools import chain, product, repeat
from math import comb, gcd, inf, isqrt, lcm, prod
from operator import add, mul
from struct import iter_unpack
from typing import Any, NamedTuple

from dicepress.resolver import limits
from dicepress.resolver.exact.unbounded import NUMBERS, Unbounded, bounds
from dicepress.resolver.runtime.context import Context


class Distribution(NamedTuple):
    weights: dict[Any, int]
    total: int
    """What the weights are out of. If they add up to less, the rest is the share that never ends."""


class Numbering(dict[Any, int]):
    """Numbers each key as it is first looked up. A number is much quicker to look up in turn than a tuple is."""

    def __init__(self) -> None:
        self.in_order: list[Any] = []

    def __missing__(self, key: Any) -> int:
        self[key] = number = len(self)
        self.in_order.append(key)
        return number


def certain(value: Any) -> Distribution:
    return Distribution({value: 1}, 1)


def reduced(context: Context, weights: dict[Any, int], total: int) -> Distribution:
    """The same odds in smaller whole numbers, unless they are small already. The weights are changed in place."""
    if total > 1 << 100:
        bits = total.bit_length()
        context.spend(price(bits, bits) * 2 + price(bits, bits >> 3) * len(weights))
    if total > 10_000 and (common := gcd(total, *weights.values())) > 1:
        total //= common
        for value, weight in weights.items():
            weights[value] = weight // common
    return tuple.__new__(Distribution, (weights, total))  # Twice as quick as calling the class.


def price(bits: int, other_bits: int) -> int:
    """The steps that multiplying two weights takes, beyond those of small numbers."""
    return (bits + 60) * (other_bits + 150) // 40_000


def afford(context: Context, outcomes: int, steps: int) -> None:
    """Refuses more outcomes than may be held at once, and pays `steps` for each in advance."""
    if outcomes > limits.STATES:
        context.exhausted()
    context.spend(outcomes * steps)


def evenly(values: Iterable[Any]) -> Distribution:
    weights = Counter(values)
    return Distribution(dict(weights), weights.total())


def mixed(context: Context, parts: list[tuple[int, Distribution]], total: int) -> Distribution:
    """Each distribution, in proportion to its weight out of the total."""
    scale = lcm(*(distribution.total for _, distribution in parts))
    weights: dict[Any, int] = {}
    for share, distribution in parts:
        context.spend(10 + len(distribution.weights) * (5 + price(scale.bit_length(), total.bit_length())))
        share *= scale // distribution.total
        for value, weight in distribution.weights.items():
            weights[value] = weights.get(value, 0) + share * weight
        afford(context, len(weights), 0)
    return Distribution(weights, total * scale)


def paired(
    context: Context, first: Distribution, second: Distribution, combine: Callable[[Any, Any], Any]
) -> Distribution:
    """Combines each outcome of one with each outcome of the other."""
    each = 12 + price(first.total.bit_length(), second.total.bit_length())
    context.spend(len(first.weights) * len(second.weights) * each)
    weights: dict[Any, int] = {}
    for a, share in first.weights.items():
        for b, weight in second.weights.items():
            value = combine(a, b)
            weights[value] = weights.get(value, 0) + share * weight
        afford(context, len(weights), 0)
    return Distribution(weights, first.total * second.total)


def summed(context: Context, first: Distribution, second: Distribution, subtract: bool = False) -> Distribution:
    """The sum or difference of two independent results, of whatever kind."""
    kinds = {*map(type, first.weights), *map(type, second.weights)}
    if not all(issubclass(kind, NUMBERS) for kind in kinds):
        return paired(context, first, second, lambda a, b: context.made(a - b if subtract else a + b))
    if subtract:
        second = Distribution({-value: weight for value, weight in _numbers(second).items()}, second.total)
    if Unbounded in kinds:
        return _sum_with_unbounded(context, first, second)
    if Fraction in kinds or len(first.weights) * len(second.weights) < 40:
        return paired(context, first, second, lambda a, b: context.made(a + b))
    return _convolved(context, Distribution(_numbers(first), first.total), Distribution(_numbers(second), second.total))


def _numbers(distribution: Distribution) -> dict[Any, int]:
    """The weights with True counted as 1."""
    if {*map(type, distribution.weights)} == {int}:
        return distribution.weights
    weights: dict[Any, int] = {}
    for value, weight in distribution.weights.items():
        weights[value + 0] = weights.get(value + 0, 0) + weight
    return weights


def _convolved(context: Context, first: Distribution, second: Distribution) -> Distribution:
    """Lays each distribution out as the digits of one huge number: multiplying the two then adds the rolls."""
    lows = min(first.weights), min(second.weights)
    spans = max(first.weights) - lows[0] + 1, max(second.weights) - lows[1] + 1
    if sum(spans) > len(first.weights) * len(second.weights):
        return paired(context, first, second, add)
    total = first.total * second.total
    width = total.bit_length() // 8 + 1
    short, long = sorted(span * width for span in spans)
    afford(context, sum(spans), 8)
    context.spend(long * isqrt(short) // 25)
    packed = 1
    for distribution, low, span in zip((first, second), lows, spans, strict=True):
        dense = map(distribution.weights.get, range(low, low + span), repeat(0))
        packed *= int.from_bytes(b"".join(map(int.to_bytes, dense, repeat(width))))
    weights = map(int.from_bytes, chain(*iter_unpack(f"{width}s", packed.to_bytes((sum(spans) - 1) * width))))
    return Distribution({value: weight for value, weight in enumerate(weights, sum(lows)) if weight}, total)


def _sum_with_unbounded(context: Context, first: Distribution, second: Distribution) -> Distribution:
    (a, open_a), (b, open_b) = _split(first), _split(second)
    weights = dict(summed(context, a, b).weights) if a.weights and b.weights else {}
    # An Unbounded plus anything is an Unbounded, so each one needs only the other side's range and mean.
    for these, those in ((open_a, [*_as_one(context, b), *open_b]), (open_b, _as_one(context, a))):
        context.spend(200 * len(these) * len(those))
        for (x, share), (y, weight) in product(these, those):
            weights[x + y] = weights.get(x + y, 0) + share * weight
    # Those that are open at the same ends are merged, or their number would grow with every sum.
    finite, ends = _split(Distribution(weights, first.total * second.total))
    sides: dict[tuple[bool, bool], dict[Any, int]] = {}
    for value, weight in ends:
        sides.setdefault((value.low == -inf, value.high == inf), {})[value] = weight
    for side in sides.values():
        finite.weights.update(_as_one(context, Distribution(side, 0)))
    return finite


def _split(distribution: Distribution) -> tuple[Distribution, list[tuple[Any, int]]]:
    """The ordinary numbers, and the Unbounded ones with their weights."""
    finite = {value: weight for value, weight in distribution.weights.items() if type(value) is not Unbounded}
    unbounded = [pair for pair in distribution.weights.items() if type(pair[0]) is Unbounded]
    return Distribution(finite, distribution.total), unbounded


def _as_one(context: Context, distribution: Distribution) -> list[tuple[Any, int]]:
    """All the outcomes as one Unbounded, with its weight."""
    if not distribution.weights:
        return []
    lows, highs, means = zip(*map(bounds, distribution.weights), strict=True)
    weight = sum(distribution.weights.values())
    context.spend(100 + len(lows) * 6 + price(weight.bit_length(), weight.bit_length()))
    mean = None if None in means else Fraction(sum(map(mul, means, distribution.weights.values())), weight)
    return [(Unbounded(min(lows), max(highs), mean), weight)]


def summed_in_columns(context: Context, first: Distribution, second: Distribution) -> Distribution:
    """Adds two independent tuples of numbers, position by position."""
    columns = [list(zip(*distribution.weights, strict=True)) for distribution in (first, second)]
    whole = all(type(n) is int for side in columns for column in side for n in column)
    if not (whole and columns[0] and columns[1]):
        return paired(context, first, second, lambda a, b: context.made(tuple(map(add, a, b))))
    # Each tuple becomes one number, with room in each position for the sum.
    lows = [min(a) + min(b) for a, b in zip(*columns, strict=True)]
    spans = [max(a) + max(b) + 1 - low for a, b, low in zip(*columns, lows, strict=True)]
    units = [prod(spans[:n]) for n in range(len(spans))]
    context.spend((len(first.weights) + len(second.weights)) * 8 * len(spans))
    a, b = (Distribution({sum(map(mul, key, units)): w for key, w in ways.items()}, of) for ways, of in (first, second))
    weights, total = _convolved(context, a, b)
    context.spend(len(weights) * 10 * len(spans))
    base, layout = sum(map(mul, lows, units)), list(zip(lows, spans, units, strict=True))
    places = [[(n - base) // unit % span + low for n in weights] for low, span, unit in layout]
    return Distribution(dict(zip(zip(*places, strict=True), weights.values(), strict=True)), total)


def plain_total(context: Context, count: int, sides: int, lowest: int) -> Distribution:
    """Uses the recurrence that the coefficients of (1 + x + … + x^(sides-1))^count obey."""
    span = count * (sides - 1)
    afford(context, span + 1, 8 + price(count * sides.bit_length(), 300))
    ways = [1]
    for k in range(1, span // 2 + 1):
        step = (count + k - 1) * ways[k - 1]
        if k >= sides:
            step += (k - sides - count * sides) * ways[k - sides]
        if k > sides:
            step += (span - k + sides + 1) * ways[k - sides - 1]
        ways.append(step // k)
    ways += ways[: (span + 1) // 2][::-1]
    return Distribution(dict(enumerate(ways, count * lowest)), sides**count)


def kept_total(context: Context, count: int, faces: range, kept: int) -> Distribution:
    """The total of the first `kept` dice, taking the faces in the order given."""
    afford(context, len(faces), 1)
    weights: dict[int, int] = {}
    placed = {(0, 0): 1}  # For each number of dice kept so far, and their total, the ways to get there.
    bits = count * len(faces).bit_length()
    for position, face in enumerate(faces):
        later, following = len(faces) - position - 1, dict[tuple[int, int], int]()
        context.spend(steps := len(placed) * (kept + 1) * (14 + price(bits, bits)))
        if steps * later > context.steps_left:  # No face is cheaper than the one before.
            context.exhausted()
        for (dice, total), ways in placed.items():
            left = count - dice
            complete = (later + 1) ** left  # Becomes the ways in which this face fills all the places that are left.
            for showing in range(kept - dice):
                choices = comb(left, showing)
                complete -= choices * later ** (left - showing)
                key = dice + showing, total + showing * face
                following[key] = following.get(key, 0) + ways * choices
            if complete:
                value = total + (kept - dice) * face
                weights[value] = weights.get(value, 0) + ways * complete
        placed = following
        afford(context, len(placed), 0)
    return Distribution(weights, len(faces) ** count)
