"""Why a fatal step is fatal, and the shortest play that shows it.

A step may discard three cards, of which only one is still needed. To find that one, the step is replayed with none of
its discards, and they are put back one by one. Each that takes the win away is blamed, and held back.
"""

from collections.abc import Iterator
from typing import NamedTuple

from lockwright.escape.discards import Discard
from lockwright.escape.proof.prover import Prover
from lockwright.escape.proof.shorten import Claim, shorten
from lockwright.runtime.facts import State, bits, mask


class DeadEnd(NamedTuple):
    discard: Discard | None  # None: the step turns `lost` over, and with it goes a riddle that had to be solved
    lost: int
    play: list[int]

    @property
    def cause(self) -> object:
        return self.discard or (self.lost, self.play[-1])


def explain(prover: Prover, play: list[int], known: set[object]) -> Iterator[DeadEnd]:
    """The dead ends, other than those whose causes are `known`, that this play's last step leads into."""
    steps, winnable = prover.rules.steps, prover.core.winnable
    fatal = steps[play[-1]].notation

    def is_fatal(before: State, step: int | None, end: State) -> bool:
        is_same = step is not None and steps[step].notation == fatal
        return is_same and not end.over and not winnable(end) and winnable(before)

    def is_fatal_through(cause: object) -> Claim:
        def claim(before: State, step: int | None, end: State) -> bool:
            return is_fatal(before, step, end) and any(d.cause == cause for d in _blame(prover, before, [step or 0]))

        return claim

    def dead_ends_of(play: list[int]) -> list[DeadEnd]:
        return _blame(prover, prover.walks.states(play)[-2], play)

    shortest = shorten(prover.walks, play, is_fatal, prover.watch)
    yield from [dead_end for dead_end in dead_ends_of(shortest) if dead_end.cause not in known]
    # Rarely, a discard is fatal only after steps that the shortest play leaves out.
    for dead_end in dead_ends_of(play):
        if dead_end.discard and dead_end.cause not in known:
            shorter = shorten(prover.walks, play, is_fatal_through(dead_end.cause), prover.watch)
            yield from (other for other in dead_ends_of(shorter) if other.cause == dead_end.cause)


def _blame(prover: Prover, before: State, play: list[int]) -> list[DeadEnd]:
    rules, step, winnable = prover.rules, play[-1], prover.core.winnable
    after = rules.take(before, step)
    turned = list(bits(after.turned ^ before.turned))
    penalties = mask(card for card in turned if rules.cards[card].type == "penalty")
    state = after._replace(discarded=before.discarded | penalties)
    if not winnable(state):
        riddles = {rules.steps[other].takes for row in rules.steps for other in row.requires("done")}
        return [DeadEnd(None, next((card for card in turned if card in riddles), turned[0]), play)]
    dead_ends = []
    for card in bits(after.discarded ^ state.discarded):
        trial = state.adding([("discarded", card)])
        if winnable(trial):
            state = trial
            continue
        lost = _hidden_and_missed(prover, trial, card) if before.on_table(card) else card
        discards = [Discard(card, by) for by in turned if card in rules.cards[by].discards]
        if card in rules.steps[step].discards:
            discards.append(Discard(card, rules.steps[step].makes("done")[0], True))
        dead_ends += [DeadEnd(discard, lost, play) for discard in discards]
    return dead_ends


def _hidden_and_missed(prover: Prover, state: State, card: int) -> int:
    """The card hidden on this one that would bring the win back; failing that, the card itself."""
    hidden = (spot.card for spot in prover.rules.cards[card].hides if state.in_deck(spot.card))
    return next((other for other in hidden if prover.core.winnable(prover.rules.turn(state, [other]))), card)
