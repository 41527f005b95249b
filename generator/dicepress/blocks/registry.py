"""Finds the kinds of block, and gives a game's model a section for each."""

from importlib import import_module
from pathlib import Path
from pkgutil import iter_modules
from typing import Any

from pydantic import create_model

from dicepress import model
from dicepress.blocks.kind import BlockKind
from dicepress.model.base import Id


def _find_kinds() -> dict[str, BlockKind[Any]]:
    modules = (import_module(f"{__package__}.{found.name}") for found in iter_modules([str(Path(__file__).parent)]))
    kinds = [module.KIND for module in modules if hasattr(module, "KIND")]
    return {kind.section: kind for kind in sorted(kinds, key=lambda kind: kind.order)}


def _game_model() -> type[model.Game]:
    sections: dict[str, Any] = {name: (dict.__class_getitem__((Id, kind.entry)), {}) for name, kind in KINDS.items()}
    game = create_model("Game", __base__=model.Game, __module__=__name__, **sections)
    game.block_sections = tuple(KINDS)
    return game


KINDS = _find_kinds()
"""By section."""
Game = _game_model()
"""What a game's files are validated against."""
