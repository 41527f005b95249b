"""What goes into the layout engine, and what comes out. Lengths are CSS pixels, measured down from the top left."""

from enum import IntEnum
from typing import Literal

from msgspec import Struct

from dicepress.layout.font_files import FontSet

Rectangle = tuple[float, float, float, float]
"""Left, top, right and bottom."""

THIS_PAGE, LAST_PAGE = "this-page", "last-page"
"""Page references to these two names give the page's own number, and that of the last page of its handout."""


class Style(Struct, frozen=True):
    """An HTML document with an empty body: the page's size and the CSS for everything on it."""

    html: str
    fonts: FontSet
    smallest_table: float
    """The share of the text's size to which a wide table may shrink."""
    mono: bool
    """Whatever colours the CSS names are printed as greys."""


class Fragment(Struct, frozen=True):
    """A piece of HTML to lay out."""

    html: str
    columns: int = 1
    """It is as wide as one of so many columns."""
    widen: Literal["never", "if-needed", "if-cramped"] = "never"
    """When a table in it makes it go across the page instead."""


class Break(IntEnum):
    """The kinds of place where a column can end, from the best to the worst."""

    BLOCK = 0
    PARAGRAPH = 1
    LINE = 2
    ROW = 3
    KEPT = 4
    """Inside a box that would fit a column whole."""
    STRANDING = 5
    """After a heading, or where a single line or row would be left alone."""


class Anchor(Struct, frozen=True, array_like=True):
    name: str
    x: float
    y: float


class Link(Struct, frozen=True, array_like=True):
    target: str
    external: bool
    area: Rectangle
    words: str
    """What it leads to, for a screen reader."""
    is_page_number: bool
    owner: int
    """Its element's place in `Tags.placed`."""


class Bookmark(Struct, frozen=True, array_like=True):
    level: int
    label: str
    x: float
    y: float


class FormField(Struct, frozen=True, array_like=True):
    kind: Literal["line", "lines", "tick"]
    name: str
    label: str
    area: Rectangle
    font_size: float
    centred: bool
    owner: int


class Slot(Struct, frozen=True, array_like=True):
    """Room for a page number, with the glyph and width of each of the ten digits in the font there."""

    target: str
    x: float
    width: float
    glyphs: list[str]
    advances: list[float]

    def width_of(self, number: int) -> float:
        return sum(self.advances[int(digit)] for digit in str(number))


class NumberedLine(Struct, frozen=True, array_like=True):
    """A line with page references. Its words close up round numbers that are narrower than their slots."""

    area: Rectangle
    align: float
    """0 if it is set from the left, 0.5 if centred, 1 if from the right."""
    slots: list[Slot]


class Slice(Struct, array_like=True, omit_defaults=True):
    """A part of a galley that is never cut: a line, a row, a picture or a small box."""

    top: float
    bottom: float
    before: Break
    """What kind of break it makes to start a column here."""
    ink: bytes
    """The PDF operators that draw it."""
    marks: int = 0
    """How many stretches of its ink belong to elements. Each has `%d` in place of its number."""
    reminders: tuple[int, ...] = ()
    """Which of the galley's reminders go above it if it starts a column."""
    anchors: list[Anchor] = []
    links: list[Link] = []
    bookmarks: list[Bookmark] = []
    fields: list[FormField] = []
    numbered: list[NumberedLine] = []
    figures: list[tuple[int, Rectangle]] = []
    """Each one's place in `Tags.placed`, and its area."""


class Tags(Struct, frozen=True, array_like=True):
    """What a screen reader is told of a galley: PDF's structure elements, numbered from 0."""

    elements: str = ""
    """The PDF object of each, one to a line. `str.format` fills in, in this order: the objects' numbers; those of the
    tops' parents; each mark's number; that of each slice's page; the headings' levels; and what `placed` ones need."""
    count: int = 0
    tops: list[tuple[int, str]] = []
    """Those that lie in no other, each with the tag of any element that is to hold it and its neighbours."""
    owners: list[int] = []
    """The one that each mark belongs to."""
    ranks: list[int] = []
    """Of the headings. The lower, the more important."""
    placed: list[int] = []
    """Links and fields, which need their annotations, and figures, which need their areas."""


class Face(Struct, frozen=True, array_like=True):
    """One weight and slant of a font."""

    file: str
    """A digest of the font's file."""
    index: int
    axes: tuple[float, ...]
    """Where a variable font is set on each of its axes."""


class Galley(Struct, weakref=True):
    """A fragment, laid out, checked and drawn."""

    columns: int
    width: float
    slices: list[Slice]
    space_before: float
    space_after: float
    """Its margins, which are dropped at the top and foot of a column."""
    background: bytes
    """The PDF operators for the boxes and borders that lie behind several slices."""
    reminders: list[Slice]
    """What is repeated after a break: tables' heads, and the line that says what is continued."""
    faces: dict[str, tuple[Face, dict[int, str]]]
    """By its name in the operators, each font and the letters that its glyphs stand for."""
    resources: bytes
    """A PDF that holds its pictures and patterns, if it has any."""
    cramped: bool
    """A table in it had less room than it reads well in."""
    text_bottom: float
    tags: Tags = Tags()
    key: str = ""
    """Its name in the cache."""

    @property
    def content(self) -> str:
        """The digest of its HTML, which is the same at any width and in any style."""
        return self.key.partition("-")[0]

    @property
    def height(self) -> float:
        return self.slices[-1].bottom - self.slices[0].top if self.slices else 0


class BlankPage(Struct, weakref=True):
    """A style's page with nothing on it."""

    width: float
    height: float
    area: Rectangle
    """Inside the margins."""
    column_gap: float
    rem: float
    """The size of the text."""
    drawing: Galley
    """Whatever the CSS paints on every page, such as a colour."""
    fonts: dict[str, bytes]
    """The files of the fonts that the style brings with `@font-face`, by their digests."""

    @property
    def room(self) -> float:
        return self.area[3] - self.area[1]

    def column_width(self, columns: int) -> float:
        return (self.area[2] - self.area[0] - self.column_gap * (columns - 1)) / columns
