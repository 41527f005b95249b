"""A game's decks on sheets to be cut up, with backs that fall behind their fronts."""

from collections.abc import Sequence
from itertools import product
from math import ceil, inf
from operator import le
from typing import NamedTuple

from dicepress.layout.flow import Page
from dicepress.layout.typesetter import together
from dicepress.problems import mistake
from dicepress.publications.card_faces import Faces, SetFace
from dicepress.publications.frames import marked_page, moved, resized
from dicepress.publications.printing import Printing, Publication
from dicepress.render.renderer import Renderer
from dicepress.resolved import ResolvedGame

_BLEED_MM = 1.5
"""On a sheet the cards share their edges, and only the outermost bleed."""


class _Grid(NamedTuple):
    """Cards in the middle of a sheet, so that the grid is the same seen from behind. Lengths are in millimetres."""

    columns: int
    rows: int
    width: float
    height: float
    """Of a card."""
    left: float
    top: float

    @property
    def holds(self) -> int:
        return self.columns * self.rows

    def corner(self, number: int, from_behind: bool = False) -> tuple[float, float]:
        row, column = divmod(number, self.columns)
        column = self.columns - 1 - column if from_behind else column
        return self.left + column * self.width, self.top + row * self.height


def _grid(sheet: Renderer, faces: Faces) -> _Grid:
    page = sheet.page
    columns = int((page.width - 2 * page.side) / faces.width + 1e-6)
    rows = int((page.height - page.top - page.bottom) / faces.height + 1e-6)
    left, top = (page.width - columns * faces.width) / 2, (page.height - rows * faces.height) / 2
    return _Grid(columns, rows, faces.width, faces.height, left, top)


def _sheets_needed(sheet: Renderer, faces: Faces) -> float:
    holds = _grid(sheet, faces).holds
    return ceil(sum(card.copies for card in faces.deck.cards) / holds) if holds else inf


def _sheet_for(printing: Printing, game: ResolvedGame, decks: Sequence[Faces]) -> Renderer:
    """Upright, unless the paper on its side is better. Printers do not reliably back a file that mixes the two."""
    upright = printing.renderer("card_sheet", game, ["cards.css"])
    turned = resized(upright, upright.page.height, upright.page.width)
    usual, other = ([_sheets_needed(sheet, it) for it in decks] for sheet in (upright, turned))
    saves_paper = usual != other and all(map(le, other, usual))
    sheet, needed = (turned, other) if saves_paper or inf in usual else (upright, usual)
    if inf in needed:
        page, size = sheet.page, decks[needed.index(inf)].deck.entry.size
        room = f"{page.width - 2 * page.side:g} × {page.height - page.top - page.bottom:g} mm"
        raise mistake(size, f"this card does not fit the {room} that a sheet has room for. Make it smaller.")
    return sheet


def proofs(printing: Printing, game: ResolvedGame) -> list[str]:
    """The HTML of all that the cards say, for the check."""
    decks = [Faces(printing, game, deck) for deck in game.decks()]
    return [html for faces in decks for html in (faces.deck.entry.title, *faces.proofs())]


async def cards(printing: Printing, game: ResolvedGame) -> Publication:
    decks = [Faces(printing, game, deck) for deck in game.decks()]
    sheet = _sheet_for(printing, game, decks)
    # This is the edge about which the sheet turns like the page of a book.
    sideways = "long" if sheet.page.height > sheet.page.width else "short"
    two_sided = any(it.deck.entry.back for it in decks)
    flip = (sheet.look.settings.flip or sideways) if two_sided else ""
    made = await together(_deck_pages(printing, sheet, faces, flip, flip != sideways) for faces in decks)
    pages = [page for each in made for page in each]
    duplex = f"DuplexFlip{flip.title()}Edge" if flip else "Simplex"
    return printing.publication(game, "cards", pages if pages[-1].pieces else pages[:-1], duplex=duplex)


async def _deck_pages(printing: Printing, sheet: Renderer, faces: Faces, flip: str, tumbles: bool) -> list[Page]:
    """With a `flip`, each page is followed by its back, which stands on its head if the sheet `tumbles`."""
    grid, words, pages = _grid(sheet, faces), sheet.words, []
    every = [it for it in await faces.set_cards(_BLEED_MM, alone=False) for _ in range(it.card.copies)]
    advice = words("cards_two_sided", edge=words(f"edge_{flip}")) if flip else words("cards_one_sided")
    for start in range(0, len(every), grid.holds):
        these, title = every[start : start + grid.holds], faces.deck.entry.title
        corners = [grid.corner(at) for at in range(len(these))]
        crosses = {
            (round(x + right, 3), round(y + down, 3))
            for x, y in corners
            for right, down in product((0, grid.width), (0, grid.height))
        }
        data = {"crosses": sorted(crosses), "bleed": _BLEED_MM, "title": title, "advice": advice, "first": not start}
        marks = await marked_page(printing.typesetter, sheet, "cut-marks.html", **data)
        pages.append(_page(marks, [it.front for it in these], corners))
        if flip:
            behind = [grid.corner(at, from_behind=True) for at, it in enumerate(these) if it.back]
            pages.append(_page(Page(marks.blank), [it.back for it in these if it.back], behind, tumbles))
    return pages


def _page(marks: Page, faces: Sequence[SetFace], corners: Sequence[tuple[float, float]], turned: bool = False) -> Page:
    borders = (piece for face, corner in zip(faces, corners, strict=True) for piece in moved(face.border, *corner))
    contents = (piece for face, corner in zip(faces, corners, strict=True) for piece in moved(face.contents, *corner))
    return Page(marks.blank, (*borders, *contents, *marks.pieces), upside_down=turned)
