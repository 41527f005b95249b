"""Keeps each block's HTML in the cache, so that an edit renders only the blocks that it changed."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from msgspec.structs import replace

from dicepress.cache import Cache, digest
from dicepress.evaluation.records import Block, PageBreak
from dicepress.layout.flow import Item
from dicepress.layout.galley import Fragment
from dicepress.layout.source_map import moved_down

Matter = Item | PageBreak
_LINE_IN_A_PLACE = re.compile(r"(?<=, line=)[1-9]\d*(?=, column=)")


@dataclass(frozen=True)
class KeptBlocks:
    cache: Cache
    key: str
    """All that any block's HTML depends on, besides the block and its page."""
    holds: str
    """Changes with the anchors in the publication, which matter only to a block that refers to something."""

    def recall(self, block: Block, setting: object, make: Callable[[], Iterable[Matter]]) -> list[Matter]:
        """A block that an edit above it has pushed down its file is still the same block."""
        line = block.where.line
        record = _LINE_IN_A_PLACE.sub(lambda found: f"{int(found[0]) - line:+}", repr(block))
        refers = "See(" in record or "Ruled(" in record
        key = digest(self.key, self.holds * refers, setting, record.encode())
        was, matter = self.cache.recall(key, tuple[int, list[Matter]], lambda: (line, list(make())))
        return [_moved(it, line - was) if isinstance(it, Item) and line != was else it for it in matter]


def _moved(item: Item, lines: int) -> Item:
    def move(fragment: Fragment) -> Fragment:
        return replace(fragment, html=moved_down(fragment.html, lines))

    return replace(item, fragment=move(item.fragment), plate=item.plate and move(item.plate))
