"""Which solution or reply an answer is. templates/app/rules/matching.js is its twin."""

import contextlib
from collections.abc import Sequence
from dataclasses import replace
from itertools import compress
from typing import Literal, NamedTuple

from lockwright.runtime.answers.marking import Mark
from lockwright.runtime.answers.quantities import is_near
from lockwright.runtime.answers.spelling import is_respelling, is_slip_for
from lockwright.runtime.escape.adventure import Card, Puzzle, Step
from lockwright.runtime.escape.facts import State
from lockwright.runtime.escape.pieces import Asked
from lockwright.runtime.record import Move
from lockwright.runtime.widgets import controls_of
from lockwright.runtime.widgets.kind import NoAnswer
from lockwright.runtime.widgets.questions import Questions
from lockwright.runtime.widgets.widget import Widget


class Match(NamedTuple):
    """The solution or reply that an answer has turned out to be."""

    result: Literal["right", "again", "reply"]
    puzzle: Puzzle
    position: int  # among its solutions, or its replies


def match(puzzles: Sequence[Puzzle], steps: list[Step], state: State, move: Move) -> Match | None:
    """Finds what an answer is: a solution whose moment it is; else a reply whose moment has come; else a solved
    solution; else any other reply.
    """
    answer = move.answer if move.result else _meant(puzzles, steps, move.answer)
    move = replace(move, answer=answer)
    ready = []
    solved = []
    timely: list[Match] = []
    other: list[Match] = []
    for puzzle in puzzles:
        for position, step in enumerate(puzzle.solutions):
            if not _fits(move, ("right", "again"), position, steps[step].answers, steps[step].within):
                continue
            if state.has("done", step):
                solved.append(Match("again", puzzle, position))
            elif state.satisfies(steps[step].enforced):
                ready.append(Match("right", puzzle, position))
        for position, reply in enumerate(puzzle.replies):
            if _fits(move, ("reply",), position, reply.answers) and state.satisfies(reply.when):
                is_timely = any(condition.holds for condition in reply.when)
                (timely if is_timely else other).append(Match("reply", puzzle, position))
    return next(iter(ready + timely + solved[::-1] + other), None)


def marks_of(widget: Widget | None, answer: str) -> list[Mark]:
    """Returns the mark for each box of a form.

    There are none for any other widget, or for an answer that does not fit.
    """
    with contextlib.suppress(NoAnswer):
        return Questions(widget).marks(answer) if widget and widget.boxes else []
    return []


def wrongly_answered(machine: Puzzle, step: Step, answer: str) -> list[Asked]:
    """Returns the questions that a wrong answer has wrong, where it shows that."""
    if machine.widget and machine.widget.boxes:
        is_wrong = [each.result != "right" for each in marks_of(machine.widget, answer)]
    elif step.answers and len(step.asked) == len(answer) == len(step.answers[0]):
        is_wrong = [own != right for own, right in zip(answer, step.answers[0], strict=True)]
    else:
        return []
    return list({asked.number: asked for asked in compress(step.asked, is_wrong)}.values())


def note_what_was_missed(machine: Puzzle, steps: list[Step], move: Move) -> None:
    """Adds to a wrong answer's move what the teacher's report needs. A card may be its own question."""
    asking = [steps[step] for step in machine.solutions if steps[step].asked]
    if asking:
        wrong = wrongly_answered(machine, asking[0], move.answer)
        move.missed = [asked.text for asked in wrong]
        move.wrong = [asked.number for asked in wrong]
    elif controls_of(machine.widget).takes_figures and isinstance(machine, Card) and machine.text:
        move.missed = [machine.text]


def _meant(puzzles: Sequence[Puzzle], steps: list[Step], typed: str) -> str:
    """Returns the answer of which these typed words are another spelling. One that is spelt just so comes first."""
    in_words = [puzzle for puzzle in puzzles if controls_of(puzzle.widget).takes_words]
    known = {answer for puzzle in in_words for step in puzzle.solutions for answer in steps[step].answers}
    known.update(answer for puzzle in in_words for reply in puzzle.replies for answer in reply.answers)
    alike = [] if typed in known else [answer for answer in known if is_respelling(typed, answer)]
    if not alike and typed not in known and any(puzzle.widget and puzzle.widget.near for puzzle in in_words):
        alike = [answer for answer in known if is_slip_for(typed, answer)]
    return alike[0] if len(alike) == 1 else typed


def _fits(move: Move, results: tuple[str, ...], position: int, answers: list[str], within: str = "") -> bool:
    """Whether a move gives one of these answers. A saved move means what it meant then, in whatever language."""
    if not move.result:
        return any(is_near(move.answer, answer, within) for answer in answers)
    if move.result not in results:
        return False
    if move.match is not None:
        return position + 1 == move.match
    return move.answer in answers
