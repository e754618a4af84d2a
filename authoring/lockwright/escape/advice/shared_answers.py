"""Answers that mean one thing in one language of a game, and another thing in another.

Beside printed cards the app takes the answers of every language, since it cannot know which was printed.
"""

from lockwright.findings import Findings, Phrase
from lockwright.runtime.escape.adventure import Adventure, Puzzle
from lockwright.source.model.escape import Escape


def report_answers_of_two_meanings(edition: Adventure, written: Escape, other: Adventure, findings: Findings) -> None:
    """Reports each answer of `edition` that leads to something else in `other`. `written` is the edition's source."""
    parts = (*written.cards.values(), *written.buttons.values())
    for puzzle, twin, part in zip(edition.puzzles, other.puzzles, parts, strict=True):
        ours = _meanings(edition, puzzle)
        theirs = _meanings(other, twin)
        for answer in ours.keys() & theirs.keys():
            if ours[answer] == theirs[answer]:
                continue
            message = Phrase(
                "the answer `{answer}` leads to something else in `{language}`, and the app takes both languages",
                language=other.language,
                answer=answer,
            )
            span = [*part.solutions, *part.replies][min(ours[answer])].where("answer")
            findings.add("duplicate-answer", span, message, Phrase("change one of the two"), [puzzle.name])


def _meanings(adventure: Adventure, puzzle: Puzzle) -> dict[str, set[int]]:
    """Returns, for each answer, the positions of the solutions and then the replies that take it."""
    taken = [adventure.steps[step].answers for step in puzzle.solutions] + [reply.answers for reply in puzzle.replies]
    meanings: dict[str, set[int]] = {}
    for position, answers in enumerate(taken):
        for answer in answers:
            meanings.setdefault(answer, set()).add(position)
    return meanings
