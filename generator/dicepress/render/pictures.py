"""Pictures as the items of a part: in a column, or across the page."""

from xml.etree.ElementTree import Element

from dicepress.blocks.figure import Figure
from dicepress.layout.flow import Item
from dicepress.layout.galley import Fragment
from dicepress.render.look import Photograph
from dicepress.render.prose_html import ProseTree
from dicepress.render.renderer import Renderer

_WIDE_PICTURE = 1.2
"""A picture that is this much wider than it is tall goes across the page, if it has the pixels."""
_PIXELS_TO_GO_ACROSS = 400


def picture_in(paragraph: Element) -> Element | None:
    """The picture that is all that a paragraph holds."""
    alone = paragraph.tag == "p" and len(paragraph) == 1 and not "".join(paragraph.itertext()).strip()
    return paragraph.find(".//img") if alone else None


def picture_item(renderer: Renderer, tree: ProseTree, run: list[Element], html: str, columns: int) -> Item | None:
    """None unless the run ends with a picture. `html` is that of the whole run, with any headings over it."""
    if not run or (picture := picture_in(run[-1])) is None:
        return None
    shape = renderer.picture(tree, picture)
    sharp = not isinstance(shape, Photograph) or shape.width >= _PIXELS_TO_GO_ACROSS
    wide = sharp and shape.width > shape.height * _WIDE_PICTURE
    return Item(Fragment(str(html), 1 if wide else columns), "aside" if len(run) == 1 else "text")


def figure_item(renderer: Renderer, figure: Figure, columns: int) -> Item:
    columns = 1 if figure.goes_across else columns
    html = str(renderer.show(figure, columns=columns))
    return Item(Fragment(html, columns, "if-cramped" if figure.wide is None else "if-needed"), "exhibit")
