"""The games that we ship. LOCKWRIGHT_MUTANTS=all tries every change to the lighthouse, not a sample."""

import copy
import functools
import os
import random
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from lockwright.editing.editable_source import EditableSource
from lockwright.pipeline.checked import Options
from lockwright.pipeline.checking import check
from lockwright.source.disk.snapshot import Snapshot
from tests.exhaustive import Exhaustive, assert_agrees
from tests.generate import with_numbers
from tests.support import ROOT, checked, needs, rules_of, run

PACKS = ROOT / "packs"
STATES = 200_000


def test_every_pack_passes_strictly():
    result = run("check", "--strict", "--cards", "--guesses", PACKS)
    assert (result.exit_code, result.stdout.endswith("7 sources checked, none failed.\n")) == (0, True), result.output
    assert not any("allow:" in file.read_text("utf-8") for file in PACKS.rglob("*.yaml"))


@pytest.mark.parametrize("slug", ["last-plate", "lighthouse", "drowned-clock", "weather-lesson"])
def test_changing_a_proved_code_deals_again_or_is_an_error(slug):
    source = shutil.copytree(PACKS / slug, Path(slug)) / "scenario.yaml"
    puzzles = [each for each in check(source, Options()).analysis.placed if each.solution.puzzle]
    for placed in [each for each in puzzles if "pieces" in each.report]:
        other = placed.answer[1:] + placed.answer[0]
        editable = EditableSource(source)
        editable.set(
            ["cards" if placed.on in editable.data["cards"] else "buttons", placed.on, "solutions", 0, "answer"], other
        )
        result = check(source, Options(prove=False), Snapshot().with_files(editable.change().after))
        if result.ok:
            now = next(each for each in result.analysis.placed if each.on == placed.on)
            assert (now.answer, now.report != placed.report) == (other, True)
        else:
            assert {"wrong-answer", "impossible-puzzle"} & set(rules_of(result))


def test_the_starters():
    assert [run("new", name, "--starter", name).exit_code for name in ("lesson", "blank")] == [0, 0]
    assert run("check", "--strict", "lesson").exit_code == 0
    assert "nothing has `wins: true`" in run("check", "blank").stdout


@pytest.mark.parametrize("slug", sorted(folder.name for folder in PACKS.iterdir()))
def test_a_pack_builds_and_is_played_to_a_win(slug):
    result = run("build", shutil.copytree(PACKS / slug, slug))
    assert (result.exit_code, "warning" in result.output, "Print again" in result.output) == (0, False, False)
    player = [sys.executable, "-I", "-S", f"build/{slug}/play.pyz", "--script", PACKS / slug / "tests/win.txt"]
    played = subprocess.run(player, capture_output=True, encoding="utf-8")
    assert (played.returncode, "> expect won" in played.stdout) == (0, True)


@pytest.mark.parametrize("slug", ["first-steps", "weather-lesson", "attic"])
def test_the_player_runs_on_the_oldest_python_that_it_promises(slug):
    python = ROOT / ".venv/oldest/bin/python"
    needs(python.exists(), "Python 3.10")
    assert run("bundle", shutil.copytree(PACKS / slug, slug), "-o", "play.pyz").exit_code == 0
    player = [python, "-I", "-S", "play.pyz", "--script", PACKS / slug / "tests/win.txt"]
    played = subprocess.run([*player, "--language", "fr"], capture_output=True, encoding="utf-8")
    assert (played.returncode, played.stderr, "> expect won" in played.stdout) == (0, "", True)


@functools.cache
def lighthouse():
    """As one file, without its art."""
    deck, *acts = (
        yaml.load(file.read_text("utf-8"), yaml.BaseLoader)
        for file in [PACKS / "lighthouse/scenario.yaml", *sorted(PACKS.glob("lighthouse/acts/*.yaml"))]
    )
    cards = {
        name: {key: value for key, value in card.items() if key != "art"}
        for act in acts
        for name, card in act["cards"].items()
    }
    return {key: value for key, value in deck.items() if key not in ("include", "cover")} | {"cards": cards}


def mutants():
    entries = [
        (name, key, entry, change)
        for name, card in lighthouse()["cards"].items()
        for key in ("discards", "shows", "from")
        for entry in ([card[key]] if key == "from" and key in card else card.get(key, ()))
        for change in ("removed", "redirected")
    ]
    return entries if os.environ.get("LOCKWRIGHT_MUTANTS") == "all" else random.Random(1).sample(entries, 14)


@pytest.mark.parametrize(("name", "key", "entry", "change"), mutants())
def test_a_changed_lighthouse_gets_the_verdict_of_exhaustive_search(name, key, entry, change, tmp_path):
    deck, rng = copy.deepcopy(lighthouse()), random.Random(f"{name} {entry}")
    cards, numbers = deck["cards"], yaml.safe_load((PACKS / "lighthouse/scenario.lock").read_text())["numbers"]
    if (key, change) != ("from", "redirected"):
        cards["fire"]["modifiers"]["heat"] += f" +{numbers['heat']}"
        cards["G"]["solutions"]["gives"]["current"] += f" +{numbers['current']}"
    if key != "from":
        others = [other for other in cards[name][key] if other != entry]
        cards[name][key] = others + [rng.choice([other for other in cards if other != entry])] * (
            change == "redirected"
        )
        deck = with_numbers(deck, numbers)
    elif change == "removed":
        del cards[name][key]
        deck = with_numbers(deck, numbers)
    else:
        # Another red, and so another sum: the deck has to be numbered anew.
        sums = {card.get("from") for card in cards.values()}
        blue = next(
            side for side in entry.split(" + ") if side == "current" or cards.get(side, {}).get("type") == "blue"
        )
        cards[name][key] = rng.choice(
            [
                f"{blue} + {red}"
                for red, card in cards.items()
                if card.get("type") == "red" and f"{blue} + {red}" not in sums
            ]
        )
        deck["numbers"] = "1-999"
    result = checked(tmp_path, deck)
    assert_agrees(result, Exhaustive(result.analysis.adventure, STATES))
