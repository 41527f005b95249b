"""Recomputes the figures that an author asserts, to the precision in which they are stated."""

import re
from fractions import Fraction

from dicepress import model
from dicepress.chances.formats import decimal, fraction, one_in, percent, rounded, usual
from dicepress.evaluation import records
from dicepress.evaluation.evaluator import Evaluator
from dicepress.model.scalars import typed
from dicepress.problems import Text, mistake


def check_claim(evaluator: Evaluator, name: Text, claim: model.Claim, text: str) -> records.Claim:
    answer = evaluator.answer(claim.figure)
    if answer.samples:
        raise mistake(claim.figure, "this figure can only be estimated, so it cannot be a claim. Cite it in prose.")
    value = answer.value
    if isinstance(value, int | Fraction) and not isinstance(value, bool):
        holds, computed = _compare(claim.stated, Fraction(value))
    else:
        holds, computed = value == typed(claim.stated) or answer.text == claim.stated, answer.text
    if not holds:
        raise mistake(
            claim.stated,
            f"the claim '{name}' is false: it states {claim.stated}, but the rules give {computed}. "
            "Mend the claim, or the value or procedure that changed.",
        )
    return records.Claim(text, str(claim.stated), computed, claim.origin, name.where)


def _compare(stated: Text, value: Fraction) -> tuple[bool, str]:
    """Whether the claim holds, and the true figure in the same form."""
    form = re.fullmatch(r"(?:(\d{1,30}) ?(in|/) ?)?([^%/]+?) ?(%?)", stated)
    figure = typed(form[3]) if form else None
    if not form or not isinstance(figure, int | Fraction) or (form[2] and not figure):
        raise mistake(stated, f"'{stated}' is not a figure. Write it like 26.5, 35.5%, 4/36 or 1 in 360.")
    places = len(form[3].partition(".")[2])
    if form[2] == "/" or (form[2] and form[1] != "1"):
        return value == Fraction(int(form[1])) / figure, fraction(value) if value.denominator < 10**12 else usual(value)
    subject = (1 / value if value else Fraction(0)) if form[2] else value * 100 if form[4] else value
    shown = places + (rounded(subject, places) != subject)
    computed = one_in(value, shown) if form[2] else percent(value, shown) if form[4] else decimal(value, shown)
    return rounded(subject, places) == figure, computed
