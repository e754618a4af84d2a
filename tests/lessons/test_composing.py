"""LOCKWRIGHT_LESSONS=all composes every size of list, in every story and language."""

import json
import math
import os
import random
from itertools import product
from pathlib import Path

import pdfplumber
import pytest

from lockwright.pipeline.checked import Options
from lockwright.pipeline.checking import check
from lockwright.runtime.text.emphasis import plain
from tests.lessons.test_reading import LISTS
from tests.support import run

STORIES, LANGUAGES = ("tomb", "station", "dragon", "express"), ("en", "fr", "de", "es")
EVERY = list(product((3, 12, 40), STORIES, LANGUAGES))
SHARE = list(zip((40, 12, 3, 12), STORIES, LANGUAGES, strict=True))
NOUNS = "apple brick cloud delta eagle flame grape house ivory jewel".split()  # noqa: SIM905


def mixed_list(number, seed=0):
    """In GIFT, which can hold every kind. Each question has its own tag, such as Q7q."""
    chance, rows = random.Random(seed), []
    for n in range(number):
        a, b, c, d = chance.sample(NOUNS, 4)
        choice = f"={a} ~{b} ~{c} ~{d}"
        forms = [
            choice,
            choice,
            choice,
            "T",
            f"={NOUNS[n % 10]}",
            f"#{n}.125:0.5",
            f"={a} -> {b} ={c} -> {d}",
            f"=the {a} of a {b}",
        ]
        rows.append(f"Q{n}q: which of these things is meant here? {{{chance.choice(forms)}}}".replace(":", "\\:", 1))
    return "\n\n".join(rows)


def composed(source, *options, folder="game"):
    if isinstance(source, str):
        Path("list.txt").write_text(source)
    result = run("compose", "list.txt" if isinstance(source, str) else source, "-o", folder, *options)
    assert result.exit_code == 0, result.output
    return Path(folder, "scenario.yaml")


@pytest.mark.parametrize(("number", "story", "language"), EVERY if os.environ.get("LOCKWRIGHT_LESSONS") else SHARE)
def test_a_lesson_is_sound_and_needs_every_question(number, story, language):
    seed = EVERY.index((number, story, language))
    file = composed(mixed_list(number, seed), "--story", story, "--language", language, "--seed", seed)
    result = check(file, Options(cards=True, guesses=True))
    assert [(finding.rule, finding.message) for finding in result.findings] == []
    cards = result.analysis.adventure.cards
    texts = [(n, plain(text)) for n, card in enumerate(cards) for text in (card.text, *(p.spoken for p in card.pieces))]
    for n in range(number):
        holders = {card for card, text in texts if f"Q{n}q" in text}
        assert holders and holders <= set(result.analysis.pacing.needed)
    assert result.analysis.pacing.bypassable == []


def test_it_is_a_game_and_no_worksheet():
    result = check(composed(LISTS / "pasted.txt", "--minutes", 40, "--seed", 1), Options())
    game, posed = result.analysis.adventure, [each.as_json() for each in result.analysis.posed]
    assert game.seconds == 2400
    assert {"find", "combine", "solve"} <= {step.kind for step in game.steps}
    assert len(result.analysis.pacing.stages[0].steps) >= 4
    for quiz in (each for each in posed if each["kind"] == "quiz"):
        assert math.prod(len(q["choices"]) for piece in quiz["pieces"].values() for q in piece["questions"]) >= 60
    again, other = (composed(LISTS / "pasted.txt", "--minutes", 40, "--seed", s, folder=f"s{s}") for s in (1, 2))
    assert again.read_bytes() == result.file.read_bytes()
    codes = [{each.answer for each in check(file, Options()).analysis.posed} - {""} for file in (again, other)]
    assert codes[0].isdisjoint(codes[1])
    assert "never overwritten" in run("compose", LISTS / "aiken.txt", "-o", "game").output


def test_text_reaches_the_card_as_it_is():
    file = composed("1. Is 2*3*4 or a*b*c in {1, 2}?\na) 007 *\nb) <b>x</b> & $5\nc) - 5\n")
    run("print", file, "-o", "cards.pdf", "--layout", "fronts")
    with pdfplumber.open("cards.pdf") as pdf:
        letters = "".join(char["text"] for page in pdf.pages for char in page.chars).replace(" ", "")
    assert all(text in letters for text in ("Is2*3*4ora*b*cin{1,2}?", "007", "<b>x</b>&$5", "-5"))


def test_a_changed_or_added_question_reprints_only_its_card():
    file = composed(LISTS / "pasted.txt", "--seed", 1)
    run("print", file, "-o", "all.pdf")
    file.write_text(file.read_text().replace("pumps the blood", "drives the blood"))
    assert ": 1 card (lock-" in run("print", file, "-o", "one.pdf", "--changed").output
    added = "            - {text: Which is blue, right: Sky, wrong: [Coal, Snow]}\n        says:"
    file.write_text(file.read_text().replace("        says:", added, 1))
    assert ": 1 card (lock-" in run("print", file, "-o", "one.pdf", "--changed").output


def test_a_wrong_team_learns_which_question_and_so_does_the_teacher():
    file = composed(LISTS / "pasted.txt", "--seed", 1, "--minutes", 15)
    quiz = next(each for each in check(file, Options()).analysis.posed if each.on == "lock-1")
    wrong = quiz.answer[0] + str(9 - int(quiz.answer[1])) + quiz.answer[2:]
    result = run("play", file, "--script", "-", stdin=f"machine lock-1 {wrong}\nhint lock-1\nsave team.json\n")
    assert "Think again about question 2." in result.output
    second = [q["text"] for piece in quiz.report["pieces"].values() for q in piece["questions"]][1]
    assert second in json.dumps(json.loads(run("logs", "team.json", "--format", "json").stdout), ensure_ascii=False)
