"""A laid-out block as PDF operators, one run of them for each slice."""

from collections.abc import Callable
from io import BytesIO
from typing import Any
from xml.etree.ElementTree import Element

import pydyf
from weasyprint.draw import draw_page
from weasyprint.formatting_structure import boxes
from weasyprint.pdf import _reference_resources
from weasyprint.stacking import StackingContext

from dicepress.layout.engine import slicing
from dicepress.layout.engine.marking import MarkingStream, draw_box, with_artifacts
from dicepress.layout.engine.slots import Slots
from dicepress.layout.engine.structure import Structure
from dicepress.layout.galley import Break, Face, Slice
from dicepress.layout.pdf_syntax import ARTIFACT

_KINDS_OF_RESOURCE = ("ExtGState", "XObject", "Pattern", "Shading")
_OPAQUE = {"a1", "a1.0", "A1", "A1.0"}
"""WeasyPrint's names for "not see-through", which is how a page starts anyway."""


class Pen:
    """Draws the parts of one galley, and notes the fonts, pictures and patterns that they use."""

    def __init__(self, page: Any, bounds: tuple[float, float, float, float], mono: bool, structure: Structure) -> None:
        self.fonts: dict[Face, Any] = {}
        self.hidden_references: list[Element] = []
        """Page references in see-through boxes, where they cannot be filled in."""
        self._page, self._bounds, self._mono = page, bounds, mono
        self._structure = structure
        margin = b"/Artifact <</Type /Pagination /Subtype /%s>> BDC" % structure.margin.encode()
        self._artifact = margin if structure.margin else ARTIFACT
        self._images: dict[str, Any] = {}
        self._unused: set[str] = set()
        self._resources = pydyf.Dictionary({kind: pydyf.Dictionary() for kind in (*_KINDS_OF_RESOURCE, "ColorSpace")})

    def _ink(self, draw: Callable[[Any], None], slots: Slots | None = None) -> bytes:
        stream = MarkingStream(self.fonts, self._bounds, self._resources, self._images, None, {}, None)
        stream.mono, stream.structure = self._mono, self._structure
        draw(stream)
        operators = _operators(stream)
        if self._resources["ExtGState"].keys() <= _OPAQUE:
            operators = [it for each in operators for it in self._ungrouped(each) if not it.endswith(b" gs")]
        operators = list(with_artifacts(operators, self._artifact))
        if slots:
            slots.mark(operators)
            self.hidden_references += [element for *_, element in slots.unmarked.values()]
        return b"\n".join(operators)

    def _ungrouped(self, operator: bytes) -> list[bytes]:
        """WeasyPrint makes a transparency group of each centred label in a drawing. This draws those directly."""
        name = operator[1:-3].decode() if operator.endswith(b" Do") else ""
        group = self._resources["XObject"].get(name)
        if group is None or not _needs_only_fonts(group._resources):
            return [operator]
        self._unused.add(name)
        return [b"q", *_operators(group), b"Q"]

    def draw_page(self) -> bytes:
        return self._ink(lambda stream: draw_page(self._page, stream))

    def draw(self, roots: list[Any], slots: Slots | None = None) -> bytes:
        def draw_each(stream: Any) -> None:
            for root in roots:
                draw_box(stream, StackingContext.from_box(root, self._page))

        return self._ink(draw_each, slots)

    def draw_slice(self, cut: slicing.Cut, galley: Any, with_slots: bool) -> Slice:
        # WeasyPrint draws lines and rows only as the children of a block or table, so each is given a bare one.
        roots = [galley.copy_with_children([_in_bare_table(box, table)]) for box, table in cut.boxes]
        slots = Slots(roots) if with_slots else None
        earlier = len(self._structure.marks)
        ink = self.draw(roots, slots)
        marks = len(self._structure.marks) - earlier
        return Slice(cut.top, cut.bottom, cut.before, ink, marks, numbered=slots.lines if slots else [])

    def resources(self) -> bytes:
        """A PDF whose catalogue has the `/Resources` that were used. Empty if fonts are all that the ink needs."""
        used = self._resources
        for name in self._unused:
            del used["XObject"][name]
        if _needs_only_fonts(used):
            return b""
        pdf = pydyf.PDF()
        pdf.add_object(fonts := pydyf.Dictionary())
        used["Font"] = None
        pdf.catalog["Resources"] = _reference_resources(pdf, used, self._images, fonts.reference, {})
        pdf.write(output := BytesIO())
        return output.getvalue()


def _operators(stream: Any) -> list[bytes]:
    return [it if isinstance(it, bytes) else str(it).encode() for it in stream.stream]


def _needs_only_fonts(resources: Any) -> bool:
    return resources["ExtGState"].keys() <= _OPAQUE and not any(resources[kind] for kind in _KINDS_OF_RESOURCE[1:])


def _in_bare_table(box: Any, table: Any) -> Any:
    if not isinstance(box, boxes.TableRowBox):
        return box
    group = table.children[0].copy_with_children([box])
    bare = table.copy_with_children([group])
    group.background = bare.background = None
    group.is_header, bare.column_groups = False, ()
    bare.border_top_width = bare.border_right_width = bare.border_bottom_width = bare.border_left_width = 0
    if table.style["border_collapse"] == "collapse":
        bare.skipped_rows = [row for each in table.children for row in each.children].index(box)
    return bare


def bottom_of_matter(galley: Any) -> float:
    """With its margin, but without the line that is printed only over its later columns."""
    last = getattr(galley.children[-1], "_box", galley.children[-1])
    return float(last.border_box_y() if slicing.is_reminder(last) else galley.height)


def draw_slices(galley: Any, room: float, pen: Pen, with_slots: bool) -> tuple[list[Slice], list[Slice], bytes]:
    """The galley's slices, its reminders, and the background that lies behind them."""
    children = [getattr(child, "_box", child) for child in galley.children]
    continued = [box for box in children if slicing.is_reminder(box)]
    matter = slicing.joined([slicing.cuts(box, room) for box in children if box not in continued])
    drawn = {id(box) for cut in matter for box, _ in cut.boxes} | set(map(id, continued))
    slices = {id(cut): pen.draw_slice(cut, galley, with_slots) for cut in matter}
    reminders: dict[int, Slice] = {}
    for box in continued if len(matter) > 1 else ():
        cut = slicing.Cut(box.position_y, box.position_y + box.margin_height(), [(box, None)], Break.STRANDING)
        reminders[id(box)] = pen.draw_slice(cut, galley, with_slots)
    for cut in matter[1:]:
        for row in cut.head:
            head = slices[id(row)]
            reminders.setdefault(id(row), Slice(head.top, head.bottom, head.before, head.ink, numbered=head.numbered))
        slices[id(cut)].reminders = tuple(map(list(reminders).index, map(id, (*continued, *cut.head))))
    return list(slices.values()), list(reminders.values()), pen.draw([slicing.without(galley, drawn)])
