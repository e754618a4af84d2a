"""Decks whose verdict once was wrong or silent."""

import shutil

import pytest

from lockwright.pipeline.checked import Options
from lockwright.pipeline.checking import check
from tests.support import FAULTS, checked, only, rules_of, run

VERDICTS = FAULTS / "verdicts"


@pytest.mark.parametrize(
    ("deck", "rule", "named"),
    [
        ("fuse-always-first", "unsolvable", ["blast", "radio"]),
        ("clock-set-short", "late-event", []),
        ("long-chain", "late-event", []),
        ("spent-modifier", "spent-modifier", ["+10", "49", "59"]),
        ("teams-recalls", "unsolvable", ["two teams"]),
        ("early-code-wins", "early-answer", []),
        ("riddle-before", "unenforced-before", []),
        ("small-guess", "lucky-guess", []),
    ],
)
def test_by_default(deck, rule, named):
    finding = only(check(VERDICTS / f"{deck}.yaml", Options()), rule)
    assert [word for word in named if word not in finding.message] == []


def test_chained_events_get_a_verdict():
    result = check(VERDICTS / "chained-events.yaml", Options(time_limit=30))
    assert (result.solvable, "unproved" in rules_of(result)) == (True, False)


def test_numbering_avoids_a_spent_modifier(tmp_path):
    text = (VERDICTS / "spent-modifier.yaml").read_text().replace("number: 59, ", "") + "numbers: 59-60\n"
    result = checked(tmp_path, text)
    assert (result.pack.numbers()["yard"], rules_of(result)) == (60, [])


def test_no_repair_renumbers_a_riddle(tmp_path):
    source = shutil.copytree(VERDICTS / "fix-moves-a-riddle", tmp_path / "game") / "scenario.yaml"
    [riddle] = [name for name, number in check(source, Options()).pack.numbers().items() if number == 24]
    run("fix", source)
    assert check(source, Options()).pack.numbers()[riddle] == 24
