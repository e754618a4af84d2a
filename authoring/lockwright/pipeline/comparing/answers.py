"""The answers that differ between two states of an adventure, and what depends on each."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from lockwright.runtime.escape.adventure import Adventure, Card, Puzzle, Step
from lockwright.runtime.text.emphasis import plain
from lockwright.runtime.text.plain import fold
from lockwright.runtime.widgets import controls_of


class ChangedAnswer(NamedTuple):
    """A solution whose answer is no longer what it was. None stands for a riddle, which has no answer to enter."""

    name: str  # such as `safe.1`
    old: str | None
    new: str | None
    clues: list[str]  # the cards from which it is worked out
    leads_to: list[str]  # the cards that it gives
    still_told_by: list[str]  # the cards and buttons whose texts or hints still have the old answer


def changed_answers(old: Adventure, new: Adventure, renamed: Mapping[str, str]) -> list[ChangedAnswer]:
    """Compares each solution that both adventures have. `renamed` has the new name of each card that has one."""
    earlier = {fold(renamed.get(puzzle.name, puzzle.name)): puzzle for puzzle in old.puzzles}
    changed = []
    for puzzle in new.puzzles:
        before = earlier.get(fold(puzzle.name), Puzzle(name=""))
        for number, (old_index, index) in enumerate(zip(before.solutions, puzzle.solutions, strict=False), 1):
            step = new.steps[index]
            was = _answer(before, old.steps[old_index])
            now = _answer(puzzle, step)
            if (was or "").casefold() == (now or "").casefold():
                continue
            pieces = [n for n, card in enumerate(new.cards) if any(piece.step == index for piece in card.pieces)]
            clues = [card for card in dict.fromkeys([*pieces, *step.needs, *step.recalls]) if card != step.card]
            dropped = [each for each in _spoken(before, old.steps[old_index]) if each not in _spoken(puzzle, step)]
            changed.append(
                ChangedAnswer(
                    f"{puzzle.name}.{number}",
                    was,
                    now,
                    [new.cards[card].name for card in clues],
                    [new.cards[card].name for card in step.reveals],
                    _telling(new, dropped),
                )
            )
    return changed


def _spoken(puzzle: Puzzle, step: Step) -> list[str]:
    """Returns each answer of a step as a player would say it."""
    if puzzle.widget and puzzle.widget.boxes:
        return ["; ".join(plain(asked.answer) for asked in step.asked)]
    answers = [controls_of(puzzle.widget).spoken(answer) for answer in step.answers]
    return [step.written, *answers[1:]] if step.written else answers


def _answer(puzzle: Puzzle, step: Step) -> str | None:
    within = f" ± {step.within}" if step.within else ""
    return " / ".join(_spoken(puzzle, step)) + within or None


def _telling(adventure: Adventure, answers: list[str]) -> list[str]:
    """Returns the names of the cards and buttons that have one of these answers in a text or a hint."""
    # An answer of one or two characters is in too many texts by chance.
    patterns = [rf"(?<!\w){re.escape(fold(answer))}(?!\w)" for answer in answers if len(answer) > 2]
    names = []
    for puzzle in adventure.puzzles:
        texts = [puzzle.title, *puzzle.hints, *(reply.says for reply in puzzle.replies)]
        texts += [adventure.steps[step].says for step in puzzle.solutions]
        texts += [puzzle.text] if isinstance(puzzle, Card) else []
        if any(re.search(pattern, fold(plain(text))) for pattern in patterns for text in texts):
            names.append(puzzle.name)
    return names
