import random
import shutil

import pytest
import yaml

from tests.changes.making import (
    LOCK,
    SOURCE,
    add_card,
    commit,
    deal_again,
    diff,
    edit,
    facts,
    git,
    remove_card,
    set_key,
    start_game,
)
from tests.support import FAULTS, run


def random_edits(chance, place):
    extras = []
    for _ in range(chance.randint(1, 4)):
        what = chance.choice(["add", "add", "sum", "deal", "remove", "text"])
        name = f"{chance.choice('aaakm')}{place}{chance.randrange(10**6)}"
        if what == "add":
            add_card(name, place)
            extras.append(name)
        elif what == "sum":
            add_card(f"{name}r", place, type="red")
            add_card(f"{name}b", place, type="blue")
            parts = [f"{name}r", f"{name}b"]
            edit(
                place,
                lambda data, name=name, parts=parts: data["cards"].update(
                    {name: {"from": " + ".join(parts), "discards": parts[:]}}
                ),
            )
        elif what == "deal":
            deal_again(place, name)
        elif what == "remove" and extras:
            remove_card(extras.pop(), place)
        else:
            set_key(f"{place}-found", text=name)
        assert run("number", SOURCE).exit_code == 0
    commit()
    return facts()


@pytest.mark.parametrize("seed", range(12))
def test_what_either_author_printed_is_kept_or_named(seed):
    chance = random.Random(seed)
    start_game()
    git("checkout", "-qb", "other")
    printed = {"other": random_edits(chance, "attic")}
    git("checkout", "-q", "main")
    printed["mine"] = random_edits(chance, "cellar")
    git("tag", "mine")
    git("merge", "other", check=False)
    assert git("diff", "--name-only", "--diff-filter=U").stdout.split() in ([], [LOCK.as_posix()])
    told = run("number", SOURCE)
    assert told.exit_code == 0, told.output
    assert run("check", "--locked", SOURCE).exit_code == 0
    now = facts()
    for branch, had in printed.items():
        report = diff(SOURCE, "--against", branch)
        moved = {name: [old, now[name]] for name, old in had.items() if now.get(name, old) != old}
        assert report["renumbered"] | report["answers"] == moved
        assert set(report["renumbered"]) <= set(report["reprint"])
    for name, value in now.items():
        if all(had.get(name) != value for had in printed.values()):
            assert name.removesuffix(".1") in told.stdout


def test_two_puzzles_and_two_new_cards_merge():
    start_game()
    git("checkout", "-qb", "other")
    deal_again("attic", "ann")
    add_card("kite", "attic")
    run("number", SOURCE)
    theirs = facts()
    commit()
    git("checkout", "-q", "main")
    deal_again("cellar", "bob")
    add_card("lamp", "cellar")
    run("number", SOURCE)
    ours = facts()
    commit()
    git("merge", "other")
    assert (facts()["attic-lock.1"], facts()["cellar-lock.1"]) == (theirs["attic-lock.1"], ours["cellar-lock.1"])
    assert max(map(len, LOCK.read_text().splitlines())) <= 120


@pytest.mark.parametrize("winner", ["--ours", "--theirs"])
def test_of_one_puzzle_dealt_twice_the_merged_source_decides(winner):
    start_game()
    answers = {}
    for side, branch in (("--theirs", "other"), ("--ours", "mine")):
        git("checkout", "-qb", branch, "main")
        deal_again("attic", branch)
        run("number", SOURCE)
        answers[side] = facts()["attic-lock.1"]
        commit()
    assert git("merge", "other", check=False).returncode
    output = run("check", SOURCE).stdout
    assert "error[merge-conflict]" in output and "attic.yaml" in output
    git("checkout", winner, "game/attic.yaml")
    assert "run `lockwright number`, which joins both sides" in run("check", SOURCE).stdout
    told = run("number", SOURCE).stdout
    kept = answers.pop(winner)
    assert facts()["attic-lock.1"] == kept
    assert f"its answer was {answers.popitem()[1]}, and is now {kept}" in told


def test_one_number_for_two_cards():
    shutil.copytree(FAULTS / "lock/duplicate-in-lock", "game")
    result = run("check", "--strict", SOURCE)
    assert result.exit_code == 1
    assert "warning[shared-number]" in result.stdout and "print again" in result.stdout
    run("number", SOURCE)
    numbers = yaml.safe_load(LOCK.read_text())["numbers"]
    assert len(set(numbers.values())) == len(numbers)


def test_number_joins_a_conflicted_lock_file_of_the_first_format():
    shutil.copytree(FAULTS / "files/conflicted-lock", "game")
    assert "Joined both sides" in run("number", "game").stdout
    assert run("check", "--locked", "game").exit_code == 0
