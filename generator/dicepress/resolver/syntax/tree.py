"""The tree of a procedure: one class for each kind of expression and statement.

Nodes are never changed once made, and are equal only to themselves. They are plain classes because making thirty
dataclasses would slow the start of every command.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any, Self, TypeAlias, TypeGuard

from dicepress.problems import Place, Text, place_of
from dicepress.resolver.syntax.dice import Style

Spot: TypeAlias = tuple[str, int]
"""A source text and an offset in it. Line and column are worked out only for a message."""
Keywords: TypeAlias = tuple[str | None, ...]
"""For each argument of a call, the input that it is given for; None if it goes by position."""

NOWHERE: Spot = ("", 0)
RANDOM_FUNCTIONS = frozenset(["roll", "faces", "pick", "shuffle", "deal", "draw", "draw_different"])


def place(at: Spot) -> Place:
    source, offset = at
    return Text(source, place_of(source)).part(offset, offset).where


class Node:
    """Every constructor takes first the node's labels (whatever is not a child), then its children, then its spot."""

    children: tuple["Node", ...] = ()
    labels: tuple[Any, ...] = ()
    at = NOWHERE
    random = False
    """Does it roll dice?"""
    risky = False
    """May it fail or never end? That matters even where its result does not."""
    reads: tuple[str, ...] = ()
    """The variables that it reads, once for each mention."""
    depth = 1
    is_group = False

    def _hold(self, labels: tuple[Any, ...], children: tuple["Node", ...], at: Spot) -> None:
        self.labels, self.children, self.at = labels, children, at
        reads: tuple[str, ...] = ()
        deepest = 0
        for child in children:
            if child.random:
                self.random = True
            if child.risky:
                self.risky = True
            if (depth := child.depth) > deepest:
                deepest = depth
            reads += child.reads
        self.reads, self.depth = reads, deepest + 1

    def with_children(self, children: Iterable["Node"]) -> Self:
        if (children := tuple(children)) == self.children:
            return self
        make: Callable[..., Self] = type(self)
        return make(*self.labels, children, self.at) if self.is_group else make(*self.labels, *children, self.at)

    def walk(self) -> Iterator["Node"]:
        """This node and all below it, in the order written."""
        waiting = [self]
        while waiting:
            node = waiting.pop()
            yield node
            waiting += node.children[::-1]

    def __repr__(self) -> str:
        return f"{type(self).__name__}({', '.join(map(repr, self.labels + self.children))})"


class Group(Node):
    """A node with any number of children, which its constructor takes as one argument."""

    is_group = True

    def __init__(self, children: Iterable[Node] = (), at: Spot = NOWHERE) -> None:
        self._hold((), tuple(children), at)


class Single(Node):
    """A node with one child and nothing else. Unless given a spot of its own, it has that of the child."""

    def __init__(self, value: Node, at: Spot | None = None) -> None:
        self.value = value
        self._hold((), (value,), at or value.at)


# Expressions


class Constant(Node):
    def __init__(self, value: Any, at: Spot = NOWHERE) -> None:
        self.value, self.labels, self.at = value, (value,), at


class GameValue(Constant):
    """One of the game's values or switches, read by its name."""

    def __init__(self, name: str, value: Any, at: Spot) -> None:
        self.name, self.value, self.labels, self.at = name, value, (name, value), at


class Name(Node):
    """Any name, as parsed. After checking, always a variable."""

    def __init__(self, name: str, at: Spot = NOWHERE) -> None:
        self.name, self.at = name, at
        self.labels = self.reads = (name,)


class Local(Node):
    """A comprehension's own variable, with the list whose items it takes."""

    def __init__(self, name: str, items: Node, at: Spot) -> None:
        self.name, self.items, self.labels, self.at = name, items, (name,), at


class ListOf(Group):
    pass


class RecordOf(Group):
    """`{hp: 3, **other}`. The field of a part that is spread with `**` is None."""

    def __init__(self, fields: Keywords, values: Iterable[Node], at: Spot = NOWHERE) -> None:
        self.fields = fields
        self._hold((fields,), tuple(values), at)


class Template(Group):
    """Quoted text with `{…}` in it. Each child is a Constant or is Formatted."""


class Formatted(Node):
    def __init__(self, style: str, value: Node, at: Spot = NOWHERE) -> None:
        self.style, self.value = style, value
        self._hold((style,), (value,), at)


class Field(Node):
    def __init__(self, name: str, of: Node, at: Spot = NOWHERE) -> None:
        self.name, self.of = name, of
        self._hold((name,), (of,), at)


class Index(Node):
    def __init__(self, of: Node, key: Node, at: Spot = NOWHERE) -> None:
        self.of, self.key = of, key
        self._hold((), (of, key), at)


class Slice(Node):
    def __init__(self, of: Node, start: Node, stop: Node, at: Spot) -> None:
        self.of = of
        self._hold((), (of, start, stop), at)


class Dice(Node):
    random = True

    def __init__(self, style: Style, count: Node, sides: Node, at: Spot) -> None:
        self.style, self.count, self.sides = style, count, sides
        self._hold((style,), (count, sides), at)


class Binary(Node):
    def __init__(self, operator: str, left: Node, right: Node, at: Spot = NOWHERE) -> None:
        self.operator, self.left, self.right = operator, left, right
        self._hold((operator,), (left, right), at)


class Arithmetic(Binary):
    """One of `+ - * / // %`."""


class Logic(Binary):
    """`and` or `or`."""


class Negative(Single):
    pass


class Not(Single):
    pass


class Comparison(Group):
    """`a < b <= c`. `in` and `not in` are never part of a longer chain."""

    def __init__(self, operators: tuple[str, ...], operands: Iterable[Node], at: Spot = NOWHERE) -> None:
        self.operators, self.is_membership = operators, operators[0] in ("in", "not in")
        self._hold((operators,), tuple(operands), at)


class Conditional(Node):
    """`then if test else otherwise`."""

    def __init__(self, test: Node, then: Node, otherwise: Node, at: Spot) -> None:
        self.test, self.then, self.otherwise = test, then, otherwise
        self._hold((), (test, then, otherwise), at)


class Comprehension(Group):
    """Its children are its clauses and then, last, the item that it makes."""


class ForClause(Node):
    """As parsed, the target is a Name or a ListOf them. After checking it is a Local."""

    def __init__(self, target: Node, items: Node, at: Spot) -> None:
        self.target, self.items = target, items
        self._hold((target,), (items,), at)


class IfClause(Single):
    pass


class Call(Group):
    """A call as parsed. Checking makes it a FunctionCall or a ProcedureCall."""

    def __init__(self, name: str, keywords: Keywords, arguments: Iterable[Node], at: Spot) -> None:
        self.name, self.keywords = name, keywords
        self._hold((name, keywords), tuple(arguments), at)


class FunctionCall(Call):
    def __init__(self, name: str, keywords: Keywords, risky: bool, arguments: Iterable[Node], at: Spot) -> None:
        self.name, self.keywords, self.random, self.risky = name, keywords, name in RANDOM_FUNCTIONS, risky
        self._hold((name, keywords, risky), tuple(arguments), at)


class Routine:
    """A procedure that is ready to be compiled. `inputs` holds each one's default, if it has one."""

    def __init__(self, name: str, inputs: Mapping[str, Node | None], body: "Block") -> None:
        self.name, self.inputs, self.body = name, inputs, body


class ProcedureCall(Call):
    """Every argument has its keyword, and the defaults have been filled in."""

    keywords: tuple[str, ...]

    def __init__(self, routine: Routine, keywords: tuple[str, ...], arguments: Iterable[Node], at: Spot) -> None:
        self.routine, self.name, self.keywords = routine, routine.name, keywords
        self.random, self.risky = routine.body.random, routine.body.risky
        self._hold((routine, keywords), tuple(arguments), at)


# Statements


class Block(Group):
    pass


class Assignment(Node):
    """Any assignment as parsed, with the operator before its `=`, if any. Checking turns it into Assigns."""

    def __init__(self, operator: str, target: Node, value: Node, at: Spot) -> None:
        self.operator, self.target, self.value = operator, target, value
        self._hold((operator,), (target, value), at)


class Assign(Node):
    """Gives a variable a whole new value."""

    def __init__(self, name: str, value: Node, at: Spot | None = None) -> None:
        self.name, self.value = name, value
        self._hold((name,), (value,), at or value.at)


class Compound(Node):
    """A statement with blocks. Its first child, the head, is a test or a list; the others are the blocks."""

    head: Node
    blocks: tuple[Block, ...]


class If(Compound):
    def __init__(self, head: Node, then: Block, otherwise: Block, at: Spot = NOWHERE) -> None:
        self.head, self.then, self.otherwise, self.blocks = head, then, otherwise, (then, otherwise)
        self._hold((), (head, then, otherwise), at)


class Loop(Compound):
    def __init__(self, label: object, head: Node, body: Block, at: Spot) -> None:
        self.head, self.body, self.blocks = head, body, (body,)
        self._hold((label,), (head, body), at)


class While(Loop):
    """An author's `while` may never end. One that stands for a `for` always does."""

    def __init__(self, may_not_end: bool, head: Node, body: Block, at: Spot) -> None:
        self.risky = may_not_end
        super().__init__(may_not_end, head, body, at)


class For(Loop):
    def __init__(self, name: str, head: Node, body: Block, at: Spot) -> None:
        self.name = name
        super().__init__(name, head, body, at)


class ForEach(Loop):
    """A `for` as parsed, whose target is a Name or a ListOf them. Checking turns it into a For."""

    def __init__(self, target: Node, head: Node, body: Block, at: Spot) -> None:
        self.target = target
        super().__init__(target, head, body, at)


class Jump(Node):
    """A statement after which the next one is never reached."""

    def __init__(self, at: Spot = NOWHERE) -> None:
        self.at = at


class Break(Jump):
    pass


class Continue(Jump):
    pass


class Return(Single, Jump):
    pass


class Fail(Single, Jump):
    risky = True


class Say(Node):
    def __init__(self, is_heading: bool, value: Node, at: Spot) -> None:
        self.is_heading, self.value = is_heading, value
        self._hold((is_heading,), (value,), at)


class Emit(Single):
    pass


class Evaluate(Single):
    """A call on a line of its own."""


def all_statements(body: Sequence[Node]) -> list[Node]:
    """These statements and all those inside them, in the order written."""
    found = []
    for statement in body:
        found.append(statement)
        if isinstance(statement, Compound):
            for block in statement.blocks:
                found += all_statements(block.children)
    return found


def function_call(name: str, *arguments: Node, at: Spot = NOWHERE) -> FunctionCall:
    return FunctionCall(name, (None,) * len(arguments), False, arguments, at)


def calls(node: Node, *functions: str) -> TypeGuard[FunctionCall]:
    return isinstance(node, FunctionCall) and node.name in functions


def is_sum(node: Node) -> TypeGuard[Arithmetic]:
    return isinstance(node, Arithmetic) and node.operator in ("+", "-")


def item(of: Node, position: int) -> Index:
    return Index(of, Constant(position), of.at)


def whole_constant(node: Node) -> int | None:
    return node.value if isinstance(node, Constant) and type(node.value) is int else None
