"""A game's credit and rights, in small type at the foot of a page that leaves its book behind."""

from dataclasses import replace

from markupsafe import Markup

from dicepress.layout.flow import outer_height
from dicepress.layout.galley import Fragment
from dicepress.layout.typesetter import Typesetter
from dicepress.layout.units import PIXELS_PER_MM
from dicepress.render.look import blame
from dicepress.render.renderer import Renderer
from dicepress.resolved import ResolvedGame


async def with_credit(
    typesetter: Typesetter, renderer: Renderer, game: ResolvedGame, above: str = ""
) -> tuple[Renderer, Fragment]:
    """The foot, which starts with the HTML `above`, and a renderer whose bottom margin is deep enough for it.

    Only the first paragraphs are printed, since a whole licence belongs in the book.
    """
    opening = game.opening()
    trees = [renderer.tree(prose) for prose in (opening.credit, opening.rights) if prose]
    paragraphs = [(tree, (it for it in tree.root.iter("p") if tree.inserted(it) is None)) for tree in trees]
    runs = [(run for it in found for run in tree.runs(it) if isinstance(run, Markup)) for tree, found in paragraphs]
    lines = [line for line in (next(each, None) for each in runs) if line]
    marked = blame((opening.credit or opening.rights).where, "the credit")
    foot = Fragment(
        str(above) + str(renderer.html("credit-line.html", author=renderer.look.author, lines=lines, blame=marked))
    )
    [galley] = await typesetter.galleys(renderer.style, [foot])
    needed = round(outer_height(galley) / PIXELS_PER_MM + renderer.look.pages.unprintable_edge, 1)
    return replace(renderer, page=replace(renderer.page, bottom=max(renderer.page.bottom, needed))), foot
