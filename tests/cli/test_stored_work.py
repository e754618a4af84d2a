import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support import FAULTS, plain_deck, run, write

DECK = "title: T\nstart: room\ncards: {room: {shows: diary, hides: exit}, diary: {text: Old}, exit: {wins: true}}"


@pytest.mark.parametrize(
    "command",
    ["check", "build", "solve", "play --script -", "graph -o g.svg", "print -o p.pdf", "bundle",
     "translate --language fr", *(f"export --to {form}" for form in ("csv", "xlsx", "png", "tts"))],
)  # fmt: skip
def test_every_command_refuses_a_damaged_lock(command):
    name, *options = command.split()
    result = run(name, shutil.copytree(FAULTS / "files/conflicted-lock", "game"), *options)
    assert (result.exit_code, "error[bad-lock]" in result.output) == (1, True)


@pytest.mark.parametrize("command", ["check", "build", "number", "print -o p.pdf", "export --to csv"])
def test_a_lock_file_left_behind(command):
    name, *options = command.split()
    shutil.copytree(FAULTS / "files/renamed-source", "game")
    assert "warning[stray-lock]: `solo.lock`" in run(name, "game/solo2.yaml", *options).output
    Path("game/solo.lock").replace("game/solo2.lock")
    assert "warning" not in run(name, "game/solo2.yaml", *options).output


def test_a_renamed_card(tmp_path):
    run("number", write(tmp_path, DECK))
    output = run("build", write(tmp_path, DECK.replace("diary", "journal"))).output
    assert "0 numbers moved" not in output
    assert all(part in output for part in ("Gone from the game: `diary`", "New in it: `journal`", "room, journal"))


def test_a_file_that_cannot_be_replaced_loses_no_reprint(tmp_path, monkeypatch):
    run("build", write(tmp_path, DECK))
    replace = Path.replace

    def held_open(draft, target):
        if target.name == "cards.pdf":
            raise PermissionError(13, "Access is denied", str(draft))
        return replace(draft, target)

    monkeypatch.setattr(Path, "replace", held_open)
    result = run("build", write(tmp_path, DECK.replace("Old", "New")))
    assert (result.exit_code, "build/deck/cards.pdf: cannot be replaced" in result.stderr) == (1, True)
    assert "1 card (diary)" in run("print", "deck.yaml", "--changed", "-o", "again.pdf").output
    assert list(tmp_path.rglob("*.part")) == []


def test_abandoned_drafts_are_cleared(tmp_path):
    dead, busy = (write(tmp_path, "x", f"build/deck/.cards.pdf.{pid}.part") for pid in (99_999_999, os.getppid()))
    run("build", write(tmp_path, DECK))
    assert (dead.exists(), busy.exists()) == (False, True)


@pytest.mark.parametrize("module", ["click", "yaml", "clingo"])
def test_ctrl_c_while_a_library_loads(module, tmp_path):
    program = f"""
import signal, sys
sys.addaudithook(lambda event, args: event == "import" and args[0] == "{module}" and signal.raise_signal(signal.SIGINT))
from lockwright.__main__ import main
main()
"""
    result = subprocess.run([sys.executable, "-c", program, "check", write(tmp_path, DECK)], capture_output=True)
    assert (result.returncode, b"Traceback" in result.stderr) == (130, False)


def test_check_can_typeset(tmp_path):
    source = write(tmp_path, plain_deck(1, text="A line\n" * 40))
    assert run("check", source).exit_code == 0
    assert "error[text-overflow]" in run("check", source, "--cards").output


def test_build_plays_the_scripts(first_steps):
    write(first_steps, "expect won", "tests/wrong.txt")
    result = run("build", first_steps)
    assert (result.exit_code, "script-failed" in result.output, "is sound" in result.output) == (1, True, False)
