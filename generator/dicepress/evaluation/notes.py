"""The notes under a table of odds: the readings that its figures rest on, and how far to trust its estimates."""

from collections.abc import Iterable, Iterator

from dicepress.chances.formats import usual
from dicepress.evaluation.answers import Answer
from dicepress.evaluation.context import GameContext
from dicepress.words import Words


def has_own_interval(answer: Answer) -> bool:
    """No one margin holds for a table of "1 in so many", so each such cell prints its own interval."""
    return bool(answer.interval) and answer.style == "one_in"


def notes_on(game: GameContext, answers: Iterable[Answer], varied: Iterable[str] = ()) -> tuple[str, ...]:
    """`varied` are the switches that the table's axes set, whose readings it shows for itself."""
    answers, words = list(answers), game.words
    used = {name for answer in answers for name in answer.uses} - set(varied)
    readings = [
        words(
            "reading",
            ruling=game.line(ruling.title) or name.replace("_", " ").capitalize(),
            reading=usual(game.evaluator.values[name], words),
            number=game.ruled(name, with_text=False).number,
        )
        for name, ruling in game.game.rulings.items()
        if ruling.readings and name in used
    ]
    notes = [words("readings_used" if readings[1:] else "reading_used", readings="; ".join(readings))]
    return (*notes * bool(readings), *_on_estimates([answer for answer in answers if answer.samples], words))


def _on_estimates(estimates: list[Answer], words: Words) -> Iterator[str]:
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
