"""A contributor's SVG, checked and written out again: shapes and lettering, but no scripts and nothing from outside."""

import re
from dataclasses import dataclass
from math import hypot, inf
from xml.parsers import expat

from markupsafe import Markup, escape

from dicepress.documents.metrics import SANS, SERIF, letter_widths
from dicepress.problems import ContentError, Place, mistake
from dicepress.prose import polished

_DRAWN = re.compile(
    "svg|g|defs|symbol|use|path|rect|circle|ellipse|line|polyline|polygon|text|tspan|textPath"
    "|marker|pattern|clipPath|mask|linearGradient|radialGradient|stop"
)
_UNSEEN = re.compile(r"title|desc|metadata|\w+:\w+")
_PAINTS = {"fill", "stroke", "stop-color", "color"}
_NUMBER = re.compile(r"[-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?")
_MAX_DEPTH = 60


@dataclass(frozen=True)
class Drawing:
    inner: str
    attributes: str
    width: float
    height: float
    smallest: float
    """The size of its smallest lettering, in its own units."""

    def html(self, width: float) -> Markup:
        """Drawn `width` rem wide."""
        size = f"width:{width:.2f}rem;height:{width * self.height / self.width:.2f}rem"
        return Markup(f'<svg xmlns="http://www.w3.org/2000/svg" style="{size}"{self.attributes}>{self.inner}</svg>')


def drawing(source: str, file: str, name: str, mono: bool) -> Drawing:
    """`name` keeps its ids apart from those of other drawings on the page."""
    return _Reader(file, name, mono).read(source)


def _grey(paint: str) -> str:
    from PIL import ImageColor

    try:
        level = ImageColor.getcolor(paint, "L")
    except ValueError:
        return paint
    return f"rgb({level},{level},{level})"


class _Reader:
    def __init__(self, file: str, name: str, mono: bool) -> None:
        self.file, self.name, self.mono = file, name, mono
        self.parser = expat.ParserCreate()
        self.out: list[str] = []
        self.open: list[tuple[str, float, float]] = []
        """Each open element, with the font size and the scale in force."""
        self.unseen = 0
        self.root: dict[str, str] = {}
        self.box: list[float] = []
        self.smallest = inf

    def read(self, source: str) -> Drawing:
        self.parser.buffer_text = True
        self.parser.StartElementHandler = self.start
        self.parser.EndElementHandler = self.end
        self.parser.CharacterDataHandler = self.letters
        self.parser.EntityDeclHandler = self.entity
        try:
            self.parser.Parse(re.sub(r"^\s*<\?xml[^>]*>", lambda head: "\n" * head[0].count("\n"), source), True)
        except expat.ExpatError as error:
            message = f"this is not well-formed SVG: {expat.ErrorString(error.code)}. Close each tag; write & as &amp;."
            raise mistake(Place(self.file, error.lineno, error.offset + 1), message) from None
        root = {"font-family": "Alegreya Sans"} | self.root
        kept = {key: value for key, value in root.items() if key not in {"width", "height", "xmlns", "id", "class"}}
        return Drawing("".join(self.out[1:-1]), self.written(kept), self.box[2], self.box[3], self.smallest)

    def refusal(self, message: str) -> ContentError:
        return mistake(Place(self.file, self.parser.CurrentLineNumber, self.parser.CurrentColumnNumber + 1), message)

    def entity(self, *_: object) -> None:
        raise self.refusal("a drawing cannot declare entities. Take out the DOCTYPE.")

    def start(self, tag: str, typed: dict[str, str]) -> None:
        if self.unseen or (self.open and _UNSEEN.fullmatch(tag)):
            self.unseen += 1
            return
        if not _DRAWN.fullmatch(tag):
            raise self.refusal(f"a drawing cannot hold <{tag}>. Use plain shapes and text, styled by attributes.")
        if len(self.open) > _MAX_DEPTH:
            raise self.refusal(f"the drawing is nested more than {_MAX_DEPTH} deep. Ungroup it.")
        attributes = self.checked(typed)
        if not self.open:
            self.root = attributes
            self.box = [float(number) for number in _NUMBER.findall(attributes.get("viewBox", ""))]
            if tag != "svg" or len(self.box) != 4 or not all(0 < side < inf for side in self.box[2:]):
                raise self.refusal('a drawing starts with its size, as in <svg viewBox="0 0 200 100">. Add a viewBox.')
        _, size, scale = self.open[-1] if self.open else ("", 16.0, 1.0)
        if number := _NUMBER.match(font := attributes.get("font-size", "")):
            size = float(number[0]) * {"em": size, "%": size / 100, "pt": 4 / 3}.get(font[number.end() :], 1)
        for kind, arguments in re.findall(r"(scale|matrix)\(([^)]*)", attributes.get("transform", "")):
            scale *= hypot(*map(float, _NUMBER.findall(arguments)[: 1 if kind == "scale" else 2]))
        self.open.append((tag, size, scale))
        self.out.append(f"<{tag}{self.written(attributes)}>")

    def end(self, tag: str) -> None:
        if self.unseen:
            self.unseen -= 1
        else:
            self.open.pop()
            self.out.append(f"</{tag}>")

    def letters(self, text: str) -> None:
        tag, size, scale = self.open[-1]
        if self.unseen or not tag.startswith(("text", "tspan")):
            return
        text = polished(text)
        for letter in "".join(text.split()):
            if letter not in letter_widths(SANS.font) and letter not in letter_widths(SERIF.font):
                raise self.refusal(f"no font has '{letter}' (U+{ord(letter):04X}). Draw it, or use another character.")
            self.smallest = min(self.smallest, size * scale)
        self.out.append(escape(text))

    def checked(self, typed: dict[str, str]) -> dict[str, str]:
        styles = [rule.partition(":") for rule in typed.pop("style", "").split(";")]
        typed |= {key.strip(): value.strip() for key, _, value in styles if value}
        attributes = {}
        for key, value in typed.items():
            key = "href" if key.endswith(":href") else key
            if key.lower().startswith("on"):
                raise self.refusal(f"a drawing cannot run scripts. Take out '{key}'.")
            outside = re.search(r"""(?i)url\((?!['"]?#)|\\""", value) or (key.lower() == "href" and value[:1] != "#")
            if outside:
                raise self.refusal(f"a drawing cannot refer to anything outside itself. Take out '{key}'.")
            if re.fullmatch(r"[a-zA-Z][a-zA-Z\d-]*", key) and not re.match("(?i)data-|class$|style$", key):
                attributes[key] = self.own(key, value)
        return attributes

    def own(self, key: str, value: str) -> str:
        if key == "id":
            return f"{self.name}-{value}"
        if key == "href" or "url(" in value:
            return value.replace("#", f"#{self.name}-", 1)
        return _grey(value) if self.mono and key in _PAINTS else value

    @staticmethod
    def written(attributes: dict[str, str]) -> str:
        return "".join(f' {key}="{escape(value)}"' for key, value in attributes.items())
