"""What each answer of an adventure rests on, and how the verdict says that."""

from collections import Counter
from collections.abc import Container
from typing import NamedTuple

from lockwright.escape.lowering.answer_formulas import answer_of
from lockwright.escape.placing.placed_puzzle import PlacedPuzzle
from lockwright.findings import Phrase, count, listing
from lockwright.puzzles.kind import Basis
from lockwright.runtime.escape.adventure import Adventure
from lockwright.runtime.text.phrases import CardName

MOST_NAMED = 24


class Answer(NamedTuple):
    """One solution's answer, as `check --format json` lists it."""

    on: str  # the card or button
    solution: int  # counted from 1
    answer: str
    basis: Basis


def answers_of(adventure: Adventure, puzzles: list[PlacedPuzzle], derived: Container[int]) -> list[Answer]:
    """Returns every solution's answer. A worked sum is proved by the numbers of its cards.

    `derived` has the steps whose answers are made of other answers.
    """
    proved = {puzzle.step: puzzle.basis for puzzle in puzzles if puzzle.is_proved}
    answers = []
    for lock in adventure.puzzles:
        for number, index in enumerate(lock.solutions, 1):
            step = adventure.steps[index]
            answer = answer_of(step, lock, adventure.cards)
            basis: Basis = "answers" if index in derived else "clues" if step.terms else proved.get(index, "trust")
            answers.append(Answer(lock.name, number, answer, basis))
    return answers


def how_far_proved(answers: list[Answer]) -> Phrase:
    """Returns the verdict's sentence about the answers, which names those that are taken on trust."""
    if not answers:
        return Phrase()
    solutions = Counter(answer.on for answer in answers)
    trusted = [
        CardName(each.on) if solutions[each.on] == 1 else f"{each.on}.{each.solution}"
        for each in answers
        if each.basis == "trust"
    ]
    tally = Counter(answer.basis for answer in answers)
    proved = tally["clues"] + tally["rules"]
    total = count(len(answers), "answer")
    head = Phrase(". {proved} of {answers} are proved from their clues", proved=proved, answers=total)
    if proved == 1 or len(answers) == 1:
        head = Phrase(". {proved} of {answers} is proved from its clues", proved=proved, answers=total)
    if tally["rules"]:
        head += Phrase(" ({number} by your own rules)", number=tally["rules"])
    if tally["answers"]:
        is_one = tally["answers"] == 1
        head += (
            Phrase("; 1 is made of other answers")
            if is_one
            else Phrase("; {number} are made of other answers", number=tally["answers"])
        )
    if not trusted:
        return head
    names = listing(trusted, most=MOST_NAMED)
    if len(trusted) == 1:
        return head + Phrase("; 1 is taken on trust: {names}", names=names)
    return head + Phrase("; {trusted} are taken on trust: {names}", trusted=len(trusted), names=names)
