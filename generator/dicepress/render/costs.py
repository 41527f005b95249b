"""The filters, tests and methods that a project's templates may use, and what each costs in steps.

Every one is charged for the size of what goes in and comes out. The tables here add, beforehand, any work or growth
that can be out of proportion to what goes in. Whatever they do not name cannot be used.
"""

import re
from collections.abc import Callable, ItemsView, KeysView, Mapping, Sized, ValuesView
from string import Formatter
from typing import Any

from jinja2 import Undefined

from dicepress.render.budget import OverBudget

# The steps that it takes to read one letter of a text, and one item of a list.
LETTER = 0.2
ITEM = 3
MOST_BITS = 1000
COLLECTIONS = (list, tuple, set, frozenset, KeysView, ValuesView, ItemsView)

Cost = Callable[..., float]
"""Takes the arguments of the operation that it prices. A method's first argument is its object."""


def size(value: Any, most: float) -> float:
    """The steps that it takes to read or print a value. Counting stops once it has passed `most`."""
    if isinstance(value, str):
        return len(value) * LETTER
    if isinstance(value, int):
        if value.bit_length() > MOST_BITS:
            raise OverBudget("a number is too large")
        return 1 + value.bit_length() // 16
    if value is None or isinstance(value, float | Undefined):
        return 1
    if isinstance(value, range):
        return len(value) * ITEM
    if not isinstance(value, (*COLLECTIONS, Mapping)):
        return ITEM + len(str(value)) * LETTER
    total: float = ITEM
    for item in value.items() if isinstance(value, Mapping) else value:
        total += ITEM + size(item, most - total)
        if total > most:
            break
    return total


def _length(value: object) -> int:
    return len(value) if isinstance(value, Sized) and not isinstance(value, Undefined) else 1


def _widest(*options: object) -> int:
    """The largest of some options, each of which is a width or a piece of text."""
    return max((abs(option) if isinstance(option, int) else _length(option) for option in options), default=0)


def nothing_more(*_: object, **__: object) -> float:
    return 0


def each_item(value: object = (), /, *_: object, **__: object) -> float:
    """For what goes through a list, or through text letter by letter."""
    return _length(value) * ITEM


def _sorting(value: object, /, *_: object, **options: object) -> float:
    return _length(value) * ITEM * 5


def _each_pair(value: object = (), /, *others: object, **named: object) -> float:
    """For what may, at worst, compare every item or letter with every other."""
    length = _length(value) + sum(map(_length, (*others, *named.values())))
    return length * ITEM + length**2 / 20


def _searching(text: object, /, *sought: object, **named: object) -> float:
    return _length(text) * sum(map(_length, (*sought, *named.values()))) / 100


def _splitting(text: object, /, *separator: object, **named: object) -> float:
    return each_item(text) + _searching(text, *separator, **named)


def _replacing(s: object, old: object, new: object, count: object = None) -> float:
    # Escaping can turn one letter into five, and so make matches that are not there yet.
    text = str(s)
    matches = text.count(str(old)) + 5 * sum(map(text.count, "&<>'\""))
    return matches * (1 + len(str(new)) * LETTER)


def _joining(value: object, d: object = "", attribute: object = None) -> float:
    return _length(value) * (ITEM + len(str(d)) * LETTER)


def _adding_up(iterable: Any, attribute: object = None, start: object = 0) -> float:
    """Adding up lists copies the growing total once for each of them."""
    return _length(iterable) * (ITEM if isinstance(start, int | float) else size((iterable, start), 1e6))


def _rounding(value: object, precision: object = 0, method: object = None) -> float:
    return _widest(precision) ** 2


def _grouping(value: object, /, *options: object, **named: object) -> float:
    return (_length(value) + _widest(*options, *named.values())) * ITEM * 2


def _indenting(s: object, width: object = 4, first: object = False, blank: object = False) -> float:
    return _length(s) * _widest(width)


def _as_json(value: object, indent: object = None) -> float:
    deepest = 1000
    return size(value, 1e7) * (ITEM if indent is None else deepest * _widest(indent))


def _stripping_tags(value: object) -> float:
    text = str(value)
    return len(text) * (ITEM + text.count("<") / 1000)


def _filling(fields: list[str], values: object) -> float:
    """`fields` holds what is typed in each field of a pattern after its name, such as `5.2`."""
    if any("*" in field or "{" in field for field in fields):
        raise OverBudget("a field's width must be typed in the pattern")
    widths = sum(int(digits[:20]) for field in fields for digits in re.findall(r"[^\D0]\d*", field))
    return widths + len(fields) * (ITEM + size(values, 1e7))


def percent_formatting(pattern: object, /, *values: object, **named: object) -> float:
    if not isinstance(pattern, str):
        return 0
    # A width follows the percent sign, or else the bracket that closes a name: %5d, %(name)5d.
    fields = re.findall(r"[%)]([-+ #\d.*]*)" if "%(" in pattern else r"%([-+ #\d.*]*)", pattern)
    return _filling(fields, (values, named))


def _format_filter(value: object, /, *values: object, **named: object) -> float:
    return percent_formatting(str(value), *values, **named)


def _format_method(pattern: str, /, *values: object, **named: object) -> float:
    # A star is an ordinary filler here, and not a width.
    fields = [spec.replace("*", "") for _, _, spec, _ in Formatter().parse(pattern) if spec is not None]
    return _filling(fields, (values, named))


def operator_cost(operator: str, left: Any, right: Any) -> float:
    if operator == "%":
        return percent_formatting(left, right)
    if operator == "**" and not isinstance(left, float) and abs(right) > MOST_BITS:
        raise OverBudget("a power is too large")
    if operator == "*":
        for repeated, times in ((left, right), (right, left)):
            if isinstance(repeated, Sized) and isinstance(times, int):
                return len(repeated) * max(times, 0) * (LETTER if isinstance(repeated, str) else ITEM)
    return 0


def _table(*rows: tuple[Cost | None, str]) -> dict[str, Cost | None]:
    return {name: cost for cost, names in rows for name in names.split()}


# None marks those that take the same time whatever they are given, and so are not charged by size.
FILTERS = _table(
    (None, "attr count d default first last length"),
    (nothing_more, "abs capitalize e escape filesizeformat float forceescape int lower safe string truncate upper"),
    (each_item, "items list map max min reject rejectattr reverse select selectattr title urlencode wordcount xmlattr"),
    (_sorting, "dictsort groupby sort"),
    (_each_pair, "pprint unique urlize wordwrap"),
    (_grouping, "batch slice"),
    (_searching, "trim"),
    (_replacing, "replace"),
    (_joining, "join"),
    (_adding_up, "sum"),
    (_rounding, "round"),
    (_indenting, "indent"),
    (_as_json, "tojson"),
    (_stripping_tags, "striptags"),
    (_format_filter, "format"),
)
TESTS = _table(
    (None, "boolean callable defined escaped false float integer iterable mapping none number sameas sequence"),
    (None, "string true undefined"),
    (nothing_more, "!= < <= == > >= eq equalto filter ge greaterthan gt in le lessthan lower lt ne test upper"),
    (percent_formatting, "divisibleby even odd"),  # They use %, which formats if it is given text.
)
METHODS = _table(
    (None, "cycle items keys next reset values"),
    (nothing_more, "as_integer_ratio bit_length capitalize casefold changed copy endswith get is_integer lower"),
    (nothing_more, "isalnum isalpha isascii isdecimal isdigit islower isnumeric isspace istitle isupper"),
    (nothing_more, "removeprefix removesuffix startswith swapcase title upper"),
    (_searching, "count find index lstrip partition rfind rindex rpartition rstrip strip"),
    (_splitting, "rsplit split splitlines unescape"),
    (_replacing, "replace"),
    (lambda separator, items: _joining(items, separator), "join"),
    (_stripping_tags, "striptags"),
    (_format_method, "format format_map"),
)
GLOBALS = _table((None, "cycler joiner range"), (_each_pair, "dict namespace"))
