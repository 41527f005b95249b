"""The preview in a browser. One server serves all these tests, so each makes edits of its own and leaves them."""

import re
from threading import Event
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from dicepress.web import builder
from dicepress.web.builder import Request
from dicepress.web.server import serving

FILLER = "The ring flies over the grass and falls where it will, and nobody may touch it until the end is over. "
RULES = "".join(
    f"  rule_{n}:\n    title: Rule {n}\n    text: Start of {n}. {FILLER * 5} End of {n}.\n    brief: Brief {n}.\n"
    for n in range(12)
)
FILES = {
    "dicepress.yaml": "format: 1\n",
    "quoits/game.yaml": "format: 1\ntitle: <b>Quoits</b>\nbook:\n"
    "  - {title: Opening, show: [preface, " + ", ".join(f"rule_{n}" for n in range(12)) + "]}\n"
    "  - {file: lore.md, new_page: true}\n"
    "tables: {charms: {title: Charms, rows: [Luck, Aim, Calm]}}\n"
    "cards: {deck: {title: Deck, from: charms, heading: '{{ row.text }}', text: Keep it.}}\n"
    "rules:\n  preface: {title: Preface, text: 'Look at {{ see rule_9 }}.'}\n" + RULES,
    "quoits/lore.md": "# Lore\n\n## Origins\n\nNobody knows.\n\n## Sayings\n\nThe café’s ring is well thrown.\n",
    "skittles/game.yaml": "format: 1\ntitle: Skittles\nrules: {bowl: {title: Bowling, text: 'Bowl twice.'}}\n"
    "match: {title: A match, setup: '{}', play: \"{winner: 'home', score: [1, 0], length: 1, summary: 'Won.'}\"}\n",
    "leagues/cup.yaml": "game: skittles\ntitle: Cup\nteams: [{name: Ants}, {name: Bees}]\n",
}
IN_VIEW = """selector => [...document.querySelectorAll(selector)].some(it => {
    const box = it.getBoundingClientRect(), view = pages.getBoundingClientRect();
    return box.top >= view.top && box.bottom <= view.bottom })"""
# Every state that the page goes through, as its status and its mistakes.
RECORD = """window.seen = [];
    new MutationObserver(() => seen.push([notice.textContent, byId("problems").textContent]))
        .observe(notice, {childList: true})"""


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    folder = tmp_path_factory.mktemp("club")
    for name, text in FILES.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(text, "utf-8")

    def edit(name, old, new):
        text = (folder / name).read_text("utf-8")
        assert old in text
        (folder / ".draft").write_text(text.replace(old, new, 1), "utf-8")
        (folder / ".draft").replace(folder / name)

    with pytest.MonkeyPatch.context() as patch, serving(Request(folder, folder / "build"), port=0) as address:
        patch.setattr(builder, "PAUSE_SECONDS", 0.5)
        yield SimpleNamespace(address=address, edit=edit, folder=folder)


@pytest.fixture
def view(served, window):
    def open_at(name, width="desk"):
        page = window(f"{served.address}preview#{name}", width)
        expect(page.locator("#status")).to_have_text("Up to date")
        return page

    return open_at


def edited(page, served, *change):
    """Makes an edit, and waits for its pages."""
    save = page.evaluate("state.save")
    served.edit(*change)
    page.wait_for_function(f"state.save > {save} && !state.busy")


def marks_hold(page, words):
    """Whether the words come into view, inside the mark of an edit. The view moves once their page is drawn."""
    found = page.evaluate(
        "async words => (await fetch(`/_preview/find?name=${state.name}&words=${words}`)).json()", words
    )
    return page.wait_for_function(
        """([[number, [area]]]) => {
            const spot = lay(make("span"), number, area);
            const box = spot.getBoundingClientRect(), view = pages.getBoundingClientRect();
            spot.remove();
            const marks = [...document.querySelectorAll(".edited")].map(it => it.getBoundingClientRect());
            const y = (box.top + box.bottom) / 2, x = (box.left + box.right) / 2;
            return [view, ...marks].filter(it => it.top < y && y < it.bottom && it.left < x && x < it.right).length > 1
                && view.top < y && y < view.bottom;
        }""",
        arg=found,
    ).json_value()


def test_the_view_goes_to_the_edited_line_and_marks_its_block(served, view):
    page = view("quoits/rulebook", "phone")
    page.keyboard.type("+++")  # A block is now taller than the window.
    contents = page.evaluate("images[1].dataset.id")
    edited(page, served, "quoits/game.yaml", "End of 7.", f"Zebras. {FILLER * 30} End of 7.")
    assert page.evaluate("images[1].dataset.id") != contents
    assert marks_hold(page, "Zebras")
    # The preface quotes this title, and comes before it.
    edited(page, served, "quoits/game.yaml", "title: Rule 9", "title: Ninth")
    assert marks_hold(page, "Start of 9")
    edited(page, served, "quoits/lore.md", "Nobody knows.", "Yaks know.")
    assert marks_hold(page, "Yaks")
    page.evaluate("pages.scrollTo(0, 0)")
    edited(page, served, "quoits/lore.md", "## Origins\n\nYaks know.\n\n", "")
    assert marks_hold(page, "Sayings The")


def test_retyped_markdown_is_shown_before_its_file_is_read_again(served, view, monkeypatch):
    page, seen, read = view("quoits/rulebook"), Event(), builder.open_project

    def read_once_seen(*request):
        seen.wait(60)
        return read(*request)

    monkeypatch.setattr(builder, "open_project", read_once_seen)
    save = page.evaluate("state.save")
    served.edit("quoits/lore.md", "well thrown", "well thrown by okapis")
    page.wait_for_function(f"state.save > {save} && state.edit")
    assert marks_hold(page, "okapis") and page.evaluate("state.busy")
    seen.set()
    expect(page.locator("#status")).to_have_text("Up to date")
    assert marks_hold(page, "okapis") and page.evaluate("[state.save, state.unchanged]") == [save + 1, False]


def test_an_edit_that_shows_elsewhere_says_where_and_two_windows_keep_up(served, view):
    page, cards = view("quoits/rulebook"), view("quoits/cards")
    edited(page, served, "quoits/game.yaml", "Brief 11.", "Walruses.")
    expect(page.locator("#went a")).to_have_text(["<b>Quoits</b>: Referee’s sheet"])
    page.locator("#went a").press("Enter")
    expect(page.locator(".edited")).to_have_count(1)
    assert marks_hold(page, "Walruses")
    edited(cards, served, "quoits/game.yaml", "Calm]", "Vigour]")
    assert marks_hold(cards, "Vigour") and cards.locator(".edited").count() == 1
    for each in (page, cards):
        expect(each.locator("#status")).to_have_text("Up to date")


def test_an_edit_to_a_league_is_followed(served, view):
    page = view("leagues/cup/fixtures")
    edited(page, served, "leagues/cup.yaml", "Bees", "Wasps")
    assert marks_hold(page, "Wasps")


def test_up_to_date_means_every_file_and_a_mistake_stays_until_it_is_mended(served, view):
    page = view("quoits/rulebook")
    served.edit("skittles/game.yaml", "twice", "{{ twise }}")
    expect(page.locator("#problems")).to_contain_text("twise")
    assert page.locator("#front").get_attribute("href") is None
    page.evaluate(RECORD)
    edited(page, served, "quoits/game.yaml", "End of 2.", "The end.")
    expect(page.locator("#status")).to_have_text("Showing the last good pages")
    assert {(status != "Up to date", problems.count("twise")) for status, problems in page.evaluate("seen")} == {
        (True, 1)
    }
    served.edit("skittles/game.yaml", "{{ twise }}", "thrice")
    expect(page.locator("#status")).to_have_text("Up to date")
    assert "Bowl thrice" in page.request.get(f"{served.address}skittles/index.html").text()
    assert page.request.get(page.locator("#front").evaluate("it => it.href")).ok
    expect(page.locator("#problems")).to_be_empty()


def test_search_zoom_and_the_list_by_keyboard(view):
    page = view("quoits/rulebook")
    assert "Skittles: Rulebook" in page.locator("option").all_inner_texts()
    page.keyboard.press("Control+f")
    page.keyboard.type("CAFE's  ring")
    expect(page.locator("#count")).to_have_text("1 of 1")
    assert page.evaluate(IN_VIEW, ".match.current") and page.evaluate("pages.scrollTop") > 500
    page.evaluate("pages.scrollTo(0, 0)")
    page.locator("#words").fill("start of")
    expect(page.locator("#count")).to_have_text("1 of 12")
    page.keyboard.press("Shift+Enter")
    expect(page.locator("#count")).to_have_text("12 of 12")
    page.locator("#words").fill("(")
    expect(page.locator("#count")).to_have_text(re.compile(r"\d of \d"))
    width = page.evaluate("images[0].width")
    for _ in range(3):
        page.locator("#larger").press("Enter")
    assert page.evaluate("images[0].width") == 2 * width
    page.wait_for_function("[...images].some(it => it.naturalWidth >= 1.4 * it.width)")
    page.locator("#names").press("Home")
    page.wait_for_function("state.name === 'compendium' && images.length")
    assert page.evaluate("pages.scrollTop") == 0
