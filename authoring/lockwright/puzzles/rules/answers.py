"""The answers that a puzzle of rules has."""

import contextlib
from collections.abc import Callable, Sequence
from itertools import product
from typing import NamedTuple

from lockwright.puzzles.rules.problem import Arrangement, RulesProblem
from lockwright.puzzles.rules.solver import RuleSolver, TooHard
from lockwright.source.expressions.evaluating import holds, value_of
from lockwright.source.expressions.parsing import parse
from lockwright.source.expressions.resolving import fault_of_name
from lockwright.source.expressions.tree import Call, Expression, Name, Value, equals

_MOST_LOOK_ALIKES = 200  # sets of asked values that read as one and the same answer


class Found(NamedTuple):
    """One answer, with an arrangement that gives it."""

    answer: str
    arrangement: Arrangement


Spell = Callable[[list[Value]], str]  # makes an answer of the asked values


def gives(problem: RulesProblem, arrangement: Arrangement) -> Expression:
    """Returns the condition that what is asked has the values that it has in this arrangement."""
    return Call("and", tuple(equals(asked, value_of(asked, arrangement)) for asked in problem.ask))


def negation(condition: Expression) -> Expression:
    """Returns the condition that another does not hold, which it also does not if it divides by zero."""
    return Call("fails", (condition,))


def answers_under(solver: RuleSolver, conditions: Sequence[Expression], spell: Spell, most: int) -> list[Found]:
    """Returns up to so many different answers that these conditions allow. Raises OutOfTime or TooHard.

    Raises NoValue if what is asked divides by zero in some arrangement that they allow.
    """
    problem = solver.problem
    asking = list(conditions)
    found: dict[str, Arrangement] = {}
    while len(found) < most and (arrangement := solver.arrangement(asking)) is not None:
        found.setdefault(spell([value_of(asked, arrangement) for asked in problem.ask]), arrangement)
        asking.append(negation(gives(problem, arrangement)))
        if len(asking) > len(conditions) + most + _MOST_LOOK_ALIKES:
            raise TooHard
    return [Found(*each) for each in found.items()]


def needless_clues(solver: RuleSolver, found: Found) -> list[int]:
    """Returns the position of each clue without which the puzzle still has only this answer."""
    conditions = [clue.condition for clue in solver.problem.clues]
    another = negation(gives(solver.problem, found.arrangement))
    needless = []
    for position in range(len(conditions)):
        with contextlib.suppress(TooHard):
            if not solver.can_hold([another, *conditions[:position], *conditions[position + 1 :]]):
                needless.append(position)
    return needless


def telling_clue(solver: RuleSolver, kept: Found, other: Found) -> str:
    """Returns a rule that is true of one arrangement and false of another, and if possible leaves only that answer.

    One that relates two unknowns is preferred, since it gives less away.
    """
    problem = solver.problem
    mine = kept.arrangement
    differing = [name for name in mine if mine[name] != other.arrangement[name]][:12]
    # "Next to" is offered only where the clues already speak of a row, and none of a ring.
    written = " ".join(clue.written.rule for clue in problem.clues)
    of_numbers = ["abs({} - {}) == 1"] if "abs" in written and "%" not in written else []
    of_numbers += ["{} < {}", "{} > {}"]
    rules = []
    for first, second in product(differing, list(mine)[:30]):
        if first != second and problem.unknowns[first] == problem.unknowns[second]:
            shapes = ["{} == {}", "{} != {}", *(of_numbers if isinstance(mine[first], int) else ())]
            rules += [shape.format(first, second) for shape in shapes]
    rules += [f"{name} != {_in_a_rule(problem, name, other.arrangement[name])}" for name in differing]
    rules += [f"{name} == {_in_a_rule(problem, name, mine[name])}" for name in differing]
    parsed = {rule: problem.scope.number(parse(rule)) for rule in rules}
    telling = [rule for rule in rules if holds(parsed[rule], mine) and not holds(parsed[rule], other.arrangement)]
    rest = [negation(gives(problem, mine)), *(clue.condition for clue in problem.clues)]
    with contextlib.suppress(TooHard):
        tried = dict.fromkeys(telling[:12] + telling[-2 * len(differing) :])
        return next((rule for rule in tried if not solver.can_hold([parsed[rule], *rest])), telling[0])
    return telling[0]


def _in_a_rule(problem: RulesProblem, name: str, value: Value) -> str:
    written = problem.value_in_words(Name(name), value)
    if isinstance(value, int) or not fault_of_name(written):
        return written
    return f"“{written}”" if '"' in written else f'"{written}"'
