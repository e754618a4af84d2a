"""`{=…}`: an answer, or a part of one, that is worked out from the answers of locks."""

import re
from collections.abc import Container, Mapping, Sequence
from typing import NamedTuple

from lockwright.findings import Phrase, count
from lockwright.runtime.escape.adventure import Adventure, Card, Puzzle, Step
from lockwright.runtime.text.plain import fold
from lockwright.runtime.widgets import controls_of
from lockwright.source.expressions.evaluating import text_of
from lockwright.source.expressions.parsing import FUNCTIONS_OF_ANSWERS, parse
from lockwright.source.expressions.resolving import unknown_name
from lockwright.source.expressions.tree import BadExpression, Call, Expression, Name, names_in, parts_of

FORMULA = re.compile(r"\{\s*=(?P<formula>[^{}]*)\}")


class Formula(NamedTuple):
    """One `{=…}`, with the step of the solution that each name in it stands for."""

    expression: Expression
    steps: dict[str, int]


def formula_of(text: str, locks: Sequence[Puzzle], times: Container[int] = ()) -> Formula:
    """Reads what stands after the `=`. `times` are the steps whose answers are times of day. Raises BadExpression."""
    by_name = {fold(lock.name): lock for lock in locks}
    is_a_name = fold(text.strip().partition(".")[0]) in by_name and re.fullmatch(r"[^.]*(\.[0-9]+)?", text.strip())
    expression = Name(text.strip(), end=len(text)) if is_a_name else parse(text)
    steps = {}
    for written in names_in(expression):
        name, dot, number = written.name.partition(".")
        if (lock := by_name.get(fold(name))) is None:
            raise unknown_name(name, written, [each.name for each in locks if each.solutions])
        if not 1 <= (position := int(number[:9]) if dot else 1) <= len(lock.solutions):
            has = count(len(lock.solutions), "solution")
            message = Phrase("there is no answer to print: `{name}` has {solutions}", name=name, solutions=has)
            raise BadExpression(written.start, written.end, message, Phrase("solutions count from 1"), "unknown-name")
        steps[written.name] = lock.solutions[position - 1]
    _refuse_sums_of(expression, {name for name, step in steps.items() if step in times})
    return Formula(expression, steps)


def _refuse_sums_of(expression: Expression, times: set[str]) -> None:
    """Refuses arithmetic on the figures of a time, in which 10:50 and a quarter of an hour would make 1065."""
    is_of_characters = isinstance(expression, Call) and expression.function in ("[]", *FUNCTIONS_OF_ANSWERS)
    for part in parts_of(expression):
        if isinstance(part, Name) and part.name in times and not is_of_characters:
            message = Phrase("`{name}` is a time of day, so its figures cannot be added to as a number", name=part.name)
            hint = Phrase(
                "make a puzzle of rules, with a rule such as `{example}`", example=f"a == {{={part.name}}} + 15"
            )
            raise BadExpression(part.start, part.end, message, hint)
        _refuse_sums_of(part, times)


def worked_out(formula: Formula, answers: Mapping[int, str]) -> str:
    """Returns the text of a formula, given the answer of each step that it uses. Raises NoValue."""
    return text_of(formula.expression, {name: answers[step] for name, step in formula.steps.items()})


def answer_of(step: Step, lock: Puzzle, cards: list[Card]) -> str:
    """Returns a solution's answer as a person would say it. A riddle's is the number of its card."""
    if step.answers:
        return step.written or controls_of(lock.widget).spoken(step.answers[0])
    return cards[step.reveals[0]].label if step.reveals else ""


def printed(formula: Formula, adventure: Adventure) -> str:
    """Returns what a formula in a text prints. An answer alone is as a person would say it. Raises NoValue."""
    answers = {}
    for index in formula.steps.values():
        step = adventure.steps[index]
        lock = next(lock for lock in adventure.puzzles if index in lock.solutions)
        answers[index] = answer_of(step, lock, adventure.cards)
        if step.answers and not (step.written or isinstance(formula.expression, Name)):
            answers[index] = controls_of(lock.widget).bare(step.answers[0])
    return worked_out(formula, answers)
