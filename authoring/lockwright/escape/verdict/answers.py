"""What each answer of an adventure rests on, and how the verdict says that."""

from collections import Counter
from typing import Literal, NamedTuple

from lockwright.escape.numbering.assign import answer_of
from lockwright.escape.placing.placed_puzzle import PlacedPuzzle
from lockwright.findings import Phrase, count, listing
from lockwright.runtime.escape.adventure import Adventure
from lockwright.runtime.text.phrases import CardName

MOST_NAMED = 24


class Answer(NamedTuple):
    """One solution's answer, as `check --format json` lists it."""

    on: str  # the card or button
    solution: int  # counted from 1
    answer: str
    basis: Literal["clues", "trust"]


def answers_of(adventure: Adventure, puzzles: list[PlacedPuzzle]) -> list[Answer]:
    """Returns every solution's answer. A worked sum is proved by the numbers of its cards."""
    proved = {puzzle.step for puzzle in puzzles if puzzle.is_proved and not puzzle.is_on_trust}
    answers = []
    for lock in adventure.puzzles:
        for number, index in enumerate(lock.solutions, 1):
            step = adventure.steps[index]
            answer = answer_of(step, lock, adventure.cards)
            answers.append(Answer(lock.name, number, answer, "clues" if step.terms or index in proved else "trust"))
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
    proved = len(answers) - len(trusted)
    total = count(len(answers), "answer")
    head = Phrase(". {proved} of {answers} are proved from their clues", proved=proved, answers=total)
    if proved == 1 or len(answers) == 1:
        head = Phrase(". {proved} of {answers} is proved from its clues", proved=proved, answers=total)
    if not trusted:
        return head
    names = listing(trusted, most=MOST_NAMED)
    if len(trusted) == 1:
        return head + Phrase("; 1 is taken on trust: {names}", names=names)
    return head + Phrase("; {trusted} are taken on trust: {names}", trusted=len(trusted), names=names)
