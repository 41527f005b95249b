import http.client
import socket
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from dicepress.problems import UsageError
from dicepress.web.builder import Request
from dicepress.web.server import serving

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
    page.goto(address)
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
