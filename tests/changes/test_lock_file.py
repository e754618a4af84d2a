import errno
from pathlib import Path
from unittest import mock

import pytest

from lockwright.findings import Refused
from lockwright.pipeline.checked import Options
from lockwright.pipeline.checking import check
from lockwright.pipeline.making.recording import record_numbers
from tests.changes.making import (
    LOCK,
    SOURCE,
    add_card,
    commit,
    deal_again,
    diff,
    facts,
    git,
    remove_card,
    start_game,
)
from tests.support import run, write


@pytest.fixture
def printed():
    """A game whose numbers and puzzles are not those that it would get afresh."""
    start_game()
    add_card("aaa", "attic")
    deal_again("cellar", "later")
    assert run("print", SOURCE, "-o", "cards.pdf").exit_code == 0
    return facts()


@pytest.mark.parametrize("left", [None, 0, 0.05, 0.3, 0.5, 0.9, 0.995])
def test_a_lost_lock_file_is_restored_from_the_printout(left, printed):
    whole = LOCK.read_bytes()
    if left is None:
        LOCK.unlink()
    else:
        LOCK.write_bytes(whole[: int(len(whole) * left)])
    assert "warning[lost-lock]" in run("check", SOURCE).stdout
    assert run("check", "--locked", SOURCE).exit_code == 1
    assert facts() == printed
    assert "lost-lock" in run("bundle", SOURCE, "-o", "app.html").stderr
    assert LOCK.read_bytes() == whole


def test_with_nothing_to_restore_from_it_stops(printed):
    Path("game/.lockwright/scenario/printed.lock").unlink()
    LOCK.write_bytes(LOCK.read_bytes()[:-10])
    assert "cut short" in run("check", SOURCE).stdout
    LOCK.unlink()
    for command in (["check"], ["number"], ["print", "-o", "again.pdf"]):
        result = run(*command, SOURCE)
        assert (result.exit_code, "has been printed and its lock file is missing" in result.output) == (1, True)
    assert run("number", "--fresh", SOURCE).exit_code == 0
    assert run("check", SOURCE).exit_code == 0


def test_a_rename_that_ran_meanwhile_is_not_written_over():
    start_game()
    add_card("kite", "attic")
    checked = check(SOURCE, Options(prove=False))
    assert run("rename", SOURCE, "attic-red", "ladder").exit_code == 0
    after = LOCK.read_bytes()
    with pytest.raises(Refused, match="changed while Lockwright was at work"):
        record_numbers(checked)
    assert LOCK.read_bytes() == after


def test_a_card_that_returns_has_its_number():
    start_game()
    for name in ("kite", "lamp", "mask"):
        add_card(name, "attic")
        run("number", SOURCE)
    before = facts()
    remove_card("kite", "attic")
    remove_card("mask", "attic")
    run("number", SOURCE)
    add_card("mask", "cellar")
    run("number", SOURCE)
    assert facts()["mask"] == before["mask"]


def test_a_new_deal_is_told_with_both_answers(printed):
    deal_again("attic", "anew")
    output = run("print", SOURCE, "-o", "cards.pdf").stdout
    old, new = (each["attic-lock.1"] for each in (printed, facts()))
    assert f"`attic-lock` is dealt again: its answer was {old}, and is now {new}." in output


def test_locked_says_what_would_change_and_writes_nothing():
    start_game()
    assert run("check", "--locked", SOURCE).exit_code == 0
    add_card("kite", "attic")
    before = LOCK.read_bytes()
    result = run("check", "--locked", SOURCE)
    assert (result.exit_code, LOCK.read_bytes()) == (1, before)
    assert f"`kite` gets the number {facts()['kite']}" in result.stdout


def test_printing_from_a_read_only_folder():
    start_game()
    refusal = PermissionError(errno.EROFS, "Read-only file system")
    with mock.patch("lockwright.source.disk.keeping.write_atomically", side_effect=refusal):
        result = run("print", SOURCE, "-o", "cards.pdf")
    assert (result.exit_code, Path("cards.pdf").exists(), git("status", "-s", "game").stdout) == (0, True, "")
    assert "not on record" in result.stderr


def test_an_import_that_was_killed_can_be_run_again(tmp_path):
    start_game()
    run("export", SOURCE, "--to", "game", "-o", "house.lockwright")
    run("import", "house.lockwright", "-o", "whole")
    files = {file.name: file.read_bytes() for file in Path("whole").iterdir()}
    write(tmp_path, files["scenario.lock"].decode(), "half/scenario.lock")
    assert run("import", "house.lockwright", "-o", "half").exit_code == 0
    assert {file.name: file.read_bytes() for file in Path("half").iterdir()} == files


def test_a_lock_that_is_renamed_by_hand_and_dealt_again(printed):
    file = SOURCE.with_stem("attic")
    commit()
    file.write_text(file.read_text().replace("attic-lock", "attic-safe").replace("seed: attic", "seed: anew"))
    told = run("number", SOURCE).stdout
    answers = [printed["attic-lock.1"], facts()["attic-safe.1"]]
    assert "its answer was {}, and is now {}".format(*answers) in told
    assert "attic-a, attic-b" in told.partition("Print again")[2]
    assert diff(SOURCE, "--against", "HEAD")["answers"] == {"attic-safe.1": answers}


def test_a_number_that_was_changed_in_the_lock_file_is_told(printed):
    LOCK.write_text(LOCK.read_text().replace(f"aaa: {printed['aaa']}\n", ""))
    LOCK.write_text(LOCK.read_text().replace(f"door: {printed['door']}\n", f"door: {printed['aaa']}\n"))
    assert f"(was {printed['door']})" in run("number", SOURCE).stdout
