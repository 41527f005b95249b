"""The build's front page: one file that works offline."""

from collections.abc import Sequence
from typing import NamedTuple

from dicepress.publications import guide
from dicepress.publications.printing import Printing
from dicepress.render.picture_files import data_address


class Listed(NamedTuple):
    """A finished PDF, as the front page is told of it."""

    name: str
    file: str
    """Its path in the output folder."""
    title: str
    pages: int
    thumbnail: bytes


def front_page(printing: Printing, listed: Sequence[Listed], editions: dict[str, str], flip: str) -> str:
    """`editions` has the path of each game's reading edition. Booklets are turned on their `flip` edge."""
    project, renderer = printing.project, printing.renderer("screen", None)

    def game_of(name: str) -> str:
        folder, slash, _ = name.partition("/")
        return folder if slash and folder in project.games else ""

    def card(pdf: Listed) -> dict[str, object]:
        told = guide.about(project, printing.looks, pdf.name.removesuffix(".pdf"), flip)
        return pdf._asdict() | {"picture": data_address("image/png", pdf.thumbnail), "about": told}

    def cards(owner: str) -> list[dict[str, object]]:
        own = (it for it in listed if game_of(it.name) == owner)
        return list(map(card, own))

    games = [
        {
            "id": game.id,
            "edition": editions[game.id],
            "title": game.game.title,
            "accent": game.game.accent,
            "tagline": renderer.inline(game.opening().tagline),
            "cards": cards(game.id),
        }
        for game in project.games.values()
    ]
    manifest = project.loaded.manifest
    about = {"title": manifest.title, "subtitle": manifest.subtitle, "accent": manifest.accent, "web_fonts": ()}
    return renderer.look.pictures.inlined(str(renderer.html("front-page.html", **about, cards=cards(""), games=games)))
