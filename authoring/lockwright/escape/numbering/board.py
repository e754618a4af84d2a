"""A partial numbering that refuses any number which breaks a constraint. A slot is a card or a modifier."""

import math
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from operator import mul
from typing import NamedTuple

from lockwright.escape.proof.strays import Strays


@dataclass(slots=True)
class Conflict:
    """Why a number cannot go into a slot: the kind of constraint, and the slots that it ties together."""

    kind: str  # "same", "sum", "range", "uneven", "stray" or "apart"; or one of those that algebra.py finds
    slots: tuple[int, ...]
    number: int


class Sum(NamedTuple):
    """Each slot's number times its factor, and `rest`, add up to nothing. The last slot is the card that it gives.

    `key + chest` gives the note: 1 key + 1 chest - 1 note. `map / 2 + 5` gives the attic: 1 map - 2 attic + 10.
    """

    slots: tuple[int, ...]
    factors: tuple[int, ...] = (1, 1, -1)
    rest: int = 0

    def excess(self, numbers: Sequence[int]) -> int:
        return sum(map(mul, self.factors, numbers), self.rest)

    def solved_for(self, slot: int, numbers: Sequence[int]) -> int | None:
        """Returns the number with which it holds, given those of the other slots; None if that is no whole number."""
        position = self.slots.index(slot)
        change, remainder = divmod(self.excess(numbers), self.factors[position])
        return None if remainder else numbers[position] - change


class Slots:
    """The cards, then the modifiers, and how their numbers bear on each other."""

    def __init__(self, strays: Strays) -> None:
        self.strays = strays
        adventure = strays.adventure
        self.cards = len(adventure.cards)
        self.names = [card.name for card in adventure.cards] + [modifier.name for modifier in adventure.modifiers]
        index = {name: slot for slot, name in enumerate(self.names)}
        self.of_value = [index[value.name] for value in strays.values]
        sums = [Sum((self.of_value[red], self.of_value[blue], card)) for (red, blue), card in strays.declared.items()]
        self.divisors: dict[int, int] = {}  # what a slot's number must be a multiple of
        for step in (step for step in adventure.steps if step.terms and step.kind == "solve"):
            scale = math.lcm(*(term.over for term in step.terms))
            named = [term for term in step.terms if term.name]
            factors = (*(times * scale // over for _, times, over in named), -scale)
            rest = sum(term.times * scale for term in step.terms if not term.name)
            sums.append(Sum((*(index[term.name] for term in named), step.reveals[0]), factors, rest))
            for name, times, over in named:
                self.divisors[index[name]] = math.lcm(self.divisors.get(index[name], 1), over // math.gcd(times, over))
        self.sums: dict[int, list[Sum]] = defaultdict(list)
        for declared in sums:
            for slot in set(declared.slots):
                self.sums[slot].append(declared)
        self.partners: dict[int, list[tuple[int, tuple[int, int]]]] = defaultdict(list)
        for red, blue in sorted(strays.pairs):
            self.partners[self.of_value[red]].append((self.of_value[blue], (red, blue)))
            self.partners[self.of_value[blue]].append((self.of_value[red], (red, blue)))


class Board:
    """The numbers that have been put into slots so far. Each can be taken back."""

    def __init__(self, slots: Slots, allowed: Callable[[int], bool], strays: Callable[[int, int, int], bool]) -> None:
        self.slots = slots
        self.allowed = allowed
        self.strays = strays
        self.numbers: dict[int, int] = {}  # in the order in which they were put
        self.because: dict[int, tuple[int, ...]] = {}  # for a number that a sum forced, the sum's other two slots
        self.apart = False  # keep modifiers off the cards' numbers, and cards off `avoid`
        self.avoid: set[int] = set()
        self.effort = 0
        self._owner: dict[int, int] = {}
        self._modifiers: dict[int, list[int]] = defaultdict(list)
        self._landing: dict[int, list[tuple[int, int]]] = defaultdict(list)  # the pairs that add up to a number

    def conflict(self, slot: int, number: int) -> Conflict | None:
        self.effort += 1
        is_card = slot < self.slots.cards
        if not self.allowed(number):
            return Conflict("range", (slot,), number)
        if slot in self.slots.divisors and number % self.slots.divisors[slot]:
            return Conflict("uneven", (slot,), number)
        if is_card and number in self._owner:
            return Conflict("same", (slot, self._owner[number]), number)
        if self.apart and (number in self._owner or self._modifiers.get(number) or (is_card and number in self.avoid)):
            return Conflict("apart", (slot,), number)
        for pair in self._landing.get(number, ()) if is_card else ():
            if self.strays(*pair, slot):
                return self._stray(pair, slot, number)
        numbers = self.numbers
        owners = self._owner
        for other, pair in self.slots.partners.get(slot, ()):
            if other in numbers and (total := number + numbers[other]) in owners and self.strays(*pair, owners[total]):
                return self._stray(pair, owners[total], total)
        return None

    def put(self, slot: int, number: int) -> None:
        numbers = self.numbers
        for other, pair in self.slots.partners.get(slot, ()):
            if other in numbers:
                self._landing[number + numbers[other]].append(pair)
        numbers[slot] = number
        if slot < self.slots.cards:
            self._owner[number] = slot
        else:
            self._modifiers[number].append(slot)

    def settle(self, slot: int, number: int) -> Conflict | None:
        """Puts a number in a slot, with all that the sums then force. After a conflict, `back_to` clears up."""
        if slot in self.numbers:
            return None if self.numbers[slot] == number else Conflict("sum", (slot,), number)
        self.because.pop(slot, None)
        if conflict := self.conflict(slot, number):
            return conflict
        self.put(slot, number)
        return self.follow_sums([slot])

    def follow_sums(self, changed: list[int]) -> Conflict | None:
        numbers = self.numbers
        while changed:
            for declared in self.slots.sums.get(changed.pop(), ()):
                missing = [slot for slot in declared.slots if slot not in numbers]
                if not missing and declared.excess([numbers[slot] for slot in declared.slots]):
                    return Conflict("sum", declared.slots, 0)
                if len(missing) == 1:
                    slot = missing[0]
                    number = declared.solved_for(slot, [numbers.get(other, 0) for other in declared.slots])
                    self.because[slot] = tuple(other for other in declared.slots if other != slot)
                    if number is None:
                        return Conflict("sum", declared.slots, 0)
                    if conflict := self.conflict(slot, number):
                        return conflict
                    self.put(slot, number)
                    changed.append(slot)
        return None

    def back_to(self, size: int) -> None:
        numbers = self.numbers
        while len(numbers) > size:
            slot, number = numbers.popitem()
            if slot < self.slots.cards:
                del self._owner[number]
            else:
                self._modifiers[number].pop()
            for other, _ in self.slots.partners.get(slot, ()):
                if other in numbers:
                    self._landing[number + numbers[other]].pop()

    def grounds(self, conflict: Conflict) -> list[int]:
        """Returns the slots, not forced by any sum, from whose numbers the conflict follows."""
        seen = {}
        waiting = list(conflict.slots)
        while waiting:
            slot = waiting.pop(0)
            if slot not in seen:
                seen[slot] = slot not in self.because
                waiting += self.because.get(slot, ())
        return [slot for slot, chosen in seen.items() if chosen]

    def _stray(self, pair: tuple[int, int], card: int, number: int) -> Conflict:
        return Conflict("stray", (card, self.slots.of_value[pair[0]], self.slots.of_value[pair[1]]), number)
