import pytest
from playwright.sync_api import sync_playwright

from tests.support import program

QUIET = [
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=program("chromium"), args=QUIET)
        yield chromium
        chromium.close()


@pytest.fixture
def page(browser):
    """A phone. Any console error, or any request but for the page itself, fails the test."""
    context = browser.new_context(viewport={"width": 360, "height": 700}, has_touch=True)
    context.set_default_timeout(20_000)
    page, faults = context.new_page(), []
    page.own = ("file:", "data:", "blob:")
    page.on("pageerror", lambda error: faults.append(error))
    page.on("console", lambda message: message.type == "error" and faults.append(message.text))
    page.on("request", lambda request: request.url.startswith(page.own) or faults.append(request.url))
    yield page
    context.close()
    assert faults == []
