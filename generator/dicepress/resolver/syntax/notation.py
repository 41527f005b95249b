"""Pure dice notation, as values and table cells hold it: recognising it and putting it into words."""

from fractions import Fraction

from dicepress.problems import ContentError, mistake
from dicepress.resolver.syntax.dice import Style
from dicepress.resolver.syntax.scanner import UnexpectedToken
from dicepress.resolver.syntax.statements import parse_expression
from dicepress.resolver.syntax.tree import Arithmetic, Call, Comparison, Constant, Dice, Negative, Node, place
from dicepress.resolver.values import show

ROUNDING = {"round_up": "rounded up", "round_down": "rounded down", "round_nearest": "rounded to the nearest"}
UNROUNDED = (
    "'/' does not say how to round. Put it inside round_up(…), round_down(…) or round_nearest(…): "
    "round_up(d6/2) gives 1 to 3, and round_down(d6/2) gives 0 to 3."
)
_OPERATORS = {"+": "plus", "-": "minus", "*": "times", "/": "divided by", "//": "divided by"}
_EXTREMES = {"min": "lowest", "max": "highest"}
_COMPARISONS = {">=": "at least", ">": "over", "<=": "at most", "<": "under", "==": "exactly", "!=": "not"}
_SIDES = {2: "two", 3: "three", 4: "four", 6: "six", 8: "eight", 10: "ten", 12: "twelve", 20: "twenty"}


def parse_notation(text: str) -> Node:
    try:
        parsed = parse_expression(text)
    except UnexpectedToken as error:
        raise mistake(error.problems[0].where, _not_notation(text)) from None
    _require_notation(parsed, text)
    return parsed


def _not_notation(text: str) -> str:
    return f"'{text[:60]}' is not dice notation. Write something like 2d6+1 or d6 x 10."


def _require_notation(node: Node, text: str, may_divide: bool = False) -> None:
    match node:
        case Arithmetic(operator="/") if not may_divide:
            raise mistake(place(node.at), UNROUNDED)
        case Arithmetic():
            allowed = node.operator in _OPERATORS
        case Call(name=name, keywords=keywords):
            may_divide = name in ROUNDING
            fits = len(keywords) == 1 if may_divide else name in _EXTREMES and len(keywords) > 1
            allowed = fits and not any(keywords)
        case Constant():
            allowed = type(node.value) in (int, Fraction)
        case _:
            allowed = isinstance(node, (Dice, Negative))
    if not allowed:
        raise mistake(place(node.at), _not_notation(text))
    for child in node.children:
        _require_notation(child, text, may_divide)


def check_dice(text: str) -> None:
    """Raises ContentError unless `roll` can read the text. A bare number will do."""
    parse_notation(text)


def is_dice(text: str) -> bool:
    try:
        return parse_notation(text).random
    except ContentError:
        return False


def meaning(text: str) -> str:
    """Notation, or one comparison of it, in words. Anything else gives ""."""
    try:
        parsed = parse_expression(text)
        relation = _COMPARISONS.get(" ".join(parsed.operators)) if isinstance(parsed, Comparison) else None
        for part in parsed.children if relation else [parsed]:
            _require_notation(part, text)
    except ContentError:
        return ""
    if not parsed.random:
        return ""
    if relation:
        return f"whether {_words(parsed.children[0])} is {relation} {_words(parsed.children[1])}"
    return _words(parsed)


def _words(node: Node) -> str:
    match node:
        case Dice():
            return _dice(node.style, _bracketed(node.count), _bracketed(node.sides))
        case Negative():
            return f"minus {_bracketed(node.value)}"
        case Call(name=name) if name in ROUNDING:
            return f"{_words(node.children[0])}, {ROUNDING[name]}"
        case Call(name=name):
            return f"the {_EXTREMES[name]} of {show(tuple(map(_bracketed, node.children)))}"
        case Arithmetic(operator=operator, left=left):
            first = _words(left) if operator in "+-" and not isinstance(left, Call) else _bracketed(left)
            return f"{first} {_OPERATORS[operator]} {_bracketed(node.right)}" + ", rounded down" * (operator == "//")
    assert isinstance(node, Constant)
    return show(node.value)


def _bracketed(node: Node) -> str:
    return _words(node) if isinstance(node, (Constant, Dice)) else f"({_words(node)})"


def _dice(style: Style, count: str, sides: str) -> str:
    one = count == "1"
    if style.kind == "digits":
        digits = f"{len(sides)} six-sided dice read as digits"
        return digits if one else f"the total of {count} rolls of {digits}"
    kind = "Fate" if style.kind == "fate" else f"{_SIDES.get(int(sides), sides) if sides.isdigit() else sides}-sided"
    dice = f"one {kind} die" if one else f"{count} {kind} dice"
    total = dice if one else f"the total of {dice}"
    end = "highest" if style.rule.endswith("h") else "lowest"
    which = end if style.number == 1 else f"{end} {style.number}"
    return {
        "": total,
        "k": f"the {which} of {dice}",
        "d": f"{total} without the {which}",
        "!": f"{total}, {'' if one else 'each '}rolled again and added on its highest face",
        "daro": f"{total}, rolled again and added on doubles",
        "taro": f"{total}, rolled again and added on triples",
    }[style.rule[0] if len(style.rule) == 2 else style.rule]
