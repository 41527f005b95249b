"""Tables as procedures see them."""

from bisect import bisect_right
from collections.abc import Callable, Mapping
from functools import cached_property
from math import inf
from types import MappingProxyType
from typing import Any, NamedTuple

from dicepress.problems import suggest
from dicepress.resolver.values import Fault, Record, TableFault, Value, describe, show
from dicepress.resolver.yes_no import YesNo, holds_other_words, read_text

CellParts = tuple[str, ...]


class Row(NamedTuple):
    low: int | None
    high: int | None
    """None is an open end. A row with two open ends and a text key is found by that name."""
    key: Value
    cells: Mapping[str, Value]
    rolled: Mapping[str, CellParts] = MappingProxyType({})
    """The parts of each cell that has dice in it: text, expression, text and so on."""

    def cells_to_roll(self) -> list[tuple[CellParts, list[str]]]:
        """Each cell to roll, with its columns. Columns that hold the very same tuple are names for one cell."""
        columns: dict[int, list[str]] = {}
        for column, parts in self.rolled.items():
            columns.setdefault(id(parts), []).append(column)
        return [(self.rolled[names[0]], names) for names in columns.values()]

    def __reduce__(self) -> tuple[Any, ...]:
        return Row, (self.low, self.high, self.key, dict(self.cells), dict(self.rolled))


class Table(NamedTuple):
    die: str | None
    rows: tuple[Row, ...]


class TableIndex:
    """A table made ready for quick look-ups. `admit` makes a value of a cell, told if its column holds flags."""

    def __init__(self, name: str, table: Table, admit: Callable[[object, bool], Value]) -> None:
        self.name, self.table = name, table
        rows = [{"key": row.key, **row.cells} for row in table.rows]
        columns = {column for row in rows for column in row}
        flags = {column: not holds_other_words(row.get(column) for row in rows) for column in columns}
        self.records = tuple(
            Record({str(column): admit(cell, flags[column]) for column, cell in row.items()}) for row in rows
        )
        self._named: dict[str, int] = {}
        self._ranges: list[tuple[float, float, int]] = []
        for position, (low, high, key, *_) in enumerate(table.rows):
            if isinstance(key, str):
                self._named.setdefault(key, position)
            if (low, high) != (None, None) or not isinstance(key, str):
                self._ranges.append((-inf if low is None else low, inf if high is None else high, position))
        self._ranges.sort()
        self._lows = [low for low, _, _ in self._ranges]

    def position(self, key: Any) -> int:
        """Which row a number or a name finds."""
        if key is None or isinstance(key, (tuple, dict)):
            raise Fault(f"A row of '{self.name}' is found by a number or a name, not by {describe(key)}.")
        if type(key) is YesNo and key not in self._named:
            # The row for `no` may be headed No, off or 0.
            same = [at for name, at in self._named.items() if read_text(name) == key]
            if same or self._ranges:
                return same[0] if same else self.position(int(key.meaning))
        if isinstance(key, str) or not self._ranges:
            if (word := show(key)) in self._named:
                return self._named[word]
            advice = suggest(word, self._named) if self._named else "Its rows are found by number."
            raise self._lacks(f"row '{word[:60]}'. {advice}")
        _, high, position = self._ranges[after - 1] if (after := bisect_right(self._lows, key)) else (0, -inf, 0)
        if key > high:
            advice = "Add a row, leave an end row open, or hold the number in range with clamp(…)."
            raise self._lacks(f"row for {show(key)}. {advice}")
        return position

    @cached_property
    def _wordings(self) -> list[tuple[Value, ...]]:
        return [tuple(row.cells.values()) for row in self.table.rows]

    def wording(self, drawn: Record) -> object:
        """What a drawn row says before its dice are rolled. Rows that say the same count as one thing."""
        return self._wordings[self.position(drawn["roll"])]

    def require_different(self, count: int) -> None:
        if not 0 <= count <= (most := len(set(self._wordings))):
            raise self._lacks(f"{count} different rows to draw. Ask for 0 to {most}, or add rows.")

    def die(self) -> str:
        if self.table.die is None:
            raise self._lacks("die to draw with. Give it one, or use lookup(…).")
        return str(self.table.die)

    def _lacks(self, what: str) -> Fault:
        return TableFault(self.name, f"The table '{self.name}' has no {what}")
