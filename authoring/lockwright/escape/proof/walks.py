"""Cheap single passes over the rule table: one patient play, and what could happen if nothing were discarded."""

import heapq
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from lockwright.runtime.rules import Rules, State, bits


class Hope(NamedTuple):
    """At most this much can still happen."""

    cards: set[int]
    steps: set[int]
    win: bool


class Walks:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.needing_card: list[list[int]] = [[] for _ in rules.cards]
        self.needing_step: list[list[int]] = [[] for _ in rules.steps]
        for index, step in enumerate(rules.steps):
            for card in {*step.table, *step.turned}:
                self.needing_card[card].append(index)
            for other in set(step.done):
                self.needing_step[other].append(index)
        # Patience: first what destroys nothing, last what ends the game.
        self.haste = [
            2 * (step.wins or any(rules.cards[card].wins for card in step.reveals))
            + bool(step.discards or any(rules.cards[card].discards for card in step.reveals))
            for step in rules.steps
        ]

    def woken(self, before: State, step: int, after: State) -> Iterator[int]:
        """The only steps that this one can have made possible."""
        yield from self.needing_step[step]
        for card in bits(after.turned ^ before.turned):
            yield from self.needing_card[card]

    def patient(self, state: State) -> tuple[list[int], State]:
        """Play on until the game is won or nothing is possible."""
        play = []
        waiting = sorted((self.haste[step], step) for step in self.rules.options(state))
        while waiting:
            _, step = heapq.heappop(waiting)
            if self.rules.possible(state, step):
                before, state = state, self.rules.take(state, step)
                play.append(step)
                for other in self.woken(before, step, state):
                    heapq.heappush(waiting, (self.haste[other], other))
        return play, state

    def live_steps(self, state: State) -> list[int]:
        return sorted(self.hope(state).steps)

    def hope(self, state: State) -> Hope:
        rules = self.rules
        turned, gone, done = set(bits(state.turned)), set(bits(state.gone)), set(bits(state.done))
        cards, steps, out = set(turned), set[int](), turned | gone
        waiting = [] if state.won else list(range(len(rules.steps)))
        while waiting:
            index = waiting.pop()
            step = rules.steps[index]
            if index in steps or index in done or not (cards.issuperset(step.table) and cards.issuperset(step.turned)):
                continue
            if not (gone.isdisjoint(step.table) and out.isdisjoint(step.deck)):
                continue
            if any(other not in steps and other not in done for other in step.done):
                continue
            steps.add(index)
            waiting += self.needing_step[index]
            named = list(step.reveals)
            while named:
                card = named.pop()
                if card not in cards and card not in gone:
                    cards.add(card)
                    waiting += self.needing_card[card]
                    named += [spot.card for spot in rules.cards[card].shows]
        win = any(rules.cards[card].wins for card in cards - turned) or any(rules.steps[step].wins for step in steps)
        return Hope(cards, steps, win or state.won)

    def states(self, play: Iterable[int]) -> list[State]:
        """The start, and the state after each step."""
        states = [self.rules.start]
        for step in play:
            assert self.rules.possible(states[-1], step), "the solver and the rules disagree"
            states.append(self.rules.take(states[-1], step))
        return states
