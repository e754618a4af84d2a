"""The entries of every `discards`, which findings point at and repairs edit."""

from typing import NamedTuple

from lockwright.runtime.escape.adventure import Adventure, WithEffects
from lockwright.runtime.escape.facts import Condition, State


class Discard(NamedTuple):
    """One entry of a `discards`: on card `by`, or in the outcome of step `by`."""

    card: int
    by: int
    in_outcome: bool = False
    after: tuple[int, ...] = ()

    @property
    def reached(self) -> Condition:
        """The condition that play has come to this entry."""
        return Condition("done" if self.in_outcome else "turned", self.by)

    @property
    def when(self) -> list[Condition]:
        """What holds once it has struck."""
        return [self.reached, *(Condition("turned", card) for card in self.after)]

    def strikes(self, before: State, after: State) -> bool:
        """Whether it strikes in the step between these two states."""
        return not before.satisfies([self.reached]) and after.satisfies(self.when)


def discards_of(part: WithEffects, by: int, in_outcome: bool = False) -> list[Discard]:
    """Returns the discards of the card or, with `in_outcome`, of the step whose index is `by`."""
    return [Discard(about, by, in_outcome, after) for kind, about, after in part.effects if kind == "discarded"]


def all_discards(adventure: Adventure) -> list[Discard]:
    """Returns the discards of every card, and then of every step."""
    on_cards = [discard for by, card in enumerate(adventure.cards) for discard in discards_of(card, by)]
    return on_cards + [discard for by, step in enumerate(adventure.steps) for discard in discards_of(step, by, True)]


def conditional_discards(adventure: Adventure) -> list[Discard]:
    """Returns the discards that have an `after`. The solver knows each by its position in this list."""
    if not any(effect.after for part in (*adventure.cards, *adventure.steps) for effect in part.effects):
        return []
    return [discard for discard in all_discards(adventure) if discard.after]
