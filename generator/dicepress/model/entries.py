"""What every block's entry may say, and the entries that the rest of a game is built on."""

from typing import Annotated, Literal

from pydantic import Field

from dicepress.model.base import ANY_CASE, BLANK, Die, Markdown, Model, Origin, PlainText, Tree, WordList


class Block(Model):
    title: PlainText
    origin: Origin | None = None
    """Whose it is: source, host, editor or house."""
    wide: bool | None = None
    """Across the page, or in one column. Left out, it is decided by the content."""
    index: WordList = ()
    """Index entries besides the title."""
    index_title: bool = True
    """False keeps its title out of the index."""
    new_page: bool = False
    """In a book, it starts a page."""
    keep_together: bool = False
    """It is not split between columns or pages, unless it is taller than a page."""


class Rule(Block):
    text: Markdown
    brief: Markdown = BLANK
    """The short form for the referee sheet."""
    kind: Annotated[Literal["rule", "lore", "box", "missing", "summary"], ANY_CASE] = "rule"
    """`missing` tells the reader what the source lacks. A `summary` of other rules is set close, and is not indexed."""
    level: Annotated[int, Field(ge=0, le=3)] | None = None
    """Its place in the book's outline: 1 for a section, 2 or 3 for a part of one, 0 for a chapter's opening words."""


class Table(Block):
    die: Die = BLANK
    """Makes it a random table."""
    key: PlainText = BLANK
    """The heading of the first column of a look-up table."""
    columns: Tree = None
    """Headings of the other columns: a list, or `field: Heading` pairs."""
    rows: Tree = None
    """`1-2: text`, `name: [cell, cell]`, or a bare list of equally likely results."""
    weights: dict[PlainText, Annotated[int, Field(ge=1, le=1_000_000)]] = {}
    """Instead of rows: `result: weight`."""
    modified: bool = False
    """The roll takes modifiers, so rows may lie beyond the die's reach."""
    style: Annotated[Literal["rows", "entries", "stats"], ANY_CASE] | None = None
    """One row to a line, a paragraph or a stat block. Left out, short rows are folded into columns."""
    chances: bool = True
    """False leaves out the column of chances, which a table has if its rows are not equally likely."""
    text: Markdown = BLANK
