"""The part of a deck in which the order of play can decide whether it is won. Often that is a small part.

    room shows key and box, and hides a joke;  key + box gives hall;  hall shows coin, slot and well;
    coin + slot wins;  coin + well gives a splash, which discards the coin

The joke changes nothing that a win depends on, so finding it is left out. `key + box` is *free*: nothing that could
come before it can stop it, or be stopped by it. Any play can be rearranged to take a free step first, and ends the
same. So it is simply taken. That leaves the two uses of the coin, and only they go to the solver.
"""

import contextlib
from collections import defaultdict
from functools import cached_property
from typing import NamedTuple

from lockwright.deadline import Deadline
from lockwright.escape.discards import conditional_discards
from lockwright.escape.proof.listed_states import MOST_LISTED_STEPS, ListedStates, TooManyStates
from lockwright.escape.proof.order import Order
from lockwright.escape.proof.questions import WON
from lockwright.escape.proof.solver import Solver
from lockwright.escape.proof.symmetry import Symmetry
from lockwright.escape.proof.walks import Walks
from lockwright.runtime.escape.facts import ENDING_KINDS, Fact, State
from lockwright.runtime.escape.rules import Rules


class _Reach(NamedTuple):
    """All that a step may touch, with every card that it may turn over."""

    makes: set[Fact]
    minds: set[Fact]  # if one of these comes first, the step is impossible or does something else


class ReducedGame:
    """The state after the steps that can do no harm, with a solver for what is left."""

    def __init__(self, walks: Walks, order: Order, deadline: Deadline) -> None:
        self.rules = walks.rules
        self.order = order
        self.deadline = deadline
        self._reach = {step: _reach_of(walks.rules, step) for step in walks.steps if order.step(step)}
        self._making: dict[Fact, list[int]] = defaultdict(list)
        self._minding: dict[Fact, list[int]] = defaultdict(list)
        for step, reach in self._reach.items():
            for fact in reach.makes:
                self._making[fact].append(step)
        mattering = self._steps_that_matter()
        for step in mattering:
            for fact in self._reach[step].minds:
                self._minding[fact].append(step)
        self.opening, self.start = self._take_free_steps(walks, mattering)
        self.walks = Walks(self.rules, sorted(step for step in mattering if not self._is_closed(step, self.start)))
        self._winnable: dict[State, bool] = {}
        self.listed: ListedStates | None = None  # once its states have been listed
        self._may_be_small = len(self.walks.steps) <= MOST_LISTED_STEPS

    @cached_property
    def solver(self) -> Solver:
        return Solver(self.walks, self.start, self.deadline, self.order)

    @cached_property
    def symmetry(self) -> Symmetry:
        return Symmetry(self.walks, self.solver)

    def winnable(self, state: State) -> bool:
        """Whether this state of the whole deck can still be won.

        Whatever it lacks of the free steps can still be had.
        """
        if state.over:
            return state.won
        state = state.union(self.start)
        if self.listed:
            with contextlib.suppress(TooManyStates):
                return self.listed.can_win(self.listed.packed(state))
        if state not in self._winnable:
            self._winnable[state] = can_win(self.walks, state, self.deadline)
        return self._winnable[state]

    def list_fatal_plays(self) -> list[list[int]] | None:
        """Returns a play from `start` for each way in which a step can be fatal, or None if the game is not small."""
        if not self._may_be_small:
            return None
        steps = self.rules.steps
        listed = ListedStates(self.rules, {step: self._reach[step].minds for step in self.walks.steps}, self.deadline)
        watched: list[Fact] = [("done", step) for step in self.walks.steps if steps[step].before]
        watched += [discard.reached.fact for discard in conditional_discards(self.rules.adventure)]
        try:
            plays = listed.fatal_plays(self.start, watched)
        except TooManyStates:
            self._may_be_small = False
            return None
        self.listed = listed
        return plays

    def may_make(self, step: int) -> set[Fact]:
        return self._reach[step].makes if step in self._reach else set()

    def _steps_that_matter(self) -> set[int]:
        """Returns the steps that may win, and those that may make a fact which a step that matters looks at."""
        waiting = [fact for fact in self._making if fact[0] == "win"]
        seen = set(waiting)
        mattering = set[int]()
        while waiting:
            for step in self._making.get(waiting.pop(), ()):
                if step not in mattering:
                    mattering.add(step)
                    looked_at = self._reach[step].minds.union(c.fact for c in self.rules.steps[step].when) - seen
                    seen |= looked_at
                    waiting += looked_at
        return mattering

    def _take_free_steps(self, walks: Walks, mattering: set[int]) -> tuple[list[int], State]:
        play: list[int] = []
        state = self.rules.start
        untried = set(mattering)
        taken = -1
        while taken < len(play):
            self.deadline.check()
            taken = len(play)
            trying = sorted(untried)
            untried = set()
            for step in trying:
                if not self.rules.possible(state, step):
                    continue
                if self._is_free(step, state):
                    before = state
                    state = self.rules.take(state, step)
                    play.append(step)
                    untried.update(mattering.intersection(walks.enabled_by(before, state)))
                else:
                    untried.add(step)
        return play, state

    def _is_free(self, step: int, state: State) -> bool:
        reach = self._reach[step]
        if any(kind in ENDING_KINDS for kind, _ in reach.makes):
            return False
        rivals = {other for fact in reach.makes for other in self._minding.get(fact, ())}
        rivals.update(other for fact in reach.minds for other in self._making.get(fact, ()))
        only_its_own = [fact for fact in reach.makes if self._making[fact] == [step] and not state.has(*fact)]
        for rival in rivals - {step}:
            if not self._is_closed(rival, state):
                past = self.order.meeting(self.rules.steps[rival].when)
                if past and not any(past.facts.has(*fact) for fact in only_its_own):
                    return False
        return True

    def _is_closed(self, step: int, state: State) -> bool:
        return any(state.has(kind, about) for kind, about, holds in self.rules.steps[step].when if not holds)


def can_win(walks: Walks, state: State, deadline: Deadline) -> bool:
    """Whether some play wins from this state, if the clock is left aside."""
    deadline.check()
    if state.over or not walks.outlook(state).has_a_win:
        return state.won
    return walks.careful_play(state)[1].won or Solver(walks, state, deadline).can([WON])


def _reach_of(rules: Rules, index: int) -> _Reach:
    step = rules.steps[index]
    reach = _Reach(set(), {(kind, about) for kind, about, holds in step.when if not holds})
    named = list(step.reveals)
    effects = list(step.effects)
    while named:
        card = named.pop()
        if ("turned", card) not in reach.makes and rules.start.in_deck(card):
            reach.makes.add(("turned", card))
            reach.minds.update([("turned", card), ("discarded", card)])
            effects += rules.effects_of[card]
            named += [spot.card for spot in rules.cards[card].shows]
    reach.makes.update(effect.fact for effect in effects)
    reach.minds.update(("done", other) for counter, _ in step.costs for other in rules.changing[counter])
    reach.minds.update(("turned", card) for effect in effects for card in effect.after)
    return reach
