"""A random table as a Foundry VTT RollTable."""

import json
from html import escape
from xml.etree.ElementTree import Element, tostring

from dicepress.blocks.table import Table
from dicepress.evaluation.context import GameContext
from dicepress.exchange.exporters.block_trees import DrawFigure, cell_tree, die_heading, prose_tree
from dicepress.resolver.syntax.notation import parse_notation
from dicepress.resolver.syntax.tree import Arithmetic, Call, Constant, Dice, Negative, Node

_MOST_DICE = 999
"""Foundry refuses to roll more at once."""
_FUNCTIONS = {"min": "min", "max": "max", "round_up": "ceil", "round_down": "floor", "round_nearest": "round"}


class _CannotRoll(Exception):
    """Foundry has nothing for this part of a formula."""


def foundry_table(game: GameContext, table: Table, draw: DrawFigure) -> bytes:
    # Foundry's ranges have no open ends, so a number far beyond every row stands in for one.
    ends = [abs(end) for row in table.rows for end in (row.low, row.high) if end is not None]
    far = 10 ** (len(str(max(ends))) + 3) - 1
    results = []
    for row in table.rows:
        low, high = -far if row.low is None else row.low, far if row.high is None else row.high
        text = " | ".join(_html(cell_tree(game, cell)) for cell in row.cells)
        weight = high - low + 1 if None not in (row.low, row.high) else 1
        # Versions up to 12 read `text`, and later ones `description`.
        results.append({"type": "text", "text": text, "description": text, "range": [low, high], "weight": weight})
    formula = foundry_formula(table.die)
    for_import = {"columns": table.columns, "die": die_heading(game, table), "formula": formula, "open": far}
    document = {
        "name": table.title,
        "description": _html(prose_tree(game, table.text, draw)),
        "formula": formula,
        "replacement": True,
        "displayRoll": True,
        "results": results,
        "flags": {"dicepress": for_import},
    }
    return (json.dumps(document, indent=2, ensure_ascii=False) + "\n").encode()


def foundry_formula(die: str) -> str:
    """The same dice in Foundry's notation, or nothing if it cannot roll them."""
    try:
        return _formula(parse_notation(die))
    except _CannotRoll:
        return ""


def _formula(node: Node) -> str:
    match node:
        case Constant(value=number):
            return str(number) if number == int(number) else f"{number.numerator} / {number.denominator}"
        case Dice():
            return _dice(node)
        case Negative():
            return f"0 - {_operand(node.value)}"
        case Call():
            return f"{_FUNCTIONS[node.name]}({', '.join(map(_formula, node.children))})"
        case Arithmetic(operator="//"):
            return f"floor({_operand(node.left)} / {_operand(node.right)})"
        case Arithmetic(operator=operator, left=left):
            return f"{_formula(left) if operator in '+-' else _operand(left)} {operator} {_operand(node.right)}"
    raise _CannotRoll


def _operand(node: Node) -> str:
    formula = _formula(node)
    is_call = isinstance(node, Call) or (isinstance(node, Arithmetic) and node.operator == "//")
    return f"({formula})" if formula.startswith("-") or (" " in formula and not is_call) else formula


def _dice(node: Dice) -> str:
    style, count, sides = node.style, _formula(node.count), _formula(node.sides)
    if style.rule in ("daro", "taro") or (count.isdigit() and int(count) > _MOST_DICE):
        raise _CannotRoll
    if style.kind == "digits":
        if not count.isdigit():
            raise _CannotRoll  # The count would be rolled afresh for each digit.
        # Two rolls of d66 come to two dice for the tens and two for the units.
        return " + ".join(f"{count}d6 * {10**place}" for place in range(len(sides) - 1, 0, -1)) + f" + {count}d6"
    count, sides = (part if part.isdigit() else f"({part})" for part in (count, sides))
    ending = "x" if style.rule == "!" else f"{style.rule}{style.number}" if style.rule else ""
    return f"{count}d{'f' if style.kind == 'fate' else sides}{ending}"


def _html(root: Element) -> str:
    _unwrap(root)
    html = escape(root.text or "", quote=False) + "".join(tostring(child, "unicode", "html") for child in root)
    # A bar parts the columns, and Foundry would take brackets for an inline roll or a link.
    return html.replace("|", "&#124;").replace("[", "&#91;")


def _unwrap(parent: Element) -> None:
    """Puts a span's contents in its place. A picture's file does not go with the table, so its description does."""
    kept: list[Element] = []
    for child in parent:
        _unwrap(child)
        unwrapped = child.tag in ("span", "img")
        for piece in (child.get("alt", child.text), *child, child.tail) if unwrapped else [child]:
            if isinstance(piece, Element):
                kept.append(piece)
            elif kept:
                kept[-1].tail = (kept[-1].tail or "") + (piece or "")
            else:
                parent.text = (parent.text or "") + (piece or "")
    parent[:] = kept
