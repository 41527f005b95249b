"""One PNG a card, with bleed, for card printers."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from msgspec import structs

from dicepress.layout.flow import Page
from dicepress.layout.galley import BlankPage
from dicepress.layout.typesetter import together
from dicepress.layout.units import PIXELS_PER_MM
from dicepress.model.scalars import slug
from dicepress.pdf.raster import each_for_print
from dicepress.pipeline.choices import Choices
from dicepress.pipeline.files import as_pdf
from dicepress.pipeline.output import Delivery, Output
from dicepress.pipeline.session import Session
from dicepress.problems import UsageError, suggest
from dicepress.publications.card_faces import Faces, SetCard, SetFace
from dicepress.publications.frames import IN_HAND, moved
from dicepress.publications.printing import Publication
from dicepress.resolved import ResolvedProject

_LONGEST_NAME = 40


def save_cards(
    session: Session, project: ResolvedProject, game_id: str, decks: Sequence[str], out: Path, choices: Choices
) -> Delivery:
    """Writes GAME/cards/DECK/ for these decks, or for all. Earlier pictures of cards that have gone are removed."""
    printing, game = session.printing(project, choices.settings(project.loaded.manifest)), project.game(game_id)
    known = game.game.cards
    for name in (name for name in decks if name not in known):
        raise UsageError(f"There is no deck '{name}' in {game.id}. {suggest(name, known)}")
    if not known:
        raise UsageError(f"{game.game.title} has no cards. Give it a deck under 'cards'.")

    async def lay_out(faces: Faces) -> tuple[list[SetCard], BlankPage]:
        cards = await faces.set_cards(faces.renderer.look.pages.card_bleed, alone=True)
        return cards, await printing.typesetter.blank_page(faces.renderer.style)

    wanted = [Faces(printing, game, deck) for deck in game.decks() if not decks or deck.id in decks]
    laid_out = session.run(together(map(lay_out, wanted)), project.loaded)
    whole = Delivery([], [])
    for faces, (cards, blank) in zip(wanted, laid_out, strict=True):
        folder = f"{game.id}/cards/{faces.deck.id}"
        files = ((f"{folder}/{name}.png", data) for name, data in _pictures(faces, cards, blank))
        delivery = Output(out).deliver(files, group="cards", source=folder, complete=True)
        whole = Delivery(whole.paths + delivery.paths, whole.notes + delivery.notes)
    return whole


def _named_faces(cards: Sequence[SetCard]) -> Iterator[tuple[list[str], SetFace]]:
    """Each face with the names of its files, one for each copy. A back that all the cards share has only one."""
    backs = {tuple(piece.galley.key for piece in it.back.contents) for it in cards if it.back}
    total, done = sum(it.card.copies for it in cards), 0
    for card, front, back in cards:
        name = "" if card.name.isdigit() else slug(card.name)[:_LONGEST_NAME].replace("_", "-")
        names = [f"{done + at + 1:0{max(3, len(str(total)))}}-{name}".rstrip("-") for at in range(card.copies)]
        yield names, front
        if back and (len(backs) > 1 or not done):
            yield [f"{it}-back" for it in names] if len(backs) > 1 else ["back"], back
        done += card.copies


def _pictures(faces: Faces, cards: Sequence[SetCard], blank: BlankPage) -> Iterator[tuple[str, bytes]]:
    look, named = faces.renderer.look, list(_named_faces(cards))
    bleed = look.pages.card_bleed
    width, height = ((side + 2 * bleed) * PIXELS_PER_MM for side in (faces.width, faces.height))
    blank = structs.replace(blank, width=width, height=height)
    for start in range(0, len(named), IN_HAND):
        these = named[start : start + IN_HAND]
        pages = [Page(blank, tuple(moved([*face.border, *face.contents], bleed, bleed))) for _, face in these]
        pdf = as_pdf(Publication("", pages, faces.renderer.words.language), look)
        for (names, _), picture in zip(these, each_for_print(pdf), strict=True):
            yield from ((name, picture) for name in names)
