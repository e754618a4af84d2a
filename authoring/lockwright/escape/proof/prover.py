"""The questions of the proof, for one adventure. All are independent of its numbers.

What can be won or reached is asked under the clock. What can go wrong is asked without it, which is the safe side.
"""

from collections.abc import Iterator, Mapping, Sequence, Set
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import replace
from functools import cached_property

from lockwright.deadline import Deadline
from lockwright.escape.discards import Discard, all_discards, conditional_discards
from lockwright.escape.proof.clock import ANY_STEP, Clock
from lockwright.escape.proof.core import ReducedGame
from lockwright.escape.proof.order import Order
from lockwright.escape.proof.questions import UNFINISHED, WON, Atom, Question, affordable
from lockwright.escape.proof.shorten import shorten
from lockwright.escape.proof.solver import Solver
from lockwright.escape.proof.strays import Strays
from lockwright.escape.proof.symmetry import Symmetry
from lockwright.escape.proof.timely import Timely
from lockwright.escape.proof.walks import Walks
from lockwright.runtime.escape.adventure import Adventure
from lockwright.runtime.escape.facts import Condition, State, on_table
from lockwright.runtime.escape.rules import Rules


class Prover:
    """Answers questions about all plays of one adventure. Each answer is worked out when it is first needed."""

    def __init__(self, adventure: Adventure, deadline: Deadline, original: "Prover | None" = None) -> None:
        """Makes a prover that has worked out nothing yet.

        For an edited copy of an adventure, the `original` has plays that are worth trying before the solver.
        """
        self.adventure = adventure
        self.deadline = deadline
        self.original = original
        self.rules = Rules(adventure)
        self.walks = Walks(self.rules)
        self.clock = Clock(self.walks)
        self._coming_solver: Future[Solver] | None = None

    @cached_property
    def order(self) -> Order:
        return Order(self.walks)

    @cached_property
    def core(self) -> ReducedGame:
        """The part of the deck that matters for winning and for getting stuck."""
        return ReducedGame(self.walks, self.order, self.deadline)

    @cached_property
    def solver(self) -> Solver:
        """The solver for any other question, about the whole deck."""
        if self._coming_solver:
            return self._coming_solver.result()
        return Solver(self.walks, self.rules.start, self.deadline, self.order)

    def begin_solver(self) -> None:
        """Has `solver` made on another core, for a caller who will need it later. That changes no answer."""
        pool = ThreadPoolExecutor(1)
        self._coming_solver = pool.submit(Solver, self.walks, self.rules.start, self.deadline, self.order)
        pool.shutdown(wait=False)

    @cached_property
    def symmetry(self) -> Symmetry:
        return Symmetry(self.walks, self.solver)

    @cached_property
    def timely(self) -> Timely:
        return Timely(self.solver, self.clock)

    def _cheap_play(self, first: Set[int] = frozenset(), late: Set[int] = frozenset()) -> tuple[list[int], State]:
        play, end = self.walks.careful_play(self.rules.start, first, late)
        allowed = self.clock.allowed_part(play)
        return allowed, end if allowed is play else self.walks.states(allowed)[-1]

    @cached_property
    def _careful(self) -> tuple[list[int], State]:
        return self._cheap_play()

    @cached_property
    def _sampled(self) -> tuple[set[int], State]:
        """The steps and facts of two cheap plays.

        The second goes for whatever the first left out, and puts off the other steps that need the same cards.
        """
        play, end = self._careful
        untaken = set(self.walks.steps) - set(play)
        needed = {each.fact for step in untaken for each in self.rules.steps[step].when if each.holds}
        rivals = {step for fact in needed for step in self.walks.requiring[fact]}
        other_play, other_end = self._cheap_play(untaken, rivals) if untaken else self._careful
        return {*play, *other_play}, end.union(other_end)

    @cached_property
    def some_win(self) -> list[int] | None:
        self.deadline.check()
        play, end = self._careful
        if end.won:
            return play
        rest = self.core.solver.play([WON, *self.core.symmetry.assumed])
        if rest is None:
            return None
        play = self.core.opening + rest
        return play if self.clock.allows(play) else self.timely.play([WON])

    @cached_property
    def solution(self) -> list[int] | None:
        """Returns a winning play from which no step can be left out."""
        if self.some_win is None:
            return None
        return shorten(self.clock, self.some_win, lambda before, step, end: end.won, self.deadline)

    def can_go_on_with(self, conditions: Sequence[Question]) -> bool:
        """Whether some unfinished play meets these conditions, if the clock is left aside."""
        return self.solver.can([*conditions, UNFINISHED])

    def witness(self, conditions: Sequence[Condition], then: int | None = None) -> list[int]:
        """Returns a play that meets these conditions, and from which no step can be left out.

        One must exist. It ends with `then`, if given.
        """
        play = self._best_play([*conditions, UNFINISHED, *([] if then is None else [affordable(then)])], then)
        assert play is not None

        def claim(before: State, step: int | None, end: State) -> bool:
            if then is None:
                return end.satisfies(conditions) and not end.over
            return step == then and before.satisfies(conditions)

        return shorten(self.clock, play if then is None else [*play, then], claim, self.deadline, conditions)

    def _best_play(self, facts: list[Question], then: int | None = None) -> list[int] | None:
        """Returns a play to these facts: one that the clock allows, wherever there is one."""
        play = self.timely.play(facts, then) if self.clock.events else None
        return self.solver.play(facts) if play is None else play

    @cached_property
    def unreachable(self) -> set[int]:
        unseen = [card for card in range(len(self.rules.cards)) if not self._careful[1].has("turned", card)]
        unseen = [card for card in unseen if not self._sampled[1].has("turned", card)]
        if self.original and unseen:
            plays = (self.clock.allowed_part(self.walks.replay(play)) for play in self.original.plays_to_rare_cards)
            ends = [self.walks.states(play)[-1] for play in plays]
            unseen = [card for card in unseen if not any(end.has("turned", card) for end in ends)]
        goals = {card: Condition("turned", card) for card in unseen if self.order.card(card)}
        return set(unseen) - self._met_in_time(goals)

    def _met_in_time(self, goals: Mapping[int, Condition | Atom]) -> set[int]:
        """Returns the goals that some play meets in time. Each goal is a fact, or that a step is taken."""
        met = self.solver.which({key: [goal] for key, goal in goals.items()}) if goals else set()
        if not self.clock.events:
            return met
        seen: set[Condition | Atom] = set()
        for key in sorted(met, reverse=True):
            if goals[key] not in seen and (play := self.timely.play([goals[key]])) is not None:
                seen.update(Atom("do", step) for step in play)
                seen.update(Condition(*fact) for fact in self.walks.states(play)[-1].since(State()))
        return {key for key in met if goals[key] in seen}

    @cached_property
    def plays_to_rare_cards(self) -> list[list[int]]:
        """Returns plays that together turn every card that can be reached, and that the two cheap plays miss."""
        plays = []
        seen = self._sampled[1]
        for card in range(len(self.rules.cards)):
            if not seen.has("turned", card) and card not in self.unreachable:
                plays.append(self.timely.play([Condition("turned", card)]) or [])
                seen = seen.union(self.walks.states(plays[-1])[-1])
        return plays

    @cached_property
    def impossible(self) -> set[int]:
        """Returns the steps that no play takes."""
        untaken = set(self.walks.steps) - self._sampled[0]
        return untaken - self._met_in_time(
            {step: Atom("do", step) for step in sorted(untaken) if self.order.step(step)}
        )

    @cached_property
    def unreachable_endings(self) -> list[int]:
        """The named endings that no play reaches."""
        return [
            ending
            for ending in self.adventure.named_endings
            if all(self.timely.play(facts, then) is None for facts, then in self.ways_to(ending))
        ]

    def ways_to(self, ending: int) -> Iterator[tuple[list[Question], int | None]]:
        """Facts that would show an ending to be reached; for a reply's, the team must then still be able to act.

        One is not reached by a step that also reaches another which counts first.
        """
        adventure = self.adventure
        facts = [Condition("loss" if each.loses else "win", index) for index, each in enumerate(adventure.endings)]
        together = (State().adding([facts[ending].fact, other.fact]) for other in facts)
        rivals = [facts[state.ending or 0]._replace(holds=False) for state in together if state.ending != ending]
        yield [facts[ending], *rivals], None
        for index, puzzle in enumerate(adventure.puzzles):
            at_hand = on_table(index) if index < len(adventure.cards) else []
            for reply in puzzle.replies:
                if reply.ending == ending:
                    yield [*at_hand, *reply.when, UNFINISHED], ANY_STEP

    @cached_property
    def strays(self) -> Strays:
        return Strays(self.adventure, self.adventure.values(), self.order, self.can_go_on_with)

    @cached_property
    def spent_strays(self) -> Strays | None:
        """The stray sums if a modifier from the app outlasted its card, or None if no such card is ever discarded."""
        adventure = self.adventure
        given = [modifier for modifier in adventure.modifiers if modifier.step is not None]
        discarded = {discard.card for discard in all_discards(adventure)} if given else set()
        lasting = {m.name: replace(m, card=None).as_value for m in given if m.card in discarded}
        if not lasting:
            return None
        values = [lasting.get(value.name, value) for value in adventure.values()]
        return Strays(adventure, values, self.order, self.can_go_on_with)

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
        depended_on.update(card for step in steps for card in step.backs)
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
        """Yields each discard that can strike a card still in the deck, with a play that ends as it does."""
        start = self.rules.start
        conditional = conditional_discards(self.adventure)
        for discard in all_discards(self.adventure):
            card = discard.card
            past = self.order.meeting(discard.when)
            if past is None or past.facts.has("turned", card) or self.rules.cards[card].type == "penalty":
                continue
            if discard.strikes(State(), start):
                yield discard, []
            elif start.in_deck(card):
                struck = Atom("met", conditional.index(discard)) if discard.after else discard.reached
                play = self._best_play([struck, Condition("turned", card, False), Atom("twice", card, False)])
                if play is not None:
                    yield discard, self._until(discard, play)

    def _until(self, discard: Discard, play: list[int]) -> list[int]:
        def claim(before: State, step: int | None, end: State) -> bool:
            return before.in_deck(discard.card) and discard.strikes(before, end) and not end.has("turned", discard.card)

        length = next(n for n, state in enumerate(self.walks.states(play)) if state.has("discarded", discard.card))
        return shorten(self.clock, play[:length], claim, self.deadline)
