"""Where a game writes each text, which shows whether its author mixes that text with other kinds of value."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cached_property

from dicepress.resolver.checking.expressions import Checked
from dicepress.resolver.checking.scope import Scope
from dicepress.resolver.syntax import tree
from dicepress.resolver.values import Record, Value


class TextsInData:
    """The texts in a game's values, choices and tables."""

    def __init__(self, scope: Scope) -> None:
        self.all: set[str] = set()
        self.mixed: set[str] = set()
        """Those that share a list or a column with another kind of value."""
        for value in scope.values.values():
            self._add([value])
        for group in [*scope.choices.values(), *(scope.table(name).records for name in scope.tables)]:
            self._add(group)

    def _add(self, group: Sequence[Value]) -> None:
        texts = [item for item in group if isinstance(item, str)]
        self.all.update(texts)
        self.mixed.update(texts if len(texts) < len(group) else ())
        records = [item for item in group if isinstance(item, Record)]
        for field in {field for record in records for field in record}:
            self._add([record[field] for record in records if field in record])
        # A record by itself may be a small table, such as {sword: 4, fists: "—"}.
        for inner in [*group, tuple(records[0].values())] if len(records) == 1 else group:
            if isinstance(inner, tuple):
                self._add(inner)


class TextsInCode:
    """The texts that some procedures write in quotes."""

    def __init__(self, procedures: Iterable[Checked]) -> None:
        self._procedures = list(procedures)

    @cached_property
    def compared(self) -> Counter[str]:
        comparisons = (it for each in self._procedures for it in each.comparisons if isinstance(it, tree.Comparison))
        return Counter(text for comparison in comparisons for text in texts_compared(comparison))

    @cached_property
    def given(self) -> Counter[str]:
        """Those that are passed, assigned or returned, and not just compared with."""
        return Counter(text for each in self._procedures for text in each.texts) - self.compared


def texts_compared(comparison: tree.Comparison) -> list[str]:
    sides = (it for side in comparison.children for it in (side.children if isinstance(side, tree.ListOf) else [side]))
    return [side.value for side in sides if type(side) is tree.Constant and isinstance(side.value, str)]
