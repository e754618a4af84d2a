"""The way to a puzzle's answer, in steps. Each names the fewest clues that settle one more thing.

The fewest are found as a hitting set. An arrangement in which a thing has a wrong value breaks some clues, and whatever
settles that thing must use one of those. So take the smallest set that has a clue from each such arrangement known so
far. Either it settles the thing, or the solver gives one more arrangement.

That is too slow for a grid, whose steps are found by crossing values out. They are small, but not always the smallest.
"""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from lockwright.deadline import Deadline
from lockwright.puzzles.rules.answers import negation
from lockwright.puzzles.rules.crossing_out import CrossingOut, hitting_set
from lockwright.puzzles.rules.problem import Arrangement, RulesProblem
from lockwright.puzzles.rules.solver import RuleSolver, TooHard
from lockwright.runtime.escape.facts import bits, mask
from lockwright.source.expressions.evaluating import holds, value_of
from lockwright.source.expressions.tree import Call, Expression, Name, Value, equals

MOST_CLUES_FOR_FEWEST = 24
_MOST_QUESTIONS = 2500  # to the solver, in looking for the fewest
_MOST_COMPARED = 3  # things whose clues are compared, once that search has been given up


class Inference(NamedTuple):
    """One step: with what is settled already, these clues give this value to this unknown or asked expression."""

    clues: list[int]
    settled: Expression
    value: Value


def inferences_of(problem: RulesProblem, arrangement: Arrangement, deadline: Deadline) -> list[Inference]:
    """Returns the steps to the one answer, which this arrangement gives. Raises OutOfTime."""
    steps: list[Inference] = []
    try:
        steps.extend(_Explainer(problem, arrangement, deadline).steps())
    except TooHard:
        left = [asked for asked in dict.fromkeys(problem.ask) if asked not in (step.settled for step in steps)]
        steps += [Inference(list(range(len(problem.clues))), asked, value_of(asked, arrangement)) for asked in left]
    return steps


class _Explainer:
    def __init__(self, problem: RulesProblem, arrangement: Arrangement, deadline: Deadline) -> None:
        self.problem = problem
        self.solver = RuleSolver(problem, deadline, is_modest=True)
        self.conditions = [clue.condition for clue in problem.clues]
        self.crossing = CrossingOut(problem, arrangement)
        # What is asked comes first, so that of two steps of one size, that which leads to the answer is taken.
        things = dict.fromkeys([*problem.ask, *map(Name, problem.domains)])
        self.open = {thing: value_of(thing, arrangement) for thing in things}
        self.wrong: list[
            tuple[int, set[Expression]]
        ] = []  # arrangements: the clues they break, and what they have wrong
        self.questions_left = _MOST_QUESTIONS if len(self.conditions) <= MOST_CLUES_FOR_FEWEST else 0

    def steps(self) -> Iterator[Inference]:
        self._leave_out_what_stays_open()
        while any(asked in self.open for asked in self.problem.ask):
            self.solver.deadline.check()
            thing, clues = self._fewest() or self.crossing.next_step(self.open) or self._any_step()
            value = self.open.pop(thing)
            self.solver.require(equals(thing, value))
            self.crossing.settle(thing)
            self.wrong = [(broken, things) for broken, things in self.wrong if thing not in things]
            yield Inference(clues, thing, value)

    def _wrong_in(self, arrangement: Arrangement) -> set[Expression]:
        return {thing for thing, value in self.open.items() if not holds(equals(thing, value), arrangement)}

    def _leave_out_what_stays_open(self) -> None:
        while True:
            as_known = Call("and", tuple(equals(thing, value) for thing, value in self.open.items()))
            other = self.solver.arrangement([negation(as_known), *self.conditions]) if self.open else None
            if other is None:
                return
            for thing in self._wrong_in(other):
                del self.open[thing]

    def _fewest(self) -> tuple[Expression, list[int]] | None:
        """Returns the thing that the fewest clues settle, with those clues. None if that takes too many questions."""
        for size, thing in product(range(len(self.conditions) + 1), self.open):
            while self.questions_left:
                clues = hitting_set([broken for broken, things in self.wrong if thing in things], size)
                if clues is None:
                    break
                self.questions_left -= 1
                conditions = [negation(equals(thing, self.open[thing])), *(self.conditions[n] for n in bits(clues))]
                other = self.solver.arrangement(conditions)
                if other is None:
                    return thing, list(bits(clues))
                broken = mask(n for n, condition in enumerate(self.conditions) if not holds(condition, other))
                self.wrong.append((broken, self._wrong_in(other)))
            self.solver.deadline.check()
            if not self.questions_left:
                break
        return None

    def _any_step(self) -> tuple[Expression, list[int]]:
        """Returns one of the things that are nearly settled, with clues of which none can be left out."""
        things = sorted(self.open, key=self.crossing.values_left)[:_MOST_COMPARED]
        steps = [
            (thing, self.solver.clash(self.conditions, [negation(equals(thing, self.open[thing]))])) for thing in things
        ]
        return min(steps, key=lambda step: len(step[1]))
