from fractions import Fraction as F

import pytest

from dicepress.chances.formats import decimal, estimated, fraction, in_words, one_in, percent, signed, times, usual
from dicepress.chances.statistics import wilson


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        (percent(F(1, 6)), "16.7%"), (percent(F(1, 10**9)), "<0.1%"), (percent(1 - F(1, 10**9), 0), ">99%"),
        (percent(F(0)), "0%"), (percent(F(1)), "100%"), (percent(F(1, 8), 0), "13%"), (decimal(F(-5, 2), 0), "−3"),
        (decimal(F(-1, 100)), "0.0"), (one_in(F(729, 262144)), "1 in 360"), (one_in(F(1, 9)), "1 in 9"),
        (one_in(F(2, 5)), "1 in 2.5"), (one_in(F(999, 1000)), "nearly always"), (one_in(F(1, 6**1000)), "1 in 1.4e778"),
        (estimated("0%"), "none seen"), (estimated("3%"), "≈3%"),
        (times(2), "twice"), (times(F(3, 2)), "1.5 times"), (in_words(F(1, 2)), "half"), (in_words(F(2, 7)), "2/7"),
        (usual(60000), "60,000"), (usual(F(3, 2)), "1.5"), (signed(0), "+0"), (in_words(21), "twenty-one"),
    ],
)  # fmt: skip
def test_formats(written, expected):
    assert written == expected


def test_a_fraction_of_thousands_of_digits_is_written_out():
    assert fraction(F(1, 10**5000)) == "1/1" + "0" * 5000


def test_wilson_interval():
    assert wilson(F(1, 2), 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
