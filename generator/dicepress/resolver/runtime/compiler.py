"""Turns checked trees into Python functions.

No text of the author's becomes code: names are replaced by numbers and constants go through `repr`. The functions see
no Python built-ins. In them `c` is the Context, `f_name` is a function or operation, `v0` a variable, `k0` a constant
and `t` a value that is held for a moment.
"""

from collections.abc import Iterable
from math import floor
from typing import Any

from dicepress.resolver import limits
from dicepress.resolver.runtime import operations as ops
from dicepress.resolver.runtime.context import Code
from dicepress.resolver.runtime.costs import INLINE_DICE, cannot_outgrow, cost, is_scalar, is_small
from dicepress.resolver.runtime.errors import SOURCE_MAP, SourceMap
from dicepress.resolver.runtime.functions import FUNCTIONS, quotient
from dicepress.resolver.syntax import tree
from dicepress.resolver.syntax.dice import MATCHING
from dicepress.resolver.syntax.notation import ROUNDING
from dicepress.resolver.syntax.tree import Block, Constant, ListOf, Node, Routine, calls, is_sum, whole_constant
from dicepress.resolver.values import Record

_OPERATIONS: list[Code] = [ops.items, ops.fields, ops.unpack, ops.repeated, ops.times, ops.divide, ops.remainder]
_OPERATIONS += [ops.within, ops.sliced, ops.put, ops.written, ops.fail, ops.dice, quotient]
_GLOBALS: dict[str, Any] = {each.__name__: each for each in (type, int, len, tuple, sum, sorted, floor, Record)}
_GLOBALS |= {f"f_{name}": code for name, code in [*FUNCTIONS.items(), *((it.__name__, it) for it in _OPERATIONS)]}
_CALLED_OPERATORS = {"*": "f_times", "/": "f_divide", "%": "f_remainder"}
_IS_SHORT = " and t < 999_999_999 and t > -999_999_999"
"""Python compares numbers of this size more quickly than larger ones, and more quickly apart than in a chain."""


class Compiler:
    """Compiles a game's trees in one mode: narrated, or fast. Both roll the same dice in the same order."""

    def __init__(self, *, narrated: bool = False) -> None:
        self.narrated, self.source_map = narrated, SourceMap()
        self.mark = self.source_map.mark
        self.globals: dict[str, Any] = {**_GLOBALS, SOURCE_MAP: self.source_map, "__builtins__": {}}
        self._routines: dict[Routine, str] = {}
        self._expressions: dict[Node, Code] = {}
        self._in_comprehension_list = 0
        """Python allows no `:=` in the list that a comprehension goes through."""

    def expression(self, node: Node) -> Code:
        """A function of the context and then of each variable that the expression reads, in order of mention."""
        if node not in self._expressions:
            self._expressions[node] = self.function(dict.fromkeys(node.reads), Block([tree.Return(node)]))
        return self._expressions[node]

    def function(self, inputs: Iterable[str], body: Block) -> Code:
        shortcut = [" R = c.random"] if body.random and not self.narrated else []
        return self.define(inputs, [*shortcut, *self.paid_block(body, " ")])

    def define(self, inputs: Iterable[str], lines: list[str]) -> Code:
        source = "\n".join([f"def made({', '.join(['c', *map(self.variable, inputs)])}):", *lines])
        file = f"<procedure {len(self.source_map.sources)}>"
        self.source_map.sources[file] = source
        defined: dict[str, Code] = {}
        exec(compile(source, file, "exec"), self.globals, defined)
        return defined["made"]

    def variable(self, name: str) -> str:
        variables = self.source_map.variables
        return variables.get(name) or variables.setdefault(name, f"v{len(variables)}")

    def constant(self, value: object) -> str:
        if value is None or type(value) in (int, bool, str):
            return f"({value!r})" if type(value) is int and value < 0 else repr(value)
        self.globals[key := f"k{len(self.globals)}"] = value
        return key

    def paid_block(self, body: Block, indent: str, loop: tree.Loop | None = None) -> list[str]:
        """A procedure's body, or a round of a loop, that first pays for all its steps."""
        steps = 3 + cost(body) + (cost(loop.head) if isinstance(loop, tree.While) else 0)
        test = f"{self.mark(loop) if loop else ''}{indent}if c.steps_left < 0: c.exhausted()"
        return [f"{indent}c.steps_left -= {steps}", test, *self.block(body, indent)]

    def block(self, body: Block, indent: str) -> list[str]:
        return [line for node in body.children for line in self.statement(node, indent)] or [f"{indent}pass"]

    def statement(self, node: Node, indent: str) -> list[str]:
        start = self.mark(node) + indent
        match node:
            case tree.Assign(value=value):
                code = self.value(value)
                if is_sum(value) and cannot_outgrow(value) and not is_small(value):
                    code = self.unless_whole(code, "made")  # A decimal cannot grow here, but is slow and must pay.
                return [f"{start}{self.variable(node.name)} = {code}"]
            case tree.If():
                return self.branches(node, indent)
            case tree.Return():
                return [f"{start}return {self.value(node.value)}"]
            case tree.Say():
                if not self.narrated:
                    return []
                return [f"{start}c.say(len(c.log), len(c.events), {self.said(node.value)}, {node.is_heading})"]
            case tree.While():
                return [f"{start}while {self.test(node.head)}:", *self.paid_block(node.body, indent + " ", node)]
            case tree.For():
                head = f"{start}for {self.variable(node.name)} in f_items(c, {self.value(node.head)}):"
                return [head, *self.paid_block(node.body, indent + " ", node)]
            case tree.Emit():
                return [f"{start}c.emit({self.value(node.value)})"]
            case tree.Fail():
                return [f"{start}f_fail(c, {self.value(node.value)})"]
            case tree.Evaluate():
                return [start + self.value(node.value)]
        return [start + ("break" if isinstance(node, tree.Break) else "continue")]

    def said(self, node: Node) -> str:
        """The text of a `say` line, whose values are written in the game's language."""
        if isinstance(node, tree.Template):
            return f"''.join([{', '.join(map(self.said, node.children))}])"
        if isinstance(node, tree.Formatted):
            return f"({self.mark(node)}c.worded({self.value(node.value)}, {node.style!r}))"
        return self.value(node)

    def branches(self, node: tree.If, indent: str, word: str = "if") -> list[str]:
        """Writes `elif` where it can, since Python limits how deeply blocks may nest."""
        lines = [f"{self.mark(node)}{indent}{word} {self.test(node.head)}:", *self.block(node.then, indent + " ")]
        match node.otherwise.children:
            case []:
                return lines
            case [tree.If() as next_branch]:
                return lines + self.branches(next_branch, indent, "elif")
        return [*lines, f"{indent}else:", *self.block(node.otherwise, indent + " ")]

    def test(self, node: Node) -> str:
        """An expression of which only the truth matters."""
        return self.value(node)

    def value(self, node: Node) -> str:
        """An expression. Each operation gets brackets and a line of its own, so that an error leads back to it."""
        if isinstance(node, (tree.Name, tree.Local)):
            return self.variable(node.name)
        if isinstance(node, Constant):
            return self.constant(node.value)
        return f"({self.mark(node)}{self.operation(node)})"

    def unless_whole(self, code: str, method: str, and_short: bool = False) -> str:
        """Passes a value through a method of the context. To save time, an ordinary whole number skips the call."""
        if self._in_comprehension_list:
            return f"c.{method}({code})"
        return f"(t if type(t := {code}) is int{_IS_SHORT * and_short} else c.{method}(t))"

    def operation(self, node: Node) -> str:
        match node:
            case tree.Field() | tree.Index():
                # "0 or" keeps Python from printing warnings of its own about a look-up in a literal.
                of = f"(0 or {self.value(node.of)})" if isinstance(node.of, (Constant, ListOf)) else self.value(node.of)
                return f"{of}[{repr(node.name) if isinstance(node, tree.Field) else self.value(node.key)}]"
            case tree.Binary():
                return self.binary(node)
            case tree.Comparison():
                return self.comparison(node)
            case tree.FunctionCall():
                return self.function_call(node)
            case tree.ProcedureCall():
                return self.procedure_call(node)
            case ListOf() | tree.RecordOf():
                return self.collection(node)
            case tree.Conditional():
                return f"{self.value(node.then)} if {self.test(node.test)} else {self.value(node.otherwise)}"
            case tree.Dice():
                return self.dice(node)
            case tree.Not():
                return f"not {self.test(node.value)}"
            case tree.Negative():
                return f"-{self.value(node.value)}"
            case tree.Formatted():
                return f"f_written(c, {self.value(node.value)}, {node.style!r})"
            case tree.Template():
                return f"c.made(''.join([{self.listed(node)}]))"
            case tree.Slice():
                return f"f_sliced(c, {self.listed(node)})"
        return self.comprehension(node)

    def listed(self, node: Node) -> str:
        return ", ".join(map(self.value, node.children))

    def binary(self, node: tree.Binary) -> str:
        if node.operator in _CALLED_OPERATORS:
            return f"{_CALLED_OPERATORS[node.operator]}(c, {self.listed(node)})"
        code = f"{self.value(node.left)} {node.operator} {self.value(node.right)}"
        if isinstance(node, tree.Arithmetic) and not cannot_outgrow(node):
            return self.unless_whole(code, "made", and_short=True)
        return code

    def collection(self, node: ListOf | tree.RecordOf) -> str:
        parts, new = [self.value(child) for child in node.children], node.children
        if isinstance(node, ListOf):
            code = f"({''.join(part + ', ' for part in parts)})"
        else:
            pairs = zip(node.fields, parts, strict=True)
            entries = [f"**{self.spread(part)}" if field is None else f"{field!r}: {part}" for field, part in pairs]
            code = self.record(", ".join(entries))
            # In `{**player, hp: 0}` the player is within the limits already.
            new = new[1:] if node.fields[:1] == (None,) else new
        flat = all(is_scalar(part) or (calls(part, "min", "max") and is_small(part.children[0])) for part in new)
        return code if flat else self.measured(code, "listed")

    def record(self, entries: str) -> str:
        return f"Record({{{entries}}})"

    def spread(self, code: str) -> str:
        return f"f_fields(c, {code})"

    def measured(self, code: str, method: str) -> str:
        """A new list or record, passed through the method of the context that limits its size."""
        return f"c.{method}({code})"

    def comparison(self, node: tree.Comparison) -> str:
        operands, parts = node.children, [self.value(child) for child in node.children]
        if node.is_membership:
            among = operands[1]
            if isinstance(among, ListOf) and all(isinstance(it, Constant) and is_scalar(it) for it in among.children):
                return f" {node.operators[0]} ".join(parts)
            return f"{node.operators[0].removesuffix('in')}f_within(c, {parts[0]}, {parts[1]})"
        code = ""
        for n, operator in enumerate(node.operators):
            quick = is_scalar(operands[n + 1]) or is_scalar(operands[n])
            code += f"{parts[n] if quick else self.unless_whole(parts[n], 'scanned')} {operator} "
        return code + parts[-1]

    def procedure_call(self, node: tree.ProcedureCall) -> str:
        routine, parts = node.routine, [self.value(child) for child in node.children]
        if routine not in self._routines:
            self._routines[routine] = self.constant(self.function(routine.inputs, self.body_of(routine)))
        if node.keywords != tuple(routine.inputs):
            parts = [f"{self.variable(keyword)}={part}" for keyword, part in zip(node.keywords, parts, strict=True)]
        return f"{self._routines[routine]}({', '.join(['c', *parts])})"

    def body_of(self, routine: Routine) -> Block:
        return routine.body

    def function_call(self, node: tree.FunctionCall) -> str:
        name, first = node.name, node.children[0]
        if name in ROUNDING and isinstance(first, tree.Arithmetic) and first.operator == "/":
            return f"f_quotient(c, {self.listed(first)}, {name!r})"
        parts = [self.value(child) for child in node.children]
        if name in ("min", "max") and node.keywords == (None, None) and not self._in_comprehension_list:
            # `max(0, x)` is common enough to spare it the call.
            beats = "<" if name == "min" else ">"
            if whole_constant(first) is not None:
                return f"t if (t := {parts[1]}) {beats} {parts[0]} else {parts[0]}"
            if whole_constant(node.children[1]) is not None:
                return f"{parts[1]} if {parts[1]} {beats} (t := {parts[0]}) else t"
        if name == "quietly":
            return f"c.quietly(len(c.log), {parts[0]})" if self.narrated else parts[0]
        named = [f"{keyword}={part}" if keyword else part for keyword, part in zip(node.keywords, parts, strict=True)]
        return f"f_{name}(c, {', '.join(named)})"

    def dice(self, node: tree.Dice) -> str:
        """Fast code rolls a few plain dice itself, drawing just as `Context.faces` does."""
        style, count, sides = node.style, whole_constant(node.count) or 0, whole_constant(node.sides) or 0
        few = 0 < count <= INLINE_DICE and 1 < sides <= limits.SIDES
        if self.narrated or not few or style.kind != "plain" or style.rule in MATCHING:
            return f"f_dice(c, {self.constant(style)}, {self.listed(node)})"
        if style.rule == "!":
            return f"c.exploded({count}, {sides})"
        faces = [f"floor(R() * {sides}.0)"] * count  # Each is one less than the face, so the count is added after.
        if not style.rule:
            return f"{' + '.join(faces)} + {count}"
        kept, highest = style.kept(count)
        return f"sum(sorted([{', '.join(faces)}])[{f'{count - kept}:' if highest else f':{kept}'}]) + {kept}"

    def comprehension(self, node: Node) -> str:
        clauses = []
        for clause in node.children[:-1]:
            match clause:
                case tree.IfClause():
                    clauses.append(f"if {self.test(clause.value)}")
                case tree.ForClause(target=target, items=items):
                    self._in_comprehension_list += 1
                    if isinstance(items, ListOf) and len(items.children) == 1:
                        among = f"[{self.listed(items)}]"
                    else:
                        among = f"f_repeated(c, {self.value(items)}, {cost(node) - cost(items) - 10})"
                    self._in_comprehension_list -= 1
                    clauses.append(f"for {self.value(target)} in {among}")
        return self.measured(f"tuple([{self.value(node.children[-1])} {' '.join(clauses)}])", "made")
