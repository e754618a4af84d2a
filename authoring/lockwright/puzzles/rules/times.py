"""Keeping times of day apart from plain numbers, so that `5` is never taken for five past midnight."""

from collections.abc import Mapping

from lockwright.findings import Phrase
from lockwright.puzzles.rules.values import TIME_REMEDY, Domain
from lockwright.source.expressions.tree import (
    Arithmetic,
    BadExpression,
    Call,
    Comparisons,
    Constant,
    Expression,
    IfElse,
    Name,
    parts_of,
)


def count_times(expression: Expression, rule: str, unknowns: Mapping[str, Domain]) -> int:
    """Returns how many times of day an expression adds up: 1 for `bus + 15`, and 0 for `ferry - bus`.

    `rule` is its text. Raises BadExpression where things that differ in that number are compared.
    """
    counts = [count_times(part, rule, unknowns) for part in parts_of(expression)]
    match expression:
        case Name():
            return int(unknowns[expression.name].is_of_times)
        case Constant():
            return int(isinstance(expression.value, int) and ":" in rule[expression.start : expression.end])
        case Arithmetic(operators=operators) if {"+", "-"}.issuperset(operators):
            return counts[0] + sum(n if sign == "+" else -n for sign, n in zip(operators, counts[1:], strict=True))
        case IfElse():
            return _the_one_count(counts[1:], expression)
        case Call(function="min" | "max" | "abs"):
            return _the_one_count(counts, expression)
        case Comparisons() | Call(function="in" | "different"):
            _the_one_count(counts, expression)
    return 0


def _the_one_count(counts: list[int], expression: Expression) -> int:
    if len(set(counts)) > 1:
        message = Phrase("this compares a time of day with a plain number")
        raise BadExpression(expression.start, expression.end, message, TIME_REMEDY)
    return counts[0]
