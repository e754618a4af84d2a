"""Lists are written in random styles, and then damaged. Every line gets one place, and no question changes."""

import csv
import io
import os
import re
from pathlib import Path
from random import Random

import pytest

from lockwright.findings import Findings
from lockwright.questions.listed import Doubt, Settings
from lockwright.questions.reading import read_questions
from lockwright.questions.showing import question_as_json

LISTS = int(os.environ.get("LOCKWRIGHT_LISTS", "150"))


def questions(chance):
    """Each has its text, its choices and its answer. Every word that matters is unique, such as `fact3x`."""
    for n in range(chance.randint(4, 9)):
        facts = [f"It has fact{n}x in it."] if chance.random() < 0.3 else []
        choices = [f"Pick{n}{letter}" for letter in "wxyz"[: chance.choice([0, 3, 4, 4])]]
        yield [*facts, f"What is thing{n}x?"], choices, chance.choice(choices) if choices else f"word{n}x"


def typed(asked, chance):
    number, label = (
        chance.choice(["{}. ", "{}) ", "{}.\t", "Q{}: ", "Question {}. ", ""]),
        chance.choice(["{}) ", "({}) ", "{}. ", "{}.\t"]),
    )
    letters, marking = (
        chance.choice(["abcd", "ABCD"]),
        chance.choice(["star", "letter", "text", "key" if number else "star"]),
    )
    between, gap = chance.choice(["\n", "\n", "\n   ", "\t"]), chance.choice(["\n", "\n\n"])
    blocks, key = ["Autumn quiz\n"], ["\nAnswers"]
    for n, (lines, choices, right) in enumerate(asked, 1):
        row = [
            label.format(letter) + each + " *" * (marking == "star" and each == right)
            for letter, each in zip(letters, choices, strict=False)
        ]
        answer = letters[choices.index(right)] if choices and marking != "text" else right
        closing = [] if marking == "key" or (choices and marking == "star") else [f"Answer: {answer}"]
        heading = [f"\nSection {n}: Odds and ends\n"] if chance.random() < 0.15 else []
        blocks.append(
            "\n".join(filter(None, [*heading, number.format(n) + "\n".join(lines), between.join(row), *closing]))
        )
        key.append(f"{n}. {answer}")
    return gap.join(blocks) + "\n" + ("\n".join(key) if marking == "key" else "")


def markdown(asked, chance):
    blocks = ["# Autumn quiz"]
    for n, (lines, choices, right) in enumerate(asked, 1):
        row = [f"- [{'x' if each == right else ' '}] {each}" for each in choices] or [f"**Answer:** {right}"]
        blocks += [f"### Q{n}. " + "\n\n".join(lines), "\n".join(row)]
    return "\n\n".join(blocks)


def gift(asked, chance):
    between = chance.choice([" ", "\n\t"])
    answers = (between.join("~="[each == right] + each for each in choices or [right]) for _, choices, right in asked)
    blocks = (
        f"::q{n}:: {' '.join(each[0])} {{{between}{own}}}"
        for n, (each, own) in enumerate(zip(asked, answers, strict=True))
    )
    return chance.choice(["\n", "\n\n"]).join(blocks)


def sheet(asked, chance):
    output, pointer = io.StringIO(), chance.choice(["ABCD", "0123", "1234", None])
    rows = [["Question", "Level", *(f"Option {n}" for n in range(1, 5)), "Correct"]]
    for lines, choices, right in asked:
        answer = pointer[choices.index(right)] if choices and pointer else right
        rows.append([" ".join(lines), "easy", *choices, *[""] * (4 - len(choices)), answer])
    csv.writer(output, delimiter=chance.choice(",;\t"), lineterminator="\n").writerows(rows)
    return output.getvalue()


def damaged(text, chance):
    lines = text.split("\n")
    at = chance.randrange(1, len(lines))
    harm = chance.choice(["lose", "lose", "repeat", "space", "stray", "unlabel"])
    lines[at : at + 1] = {
        "lose": [],
        "repeat": [lines[at]] * 2,
        "space": ["", lines[at]],
        "stray": [lines[at], "See page twelve."],
        "unlabel": [re.sub(r"^\s*\(?\w[.)]\s", "", lines[at])],
    }[harm]
    return "\n".join(lines)


def read(text):
    """The list, and its questions as JSON. There are none if it asks what a column means."""
    Path("list").write_text(text)
    try:
        listed = read_questions(Path("list"), Settings(), Findings())
    except Doubt:
        return None, []
    assert set(listed.accounted.values()) == {1}, text
    return listed, [question_as_json(each, ",") for each in listed.questions]


@pytest.mark.parametrize("style", [typed, markdown, gift, sheet])
def test_a_clean_list_is_read_whole(style):
    for seed in range(LISTS):
        asked = list(questions(chance := Random(seed)))
        listed, found = read(text := style(asked, chance))
        if listed:
            theirs = [
                (each["text"].split(), [c["text"] for c in each.get("choices", ())], each["right"]) for each in found
            ]
            order = sorted if style is gift else list  # a GIFT list that has every right choice first is shuffled
            assert [(a, order(b), c) for a, b, c in theirs] == [
                (" ".join(a).split(), order(b), [c]) for a, b, c in asked
            ], text
            assert listed.left_out == []
        else:
            assert style is sheet


@pytest.mark.parametrize("style", [typed, markdown, gift, sheet])
def test_a_damaged_list_has_every_line_in_one_place_and_no_wrong_answer(style):
    kept = 0
    for seed in range(LISTS * 2):
        asked = list(questions(chance := Random(seed)))
        listed, found = read(text := damaged(style(asked, chance), chance))
        if listed and style is not sheet:
            assert set(listed.accounted) >= {n for n, line in enumerate(text.split("\n"), 1) if line.strip()}, text
        for question in found:
            numbers = set(
                re.findall(r"(?:thing|Pick|word)([0-9])", str([question["text"], question["right"], question["wrong"]]))
            )
            assert len(numbers) == 1, (text, question)
            lines, choices, right = asked[int(numbers.pop())]
            whole = str([question["text"], question["right"], question["wrong"]])
            assert [
                word for word in re.findall(r"\w+[0-9]\w", str([lines, choices])) if word in text and word not in whole
            ] == [], (text, question)
            assert [each.removesuffix(" See page twelve.") for each in question["right"]] == [right], (text, question)
        kept += len(found)
    assert kept > 3 * LISTS
