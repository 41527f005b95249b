"""Which files a build is asked for."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from typing import get_args

from dicepress.pipeline.choices import SHOP_PARTS, Ending, Finishing
from dicepress.problems import UsageError, suggest

FRONT_PAGE = "index"
TEST_SHEET = "test-sheet"


@dataclass
class Order:
    """What is wanted of one publication."""

    plain: bool = False
    """Its own PDF, and whatever the finishing adds to that."""
    extra: list[Ending] = field(default_factory=list)
    shops: list[str] = field(default_factory=list)
    """Those whose files were asked for by name. An interior and its cover are always made together."""

    def endings(self, kind: str, finishing: Finishing) -> list[Ending]:
        return list(dict.fromkeys([*(finishing.endings(kind) if self.plain else ()), *self.extra]))

    def all_shops(self, kind: str, finishing: Finishing) -> list[str]:
        usual = [finishing.shop] if finishing.shop and self.plain and kind == "book" else []
        return list(dict.fromkeys([*usual, *self.shops]))


def select(
    names: Collection[str],
    fanzines: Collection[str],
    only: Sequence[str],
    finishing: Finishing,
    shops: Collection[str] = (),
) -> tuple[dict[str, Order], bool]:
    """The order for each publication wanted, and whether the front page is wanted too."""
    asked = [_plain(name) for name in only]
    choices = [name for name in asked if name != FRONT_PAGE] or [*names, *(f"{name}-booklet" for name in fanzines)]
    if finishing.booklet or (not only and fanzines):
        choices.append(TEST_SHEET)
    orders: dict[str, Order] = {}
    for choice in choices:
        choice = f"{choice}-booklet" if choice == TEST_SHEET else choice
        found = [name for name in names if name == choice or name.startswith(f"{choice}/")]
        for name in found:
            orders.setdefault(name, Order()).plain = True
        if not found and (for_shop := _shop_of(choice, names, shops)):
            orders.setdefault(for_shop[0], Order()).shops.append(for_shop[1])
        elif not found:
            name, endings = _ending_of(choice, [*names, TEST_SHEET], finishing)
            orders.setdefault(name, Order()).extra += endings
    return orders, not only or FRONT_PAGE in asked


def _plain(name: str) -> str:
    return name.replace("\\", "/").removeprefix("./").removesuffix(".pdf").removesuffix(".html").rstrip("/")


def _shop_of(choice: str, names: Collection[str], shops: Collection[str]) -> tuple[str, str] | None:
    """The publication and the shop in a name such as `compendium-lulu` or `compendium-lulu-cover`."""
    stem, _, part = choice.rpartition("-")
    name, _, shop = (stem if part in SHOP_PARTS else choice).rpartition("-")
    return (name, shop) if name in names and shop in shops else None


def _ending_of(choice: str, names: list[str], finishing: Finishing) -> tuple[str, list[Ending]]:
    for ending in filter(None, get_args(Ending)):
        if (name := choice.removesuffix(ending)) in names:
            return name, finishing.booklet_endings if ending == "-booklet" else [ending]
    known = [*(name.partition("/")[0] for name in names), *names, FRONT_PAGE]
    raise UsageError(f"There is nothing called '{choice}' to build. {suggest(choice, known)}")
