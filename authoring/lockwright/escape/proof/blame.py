"""Why a fatal step is fatal, and the shortest play that shows it.

A step may discard three cards, of which only one is still needed. To find that one, the step is replayed with none of
its discards, and they are put back one by one. Each that takes the win away is blamed, and held back.

If the win is gone even without them, the moment itself did it. The same is then done with the rules that mind that
moment: each `before` that it closes, each colour that it paints over, and each conditional discard that it arms.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from lockwright.escape import edited
from lockwright.escape.discards import Discard, conditional_discards, discards_of
from lockwright.escape.proof.core import can_win
from lockwright.escape.proof.prover import Prover
from lockwright.escape.proof.shorten import Claim, shorten
from lockwright.escape.proof.walks import Walks
from lockwright.runtime.escape.adventure import CounterAmount, WithEffects
from lockwright.runtime.escape.facts import Condition, State, bits, mask
from lockwright.runtime.escape.rules import Rules

_Part = tuple[WithEffects, int, bool]  # a card or an outcome, placed as a `Discard` is


@dataclass(frozen=True)
class Paint:
    """One entry of a `paints`, placed as a `Discard` is."""

    card: int
    by: int
    in_outcome: bool = False


@dataclass(frozen=True)
class TooLate:
    """One entry of a step's `before`."""

    step: int
    moment: Condition


@dataclass(frozen=True)
class Taken:
    """Only that this step is taken now. With `riddle`, it turns over the card of a riddle that had to be solved."""

    step: int
    riddle: bool = False


@dataclass(frozen=True)
class Spent:
    """The team has too few of this counter left."""

    counter: int


class DeadEnd(NamedTuple):
    """A play after which the game cannot be won, with its cause and the card that is lost by it."""

    cause: Discard | Paint | TooLate | Taken | Spent
    lost: int | None  # the card, if it is one that is lost
    play: list[int]

    @property
    def discard(self) -> Discard | None:
        return self.cause if isinstance(self.cause, Discard) else None


def explain(prover: Prover, play: list[int], known: set[object]) -> Iterator[DeadEnd]:
    """Yields the dead ends, other than those whose causes are `known`, that this play's last step leads into."""
    is_fatal = _fatal_like(prover, play[-1])
    shortest = shorten(prover.clock, play, is_fatal, prover.deadline)
    yield from [dead_end for dead_end in dead_ends_of(prover, shortest) if dead_end.cause not in known]
    # Rarely, a cause is fatal only after steps that the shortest play leaves out.
    for dead_end in dead_ends_of(prover, play):
        if not isinstance(dead_end.cause, Taken) and dead_end.cause not in known:
            shorter = shorten(prover.clock, play, fatal_through(prover, dead_end), prover.deadline)
            yield from (other for other in dead_ends_of(prover, shorter) if other.cause == dead_end.cause)


def fatal_through(prover: Prover, dead_end: DeadEnd) -> Claim:
    """Returns the claim that a play ends in the same fatal step as this dead end's, and for the same cause."""
    is_fatal = _fatal_like(prover, dead_end.play[-1])

    def claim(before: State, step: int | None, end: State) -> bool:
        return is_fatal(before, step, end) and any(
            other.cause == dead_end.cause for other in _blame(prover, before, [step or 0])
        )

    return claim


def _fatal_like(prover: Prover, fatal: int) -> Claim:
    steps = prover.rules.steps
    winnable = prover.core.winnable

    def claim(before: State, step: int | None, end: State) -> bool:
        is_same = step is not None and steps[step].notation == steps[fatal].notation
        return is_same and not end.over and not winnable(end) and winnable(before)

    return claim


def dead_ends_of(prover: Prover, play: list[int]) -> list[DeadEnd]:
    """Returns the dead ends that this very play's last step leads into."""
    return _blame(prover, prover.walks.states(play)[-2], play)


def _blame(prover: Prover, before: State, play: list[int]) -> list[DeadEnd]:
    rules = prover.rules
    step = play[-1]
    winnable = prover.core.winnable
    after = rules.take(before, step)
    turned = list(bits(after.turned ^ before.turned))
    penalties = mask(card for card in turned if rules.cards[card].type == "penalty")
    state = after._replace(discarded=before.discarded | penalties)
    parts: list[_Part] = [(rules.cards[card], card, False) for card in turned]
    parts += [(rules.steps[step], done, True) for done in rules.steps[step].makes("done")]
    if not winnable(state):
        return _blame_the_costs(prover, state, play) or _blame_the_moment(prover, before, state, parts, play)
    dead_ends = []
    for kind, card in after.since(state):
        trial = state.adding([(kind, card)])
        if winnable(trial):
            state = trial
        else:
            lost = _hidden_and_missed(prover, trial, card) if before.on_table(card) else card
            discards = [discard for part in parts for discard in discards_of(*part) if discard.card == card]
            dead_ends += [DeadEnd(discard, lost, play) for discard in discards if discard.strikes(before, after)]
    return dead_ends


def _blame_the_costs(prover: Prover, state: State, play: list[int]) -> list[DeadEnd]:
    """Blames a counter if the game could still be won, had the last step cost nothing."""
    adventure = prover.adventure
    costs = adventure.steps[play[-1]].costs

    def is_winnable_with(refund: list[CounterAmount]) -> bool:
        counters = list(adventure.counters)
        for counter, amount in refund:
            counters[counter] = replace(counters[counter], start=counters[counter].start + amount)
        return can_win(Walks(Rules(replace(adventure, counters=counters))), state, prover.deadline)

    if not (costs and is_winnable_with(costs)):
        return []
    cost = next((cost for cost in costs[1:] if is_winnable_with([cost])), costs[0])
    return [DeadEnd(Spent(cost.counter), None, play)]


def _blame_the_moment(
    prover: Prover, before: State, state: State, parts: list[_Part], play: list[int]
) -> list[DeadEnd]:
    adventure = prover.adventure
    came = set(state.since(before))
    suspects: list[TooLate | Paint | Discard] = [
        TooLate(index, moment)
        for index, step in enumerate(adventure.steps)
        for moment in step.before
        if moment.fact in came and not state.has("done", index)
    ]
    suspects += [
        Paint(card, by, in_outcome)
        for part, by, in_outcome in parts
        for card in part.makes("painted")
        if ("painted", card) in came
    ]
    suspects += [
        discard
        for discard in conditional_discards(adventure)
        if any(("turned", card) in came for card in discard.after) and not state.satisfies([discard.reached])
    ]

    def is_winnable_without(rules: list[TooLate | Paint | Discard]) -> bool:
        lenient = adventure
        for rule in rules:
            if isinstance(rule, TooLate):
                lenient = edited.without_condition(lenient, rule.step, rule.moment)
            elif isinstance(rule, Paint):
                for index in (
                    index for index, step in enumerate(adventure.steps) if rule.card in step.forbids("painted")
                ):
                    lenient = edited.without_condition(lenient, index, Condition("painted", rule.card, False))
            else:
                lenient = edited.without_effect(lenient, rule.by, rule.in_outcome, ("discarded", rule.card))
        return can_win(Walks(Rules(lenient)), state, prover.deadline)

    if not (suspects and is_winnable_without(suspects)):
        riddles = {adventure.steps[other].takes for row in adventure.steps for other in row.requires("done")}
        closed = next((card for card in bits(state.turned ^ before.turned) if card in riddles), None)
        return [DeadEnd(Taken(play[-1], closed is not None), closed, play)]
    for suspect in list(suspects):
        if is_winnable_without(others := [other for other in suspects if other is not suspect]):
            suspects = others
    return [DeadEnd(cause, None if isinstance(cause, TooLate) else cause.card, play) for cause in suspects]


def _hidden_and_missed(prover: Prover, state: State, card: int) -> int:
    """Returns the card hidden on this one that would bring the win back; failing that, the card itself."""
    hidden = (spot.card for spot in prover.rules.cards[card].hides if state.in_deck(spot.card))
    return next((other for other in hidden if prover.core.winnable(prover.rules.turn(state, [other]))), card)
