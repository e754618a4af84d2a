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

import lockwright
from lockwright.pipeline.checked import Options
from lockwright.pipeline.checking import check
from lockwright.pipeline.making.reporting import Preview
from lockwright.runtime.record import read_record
from lockwright.source.yaml.writing import as_yaml
from tests.benchmarks import side_by_side
from tests.benchmarks.measuring import TOOL, measure, missed, row, timed
from tests.benchmarks.wheels import unresolved
from tests.generate import rooms, with_numbers
from tests.hostile import HOSTILE
from tests.hosting.classroom import Hosted
from tests.own.making import grid_deck, weights_deck
from tests.puzzles.making import DEALT_KINDS, nine, one_puzzle
from tests.support import DECKS, ROOT, own_copy, write


def proof(folder):
    for name in ("manor-66", "wide-61"):
        timed(f"`check` {name}", ["check", DECKS / f"{name}.yaml"], 0.6, 150)
    timed("`check` campaign-673, with its dead end and repairs", ["check", DECKS / "campaign-673.yaml"], 3, status=1)
    timed("the same as JSON, with pacing", ["check", DECKS / "campaign-673.yaml", "--format", "json"], 3, status=1)


def symmetry(folder):
    unit, took = (measure([*TOOL, "check", DECKS / f"{name}.yaml"])[0] for name in ("manor-66", "ten-fuses"))
    row("`check` ten-fuses", f"{took:.2f} s: {took / unit:.1f} × manor-66", "10 ×", took <= 10 * unit)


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

    with Hosted(own_copy(ROOT / "packs/lighthouse")) as host, ThreadPoolExecutor(8) as phones:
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


def agreement(folder):
    for what, setting, tests in (
        ("2,000 random decks with fuses", {"LOCKWRIGHT_DECKS": "4000"}, "escape/test_properties.py -k with_fuses"),
        ("2,000 random decks with counters", {"LOCKWRIGHT_DECKS": "6000"}, "escape/test_properties.py -k counters"),
        ("2,000 sets of rules and 500 machines", {"LOCKWRIGHT_RULES": "2000"}, "own/test_against_brute_force.py"),
    ):
        command = [sys.executable, "-m", "pytest", "-q", "-n2", *f"tests/{tests}".split()]
        agrees = subprocess.run(command, cwd=ROOT, env=os.environ | setting, capture_output=True)
        found = "a difference" if agrees.returncode else "no difference"
        row(f"{what}, against brute force", found, "none", not agrees.returncode)


def own_puzzles(folder):
    unit, _ = measure([*TOOL, "check", DECKS / "manor-66.yaml"])
    for what, deck in (("a 9 × 9 grid of rules", grid_deck()), ("a sum of eight weighted unknowns", weights_deck())):
        took, _ = measure([*TOOL, "check", write(folder, as_yaml(deck))])
        row(f"`check` {what}", f"{took:.2f} s: {took / unit:.1f} × manor-66", "5 ×", took <= 5 * unit)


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
    every = (*side_by_side.PARTS, proof, symmetry, numbering, scale, packs, lesson, copies, puzzles, own_puzzles)
    every += (compose, agreement, wheels, refusals)
    parts = {part.__name__: part for part in every}
    print("| What | Measured | Target |\n|---|---|---|")
    for name in sys.argv[1:] or parts:
        with tempfile.TemporaryDirectory() as scratch:
            os.chdir(scratch)
            os.environ["XDG_CACHE_HOME"] = os.environ["XDG_STATE_HOME"] = scratch
            parts[name](Path(scratch))
            os.chdir(ROOT)
    sys.exit(bool(missed))
