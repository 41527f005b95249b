"""Pictures as the items of a part: in a column, across the page, or as a plate with a page to itself."""

import re
from dataclasses import replace
from xml.etree.ElementTree import Element

from markupsafe import Markup

from dicepress.blocks.figure import Figure
from dicepress.layout.flow import Item
from dicepress.layout.galley import Fragment
from dicepress.layout.photographs import Photograph
from dicepress.render import marks
from dicepress.render.look import blame
from dicepress.render.prose_html import ProseTree
from dicepress.render.renderer import Renderer
from dicepress.render.svg import Drawing

_WIDE_PICTURE = 1.2
"""A picture that is this much wider than it is tall goes across the page, if it has the pixels."""
_PIXELS_TO_GO_ACROSS = 400
_PICTURE = re.compile(r"<figure\b.*</figure>", re.DOTALL)


def picture_in(paragraph: Element) -> Element | None:
    """The picture that is all that a paragraph holds."""
    alone = paragraph.tag == "p" and len(paragraph) == 1 and not "".join(paragraph.itertext()).strip()
    return paragraph.find(".//img") if alone else None


def picture_item(renderer: Renderer, tree: ProseTree, run: list[Element], html: str, columns: int) -> Item | None:
    """None unless the run ends with a picture. `html` is that of the whole run, with any headings over it."""
    if not run or (picture := picture_in(run[-1])) is None:
        return None
    shown, asked = renderer.picture(tree, picture), picture.get("class", "").split()
    if "plate" in asked and renderer.page.voice == "book":
        caption, alt = tree.caption(picture), tree.alternative(picture)
        data = {"caption": caption, "alt": alt, "anchor": "", "blame": blame(tree.prose.where, "a plate")}
        plate = renderer.html("blocks/plate.html", shown=shown, crop="uncropped" not in asked, **data)
        headings = _PICTURE.sub("", str(html))
        return Item(
            Fragment(headings if Markup(headings).striptags() else "", columns), "heading", plate=Fragment(str(plate))
        )
    wide = "wide" in asked or "plate" in asked or ("column" not in asked and _suits_the_whole_width(shown))
    return Item(Fragment(str(html), 1 if wide else columns), "aside" if len(run) == 1 else "text")


def figure_item(renderer: Renderer, figure: Figure, columns: int) -> Item:
    shown = renderer.drawing(figure)
    if figure.plate and renderer.page.voice == "book":
        caption = Markup(" ").join(
            filter(None, [Markup("<b>{}</b>").format(figure.title) * bool(figure.title), renderer.inline(figure.text)])
        )
        data = {"anchor": marks.anchor(figure.game, figure.id), "blame": blame(figure.where, f"figure '{figure.id}'")}
        plate = renderer.html(
            "blocks/plate.html", shown=shown, crop=figure.crop, caption=caption, alt=figure.alt, **data
        )
        return Item(Fragment(""), plate=Fragment(str(plate)))
    if figure.wide is None and isinstance(shown, Photograph):
        figure = replace(figure, wide=_suits_the_whole_width(shown))
    columns = 1 if figure.goes_across else columns
    html = str(renderer.show(figure, columns=columns))
    return Item(Fragment(html, columns, "if-cramped" if figure.wide is None else "if-needed"), "exhibit")


def _suits_the_whole_width(shown: Drawing | Photograph) -> bool:
    sharp = not isinstance(shown, Photograph) or shown.width >= _PIXELS_TO_GO_ACROSS
    return sharp and shown.width > shown.height * _WIDE_PICTURE
