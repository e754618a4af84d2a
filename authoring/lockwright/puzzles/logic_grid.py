"""A logic puzzle's ladder of deductions: the places that are left to each value, and why.

The ladder is how a person goes about it, and so gives the hints and the level:

    1   from what is settled:     the cat is at 1 and the owl is beside it, so the owl is at 2
    2   from what is still open:  the cat is at 1 or 2 and the key is with it, so the key is not at 3 or 4
    3   two things at once:       the cat and the owl share 1 and 2, so the frog is at neither;
                                  the cat is before the owl and beside it, so it is just before it
"""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import combinations
from typing import NamedTuple

from lockwright.puzzles.search import Possible

RELATION_TESTS: dict[str, Callable[[int, int], bool]] = {
    "same": lambda a, b: a == b,
    "differ": lambda a, b: a != b,
    "before": lambda a, b: a < b,
    "beside": lambda a, b: abs(a - b) == 1,
}


class Fact(NamedTuple):
    """A relation between two values, such as "beside"."""

    how: str
    first: str
    second: str


class SolvingStep(NamedTuple):
    """One step of solving a logic puzzle as a person would: the places that are left to a value, and why."""

    difficulty: int
    value: str
    places: frozenset[int]  # that are left to it
    by: Sequence[Fact] = ()


@cache
def _fitting(relations: tuple[tuple[str, bool], ...], places: frozenset[int], others: frozenset[int]) -> frozenset[int]:
    """Returns the places that stand in all these relations to one of the others. A flag puts the place first."""

    def fits(place: int, other: int) -> bool:
        return all(
            RELATION_TESTS[how](*((place, other) if is_first else (other, place))) for how, is_first in relations
        )

    return frozenset(place for place in places if any(fits(place, other) for other in others))


class LogicGrid:
    """Solves a logic puzzle by the reasoning that a person would use."""

    def __init__(self, groups: Sequence[Sequence[str]], facts: Sequence[Fact]) -> None:
        self.groups = groups[1:]
        self.facts = facts
        self.start: Possible = {value: frozenset(range(len(group))) for group in groups for value in group}
        self.start |= {place: frozenset([n]) for n, place in enumerate(groups[0])}

    def narrow(self, possible: Possible, top: int, steps: list[SolvingStep] | None = None) -> Possible | None:
        difficulty = 1
        while difficulty <= top:
            was = dict(possible)
            for step in (self._settled, self._open, self._paired)[difficulty - 1](possible):
                if (left := possible[step.value] & step.places) != possible[step.value]:
                    if not left:
                        return None
                    possible[step.value] = left
                    if steps is not None:
                        steps.append(step._replace(places=left))
            difficulty = difficulty + 1 if possible == was else 1
        return possible

    def _by(self, difficulty: int, facts: Sequence[Fact], value: str, others: frozenset[int]) -> SolvingStep:
        relations = tuple((fact.how, fact.first == value) for fact in facts)
        return SolvingStep(difficulty, value, _fitting(relations, self.start[value], others), facts)

    def _settled(self, possible: Possible) -> Iterator[SolvingStep]:
        for fact in self.facts:
            for value, other in (fact[1:], fact[:0:-1]):
                if len(possible[other]) == 1 or (fact.how == "before" and len(possible[value]) > 1):
                    known = possible if len(possible[other]) == 1 else self.start
                    yield self._by(1, [fact], value, known[other])
        for group in self.groups:
            for value in group:
                others = [possible[other] for other in group if other != value]
                if len(possible[value]) == 1 and possible[value] not in others:
                    continue
                yield SolvingStep(1, value, possible[value].difference(*(each for each in others if len(each) == 1)))
                if only_its_own := possible[value].difference(*others):
                    yield SolvingStep(1, value, only_its_own if len(only_its_own) == 1 else frozenset())

    def _open(self, possible: Possible) -> Iterator[SolvingStep]:
        for fact in self.facts:
            for value, other in (fact[1:], fact[:0:-1]):
                if len(possible[other]) > 1:
                    yield self._by(2, [fact], value, possible[other])

    def _paired(self, possible: Possible) -> Iterator[SolvingStep]:
        for one, two in combinations(self.facts, 2):
            if set(one[1:]) == set(two[1:]):
                for value, other in (one[1:], one[:0:-1]):
                    yield self._by(3, [one, two], value, possible[other])
        for group in self.groups:
            for pair in combinations(group, 2):
                if len(shared := possible[pair[0]] | possible[pair[1]]) == 2:
                    yield from (SolvingStep(3, value, possible[value] - shared) for value in group if value not in pair)

    def can_be_solved(self, asked: Sequence[str], top: int) -> bool:
        possible = self.narrow(dict(self.start), top)
        return possible is not None and all(len(possible[value]) == 1 for value in asked)
