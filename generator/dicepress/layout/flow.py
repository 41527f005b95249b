"""What the paginator is given, and what it makes."""

from typing import Literal, NamedTuple

from msgspec import Struct

from dicepress.layout.galley import BlankPage, Fragment, Galley, Rectangle

Role = Literal["text", "heading", "title", "exhibit", "aside", "closing"]
"""How an item behaves at the end of a column:

- text: runs on from one column to the next.
- heading: stays with what follows it.
- title: the heading of a section. It is best at the top of a page, and nothing from the section before may follow it.
- exhibit: a table, example or figure. It belongs on the same spread as the text before it, and may wait for the next
  page while that text goes on.
- aside: like an exhibit, but it belongs to no text.
- closing: like text, but nothing that is waiting may come after it.
"""


class Spot(Struct, frozen=True):
    """A picture that is printed only if there is room for it, at whatever size suits that room."""

    fragment: Fragment
    """The picture alone, centred, at its largest."""
    ratio: float
    """Its width over its height."""


class Item(Struct, frozen=True, array_like=True):
    """One thing in the run of a chapter, sheet or article."""

    fragment: Fragment
    role: Role = "text"
    new_page: bool = False
    running_head: str = ""
    """The running head from here on."""
    may_widen: bool = False
    """It may go across the page if it would otherwise stand beside an empty column."""
    plate: Fragment | None = None
    """A picture with a page to itself, which follows the page where the item ends. The text goes on past it."""
    spots: tuple[Spot, ...] = ()
    """These suit the items from here to the next title. None of them strays past a page break that was asked for."""
    resumes: bool = False
    """It goes on with the paragraphs of the item before it, and is spaced as one of them."""


class SetItem(NamedTuple):
    item: Item
    galley: Galley
    wide: Galley | None = None
    """The same across the page, for if it ends up with nothing beside it."""


class Piece(Struct, frozen=True):
    """Some slices of a galley, on a page."""

    galley: Galley
    start: int
    stop: int
    x: float
    y: float
    """Where on the page the galley's top left corner would lie."""
    reminder: bool = False
    """`start` and `stop` count the galley's reminders, and not its slices."""
    item: int | None = None
    """Its place in the text of its part. Without one, it is read after all that is printed before it."""
    scale: float = 1
    """Only a spot is printed smaller than it was laid out."""


class Page(Struct, frozen=True):
    blank: BlankPage
    pieces: tuple[Piece, ...] = ()
    foot: float = 0
    """How far down the page its columns reach."""
    running_head: str = ""
    """The one in force at its top. Empty if the page begins with the title that would be repeated."""
    anchors: tuple[str, ...] = ()
    shift: float = 0
    """How far all that is on it moves to the right, to keep clear of the spine."""
    number: int = 0
    """If it is numbered within a handout: its number, and `last` is that of the handout's last page."""
    last: int = 0
    upside_down: bool = False
    """It backs a sheet that the printer turns head over heels."""
    opens_part: bool = False
    closes_part: bool = False
    """Another part, such as a fanzine's pull-out, may be bound between the page that opens one and this."""
    holes: tuple[Rectangle, ...] = ()
    """The room under its last columns, wherever that is enough to show."""

    @property
    def spare(self) -> float:
        return self.blank.area[3] - self.foot


def whole(galley: Galley, x: float, y: float) -> Piece:
    """All of a galley, with the top of its margin at `y`."""
    return Piece(galley, 0, len(galley.slices), x, y)


def outer_height(galley: Galley) -> float:
    return galley.space_before + galley.height + galley.space_after
