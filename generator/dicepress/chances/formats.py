"""Numbers as they are printed. A chance is never rounded to nothing or to certainty."""

from collections.abc import Callable
from fractions import Fraction

from dicepress.resolver import Value, show
from dicepress.words import ENGLISH, Words

Number = int | Fraction


def rounded(number: Number, places: int) -> Fraction:
    """To so many decimal places, with halves going away from zero."""
    scale: int = 10**places
    size = (abs(Fraction(number)) * scale * 2 + 1) // 2
    return Fraction(size if number >= 0 else -size, scale)


def decimal(number: Number, places: int = 1) -> str:
    scaled = int(rounded(number, places) * 10**places)
    whole, part = divmod(abs(scaled), 10**places)
    return f"{'−' if scaled < 0 else ''}{whole:,}" + (f".{part:0{places}}" if places else "")


def percent(chance: Number, places: int = 1) -> str:
    step = Fraction(1, 10**places)
    figure = rounded(chance * 100, places)
    if chance in (0, 1):
        return f"{chance * 100}%"
    if figure == 0 and chance > 0:
        return f"<{decimal(step, places)}%"
    if figure == 100 and chance < 1:
        return f">{decimal(100 - step, places)}%"
    return f"{decimal(figure, places)}%"


def estimated(figure: str, words: Words = ENGLISH) -> str:
    """A figure from a sample, in which never is not impossible and always is not certain."""
    extreme = {"0%": "none_seen", "100%": "every_run", words("never"): "none_seen"}.get(figure)
    return words(extreme) if extreme else f"≈{figure}"


def digits(number: int) -> str:
    """All of a number, even past the length at which Python refuses to print one."""
    from decimal import Decimal

    return str(Decimal(number))


def fraction(number: Number) -> str:
    exact = Fraction(number)
    return digits(exact.numerator) + (f"/{digits(exact.denominator)}" if exact.denominator > 1 else "")


def one_in(chance: Number, places: int | None = None, words: Words = ENGLISH) -> str:
    if chance <= 0:
        return words("never")
    odds = 1 / Fraction(chance)
    if odds >= 10**15:
        figures = digits(int(odds))
        return words("one_in", number=f"{figures[0]}.{figures[1]}e{len(figures) - 1}")
    if places is None:
        places = int(odds < 10 and odds.denominator > 1)
    if odds > 1 and rounded(odds, places) == 1:
        return words("nearly_always")
    return words("one_in", number=decimal(odds, places))


def usual(value: Value) -> str:
    if isinstance(value, bool) or not isinstance(value, int | Fraction):
        return show(value)
    exact = next((places for places in range(5) if rounded(value, places) == value), None)
    return decimal(value, exact if exact is not None else 1 if not -1 < value < 1 else 2)


def signed(number: Number, places: int | None = None) -> str:
    return ("+" if number >= 0 else "") + (usual(number) if places is None else decimal(number, places))


def in_words(number: Number, words: Words = ENGLISH) -> str:
    if number.denominator > 1:
        if number.numerator == 1 and number.denominator in (2, 3, 4, 5, 10, 20):
            return words(f"one_part_in_{number.denominator}")
        return fraction(number) if number.denominator <= 100 else usual(number)
    if not 0 <= number < 100:
        return usual(number)
    units = number % 10
    if number < 20 or not units:
        return words(f"number_{number}")
    return words("tens_and_units", tens=words(f"number_{number - units}"), units=words(f"number_{units}"))


def times(number: Number, words: Words = ENGLISH) -> str:
    if number in (1, 2):
        return words("once" if number == 1 else "twice")
    return words("times", number=in_words(number, words) if number == int(number) else usual(number))


FORMATS: dict[str, Callable[[Number, int | None, Words], str]] = {
    "percent": lambda number, places, words: percent(number, 1 if places is None else places),
    "decimal": lambda number, places, words: decimal(number, 1 if places is None else places),
    "fraction": lambda number, places, words: fraction(number),
    "one_in": one_in,
    "signed": lambda number, places, words: signed(number, places),
    "times": lambda number, places, words: times(number, words),
    "words": lambda number, places, words: in_words(number, words),
    "Words": lambda number, places, words: in_words(number, words).capitalize(),
}
"""What may follow the bar in a citation. Each takes the number, any decimal places asked for, and the words."""
