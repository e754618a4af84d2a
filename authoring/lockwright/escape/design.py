"""An adventure together with where each piece of it was written."""

from dataclasses import dataclass
from typing import NamedTuple

from lockwright.escape.discards import Discard
from lockwright.escape.narrator import Placed
from lockwright.findings import Span
from lockwright.runtime.escape.adventure import Adventure
from lockwright.runtime.text.plain import fold
from lockwright.source.model import escape as source


class Mention(NamedTuple):
    """A `{name}` in a text."""

    owner: str  # the card, button or event that the text belongs to, or a top-level key
    name: str
    span: Span
    place: str  # "card" (printed on its face), "hint", "says", "ending", or "always" (in sight from the start)
    part: source.Spoken | None = None  # that says it


@dataclass
class Design:
    adventure: Adventure
    scenario: source.Escape
    cards: list[source.Card]
    step_spans: list[Span]
    outcomes: dict[int, source.Outcome]  # by step
    modifier_spans: list[Span]
    mentions: list[Mention]
    allowed: dict[str, set[str]]  # silenced rules, by name

    def card_span(self, card: int) -> Span:
        return self.cards[card].origin.span

    def part(self, placed: Placed) -> source.Card | source.Outcome:
        return self.outcomes[placed.by] if placed.in_outcome else self.cards[placed.by]

    def discard_span(self, discard: Discard) -> Span:
        part, name = self.part(discard), fold(self.adventure.cards[discard.card].name)
        return next((entry.span for entry in part.discards if fold(entry) == name), part.where("type"))
