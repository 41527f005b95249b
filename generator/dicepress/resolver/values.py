"""What procedures compute with, and how it is written down."""

from collections.abc import Collection, Mapping
from fractions import Fraction
from typing import Any, NamedTuple, NoReturn, TypeAlias

from dicepress.problems import suggest
from dicepress.resolver import limits
from dicepress.resolver.yes_no import YesNo, holds_other_words, read_text


class Fault(Exception):
    """An author's mistake that does not yet know its line. Whoever catches it adds that."""


class TableFault(Fault):
    """A table, or something in it, is not there."""

    def __init__(self, table: str, message: str) -> None:
        super().__init__(message)
        self.table = table


class Record(dict[str, "Value"]):
    """Named values: immutable and hashable. It is a dict underneath so that reading a field is quick."""

    # Both are worked out when first needed. Slots nearly halve the memory that a small record takes.
    __slots__ = ("_hash", "_size")
    _hash: int
    _size: int

    def __hash__(self) -> int:  # type: ignore[override]
        made = getattr(self, "_hash", None)
        if made is None:
            made = self._hash = hash(frozenset(self.items()))
        return made

    def __missing__(self, field: "Value") -> "Value":
        # YAML keys are text, so {1: ..., 2: ...} in a game's values is still found by number.
        if show(field) in self:
            return self[show(field)]
        raise MissingField(field, self)

    def __reduce__(self) -> tuple[Any, ...]:
        return Record, (dict(self),)

    def _refuse(self, *_: object, **__: object) -> NoReturn:
        raise TypeError("A Record cannot be changed.")

    __setitem__ = __delitem__ = __ior__ = clear = pop = popitem = setdefault = update = _refuse


class MissingField(Fault, KeyError):
    def __str__(self) -> str:
        field, record = self.args
        return f"This record has no field '{show(field)[:60]}'. {suggest(show(field), record)}"


Value: TypeAlias = int | bool | Fraction | str | tuple["Value", ...] | Record | None


class BoolKey(int):
    """True or False for use in dict keys, where Python would merge them with 1 and 0. Only BOOL_KEYS exist."""

    __hash__ = object.__hash__

    def __repr__(self) -> str:
        return repr(bool(self))

    def __reduce__(self) -> tuple[Any, ...]:
        return as_key, (bool(self),)


BOOL_KEYS = (BoolKey(0), BoolKey(1))


def as_key(value: Any) -> Any:
    """The value with a BoolKey for each True and False in it, so that it can be counted. `freeze` undoes this."""
    if type(value) is bool:
        return BOOL_KEYS[value]
    if type(value) is tuple:
        return tuple(map(as_key, value))
    if type(value) is Record:
        return Record(zip(value, map(as_key, value.values()), strict=True))
    return value


def freeze(data: object) -> Value:
    """Plain Python data as a Value."""
    if data is None or type(data) in (int, str, YesNo):
        return data  # type: ignore[return-value]
    if isinstance(data, (list, tuple)):
        return tuple(map(freeze, data))
    if isinstance(data, (bool, BoolKey)):
        return bool(data)
    if isinstance(data, str):
        return str(data)
    if isinstance(data, (dict, Mapping)):  # A dict is much quicker to recognise.
        return Record({str(field): freeze(item) for field, item in data.items()})
    if isinstance(data, (int, float, Fraction)):
        number = Fraction(repr(data) if isinstance(data, float) else data)
        return number.numerator if number.denominator == 1 else number
    raise TypeError(f"A procedure cannot use a {type(data).__name__}.")


def with_yes_no(value: Value, is_flag: bool = True) -> Value:
    """The value with a YesNo for each yes or no in it."""
    if isinstance(value, str):
        return read_text(value, is_flag and (type(value) is not YesNo or value.is_flag))
    if isinstance(value, tuple):
        is_flag = not holds_other_words(value)
        return tuple([with_yes_no(item, is_flag) for item in value])
    if isinstance(value, Record):
        return Record({field: item if type(item) is int else with_yes_no(item) for field, item in value.items()})
    return value


def without_yes_no(value: Value) -> Value:
    """The value with plain text for each YesNo in it."""
    if isinstance(value, tuple):
        return tuple(map(without_yes_no, value))
    if isinstance(value, Record):
        return Record({field: without_yes_no(item) for field, item in value.items()})
    return str(value) if isinstance(value, str) else value


def plain(value: Value) -> Any:
    """The value as data for JSON."""
    if isinstance(value, tuple):
        return [plain(item) for item in value]
    if isinstance(value, Record):
        return {field: plain(item) for field, item in value.items()}
    if isinstance(value, Fraction):
        return value.numerator if value.denominator == 1 else float(value)
    if isinstance(value, YesNo):
        return str(value)
    return bool(value) if isinstance(value, BoolKey) else value


class Wording(NamedTuple):
    """How a language writes values."""

    decimal_mark: str = "."
    thousands_mark: str = ","
    conjunction: str = "and"
    yes: str = "yes"
    no: str = "no"
    none: str = "none"


AS_TYPED = Wording()
"""For text that logic may read again, and for messages."""


def show(value: Value, style: str = "", wording: Wording = AS_TYPED) -> str:
    """The value as narration writes it. A style with "+" shows the sign; one with "," groups thousands."""
    if isinstance(value, str):
        return str(value)
    if isinstance(value, tuple):
        words = [show(item, style, wording) for item in value]
        return f"{', '.join(words[:-1])} {wording.conjunction} {words[-1]}" if len(words) > 1 else "".join(words)
    if isinstance(value, dict):
        return ", ".join(f"{field}: {show(item, style, wording)}" for field, item in value.items())
    if value is None:
        return wording.none
    if isinstance(value, (bool, BoolKey)):
        return wording.yes if value else wording.no
    figure = _decimal(value, style) if isinstance(value, Fraction) else format(value, style)
    if wording is AS_TYPED:
        return figure
    return figure.translate({ord("."): wording.decimal_mark, ord(","): wording.thousands_mark})


def _decimal(number: Fraction, style: str) -> str:
    if number.denominator >= limits.BIGGEST:
        return format(float(number), f"{style}.6g")
    places = number.denominator.bit_length()
    scaled = abs(number) * 10**places
    if scaled.denominator != 1:
        return f"{number.numerator:{style}}/{number.denominator}"
    whole, rest = divmod(scaled.numerator, 10**places)
    sign = "-" if number < 0 else "+" * ("+" in style)
    return f"{sign}{whole:{style.replace('+', '')}}" + f".{rest:0{places}}".rstrip("0").rstrip(".")


KIND_NAMES = {
    "int": "a number",
    "Fraction": "a decimal",
    "Unbounded": "a number",
    "bool": "True or False",
    "BoolKey": "True or False",
    "str": "text",
    "YesNo": "text",
    "tuple": "a list",
    "Record": "a record",
    "NoneType": "None",
}


def describe(value: Any) -> str:
    """The value as a message names it."""
    if isinstance(value, str):
        return f"the text '{value[:40]}'"
    if type(value) in (int, Fraction):
        return show(value)
    return KIND_NAMES[type(value).__name__]


def sort_key(value: Value) -> tuple[Any, ...]:
    """Puts values of any mixture of kinds in order."""
    if isinstance(value, str):
        return 3, str(value)
    if isinstance(value, tuple):
        return 4, [sort_key(item) for item in value]
    if isinstance(value, Record):
        return 5, [(field, sort_key(item)) for field, item in value.items()]
    if value is None:
        return (0,)
    return 1 if isinstance(value, (bool, BoolKey)) else 2, value


def size_of(value: Any) -> int:
    """How much a value holds. Each level of nesting counts double, so one limit bounds both size and depth."""
    kind = type(value)
    if kind is tuple:
        return _size_of_items(value)
    if kind is Record:
        if not (size := getattr(value, "_size", 0)):
            size = value._size = _size_of_items(value.values())
        return size
    if kind is dict:  # A record, as hasty code keeps it.
        return _size_of_items(value.values())
    return 1 + (len(value) >> 3) if kind is str else 1


def _size_of_items(items: Collection[Any]) -> int:
    """Matches spend more time here than anywhere else, so it makes as few calls as it can."""
    total = len(items)
    for item in items:
        kind = type(item)
        if kind is int:
            continue
        if kind is str:
            total += len(item) >> 3
        elif kind is tuple or kind is Record or kind is dict:
            total += _size_of_items(item) if kind is tuple else getattr(item, "_size", 0) or size_of(item)
            if total > limits.VALUE_SIZE:
                break
    return 1 + 2 * total


def with_field(record: dict[str, Any], field: str, value: Any) -> Record:
    """A copy with one field set. Its size is adjusted, since measuring a whole game's state afresh is slow."""
    made = Record(record)
    dict.__setitem__(made, field, value)
    made._size = size_of(record)
    if field not in record:
        made._size += _size_of_items((value,)) - 1
    elif type(value) is not int or type(record[field]) is not int:
        made._size += _size_of_items((value,)) - _size_of_items((record[field],))
    return made
