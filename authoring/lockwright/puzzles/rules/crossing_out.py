"""Settling an unknown as a player of a grid does: by crossing out what single clues forbid."""

import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import product

from lockwright.puzzles.rules.encoding import FEW_VALUES
from lockwright.puzzles.rules.problem import Arrangement, RulesProblem
from lockwright.runtime.escape.facts import bits
from lockwright.source.expressions.evaluating import holds
from lockwright.source.expressions.tree import Call, Expression, Name, names_in, parts_of

_MOST_TRIED = 500  # combinations of values under one clue
_LARGEST_STEP = 8  # clues


def hitting_set(sets: Sequence[int], size: int) -> int | None:
    """Returns up to so many bits, with one from each of these sets of bits, or None if that takes more."""
    if not sets:
        return 0
    if size == 0:
        return None
    left = sorted(set(sets), key=int.bit_count)
    for bit in bits(left[0]):
        rest = hitting_set([each for each in left if not each >> bit & 1], size - 1)
        if rest is not None:
            return rest | 1 << bit
        left = [each & ~(1 << bit) for each in left]
    return None


class CrossingOut:
    """Knows which clues forbid each value of each unknown with few values, given those that are settled."""

    def __init__(self, problem: RulesProblem, arrangement: Arrangement) -> None:
        self.problem = problem
        self.arrangement = arrangement
        self.settled: Arrangement = {}
        few = {name: values for name, values in problem.domains.items() if len(values) <= FEW_VALUES}
        # By unknown and value, the clues that forbid it. A value that `different: true` forbids is taken out.
        self.forbidding = {name: dict.fromkeys(values, 0) for name, values in few.items()}
        self.parts: list[
            tuple[int, Expression, list[str]]
        ] = []  # a clue's position, one of its conditions, its unknowns
        self.full_groups: list[tuple[int, list[str]]] = []  # the clue, if any, by which each value is in a group once
        for position, clue in enumerate(problem.clues):
            is_several = isinstance(clue.condition, Call) and clue.condition.function == "and"
            for part in parts_of(clue.condition) if is_several else [clue.condition]:
                self.parts.append((position, part, [each.name for each in names_in(part)]))
        groups = [(0, group) for group in problem.groups]
        groups += [(1 << position, names) for position, part, names in self.parts if _is_a_group(part)]
        for clues, names in groups:
            if all(name in few for name in names) and len({value for name in names for value in few[name]}) == len(
                names
            ):
                self.full_groups.append((clues, names))
        for position, part, names in self.parts:
            self._cross_out(position, part, names)

    def settle(self, thing: Expression) -> None:
        """Fills in an unknown, and crosses out what is then forbidden."""
        if not isinstance(thing, Name):
            return
        value = self.settled[thing.name] = self.arrangement[thing.name]
        self.forbidding.pop(thing.name, None)
        for name in (name for group in self.problem.groups if thing.name in group for name in group):
            self.forbidding.get(name, {}).pop(value, None)
        for position, part, names in self.parts:
            if thing.name in names:
                self._cross_out(position, part, names)

    def values_left(self, thing: Expression) -> int:
        """Returns how many values of an unknown no single clue forbids."""
        if not (isinstance(thing, Name) and thing.name in self.forbidding):
            return FEW_VALUES
        return sum(not clues for clues in self.forbidding[thing.name].values())

    def next_step(self, things: Iterable[Expression]) -> tuple[Expression, list[int]] | None:
        """Returns a thing that few clues settle, with those clues: by its last value, or as a value's last place."""
        names = [thing.name for thing in things if isinstance(thing, Name) and thing.name in self.forbidding]
        ways = [(name, sets) for name in names for sets in self._ways_to_settle(name) if all(sets)]
        for size, (name, sets) in product(range(_LARGEST_STEP + 1), ways):
            if (clues := hitting_set(sets, size)) is not None:
                return Name(name), list(bits(clues))
        return None

    def _ways_to_settle(self, name: str) -> Iterator[list[int]]:
        """Yields lists of sets of clues. One clue from each set of a list settles this unknown."""
        value = self.arrangement[name]
        yield [clues for other, clues in self.forbidding[name].items() if other != value]
        for clues, group in self.full_groups:
            if name in group:
                rivals = (self.forbidding.get(other, {}) for other in group if other != name)
                yield [rival[value] for rival in rivals if value in rival] + ([clues] if clues else [])

    def _cross_out(self, position: int, condition: Expression, names: list[str]) -> None:
        open_names = [name for name in names if name not in self.settled]
        if not all(name in self.forbidding for name in open_names):
            return
        choices = [list(self.forbidding[name]) for name in open_names]
        if _is_a_group(condition):
            taken = {self.settled[name] for name in names if name in self.settled}
            allowed = [set(values) - taken for values in choices]
        elif math.prod(map(len, choices)) <= _MOST_TRIED:
            trials = (dict(zip(open_names, values, strict=True)) for values in product(*choices))
            good = [trial for trial in trials if holds(condition, self.settled | trial)]
            allowed = [{trial[name] for trial in good} for name in open_names]
        else:
            return
        for name, values, possible in zip(open_names, choices, allowed, strict=True):
            for value in set(values) - possible:
                self.forbidding[name][value] |= 1 << position


def _is_a_group(condition: Expression) -> bool:
    is_different = isinstance(condition, Call) and condition.function == "different"
    return is_different and all(isinstance(part, Name) for part in parts_of(condition))
