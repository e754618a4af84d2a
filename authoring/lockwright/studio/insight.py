"""What a designer wants to know while she writes the clues: how many answers are left, and what each clue does."""

import contextlib
from dataclasses import dataclass, field

from lockwright.deadline import OutOfTime
from lockwright.puzzles.kinds.rules import Rules
from lockwright.puzzles.rules.answers import answers_under, gives, negation, telling_clue
from lockwright.puzzles.rules.solver import RuleSolver, TooHard
from lockwright.runtime.answers.spelling import bare_letters
from lockwright.source.expressions.evaluating import NoValue

MOST_COUNTED = 100  # answers
MOST_CLUES_LOOKED_AT = 40
MOST_EXAMPLES = 3


@dataclass
class ClueEffect:
    """The answers that would fit if one clue were left out."""

    rules_out: int  # up to MOST_COUNTED
    examples: list[str]


@dataclass
class Suggestion:
    """A rule that is true of one answer, and rules another out."""

    answer: str
    rule: str


@dataclass
class Insight:
    """All that has been found out so far. It is filled in step by step, since time may run out."""

    answers: list[str] | None = None  # up to MOST_COUNTED of them
    effects: list[ClueEffect] = field(default_factory=list)  # of the clues, in their order
    suggestions: list[Suggestion] = field(default_factory=list)


def insight_into(puzzle: Rules, wanted: str) -> Insight:
    """Returns as much as can be found out in the puzzle's time. Raises BadData for rules that cannot be read.

    If the designer has typed the answer that is `wanted`, only clues that keep that one are suggested.
    """
    insight = Insight()
    problem = puzzle.problem
    conditions = [clue.condition for clue in problem.clues]
    with contextlib.suppress(OutOfTime, TooHard, NoValue):
        solver = RuleSolver(problem, puzzle.deadline, is_modest=True)
        found = sorted(answers_under(solver, conditions, puzzle.spell, MOST_COUNTED), key=lambda each: each.answer)
        insight.answers = [each.answer for each in found]
        to_keep = [each for each in found if bare_letters(each.answer) == bare_letters(wanted)] if wanted else found[:2]
        for kept in to_keep if len(found) > 1 else ():
            other = next(each for each in found if each is not kept)
            insight.suggestions.append(Suggestion(kept.answer, telling_clue(solver, kept, other)))
        if len(found) < MOST_COUNTED and len(conditions) <= MOST_CLUES_LOOKED_AT:
            unknown = [negation(gives(problem, each.arrangement)) for each in found]
            for position in range(len(conditions)):
                others = [*unknown, *conditions[:position], *conditions[position + 1 :]]
                more = [each.answer for each in answers_under(solver, others, puzzle.spell, MOST_COUNTED)]
                insight.effects.append(ClueEffect(len(more), sorted(more)[:MOST_EXAMPLES]))
    return insight
