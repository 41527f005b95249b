"""The starter, built whole, and its front page and reading edition in a browser."""

import pytest
from PIL import Image

from dicepress.exchange.scaffold import new_project


@pytest.fixture(scope="module")
def site(built, tmp_path_factory):
    folder = tmp_path_factory.mktemp("club")
    new_project(folder)
    Image.new("RGB", (600, 300), "olive").save(folder / "turnip-toss/sack.png")
    (folder / "turnip-toss/more.yaml").write_text(
        "rules:\n  sack:\n    title: <script>alert(1)</script>\n"
        "    text: |\n      <div>Big</div>\n\n      ![A sack](sack.png)\n"
    )
    return built(folder)["index.html"].parent


def test_the_front_page_shows_and_links_every_pdf(site, browser):
    page = browser.new_page()
    page.goto((site / "index.html").as_uri())
    links = page.eval_on_selector_all("a:has(img)", "links => links.map(link => link.href)")
    assert sorted(links) == sorted(path.as_uri() for path in site.rglob("*.pdf")) and len(links) > 7
    assert page.evaluate("[...document.images].every(image => image.naturalWidth > 100)")


def test_the_reading_edition_is_one_file_that_fits_a_phone(site, browser, tmp_path):
    html = (site / "turnip-toss/index.html").read_text("utf-8")
    assert site.parent.name not in html
    (tmp_path / "alone.html").write_text(html, "utf-8")
    page = browser.new_context(viewport={"width": 360, "height": 700}, offline=True).new_page()
    fetched = []
    page.on("request", lambda request: fetched.append(request.url))
    page.goto((tmp_path / "alone.html").as_uri())
    assert [url for url in fetched if not url.startswith("data:")] == [page.url]
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    assert page.evaluate("document.images[0].naturalWidth") == 600
    assert page.evaluate("[...document.links].filter(link => !document.getElementById(link.hash.slice(1))).length") == 0
    text = page.inner_text("main")
    assert "<section" not in text
    for words in (
        "1 in 36",
        "the goat",
        "rattles the rim",
        "Sweeping up",
        "<script>alert(1)</script>",
        "<div>Big</div>",
    ):
        assert words in text
