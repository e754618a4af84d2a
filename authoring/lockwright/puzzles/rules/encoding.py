"""A puzzle's unknowns and conditions in SMT-LIB, the language of the solver.

An unknown with few values gets one Boolean for each, which is what makes grids and seating plans quick. It gets a whole
number only once a rule does arithmetic with it. A word is the number of its place among all the words.
"""

import math
from collections import defaultdict
from collections.abc import Iterable
from itertools import pairwise, product
from typing import NamedTuple

from lockwright.puzzles.rules.problem import RulesProblem
from lockwright.source.expressions.evaluating import NoValue, value_of
from lockwright.source.expressions.tree import (
    Arithmetic,
    Call,
    Comparisons,
    Constant,
    Expression,
    IfElse,
    Name,
    Value,
    names_in,
    parts_of,
)

FEW_VALUES = 64
_MOST_TABLED = 400  # combinations of values for which a condition is simply worked out


class SolverTerm(NamedTuple):
    """An expression for the solver."""

    value: str
    is_defined: str = "true"  # it does not divide by zero


def _all(formulas: Iterable[str]) -> str:
    parts = [formula for formula in formulas if formula != "true"]
    return f"(and true {' '.join(parts)})" if parts else "true"


def _any(formulas: Iterable[str]) -> str:
    return f"(or false {' '.join(formulas)})"


class Encoder:
    """Writes the commands that declare and define things. `commands` collects them, for the solver to take."""

    def __init__(self, problem: RulesProblem) -> None:
        self.domains = problem.domains
        self.words = list(problem.spellings)
        self.commands: list[str] = []
        self.flags: dict[str, dict[Value, str]] = {}  # for each unknown with few values, the Boolean of each
        self._numbers: dict[str, str] = {}
        self._defined = 0
        for position, (name, values) in enumerate(self.domains.items()):
            if len(values) > FEW_VALUES:
                self.number_of(name)
                continue
            flags = self.flags[name] = {value: f"is{position}_{n}" for n, value in enumerate(values)}
            self.commands += [f"(declare-const {flag} Bool)" for flag in flags.values()]
            self.commands += [f"(assert {_any(flags.values())})", f"(assert {_at_most_one(flags.values())})"]
        for group in problem.groups:
            self.require(Call("different", tuple(map(Name, group))))

    def require(self, condition: Expression) -> None:
        """Says that a condition always holds."""
        formula = self.holds(condition)
        self.commands.append(f"(assert {formula})")

    def holds(self, condition: Expression) -> str:
        """Returns the formula that a condition has a value, and is true."""
        term = self._truth(condition)
        return _all([term.is_defined, term.value])

    def number_of(self, name: str) -> str:
        """Returns the solver's whole number for an unknown."""
        if name not in self._numbers:
            number = self._numbers[name] = f"n{len(self._numbers)}"
            values = self.domains[name]
            self.commands.append(f"(declare-const {number} Int)")
            if isinstance(values[0], int):
                self.commands.append(f"(assert (<= {self._constant(values[0])} {number} {self._constant(values[-1])}))")
            if name in self.flags:
                flags = self.flags[name].items()
                self.commands += [f"(assert (= {flag} (= {number} {self._constant(value)})))" for value, flag in flags]
            elif not isinstance(values, range):
                self.commands.append(f"(assert {_any(f'(= {number} {self._constant(value)})' for value in values)})")
        return self._numbers[name]

    def _constant(self, value: Value) -> str:
        number = self.words.index(value) if isinstance(value, str) else value
        return str(number) if number >= 0 else f"(- {-number})"

    def _named(self, sort: str, text: str) -> str:
        """Returns a name for a term, so that using it twice does not double the text."""
        if not text.startswith("("):
            return text
        self._defined += 1
        self.commands.append(f"(define-fun t{self._defined} () {sort} {text})")
        return f"t{self._defined}"

    def _truth(self, expression: Expression) -> SolverTerm:
        """Returns the formula that an expression is not 0."""
        if not _is_condition(expression):
            value, is_defined = self._integer(expression)
            term = SolverTerm(f"(not (= {value} 0))", is_defined)
        elif isinstance(expression, Call) and expression.function in ("and", "or"):
            term = self._lazily(expression.function, list(map(self._truth, expression.arguments)))
        elif isinstance(expression, Call) and expression.function == "fails":
            term = SolverTerm(f"(not {self.holds(expression.arguments[0])})")
        elif isinstance(expression, Call) and expression.function == "not":
            value, is_defined = self._truth(expression.arguments[0])
            term = SolverTerm(f"(not {value})", is_defined)
        else:
            term = self._tabled(expression) or self._related(expression)
        return SolverTerm(self._named("Bool", term.value), self._named("Bool", term.is_defined))

    def _lazily(self, connective: str, terms: list[SolverTerm]) -> SolverTerm:
        """Joins conditions. A later one need not be defined if an earlier one has decided."""
        is_defined = "true"
        for term in reversed(terms):
            decides = term.value if connective == "or" else f"(not {term.value})"
            rest = "true" if is_defined == "true" else f"(or {decides} {is_defined})"
            is_defined = self._named("Bool", _all([term.is_defined, rest]))
        return SolverTerm(f"({connective} {' '.join(term.value for term in terms)})", is_defined)

    def _tabled(self, condition: Expression) -> SolverTerm | None:
        """Returns a condition on one or two unknowns with few values as the values for which it holds."""
        names = [each.name for each in names_in(condition)]
        if len(names) > 2 or not all(name in self.flags for name in names):
            return None
        if math.prod(len(self.flags[name]) for name in names) > _MOST_TABLED:
            return None
        true = []
        undefined = []
        for values in product(*(self.flags[name] for name in names)):
            arrangement = dict(zip(names, values, strict=True))
            case = _all(self.flags[name][value] for name, value in arrangement.items())
            try:
                true += [case] if value_of(condition, arrangement) else []
            except NoValue:
                undefined.append(case)
        return SolverTerm(_any(true), f"(not {_any(undefined)})" if undefined else "true")

    def _related(self, condition: Expression) -> SolverTerm:
        """Returns a comparison, an `in` or a `different`."""
        parts = parts_of(condition)
        names = [part.name for part in parts if isinstance(part, Name) and part.name in self.flags]
        if isinstance(condition, Call) and condition.function == "different" and len(set(names)) == len(parts):
            return SolverTerm(self._all_different(names))
        terms = list(map(self._integer, parts))
        values = [term.value for term in terms]
        if isinstance(condition, Comparisons):
            signs = ({"==": "=", "!=": "distinct"}.get(operator, operator) for operator in condition.operators)
            links = [
                SolverTerm(
                    self._named("Bool", f"({sign} {left.value} {right.value})"),
                    _all([left.is_defined, right.is_defined]),
                )
                for sign, (left, right) in zip(signs, pairwise(terms), strict=True)
            ]
            return self._lazily("and", links)
        is_defined = _all(term.is_defined for term in terms)
        if isinstance(condition, Call) and condition.function == "in":
            return SolverTerm(_any(f"(= {values[0]} {other})" for other in values[1:]), is_defined)
        return SolverTerm(f"(distinct {' '.join(values)})", is_defined)

    def _all_different(self, names: list[str]) -> str:
        holders = defaultdict(list)
        for name in names:
            for value, flag in self.flags[name].items():
                holders[value].append(flag)
        formulas = [_at_most_one(flags) for flags in holders.values()]
        # The solver is slow to see by itself that there are too few values, or only just enough.
        if len(holders) <= len(names):
            formulas += list(map(_any, holders.values())) if len(holders) == len(names) else ["false"]
        return _all(formulas)

    def _integer(self, expression: Expression) -> SolverTerm:
        match expression:
            case Constant():
                return SolverTerm(self._constant(expression.value))
            case Name():
                return SolverTerm(self.number_of(expression.name))
            case Arithmetic():
                term = self._worked_out(expression)
            case IfElse():
                test = self._truth(expression.condition)
                then, otherwise = map(self._integer, (expression.then, expression.otherwise))
                is_defined = _all([test.is_defined, f"(ite {test.value} {then.is_defined} {otherwise.is_defined})"])
                term = SolverTerm(f"(ite {test.value} {then.value} {otherwise.value})", is_defined)
            case Call() if not _is_condition(expression):
                term = self._called(expression)
            case _:
                value, is_defined = self._truth(expression)
                term = SolverTerm(f"(ite {value} 1 0)", is_defined)
        return SolverTerm(self._named("Int", term.value), self._named("Bool", term.is_defined))

    def _called(self, call: Call) -> SolverTerm:
        terms = list(map(self._truth if call.function == "count" else self._integer, call.arguments))
        values = [f"(ite {term.value} 1 0)" if call.function == "count" else term.value for term in terms]
        result = values[0]
        if call.function in ("sum", "count"):
            result = f"(+ 0 {' '.join(values)})"
        elif call.function == "abs":
            result = f"(abs {result})"
        else:
            for value in values[1:]:
                result = self._named(
                    "Int", f"(ite ({'<' if call.function == 'min' else '>'} {value} {result}) {value} {result})"
                )
        return SolverTerm(result, _all(term.is_defined for term in terms))

    def _worked_out(self, expression: Arithmetic) -> SolverTerm:
        operands = list(expression.operands)
        result, is_defined = self._integer(operands[0])
        conditions = [is_defined]
        for position, operator in enumerate(expression.operators, 1):
            operand = operands[position]
            value, is_defined = self._integer(operand)
            conditions += [is_defined, f"(not (= {value} 0))" if operator in ("//", "%") else "true"]
            # A constant times an unknown is linear, which z3 is quick at. Any other product is split into cases.
            is_scaled = position == 1 and not names_in(operands[0])
            if (
                operator not in ("+", "-")
                and isinstance(operand, Name)
                and operand.name in self.flags
                and not is_scaled
            ):
                result = self._case_by_case(operator, result, operand.name)
            else:
                result = self._named("Int", _operation(operator, result, value))
        return SolverTerm(result, _all(conditions))

    def _case_by_case(self, operator: str, left: str, name: str) -> str:
        """Returns a product or a quotient for each value of an unknown, since that by a constant is far easier."""
        result = "0"
        for value, flag in self.flags[name].items():
            if value:
                result = f"(ite {flag} {_operation(operator, left, self._constant(value))} {result})"
        return self._named("Int", result)


def _is_condition(expression: Expression) -> bool:
    is_logical = isinstance(expression, Call) and expression.function in (
        "and",
        "or",
        "not",
        "fails",
        "in",
        "different",
    )
    return is_logical or isinstance(expression, Comparisons)


def _at_most_one(flags: Iterable[str]) -> str:
    return f"((_ at-most 1) {' '.join(flags)})"


def _operation(operator: str, left: str, right: str) -> str:
    """Returns one step of arithmetic. The solver rounds down, as Python does, only if the divisor is above zero."""
    if operator == "//":
        return f"(ite (> {right} 0) (div {left} {right}) (div (- {left}) (- {right})))"
    if operator == "%":
        return f"(ite (> {right} 0) (mod {left} {right}) (- (mod (- {left}) (- {right}))))"
    return f"({operator} {left} {right})"
