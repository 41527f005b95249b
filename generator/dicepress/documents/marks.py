"""Anchors, and the marks that tell a reader whose rule it is."""

from collections.abc import Collection, Iterable, Iterator

from markupsafe import Markup

from dicepress.blocks.example import Example
from dicepress.blocks.odds import Odds
from dicepress.blocks.rule import Rule
from dicepress.evaluation.records import Block, Prose, Ruled
from dicepress.problems import Place

CHANGED = Markup('<span class="dagger">†</span>')


def anchor(game: str, id: str) -> str:
    return f"{game}--{id}"


def ruling_anchor(game: str, id: str) -> str:
    return f"{game}--ruling-{id}"


def blame(where: Place, name: str = "") -> Markup:
    """The attributes by which the press names the author of a fault."""
    place = Markup(' data-where="{}"').format(str(where)) if where.file else Markup()
    return place + (Markup(' data-name="{}"').format(name) if name else "")


def name_of(block: Block) -> str:
    return f"{type(block).__name__.lower()} '{block.id or block.title}'"


def changed(html: str) -> Markup:
    """Something that a house rule altered."""
    return Markup(f'<span class="changed">{html}</span>') + CHANGED


def tag(word: str) -> Markup:
    return Markup('<small class="tag">\u00a0{}\u00a0</small>').format(word.replace(" ", "\u00a0"))


def origin_tag(block: Block) -> Markup:
    """What follows a block's title. The source's own rules go unmarked."""
    tags = [tag(block.origin)] if block.origin and block.origin != "source" else []
    if isinstance(block, Rule) and block.kind == "missing":
        tags = [tag("missing")]
    mark = CHANGED if block.changed and block.origin != "house" else Markup()
    return Markup(" ").join([mark, *tags])


def words_of(block: Block, brief: bool) -> Prose:
    return block.brief if brief and isinstance(block, Rule) and block.brief else block.text


def with_shown(blocks: Iterable[Block | Prose], brief: bool = False) -> Iterator[Block]:
    """The blocks, and all that their prose shows in turn."""
    for block in blocks:
        if isinstance(block, Prose):
            yield from with_shown(piece for piece in block.pieces if isinstance(piece, Block))
            continue
        yield block
        yield from with_shown([words_of(block, brief)])
        if isinstance(block, Example):
            yield from with_shown([block.after])


def anchors(blocks: Iterable[Block | Prose]) -> set[str]:
    return {anchor(block.game, block.id) for block in with_shown(blocks) if block.id}


def used(blocks: Iterable[Block], brief: bool = False) -> set[str]:
    """The marks that these blocks carry, so that a key explains no others."""
    found = {"source"}
    for block in with_shown(blocks, brief):
        found.add("missing" if isinstance(block, Rule) and block.kind == "missing" else block.origin or "source")
        if block.changed:
            found.add("changed")
        if any(isinstance(piece, Ruled) for piece in words_of(block, brief).pieces):
            found.add("ruling")
        if isinstance(block, Odds) and any("≈" in cell.text for row in block.cells for cell in row):
            found.add("estimate")
    return found


def legend(marks: Collection[str]) -> Markup:
    """The key in one line."""
    meanings = {
        "host": tag("host") + "\u00a0host game’s rule",
        "editor": tag("editor") + "\u00a0not in the source",
        "ruling": Markup('<small class="mark">R1</small>\u00a0editor’s ruling'),
        "changed": CHANGED + "\u00a0house rule",
    }
    return Markup(" \u00a0 ").join(words for mark, words in meanings.items() if mark in marks)
