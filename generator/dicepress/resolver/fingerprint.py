"""A digest of all the logic that an expression depends on. THIS IS A STORED FORMAT.

Match codes that are printed on paper hold these digests, so the same content must give the same digest for ever. What
is digested is a tree of JSON lists, `[tag, label, *children]`, which copies the checked tree of the first release. If
the checker ever builds another tree from the same text, it is this module that must translate it back.

Narration, comments and the names of variables are left out, so rewording changes nothing.
"""

import json
from fractions import Fraction
from functools import cache
from hashlib import sha256
from typing import Any

from dicepress.resolver.checking.expressions import Key, mentioned_by
from dicepress.resolver.checking.scope import Scope, cell_as_text
from dicepress.resolver.syntax import tree
from dicepress.resolver.syntax.statements import parse_expression
from dicepress.resolver.syntax.tree import Node
from dicepress.resolver.values import Record, freeze

_UNLABELLED: dict[type[Node], str] = {
    tree.ListOf: "list",
    tree.Template: "text",
    tree.Index: "index",
    tree.Slice: "slice",
    tree.Negative: "neg",
    tree.Not: "not",
    tree.Conditional: "choose",
    tree.Comprehension: "each",
    tree.IfClause: "only",
    tree.If: "if",
    tree.While: "while",
    tree.Break: "break",
    tree.Continue: "continue",
    tree.Return: "return",
    tree.Emit: "emit",
    tree.Evaluate: "do",
}
_LABELLED: dict[type[Node], str] = {
    tree.RecordOf: "record",
    tree.Formatted: "format",
    tree.Field: "field",
    tree.Dice: "dice",
    tree.Comparison: "compare",
}
_NAMING_A_VARIABLE: dict[type[Node], str] = {
    tree.Name: "name",
    tree.Local: "local",
    tree.Assign: "set",
    tree.For: "for",
}


class Fingerprints:
    """Digests each of a game's definitions once."""

    def __init__(self, scope: Scope) -> None:
        self.scope, self.definition = scope, cache(self._definition)

    def of(self, expression: Node) -> str:
        writer = _Writer(self.scope, expression.reads)
        form, digests, waiting = writer.form(expression), dict[Key, str](), [*writer.mentions]
        while waiting:
            if (key := waiting.pop()) not in digests:
                digests[key], mentions = self.definition(key)
                waiting += mentions
        return _digest([form, [[*key, digests[key]] for key in sorted(digests)]])

    def _definition(self, key: Key) -> tuple[str, set[Key]]:
        """Its digest, and the other definitions that its logic mentions."""
        kind, name = key
        if kind == "value":
            return _digest(_data(self.scope.values[name])), set()
        if kind == "procedure":
            routine = self.scope.checked(key).routine
            writer = _Writer(self.scope, tuple(routine.inputs))
            return _digest(writer.form(routine.body)), writer.mentions
        die, rows = self.scope.tables[name]
        content: list[Any] = [[row.low, row.high, _data(freeze(row.key)), _data(freeze(row.cells))] for row in rows]
        if kind == "rows":
            return _digest(content), set()
        for row in rows:
            for parts, columns in row.cells_to_roll():
                # Even a cell that is only a roll, and so a number, is digested as text.
                cell, _ = self.scope.question(cell_as_text(parts))
                content.append([columns, _Writer(self.scope, keep_quietly=True).form(cell)])
        content.append([bool(row.rolled) for row in rows])
        content.append(die and _Writer(self.scope).form(parse_expression(die)))
        return _digest(content), self.scope.checked(key).mentions


class _Writer:
    """Writes one tree in the stored form. Inputs keep their names; other variables are numbered as they appear."""

    def __init__(self, scope: Scope, inputs: tuple[str, ...] = (), keep_quietly: bool = False) -> None:
        self.scope, self.keep_quietly = scope, keep_quietly
        self.variables: dict[str, str | int] = {name: name for name in inputs}
        self.mentions: set[Key] = set()

    def form(self, node: Node) -> list[Any]:
        kind = type(node)
        if kind in _NAMING_A_VARIABLE:
            return [_NAMING_A_VARIABLE[kind], self.variable(node.labels[0]), *map(self.form, node.children)]
        if kind in _LABELLED:
            return [_LABELLED[kind], node.labels[0], *map(self.form, node.children)]
        if kind in _UNLABELLED:
            return [_UNLABELLED[kind], None, *map(self.form, node.children)]
        match node:
            case tree.GameValue():
                self.mentions.add(("value", node.name))
                return ["value", node.name, ["const", _data(node.value)]]
            case tree.Constant():
                return ["const", _data(node.value)]
            case tree.Block():
                return ["block", None, *[self.form(step) for step in node.children if not _only_narrates(step)]]
            case tree.Binary():
                return [node.operator, None, self.form(node.left), self.form(node.right)]
            case tree.Call():
                return self.call(node)
            case tree.ForClause(target=tree.Local(name=name)):
                return ["over", self.variable(name), self.form(node.items)]
        assert isinstance(node, tree.Fail)
        return ["fail", False]

    def call(self, node: tree.Call) -> list[Any]:
        if tree.calls(node, "quietly") and not self.keep_quietly:
            return self.form(node.children[0])
        self.mentions.update(mentioned_by(node, self.scope.tables))
        tag = "use" if isinstance(node, tree.FunctionCall) else "call"
        return [tag, [node.name, node.keywords], *map(self.form, node.children)]

    def variable(self, name: str) -> str | int:
        return self.variables.setdefault(name, len(self.variables))


def _only_narrates(step: Node) -> bool:
    if isinstance(step, tree.If) and not step.random:
        return all(_only_narrates(inner) for block in step.blocks for inner in block.children)
    return isinstance(step, tree.Say)


def _data(value: Any) -> Any:
    """A value as JSON. A yes or no is written as the text that it is."""
    if isinstance(value, Record):
        return {"record": [[field, _data(value[field])] for field in sorted(value)]}
    if type(value) is Fraction:
        return {"fraction": [value.numerator, value.denominator]}
    return [_data(item) for item in value] if isinstance(value, tuple) else value


def _digest(form: object) -> str:
    return sha256(json.dumps(form, separators=(",", ":"), check_circular=False).encode()).hexdigest()
