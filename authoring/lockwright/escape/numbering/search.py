"""Filling the open slots of a board: backtracking over those that add, then a matching for those that do not."""

import math
import random
from collections import Counter
from collections.abc import Iterator

from lockwright.deadline import Deadline
from lockwright.escape.numbering.board import Board


class NumberSearch:
    """A backtracking search for the numbers that a board still lacks."""

    def __init__(self, board: Board, pool: list[int], wanted: list[int], seed: str, deadline: Deadline) -> None:
        self.board = board
        self.pool = pool
        self.wanted = wanted
        self.deadline = deadline
        self.random = random.Random(seed).random  # the one method whose output Python promises to keep
        self.blamed: Counter[int] = Counter()  # how often each slot stood in the way
        self.preferred: dict[int, int] = {}

    def fill(self, effort: int, thrifty: bool = False) -> bool | None:
        """Fills the board.

        Returns True if it is full, False if it cannot be filled, and None if the effort ran out. A thrifty search tries
        small numbers first, which leaves more room for their sums.
        """
        board = self.board
        slots = self.board.slots
        base = len(board.numbers)
        limit = board.effort + effort
        unfilled = [slot for slot in self.wanted if slot not in board.numbers]
        greys = [
            slot for slot in unfilled if slot < slots.cards and slot not in slots.sums and slot not in slots.partners
        ]
        adders = self._connected_first(sorted(set(unfilled) - set(greys), key=lambda slot: self.random()))
        trail: list[tuple[int, int, Iterator[int]]] = []
        position = 0
        while True:
            while position < len(adders) and adders[position] in board.numbers:
                position += 1
            if position < len(adders):
                trail.append((position, len(board.numbers), self._candidates(adders[position], thrifty)))
            elif self._match(greys):
                return True
            elif trail and board.effort > limit:
                board.back_to(base)
                return None
            while trail and not self._advance(adders[trail[-1][0]], *trail[-1][1:]):
                trail.pop()
                if trail and board.effort > limit:
                    board.back_to(base)
                    return None
            self.deadline.check()
            if not trail:
                return False
            position = trail[-1][0]

    def _advance(self, slot: int, size: int, candidates: Iterator[int]) -> bool:
        board = self.board
        for number in candidates:
            if len(board.numbers) > size:
                board.back_to(size)
            conflict = board.settle(slot, number)
            if conflict is None:
                return True
            if self.preferred:
                self.blamed.update(board.grounds(conflict))
        board.back_to(size)
        return False

    def _connected_first(self, slots: list[int]) -> list[int]:
        """Returns slots joined by sums, together and the largest group first, so that a bad choice shows at once."""
        sums = self.board.slots.sums
        left = dict.fromkeys(slots)
        groups = []
        for first in sorted(slots, key=lambda slot: any(slot == each.slots[-1] for each in sums.get(slot, ()))):
            group = [first] if left.pop(first, 0) is None else []
            for slot in group:
                group += [other for each in sums.get(slot, ()) for other in each.slots if left.pop(other, 0) is None]
            groups.append(group)
        return [slot for group in sorted(groups, key=len, reverse=True) for slot in group]

    def _candidates(self, slot: int, thrifty: bool = False) -> Iterator[int]:
        if slot in self.preferred:
            yield self.preferred[slot]
        half = len(self.pool) // 2 if thrifty else 0
        for low, size in ((0, half), (half, len(self.pool) - half)):
            # A random start and a stride with no common factor visit each number once, without building a list.
            start = int(self.random() * size)
            stride = int(self.random() * size) + 1
            while size and math.gcd(stride, size) != 1:
                stride += 1
            for step in range(start, start + size * stride, stride):
                yield self.pool[low + step % size]

    def _match(self, greys: list[int]) -> bool:
        """Numbers the cards that are neither red nor blue.

        Cards that take part in no sum only compete for numbers, which is a bipartite matching.
        """
        holder: dict[int, int] = {}
        for card in greys:
            self.deadline.check()
            came_from: dict[int, tuple[int, int | None]] = {}  # number: the card that would take it, and its old one
            waiting: list[tuple[int, int | None]] = [(card, None)]
            free: int | None = None
            for slot, old in waiting:
                for number in self._candidates(slot):
                    if number in came_from:
                        continue
                    if conflict := self.board.conflict(slot, number):
                        self.blamed.update(self.board.grounds(conflict) if self.preferred else ())
                        continue
                    came_from[number] = (slot, old)
                    if number not in holder:
                        free = number
                        break
                    waiting.append((holder[number], number))
                if free is not None:
                    break
            if free is None:
                return False
            while free is not None:
                holder[free], free = came_from[free]
        for number, card in holder.items():
            self.board.because.pop(card, None)
            self.board.put(card, number)
        return True
