"""What compiled code cannot safely leave to Python: each of these checks kinds and sizes, and pays for its work."""

from collections.abc import Callable
from fractions import Fraction
from operator import index
from typing import Any, TypeVar

from dicepress.problems import ContentError
from dicepress.resolver import limits
from dicepress.resolver.dice import PLAIN, Style, validate
from dicepress.resolver.notation import parse_notation
from dicepress.resolver.runtime import Context
from dicepress.resolver.tree import Node
from dicepress.resolver.values import Fault, Record, describe, show, weigh, with_field
from dicepress.resolver.yes_no import YesNo

F = TypeVar("F", bound=Callable[..., Any])
FUNCTIONS: dict[str, Callable[..., Any]] = {}
"""What authors may call. The checker reads each one's inputs from its signature."""
OPERATIONS: dict[str, Callable[..., Any]] = {}


def function(code: F) -> F:
    FUNCTIONS[code.__name__.rstrip("_")] = code
    return operation(code)


def operation(code: F) -> F:
    OPERATIONS[code.__name__.rstrip("_")] = code
    return code


def number(value: Any) -> Any:
    if type(value) is YesNo:
        return int(value.meaning)
    if value is None or type(value) in (str, tuple, Record):
        hint = " To roll dice held as text, write roll(…)." if type(value) is str else ""
        raise Fault(f"A number is needed here, not {describe(value)}.{hint}")
    return value


def whole(value: Any) -> int:
    if type(value) is int:
        return value
    if type(value) is Fraction:
        raise Fault(f"A whole number is needed here, not {show(value)}. Use round_up(…) or round_down(…).")
    return index(number(value)) + 0


@operation
def items(c: Context, value: Any) -> tuple[Any, ...]:
    if type(value) is not tuple:
        hint = " To count, write range(…)." if type(value) is int else ""
        raise Fault(f"A list is needed here, not {describe(value)}.{hint}")
    c.fuel -= len(value)
    return value


@operation
def fields(c: Context, value: Any) -> Record:
    if type(value) is not Record:
        raise Fault(f"A record is needed here, not {describe(value)}.")
    c.fuel -= len(value)
    return value


@operation
def unpack(c: Context, value: Any, count: int) -> Any:
    if type(value) is not tuple or len(value) != count:
        raise Fault(f"There are {count} names here for a list of {len(items(c, value))}. Make them match.")
    return value


@operation
def repeated(c: Context, value: Any, steps: int) -> tuple[Any, ...]:
    """The list that a comprehension goes through, paid for in advance."""
    c.spend(len(items(c, value)) * steps)
    return value  # type: ignore[no-any-return]


@operation
def times(c: Context, left: Any, right: Any) -> Any:
    if type(left) is type(right) is int and (product := left * right).bit_length() < 300:
        return product
    if type(left) is tuple:
        return c.sized(left * min(whole(right), limits.WEIGHT // (len(left) or 1) + 1))
    return c.sized(number(left) * number(right))


@operation
def divide(c: Context, left: Any, right: Any) -> Any:
    return c.sized(number(left) * (Fraction(1) / number(right)))


@operation
def quotient(c: Context, left: Any, right: Any, rounding: str) -> Any:
    """A rounded division, without making a Fraction of whole numbers."""
    if type(left) is not int or type(right) is not int:
        return FUNCTIONS[rounding](c, divide(c, left, right))
    if rounding == "round_nearest":
        return (2 * left + right) // (2 * right)
    return left // right if rounding == "round_down" else -(-left // right)


@operation
def remainder(c: Context, left: Any, right: Any) -> Any:
    return left % right if type(left) is type(right) is int else c.sized(number(left) % number(right))


@operation
def within(c: Context, item: Any, among: Any) -> bool:
    if type(among) is Record:
        return show(c.read(item)) in among
    if isinstance(among, str) and isinstance(item, str):
        c.spend(len(among))
        return item in among
    if type(item) is int or (type(item) is str and len(item) < 64):
        return item in items(c, among)
    return c.read(item) in c.read(items(c, among))


@operation
def part(c: Context, of: Any, start: Any, stop: Any) -> Any:
    made = (of if isinstance(of, str) else items(c, of))[start and whole(start) : stop and whole(stop)]
    c.spend(len(made) >> 2)
    return c.program.scope.text(made) if type(made) is str else made


@operation
def put(c: Context, into: Any, value: Any, *path: Any) -> Any:
    """A copy of a list or record with one part replaced."""
    made = _replaced(c, into, value, path)
    return c.sized(made) if type(value) is tuple or type(value) is Record else made


def _replaced(c: Context, into: Any, value: Any, path: tuple[Any, ...]) -> Any:
    key = path[0]
    if len(path) > 1:
        value = _replaced(c, into[key], value, path[1:])
    if type(into) is Record:
        c.fuel -= 8 + (weigh(into) >> 2)
        return with_field(into, key if type(key) is str else written(c, key, ""), value)
    if type(key) is str:
        raise Fault(f"Only a record has fields, and this is {describe(into)}.")
    changed = list(items(c, into))
    changed[whole(key)] = value
    return tuple(changed)


@operation
def written(c: Context, value: Any, style: str) -> str:
    if type(value) is int:
        return format(value, style)
    c.spend(20)
    return str(c.sized(show(c.sized(value), style)))


@operation
def fail(c: Context, message: Any) -> None:
    raise Fault(written(c, message, ""))


@operation
def dice(c: Context, style: Style, count: Any, sides: Any) -> int:
    count, sides = whole(count), whole(sides)
    validate(style, count, sides)
    return c.total(style, count, sides)


def notation(text: str) -> Node:
    try:
        return parse_notation(text)
    except ContentError as error:
        raise Fault(error.problems[0].message) from None


def plain_dice(c: Context, text: Any) -> tuple[int, int]:
    """The count and sides of text such as "3d6"."""
    tree = c.program.notation(c, text) if type(text) is str else None
    if not tree or tree.data != PLAIN or any(kid.op != "const" for kid in tree.kids):
        raise Fault(f'faces(…) needs plain dice in quotes, such as "3d6", not {describe(text)}.')
    return whole(tree.kids[0].data), whole(tree.kids[1].data)


def choices(c: Context, value: Any) -> tuple[Any, ...]:
    if not items(c, value):
        raise Fault("This list is empty, so there is nothing to choose. Test for that first.")
    return value  # type: ignore[no-any-return]
