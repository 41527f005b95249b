"""A contributor's SVG, checked and written out again: shapes and lettering, but no scripts and nothing from outside."""

import re
from dataclasses import dataclass
from math import inf
from xml.parsers import expat

from markupsafe import Markup, escape

from dicepress.problems import ContentError, Place, mistake
from dicepress.prose import polished
from dicepress.render.budget import Budget, OverBudget
from dicepress.render.solid_black import SolidBlack
from dicepress.render.svg_work import NUMBER, REFERENCES, Element, charge_for_drawing, least_scale, numbers
from dicepress.words import ENGLISH, Words

MOST_SHAPES = 30_000
MOST_SHAPES_TOGETHER = 100_000
ORDINARY_SHAPES = 1_000

_DRAWN = re.compile(
    "svg|g|defs|symbol|use|path|rect|circle|ellipse|line|polyline|polygon|text|tspan|textPath"
    "|marker|pattern|clipPath|mask|linearGradient|radialGradient|stop"
)
_UNSEEN = re.compile(r"title|desc|metadata|\w+:\w+")
_PAINTS = {"fill", "stroke", "stop-color", "color"}
_MOST_DEPTH = 60
_MOST_LETTERS = 20_000_000


@dataclass(frozen=True)
class Drawing:
    inner: Markup
    """All that lies within its `svg` element."""
    attributes: Markup
    """Those of its `svg` element, each after a space. They give no size and no namespace."""
    width: float
    height: float
    smallest: float
    """The size of its smallest lettering, in its own units. Infinite if it has none."""
    letters: dict[str, Place]
    """Each character of its text other than spaces, and where it first appears."""
    title: str
    """What its own `title` and `desc` say that it shows."""
    labels: list[str]
    """Each piece of its lettering."""


def drawing_budget() -> Budget:
    """One of these, passed to every `drawing` of a project, bounds them all together."""
    return Budget("shapes", MOST_SHAPES, MOST_SHAPES_TOGETHER, ORDINARY_SHAPES)


def drawing(
    source: str, file: str, name: str, inks: str, font: str, budget: Budget | None = None, words: Words = ENGLISH
) -> Drawing:
    """`name` keeps its ids apart from those of other drawings on the page. `font` is its default font-family.

    `inks` are colour, grey or black. `words` give its labels their quotation marks and their letter for dice.
    """
    budget = budget or drawing_budget()
    budget.start_job()
    reader = _Reader(file, name, inks, budget, words)
    try:
        root = reader.read(source)
        charge_for_drawing(root, budget)
    except OverBudget as error:
        message = f"the drawing is too intricate: {error}, counting every copy. Simplify it, or save it as a PNG."
        raise mistake(Place(file, 1, 1), message) from None
    _, _, width, height = numbers(root.attributes["viewbox"])
    if inks == "black":
        black = SolidBlack(root, name, width)
        for at, tag, typed, scale in reader.tags:
            typed |= black.paints(tag, typed, scale)
            reader.out[at] = f"<{tag}{_written(typed)}>"
        reader.out[1:1] = ["<defs>", *black.screens.values(), "</defs>"] * bool(black.screens)
    outer = {key: value for key, value in reader.outer.items() if key not in {"width", "height", "xmlns", "id"}}
    attributes = Markup(_written({"font-family": font} | outer))
    inner, (titles, labels) = Markup("".join(reader.out[1:-1])), map(_tidied, (reader.titles, reader.labels))
    title = ". ".join([*(it.rstrip(".") for it in titles[:-1]), *titles[-1:]])
    return Drawing(inner, attributes, width, height, reader.smallest, reader.letters, title, labels)


def _tidied(texts: list[list[str]]) -> list[str]:
    return [words for pieces in texts if (words := " ".join("".join(pieces).split()))]


def _written(attributes: dict[str, str]) -> str:
    return "".join(f' {key}="{escape(value)}"' for key, value in attributes.items())


def _grey(paint: str) -> str:
    from PIL import ImageColor

    try:
        red, green, blue, *alpha = ImageColor.getrgb(paint)
    except ValueError:
        return paint
    level = min(255, round(0.299 * red + 0.587 * green + 0.114 * blue))
    return "#" + bytes([level, level, level, *(min(255, each) for each in alpha)]).hex()


class _Reader:
    def __init__(self, file: str, name: str, inks: str, budget: Budget, words: Words) -> None:
        self.file, self.name, self.inks, self.budget, self.words = file, name, inks, budget, words
        self.parser = expat.ParserCreate()
        self.out: list[str] = []
        self.tags: list[tuple[int, str, dict[str, str], float]] = []
        """Each opening tag: where it is in `out`, its name, its attributes and the scale in force."""
        self.open = [(Element("", {}, Place(file)), 16.0, 1.0)]
        """The document and then each open element, with the font size and the scale in force."""
        self.unseen = 0
        self.outer: dict[str, str] = {}
        self.smallest = inf
        self.letters: dict[str, Place] = {}
        self.titles: list[list[str]] = []
        self.labels: list[list[str]] = [[]]
        self.in_title = False

    def read(self, source: str) -> Element:
        self.budget.spend(len(source) * MOST_SHAPES / _MOST_LETTERS)
        self.parser.buffer_text = True
        self.parser.StartElementHandler = self.start
        self.parser.EndElementHandler = self.end
        self.parser.CharacterDataHandler = self.text
        self.parser.EntityDeclHandler = self.parser.AttlistDeclHandler = self.declaration
        try:
            self.parser.Parse(re.sub(r"^\s*<\?xml[^>]*>", lambda head: "\n" * head[0].count("\n"), source), True)
        except expat.ExpatError as error:
            message = f"this is not well-formed SVG: {expat.ErrorString(error.code)}. Close each tag; write & as &amp;."
            raise mistake(Place(self.file, error.lineno, error.offset + 1), message) from None
        except UnicodeEncodeError:
            raise self.refusal("the drawing holds a code that is not a character. Take it out.") from None
        return self.open[0][0].children[0]

    def here(self) -> Place:
        return Place(self.file, self.parser.CurrentLineNumber, self.parser.CurrentColumnNumber + 1)

    def refusal(self, message: str) -> ContentError:
        return mistake(self.here(), message)

    def declaration(self, *_: object) -> None:
        raise self.refusal("a drawing cannot declare entities or attributes. Take out the DOCTYPE.")

    def start(self, tag: str, typed: dict[str, str]) -> None:
        self.budget.spend(0.5 + len(typed) / 100)
        parent, size, scale = self.open[-1]
        if self.unseen or (parent.tag and _UNSEEN.fullmatch(tag)):
            self.in_title = not self.unseen and len(self.open) == 2 and tag in ("title", "desc")
            self.titles += [[]] * self.in_title
            self.unseen += 1
            return
        if not _DRAWN.fullmatch(tag):
            raise self.refusal(f"a drawing cannot hold <{tag}>. Use plain shapes and text, styled by attributes.")
        if len(self.open) > _MOST_DEPTH + 1:
            raise self.refusal(f"the drawing is nested more than {_MOST_DEPTH} deep. Ungroup it.")
        attributes = self.checked(typed)
        element = Element(tag, {key.lower(): value for key, value in attributes.items()}, self.here())
        if not parent.tag:
            self.outer = attributes
            box = numbers(element.attributes.get("viewbox", ""))
            if tag != "svg" or len(box) != 4 or not all(0 < side < inf for side in box[2:]):
                raise self.refusal('a drawing starts with its size, as in <svg viewBox="0 0 200 100">. Add a viewBox.')
        if number := NUMBER.match(font := attributes.get("font-size", "")):
            size = float(number[0]) * {"em": size, "%": size / 100, "pt": 4 / 3}.get(font[number.end() :], 1)
        if tag == "text" or (tag == "tspan" and "x" in attributes):
            self.labels.append([])
        parent.children.append(element)
        self.open.append((element, size, scale * least_scale(attributes.get("transform", ""))))
        self.tags.append((len(self.out), tag, attributes, self.open[-1][2]))
        self.out.append(f"<{tag}{_written(attributes)}>")

    def end(self, tag: str) -> None:
        if self.unseen:
            self.unseen, self.in_title = self.unseen - 1, False
        else:
            self.open.pop()
            self.out.append(f"</{tag}>")

    def text(self, typed: str) -> None:
        element, size, scale = self.open[-1]
        if self.in_title:
            self.titles[-1].append(typed)
        if self.unseen or not element.tag.startswith(("text", "tspan")):
            return
        self.budget.spend(len(typed) / 100)
        text = polished(typed, self.words)
        element.letters += len(text)
        self.labels[-1].append(text)
        for letter in dict.fromkeys("".join(text.split())):
            self.letters.setdefault(letter, element.where)
            self.smallest = min(self.smallest, size * scale)
        self.out.append(escape(text))

    def checked(self, typed: dict[str, str]) -> dict[str, str]:
        """The attributes to keep, with those of `style` among them. HTML ignores their capitals, so each comes once."""
        style = typed.pop("style", "")
        self.budget.spend(style.count(";") / 100)
        rules = [rule.partition(":") for rule in style.split(";")]
        kept = {}
        for key, value in [*typed.items(), *((key.strip(), value.strip()) for key, _, value in rules if value)]:
            key = "href" if key.endswith(":href") else key
            plain = key.lower()
            if plain.startswith("on"):
                raise self.refusal(f"a drawing cannot run scripts. Take out '{key}'.")
            if re.search(r"""(?i)url\((?!['"]?#)|\\""", value) or (plain == "href" and value[:1] != "#"):
                raise self.refusal(f"a drawing cannot refer to anything outside itself. Take out '{key}'.")
            if re.fullmatch(r"[a-z][a-z\d-]*", plain) and not re.match("data-|class$|style$", plain):
                kept[plain] = key, self.rewritten(plain, value)
        return dict(kept.values())

    def rewritten(self, key: str, value: str) -> str:
        """Gives ids and references one spelling, so that what is charged for is what is drawn."""
        if key == "id":
            return self.own_id(value)
        if key == "href":
            return f"#{self.own_id(value[1:])}"
        if key in REFERENCES or "url(" in value.lower():
            target, _, fallback = value.partition("#")[2].partition(")")
            if "#" in value and (key not in _PAINTS or "url(" in value.lower()):
                own = self.own_id(target.strip("'\" "))
                return f"url(#{own}) {'' if 'url' in fallback.lower() else fallback.strip()}".strip()
        return _grey(value) if self.inks != "colour" and key in _PAINTS else value

    def own_id(self, typed: str) -> str:
        return re.sub(r"[^A-Za-z0-9-]", lambda odd: f"_{ord(odd[0]):x}_", f"{self.name}-{typed}")
