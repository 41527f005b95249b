"""A forecast of an edit to a Markdown file gives what reading the whole file would, or nothing."""

import re
from random import Random

import pytest

from dicepress.loading import load_project
from dicepress.loading.markdown.forecast import forecast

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

Sleep mends bruises.[^rest] See [the inn][].

# Towns

## Inns

**Lodging.** A bed costs two pence.

[^rest]: But not `broken` bones.

## Markets

Prices double in winter.

[the inn]: #inns
"""


@pytest.fixture
def edited(make_project):
    """Gives what is forecast for a new text of the file, and what it really has."""

    def contents(project):
        game = project.games["project"].game
        return {name: it.model_dump() for name, it in game.blocks().items()}, [it.model_dump() for it in game.book]

    def edit(text, old=BOOK, more="", files=None):
        game = f"format: 1\ntitle: G\nvalues: {{load: 4}}\n{more}\n" + "book: [{file: r.md}]" * ("book:" not in more)
        folder = make_project({"game.yaml": game, "r.md": old, **(files or {})})
        as_it_was = contents(before := load_project(folder))
        (folder / "r.md").write_text(text, "utf-8")
        likely = forecast(before)
        assert contents(before) == as_it_was
        return likely and contents(likely), contents(load_project(folder))

    return edit


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("three leagues", "four *long* leagues"),
        ("foul weather", "bad weather"),
        ("a penny", "twopence"),
        ("Roll at dawn", "First look up.\n\nRoll at dawn"),
        ("Nobody sees far", "Nobody sees ten paces"),
        ("Berries", "Mushrooms"),
        ("- Post one", "- Tether the mule.\n- Post one"),
        ("mends bruises", "mends cuts"),
        ("two pence", "a shilling"),
        ("winter.\n", "winter.\n\n**Haggling.** It halves them.\n"),
        ("# Travel", "Read this first.\n\n# Travel"),
        ("## Camping", "## Making camp"),
        ("## Camping\n", ""),
        ("Sleep mends", "### Sleep\n\nSleep mends"),
        ("## Markets", "# Markets"),
        ("# Towns", "# Cities"),
        ("# Towns", "### Towns"),
        ("## Weather", "# Weather"),
        ("dusk.", "dusk, as under [Markets](#markets)."),
        ("| 1-2 | Rain |", "| 1 | Hail | Ow |\n| 2 | Rain |"),
        ("Prices double in winter.", "| d2 | Prices |\n|-|-|\n| 1 | Double |\n| 2 | Halve |"),
        ("1. Berries\n2. An old boot\n3. Nothing", "There are none."),
    ],
)
def test_an_edit_is_forecast(edited, old, new):
    likely, real = edited(BOOK.replace(old, new))
    assert likely == real != edited(BOOK)[1]


def test_headings_that_an_edit_puts_at_another_depth_are_read_again_too(edited):
    old = "# Lore\n\n## Origins\n\nNobody knows.\n\n## Sayings\n\nMany.\n\n### Proverbs\n\nFew.\n"
    likely, real = edited(old.replace("## Origins\n\nNobody knows.\n\n", ""), old)
    assert likely == real and real[0]["proverbs"]["level"] == 2


def test_a_word_typed_anywhere_in_the_text_is_forecast(edited):
    words = re.finditer(r"(?m)^[#[].*|(?<![<{/#\w])(?<!\{ )([A-Za-z]{3,})(?=[ .,])", BOOK)
    for at in Random(1).sample([it.end() for it in words if it[1]], 25):
        likely, real = edited(f"{BOOK[:at]} zebra{BOOK[at:]}")
        assert likely == real


def test_only_the_passages_round_an_edit_are_read(make_project):
    folder = make_project({"game.yaml": "format: 1\ntitle: G\nvalues: {load: 4}\nbook: [{file: r.md}]", "r.md": BOOK})
    before = load_project(folder)
    (folder / "r.md").write_text(BOOK.replace("## Camping", "## Making camp"), "utf-8")
    old, new = (it.games["project"].game.rules for it in (before, forecast(before)))
    assert {name for name, rule in new.items() if rule is not old.get(name)} == {"finds_section", "making_camp"}


def test_a_passage_of_a_brew_is_read_as_one(edited):
    brew = BOOK.replace("Prices double", "{{pen Prices}} double").replace("## Weather", "\\page\n\n## Weather")
    likely, real = edited(brew.replace("winter", "spring"), brew)
    assert likely == real and real[0]["markets"]["text"].strip() == "Prices double in spring."


def test_a_file_among_others_under_one_title_keeps_its_depth(edited):
    more, files = "book: [{file: '*.md', title: Rules}]", {"a.md": "# Start\n\nHere."}
    likely, real = edited(BOOK.replace("## Markets", "## Fairs"), more=more, files=files)
    assert likely == real and real[0]["fairs"]["level"] == 2


def test_a_heading_inside_a_box_is_not_read_by_itself(edited):
    boxed = BOOK.replace("## Camping", "{% raw %}\n## Camping\n{{ load }}").replace("# Towns", "# Towns\n{% endraw %}")
    assert edited(boxed.replace("dusk", "dark"), boxed)[0] is None


def test_nothing_is_forecast_for_a_mistake_or_for_an_id_that_the_yaml_needs(make_project):
    game = "format: 1\ntitle: G\nvalues: {load: 4}\nbook: [{file: r.md}]\nsheet: [{title: S, show: [markets]}]"
    folder = make_project({"game.yaml": game, "r.md": BOOK})
    before = load_project(folder)
    for old, new in [("", ""), (BOOK, ""), ("## Markets", "## Fairs"), ("| 3 | Fog", "| 2 | Fog")]:
        (folder / "r.md").write_text(BOOK.replace(old, new), "utf-8")
        assert forecast(before) is None
