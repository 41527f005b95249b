import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

WIDTHS = {"desk": {"width": 1280, "height": 800}, "phone": {"width": 360, "height": 740}}
PATIENCE = 60_000
_OFFLINE = ["--disable-background-networking", "--disable-component-update", "--disable-gpu", "--disable-quic"]


@pytest.fixture(scope="module")
def browser():
    """One Chromium for a module. Playwright runs an event loop in this thread, so it must not outlive these tests."""
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if not chromium:
        pytest.fail("These tests need Chromium on the PATH. On Debian: apt-get install chromium", pytrace=False)
    expect.set_options(timeout=PATIENCE)
    with sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=chromium, args=_OFFLINE)


@pytest.fixture
def window(browser):
    """Opens an address at `desk` or `phone` width, with any options for Playwright. A script error fails the test."""
    contexts, errors = [], []

    def open_at(address, width="desk", **options):
        contexts.append(context := browser.new_context(viewport=WIDTHS[width], **options))
        context.set_default_timeout(PATIENCE)
        page = context.new_page()
        page.on("pageerror", lambda error: errors.append(error))
        page.goto(address)
        return page

    yield open_at
    for context in contexts:
        context.close()
    assert errors == []
