"""Parses a procedure's steps and inputs. Each text is parsed once, whichever rules it belongs to."""

import re
from collections.abc import Callable
from functools import lru_cache, wraps
from typing import TypeVar

from dicepress.problems import Place, place_of
from dicepress.resolver import limits
from dicepress.resolver.syntax import tree
from dicepress.resolver.syntax.expressions import ExpressionParser
from dicepress.resolver.syntax.tree import Block, Constant, Name, Node

T = TypeVar("T")
Inputs = tuple[tuple[Name, Node | None], ...]
"""Each input's name and default."""

_ELSE = re.compile(r"(?:elif|else)\b")
_ASSIGNMENTS = ("=", "+=", "-=", "*=", "//=", "%=", "/=")
# These words start a statement only when no assignment follows, so `heading = d8` is free to be a variable.
_NOT_ASSIGNED = re.compile(r"""[^\S\n]*["'(]|[^\S\n]+\w""")


class Parser(ExpressionParser):
    blocks = 0

    @property
    def indent(self) -> int:
        """How far the next line is indented. Valid at the end of a line."""
        return len(self.token.rpartition("\n")[2].expandtabs()) if self.kind == "line" else -1

    def steps(self) -> Block:
        indent = self.start - self.source.rfind("\n", 0, self.start) - 1
        if self.kind == "line":
            indent = self.indent
            self.advance()
        made = Block() if self.kind == "end" else self.block(indent)
        if self.kind != "end":
            self.advance()
            raise self.error("This line is indented less than the first. Line it up with the steps above.")
        return made

    def block(self, indent: int) -> Block:
        statements = self.statement(indent)
        while self.indent >= indent:
            misplaced = self.indent > indent
            self.advance()
            if misplaced:
                raise self.error("This line's indentation matches no block above it. Line it up with its neighbours.")
            statements += self.statement(indent)
        return Block(statements)

    def body(self, indent: int) -> Block:
        self.expect(":")
        self.blocks += 1
        if self.blocks > limits.BLOCK_DEPTH:
            raise self.error(f"Blocks are nested over {limits.BLOCK_DEPTH} deep. Move some into another procedure.")
        if self.kind not in ("line", "end"):
            made = Block(self.line())
        elif (inner := self.indent) > indent:
            self.advance()
            made = self.block(inner)
        else:
            raise self.error("Nothing follows this ':'. Indent the lines that belong to it.")
        self.blocks -= 1
        return made

    def statement(self, indent: int) -> list[Node]:
        at = self.spot
        if self.token == "if":
            return [self.branches(indent, 1)]
        if self.accept("while"):
            return [tree.While(True, self.expression(), self.body(indent), at)]
        if self.accept("for"):
            target = self.loop_names()
            self.expect("in")
            return [tree.ForEach(target, self.expressions(), self.body(indent), at)]
        if self.token in ("elif", "else"):
            raise self.error(f"This '{self.token}' has no 'if'. Line it up with the 'if' that it belongs to.")
        return self.line()

    def branches(self, indent: int, count: int) -> Node:
        at = self.spot
        if count > limits.BRANCHES:
            raise self.error(f"This 'if' has over {limits.BRANCHES} branches. Put them in a table.")
        self.advance()
        test, then, otherwise = self.expression(), self.body(indent), Block()
        if self.indent == indent and self.followed_by(_ELSE):
            self.advance()
            otherwise = self.body(indent) if self.accept("else") else Block([self.branches(indent, count + 1)])
        return tree.If(test, then, otherwise, at)

    def line(self) -> list[Node]:
        statements = self.simple()
        while self.accept(";") and self.kind not in ("line", "end"):
            statements += self.simple()
        if self.kind not in ("line", "end"):
            raise self.unexpected("an operator or the end of the line")
        return statements

    def simple(self) -> list[Node]:
        at, word = self.spot, self.token
        if word in ("pass", "break", "continue"):
            self.advance()
            if self.token in _ASSIGNMENTS:
                raise self.error(f"'{word}' is a word of the language, so it cannot be a name. Choose another.", at)
            return [] if word == "pass" else [tree.Break(at) if word == "break" else tree.Continue(at)]
        if self.accept("return"):
            return [tree.Return(Constant(None) if self.kind in ("line", "end") else self.expressions(), at)]
        if word in ("say", "heading", "fail", "emit") and self.followed_by(_NOT_ASSIGNED):
            self.advance()
            if word == "emit":
                return [self.event()]
            text = self.expression()
            return [tree.Fail(text, at) if word == "fail" else tree.Say(word == "heading", text, at)]
        first = self.expressions()
        if self.token in _ASSIGNMENTS:
            if isinstance(first, tree.Dice):
                raise self.error("This means dice, so it cannot be a name. Choose another.", at)
            return [tree.Assignment(self.advance()[:-1], first, self.expressions(), at)]
        if not isinstance(first, tree.Call) and self.kind in ("line", "end"):
            raise self.error("This value is never used. Assign it, or put 'return' or 'say' before it.", at)
        return [tree.Evaluate(first, at)]

    def event(self) -> Node:
        at = self.spot
        if self.kind != "word":
            raise self.unexpected("the kind of event, as in: emit goal(side=1)")
        kind = self.advance()
        call = self.call(kind, at) if self.token == "(" else tree.Call(kind, (), (), at)
        fields = ("kind", *call.keywords)
        if None in fields or len(set(fields)) < len(fields):
            raise self.error("Give each part of an event its own name, other than 'kind': emit goal(side=1).", at)
        return tree.Emit(tree.RecordOf(fields, [Constant(kind), *call.children], at), at)

    def inputs(self) -> Inputs:
        found = []
        while self.kind != "end":
            at = self.spot
            found.append((Name(self.identifier(), at), self.expression() if self.accept("=") else None))
            if self.kind != "end":
                self.expect(",")
        return tuple(found)


def _remembered(parse: Callable[[str], T]) -> Callable[[str], T]:
    """Caches by text and place: equal texts from two files must not share a tree, which remembers where it is from."""

    @lru_cache(maxsize=4096)
    def at_place(source: str, _: Place) -> T:
        return parse(source)

    return wraps(parse)(lambda source: at_place(source, place_of(source)))


@_remembered
def parse_steps(source: str) -> Block:
    return Parser(source, lines=True).steps()


@_remembered
def parse_inputs(source: str) -> Inputs:
    return Parser(source, lines=False).inputs()


@_remembered
def parse_expression(source: str) -> Node:
    parser = Parser(source, lines=False)
    made = parser.expressions()
    if parser.kind != "end":
        raise parser.unexpected("an operator")
    return made
