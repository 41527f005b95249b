"""Turns checked procedures into Python functions.

No text of the author's becomes code: names are replaced by numbers and constants go through `repr`. The functions see
no Python built-ins. A comment `#n` ends the line before each part that can go wrong, and leads an error back to node n.
"""

from collections.abc import Callable, Iterable
from math import floor
from typing import Any

from dicepress.resolver import library, limits  # noqa: F401  (importing the library registers its functions)
from dicepress.resolver.dice import MATCHING
from dicepress.resolver.notation import ROUNDING
from dicepress.resolver.operations import OPERATIONS, notation
from dicepress.resolver.runtime import Context
from dicepress.resolver.scope import Scope
from dicepress.resolver.tree import Node, block, is_use, literal
from dicepress.resolver.values import Record

_NAMES: dict[str, Any] = {each.__name__: each for each in (type, int, len, tuple, sum, sorted, floor, Record)}
_NAMES |= {f"f_{called}": code for called, code in OPERATIONS.items()}
_INLINE = 12
"""So many dice or fewer are rolled without a call."""
_WHOLE = ("len", "count", "index", "round_up", "round_down", "round_nearest", "isqrt")
_CALLED = {"*": "times", "/": "divide", "%": "remainder", "slice": "part"}
_STATEMENTS = {"return": "return {}", "emit": "c.emit({})", "fail": "f_fail(c, {})", "do": "{}"}
_COSTS = {"use": 8, "call": 6, "record": 12, "list": 6, "text": 8, "format": 6, "dice": 8, "*": 6, "%": 6, "each": 12}


def small(node: Node) -> bool:
    """Is it sure to be a whole number that cannot feed its own growth? Adding one of those needs no check."""
    if literal(node).op == "const":
        return type(literal(node).data) is int
    if node.op == "use":
        return node.data[0] in _WHOLE[:3]
    return node.op in ("dice", "compare", "not") or (node.op in ("+", "-", "neg") and all(map(small, node.kids)))


def _unchecked(node: Node) -> bool:
    return small(node.kids[1]) or (node.op != "//" and small(node.kids[0]))


def scalar(node: Node) -> bool:
    """Is it sure to be no list, record or long text?"""
    if (node := literal(node)).op == "const":
        return type(node.data) not in (tuple, Record) and (type(node.data) is not str or len(node.data) < 100)
    if node.op == "+":
        return any(map(small, node.kids))
    return small(node) or node.op in ("-", "neg", "/", "//", "%") or (node.op == "use" and node.data[0] in _WHOLE)


def cost(node: Node) -> int:
    """The steps that going through a node once may take. Loops pay for their own rounds."""
    if node.op in ("say", "value"):
        return node.op == "value"
    if node.op == "if":
        return cost(node.kids[0]) + max(map(cost, node.kids[1:]))
    return _COSTS.get(node.op, 1) + sum(map(cost, node.kids[:1] if node.op in ("while", "for") else node.kids))


class Program:
    """A game's compiled code, in one mode: narrated, or fast. Both roll the same dice in the same order."""

    def __init__(self, scope: Scope, *, narrated: bool = False) -> None:
        self.scope, self.narrated = scope, narrated
        self.names: dict[str, Any] = {**_NAMES, "PROGRAM": self, "__builtins__": {}}
        self.sources: dict[str, str] = {}
        self.nodes: list[Node] = []
        self.variables: dict[str, str] = {}
        self._procedures: dict[Any, tuple[str, tuple[str, ...]]] = {}
        self._notations: dict[str, Node] = {}
        self._pieces: dict[Node, Callable[..., Any]] = {}
        self._iterating = 0

    def function(self, inputs: Iterable[str], body: Node) -> Callable[..., Any]:
        lines = [f"def made({', '.join(['c', *map(self.variable, inputs)])}):"]
        if any(node.op == "dice" for node in body.walk()) and not self.narrated:
            lines.append(" R = c.random")
        return self.define([*lines, *self.paid(body, " ")])

    def define(self, lines: list[str]) -> Callable[..., Any]:
        source, title = "\n".join(lines), f"<procedure {len(self.sources)}>"
        self.sources[title] = source
        defined: dict[str, Callable[..., Any]] = {}
        exec(compile(source, title, "exec"), self.names, defined)
        return defined["made"]

    def returning(self, inputs: Iterable[str], value: Node) -> Callable[..., Any]:
        return self.function(inputs, block([Node("return", None, [value], value.at)]))

    def notation(self, c: Context, text: str) -> Node:
        """Dice held as text. Each context pays once for a new text, so that limits do not depend on earlier runs."""
        if text not in c.notations:
            c.spend(2000 + 300 * len(text))
            c.notations.add(text)
        c.fuel -= 10 + len(text)
        return self.parsed(text)

    def parsed(self, text: str) -> Node:
        if text not in self._notations:
            self._notations[text] = Scope({}, {}, {}).expression(notation(text))
        return self._notations[text]

    def piece(self, tree: Node) -> Callable[..., Any]:
        """Dice held as text, or a table's cell, as code."""
        if tree not in self._pieces:
            self._pieces[tree] = self.returning((), tree)
        return self._pieces[tree]

    def variable(self, variable: str) -> str:
        return self.variables.setdefault(variable, f"v{len(self.variables)}")

    def constant(self, value: object) -> str:
        if value is None or type(value) in (int, bool, str):
            return f"({value!r})" if type(value) is int and value < 0 else repr(value)
        self.names[key := f"k{len(self.names)}"] = value
        return key

    def definition(self, called: Any) -> tuple[tuple[str, ...], Node]:
        found = self.scope.checked("procedure", called)
        return tuple(found.inputs), found.body

    def procedure(self, called: Any) -> tuple[str, tuple[str, ...]]:
        """Its name in compiled code, and its inputs."""
        if called not in self._procedures:
            inputs, body = self.definition(called)
            self._procedures[called] = self.constant(self.function(inputs, body)), inputs
        return self._procedures[called]

    def mark(self, node: Node) -> str:
        self.nodes.append(node)
        return f"#{len(self.nodes) - 1}\n"

    def paid(self, body: Node, indent: str, loop: Node | None = None) -> list[str]:
        """A block that first pays for itself."""
        steps = 3 + cost(body) + (cost(loop.kids[0]) if loop and loop.op == "while" else 0)
        test = f"{self.mark(loop) if loop else ''}{indent}if c.fuel < 0: c.exhausted()"
        return [f"{indent}c.fuel -= {steps}", test, *self.block(body, indent)]

    def block(self, body: Node, indent: str) -> list[str]:
        return [line for statement in body.kids for line in self.statement(statement, indent)] or [f"{indent}pass"]

    def statement(self, node: Node, indent: str) -> list[str]:
        op, kids = node.op, node.kids
        if op == "say" and not self.narrated:
            return []
        start, inner = self.mark(node) + indent, indent + " "
        if op == "if":
            lines = [f"{start}if {self.test(kids[0])}:", *self.block(kids[1], inner)]
            while len(kids[2].kids) == 1 and (node := kids[2].kids[0]).op == "if":
                kids = node.kids
                lines += [f"{self.mark(node)}{indent}elif {self.test(kids[0])}:", *self.block(kids[1], inner)]
            return [*lines, f"{indent}else:", *self.block(kids[2], inner)] if kids[2].kids else lines
        if op == "while":
            return [f"{start}while {self.test(kids[0])}:", *self.paid(kids[1], inner, node)]
        if op in ("break", "continue"):
            return [start + op]
        value = self.value(kids[0])
        if op == "for":
            return [f"{start}for {self.variable(node.data)} in f_items(c, {value}):", *self.paid(kids[1], inner, node)]
        if op == "set":
            if kids[0].op in ("+", "-") and _unchecked(kids[0]) and not small(kids[0]):
                value = self.checked(value, "sized")  # A decimal cannot grow here, but is slow and must pay.
            return [f"{start}{self.variable(node.data)} = {value}"]
        if op == "say":
            return [f"{start}c.say(len(c.log), len(c.events), {value}, {node.data})"]
        return [start + _STATEMENTS[op].format(value)]

    def test(self, node: Node) -> str:
        """An expression of which only the truth matters."""
        return self.value(node)

    def value(self, node: Node) -> str:
        if (node := literal(node)).op == "const":
            return self.constant(node.data)
        if node.op in ("name", "local"):
            return self.variable(node.data)
        return f"({self.mark(node)}{self.operation(node)})"

    def checked(self, code: str, check: str, bounded: bool = False) -> str:
        """Passes a value to a method of the context, unless it is an ordinary whole number."""
        if self._iterating:  # Python allows no := in a comprehension's list.
            return f"c.{check}({code})"
        return f"(t if type(t := {code}) is int{' and t.bit_length() < 300' * bounded} else c.{check}(t))"

    def operation(self, node: Node) -> str:
        op, kids = node.op, node.kids
        if op == "each":
            return self.comprehension(node)
        if op == "not":
            return f"not {self.test(kids[0])}"
        if op == "choose":
            return f"{self.value(kids[1])} if {self.test(kids[0])} else {self.value(kids[2])}"
        if is_use(node, *ROUNDING) and kids[0].op == "/":
            return f"f_quotient(c, {', '.join(map(self.value, kids[0].kids))}, {node.data[0]!r})"
        parts = [self.value(kid) for kid in kids]
        if op in ("+", "-", "//"):
            code = f" {op} ".join(parts)
            return code if _unchecked(node) else self.checked(code, "sized", bounded=True)
        if op == "compare":
            return self.comparison(node, parts)
        if op in ("call", "use"):
            return self.call(node, parts)
        if op == "dice":
            return self.dice(node, parts)
        if op in ("list", "record"):
            return self.collection(node, parts)
        if op in _CALLED:
            return f"f_{_CALLED[op]}(c, {', '.join(parts)})"
        if op == "text":
            return f"c.sized(''.join([{', '.join(parts)}]))"
        if op == "format":
            return f"f_written(c, {parts[0]}, {node.data!r})"
        if op in ("field", "index"):
            # "0 or" keeps Python from printing warnings of its own about a look-up in a literal.
            whole = f"(0 or {parts[0]})" if kids[0].op in ("const", "value", "list") else parts[0]
            return f"{whole}[{parts[1] if op == 'index' else repr(node.data)}]"
        return f"-{parts[0]}" if op == "neg" else f" {op} ".join(parts)

    def collection(self, node: Node, parts: list[str]) -> str:
        if node.op == "list":
            code = f"({''.join(part + ', ' for part in parts)})"
        else:
            pairs = zip(node.data, parts, strict=True)
            entries = [f"**f_fields(c, {part})" if field is None else f"{field!r}: {part}" for field, part in pairs]
            code = f"Record({{{', '.join(entries)}}})"
        spread = node.op == "record" and node.data[:1] == (None,)
        flat = all(scalar(kid) or (is_use(kid, "min", "max") and small(kid.kids[0])) for kid in node.kids[spread:])
        return code if flat else f"c.built({code})"

    def comparison(self, node: Node, parts: list[str]) -> str:
        if node.data[0] in ("in", "not in"):
            if node.kids[1].op == "list" and all(kid.op == "const" and scalar(kid) for kid in node.kids[1].kids):
                return f" {node.data[0]} ".join(parts)
            return f"{node.data[0][:-2]}f_within(c, {parts[0]}, {parts[1]})"
        code = ""
        for n, operator in enumerate(node.data):
            quick = scalar(node.kids[n]) or scalar(node.kids[n + 1])
            code += f"{parts[n] if quick else self.checked(parts[n], 'read')} {operator} "
        return code + parts[-1]

    def call(self, node: Node, parts: list[str]) -> str:
        called, keywords = node.data
        if node.op == "call":
            code, inputs = self.procedure(called)
            if keywords != inputs:
                parts = [f"{self.variable(keyword)}={part}" for keyword, part in zip(keywords, parts, strict=True)]
            return f"{code}({', '.join(['c', *parts])})"
        if called in ("min", "max") and keywords == (None, None) and not self._iterating:
            beats = "<" if called == "min" else ">"
            if type(literal(node.kids[0]).data) is int:
                return f"t if (t := {parts[1]}) {beats} {parts[0]} else {parts[0]}"
            if type(literal(node.kids[1]).data) is int:
                return f"{parts[1]} if {parts[1]} {beats} (t := {parts[0]}) else t"
        if called == "quietly":
            return f"c.quietly(len(c.log), {parts[0]})" if self.narrated else parts[0]
        arguments = [f"{keyword}={part}" if keyword else part for keyword, part in zip(keywords, parts, strict=True)]
        return f"f_{called}(c, {', '.join(arguments)})"

    def dice(self, node: Node, parts: list[str]) -> str:
        style, (count, sides) = node.data, (literal(kid).data for kid in node.kids)
        fixed = type(count) is type(sides) is int and 0 < count <= _INLINE and 1 < sides <= limits.SIDES
        if self.narrated or not fixed or style.kind != "plain" or style.rule in MATCHING:
            return f"f_dice(c, {self.constant(style)}, {parts[0]}, {parts[1]})"
        if style.rule == "!":
            return f"c.exploded({count}, {sides})"
        faces = [f"floor(R() * {sides}.0)"] * count
        if not style.rule:
            return f"{' + '.join(faces)} + {count}"
        kept, highest = style.kept(count)
        return f"sum(sorted([{', '.join(faces)}])[{f'{count - kept}:' if highest else f':{kept}'}]) + {kept}"

    def comprehension(self, node: Node) -> str:
        clauses = []
        for clause in node.kids[:-1]:
            source = clause.kids[0]
            if clause.op == "only":
                clauses.append(f"if {self.test(source)}")
                continue
            self._iterating += 1
            if source.op == "list" and len(source.kids) == 1:
                among = f"[{self.value(source.kids[0])}]"
            else:
                among = f"f_repeated(c, {self.value(source)}, {cost(node) - cost(source) - 10})"
            self._iterating -= 1
            clauses.append(f"for {self.variable(clause.data)} in {among}")
        return f"c.sized(tuple([{self.value(node.kids[-1])} {' '.join(clauses)}]))"
