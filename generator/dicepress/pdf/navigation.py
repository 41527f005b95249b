"""What a PDF offers on screen: links, bookmarks and fields to fill in."""

from collections.abc import Callable
from typing import NamedTuple

from pikepdf import Array, Dictionary, Name, Object, OutlineItem, Pdf, String

from dicepress.layout.flow import Page, Piece
from dicepress.layout.galley import LAST_PAGE, THIS_PAGE, FormField, Rectangle
from dicepress.layout.units import POINTS_PER_PIXEL
from dicepress.pdf.content import Numbers, closed_up, slices_of

_SAFE_SCHEMES = ("http:", "https:", "mailto:")
_PRINTED, _MANY_LINES = 4, 1 << 12


class _Origin(NamedTuple):
    """Where a galley's corner lies on a page of the PDF, in points from the bottom left."""

    page: Object
    x: float
    y: float

    def point(self, x: float, y: float) -> tuple[float, float]:
        return round(self.x + x * POINTS_PER_PIXEL, 2), round(self.y - y * POINTS_PER_PIXEL, 2)

    def rectangle(self, area: Rectangle) -> tuple[float, ...]:
        return *self.point(area[0], area[3]), *self.point(area[2], area[1])

    def destination(self, x: float, y: float) -> Array:
        return Array([self.page, Name.XYZ, *self.point(x, y), 0])


class Navigation:
    """Notes each page's links, bookmarks and fields, and adds them to the PDF once every anchor's page is known."""

    def __init__(self, pdf: Pdf) -> None:
        self._pdf = pdf
        self._anchors: dict[str, tuple[_Origin, float, float]] = {}
        self._links: list[tuple[Object, tuple[float, ...], str, bool]] = []
        self._bookmarks: list[tuple[int, str, Array]] = []
        self._fields: dict[str, Object] = {}

    def note(self, pdf_page: Object, page: Page, piece: Piece, numbers: Numbers) -> None:
        x, y = (page.shift + piece.x) * POINTS_PER_PIXEL, (page.blank.height - piece.y) * POINTS_PER_PIXEL
        origin = _Origin(pdf_page, x, y)
        for each in slices_of(piece):
            for anchor in each.anchors:
                self._anchors.setdefault(anchor.name, (origin, anchor.x, anchor.y))
            for link in each.links:
                if (
                    link.target.lower().startswith(_SAFE_SCHEMES)
                    if link.external
                    else _leads_away(link.target, numbers)
                ):
                    area = origin.rectangle(closed_up(link.area, each, numbers))
                    self._links.append((pdf_page, area, link.target, link.external))
            self._bookmarks += [(it.level, it.label, origin.destination(it.x, it.y)) for it in each.bookmarks]
            for field in each.fields:
                self._add_field(field, origin)

    def finish(self, form_font: Callable[[], Object]) -> None:
        for page, area, target, external in self._links:
            link = Object.parse(b"<</Type/Annot/Subtype/Link/Border[0 0 0]/Rect[%.2f %.2f %.2f %.2f]>>" % area)
            if external:
                link.A = Dictionary(S=Name.URI, URI=String(target))
            else:
                origin, x, y = self._anchors[target]
                link.Dest = origin.destination(x, y)
            _annotate(page, self._pdf.make_indirect(link))
        if self._bookmarks:
            self._add_bookmarks()
        if self._fields:
            resources = Dictionary(Font=Dictionary(Form=form_font()))
            form = Dictionary(Fields=list(self._fields.values()), DR=resources, DA=String("/Form 0 Tf 0 g"))
            self._pdf.Root.AcroForm = self._pdf.make_indirect(form)

    def _add_bookmarks(self) -> None:
        with self._pdf.open_outline() as outline:
            branch = [(0, outline.root)]
            for level, label, destination in self._bookmarks:
                while branch[-1][0] >= level:
                    branch.pop()
                item = OutlineItem(label, destination)
                item.is_closed = len(branch) > 1
                branch[-1][1].append(item)
                branch.append((level, item.children))

    def _add_field(self, field: FormField, origin: _Origin) -> None:
        # Fields of one name would share one value, and a full stop would nest them.
        name = field.name.replace(".", "-")
        while name in self._fields:
            name = f"{name}-{len(self._fields)}"
        left, bottom, right, top = area = origin.rectangle(field.area)
        widget = Dictionary(Type=Name.Annot, Subtype=Name.Widget, Rect=list(area), P=origin.page)
        widget.T, widget.TU, widget.F = String(name), String(field.label), _PRINTED

        def appearance(drawing: bytes) -> Object:
            box = [0, 0, right - left, top - bottom]
            return self._pdf.make_stream(drawing, Type=Name.XObject, Subtype=Name.Form, BBox=box)

        if field.kind == "tick":
            tick = b"%f 0 0 %f 0 0 cm .15 w .15 .5 m .4 .2 l .85 .85 l S" % (right - left, top - bottom)
            widget.FT, widget.V, widget.AS = Name.Btn, Name.Off, Name.Off
            widget.AP = Dictionary(N=Dictionary(Yes=appearance(tick), Off=appearance(b"")))
        else:
            widget.FT, widget.Ff = Name.Tx, _MANY_LINES if field.kind == "lines" else 0
            widget.Q = int(field.centred)
            widget.DA = String(f"/Form {field.font_size * POINTS_PER_PIXEL:.1f} Tf 0 g")
        self._fields[name] = self._pdf.make_indirect(widget)
        _annotate(origin.page, self._fields[name])


def _leads_away(target: str, numbers: Numbers) -> bool:
    """Raises the mistake if a link leads nowhere."""
    return numbers.of(target) > 0 and target not in (THIS_PAGE, LAST_PAGE)


def _annotate(page: Object, annotation: Object) -> None:
    if Name.Annots not in page:
        page.Annots = Array()
    page.Annots.append(annotation)
