"""What an expression depends on, and a digest of that."""

import json
from fractions import Fraction
from functools import cache
from hashlib import sha256
from typing import Any

from dicepress.resolver.checker import joined
from dicepress.resolver.library import ON_TABLES
from dicepress.resolver.parser import parse_expression
from dicepress.resolver.scope import Scope
from dicepress.resolver.tree import Node, block, is_use
from dicepress.resolver.values import Record, freeze

Key = tuple[str, str]
"""A "value", a "procedure", a table's "rows" or a drawn "table", and its name."""


class Reach:
    """Works out what each definition mentions, and its digest, once."""

    def __init__(self, scope: Scope) -> None:
        self.scope = scope
        self.mentions, self.digest = cache(self._mentions), cache(self._digest)

    def uses(self, tree: Node) -> frozenset[str]:
        return frozenset(called for _, called in self._reached(tree, logic=False))

    def fingerprint(self, tree: Node) -> str:
        """Printed match codes rest on this, so the form that is digested must never change."""
        parts = [[*key, self.digest(key)] for key in sorted(self._reached(_logic(tree), logic=True))]
        return _hashed([_form(_logic(tree), {variable: variable for variable in tree.reads}), parts])

    def _reached(self, tree: Node, logic: bool) -> set[Key]:
        found, waiting = set[Key](), list(self._mentioned(tree))
        while waiting:
            if (key := waiting.pop()) not in found:
                found.add(key)
                waiting += self.mentions(key, logic)
        return found

    def _mentions(self, key: Key, logic: bool) -> set[Key]:
        body = self.scope.checked(*key).body if key[0] in ("procedure", "table") else block()
        return self._mentioned(_logic(body) if logic else body)

    def _mentioned(self, tree: Node) -> set[Key]:
        found = set()
        for node in tree.walk():
            if node.op in ("value", "call"):
                found.add(("value", node.data) if node.op == "value" else ("procedure", node.data[0]))
            elif is_use(node, *ON_TABLES):
                # A computed name may stand for any table.
                tables = [node.kids[0].data] if node.kids[0].op == "const" else self.scope.tables
                found.update(("table" if is_use(node, "draw") else "rows", table) for table in tables)
        return found

    def _digest(self, key: Key) -> str:
        kind, called = key
        if kind == "value":
            return _hashed(_data(self.scope.values[called]))
        if kind == "procedure":
            inputs, body, _ = self.scope.checked(*key)
            return _hashed(_form(_logic(body), {variable: variable for variable in inputs}))
        die, rows = self.scope.tables[called]
        content: list[Any] = [[row.low, row.high, _data(freeze(row.key)), _data(freeze(row.cells))] for row in rows]
        if kind == "table":
            cells = [(names, self.scope.expression(joined(cell))) for row in rows for cell, names in row.rolls()]
            content += [[names, _form(cell, {})] for names, cell in cells]
            content += [[bool(row.rolled) for row in rows], die and _form(parse_expression(die), {})]
        return _hashed(content)


def _hashed(form: object) -> str:
    return sha256(json.dumps(form, separators=(",", ":")).encode()).hexdigest()


def _logic(node: Node) -> Node:
    """The tree without narration."""
    if node.op == "use" and node.data[0] == "quietly":
        return _logic(node.kids[0])
    kids = [_logic(kid) for kid in node.kids if kid.op != "say" and node.op != "fail"]
    return node.having([kid for kid in kids if kid.op != "if" or kid.random or any(part.kids for part in kid.kids[1:])])


def _form(node: Node, variables: dict[str, Any]) -> list[Any]:
    data = node.data
    if node.op in ("name", "local", "set", "for", "over"):
        data = variables.setdefault(data, len(variables))
    elif node.op == "const":
        data = _data(data)
    return [node.op, data, *(_form(kid, variables) for kid in node.kids)]


def _data(value: Any) -> Any:
    if isinstance(value, Record):
        return {"record": [[field, _data(value[field])] for field in sorted(value)]}
    if isinstance(value, Fraction):
        return {"fraction": [value.numerator, value.denominator]}
    return [_data(item) for item in value] if isinstance(value, tuple) else value
