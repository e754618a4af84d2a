"""Where a card can be discarded at no cost to any play."""

from collections.abc import Iterator
from functools import cached_property
from itertools import islice

from lockwright.escape.proof.prover import Prover
from lockwright.runtime.escape.facts import Condition, in_deck, on_table

MOST_TRIED = 80  # later cards tried for each one to be discarded


class Discarding:
    """Finds the cards on which another card could safely be discarded."""

    def __init__(self, prover: Prover) -> None:
        self.prover = prover

    @cached_property
    def _earliest_first(self) -> list[tuple[int, int]]:
        """Each card that could carry a discard, with the cards that are out of the deck whenever it is turned."""
        prover = self.prover
        pasts = [
            (index, past.out)
            for index, card in enumerate(prover.rules.cards)
            if card.type != "penalty"
            and not card.endings
            and index not in prover.unreachable
            and (past := prover.order.card(index))
        ]
        return sorted(pasts, key=lambda entry: entry[1].bit_count())

    def safe_places(self, card: int) -> Iterator[int]:
        """Yields the cards that come only after this one, and after its last use, in every play, the earliest first.

        Discarding it there closes no step, except penalties that can still be drawn before. So it can add no error.
        """
        prover = self.prover
        uses = [step for step in prover.walks.requiring.get(("turned", card), ()) if step not in prover.impossible]
        later = (other for other, out in self._earliest_first if out >> card & 1 and other != card)
        for other in islice((other for other in later if not self._precedes_a_use(other, uses)), MOST_TRIED):
            if (
                all(self._closes_nothing(other, use) for use in uses)
                and prover.solver.can([*on_table(card), *in_deck(other)])
                and prover.can_go_on_with([Condition("turned", other), *on_table(card)])
            ):
                yield other

    def _precedes_a_use(self, other: int, uses: list[int]) -> bool:
        pasts = map(self.prover.order.step, uses)
        return any(past and past.facts.has("turned", other) for past in pasts)

    def _closes_nothing(self, other: int, use: int) -> bool:
        prover = self.prover
        when = self.prover.rules.steps[use].when
        if not prover.can_go_on_with([Condition("turned", other), *when]):
            return True
        return prover.is_harmless(use) and prover.can_go_on_with([*in_deck(other), *when])
