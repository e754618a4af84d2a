"""Using the app as a player does."""

import json
import os
from pathlib import Path

from playwright.sync_api import expect

from lockwright.publishing.pages import import_map
from tests.support import ROOT, program, run

expect.set_options(timeout=20_000)


class Phone:
    def __init__(self, page, *sources, query=""):
        result = run("bundle", *sources, "-o", "app.html")
        assert result.exit_code == 0, result.output
        self.page = page
        page.clock.install(time=0)
        page.goto(Path("app.html").resolve().as_uri() + query)
        expect(page.locator(".shelf")).to_be_visible()
        page.clock.pause_at(3600)

    @property
    def top(self):
        dialogs = self.page.locator("dialog[open]")
        return dialogs.last if dialogs.count() else self.page.locator("main")

    def tap(self, *names):
        for name in names:
            self.top.get_by_role("button", name=name, exact=isinstance(name, str)).first.tap()

    def type(self, digits):
        self.tap(*digits, "OK")

    def sees(self, text):
        expect(self.top).to_contain_text(text)

    def told(self, text):
        self.sees(text)
        self.tap("OK")

    def sleep(self, seconds):
        """No timer fires meanwhile, as when a phone is asleep."""
        self.page.clock.fast_forward(seconds * 1000)

    def look(self, name):
        inspect(self.page, name)


def inspect(page, name):
    """Fits the screen, with no serious accessibility fault. LOCKWRIGHT_SHOTS=DIR keeps a screenshot."""
    axe = ROOT / "node_modules/axe-core/axe.min.js"
    if not axe.exists():
        program("axe-core (run `npm ci`)")
    if folder := os.environ.get("LOCKWRIGHT_SHOTS"):
        page.screenshot(path=f"{folder}/{name}.png")
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    # axe waits on timers, and the test's clock stands still.
    page.evaluate("() => { window.stopped = setTimeout; window.setTimeout = (f) => { Promise.resolve().then(f); }; }")
    page.evaluate(axe.read_text("utf-8"))
    found = page.evaluate(
        "axe.run({preload: false}).then((result) => { window.setTimeout = stopped; return result.violations; })"
    )
    assert [(v["id"], v["nodes"][0]["html"]) for v in found if v["impact"] in ("serious", "critical")] == []


def in_javascript(page, modules, body, data):
    """Run `body`, which sees `data` and all that these modules export."""
    page.set_content(f'<script type="importmap">{import_map("app")}</script>')
    script = """async ([modules, body, text]) => {
        const exports = Object.assign({}, ...(await Promise.all(modules.map((name) => import(`#app/${name}.js`)))));
        const run = new Function("data", ...Object.keys(exports), body);
        return JSON.stringify(run(JSON.parse(text), ...Object.values(exports)));
    }"""
    return json.loads(page.evaluate(script, [modules.split(), body, json.dumps(data)]))
