"""The data files among the templates: page sizes in pages.yaml, and a theme's fonts and inks in theme.yaml."""

from dataclasses import dataclass
from typing import Annotated, Any, Literal, TypeVar

from pydantic import Field

from dicepress.layout.units import POINTS_PER_MM
from dicepress.loading.validation import Faults, validate
from dicepress.loading.yaml_tree import parse_yaml
from dicepress.model import Model
from dicepress.model.base import PlainText
from dicepress.problems import mistake, suggest
from dicepress.render.sandbox import Templates

M = TypeVar("M", bound=Model)
Length = Annotated[float, Field(gt=0, le=2000)]
Size = tuple[Length, Length]
Lengths = Annotated[tuple[Length, ...], Field(min_length=1)]

_LEAST_ROOM = 8
"""In rem, across and down a page."""


@dataclass(frozen=True)
class Settings:
    """How the reader wants it on paper."""

    paper: str = "a4"
    mono: bool = False
    large: bool = False
    theme: str = "classic"
    page: str = ""
    """The size of books, if it is not half of the paper."""


class Paper(Model):
    name: str
    double: str
    """The name of a sheet twice as large."""
    sheet: PlainText
    half: PlainText


class Format(Model):
    """One kind of page. Lengths are in millimetres, and sizes of type in points."""

    size: Literal["sheet", "landscape", "half", "eighth"]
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


class Pages(Model):
    papers: dict[str, Paper]
    sizes: dict[str, Size]
    formats: dict[PlainText, Format]
    large_print: dict[str, dict[Any, Any]]
    bleed: Length
    pencil_line: Length
    line_heights: Lengths
    export_widths: Size


class Theme(Model):
    fonts: dict[str, PlainText]
    """The family for each purpose."""
    font_files: dict[str, Annotated[tuple[PlainText, ...], Field(min_length=1)]]
    """The files of each family, with the regular one first."""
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


def page_format(pages: Pages, kind: str, settings: Settings) -> PageFormat:
    kind = next(typed for typed in pages.formats if typed == kind)  # This one knows its line.
    form, paper = pages.formats[kind], pages.papers[settings.paper]
    if settings.large:
        form = _validated(Format, form.model_dump() | pages.large_print.get(kind, {}))
    for name in (paper.sheet, settings.page or paper.half):
        if name not in pages.sizes:
            remedy = f"{suggest(name, pages.sizes)} Or add it under 'sizes' in templates/pages.yaml."
            raise mistake(name, f"there is no page size '{name}'. {remedy}")
    short, long = pages.sizes[paper.sheet]
    sizes = {"sheet": (short, long), "landscape": (long, short), "eighth": (long / 4, short / 2)}
    width, height = sizes.get(form.size) or pages.sizes[settings.page or paper.half]
    if min(width - 2 * form.side, height - form.top - form.bottom) * POINTS_PER_MM < _LEAST_ROOM * form.points:
        fault = f"the margins of '{kind}' leave no room for {form.points:g} pt type on {width:g} × {height:g} mm."
        raise mistake(kind, f"{fault} Make them or the type smaller.")
    columns = min(form.columns, int((width - 2 * form.side) / (form.narrowest_column or 1)) or 1)
    return PageFormat(
        *(width, height, form.top, form.side, form.bottom, form.gutter, form.voice, columns),
        *(form.points, form.smallest, tuple(form.fits.items()), form.rows),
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
