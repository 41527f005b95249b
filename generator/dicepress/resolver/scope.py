"""What a game defines: its values, tables and procedures."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple

from dicepress.problems import ContentError, suggest
from dicepress.resolver.checker import Checked, Checker, joined
from dicepress.resolver.notation import parse_notation
from dicepress.resolver.parser import parse_expression
from dicepress.resolver.tables import Index, Table
from dicepress.resolver.tree import Node
from dicepress.resolver.values import Fault, Value, describe, freeze, with_yes_no, without_yes_no
from dicepress.resolver.yes_no import read_text


class Procedure(NamedTuple):
    inputs: str
    steps: str


class Scope:
    """Each definition is checked when it is first needed, and once."""

    def __init__(
        self,
        values: Mapping[str, object],
        tables: Mapping[str, Table],
        procedures: Mapping[str, Procedure],
        first_release: bool = False,
    ) -> None:
        self.tables, self.procedures, self.first_release = tables, procedures, first_release
        self.text: Callable[[str], str] = str if first_release else read_text
        self.values = {str(name): self.admit(value) for name, value in values.items()}
        self._checked: dict[tuple[str, str], Checked | ContentError] = {}
        self.steps = 0
        """The work of every run and question so far, counted alike on every machine."""
        self._indexes: dict[str, Index] = {}
        self._cells: dict[tuple[str, ...], Node] = {}

    def admit(self, data: object) -> Value:
        """Data from outside as a value."""
        return without_yes_no(freeze(data)) if self.first_release else with_yes_no(freeze(data))

    def index(self, table: Any) -> Index:
        if not isinstance(table, str):
            raise Fault(f"A table is named by text, not by {describe(table)}.")
        if table not in self._indexes:
            if table not in self.tables:
                raise Fault(f"There is no table '{table[:60]}'. {suggest(table, self.tables)}")
            self._indexes[table] = Index(table, self.tables[table], self.first_release)
        return self._indexes[table]

    def checked(self, kind: str, called: str, path: tuple[tuple[str, str], ...] = ()) -> Checked:
        """A "procedure", or all that a draw on a "table" may roll. `path` is what is waiting for it."""
        key = kind, called
        if key not in self._checked:
            checker = Checker(self, (*path, key))
            try:
                self._checked[key] = checker.table(called) if kind == "table" else checker.procedure(called)
            except ContentError as error:
                self._checked[key] = error
        found = self._checked[key]
        if isinstance(found, ContentError):
            raise ContentError(*found.problems)
        return found

    def expression(self, tree: Node, names: Iterable[str] = ()) -> Node:
        checker = Checker(self, (), names)
        # Plain arithmetic may give a fraction. Only where dice are involved is '/' open to misreading.
        checker.rounded = True
        made = checker.expression(tree)
        if made.random:
            checker = Checker(self, (), names)
            made = checker.expression(tree)
        checker.problems.stop_if_any()
        return made

    def notation(self, text: str) -> Node:
        """Dice held as text. Its min, max and rounding are the built-in ones, whatever the game defines."""
        return Scope({}, {}, {}).expression(parse_notation(text))

    def cell(self, parts: tuple[str, ...]) -> Node:
        if parts not in self._cells:
            self._cells[parts] = self.expression((not self.first_release and _alone(parts)) or joined(parts))
        return self._cells[parts]


def _alone(parts: tuple[str, ...]) -> Node | None:
    """The roll or draw that is all that a cell holds. Dice may have a sign, as a typed number may."""
    if len(parts) != 3 or parts[2].strip():
        return None
    sign, roll = parts[0].strip(), parse_expression(parts[1])
    if not sign or (sign == "+" and roll.random):
        return roll
    return Node("neg", None, [roll], roll.at) if sign in ("-", "−", "–") and roll.random else None
