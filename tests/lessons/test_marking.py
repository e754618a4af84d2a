import json
from pathlib import Path

import pytest

from lockwright.pipeline.checked import Options
from lockwright.pipeline.checking import check
from lockwright.questions.answers import blank_of
from lockwright.questions.boxes import boxes_of
from lockwright.questions.listed import Settings
from lockwright.questions.question import Question
from lockwright.runtime.answers.marking import mark
from lockwright.runtime.escape.session import Session
from lockwright.runtime.record import Move
from lockwright.runtime.shape import to_data
from tests.browser.phone import in_javascript
from tests.lessons.marking import CASES, expected
from tests.lessons.test_composing import composed
from tests.support import FAULTS, run


def box_of(case):
    [box] = boxes_of(Question(case[0], blanks=[blank_of(case[1], case[0], 1, Settings())]), ",")
    return box


@pytest.mark.parametrize("case", CASES, ids=lambda case: case[1])
def test_marked_as_a_teacher_marks(case):
    assert {typed: mark(box_of(case), typed, ",").result for typed in expected(case)} == expected(case)


def test_the_app_marks_alike(page):
    everything = sorted({typed for case in CASES for typed in expected(case)})
    boxes = list(map(box_of, CASES))
    body = """const both = (box, typed) => [false, true].map((isLenient) => mark(box, typed, ",", isLenient).result);
        return data.boxes.map((box) => data.typed.map((typed) => both(box, typed)));"""
    theirs = in_javascript(page, "answers/marking", body, {"boxes": to_data(boxes), "typed": everything})
    ours = [
        [[mark(box, typed, ",", lenient).result for lenient in (False, True)] for typed in everything] for box in boxes
    ]
    assert theirs == ours


def tried(source, typed, *options):
    """What the first lock of this lesson says to an answer, and the seconds that it costs."""
    file = composed(source, "--seed", 1, "--minutes", 5, *options, folder=f"game{len(list(Path().glob('game*')))}")
    news = Session(check(file, Options(prove=False)).pack.editions[0]).play(Move("machine", "lock-1", typed))
    return news.result, news.seconds, news.says


def test_a_near_spelling_costs_nothing_and_opens_only_if_the_teacher_says_so():
    gift = FAULTS / "marking/gift-near-known-wrong.gift"
    assert tried(gift, "alkeen | drank") == ("almost", 0, "")
    assert tried(gift, "alkeen | drank", "--lenient")[0] == "right"
    assert tried(gift, "alkane | drank", "--lenient") == ("wrong", -60, "That one has single bonds only")


def test_leniency_never_takes_one_answer_for_another():
    words = "beautiful\tschön\nalready\tschon\n"
    assert [tried(words, typed, "--lenient")[0] for typed in ("schon | schon", "schöhn | schon")] == ["wrong", "right"]


@pytest.mark.parametrize(
    ("name", "results"),
    [
        ("xml-units.xml", {"1.5": "right", "150 cm": "right", "150": "wrong"}),
        ("xml-usecase.xml", {"Co": "right", "CO": "almost"}),
    ],
)
def test_moodles_own_marking(name, results):
    assert {typed: tried(FAULTS / "marking" / name, typed)[0] for typed in results} == results


def test_hints_and_explanations_follow_the_questions():
    file = composed(
        "1. Gas?\nAnswer: oxygen\nHint: We breathe it.\nExplanation: It relights a splint.\n", "--minutes", 5
    )
    file.write_text(file.read_text().replace("oxygen", "ozone"))
    played = run(
        "play",
        file,
        "--script",
        "-",
        stdin="hint lock-1\nhint lock-1\nmachine lock-1 ozon\nsave a.json\nload a.json\nmachine lock-1 Ozone",
    )
    assert [
        each
        for each in ("We breathe it.", "ozone", "Almost: check the spelling", "It relights a splint.")
        if each not in played.output
    ] == []
    assert ("oxygen" in played.output, json.loads(Path("a.json").read_text())["moves"][-1]["result"]) == (
        False,
        "almost",
    )
