"""A puzzle of rules as the solver takes it: unknowns with their values, clues, and what is asked."""

import contextlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from lockwright.findings import Phrase
from lockwright.puzzles.kind import BadData
from lockwright.puzzles.rules.times import count_times
from lockwright.puzzles.rules.values import Domain, domain_of, too_large
from lockwright.runtime.text.plain import fold
from lockwright.source.expressions.parsing import parse, parse_several
from lockwright.source.expressions.resolving import NAME_REMEDY, Scope, fault_of_name
from lockwright.source.expressions.tree import (
    BadExpression,
    Expression,
    Name,
    Value,
    names_in,
)
from lockwright.source.model.pieces import Clue, RulesPiece
from lockwright.source.model.puzzle import RulesDefinition, Unknowns
from lockwright.source.yaml.nodes import Scalar

MOST_UNKNOWNS = 200
MOST_CLUES = 500
Arrangement = dict[str, Value]  # a value for each unknown, by its name


class OwnClue(NamedTuple):
    """One clue, with its rule parsed."""

    piece: int  # the position of the piece that has it
    written: Clue
    condition: Expression


@dataclass
class RulesProblem:
    """All that is stated of one puzzle."""

    unknowns: dict[str, Domain]  # by name
    groups: list[list[str]]  # the names of unknowns of which no two are equal
    ask: list[Expression]
    clues: list[OwnClue]

    @cached_property
    def domains(self) -> dict[str, Sequence[Value]]:
        """The values of each unknown, by its name."""
        return {name: domain.values for name, domain in self.unknowns.items()}

    @cached_property
    def spellings(self) -> dict[Value, str]:
        """Each word as it was first written, by its folded form."""
        spellings: dict[Value, str] = {}
        for domain in self.unknowns.values():
            spellings = domain.spellings | spellings if domain.is_of_words else spellings
        return spellings

    @cached_property
    def scope(self) -> Scope:
        """The names that its rules may use."""
        words = {name: domain.values if domain.is_of_words else () for name, domain in self.unknowns.items()}
        return Scope({name: frozenset(map(str, values)) for name, values in words.items()})

    def value_in_words(self, thing: Expression, value: Value) -> str:
        """Returns the value of an unknown, or of an expression, as the designer writes it."""
        if isinstance(value, str):
            return self.spellings[value]
        return self.unknowns[thing.name].spelt(value) if isinstance(thing, Name) else str(value)


def read_problem(definition: RulesDefinition, pieces: Sequence[RulesPiece]) -> RulesProblem:
    """Reads a puzzle. Raises BadData, which has any further faults of its rules in `others`."""
    problem = RulesProblem({}, [], [], [])
    for unknowns in definition.unknowns:
        _add_unknowns(problem, unknowns)
    for name in (name for unknowns in definition.unknowns for name in unknowns.names):
        if fold(name) in problem.spellings:
            message = Phrase("`{name}` is both an unknown and a value", name=name)
            raise BadData(name.span, message, Phrase("rename one of the two; names ignore letter case"))
    written = [(position, clue) for position, piece in enumerate(pieces) for clue in piece.clues]
    if len(written) > MOST_CLUES:
        raise too_large(written[MOST_CLUES][1].origin.span, "clues", MOST_CLUES)
    scope = problem.scope
    faults: list[BadData] = []

    @contextlib.contextmanager
    def faults_in(text: Scalar) -> Iterator[None]:
        try:
            yield
        except BadExpression as fault:
            faults.append(BadData(fault.span_in(text), fault.message, fault.hint, fault.rule))

    for text in definition.ask:
        with faults_in(text):
            for expression in parse_several(text):
                problem.ask.append(scope.resolve(expression)[0])
                _check_asked(problem, problem.ask[-1])
    for position, clue in written:
        with faults_in(clue.rule):
            problem.clues.append(OwnClue(position, clue, scope.number(parse(clue.rule))))
            count_times(problem.clues[-1].condition, clue.rule, problem.unknowns)
    if faults:
        faults[0].others = faults[1:]
        raise faults[0]
    return problem


def _add_unknowns(problem: RulesProblem, unknowns: Unknowns) -> None:
    domain = domain_of(unknowns)
    for name in unknowns.names:
        if fault := fault_of_name(name):
            raise BadData(name.span, fault, NAME_REMEDY)
        if len(problem.unknowns) == MOST_UNKNOWNS:
            raise too_large(name.span, "unknowns", MOST_UNKNOWNS)
        if fold(name) in map(fold, problem.unknowns):
            message = Phrase("`{name}` is written twice", name=name)
            raise BadData(name.span, message, Phrase("rename one of the two; names ignore letter case"))
        problem.unknowns[str(name)] = domain
    if unknowns.different and len(unknowns.names) > 1:
        problem.groups.append(list(map(str, unknowns.names)))


def _check_asked(problem: RulesProblem, asked: Expression) -> None:
    """Refuses a sum of times, or of numbers with leading zeros, since nothing says how its result is to be entered."""
    for name in () if isinstance(asked, Name) else names_in(asked):
        if problem.unknowns[name.name].has_own_notation:
            message = Phrase(
                "`{name}` is a time or has leading zeros, so it can only be asked for alone", name=name.name
            )
            hint = Phrase("make the result an unknown with values of its own, and ask for that")
            raise BadExpression(name.start, name.end, message, hint)
