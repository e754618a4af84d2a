"""Finding every fatal step: one that turns a game that can be won into one that cannot.

    the box hides a coin;  key + box gives a note, which discards the box;  coin + slot wins

1. Ask the solver for a play that gets stuck. It gives: combine key box. (Every play ends, so there is a dead end
   exactly when some play gets stuck: the game goes on, and any step that is left loses it.)
2. Bisect that play for the step after which no win is left. Here it is the only step.
3. Ask which facts made the step fatal. The answer, "the coin is not turned", and the step are a *trap*.
4. No winning play springs a trap, so forbidding it costs no win. Go back to 1, among the plays that avoid all traps.

When none of those gets stuck, every fatal step of every play is covered by a known trap.

If that takes more than a few traps, and the game is small, its states are listed instead (listed_states.py).

The clock plays no part. A team that gets stuck under it would be just as stuck without it, so nothing is missed.
"""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from lockwright.escape.proof.blame import DeadEnd, dead_ends_of, explain, fatal_through
from lockwright.escape.proof.program import term
from lockwright.escape.proof.prover import Prover
from lockwright.escape.proof.questions import UNFINISHED, WON, Atom, BeforePivot
from lockwright.escape.proof.shorten import shorten
from lockwright.runtime.escape.adventure import CounterAmount
from lockwright.runtime.escape.facts import ENDING_KINDS, Condition, State
from lockwright.runtime.escape.rules import Rules

FEW_TRAPS = 3


class Trap(NamedTuple):
    """A step that is fatal whenever these conditions hold, and the team has no more than these amounts."""

    step: int
    when: list[Condition]
    at_most: list[CounterAmount]

    def is_armed(self, rules: Rules, state: State) -> bool:
        is_poor = all(rules.balance(state, counter) <= amount for counter, amount in self.at_most)
        return is_poor and state.satisfies(self.when)


class DeadEnds:
    """The search for dead ends, with the traps that it has found so far."""

    def __init__(self, prover: Prover) -> None:
        self.prover = prover
        self.traps: list[Trap] = []
        self._can_pivot = False
        self._numbered = 0  # traps and questions given to the solver

    def is_fatal(self, state: State, step: int) -> bool:
        """Whether this step leads to a dead end.

        That is exact for a state that can still be won and a step that does not lose, once `search` has run to its end.
        """
        core = self.prover.core
        if core.listed:
            after = core.rules.take(state, step)
            return not (after.over or core.winnable(after))
        state = state.union(core.start)
        return any(trap.step == step and trap.is_armed(self.prover.rules, state) for trap in self.traps)

    def exists(self) -> bool:
        """Whether any play gets stuck. That is quicker to learn than why."""
        return self._stuck_play() is not None

    def search(self, needs_plays: bool = True) -> Iterator[DeadEnd]:
        """Yields one dead end for each cause, in a deck that can be won. Each has a shortest play if that is needed."""
        causes: set[object] = set()
        for play in self._fatal_plays():
            # Listed states give a play for every way in which a step is fatal, so no shorter one has another cause.
            is_enough = self.prover.core.listed and not needs_plays
            for dead_end in dead_ends_of(self.prover, play) if is_enough else explain(self.prover, play, causes):
                causes.add(dead_end.cause)
                yield dead_end

    def _fatal_plays(self) -> Iterator[list[int]]:
        """Yields plays that each end in a fatal step, and that together show every cause."""
        prover = self.prover
        core = prover.core
        traps_first = 0 if prover.original and prover.original.core.listed else len(self.traps) + FEW_TRAPS
        while True:
            if len(self.traps) >= traps_first and (plays := core.list_fatal_plays()) is not None:
                yield from (core.opening + play for play in plays)
                return
            if (stuck := self._stuck_play()) is None:
                return
            play = core.opening + stuck
            states = prover.walks.states(play)
            length = bisect_left(states, True, len(core.opening), key=lambda state: not core.winnable(state))
            yield play[:length]
            self._forbid([self._trap(states[length - 1], play[length - 1])])

    def _traps_like(self, dead_end: DeadEnd) -> Iterator[Trap]:
        """Yields the traps of a dead end's last step. In a game whose states are listed, they are found as needed."""
        prover = self.prover
        core = prover.core
        notation = prover.rules.steps[dead_end.play[-1]].notation
        traps = [trap for trap in self.traps if prover.rules.steps[trap.step].notation == notation]
        yield from traps
        claim = fatal_through(prover, dead_end)
        for state, step in core.listed.fatal_moves(core.start) if core.listed else ():
            if prover.rules.steps[step].notation != notation or any(
                trap.step == step and trap.is_armed(prover.rules, state) for trap in traps
            ):
                continue
            if claim(state, step, prover.rules.take(state, step)):
                traps.append(self._trap(state, step))
                yield traps[-1]

    def in_time(self, dead_end: DeadEnd) -> DeadEnd:
        """Returns this dead end with a play that the clock allows, if there is one.

        `search` must have run to its end.
        """
        prover = self.prover
        steps = self.prover.rules.steps
        if prover.clock.allows(dead_end.play):
            return dead_end
        claim = fatal_through(prover, dead_end)

        def shows_it(play: list[int]) -> bool:
            *_, before, end = prover.walks.states(play)
            return claim(before, play[-1], end)

        for step, when, at_most in self._traps_like(dead_end):
            poor = [prover.solver.having_at_most(amount, "end") for amount in at_most]
            if play := prover.timely.play_that(shows_it, [*when, *poor, *steps[step].when, UNFINISHED], step):
                return dead_end._replace(play=shorten(prover.clock, play, claim, prover.deadline))
        return dead_end

    def inherit(self, traps: Sequence[Trap]) -> bool:
        """Takes over the traps of a deck much like this one, instead of finding each again.

        Returns False if some winning play here springs one. This search is then spoilt, and a new prover is needed.
        """
        solver = self.prover.core.solver
        numbers = self._forbid([trap for trap in traps if trap.step in solver.outlook.steps])
        return not solver.which({number: [Atom("sprung", number)] for number in numbers}, [WON])

    def _stuck_play(self) -> list[int] | None:
        core = self.prover.core
        self._numbered += 1
        core.solver.extend("stuck", self._numbered)
        # A trap names one of several like cards, so they are alike only until the first is known.
        return core.solver.play([Atom("stuck", self._numbered), *([] if self.traps else core.symmetry.assumed)])

    def _trap(self, state: State, step: int) -> Trap:
        """Returns the fewest facts of this state under which no winning play takes this step."""
        solver = self.prover.core.solver
        if not self._can_pivot:
            solver.extend("pivot")
            self._can_pivot = True
        facts = [Condition(*fact, state.has(*fact)) for fact in solver.outlook.facts if fact[0] not in ENDING_KINDS]
        # "Not found yet" makes a wider trap than "already done", so it is offered first.
        facts.sort(key=lambda fact: (fact.holds, fact.kind == "discarded", fact.kind != "turned", fact))
        # "With one coin left" covers all the ways in which the others may have gone, so it is taken as given.
        amounts = [
            CounterAmount(counter, solver.rules.balance(state, counter))
            for counter in range(len(solver.rules.changing))
        ]
        poor = {solver.having_at_most(amount, "pivot"): amount for amount in amounts}
        winning = [WON, Atom("pivot", step)]
        needed = solver.conflict([BeforePivot(fact) for fact in facts], [*winning, *poor])
        bounds = solver.conflict(list(poor), [*winning, *needed]) if poor else []
        return Trap(step, [question.condition for question in needed], [poor[question] for question in bounds])

    def _forbid(self, traps: list[Trap]) -> list[int]:
        """Tells the solver of these traps, and returns the number by which it knows each."""
        start = self.prover.core.start
        batch = self._numbered + 1
        given = []
        numbers = []
        for trap in traps:
            if any(start.has(*condition.fact) and not condition.holds for condition in trap.when):
                continue
            self._numbered += 1
            self.traps.append(trap)
            numbers.append(self._numbered)
            given.append(f"fresh({batch},{self._numbered},{trap.step}).")
            given += [
                f"if({self._numbered},{term(c.fact)},{int(c.holds)})." for c in trap.when if not start.has(*c.fact)
            ]
            growths = ((most.counter, self.prover.core.solver.growth_to(most)) for most in trap.at_most)
            given += [f"at_most({self._numbered},{counter},{growth})." for counter, growth in growths]
        if given:
            self.prover.core.solver.extend("traps", batch, given="".join(given))
        return numbers
