"""An adventure together with where each piece of it was written."""

from dataclasses import dataclass
from typing import NamedTuple

from lockwright.findings import Span
from lockwright.runtime.escape.adventure import Adventure, Puzzle
from lockwright.source.model import escape as source


class Mention(NamedTuple):
    """A `{name}` in a text."""

    owner: str  # the card, button or event that the text belongs to, or a top-level key
    name: str
    span: Span
    place: str  # "card" (printed on its face), "hint", "says", "ending", or "always" (in sight from the start)
    part: source.Response | None = None  # that says it


@dataclass
class Design:
    """An adventure as it has been lowered, with the part of the source that each card and step came from."""

    adventure: Adventure
    scenario: source.Escape
    cards: list[source.Card]
    step_spans: list[Span]
    outcomes: dict[int, source.Outcome]  # by step
    modifier_spans: list[Span]
    mentions: list[Mention]
    allowed: dict[str, set[str]]  # silenced rules, by name
    derived: set[int]  # the steps whose answers are made of other answers

    def card_span(self, card: int) -> Span:
        return self.cards[card].origin.span

    @property
    def puzzles(self) -> list[tuple[Puzzle, source.CardOrButton]]:
        """The cards and then the buttons, each with the part of the source that it was made from."""
        return list(zip(self.adventure.puzzles, (*self.cards, *self.scenario.buttons.values()), strict=True))
