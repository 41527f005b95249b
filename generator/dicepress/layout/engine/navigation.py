"""A galley's anchors, links, bookmarks, form fields and figures, and the slices that they lie in."""

from bisect import bisect_right
from typing import Any, Literal

from weasyprint.anchors import gather_anchors

from dicepress.layout.engine.structure import Structure
from dicepress.layout.galley import LAST_PAGE, THIS_PAGE, Anchor, Bookmark, FormField, Link, Rectangle, Slice

_SAFE_SCHEMES = ("http:", "https:", "mailto:")


class Navigation:
    """Gathering them also works out the transformations of the galley's boxes."""

    def __init__(self, galley: Any) -> None:
        self._anchors: dict[str, Any] = {}
        self._links: list[Any] = []
        self._bookmarks: list[Any] = []
        self._forms: dict[Any, list[Any]] = {None: []}
        gather_anchors(galley, self._anchors, self._links, self._bookmarks, self._forms)

    def share_among(self, slices: list[Slice], structure: Structure) -> None:
        bottoms = [each.bottom for each in slices[:-1]]

        def at(y: float) -> Slice:
            return slices[bisect_right(bottoms, y + 0.01)]

        for name, (x, y, *_) in self._anchors.items():
            at(y).anchors.append(Anchor(name, x, y))
        for link in self._own_links(structure):
            at((link.area[1] + link.area[3]) / 2).links.append(link)
        for level, label, (x, y), _ in self._bookmarks:
            at(y).bookmarks.append(Bookmark(level, " ".join(label.split()), x, y))
        for box, area in (each for inputs in self._forms.values() for each in inputs):
            at(area[1]).fields.append(_field(box, area, structure.place(box.element, "Form")))
        for box in structure.figures:
            x, y = box.content_box_x(), box.content_box_y()
            area = x, y, x + box.width, y + box.height
            at(y + box.height / 2).figures.append((structure.place(box.element, "Figure"), area))

    def _own_links(self, structure: Structure) -> list[Link]:
        """One for each line of each link. A page number is described as the link beside it is, or by its `title`."""
        found = [
            (target, kind != "internal", area, box.element)
            for kind, target, area, box in self._links
            if box.element_tag == "a" and _can_be_followed(kind, target)
        ]
        worded = {
            element: " ".join("".join(element.itertext()).split())
            for *_, element in found
            if "data-slot" not in element.attrib
        }
        titles = {target: worded[element] for target, _, _, element in found if element in worded}
        links = []
        for target, external, area, element in found:
            words = element.get("title") or worded.get(element) or titles.get(target) or target
            links.append(Link(target, external, area, words, element not in worded, structure.place(element, "Link")))
        return list(dict.fromkeys(links))


def _can_be_followed(kind: str, target: str) -> bool:
    return target not in (THIS_PAGE, LAST_PAGE) if kind == "internal" else target.lower().startswith(_SAFE_SCHEMES)


def _field(box: Any, area: Rectangle, owner: int) -> FormField:
    element, name = box.element, box.element.get("name") or "field"
    kind: Literal["line", "lines", "tick"] = "lines" if element.tag == "textarea" else "line"
    if element.get("type") in ("checkbox", "radio"):
        kind = "tick"
    label, style = element.get("title") or element.get("aria-label") or name, box.style
    return FormField(kind, name, label, area, style["font_size"], style["text_align_all"] == "center", owner)
