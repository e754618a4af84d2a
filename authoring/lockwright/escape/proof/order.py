"""What must have happened by the time a card is turned, in every play.

This is the greatest fixed point of "whatever holds for each way of turning the card". It may know too little and
never too much, so it can only rule things out. It settles most questions before they reach the solver.
"""

from collections import deque
from collections.abc import Iterator
from functools import reduce
from operator import and_, or_
from typing import NamedTuple

from lockwright.escape.proof.walks import Walks
from lockwright.runtime.adventure import Modifier
from lockwright.runtime.rules import bits, mask


class Past(NamedTuple):
    turned: int
    gone: int
    out: int  # no longer in the deck, for either reason
    done: int  # steps


class Order:
    def __init__(self, walks: Walks) -> None:
        rules = self._rules = walks.rules
        self._size = size = len(rules.cards)
        # The four sets of a Past lie side by side in one integer. No entry means that no play gets there.
        self._cards: dict[int, int] = {}
        self._steps: dict[int, int] = {}
        start = rules.start
        opening = start.turned | start.gone << size | (start.turned | start.gone) << 2 * size
        waiting = deque(walks.live_steps(start))
        live = set(waiting)

        def discarding(cards: list[int]) -> int:
            return mask(cards) << size | mask(cards) << 2 * size

        def arrive(cards: list[int], past: int) -> None:
            arrivals = [(card, past) for card in cards]
            while arrivals:
                card, known = arrivals.pop()
                if not start.in_deck(card):
                    continue
                shown = [spot.card for spot in rules.cards[card].shows]
                known |= 1 << card | mask([card, *shown]) << 2 * size | discarding(rules.discards(card))
                known &= self._cards.get(card, known)
                if self._cards.get(card) != known:
                    self._cards[card] = known
                    waiting.extend(walks.needing_card[card])
                    arrivals += [(other, known) for other in shown]

        self._cards.update(dict.fromkeys(bits(start.turned), opening))
        while waiting:
            index = waiting.popleft()
            step = rules.steps[index]
            before = [self._cards.get(card) for card in step.table + step.turned] + [
                self._steps.get(s) for s in step.done
            ]
            if index not in live or None in before:
                continue
            past = (
                reduce(or_, filter(None, before), opening) | discarding(step.discards) | mask(step.reveals) << 2 * size
            )
            past |= (step.kind in ("solve", "wait")) << 3 * size + index
            if self._steps.get(index) != past:
                self._steps[index] = past
                waiting.extend(walks.needing_step[index])
                arrive(step.reveals, past)
        endings = [past for card, past in self._cards.items() if rules.cards[card].wins]
        endings += [past for step, past in self._steps.items() if rules.steps[step].wins]
        self.at_win = self._split(reduce(and_, endings) if endings else 0)

    def card(self, card: int) -> Past | None:
        """What holds once this card has been turned; None if it never is."""
        return self._split(self._cards[card]) if card in self._cards else None

    def step(self, step: int) -> Past | None:
        return self._split(self._steps[step]) if step in self._steps else None

    def value(self, value: Modifier) -> Past | None:
        if value.step is not None:
            return self.step(value.step)
        return None if value.card is None else self.card(value.card)

    def pairs(self, values: list[Modifier]) -> Iterator[tuple[int, int, int]]:
        """Each red and blue that might be held together, by index, with the cards that cannot be in the deck then."""
        pasts = {index: past for index, value in enumerate(values) if (past := self.value(value))}
        # Taken in order of play, a value need only be tried with the few earlier ones that it has not outlived.
        holders = {"red": 0, "blue": 0}
        held_by: dict[tuple[str, int], list[int]] = {}
        for index in sorted(pasts, key=lambda index: pasts[index].out.bit_count()):
            value, past = values[index], pasts[index]
            holder = self._size if value.card is None else value.card
            if past.gone >> holder & 1:
                continue
            opposite = "blue" if value.colour == "red" else "red"
            for card in bits(holders[opposite] & ~past.gone):
                for other in held_by[opposite, card]:
                    if not pasts[other].gone >> holder & 1:
                        red, blue = (index, other) if value.colour == "red" else (other, index)
                        yield red, blue, past.out | pasts[other].out
            holders[value.colour] |= 1 << holder
            held_by.setdefault((value.colour, holder), []).append(index)

    def invariants(self) -> Iterator[str]:
        """Facts for plays.lp. safe(C): C is never discarded from the deck. kept(S,C): nor is C, before S is over."""
        rules = self._rules
        discarders: list[list[Past]] = [[] for _ in rules.cards]
        pasts = [(self.card(index), rules.discards(index)) for index in range(len(rules.cards))]
        for past, cards in pasts + [(self.step(index), step.discards) for index, step in enumerate(rules.steps)]:
            for card in cards if past else ():
                discarders[card] += [past] if past else []
        yield from (
            f"safe({card})." for card, by in enumerate(discarders) if all(past.turned >> card & 1 for past in by)
        )
        for index, step in enumerate(rules.steps):
            over = mask(step.deck)
            for card in step.table:
                if all(past.done >> index & 1 or past.out & over for past in discarders[card]):
                    yield f"kept({index},{card})."

    def _split(self, known: int) -> Past:
        everything = (1 << self._size) - 1
        return Past(
            known & everything,
            known >> self._size & everything,
            known >> 2 * self._size & everything,
            known >> 3 * self._size,
        )
