import itertools

import pytest
import yaml

from lockwright.pipeline.checked import Options
from lockwright.pipeline.checking import check
from tests.support import DECKS, checked, only, run, write

SMALL = """\
title: T
start: room
cards:
  room: {shows: [key, box, M], hides: note}
  key: {type: blue}
  box: {type: red}
  note: {text: "Try {key}."}
  M: {hints: Nothing here.}
  out: {from: key + box, wins: true}
"""


def numbers(source):
    return check(source, Options(prove=False)).pack.numbers()


@pytest.fixture
def manor(tmp_path):
    source = write(tmp_path, (DECKS / "unnumbered-66.yaml").read_text())
    assert run("number", source).exit_code == 0
    return source


def test_sixty_six_cards_fit_below_a_hundred(manor):
    result = check(manor, Options())
    assert result.ok
    assert result.lock == result.earlier == check(manor, Options(fresh=True)).lock
    found = list(result.pack.numbers().values())
    assert len(set(found)) == 65
    assert set(found) <= set(range(1, 100))
    assert 20 < sum(a < b for a, b in itertools.pairwise(found)) < 45  # they do not follow the order of play


def test_a_new_card_moves_no_number(manor):
    before = numbers(manor)
    manor.write_text(manor.read_text().replace("hides: [tool0-0-0,", "hides: [extra, tool0-0-0,") + "  extra:\n")
    assert "0 numbers moved. Print again: start, extra." in run("number", manor).output
    assert before.items() < numbers(manor).items()


def test_a_clash_moves_as_few_as_possible(tmp_path):
    source = write(tmp_path, SMALL)
    run("number", source)
    before = numbers(source)
    source.write_text(SMALL.replace("hides: note", "hides: [note, new]") + f"  new: {{number: {before['key']}}}\n")
    output = run("number", source).output
    moved = {name for name, number in before.items() if numbers(source)[name] != number}
    assert len(moved) == 2
    assert "key" in moved
    assert {"room", "note", *moved} == set(output.partition("Print again: ")[2].partition(".")[0].split(", "))


def test_only_number_and_build_write_the_lock(tmp_path):
    source = write(tmp_path, SMALL)
    assert [run(*command, source).exit_code for command in (["check"], ["solve"], ["play", "--script", "-"])] == [
        0,
        0,
        0,
    ]
    assert [path.name for path in tmp_path.iterdir()] == ["deck.yaml"]
    run("build", source)
    lock = yaml.safe_load((tmp_path / "deck.lock").read_text())
    assert (lock["format"], "box" in lock["numbers"]) == (3, True)
    assert 100 <= lock["keypads"]["M"] <= 999
    assert source.read_text() == SMALL


@pytest.mark.parametrize("text", ["", "format: 3\n", "format: 1\nnumbers: {key: x}\n", "<<<<<<< HEAD\nformat: 1\n"])
def test_a_damaged_lock_is_reported_and_kept(text, tmp_path):
    source, lock = write(tmp_path, SMALL), write(tmp_path, text, "deck.lock")
    for command in ("check", "number", "build"):
        result = run(command, source)
        assert (result.exit_code, "bad-lock" in result.output, lock.read_text()) == (1, True, text)
    assert run("number", source, "--fresh").exit_code == run("check", source).exit_code == 0


@pytest.mark.parametrize(
    ("source", "message"),
    [
        (SMALL + "numbers: 1-3\n", "no numbers in 1-3 fit"),
        (SMALL + "numbers: 50-99\n", "no numbers in 50-99 fit"),
        (SMALL.replace("blue", "blue, number: 60").replace("red", "red, number: 70"), "would have to be 130"),
    ],
)
def test_no_numbering_says_what_to_loosen(source, message, tmp_path):
    finding = only(checked(tmp_path, source), "no-numbering")
    assert message in finding.message
    assert "`numbers" in finding.hint


def test_a_modifier_shares_a_number_only_where_there_is_no_room(tmp_path):
    deck = "title: T\nstart: room\ncards:\n  room: {shows: box, modifiers: {push: blue}}\n"
    deck += "  box: {type: red}\n  out: {from: push + box, wins: true}\n"
    assert checked(tmp_path, deck + "numbers: 1-3\n").findings == []
    assert only(checked(tmp_path, deck + "numbers: 1-2\n"), "modifier-is-card").names == ("room", "push")


def test_moved_numbers_are_named_by_print_and_by_fresh(tmp_path):
    source = write(tmp_path, SMALL)
    run("number", source)
    note = numbers(source)["note"]
    source.write_text(f"{SMALL}reserved: {note}\n")
    recorded = source.with_suffix(".lock").read_bytes()
    assert f"(was {note})" in run("print", source, "-o", "out.pdf").stdout
    source.with_suffix(".lock").write_bytes(recorded)
    assert f"(was {note})" in run("number", source, "--fresh").stdout
