import pytest

from dicepress.layout.fitter import Fitter, steps

SIZES = steps(6, 14, 0.25)


def search(load_at, growth=2):
    fitter, tried = Fitter(SIZES, growth), []
    for size in fitter:
        tried.append(size)
        fitter.report(f"set at {size}", load_at(size))
    return fitter, tried


@pytest.mark.parametrize("limit", [6, 7.3, 10, 13.9, 20])
def test_it_finds_the_largest_size_that_fits_in_a_few_trials(limit):
    fitter, tried = search(lambda size: (size / limit) ** 2)
    largest = max(size for size in SIZES if size <= limit)
    assert (fitter.fits, fitter.size, fitter.best) == (True, largest, f"set at {largest}")
    assert len(tried) <= 3


@pytest.mark.parametrize("true_growth", [1, 3])
def test_a_wrong_idea_of_the_growth_still_gives_a_size_that_fits(true_growth):
    fitter, _ = search(lambda size: (size / 9) ** true_growth)
    assert fitter.fits and 8.5 <= fitter.size <= 9


def test_if_nothing_fits_it_gives_the_smallest():
    fitter, _ = search(lambda size: size)
    assert (fitter.fits, fitter.best) == (False, "set at 6")
