"""What must have happened by the time a fact holds, in every play. That is the fact's *past*.

    room shows key and box;  key + box gives note, which discards both;  note hides coin;  room hides coin too

The note's past has the room, the key and the box turned, and the key and the box discarded. The coin can come in two
ways, so its past is only what both ways share: the room, the key and the box turned.

Pasts are worked out forwards, and shrink whenever another way turns up, until nothing changes. They may know too little
and never too much, so they can only rule things out. That settles most questions before they reach the solver.
"""

from collections import defaultdict, deque
from collections.abc import Iterable, Iterator
from functools import cached_property, reduce
from typing import NamedTuple

from lockwright.escape.proof.walks import Walks
from lockwright.runtime.escape.adventure import Step, Value
from lockwright.runtime.escape.facts import Condition, Effect, Fact, State, bits, mask


class Past(NamedTuple):
    """The facts that certainly hold at some point of any play, and the cards that are certainly out of the deck."""

    facts: State
    out: int  # cards no longer in the deck, even where it is not known whether they were turned or discarded

    def union(self, other: "Past") -> "Past":
        return Past(self.facts.union(other.facts), self.out | other.out)

    def intersection(self, other: "Past") -> "Past":
        return Past(self.facts.intersection(other.facts), self.out & other.out)

    def after(self, named: Iterable[int], effects: Iterable[Effect]) -> "Past":
        """Returns the past once these cards have been called for, and these effects applied."""
        facts = self.facts.adding(effect.fact for effect in effects if not effect.after)
        return Past(facts, self.out | facts.turned | facts.discarded | mask(named))

    def closes(self, step: Step) -> bool:
        """Whether that step has been taken by then, or its card has left the deck in some other way."""
        has_left = step.takes is not None and self.out >> step.takes & 1
        return bool(has_left) or any(self.facts.has("done", done) for done in step.makes("done"))


class Order:
    """Says what is certain to have happened before each card and step. That is far quicker than asking the solver."""

    def __init__(self, walks: Walks) -> None:
        self._walks = walks
        self._rules = walks.rules
        start = walks.rules.start
        self._opening = Past(start, start.turned | start.discarded)
        # No entry means that no play gets there.
        self._of_fact: dict[Fact, Past] = dict.fromkeys(start.since(State()), self._opening)
        self._of_step: dict[int, Past] = {}
        self._waiting = deque([] if start.over else walks.steps)
        while self._waiting:
            self._visit(self._waiting.popleft())

    def _visit(self, index: int) -> None:
        step = self._rules.steps[index]
        start = self._rules.start
        before = self.meeting(step.when)
        if before is None or any(start.has(kind, about) for kind, about, holds in step.when if not holds):
            return
        past = before.after(step.reveals, step.effects)
        if self._of_step.get(index) == past:
            return
        self._of_step[index] = past
        self._apply(step.effects, past)
        arrivals = [(card, past) for card in step.reveals]
        while arrivals:
            card, known = arrivals.pop()
            if start.in_deck(card):
                shown = [spot.card for spot in self._rules.cards[card].shows]
                effects = self._rules.effects_of[card]
                if self._narrow(("turned", card), known.after(shown, [Effect("turned", card), *effects])):
                    known = self._of_fact["turned", card]
                    self._apply(effects, known)
                    arrivals += [(other, known) for other in shown]

    def _apply(self, effects: list[Effect], past: Past) -> None:
        for effect in effects:
            if effect.kind != "discarded":  # no step waits for a discard
                self._narrow(effect.fact, past)

    def _narrow(self, fact: Fact, past: Past) -> bool:
        """Takes in one more way to this fact, and returns whether that changed its past."""
        known = self._of_fact.get(fact)
        self._of_fact[fact] = past if known is None else known.intersection(past)
        if self._of_fact[fact] == known:
            return False
        self._waiting.extend(self._walks.requiring.get(fact, ()))
        return True

    def card(self, card: int) -> Past | None:
        """Returns what holds once this card has been turned; None if it never is."""
        return self._of_fact.get(("turned", card))

    def step(self, step: int) -> Past | None:
        """Returns what holds once this step has been taken."""
        return self._of_step.get(step)

    def meeting(self, conditions: Iterable[Condition]) -> Past | None:
        """Returns what holds whenever these conditions are met."""
        past = None
        for kind, about, holds in conditions:
            if holds:
                if (own := self._of_fact.get((kind, about))) is None:
                    return None
                past = own if past is None else past.union(own)
        return past or self._opening

    def at_any_win(self) -> State:
        wins = [past.facts for (kind, _), past in self._of_fact.items() if kind == "win"]
        return reduce(State.intersection, wins) if wins else State()

    def pairs(self, values: list[Value]) -> Iterator[tuple[int, int, int]]:
        """Yields each red and blue that might be held together, by index, with the cards that cannot be in the deck
        then.
        """
        pasts = {index: past for index, value in enumerate(values) if (past := self.meeting(value.when))}
        no_card = len(self._rules.cards)  # stands for the holder of a modifier that is never lost
        # Taken in order of play, a value need only be tried with the few earlier ones that it has not outlived.
        holders = {"red": 0, "blue": 0}
        held_by: dict[tuple[str, int], list[int]] = defaultdict(list)
        for index in sorted(pasts, key=lambda index: pasts[index].out.bit_count()):
            value = values[index]
            past = pasts[index]
            holder = no_card if value.card is None else value.card
            if past.facts.has("discarded", holder):
                continue
            opposite = "blue" if value.colour == "red" else "red"
            for card in bits(holders[opposite] & ~past.facts.discarded):
                for other in held_by[opposite, card]:
                    if not pasts[other].facts.has("discarded", holder) and values[other].name != value.name:
                        red, blue = (index, other) if value.colour == "red" else (other, index)
                        yield red, blue, past.out | pasts[other].out
            holders[value.colour] |= 1 << holder
            held_by[value.colour, holder].append(index)

    def unharmed(self, steps: Iterable[int]) -> Iterator[tuple[int, int]]:
        """Yields each step and card where a discard of that card can never be what keeps players from that step."""
        discarders = self._discarders
        for index in steps:
            step = self._rules.steps[index]
            for card in step.forbids("discarded"):
                if card == step.takes:
                    harmless = all(past.facts.has("turned", card) for past in discarders[card])
                else:
                    harmless = all(past.closes(step) for past in discarders[card])
                if harmless:
                    yield index, card

    def never_discarded_unseen(self, cards: Iterable[int]) -> list[int]:
        discarders = self._discarders
        return [card for card in cards if all(past.facts.has("turned", card) for past in discarders[card])]

    @cached_property
    def _discarders(self) -> dict[int, list[Past]]:
        """Returns, for each card, the past of everything that can discard it."""
        rules = self._rules
        discarders = defaultdict(list)
        sources = [(self.card(card), effects) for card, effects in enumerate(rules.effects_of)]
        sources += [(self.step(index), step.effects) for index, step in enumerate(rules.steps)]
        for past, effects in sources:
            for effect in effects:
                if past and effect.kind == "discarded":
                    if not effect.after:
                        discarders[effect.about].append(past)
                    elif waited := self.meeting(Condition("turned", card) for card in effect.after):
                        discarders[effect.about].append(past.union(waited))
        return discarders
