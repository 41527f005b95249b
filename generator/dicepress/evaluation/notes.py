"""The notes under a table of odds: the readings that its figures rest on, and how far to trust its estimates."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from dicepress.chances.formats import usual
from dicepress.evaluation.answers import Answer
from dicepress.evaluation.context import GameContext
from dicepress.evaluation.records import Prose
from dicepress.words import Words


def has_own_interval(answer: Answer) -> bool:
    """No one margin holds for a table of "1 in so many", so each such cell prints its own interval."""
    return bool(answer.interval) and answer.style == "one_in"


@dataclass(frozen=True)
class Readings:
    """The switches that a table's figures rest on."""

    marks: Prose = field(default_factory=Prose)
    """The numbers of their rulings, which is all that print needs while the readings are the game's own."""
    sentence: str = ""
    """Names each, with its reading."""
    changed: bool = False


def readings_of(game: GameContext, answers: Iterable[Answer], varied: Iterable[str] = ()) -> Readings:
    """`varied` are the switches that the table's axes set, whose readings it shows for itself."""
    used, words = {name for answer in answers for name in answer.uses} - set(varied), game.words
    switches = {name: it for name, it in game.game.rulings.items() if it.readings and name in used}
    marks = [game.ruled(name, with_text=False) for name in switches]
    if not marks:
        return Readings()
    named = [
        words(
            "reading",
            ruling=game.line(ruling.title) or name.replace("_", " ").capitalize(),
            reading=usual(game.evaluator.values[name], words),
            number=mark.number,
        )
        for (name, ruling), mark in zip(switches.items(), marks, strict=True)
    ]
    spaced = Prose(tuple(piece for mark in marks for piece in (" ", mark))[1:])
    sentence = words("readings_used" if named[1:] else "reading_used", readings="; ".join(named))
    return Readings(spaced, sentence, any(mark.changed for mark in marks))


def estimate_notes(answers: Iterable[Answer], words: Words) -> Iterator[str]:
    estimates = [answer for answer in answers if answer.samples]
    runs = usual(min((answer.samples for answer in estimates), default=0), words)
    sharing = [answer for answer in estimates if answer.interval and not has_own_interval(answer)]
    units = ([answer for answer in sharing if answer.is_chance == in_points] for in_points in (True, False))
    widest = [max(unit, key=lambda answer: answer.margin).interval_text(words) for unit in units if unit]
    if widest:
        intervals = words("one_and_another", one=widest[0], another=widest[1]) if widest[1:] else widest[0]
        yield words("estimates_note", runs=runs, intervals=intervals)
    elif any(answer.interval for answer in estimates):
        yield words("estimates_note_without_intervals", runs=runs)
    if any(map(has_own_interval, estimates)):
        yield words("brackets_note")
    if not all(answer.interval for answer in estimates):
        yield words("seen_note", runs=runs)
