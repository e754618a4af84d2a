"""Questions about a state, as conjunctions of facts that both the solver and the runtime can test."""

from collections.abc import Iterable
from typing import NamedTuple

from lockwright.runtime.adventure import Modifier, Step
from lockwright.runtime.rules import State


class Fact(NamedTuple):
    kind: str  # a field of State, or a further predicate of plays.lp
    about: int  # the card or step
    true: bool = True


WON = Fact("won", 0)
UNFINISHED = Fact("won", 0, False)


def on_table(card: int) -> list[Fact]:
    return [Fact("turned", card), Fact("gone", card, False)]


def in_deck(card: int) -> list[Fact]:
    return [Fact("turned", card, False), Fact("gone", card, False)]


def held(value: Modifier) -> list[Fact]:
    given = [] if value.step is None else [Fact("done", value.step)]
    return given + ([] if value.card is None else on_table(value.card))


def conditions(step: Step, index: int) -> list[Fact]:
    """What is true exactly when the step is possible."""
    facts = [fact for card in step.table for fact in on_table(card)]
    facts += [fact for card in step.deck for fact in in_deck(card)]
    facts += [Fact("turned", card) for card in step.turned] + [Fact("done", other) for other in step.done]
    return list(dict.fromkeys([*facts, Fact("done", index, False), UNFINISHED]))


def satisfies(state: State, facts: Iterable[Fact]) -> bool:
    return all(bool(getattr(state, kind) >> about & 1) == true for kind, about, true in facts)
