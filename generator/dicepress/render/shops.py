"""What print shops ask for, from shops.yaml. Lengths are in millimetres."""

from typing import Annotated

from pydantic import Field

from dicepress.model import Model
from dicepress.model.base import Id, PlainText, WordList
from dicepress.problems import suggest
from dicepress.render.sandbox import Templates
from dicepress.render.theme import Length, Size, read_data, refusal

Count = Annotated[int, Field(ge=1, le=2000)]
Margin = Annotated[float, Field(ge=0, le=40)]


class Binding(Model):
    """The numbers of pages that can be bound in one way."""

    least: Count
    most: Annotated[int, Field(ge=0)]
    multiple: Annotated[int, Field(ge=2, le=32, multiple_of=2)]

    def rounded(self, pages: int) -> int:
        return pages + -pages % self.multiple


class Spine(Model):
    pages_to_the_inch: Annotated[float, Field(ge=50)]
    cover: Margin
    safe: Margin
    least_pages_for_words: int = 0
    is_estimate: bool = False
    """It depends on the paper that is ordered."""

    def width(self, pages: int) -> float:
        return pages / self.pages_to_the_inch * 25.4 + self.cover


class Shop(Model):
    name: PlainText
    bleed: Annotated[float, Field(ge=0, le=20)]
    metric_bleed: Annotated[float, Field(ge=0, le=20)] | None = None
    safe: Margin
    gutters: dict[int, Margin] = Field(default_factory=dict)
    sizes: WordList = ()
    stapled: Binding
    glued: Binding
    spine: Spine

    def bleed_for(self, size: Size) -> float:
        metric = all(side == round(side) for side in size)
        return self.metric_bleed if metric and self.metric_bleed is not None else self.bleed

    def gutter_for(self, pages: int) -> float:
        return max([self.safe, *(margin for least, margin in self.gutters.items() if least <= pages)])

    def staples(self, pages: int, by_choice: bool) -> bool:
        """Whether so many pages are stapled: because they are too few to glue, or else `by_choice`."""
        rounded = self.stapled.rounded(pages)
        return rounded <= self.stapled.most and (by_choice or rounded < self.glued.least)


class Shops(Model):
    shops: dict[Id, Shop]
    fewest_dots: Count
    spine_points: tuple[Length, Length]
    spines_read_upwards: WordList

    def id_of(self, typed: str) -> str:
        """Blank for no shop, which may be typed as `none`."""
        if (name := typed.strip().casefold()) in ("", "none"):
            return ""
        if name not in self.shops:
            raise refusal(typed, f"there is no print shop '{typed}'. {suggest(typed, self.shops)}")
        return name


def read_shops(templates: Templates) -> Shops:
    return read_data(Shops, "shops.yaml", templates)
