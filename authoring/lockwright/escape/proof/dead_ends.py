"""Finding every fatal step, and the discards that make it so.

Every play ends, so a dead end exists exactly when some play gets stuck unwon. Bisecting that play gives its fatal
step. The solver then says which few facts made the step fatal: together they are a *trap*, which no winning play
springs. Forbidding a trap therefore costs no win, and the search goes on among the plays that avoid all known traps.
When none of those gets stuck, every fatal step of every play is covered by a known trap.
"""

from bisect import bisect_left
from collections.abc import Iterator
from typing import NamedTuple

from lockwright.escape.design import Discard
from lockwright.escape.proof.facts import WON, Fact, satisfies
from lockwright.escape.proof.prover import Prover
from lockwright.escape.proof.shorten import shorten
from lockwright.runtime.rules import State, bits, mask


class DeadEnd(NamedTuple):
    discard: Discard | None  # None: the step turns `lost` over, and with it goes a riddle that had to be solved
    lost: int
    play: list[int]

    @property
    def cause(self) -> object:
        return self.discard or (self.lost, self.play[-1])


class DeadEnds:
    def __init__(self, prover: Prover) -> None:
        self.prover = prover
        self.traps: dict[int, list[list[Fact]]] = {}

    def is_fatal(self, state: State, step: int) -> bool:
        """Exact for a state that can still be won, once `search` has run to its end."""
        return any(satisfies(state, facts) for facts in self.traps.get(step, ()))

    def search(self) -> Iterator[DeadEnd]:
        """One dead end for each cause, in a deck that can be won."""
        prover, solver = self.prover, self.prover.solver
        causes: set[object] = set()
        known = 0
        while True:
            solver.extend("stuck", known)
            stuck = solver.play([Fact("stuck", known)])
            if stuck is None:
                return
            states = prover.walks.states(stuck)
            length = bisect_left(states, True, key=lambda state: not prover.winnable(state))
            play, before = stuck[:length], states[length - 1]
            for dead_end in self._explain(play, causes):
                causes.add(dead_end.cause)
                yield dead_end
            if not known:
                solver.extend("pivot")
            known += 1
            facts = self._trap(before, play[-1])
            self.traps.setdefault(play[-1], []).append(facts)
            given = "".join(f"if({known},{kind},{about},{int(true)})." for kind, about, true in facts)
            solver.extend("trap", known, play[-1], given=given)

    def _trap(self, state: State, step: int) -> list[Fact]:
        """Facts of this state under which no winning play takes this step."""
        rules = self.prover.rules
        facts = [
            Fact(f"early_{kind}", card, bool(getattr(state, kind) >> card & 1))
            for kind in ("turned", "gone")
            for card in range(len(rules.cards))
            if not getattr(rules.start, kind) >> card & 1
        ]
        recorded = (index for index, row in enumerate(rules.steps) if row.kind in ("solve", "wait"))
        facts += [Fact("early_done", index, bool(state.done >> index & 1)) for index in recorded]
        # "Not found yet" makes a wider trap than "already done", so it is offered first.
        facts.sort(key=lambda fact: (fact.true, fact.kind == "early_gone"))
        needed = self.prover.solver.conflict(facts, [WON, Fact("pivot", step)])
        return [fact._replace(kind=fact.kind.removeprefix("early_")) for fact in needed]

    def _explain(self, play: list[int], known: set[object]) -> Iterator[DeadEnd]:
        prover, fatal = self.prover, self.prover.rules.steps[play[-1]].notation

        def ends_fatally(before: State, step: int | None, end: State) -> bool:
            same = step is not None and prover.rules.steps[step].notation == fatal
            return same and not prover.winnable(end) and prover.winnable(before)

        def blame(play: list[int]) -> list[DeadEnd]:
            return self._blame(prover.walks.states(play)[-2], play)

        short = shorten(prover.walks, play, ends_fatally, prover.watch)
        yield from [dead_end for dead_end in blame(short) if dead_end.cause not in known]
        # Rarely, a discard is fatal only after steps that the shortest play leaves out.
        for dead_end in blame(play):
            if dead_end.discard and dead_end.cause not in known:

                def still(before: State, step: int | None, end: State, cause: object = dead_end.cause) -> bool:
                    fatal = step is not None and ends_fatally(before, step, end)
                    return fatal and any(other.cause == cause for other in self._blame(before, [step or 0]))

                yield from (
                    d for d in blame(shorten(prover.walks, play, still, prover.watch)) if d.cause == dead_end.cause
                )

    def _blame(self, before: State, play: list[int]) -> list[DeadEnd]:
        """Apply the last step's discards one by one, and hold back each that takes the win away."""
        prover, rules, step = self.prover, self.prover.rules, play[-1]
        after = rules.take(before, step)
        turned = list(bits(after.turned ^ before.turned))
        state = after._replace(
            gone=before.gone | after.gone & mask(c for c in turned if rules.cards[c].type == "penalty")
        )
        if not prover.winnable(state):
            riddles = {card for row in rules.steps for other in row.done for card in rules.steps[other].deck}
            return [DeadEnd(None, next((card for card in turned if card in riddles), turned[0]), play)]
        dead_ends = []
        for card in bits(after.gone ^ state.gone):
            trial = state._replace(gone=state.gone | 1 << card)
            if prover.winnable(trial):
                state = trial
                continue
            hidden = (spot.card for spot in rules.cards[card].hides if trial.in_deck(spot.card))
            lost = next((other for other in hidden if prover.winnable(rules.turn(trial, [other]))), card)
            discards = [Discard(card, by) for by in turned if card in rules.cards[by].discards]
            discards += [Discard(card, step, True)] * (card in rules.steps[step].discards)
            dead_ends += [DeadEnd(discard, lost if before.on_table(card) else card, play) for discard in discards]
        return dead_ends
