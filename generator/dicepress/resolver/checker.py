"""Finds every mistake that can be found without running, and reduces procedures to a small core."""

import re
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any, NamedTuple

from dicepress.problems import ContentError, Problems, suggest
from dicepress.resolver import limits
from dicepress.resolver.library import ON_TABLES, RANDOM
from dicepress.resolver.notation import ROUNDING, UNROUNDED, parse_notation
from dicepress.resolver.operations import FUNCTIONS
from dicepress.resolver.parser import parse_expression, parse_inputs, parse_steps
from dicepress.resolver.tree import Node, assign, block, const, item, literal, name, place, statements, use

if TYPE_CHECKING:
    from dicepress.resolver.scope import Scope


class Checked(NamedTuple):
    inputs: dict[str, Node | None]
    """Each with its default."""
    body: Node
    depth: int = 1
    """The longest chain of calls and draws that starts here."""


def joined(parts: tuple[str, ...]) -> Node:
    """A table cell with dice in it, as an expression."""
    kids = [Node("format", "", [parse_expression(part)]) if n % 2 else const(str(part)) for n, part in enumerate(parts)]
    return Node("text", None, kids)


def _signature(code: Callable[..., Any]) -> tuple[list[str], int, list[str] | None]:
    """A function's inputs and how many are required; if it takes any number, also its keywords."""
    names, count = code.__code__.co_varnames, code.__code__.co_argcount
    if count == 1:
        return [], 0, list(code.__kwdefaults__ or ())
    return list(names[1:count]), count - 1 - len(code.__defaults__ or ()), None


class Checker:
    def __init__(self, scope: "Scope", path: tuple[tuple[str, str], ...], names: Iterable[str] = ()) -> None:
        self.scope, self.path = scope, path
        self.variables = dict.fromkeys(names)
        self.locals: dict[str, str] = {}
        self.problems = Problems()
        self.depth = self.temporaries = self.loops = 0
        self.rounded = False

    def complain(self, node: Node, message: str) -> Node:
        self.problems.add(place(node.at), message)
        return const(None)

    def temporary(self) -> str:
        self.temporaries += 1
        return f"${self.temporaries}"

    def table(self, table: str) -> Checked:
        die, rows = self.scope.tables[table]
        parts = []
        with self.problems.gathering():
            parts += [self.scope.notation(die)] if die else []
        for cell in dict.fromkeys(tuple(cell) for row in rows for cell in row.rolled.values()):
            with self.problems.gathering():
                parts.append(self.expression(joined(cell)))
        self.problems.stop_if_any()
        return Checked({}, Node("list", None, parts), self.depth + 1)

    def procedure(self, called: str) -> Checked:
        source = self.scope.procedures[called]
        inputs: dict[str, Node | None] = {}
        declared: tuple[tuple[Node, Node | None], ...] | None = None
        with self.problems.gathering():
            declared = parse_inputs(source.inputs)
        for variable, default in declared or ():
            if self.writable(variable) in inputs:
                self.complain(variable, f"The input '{variable.data}' is listed twice. Remove one.")
            inputs[variable.data] = default and self.fixed(default, "an input's default")
        with self.problems.gathering():
            steps = parse_steps(source.steps)
            if declared is not None:
                assigned = [n.kids[0] for n in statements(steps.kids) if n.op in ("assign", "for") and not n.data]
                self.variables = dict.fromkeys([*inputs, *(n.data for target in assigned for n in _names(target))])
                body = self.block(steps)
        self.problems.stop_if_any()
        return Checked(inputs, body, self.depth + 1)

    def writable(self, variable: Node) -> str:
        if variable.data in self.scope.values:
            self.complain(variable, f"'{variable.data}' is one of the game's values. Choose another name for this.")
        return variable.data  # type: ignore[no-any-return]

    def block(self, node: Node) -> Node:
        return block([made for statement in node.kids for made in self.statement(statement)])

    def statement(self, node: Node) -> list[Node]:
        op, kids = node.op, node.kids
        if op == "assign":
            return self.assignment(node)
        if op == "if":
            return [node.having([self.expression(kids[0]), self.block(kids[1]), self.block(kids[2])])]
        if op in ("while", "for"):
            head = self.expression(kids[-2])
            self.loops += 1
            body = self.block(kids[-1])
            self.loops -= 1
            if op == "while":
                return [node.having([head, body])]
            if kids[0].op == "name":
                return [Node("for", self.writable(kids[0]), [head, body], node.at)]
            each = self.temporary()
            return [Node("for", each, [head, block([*self.store(kids[0], name(each, node.at)), *body.kids])], node.at)]
        if op in ("break", "continue") and not self.loops:
            self.complain(node, f"'{op}' belongs inside a 'while' or a 'for'. To leave a procedure, write 'return'.")
        if op in ("say", "emit", "fail"):
            return [node.having([self.fixed(kids[0], f"'{'heading' if node.data else op}'")])]
        return [node.having(map(self.expression, kids))]

    def assignment(self, node: Node) -> list[Node]:
        target, value = node.kids[0], self.expression(node.kids[1])
        if node.data == "/":
            self.complain(node, UNROUNDED)
        if node.data and target.op == "list":
            self.complain(node, f"'{node.data}=' changes one thing at a time. Write a line for each.")
        return self.store(target, value, node.data)

    def store(self, target: Node, value: Node, operator: str = "") -> list[Node]:
        """Any assignment, as assignments to plain variables."""
        made: list[Node] = []

        def held(part: Node) -> Node:
            made.append(assign(self.temporary(), part))
            return name(made[-1].data, target.at)

        if target.op == "list":
            if value.op == "list" and len(value.kids) == len(target.kids):
                parts = [held(part) for part in value.kids]
            else:
                whole = held(use("unpack", value, const(len(target.kids)), at=target.at))
                parts = [item(whole, n) for n in range(len(target.kids))]
            return made + [step for pair in zip(target.kids, parts, strict=True) for step in self.store(*pair)]
        trail = []
        while target.op in ("field", "index"):
            trail.append(target)
            target = target.kids[0]
        if target.op != "name":
            self.complain(target, "Only a variable, or a part of one, can be assigned. To compare, write '=='.")
            return []
        variable, root = self.writable(target), self.expression(target)
        old, path = root, []
        for step in reversed(trail):
            key = const(step.data) if step.op == "field" else self.expression(step.kids[1])
            path.append(held(key) if key.op not in ("const", "name") else key)
            old = Node(step.op, step.data, [old] if step.op == "field" else [old, path[-1]], step.at)
        if operator:
            value = Node(operator, None, [old, value], target.at)
        return [*made, assign(variable, use("put", root, value, *path, at=target.at) if path else value)]

    def fixed(self, node: Node, where: str) -> Node:
        """An expression in a place where it would be unclear whether, or when, dice are rolled."""
        made = self.expression(node)
        if made.random:
            culprit = next(part for part in made.walk() if part.random and part.op in ("dice", "use", "call"))
            self.complain(culprit, f"Dice cannot be rolled in {where}. Roll them on a line of their own first.")
        return made

    def expression(self, node: Node) -> Node:
        op, kids = node.op, node.kids
        if op == "const":
            return const(self.scope.text(node.data), node.at) if type(node.data) is str else node
        if op == "name":
            return self.variable(node)
        if op == "call":
            return self.call(node)
        if op == "each":
            return self.comprehension(node)
        if op in _CONDITIONAL:
            sure, where = _CONDITIONAL[op]
            return node.having([*map(self.expression, kids[:sure]), *(self.fixed(kid, where) for kid in kids[sure:])])
        if op == "/" and not self.rounded:
            self.complain(node, UNROUNDED)
        return node.having(map(self.expression, kids))

    def variable(self, node: Node) -> Node:
        word = node.data
        if word in self.locals:
            return Node("local", self.locals[word], (), node.at)
        if word in self.variables:
            return node
        if word in self.scope.values:
            return Node("value", word, [const(self.scope.values[word], node.at)], node.at)
        if word in self.scope.procedures:
            return self.complain(node, f"'{word}' is a procedure. Call it with brackets: {word}(…).")
        if word in self.scope.tables:
            return self.complain(node, f"'{word}' is a table. Write draw({word}), lookup({word}, …) or rows({word}).")
        known = [*self.locals, *self.variables, *self.scope.values]
        advice = suggest(word, known) if known else "Write dice like 2d6+1, and put text in quotes."
        if (glued := re.fullmatch(r"(\w+)([dD][0-9]+)", word)) and glued[1] in known:
            advice = f"For that many dice, write ({glued[1]}){glued[2]}."
        return self.complain(node, f"Nothing is called '{word}'. {advice}")

    def comprehension(self, node: Node) -> Node:
        outer, clauses = dict(self.locals), list[Node]()

        def bind(target: Node, among: Node) -> None:
            clauses.append(Node("over", self.temporary(), [among], target.at))
            each = Node("local", clauses[-1].data, (), target.at)
            if target.op == "name":
                self.locals[self.writable(target)] = each.data
            elif target.op == "list":
                whole = use("unpack", each, const(len(target.kids)), at=target.at)
                for n, part in enumerate(target.kids):
                    bind(part, Node("list", None, [item(each if n else whole, n)]))
            else:
                self.complain(target, "Only names can follow 'for'.")

        for clause in node.kids[:-1]:
            # The first list is worked out once, before the rest, so its dice are in no doubt.
            part = self.fixed(clause.kids[-1], "a comprehension") if clauses else self.expression(clause.kids[-1])
            if clause.op == "over":
                bind(clause.kids[0], part)
            else:
                clauses.append(clause.having([part]))
        made = node.having([*clauses, self.fixed(node.kids[-1], "a comprehension")])
        self.locals = outer
        return made

    def call(self, node: Node) -> Node:
        called = node.data[0]
        built_in = called in FUNCTIONS and (called not in self.scope.procedures or self.names_a_table(node))
        outer, self.rounded = self.rounded, (built_in and called in ROUNDING) or self.rounded
        arguments = [
            self.table_name(kid) if built_in and called in ON_TABLES and n == 0 else self.expression(kid)
            for n, kid in enumerate(node.kids)
        ]
        self.rounded = outer
        if built_in:
            return self.function(node, arguments)
        if called not in self.scope.procedures:
            advice = suggest(called, [*self.scope.procedures, *FUNCTIONS])
            return self.complain(node, f"There is no procedure or function '{called}'. {advice}")
        found = self.reach(node, "procedure", called)
        if not found:
            return const(None)
        required = [each for each, default in found.inputs.items() if not default]
        given = self.matched(node, list(found.inputs), required)
        defaults = {each: default for each, default in found.inputs.items() if default and each not in given}
        made = Node("call", (called, (*given, *defaults)), [*arguments, *defaults.values()], node.at)
        made.random |= found.body.random
        made.risky |= found.body.risky
        return made

    def names_a_table(self, call: Node) -> bool:
        """Only a function takes a table's bare name, so `draw(loot)` is never a call of a procedure named draw."""
        if call.data[0] not in ON_TABLES or not call.kids or call.kids[0].op != "name":
            return False
        word = call.kids[0].data
        return word in self.scope.tables and word not in {*self.variables, *self.locals, *self.scope.values}

    def table_name(self, node: Node) -> Node:
        known = node.data in self.variables or node.data in self.locals or node.data in self.scope.values
        if node.op == "const" or (node.op == "name" and (node.data in self.scope.tables or not known)):
            if node.data not in self.scope.tables:
                self.complain(node, f"There is no table '{node.data}'. {suggest(str(node.data), self.scope.tables)}")
            return const(node.data, node.at)
        return self.expression(node)

    def function(self, node: Node, arguments: list[Node]) -> Node:
        called, keywords = node.data
        inputs, required, options = _signature(FUNCTIONS[called])
        known = len(self.problems)
        if options is None:
            self.matched(node, inputs, inputs[:required])
        elif not keywords or keywords[0] or any(keyword not in (None, *options) for keyword in keywords):
            self.complain(node, f"Give {called}(…) at least one value, and name no input{' but by' * bool(options)}.")
        if len(self.problems) > known:
            return const(None)
        if options is None:
            # Optional inputs may stay named. The others go by position, for the stages that know a function's shape.
            named = dict(zip(self.matched(node, inputs, []), arguments, strict=True))
            if list(named) != [each for each in inputs if each in named] and any(a.random for a in arguments):
                self.complain(node, f"Give the inputs of {called}(…) in order: {', '.join(inputs)}.")
            given = [each for each in inputs if each in named]
            arguments = [named[each] for each in given]
            keywords = tuple(None if each == inputs[n] else each for n, each in enumerate(given))
        made = Node("use", (called, keywords), arguments, node.at)
        made.random |= called in RANDOM
        first = arguments[0]
        if called == "draw":
            made.risky |= first.op != "const"
            if first.data in self.scope.tables and first.op == "const":
                if self.scope.tables[first.data].die is None:
                    self.complain(node, f"The table '{first.data}' has no die. Give it one, or use lookup(…).")
                made.risky |= bool((found := self.reach(node, "table", first.data)) and found.body.risky)
        text = literal(first).op == "const" and literal(first).data
        if called in ("roll", "faces") and isinstance(text, str):
            try:
                parse_notation(text)
            except ContentError as error:
                self.complain(first, error.problems[0].message)
        return made

    def matched(self, node: Node, inputs: list[str], required: list[str]) -> list[str]:
        """The input that each argument of a call fills."""
        called, keywords = node.data
        if keywords.count(None) > len(inputs):
            self.complain(node, f"{called}(…) is given too many inputs. It takes: {', '.join(inputs) or 'none'}.")
            return inputs
        given = [keyword or inputs[n] for n, keyword in enumerate(keywords)]
        for n, keyword in enumerate(given):
            if keyword not in inputs:
                self.complain(node, f"{called}(…) has no input '{keyword}'. {suggest(keyword, inputs)}")
                return given
            if keyword in given[:n]:
                self.complain(node, f"{called}(…) is given '{keyword}' twice. Remove one.")
        if missing := [each for each in required if each not in given]:
            self.complain(node, f"{called}(…) also needs: {', '.join(missing)}.")
        return given

    def reach(self, node: Node, kind: str, called: str) -> Checked | None:
        if (kind, called) in self.path:
            circle = " → ".join([*(each for _, each in self.path[self.path.index((kind, called)) :]), called])
            self.complain(node, f"A {kind} cannot lead back to itself: {circle}. Use a loop in a procedure.")
            return None
        with self.problems.gathering():
            found = self.scope.checked(kind, called, self.path) if len(self.path) <= limits.CALL_DEPTH else None
            if found and found.depth <= limits.CALL_DEPTH:
                self.depth = max(self.depth, found.depth)
                return found
            self.complain(node, f"Calls and draws are nested over {limits.CALL_DEPTH} deep. Merge some of them.")
        return None


_CONDITIONAL = {
    "and": (1, "what follows 'and'"),
    "or": (1, "what follows 'or'"),
    "choose": (1, "the branches of '… if … else …'"),
    "compare": (2, "the later parts of a chain of comparisons"),
}


def _names(target: Node) -> list[Node]:
    """The variables that an assignment gives a whole new value."""
    if target.op == "list":
        return [found for part in target.kids for found in _names(part)]
    return [target] if target.op == "name" else []
