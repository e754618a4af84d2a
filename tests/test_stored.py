"""Files as each format first wrote them. They must open in every later release, so they are never regenerated."""

import json
import shutil

import pytest

import lockwright
from lockwright.hosting.lesson import Game, Lesson
from lockwright.studio.workshop import Workshop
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


def test_a_pack_of_format_2_and_its_save():
    pack, script = STORED / "mill.pack", "expect table levers"
    assert run("play", pack, "--resume", STORED / "mill.save", "--script", "-", stdin=script).exit_code == 0
    assert run("print", pack, "-o", "out.pdf").exit_code == 0


@pytest.mark.parametrize("game", ["lab", "lab.pack"])
def test_a_game_of_the_second_release(game, tmp_path):
    stored = shutil.copytree(STORED / "second-release", tmp_path / "stored")
    assert lockwright.load(stored / game) == lockwright.load(STORED / "second-release/lab.pack")
    assert run("play", stored / game, "--script", stored / "lab/tests/win.txt").exit_code == 0
    resumed = run("play", stored / game, "--resume", stored / "lab.save", "--script", "-", stdin="expect playing")
    assert resumed.exit_code == 0
    assert run("print", stored / game, "-o", "out.pdf", "--language", "fr", "--force").exit_code == 0
    assert (stored / "lab/scenario.lock").read_bytes() == (STORED / "second-release/lab/scenario.lock").read_bytes()


def test_a_lesson_goes_on(tmp_path):
    folder = shutil.copytree(STORED / "lesson", tmp_path / "logs/lesson")
    (folder / "touched").touch()
    lesson = Lesson.resume(folder.parent, Game("", json.loads((folder / "team-01.json").read_bytes())["rules"], "", []))
    assert (lesson.roster.running, lesson.team_with("a" * 32).name, len(lesson.logs[1].moves)) == (True, "Owls", 1)
    assert "told by the teacher: Look up." in run("logs", folder).stdout


def test_the_studios_list_of_games(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path))
    shutil.copy(STORED / "shed.yaml", tmp_path)
    (tmp_path / "lockwright").mkdir()
    shutil.copy(STORED / "recent.json", tmp_path / "lockwright")
    assert [game["title"] for game in Workshop(tmp_path / "new").shelf()["recent"]] == ["The Garden Shed"]
