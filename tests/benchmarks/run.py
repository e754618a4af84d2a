"""Time and memory of whole processes: .venv/bin/python -m tests.benchmarks.run [PART...]

Prints the rows of docs/benchmarks.md, and exits 1 if a target is missed. The `spin` part needs spin and gcc.
"""

import compileall
import os
import random
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import product
from pathlib import Path

import httpx
from PIL import Image
from playwright.sync_api import sync_playwright

import lockwright
from lockwright.pipeline.checked import Options
from lockwright.pipeline.checking import check
from lockwright.pipeline.making.reporting import Preview
from lockwright.runtime.record import read_record
from lockwright.source.yaml.writing import as_yaml
from tests.benchmarks.wheels import unresolved
from tests.browser.fixtures import QUIET
from tests.generate import rooms, with_numbers
from tests.hostile import HOSTILE
from tests.hosting.classroom import Hosted
from tests.puzzles.making import DEALT_KINDS, nine, one_puzzle
from tests.studio.running import Running
from tests.support import DECKS, ROOT, plain_deck, write

TOOL = [sys.executable, "-m", "lockwright"]
# A child starts with its parent's peak memory on the books, so a small process in between does the measuring.
METER = """
import os, subprocess, sys, time
began = time.perf_counter()
child = subprocess.Popen(sys.argv[1:], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
_, status, usage = os.wait4(child.pid, 0)
print(time.perf_counter() - began, usage.ru_maxrss / 1024, os.waitstatus_to_exitcode(status))
"""
SENTENCE = "A small brass key, worn smooth by many hands, lies on the table."
missed = []


def measure(command, status=0, runs=5):
    """The median seconds and the peak megabytes."""
    meter = [sys.executable, "-S", "-c", METER, *map(str, command)]
    results = [list(map(float, subprocess.check_output(meter).split())) for _ in range(runs)]
    assert {result[2] for result in results} == {status}, (command, results)
    return statistics.median(result[0] for result in results), max(result[1] for result in results)


def row(what, measured, target="", met=True):
    missed.extend([what] * (not met))
    print(f"| {what} | {measured} | {target}{'' if met else ' **missed**'} |", flush=True)


def timed(what, arguments, seconds=None, megabytes=None, status=0):
    took, peak = measure([*TOOL, *arguments], status)
    target = ", ".join(f"{limit:g} {unit}" for limit, unit in ((seconds, "s"), (megabytes, "MB")) if limit)
    row(what, f"{took:.2f} s, {peak:.0f} MB", target, took <= (seconds or took) and peak <= (megabytes or peak))
    return took


def proof(folder):
    for name in ("manor-66", "wide-61"):
        timed(f"`check` {name}", ["check", DECKS / f"{name}.yaml"], 0.6, 150)
    timed("`check` campaign-673, with its dead end and repairs", ["check", DECKS / "campaign-673.yaml"], 3, status=1)
    timed("the same as JSON, with pacing", ["check", DECKS / "campaign-673.yaml", "--format", "json"], 3, status=1)


def symmetry(folder):
    unit, took = (measure([*TOOL, "check", DECKS / f"{name}.yaml"])[0] for name in ("manor-66", "ten-fuses"))
    row("`check` ten-fuses", f"{took:.2f} s: {took / unit:.1f} × manor-66", "10 ×", took <= 10 * unit)


def spin(folder):
    subprocess.run(["spin", "-a", shutil.copy(DECKS / "manor-66.pml", folder)], check=True, capture_output=True)
    subprocess.run(["gcc", "-O2", "-DSAFETY", "-o", "pan", "pan.c"], check=True, capture_output=True)
    (theirs, peak), (ours, _) = measure(["./pan"]), measure([*TOOL, "check", DECKS / "manor-66.yaml"])
    row(
        "SPIN's search alone on manor-66",
        f"{theirs:.2f} s, {peak:.0f} MB: {theirs / ours:.1f} × `check`",
        "20 ×",
        theirs >= 20 * ours,
    )


def numbering(folder):
    source = shutil.copy(DECKS / "unnumbered-66.yaml", folder)
    timed("`check` unnumbered-66, numbering in 1-99", ["check", source], 2)
    measure([*TOOL, "number", source], runs=1)
    timed("the same with its lock file", ["check", source], 0.6)
    timed("`check` 616 unnumbered cards in 1-9999", ["check", write(folder, as_yaml(rooms(11)))], 10)


def scale(folder):
    for dead_end in (False, True):
        before = None
        for count in (1, 11, 107):
            deck = rooms(count, dead_end=dead_end)
            source = write(folder, as_yaml(with_numbers(deck, lockwright.load(write(folder, deck)).numbers)))
            what = f"`check` {len(deck['cards']):,} typed cards, {'one dead end' if dead_end else 'sound'}"
            before = timed(what, ["check", source], before and round(15 * before, 1), 1000, int(dead_end))


def edits(folder):
    """What the studio asks after every edit, as multiples of a small deck's time in the same run."""
    unit, _ = measure([*TOOL, "check", DECKS / "manor-66.yaml", "--format", "json"])
    deck = rooms(100, dead_end=True)
    long = write(folder, as_yaml(with_numbers(deck, lockwright.load(write(folder, deck)).numbers)))
    for what, source, status, most in (
        ("twenty-dead-ends-143, with its repairs", DECKS / "twenty-dead-ends-143.yaml", 1, 10),
        ("sixteen-pairs, numbered in 1-99", DECKS / "sixteen-pairs.yaml", 0, 6),
        ("5,601 cards with one dead end, with pacing", long, 1, 20),
    ):
        took, _ = measure([*TOOL, "check", source, "--format", "json"], status)
        row(f"`check` as JSON: {what}", f"{took:.2f} s: {took / unit:.1f} × manor-66", f"{most} ×", took <= most * unit)


def illustrated(folder, count, side):
    cards = {}
    for n in range(count):
        noise = Image.frombytes("RGB", (100, 100), random.Random(n).randbytes(30_000))
        noise.resize((side, side), Image.Resampling.BICUBIC).save(f"a{n}.jpg", quality=85)
        last = {"wins": True} if n == count - 1 else {"hides": [f"c{n + 1}"]}
        cards[f"c{n}"] = {"number": n + 1, "title": f"Card {n}", "text": SENTENCE, "art": f"a{n}.jpg", **last}
    return write(folder, as_yaml({"title": "Peer", "start": "c0", "cards": cards}))


def peer(folder):
    """Beside protograf, from PyPI, in an environment of its own."""
    source, python = illustrated(folder, 60, 800), os.environ.get("PROTOGRAF_PYTHON")
    if not python:
        python = folder / "peer/bin/python"
        subprocess.run([sys.executable, "-m", "venv", "peer"], check=True)
        subprocess.run([python, "-m", "pip", "install", "-q", "protograf"], check=True, capture_output=True)

    def printed(before):
        times = []
        for run in range(5):
            before(run)
            times.append(measure([*TOOL, "print", source, "-o", "out.pdf"], runs=1)[0])
        return statistics.median(times)

    theirs, _ = measure([python, ROOT / "tests/benchmarks/protograf_cards.txt"])
    cold = printed(lambda run: shutil.rmtree(folder / "lockwright", ignore_errors=True))
    again = printed(lambda run: source.write_text(source.read_text().replace("brass", f"steel {run}", 1)))
    for what, took, least in (("`print` 60 illustrated cards, empty caches", cold, 4), ("after one edit", again, 6)):
        row(what, f"{took:.2f} s: {theirs / took:.1f} × protograf's speed", f"{least} ×", theirs >= least * took)
    took, _ = measure([*TOOL, "export", source, "--to", "png", "-o", "png"])
    row(
        "`export --to png`, the same cards",
        f"{took:.2f} s: {took / theirs:.1f} × protograf's time",
        "1 ×",
        took <= theirs,
    )


def printing(folder):
    chance = random.Random(1)
    took, peak = measure([*TOOL, "build", illustrated(folder, 600, 1200)], runs=1)
    row("`build` 600 cards with 1200-pixel JPEGs (one run)", f"{took:.0f} s, {peak:.0f} MB", "500 MB", peak < 500)
    Image.frombytes("RGB", (1100, 1100), chance.randbytes(3 * 1100**2)).save("big.jpg", quality=90)
    measure([*TOOL, "print", write(folder, plain_deck(60, art="big.jpg")), "-o", "out.pdf"], runs=1)
    size = Path("out.pdf").stat().st_size / 1e6
    row("PDF of 60 cards with one 1 MB image", f"{size:.2f} MB", "3 MB", size < 3)


def packs(folder):
    lighthouse = shutil.copytree(ROOT / "packs/lighthouse", folder / "lighthouse")
    checking = timed("`check` lighthouse", ["check", lighthouse], 0.6)
    edited = shutil.copytree(lighthouse, folder / "edited")
    for file, old, new in (("scenario.yaml", "answer: 385", "answer: 386"), ("acts/kitchen.yaml", "Bitterly", "Very")):
        (edited / file).write_text((edited / file).read_text("utf-8").replace(old, new), "utf-8")
    assert b"3 cards" in subprocess.check_output([*TOOL, "diff", lighthouse, edited])
    took, _ = measure([*TOOL, "diff", lighthouse, edited])
    row(
        "`diff` lighthouse, three cards changed",
        f"{took:.2f} s: {took / checking:.1f} × its check",
        "3 ×",
        took <= 3 * checking,
    )
    timed("`build` lighthouse", ["build", lighthouse], 5, 400)
    timed("`check` attic, 2,000 simulated games", ["check", ROOT / "packs/attic"], 2)
    for _ in range(2):
        began = time.perf_counter()
        pages = Preview().pages(check(lighthouse / "scenario.yaml", Options(scripts=True)))
        findings, faces, _ = (time.perf_counter() - began for _ in pages)
    row("`serve` lighthouse: new findings (and faces)", f"{findings:.2f} s ({faces:.2f} s)", "0.8 s", findings < 0.8)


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


def studio(folder):
    """In Chromium, on the same cores as the server."""
    lighthouse = shutil.copytree(ROOT / "packs/lighthouse", folder / "lighthouse")
    deck = rooms(11)
    long = write(
        folder, as_yaml(with_numbers(deck, lockwright.load(write(folder, deck)).numbers)), "long/scenario.yaml"
    )
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=QUIET)
        for name, game, most in (("lighthouse", lighthouse, 0.15), ("616 cards", long, 2)):
            with Running(game) as running:
                page, times = browser.new_page(viewport={"width": 1366, "height": 768}), []
                page.goto(running.link)
                page.get_by_role("button", name="Cards", exact=True).click()
                page.locator(".tile").nth(2).click()
                page.wait_for_selector("#verdict.sound", timeout=120_000)
                for _ in range(7):
                    page.wait_for_timeout(1500)
                    times.append(page.evaluate(AN_EDIT))
                page.close()
            faces, verdicts, freezes = zip(*times, strict=True)
            face, verdict = statistics.median(faces), statistics.median(verdicts)
            measured = f"face {face:.2f} s, verdict {verdict:.2f} s; longest freeze {max(freezes):.2f} s"
            row(f"`studio`, {name}: after a key", measured, f"{most} s", max(face, verdict) <= most)


def lesson(folder):
    """Each team reports every 15 simulated seconds, and some reports come twice. Half way, the host is killed."""
    played, lost = [[] for _ in range(40)], 0

    def play(team, tick):
        chance, token = random.Random(team * 1000 + tick), f"{team:032}"
        if chance.random() < 0.3:
            played[team].append({"kind": "code", "answer": f"{tick:04}", "at": 15 * tick, "result": "wrong"})
        try:
            for _ in range(1 + (chance.random() < 0.1)):
                host.report(token, played[team], elapsed=15 * tick)
        except httpx.TransportError:
            return 1
        return 0

    with Hosted(ROOT / "packs/lighthouse") as host, ThreadPoolExecutor(8) as phones:
        for team in range(40):
            host.join(f"{team:032}", f"Team {team}")
        for tick in range(1, 241):
            began, sent = time.perf_counter(), [phones.submit(play, team, tick) for team in range(40)]
            if tick == 120:
                sent[10].result()
                host.kill()
            if tick == 128:
                host.start()
            lost += sum(report.result() for report in sent)
            time.sleep(max(0, began + 0.25 - time.perf_counter()))  # within a team's limit of rate
    logs = [read_record(file) for file in sorted(folder.rglob("team-*.json"))]
    same = [[move.answer for move in log.moves] for log in logs] == [[m["answer"] for m in moves] for moves in played]
    kept = f"{sum(len(log.moves) for log in logs):,} of {sum(map(len, played)):,} moves logged"
    row("`host`: 40 teams for a simulated hour, killed once", f"{kept}, after {lost} failed reports", "all, once", same)


def copies(folder):
    lighthouse = shutil.copytree(ROOT / "packs/lighthouse", folder / "lighthouse")
    (_, one), (took, many) = (
        measure([*TOOL, "print", lighthouse, "-o", "a.pdf", "--copies", n], runs=1) for n in (1, 60)
    )
    row(
        "`print --copies 60` lighthouse",
        f"{took:.1f} s, {many:.0f} MB; one deck {one:.0f} MB",
        "2 × one deck's",
        many < 2 * one,
    )


def puzzles(folder):
    slowest = {}
    for kind, seed in product(DEALT_KINDS, range(25)):
        source, began = write(folder, one_puzzle(kind, seed)), time.perf_counter()
        assert check(source, Options()).ok
        slowest[kind] = max(slowest.get(kind, 0), (time.perf_counter() - began) * bool(seed))  # the first imports
    kind = max(slowest, key=slowest.get)
    row(
        "Dealing and proving one puzzle: the slowest of 216",
        f"{slowest[kind]:.2f} s ({kind})",
        "0.5 s",
        slowest[kind] < 0.5,
    )
    deck = nine(kinds=(*DEALT_KINDS, "tries", "logic", "maze"))
    measure([*TOOL, "number", source := write(folder, as_yaml(deck), "twelve/scenario.yaml")], runs=1)
    for placed in check(source, Options()).analysis.placed:
        [solution] = deck["cards"][placed.on]["solutions"]
        solution |= {"needs": solution.pop("puzzle")["pieces"], "answer": placed.answer}
    measure([*TOOL, "number", plain := write(folder, as_yaml(deck), "plain/scenario.yaml")], runs=1)
    took, unit = (measure([*TOOL, "check", each])[0] for each in (source, plain))
    row("`check` twelve dealt puzzles", f"{took:.2f} s: {took / unit:.1f} × the game without", "2 ×", took <= 2 * unit)


def compose(folder):
    asked = (f"{n}. What is {n} times {n + 3}?\na) {n * (n + 3)} *\nb) {n}\nc) {n + 200}\n" for n in range(1, 21))
    Path("list.txt").write_text("\n".join(asked))
    unit, _ = measure([*TOOL, "check", DECKS / "manor-66.yaml"])
    took = statistics.median(measure([*TOOL, "compose", "list.txt", "-o", n], runs=1)[0] for n in range(5))
    row("`compose` twenty questions", f"{took:.2f} s: {took / unit:.1f} × manor-66", "10 ×", took <= 10 * unit)


def fuses(folder):
    command = [sys.executable, "-m", "pytest", "-q", "-n2", "tests/escape/test_properties.py", "-k", "with_fuses"]
    agrees = subprocess.run(command, cwd=ROOT, env=os.environ | {"LOCKWRIGHT_DECKS": "4000"}, capture_output=True)
    found = "a difference" if agrees.returncode else "no difference"
    row("2,000 random decks with fuses, against the timed exhaustive search", found, "none", not agrees.returncode)


def wheels(folder):
    lacking = unresolved()
    row(
        "Wheels for Python 3.11 to 3.15, on Windows, both Macs and Linux",
        f"{len(lacking)} of 20 lack one",
        "0",
        not lacking,
    )


def refusals(folder):
    for name, make in HOSTILE.items():
        timed(f"refusing: {name}", make(folder), 2, 1000, status=1)


if __name__ == "__main__":
    compileall.compile_dir(ROOT / "authoring", quiet=1)  # as in an installed tool
    every = (
        proof,
        spin,
        symmetry,
        numbering,
        scale,
        edits,
        peer,
        printing,
        packs,
        studio,
        lesson,
        copies,
        puzzles,
        compose,
        fuses,
        wheels,
        refusals,
    )
    parts = {part.__name__: part for part in every}
    print("| What | Measured | Target |\n|---|---|---|")
    for name in sys.argv[1:] or parts:
        with tempfile.TemporaryDirectory() as scratch:
            os.chdir(scratch)
            os.environ["XDG_CACHE_HOME"] = os.environ["XDG_STATE_HOME"] = scratch
            parts[name](Path(scratch))
            os.chdir(ROOT)
    sys.exit(bool(missed))
