"""The data files among the templates: page sizes in pages.yaml, and a theme's fonts and inks in theme.yaml."""

import re
from dataclasses import dataclass
from typing import Annotated, Any, Literal, NamedTuple, TypeVar

from pydantic import Field

from dicepress.layout.units import POINTS_PER_MM
from dicepress.loading.validation import Faults, validate
from dicepress.loading.yaml_tree import parse_yaml
from dicepress.model import Model
from dicepress.model.base import BLANK, Colour, PlainText, WordList
from dicepress.problems import UsageError, mistake, place_of, suggest
from dicepress.render.sandbox import Templates

M = TypeVar("M", bound=Model)
Length = Annotated[float, Field(gt=0, le=2000)]
Size = tuple[Length, Length]
Lengths = Annotated[tuple[Length, ...], Field(min_length=1)]

_LEAST_ROOM = 8
"""In rem, across and down a page."""
_SIZE = re.compile(r'(\d+(?:\.\d+)?)(mm|cm|in|"|)[x×*](\d+(?:\.\d+)?)(mm|cm|in|")(?:ch|ches|\.)?')
_MILLIMETRES = {"mm": 1, "cm": 10, "in": 25.4, '"': 25.4}
_SHORTEST_SIDE, _LONGEST_SIDE = 100, 305
_SAME_SIZE = 2
"""In millimetres. Two A5 pages are 1 mm narrower than A4."""
_WITH_RUNNING_HEADS, _WITH_PAGE_NUMBERS = ("book", "fanzine"), ("book", "fanzine", "pull_out")
_OVERHANG = 0.8
"""In millimetres: how far an italic letter or a tilted heading may lean out of its column."""


class SafeArea(NamedTuple):
    """Where a print shop lets words stand."""

    bleed: float
    edge: float
    spine: float
    """In millimetres: how far pictures run past the cut, and how far words keep from the cut and from the spine."""
    head: float
    foot: float
    """In rem: the room that a running head and a page number take in the margins."""


@dataclass(frozen=True)
class Settings:
    """How the reader wants it on paper."""

    paper: str = "a4"
    mono: bool = False
    large: bool = False
    flip: str = ""
    """The edge about which the printer turns a sheet of cards, if the reader has said."""
    theme: str = ""
    page: str = ""
    """The size of books. If either of these two is left out, the content chooses it."""
    safe: SafeArea | None = None


class Paper(Model):
    name: str
    double: str
    """The name of a sheet twice as large."""
    sheet: PlainText
    half: PlainText


class Format(Model):
    """One kind of page. Lengths are in millimetres, and sizes of type in points."""

    size: Literal["sheet", "landscape", "half", "eighth", "book"]
    top: Length
    side: Length
    bottom: Length
    gutter: float = 0
    voice: Literal["book", "sheet"] = "sheet"
    columns: Annotated[int, Field(ge=1, le=8)] = 1
    narrowest_column: float = 0
    points: Length
    smallest: Length
    fits: dict[int, Lengths] = Field(default_factory=dict)
    rows: int = 0


class Scale(Model):
    """What the lengths of a book's format are multiplied by."""

    sides: Length = 1
    ends: Length = 1
    type: Length = 1


class Pages(Model):
    papers: dict[str, Paper]
    sizes: dict[str, Size]
    formats: dict[PlainText, Format]
    scales: dict[int, Scale]
    """By the least width of page that each is for."""
    large_print: dict[str, dict[Any, Any]]
    bleed: Length
    card_bleed: Length
    creep: Annotated[float, Field(ge=0, le=1)]
    most_creep: Length
    unprintable_edge: Length
    card_sizes: dict[str, Size]
    pencil_line: Length
    line_heights: Lengths
    export_widths: Size


class Theme(Model):
    based_on: PlainText = BLANK
    """The theme that supplies whatever this one leaves out."""
    fonts: dict[Literal["text", "headings", "sans", "drawings", "fallback"], Annotated[WordList, Field(min_length=1)]]
    bold_font: Literal["text", "headings", "sans"]
    headline_font: Literal["text", "headings", "sans"]
    font_files: dict[str, Annotated[tuple[PlainText, ...], Field(min_length=1)]]
    """The files of each family, with the regular one first."""
    black_and_white: bool
    page_colour: Colour | None = None
    lightest_ink: Annotated[float, Field(gt=0, le=1)]
    pale: Annotated[float, Field(ge=0, le=1)]
    title_sizes: dict[str, Length]
    dice: dict[str, Length]


@dataclass(frozen=True)
class PageFormat:
    """A format on a particular paper. Templates see it as `page`."""

    width: float
    height: float
    top: float
    side: float
    bottom: float
    gutter: float
    voice: str
    columns: int
    points: float
    smallest: float
    fits: tuple[tuple[int, tuple[float, ...]], ...]
    rows: int

    @property
    def measure(self) -> float:
        """The width inside the margins, in rem."""
        return (self.width - 2 * self.side) * POINTS_PER_MM / self.points

    @property
    def sizes(self) -> tuple[float, ...]:
        """Every size of type that it may take."""
        return tuple({size for _, sizes in self.fits for size in sizes}) or (self.points,)


def refusal(typed: str, message: str) -> Exception:
    """For a name that may have come from a file or from an option."""
    return mistake(typed, message) if place_of(typed).file else UsageError(message[0].upper() + message[1:])


def size_named(pages: Pages, name: str, shortest: float = _SHORTEST_SIDE) -> Size:
    """In millimetres, from a name such as `A5` or a size such as `6 x 9 in`."""
    plain = re.sub(r"[\s_-]", "", name).casefold()
    for known, size in pages.sizes.items():
        if re.sub(r"[\s_-]", "", known).casefold() == plain:
            return size
    if not (found := _SIZE.fullmatch("".join(name.casefold().replace(",", ".").split()))):
        remedy = f"{suggest(name, pages.sizes)} Or give a size and its unit, such as 6x9in or 140x210mm."
        raise refusal(name, f"there is no page size '{name}'. {remedy}")
    width, height = float(found[1]) * _MILLIMETRES[found[2] or found[4]], float(found[3]) * _MILLIMETRES[found[4]]
    if min(width, height) < shortest or max(width, height) > _LONGEST_SIDE:
        limits = f"Each side must be from {shortest:g} to {_LONGEST_SIDE} mm ({shortest / 25.4:.0f} to 12 in)."
        raise refusal(name, f"a page cannot be {width:g} × {height:g} mm. {limits}")
    return round(width, 2), round(height, 2)


def _scaled(form: Format, scale: Scale) -> Format:
    def type_size(points: float) -> float:
        """A sheet that is bound into a book keeps its type, which is as small as can be read at the table."""
        return round(points * scale.type * 4) / 4 if form.voice == "book" and scale.type != 1 else points

    lengths = {"top": form.top * scale.ends, "bottom": form.bottom * scale.ends, "side": form.side * scale.sides}
    fits = {count: tuple(map(type_size, sizes)) for count, sizes in form.fits.items()}
    sizes = {"points": type_size(form.points), "smallest": type_size(form.smallest), "fits": fits}
    return form.model_copy(update={name: round(length, 1) for name, length in lengths.items()} | sizes)


def _within(safe: SafeArea, form: Format, kind: str) -> Format:
    """With any margin widened that is too narrow for the shop."""
    rem = max([form.points, *(size for sizes in form.fits.values() for size in sizes)]) / POINTS_PER_MM
    numbered, edge = kind in _WITH_PAGE_NUMBERS, safe.edge + _OVERHANG
    outer = max(form.side - form.gutter, edge)
    inner = max(form.side + form.gutter, safe.spine + _OVERHANG if numbered else edge)
    lengths = {
        "top": max(form.top, safe.edge + safe.head * rem if kind in _WITH_RUNNING_HEADS else edge),
        "bottom": max(form.bottom, safe.edge + safe.foot * rem if numbered else edge),
        "side": (inner + outer) / 2,
        "gutter": (inner - outer) / 2,
    }
    return form.model_copy(update={name: round(length, 2) for name, length in lengths.items()})


def booklet_sheet(pages: Pages, width: float, height: float) -> tuple[str, Size]:
    """The name and size of the sheet that holds two such pages, neither shrunk nor with paper left to trim."""
    short, long = max(width, height), 2 * min(width, height)
    known = {name.title(): size for name, size in pages.sizes.items()}
    for paper in pages.papers.values():
        across, down = size_named(pages, paper.sheet)
        known |= {paper.name: (across, down), paper.double: (down, 2 * across)}
    for name, size in known.items():
        if max(abs(size[0] - short), abs(size[1] - long)) < _SAME_SIZE:
            return name, size
    return f"paper of {long:.0f} × {short:.0f} mm (or larger, to be trimmed)", (short, long)


def page_format(pages: Pages, kind: str, settings: Settings) -> PageFormat:
    kind = next(typed for typed in pages.formats if typed == kind)  # This one knows its line.
    form, paper = pages.formats[kind], pages.papers[settings.paper]
    if settings.large:
        form = _validated(Format, form.model_dump() | pages.large_print.get(kind, {}))
    short, long = size_named(pages, paper.sheet)
    sizes = {"sheet": (short, long), "landscape": (long, short), "eighth": (long / 4, short / 2)}
    width, height = sizes.get(form.size) or size_named(pages, settings.page if form.size == "book" else paper.half)
    if form.size == "book":
        least = max((it for it in pages.scales if it <= min(width, height)), default=0)
        form = _scaled(form, pages.scales.get(least, Scale()))
    if settings.safe:
        form = _within(settings.safe, form, kind)
    if min(width - 2 * form.side, height - form.top - form.bottom) * POINTS_PER_MM < _LEAST_ROOM * form.points:
        fault = f"the margins of '{kind}' leave no room for {form.points:g} pt type on {width:g} × {height:g} mm."
        raise mistake(kind, f"{fault} Make them or the type smaller.")
    columns = min(form.columns, int((width - 2 * form.side) / (form.narrowest_column or 1)) or 1)
    return PageFormat(
        *(width, height, form.top, form.side, form.bottom, form.gutter, form.voice, columns),
        *(form.points, form.smallest, tuple(sorted(form.fits.items())), form.rows),
    )


def read_data(kind: type[M], name: str, templates: Templates) -> M:
    """A project's or a theme's file need hold only what differs from the bundled one."""
    tree: Any = {}
    for file, text in reversed(templates.read_all(name)):
        tree = _merged(tree, parse_yaml(text, file))
    return _validated(kind, tree)


def _validated(kind: type[M], tree: Any) -> M:
    found = validate(kind, tree, faults := Faults())
    faults.stop_if_any()
    assert found
    return found


def _merged(under: Any, over: Any) -> Any:
    if not isinstance(under, dict) or not isinstance(over, dict):
        return under if over in ("", None) else over
    for key, value in under.items():
        over[key] = _merged(value, over[key]) if key in over else value
    return over
