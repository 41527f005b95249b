"""One deck's cards, laid out: each side as pieces that are measured from the card's own corner."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import starmap, zip_longest
from math import ceil
from typing import NamedTuple

from dicepress.layout.fitter import TEXT_GROWTH, Fitter
from dicepress.layout.flow import Piece, outer_height, whole
from dicepress.layout.galley import Fragment, Galley
from dicepress.layout.units import PIXELS_PER_MM
from dicepress.problems import Problems
from dicepress.publications.frames import IN_HAND, Frames, Trial, moved, resized
from dicepress.publications.printing import Printing
from dicepress.render import ornament
from dicepress.render.look import blame
from dicepress.render.theme import size_named
from dicepress.resolved import ResolvedGame
from dicepress.resolved.decks import Card, Deck, Face

_USUAL_SIZE = "poker"
_SHORTEST_SIDE_MM = 20
_LETTERS_ACROSS = 17
_PICTURE_SHARES = (0.22, 0.3, 0.38, 0.46, 0.54, 0.64, 0.76)
"""How much of a card's height its picture may take. With only a few to choose from, cards can share a picture."""


class SetFace(NamedTuple):
    border: list[Piece]
    """It bleeds, so on a sheet all the borders are drawn first."""
    contents: list[Piece]


class SetCard(NamedTuple):
    card: Card
    front: SetFace
    back: SetFace | None


class _Side(NamedTuple):
    card: Card
    name: str
    """front or back."""
    face: Face

    @property
    def is_centred(self) -> bool:
        """A back is, and so is a front that has little more than a heading."""
        return self.name == "back" or not (self.face.text or self.face.stats or self.face.picture)


class Faces:
    """Lengths are in millimetres, but for those of galleys."""

    def __init__(self, printing: Printing, game: ResolvedGame, deck: Deck) -> None:
        self.deck, entry, self._typesetter = deck, deck.entry, printing.typesetter
        usual = printing.renderer("card", game, ["cards.css"])
        usual = replace(usual, accent=usual.look.ink(entry.accent)) if entry.accent else usual
        pages = usual.look.pages.model_copy(update={"sizes": usual.look.pages.card_sizes | usual.look.pages.sizes})
        size = size_named(pages, entry.size or _USUAL_SIZE, _SHORTEST_SIDE_MM)
        self.width, self.height = (max(size), min(size)) if entry.landscape else size
        self._frames = Frames(printing.typesetter, resized(usual, self.width, self.height), _LETTERS_ACROSS)
        self.renderer = self._frames.renderer
        self._dice = ornament.pair(self.renderer, entry.title, "pocket")

    def _html(self, section: str, side: _Side, points: float = 0, **data: object) -> str:
        """What is not named after its card is often alike on many, and is then laid out only once."""
        renderer, (card, name, face), deck = self._frames.at(points) if points else self.renderer, side, self.deck
        is_own = name == "front" and section in ("head", "body")
        where, called = (card.where, f"card '{card.name}' of") if is_own else (deck.id.where, "a card of")
        return renderer.html(
            "card.html",
            section=section,
            face=face,
            side=name,
            setting="centred" if side.is_centred else "banded",
            blame=blame(where, f"{called} '{deck.id}'"),
            origin=deck.origin,
            shown=renderer.look.picture(face.picture, renderer.words) if face.picture else None,
            dice=self._dice,
            **data,
        )

    def proofs(self) -> list[str]:
        return [self._html(it, side) for side in _sides(self.deck.cards) for it in ("head", "body", "foot")]

    async def set_cards(self, bleed: float, alone: bool) -> list[SetCard]:
        """A picture that covers a card bleeds only if the card is `alone` on its page."""
        made, problems = list[SetCard](), Problems()
        for start in range(0, len(self.deck.cards), IN_HAND):
            cards = self.deck.cards[start : start + IN_HAND]
            with problems.gathering():
                sides = _sides(cards)
                borders = await self._edge_to_edge("border", sides, bleed)
                covers = iter(await self._edge_to_edge("cover", [*filter(_is_covered, sides)], bleed * alone))
                contents = iter(await self._contents([it for it in sides if not _is_covered(it)]))
                faces = [
                    SetFace(it, next(covers if _is_covered(side) else contents))
                    for side, it in zip(sides, borders, strict=True)
                ]
                made += starmap(SetCard, zip_longest(cards, faces[: len(cards)], faces[len(cards) :]))
        problems.stop_if_any()
        return made

    async def _edge_to_edge(self, section: str, sides: Sequence[_Side], bleed: float) -> list[list[Piece]]:
        width, height = self.width + 2 * bleed, self.height + 2 * bleed
        fragments = [Fragment(str(self._html(section, side, bleed=bleed))) for side in sides]
        galleys = await self._typesetter.galleys(resized(self.renderer, width, height, False).style, fragments)
        return [moved([whole(galley, 0, 0)], -bleed, -bleed) for galley in galleys]

    async def _contents(self, sides: Sequence[_Side]) -> list[list[Piece]]:
        """The text has the first claim on the room, and the picture takes what is left."""
        frames, least = self._frames, self.height * _PICTURE_SHARES[0] * PIXELS_PER_MM
        heads = await frames.galleys(self._html("head", side) for side in sides)
        feet = await frames.galleys(self._html("foot", side) for side in sides)
        between = [
            frames.room - outer_height(head) - outer_height(foot) for head, foot in zip(heads, feet, strict=True)
        ]
        rooms = [room - least * bool(side.face.picture) for room, side in zip(between, sides, strict=True)]
        bodies = await frames.fit(
            rooms, frames.sizes, lambda at, size: Trial(size, self._html("body", sides[at], size)), TEXT_GROWTH
        )
        self._require_fit(sides, bodies, rooms)
        spare = [room - outer_height(body.best) for room, body in zip(between, bodies, strict=True)]
        pictures = await frames.galleys(map(self._picture, sides, spare))
        return [*map(self._stacked, sides, heads, pictures, (body.best for body in bodies), feet)]

    def _picture(self, side: _Side, spare: float) -> str:
        heights = [round(self.height * share, 1) for share in _PICTURE_SHARES]
        tallest = max((it for it in heights if it * PIXELS_PER_MM <= spare), default=heights[0])
        return self._html("picture", side, tallest=tallest) if side.face.picture else ""

    def _stacked(self, side: _Side, head: Galley, picture: Galley, body: Galley, foot: Galley) -> list[Piece]:
        page, room = self.renderer.page, self._frames.room
        left, top = page.side * PIXELS_PER_MM, page.top * PIXELS_PER_MM
        order = (picture, head, body) if side.is_centred else (head, picture, body)
        spare = room - sum(map(outer_height, (*order, foot)))
        pieces, y = [], top + (0 if head.slices and not side.is_centred else spare / 2)
        for galley in order:
            pieces.append(whole(galley, left, y))
            y += outer_height(galley)
        return [it for it in (*pieces, whole(foot, left, top + room - outer_height(foot))) if it.galley.slices]

    def _require_fit(self, sides: Sequence[_Side], bodies: Sequence[Fitter[Galley]], rooms: Sequence[float]) -> None:
        problems = Problems()
        for (card, name, _), body, room in zip(sides, bodies, rooms, strict=True):
            if not body.fits:
                over = outer_height(body.best) - room
                excess = ceil(100 * over / (over + self._frames.room))
                problems.add(
                    card.where,
                    f"the {name} of card '{card.name}' in '{self.deck.id}' does not fit, even at {body.size:g} pt."
                    f" Cut about {excess}% of its words, or give the deck a larger 'size'.",
                )
        problems.stop_if_any()


def _sides(cards: Sequence[Card]) -> list[_Side]:
    """The fronts, and then any backs."""
    return [*(_Side(it, "front", it.front) for it in cards), *(_Side(it, "back", it.back) for it in cards if it.back)]


def _is_covered(side: _Side) -> bool:
    return bool(side.face.picture) and not side.face.has_words
