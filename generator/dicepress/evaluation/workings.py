"""What a game has worked out: kept in the cache, and counted against the limits on work."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from fractions import Fraction
from typing import Any, TypeVar, cast

import msgspec

from dicepress.cache import Cache, code_version, digest
from dicepress.problems import ContentError, mistake
from dicepress.resolver import Record, YesNo

T = TypeVar("T")

# In the resolver's steps. One simulated figure takes up to 100 million.
TABLE_STEPS = 2_500_000_000
GAME_STEPS = 6_000_000_000
PROJECT_STEPS = 30_000_000_000


class Pending(Exception):
    """A figure is not in the cache, and the caller would rather not wait for it."""


class Bill:
    """The steps that some figures take. Each figure counts once, and the same whether or not it was in the cache."""

    def __init__(self) -> None:
        self.figures: dict[str, int] = {}
        self.steps = 0

    def add(self, figure: str, steps: int) -> None:
        if figure not in self.figures:
            self.figures[figure] = steps
            self.steps += steps


class _Entry(msgspec.Struct, array_like=True):
    value: Any
    figures: dict[str, int]


def result_key(*inputs: object) -> str:
    """The cache key of something worked out from these plain values."""
    return digest(code_version(), *inputs)


class Workings:
    """Shared by all the evaluators of one game."""

    def __init__(self, cache: Cache) -> None:
        self.cache = cache
        self.draft = False
        """It takes results from before an edit on trust, so nothing that it works out is kept."""
        self.waits = True
        """Slow odds may be worked out just now. If not, they raise Pending."""
        self.waits_for_odds = False
        """Even then, only simulated matches do."""
        self.total = Bill()
        self._bills = [self.total]
        self.refusal: ContentError | None = None

    def recall(self, key: str, work_out: Callable[[], T]) -> T:
        """What `work_out` gives, which must be a value of the procedure language. Tuples come back as plain ones."""
        entry = self.cache.get(key, _Entry)
        if entry is None:
            with self.billing() as bill:
                value = work_out()
            if not self.draft:
                self.cache.put(key, _Entry(stored(value), bill.figures))
            return value
        for figure, steps in entry.figures.items():
            self.charge(figure, steps)
        return cast(T, _restored(entry.value))

    def charge(self, figure: str, steps: int) -> None:
        for bill in self._bills:
            bill.add(figure, steps)

    @contextmanager
    def billing(self, apart: bool = False) -> Iterator[Bill]:
        """Counts the work done inside. If `apart`, it counts nowhere else."""
        outer, bill = self._bills, Bill()
        self._bills = [bill] if apart else [*outer, bill]
        try:
            yield bill
        finally:
            self._bills = outer

    @contextmanager
    def with_own_budget(self) -> Iterator[None]:
        """For work that the user asks for any number of times, such as a handout. Each time gets a game's budget."""
        outer = self.total, self.refusal
        with self.billing(apart=True) as self.total:
            self.refusal = None
            try:
                yield
            finally:
                self.total, self.refusal = outer

    def stop_if_over_budget(self, where: str) -> None:
        """Only the first figure that goes over is blamed."""
        if self.total.steps > GAME_STEPS:
            self.refusal = self.refusal or mistake(
                where,
                "with this, the game's odds and balances are more work than Dicepress does for one game. "
                "Print fewer figures that must be simulated, or lower the balances' 'count'.",
            )
            raise ContentError(*self.refusal.problems)


def stored(value: object) -> object:
    """A value as plain data that keeps apart everything that procedures can tell apart."""
    if isinstance(value, YesNo):
        return ["yes_no", str.__str__(value), value.is_flag]
    if isinstance(value, str):
        return str(value)
    if isinstance(value, tuple):
        return ["list", *map(stored, value)]
    if isinstance(value, Record):
        return ["record", *(stored(part) for pair in value.items() for part in pair)]
    if isinstance(value, Fraction) or (isinstance(value, int) and value.bit_length() > 62):
        return ["fraction", hex(value.numerator), hex(value.denominator)]
    return value


def _restored(data: Any) -> object:
    if not isinstance(data, list):
        return data
    kind, *parts = data
    if kind == "yes_no":
        return YesNo(*parts)
    if kind == "fraction":
        number = Fraction(int(parts[0], 16), int(parts[1], 16))
        return number.numerator if number.denominator == 1 else number
    items: Any = tuple(map(_restored, parts))
    return items if kind == "list" else Record(zip(items[::2], items[1::2], strict=True))
