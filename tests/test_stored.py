"""Files as format 1 wrote them. They must open in every later release, so they are never regenerated."""

import pytest

import lockwright
from tests.support import ROOT, run

STORED = ROOT / "tests" / "stored"


@pytest.mark.parametrize(("slug", "script"), [("shed", "expect table trowel"), ("words", "expect clues 1")])
@pytest.mark.parametrize("suffix", ["pack", "yaml"])
def test_a_saved_game_resumes(slug, script, suffix):
    assert (
        run(
            "play", STORED / f"{slug}.{suffix}", "--resume", STORED / f"{slug}.save", "--script", "-", stdin=script
        ).exit_code
        == 0
    )


def test_a_source_keeps_its_numbers_and_translation():
    game = lockwright.load(STORED / "shed.yaml")
    assert (game, game.languages) == (lockwright.load(STORED / "shed.pack"), ["en", "fr"])


def test_a_pack_prints_and_bundles():
    assert run("print", STORED / "shed.pack", "-o", "out.pdf").exit_code == 0
    assert run("bundle", STORED / "shed.pack", STORED / "words.pack", "-o", "app.html").exit_code == 0
