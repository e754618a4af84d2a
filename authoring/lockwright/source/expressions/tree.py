"""What a parsed expression is made of."""

from dataclasses import dataclass, field
from typing import Union

from lockwright.findings import Phrase, Span
from lockwright.source.yaml.nodes import Scalar

Value = int | str  # a whole number or a word. True is 1, and false is 0
Expression = Union["Constant", "Name", "Call", "Arithmetic", "Comparisons", "IfElse"]


class BadExpression(Exception):
    """An expression cannot be used. `start` and `end` are where the fault lies in its text."""

    def __init__(self, start: int, end: int, message: Phrase, hint: Phrase, rule: str = "expression") -> None:
        self.start = start
        self.end = end
        self.message = message
        self.hint = hint
        self.rule = rule

    def span_in(self, text: Scalar, offset: int = 0) -> Span:
        """Returns where the fault is written. The expression begins `offset` characters into this text."""
        start = min(offset + self.start, len(text) - 1)
        return text.part(start, max(start + 1, offset + self.end)).span


@dataclass(frozen=True, kw_only=True)
class _Written:
    start: int = field(default=0, compare=False)
    end: int = field(default=0, compare=False)


@dataclass(frozen=True)
class Constant(_Written):
    """A number, or a word in its folded form."""

    value: Value


@dataclass(frozen=True)
class Name(_Written):
    """The name of an unknown, of a part of a machine's state, or of a lock."""

    name: str


@dataclass(frozen=True)
class Call(_Written):
    """A function with its arguments. `not`, `and`, `or`, `in` and the `[]` of `safe[2]` are functions too.

    `fails` is only for the solver's own questions. It is like `not`, but is true of a condition that divides by zero.
    """

    function: str
    arguments: tuple[Expression, ...]


@dataclass(frozen=True)
class Arithmetic(_Written):
    """Operands with an operator between each two, which are worked out from the left."""

    operands: tuple[Expression, ...]
    operators: tuple[str, ...]


@dataclass(frozen=True)
class Comparisons(_Written):
    """Operands with a comparison between each two, all of which must hold."""

    operands: tuple[Expression, ...]
    operators: tuple[str, ...]


@dataclass(frozen=True)
class IfElse(_Written):
    """`then if condition else otherwise`."""

    condition: Expression
    then: Expression
    otherwise: Expression


def parts_of(expression: Expression) -> tuple[Expression, ...]:
    """Returns the expressions that this one is directly made of."""
    match expression:
        case Call():
            return expression.arguments
        case Arithmetic() | Comparisons():
            return expression.operands
        case IfElse():
            return expression.condition, expression.then, expression.otherwise
    return ()


def names_in(expression: Expression) -> list[Name]:
    """Returns each name that an expression uses, once."""
    if isinstance(expression, Name):
        return [expression]
    return list(dict.fromkeys(name for part in parts_of(expression) for name in names_in(part)))


def equals(expression: Expression, value: Value) -> Comparisons:
    """Returns the condition that an expression has this value."""
    return Comparisons((expression, Constant(value)), ("==",))
