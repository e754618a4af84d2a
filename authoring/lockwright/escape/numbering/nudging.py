"""Local search, for when many numbers must move: start from the recorded ones, and nudge the conflicts away.

Each step mends one conflict at the lowest cost in other conflicts and moved numbers. A conflict that cannot be mended
weighs more from then on, which is how the search leaves a dead spot.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping
from functools import cache

from lockwright.escape.numbering.board import Sum
from lockwright.escape.numbering.search import NumberSearch

Clash = tuple[int, ...]  # the slots in it
Strays = Callable[[int, int, int], bool]
MOVE = 2  # what a moved number costs, in new conflicts. At 1 too many move; at 4 the conflicts are seldom all mended
MOST_TRIED = 120  # numbers for one slot in one step


class Nudging:
    """A search that changes one number at a time, until no constraint is broken."""

    def __init__(
        self, search: NumberSearch, settled: Mapping[int, int], recorded: Mapping[int, int], strays: Strays
    ) -> None:
        self.search = search
        self.board = search.board
        self.slots = search.board.slots
        self.recorded = {slot: n for slot, n in recorded.items() if slot not in settled and self.board.allowed(n)}
        self.free = [slot for slot in search.wanted if slot not in settled]
        self.settled = dict(settled)
        self.apart = True
        self.strays = cache(strays)
        self.numbers: dict[int, int] = {}
        self.weights: Counter[Clash] = Counter()
        self._holders: dict[int, list[int]] = defaultdict(list)
        self._landing: dict[int, list[tuple[int, int]]] = defaultdict(list)

    def run(self, steps: int) -> dict[int, int] | None:
        """Returns the numbering with the fewest moves that was met, if any was."""
        best = None
        fewest = len(self.free) + 1
        self._become(self.settled | {slot: self.recorded.get(slot, self._any(self.search.pool)) for slot in self.free})
        for step in range(steps):
            self.search.deadline.check()
            self.apart = self.apart and (best is not None or step < steps // 2)
            if clash := self._some_clash():
                self._mend(clash)
                continue
            moved = [slot for slot, number in self.recorded.items() if self.numbers[slot] != number]
            if len(moved) <= fewest:
                best = dict(self.numbers)
                fewest = len(moved)
            if not moved or best is None:
                break
            # Try for better: from the best so far, put one moved number back, with those that it adds up with.
            slot = self._any([slot for slot, number in self.recorded.items() if best[slot] != number])
            group = [slot, *(other for declared in self.slots.sums.get(slot, ()) for other in declared.slots)]
            self._become(best | {other: self.recorded[other] for other in group if other in self.recorded})
            self.weights.clear()
        return best

    def _any(self, choices: list[int]) -> int:
        return choices[int(self.search.random() * len(choices))]

    def _some_clash(self) -> Clash | None:
        start = int(self.search.random() * len(self.free))
        turn = self.free[start:] + self.free[:start]
        return next((clash for slot in turn for clash in self._clashes(slot, self.numbers[slot])), None)

    def _clashes(self, slot: int, number: int) -> Iterator[Clash]:
        """Yields this slot's clashes with the slots that are placed, if it had this number."""
        slots = self.slots
        numbers = self.numbers
        strays = self.strays
        is_card = slot < slots.cards
        for other in self._holders.get(number, ()):
            kept = self.recorded.get(slot) == number and (other in self.settled or self.recorded.get(other) == number)
            if other != slot and ((is_card and other < slots.cards) or (self.apart and not kept)):
                yield min(slot, other), max(slot, other)
        for pair in self._landing.get(number, ()) if is_card else ():
            if strays(*pair, slot):
                yield slots.of_value[pair[0]], slots.of_value[pair[1]], slot
        for other, pair in slots.partners.get(slot, ()):
            for card in self._holders.get(number + numbers[other], ()) if other in numbers else ():
                if card < slots.cards and strays(*pair, card):
                    yield slots.of_value[pair[0]], slots.of_value[pair[1]], card
        for declared in slots.sums.get(slot, ()):
            placed = [
                number if each == slot else numbers[each] for each in declared.slots if each == slot or each in numbers
            ]
            if len(placed) == len(declared.slots) and declared.excess(placed):
                yield declared.slots
        if number % slots.divisors.get(slot, 1):
            yield (slot,)

    def _mend(self, clash: Clash) -> None:
        self.weights[clash] += 1
        options = [option for slot in clash if slot not in self.settled for option in self._options(slot)]
        if options:
            self._become(min(options, key=lambda option: option[0])[1])

    def _options(self, slot: int) -> list[tuple[float, dict[int, int]]]:
        """Returns each new number for this slot, with its gain or loss.

        In each of its sums, one other slot follows it.
        """
        followers: dict[int, Sum] = {}
        for declared in self.slots.sums.get(slot, ()):
            if others := [other for other in declared.slots if other != slot and other not in self.settled]:
                followers[self._any(others)] = declared
        now = {each: self.numbers[each] for each in (slot, *followers)}
        pool = self.search.pool
        tried = pool if len(pool) <= MOST_TRIED else [self._any(pool) for _ in range(MOST_TRIED)]
        changes = []
        for number in [*tried, self.recorded.get(slot, now[slot])]:
            change = {slot: number}
            for other, declared in followers.items():
                others = [number if each == slot else self.numbers[each] for each in declared.slots]
                change[other] = declared.solved_for(other, others) or -1  # which no range allows
            if change != now and all(map(self.board.allowed, change.values())):
                changes.append(change)
        before = self._cost(now)
        for each in now:
            self._lift(each)
        options = [(self._cost(change) - before + self.search.random() / 2, change) for change in changes]
        self._become(now)
        return [option for option in options if option[0] < 0.5]

    def _cost(self, change: dict[int, int]) -> int:
        clashes = {clash for slot, number in change.items() for clash in self._clashes(slot, number)}
        moves = sum(self.recorded.get(slot, number) != number for slot, number in change.items())
        return MOVE * moves + sum(1 + self.weights.get(clash, 0) for clash in clashes)

    def _lift(self, slot: int) -> None:
        number = self.numbers.pop(slot)
        self._holders[number].remove(slot)
        for other, pair in self.slots.partners.get(slot, ()):
            if other in self.numbers:
                self._landing[number + self.numbers[other]].remove(pair)

    def _become(self, numbers: dict[int, int]) -> None:
        for slot, number in numbers.items():
            if self.numbers.get(slot) == number:
                continue
            if slot in self.numbers:
                self._lift(slot)
            for other, pair in self.slots.partners.get(slot, ()):
                if other in self.numbers:
                    self._landing[number + self.numbers[other]].append(pair)
            self.numbers[slot] = number
            self._holders[number].append(slot)
