"""Using the app as a player does."""

import json
import os
import re
from pathlib import Path

from playwright.sync_api import expect

from lockwright.memory import digest_of
from lockwright.publishing.pages import import_map
from tests.support import PATIENCE, ROOT, program, run

expect.set_options(timeout=PATIENCE)
SIZES = [{"width": w, "height": h} for w, h in ((320, 568), (390, 800), (720, 340), (1366, 650))]


# The guard against second taps reads the document's timeline. This lets a test skip ahead on it, instead of waiting.
TIMELINE = """{
    const { get } = Object.getOwnPropertyDescriptor(AnimationTimeline.prototype, "currentTime");
    const now = function () { return (window.still ? 0 : get.call(this)) + (window.hurried ?? 0); };
    Object.defineProperty(AnimationTimeline.prototype, "currentTime", { get: now });
}"""


def chip(number):
    return re.compile(rf"^{re.escape(number)}\b.*, (red|blue)$")


def card(number):
    return re.compile(rf"^{number} .*, (\w+ object|machine|code|place|grey card)$")


UNFINISHED = {"unsolvable", "unreachable-card"}
_APPS = {}


def bundled(*sources):
    """Returns the address of the games' app. The same files are bundled once in each process."""
    files = [file for source in map(Path, sources) for file in _files_beside(source)]
    key = digest_of([Path(source).name for source in sources], [(file.name, file.read_bytes()) for file in files])
    if key not in _APPS:
        # Many a deck that shows one thing in the app is no whole game. It may have no other fault.
        result = run("bundle", *sources, "-o", "app.html", "--force")
        assert result.exit_code == 0, result.output
        assert set(re.findall(r"^error\[([a-z-]+)\]", result.output, re.MULTILINE)) <= UNFINISHED, result.output
        _APPS[key] = Path("app.html").read_bytes()
    Path("app.html").write_bytes(_APPS[key])
    return Path("app.html").resolve().as_uri()


def _files_beside(source):
    """Returns all the files that a source may use."""
    if source.suffix == ".pack":
        return [source]
    folder = source if source.is_dir() else source.parent
    return sorted(file for file in folder.rglob("*") if file.is_file() and file.name != "app.html")


class Phone:
    def __init__(self, page, *sources, query="", address=None):
        """With sources, time stands still. At an address it runs."""
        self.page = page
        page.add_init_script(TIMELINE)
        if address:
            page.goto(address)
            expect(page.locator("main[class]")).to_be_visible()
            return
        page.clock.install(time=0)
        page.goto(bundled(*sources) + query)
        expect(page.locator(".shelf")).to_be_visible()
        page.clock.pause_at(3600)

    @property
    def top(self):
        return self.page.locator("main, dialog[open]").last

    def tap(self, *names):
        for name in names:
            self.press(self.button(name))

    def button(self, name):
        return self.top.get_by_role("button", name=name, exact=isinstance(name, str)).first

    def press(self, control):
        """With care: long enough after the last tap not to be taken for its echo."""
        self.page.evaluate("() => { window.hurried = (window.hurried ?? 0) + 1000; }")
        control.tap()

    def confirm(self, choice):
        self.press(self.top.get_by_role("checkbox"))
        self.tap(choice)

    def double_tap(self, control):
        """Both taps fall on one spot and at one moment, however slow this machine is."""
        self.page.evaluate("() => { window.still = true; window.hurried = (window.hurried ?? 0) + 1e6; }")
        box = control.bounding_box()
        for _ in range(2):
            self.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)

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


def inspect(page, name, has_clock=True):
    """Fits the screen, with no serious accessibility fault. LOCKWRIGHT_SHOTS=DIR keeps a screenshot."""
    axe = ROOT / "node_modules/axe-core/axe.min.js"
    if not axe.exists():
        program("axe-core (run `npm ci`)")
    if folder := os.environ.get("LOCKWRIGHT_SHOTS"):
        page.screenshot(path=f"{folder}/{name}.png")
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    # axe waits on timers, and the test's clock stands still.
    page.evaluate("() => { window.stopped = setTimeout; }")
    if has_clock:
        page.evaluate("() => { window.setTimeout = (f) => { Promise.resolve().then(f); }; }")
    if not page.evaluate("'axe' in window"):
        page.evaluate(axe.read_text("utf-8"))
    found = page.evaluate(
        "axe.run({preload: false, resultTypes: ['violations']})"
        ".then((result) => { window.setTimeout = stopped; return result.violations; })"
    )
    assert [(v["id"], v["nodes"][0]["html"]) for v in found if v["impact"] in ("serious", "critical")] == []


def in_javascript(page, modules, body, data):
    """Run `body`, which sees `data` and all that these modules export."""
    paths = [name if name.startswith(("board/", "studio/")) else f"app/{name}" for name in modules.split()]
    page.set_content(f'<script type="importmap">{import_map("app", "board", "studio", "report")}</script>')
    script = """async ([modules, body, text]) => {
        const exports = Object.assign({}, ...(await Promise.all(modules.map((name) => import(`#${name}.js`)))));
        const run = new Function("data", ...Object.keys(exports), body);
        return JSON.stringify(run(JSON.parse(text), ...Object.values(exports)));
    }"""
    return json.loads(page.evaluate(script, [paths, body, json.dumps(data)]))
