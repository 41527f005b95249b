"""What a module in this package declares, as `KIND`, to be a kind of block."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, TypeVar

from dicepress import model
from dicepress.evaluation.context import GameContext
from dicepress.evaluation.evaluator import Bindings
from dicepress.evaluation.records import Block
from dicepress.problems import Text

Entry = TypeVar("Entry", bound=model.Block | model.Team)


@dataclass(frozen=True)
class BlockKind(Generic[Entry]):
    """A new kind needs only its module, and the template that its record names."""

    section: str
    """The key that holds its entries in a game's YAML."""
    entry: type[Entry]
    """What each entry may say."""
    resolve: Callable[[GameContext, Text, Entry], Block]
    """Works out the record from an id and its entry."""
    order: int = 100
    """Blocks that `book` does not list follow it, with the kinds in this order."""
    in_book: Callable[[GameContext, Text], bool] = lambda game, name: True
    """Whether the rulebook prints one that `book` does not list."""
    check: Callable[[model.Game, Text, Entry], None] = lambda game, name, entry: None
    """Raises the mistakes in an entry that its model cannot see, as the game is loaded."""
    in_match: Callable[[GameContext, Text, Entry, Bindings], Block] | None = None
    """Used instead of `resolve` in a handout, by a kind that can cite the match."""
    slow: bool = False
    """Its figures can take seconds, so they are worth sharing out among worker processes."""
    may_lag: bool = False
    """After an edit, the preview may show it with its old figures, marked as outdated, until it has the new."""


def shown_nowhere(game: GameContext, name: Text) -> bool:
    """For `in_book`: the block is on no sheet, form or handout."""
    return name not in game.game.shown_ids()
