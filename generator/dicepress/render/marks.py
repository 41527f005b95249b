"""Anchors, and which of the marks that tell a reader whose rule it is are in use."""

from collections.abc import Iterable, Iterator

from dicepress.blocks.odds import Odds
from dicepress.blocks.rule import Rule
from dicepress.blocks.table import Table
from dicepress.evaluation.records import Block, Prose, Ruled


def anchor(game: str, name: str) -> str:
    return f"{game}--{name}"


def ruling_anchor(game: str, name: str) -> str:
    return anchor(game, f"ruling-{name}")


def words_of(block: Block, brief: bool) -> Prose:
    return block.brief if brief and isinstance(block, Rule) and block.brief else block.text


def origin_of(block: Block) -> str:
    return "missing" if isinstance(block, Rule) and block.kind == "missing" else block.origin or "source"


def with_shown(matter: Iterable[Block | Prose], brief: bool = False) -> Iterator[Block]:
    """The blocks, and all that their prose shows in turn."""
    for each in matter:
        if isinstance(each, Prose):
            yield from with_shown(piece for piece in each.pieces if isinstance(piece, Block))
        else:
            yield each
            yield from with_shown([words_of(each, brief), getattr(each, "after", Prose())])


def anchors(matter: Iterable[Block | Prose]) -> set[str]:
    blocks = list(with_shown(matter))
    rows = {anchor(it.game, row.id) for it in blocks if isinstance(it, Table) and it.as_entries for row in it.rows}
    return rows | {anchor(block.game, block.id) for block in blocks if block.id}


def used(blocks: Iterable[Block], brief: bool = False) -> set[str]:
    """The marks that these blocks carry, so that a key explains no others."""
    found = {"source"}
    for block in with_shown(blocks, brief):
        found.add(origin_of(block))
        if block.changed:
            found.add("changed")
        if any(isinstance(piece, Ruled) for piece in words_of(block, brief).pieces):
            found.add("ruling")
        if isinstance(block, Odds) and block.readings.marks:
            found.add("ruling")
        if isinstance(block, Odds) and any("≈" in cell.text for row in block.cells for cell in row):
            found.add("estimate")
    return found
