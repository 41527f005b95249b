"""The desk in a browser. One server and one small game serve all these tests, and each leaves the project as it was."""

import http.client
import json
import os
import shutil
import subprocess
import sys
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path
from threading import Thread
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

import dicepress
from dicepress.pipeline.output import Output
from dicepress.resolved import open_project
from dicepress.web.builder import Request
from dicepress.web.desk.club import find_home
from dicepress.web.server import serving
from printed_files import Printed

GAME = Path(__file__).parents[1] / "fixtures/mudball"
NAME = '<img src=x onerror="alert(1)"> {{ goal }}: #1'
LEAGUE = """# The spring season
game: mudball
title: Spring
teams: [{name: Ants}, {name: Bees}, {name: Cats}, {name: Dogs}]  # by last year's places
results:
  - {home: Bees, away: Ants, score: 0-2}  # in the rain
"""
both_widths = pytest.mark.parametrize("width", ["desk", "phone"])


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("desk") / "club"
    with serving(Request(folder, folder.parent / "build"), port=0, preview=False) as address:
        yield folder, address


@pytest.fixture
def empty(server):
    folder, _ = server
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    return folder


@pytest.fixture
def club(empty):
    shutil.copytree(GAME, empty / "mudball", ignore=shutil.ignore_patterns("editions"))
    (empty / "dicepress.yaml").write_text("format: 1  # Ours\n")
    (empty / "leagues").mkdir()
    (empty / "leagues/spring.yaml").write_text(LEAGUE)
    return empty


@pytest.fixture
def desk(server, window):
    return lambda screen="", width="desk": window(server[1] + (screen and f"_desk/{screen}"), width)


def press(page, button):
    """Presses a button from the keyboard, and gives the place where its answer appears."""
    (found := page.get_by_role("button", name=button, exact=True)).press("Enter")
    return page.locator("form", has=found).locator(".answer")


def fill(page, **values):
    for name, value in values.items():
        page.locator(f'[name="{name.replace("__", ".")}"]').fill(value)


def mistake_at(page, name):
    return page.locator(f'.field:has([name="{name}"]) .error')


def opened(page, link, tmp_path):
    (path := tmp_path / "opened.pdf").write_bytes(page.request.get(link.evaluate("link => link.href")).body())
    return Printed(path)


def post(address, path, body, **headers):
    connection = http.client.HTTPConnection(urlsplit(address).netloc)
    connection.request("POST", path, body, headers)
    with connection.getresponse() as response:
        answer = response.status, response.read()
    connection.close()
    return answer


@both_widths
def test_every_screen_fits_and_every_field_has_a_name(club, desk, server, width):
    page = desk(width=width)
    screens = ["paper", "match", "roll", "teams", "leagues", "house-rules", "tables", "league?name=spring"]
    for screen in ["home", *screens, "team?game=mudball&roster=squad&team=herons", "print?name=mudball/rulebook"]:
        page.goto(f"{server[1]}_desk/{screen}")
        assert "mending" not in page.title(), page.inner_text("main")
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), screen
        controls = page.locator("input:visible, select:visible, textarea:visible")
        assert controls.evaluate_all("all => all.filter(it => !it.labels.length && !it.ariaLabel).length") == 0, screen


def test_the_first_page_warns_of_results_and_prints_a_booklet(club, desk, tmp_path):
    page = desk()
    expect(page.locator("li", has_text="Sample match")).to_contain_text("The referee only")
    expect(page.locator("li", has_text="Pocket tables")).to_contain_text("Fold it in eight")
    page.get_by_label("Print Mudball: Rulebook").click()
    page.get_by_label("Arranged as").select_option("-booklet")
    page.get_by_label("Paper", exact=True).select_option("letter")
    expect(answer := press(page, "Make the PDF")).to_contain_text("flip on the short edge")
    booklet = opened(page, answer.get_by_role("link"), tmp_path)
    assert booklet[0].width == 792 and "Kicking" in booklet
    page.get_by_label("Arranged as").select_option(label="Pages and a cover for Lulu")
    expect(answer := press(page, "Make the PDF")).to_contain_text(
        "Order mudball/rulebook from Lulu as 139.7 × 215.9 mm"
    )
    cover = opened(page, answer.locator("li", has_text="cover for Lulu").get_by_role("link"), tmp_path)
    assert (len(cover), cover[0].width) == (1, 792 + 18)


def test_a_match_by_keyboard_alone_is_the_librarys(club, desk, tmp_path):
    page = desk()
    while page.evaluate("document.activeElement.textContent") != "Matches":
        page.keyboard.press("Tab")
    with page.expect_navigation():
        page.keyboard.press("Enter")
    for key in "Tab", "Enter", "Tab", "x", "Tab", "ArrowDown", "Tab", "Tab", "ArrowDown", "Shift+Tab":
        page.keyboard.press(key)
    page.locator("summary").first.press("Enter")
    page.get_by_label("Dice number").press_sequentially("7\n")
    expect(mistake_at(page, "count")).to_contain_text("whole number")
    expect(page.get_by_label("How many matches")).to_be_focused()
    page.keyboard.press("Control+a")
    page.keyboard.type("1\n")
    code = dicepress.load(club).match("mudball", seed=7, teams=["herons"], options={"wind": 3}).code
    expect(page.locator("code")).to_have_text(code)
    assert "It ended" in opened(page, page.get_by_role("link", name="both copies"), tmp_path)
    assert "It ended" not in opened(page, page.get_by_role("link", name="players’ copies"), tmp_path)
    fill(page, code="nonsense")
    press(page, "Reprint it")
    expect(mistake_at(page, "code")).to_be_visible()
    fill(page, code=code.lower())
    expect(press(page, "Reprint it")).to_contain_text(code)


def test_rolls_and_odds(club, desk, tmp_path):
    page = desk("roll", "phone")
    expect(press(page, "Chart the odds").locator("tr", has_text="16.67%").nth(0)).to_contain_text("58.33%")
    page.get_by_label("Roll", exact=True).select_option("shot")
    fill(page, input__shot__bonus="2 +", input__shot__who=NAME, seed="3")
    press(page, "Roll")
    expect(mistake_at(page, "input.shot.bonus")).to_be_visible()
    fill(page, input__shot__bonus="2")
    yards = sum(dicepress.load(club).roll("shot(2)", seed=3).dice) + 2
    expect(press(page, "Roll")).to_contain_text(f"{NAME} kicks {yards} yards")
    page.get_by_label("Roll", exact=True).select_option("omens")
    fill(page, count="12")
    expect((answer := press(page, "Make a PDF of a list")).locator("tbody tr")).to_have_count(12)
    assert "Frogs" in opened(page, answer.get_by_role("link"), tmp_path)


@both_widths
def test_a_team_is_totalled_held_to_its_limits_and_saved(club, desk, width):
    page = desk("team?game=mudball&roster=squad", width)
    page.get_by_role("button", name="Add a row").click()
    for row, strength in (1, "12"), (3, "1O"):
        page.get_by_label(f"Player {row}: Name").fill(NAME)
        page.get_by_label(f"Player {row}: Position").select_option("Keeper")
        page.get_by_label(f"Player {row}: STR").fill(strength)
    expect(page.locator(".running")).to_contain_text("row 3")
    expect(page.get_by_label("Total: Cost")).to_have_text("30")
    press(page, "Save the team")
    expect(mistake_at(page, "name")).to_have_text("Fill this in.")
    expect(mistake_at(page, "player.3.strength")).to_contain_text("STR needs a whole number")
    fill(page, name=f"../{NAME}", player__3__strength="10")
    expect(page.locator(".running")).to_have_text("A side has one keeper.")
    page.get_by_label("Player 3: Position").select_option("Runner")
    expect(page.get_by_label("Spent")).to_have_text("50")
    press(page, "Save the team")
    expect(page.locator("h1")).to_have_text(f"../{NAME}")
    [file] = (club / "teams").iterdir()
    file.write_text(before := file.read_text().replace("strength: 12}", "strength: 12}  # captain"))
    page.reload()
    fill(page, player__2__strength="11")
    press(page, "Save the team")
    expect(page.locator(".saved")).to_be_visible()
    assert file.read_text() == before.replace("strength: 10", "strength: 11") and "# captain" in before
    assert NAME in dicepress.load(club).match("mudball", teams=[page.url.rpartition("=")[2]]).setup["names"][0]


def test_teams_from_a_spreadsheet(club, desk):
    page = desk("teams")
    sheet = b"Team,Name,Position,STR\nRats,Sam,Keeper,1O\n"
    for data, message in (b" " * 5_000_001, "limit of 5 MB"), (sheet, "Cell D2"), (sheet.replace(b"1O", b"10"), ""):
        page.set_input_files("[name=sheet]", {"name": "../../club.csv", "mimeType": "text/csv", "buffer": data})
        answer = press(page, "Add its teams")
        expect(mistake_at(page, "sheet") if message else answer).to_contain_text(message or "Rats")
    assert "name: Sam" in (club / "teams/club.yaml").read_text()


@both_widths
def test_results_keep_comments_and_never_replace_an_edit(club, desk, width):
    page, file = desk("league?name=spring", width), club / "leagues/spring.yaml"
    scores = page.locator("[name^=score]")
    assert sorted(scores.evaluate_all("all => all.map(it => it.value)"))[-1] in ("2-0", "0-2")
    score = page.locator(".fixture", has_text="Cats").filter(has_text="Dogs").locator("input")
    score.fill("lots")
    press(page, "Save the results")
    expect(page.locator(".fixture:has([aria-invalid]) .error")).to_contain_text("like 3-1")
    score.fill("1-1")
    file.write_text(theirs := LEAGUE + "# Edited meanwhile\n")
    press(page, "Save the results")
    expect(page.locator(".general")).to_contain_text("changed meanwhile")
    assert (file.read_text(), score.input_value()) == (theirs, "1-1")
    page.on("dialog", lambda question: question.accept())
    page.reload()
    score.fill("1-1")
    press(page, "Save the results")
    expect(page.locator(".saved")).to_be_visible()
    assert file.read_text().startswith(theirs)
    assert [it["points"] for it in dicepress.load(club).league("spring")["standings"]] == [3, 1, 1, 0]


def test_a_league_is_started(club, desk):
    page = desk("leagues")
    fill(page, title="Spring", others="The Herons")
    page.get_by_label("The Herons").check()
    page.get_by_label("Who meets whom").select_option(label="Everyone, home and away")
    press(page, "Start the league")
    expect(mistake_at(page, "others")).to_contain_text("in the league twice")
    fill(page, others=NAME)
    press(page, "Start the league")
    expect(page.locator(".fixture label")).to_have_text([f"The Herons v {NAME}", f"{NAME} v The Herons"])
    assert (club / "leagues/spring.yaml").read_text() == LEAGUE and (club / "leagues/spring-2.yaml").is_file()


def test_house_rules_show_the_odds_before_and_after(club, desk):
    page = desk("house-rules")
    fill(page, value__goal="far")
    press(page, "Compare the odds")
    expect(mistake_at(page, "value.goal")).to_contain_text("is a number")
    fill(page, value__goal="8", question="chance(shot())")
    expect((answer := press(page, "Compare the odds")).locator("td").first).to_have_text("16.7% 41.7%")
    expect(answer.locator(".result")).to_have_text(["16.7%", "41.7%"])
    assert not (club / "house-rules").exists()
    for goal, chance in ("8", 15), ("10", 6):
        fill(page, value__goal=goal)
        with page.expect_navigation():
            press(page, "Save these house rules")
        assert dicepress.load(club).odds("shot()").chance() * 36 == chance
    assert (club / "house-rules/mudball.yaml").read_text() == "game: mudball\ntitle: House rules\n"


def test_a_pasted_table_is_checked_and_added(club, desk):
    page = desk("tables", "phone")
    fill(page, pasted="1-3 Rain\n3-6 <b>Fog</b>", title="Skies")
    press(page, "Check it")
    expect(mistake_at(page, "pasted")).to_contain_text("Line 2")
    fill(page, pasted="1-3 Rain\n4-6 <b>Fog</b>")
    page.get_by_label("Add it to").select_option("our-tables")
    expect(press(page, "Add it")).to_contain_text("<b>Fog</b>")
    assert dicepress.load(club).roll("skies", dice=[2]).value == "Rain"


def test_nothing_is_written_through_a_link(club, desk, tmp_path):
    (club / "house-rules").symlink_to(tmp_path)
    page = desk("house-rules")
    fill(page, value__goal="8")
    press(page, "Save these house rules")
    expect(page.locator(".general")).to_contain_text("outside the project")
    assert list(tmp_path.iterdir()) == []


def test_long_work_shows_progress_and_is_cancelled(club, desk, tmp_path, monkeypatch):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    page = desk("match")
    fill(page, count="10,000")
    answer = press(page, "Make the handouts")
    expect(page.locator(".working").first).to_contain_text("of 10000 done")
    [report] = tmp_path.glob("*/.progress")
    page.keyboard.press("Escape")
    expect(answer).to_have_text("Cancelled.")
    expect(page.get_by_label("How many matches")).to_have_value("10,000")
    for _ in range(600):
        if not report.parent.exists():
            break
        page.wait_for_timeout(100)
    assert not report.parent.exists()


def test_an_empty_folder_becomes_a_project_only_when_something_is_saved(empty, desk):
    page = desk()
    expect(page.locator("h3")).to_have_count(len(dicepress.load().games) + 1)
    page.get_by_role("link", name="Paper", exact=True).click()
    assert list(empty.iterdir()) == []
    page.get_by_label("Large print").check()
    page.evaluate("token = 'from before a restart'")
    press(page, "Save")
    expect(page.locator(".saved")).to_be_visible()
    expect(page.get_by_label("Large print")).to_be_checked()
    assert [it.name for it in empty.iterdir()] == ["dicepress.yaml"]
    assert dicepress.load(empty).games == dicepress.load().games


def test_paper_saved_beside_a_lone_game_leaves_its_title(empty, desk):
    (empty / "game.yaml").write_text("format: 1\ntitle: Wurf\nlanguage: de\ntables: {t: {title: T, rows: [A, B]}}")
    page = desk("paper")
    page.get_by_label("Theme").select_option("zine")
    press(page, "Save")
    expect(page.locator(".saved")).to_be_visible()
    manifest = open_project(empty).manifest
    assert (manifest.title, manifest.language, manifest.theme) == ("Wurf", "de", "zine")


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no echo program")
def test_the_command_opens_the_browser_and_writes_nothing(tmp_path):
    command, environment = [sys.executable, "-m", "dicepress", "serve", "--port", "0"], os.environ | {"BROWSER": "echo"}
    with subprocess.Popen(command, cwd=tmp_path, env=environment, stdout=subprocess.PIPE, text=True) as served:
        try:
            assert served.stdout.readline().split()[1] == served.stdout.readline().strip()
        finally:
            served.terminate()
    assert list(tmp_path.iterdir()) == []


def test_a_built_pages_script_cannot_reach_the_desk(club, server, window):
    Output(club.parent / "build").deliver([("index.html", b"<html>Theirs")])
    page = window(f"{server[1]}index.html")
    assert page.evaluate("fetch('/').then(() => 'read', () => 'refused')") == "refused"
    with page.expect_popup() as popup:
        page.evaluate("void (window.other = open('/'))")
    expect(popup.value.locator("h1")).to_have_text("The print desk")
    assert page.evaluate("other.closed")


def test_a_folder_with_other_things_in_it_is_not_made_a_project(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "build").mkdir()
    assert find_home(None, Path("build")) == tmp_path
    (tmp_path / "letter.txt").touch()
    assert find_home(None, Path("build")) == tmp_path / "my-club"


def test_requests_need_the_desks_own_origin_and_token(club, desk, server):
    address, token = server[1], desk("paper").get_attribute("meta[name=token]", "content")
    body, known = json.dumps({"action": "save", "values": {"large": "on"}}), {"X-Token": token}
    for headers in {}, {"X-Token": "x"}, {**known, "Origin": "null"}, {**known, "Sec-Fetch-Site": "same-site"}:
        assert post(address, "/_desk/paper", body, **headers)[0] == 403
    assert post(address, "/_desk/paper", body, **known, Host="elsewhere.invalid")[0] == 400
    assert post(address, "/_desk/paper", None, **known, **{"Content-Length": "9000000"})[0] == 413
    assert post(address, "/_desk/paper", "[", **known)[0] == 400
    assert (club / "dicepress.yaml").read_text() == "format: 1  # Ours\n"


def test_another_sites_page_can_neither_read_nor_frame_the_desk(club, server, window):
    class Site(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(200)
            self.end_headers()
            self.wfile.write(f'<html><iframe src="{server[1]}"></iframe><a href="{server[1]}">Desk</a>'.encode())

    with HTTPServer(("127.0.0.1", 0), Site) as other:
        Thread(target=other.serve_forever, daemon=True).start()
        page = window(f"http://127.0.0.1:{other.server_port}/")
        assert page.evaluate("address => fetch(address).then(() => 'read', () => 'refused')", server[1]) == "refused"
        assert "print desk" not in page.frames[1].content()
        page.get_by_role("link").click()
        expect(page.locator("h1")).to_have_text("The print desk")
        other.shutdown()
