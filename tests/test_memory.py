"""A check is a function of its files: what is remembered changes no result, and nothing is written or changed."""

import json
import random
import shutil
from collections import Counter

import pytest

from lockwright.editing.editable_source import EditableSource
from lockwright.escape import proving
from lockwright.escape.numbering import assign
from lockwright.findings.machine import as_annotation
from lockwright.memory import forget_everything
from lockwright.pipeline.checked import Options
from lockwright.pipeline.checking import check
from lockwright.pipeline.views import json_of
from lockwright.puzzles.kinds.cipher import Cipher
from lockwright.source.disk.snapshot import Snapshot
from lockwright.source.locks.writing import lock_bytes
from tests.mixing import fused, mixed
from tests.puzzles.making import nine
from tests.support import ATTIC, ROOT, pack_bytes, write


def all_that_is_told(file, snapshot=None):
    result = check(file, Options(scripts=True, games=60), snapshot)
    return {
        "report": json.loads(json.dumps(json_of(result))),
        "findings": [as_annotation(finding) for finding in result.findings],
        "summary": result.summary() if result.ok else "",
        "pack": result.pack and pack_bytes(result.pack),
        "lock": lock_bytes(result.lock),
    }


def edit_at_random(rng, deck):
    names = list(deck["cards"])
    card = deck["cards"][rng.choice(names)]
    words = rng.choice(["A door.", "Two\nlines.", f"See {{{rng.choice(names)}}}.", f"Take card {rng.randint(1, 30)}."])
    edits = [
        lambda: card.update(title=words),
        lambda: card.update(text=words),
        lambda: card.update(text=words),
        lambda: card.update(hints=[words]),
        lambda: deck.update(intro=words),
        lambda: card.update(discards=[rng.choice(names)]),
        lambda: card.pop("discards", None),
        lambda: card.update(allow=[rng.choice(["early-discard", "never-discarded", "unreachable-card"])]),
        lambda: card.pop("number", None),
        lambda: deck.update(minutes=rng.randint(1, 60)),
        lambda: deck.update(numbers=f"1-{rng.randint(40, 99)}"),
    ]
    rng.choice(edits)()


@pytest.fixture
def work(monkeypatch):
    """Counts how often each slow phase really runs."""
    counts = Counter()

    def counted(owner, name):
        original = getattr(owner, name)

        def counting(*arguments):
            counts[name] += 1
            return original(*arguments)

        monkeypatch.setattr(owner, name, counting)

    counted(proving, "prove")
    counted(assign, "_best_numbers")
    counted(Cipher, "solve")
    return counts


def test_after_random_edits_the_remembered_result_is_the_fresh_one(tmp_path, work):
    checks = remembered_proofs = 0
    for seed in range(24):
        rng = random.Random(seed)
        deck = [mixed(seed), mixed(seed, numbered=False), fused(seed), nine(kinds=("cipher", "count"))][seed % 4]
        all_that_is_told(write(tmp_path, deck))
        for _ in range(6):
            edit_at_random(rng, deck)
            file, before = write(tmp_path, deck), work["prove"]
            remembered = all_that_is_told(file)
            remembered_proofs += bool(remembered["pack"] and remembered["findings"] and work["prove"] == before)
            forget_everything()
            assert remembered == all_that_is_told(file), seed
            checks += 1
    assert checks / 5 < remembered_proofs < checks


def test_changing_a_text_proves_nothing_again(tmp_path, work):
    deck = nine(kinds=("cipher", "count"))
    forget_everything()
    assert check(write(tmp_path, deck), Options()).ok
    first = dict(work)
    assert first.keys() == {"prove", "_best_numbers", "solve"}
    for card in deck["cards"].values():
        card.update(title="Another title", text="Another text,\non two lines.")
    assert check(write(tmp_path, deck), Options()).ok
    assert work == first
    deck["minutes"] = 7
    check(write(tmp_path, deck), Options())
    assert work["prove"] == first["prove"] + 1


@pytest.mark.parametrize("folder", [ROOT / "packs/last-plate", ROOT / "packs/weather-lesson", ATTIC])
def test_a_game_that_is_not_on_the_disk_is_checked_alike(tmp_path, folder):
    copy = shutil.copytree(folder, tmp_path / folder.name)
    files = {file: file.read_bytes() for file in copy.rglob("*") if file.is_file()}
    forget_everything()
    on_disk = all_that_is_told(copy / "scenario.yaml")
    assert {file: file.read_bytes() for file in copy.rglob("*") if file.is_file()} == files
    shutil.rmtree(copy)
    snapshot = Snapshot.of_files({file: data.__bytes__ for file, data in files.items()})
    assert all_that_is_told(copy / "scenario.yaml", snapshot) == on_disk
    assert not copy.exists()


def test_a_snapshot_keeps_the_text_that_it_has_read(first_steps):
    file, snapshot = first_steps / "scenario.yaml", Snapshot()
    before = all_that_is_told(file, snapshot)
    editable = EditableSource(file)
    editable.set(["title"], "Another game")
    editable.change().make(first_steps)
    assert all_that_is_told(file, snapshot) == before != all_that_is_told(file)


@pytest.mark.parametrize("source", [ROOT / "tests/decks/campaign-673.yaml", ROOT / "packs/drowned-clock/scenario.yaml"])
def test_a_solver_that_is_begun_early_changes_no_result(source):
    reports = []
    for wants_pacing in (False, True):
        forget_everything()
        reports.append(json_of(check(source, Options(wants_pacing=wants_pacing))))
    assert reports[0]["pacing"] and reports[0] == reports[1]
