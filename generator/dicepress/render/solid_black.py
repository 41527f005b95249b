"""The greys of a drawing as a photocopier can print them: solid black, a screen of dots, or white with an outline."""

import re
from collections.abc import Iterator

from dicepress.render.svg_work import Element

_GREY = re.compile(r"#(\w\w)\1\1")
_DARK, _MIDDLE, _PALE, _NEARLY_WHITE = 70, 125, 180, 250
"""Levels of grey, from 0 for black to 255 for white."""
_OUTLINE, _PITCH = 0.002, 0.011
"""As shares of the drawing's width: the outline of a pale shape, and the distance between dots."""


class SolidBlack:
    def __init__(self, root: Element, name: str, width: float) -> None:
        self._name, self._width = name, width
        self._gradients = {f"url(#{it.attributes.get('id')})": it for it in _gradients(root)}
        self.screens: dict[str, str] = {}
        """The `pattern` elements that the paints refer to, by id."""

    def paints(self, tag: str, attributes: dict[str, str], scale: float) -> dict[str, str]:
        """The attributes to change. Lines and letters turn black, unless they are white."""
        levels = {key: self._level(attributes.get(key, "")) for key in ("stroke", "fill")}
        solid = {key: "#000" if it < _NEARLY_WHITE else "#fff" for key, it in levels.items() if it is not None}
        fill = levels["fill"]
        if fill is not None and _DARK <= fill < _NEARLY_WHITE and not tag.startswith(("text", "tspan")):
            solid["fill"] = "#fff" if fill >= _PALE else self._screen(fill < _MIDDLE, scale or 1)
            if attributes.get("stroke", "none") == "none":
                solid |= {"stroke": "#000", "stroke-width": f"{self._width * _OUTLINE / (scale or 1):g}"}
        return solid

    def _level(self, paint: str) -> float | None:
        """A gradient counts as the mean of its stops, which it may borrow from another."""
        if gradient := self._gradients.get(paint):
            source = self._gradients.get(f"url({gradient.attributes.get('href')})", gradient)
            stops = (_GREY.match(it.attributes.get("stop-color", "")) for it in gradient.children or source.children)
            levels = [int(it[1], 16) if it else 0 for it in stops]
            return sum(levels) / len(levels) if levels else None
        return int(found[1], 16) if (found := _GREY.fullmatch(paint)) else None

    def _screen(self, dark: bool, scale: float) -> str:
        pitch = float(f"{self._width * _PITCH / scale:.2g}")
        name = f"{self._name}--{'dark' if dark else 'light'}-{pitch:g}"
        self.screens[name] = (
            f'<pattern id="{name}" width="{pitch}" height="{pitch}" patternUnits="userSpaceOnUse">'
            f'<rect width="{pitch}" height="{pitch}" fill="#fff" stroke="none"/><circle cx="{pitch / 2}" '
            f'cy="{pitch / 2}" r="{pitch * (0.42 if dark else 0.27):g}" fill="#000" stroke="none"/></pattern>'
        )
        return f"url(#{name})"


def _gradients(element: Element) -> Iterator[Element]:
    for child in element.children:
        yield from [child] if child.tag.endswith("Gradient") else _gradients(child)
