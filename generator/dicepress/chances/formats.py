"""Numbers as they are printed. A chance is never rounded to nothing or to certainty."""

from collections.abc import Callable
from fractions import Fraction

from dicepress.resolver import Value, Wording, show
from dicepress.words import ENGLISH, Words

Number = int | Fraction


def wording(words: Words) -> Wording:
    """What the resolver needs of a language, to write values in narration."""
    return Wording(*map(words, ("decimal_mark", "thousands_mark", "and", "yes", "no", "none")))


def rounded(number: Number, places: int) -> Fraction:
    """To so many decimal places, with halves going away from zero."""
    scale: int = 10**places
    size = (abs(Fraction(number)) * scale * 2 + 1) // 2
    return Fraction(size if number >= 0 else -size, scale)


def decimal(number: Number, places: int = 1) -> str:
    scaled = int((number if isinstance(number, int) else rounded(number, places)) * 10**places)
    whole, part = divmod(abs(scaled), 10**places)
    return f"{'−' if scaled < 0 else ''}{whole:,}" + (f".{part:0{places}}" if places else "")


def without_false_certainty(
    number: Number, places: int, write: Callable[[Number], str], from_chances: bool = True
) -> str:
    """Writes `<0.01` for what would round to 0.00 and, if it is made from chances, `>0.99` for 1.00 and so for 100."""
    step, figure = Fraction(1, 10**places), rounded(number, places)
    if figure == 0 and number:
        return f"<{write(step)}" if number > 0 else f">{write(-step)}"
    if from_chances and number < figure and figure in (1, 100):
        return f">{write(figure - step)}" if figure > step else f"<{write(figure)}"
    return write(number)


def percent(chance: Number, places: int = 1, words: Words = ENGLISH) -> str:
    if chance in (0, 1):
        return words.figure(f"{chance * 100}%")
    figure = without_false_certainty(chance * 100, places, lambda it: decimal(it, places), chance > Fraction(1, 2))
    return words.figure(f"{figure}%")


def mean_text(mean: Number) -> str:
    return without_false_certainty(mean, 2, lambda it: decimal(it, 2), from_chances=False)


def plus_or_minus(margin: Number) -> str:
    """To its first digit that is not 0, and to one place at least."""
    return decimal(margin, next((places for places in range(1, 30) if margin * 10**places >= 1), 0))


def estimated(figure: str, words: Words = ENGLISH) -> str:
    """A percentage from a sample, in which never is not impossible and always is not certain."""
    extreme = {percent(0, words=words): "none_seen", percent(1, words=words): "every_run"}.get(figure)
    return words(extreme) if extreme else f"≈{figure}"


def digits(number: int) -> str:
    """All of a number, even past the length at which Python refuses to print one."""
    from decimal import Decimal

    return str(Decimal(number))


def fraction(number: Number) -> str:
    exact = Fraction(number)
    return digits(exact.numerator) + (f"/{digits(exact.denominator)}" if exact.denominator > 1 else "")


def one_in(chance: Number, places: int | None = None, words: Words = ENGLISH) -> str:
    if not chance:
        return words("never")
    if chance < 0:
        return f"−{one_in(-chance, places, words)}"
    odds = 1 / Fraction(chance)
    if odds >= 10**15:
        figures = digits(int(odds))
        return words("one_in", number=words.figure(f"{figures[0]}.{figures[1]}e{len(figures) - 1}"))
    if places is None:
        places = int(odds < 10 and odds.denominator > 1)
    if odds > 1 and rounded(odds, places) == 1:
        return words("nearly_always") if odds < Fraction(21, 20) else one_in(chance, 1, words)
    return words("one_in", number=words.figure(decimal(odds, places)))


def usual(value: Value, words: Words = ENGLISH) -> str:
    """A number gets one or two places, and more where it would otherwise pass for 0, 1 or 100."""
    if isinstance(value, bool) or not isinstance(value, int | Fraction):
        return show(value, wording=wording(words))
    exact = next((places for places in range(5) if value.denominator == 1 or rounded(value, places) == value), None)
    if exact is not None:
        return words.figure(decimal(value, exact))
    for places in range(2 if -1 < value < 1 else 1, 7):
        figure = rounded(value, places)
        if figure and not (value < figure and figure in (1, 100)):
            break
    return words.figure(without_false_certainty(value, places, lambda it: decimal(it, places)))


def signed(number: Number, places: int | None = None) -> str:
    return ("+" if number >= 0 else "") + (usual(number) if places is None else decimal(number, places))


def in_words(number: Number, words: Words = ENGLISH) -> str:
    if number.denominator > 1:
        if number.numerator == 1 and number.denominator in (2, 3, 4, 5, 10, 20):
            return words(f"one_part_in_{number.denominator}")
        return fraction(number) if number.denominator <= 100 else usual(number, words)
    names = words("numbers").split(",")
    return names[int(number)].strip() if 0 <= number < len(names) else usual(number, words)


def times(number: Number, words: Words = ENGLISH) -> str:
    if number in (1, 2):
        return words("once" if number == 1 else "twice")
    return words("times", number=in_words(number, words) if number == int(number) else usual(number, words))


FORMATS: dict[str, Callable[[Number, int | None, Words], str]] = {
    "percent": lambda number, places, words: percent(number, 1 if places is None else places, words),
    "decimal": lambda number, places, words: words.figure(decimal(number, 1 if places is None else places)),
    "fraction": lambda number, places, words: fraction(number),
    "one_in": one_in,
    "signed": lambda number, places, words: words.figure(signed(number, places)),
    "times": lambda number, places, words: times(number, words),
    "words": lambda number, places, words: in_words(number, words),
    "Words": lambda number, places, words: in_words(number, words).capitalize(),
}
"""What may follow the bar in a citation. Each takes the number, any decimal places asked for, and the words."""
