"""The questions of the proof, for one adventure. All but `strays` are independent of its numbers."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from lockwright.escape.design import Discard, all_discards
from lockwright.escape.proof.facts import UNFINISHED, WON, Fact, held, in_deck, satisfies
from lockwright.escape.proof.order import Order
from lockwright.escape.proof.shorten import shorten
from lockwright.escape.proof.solver import Solver
from lockwright.escape.proof.walks import Walks
from lockwright.runtime.adventure import Adventure
from lockwright.runtime.rules import Rules, State, bits
from lockwright.watch import Watch


class Stray(NamedTuple):
    """A red and a blue, by index into `Adventure.values()`, and a card whose `from` lacks them."""

    red: int
    blue: int
    card: int


class Prover:
    def __init__(self, adventure: Adventure, watch: Watch) -> None:
        self.adventure, self.watch = adventure, watch
        self.rules = Rules(adventure)
        self.walks = Walks(self.rules)
        self.values = adventure.values()
        self._winnable: dict[State, bool] = {}
        self._live: dict[Stray, bool] = {}

    @cached_property
    def order(self) -> Order:
        return Order(self.walks)

    @cached_property
    def solver(self) -> Solver:
        return self._solver_from(self.rules.start, "".join(self.order.invariants()))

    @cached_property
    def _patient(self) -> tuple[list[int], State]:
        return self.walks.patient(self.rules.start)

    def _solver_from(self, state: State, invariants: str = "") -> Solver:
        return Solver(self.rules, state, self.walks.live_steps(state), self.watch, invariants)

    @cached_property
    def some_win(self) -> list[int] | None:
        self.watch.check()
        play, end = self._patient
        return play if end.won else self.solver.play([WON])

    @cached_property
    def solution(self) -> list[int] | None:
        """A winning play from which no step can be left out."""
        if self.some_win is None:
            return None
        return shorten(self.walks, self.some_win, lambda before, step, end: end.won, self.watch)

    def winnable(self, state: State) -> bool:
        if state not in self._winnable:
            self.watch.check()
            self._winnable[state] = self.walks.hope(state).win and (
                self.walks.patient(state)[1].won or self._solver_from(state).can([WON])
            )
        return self._winnable[state]

    def witness(self, facts: Sequence[Fact]) -> list[int]:
        """A play to a state with these facts, which must be possible, and from which no step can be left out."""
        play = self.solver.play(facts)
        assert play is not None
        return shorten(self.walks, play, lambda before, step, end: satisfies(end, facts), self.watch, facts)

    @cached_property
    def unreachable(self) -> set[int]:
        unseen = set(range(len(self.rules.cards))) - set(bits(self._patient[1].turned))
        return unseen - self.solver.which({card: [Fact("turned", card)] for card in sorted(unseen)})

    @cached_property
    def impossible(self) -> set[int]:
        """The steps that no play takes."""
        untaken = set(range(len(self.rules.steps))) - set(self._patient[0])
        return untaken - self.solver.which({step: [Fact("do", step)] for step in sorted(untaken)})

    @cached_property
    def pairs(self) -> dict[tuple[int, int], int]:
        """Each red and blue that might be held together, with cards that are certainly out of the deck by then."""
        return {(red, blue): out for red, blue, out in self.order.pairs(self.values)}

    @cached_property
    def declared(self) -> dict[tuple[int, int], int]:
        """The card that each declared red and blue give."""
        index = {value.name: position for position, value in enumerate(self.values)}
        declared = {}
        for step in self.rules.steps:
            if step.kind == "combine":
                first, second = (index[name] for name in step.names)
                declared[(first, second) if self.values[first].colour == "red" else (second, first)] = step.reveals[0]
        return declared

    def might_stray(self, red: int, blue: int, card: int) -> bool:
        """True whenever `can_stray` is, and much cheaper."""
        out = self.pairs.get((red, blue))
        return out is not None and not out >> card & 1 and self.declared.get((red, blue)) != card

    def can_stray(self, red: int, blue: int, card: int) -> bool:
        """If these two added up to that card, could players take it by accident?"""
        if not self.might_stray(red, blue, card):
            return False
        stray = Stray(red, blue, card)
        if stray not in self._live:
            self._live[stray] = self.solver.can(self.stray_facts(stray))
        return self._live[stray]

    def stray_facts(self, stray: Stray) -> list[Fact]:
        return [*held(self.values[stray.red]), *held(self.values[stray.blue]), *in_deck(stray.card), UNFINISHED]

    def strays(self, numbered: Adventure) -> Iterator[Stray]:
        """The accidental sums under the numbers of this copy of the adventure."""
        cards = {card.number: index for index, card in enumerate(numbered.cards)}
        numbers = [value.value or 0 for value in numbered.values()]
        for red, blue in sorted(self.pairs):
            card = cards.get(numbers[red] + numbers[blue])
            if card is not None and self.can_stray(red, blue, card):
                yield Stray(red, blue, card)

    @cached_property
    def harmless(self) -> set[int]:
        """The penalty cards that do nothing else, and whose being turned nothing depends on."""
        steps = self.rules.steps
        depended_on = {card for step in steps for card in step.turned}
        depended_on |= {card for step in steps for other in step.done for card in steps[other].deck}
        depended_on |= {modifier.card for modifier in self.adventure.modifiers if modifier.card is not None}
        return {
            index
            for index, card in enumerate(self.rules.cards)
            if card.type == "penalty"
            and not (card.shows or card.hides or card.solutions or card.wins or set(card.discards) - {index})
            and index not in depended_on
        }

    def early_discards(self) -> Iterator[tuple[Discard, list[int]]]:
        """Each discard that can strike a card still in the deck, with a play that ends as it does."""
        start = self.rules.start
        for discard in all_discards(self.adventure):
            card, by, in_outcome = discard
            past = self.order.step(by) if in_outcome else self.order.card(by)
            if past is None or past.turned >> card & 1 or self.rules.cards[card].type == "penalty":
                continue
            fired = Fact("done" if in_outcome else "turned", by)
            if satisfies(start, [fired]):
                yield discard, []
            elif start.in_deck(card):
                play = self.solver.play([fired, Fact("turned", card, False), Fact("twice", card, False)])
                if play is not None:
                    yield discard, self._until_discarded(play, card, fired)

    def _until_discarded(self, play: list[int], card: int, fired: Fact) -> list[int]:
        def claim(before: State, step: int | None, end: State) -> bool:
            return before.in_deck(card) and satisfies(end, [fired, Fact("turned", card, False)])

        length = next(n for n, state in enumerate(self.walks.states(play)) if state.gone >> card & 1)
        return shorten(self.walks, play[:length], claim, self.watch)
