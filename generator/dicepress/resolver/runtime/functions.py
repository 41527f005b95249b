"""The functions of the language. Their inputs, after the context, have the names that authors use."""

from fractions import Fraction
from itertools import groupby
from math import ceil, floor, isqrt
from operator import itemgetter
from typing import Any, TypeVar

from dicepress.resolver import limits
from dicepress.resolver.runtime.context import Code, Context
from dicepress.resolver.runtime.operations import divide, fields, items, number, plain_dice, whole, within, written
from dicepress.resolver.values import Fault, Record, describe, show

F = TypeVar("F", bound=Code)
FUNCTIONS: dict[str, Code] = {}
"""What authors may call. The checker reads each one's inputs from its signature."""
DRAWS = ("draw", "draw_different")
ON_TABLES = (*DRAWS, "lookup", "rows")


def function(code: F) -> F:
    FUNCTIONS[code.__name__.rstrip("_")] = code
    return code


@function
def roll(context: Context, dice: Any) -> Any:
    return context.compile(context.notation(dice))(context) if type(dice) is str else number(dice)


@function
def faces(context: Context, dice: Any) -> tuple[int, ...]:
    return tuple(context.faces(*plain_dice(context, dice)))


def non_empty(context: Context, value: Any) -> tuple[Any, ...]:
    if not items(context, value):
        raise Fault("This list is empty, so there is nothing to choose. Test for that first.")
    return value  # type: ignore[no-any-return]


@function
def pick(context: Context, list: Any) -> Any:
    return non_empty(context, list)[context.faces(1, len(list))[0] - 1]


@function
def shuffle(context: Context, list: Any) -> tuple[Any, ...]:
    return deal(context, list, len(items(context, list)))


@function
def deal(context: Context, list: Any, n: Any) -> tuple[Any, ...]:
    """The last item of all takes no die."""
    n, left = dealt(context, list, n), [*list]
    context.spend(n * len(left) >> 8)
    return tuple([left.pop(context.faces(1, len(left))[0] - 1 if left[1:2] else 0) for _ in range(n)])


def dealt(context: Context, deck: Any, n: Any) -> int:
    if how_many(n) > len(items(context, deck)):
        raise Fault(f"This deals {whole(n):,} from a list of {len(deck):,}. Deal no more than len(…).")
    return whole(n)


def how_many(n: Any) -> int:
    if whole(n) < 0:
        raise Fault(f"This asks for {whole(n):,} items. Ask for 0 or more, as with max(0, …).")
    return whole(n)


@function
def draw(context: Context, table: Any, modifier: Any = 0) -> Record:
    found = context.game.table(table)
    total = roll(context, found.die()) + number(modifier)
    position = found.position(total)
    cells = {"roll": total, **fields(context, found.records[position])}
    if (row := found.table.rows[position]).rolled:
        outer = context.drawing
        context.drawing = drawing_on(outer, table)
        for parts, columns in row.cells_to_roll():
            cells |= dict.fromkeys(columns, context.compile(context.game.cell(parts))(context))
        context.drawing = outer
    return Record(cells)


@function
def draw_different(context: Context, table: Any, count: Any) -> tuple[Record, ...]:
    """A row that has come up already is rolled again."""
    found, drawn = context.game.table(table), dict[object, Record]()
    context.spend(len(found.records))
    found.require_different(whole(count))
    while len(drawn) < count:
        row = draw(context, table)
        drawn.setdefault(found.wording(row), row)
    return tuple(drawn.values())


def drawing_on(drawing: tuple[str, ...], table: str) -> tuple[str, ...]:
    """Adds a table to those being drawn on. The checker misses a circle of tables if a name in it is computed."""
    if table in drawing or len(drawing) > limits.CALL_DEPTH:
        raise Fault(f"These tables draw on each other without end: {' → '.join([*drawing, table])}. Break the circle.")
    return (*drawing, table)


@function
def lookup(context: Context, table: Any, key: Any) -> Any:
    found = context.game.table(table)
    return found.records[found.position(key)]


@function
def rows(context: Context, table: Any) -> Any:
    return context.game.table(table).records


@function
def quietly(context: Context, call: Any) -> Any:
    return call


def _keys(context: Context, list: Any, by: Any) -> Any:
    """What the items are compared by, paid for."""
    return context.scanned(list if by is None else tuple(map(itemgetter(context.scanned(by)), list)))


def _extreme(choose: Code) -> Code:
    """The language's `min` or `max`, made from Python's."""

    def extreme(context: Context, *values: Any, by: Any = None) -> Any:
        if len(values) == 2 and by is None and type(values[0]) not in (tuple, str):
            return choose(values)
        among = non_empty(context, values[0] if len(values) == 1 else values)
        keys = _keys(context, among, by)
        return among[keys.index(choose(keys))]

    return extreme


FUNCTIONS |= {"min": _extreme(min), "max": _extreme(max)}


@function
def sorted_(context: Context, list: Any, by: Any = None, reverse: Any = False) -> tuple[Any, ...]:
    context.spend(len(items(context, list)) * len(list).bit_length())
    _keys(context, list, by)
    return tuple(sorted(list, key=None if by is None else itemgetter(by), reverse=bool(reverse)))


@function
def sum_(context: Context, list: Any) -> Any:
    total = sum(items(context, list))
    if type(total) is not int:
        context.spend(40 * len(list))
    return context.made(total)


@function
def abs_(context: Context, x: Any) -> Any:
    return abs(number(x))


@function
def len_(context: Context, list: Any) -> int:
    return len(list if isinstance(list, (tuple, str, dict)) else items(context, list))


@function
def range_(context: Context, start: Any, stop: Any = None, step: Any = 1) -> tuple[int, ...]:
    if not whole(step):
        raise Fault("range(…) cannot count in steps of 0.")
    numbers = range(whole(start)) if stop is None else range(whole(start), whole(stop), whole(step))
    if numbers[limits.VALUE_SIZE // 2 :]:
        raise Fault(f"This range has over {limits.VALUE_SIZE // 2:,} numbers. Use a shorter one.")
    context.spend(len(numbers))
    return tuple(numbers)


@function
def any_(context: Context, list: Any) -> bool:
    return any(items(context, list))


@function
def all_(context: Context, list: Any) -> bool:
    return all(items(context, list))


@function
def reversed_(context: Context, list: Any) -> tuple[Any, ...]:
    return items(context, list)[::-1]


@function
def enumerate_(context: Context, list: Any, start: Any = 0) -> Any:
    return context.made(tuple(enumerate(items(context, list), whole(start))))


@function
def zip_(context: Context, *lists: Any) -> Any:
    for each in lists:
        context.spend(len(items(context, each)) * 8)
    return context.made(tuple(zip(*lists)))  # noqa: B905


@function
def count(context: Context, list: Any, x: Any) -> int:
    return items(context, context.scanned(list)).count(context.scanned(x))


@function
def index_(context: Context, list: Any, x: Any) -> int:
    if not count(context, list, x):
        raise Fault(f"The list does not hold {describe(x)}. Test with 'in' first.")
    return items(context, list).index(x)


@function
def without(context: Context, list: Any, x: Any) -> Any:
    if not count(context, list, x):
        return list
    position = list.index(x)
    return list[:position] + list[position + 1 :]


@function
def keep_highest(context: Context, list: Any, n: Any = 1) -> tuple[Any, ...]:
    return sorted_(context, list, reverse=True)[: how_many(n)]


@function
def keep_lowest(context: Context, list: Any, n: Any = 1) -> tuple[Any, ...]:
    return sorted_(context, list)[: how_many(n)]


@function
def cancel(context: Context, list: Any, other: Any) -> Any:
    left = [*context.scanned(items(context, list))]
    context.spend(len(left) * len(context.scanned(items(context, other))))
    for item in other:
        if item in left:
            left.remove(item)
    return tuple(left)


def _matching(context: Context, list: Any) -> list[tuple[Any, ...]]:
    """The items in groups of equal ones, lowest first."""
    return [tuple(group) for _, group in groupby(sorted_(context, list))]


@function
def unique(context: Context, list: Any) -> tuple[Any, ...]:
    return tuple([group[0] for group in _matching(context, list)])


@function
def sets(context: Context, list: Any, at_least: Any = 1) -> tuple[int, ...]:
    least = whole(at_least)
    return tuple(sorted([len(group) for group in _matching(context, list) if len(group) >= least], reverse=True))


@function
def straight(context: Context, list: Any) -> int:
    # Along a run, the face and its place among the faces go up together.
    faces = enumerate(map(whole, unique(context, list)))
    return max((len([*run]) for _, run in groupby(face - place for place, face in faces)), default=0)


@function
def pair_off(context: Context, list: Any, other: Any) -> Record:
    pairs = [*zip(sorted_(context, list, reverse=True), sorted_(context, other, reverse=True), strict=False)]
    wins, losses = sum(ours > theirs for ours, theirs in pairs), sum(ours < theirs for ours, theirs in pairs)
    return Record(wins=wins, ties=len(pairs) - wins - losses, losses=losses)


@function
def get(context: Context, record: Any, field: Any, default: Any = None) -> Any:
    return record[field] if within(context, field, fields(context, record)) else default


@function
def round_up(context: Context, x: Any) -> Any:
    return ceil(number(x)) + 0  # Adding 0 turns True into 1.


@function
def round_down(context: Context, x: Any) -> Any:
    return floor(number(x)) + 0


@function
def round_nearest(context: Context, x: Any) -> Any:
    return floor(context.made(number(x) + Fraction(1, 2)))


def quotient(context: Context, left: Any, right: Any, rounding: str) -> Any:
    """A rounded division, without making a Fraction of whole numbers."""
    if type(left) is not int or type(right) is not int:
        return FUNCTIONS[rounding](context, divide(context, left, right))
    if rounding == "round_nearest":
        return (2 * left + right) // (2 * right)
    return left // right if rounding == "round_down" else -(-left // right)


@function
def clamp(context: Context, x: Any, low: Any, high: Any) -> Any:
    if number(low) > number(high):
        raise Fault(f"clamp(…) has its low end, {show(low)}, above its high end, {show(high)}. Swap them.")
    return low if number(x) < low else high if x > high else x


@function
def isqrt_(context: Context, n: Any) -> int:
    if number(n) < 0:
        raise Fault(f"{show(n)} has no square root. Use abs(…) or max(0, …).")
    return isqrt(floor(n))


@function
def join(context: Context, list: Any, separator: Any = ", ") -> Any:
    between = written(context, separator, "")
    context.spend(len(items(context, context.made(list))) * (5 + len(between)))
    return context.made(between.join(map(show, list)))


@function
def capital(context: Context, text: Any) -> str:
    words = written(context, text, "")
    return context.game.read_text(words[:1].upper() + words[1:])


@function
def lower(context: Context, text: Any) -> str:
    return context.game.read_text(written(context, text, "").lower())


@function
def plural(context: Context, n: Any, one: Any, many: Any = None) -> Any:
    noun = one if number(n) == 1 else written(context, one, "") + "s" if many is None else many
    return context.made(f"{written(context, n + 0, '')} {written(context, noun, '')}")
