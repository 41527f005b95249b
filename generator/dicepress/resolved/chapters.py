"""Which blocks a game's rulebook prints, and in what order."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import is_dataclass, replace
from typing import TypeVar

from dicepress import model
from dicepress.blocks.registry import KINDS
from dicepress.blocks.table import Table, row_id
from dicepress.evaluation.context import GameContext
from dicepress.evaluation.records import Block, Section, See
from dicepress.problems import Text

T = TypeVar("T")


def listed_sections(game: GameContext, sections: Iterable[model.Section]) -> tuple[Section, ...]:
    """For a sheet. A heading of the book brings those under it along."""
    return tuple(
        Section(str(it.title), game.blocks(_with_parts(game.game, it.show)), it.title.where) for it in sections
    )


def _with_parts(game: model.Game, names: Sequence[Text]) -> list[Text]:
    levels = {name: getattr(game.rules.get(name), "level", None) for it in game.book for name in it.show}
    order, found = list(levels), []
    for name in names:
        found.append(name)
        level = levels.get(name)
        for later in order[order.index(name) + 1 :] if level is not None else ():
            if (depth := levels[later]) is not None and depth <= (level or 0):
                break
            found += [later] * (depth is not None and later not in names)
    return found


def listed_chapter(game: GameContext, entry: model.BookEntry) -> Section:
    blocks = tuple(replace(it, keep_together=True) if entry.keep_together else it for it in game.blocks(entry.show))
    where, spots = (entry.title or entry.file).where, tuple(map(game.project.named_file, entry.spots))
    return Section(game.title(entry.title), blocks, where, entry.new_page, entry.columns, spots)


def unlisted_ids(game: GameContext) -> Iterator[str]:
    """The blocks that the rulebook prints although `book` does not list them."""
    listed = {name for entry in game.game.book for name in entry.show}
    for kind in KINDS.values():
        yield from (name for name in game.game.section(kind.section) if name not in listed and kind.in_book(game, name))


def book_chapters(game: GameContext, listed: Sequence[Section]) -> tuple[Section, ...]:
    """Those that `book` lists, and then whatever they leave out."""
    spare = game.blocks(unlisted_ids(game))
    placed = [block for section in listed for block in section.blocks]
    shown = {block.id for block in (*placed, *_shown_inside([*placed, *spare])) if block.game == game.id}
    rest = [block for block in spare if block.id not in shown and not _shown_by_rows(block, shown)]
    groups = {
        game.words("more_rules" if listed else "the_rules"): [block for block in rest if block.origin != "house"],
        game.words("added_by_the_house"): [block for block in rest if block.origin == "house"],
    }
    chapters = (*listed, *(Section(title, tuple(it), it[0].where) for title, it in groups.items() if it))
    unprinted = set(map(str, game.game.tables)) - shown - {block.id for block in rest}
    filled = ((it, tuple(_with_tables(game, it.blocks, unprinted))) for it in chapters)
    return tuple(replace(it, blocks=blocks) if len(blocks) > len(it.blocks) else it for it, blocks in filled)


def _shown_by_rows(block: Block, shown: set[str]) -> bool:
    return isinstance(block, Table) and all(row_id(block.id, row.key) in shown for row in block.rows)


def _shown_inside(blocks: Iterable[Block]) -> Iterator[Block]:
    for block in blocks:
        inner = [piece for piece in block.text.pieces if isinstance(piece, Block)]
        yield from (*inner, *_shown_inside(inner))


def _with_tables(game: GameContext, blocks: Iterable[Block], unprinted: set[str]) -> Iterator[Block]:
    """The blocks, each followed by the tables that it sends the reader to and that the book would otherwise lack."""
    waiting = list(blocks)[::-1]
    while waiting:
        yield (block := waiting.pop())
        referred = (see.id for see in found_in(block, See) if see.game == game.id) if unprinted else ()
        wanted = dict.fromkeys(name for name in referred if name in unprinted)
        unprinted.difference_update(wanted)
        waiting += game.blocks(wanted)[::-1]


def found_in(record: object, kind: type[T]) -> Iterator[T]:
    """The citations of a kind anywhere in a record, except in a brief, which only the referee sheet prints."""
    if isinstance(record, kind):
        yield record
    elif type(record) is tuple:
        for part in record:
            if not isinstance(part, str):
                yield from found_in(part, kind)
    elif is_dataclass(record):
        yield from found_in(tuple(part for field, part in vars(record).items() if part and field != "brief"), kind)
