"""Dealing one solution's puzzle, or finding it in the lock file."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any

from lockwright.deadline import Deadline
from lockwright.escape.placing.deals import Deals
from lockwright.escape.placing.placed_puzzle import PlacedPuzzle
from lockwright.findings import Findings, Phrase
from lockwright.puzzles import kind_named
from lockwright.puzzles.kind import BadData, CannotDeal, DealRequest, Kind
from lockwright.source.locks.lock_file import Deal
from lockwright.source.model.pieces import PIECE_MODELS
from lockwright.source.model.puzzle import Definition, WordsDefinition
from lockwright.source.yaml.nodes import nodes_of
from lockwright.source.yaml.writing import as_text

_NOT_DEALT_BY = ("pieces", "instructions", "walls", "labels", "pictures", "places", "place-name")
FURTHER_TRIES = 12  # to find a deal that is not faulty


class Dealing:
    """One puzzle's deal, which can still be exchanged for another that has the same answer."""

    def __init__(self, placed: PlacedPuzzle, definition: Definition, deals: Deals, deadline: Deadline) -> None:
        self.placed = placed
        self.definition = definition
        self.deals = deals
        self.deadline = deadline
        self.kind = kind_named(definition.kind)
        self.deal = Deal(of="", salt="", answer="", pieces=[])
        self.printed: list[Deal] = []  # the deals that the lock file has in its place

    def begin(self, answer: str, is_code: bool, choose: Callable[[DealRequest], str], typed: set[str]) -> Kind:
        """Deals the puzzle, or finds it in the lock file.

        With no `answer`, it asks `choose` for one that is none of the `typed` answers of the game.
        Raises CannotDeal, or BadData for a damaged record.
        """
        definition = self.definition

        def dealer(salt: str, earlier: list[Any]) -> tuple[str, list[Any]]:
            request = self._request(answer, salt)
            request.earlier = [piece for piece in earlier if isinstance(piece, dict)]
            request.answer = answer or choose(request)
            return request.answer, self.kind.deal(request)

        asked = {key: value for key, value in definition.as_data().items() if key not in _NOT_DEALT_BY}
        asked |= {
            "level": definition.level,
            "words": list(definition.words.items()) if isinstance(definition, WordsDefinition) else [],
            "pictures": list(definition.own_pictures),
            "answer": answer,
            "pieces": len(definition.pieces),
            "is_code": is_code,
        }
        self.deal, self.printed = self.deals.of(self.placed.on, asked, dealer, (self.placed.number, sorted(typed)))
        return self._puzzle_of(self.deal)

    def others(self, taken: Mapping[str, str]) -> Iterator[tuple[Deal, Kind]]:
        """Yields other deals with the same answer, which keep clear of these things where they can."""
        for attempt in range(FURTHER_TRIES):
            request = self._request(self.deal["answer"], f"{self.deal['salt']} again {attempt}")
            request.taken = taken
            try:
                deal = self.deal.copy()
                deal["pieces"] = as_text(self.kind.deal(request))
            except CannotDeal:
                return
            yield deal, self._puzzle_of(deal)

    def exchange(self, deal: Deal) -> None:
        self.deals.replace(self.placed.on, self.deal, deal)
        self.deal = deal

    def set_mark(self, mark: int) -> None:
        deal = self.deal.copy()
        deal.pop("mark", None)
        if mark:
            deal["mark"] = str(mark)
        self.exchange(deal)

    def tell_changes(self, cards: list[str]) -> None:
        """Notes which of its cards are no longer as the lock file had them."""
        if not self.printed:
            return
        printed = [piece for deal in self.printed for piece in deal["pieces"]]
        self.placed.changed = [
            card for card, piece in zip(cards, self.deal["pieces"], strict=True) if piece not in printed
        ]
        if all(deal.get("mark") != self.deal.get("mark") for deal in self.printed):
            self.placed.remarked = [card for card in cards if card not in self.placed.changed]

    def _request(self, answer: str, salt: str) -> DealRequest:
        seed = f"{salt} {self.definition.seed} {self.placed.number}"
        return DealRequest(self.definition, answer, len(self.definition.pieces), seed, self.deadline)

    def _puzzle_of(self, deal: Deal) -> Kind:
        slips = Findings()
        span = self.definition.where("kind")
        pieces = [PIECE_MODELS[self.definition.kind].read(nodes_of(data, span), slips) for data in deal["pieces"]]
        if any(not slip.can_be_allowed for slip in slips) or len(pieces) != len(self.definition.pieces):
            hint = Phrase("restore it from a copy; or change this puzzle's `seed`, to have it dealt again")
            raise BadData(span, Phrase("the lock file's record of this puzzle is damaged"), hint, "bad-lock")
        return self.kind(pieces, self.deadline)
