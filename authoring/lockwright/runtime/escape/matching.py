"""Which solution or reply an answer is. templates/app/rules/matching.js is its twin."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal, NamedTuple

from lockwright.runtime.answers.quantities import is_near
from lockwright.runtime.answers.spelling import bare_letters, is_respelling, is_slip_for
from lockwright.runtime.escape.adventure import Card, Puzzle, Step
from lockwright.runtime.escape.facts import State
from lockwright.runtime.escape.pieces import Asked
from lockwright.runtime.record import Move


class Match(NamedTuple):
    result: Literal["right", "again", "reply"]
    puzzle: Puzzle
    position: int  # among its solutions, or its replies


def match(puzzles: Sequence[Puzzle], steps: list[Step], state: State, move: Move) -> Match | None:
    """A solution whose moment it is; else a reply whose moment has come; else a solved one; else any other reply."""
    answer = move.answer if move.result else _meant(puzzles, steps, move.answer)
    move = replace(move, answer=answer)
    ready, solved = [], []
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


def wrongly_answered(step: Step, answer: str) -> list[Asked]:
    """The questions that a wrong answer has wrong, where it shows that."""
    if not step.answers or not len(step.asked) == len(answer) == len(step.answers[0]):
        return []
    wrong = (asked for asked, own, right in zip(step.asked, answer, step.answers[0], strict=True) if own != right)
    return list({asked.number: asked for asked in wrong}.values())


def missed(machine: Puzzle, steps: list[Step], answer: str) -> list[str]:
    """For the teacher's report. A card that asks for a word or a number is its own question."""
    asking = [steps[step] for step in machine.solutions if steps[step].asked]
    if asking:
        return [asked.text for asked in wrongly_answered(asking[0], answer)]
    is_typed = machine.widget and machine.widget.kind in ("text", "number")
    return [machine.text] if is_typed and isinstance(machine, Card) and machine.text else []


def _meant(puzzles: Sequence[Puzzle], steps: list[Step], typed: str) -> str:
    """In words, the one answer of which this is another spelling. One that is spelt just so comes first."""
    in_words = [puzzle for puzzle in puzzles if puzzle.widget and puzzle.widget.kind == "text"]
    known = {answer for puzzle in in_words for step in puzzle.solutions for answer in steps[step].answers}
    known.update(answer for puzzle in in_words for reply in puzzle.replies for answer in reply.answers)
    alike = [] if typed in known else [answer for answer in known if is_respelling(typed, answer)]
    if not alike and typed not in known and any(puzzle.widget and puzzle.widget.near for puzzle in in_words):
        alike = [answer for answer in known if is_slip_for(typed, answer)]
    return alike[0] if len(alike) == 1 else typed


def _fits(move: Move, results: tuple[str, ...], position: int, answers: list[str], within: str = "") -> bool:
    """A saved move means what it meant then, in whatever language."""
    if not move.result:
        return any(is_near(move.answer, answer, within) for answer in answers)
    if move.result not in results:
        return False
    if move.match is not None:
        return position + 1 == move.match
    # The first release recorded no match, and a text without its signs.
    return move.answer in answers or move.answer in map(bare_letters, answers)
