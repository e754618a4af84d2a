"""Working out an expression's value. As in Python, `and`, `or`, `if` and a chain of comparisons stop when they can."""

import re
import unicodedata
from collections.abc import Callable, Mapping
from itertools import pairwise
from operator import add, floordiv, ge, gt, le, lt, mod, mul, sub

from lockwright.findings import Phrase
from lockwright.runtime.text.plain import fold
from lockwright.source.expressions.tree import (
    Arithmetic,
    BadExpression,
    Call,
    Comparisons,
    Constant,
    Expression,
    IfElse,
    Name,
    Value,
)

_ARITHMETIC: dict[str, Callable[[int, int], int]] = {"+": add, "-": sub, "*": mul, "//": floordiv, "%": mod}
_ORDER: dict[str, Callable[[int, int], bool]] = {"<": lt, "<=": le, ">": gt, ">=": ge}
_OF_NUMBERS: dict[str, Callable[[list[int]], int]] = {
    "abs": lambda numbers: abs(numbers[0]),
    "min": min,
    "max": max,
    "sum": sum,
    "count": lambda numbers: sum(map(bool, numbers)),
    "not": lambda numbers: int(not numbers[0]),
}
LARGEST_RESULT = 10**60


class NoValue(BadExpression):
    """An expression has no value for these names' values, as when it divides by zero."""


def holds(condition: Expression, values: Mapping[str, Value]) -> bool:
    """Whether a condition is true. One that divides by zero is false."""
    try:
        return bool(value_of(condition, values))
    except NoValue:
        return False


def value_of(expression: Expression, values: Mapping[str, Value]) -> Value:
    """Returns the value of an expression, given that of each name in it. Raises NoValue."""
    match expression:
        case Constant():
            return expression.value
        case Name():
            return values[expression.name]
        case IfElse():
            return value_of(expression.then if _number(expression.condition, values) else expression.otherwise, values)
        case Arithmetic():
            return _worked_out(expression, values)
        case Comparisons():
            return int(_compared(expression, values))
    return _called(expression, values)


def as_number(value: Value) -> Value:
    """Returns a text of digits, such as a code, as a number. Any other value is returned as it is."""
    return int(value) if isinstance(value, str) and re.fullmatch("-?[0-9]{1,60}", value) else value


def _number(expression: Expression, values: Mapping[str, Value]) -> int:
    value = as_number(value_of(expression, values))
    if isinstance(value, str):
        message = Phrase("“{value}” is not a whole number", value=value)
        raise NoValue(expression.start, expression.end, message, Phrase("use its `length`, or one of its characters"))
    return value


def _worked_out(expression: Arithmetic, values: Mapping[str, Value]) -> int:
    result = _number(expression.operands[0], values)
    for operator, operand in zip(expression.operators, expression.operands[1:], strict=True):
        number = _number(operand, values)
        if number == 0 and operator in ("//", "%"):
            raise NoValue(
                operand.start, operand.end, Phrase("this divides by zero"), Phrase("divide by something else")
            )
        result = _ARITHMETIC[operator](result, number)
    return result


def _comparable(expression: Expression, values: Mapping[str, Value]) -> Value:
    value = as_number(value_of(expression, values))
    return fold(value) if isinstance(value, str) else value


def _compared(expression: Comparisons, values: Mapping[str, Value]) -> bool:
    for operator, (left, right) in zip(expression.operators, pairwise(expression.operands), strict=True):
        if operator in _ORDER:
            is_true = _ORDER[operator](_number(left, values), _number(right, values))
        else:
            is_true = (_comparable(left, values) == _comparable(right, values)) == (operator == "==")
        if not is_true:
            return False
    return True


def _called(call: Call, values: Mapping[str, Value]) -> Value:
    function = call.function
    if function in ("and", "or"):
        truths = (_number(argument, values) for argument in call.arguments)
        return int(all(truths) if function == "and" else any(truths))
    if function == "fails":
        return int(not holds(call.arguments[0], values))
    if function in _OF_NUMBERS:
        return _OF_NUMBERS[function]([_number(argument, values) for argument in call.arguments])
    if function in ("in", "different"):
        first, *others = [_comparable(argument, values) for argument in call.arguments]
        return int(first in others if function == "in" else len({first, *others}) == len(call.arguments))
    characters = text_of(call.arguments[0], values).replace(" ", "")
    if any(map(str.isalpha, characters)):  # players need not type a word's hyphens and apostrophes
        characters = "".join(each for each in characters if not unicodedata.category(each).startswith("P"))
    if function != "[]":
        return len(characters) if function == "length" else characters[::-1]
    position = _number(call.arguments[1], values)
    if not 1 <= position <= len(characters):
        message = Phrase("“{value}” has no character there", value=characters)
        raise NoValue(call.start, call.end, message, Phrase("count its characters from 1"))
    return characters[position - 1]


def text_of(expression: Expression, values: Mapping[str, Value]) -> str:
    """Returns the value of an expression as it is written in an answer. Raises NoValue."""
    value = value_of(expression, values)
    if isinstance(value, int) and abs(value) > LARGEST_RESULT:
        raise NoValue(expression.start, expression.end, Phrase("this number is too large"), Phrase("make it smaller"))
    return str(value)
