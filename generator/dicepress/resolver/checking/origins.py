"""Where an expression's value can come from, found by following variables, inputs and calls backwards.

The order of statements is ignored: a variable can hold whatever is assigned to it anywhere, and an input whatever any
call passes. So this may list an origin that cannot really get there, but it leaves none out.
"""

from collections.abc import Iterable, Iterator, Mapping
from fractions import Fraction
from typing import Any, NamedTuple

from dicepress.resolver.checking.scope import Scope
from dicepress.resolver.runtime.costs import is_small
from dicepress.resolver.runtime.functions import DRAWS, ON_TABLES
from dicepress.resolver.syntax import tree
from dicepress.resolver.syntax.tree import Node, Routine
from dicepress.resolver.values import Record, Value
from dicepress.resolver.yes_no import YesNo

Path = tuple[str | None, ...]
"""The part of a value that is asked about: each step is a field's name, or None for any item or field."""
Callers = dict[Routine, list[tuple[tree.ProcedureCall, Routine]]]
"""Each procedure's calls, with the procedure that each stands in."""

_LONGEST_PATH = 5
_KINDS: dict[type, frozenset[str]] = {
    **dict.fromkeys([int, bool, Fraction], frozenset(["a number"])),
    str: frozenset(["text"]),
    YesNo: frozenset(["text", "a number"]),
    tuple: frozenset(["a list"]),
    Record: frozenset(["a record"]),
    type(None): frozenset(),
}


class Origin(NamedTuple):
    value: Value
    """The very value, if `is_exact`, and otherwise just one of its kind."""
    is_exact: bool = False
    choice_of: str = ""
    """The switch or option of which this is one choice."""

    @property
    def kinds(self) -> frozenset[str]:
        """Values can be equal only if they share one of these. None has no kind: anything may be compared with it."""
        return _KINDS[type(self.value)]


ANYTHING = Origin(None)
_UNSEEN_CALLER = Origin(None)
"""Whatever may be passed, by a citation say, to a procedure that no other is known to call."""
_NUMBER, _TRUTH, SOME_TEXT, _LIST, _RECORD = Origin(0), Origin(False), Origin("text"), Origin(()), Origin(Record())
_RESULTS = {
    **dict.fromkeys(["roll", "sum", "abs", "len", "count", "index", "clamp", "isqrt", "straight"], _NUMBER),
    **dict.fromkeys(["round_up", "round_down", "round_nearest"], _NUMBER),
    **dict.fromkeys(["any", "all"], _TRUTH),
    **dict.fromkeys(["join", "capital", "lower", "plural"], SOME_TEXT),
}
_SELECTING = ("shuffle", "deal", "sorted", "reversed", "without", "cancel", "unique", "keep_highest", "keep_lowest")
"""The functions that give a list of some or all of another's items."""


class _Part(NamedTuple):
    """A part of an expression's value that is still to be followed."""

    node: Node
    path: Path
    routine: Routine
    is_operand: bool = False
    """It goes into a sum or the like on the way, so only its kind gets through."""


class Assignments(dict[Routine, dict[str, list[tuple[Node, Path]]]]):
    """For each procedure, what is assigned to each variable. What it returns is under "return"."""

    def __missing__(self, routine: Routine) -> dict[str, list[tuple[Node, Path]]]:
        found = self[routine] = {}
        for step in tree.all_statements(routine.body.children):
            if isinstance(step, tree.Assign):
                found.setdefault(step.name, []).append((step.value, ()))
            elif isinstance(step, tree.For):
                found.setdefault(step.name, []).append((step.head, (None,)))
            elif isinstance(step, tree.Return):
                found.setdefault("return", []).append((step.value, ()))
        return found


class Tracer:
    """Traces the sides of one comparison. `bound` holds the values of the question's variables."""

    def __init__(
        self,
        scope: Scope,
        assignments: Assignments,
        question: Routine | None,
        bound: Mapping[str, Value],
        callers: Callers,
        most_parts: int,
    ) -> None:
        self.scope, self.assignments, self.callers = scope, assignments, callers
        self.question, self.bound, self.most_parts = question, bound, most_parts
        self.work, self.gave_up = 0, False
        # What the tracing has gone through so far.
        self.passed_input = self.passed_uncalled = self.passed_question = False
        self.passed_binding = self.passed_part_of_binding = False

    def origins(self, node: Node, path: Path, routine: Routine) -> Iterator[Origin]:
        """The nearest first, and lazily, since the first few usually settle the matter."""
        waiting = [_Part(node, path, routine)]
        seen = set(waiting)
        for part in waiting:
            self.passed_question |= part.routine is self.question
            if len(waiting) > self.most_parts or len(part.path) > _LONGEST_PATH:
                self.gave_up = True
                yield ANYTHING
                return
            for found in self.step_back(part.node, part.path, part.routine):
                self.work += 1
                if isinstance(found, Origin):
                    # A number that is passed or cited may be another next time. One typed in the comparison stays.
                    may_vary = type(found.value) is int and not found.choice_of and type(node) is not tree.Constant
                    yield _computed_from(found) if part.is_operand or may_vary else found
                elif (earlier := found._replace(is_operand=True) if part.is_operand else found) not in seen:
                    seen.add(earlier)
                    waiting.append(earlier)

    def step_back(self, node: Node, path: Path, routine: Routine) -> Iterable[Origin | _Part]:
        def parts(nodes: Iterable[Node], path: Path = path) -> list[Origin | _Part]:
            return [_Part(each, path, routine) for each in nodes]

        match node:
            case tree.Name():
                return self.variable(node.name, path, routine)
            case tree.GameValue(name=name) if name in self.scope.choices:
                return self.choices(name, path)
            case tree.Constant():
                return _within(node.value, path)
            case tree.Field():
                return parts([node.of], (node.name, *path))
            case tree.Local():
                return parts([node.items], (None, *path))
            case tree.Index():
                return parts([node.of], (_field(node.key), *path))
            case tree.ProcedureCall():
                return self.variable("return", path, node.routine)
            case tree.FunctionCall():
                return self.function(node, path, routine)
            case tree.Logic() | tree.Conditional():
                return parts(node.children[-2:])
            case tree.RecordOf() if path:
                fields = list(zip(node.fields, node.children, strict=True))
                named = [value for field, value in fields if field and path[0] in (field, None)]
                return parts(named, path[1:]) + parts(value for field, value in fields if field is None)
            case tree.ListOf() | tree.Comprehension() if path:
                return parts(node.children if isinstance(node, tree.ListOf) else node.children[-1:], path[1:])
            case tree.Arithmetic(operator="+" | "*") | tree.Slice() if path:
                return parts(node.children)
            case tree.Arithmetic(operator="+" | "*") | tree.Slice():
                if isinstance(node, tree.Arithmetic) and node.operator == "+" and any(map(is_small, node.children)):
                    return [_NUMBER]
                return [_Part(node.children[0], (), routine, is_operand=True)]
            case tree.Template():
                return [SOME_TEXT] if path in ((), (None,)) else []
        return [] if path else [_kind_of(node)]

    def choices(self, name: str, path: Path) -> list[Origin]:
        return [it._replace(choice_of=name) for choice in self.scope.choices[name] for it in _within(choice, path)]

    def variable(self, name: str, path: Path, routine: Routine) -> Iterator[Origin | _Part]:
        if routine is self.question:
            if self.bound[name] in self.scope.choices.get(name, ()):
                yield from self.choices(name, path)
            else:
                self.passed_binding, self.passed_part_of_binding = True, self.passed_part_of_binding or bool(path)
                # The next run may bind another value, so this one stands only for its kind.
                yield from (it._replace(is_exact=False) for it in _within(self.bound[name], path))
            return
        for value, prefix in self.assignments[routine].get(name, ()):
            yield _Part(value, prefix + path, routine)
        if name in routine.inputs:
            self.passed_input = True
            for call, caller in self.callers.get(routine, ()):
                yield _Part(call.children[call.keywords.index(name)], path, caller)
            if default := routine.inputs[name]:
                yield _Part(default, path, routine)
            if routine not in self.callers:
                self.passed_uncalled = True
                yield _UNSEEN_CALLER
                # Most likely the match calls it, and passes the option of the same name.
                yield from self.choices(name, path) if name in self.scope.choices else ()

    def function(self, call: tree.FunctionCall, path: Path, routine: Routine) -> Iterable[Origin | _Part]:
        def part(node: Node, path: Path = path) -> _Part:
            return _Part(node, path, routine)

        first, *others = call.children
        match call.name:
            case name if name in _RESULTS:
                return [_RESULTS[name]]
            case "draw_different":
                return self.table(call, path[1:], routine) if path else [_LIST]
            case name if name in ON_TABLES:
                return self.table(call, path, routine)
            case name if not path and name in (*_SELECTING, "faces", "range", "sets", "zip", "enumerate"):
                return [_LIST]
            case name if name in (*_SELECTING, "quietly", "unpack"):
                return [part(first)]
            case "faces" | "range" | "sets" | "pair_off":
                return [_NUMBER if path else _RECORD]
            case "zip" | "enumerate" if len(path) > 1:
                return [*(part(it, (None, *path[2:])) for it in call.children), *[_NUMBER] * (call.name != "zip")]
            case "pick" | "min" | "max" if call.keywords.count(None) == 1:
                return [part(first, (None, *path))]
            case "min" | "max":
                return [part(it) for it, keyword in zip(call.children, call.keywords, strict=True) if not keyword]
            case "get":
                return [part(first, (_field(others[0]), *path)), *map(part, others[1:])]
            case "put":
                value, keys = others[0], [*map(_field, others[1:])]
                pairs = zip(keys, path, strict=False)
                is_hit = len(path) >= len(keys) and all(None in pair or pair[0] == pair[1] for pair in pairs)
                return [part(first), *[part(value, path[len(keys) :])] * is_hit]
        return [ANYTHING]

    def table(self, call: tree.FunctionCall, path: Path, routine: Routine) -> Iterator[Origin | _Part]:
        name = call.children[0]
        if not isinstance(name, tree.Constant) or name.value not in self.scope.tables:
            yield ANYTHING
            return
        index = self.scope.table(name.value)
        if call.name not in DRAWS:
            yield from _within(index.records, path if call.name == "rows" else (None, *path))
            return
        if path[:1] in [(), ("roll",), (None,)]:
            yield _NUMBER if path else _RECORD
        for row, record in zip(index.table.rows, index.records, strict=True) if path else ():
            for column in record if path[0] is None else record.keys() & path[:1]:
                if column not in row.rolled:
                    yield from _within(record[column], path[1:])
                elif isinstance(cell := self.scope.cell(row.rolled[column]), tree.Template):
                    yield SOME_TEXT
                else:
                    yield _Part(cell, path[1:], routine)


def _within(value: Any, path: Path, is_exact: bool = True) -> Iterator[Origin]:
    """The parts of some data that a path leads to."""
    if not path:
        is_collection = isinstance(value, (tuple, Record))
        yield (_LIST if isinstance(value, tuple) else _RECORD) if is_collection else Origin(value, is_exact)
    elif isinstance(value, Record):
        for field, part in value.items():
            yield from _within(part, path[1:], is_exact) if path[0] in (field, None) else ()
    elif path[0] is None and isinstance(value, (tuple, str)):
        for part in value if isinstance(value, tuple) else ["letter"]:
            yield from _within(part, path[1:], is_exact and isinstance(value, tuple))


def _computed_from(operand: Origin) -> Origin:
    """Some value of the same kind, as a sum, product or slice is of the kind of its first operand."""
    if operand is _UNSEEN_CALLER or operand is ANYTHING or isinstance(operand.value, YesNo):
        return ANYTHING
    return SOME_TEXT if isinstance(operand.value, str) else Origin(operand.value)


def _field(key: Node) -> str | None:
    return key.value if isinstance(key, tree.Constant) and type(key.value) is str else None


def _kind_of(node: Node) -> Origin:
    """For an expression whose kind does not depend on its parts."""
    if isinstance(node, (tree.Comparison, tree.Not)):
        return _TRUTH
    if isinstance(node, (tree.ListOf, tree.Comprehension)):
        return _LIST
    return _RECORD if isinstance(node, tree.RecordOf) else _NUMBER
