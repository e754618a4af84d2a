"""Moments, endings, conditional discards, paint, worked sums, teams and the widgets, from source to pack."""

import json
import shutil
import zipfile
from pathlib import Path

import pytest

from lockwright.deadline import Deadline
from lockwright.pipeline.checked import Options
from lockwright.pipeline.checking import check
from lockwright.runtime.stored.pack import read_pack
from tests.exhaustive import Exhaustive, assert_agrees
from tests.support import CASES, DECKS, FIRST_STEPS, checked, marked, only, rules_of, run, write

MECHANICS = sorted((CASES / "mechanics").glob("*.yaml"))
MILL = DECKS / "mechanics"


@pytest.mark.parametrize("path", MECHANICS, ids=lambda path: path.stem)
def test_each_case_gives_the_errors_in_its_first_line(path):
    expected = path.read_text().splitlines()[0].removeprefix("# Errors:").replace("none", "").split()
    result = check(path, Options())
    assert rules_of(result, "error") == sorted(expected)
    if result.analysis and result.analysis.proof:
        assert_agrees(result, Exhaustive(result.analysis.adventure))


@pytest.mark.parametrize(
    ("case", "line", "play", "edit"),
    [
        ("painted-too-soon", "rose", ("find paint",), None),
        ("too-late", "panel.1", ("solve panel 1",), "drop-before"),
        ("tool-gone-early", "knife", ("find coin", "combine knife rope"), "add-discard"),
    ],
)
def test_a_dead_end_points_at_its_cause(case, line, play, edit):
    finding = only(check(CASES / f"mechanics/{case}.yaml", Options()), "dead-end")
    assert (marked(finding), finding.play) == (line, play)
    assert edit is None or edit in [each["edit"] for repair in finding.repairs for each in repair["edits"]]


def machine(**keys):
    return {"type": "machine", **keys}


@pytest.mark.parametrize(
    ("card", "rule", "mark"),
    [
        ({"ends": "nowhere"}, "unknown-name", "nowhere"),
        ({"team": "west"}, "schema", "west"),
        ({"paints": {"gem": "green"}}, "schema", "green"),
        ({"discards": {"gem": {"after": "ghost"}}}, "unknown-name", "ghost"),
        ({"solutions": {"equals": "gem * room", "reveals": "gem"}}, "schema", None),
        ({"solutions": {"reveals": "gem", "clock": 5}}, "schema", "5"),
        (machine(solutions={"answer": 1, "before": "gem"}), "app-cannot-know", "gem"),
        (machine(solutions={"answer": 1, "within": 2}), "schema", "2"),
        (machine(solutions={"answer": 1, "clock": 2, "minutes": 3}), "schema", "2"),
        (machine(widget="number", solutions={"answer": "many"}), "schema", "many"),
        (machine(widget={"kind": "picture", "spots": []}), "schema", "picture"),
        (machine(widget={"kind": "dials", "dials": [[1, 2]], "names": ["a", "b"]}), "schema", None),
    ],
)
def test_a_misuse_is_located(card, rule, mark, tmp_path):
    cards = {"room": {"shows": "odd", "hides": "gem"}, "gem": {"wins": True}, "odd": card}
    result = checked(tmp_path, {"title": "T", "start": "room", "cards": cards})
    finding = next(finding for finding in result.findings if finding.severity == "error")
    assert finding.rule == rule
    assert finding.span.line > finding.span.document.lines.index('  "odd": {')
    assert mark is None or mark in marked(finding)


def test_ten_fuses_get_a_verdict_and_their_pacing():
    result = check(DECKS / "ten-fuses.yaml", Options())
    assert result.ok and len(result.analysis.pacing.needed) == 33


def test_interchangeable_cards_are_named_when_time_runs_out():
    deadline = Deadline(60)
    finding = only(
        check(DECKS / "ten-fuses.yaml", Options(deadline=deadline, numbered=lambda _: deadline.stop())), "unproved"
    )
    assert "interchangeable" in finding.hint
    assert len(finding.names) == 10


@pytest.mark.parametrize("form", ["csv", "xlsx"])
def test_they_survive_a_spreadsheet(form):
    assert run("export", MILL, "--to", form, "-o", f"mill.{form}").exit_code == 0
    assert run("import", f"mill.{form}", "-o", "again").exit_code == 0
    shutil.copy(MILL / "lever.svg", "again")
    before, after = (check(folder / "scenario.yaml", Options()).pack for folder in (MILL, Path("again")))
    assert after.editions == before.editions


def test_their_texts_are_translated():
    shutil.copytree(MILL, "mill")
    run("translate", "mill", "--language", "fr")
    file = Path("mill/scenario.fr.yaml")
    paths = ("endings.free.title", "cards.gate.widget.names", "widget.unit", "cards.levers.widget.spots.1.label")
    assert [path for path in paths if path not in file.read_text("utf-8")] == []
    write(Path("mill"), {"texts": {"endings.free.title": {"from": "Free at last", "to": "Libres"}}}, file.name)
    french = check(Path("mill/scenario.yaml"), Options()).pack.edition("fr")
    assert french.endings[2].title == "Libres"


@pytest.mark.parametrize("source", [MILL, FIRST_STEPS])
def test_a_pack_holds_its_rules_in_a_format_that_older_players_refuse(source):
    assert run("build", source).exit_code == 0
    [file] = Path("build").glob("*/*.pack")
    with zipfile.ZipFile(file) as pack:
        assert json.loads(pack.read("pack.json"))["format"] == 4
    original = check(source / "scenario.yaml", Options()).pack
    assert [step.effects for step in read_pack(file).editions[0].steps] == [
        step.effects for step in original.editions[0].steps
    ]


def test_the_mill_in_the_terminal():
    typed = "10+21\nmachine 52\nmachine 52 0,75\n10+21\n10+34\nmachine 70 low high\nsearch 12\n12+5\ndiscards\n"
    said = run("play", MILL, stdin=typed + "take 35\nmachine 35 left down\n").output
    told = ("different teams", "How heavy", "teams meet", "counts as red", "blue modifier +5", "Discards", "4 of 5")
    assert [words for words in told if words not in said] == []
