"""The build's front page, and a reading edition of each game: one file that works offline, on a phone."""

from collections.abc import Iterable, Sequence
from html import unescape
from typing import NamedTuple

from markupsafe import Markup

from dicepress.evaluation.records import Block, Section
from dicepress.layout.source_map import without_places
from dicepress.publications import guide
from dicepress.publications.printing import Printing
from dicepress.render import marks
from dicepress.render.picture_files import data_address
from dicepress.resolved import ResolvedGame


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


def _sections(game: ResolvedGame) -> list[Section]:
    """The book, then the random tables and teams that it leaves to other publications."""
    sections = list(game.chapters())
    shown = marks.anchors(block for section in sections for block in section.blocks)
    extras: dict[str, Iterable[Block]] = {"random_tables": game.random_tables(), "teams": game.teams()}
    for name, blocks in extras.items():
        if rest := tuple(block for block in blocks if marks.anchor(block.game, block.id) not in shown):
            sections.append(Section(game.words(name), rest, rest[0].where))
    return sections


def reading_edition(printing: Printing, game: ResolvedGame) -> str:
    sections, opening = _sections(game), game.opening()
    rulings = {marks.ruling_anchor(game.id, ruling.id): ruling for ruling in game.rulings()}
    holds = marks.anchors(block for section in sections for block in section.blocks) | rulings.keys()
    renderer = printing.renderer("screen", game, holds=holds)
    inline = renderer.inline
    data = {
        "title": game.game.title,
        "tagline": inline(opening.tagline),
        "facts": [(label, inline(figure)) for label, figure in opening.facts],
        "chapters": [
            {
                "title": section.title,
                "entries": [(marks.anchor(block.game, block.id), block.title) for block in section.blocks],
                "body": Markup().join(map(renderer.show, section.blocks)),
            }
            for section in sections
        ],
        "house": [(rules.title, inline(rules.why), rules.changes) for rules in game.house_rules()],
        "rulings": [
            (
                anchor,
                it.number,
                *map(inline, (it.question, it.choice, it.why)),
                [inline(other) for _, other in it.others],
            )
            for anchor, it in rulings.items()
        ],
        "glossary": [(term, inline(meaning)) for term, meaning in game.glossary()],
        "credit": [inline(prose) for prose in (opening.credit, opening.rights) if prose],
    }
    fonts = renderer.look.fonts.for_screen(unescape(renderer.html("reading-edition.html", web_fonts=(), **data)))
    # Nothing in it may tell of the machine that made it.
    return renderer.look.pictures.inlined(
        without_places(renderer.html("reading-edition.html", web_fonts=fonts, **data))
    )
