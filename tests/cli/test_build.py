import io
import json
import shutil
import signal
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from tests.generate import rooms
from tests.support import CASES, run, spawn, write

BUILT = Path("build/first-steps")


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def test_the_solution_replays_on_a_bare_python(first_steps):
    assert run("build", first_steps).exit_code == 0
    assert {"first-steps.pack", "cards.pdf", "play.pyz", "graph.svg", "walkthrough.md"} <= set(contents(BUILT))
    [report] = json.loads(run("check", first_steps, "--format", "json").stdout)["scenarios"]
    script = "\n".join([*report["solution"], "expect won"])
    bare = [sys.executable, "-I", "-S", BUILT / "play.pyz", "--script", "-"]
    played = subprocess.run(bare, input=script, capture_output=True, encoding="utf-8")
    assert (played.returncode, "You have won" in played.stdout) == (0, True)
    assert run("play", BUILT / "first-steps.pack", "--script", "-", stdin=script).exit_code == 0


def test_the_same_source_gives_the_same_bytes(first_steps, tmp_path):
    spawn("build", first_steps)
    spawn("build", shutil.copytree(first_steps, tmp_path / "elsewhere/first-steps"), "--out", "again")
    first, second = contents(BUILT), contents(Path("again/first-steps"))
    assert [name for name in first if first[name] != second[name]] == []


@pytest.mark.parametrize("failure", ["error", "interrupt", "disk"])
def test_a_failed_build_leaves_the_last_good_one(failure, first_steps, monkeypatch):
    run("build", first_steps)
    good, source = contents(BUILT), first_steps / "scenario.yaml"
    source.write_text(
        source.read_text().replace("wins: true", "") if failure == "error" else source.read_text() + "author: New\n"
    )
    opened = Path.open

    def failing(path, *mode, **options):
        if ".graph.svg" in path.name:
            raise KeyboardInterrupt if failure == "interrupt" else OSError(28, "No space left on device")
        return opened(path, *mode, **options)

    monkeypatch.setattr(Path, "open", failing)
    assert run("build", first_steps).exit_code == (130 if failure == "interrupt" else 1)
    assert contents(BUILT) == good


def test_force_builds_an_unsound_deck_and_still_fails():
    assert run("build", CASES / "slips.yaml", CASES / "key-inside-its-box.yaml", "--force").exit_code == 1
    assert [path.name for path in Path("build").iterdir()] == ["key-inside-its-box"]


def test_exit_statuses(first_steps, tmp_path):
    assert run("check", CASES / "clue-remembered.yaml").exit_code == 0
    assert run("check", CASES / "clue-remembered.yaml", "--strict").exit_code == 1
    assert run("check", "missing").exit_code == run("play", first_steps, "--script", "missing").exit_code == 2
    twin = shutil.copytree(first_steps, tmp_path / "twin/first-steps")
    assert "same slug" in run("build", first_steps, twin).stderr
    write(tmp_path, "{", "broken.yaml")
    assert run("check", ".").output.endswith("3 sources checked, 1 failed.\n")


def repacked(data, change):
    output = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as old, zipfile.ZipFile(output, "w") as new:
        for name in old.namelist():
            new.writestr(name, change(old.read(name)) if name == "pack.json" else old.read(name))
    return output.getvalue()


@pytest.mark.parametrize(
    ("damage", "said"),
    [
        (lambda data: data[:-40], "damaged"),
        (lambda data: b"", "damaged"),
        (lambda data: data.replace(b"brass", b"brasz"), "damaged"),
        (lambda data: repacked(data, lambda text: text.replace(b'"start":0', b'"start":99')), "damaged"),
        (lambda data: repacked(data, lambda text: text.replace(b'"format":4', b'"format":5')), "Upgrade"),
    ],
)
def test_a_bad_pack_gets_a_message(damage, said, first_steps):
    run("build", first_steps)
    Path("bad.pack").write_bytes(damage((BUILT / "first-steps.pack").read_bytes()))
    result = run("play", "bad.pack")
    assert (result.exit_code, said in result.stderr) == (1, True)


def test_a_long_run_shows_progress_and_stops_at_ctrl_c(tmp_path):
    command = [sys.executable, "-m", "lockwright", "check", write(tmp_path, rooms(170, dead_end=True))]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as process:
        assert "deck.yaml: " in process.stderr.readline()
        process.send_signal(signal.SIGINT)
        out, err = process.communicate(timeout=60)
    assert (process.returncode, out, "Traceback" in err) == (130, "", False)
