"""The reading edition of a game with every kind of content, at the table: search, rolling, the dark theme and links."""

import json
from collections import Counter
from io import BytesIO

import pytest
from PIL import Image
from playwright.sync_api import expect

HOSTILE = "</script><img src=x onerror=alert(1)>"
GAME = f"""format: 1
title: Marsh
language: de
values: {{toll: 3, price: "40,000"}}
book: [{{file: book.md}}, {{title: Play, show: [wading, beasts, prices, folk]}}]
rules:
  wading: {{title: Wading, text: "Wade slowly past the café. {{{{ ruling depth }}}}"}}
rulings:
  depth: {{title: Depth, question: How deep?, choice: To the knee., why: Boots.}}
tables:
  finds:
    title: Finds
    die: 2d6
    modified: true
    columns: [Find, Worth]
    rows:
      2-6: ["{{{{ roll 2d4 * toll }}}} coins and {{{{ draw omens }}}}", little]
      7-12: ["{{{{ draw 2 different omens }}}}", much]
      13+: ["{{{{ roll d1000 + d1000 + d1000 }}}} eels", all]
  omens: {{title: Omens, weights: {{Crows: 5, Frogs: 1}}}}
  places: {{title: Places, die: d66, rows: {json.dumps([f"P{n}" for n in range(36)])}}}
  tricks: {{title: "{HOSTILE}", rows: ["{HOSTILE}", "{HOSTILE}!"]}}
  beasts:
    title: Beasts
    style: stats
    columns: [Hits, Habits]
    rows: {{Heron: [3, Stands still for a very long time.], Pike: [5, Bites whatever dangles in the water.]}}
  prices:
    title: Prices
    key: Boat
    columns: [Description, Crew, Draught, Upkeep, Price]
    rows: {{Punt: [Flat-bottomed and unsinkable, 1, 2, "{{{{ price }}}}", "{{{{ price }}}} Gulden"]}}
generators:
  folk: {{title: Folk, roll: places, count: 4, unique: true}}
"""
BOOK = """# Marsh

## The land

Reeds everywhere.

![A map](map.png)

### Weather

| d6 | Sky | d6 | Sky |
|---|---|---|---|
| 1 | Fog | 4 | Hail |
| 2 | Mist | 5 | Sleet |
| 3 | Rain | 6 | Sun |
"""
# Rolls a table once for each of so many evenly spaced chances. Whatever it rolls in turn gets the same chance.
SWEEP = """([id, count]) => Array.from({length: count}, (_, at) => {
    Math.random = () => (at + 0.5) / count;
    document.querySelector(`#marsh--${id} button`).click();
    return [outcome.firstChild.textContent.split(" → ")[1], document.querySelector("#outcome b").textContent,
        document.querySelector(".lit").innerText] })"""


@pytest.fixture(scope="module")
def edition(built, tmp_path_factory):
    (folder := tmp_path_factory.mktemp("club") / "marsh").mkdir()
    (folder / "game.yaml").write_text(GAME, "utf-8")
    (folder / "book.md").write_text(BOOK, "utf-8")
    Image.new("RGB", (600, 300), "olive").save(folder / "map.png")
    return built(folder, "index", "marsh/rulebook")["marsh/index.html"].as_uri()


def test_tables_are_rolled_by_their_own_dice_and_ranges(edition, window):
    page = window(edition)
    d66 = page.evaluate(SWEEP, ["places", 36])
    assert d66 == [[(roll := f"{n // 6 + 1}{n % 6 + 1}"), f"P{n}", f"{roll}\tP{n}"] for n in range(36)]
    assert Counter(text for _, text, _ in page.evaluate(SWEEP, ["omens", 12])) == {"Crows": 10, "Frogs": 2}
    assert all(f"{roll}\t{text}" == row for roll, text, row in page.evaluate(SWEEP, ["folk", 4]))
    skies = [text for _, text, _ in page.evaluate(SWEEP, ["weather", 6])]
    assert skies == ["Fog", "Mist", "Rain", "Hail", "Sleet", "Sun"]
    assert page.evaluate(SWEEP, ["tricks", 2])[0][1] == HOSTILE and page.locator("img").count() == 1
    totals = page.evaluate(
        "Array.from({length: 36}, (_, at) => (Math.random = () => (at + 0.5) / 36, rolled(tables.finds.die)))"
    )
    assert Counter(totals) == Counter(a + b for a in range(1, 7) for b in range(1, 7))


def test_a_row_rolls_and_draws_in_turn_or_says_that_it_does_not(edition, window):
    page = window(edition, "phone", has_touch=True)

    def next_chances(*chances):
        page.evaluate("chances => { Math.random = () => chances.shift() }", chances)

    next_chances(0, 0.99, 0.9)
    page.locator("#marsh--finds td").first.tap()
    expect(page.locator("#outcome b")).to_have_text(["24 coins and Frogs", "little"])
    expect(page.locator("#outcome")).to_contain_text("Finds (2W6) → 2")
    next_chances(0.5, 0, 0.2, 0.9)
    page.get_by_text("Noch einmal würfeln").press("Enter")
    expect(page.locator("#outcome b").first).to_have_text("Crows und Frogs")
    next_chances(0.99)
    page.locator("#modifier").fill("2")
    page.keyboard.press("Enter")
    expect(page.locator("#outcome")).to_contain_text("12 + 2 = 14")
    expect(page.locator("#outcome")).to_contain_text("Hier nicht gewürfelt")
    page.keyboard.press("Escape")
    expect(page.locator("#marsh--finds button")).to_be_focused()
    expect(page.locator("#rolled")).to_be_hidden()


def test_search_by_keyboard(edition, window):
    page = window(edition, "phone")
    for words, found in [("CAFE wade", "Wade slowly"), ("40000", "Punt"), ("pike dangles", "Bites")]:
        page.keyboard.press("/")
        page.locator("#words").fill(words)
        expect(page.locator("#results button")).to_have_count(1)
        page.keyboard.press("ArrowDown")
        page.keyboard.press("Enter")
        expect(page.locator(".lit")).to_contain_text(found)
        expect(page.locator(".lit")).to_be_in_viewport()


def test_without_script_it_links_rulings_back_and_turns_dark(edition, window):
    page = window(edition, "phone", java_script_enabled=False, color_scheme="dark")

    def is_dark():
        return Image.open(BytesIO(page.screenshot())).convert("L").getpixel((2, 730)) < 50

    assert page.locator("#words").is_hidden() and page.locator("button:visible").count() == 0
    page.locator("#marsh--wading a").click()
    page.locator(".back-to a", has_text="Wading").click()
    assert page.url.endswith("#marsh--wading") and is_dark()
    page.locator("#theme").press("Space")
    assert not is_dark()


def test_on_a_phone_targets_are_large_and_figures_stay_whole(edition, window):
    page = window(edition, "phone")
    page.evaluate("document.querySelectorAll('details').forEach(it => it.open = true)")
    page.locator("#marsh--finds button").click()
    sizes = page.locator(":is(a, button, summary, input):visible").evaluate_all(
        "all => all.map(it => it.getBoundingClientRect()).map(box => Math.min(box.width, box.height))"
    )
    assert len(sizes) > 15 and min(sizes) >= 42
    lines = page.locator("#marsh--prices td", has_text="40.000").evaluate_all(
        """all => all.map(cell => { const range = new Range();
            range.setStart(cell.firstChild, 0), range.setEnd(cell.firstChild, 6);
            return range.getClientRects().length })"""
    )
    assert lines == [1, 1] and page.evaluate("document.documentElement.scrollWidth") <= 360
    links = page.locator("a:visible")
    assert links.evaluate_all("all => all.every(it => it.innerText && document.getElementById(it.hash.slice(1)))")
