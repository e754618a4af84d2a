"""A question as a card prints it, with a digit beside each choice, and the boxes that take its answer."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from lockwright.puzzles.wording import PuzzleWording, as_written
from lockwright.questions.boxes import boxes_of
from lockwright.questions.ordering import shuffled
from lockwright.questions.question import Question
from lockwright.questions.showing import line_of
from lockwright.runtime.answers.marking import Box, ListedAnswer
from lockwright.runtime.escape.pieces import Entry


@dataclass
class Printed:
    """One question as its card has it, with its boxes and its answer for the key."""

    entries: list[Entry]
    boxes: list[Box] = field(default_factory=list)
    answer: str = ""  # as the teacher's key gives it
    choices: Sequence[Mapping[str, object]] = field(default_factory=list)  # for `check --format json`


def printed(question: Question, seed: str, thousands: str, say: PuzzleWording) -> Printed:
    """Returns a question as its card shows it.

    Its digits follow from the seed and its own number alone, so an edit of another question never changes them.
    """
    head = Entry("asked", say.text(question.text), question.number)
    if question.asked == "typed":
        boxes = boxes_of(question, thousands)
        answers = (
            " ".join(filter(None, [box.label if boxes[1:] else "", " / ".join(each.text for each in box.right)]))
            for box in boxes
        )
        return Printed(
            [head, *(Entry("line", as_written(line_of(box))) for box in boxes)], boxes, as_written("; ".join(answers))
        )
    digits = [str(digit) for digit in shuffled(10, f"{seed} {question.number}")]
    shown = _match(question, digits, seed, say) if question.pairs else _choices(question, digits, say)
    code = shown.boxes[0].right[0].text
    if question.asked != "choices" or len(code) > 1:
        how = {"choices": "quiz_several", "order": "lesson_order", "match": "lesson_match"}[question.asked]
        shown.entries.insert(0, Entry("rule", say(how, count=len(code))))
    shown.entries.insert(0, head)
    return shown


def _code(question: Question, digits: list[str]) -> list[Box]:
    return [Box(question=question.number, right=[ListedAnswer("".join(digits), "digits")])]


def _choices(question: Question, digits: list[str], say: PuzzleWording) -> Printed:
    texts = [f"{as_written(each.letter)}) " * bool(each.letter) + say.text(each.text) for each in question.choices]
    right = [
        position for each in question.right_choices for position, own in enumerate(question.choices) if own is each
    ]
    entries = [Entry("choice", text, digits[position], position in right) for position, text in enumerate(texts)]
    choices = [
        {"text": str(each.text), "mark": digits[n], "right": n in right} for n, each in enumerate(question.choices)
    ]
    answer = (" → " if question.asked == "order" else "; ").join(texts[position] for position in right)
    return Printed(entries, _code(question, [digits[position] for position in right]), answer, choices)


def _match(question: Question, digits: list[str], seed: str, say: PuzzleWording) -> Printed:
    """Returns a matching question as its card shows it, with the partners in another order than their things."""
    order = shuffled(len(question.partners), f"{seed} partners {question.number}")
    order = order[1:] + order[:1] if order == sorted(order) else order
    partners = [question.partners[position] for position in order]
    pairs = [(say.text(thing), partner) for thing, partner in question.pairs]
    entries = [Entry("line", f"{thing} → ____") for thing, _ in pairs]
    entries += [Entry("choice", say.text(partner), digit) for partner, digit in zip(partners, digits, strict=False)]
    choices = [{"text": str(partner), "mark": digit} for partner, digit in zip(partners, digits, strict=False)]
    answer = "; ".join(f"{thing} → {say.text(partner)}" for thing, partner in pairs)
    return Printed(entries, _code(question, [digits[partners.index(partner)] for _, partner in pairs]), answer, choices)


def by_number(question: Question) -> list[tuple[int, str]]:
    """Returns a key for sorting, by which 9 comes before 10."""
    return [(int(digits or 0), rest) for digits, rest in re.findall(r"([0-9]{0,9})([^0-9]*)", question.number)]


def first_letters(answer: str) -> str:
    """Returns a nudge that shows how each word begins: "der Hund" is "d•• H•••"."""
    return re.sub(r"(?<=[^\W\d_])[^\W\d_]", "•", answer)
