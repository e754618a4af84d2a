"""The rules of an escape adventure: the one place where conditions are tested and effects are applied."""

from collections.abc import Iterable
from functools import cached_property

from lockwright.runtime.escape.adventure import Adventure
from lockwright.runtime.escape.facts import Effect, State, mask
from lockwright.runtime.text.plain import fold


class Rules:
    """Says which steps are possible in a state, and what state each leads to."""

    def __init__(self, adventure: Adventure) -> None:
        self.adventure = adventure
        self.cards = adventure.cards
        self.steps = adventure.steps
        # What turning each card over does. A penalty discards itself, though that is not printed on it.
        self.effects_of = [
            [*card.effects, Effect("discarded", index)] if card.type == "penalty" else card.effects
            for index, card in enumerate(self.cards)
        ]
        self.start = self.turn(State(), adventure.starts)

    def turn(self, state: State, named: Iterable[int], effects: Iterable[Effect] = ()) -> State:
        """Turns cards over, with all that they show. Only then are their effects applied, with the others given."""
        waiting = list(named)
        effects = list(effects)
        turned = state.turned
        out = state.turned | state.discarded
        while waiting:
            card = waiting.pop()
            if not (out >> card & 1 or turned >> card & 1):
                turned |= 1 << card
                effects += self.effects_of[card]
                waiting += [spot.card for spot in self.cards[card].shows]
        facts = [(kind, about) for kind, about, after in effects if not after or not mask(after) & ~turned]
        return State(turned, *state[1:]).adding(facts)

    def possible(self, state: State, step: int) -> bool:
        return state.satisfies(self.steps[step].when) and not state.over

    def take(self, state: State, step: int) -> State:
        return self.turn(state, self.steps[step].reveals, self.steps[step].effects)

    def options(self, state: State) -> list[int]:
        return [step for step in range(len(self.steps)) if self.possible(state, step)]

    def named(self, words: list[str]) -> list[int]:
        """Returns the rows that a step in play notation stands for. A card hidden in two places has two."""
        return self._by_notation.get(_spelling(words), [])

    @cached_property
    def _by_notation(self) -> dict[tuple[str, ...], list[int]]:
        rows: dict[tuple[str, ...], list[int]] = {}
        for index, step in enumerate(self.steps):
            rows.setdefault(_spelling([step.kind, *step.names]), []).append(index)
        return rows


def _spelling(words: list[str]) -> tuple[str, ...]:
    kind, *names = map(fold, words)
    return (kind, *(sorted(names) if kind == "combine" else names))
