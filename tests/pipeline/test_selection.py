import pytest

from dicepress.pipeline.choices import Finishing
from dicepress.pipeline.selection import select
from dicepress.problems import UsageError

KINDS = {
    "compendium": "book",
    "mud/rulebook": "book",
    "mud/roster": "sheets",
    "mudball/roster": "sheets",
    "zine": "book",
}


def files(*only, **finishing):
    finishing = Finishing(**finishing)
    orders, front_page = select(KINDS, ["zine"], only, finishing)
    names = [name + form for name, order in orders.items() for form in order.endings(KINDS.get(name), finishing)]
    return names + ["index"] * front_page


def test_the_default_is_everything_with_fanzines_imposed():
    assert files() == [*KINDS, "zine-booklet", "test-sheet-booklet", "index"]


@pytest.mark.parametrize(
    ("only", "expected"),
    [
        (["mud"], ["mud/rulebook", "mud/roster"]),
        (["mud\\roster.pdf", "mud/roster"], ["mud/roster"]),
        (["zine"], ["zine"]),
        (["zine-booklet"], ["zine-booklet"]),
        (["compendium-print-shop", "compendium"], ["compendium", "compendium-print-shop"]),
        (["test-sheet"], ["test-sheet-booklet"]),
        (["zine", "index.html"], ["zine", "index"]),
    ],
)
def test_only_takes_files_and_games(only, expected):
    assert files(*only) == expected


def test_finishing_applies_to_books_alone():
    assert files("mud", booklet=True, duplex=False, print_shop=True) == [
        *(f"mud/rulebook{form}" for form in ("", "-booklet-fronts", "-booklet-backs", "-print-shop")),
        *("mud/roster", "test-sheet-booklet-fronts", "test-sheet-booklet-backs"),
    ]


def test_an_unknown_name_gets_a_suggestion():
    with pytest.raises(UsageError, match="Did you mean 'mud/rulebook'"):
        files("mud/rulbook")
