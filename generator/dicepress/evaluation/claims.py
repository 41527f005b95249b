"""Recomputes the figures that an author asserts, to the precision in which they are stated."""

import re
from fractions import Fraction

from dicepress.chances.formats import decimal, fraction, one_in, percent, rounded, usual, without_false_certainty
from dicepress.evaluation import records
from dicepress.evaluation.context import GameContext
from dicepress.model.scalars import typed
from dicepress.problems import Text, mistake
from dicepress.words import Words


def check_claim(game: GameContext, name: Text) -> records.Claim:
    claim = game.game.claims[name]
    text, answer = game.line(claim.text), game.evaluator.answer(claim.figure)
    if answer.samples:
        raise mistake(claim.figure, "this figure can only be estimated, so it cannot be a claim. Cite it in prose.")
    value = answer.value
    if isinstance(value, int | Fraction) and not isinstance(value, bool):
        holds, computed = _compare(claim.stated, Fraction(value), answer.from_chances, game.words)
    else:
        holds, computed = value == typed(claim.stated) or answer.text == claim.stated, answer.text
    if not holds:
        raise mistake(
            claim.stated,
            f"the claim '{name}' is false: it states {claim.stated}, but the rules give {computed}. "
            "Mend the claim, or the value or procedure that changed.",
        )
    return records.Claim(text, str(claim.stated), computed, claim.origin, name.where)


def _compare(stated: Text, value: Fraction, from_chances: bool, words: Words) -> tuple[bool, str]:
    """Whether the claim holds, and the true figure in the same form."""
    form = re.fullmatch(
        r"(?:(?P<count>\d{1,30}) ?(?P<of>in|/) ?|(?P<bound>[<>]) ?)?(?P<figure>[^%/]+?) ?(?P<percent>%?)", stated
    )
    figure = typed(form["figure"]) if form else None
    if not form or not isinstance(figure, int | Fraction) or (form["of"] and not figure):
        raise mistake(stated, f"'{stated}' is not a figure. Write it like 26.5, 35.5%, <0.1%, 4/36 or 1 in 360.")
    if form["of"] == "/" or (form["of"] and (form["count"] != "1" or figure == 1)):
        computed = fraction(value) if value.denominator < 10**12 else usual(value)
        return value == Fraction(int(form["count"])) / figure, computed
    places = len(form["figure"].partition(".")[2])
    subject = (1 / value if value else Fraction(0)) if form["of"] else value * 100 if form["percent"] else value
    shown = places + (rounded(subject, places) != subject)
    if form["of"]:
        return rounded(subject, places) == figure, one_in(value, shown, words)
    if form["percent"]:
        computed, absolutes = percent(value, shown), [0, 100]
    else:
        computed = without_false_certainty(value, shown, lambda it: decimal(it, shown), from_chances)
        absolutes = [0, 1, 100] if from_chances else []
    if form["bound"]:
        return subject < figure if form["bound"] == "<" else subject > figure, computed
    # To say that something is impossible or certain is to say so exactly.
    return (subject if figure in absolutes else rounded(subject, places)) == figure, computed
