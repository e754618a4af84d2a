"""A dealt puzzle lasts through edits; and one that is written wrongly is refused."""

import json

import pytest

from lockwright.pipeline.checked import Options
from lockwright.pipeline.checking import check
from lockwright.source.yaml.writing import as_yaml
from tests.puzzles.making import given, nine, one_puzzle
from tests.support import checked, rules_of, run, write


def dealt(source):
    return [(each.answer, list(each.report["pieces"].values())) for each in check(source, Options()).analysis.placed]


def test_no_other_edit_deals_again(tmp_path):
    source = write(tmp_path, as_yaml(nine()), "game/scenario.yaml")
    assert run("number", source).exit_code == 0
    before = dealt(source)
    source.write_text(source.read_text().replace("Nine puzzles", "Another title"))
    for command in (
        ("rename", source, "maze-1", "gate"),
        ("rename", source, "tries-4-a", "slate"),
        ("translate", source, "--language", "fr"),
    ):
        assert run(*command).exit_code == 0
    assert dealt(source) == before
    assert run("export", source, "--to", "xlsx", "-o", "game.xlsx").exit_code == 0
    assert run("import", "game.xlsx", "-o", tmp_path / "back").exit_code == 0
    assert dealt(tmp_path / "back/scenario.yaml") == before


def test_another_seed_lists_only_its_own_cards_to_print_again(tmp_path):
    deck = nine()
    run("number", write(tmp_path, deck))
    deck["cards"]["maze-1"]["solutions"][0]["puzzle"]["seed"] = "other"
    assert "Print again: maze-1-a, maze-1-b." in run("number", write(tmp_path, deck)).output


@pytest.mark.parametrize(
    ("kind", "piece", "words"),
    [
        ("maze", {"rows": [">..", "<"]}, "this row has 1 tiles"),
        ("maze", {"rows": ["..1", "..<"]}, "must have one"),
        ("tries", {"tries": [{"digits": "12a4", "placed": 1, "misplaced": 0}]}, "is not 4 digits"),
        ("tries", {"tries": [{"digits": "1234", "placed": 3, "misplaced": 3}]}, "add up to more"),
        ("equations", {"lines": ["key / 2 = 3"], "ask": ["key"]}, "is not an equation"),
        ("logic", {"groups": {"at": [1, 2], "pet": ["cat", "owl"]}, "ask": ["dog"]}, "`dog` is in no group"),
        ("words", {"words": [{"word": "cat", "clue": "Purrs", "at": 4}]}, "has no letter 4"),
        ("count", {"things": {"key": 3}, "rows": ["#"]}, "has no `rows`"),
    ],
)
def test_bad_data_is_refused_with_its_cause(kind, piece, words, tmp_path):
    result = checked(tmp_path, given(one_puzzle(kind, 0), {"piece0": piece}))
    assert (result.ok, words in result.findings[0].message) == (False, True), result.findings


@pytest.mark.parametrize("kind", ["lights", "jugs", "rings"])
def test_a_machine_that_moves_is_worked_in_the_terminal(kind, tmp_path):
    deck = {
        "title": "T",
        "start": "m",
        "cards": {"m": {"type": "machine", "widget": kind, "solutions": {"wins": True}}},
    }
    source = write(tmp_path, deck)
    [machine] = json.loads(run("check", source, "--format", "json").stdout)["scenarios"][0]["puzzles"]
    *first, last = machine["presses"]
    script = "".join(f"machine m {press}\n" for press in first)
    assert run("play", source, "--script", "-", stdin=script + "expect won\n").exit_code == 1
    assert run("play", source, "--script", "-", stdin=f"{script}machine m {last}\nexpect won\n").exit_code == 0


def test_a_goal_out_of_reach_is_an_error(tmp_path):
    jugs = {"kind": "jugs", "sizes": [8, 4, 2], "filled": [8, 0, 0], "goal": 3}
    deck = {
        "title": "T",
        "start": "m",
        "cards": {"m": {"type": "machine", "widget": jugs, "solutions": {"wins": True}}},
    }
    assert "impossible-puzzle" in rules_of(checked(tmp_path, deck))
