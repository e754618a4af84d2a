"""Files as each format first wrote them. They must open in every later release, so they are never regenerated."""

import json
import shutil

import pytest
import yaml

import lockwright
from lockwright.editing.versions import going_back, versions_of
from lockwright.hosting.lesson import HostedGame, Lesson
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
    lesson = Lesson.resume(
        folder.parent, HostedGame("", json.loads((folder / "team-01.json").read_bytes())["rules"], "", [])
    )
    assert (lesson.roster.running, lesson.team_with("a" * 32).name, len(lesson.logs[1].moves)) == (True, "Owls", 1)
    assert "told by the teacher: Look up." in run("logs", folder).stdout


def test_the_studios_list_of_games(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path))
    shutil.copy(STORED / "shed.yaml", tmp_path)
    (tmp_path / "lockwright").mkdir()
    shutil.copy(STORED / "recent.json", tmp_path / "lockwright")
    assert [game.title for game in Workshop(tmp_path / "new").shelf().recent] == ["The Garden Shed"]


@pytest.fixture
def third(tmp_path):
    stored = shutil.copytree(STORED / "third-release", tmp_path / "stored")
    shutil.copytree(stored / "kept", stored / "ferry/.lockwright/scenario")
    return stored


@pytest.mark.parametrize("game", ["ferry", "ferry.pack", "imported/ferry"])
def test_a_game_of_the_third_release(game, third):
    assert run("import", third / "ferry.lockwright", "-o", third / "imported/ferry").exit_code == 0
    assert lockwright.load(third / game) == lockwright.load(third / "ferry.pack")
    assert run("play", third / game, "--script", third / "ferry/tests/win.txt").exit_code == 0
    resumed = run("play", third / game, "--resume", third / "ferry.save", "--script", "-", stdin="expect table hatch")
    assert resumed.exit_code == 0
    assert run("print", third / game, "-o", "out.pdf", "--language", "fr", "--force").exit_code == 0
    assert (third / "ferry/scenario.lock").read_bytes() == (STORED / "third-release/ferry/scenario.lock").read_bytes()


def test_a_print_record_of_the_third_release(third):
    source = third / "ferry/scenario.yaml"
    source.write_text(source.read_text("utf-8").replace("A plate", "A dish"), "utf-8")
    assert "1 card" in run("print", source, "--changed", "-o", "out.pdf").output


def test_a_version_of_the_third_release(third):
    source = third / "ferry/scenario.yaml"
    original = source.read_bytes()
    source.write_bytes(original.replace(b"A plate", b"A dish"))
    [version] = versions_of(source)
    assert going_back(source, version.time).after == {source: original}


def test_a_story_of_the_third_release(third):
    questions = ROOT / "packs/weather-lesson/questions.txt"
    assert run("compose", questions, "--story", third / "story", "-o", "lesson").exit_code == 0
    assert run("check", "--strict", "lesson").exit_code == 0


def test_a_lesson_of_the_third_release_goes_on_at_its_link(third):
    (third / "lesson/touched").touch()
    lesson = Lesson.resume(third, HostedGame("", "9698460fe7e5f044", "", []))
    assert (lesson.team_with("a" * 32).name, lesson.secret) == ("Herons", "vTgbPOGIhzSckxNdhIVIKA")
    lesson.save()
    assert lesson.secret not in (third / "lesson/lesson.roster").read_text()
    assert "Herons" in run("logs", third / "lesson").stdout


def test_a_faulty_deal_of_the_third_release_is_dealt_again_with_its_answer(third):
    before = yaml.safe_load((third / "two-keys/scenario.lock").read_text())
    assert "Print again" in run("number", third / "two-keys").output
    after = yaml.safe_load((third / "two-keys/scenario.lock").read_text())
    [old_one, old_two], [one, two] = ([deals[0] for deals in lock["puzzles"].values()] for lock in (before, after))
    assert (after["numbers"], one["answer"], two["answer"]) == (before["numbers"], old_one["answer"], old_two["answer"])
    assert (one["pieces"] == old_one["pieces"], two["pieces"] == old_two["pieces"]) == (True, False)


def test_a_lesson_that_the_third_release_composed(third):
    source = third / "weather-lesson/scenario.yaml"
    assert run("check", "--strict", source).exit_code == 0
    assert run("print", source, "--part", "key", "-o", "key.pdf").exit_code == 0
    source.write_text(
        source.read_text().replace("          words:\n", "          words:\n            rainfall: It is measured.\n")
    )
    assert "error[unasked-question]" in run("check", source).output
