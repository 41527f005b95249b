"""Where the dice lie on covers and openings. dice.svg draws them."""

from dataclasses import dataclass
from hashlib import sha256
from math import sqrt

from markupsafe import Markup

from dicepress.render.renderer import Renderer

OVERSHOOT = 0.08
"""How far the topmost dice rise above their heap, as a share of the page's height."""
_VIEWS = ((1, 2, 3), (1, 3, 5), (1, 5, 4), (1, 4, 2), (6, 3, 2), (6, 5, 3), (6, 4, 5), (6, 2, 4))
"""The faces that meet at each corner of a real die."""
_DICE_ACROSS = 9.2
"""How many edges of a die make the width of a page."""


@dataclass(frozen=True)
class Die:
    x: float
    y: float
    """Its near corner."""
    edge: float
    turn: float
    faces: tuple[int, ...]
    """Top, left and right."""
    pale: bool


def _die(seed: str, x: float, y: float, edge: float, turn: float = 0) -> Die:
    luck = int.from_bytes(sha256(repr((seed, round(x), round(y))).encode()).digest()[:4])
    faces = tuple(_VIEWS[luck % 8][(number + luck // 8) % 3] for number in range(3))
    return Die(round(x, 2), round(y, 2), round(edge, 2), turn, faces, luck // 24 % 5 == 0)


def heap(renderer: Renderer, seed: str, share: float) -> Markup:
    """A stack that climbs to the right over that share of the page's height, with dice tumbling off it."""
    if not renderer.look.has_dice:
        return Markup()
    width, height, bleed = renderer.page.width, renderer.page.height * share, renderer.look.pages.bleed
    edge, dice = width / _DICE_ACROSS, []
    for row in range(rows := max(1, round(height / (1.5 * edge)))):
        for column in range(7):
            x = width - (column + row % 2 / 2 - 0.2) * sqrt(3) * edge
            if x > -edge - bleed and (row < 2 or column + row % 2 / 2 < (rows - row) * 1.1):
                dice.append(_die(seed, x, height + (0.25 - 1.5 * row) * edge, edge))
    if rows > 3:
        dice.append(_die(seed, width * 0.2, height - edge * 4.35, edge * 0.92, -17))
        dice.append(_die(seed, width * 0.445, height - edge * 5.85, edge * 0.7, 24))
    box = [round(side, 2) for side in (-bleed, -edge, width + 2 * bleed, height + edge + bleed)]
    return renderer.html("dice.svg", dice=dice, box=box, unit="mm", scale=1)


def pair(renderer: Renderer, seed: str, purpose: str) -> Markup:
    """Two dice, as tall as the theme has them for that purpose."""
    if not renderer.look.has_dice:
        return Markup()
    dice, box = [_die(seed, 11, 13.5, 10, -12), _die(seed, 30, 15.5, 8, 19)], (0, 2, 40, 23)
    return renderer.html("dice.svg", dice=dice, box=box, unit="rem", scale=renderer.look.theme.dice[purpose] / box[3])
