"""The search for the largest size at which something fits: a sheet's type, a headline, a table, a form's lines."""

from collections.abc import Iterable, Iterator
from typing import Generic, TypeVar

T = TypeVar("T")

TEXT_GROWTH = 1.8
"""Larger type takes more room both across and down, but headings and rows grow only downwards."""
_LEAST_OVERLOAD = 1.05
"""What does not fit is taken to need this much of the room, even if its load was less."""


class Fitter(Generic[T]):
    """Offers sizes to try, and learns from each trial which is worth trying next, because a trial costs a layout.

        fitter = Fitter[Pages]([9, 9.5, 10], growth=2)
        for size in fitter:
            pages = lay_out(size)
            fitter.report(pages, load=pages.height / room)

    `growth` says how the load follows the size: 1 for the width of a line, and about 2 for the height of a text.
    """

    def __init__(self, sizes: Iterable[float], growth: float) -> None:
        self._untried = sorted(sizes)
        self._growth = growth
        self._size = self.size = self._untried[-1]
        self.fits = False
        self.best: T
        """The result at the largest size that fits, or else at the smallest size."""

    def __iter__(self) -> Iterator[float]:
        while self._untried:
            yield self._size

    def report(self, result: T, load: float, fits: bool | None = None) -> None:
        """`load` is the share of the room that was needed. Give `fits` if more than that decides."""
        size, fits = self._size, load <= 1 if fits is None else fits
        if fits or not self.fits:
            self.best, self.size, self.fits = result, size, fits
        self._untried = [other for other in self._untried if (other > size if fits else other < size)]
        if self.expect(size, load if fits else max(load, _LEAST_OVERLOAD)) > 1 and self.fits:
            self._untried = []

    def expect(self, size: float, load: float) -> float:
        """Chooses the next size to try from the load at some size, and gives the load that is expected there."""
        loads = {other: load * (other / size) ** self._growth for other in self._untried}
        self._size = max((other for other in loads if loads[other] <= 1), default=min(loads, default=size))
        return float(loads.get(self._size, load))


def steps(smallest: float, largest: float, step: float) -> list[float]:
    """The sizes from the largest down to the smallest."""
    count = max(0, round((largest - smallest) / step))
    return [largest - step * number for number in range(count)] + [min(smallest, largest)]
