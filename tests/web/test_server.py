import http.client
import json
import os
import socket
import subprocess
import sys
import time
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from dicepress.pipeline.building import build
from dicepress.problems import UsageError
from dicepress.resolved import open_project
from dicepress.web.builder import Request
from dicepress.web.server import is_source, serving
from printed_files import Printed

GAME = """format: 1
title: Quoits
values: {rings: 3}
rules:
  throwing: {title: Throwing, text: "Throw {{ rings }} rings."}
"""
PATIENCE = 60_000


@pytest.fixture
def preview(make_project):
    folder = make_project({"game.yaml": GAME, "build/private.txt": "not the build's"})
    with serving(Request(folder, folder / "build"), port=0) as address:
        yield folder, address


@pytest.fixture
def turns(capsys, monkeypatch):
    """Waits for the preview to say something on the terminal, and gives all that it has said since the last time."""
    monkeypatch.setattr("dicepress.web.builder.PAUSE_SECONDS", 0.2)

    def wait_for(words):
        said, deadline = "", time.monotonic() + PATIENCE / 1000
        while words not in (said := said + capsys.readouterr().err):
            assert time.monotonic() < deadline, said
            time.sleep(0.05)
        return said

    return wait_for


def state(address):
    return json.loads(get(address, "/_preview/state")[1])


def get(address, path, **headers):
    connection = http.client.HTTPConnection(urlsplit(address).netloc)
    connection.request("GET", path, headers=headers)
    with connection.getresponse() as response:
        answer = response.status, response.read()
    connection.close()
    return answer


def test_editing_in_a_browser(preview, browser):
    folder, address = preview
    page = browser.new_page()
    page.goto(f"{address}preview")
    status, problems = page.locator("#status"), page.locator("#problems")

    def sources():
        return page.eval_on_selector_all("#pages img", "images => images.map(image => image.src)")

    def save(text):
        # As editors do it: a new file, renamed over the old.
        (folder / ".draft").write_text(text)
        (folder / ".draft").replace(folder / "game.yaml")

    expect(status).to_have_text("Up to date", timeout=PATIENCE)
    page.wait_for_function("document.querySelector('#pages img').naturalWidth > 500")
    first = sources()

    save(GAME.replace("{{ rings }}", "{{ ring }}").replace("values", "<img src=x>: 1\nvalues"))
    expect(problems).to_contain_text("game.yaml:3:1", timeout=PATIENCE)
    expect(problems).to_contain_text("<img src=x>")
    expect(status).to_have_text("Showing the last good pages")
    assert sources() == first

    save(GAME.replace("rings: 3", "rings: 4"))
    expect(status).to_have_text("Up to date", timeout=PATIENCE)
    expect(problems).to_be_empty()
    assert len(first) > 1 and sum(old != new for old, new in zip(first, sources(), strict=True)) == 1

    page.select_option("#names", "project/referee-sheet")
    page.wait_for_function(
        "(image => image?.width > image?.height)(document.querySelector('#pages img'))", timeout=PATIENCE
    )
    expect(status).to_have_text("Up to date", timeout=PATIENCE)
    assert get(address, "/project/referee-sheet.pdf")[1].startswith(b"%PDF")


def test_old_odds_are_covered_until_the_new_are_known(preview, browser, monkeypatch):
    folder, address = preview
    game = GAME + "odds: {hits: {title: Hits, cells: {Hit: chance(d6 <= rings)}}}"
    (folder / "game.yaml").write_text(game)
    page = browser.new_page()
    page.goto(f"{address}preview")
    deadline = time.monotonic() + PATIENCE / 1000
    while not (pdf := folder / "build/project/rulebook.pdf").exists() or "50.0%" not in Printed(pdf):
        assert time.monotonic() < deadline
        time.sleep(0.1)
    expect(page.locator("#status")).to_have_text("Up to date", timeout=PATIENCE)
    monkeypatch.setattr("dicepress.web.builder._FETCHING_SECONDS", PATIENCE)
    (folder / "game.yaml").write_text(game.replace("rings: 3", "rings: 4"))
    expect(page.locator("mark")).to_have_count(1, timeout=PATIENCE)
    cover, sheet = page.evaluate(
        "['mark', '#pages div:has(mark) img'].map(it => document.querySelector(it).getBoundingClientRect().toJSON())"
    )
    printed = Printed(pdf).page_with("50.0%")
    scale = sheet["width"] / printed.width
    left, bottom, right, top = (side * scale for side in printed.box("50.0%"))
    x, y = sheet["x"] + (left + right) / 2, sheet["y"] + sheet["height"] - (top + bottom) / 2
    assert 0 < x - cover["x"] < cover["width"] and 0 < y - cover["y"] < cover["height"] < sheet["height"] / 4
    monkeypatch.setattr("dicepress.web.builder._FETCHING_SECONDS", 0)
    (folder / "game.yaml").write_text(game.replace("rings: 3", "rings: 5"))
    expect(page.locator("#status")).to_have_text("Up to date", timeout=PATIENCE)
    expect(page.locator("mark")).to_have_count(0)


def test_the_preview_keeps_a_builds_paper_and_drops_a_removed_game(make_project, cli, turns):
    folder = make_project({"dicepress.yaml": "format: 1", "a/game.yaml": GAME, "b/game.yaml": GAME})
    out = folder / "build"
    with serving(Request(folder, out), port=0) as address:
        turns("Built everything")
        assert get(address, "/b/rulebook.pdf") == (200, (out / "b/rulebook.pdf").read_bytes())
        assert cli("build", folder, "--out", out, "--paper", "letter").exit_code == 0
        assert cli("build", folder, "--out", out, "--only", "a/rulebook", "--paper", "a4").exit_code == 0
        make_project({"a/game.yaml": GAME.replace("rings: 3", "rings: 4")})
        turns("Built everything")
        sheet = Printed(out / "a/referee-sheet.pdf")
        assert (sheet[0].width, "Throw 4 rings" in sheet) == (792, True)
        (folder / "b/game.yaml").unlink()
        turns("Built everything")
        assert get(address, "/b/rulebook.pdf")[0] == 404
        assert [name for name, *_ in state(address)["titles"]] == ["compendium", "a/rulebook", "a/referee-sheet"]


def test_a_mistake_anywhere_is_shown_until_it_is_mended(make_project, turns):
    folder = make_project({"dicepress.yaml": "format: 1", "a/game.yaml": GAME, "b/game.yaml": "format: 1\ntitle: ["})
    with serving(Request(folder, folder / "build"), port=0) as address:
        for text, message in [
            (GAME.replace("{{ rings }}", "{{ ring }}"), "game.yaml:2:"),
            (GAME.replace("Throw ", "漢 "), "Nothing is called 'ring'"),
            (GAME, "no font has the character"),
        ]:
            turns(message)
            assert message in ": ".join(state(address)["problems"][0][:2])
            make_project({"b/game.yaml": text})
        turns("Built everything")
        now = state(address)
        assert (now["problems"], now["busy"]) == ([], False)
        assert get(address, f"/_preview/{now['pages'][0][0]}.bmp")[1].startswith(b"BM")


@pytest.mark.parametrize("out", ["build", "print/a4", "."])
def test_nothing_that_a_command_writes_sets_off_a_rebuild(mudball, session, out):
    folder = mudball()
    request, sources = Request(folder, folder / out), set(folder.rglob("*"))
    with session(request.out) as opened:
        build(opened, open_project(folder), request.out, ["mudball/handouts", "index"])
    written = {path for path in folder.rglob("*") if path.is_file()} - sources
    assert {"editions", ".dicepress-cache"} <= {path.parent.name for path in written}
    assert [path for path in {*written, folder / "editions"} if is_source(path, request)] == []
    assert all(is_source(path, request) for path in sources)


def test_only_the_builds_output_is_served(preview):
    _, address = preview
    assert address.startswith("http://127.0.0.1:")
    assert get(address, "/")[0] == 200
    for path in ("/game.yaml", "/private.txt", "/../game.yaml", "/%2e%2e/game.yaml", "/_preview/none.bmp"):
        assert get(address, path)[0] == 404
    assert get(address, "/", Host="elsewhere.invalid")[0] == 400


def test_a_port_in_use_is_named(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken, pytest.raises(UsageError, match="in use"):
        serving(Request(tmp_path, tmp_path), taken.getsockname()[1]).__enter__()


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such signals")
def test_the_command_serves_until_it_is_stopped_and_leaves_nothing_behind(make_project, tmp_path):
    (temporary := tmp_path / "temporary").mkdir()
    command = [sys.executable, "-m", "dicepress", "serve", "--no-browser", "--port", "0", "--paper", "letter"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    folder, environment = make_project({"game.yaml": GAME}), os.environ | {"TMPDIR": str(temporary)}
    with subprocess.Popen(command, cwd=folder, env=environment, **pipes) as server:
        try:
            address = server.stdout.readline().split()[1]
            assert server.stderr.readline() == "Built project/rulebook.\n"
            assert state(address)["pages"][0][1:3] == [5.5 * 96, 8.5 * 96]
        finally:
            server.terminate()
        # The workers share these pipes, so they close only when those have gone too.
        assert (server.communicate(timeout=60), server.returncode) == (("", ""), 0)
    assert list(temporary.iterdir()) == []
