"""The rules of an escape adventure: the one place where conditions are tested and effects are applied."""

from collections.abc import Iterable
from functools import cached_property

from lockwright.runtime.escape.adventure import Adventure, CounterAmount
from lockwright.runtime.escape.facts import FIELD_OF, Effect, State, mask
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
        self._shown_by = [[spot.card for spot in card.shows] for card in self.cards]
        self.start = self.turn(State(), adventure.starts)
        # For each counter, by how much each solution or event that costs or earns it changes it.
        self.changing: list[dict[int, int]] = [{} for _ in adventure.counters]
        for step in self.steps if adventure.counters else ():
            for counter, change in step.changes.items():
                self.changing[counter].update(dict.fromkeys(step.makes("done"), change))

    def turn(self, state: State, named: Iterable[int], effects: Iterable[Effect] = ()) -> State:
        """Turns cards over, with all that they show. Only then are their effects applied, with the others given."""
        waiting = list(named)
        effects = list(effects)
        fields = list(state)
        turned = state.turned
        while waiting:
            card = waiting.pop()
            if not (turned >> card & 1 or state.discarded >> card & 1):
                turned |= 1 << card
                effects += self.effects_of[card]
                waiting += self._shown_by[card]
        fields[FIELD_OF["turned"]] = turned
        for kind, about, after in effects:
            if not (after and mask(after) & ~turned):
                fields[FIELD_OF[kind]] |= 1 << about
        return State._make(fields)

    def possible(self, state: State, step: int) -> bool:
        row = self.steps[step]
        return state.satisfies(row.when) and not state.over and not (row.costs and self.unpayable(state, step))

    def balance(self, state: State, counter: int) -> int:
        """Returns how many of a counter the team has. That follows from the steps that are done."""
        changes = (change for step, change in self.changing[counter].items() if state.has("done", step))
        return self.adventure.counters[counter].start + sum(changes)

    def unpayable(self, state: State, step: int) -> CounterAmount | None:
        """Returns a cost of this step that the team cannot pay, if there is one."""
        return next((cost for cost in self.steps[step].costs if self.balance(state, cost.counter) < cost.amount), None)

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
