"""What a game defines: its values, tables and procedures. Each is checked when it is first needed, and once."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from dicepress.problems import ContentError, suggest
from dicepress.resolver import limits
from dicepress.resolver.checking.expressions import TOO_DEEP, Checked, ExpressionChecker, Key
from dicepress.resolver.checking.statements import ProcedureChecker
from dicepress.resolver.runtime.tables import CellParts, Table, TableIndex
from dicepress.resolver.syntax import tree
from dicepress.resolver.syntax.notation import parse_notation
from dicepress.resolver.syntax.statements import parse_expression
from dicepress.resolver.syntax.tree import Block, Node
from dicepress.resolver.values import Fault, TableFault, Value, describe, freeze, with_yes_no, without_yes_no
from dicepress.resolver.yes_no import read_text


class Procedure(NamedTuple):
    inputs: str
    steps: str


class Scope:
    def __init__(
        self,
        values: Mapping[str, object],
        tables: Mapping[str, Table],
        procedures: Mapping[str, Procedure],
        first_release: bool = False,
        choices: Mapping[str, Iterable[object]] | None = None,
    ) -> None:
        self.tables, self.procedures, self.first_release = dict(tables), dict(procedures), first_release
        self.values = {str(name): self.admit(value) for name, value in values.items()}
        self.choices = {str(name): tuple(map(self.admit, each)) for name, each in (choices or {}).items()}
        self._checked: dict[Key, Checked | ContentError] = {}
        self._being_checked: list[Key] = []
        self._indexes: dict[str, TableIndex] = {}
        self._pieces: dict[str | CellParts, Node] = {}

    def admit(self, data: object, is_flag: bool = True) -> Value:
        """Data from outside as a value."""
        if type(data) is int:
            return data
        return without_yes_no(freeze(data)) if self.first_release else with_yes_no(freeze(data), is_flag)

    def read_text(self, text: str) -> str:
        return text if self.first_release else read_text(text)

    def table(self, name: Any) -> TableIndex:
        if not isinstance(name, str):
            raise Fault(f"A table is named by text, not by {describe(name)}.")
        if name not in self._indexes:
            if name not in self.tables:
                raise TableFault(name, f"There is no table '{name[:60]}'. {suggest(name, self.tables)}")
            self._indexes[name] = TableIndex(name, self.tables[name], self.admit)
        return self._indexes[name]

    def with_code(self) -> list[Key]:
        """Every definition that `checked` can give."""
        return [*(("procedure", name) for name in self.procedures), *(("table", name) for name in self.tables)]

    def checked(self, key: Key) -> Checked:
        """A procedure, or all that a draw on a table may roll. Raises Fault if calls go in a circle or too deep."""
        if key in self._being_checked:
            circle = [name for _, name in [*self._being_checked[self._being_checked.index(key) :], key]]
            raise Fault(f"A {key[0]} cannot lead back to itself: {' → '.join(circle)}. Use a loop in a procedure.")
        if len(self._being_checked) > limits.CALL_DEPTH:
            raise Fault(TOO_DEEP)
        if key not in self._checked:
            self._being_checked.append(key)
            try:
                self._checked[key] = self._check(*key)
            except ContentError as error:
                self._checked[key] = error
            finally:
                self._being_checked.pop()
        found = self._checked[key]
        if isinstance(found, ContentError):
            raise ContentError(*found.problems)
        return found

    def _check(self, kind: str, name: str) -> Checked:
        if kind == "procedure":
            return ProcedureChecker(self).procedure(name, *self.procedures[name])
        checker, (die, rows), steps = ExpressionChecker(self), self.tables[name], []
        with checker.problems.gathering():
            parse_notation(die or "1")
        for parts in dict.fromkeys(tuple(parts) for row in rows for parts in row.rolled.values()):
            with checker.problems.gathering():
                steps.append(tree.Evaluate(checker.expression(cell_as_text(parts))))
        return checker.finished(name, {}, Block(steps))

    def question(self, parsed: Node, names: Iterable[str] = ()) -> tuple[Node, Checked]:
        """An expression that stands alone, whose variables are `names`; and the same as a procedure."""
        # Plain arithmetic may give a fraction. Only where dice are involved is '/' open to misreading.
        checker = ExpressionChecker(self, names, may_divide=True)
        made = checker.expression(parsed)
        if made.random and any(isinstance(node, tree.Binary) and node.operator == "/" for node in made.walk()):
            checker = ExpressionChecker(self, names)
            made = checker.expression(parsed)
        return made, checker.finished("", dict.fromkeys(made.reads), Block([tree.Return(made)]))

    def reached(self, start: Checked) -> dict[Key, Checked | None]:
        """Every definition that it mentions, directly or not. Values, and tables that are only read, have no code."""
        found, waiting = dict[Key, Checked | None](), sorted(start.mentions)
        while waiting:
            if (key := waiting.pop()) not in found:
                found[key] = checked = self.checked(key) if key[0] in ("procedure", "table") else None
                waiting += sorted(checked.mentions) if checked else ()
        return found

    def notation(self, text: str) -> Node:
        if text not in self._pieces:
            try:
                # In dice notation min, max and rounding are the built-in ones, whatever procedures the game has.
                self._pieces[text], _ = Scope({}, {}, {}).question(parse_notation(text))
            except ContentError as error:
                raise Fault(error.problems[0].message) from None
        return self._pieces[text]

    def cell(self, parts: CellParts) -> Node:
        if parts not in self._pieces:
            number = None if self.first_release else self._lone_roll(parts)
            self._pieces[parts] = number or self.question(cell_as_text(parts))[0]
        return self._pieces[parts]

    def _lone_roll(self, parts: CellParts) -> Node | None:
        """The roll or draw that is all that a cell holds. A roll may have a sign, as a typed number may."""
        sign = parts[0].strip()
        if len(parts) != 3 or parts[2].strip() or sign not in ("", "+", "-", "−", "–"):
            return None
        roll, _ = self.question(parse_expression(parts[1]))
        if sign and isinstance(roll, tree.Field):  # A draw, which may well give text.
            return None
        return roll if sign in ("", "+") else tree.Negative(roll)


def cell_as_text(parts: CellParts) -> Node:
    """A cell with dice in it, parsed as text that holds each roll in its place."""
    return tree.Template(
        tree.Formatted("", parse_expression(part)) if n % 2 else tree.Constant(str(part))
        for n, part in enumerate(parts)
    )
