"""Headlines that shrink to fit.

An element whose CSS has `--fit-lines: 2` is set smaller until no word is broken and it is no taller than two lines
at its full size. It shrinks to no less than the share of its size that `--fit-smallest` gives.
"""

from collections.abc import Iterator
from math import sqrt
from typing import Any
from xml.etree.ElementTree import Element

from weasyprint.formatting_structure import boxes

from dicepress.layout.engine.lines import Ruler
from dicepress.layout.fitter import Fitter, steps

_STEP = 0.02
_LINE_FILL = 0.9
"""Words seldom fill their lines exactly."""


def _number(style: Any, name: str) -> float:
    return next((float(token.value) for token in style[name] or () if token.type == "number"), 0)


def _headlines(box: Any) -> Iterator[Any]:
    if "__fit_lines" in getattr(box.style, "cascaded", ()):
        yield box
    elif isinstance(box, boxes.ParentBox) and not isinstance(box, boxes.LineBox):
        for child in box.children:
            yield from _headlines(child)


class Headlines:
    """The headlines of one fragment, through as many layouts as it takes."""

    def __init__(self) -> None:
        self._fitters: dict[Element, tuple[Fitter[None], float, str]] = {}
        self._settled: set[Element] = set()

    def refit(self, laid_out: Any) -> bool:
        """Changes the sizes of those that could be better, and says whether there were any."""
        return any([self._refit(box) for box in _headlines(laid_out) if box.element not in self._settled])  # noqa: C419

    def _refit(self, box: Any) -> bool:
        element, size = box.element, box.style["font_size"]
        if element not in self._fitters:
            scales = steps(_number(box.style, "__fit_smallest") or 1, 1, _STEP)
            self._fitters[element] = Fitter(scales, growth=1), size, element.get("style", "")
        fitter, full_size, own_style = self._fitters[element]
        most_lines, ruler = _number(box.style, "__fit_lines"), Ruler()
        lines = [it for it in box.descendants() if isinstance(it, boxes.LineBox)]
        lines = [line for line in lines if not any(isinstance(it, boxes.InlineBlockBox) for it in line.children)]
        word = max((ruler.width(it, box.style) for it in "".join(element.itertext()).split()), default=0)
        room = max(box.width - _inset(box, lines), 1)
        length, shrunk = sum(line.width for line in lines) / room, size / full_size
        load = max(word / room, length if most_lines == 1 else sqrt(length * shrunk / most_lines / _LINE_FILL))
        fits = len(lines) * shrunk <= most_lines + 1e-6 and word <= room
        fitter.report(None, load, fits)
        scale = next(iter(fitter), None)
        if scale is None:
            self._settled.add(element)
            scale = fitter.size
        element.set("style", f"{own_style};font-size:{full_size * scale}px")
        return bool(abs(full_size * scale - size) > 1e-6)


def _inset(box: Any, lines: list[Any]) -> float:
    """The padding of any box that the words stand in, inside the headline."""
    inner = [it for it in box.descendants() if isinstance(it, boxes.InlineBlockBox)] if lines else []
    return float(sum(it.margin_width() - it.width for it in inner[:1]))
