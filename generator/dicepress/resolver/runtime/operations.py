"""What compiled code cannot safely leave to Python: each of these checks kinds and sizes, and pays for its work."""

from fractions import Fraction
from operator import index
from typing import Any

from dicepress.resolver import limits
from dicepress.resolver.runtime.context import Context
from dicepress.resolver.syntax.dice import PLAIN, Style, validate
from dicepress.resolver.syntax.tree import Constant, Dice
from dicepress.resolver.values import Fault, Record, describe, show, size_of, with_field
from dicepress.resolver.yes_no import YesNo


def number(value: Any) -> Any:
    if type(value) is YesNo:
        return int(value.meaning)
    if value is None or type(value) in (str, tuple, Record, dict):
        hint = " To roll dice held as text, write roll(…)." if type(value) is str else ""
        raise Fault(f"A number is needed here, not {describe(value)}.{hint}")
    return value


def whole(value: Any) -> int:
    if type(value) is int:
        return value
    if type(value) is Fraction:
        raise Fault(f"A whole number is needed here, not {show(value)}. Use round_up(…) or round_down(…).")
    return index(number(value)) + 0  # Adding 0 turns True into 1.


def items(context: Context, value: Any) -> tuple[Any, ...]:
    if type(value) is not tuple:
        hint = " To count, write range(…)." if type(value) is int else ""
        raise Fault(f"A list is needed here, not {describe(value)}.{hint}")
    context.steps_left -= len(value)
    return value


def fields(context: Context, value: Any) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise Fault(f"A record is needed here, not {describe(value)}.")
    context.steps_left -= len(value)
    return value


def unpack(context: Context, value: Any, count: int) -> Any:
    if type(value) is not tuple or len(value) != count:
        raise Fault(f"There are {count} names here for a list of {len(items(context, value))}. Make them match.")
    return value


def repeated(context: Context, value: Any, steps: int) -> tuple[Any, ...]:
    """The list that a comprehension goes through, paid for in advance."""
    context.spend(len(items(context, value)) * steps)
    return value  # type: ignore[no-any-return]


def times(context: Context, left: Any, right: Any) -> Any:
    if type(left) is type(right) is int and (product := left * right).bit_length() < 300:
        return product
    if type(left) is tuple:
        # Repeating it just past the limit is enough to have it refused, and takes no great memory.
        return context.made(left * min(max(whole(right), 0), limits.VALUE_SIZE // (len(left) or 1) + 1))
    return context.made(number(left) * number(right))


def divide(context: Context, left: Any, right: Any) -> Any:
    return context.made(number(left) * (Fraction(1) / number(right)))


def remainder(context: Context, left: Any, right: Any) -> Any:
    return left % right if type(left) is type(right) is int else context.made(number(left) % number(right))


def within(context: Context, item: Any, among: Any) -> bool:
    if isinstance(among, dict):
        return show(context.scanned(item)) in among
    if isinstance(among, str) and isinstance(item, str):
        context.spend(len(among))
        return item in among
    if type(item) is int or (type(item) is str and len(item) < 64):
        return item in items(context, among)
    return context.scanned(item) in context.scanned(items(context, among))


def sliced(context: Context, of: Any, start: Any, stop: Any) -> Any:
    part = (of if isinstance(of, str) else items(context, of))[start and whole(start) : stop and whole(stop)]
    context.spend(len(part) >> 2)
    return context.game.read_text(part) if type(part) is str else part


def put(context: Context, into: Any, value: Any, *path: Any) -> Any:
    """A copy of a list or record with one part replaced."""
    copy = _replaced(context, into, value, path)
    return context.made(copy) if isinstance(value, (tuple, dict)) else copy


def _replaced(context: Context, into: Any, value: Any, path: tuple[Any, ...]) -> Any:
    key = path[0]
    if len(path) > 1:
        value = _replaced(context, into[key], value, path[1:])
    if isinstance(into, dict):
        context.steps_left -= 8 + (size_of(into) >> 2)
        return with_field(into, key if type(key) is str else written(context, key, ""), value)
    if type(key) is str:
        raise Fault(f"Only a record has fields, and this is {describe(into)}.")
    changed = list(items(context, into))
    changed[whole(key)] = value
    return tuple(changed)


def written(context: Context, value: Any, style: str) -> str:
    if type(value) is int:
        return format(value, style)
    if type(value) is str and len(value) < 32:
        context.steps_left -= 20
        return value
    context.spend(20 + 8 * len(value) if type(value) is tuple else 20)
    return str(context.made(show(context.made(value), style)))


def fail(context: Context, message: Any) -> None:
    raise Fault(written(context, message, ""))


def dice(context: Context, style: Style, count: Any, sides: Any) -> int:
    count, sides = whole(count), whole(sides)
    validate(style, count, sides)
    return context.total(style, count, sides)


def plain_dice(context: Context, text: Any) -> tuple[int, int]:
    """The count and sides of text such as "3d6"."""
    match context.notation(text) if type(text) is str else None:
        case Dice(style=style, count=Constant(value=count), sides=Constant(value=sides)) if style == PLAIN:
            return whole(count), whole(sides)
    raise Fault(f'faces(…) needs plain dice in quotes, such as "3d6", not {describe(text)}.')
