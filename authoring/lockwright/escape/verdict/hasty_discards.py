"""Where discarding as each card is turned, instead of afterwards, would change the game.

    room shows alarm and desk;  alarm discards desk;  desk shows door

By the rules all four are turned, and then the desk goes. A team that turns the alarm first, and discards at once,
takes the desk out of the pile unseen, and never gets the door.
"""

from collections.abc import Iterator
from typing import NamedTuple

from lockwright.escape.discards import Discard, discards_of
from lockwright.escape.narrator import Narrator
from lockwright.escape.proof.prover import Prover
from lockwright.escape.proof.questions import affordable
from lockwright.findings import Phrase
from lockwright.runtime.escape.facts import State, bits, in_deck
from lockwright.runtime.escape.rules import Rules


class HastyDiscard(NamedTuple):
    """A discard that costs a team something if it is applied before its card has been turned over."""

    discard: Discard
    step: int | None  # that turns both cards over; None at the start
    play: list[int]
    cost: str
    after: State  # the step, taken by the rules


def hasty_discards(narrator: Narrator, prover: Prover) -> Iterator[HastyDiscard]:
    """Yields each discard that costs a team something if it is made too soon."""
    rules = prover.rules
    told = set[Discard]()
    for step in (None, *range(len(rules.steps))):
        named = narrator.adventure.starts if step is None else rules.steps[step].reveals
        for discard in _discards_within(rules, named, step):
            if discard in told:
                continue
            play: list[int] = []
            if step is not None:
                facts = [*rules.steps[step].when, *in_deck(discard.card)]
                facts += [] if discard.in_outcome else in_deck(discard.by)
                if not prover.can_go_on_with([*facts, affordable(step)]):
                    continue
                play = prover.witness(facts, then=step)
            before = State() if step is None else prover.walks.states(play)[-2]
            if cost := _cost_of_haste(narrator, rules, before, named, discard):
                told.add(discard)
                yield HastyDiscard(discard, step, play, cost, rules.turn(before, named))


def _discards_within(rules: Rules, named: list[int], step: int | None) -> Iterator[Discard]:
    """Yields the discards that strike a card which the same step may turn over."""
    together = rules.turn(State(), named).turned
    for by in bits(together):
        yield from (each for each in discards_of(rules.cards[by], by) if together >> each.card & 1 and each.card != by)
    if step is not None:
        discards = discards_of(rules.steps[step], step, True)
        yield from (each for each in discards if together >> each.card & 1 and each.card not in named)


def _cost_of_haste(narrator: Narrator, rules: Rules, before: State, named: list[int], discard: Discard) -> str:
    """Returns what a team misses if it discards that card before turning it."""
    proper = rules.turn(before, named)
    hasty = rules.turn(before._replace(discarded=before.discarded | 1 << discard.card), named)
    if not proper.turned >> discard.card & 1 or not (discard.in_outcome or hasty.turned >> discard.by & 1):
        return ""
    if not all(hasty.has("turned", card) for card in discard.after):
        return ""
    if missed := [card for card in bits(proper.turned & ~hasty.turned) if card != discard.card]:
        return Phrase("never takes {card}", card=narrator.card(missed[0]))
    if proper.won != hasty.won:
        return Phrase("misses the win")
    if kept := list(bits(proper.discarded & ~hasty.discarded)):
        return Phrase("never discards {card}", card=narrator.card(kept[0]))
    is_remembered = any(
        discard.card in step.requires("turned") and discard.card not in step.needs for step in rules.steps
    )
    return Phrase("never sees a clue that it needs") if is_remembered else Phrase()
