"""The quickest way through a long run, such as a match, when only its result is wanted. It rolls the usual dice.

Careful code measures every list and record as it is made, and explains every mistake. Hasty code measures a value only
before going all through it, keeps records as plain dicts, and leaves mistakes to Python. So that this is safe it is
given few steps, and if it stops for any reason, the caller makes the same run again with careful code.

Each short cut here is for the usual kinds of value, and leaves any other to the careful operation.
"""

from itertools import count
from typing import Any

from dicepress.resolver.runtime import operations as ops
from dicepress.resolver.runtime.compiler import Compiler
from dicepress.resolver.runtime.context import Code, Context, Definitions
from dicepress.resolver.runtime.costs import is_scalar
from dicepress.resolver.runtime.functions import FUNCTIONS
from dicepress.resolver.syntax import tree
from dicepress.resolver.syntax.tree import Constant, FunctionCall, Node
from dicepress.resolver.values import Record

_DEEP = frozenset([tuple, dict, Record])
_WHOLE = "type({A}) is type({B}) is int"
_SHORT_CUTS = {
    "*": "p if " + _WHOLE + " and -999_999_999 < (p := {a} * {b}) < 999_999_999 else f_times(c, {a}, {b})",
    "%": "{a} % {b} if " + _WHOLE + " else f_remainder(c, {a}, {b})",
    "min": "({b} if {b} < {a} else {a}) if " + _WHOLE + " else f_min(c, {a}, {b})",
    "max": "({b} if {b} > {a} else {a}) if " + _WHOLE + " else f_max(c, {a}, {b})",
    "in": "{a} in {b} if (type({A}) not in DEEP) & (type({B}) is tuple) and len({b}) < 99 else f_within(c, {a}, {b})",
    "abs": "abs({a}) if type({A}) is int else f_abs(c, {a})",
    "range": "RANGES[{a}] if type({A}) is int and 0 <= {a} < 99 else f_range(c, {a})",
    "fields": "{a} if len({A}) < 99 else f_fields(c, {a})",
    "scanned": "{a} if type({A}) not in DEEP else c.scanned({a})",
    "made": "{a} if type({A}) is int else f_added(c, {a})",
}
"""`{A}` works out the first operand, and `{a}` is its value after that. Likewise `{B}` and `{b}` for the second."""


class HastyContext(Context):
    __slots__ = ()

    def scanned(self, value: Any) -> Any:
        """Nothing has measured it yet, so it may be too large to go through."""
        return self.made(value) if type(value) in _DEEP else value


def _added(context: Context, value: Any) -> Any:
    if type(value) is not tuple:
        return context.made(value)
    context.spend(len(value))
    return value


def _repeated(context: Context, value: Any, steps: int) -> Any:
    context.steps_left -= len(value) * steps
    return value if type(value) is tuple and context.steps_left > 0 else ops.repeated(context, value, steps)


def _put(context: Context, into: Any, value: Any, key: Any, *deeper: Any) -> Any:
    context.steps_left -= 8 + len(into)
    kind = type(into)
    if type(key) is str and (kind is dict or kind is Record):
        copy = into.copy()
        copy[key] = _put(context, into[key], value, *deeper) if deeper else value
        return copy
    if type(key) is int and kind is tuple:
        items = [*into]
        items[key] = _put(context, into[key], value, *deeper) if deeper else value
        return tuple(items)
    return ops.put(context, into, value, *context.scanned((key, *deeper)))


def _clamp(context: Context, x: Any, low: Any, high: Any) -> Any:
    if type(x) is type(low) is type(high) is int and low <= high:
        return low if x < low else high if x > high else x
    return FUNCTIONS["clamp"](context, x, low, high)


class HastyCompiler(Compiler):
    def __init__(self, game: Definitions) -> None:
        super().__init__()
        self._game, self._operands, self._dice = game, count(), dict[str, Code]()
        self.globals |= {f"f{it.__name__}": it for it in (_added, _repeated, _put, _clamp, self._roll)}
        self.globals |= {"abs": abs, "DEEP": _DEEP, "RANGES": [tuple(range(it)) for it in range(99)]}

    def _roll(self, context: Context, dice: Any) -> Any:
        if type(dice) is not str:
            return ops.number(dice)
        if dice not in context.notations or dice not in self._dice:
            self._dice[dice] = self.expression(context.notation(dice))
        return self._dice[dice](context)

    def _short_cut(self, name: str, *operands: str) -> str:
        fields = {}
        for letter, operand in zip("ab", operands, strict=False):
            fields[letter] = held = f"t{next(self._operands)}"
            fields[letter.upper()] = f"{held} := {operand}"
        return f"({_SHORT_CUTS[name].format(**fields)})"

    def unless_whole(self, code: str, method: str, and_short: bool = False) -> str:
        return f"c.{method}({code})" if self._in_comprehension_list else self._short_cut(method, code)

    def measured(self, code: str, method: str) -> str:
        return code

    def record(self, entries: str) -> str:
        return f"{{{entries}}}"

    def spread(self, code: str) -> str:
        return super().spread(code) if self._in_comprehension_list else self._short_cut("fields", code)

    def statement(self, node: Node, indent: str) -> list[str]:
        if isinstance(node, tree.Emit):
            return [indent + self.value(node.value)] if node.random or node.risky else []
        return super().statement(node, indent)

    def operation(self, node: Node) -> str:
        match node:
            case FunctionCall(name="roll", children=[Constant(value=text)]) if type(text) is str:
                return self.value(self._game.notation(text))
            case FunctionCall(name="len"):
                return f"len({self.listed(node)})"
            case tree.Index() if not is_scalar(node.key):
                # To look a key up, Python goes all through it.
                return f"(0 or {self.value(node.of)})[{self.unless_whole(self.value(node.key), 'scanned')}]"
            case _ if self._in_comprehension_list:
                pass
            case tree.Arithmetic(operator="*" | "%" as name):
                return self._short_cut(name, *map(self.value, node.children))
            case (
                FunctionCall(name="min" | "max", keywords=[None, None])
                | FunctionCall(name="abs" | "range", keywords=[None])
            ):
                return self._short_cut(node.name, *map(self.value, node.children))
            case tree.Comparison(is_membership=True) if not isinstance(node.children[1], tree.ListOf):
                return node.operators[0].removesuffix("in") + self._short_cut("in", *map(self.value, node.children))
        return super().operation(node)
