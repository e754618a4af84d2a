"""The verdict says no more than is true of the printed cards and the app."""

import json
from pathlib import Path

import pytest

from lockwright.pipeline.checked import Options
from lockwright.pipeline.checking import check
from tests.support import FAULTS, checked, only, rules_of, run, write

VERDICTS = FAULTS / "verdicts"


def text_of(name):
    return (VERDICTS / f"{name}.yaml").read_text("utf-8")


@pytest.mark.parametrize(
    ("deck", "rule"),
    [
        ("sound-but-stuck", "early-answer"),
        ("code-before-card", "early-answer"),
        ("sibling-discard", "discard-order"),
        ("says-number", "text-reveals-card"),
        ("small-guess", "lucky-guess"),
    ],
)
def test_a_play_that_strands_a_team_is_an_error_or_a_named_exception(deck, rule, tmp_path):
    source = write(tmp_path, text_of(deck))
    result = run("check", source)
    assert (result.exit_code, f"error[{rule}]" in result.output, "is sound" in result.output) == (1, True, False)
    assert (run("print", source, "-o", "out.pdf").exit_code, Path("out.pdf").exists()) == (1, False)
    verdict = run("check", write(tmp_path, f"{text_of(deck)}allow: [{rule}, unprinted-number]\n")).output
    assert f"a team can get stuck only as you allow (`{rule}` on " in verdict
    assert "no order of play gets stuck" not in verdict


@pytest.mark.parametrize(
    ("deck", "rule"), [("early-code-wins", "early-answer"), ("riddle-before", "unenforced-before")]
)
def test_a_play_that_strands_nobody_is_a_warning(deck, rule):
    result = check(VERDICTS / f"{deck}.yaml", Options())
    assert (result.ok, only(result, rule).severity) == (True, "warning")


def test_a_solution_with_no_answer():
    finding = only(check(VERDICTS / "no-answer.yaml", Options()), "no-answer")
    assert (finding.severity, "the Answer field" in finding.hint) == ("error", True)


def test_the_last_code_is_too_early_and_costs_nothing():
    game = VERDICTS / "last-code-first"
    assert run("play", game, "--script", game / "play.txt").exit_code == 0
    played = run("play", game, "--script", "-", stdin="code 1953\ncode 1111\ncode 1953\nexpect stars 5")
    assert (played.exit_code, "too early" in played.output, "Wrong" in played.output) == (0, True, False)


def test_answers_on_trust_are_named():
    source = VERDICTS / "quiz-is-not-proved.yaml"
    assert "0 of 1 answer is proved from its clues; 1 is taken on trust: door." in run("check", source).output
    [report] = json.loads(run("check", source, "--format", "json").stdout)["scenarios"]
    assert report["answers"] == [
        {"on": "door", "solution": 1, "answer": report["puzzles"][0]["answer"], "basis": "trust"}
    ]


def test_an_answer_that_is_proved_rests_on_its_clues():
    [report] = json.loads(run("check", FAULTS / "puzzles/letter-case.yaml", "--format", "json").stdout)["scenarios"]
    assert report["answers"] == [{"on": "lock", "solution": 1, "answer": "5341", "basis": "clues"}]


def test_sums_that_no_range_can_satisfy():
    [finding] = check(VERDICTS / "no-range-can-help.yaml", Options()).errors
    assert "would need the same number" in finding.message
    assert "widen" not in finding.hint.casefold()


@pytest.mark.parametrize(
    ("rule", "card"),
    [
        ("stray-star", "{text: Work out a*b*c., wins: true}"),
        ("yaml-slip", "\n    text: Cell #12\n    wins: true"),
        ("hint-disagrees", "{type: code, hints: [Count., It is 1235.], solutions: {answer: 1234, wins: true}}"),
    ],
)
def test_what_would_change_a_clue_is_an_error_that_can_be_allowed(rule, card, tmp_path):
    source = f"title: T\nstart: room\ncards:\n  room: {card}\n"
    assert rules_of(checked(tmp_path, source), "error") == [rule]
    assert rules_of(checked(tmp_path, f"{source}allow: {rule}\n")) == []


def dials(labels, answer, **keys):
    widget = {"kind": "dials", "dials": [labels] * 3, **keys}
    lock = {"type": "machine", "hints": "Turn.", "widget": widget, "solutions": {"answer": answer, "wins": True}}
    return {"title": "T", "start": "lock", "cards": {"lock": lock}}


@pytest.mark.parametrize(
    ("answer", "keys", "positions"),
    [
        ("3 1 2", {"by": "label"}, "4 2 3"),
        ("312", {"by": "label"}, "4 2 3"),
        ("3 1 2", {"by": "position"}, "3 1 2"),
        ("3 0 2", {}, "4 1 3"),
    ],
)
def test_dials_of_digits(answer, keys, positions, tmp_path):
    result = checked(tmp_path, dials(list(range(10)), answer, **keys))
    assert (rules_of(result), result.pack.editions[0].steps[0].answers) == ([], [positions])


def test_dials_whose_answer_can_be_read_both_ways(tmp_path):
    finding = only(checked(tmp_path, dials(list(range(10)), "3 1 2")), "position-or-label")
    assert (finding.severity, "`by: label`" in finding.hint) == ("error", True)


def test_dials_show_what_their_puzzle_gives():
    source = FAULTS / "puzzles/dials-of-digits.yaml"
    assert check(source, Options()).pack.editions[0].steps[0].answers == ["4 2 3"]
    assert run("play", source, "--script", "-", stdin="machine lock 3 1 2\nexpect won").exit_code == 0


LAST_CODE = "type: code, hints: x, solutions: {answer: 1234, needs: [open, map], wins: true}"
DOOR = "door: {type: code, hints: x, solutions: {answer: 4321, needs: map, reveals: [match, fuse]}}"
SWITCH = "type: machine, hints: x, widget: {kind: dials, dials: [[a, b]]}, solutions: {answer: a, needs: map, reveals:"
MATCH_AND_FUSE = (
    "match: {type: blue}, fuse: {type: red}, "
    f"open: {{from: match + fuse, discards: [room, match, fuse], {LAST_CODE}}}"
)


@pytest.mark.parametrize(
    ("cards", "rule"),
    [
        (
            'room: {shows: lock, hides: shed, text: "Oil is {#oil}."}, shed: {modifiers: {oil: blue}, shows: map}, '
            f"lock: {{type: red}}, open: {{from: lock + oil, discards: [room, lock], {LAST_CODE}}}",
            "text-reveals-card",
        ),
        (
            'room: {shows: lock, hides: shed, text: "{#oil}"}, lock: {type: red, number: 10}, '
            "shed: {discards: lock, modifiers: {oil: blue +5}, shows: gate}, gate: {type: red, number: 20}, "
            f"yard: {{from: gate + oil, shows: [open, map], discards: gate}}, open: "
            f"{{number: 15, discards: room, {LAST_CODE}}}",
            "text-reveals-card",
        ),
        (
            'room: {text: "{left} or {open}?", hints: x, solutions: [{reveals: left}, {reveals: open, needs: clue}], '
            f"hides: clue}}, clue: {{shows: map}}, left: {{}}, open: {{discards: room, {LAST_CODE}}}",
            "lucky-guess",
        ),
        (
            f'room: {{shows: door, hides: map, text: "{{match}} {{fuse}}"}}, {DOOR}, {MATCH_AND_FUSE}',
            "text-reveals-card",
        ),
        (
            f'room: {{shows: door, hides: map, text: "{{match}}"}}, {DOOR}, match: {{text: "{{fuse}}", shows: open}}, '
            f"fuse: {{discards: room}}, open: {{{LAST_CODE}}}",
            "text-reveals-card",
        ),
        (
            f"room: {{shows: [a, b], hides: map}}, a: {{{SWITCH} match}}}}, b: {{{SWITCH} fuse}}}}, {MATCH_AND_FUSE}",
            "lucky-guess",
        ),
    ],
    ids=["a modifier", "a stray sum with a modifier", "a riddle's card", "two cards", "a chain", "two guesses"],
)
def test_a_number_that_a_text_prints_too_soon_is_used(cards, rule, tmp_path):
    result = run("check", write(tmp_path, f"title: Soon\nstart: room\ncards: {{{cards}, map: {{}}}}\n"))
    assert (result.exit_code, f"error[{rule}]" in result.output) == (1, True)
