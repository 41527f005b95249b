"""Numbers that have passed the cap, such as "40 or more". They answer only what is certain."""

from collections import deque
from collections.abc import Callable
from fractions import Fraction
from math import ceil, floor, inf
from typing import Any, NoReturn
from weakref import WeakValueDictionary

from dicepress.resolver import limits
from dicepress.resolver.values import Record


class Undecided(Exception):
    """The answer depends on where an Unbounded lies. A cap higher by `short` may settle it, unless that is inf."""

    def __init__(self, short: Any = 0) -> None:
        self.short = short


class Unbounded:
    """Some number from `low` to `high`.

    Nothing ever branches on where in that range it lies, so its `mean` stays true on every path. There is one object
    for each range and mean: dicts then merge states by identity, and `==` is left to mean what it does in a procedure.
    """

    __slots__ = ("__weakref__", "high", "low", "mean")
    low: Any
    high: Any
    mean: Any
    __hash__ = object.__hash__

    def __new__(cls, low: Any, high: Any, mean: Any) -> "Unbounded":
        made = _MADE.get((low, high, mean))
        if made is None:
            if inf > abs(low) > limits.BIGGEST or inf > abs(high) > limits.BIGGEST:
                raise Undecided(inf)
            made = _MADE[low, high, mean] = object.__new__(cls)
            made.low, made.high, made.mean = low, high, mean
            _RECENT.append(made)
        return made

    def __add__(self, other: Any) -> Any:
        if not isinstance(other, NUMBERS):
            return NotImplemented
        low, high, mean = bounds(other)
        mean = None if mean is None or self.mean is None else self.mean + mean
        return Unbounded(self.low + low, self.high + high, mean)

    def __mul__(self, other: Any) -> Any:
        if type(other) is Unbounded:
            raise Undecided(inf)
        if not other:
            return 0
        low, high = sorted((self.low * other, self.high * other))
        return Unbounded(low, high, self.mean and self.mean * other)

    __radd__, __rmul__ = __add__, __mul__

    def __neg__(self) -> "Unbounded":
        return Unbounded(-self.high, -self.low, self.mean and -self.mean)

    def __sub__(self, other: Any) -> Any:
        return self + -other if isinstance(other, NUMBERS) else NotImplemented

    def __rsub__(self, other: Any) -> Any:
        return (-self).__add__(other)

    def __abs__(self) -> "Unbounded":
        return self if self.low >= 0 else -self if self.high <= 0 else Unbounded(0, inf, None)

    def _rounded(self, rule: Callable[[Any], int]) -> "Unbounded":
        low, high = (end if abs(end) == inf else rule(end) for end in (self.low, self.high))
        return Unbounded(low, high, None)

    def __floor__(self) -> "Unbounded":
        return self._rounded(floor)

    def __ceil__(self) -> "Unbounded":
        return self._rounded(ceil)

    def __floordiv__(self, other: Any) -> Any:
        return floor(self * (Fraction(1) / other))

    def __lt__(self, other: Any) -> Any:
        return _is_less(self, other) if isinstance(other, _COMPARABLE) else NotImplemented

    def __gt__(self, other: Any) -> Any:
        return _is_less(other, self) if isinstance(other, _COMPARABLE) else NotImplemented

    def __le__(self, other: Any) -> bool:
        return not self > other

    def __ge__(self, other: Any) -> bool:
        return not self < other

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, NUMBERS):
            return NotImplemented
        low, high, _ = bounds(other)
        if self.high < low or self.low > high:
            return False
        raise Undecided(min(high - self.low, self.high - low))

    def __bool__(self) -> bool:
        return self != 0

    def _unknown(self, *_: object) -> NoReturn:
        raise Undecided

    __index__ = __format__ = __mod__ = __rmod__ = __rfloordiv__ = __rtruediv__ = _unknown


_MADE: "WeakValueDictionary[tuple[Any, ...], Unbounded]" = WeakValueDictionary()
_RECENT = deque[Unbounded](maxlen=1000)
"""Keeps the latest alive, since the same few are needed again and again and are slow to make."""
NUMBERS = (int, Unbounded, Fraction)
_COMPARABLE = (*NUMBERS, float)


def bounds(number: Any) -> tuple[Any, Any, Any]:
    """The lowest that any number may be, the highest, and its mean."""
    return (number.low, number.high, number.mean) if type(number) is Unbounded else (number, number, number)


def _is_less(first: Any, second: Any) -> bool:
    (low, high, _), (other_low, other_high, _) = bounds(first), bounds(second)
    if high < other_low or low >= other_high:
        return bool(high < other_low)
    raise Undecided(min(other_high - low, high - other_low))


def holds_unbounded(value: Any) -> bool:
    if type(value) is tuple or type(value) is Record:
        parts = value.values() if isinstance(value, Record) else value
        for part in parts:
            if type(part) is not int and holds_unbounded(part):
                return True
    return type(value) is Unbounded


def extreme(usual: Callable[..., Any], choose: Callable[..., Any]) -> Callable[..., Any]:
    """The language's min or max, able to give a range when it cannot tell which number wins."""

    def function(context: Any, *values: Any, by: Any = None) -> Any:
        try:
            return usual(context, *values, by=by)
        except Undecided:
            among = values[0] if len(values) == 1 else values
            if by is not None or not all(isinstance(value, NUMBERS) for value in among):
                raise
            lows, highs, _ = zip(*map(bounds, among), strict=True)
            low, high = choose(lows), choose(highs)
            if low == high:
                return low
            if -inf < low and high < inf:
                raise Undecided(high - low) from None
            return Unbounded(low, high, None)

    return function
