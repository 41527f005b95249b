"""Text in a diagram is placed only as it is painted, so that is when it is checked against the diagram's edges."""

from typing import Any

from weasyprint.anchors import rectangle_aabb
from weasyprint.svg.bounding_box import is_valid_bounding_box

_ROUNDING = 1.0
_ANCHORS = {"middle": 0.5, "end": 1}


class Labels:
    """Watches one inline SVG being painted."""

    def __init__(self, box: Any) -> None:
        self.element = box.element
        self.cut: list[str] = []
        """The labels that ran over an edge."""
        self._svg = svg = box.replacement._svg
        self._transform, self._draw_node = svg.transform, svg.draw_node
        svg.transform, svg.draw_node = self._note_place, self._draw
        self._axes: dict[int, Any] = {}
        """By each stream's `id`, the matrix from it to the picture. A see-through group has a stream of its own."""
        self._new_group: Any = None
        self._places: dict[int, Any] = {}

    def _note_place(self, node: Any, font_size: float) -> None:
        self._transform(node, font_size)
        stream = self._svg.stream
        axes, self._new_group = self._axes.setdefault(id(stream), self._new_group), None
        if axes and node.tag == "text":
            self._places[id(node)] = stream.ctm @ axes
        elif axes and node.get("opacity"):
            self._new_group = stream.ctm @ axes

    def _draw(self, node: Any, *arguments: Any, **options: Any) -> None:
        svg = self._svg
        if node is svg.tree:
            self._axes = {id(svg.stream): svg.stream.ctm.invert}
        self._draw_node(node, *arguments, **options)
        matrix = self._places.pop(id(node), None)
        if matrix and node.display and is_valid_bounding_box(node.text_bounding_box) and node.text.strip():
            x, y, width, height = node.text_bounding_box
            x -= width * _ANCHORS.get(node.get("text-anchor"), 0)
            # A line's box is much taller than its letters.
            left, top, right, bottom = rectangle_aabb(matrix, x, y + 0.3 * height, width, 0.45 * height)
            if max(-left, -top, right - svg.concrete_width, bottom - svg.concrete_height) > _ROUNDING:
                self.cut.append(node.text)
