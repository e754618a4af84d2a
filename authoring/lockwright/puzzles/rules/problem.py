"""A puzzle of rules as the solver takes it: unknowns with their values, clues, and what is asked."""

import contextlib
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from lockwright.findings import Phrase, Span
from lockwright.puzzles.kind import BadData
from lockwright.runtime.text.plain import fold
from lockwright.source.expressions.parsing import parse, parse_several
from lockwright.source.expressions.resolving import NAME_REMEDY, Scope, fault_of_name
from lockwright.source.expressions.tree import BadExpression, Expression, Value
from lockwright.source.model.pieces import Clue, RulesPiece
from lockwright.source.model.puzzle import RulesDefinition, Unknowns
from lockwright.source.yaml.nodes import Scalar

MOST_UNKNOWNS = 200
MOST_CLUES = 500
LARGEST_VALUE = 1_000_000
MOST_LISTED_VALUES = 1000  # of unknowns whose values are not one range
Arrangement = dict[str, Value]  # a value for each unknown, by its name


class OwnClue(NamedTuple):
    """One clue, with its rule parsed."""

    piece: int  # the position of the piece that has it
    written: Clue
    condition: Expression


@dataclass
class RulesProblem:
    """All that is stated of one puzzle."""

    domains: dict[str, Sequence[Value]]  # the values of each unknown, by its name. Words are folded
    groups: list[list[str]]  # the names of unknowns of which no two are equal
    spellings: dict[str, str]  # each word as it was written, by its folded form
    ask: list[Expression]
    clues: list[OwnClue]

    @cached_property
    def scope(self) -> Scope:
        """The names that its rules may use."""
        return Scope({name: _words_among(values) for name, values in self.domains.items()})

    def value_in_words(self, value: Value) -> str:
        """Returns a value as the designer writes it."""
        return self.spellings[value] if isinstance(value, str) else str(value)


def read_problem(definition: RulesDefinition, pieces: Sequence[RulesPiece]) -> RulesProblem:
    """Reads a puzzle. Raises BadData, which has any further faults of its rules in `others`."""
    problem = RulesProblem({}, [], {}, [], [])
    for unknowns in definition.unknowns:
        _add_unknowns(problem, unknowns)
    for name in (name for unknowns in definition.unknowns for name in unknowns.names):
        if fold(name) in problem.spellings:
            message = Phrase("`{name}` is both an unknown and a value", name=name)
            raise BadData(name.span, message, Phrase("rename one of the two; names ignore letter case"))
    written = [(position, clue) for position, piece in enumerate(pieces) for clue in piece.clues]
    if len(written) > MOST_CLUES:
        raise _too_large(written[MOST_CLUES][1].origin.span, "clues", MOST_CLUES)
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
            problem.ask += [scope.resolve(expression)[0] for expression in parse_several(text)]
    for position, clue in written:
        with faults_in(clue.rule):
            problem.clues.append(OwnClue(position, clue, scope.number(parse(clue.rule))))
    if faults:
        faults[0].others = faults[1:]
        raise faults[0]
    return problem


def _words_among(values: Sequence[Value]) -> frozenset[str]:
    return frozenset(map(str, values)) if isinstance(values[0], str) else frozenset()


def _too_large(span: Span, key: str, most: int) -> BadData:
    message = Phrase("this puzzle's `{key}` is too large: the limit is {most}", key=key, most=most)
    return BadData(span, message, Phrase("make it smaller, or make two puzzles of it"), "limit")


def _add_unknowns(problem: RulesProblem, unknowns: Unknowns) -> None:
    values = _values_of(unknowns, problem.spellings)
    for name in unknowns.names:
        if fault := fault_of_name(name):
            raise BadData(name.span, fault, NAME_REMEDY)
        if len(problem.domains) == MOST_UNKNOWNS:
            raise _too_large(name.span, "unknowns", MOST_UNKNOWNS)
        if fold(name) in map(fold, problem.domains):
            message = Phrase("`{name}` is written twice", name=name)
            raise BadData(name.span, message, Phrase("rename one of the two; names ignore letter case"))
        problem.domains[str(name)] = values
    if unknowns.different and len(unknowns.names) > 1:
        problem.groups.append(list(map(str, unknowns.names)))


def _values_of(unknowns: Unknowns, spellings: dict[str, str]) -> Sequence[Value]:
    if not unknowns.values:
        raise BadData(
            unknowns.where("values"),
            Phrase("these unknowns have no values"),
            Phrase("write `{example}`", example="values: 1-6"),
        )
    ranges = [_range_of(written) for written in unknowns.values]
    numbers = [each for each in ranges if each is not None]
    if len(numbers) == len(ranges) == 1:
        return numbers[0]
    if 0 < len(numbers) < len(ranges):
        message = Phrase("these values mix numbers and words")
        raise BadData(unknowns.where("values"), message, Phrase("write them all as numbers, or all as words"))
    if max(len(ranges), sum(map(len, numbers))) > MOST_LISTED_VALUES:
        raise _too_large(unknowns.where("values"), "values", MOST_LISTED_VALUES)
    if numbers:
        return sorted({number for each in numbers for number in each})
    for word in unknowns.values:
        spellings.setdefault(fold(word), str(word))
    return list(dict.fromkeys(map(fold, unknowns.values)))


def _range_of(written: Scalar) -> range | None:
    """Returns the numbers that a value stands for, or None if it is a word. True is 1, and false is 0."""
    text = {"true": "1", "false": "0"}.get(written.casefold(), written).replace("−", "-")
    ends = re.fullmatch(r"(-?[0-9]{1,30})(?:\s*(?:[-–]|\.\.|to)\s*(-?[0-9]{1,30}))?", text)
    if ends is None and any(map(str.isalpha, text)):
        return None
    if ends is None or int(ends[1]) > int(ends[2] or ends[1]):
        message = Phrase("`{node}` is not a range of numbers", node=written)
        raise BadData(written.span, message, Phrase("write whole numbers, the lowest and the highest: `1-6`"))
    if max(abs(int(end)) for end in ends.groups("0")) > LARGEST_VALUE:
        raise _too_large(written.span, "values", LARGEST_VALUE)
    return range(int(ends[1]), int(ends[2] or ends[1]) + 1)
