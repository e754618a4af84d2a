"""Benchmarks against the last release, SPIN and protograf. Each makes sure that both sides have done the work."""

import compileall
import itertools
import json
import os
import random
import shutil
import subprocess
import sys
import time
from contextlib import ExitStack
from functools import partial
from pathlib import Path

import pypdfium2
from PIL import Image
from playwright.sync_api import sync_playwright

import lockwright
from lockwright.memory import forget_everything
from lockwright.source.yaml.writing import as_yaml
from tests.benchmarks.measuring import TOOL, by_turns, measure, once, row
from tests.browser.fixtures import QUIET
from tests.generate import rooms, with_numbers
from tests.mixing import fused, mixed
from tests.studio.running import Running
from tests.support import DECKS, ROOT, plain_deck, write

RELEASE = "7ece6d5"
SENTENCE = "A small brass key, worn smooth by many hands, lies on the table."


def released(folder):
    """Unpacks the last release, and returns the command that runs it."""
    code = folder / "released"
    code.mkdir()
    archive = subprocess.check_output(["git", "archive", RELEASE, "authoring", "templates", "packs"], cwd=ROOT)
    subprocess.run(["tar", "-x", "-C", code], input=archive, check=True)
    compileall.compile_dir(code / "authoring", quiet=1)
    return ["env", f"PYTHONPATH={code / 'authoring'}", *TOOL]


def long_deck(folder, count, dead_end=False):
    deck = rooms(count, dead_end=dead_end)
    return write(folder, as_yaml(with_numbers(deck, lockwright.load(write(folder, deck)).numbers)))


def faster_row(what, took, before, least):
    measured = f"{took:.2f} s, {before / took:.1f} × as fast as the last release's {before:.2f} s"
    row(what, measured, f"{least:g} ×", before >= least * took)


def findings_of(command):
    report = json.loads(subprocess.run(command, capture_output=True).stdout)
    return sorted(finding["rule"] for finding in report["scenarios"][0]["findings"])


def checks(folder):
    old = released(folder)
    for what, source, status, least in (
        ("timed-fuses-15", DECKS / "timed-fuses-15.yaml", 1, 15),
        ("twenty-dead-ends-143", DECKS / "twenty-dead-ends-143.yaml", 1, 1.5),
        ("5,601 cards with a dead end", long_deck(folder, 100, dead_end=True), 1, 1.5),
        ("sixteen-pairs", DECKS / "sixteen-pairs.yaml", 0, 1),
    ):
        ours, theirs = ([*tool, "check", source, "--format", "json"] for tool in (TOOL, old))
        assert findings_of(ours) == findings_of(theirs)
        (took, _), (before, _) = by_turns(once(ours, status), once(theirs, status), runs=3 if least == 15 else 9)
        faster_row(f"`check` as JSON: {what}", took, before, least)


def random_fuses(folder):
    """Each deck is timed inside this process, and the three slowest again as whole processes."""
    decks = (make(seed) for seed in itertools.count() for make in (mixed, fused))
    with_fuses = (deck for deck in decks if any("after" in each for each in deck.get("events", {}).values()))
    times = {}
    for n, deck in enumerate(itertools.islice((deck for deck in with_fuses if len(deck["cards"]) <= 20), 500)):
        source, began = write(folder, deck, f"{n}/scenario.yaml"), time.perf_counter()
        forget_everything()
        is_ok = lockwright.check(source).ok
        times[source, int(not is_ok)] = time.perf_counter() - began
    took = max(measure([*TOOL, "check", source], status)[0] for source, status in sorted(times, key=times.get)[-3:])
    unit, _ = measure([*TOOL, "check", DECKS / "manor-66.yaml"])
    what = "`check`: the slowest of 500 random decks with fuses"
    row(what, f"{took:.2f} s, {took / unit:.1f} × manor-66", "10 ×", took <= 10 * unit)


def spin(folder):
    subprocess.run(["spin", "-a", shutil.copy(DECKS / "manor-66.pml", folder)], check=True, capture_output=True)
    subprocess.run(["gcc", "-O2", "-DSAFETY", "-o", "pan", "pan.c"], check=True, capture_output=True)
    search = subprocess.check_output(["./pan"])
    assert b"errors: 0" in search and b"not completed" not in search and b"too small" not in search
    (theirs, _), (ours, _) = by_turns(once(["./pan"]), once([*TOOL, "check", DECKS / "manor-66.yaml"]))
    measured = f"{ours:.2f} s, {theirs / ours:.1f} × as fast as SPIN's search, {theirs:.2f} s"
    row("`check` manor-66", measured, "10 ×", theirs >= 10 * ours)


def photo_deck(folder, count, side):
    cards = {}
    for n in range(count):
        noise = Image.frombytes("RGB", (100, 100), random.Random(n).randbytes(30_000))
        noise.resize((side, side), Image.Resampling.BICUBIC).save(folder / f"a{n}.jpg", quality=85)
        last = {"wins": True} if n == count - 1 else {"hides": [f"c{n + 1}"]}
        cards[f"c{n}"] = {"number": n + 1, "title": f"Card {n}", "text": SENTENCE, "art": f"a{n}.jpg", **last}
    return write(folder, as_yaml({"title": "Peer", "start": "c0", "cards": cards}))


def photos_in(pdf):
    with pypdfium2.PdfDocument(pdf) as document:
        images = (each for page in document for each in page.get_objects() if isinstance(each, pypdfium2.PdfImage))
        return sum(image.get_px_size()[0] > 500 for image in images)


def empty_the_cache():
    shutil.rmtree(Path(os.environ["XDG_CACHE_HOME"], "lockwright"), ignore_errors=True)


def edit_a_card(source):
    source.write_text(source.read_text().replace("brass", "steel", 1))


def protograf(folder):
    """protograf comes from PyPI, in an environment of its own."""
    python = os.environ.get("PROTOGRAF_PYTHON")
    if not python:
        python = folder / "peer/bin/python"
        subprocess.run([sys.executable, "-m", "venv", "peer"], check=True)
        subprocess.run([python, "-m", "pip", "install", "-q", "protograf"], check=True, capture_output=True)
    for count, least in ((60, 3), (600, 4)):
        source = photo_deck(folder, count, 800)
        printing = [*TOOL, "print", source, "-o", "out.pdf"]
        peer = once([python, ROOT / "tests/benchmarks/protograf_cards.txt"])
        edit = once(printing, before=partial(edit_a_card, source))
        (theirs, their_peak), (took, peak), (again, _) = by_turns(peer, once(printing, before=empty_the_cache), edit)
        assert photos_in("pg.pdf") == photos_in("out.pdf") == count
        measured = f"{took:.2f} s, {theirs / took:.1f} × as fast as protograf's {theirs:.2f} s"
        row(f"`print` {count} photo cards, nothing cached", measured, f"{least} ×", theirs >= least * took)
    row("Its memory", f"{peak:.0f} MB; protograf {their_peak:.0f} MB", "no more", peak <= their_peak)
    measured = f"{again:.2f} s, {theirs / again:.1f} × as fast as protograf"
    row("The same after one edit", measured, "8 ×", theirs >= 8 * again)


def export(folder):
    sides = []
    for name, tool in (("new", TOOL), ("old", released(folder))):
        (folder / name).mkdir()
        command = [*tool, "export", photo_deck(folder / name, 60, 800), "--to", "png", "-o", folder / name / "png"]
        sides.append(once(command, before=empty_the_cache))
    (took, _), (before, _) = by_turns(*sides)
    assert [len(list((folder / name / "png").glob("*.png"))) for name in ("new", "old")] == [120, 120]
    faster_row("`export --to png` of 60 photo cards, nothing cached", took, before, 1.3)


def large_build(folder):
    took, peak = measure([*TOOL, "build", photo_deck(folder, 600, 1200)], runs=1)
    assert photos_in(next(folder.glob("build/*/cards.pdf"))) == 600
    row("`build` 600 photos of 1,200 pixels (one run)", f"{peak:.0f} MB, {took:.0f} s", "400 MB", peak <= 400)
    Image.frombytes("RGB", (1100, 1100), random.Random(1).randbytes(3 * 1100**2)).save("big.jpg", quality=90)
    measure([*TOOL, "print", write(folder, plain_deck(60, art="big.jpg"), "same.yaml"), "-o", "out.pdf"], runs=1)
    size = Path("out.pdf").stat().st_size / 1e6
    row("PDF of 60 cards with one 1 MB image", f"{size:.2f} MB", "3 MB", size < 3)


# From a key in the chosen card's text: the seconds until its new face, until the verdict, and the longest freeze.
AN_EDIT = """async () => {
    const field = document.querySelector(".inspector textarea"), image = document.querySelector(".easel img");
    const began = performance.now(), since = () => (performance.now() - began) / 1000;
    let frozen = 0;
    new PerformanceObserver((tasks) => tasks.getEntries().forEach((task) => (frozen = Math.max(frozen, task.duration))))
        .observe({ type: "longtask" });
    const face = new Promise((done) => image.addEventListener("load", () => done(since()), { once: true }));
    field.value += " x";
    field.dispatchEvent(new Event("input"));
    while (document.getElementById("verdict").className === "checking") await new Promise((go) => setTimeout(go, 5));
    const verdict = since();
    return [await face, verdict, frozen / 1000];
}"""


def key_presser(browser, running):
    """Opens a card, and returns a function that measures the seconds from a key to both its face and the verdict."""
    page = browser.new_page(viewport={"width": 1366, "height": 768})
    page.goto(running.link)
    page.get_by_role("button", name="Cards", exact=True).click()
    page.locator(".tile").nth(2).click()
    page.wait_for_selector("#verdict.sound", timeout=120_000)

    def press():
        page.wait_for_timeout(1000)
        took = max(page.evaluate(AN_EDIT)[:2])
        page.wait_for_selector("#verdict.sound")
        return took, 0

    return press


def studio(folder):
    """In Chromium, on the same cores as the server."""
    (folder / "long").mkdir()
    games = {
        folder / "released/packs/lighthouse": released(folder),
        shutil.copytree(ROOT / "packs/lighthouse", folder / "lighthouse"): TOOL,
        long_deck(folder / "long", 11): TOOL,
    }
    with sync_playwright() as playwright, ExitStack() as studios:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=QUIET)
        running = [studios.enter_context(Running(game, tool=tool)) for game, tool in games.items()]
        (before, _), (took, _), (long, _) = by_turns(*(key_presser(browser, each) for each in running), runs=15)
    faster_row("A key in the studio, to the new face and the verdict: the lighthouse", took, before, 3)
    row("The same with 616 cards", f"{long:.2f} s, {long / took:.1f} × as long", "2 ×", long <= 2 * took)


PARTS = (studio, checks, random_fuses, spin, protograf, export, large_build)
