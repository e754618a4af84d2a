"""LOCKWRIGHT_LESSONS=all composes every size of list, in every story and language."""

import csv
import math
import os
import random
from itertools import product
from pathlib import Path

import pdfplumber
import pytest
import yaml
from PIL import Image

from lockwright.pipeline.checked import Options
from lockwright.pipeline.checking import check
from lockwright.printing.paper.lesson_sheets import key_contents
from lockwright.runtime.text.emphasis import plain
from tests.lessons.test_reading import LISTS, read
from tests.printing.readback import pages_of
from tests.support import FAULTS, ROOT, run, write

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
    game, placed = result.analysis.adventure, [each.as_json() for each in result.analysis.placed]
    assert game.seconds == 2400
    assert {"find", "combine", "solve"} <= {step.kind for step in game.steps}
    assert len(result.analysis.pacing.stages[0].steps) >= 4
    for quiz in (each for each in placed if each["kind"] == "quiz"):
        assert math.prod(len(q["choices"]) for piece in quiz["pieces"].values() for q in piece["questions"]) >= 60
    again, other = (composed(LISTS / "pasted.txt", "--minutes", 40, "--seed", s, folder=f"s{s}") for s in (1, 2))
    assert again.read_bytes() == result.file.read_bytes()
    codes = [{each.answer for each in check(file, Options()).analysis.placed} - {""} for file in (again, other)]
    assert codes[0].isdisjoint(codes[1])
    assert "never overwritten" in run("compose", LISTS / "aiken.txt", "-o", "game").output


def test_text_reaches_the_card_as_it_is():
    file = composed("1. Is 2*3*4 or a*b*c in {1, 2}?\na) 007 *\nb) <b>x</b> & $5\nc) - 5\n")
    run("print", file, "-o", "cards.pdf", "--layout", "fronts")
    with pdfplumber.open("cards.pdf") as pdf:
        letters = "".join(char["text"] for page in pdf.pages for char in page.chars).replace(" ", "")
    assert all(text in letters for text in ("Is2*3*4ora*b*cin{1,2}?", "007", "<b>x</b>&$5", "-5"))


def test_a_changed_question_reprints_only_its_card():
    file = composed(LISTS / "pasted.txt", "--seed", 1)
    run("print", file, "-o", "all.pdf")
    file.write_text(file.read_text().replace("pumps the blood", "drives the blood"))
    assert ": 1 card (lock-" in run("print", file, "-o", "one.pdf", "--changed").output


def test_a_wrong_team_learns_which_question_and_so_does_the_teacher():
    file = composed(LISTS / "pasted.txt", "--seed", 1, "--minutes", 15)
    quiz = next(each for each in check(file, Options()).analysis.placed if each.on == "lock-1")
    wrong = quiz.answer[0] + str(9 - int(quiz.answer[1])) + quiz.answer[2:]
    script = f"machine lock-1 {wrong}\nhint lock-1\nmachine lock-1 {quiz.answer}\nsave owls.json\n"
    assert "Think again about question 2." in run("play", file, "--script", "-", stdin=script).output
    [header, row] = csv.reader(run("logs", "owls.json", "--format", "csv").stdout.lstrip("\ufeff").splitlines(True))
    results = {name.partition(" [")[0]: cell for name, cell in zip(header, row, strict=True) if name[0].isdecimal()}
    assert list(results.values()) == ["right", "right after 1 wrong", "right", "right", *["not answered"] * 8]
    assert list(results)[1] == "2. What is 25% of 80?"
    lock = next(card for card in check(file, Options()).pack.editions[0].cards if card.name == "lock-1")
    for form in ("csv", "html", "text"):
        report = run("logs", "owls.json", "--format", form).stdout
        assert (f"({lock.number})" in report, "lock-1" in report) == (True, False)


@pytest.mark.parametrize(("name", "number"), [("primary", 12), ("chemistry", 20), ("german", 30)])
def test_a_teachers_own_list_is_on_the_cards_and_on_one_page_of_key(name, number):
    file = composed(FAULTS / f"questions/lesson-{name}.txt", "--seed", 1)
    questions = read(FAULTS / f"questions/lesson-{name}.txt")["questions"]
    assert (len(questions), run("build", file).exit_code, "overlay" in file.read_text()) == (number, 0, False)
    for part in ("cards", "key"):
        pages = [characters for characters, _ in pages_of(Path(f"build/game/{part}.pdf").read_bytes())]
        letters = "".join(char["text"] for page in pages for char in page if not char["text"].isspace())
        assert [each["text"] for each in questions if "".join(each["text"].split()) not in letters] == []
    assert len(pages) == 1
    assert [each for each in questions if "".join(each["right"][0].split()).lower() not in letters.lower()] == []


def test_the_key_opens_the_locks_that_ask_no_question_too():
    file = composed(write(Path(), "1. How many legs has a spider?\nAnswer: 8\n", "one.txt"), "--seed", 1)
    game = check(file, Options()).pack.editions[0]
    toys = [card for card in game.cards if card.type == "machine" and not game.steps[card.solutions[0]].asked]
    assert toys
    assert [card.name for card in toys if f"({card.label}): " not in str(key_contents(game)["codes"])] == []


def test_instructions_are_no_smaller_than_questions():
    run(
        "print",
        composed(LISTS / "pasted.txt", "--minutes", 15),
        "--layout",
        "single",
        "--cards",
        "lock-1-a",
        "-o",
        "out.pdf",
    )
    with pdfplumber.open("out.pdf") as pdf:
        sizes = {word["text"]: round(word["size"], 1) for word in pdf.pages[0].extract_words(extra_attrs=["size"])}
    assert sizes["digit"] >= sizes["cell"] >= 9


@pytest.mark.parametrize("story", STORIES)
def test_each_lock_is_numbered_on_its_own_thing_in_its_room(story):
    cards = yaml.safe_load(composed(mixed_list(50), "--story", story, "--seed", 1).read_text())["cards"]
    rooms = yaml.safe_load((ROOT / f"templates/stories/{story}/story.yaml").read_text())["rooms"]
    for number, room in enumerate(rooms, 1):
        shown = {
            cards[name]["art"]: spot["at"] for name, spot in cards[f"place-{number}"]["shows"].items() if "lock" in name
        }
        assert shown == {f"art/lock-{thing}.svg": at for thing, at in room["locks"].items()}


def test_the_longest_questions_that_are_read_fit_their_cards():
    Image.new("RGB", (900, 600), "teal").save("a.png")
    words, rows = "Whatever would a wombat make of Wednesday, with nothing else known? ", []
    for picture, choices in product(("", "![A map](a.png)\n"), (0, 4)):
        answers = "".join(f"- [{' x'[n == 1]}] {n} {words}\n" for n in range(choices)) or "Answer: 8\n"
        longest = max(
            n for n in range(1, 20) if read(f"# T\n\n1. {words * n}\n{picture}\n{answers}".encode())["questions"]
        )
        rows.append(f"## {len(rows) + 1}. {words * longest}\n{picture}\n{answers}")
    result = check(composed("\n".join(rows)), Options(cards=True))
    assert (len([q for card in result.analysis.design.cards for q in card.questions]), result.errors) == (4, [])
