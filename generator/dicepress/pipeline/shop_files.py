"""A book's two files for a print shop, and what to tell that shop."""

from dataclasses import dataclass, field

from dicepress.pipeline.choices import SHOP_PARTS
from dicepress.pipeline.coarse_pictures import Coarse, coarse_pictures
from dicepress.pipeline.files import for_shop
from dicepress.publications.shop_edition import ShopEdition
from dicepress.render.theme import size_named

_SAME_SIZE = 0.5
"""In millimetres."""


@dataclass
class Made:
    """What one publication comes to."""

    files: dict[str, bytes] = field(default_factory=dict)
    advice: list[str] = field(default_factory=list)
    """What to order: a line for each book and shop."""
    coarse: list[Coarse] = field(default_factory=list)

    def add(self, other: "Made") -> None:
        self.files |= other.files
        self.advice += other.advice
        self.coarse += other.coarse


def shop_names(name: str, shop: str) -> list[str]:
    return [f"{name}-{shop}-{part}.pdf" for part in SHOP_PARTS]


def shop_files(name: str, shop: str, edition: ShopEdition, fewest_dots: int) -> Made:
    names = shop_names(name, shop)
    parts = zip(names, (edition.interior, edition.cover), strict=True)
    coarse = [
        it for file, part in parts for it in coarse_pictures(file, part.pages, edition.look.pictures, fewest_dots)
    ]
    return Made(dict(zip(names, for_shop(edition), strict=True)), [_advice(name, edition)], coarse)


def _advice(name: str, edition: ShopEdition) -> str:
    shop, (width, height), spine = edition.shop, edition.size, edition.spine
    size = f"{width:g} × {height:g} mm ({round(width / 25.4, 2):g} × {round(height / 25.4, 2):g} in)"
    ink = "colour" if edition.look.inks == "colour" else "black and white"
    binding = f"perfect bound, with a spine of {spine:.1f} mm ({spine / 25.4:.3f} in)"
    binding = binding if spine else "saddle stitched (stapled), so with no spine"
    lines = [f"Order {name} from {shop.name} as {size}, {len(edition.interior.pages)} pages, {ink}, {binding}."]
    if spine == shop.spine.width(len(edition.interior.pages)) and shop.spine.is_estimate:
        lines.append("The spine depends on the paper: if your order shows another width, build again with --spine MM.")
    offered = (size_named(edition.look.pages, it) for it in shop.sizes)
    if shop.sizes and all(max(abs(it[0] - width), abs(it[1] - height)) > _SAME_SIZE for it in offered):
        lines.append(f"{shop.name} does not list that size. Build with --page and one of {', '.join(shop.sizes)}.")
    return " ".join(lines)
