"""The questions of the proof, for one adventure. All but `strays` are independent of its numbers."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from lockwright.escape.discards import Discard, all_discards, conditional_discards
from lockwright.escape.proof.core import Core
from lockwright.escape.proof.order import Order
from lockwright.escape.proof.questions import UNFINISHED, WON, Atom
from lockwright.escape.proof.shorten import shorten
from lockwright.escape.proof.solver import Solver
from lockwright.escape.proof.walks import Walks
from lockwright.runtime.adventure import Adventure
from lockwright.runtime.facts import Condition, State, in_deck, on_table
from lockwright.runtime.rules import Rules
from lockwright.watch import Watch


class Stray(NamedTuple):
    """A red and a blue, by index into `Adventure.values()`, and a card whose `from` lacks them."""

    red: int
    blue: int
    card: int


class Prover:
    def __init__(self, adventure: Adventure, watch: Watch, original: "Prover | None" = None) -> None:
        """For an edited copy of an adventure, the `original` has plays that are worth trying before the solver."""
        self.adventure, self.watch, self.original = adventure, watch, original
        self.rules = Rules(adventure)
        self.walks = Walks(self.rules)
        self.values = adventure.values()
        self._can_stray: dict[Stray, bool] = {}

    @cached_property
    def order(self) -> Order:
        return Order(self.walks)

    @cached_property
    def core(self) -> Core:
        """For questions about winning and getting stuck."""
        return Core(self.walks, self.order, self.watch)

    @cached_property
    def solver(self) -> Solver:
        """For any other question, about the whole deck."""
        return Solver(self.walks, self.rules.start, self.watch, self.order)

    @cached_property
    def _careful(self) -> tuple[list[int], State]:
        return self.walks.careful_play(self.rules.start)

    @cached_property
    def _sampled(self) -> tuple[set[int], State]:
        """The steps and facts of two cheap plays. The second goes for whatever the first left out."""
        play, end = self._careful
        untaken = set(self.walks.steps) - set(play)
        other_play, other_end = self.walks.careful_play(self.rules.start, untaken) if untaken else self._careful
        return {*play, *other_play}, end.union(other_end)

    @cached_property
    def some_win(self) -> list[int] | None:
        self.watch.check()
        play, end = self._careful
        if end.won:
            return play
        rest = self.core.solver.play([WON])
        return None if rest is None else self.core.opening + rest

    @cached_property
    def solution(self) -> list[int] | None:
        """A winning play from which no step can be left out."""
        if self.some_win is None:
            return None
        return shorten(self.walks, self.some_win, lambda before, step, end: end.won, self.watch)

    def can_go_on_with(self, conditions: Sequence[Condition]) -> bool:
        """Whether some unfinished play meets these conditions."""
        return self.solver.can([*conditions, UNFINISHED])

    def witness(self, conditions: Sequence[Condition]) -> list[int]:
        """Such a play, which must exist, and from which no step can be left out."""
        play = self.solver.play([*conditions, UNFINISHED])
        assert play is not None

        def claim(before: State, step: int | None, end: State) -> bool:
            return end.satisfies(conditions) and not end.over

        return shorten(self.walks, play, claim, self.watch, conditions)

    @cached_property
    def unreachable(self) -> set[int]:
        unseen = [card for card in range(len(self.rules.cards)) if not self._careful[1].has("turned", card)]
        unseen = [card for card in unseen if not self._sampled[1].has("turned", card)]
        if self.original and unseen:
            ends = [self.walks.replay(play) for play in self.original.plays_to_rare_cards]
            unseen = [card for card in unseen if not any(end.has("turned", card) for end in ends)]
        goals = {card: [Condition("turned", card)] for card in unseen if self.order.card(card)}
        return set(unseen) - (self.solver.which(goals) if goals else set())

    @cached_property
    def plays_to_rare_cards(self) -> list[list[int]]:
        """Together they turn every card that can be reached, and that the two cheap plays miss."""
        plays, seen = [], self._sampled[1]
        for card in range(len(self.rules.cards)):
            if not seen.has("turned", card) and card not in self.unreachable:
                plays.append(self.solver.play([Condition("turned", card)]) or [])
                seen = seen.union(self.walks.replay(plays[-1]))
        return plays

    @cached_property
    def impossible(self) -> set[int]:
        """The steps that no play takes."""
        untaken = set(self.walks.steps) - self._sampled[0]
        goals = {step: [Atom("do", step)] for step in sorted(untaken) if self.order.step(step)}
        return untaken - (self.solver.which(goals) if goals else set())

    @cached_property
    def unreachable_endings(self) -> list[int]:
        """Of the named ones. One is not reached by a step that also reaches another which counts first."""
        adventure, endings = self.adventure, range(len(self.adventure.endings))
        facts = [Condition("loss" if adventure.endings[ending].loses else "win", ending) for ending in endings]
        missed = []
        for ending in adventure.named_endings:
            together = (State().adding([facts[ending].fact, other.fact]) for other in facts)
            rivals = [facts[s.ending or 0]._replace(holds=False) for s in together if s.ending != ending]
            if not (self.solver.can([facts[ending], *rivals]) or self._a_reply_leads_to(ending)):
                missed.append(ending)
        return missed

    def _a_reply_leads_to(self, ending: int) -> bool:
        for index, puzzle in enumerate(self.adventure.puzzles):
            at_hand = on_table(index) if index < len(self.adventure.cards) else []
            if any(r.ending == ending and self.can_go_on_with([*at_hand, *r.when]) for r in puzzle.replies):
                return True
        return False

    @cached_property
    def pairs(self) -> dict[tuple[int, int], int]:
        """Each red and blue that might be held together, with cards that are certainly out of the deck by then."""
        return {(red, blue): out for red, blue, out in self.order.pairs(self.values)}

    @cached_property
    def declared(self) -> dict[tuple[int, int], int]:
        """The card that each declared red and blue give."""
        index = {(value.name, value.colour): position for position, value in enumerate(self.values)}
        return {
            (index[red, "red"], index[blue, "blue"]): step.reveals[0]
            for step in self.rules.steps
            if step.kind == "combine"
            for red, blue in (step.names, step.names[::-1])
            if (red, "red") in index and (blue, "blue") in index
        }

    def might_stray(self, red: int, blue: int, card: int) -> bool:
        """True whenever `can_stray` is, and much cheaper."""
        out = self.pairs.get((red, blue))
        return out is not None and not out >> card & 1 and self.declared.get((red, blue)) != card

    def can_stray(self, red: int, blue: int, card: int) -> bool:
        """If these two added up to that card, could players take it by accident?"""
        if not self.might_stray(red, blue, card):
            return False
        stray = Stray(red, blue, card)
        if stray not in self._can_stray:
            self._can_stray[stray] = self.can_go_on_with(self.stray_conditions(stray))
        return self._can_stray[stray]

    def stray_conditions(self, stray: Stray) -> list[Condition]:
        return [
            *self.adventure.adding(self.values[stray.red], self.values[stray.blue], stray.card),
            *in_deck(stray.card),
        ]

    def strays(self, numbered: Adventure) -> Iterator[Stray]:
        """The accidental sums under the numbers of this copy of the adventure."""
        cards = {card.number: index for index, card in enumerate(numbered.cards)}
        numbers = [value.number or 0 for value in numbered.values()]
        landing = sorted(pair for pair in self.pairs if numbers[pair[0]] + numbers[pair[1]] in cards)
        for red, blue in landing:
            if self.can_stray(red, blue, card := cards[numbers[red] + numbers[blue]]):
                yield Stray(red, blue, card)

    @cached_property
    def harmless(self) -> set[int]:
        """The penalty cards that do nothing else, and whose being turned nothing depends on."""
        steps = self.rules.steps
        depended_on = {card for step in steps for card in step.requires("turned") if card not in step.needs}
        moments = [moment for step in steps for moment in step.before]
        moments += [Condition("done", other) for step in steps for other in step.requires("done")]
        depended_on.update(about for kind, about, _ in moments if kind == "turned")
        depended_on.update(
            card for kind, about, _ in moments if kind == "done" for card in steps[about].forbids("turned")
        )
        depended_on.update(card for discard in conditional_discards(self.adventure) for card in discard.after)
        depended_on.update(modifier.card for modifier in self.adventure.modifiers if modifier.card is not None)
        return {
            index
            for index, card in enumerate(self.rules.cards)
            if card.type == "penalty"
            and not (card.shows or card.hides or card.solutions or index in depended_on)
            and all(effect.fact == ("discarded", index) for effect in card.effects)
        }

    def is_harmless(self, step: int) -> bool:
        return self.rules.steps[step].takes in self.harmless

    def early_discards(self) -> Iterator[tuple[Discard, list[int]]]:
        """Each discard that can strike a card still in the deck, with a play that ends as it does."""
        start, conditional = self.rules.start, conditional_discards(self.adventure)
        for discard in all_discards(self.adventure):
            card, past = discard.card, self.order.meeting(discard.when)
            if past is None or past.facts.has("turned", card) or self.rules.cards[card].type == "penalty":
                continue
            if discard.strikes(State(), start):
                yield discard, []
            elif start.in_deck(card):
                struck = Atom("met", conditional.index(discard)) if discard.after else discard.reached
                play = self.solver.play([struck, Condition("turned", card, False), Atom("twice", card, False)])
                if play is not None:
                    yield discard, self._until(discard, play)

    def _until(self, discard: Discard, play: list[int]) -> list[int]:
        def claim(before: State, step: int | None, end: State) -> bool:
            return before.in_deck(discard.card) and discard.strikes(before, end) and not end.has("turned", discard.card)

        length = next(n for n, state in enumerate(self.walks.states(play)) if state.has("discarded", discard.card))
        return shorten(self.walks, play[:length], claim, self.watch)
