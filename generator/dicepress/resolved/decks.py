"""A game's decks, with every card filled in."""

from dataclasses import dataclass
from pathlib import Path

from dicepress import model
from dicepress.blocks.generator import MOST_RESULTS
from dicepress.evaluation.cited_prose import one_line
from dicepress.evaluation.context import GameContext
from dicepress.evaluation.records import Prose
from dicepress.evaluation.squads import count_of
from dicepress.evaluation.subjects import Subject
from dicepress.model import frames
from dicepress.problems import Place, Text, mistake
from dicepress.resolved.sources import picture_file, subjects_of


@dataclass(frozen=True)
class Face:
    heading: Prose
    subheading: Prose
    picture: Path | None
    stats: tuple[tuple[str, Prose], ...]
    text: Prose
    foot: Prose

    @property
    def has_words(self) -> bool:
        return any((self.heading, self.subheading, self.stats, self.text, self.foot))


@dataclass(frozen=True)
class Card:
    name: str
    """Its heading, or else its number."""
    where: Place
    front: Face
    back: Face | None
    copies: int


@dataclass(frozen=True)
class Deck:
    id: Text
    entry: model.Deck
    origin: model.Origin | None
    cards: tuple[Card, ...]


def resolve_deck(game: GameContext, name: Text, deck: model.Deck) -> Deck:
    if not any(getattr(deck, key) for key in frames.Face.model_fields):
        raise mistake(name, f"the cards of '{name}' have nothing on them. Give a 'heading', 'text' or 'picture'.")
    subjects = [Subject(None, name.where)] if deck.source in (None, "") else subjects_of(game, deck.source)
    cards = [
        card
        for number, subject in enumerate(subjects, 1)
        if not deck.when or game.evaluator.evaluate(deck.when, subject.bindings)
        if (card := _card(game, deck, subject, number)).copies
    ]
    if not 0 < (count := sum(card.copies for card in cards)) <= MOST_RESULTS:
        remedy = f"A deck has 1 to {MOST_RESULTS:,}: look at its 'from', 'when' and 'copies'."
        raise mistake(name, f"'{name}' comes to {count:,} cards. {remedy}")
    source = game.entries.get(deck.source) if isinstance(deck.source, Text) else None
    return Deck(name, deck, deck.origin or getattr(source, "origin", None), tuple(cards))


def _card(game: GameContext, deck: model.Deck, subject: Subject, number: int) -> Card:
    front, back = _face(game, deck, subject), _face(game, deck.back, subject) if deck.back else None
    # Every other key of a deck cites its row in braces, so this one may too.
    copies = deck.copies.part(2, -2) if deck.copies.startswith("{{") and deck.copies.endswith("}}") else deck.copies
    count = count_of(game, copies, subject.bindings) if copies else 1
    return Card(one_line(front.heading) or str(number), subject.where, front, back, count)


def _face(game: GameContext, face: frames.Face, subject: Subject) -> Face:
    stats = ((game.line(label, subject.bindings), subject.fill(game, it)) for label, it in face.stats.items())
    return Face(
        subject.fill(game, face.heading),
        subject.fill(game, face.subheading),
        picture_file(game, subject.fill(game, face.picture)),
        tuple((label, figure) for label, figure in stats if figure),
        subject.fill(game, face.text, "paragraphs"),
        subject.fill(game, face.foot),
    )
