"""How a build is to go onto paper: what was asked for, else what dicepress.yaml says, else the usual."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import asdict, dataclass, fields, replace
from pathlib import Path
from typing import Any, Literal

import msgspec

from dicepress.model import Manifest
from dicepress.problems import UsageError
from dicepress.render.theme import Settings
from dicepress.words import Words

Flip = Literal["short", "long"]
Ending = Literal["", "-booklet", "-booklet-fronts", "-booklet-backs", "-print-shop"]
"""A way of putting a publication on paper, as the end of that file's name."""
SHOP_PARTS = "interior", "cover"
"""A shop's two files end with its id and one of these."""
_WIDEST_SPINE = 100


@dataclass(frozen=True)
class Finishing:
    booklet: bool = False
    """Also impose every book for folding and stapling."""
    flip: Flip = "short"
    """The edge about which the printer turns the sheet."""
    duplex: bool = True
    """If not, a booklet comes as one file of fronts and one of backs."""
    reverse_backs: bool = False
    """The file of backs starts with the last sheet."""
    print_shop: bool = False
    """Also write every book as it is, with bleed and trim boxes."""
    shop: str = ""
    """Also lay every book out for this print shop, as an interior and a cover."""
    spine: float | None = None
    """The width of that cover's spine in millimetres, if it is not to be worked out."""

    @property
    def booklet_endings(self) -> list[Ending]:
        return ["-booklet"] if self.duplex else ["-booklet-fronts", "-booklet-backs"]

    def endings(self, kind: str) -> list[Ending]:
        """Those of the files that a kind of publication is to have."""
        endings: list[Ending] = [""]
        if kind == "book" and self.booklet:
            endings += self.booklet_endings
        if kind == "book" and self.print_shop:
            endings.append("-print-shop")
        return endings

    def printer_setting(self, paper: str, words: Words) -> str:
        return words(
            "print_two_sided" if self.duplex else "print_one_sided", paper=paper, edge=words(f"edge_{self.flip}")
        )

    def advice(self, paths: Iterable[Path], papers: Iterable[str], bleed: float) -> list[str]:
        """What to choose in the print dialogue, for those of these files that need telling.

        `papers` are the names of the sheets that the booklets take.
        """
        names, lines = [path.name for path in paths], []
        if any("-booklet" in name for name in names):
            lines.append(f"Print booklets on {self.printer_setting(' or '.join(sorted(set(papers))), Words())}.")
        if any("-print-shop" in name for name in names):
            lines.append(
                f"Tell the print shop: single pages in reading order, {bleed:g} mm bleed, RGB, fonts embedded."
            )
        return lines


@dataclass(frozen=True)
class Choices:
    """None stands for what was not asked for."""

    paper: Literal["a4", "letter"] | None = None
    mono: bool | None = None
    large: bool | None = None
    booklet: bool | None = None
    flip: Flip | None = None
    duplex: bool | None = None
    print_shop: bool | None = None
    theme: str | None = None
    page: str | None = None
    reverse_backs: bool | None = None
    shop: str | None = None
    spine: float | None = None

    def asked(self) -> dict[str, Any]:
        return {name: value for name, value in asdict(self).items() if value is not None}

    def over(self, recorded: Mapping[str, object]) -> "Choices":
        """With those of an earlier build where these say nothing."""
        with suppress(msgspec.ValidationError):
            return replace(msgspec.convert(recorded, Choices), **self.asked())
        return self

    def settings(self, manifest: Manifest) -> Settings:
        """The manifest's theme and page are left out, since a game's own come before them."""
        return replace(Settings(**self._values(Settings, manifest)), theme=self.theme or "", page=self.page or "")

    def finishing(self, manifest: Manifest) -> Finishing:
        values = self._values(Finishing, manifest)
        if self.spine is not None and not 0 < self.spine <= _WIDEST_SPINE:
            raise UsageError(
                f"A spine cannot be {self.spine:g} mm wide. Give it in millimetres, up to {_WIDEST_SPINE}."
            )
        values.setdefault("duplex", not values.get("reverse_backs"))  # Only a one-sided printer needs them reversed.
        return Finishing(**values)

    def _values(self, kind: Any, manifest: Manifest) -> dict[str, Any]:
        """For each field of a dataclass: what was asked for, or else the manifest's key of that name, if it is set."""
        values = {it.name: self.asked().get(it.name, getattr(manifest, it.name, None)) for it in fields(kind)}
        return {name: value for name, value in values.items() if value is not None}
