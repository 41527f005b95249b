"""The functions of the language."""

from fractions import Fraction
from math import ceil, floor, isqrt
from typing import Any

from dicepress.resolver import limits
from dicepress.resolver.operations import choices, fields, function, items, number, plain_dice, whole, within, written
from dicepress.resolver.runtime import Context
from dicepress.resolver.values import Fault, Record, describe, show

RANDOM = ("roll", "faces", "pick", "shuffle", "draw")
ON_TABLES = ("draw", "lookup", "rows")


@function
def roll(c: Context, dice: Any) -> Any:
    return c.program.piece(c.program.notation(c, dice))(c) if type(dice) is str else number(dice)


@function
def faces(c: Context, dice: Any) -> tuple[int, ...]:
    return tuple(c.faces(*plain_dice(c, dice)))


@function
def pick(c: Context, list: Any) -> Any:
    return choices(c, list)[c.faces(1, len(list))[0] - 1]


@function
def shuffle(c: Context, list: Any) -> tuple[Any, ...]:
    left = [*items(c, list)]
    c.spend(len(left) ** 2 >> 8)
    return (*[left.pop(c.faces(1, sides)[0] - 1) for sides in range(len(left), 1, -1)], *left)


@function
def draw(c: Context, table: Any, modifier: Any = 0) -> Record:
    found = c.program.scope.index(table)
    total = roll(c, found.die()) + number(modifier)
    position = found.position(total)
    made = {"roll": total, **fields(c, found.records[position])}
    if (row := found.table.rows[position]).rolled:
        outer = c.drawing
        c.drawing = deeper(outer, table)
        for parts, columns in row.rolls():
            made |= dict.fromkeys(columns, c.program.piece(c.program.scope.cell(parts))(c))
        c.drawing = outer
    return Record(made)


def deeper(drawing: tuple[str, ...], table: str) -> tuple[str, ...]:
    """The checker finds circles of tables, unless a table's name is computed."""
    if table in drawing or len(drawing) > limits.CALL_DEPTH:
        raise Fault(f"These tables draw on each other without end: {' → '.join([*drawing, table])}. Break the circle.")
    return (*drawing, table)


@function
def lookup(c: Context, table: Any, key: Any) -> Any:
    found = c.program.scope.index(table)
    return found.records[found.position(key)]


@function
def rows(c: Context, table: Any) -> Any:
    return c.program.scope.index(table).records


@function
def quietly(c: Context, call: Any) -> Any:
    return call


def _ranked(c: Context, values: tuple[Any, ...], by: Any) -> tuple[Any, Any]:
    among = c.read(choices(c, values[0] if len(values) == 1 else values))
    return among, None if by is None else lambda item: item[by]


@function
def min_(c: Context, *values: Any, by: Any = None) -> Any:
    if len(values) == 2 and by is None and type(values[0]) not in (tuple, str):
        return min(values)
    among, key = _ranked(c, values, by)
    return min(among, key=key)


@function
def max_(c: Context, *values: Any, by: Any = None) -> Any:
    if len(values) == 2 and by is None and type(values[0]) not in (tuple, str):
        return max(values)
    among, key = _ranked(c, values, by)
    return max(among, key=key)


@function
def sorted_(c: Context, list: Any, by: Any = None, reverse: Any = False) -> tuple[Any, ...]:
    c.spend(len(c.read(items(c, list))) * len(list).bit_length())
    return tuple(sorted(list, key=None if by is None else lambda item: item[by], reverse=bool(reverse)))


@function
def sum_(c: Context, list: Any) -> Any:
    total = sum(items(c, list))
    if type(total) is not int:
        c.spend(40 * len(list))
    return c.sized(total)


@function
def abs_(c: Context, x: Any) -> Any:
    return abs(number(x))


@function
def len_(c: Context, list: Any) -> int:
    return len(list if isinstance(list, tuple | str | Record) else items(c, list))


@function
def range_(c: Context, start: Any, stop: Any = None, step: Any = 1) -> tuple[int, ...]:
    if not whole(step):
        raise Fault("range(…) cannot count in steps of 0.")
    numbers = range(whole(start)) if stop is None else range(whole(start), whole(stop), whole(step))
    if numbers[limits.WEIGHT // 2 :]:
        raise Fault(f"This range has over {limits.WEIGHT // 2:,} numbers. Use a shorter one.")
    c.spend(len(numbers))
    return tuple(numbers)


@function
def any_(c: Context, list: Any) -> bool:
    return any(items(c, list))


@function
def all_(c: Context, list: Any) -> bool:
    return all(items(c, list))


@function
def reversed_(c: Context, list: Any) -> tuple[Any, ...]:
    return items(c, list)[::-1]


@function
def enumerate_(c: Context, list: Any, start: Any = 0) -> Any:
    return c.sized(tuple(enumerate(items(c, list), whole(start))))


@function
def zip_(c: Context, *lists: Any) -> Any:
    for each in lists:
        c.spend(len(items(c, each)) * 8)
    return c.sized(tuple(zip(*lists)))  # noqa: B905


@function
def count(c: Context, list: Any, x: Any) -> int:
    return items(c, c.read(list)).count(c.read(x))


@function
def index_(c: Context, list: Any, x: Any) -> int:
    if not count(c, list, x):
        raise Fault(f"The list does not hold {describe(x)}. Test with 'in' first.")
    return items(c, list).index(x)


@function
def without(c: Context, list: Any, x: Any) -> Any:
    if not count(c, list, x):
        return list
    position = list.index(x)
    return list[:position] + list[position + 1 :]


@function
def get(c: Context, record: Any, field: Any, default: Any = None) -> Any:
    return record[field] if within(c, field, fields(c, record)) else default


@function
def round_up(c: Context, x: Any) -> Any:
    return ceil(number(x)) + 0


@function
def round_down(c: Context, x: Any) -> Any:
    return floor(number(x)) + 0


@function
def round_nearest(c: Context, x: Any) -> Any:
    return floor(c.sized(number(x) + Fraction(1, 2)))


@function
def clamp(c: Context, x: Any, low: Any, high: Any) -> Any:
    if number(low) > number(high):
        raise Fault(f"clamp(…) has its low end, {show(low)}, above its high end, {show(high)}. Swap them.")
    return low if number(x) < low else high if x > high else x


@function
def isqrt_(c: Context, n: Any) -> int:
    if number(n) < 0:
        raise Fault(f"{show(n)} has no square root. Use abs(…) or max(0, …).")
    return isqrt(floor(n))


@function
def join(c: Context, list: Any, separator: Any = ", ") -> Any:
    between = written(c, separator, "")
    c.spend(len(items(c, c.sized(list))) * (5 + len(between)))
    return c.sized(between.join(map(show, list)))


@function
def capital(c: Context, text: Any) -> str:
    words = written(c, text, "")
    return c.program.scope.text(words[:1].upper() + words[1:])


@function
def lower(c: Context, text: Any) -> str:
    return c.program.scope.text(written(c, text, "").lower())


@function
def plural(c: Context, n: Any, one: Any, many: Any = None) -> Any:
    noun = one if number(n) == 1 else written(c, one, "") + "s" if many is None else many
    return c.sized(f"{written(c, n + 0, '')} {written(c, noun, '')}")
