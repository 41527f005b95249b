"""A forecast of an edit to a Markdown file gives what reading the file would, or nothing."""

import re
from random import Random

import pytest

from dicepress.loading import load_project
from dicepress.loading.markdown.retyping import forecast

BOOK = """# Travel

Walkers cover three leagues a day, or two in [foul weather](#weather). A **mule** carries {{ load }} sacks.

<details><summary>Ferries</summary>
The ferryman takes a penny from each passenger.
</details>

## Weather

Roll at dawn, and again after any storm.

| d4 | Sky | Effect |
|-|-|-|
| 1-2 | Rain | Tracks wash away |
| 3 | Fog | Nobody sees far |
| 4 | Sun | Water runs short |

## Finds (d3)

1. Berries
2. An old boot
3. Nothing

## Camping

- Light a fire before dusk.
- Post one watcher.

Sleep mends bruises.
"""


@pytest.fixture
def edited(make_project):
    """Gives the rules and tables that are forecast for a new text, and those that it really has."""
    game = "format: 1\ntitle: G\nvalues: {load: 4}\nbook: [{file: r.md}]"
    folder = make_project({"game.yaml": game, "r.md": BOOK})
    before = load_project(folder)

    def contents(project):
        game = project.games["project"].game
        texts = {name: re.sub(r"\n\n+", "\n\n", it.text) for name, it in game.rules.items()}
        return texts, {name: it.rows for name, it in game.tables.items()}

    def edit(text):
        (folder / "r.md").write_text(text, "utf-8")
        likely = forecast(before)
        return likely and contents(likely), contents(load_project(folder))

    return edit


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("three leagues", "four *long* leagues"),
        ("foul weather", "bad weather"),
        ("a penny", "twopence"),
        ("Roll at dawn", "First look up.\n\nRoll at dawn"),
        ("## Camping", "Snow is left to the referee.\n\n## Camping"),
        ("Nobody sees far", "Nobody sees ten paces"),
        ("Berries", "Mushrooms"),
        ("- Post one", "- Tether the mule.\n- Post one"),
        ("bruises.\n", "bruises.\n\nIt mends no bones.\n"),
        (", and again after any storm", ""),
    ],
)
def test_retyped_words_are_forecast(edited, old, new):
    likely, real = edited(BOOK.replace(old, new))
    assert likely == real != edited(BOOK)[1]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("", ""),
        ("## Camping", "## Making camp"),
        ("Sleep mends", "## Sleep\n\nSleep mends"),
        ("dusk.", "dusk, as under [Weather](#weather)."),
        ("| 1-2 | Rain |", "| 1 | Hail | Ow |\n| 2 | Rain |"),
    ],
)
def test_an_edit_that_may_change_the_outline_is_not(edited, old, new):
    assert edited(BOOK.replace(old, new))[0] is None


def test_a_word_typed_anywhere_is_forecast_rightly_or_not_at_all(edited):
    places = [it.end() for it in re.finditer(r"(?<![<{/#\w])(?<!\{ )[A-Za-z]{3,}(?=[ .,])", BOOK)]
    results = [edited(f"{BOOK[:at]} zebra{BOOK[at:]}") for at in Random(1).sample(places, 40)]
    assert all(likely in (None, real) for likely, real in results)
    assert sum(likely is not None for likely, _ in results) > 35
