"""Sums that no card declares: which reds and blues players can hold together, and what may be in the deck then."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

from lockwright.escape.proof.order import Order
from lockwright.runtime.escape.adventure import Adventure, Value
from lockwright.runtime.escape.facts import Condition, in_deck


class Stray(NamedTuple):
    """A red and a blue, by index into `Adventure.values()`, and a card whose `from` lacks them."""

    red: int
    blue: int
    card: int


class Strays:
    """The sums of a red and a blue value that a team can make, and that no card has in its `from`."""

    def __init__(
        self, adventure: Adventure, values: list[Value], order: Order, can_hold: Callable[[Sequence[Condition]], bool]
    ) -> None:
        self.adventure = adventure
        self.values = values
        self._order = order
        self._can_hold = can_hold
        self._known: dict[Stray, bool] = {}

    @cached_property
    def pairs(self) -> dict[tuple[int, int], int]:
        """Each red and blue that might be held together, with cards that are certainly out of the deck by then."""
        return {(red, blue): out for red, blue, out in self._order.pairs(self.values)}

    @cached_property
    def declared(self) -> dict[tuple[int, int], int]:
        """The card that each declared red and blue give."""
        index = {(value.name, value.colour): position for position, value in enumerate(self.values)}
        return {
            (index[red, "red"], index[blue, "blue"]): step.reveals[0]
            for step in self.adventure.steps
            if step.kind == "combine"
            for red, blue in (step.names, step.names[::-1])
            if (red, "red") in index and (blue, "blue") in index
        }

    def passes_first_test(self, red: int, blue: int, card: int) -> bool:
        """Whether these two might add up to that card by accident.

        It is true whenever `can_stray` is, and much cheaper.
        """
        out = self.pairs.get((red, blue))
        return out is not None and not out >> card & 1 and self.declared.get((red, blue)) != card

    def can_stray(self, red: int, blue: int, card: int) -> bool:
        """Whether players could take that card by accident, if these two added up to it."""
        if not self.passes_first_test(red, blue, card):
            return False
        stray = Stray(red, blue, card)
        if stray not in self._known:
            self._known[stray] = self._can_hold(self.conditions(stray))
        return self._known[stray]

    def conditions(self, stray: Stray) -> list[Condition]:
        red = self.values[stray.red]
        blue = self.values[stray.blue]
        return [*self.adventure.adding(red, blue, stray.card), *in_deck(stray.card)]

    def under(self, numbers: Mapping[str, int]) -> Iterator[Stray]:
        """Yields the accidental sums among these numbers, which are keyed by name."""
        names = (card.name for card in self.adventure.cards)
        cards = {numbers[name]: index for index, name in enumerate(names) if name in numbers}
        known = {index: numbers[value.name] for index, value in enumerate(self.values) if value.name in numbers}
        sums = ((red, blue, known[red] + known[blue]) for red, blue in self.pairs if red in known and blue in known)
        landing = sorted(Stray(red, blue, cards[total]) for red, blue, total in sums if total in cards)
        return (stray for stray in landing if self.can_stray(*stray))
