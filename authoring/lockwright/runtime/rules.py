"""The rules of an escape adventure, stated once. Sets of cards and of steps are the bits of an integer."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import NamedTuple

from lockwright.runtime.adventure import Adventure, Modifier
from lockwright.runtime.text import fold


def mask(indices: Iterable[int]) -> int:
    bitset = 0
    for index in indices:
        bitset |= 1 << index
    return bitset


def bits(bitset: int) -> Iterator[int]:
    while bitset:
        lowest = bitset & -bitset
        yield lowest.bit_length() - 1
        bitset ^= lowest


class State(NamedTuple):
    turned: int = 0
    gone: int = 0  # discarded, from the table or from the deck
    done: int = 0  # solutions solved and events past
    won: bool = False

    @property
    def table(self) -> int:
        return self.turned & ~self.gone

    def in_deck(self, card: int) -> bool:
        return not (self.turned >> card & 1 or self.gone >> card & 1)

    def on_table(self, card: int) -> bool:
        return bool(self.turned >> card & 1 and not self.gone >> card & 1)

    def holds(self, value: Modifier) -> bool:
        given = value.step is None or self.done >> value.step & 1
        return bool(given) and (value.card is None or self.on_table(value.card))


class Rules:
    def __init__(self, adventure: Adventure) -> None:
        self.adventure = adventure
        self.cards, self.steps = adventure.cards, adventure.steps
        self._conditions = [
            (mask(step.table + step.turned), mask(step.table + step.deck), mask(step.deck), mask(step.done))
            for step in self.steps
        ]
        self.start = self.turn(State(), [adventure.start])

    def discards(self, card: int) -> list[int]:
        """What turning this card over discards."""
        return self.cards[card].discards + [card] * (self.cards[card].type == "penalty")

    def turn(self, state: State, named: Iterable[int], discards: Iterable[int] = (), wins: bool = False) -> State:
        """Turn cards over, with all that they show. Only then are their discards applied."""
        turned, gone = state.turned, mask(discards)
        waiting = list(named)
        while waiting:
            card = waiting.pop()
            if not (turned | state.gone) >> card & 1:
                turned |= 1 << card
                gone |= mask(self.discards(card))
                wins = wins or self.cards[card].wins
                waiting += [spot.card for spot in self.cards[card].shows]
        return State(turned, state.gone | gone, state.done, state.won or wins)

    def possible(self, state: State, step: int) -> bool:
        turned, not_gone, not_turned, done = self._conditions[step]
        return (
            state.turned & turned == turned
            and not (state.won or state.gone & not_gone or state.turned & not_turned or state.done >> step & 1)
            and state.done & done == done
        )

    def take(self, state: State, step: int) -> State:
        row = self.steps[step]
        state = self.turn(state, row.reveals, row.discards, row.wins)
        return state._replace(done=state.done | 1 << step) if row.kind in ("solve", "wait") else state

    def options(self, state: State) -> list[int]:
        return [step for step in range(len(self.steps)) if self.possible(state, step)]

    def named(self, words: list[str]) -> list[int]:
        """The rows that a step in play notation stands for. A card hidden in two places has two."""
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
