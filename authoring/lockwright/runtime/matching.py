"""Which solution or reply an answer is. templates/app/rules/matching.js is its twin."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from lockwright.runtime.adventure import Puzzle, Step
from lockwright.runtime.facts import State
from lockwright.runtime.quantities import is_near
from lockwright.runtime.record import Move
from lockwright.runtime.spelling import bare_letters


class Match(NamedTuple):
    result: Literal["right", "again", "reply"]
    puzzle: Puzzle
    position: int  # among its solutions, or its replies


def match(puzzles: Sequence[Puzzle], steps: list[Step], state: State, move: Move) -> Match | None:
    """A solution whose moment it is; else a reply whose moment has come; else a solved one; else any other reply."""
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
