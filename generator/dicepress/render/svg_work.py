"""How much work a drawing is to draw, once its copies, markers, patterns, masks, clip paths and dashes are expanded.

The unit is one plain shape. A file of a few lines can ask for millions, and nothing can stop the drawing once begun.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from math import hypot, inf, isfinite

from dicepress.problems import Place, mistake
from dicepress.render.budget import Budget

NUMBER = re.compile(r"[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?")
_MARKERS = ("marker", "marker-start", "marker-mid", "marker-end")
REFERENCES = {"href", "fill", "stroke", "clip-path", "mask", *_MARKERS}

_SHAPES = {"path", "rect", "circle", "ellipse", "line", "polyline", "polygon", "text", "tspan", "textPath"}
_DRAWN_ONLY_WHEN_NAMED = {"defs", "symbol", "marker", "pattern", "clipPath", "mask", "linearGradient", "radialGradient"}
_NOT_INHERITED = {"id", "href", "clip-path", "mask", "opacity", "transform", "x", "y", "dx", "dy", "width", "height"}
_GEOMETRY = ("d", "points", "x", "y", "width", "height", "r", "rx", "ry", "cx", "cy", "x1", "y1", "x2", "y2")
_LETTER_BY_LETTER = {"rotate", "letter-spacing", "textlength"}
_MOST_DEPTH = 100

# How many of each are as much work as one shape.
_POINTS = 30
_LETTERS = 20
_ATTRIBUTE_LETTERS = 1000
_DASHES_OR_TILES = 300
_ELEMENTS_SEARCHED = 100

Attributes = dict[str, str]


@dataclass(eq=False)
class Element:
    tag: str
    attributes: Attributes
    """Their names are in lower case."""
    where: Place
    children: list["Element"] = field(default_factory=list)
    letters: int = 0


def numbers(text: str) -> list[float]:
    return [float(number) for number in NUMBER.findall(text)]


def least_scale(transform: str) -> float:
    """How much a transform shrinks things, in the direction in which it shrinks them most."""
    least = 1.0
    for kind, arguments in re.findall(r"(scale|matrix)\s*\(([^()]*)", transform):
        values = numbers(arguments)
        if kind == "matrix" and len(values) == 6:
            a, b, c, d = values[:4]
            least *= abs(hypot(a + d, b - c) - hypot(a - d, b + c)) / 2
        elif kind == "scale":
            least *= min(map(abs, values), default=1)
    return least


def charge_for_drawing(root: Element, budget: Budget) -> None:
    """Goes through the drawing as it will be drawn, until it is done or the budget runs out."""
    _Walk(root, budget).draw(root, {}, {})


def _inheriting(element: Element, outer: Attributes) -> Attributes:
    inherited = {key: value for key, value in outer.items() if key not in _NOT_INHERITED}
    own = {key: outer.get(key, "") if value == "inherit" else value for key, value in element.attributes.items()}
    return inherited | own


def _times(whole: float, part: float) -> float:
    """How often a part goes into a whole. A part of no size is never drawn."""
    times = abs(whole / part) if part else 0
    return times if isfinite(times) else inf


class _Walk:
    def __init__(self, root: Element, budget: Budget) -> None:
        self.spend = budget.spend
        everything = list(self.listed(root, {}))
        self.elements = len(everything)
        self.named = {each.attributes.get("id"): (each, outer) for each, outer in reversed(everything)}
        """For each id, its first element and the attributes in force round that."""
        self.found: set[str] = set()
        self.open: list[Element] = []
        self.span = max(numbers(root.attributes["viewbox"])[2:])

    def listed(self, element: Element, outer: Attributes) -> Iterator[tuple[Element, Attributes]]:
        yield element, outer
        self.spend(len(outer) / _POINTS / 10)
        inner = _inheriting(element, outer) if element.children else outer
        for child in element.children:
            yield from self.listed(child, inner)

    def draw(self, element: Element, outer: Attributes, context: Attributes) -> None:
        """`context` holds the attributes of the shape or `use` that named this element, or one round it."""
        if element in self.open:
            raise mistake(element.where, "this part of the drawing is drawn inside itself. Take out the reference.")
        if len(self.open) > _MOST_DEPTH:
            raise mistake(element.where, f"the drawing's references go more than {_MOST_DEPTH} deep. Ungroup it.")
        attributes = _inheriting(element, outer)
        # Each translucent or masked group is measured, which goes through all that it holds once more.
        passes = 1 + sum("opacity" in each.attributes or "mask" in each.attributes for each in self.open) / 2
        self.open.append(element)
        self.spend(passes * (0.6 + len(attributes) / _POINTS + sum(map(len, attributes.values())) / _ATTRIBUTE_LETTERS))
        if element.tag in _SHAPES:
            self.shape(element, attributes, context, passes)
        for key in ("href", "clip-path", "mask"):
            if named := self.find(attributes.get(key, "")):
                self.draw(named[0], attributes if element.tag == "use" and key == "href" else named[1], attributes)
        for child in element.children:
            if child.tag in _DRAWN_ONLY_WHEN_NAMED:
                self.spend(0.1)
            else:
                self.draw(child, attributes, context)
        self.open.pop()

    def find(self, reference: str) -> tuple[Element, Attributes] | None:
        """The drawing is searched for an id once, but every time if the id is missing or a pattern wants it."""
        if not (match := re.match(r"(?:url\()?#([\w-]+)", reference)):
            return None
        named = self.named.get(match[1])
        if not named or match[1] not in self.found or any(each.tag == "pattern" for each in self.open):
            self.spend(self.elements / _ELEMENTS_SEARCHED / (1 if named else 20))
        self.found.add(match[1])
        return named

    def shape(self, element: Element, attributes: Attributes, context: Attributes, passes: float) -> None:
        outline = attributes.get("d", "") + " " + attributes.get("points", "")
        runs = [len(NUMBER.findall(run)) for run in re.split("[A-DF-Za-df-z]", outline)]
        points = len(runs) + sum(runs)
        # The numbers after one command are copied once for each pair that is read from them.
        self.spend(passes * (points / _POINTS + sum(run * run for run in runs) / _POINTS**4))
        if element.letters:
            placed = any(len(numbers(attributes.get(key, ""))) > 1 for key in ("x", "y", "dx", "dy"))
            one_by_one = placed or _LETTER_BY_LETTER & attributes.keys()
            # A long line costs more for each letter than a short one.
            self.spend(2 + element.letters * (1 if one_by_one else 1 / _LETTERS) + element.letters**2 / 100_000)
        for key in _MARKERS:
            if marker := self.find(attributes.get(key, "")):
                subpaths = max(1, outline.lower().count("m") + outline.lower().count("z"))
                for _ in range(subpaths if key in ("marker-start", "marker-end") else max(2, points // 2)):
                    self.draw(*marker, attributes)
        if dashes := sum(self.lengths(attributes, "stroke-dasharray")):
            self.spend(_times(sum(self.lengths(attributes, *_GEOMETRY)) * 2, dashes) / _DASHES_OR_TILES)
        for key in ("fill", "stroke"):
            paint = attributes.get(key, "").strip()
            paint = context.get(paint.removeprefix("context-"), "") if paint.startswith("context-") else paint
            paint = attributes.get("color", "") if paint == "currentColor" else paint
            if paint.startswith("url(") and (named := self.find(paint)):
                self.draw(*named, {})
                self.spend(2 + self.repeats(named[0], max(self.lengths(attributes, *_GEOMETRY), default=0)))

    def lengths(self, attributes: Attributes, *keys: str) -> list[float]:
        """The lengths in those attributes, roughly and without their signs, in the drawing's own units."""
        found = []
        for key in keys:
            typed = attributes.get(key, "")
            em = [*numbers(attributes.get("font-size", "")), 16][0]
            unit = self.span / 100 if "%" in typed else abs(em) if re.search("e[mx]", typed) else 1
            found += [abs(number) * unit for number in numbers(typed)]
        return found

    def repeats(self, paint: Element, reach: float) -> float:
        """The work of repeating a pattern's tile, or a gradient, over a shape that reaches so far from the origin."""
        attributes, stops, source = paint.attributes, len(paint.children), paint
        # These references have just been drawn, so they do not go round in a circle.
        while named := self.find(source.attributes.get("href", "")):
            source = named[0]
            attributes, stops = source.attributes | attributes, stops or len(source.children)
        kind = "pattern" if paint.tag == "pattern" else "gradient"
        absolute = attributes.get(f"{kind}units") == "userSpaceOnUse"
        transform = attributes.get(f"{kind}transform", "")
        whole = _times(max([reach if absolute else 1, *map(abs, numbers(transform))]), least_scale(transform))

        def length(key: str, default: str = "0") -> float:
            typed = attributes.get(key, default)
            percent = (self.span if absolute and kind == "gradient" else 1) / 100
            return [*numbers(typed), 0][0] * (percent if "%" in typed else 1)

        if kind == "pattern":
            return _times(whole, length("width")) * _times(whole, length("height")) / _DASHES_OR_TILES
        if attributes.get("spreadmethod") not in ("repeat", "reflect"):
            return 0
        whole += sum(abs(length(key)) for key in ("x1", "y1", "cx", "cy", "fx", "fy"))
        if paint.tag == "radialGradient":
            return stops * _times(whole, length("r", "50%") - length("fr"))
        return stops * _times(whole, hypot(length("x2", "100%") - length("x1"), length("y2") - length("y1")))
