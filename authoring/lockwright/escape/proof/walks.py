"""Cheap single passes over the steps: one careful play, and the most that could still happen.

Neither settles everything. A careful play that wins proves that a win is possible, and an outlook with no win in it
proves that none is. What lies between is the solver's.
"""

import heapq
from collections import defaultdict
from collections.abc import Iterable, Iterator, Set
from itertools import starmap
from typing import NamedTuple

from lockwright.runtime.escape.facts import Fact, Kind, State
from lockwright.runtime.escape.rules import Rules

_RISKS: dict[Kind, int] = {"done": 0, "joined": 0, "turned": 0, "discarded": 1, "painted": 1, "win": 2, "loss": 3}


class Outlook(NamedTuple):
    """What could still happen if no step ever stood in another's way."""

    facts: set[Fact]  # that do not hold yet
    steps: set[int]

    @property
    def has_a_win(self) -> bool:
        return any(kind == "win" for kind, _ in self.facts)


class Walks:
    """Goes through an adventure's steps without the solver."""

    def __init__(self, rules: Rules, steps: Iterable[int] | None = None) -> None:
        """Makes walks over these steps, or else over all of them."""
        self.rules = rules
        self.steps = list(range(len(rules.steps)) if steps is None else steps)
        self.requiring: dict[Fact, list[int]] = defaultdict(list)
        self.risk: dict[int, int] = {}  # of closing other steps: none, some, or all, since it ends the game
        deadlines = {moment.fact for index in self.steps for moment in rules.steps[index].before}
        for index in self.steps:
            step = rules.steps[index]
            for kind, about, holds in step.when:
                if holds:
                    self.requiring[kind, about].append(index)
            for counter, _ in step.costs:
                for earner in (other for other, change in rules.changing[counter].items() if change > 0):
                    self.requiring["done", earner].append(index)
            facts: list[Fact] = [("turned", card) for card in step.reveals]
            facts += [effect.fact for effect in step.effects]
            facts += [effect.fact for card in step.reveals for effect in rules.cards[card].effects]
            self.risk[index] = max(1 if fact in deadlines else _RISKS[fact[0]] for fact in facts)
            if any(change < 0 for change in step.changes.values()):
                self.risk[index] = max(1, self.risk[index])

    def enabled_by(self, before: State, after: State) -> Iterator[int]:
        """Yields the only steps that can have become possible."""
        for fact in after.since(before):
            yield from self.requiring.get(fact, ())

    def careful_play(
        self, state: State, first: Set[int] = frozenset(), late: Set[int] = frozenset()
    ) -> tuple[list[int], State]:
        """Plays on to the end, the least risky step first.

        The steps in `first` are taken at once, and those in `late` only after the others that are as risky.
        """

        def entry(step: int) -> tuple[int, bool, int]:
            return -1 if step in first else self.risk[step], step in late, step

        play = []
        waiting = sorted(entry(step) for step in self.steps if self.rules.possible(state, step))
        while waiting:
            step = heapq.heappop(waiting)[-1]
            if self.rules.possible(state, step):
                before = state
                state = self.rules.take(state, step)
                play.append(step)
                for other in self.enabled_by(before, state):
                    heapq.heappush(waiting, entry(other))
        return play, state

    def outlook(self, state: State) -> Outlook:
        rules = self.rules
        outlook = Outlook(set(), set())
        waiting = [] if state.over else list(self.steps)

        def may_be_met(kind: Kind, about: int, holds: bool) -> bool:
            return (holds and (kind, about) in outlook.facts) or state.has(kind, about) == holds

        def may_come(fact: Fact) -> None:
            if fact not in outlook.facts and not state.has(*fact):
                outlook.facts.add(fact)
                waiting.extend(self.requiring.get(fact, ()))

        while waiting:
            index = waiting.pop()
            step = rules.steps[index]
            if index in outlook.steps or not all(starmap(may_be_met, step.when)):
                continue
            outlook.steps.add(index)
            named = list(step.reveals)
            effects = list(step.effects)
            while named:
                card = named.pop()
                if ("turned", card) not in outlook.facts and state.in_deck(card):
                    may_come(("turned", card))
                    effects += rules.effects_of[card]
                    named += [spot.card for spot in rules.cards[card].shows]
            for effect in effects:
                may_come(effect.fact)
        return outlook

    def states(self, play: Iterable[int]) -> list[State]:
        """Returns the start, and the state after each step."""
        states = [self.rules.start]
        for step in play:
            assert self.rules.possible(states[-1], step), "the solver and the rules disagree"
            states.append(self.rules.take(states[-1], step))
        return states

    def replay(self, play: Iterable[int]) -> list[int]:
        """Returns a play of a similar deck, without the steps that are not possible here."""
        state = self.rules.start
        taken = []
        for step in play:
            if self.rules.possible(state, step):
                state = self.rules.take(state, step)
                taken.append(step)
        return taken
