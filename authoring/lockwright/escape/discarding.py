"""Where a card can be discarded at no cost to any play."""

from collections.abc import Iterator
from functools import cached_property
from itertools import islice

from lockwright.escape.proof.facts import UNFINISHED, Fact, conditions, in_deck, on_table
from lockwright.escape.proof.prover import Prover

MOST_TRIED = 80  # later cards tried for each one to be discarded


class Discarding:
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
            and not card.wins
            and index not in prover.unreachable
            and (past := prover.order.card(index))
        ]
        return sorted(pasts, key=lambda entry: entry[1].bit_count())

    def safe_places(self, card: int) -> Iterator[int]:
        """Cards that come only after this one, and after its last use, in every play. The earliest first.

        Discarding it there closes no step, except penalties that can still be drawn before. So it can add no error.
        """
        prover, solver = self.prover, self.prover.solver
        uses = [(step, conditions(prover.rules.steps[step], step)) for step in prover.walks.needing_card[card]]
        uses = [(step, facts) for step, facts in uses if step not in prover.impossible]
        later = (other for other, out in self._earliest_first if out >> card & 1 and other != card)
        for other in islice((other for other in later if not self._precedes_a_use(other, uses)), MOST_TRIED):
            turned = Fact("turned", other)
            if (
                all(
                    not solver.can([turned, *facts])
                    or (self._is_penalty(step) and solver.can([*in_deck(other), *facts]))
                    for step, facts in uses
                )
                and solver.can([*on_table(card), *in_deck(other)])
                and solver.can([turned, *on_table(card), UNFINISHED])
            ):
                yield other

    def _precedes_a_use(self, other: int, uses: list[tuple[int, list[Fact]]]) -> bool:
        pasts = (self.prover.order.step(step) for step, _ in uses)
        return any(past and past.turned >> other & 1 for past in pasts)

    def _is_penalty(self, step: int) -> bool:
        deck = self.prover.rules.steps[step].deck
        return bool(deck) and deck[0] in self.prover.harmless
