"""Tabletop rules, written once in YAML, printed with verified examples and odds.

>>> import dicepress
>>> dicepress.odds("2d6").outcomes[7]
Fraction(1, 6)

`load` opens a project, to ask about its games and to build it. Mistakes in content are raised as `ContentError`, and
mistakes in a request as `UsageError`.
"""

from typing import TYPE_CHECKING

from dicepress.problems import ContentError, MachineError, UsageError

if TYPE_CHECKING:
    from dicepress.api import Compendium, load, odds, roll

__all__ = ["Compendium", "ContentError", "MachineError", "UsageError", "load", "odds", "roll"]


def __getattr__(name: str) -> object:
    """The library is imported on first use, so that worker processes start without it."""
    if name not in __all__:
        raise AttributeError(f"module 'dicepress' has no attribute '{name}'")
    from dicepress import api

    return getattr(api, name)
