"""A question's figure as it is printed, with all that a reader must know if it is an estimate."""

import re
from collections.abc import Callable, Mapping
from fractions import Fraction
from typing import NamedTuple

from dicepress.chances.formats import FORMATS, Number, one_in, plus_or_minus, usual, without_false_certainty
from dicepress.chances.statistics import Measure, wilson
from dicepress.evaluation.citations import Question
from dicepress.problems import mistake
from dicepress.resolver import Value, show
from dicepress.words import Words

_USUAL_FORMATS = {"chance": "percent", "never": "percent", "mean": "decimal"}
_COMPARISON = re.compile(r"[<>]|[=!]=")


class Answer(NamedTuple):
    value: Value
    text: str
    style: str = ""
    """The name of its format."""
    from_chances: bool = False
    """It is a chance, or worked out from some."""
    uses: tuple[str, ...] = ()
    """The values, switches, tables and procedures that it rests on."""
    samples: int = 0
    """0 if it is exact."""
    interval: tuple[Number, Number] | None = None
    """An estimate's 95% interval. None if it is no number, or rests on a lowest or highest result that was seen."""

    @property
    def is_chance(self) -> bool:
        return self.style == "percent"

    @property
    def margin(self) -> Number:
        if not self.interval or not isinstance(self.value, int | Fraction):
            return 0
        return Fraction(max(self.value - self.interval[0], self.interval[1] - self.value))

    def interval_text(self, words: Words) -> str:
        """In the figure's own unit."""
        if self.interval and self.style == "one_in":
            rarest, commonest = self.interval[0], one_in(min(self.interval[1], 1), words=words)
            if rarest <= 0:
                return words("at_most", number=commonest)
            return words("from_to", first=commonest, last=one_in(rarest, words=words))
        if self.is_chance:
            return words("percentage_points", number=words.figure(plus_or_minus(self.margin * 100)))
        return words.figure(f"±{plus_or_minus(self.margin)}")

    def in_prose(self, words: Words) -> str:
        if not self.samples:
            return self.text
        if not self.interval:
            return words("seen_in_prose", figure=self.text, runs=usual(self.samples, words))
        interval = self.interval_text(words)
        return words("estimate_in_prose", figure=self.text, interval=interval, runs=usual(self.samples, words))


def chance_answer(share: Measure, words: Words, uses: tuple[str, ...] = (), places: int = 1) -> Answer:
    interval = _ends("chance", share) if share.samples else None
    return Answer(share.value, share.as_percent(places, words), "percent", True, uses, share.samples, interval)


def written_answer(
    question: Question,
    measures: Mapping[str, Measure],
    evaluate: Callable[[Mapping[str, Number]], Value],
    words: Words,
) -> Answer:
    """`evaluate` gives the question's value from a number for each of its statistics."""
    numbers = {name: _whole(it.value) for name, it in measures.items()}
    value = evaluate(numbers)
    sole = next((it.kind for it in question.statistics if it.name == question.expression), "")
    style = question.format or _USUAL_FORMATS.get(sole, "")
    # The mean of a test is a chance too.
    from_chances = any(
        it.kind in ("chance", "never") or (it.kind == "mean" and _COMPARISON.search(it.of))
        for it in question.statistics
    )
    answer = Answer(value, _formatted(value, question, style, from_chances, words), style, from_chances)
    estimates = {it.name: it.kind for it in question.statistics if measures[it.name].samples}
    if not estimates:
        return answer
    text, interval = f"≈{answer.text}", None
    if sole in ("lowest", "highest"):
        text = words("or_less" if sole == "lowest" else "or_more", number=answer.text)
    elif isinstance(value, int | Fraction) and {"lowest", "highest"}.isdisjoint(estimates.values()):
        if from_chances and value in (0, 1, 100) and all(measures[name].value in (0, 1) for name in estimates):
            text = words("every_run" if value else "none_seen")
        ends = {name: _ends(kind, measures[name]) for name, kind in estimates.items()}
        interval = None if isinstance(value, bool) else _interval(value, numbers, ends, evaluate)
    return answer._replace(text=text, samples=min(measures[name].samples for name in estimates), interval=interval)


def _formatted(value: Value, question: Question, style: str, from_chances: bool, words: Words) -> str:
    if not style:
        return usual(value, words)
    if not isinstance(value, int | Fraction):
        fault = f"'{style}' needs a number, but this gives '{show(value)[:40]}'. Remove the format."
        raise mistake(question.expression, fault)
    if question.statistics and (style == "decimal" or (style == "signed" and question.places is not None)):
        places = 1 if question.places is None else question.places
        return without_false_certainty(value, places, lambda it: FORMATS[style](it, places, words), from_chances)
    return FORMATS[style](value, question.places, words)


def _whole(number: Number) -> Number:
    return number.numerator if number.denominator == 1 else number


def _ends(kind: str, estimate: Measure) -> tuple[Number, Number]:
    if kind in ("chance", "never"):
        low, high = wilson(estimate.value, estimate.samples)
        return _whole(Fraction(low)), _whole(Fraction(high))
    return _whole(estimate.value - Fraction(estimate.margin)), _whole(estimate.value + Fraction(estimate.margin))


def _interval(
    value: Number,
    numbers: Mapping[str, Number],
    ends: Mapping[str, tuple[Number, Number]],
    evaluate: Callable[[Mapping[str, Number]], Value],
) -> tuple[Number, Number]:
    """Adds up how far the value moves, each way, when one estimate at a time goes to the ends of its interval."""
    low = high = value
    for name, pair in ends.items():
        results = (evaluate({**numbers, name: end}) for end in pair)
        moves = [0, *(result - value for result in results if isinstance(result, int | Fraction))]
        low, high = low + min(moves), high + max(moves)
    return low, high
