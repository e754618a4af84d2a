"""The plain search that gives the verdict on logic puzzles and equations.

It knows only what each clue means: a test of some unknowns' values. It has none of the deductions by which dealers set
a level and hints are written, so a mistake in those cannot make a puzzle count as proved.
"""

import math
from collections.abc import Callable, Sequence
from itertools import product
from typing import NamedTuple, TypeVar

from lockwright.deadline import Deadline

T = TypeVar("T")
Possible = dict[str, frozenset[int]]  # the values that are left to each unknown
Way = dict[str, int]  # a value for each unknown
MOST_TRIED_AT_ONCE = 100  # combinations of values for one clue. A clue that has more waits until the search is deeper


class Clue(NamedTuple):
    """A condition on some unknowns."""

    unknowns: Sequence[str]
    holds: Callable[..., bool]  # it is given a value for each of them


class Search:
    """Finds values for unknowns with which all clues hold, by trying them."""

    def __init__(self, possible: Possible, clues: Sequence[Clue], deadline: Deadline) -> None:
        self.possible = possible
        self.clues = clues
        self.deadline = deadline
        self._about = {name: [n for n, clue in enumerate(clues) if name in clue.unknowns] for name in possible}

    def given(self, values: Way) -> "Search":
        """Returns the same search, with these values known."""
        known = {name: self.possible[name] & {value} for name, value in values.items()}
        return Search(self.possible | known, self.clues, self.deadline)

    def one_way(self) -> Way | None:
        """Returns values with which every clue holds, if there are any."""
        return self._completed(self.possible, set(range(len(self.clues))))

    def two_ways(self, asked: Sequence[str]) -> list[Way]:
        """Returns no way, the one way, or two ways that differ in something that is asked."""
        first = self.one_way()
        if first is None:
            return []
        for name in dict.fromkeys(asked):
            others = self.possible | {name: self.possible[name] - {first[name]}}
            if second := self._completed(others, set(range(len(self.clues)))):
                return [first, second]
        return [first]

    def to_settle(self, wanted: Way) -> list[tuple[str, int]]:
        """Returns what would have to be told outright, for these values to be the only ones."""

        def settles(told: list[tuple[str, int]]) -> bool:
            return len(self.given(dict(told)).two_ways(list(wanted))) == 1

        return fewest(list(wanted.items()), settles)

    def _completed(self, possible: Possible, untested: set[int]) -> Way | None:
        self.deadline.check()
        possible = dict(possible)
        if not all(possible.values()) or not self._strike_out(possible, untested):
            return None
        unsettled = [name for name, values in possible.items() if len(values) > 1]
        if not unsettled:
            return {name: min(values) for name, values in possible.items()}
        name = min(unsettled, key=lambda name: (not self._about[name], len(possible[name])))
        for value in sorted(possible[name]):
            if way := self._completed(possible | {name: frozenset([value])}, set(self._about[name])):
                return way
        return None

    def _strike_out(self, possible: Possible, untested: set[int]) -> bool:
        """Removes the values with which some clue cannot hold. False if a clue cannot hold at all."""
        while untested:
            position = untested.pop()
            unknowns, holds = self.clues[position]
            choices = [possible[name] for name in unknowns]
            if math.prod(map(len, choices)) > MOST_TRIED_AT_ONCE:
                continue
            fitting = [values for values in product(*choices) if holds(*values)]
            if not fitting:
                return False
            for name, values in zip(unknowns, zip(*fitting, strict=True), strict=True):
                if frozenset(values) != possible[name]:
                    possible[name] = frozenset(values)
                    untested.update(other for other in self._about[name] if other != position)
        return True


def fewest(clues: Sequence[T], suffice: Callable[[list[T]], bool]) -> list[T]:
    """Given clues that together suffice, returns a part of them that still does, and from which none
    can be left out.
    """
    kept = list(range(len(clues)))
    for position in range(len(clues)):
        if suffice([clues[other] for other in kept if other != position]):
            kept.remove(position)
    return [clues[position] for position in kept]
