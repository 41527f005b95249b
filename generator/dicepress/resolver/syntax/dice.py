"""One group of dice, such as 4d6kh3: how it is spelt and what it may be."""

import re
from typing import NamedTuple

from dicepress.resolver import limits
from dicepress.resolver.values import Fault

WORD = re.compile(r"([0-9]*)d([0-9]+|%|f)(.*)", re.IGNORECASE)
RULE = re.compile(r"(kh|kl|dh|dl)([0-9]{0,9})|(!|daro|taro|)", re.IGNORECASE)
MATCHING = {"daro": 2, "taro": 3}
"""The rules that roll again when all the dice match, and how many dice each takes."""


class Style(NamedTuple):
    kind: str = "plain"
    """Or "fate", or "digits"."""
    rule: str = ""
    """The ending without its number: "kh", "kl", "dh", "dl", "!", "daro", "taro" or none."""
    number: int = 0
    """How many dice the rule keeps or drops."""

    @property
    def open_ended(self) -> bool:
        return self.rule == "!" or self.rule in MATCHING

    def kept(self, count: int) -> tuple[int, bool]:
        """How many of the dice count, and whether those are the highest."""
        number = min(self.number, count)
        return number if self.rule[0] == "k" else count - number, self.rule in ("kh", "dl")


PLAIN = Style()


def read_sides(written: str) -> tuple[str, int]:
    """The kind of die, and its sides, from what follows the "d"."""
    if written.lower() == "f":
        return "fate", 3
    sides = 100 if written == "%" else int(written[: limits.DIGITS])
    return "digits" if written in ("66", "666") else "plain", sides


def read_style(kind: str, dice: str, ending: str) -> Style:
    """The style of `dice` (such as "4d6") with an ending (such as "kh3")."""
    if not (found := RULE.fullmatch(ending)):
        raise Fault(_unclear(dice, ending))
    rule = (found[1] or found[3]).lower()
    if rule and (kind == "digits" or (kind == "fate" and not found[1])):
        raise Fault(f"'{ending}' cannot follow {dice}. Roll the dice one by one in a procedure.")
    return Style(kind, rule, int(found[2] or 1) if found[1] else 0)


def _unclear(dice: str, ending: str) -> str:
    start = f"Dice tools disagree on what {dice}{ending} means."
    if found := re.fullmatch(r"([kdrx])([0-9]+)", ending.lower()):
        n = found[2]
        advice = {
            "k": f"Write {dice}kh{n} to keep the highest, or {dice}kl{n} to keep the lowest.",
            "d": f"Write {dice}dl{n} to drop the lowest, or {dice}dh{n} to drop the highest.",
            "x": f"Write '{dice} x {n}' to multiply, or {dice}! to explode on the highest face.",
            "r": f"Write the re-roll in a procedure: 'if face <= {n}:' rolls again once, 'while face <= {n}:' always.",
        }
        return f"{start} {advice[found[1]]}"
    return f"'{ending}' cannot follow {dice}. Use one ending of: kh1, kl1, dh1, dl1, !, daro, taro."


def validate(style: Style, count: int, sides: int) -> None:
    if not 0 <= count <= limits.DICE:
        raise Fault(f"This asks for {count:,} dice. Roll from 0 to {limits.DICE:,} at once.")
    if not 1 <= sides <= limits.SIDES:
        raise Fault(f"This asks for a die of {sides:,} sides. Give it from 1 to {limits.SIDES:,}.")
    if style.rule in MATCHING and count != MATCHING[style.rule]:
        raise Fault(f"'{style.rule}' needs exactly {MATCHING[style.rule]} dice: write 2d6daro or 3d6taro.")
    if sides == 1 and style.open_ended:
        raise Fault("A one-sided die would roll again for ever. Give it more sides.")
