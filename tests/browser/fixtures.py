import pytest
from playwright.sync_api import sync_playwright

from tests.support import PATIENCE, program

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
def device(browser):
    """Opens a phone, or with a size a laptop. Any script error, or any request to another machine, fails the test."""
    contexts, faults = [], []

    def watch(page):
        own = ("file:", "data:", "blob:", "http://127.0.0.1:")
        page.on("pageerror", lambda error: faults.append(error))
        page.on(
            "console",
            lambda line: line.type == "error" and "Failed to load" not in line.text and faults.append(line.text),
        )
        page.on("request", lambda request: request.url.startswith(own) or faults.append(request.url))

    def opened(width=360, height=700, **options):
        contexts.append(browser.new_context(viewport={"width": width, "height": height}, has_touch=True, **options))
        contexts[-1].set_default_timeout(PATIENCE)
        contexts[-1].on("page", watch)
        return contexts[-1].new_page()

    yield opened
    for context in contexts:
        context.close()
    assert faults == [], faults


@pytest.fixture
def page(device):
    return device()
