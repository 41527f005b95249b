"""What a PDF offers on screen: links, bookmarks and fields to fill in."""

from collections.abc import Callable
from typing import NamedTuple

from dicepress.layout.galley import FormField, Link, Rectangle, Slice
from dicepress.layout.pdf_syntax import text_string
from dicepress.layout.units import POINTS_PER_PIXEL
from dicepress.pdf.content import Numbers, closed_up
from dicepress.pdf.writing import PdfFile, references

_PRINTED, _MANY_LINES = 4, 1 << 12

Tagger = Callable[[int, int], str]
"""Takes an annotation's `owner` and its object's number, and gives what its dictionary must say of its element."""


class Origin(NamedTuple):
    """Where a galley's corner lies on a page of the PDF, in points from the bottom left."""

    page: int
    """The number of its object."""
    x: float
    y: float
    scale: float
    """Points to a pixel. It is negative on a page that stands on its head."""

    def rectangle(self, area: Rectangle) -> Rectangle:
        (left, top, right, bottom), (_, x, y, scale) = area, self
        if scale < 0:
            right, bottom, left, top = area
        return x + left * scale, y - bottom * scale, x + right * scale, y - top * scale

    def destination(self, x: float, y: float) -> str:
        return f"/Dest[{self.page} 0 R/XYZ {self.x + x * self.scale:.2f} {self.y - y * self.scale:.2f} 0]"


class _Bookmark(NamedTuple):
    number: int
    level: int
    entries: str
    children: list["_Bookmark"]


def _annotation(kind: str, area: Rectangle) -> str:
    return "<</Type/Annot/Subtype/{}/F {}/Rect[{:.2f} {:.2f} {:.2f} {:.2f}]".format(kind, _PRINTED, *area)


class Navigation:
    """Notes each page's links, bookmarks and fields. A link within the PDF waits until its anchor's page is known."""

    def __init__(self, file: PdfFile) -> None:
        self._file = file
        self._anchors: dict[str, tuple[Origin, float, float]] = {}
        self._links: list[tuple[int, str, str]] = []
        self._branch = [_Bookmark(0, 0, "", [])]
        """The root of the bookmarks, and then the latest at each level."""
        self._fields: dict[str, int] = {}
        self._on_page: list[int] = []

    def note(self, each: Slice, origin: Origin, numbers: Numbers, tagger: Tagger) -> None:
        for anchor in each.anchors:
            self._anchors.setdefault(anchor.name, (origin, anchor.x, anchor.y))
        for link in each.links:
            self._add_link(link, origin.rectangle(closed_up(link.area, each, numbers)), numbers, tagger)
        for it in each.bookmarks:
            self._add_bookmark(it.level, f"/Title{text_string(it.label)}{origin.destination(it.x, it.y)}")
        for field in each.fields:
            self._add_field(field, origin, tagger)

    def end_page(self) -> str:
        """The result goes in the page's dictionary."""
        annotations, self._on_page = self._on_page, []
        return f"/Annots[{references(annotations)}]" if annotations else ""

    def _add_link(self, link: Link, area: Rectangle, numbers: Numbers, tagger: Tagger) -> None:
        self._on_page.append(number := self._file.reserve())
        page = 0 if link.external else numbers.of(link.target)  # This raises the mistake if it leads nowhere.
        words = f"{link.words}, {page}" if link.is_page_number else link.words
        entries = f"{_annotation('Link', area)}/Border[0 0 0]/Contents{text_string(words)}{tagger(link.owner, number)}"
        if link.external:
            self._file.write(number, f"{entries}/A<</S/URI/URI<{link.target.encode().hex()}>>>>>")
        else:
            self._links.append((number, entries, link.target))

    def _add_bookmark(self, level: int, entries: str) -> None:
        while self._branch[-1].level >= level:
            self._branch.pop()
        self._branch[-1].children.append(bookmark := _Bookmark(self._file.reserve(), level, entries, []))
        self._branch.append(bookmark)

    def _add_field(self, field: FormField, origin: Origin, tagger: Tagger) -> None:
        # Fields of one name would share one value, and a full stop would nest them.
        name = field.name.replace(".", "-")
        while name in self._fields:
            name = f"{name}-{len(self._fields)}"
        left, bottom, right, top = area = origin.rectangle(field.area)
        if field.kind == "tick":
            tick = b"%f 0 0 %f 0 0 cm .15 w .15 .5 m .4 .2 l .85 .85 l S" % (right - left, top - bottom)
            form = f"/Type/XObject/Subtype/Form/BBox[0 0 {right - left:.2f} {top - bottom:.2f}]"
            on, off = (self._file.add_stream(it, form) for it in (tick, b""))
            kind = f"/FT/Btn/V/Off/AS/Off/AP<</N<</Yes {on} 0 R/Off {off} 0 R>>>>"
        else:
            kind = f"/FT/Tx/Ff {_MANY_LINES if field.kind == 'lines' else 0}/Q {field.centred:d}"
            kind += f"/DA(/Form {field.font_size * POINTS_PER_PIXEL:.1f} Tf 0 g)"
        number = self._fields[name] = self._file.reserve()
        names = f"/T{text_string(name)}/TU{text_string(field.label)}{tagger(field.owner, number)}"
        self._on_page.append(
            self._file.write(number, f"{_annotation('Widget', area)}/P {origin.page} 0 R{names}{kind}>>")
        )

    def finish(self, form_font: Callable[[], int]) -> str:
        """The result goes in the PDF's catalogue."""
        for number, entries, target in self._links:
            origin, x, y = self._anchors[target]
            self._file.write(number, f"{entries}{origin.destination(x, y)}>>")
        entries, root = "", self._branch[0]
        if root.children:
            number, shown = self._file.reserve(), sum(1 + len(it.children) for it in root.children)
            self._file.write(number, f"<</Type/Outlines{self._write_bookmarks(root.children, number, shown)}>>")
            entries += f"/Outlines {number} 0 R"
        if self._fields:
            fields = f"/Fields[{references(list(self._fields.values()))}]"
            form = self._file.add(f"<<{fields}/DR<</Font<</Form {form_font()} 0 R>>>>/DA(/Form 0 Tf 0 g)>>")
            entries += f"/AcroForm {form} 0 R"
        return entries

    def _write_bookmarks(self, bookmarks: list[_Bookmark], parent: int, count: int) -> str:
        """The result goes in their parent's dictionary. A negative `count` closes it: only two levels start open."""
        for at, it in enumerate(bookmarks):
            entries = f"{it.entries}/Parent {parent} 0 R"
            entries += f"/Prev {bookmarks[at - 1].number} 0 R" if at else ""
            entries += f"/Next {bookmarks[at + 1].number} 0 R" if it is not bookmarks[-1] else ""
            sign = 1 if bookmarks is self._branch[0].children else -1
            self._file.write(
                it.number, f"<<{entries}{self._write_bookmarks(it.children, it.number, sign * len(it.children))}>>"
            )
        return f"/First {bookmarks[0].number} 0 R/Last {bookmarks[-1].number} 0 R/Count {count}" if bookmarks else ""
