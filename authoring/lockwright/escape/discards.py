"""The entries of every `discards`, which findings point at and repairs edit."""

from typing import NamedTuple

from lockwright.runtime.adventure import Adventure
from lockwright.runtime.facts import Condition


class Discard(NamedTuple):
    """One entry of a `discards`: on card `by`, or in the outcome of step `by`."""

    card: int
    by: int
    in_outcome: bool = False

    @property
    def reached(self) -> Condition:
        """Play has come to this entry."""
        return Condition("done" if self.in_outcome else "turned", self.by)


def all_discards(adventure: Adventure) -> list[Discard]:
    on_cards = [Discard(card, by) for by, each in enumerate(adventure.cards) for card in each.discards]
    return on_cards + [Discard(card, by, True) for by, step in enumerate(adventure.steps) for card in step.discards]
