"""Recomputes what an author asserts: a figure, to the precision in which it is stated, or a comparison of two."""

import re
from fractions import Fraction
from math import hypot

from dicepress import model
from dicepress.chances.formats import decimal, fraction, one_in, percent, rounded, usual, without_false_certainty
from dicepress.evaluation import records
from dicepress.evaluation.answers import Answer
from dicepress.evaluation.cases import never_seen, rates
from dicepress.evaluation.context import GameContext
from dicepress.model.scalars import typed
from dicepress.problems import Text, mistake, suggest
from dicepress.words import Words

_DECIMAL_COMMA = re.compile(r"(?<=\b0),|,(?!\d{3}(?!\d))")
_FIXED_BOUND = re.compile(r"(?P<number>-?\d{1,30}(?:\.\d{1,30})?) ?(?P<percent>%?)")


def check_claim(game: GameContext, name: Text) -> records.Claim:
    claim = game.game.claims[name]
    if bool(claim.figure) == (claim.case is not None):
        raise mistake(name, f"the claim '{name}' needs either a 'figure' or a 'case'. Give one of the two.")
    if sum(map(bool, (claim.stated, claim.above, claim.below, claim.beats is not None))) != 1:
        raise mistake(name, f"the claim '{name}' needs one of 'stated', 'above', 'below' and 'beats'. Give just one.")
    if claim.stated:
        stated, computed = _stated_figure(game, name, claim)
    else:
        stated, computed = game.unless_pending(lambda: _comparison(game, name, claim)) or ("", game.words("pending"))
    return records.Claim(
        game.line(claim.text), stated, computed, claim.origin, name.where, not claim.stated, claim.printed
    )


def _comparison(game: GameContext, name: Text, claim: model.Claim) -> tuple[str, str]:
    """What the claim says and the figures that bear it out, as they are printed."""
    words, bound = game.words, claim.above or claim.below
    ours = _number(game, claim.figure) if claim.case is None else _win_rate(game, name, claim, claim.case)
    theirs = _number(game, bound) if claim.beats is None else _win_rate(game, name, claim, claim.beats)
    assert isinstance(ours.value, int | Fraction) and isinstance(theirs.value, int | Fraction)
    gap = (ours.value - theirs.value) * (-1 if claim.below else 1)
    if gap <= (margin := hypot(ours.margin, theirs.margin)):
        figures = f"the rules give {ours.in_prose(words)} against {theirs.in_prose(words)}"
        if margin and gap >= -margin:
            remedy = "Drop the claim" + ("." if claim.case is None else ", or raise its 'count'.")
            raise mistake(name, f"the claim '{name}' is not borne out: {figures}, which may be only luck. {remedy}")
        raise mistake(name, f"the claim '{name}' is false: {figures}. Mend it, or the value or procedure that changed.")
    way = "below" if claim.below else "above"
    if _FIXED_BOUND.fullmatch(bound):
        return words(f"claim_{way}_bound", bound=theirs.text), ours.text
    return words(f"claim_{way}"), words("claim_against", first=ours.text, second=theirs.text)


def _number(game: GameContext, figure: Text) -> Answer:
    if (fixed := _FIXED_BOUND.fullmatch(figure)) and fixed["percent"]:
        return Answer(Fraction(fixed["number"]) / 100, game.words.figure(figure))
    answer = game.evaluator.answer(figure)
    if type(answer.value) not in (int, Fraction) or (answer.samples and not answer.interval):
        raise mistake(figure, f"this gives {answer.text}, which cannot be compared. Give a number, a chance or a mean.")
    return answer


def _win_rate(game: GameContext, name: Text, claim: model.Claim, case: dict[Text, Text]) -> Answer:
    if not game.game.match:
        raise mistake(name, f"the claim '{name}' has no match to simulate. Add a 'match' section.")
    winners = rates(game, case, claim.count).winners
    if claim.winner not in winners and claim.winner not in ("home", "away", "draw"):
        raise mistake(claim.winner, f"no match was won by '{claim.winner}'. {suggest(claim.winner, winners)}")
    return winners.get(claim.winner) or never_seen(game, claim.count)


def _stated_figure(game: GameContext, name: Text, claim: model.Claim) -> tuple[str, str]:
    """The stated figure, and the true one in the same form."""
    if not claim.figure or (answer := game.evaluator.answer(claim.figure)).samples:
        fault = (
            "this figure can only be estimated, so it cannot be stated. Use 'above' or 'below', or cite it in prose."
        )
        raise mistake(claim.figure or claim.stated, fault)
    value, stated, words = answer.value, str(claim.stated), game.words
    if isinstance(value, int | Fraction) and not isinstance(value, bool):
        figure = _DECIMAL_COMMA.sub(".", stated).replace("\u00a0", " ").replace(" %", "%")
        holds, computed = _compare(Text(figure, claim.stated.where), Fraction(value), answer.from_chances, words)
        odds = re.fullmatch(r"1 ?in ?(.+)", figure)
        stated = words("one_in", number=words.figure(odds[1])) if odds else words.figure(figure)
    else:
        holds, computed = value == typed(claim.stated) or answer.text == claim.stated, answer.text
    if not holds:
        raise mistake(
            claim.stated,
            f"the claim '{name}' is false: it states {claim.stated}, but the rules give {computed}. "
            "Mend the claim, or the value or procedure that changed.",
        )
    return stated, computed


def _compare(stated: Text, value: Fraction, from_chances: bool, words: Words) -> tuple[bool, str]:
    """Whether the claim holds, and the true figure in the same form."""
    form = re.fullmatch(
        r"(?:(?P<count>\d{1,30}) ?(?P<of>in|/) ?|(?P<bound>[<>]) ?)?(?P<figure>[^%/]+?) ?(?P<percent>%?)", stated
    )
    figure = typed(form["figure"]) if form else None
    if not form or not isinstance(figure, int | Fraction) or (form["of"] and not figure):
        raise mistake(stated, f"'{stated}' is not a figure. Write it like 26.5, 35.5%, <0.1%, 4/36 or 1 in 360.")
    if form["of"] == "/" or (form["of"] and (form["count"] != "1" or figure == 1)):
        computed = fraction(value) if value.denominator < 10**12 else usual(value, words)
        return value == Fraction(int(form["count"])) / figure, computed
    places = len(form["figure"].partition(".")[2])
    subject = (1 / value if value else Fraction(0)) if form["of"] else value * 100 if form["percent"] else value
    shown = places + (rounded(subject, places) != subject)
    if form["of"]:
        return rounded(subject, places) == figure, one_in(value, shown, words)
    if form["percent"]:
        computed, absolutes = percent(value, shown, words), [0, 100]
    else:
        computed = without_false_certainty(value, shown, lambda it: words.figure(decimal(it, shown)), from_chances)
        absolutes = [0, 1, 100] if from_chances else []
    if form["bound"]:
        return subject < figure if form["bound"] == "<" else subject > figure, computed
    # To say that something is impossible or certain is to say so exactly.
    return (subject if figure in absolutes else rounded(subject, places)) == figure, computed
