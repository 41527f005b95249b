"""The sections of a game's book. Each keeps what is worked out from it alone, so that an edit redoes only its own."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from msgspec import structs

from dicepress.blocks.roster import Roster
from dicepress.blocks.rule import Rule
from dicepress.blocks.table import Table
from dicepress.evaluation.records import Block, Cited, Section
from dicepress.publications import bound
from dicepress.publications.bound import Entry
from dicepress.publications.index import asks, index_words
from dicepress.render import art, marks
from dicepress.render.items import block_items
from dicepress.render.kept_blocks import KeptBlocks, Matter
from dicepress.render.renderer import Renderer
from dicepress.resolved import ResolvedGame
from dicepress.resolved.chapters import found_in
from dicepress.words import Words

_MOST_PARTS = 30


class Term(NamedTuple):
    """Something that the index may list."""

    words: str
    anchor: str
    heading: str = ""
    """The heading of the book's outline that it is made from, if any."""


class BookSection:
    def __init__(self, game: str, anchor: str, record: Section, words: Words) -> None:
        self._game, self.anchor, self.record, self.words = game, anchor, record, words
        self.blocks = list(marks.with_shown(record.blocks))
        """With those that their prose shows."""
        self._written: tuple[KeptBlocks, Entry, list[Matter]] | None = None

    @cached_property
    def anchors(self) -> set[str]:
        return marks.anchors(self.record.blocks)

    @cached_property
    def used_marks(self) -> set[str]:
        return marks.used(self.record.blocks)

    @cached_property
    def letters(self) -> int:
        return sum(len(piece) for it in self.record.blocks for piece in it.text.pieces if isinstance(piece, str))

    @cached_property
    def headings(self) -> list[str]:
        return [block.title for block in self.blocks if getattr(block, "level", None)]

    @cached_property
    def terms(self) -> list[Term]:
        return [term for block in self.blocks for term in self._terms_of(block)]

    @cached_property
    def cited_terms(self) -> list[Term]:
        """Those that are marked in its prose."""
        return [Term(it.text, it.anchor) for it in found_in(self.record.blocks, Cited) if it.anchor]

    def _terms_of(self, block: Block) -> Iterator[Term]:
        anchor = marks.anchor(block.game, block.id)
        yield from (Term(words, anchor) for words in block.index if words)
        own = Term(block.title if isinstance(block, Rule | Table | Roster) and block.titled else "", anchor)
        if isinstance(block, Rule) and block.level is not None:
            opens_the_book = not self.record.title and block.where == self.record.blocks[0].where
            own = Term("" if opens_the_book else index_words(block.title), anchor, block.title)
        if own.words and block.index_title and getattr(block, "kind", "") != "summary":
            yield from [] if asks(own.words, self.words) else [own]
        if isinstance(block, Table) and block.as_entries:
            named = (row for row in block.rows if row.name != row.key or row.low is row.high is None)
            yield from (Term(row.name, marks.anchor(block.game, row.id)) for row in named)

    def written(self, renderer: Renderer) -> tuple[Entry, list[Matter]]:
        """Its line in the contents, and its title and blocks."""
        if not renderer.kept:
            return self._write(renderer)
        if not self._written or self._written[0] != renderer.kept:
            self._written = renderer.kept, *self._write(renderer)
        return self._written[1:]

    def _write(self, renderer: Renderer) -> tuple[Entry, list[Matter]]:
        section, anchor = self.record, self.anchor
        blocks, matter = list(section.blocks), list[Matter]()
        summary = all(isinstance(it, Rule) and it.kind == "summary" for it in blocks)
        if _opens_with_its_heading(section):
            blocks[:1] = [replace(blocks[0], id="")] * bool(blocks[0].text)
        if section.title:
            origin = _shared_origin(blocks)
            blocks = [replace(it, origin=None) for it in blocks] if origin else blocks
            title = bound.section(renderer, section.title, anchor, section.where, origin=origin, minor=summary)
            matter.append(structs.replace(title, spots=art.spots(renderer, section.spots)))
        columns = min(section.columns or renderer.page.columns, renderer.page.columns)
        matter += [it for block in blocks for it in block_items(renderer, block, columns)]
        return Entry(section.title, anchor, minor=summary, parts=self._parts()), matter

    def _parts(self) -> tuple[tuple[str, str], ...]:
        """Its own sections, for the contents. A long run of them, such as spells, is left to the index."""
        parts = [it for it in self.record.blocks if getattr(it, "level", None) == 1]
        return tuple((it.title, marks.anchor(self._game, it.id)) for it in parts) if len(parts) <= _MOST_PARTS else ()


def book_sections(game: ResolvedGame, earlier: Iterable[BookSection] = ()) -> list[BookSection]:
    """Those of the `earlier` version of the game serve again, where they are the same."""
    kept, sections = {it.anchor: it for it in earlier}, []
    for number, record in enumerate(game.chapters(), 1):
        anchor = marks.anchor(game.id, record.blocks[0].id if _opens_with_its_heading(record) else f"chapter-{number}")
        old = kept.get(anchor)
        # Equality is not enough, since it takes 1 for true and ignores the order of a record's fields.
        if old and old.words.digest == game.words.digest and (old.record is record or repr(old.record) == repr(record)):
            old.record = record  # The next draft will have this very one, which is quicker to compare.
            sections.append(old)
        else:
            sections.append(BookSection(game.id, anchor, record, game.words))
    return sections


def _opens_with_its_heading(section: Section) -> bool:
    """In a chapter of a Markdown file, the first block has the chapter's title, and any words under that."""
    return bool(section.title and section.blocks) and getattr(section.blocks[0], "level", None) == 0


def _shared_origin(blocks: Iterable[Block]) -> str | None:
    """If several blocks would all have the same tag, their chapter's title has it for them."""
    tagged = [marks.origin_of(block) for block in marks.with_shown(blocks) if block.origin]
    return tagged[0] if len(tagged) > 1 and set(tagged) in ({"host"}, {"editor"}) else None
