"""Dice notation and the procedure language: exact odds, narrated runs and quick sampling from one definition."""

from dicepress.resolver.checking.scope import Procedure
from dicepress.resolver.odds import Odds, TooHard
from dicepress.resolver.rules import Expression, Rules
from dicepress.resolver.runtime.context import Line, Run
from dicepress.resolver.runtime.tables import Row, Table
from dicepress.resolver.syntax.expressions import RESERVED
from dicepress.resolver.syntax.notation import check_dice, is_dice, meaning
from dicepress.resolver.values import Record, Value, Wording, freeze, plain, show
from dicepress.resolver.yes_no import YesNo, read_text

__all__ = [
    "RESERVED",
    "Expression",
    "Line",
    "Odds",
    "Procedure",
    "Record",
    "Row",
    "Rules",
    "Run",
    "Table",
    "TooHard",
    "Value",
    "Wording",
    "YesNo",
    "check_dice",
    "freeze",
    "is_dice",
    "meaning",
    "plain",
    "read_text",
    "show",
]
